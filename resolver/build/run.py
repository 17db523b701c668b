"""`gpustack build`: decide on a recipe, and unless it is a dry run, build, inspect and add.

A package with no source archive is not built. For it, the result says what fits the hosts.
"""

import os
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace
from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from resolver.build.choose import choose, explain
from resolver.build.commands import commands_for_wheel, remedy_of
from resolver.build.facts import Upstream, load_package, load_tools
from resolver.build.machine import survey_machine
from resolver.build.options import Advised, BuildOptions, Planned
from resolver.build.plan import BuildJob, BuildPlan, plan_notices, upstream_notices
from resolver.build.releases import releases_of
from resolver.build.script import ScriptSetting, render_script
from resolver.build.wheel import build_wheel
from resolver.catalog.load import load_catalog
from resolver.detect.system import local_platform
from resolver.detect.values import quoted
from resolver.index.settings import choose_indexes
from resolver.install.options import InstallOptions
from resolver.model.build import ROLE_OF
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice
from resolver.model.host import Host
from resolver.model.outcome import Refused
from resolver.resolve.keep import fit_to_environment
from resolver.resolve.options import ResolveOptions
from resolver.resolve.task import Task, read_given, read_hosts, task_for
from resolver.runtime.environment.layout import interpreter_of, survey
from resolver.runtime.errors import UsageError
from resolver.runtime.redaction import redact

Progress = Callable[[str], None]
_NOT_BUILT = {
    "torch": "torch itself is not built here, only its extensions",
    "torchrec": "torchrec holds no compiled code, so its published wheel runs on any card",
    "fbgemm-gpu-cpu": "fbgemm-gpu-cpu holds no GPU code",
}


def build(options: BuildOptions, progress: Progress) -> Planned | Advised | Refused:
    catalog = load_catalog(options.matrices)
    name, asked = _parse_target(options.target, catalog)
    package, tools = load_package(name), load_tools()
    releases = releases_of(package, asked, catalog)
    task, catalog, kept_python = _task(options, catalog, progress)
    hosts, machine = task.request.hosts, survey_machine(local_platform().glibc)
    job = BuildJob(package, releases, hosts, options.toolkit, machine, tools, catalog.nvidia)

    choice = choose(task.request, job, catalog)
    if choice is None:
        found = explain(task.request, job, catalog)
        return Refused(
            headline=f"No torch and toolkit to build `{name}{asked}` with",
            conflicts=found.conflicts,
            remedies=tuple(remedy_of(each, options) for each in found.remedies),
            notices=task.notices,
            fleet=task.fleet,
        )

    plan = choice.plan
    notices = [*task.notices, *choice.notices]
    if choice.left_out:
        message = f"No {choice.left_out} goes with {plan.torch} here, so `resolve` must do without"
        notices.append(Notice("left-out", message))
    has_rows = name in ROLE_OF or name in catalog.companions
    afterwards = commands_for_wheel(choice, options, has_rows=has_rows)
    if isinstance(package, Upstream):
        return Advised(
            choice=choice,
            instructions=package.instructions,
            fleet=task.fleet,
            notices=(*notices, *upstream_notices(plan, package)),
            afterwards=afterwards,
        )

    assert isinstance(plan, BuildPlan), "a package with a recipe gets a whole plan"
    notices += plan_notices(plan, machine)
    planned = Planned(
        choice=choice, plan=plan, fleet=task.fleet, notices=tuple(notices), has_rows=has_rows
    )
    needs = [str(each) for each in task.wanted.requirements if each.name not in ROLE_OF]
    setting = ScriptSetting(choose_indexes(options.index), needs, kept_python, afterwards)
    planned = replace(planned, script=render_script(plan, tools, setting))
    if options.dry_run:
        lacking = (Notice("missing-tool", f"This machine lacks {each}") for each in plan.missing)
        return replace(planned, notices=(*notices, *lacking))

    return build_wheel(planned, options, setting, machine, catalog, progress)


def _parse_target(target: str, catalog: Catalog) -> tuple[str, SpecifierSet]:
    try:
        asked = Requirement(target)
        plain = not (asked.url or asked.extras or asked.marker or "===" in target)
    except InvalidRequirement:
        plain = False
    if not plain:
        raise UsageError(
            f"{quoted(redact(target), 200)} is neither `NAME` nor `NAME==VERSION`",
            "Name a package, as in `torch-scatter` or `torch-sparse==0.6.18`.",
        )
    name = canonicalize_name(asked.name)
    why = _NOT_BUILT.get(name)
    if name in catalog.companions and not catalog.companions[name].buildable:
        why = f"{name} has no recipe, and no source archive to build plainly"
    if why:
        raise UsageError(why, "`gpustack resolve` chooses among its published wheels.")
    if name in catalog.clashes and name not in ROLE_OF:
        raise UsageError(f"{name} is not a stable release's name, and only those are built")
    return name, asked.specifier


def _task(
    options: BuildOptions, catalog: Catalog, progress: Progress
) -> tuple[Task, Catalog, str | None]:
    """With the interpreter whose torch is built for, which is then the catalog's only one."""
    python = interpreter_of(options.venv) if options.venv_named else None
    if options.venv_named and python is None and os.path.lexists(options.venv):
        raise UsageError(f"`{options.venv}` is neither an environment nor an interpreter")
    layout = survey(python) if python else None
    keeps = layout is not None and "torch" in layout.visible()
    asked = ResolveOptions(
        requirements=options.requirements,
        keep=("torch",) * keeps,
        host=options.host,
        source=options.source,
        matrices=options.matrices,
        target=InstallOptions(venv=options.venv),
        out=Path(options.overlay),
        dry_run=True,
    )
    given = read_given(asked, read_hosts(asked, catalog))
    _check_hosts(tuple(given.fleet))
    if given.wanted.direct:
        raise UsageError("A requirement of the build has to be a name, not a path or a URL")
    task = task_for(replace(asked, fresh=True), given, catalog)
    task = replace(task, request=replace(task.request, companions=()))
    if not (layout and keeps and task.request.one_platform):
        return task, catalog, None
    if layout.version != task.platform.python_label:
        raise UsageError(
            f"The torch of `{options.venv}` is for Python {layout.version}, and the host has "
            f"{task.platform.python_label}",
            f"Pass `--python {layout.version}`, or drop `--venv`.",
        )

    return *fit_to_environment(asked, task, catalog, progress), python


def _check_hosts(hosts: tuple[Host, ...]) -> None:
    if any(host.amd for host in hosts):
        raise UsageError(
            "gpustack builds with CUDA alone, and the host's cards are AMD's",
            "`gpustack resolve` chooses among the published ROCm wheels.",
        )
    cards = [gpu for host in hosts for gpu in host.gpus]
    if not cards:
        raise UsageError(
            "A build is aimed at an NVIDIA GPU, and the host has none",
            "Describe it, as in `--driver 535 --gpu a100`, or pass `--host FILE`. For the CPU, "
            "`gpustack resolve --cpu` takes published wheels.",
        )
    if unknown := next((gpu for gpu in cards if gpu.sm is None), None):
        raise UsageError(
            f"The compute capability of {unknown} is not known", "Give it, as in `--gpu 8.0`."
        )
