"""Install a lock into an environment that exists: fetch, change, check, and undo on failure."""

from __future__ import annotations

import os
import re
import shlex
from pathlib import Path
from typing import Callable, Sequence

from resolver import process
from resolver.errors import UnavailableError
from resolver.standalone import environment, fileset, installer, previous, recovery
from resolver.standalone.delta import Contents, Delta
from resolver.standalone.disk import remove_tree
from resolver.standalone.fetch import fill, pip_command
from resolver.standalone.job import Installed, Job, names_of
from resolver.standalone.layout import Layout, survey
from resolver.standalone.pins import canonical
from resolver.standalone.target import Target, check_keeps_cuda, check_python, check_space

# A line of `uv pip check`, or of `pip check`, with the name that is required.
_UNMET = re.compile(
    r"^(?:The package `.*` requires `|\S+ \S+ (?:has requirement|requires) )([\w.-]+)"
)


def install_in_place(
    job: Job, layout: Layout, inspect: Callable[[Sequence[Path]], None] | None = None
) -> Installed:
    """uv or pip installs beside the environment, so that only our own renames ever change it.

    `inspect` sees the folders that hold the stack before anything changes, and may raise.
    """
    plan = job.plan
    check_python(layout, plan.python)
    if job.require_gpu:
        installer.check_gpu_possible(plan.variant)
    job = job._replace(env={**job.env, "PYTHONDONTWRITEBYTECODE": "1"})
    with recovery.held(layout, job.progress) as work:
        layout = survey(layout.python)  # an earlier run may just have ended, or been undone
        contents = Contents(layout, plan)
        contents.check_kept()
        if plan.variant == "cpu" and plan.stack and not (job.cpu or plan.cpu_asked):
            check_keeps_cuda(Target(layout.prefix, layout))
        if not job.force:
            check_space(plan.disk_mib, [work, *installer.cache_of(job)])
        stage = work / "new"
        of_cache = _fetch(job, layout, contents, stage)
        if inspect:
            inspect([*environment.staged_sites(stage), *layout.path])
        delta = contents.delta(stage, names_of(job))
        _add_own_files(job, layout, stage, delta)
        _show(job, layout, delta)

        unmet = _unmet(job, layout) if delta.changes else set()
        with recovery.changed(layout, delta.remove, delta.add, job.progress) as make_final:
            warnings = _newly_unmet(job, layout, unmet) if delta.changes else []
            verdict, exit_status = installer.judge(job, without_bytecode(layout, work))
            if exit_status:
                job.progress("Putting the old files back")
            # An install that changes nothing leaves the way back from the one before it.
            elif delta.remove or delta.add or _changes_lock(job):
                make_final(job.lock, True)
            elif job.lock:
                previous.rewrite_lock([layout.purelib, layout.prefix], job.lock, job.progress)
        if exit_status == 0:
            remove_tree(work)  # its links to the installed files are to be gone by now
            job.on_done()
        warnings = [*of_cache, *delta.warnings, *warnings] if exit_status == 0 else of_cache
        return Installed(verdict, exit_status == 0, exit_status, delta.changes, warnings)


def _changes_lock(job: Job) -> bool:
    return job.lock is not None and fileset.read(*job.lock) != job.lock.files


def _fetch(job: Job, layout: Layout, contents: Contents, stage: Path) -> list[tuple[str, str]]:
    pins = contents.to_fetch(job.pins)
    if job.uv is None and "pip" not in contents.visible:
        raise UnavailableError(
            f"`{layout.python}` has no pip, and uv is not in use",
            f"Put a recent uv on PATH, or add pip with `{layout.python} -m ensurepip`.",
        )
    count = len(pins) + len(job.plan.unhashed)
    job.progress(f"Fetching {count} package{'s' * (count != 1)}")
    return installer.fill_soundly(
        job, stage, lambda each: fill(each, layout.python, pins, prefix=stage)
    )


def _add_own_files(job: Job, layout: Layout, stage: Path, delta: Delta) -> None:
    places = (site / name for name in job.plan.preloads for site in layout.path)
    libraries = [path for path in places if str(path) in delta.add or path.is_file()]
    texts = {
        environment.RECEIPT: installer.receipt_of(job),
        environment.PRELOAD: installer.preload_line(libraries, layout.prefix) if libraries else "",
    }
    for name, text in texts.items():
        place = layout.purelib / name
        if place.is_file() and place.read_bytes() == text.encode():
            continue
        if place.is_file():
            delta.remove.add(str(place))
        if text:
            (stage / name).write_text(text)
            delta.add[str(place)] = str(stage / name)


def _show(job: Job, layout: Layout, delta: Delta) -> None:
    count = len(delta.changes)
    job.progress(f"Changing {count} package{'s' * (count != 1)} in {layout.prefix}")
    for name, old, new in delta.changes:
        if old and new:
            job.progress(f"  ~ {name} {old} -> {new}" + " (other files)" * (old == new))
        else:
            job.progress(f"  + {name} {new}" if new else f"  - {name} {old}")


def _unmet(job: Job, layout: Layout) -> set[str] | None:
    """The installed packages' requirements that are not met. None if the tool cannot tell."""
    args = pip_command(job, layout.python, "check")
    result = process.run(args, timeout_s=300, env={**job.env, "NO_COLOR": "1"})
    if result.returncode not in (0, 1):
        return None
    return {line for line in (result.stdout + result.stderr).splitlines() if _UNMET.match(line)}


def _newly_unmet(job: Job, layout: Layout, before: set[str] | None) -> list[tuple[str, str]]:
    after = _unmet(job, layout)
    if before is None or after is None:
        message = "Whether the other packages' requirements are still met could not be checked"
        return [("breaks-requirement", message)]
    # uv does not look where a .pth file leads, and a clashing name's files are there all the same.
    present = {*job.plan.clashes, *layout.visible()}
    warnings = []
    for line in sorted(after - before):
        match = _UNMET.match(line)
        if not (match and canonical(match[1]) in present and "not installed" in line):
            warnings.append(("breaks-requirement", line.rstrip(".")))
    return warnings


def without_bytecode(layout: Layout, work: Path) -> str:
    """A launcher for the check, whose imports would leave .pyc files all over the environment."""
    path = work / "python"
    line = f'PYTHONDONTWRITEBYTECODE=1 exec {shlex.quote(layout.python)} -B "$@"'
    path.write_bytes(b"#!/bin/sh\n" + os.fsencode(line) + b"\n")
    path.chmod(0o755)
    return str(path)
