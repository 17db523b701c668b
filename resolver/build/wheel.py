"""Carry a build out: say what is missing, compile, inspect the wheel, and add it to the overlay."""

import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec.structs import replace
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from uv import find_uv_bin

from resolver import paths
from resolver.build.commands import resolve_with
from resolver.build.execute import run_script, script_environment
from resolver.build.machine import BuildMachine
from resolver.build.options import BuildOptions, Planned
from resolver.build.plan import BuildPlan, Made
from resolver.build.script import ScriptSetting
from resolver.index.uv_env import uv_environment
from resolver.matrix.add import add_wheels
from resolver.measure.verdict import InspectedFile, judge
from resolver.measure.wheel import measure_wheel, name_of_wheel
from resolver.model.build import count_targets, tag_of
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice
from resolver.runtime.environment.layout import ask
from resolver.runtime.environment.pythons import find_python
from resolver.runtime.environment.target import nearest_folder
from resolver.runtime.errors import ProblemError, UnavailableError, UsageError
from resolver.runtime.scratch import scratch_dir

Progress = Callable[[str], None]
_HEADERS = (
    "import json, sysconfig; print('\\ngpustack:' + json.dumps(sysconfig.get_path('include')))"
)


def build_wheel(
    planned: Planned,
    options: BuildOptions,
    setting: ScriptSetting,
    machine: BuildMachine,
    catalog: Catalog,
    progress: Progress,
) -> Planned:
    plan, folder = planned.plan, options.overlay
    _check_folder(plan, options)
    builds = paths.cache_dir() / "builds"  # beside uv's cache, whose files are then only linked
    python = _check_machine(plan, setting, builds, catalog, progress)
    for each in (builds, folder):
        each.mkdir(parents=True, exist_ok=True)
    log = folder / f"{plan.recipe.name}.log"
    for notice in planned.notices:  # now, while they can still save hours
        progress(f"warning: {notice.message} [{notice.code}]")
    progress(f"Building {plan.release} for {plan.torch}; the log is {log}")

    with scratch_dir(str(builds)) as scratch:
        env = script_environment(setting.indexes, python, machine.conda)
        built = run_script(planned.script, scratch, log, env, progress)
        # Where no installer looks, so that a wheel that took hours outlives a failed check.
        held = folder / "rejected" / built.name
        held.parent.mkdir(exist_ok=True)
        shutil.move(built, held)
    progress(f"Inspecting {held.name}")
    targets, notices = _inspect(held, plan, catalog)
    _, version = name_of_wheel(held)
    if planned.has_rows:
        notices += add_wheels([held], folder, plan.torch.version, lambda line: None).notices
    wheel = held.replace(folder / held.name)
    if not any(held.parent.iterdir()):
        held.parent.rmdir()
    made = Made(
        wheel=wheel,
        version=version,
        log=log,
        targets=targets,
        overlay=folder if planned.has_rows else None,
        then=tuple(
            resolve_with(planned.choice, version, str(wheel), options, has_rows=planned.has_rows)
        ),
        notices=tuple(each for each in dict.fromkeys(notices) if each not in planned.notices),
    )
    return replace(planned, made=made)


def _check_folder(plan: BuildPlan, options: BuildOptions) -> None:
    folder = options.overlay
    if any(each.exists() and not each.is_dir() for each in (folder, *folder.parents)):
        raise UsageError(f"`{folder}` is not a folder", "Name another with `--out`.")
    python = "cp" + plan.hosts[0].python_minor.replace(".", "")
    for wheel in [] if options.force else sorted(folder.glob("*.whl")):
        try:
            name, version, _, tags = parse_wheel_filename(wheel.name)
        except InvalidWheelFilename:
            continue
        same = name == plan.recipe.name and plan.release.version in (None, version)
        if same and any(tag.interpreter == python or tag.abi in ("abi3", "none") for tag in tags):
            raise UsageError(
                f"`{wheel}` is there already, and a lock may hold its hash",
                "Name another folder with `--out`, or pass `--force` to replace it.",
            )


def _check_machine(
    plan: BuildPlan, setting: ScriptSetting, builds: Path, catalog: Catalog, progress: Progress
) -> str:
    """Returns the interpreter to build with. All that is missing is named at once."""
    host, missing, python = plan.hosts[0], list(plan.missing), setting.kept_python
    if host.machine != os.uname().machine:
        missing.append(f"an {host.machine} processor, as nothing is cross-compiled")
    if not shutil.which("bash"):
        missing.append("bash")
    try:
        uv = None if missing else find_uv_bin()
        env = uv_environment(setting.indexes)
        python = python or find_python(host.python_label, uv=uv, env=env, progress=progress)
        if not Path(ask(python, _HEADERS), "Python.h").is_file():
            missing.append(f"the headers of `{python}`, which Debian calls python3-dev")
    except ProblemError:
        missing.append(f"Python {host.python_label}")
    sizes = catalog.platform.disk_mib
    needed_mib = sizes["cuda_libraries"] + sizes["cuda_build"] * (setting.kept_python is None)
    free_mib = shutil.disk_usage(nearest_folder(builds)).free // paths.MIB
    if free_mib < needed_mib:
        missing.append(
            f"about {needed_mib} MiB for `{builds}`, which has {free_mib}: move `XDG_CACHE_HOME`"
        )
    if missing or python is None:
        raise UnavailableError(
            f"To build {plan.release} for {plan.torch}, this machine lacks:"
            + "".join(f"\n  - {each}" for each in missing),
            "Nothing was started. `--dry-run` prints the recipe as a script, to run elsewhere.",
            "missing-tool",
        )
    return python


def _inspect(wheel: Path, plan: BuildPlan, catalog: Catalog) -> tuple[dict[str, int], list[Notice]]:
    name, version = name_of_wheel(wheel)
    measured = measure_wheel(wheel)
    label, tag = f"{name} {version}", tag_of(wheel.name).lower()
    subject = InspectedFile(kind="wheel", file=wheel.name, label=label, tag=tag, measured=measured)
    hosts = (host for host in plan.hosts if host.gpus)
    findings = [f for h in hosts for f in judge(subject, h, catalog, python_stated=True).findings]
    counts = count_targets(measured.code.fatbins - measured.code.stubs)
    faults = [
        (f.code, f.message) for f in findings if f.status == "fail" or f.code == "depends-on-ptx"
    ]
    if name != plan.recipe.name:
        faults.insert(0, ("build-failed", f"It is {name}, not {plan.recipe.name}"))
    if not counts:
        faults.append(("cpu-build-on-gpu-host", f"{label} holds no GPU code"))
    for code, message in faults:
        raise ProblemError(
            f"The wheel was built, and does not fit the host. {message}",
            f"It is set aside as `{wheel}`, and `gpustack inspect` shows what it holds.",
            code,
        )
    targets = {str(target): count for target, count in counts.items()}
    return targets, [*(Notice(f.code, f.message) for f in findings), *_strays(targets, plan)]


def _strays(targets: dict[str, int], plan: BuildPlan) -> Iterator[Notice]:
    asked = {f"sm_{arch.major}{arch.minor}" for arch in plan.archs}
    if others := [target for target in targets if target not in asked]:
        yield Notice("other-targets", f"The package's own build added {', '.join(others)}")
