"""What `build` planned, and what it made."""

import shlex
from collections.abc import Sequence
from typing import Any

from resolver.build.plan import BuildPlan, Fit, Made
from resolver.detect.wording import fleet_lines
from resolver.model.finding import Notice
from resolver.model.host import Fleet
from resolver.page import Page, error_page, table, warning_lines, warnings, with_login_note
from resolver.runtime.errors import ProblemError

_ORIGINS = {"system": "the system", "wheels": "NVIDIA's wheels", "conda": "conda-forge"}


def build_page(
    plan: BuildPlan, fleet: Fleet, notices: Sequence[Notice], script: str, made: Made | None
) -> Page:
    version = made.version if made else plan.release.version
    data: dict[str, Any] = {
        "status": "ok",
        "warnings": warnings([*notices, *(made.notices if made else ())]),
        "name": plan.recipe.name,
        "version": version and str(version),
        "recipe": "generic" if plan.recipe.generic else "own",
        "proved": plan.proved,
        "torch": {"version": str(plan.torch.version), "source": plan.torch.source},
        "python": plan.hosts[0].python_label,
        "toolkit": {"cuda": str(plan.toolkit.cuda), "from": plan.origin},
        "compiler": {"gcc": plan.gcc, "from": "system" if plan.compiler else "conda"},
        "arch_list": plan.arch_list,
        "missing": list(plan.missing),
        "script": script,
        "instructions": None,
        "wheel": made and str(made.wheel),
        "targets": made and made.targets,
        "log": made and str(made.log),
        "overlay": made and made.overlay and str(made.overlay),
        "next": made and list(made.then),
    }
    place = plan.folder or _ORIGINS[plan.origin]
    rows = [
        ("torch", f"{plan.torch.version} ({plan.torch.source})"),
        ("toolkit", f"CUDA {plan.toolkit.cuda}, from {place}"),
        (
            "compiler",
            f"GCC {plan.gcc}, from {plan.compiler.cxx if plan.compiler else 'conda-forge'}",
        ),
        ("TORCH_CUDA_ARCH_LIST", plan.arch_list),
    ]
    if made is None:
        title = f"Recipe for {plan.release} ({'proved' if plan.proved else 'unproved'}):"
        remarks = [*fleet_lines(fleet), title, *table(rows), *warning_lines(notices)]
        return with_login_note(Page(0, data, script.splitlines(), remarks))
    rows += [("holds", " ".join(made.targets)), ("wheel", str(made.wheel)), ("log", str(made.log))]
    text = [*fleet_lines(fleet), f"Built {plan.recipe.name} {version}:", *table(rows)]
    text += ["No kernel of it has run yet. Lock a stack with it, and add `--install` on the host:"]
    text += [f"  gpustack {shlex.join(made.then)}"]
    return with_login_note(Page(0, data, text, warning_lines(made.notices)))


def advice_page(
    fit: Fit,
    instructions: str,
    fleet: Fleet,
    notices: Sequence[Notice],
    afterwards: Sequence[Sequence[str]],
    *,
    dry_run: bool,
) -> Page:
    """Show what fits the hosts, for a package that gpustack does not build.

    Outside a dry run a wheel was asked for and none was made, so the command fails.
    """
    name = fit.release.name
    data: dict[str, Any] = {
        "status": "ok",
        "warnings": warnings(notices),
        "name": name,
        "version": str(fit.release.version),
        "recipe": "none",
        "proved": False,
        "torch": {"version": str(fit.torch.version), "source": fit.torch.source},
        "python": fit.hosts[0].python_label,
        "toolkit": {"cuda": str(fit.toolkit.cuda), "from": None},
        "compiler": {"gcc": fit.toolkit.max_gcc, "from": None},
        "arch_list": fit.arch_list,
        "missing": [],
        "instructions": instructions,
        "afterwards": [list(args) for args in afterwards],
        **dict.fromkeys(("script", "wheel", "targets", "log", "overlay", "next")),
    }
    rows = [
        ("release", str(fit.release)),
        ("torch", f"{fit.torch.version} ({fit.torch.source})"),
        ("toolkit", f"CUDA {fit.toolkit.cuda}"),
        ("compiler", _gcc_range(fit)),
        ("TORCH_CUDA_ARCH_LIST", fit.arch_list),
    ]
    text = [
        *fleet_lines(fleet),
        f"gpustack does not build {name}. These fit the host:",
        *table(rows),
        "Build it by upstream's instructions:",
        f"  {instructions}",
        "Then, with the wheel in a folder WHEELS:",
        *(f"  gpustack {shlex.join(args)}" for args in afterwards),
    ]
    if dry_run:
        return with_login_note(Page(0, data, text, warning_lines(notices)))
    error = ProblemError(
        f"No wheel was built: {name} has no source archive on the index",
        f"Build {fit.release} by upstream's instructions: {instructions}",
        "no-recipe",
    )
    failed = error_page(error)
    remarks = [*warning_lines(notices), *failed.remarks]
    return with_login_note(Page(failed.exit_status, data | failed.data, text, remarks))


def _gcc_range(fit: Fit) -> str:
    oldest, newest = fit.min_gcc, fit.toolkit.max_gcc
    if oldest == newest:
        return f"GCC {newest}"
    if oldest:
        return f"GCC {oldest} to {newest}"
    return f"GCC {newest} or older"
