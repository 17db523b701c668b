"""Carry a build out: compile, inspect the wheel, and add it to the overlay."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from resolver import paths
from resolver.build.commands import resolve_command
from resolver.build.execute import run_script, script_environment
from resolver.build.machine import BuildMachine
from resolver.build.options import BuildOptions
from resolver.build.outcome import BuiltWheel, PlannedBuild
from resolver.build.plan import BuildPlan
from resolver.build.preflight import check_machine, check_output_folder
from resolver.build.script import ScriptSetting
from resolver.matrix.add import add_wheels
from resolver.measure.verdict import InspectedFile, judge
from resolver.measure.wheel import measure_wheel, name_of_wheel
from resolver.model.build import count_targets, tag_of
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding, Notice
from resolver.runtime.errors import ProblemError
from resolver.runtime.scratch import scratch_dir


class _WheelReport(NamedTuple):
    """What was read from a new wheel that fits the hosts."""

    targets: dict[str, int]
    notices: list[Notice]


def build_wheel(
    planned: PlannedBuild,
    options: BuildOptions,
    setting: ScriptSetting,
    machine: BuildMachine,
    catalog: Catalog,
    progress: Callable[[str], None],
) -> BuiltWheel:
    """Run the planned script, and put its wheel in the overlay if that fits the hosts."""
    plan = planned.plan
    overlay = options.overlay
    builds_dir = paths.cache_dir() / "builds"  # beside uv's cache, whose files are then only linked
    check_output_folder(overlay, plan, force=options.force)
    python = check_machine(plan, setting, builds_dir, catalog, progress)
    builds_dir.mkdir(parents=True, exist_ok=True)
    overlay.mkdir(parents=True, exist_ok=True)

    # The warnings come now, while they can still save hours.
    for notice in planned.notices:
        progress(f"warning: {notice.message} [{notice.code}]")
    log = overlay / f"{plan.recipe.name}.log"
    progress(f"Building {plan.release} for {plan.torch}; the log is {log}")

    # The wheel first goes where no installer looks, so that hours of work outlive a failed check.
    rejected_dir = overlay / "rejected"
    with scratch_dir(str(builds_dir)) as scratch:
        env = script_environment(setting.indexes, python, machine.conda)
        built = run_script(planned.script, scratch, log, env, progress)
        unchecked = rejected_dir / built.name
        rejected_dir.mkdir(exist_ok=True)
        shutil.move(built, unchecked)

    progress(f"Inspecting {unchecked.name}")
    targets, notices = _inspect(unchecked, plan, catalog)
    _, version = name_of_wheel(unchecked)
    if planned.has_rows:
        added = add_wheels([unchecked], overlay, plan.torch.version, lambda line: None)
        notices += added.notices

    wheel = unchecked.replace(overlay / unchecked.name)
    if not any(rejected_dir.iterdir()):
        rejected_dir.rmdir()

    next_command = resolve_command(
        planned.choice, version, str(wheel), options, has_rows=planned.has_rows
    )
    new_notices = [notice for notice in dict.fromkeys(notices) if notice not in planned.notices]
    return BuiltWheel(
        path=wheel,
        version=version,
        log=log,
        targets=targets,
        overlay=overlay if planned.has_rows else None,
        next_command=tuple(next_command),
        notices=tuple(new_notices),
    )


def _inspect(wheel: Path, plan: BuildPlan, catalog: Catalog) -> _WheelReport:
    """Read the wheel as `gpustack inspect` does, and raise unless it fits every host."""
    name, version = name_of_wheel(wheel)
    measured = measure_wheel(wheel)
    subject = InspectedFile(
        kind="wheel",
        file=wheel.name,
        label=f"{name} {version}",
        tag=tag_of(wheel.name).lower(),
        measured=measured,
    )
    findings: list[Finding] = []
    for host in plan.hosts:
        if host.gpus:
            findings += judge(subject, host, catalog, python_stated=True).findings

    if name != plan.recipe.name:
        raise _rejection(wheel, "build-failed", f"It is {name}, not {plan.recipe.name}")
    for finding in findings:
        if finding.status == "fail" or finding.code == "depends-on-ptx":
            raise _rejection(wheel, finding.code, finding.message)
    counts = count_targets(measured.code.fatbins - measured.code.stubs)
    if not counts:
        raise _rejection(wheel, "cpu-build-on-gpu-host", f"{subject.label} holds no GPU code")

    targets = {str(target): count for target, count in counts.items()}
    notices = [Notice(finding.code, finding.message) for finding in findings]
    planned_targets = {f"sm_{arch.major}{arch.minor}" for arch in plan.archs}
    others = ", ".join(target for target in targets if target not in planned_targets)
    if others:
        notices.append(Notice("other-targets", f"The package's own build added {others}"))
    return _WheelReport(targets, notices)


def _rejection(wheel: Path, code: str, reason: str) -> ProblemError:
    return ProblemError(
        f"The wheel was built, and does not fit the host. {reason}",
        f"It is set aside as `{wheel}`, and `gpustack inspect` shows what it holds.",
        code,
    )
