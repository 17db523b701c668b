"""The warnings that come with a plan, before anything is built."""

from collections.abc import Iterator

from resolver.build.choose import TorchChoice
from resolver.build.facts import Upstream
from resolver.build.machine import BuildMachine
from resolver.build.plan import BuildPlan, Fit, has_newer_glibc
from resolver.build.releases import cards_of
from resolver.model.build import minor_of
from resolver.model.finding import Notice


def choice_notices(choice: TorchChoice) -> Iterator[Notice]:
    """Yield the warnings about the chosen torch."""
    yield from choice.notices
    if choice.left_out:
        yield Notice(
            "left-out",
            f"No {choice.left_out} goes with {choice.plan.torch} here, so `resolve` must do "
            "without",
        )


def upstream_notices(fit: Fit, package: Upstream) -> Iterator[Notice]:
    """Yield the warnings for a build that the user makes by upstream's instructions."""
    yield Notice(
        "unproved",
        f"gpustack has never built {package.name}, so these versions are untried together",
    )
    oldest_target = fit.archs[0]
    for doubt in package.doubts:
        if oldest_target < doubt.below_sm:
            yield Notice("recipe-doubt", f"{package.name}: {doubt.why}")
    yield from _target_notices(fit)


def plan_notices(plan: BuildPlan, machine: BuildMachine) -> Iterator[Notice]:
    """Yield the warnings for a build that gpustack makes on this machine."""
    if plan.recipe.generic:
        yield Notice(
            "generic-recipe",
            f"{plan.recipe.name} has no recipe of its own, so it is built as a plain extension "
            "of torch",
        )
    if not plan.proved:
        yield Notice(
            "unproved",
            f"This recipe is unproved: no whole build of {plan.release} is on record with torch "
            f"{minor_of(plan.torch.version)} and CUDA {plan.toolkit.cuda}",
        )
    yield from _target_notices(plan)
    if plan.toolkit.cuda != plan.torch.cuda:
        yield Notice(
            "older-toolkit",
            f"{plan.torch} has CUDA {plan.torch.cuda}, and the toolkit is {plan.toolkit.cuda}",
        )
    if plan.compiler and has_newer_glibc(machine, plan.hosts):
        yield Notice(
            "newer-glibc",
            f"This machine has glibc {machine.glibc} and the host {plan.glibc}, where the wheel "
            "may not load. With micromamba or conda on PATH, it is built for the older one",
        )


def missing_tool_notices(plan: BuildPlan) -> Iterator[Notice]:
    """Yield a dry run's warning for each tool whose lack would stop a real build."""
    for tool in plan.missing:
        yield Notice("missing-tool", f"This machine lacks {tool}")


def _target_notices(fit: Fit) -> Iterator[Notice]:
    """Yield a warning for each kind of card that the toolkit does not know."""
    for gpu in dict.fromkeys(cards_of(fit.hosts)):
        if gpu.sm not in fit.archs:
            yield Notice(
                "nearest-target",
                f"CUDA {fit.toolkit.cuda} lacks {gpu}, so it gets an older card's code",
            )
