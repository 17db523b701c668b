"""One build, decided: for a torch, the release, the toolkit, the compiler and the cards."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct
from packaging.version import Version

from resolver.build.facts import BuildTools, Built, Recipe, Toolkit, Upstream
from resolver.build.machine import BuildMachine, Compiler
from resolver.build.releases import SourceRelease, check_release, check_toolkit, min_gcc
from resolver.model.build import Build, minor_of
from resolver.model.finding import Finding, Notice
from resolver.model.host import Host
from resolver.model.nvidia import Nvidia

Origin = Literal["system", "wheels", "conda"]
# conda-forge's GCC links against its own libstdc++, so the older it is, the more hosts load it.
_OLDEST_CONDA_GCC = 9


class BuildJob(NamedTuple):
    """All that is given, but for torch."""

    package: Recipe | Upstream
    releases: list[SourceRelease]
    hosts: tuple[Host, ...]
    origin: Origin | None  # where the toolkit has to come from
    machine: BuildMachine
    tools: BuildTools
    nvidia: Nvidia


class Fit(Struct, frozen=True, kw_only=True):
    """A release, torch, toolkit and targets that suit the hosts, whoever does the building."""

    release: SourceRelease
    torch: Build
    hosts: tuple[Host, ...]
    toolkit: Toolkit
    min_gcc: int
    archs: tuple[Version, ...]

    @property
    def arch_list(self) -> str:
        return ";".join(map(str, self.archs))

    @property
    def exact(self) -> bool:
        return all(gpu.sm in self.archs for host in self.hosts for gpu in host.gpus)


class BuildPlan(Fit, frozen=True, kw_only=True):
    """A fit that gpustack builds itself, with a recipe and the tools of this machine."""

    recipe: Recipe
    origin: Origin
    folder: Path | None  # of a system toolkit
    gcc: int
    compiler: Compiler | None  # None: conda-forge's
    missing: tuple[str, ...]  # what this machine lacks

    @property
    def proved(self) -> bool:
        version = self.release.version
        made = version and Built(version, minor_of(self.torch.version), self.toolkit.cuda)
        return made in self.recipe.proved

    @property
    def glibc(self) -> Version | None:
        return _oldest_glibc(self.hosts)


class Made(Struct, frozen=True, kw_only=True):
    """A wheel that came of a plan, and fits its hosts."""

    wheel: Path
    version: Version
    log: Path
    targets: dict[str, int]
    overlay: Path | None  # None for a package that has no rows
    then: tuple[str, ...]  # gpustack's arguments
    notices: tuple[Notice, ...]  # from inspecting it


def plan_for(torch: Build, job: BuildJob) -> Fit | Finding:
    """Return the newest release that goes with this torch, or why none does.

    For a package that has a recipe, the result is a whole `BuildPlan`.
    """
    checks = {
        each.version: check_release(each, torch, job.hosts, job.nvidia) for each in job.releases
    }
    release = next((each for each in job.releases if not checks[each.version]), None)
    if release is None:
        return min(filter(None, checks.values()), key=lambda f: f.code == "torch-abi-mismatch")
    toolkit = job.tools.toolkit(torch.cuda)
    if toolkit is None:
        return Finding("fail", "no-toolkit", f"Which toolkit goes with {torch} is not known")
    if finding := check_toolkit(release, torch, toolkit, job.hosts, job.tools):
        return finding
    floor = min_gcc(release, torch, job.tools)
    if isinstance(job.package, Upstream):
        return Fit(
            release=release,
            torch=torch,
            hosts=job.hosts,
            toolkit=toolkit,
            min_gcc=floor,
            archs=_targets(toolkit, job),
        )
    if job.origin and (why := _not_offered(job.origin, toolkit, job)):
        return Finding("fail", "no-toolkit", f"{torch} needs CUDA {toolkit.cuda}, and {why}")

    origin, toolkit, folder, missing = _find_toolkit(release, torch, toolkit, job)
    gcc, compiler, no_compiler = _find_compiler(floor, toolkit, job)
    return BuildPlan(
        recipe=job.package,
        release=release,
        torch=torch,
        hosts=job.hosts,
        toolkit=toolkit,
        origin=origin,
        folder=folder,
        gcc=gcc,
        min_gcc=floor,
        compiler=compiler,
        archs=_targets(toolkit, job),
        missing=tuple(filter(None, (missing, no_compiler))),
    )


def _targets(toolkit: Toolkit, job: BuildJob) -> tuple[Version, ...]:
    cards = {gpu.sm for host in job.hosts for gpu in host.gpus if gpu.sm}
    return tuple(sorted({job.tools.target_for(sm, toolkit) or sm for sm in cards}))


def _not_offered(origin: Origin, toolkit: Toolkit, job: BuildJob) -> str | None:
    tools = job.tools
    if origin == "wheels" and toolkit.cuda < tools.wheels.since:
        return f"NVIDIA's wheels hold nvcc only from {tools.wheels.since} on"
    if origin == "conda" and toolkit.cuda < tools.conda.since:
        return f"conda-forge has nvcc only from {tools.conda.since} on"
    return None


def _find_toolkit(
    release: SourceRelease, torch: Build, wanted: Toolkit, job: BuildJob
) -> tuple[Origin, Toolkit, Path | None, str | None]:
    """torch's own minor wherever it is to be had; else an older one of its major that is here."""

    def offered(origin: Origin) -> bool:
        return job.origin in (None, origin) and not _not_offered(origin, wanted, job)

    here = [
        (known, each.folder)
        for each in job.machine.toolkits
        if offered("system")
        and (known := job.tools.toolkit(each.cuda))
        and known.cuda.major == wanted.cuda.major
        and known.cuda <= wanted.cuda
        and not check_toolkit(release, torch, known, job.hosts, job.tools)
    ]
    nearest = max(here, key=lambda each: each[0].cuda, default=None)
    if nearest is None or nearest[0] != wanted:
        if offered("wheels"):
            return "wheels", wanted, None, None
        if offered("conda") and job.machine.conda:
            return "conda", wanted, None, None
    if nearest:
        return "system", *nearest, None
    what = f"the CUDA {wanted.cuda} toolkit"
    install = "install NVIDIA's and name it in `CUDA_HOME`, or build in a `devel` image of CUDA"
    if offered("conda"):
        return "conda", wanted, None, f"{what}: put micromamba or conda on PATH, or {install}"
    return "system", wanted, Path(f"/usr/local/cuda-{wanted.cuda}"), f"{what}: {install}"


def _find_compiler(
    floor: int, toolkit: Toolkit, job: BuildJob
) -> tuple[int, Compiler | None, str | None]:
    machine, top = job.machine, toolkit.max_gcc
    fitting = next((each for each in machine.compilers if floor <= each.major <= top), None)
    if fitting and not (machine.conda and _newer_glibc(machine, job.hosts)):
        return fitting.major, fitting, None
    if machine.conda:
        return min(max(floor, _OLDEST_CONDA_GCC), top), None, None
    found = ", ".join(str(major) for major in sorted({each.major for each in machine.compilers}))
    span = f"{floor} to {top}" if 0 < floor < top else str(top) + " or older" * (not floor)
    missing = (
        f"GCC {span}, with g++, for CUDA {toolkit.cuda} (here: {found or 'none'}): install it, "
        "name it in `CXX`, or put micromamba or conda on PATH"
    )
    return top, Compiler(top, f"g++-{top}", f"gcc-{top}"), missing


def _oldest_glibc(hosts: tuple[Host, ...]) -> Version | None:
    return min((host.glibc for host in hosts if host.glibc), default=None)


def _newer_glibc(machine: BuildMachine, hosts: tuple[Host, ...]) -> bool:
    oldest = _oldest_glibc(hosts)
    return bool(machine.glibc and oldest and machine.glibc > oldest)


def upstream_notices(fit: Fit, package: Upstream) -> Iterator[Notice]:
    """Yield the warnings for a build that the user makes by upstream's instructions."""
    message = f"gpustack has never built {package.name}, so these versions are untried together"
    yield Notice("unproved", message)
    for doubt in package.doubts:
        if fit.archs[0] < doubt.below_sm:
            yield Notice("recipe-doubt", f"{package.name}: {doubt.why}")
    yield from _target_notices(fit)


def _target_notices(fit: Fit) -> Iterator[Notice]:
    for gpu in dict.fromkeys(gpu for host in fit.hosts for gpu in host.gpus):
        if gpu.sm not in fit.archs:
            message = f"CUDA {fit.toolkit.cuda} lacks {gpu}, so it gets an older card's code"
            yield Notice("nearest-target", message)


def plan_notices(plan: BuildPlan, machine: BuildMachine) -> Iterator[Notice]:
    name = plan.recipe.name
    if plan.recipe.generic:
        message = f"{name} has no recipe of its own, so it is built as a plain extension of torch"
        yield Notice("generic-recipe", message)
    if not plan.proved:
        yield Notice(
            "unproved",
            f"This recipe is unproved: no whole build of {plan.release} is on record with torch "
            f"{minor_of(plan.torch.version)} and CUDA {plan.toolkit.cuda}",
        )
    yield from _target_notices(plan)
    if plan.toolkit.cuda != plan.torch.cuda:
        message = f"{plan.torch} has CUDA {plan.torch.cuda}, and the toolkit is {plan.toolkit.cuda}"
        yield Notice("older-toolkit", message)
    if plan.compiler and _newer_glibc(machine, plan.hosts):
        yield Notice(
            "newer-glibc",
            f"This machine has glibc {machine.glibc} and the host {plan.glibc}, where the wheel "
            "may not load. With micromamba or conda on PATH, it is built for the older one",
        )
