"""Install a lock into an environment that exists: fetch, change, check, and undo on failure."""

from __future__ import annotations

import os
import re
import shlex
from pathlib import Path
from typing import Callable, Sequence

from resolver.runtime import digests, process
from resolver.runtime.disk import remove_tree, write_synced
from resolver.runtime.environment import distributions, receipt, records
from resolver.runtime.environment.in_use import refuse_if_in_use
from resolver.runtime.environment.layout import Layout, survey
from resolver.runtime.environment.receipt import Receipt
from resolver.runtime.environment.target import (
    InstallTarget,
    check_keeps_cuda,
    check_python,
    check_space,
)
from resolver.runtime.errors import UnavailableError
from resolver.runtime.installer import fresh
from resolver.runtime.installer.delta import Contents, Delta
from resolver.runtime.installer.fetch import fill, pip_command
from resolver.runtime.installer.job import Installed, InstallJob, names_of
from resolver.runtime.pins import canonical
from resolver.runtime.read_limits import read_small
from resolver.runtime.transaction import backups, recovery
from resolver.runtime.transaction.in_place_losses import FileChange, losses_in_place
from resolver.runtime.transaction.losses import Loss, given_up, is_bytecode, refuse

_WAY_ON = "`gpustack resolve --keep NAME` takes a package as it is."
# A line of `uv pip check`, or of `pip check`, with the name that is required.
_UNMET = re.compile(
    r"^(?:The package `.*` requires `|\S+ \S+ (?:has requirement|requires) )([\w.-]+)"
)


def install_in_place(
    job: InstallJob, layout: Layout, inspect: Callable[[Sequence[Path]], None] | None = None
) -> Installed:
    """uv or pip installs beside the environment, so that only our own renames ever change it.

    `inspect` sees the folders that hold the stack before anything changes, and may raise.
    """
    plan = job.plan
    check_python(layout, plan.python)
    if job.require_gpu:
        fresh.check_gpu_possible(plan.variant)
    job = job._replace(env={**job.env, "PYTHONDONTWRITEBYTECODE": "1"})
    with recovery.held(layout, job.progress) as work:
        layout = survey(layout.python)  # an earlier run may just have ended, or been undone
        contents = Contents(layout, plan)
        contents.check_kept()
        if plan.variant == "cpu" and plan.stack and not (job.cpu or plan.cpu_asked):
            check_keeps_cuda(InstallTarget(layout.prefix, layout))
        if not job.force:
            check_space(plan.disk_mib, [work, *fresh.cache_of(job)])
        stage = work / "new"
        of_cache = _fetch(job, layout, contents, stage)
        if inspect:
            inspect([*distributions.staged_sites(stage), *layout.path])
        earlier = receipt.read(layout.prefix, layout.sites, job.lock_dir)
        delta = contents.delta(stage, names_of(job), _unwanted(job, contents, earlier))
        losses = _losses(job, layout, delta, earlier)
        if not job.force:
            refuse(losses, layout.prefix, _WAY_ON)
            replaces_files = not all(map(is_bytecode, delta.remove))
            refuse_if_in_use(
                layout.prefix, layout.sites, replaces_files=replaces_files, moves_folder=False
            )
        _add_preload(job, layout, stage, delta)
        changes_files = bool(delta.remove or delta.add)
        receipt_text = _receipt_text(job, contents, delta, earlier)
        if changes_files:
            _add_own_file(layout.purelib / distributions.RECEIPT, receipt_text, stage, delta)
        _show(job, layout, delta)

        unmet = _unmet(job, layout) if delta.changes else set()
        with recovery.changed(layout, delta.remove, delta.add, job.progress) as make_final:
            warnings = _newly_unmet(job, layout, unmet) if delta.changes else []
            verdict, exit_status = fresh.judge(job, without_bytecode(layout, work))
            if exit_status:
                job.progress("Putting the old files back")
            elif changes_files:
                make_final(job.lock, True)
        if exit_status:
            return Installed(verdict, False, exit_status, delta.changes, of_cache)
        if not changes_files:
            _record_without_backup(job, layout, receipt_text, work)
        remove_tree(work)  # its links to the installed files are to be gone by now
        job.on_done()
        warnings = [*of_cache, *delta.warnings, *warnings, *given_up(losses)]
        return Installed(verdict, True, 0, delta.changes, warnings)


def _unwanted(job: InstallJob, contents: Contents, earlier: Receipt) -> list[str]:
    """Return the packages to take out: those named, and what gpustack brought in for them."""
    installed = [contents.visible[name] for name in job.unwanted if name in contents.visible]
    return [
        each.name
        for each in installed
        if each.name in job.named_for_removal or earlier.may_have_installed(each)
    ]


def _losses(job: InstallJob, layout: Layout, delta: Delta, earlier: Receipt) -> list[Loss]:
    change = FileChange(delta.remove, delta.add, delta.leaving, delta.arriving)
    return losses_in_place(layout, change, earlier, job)


def _record_without_backup(job: InstallJob, layout: Layout, receipt_text: str, work: Path) -> None:
    """Write the receipt and the lock of an install that changed no package. The backup stays."""
    place, draft = layout.purelib / distributions.RECEIPT, work / distributions.RECEIPT
    if read_small(place) != receipt_text.encode():
        write_synced(draft, receipt_text.encode())
        draft.replace(place)
    if job.lock:
        backups.rewrite_lock([layout.purelib, layout.prefix], job.lock, job.progress)


def _fetch(
    job: InstallJob, layout: Layout, contents: Contents, stage: Path
) -> list[tuple[str, str]]:
    pins = contents.to_fetch(job.pins)
    if job.uv is None and "pip" not in contents.visible:
        raise UnavailableError(
            f"`{layout.python}` has no pip, and uv is not in use",
            f"Put a recent uv on PATH, or add pip with `{layout.python} -m ensurepip`.",
        )
    count = len(pins) + len(job.plan.unhashed)
    job.progress(f"Fetching {count} package{'s' * (count != 1)}")
    return fresh.fill_soundly(
        job, stage, lambda each: fill(each, layout.python, pins, prefix=stage)
    )


def _add_preload(job: InstallJob, layout: Layout, stage: Path, delta: Delta) -> None:
    places = (site / name for name in job.plan.preloads for site in layout.path)
    libraries = [path for path in places if str(path) in delta.add or path.is_file()]
    text = fresh.preload_line(libraries, layout.prefix) if libraries else ""
    _add_own_file(layout.purelib / distributions.PRELOAD, text, stage, delta)


def _add_own_file(place: Path, text: str, stage: Path, delta: Delta) -> None:
    """Have the change leave `text` at the place, or no file if there is no text."""
    if place.is_file() and place.read_bytes() == text.encode():
        return
    if place.is_file():
        delta.remove.add(str(place))
    if text:
        (stage / place.name).write_text(text)
        delta.add[str(place)] = str(stage / place.name)


def _receipt_text(job: InstallJob, contents: Contents, delta: Delta, earlier: Receipt) -> str:
    """Return a receipt that still knows what earlier installs put there."""
    leaving = {each.name for each in delta.leaving}
    staying = [each for each in contents.visible.values() if each.name not in leaving]
    ours = [each for each in staying if earlier.vouches_for(each)]
    releases = {each.name: records.fingerprint(each) for each in (*ours, *delta.arriving)}
    files = dict(earlier.files)
    odd = set(records.of_another_size(delta.arriving))
    for place, staged in delta.add.items():
        if staged in odd:
            files[os.path.relpath(place, job.target)] = digests.sha256(staged)
    if job.consented:
        # The doctor's lock is a passing one, and says nothing of what the user asked for.
        request = earlier.request if earlier.packages else {}
        plan = job.plan._replace(request=request)
        job = job._replace(lock_dir=earlier.lock_dir or job.lock_dir, plan=plan)
    return receipt.render(job, releases, files)


def _show(job: InstallJob, layout: Layout, delta: Delta) -> None:
    count = len(delta.changes)
    job.progress(f"Changing {count} package{'s' * (count != 1)} in {layout.prefix}")
    for change in delta.changes:
        job.progress(f"  {change}")


def _unmet(job: InstallJob, layout: Layout) -> set[str] | None:
    """The installed packages' requirements that are not met. None if the tool cannot tell."""
    args = pip_command(job, layout.python, "check")
    result = process.run(args, timeout_s=300, env={**job.env, "NO_COLOR": "1"})
    if result.returncode not in (0, 1):
        return None
    return {line for line in (result.stdout + result.stderr).splitlines() if _UNMET.match(line)}


def _newly_unmet(job: InstallJob, layout: Layout, before: set[str] | None) -> list[tuple[str, str]]:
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
