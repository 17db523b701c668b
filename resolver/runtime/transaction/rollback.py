"""Return to what the last install kept. It is an install in reverse, and as safe against kills."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path
from typing import Callable, Iterator, NamedTuple

from resolver.runtime.disk import link_or_copy
from resolver.runtime.environment import distributions, receipt
from resolver.runtime.environment.in_use import refuse_if_in_use
from resolver.runtime.environment.layout import Layout
from resolver.runtime.environment.target import InstallTarget
from resolver.runtime.errors import ProblemError, UnavailableError, UsageError
from resolver.runtime.pins import canonical
from resolver.runtime.transaction import atomic_dir, backups, journal, recovery, swap
from resolver.runtime.transaction.backups import Backup, LockChange
from resolver.runtime.transaction.handover import Handover
from resolver.runtime.transaction.in_place_losses import FileChange, losses_in_place
from resolver.runtime.transaction.losses import Loss, given_up, refuse

_WAY_ON = "Move what you need elsewhere, or uninstall it."


class RolledBack(NamedTuple):
    before: dict[str, str]  # each package's version
    after: dict[str, str]
    lock_dir: Path | None  # None: no lock had to change
    warnings: list[tuple[str, str]]  # each a code and a message


class _Rollback(NamedTuple):
    """One rollback: the backup to return to, and the lock that goes with it."""

    entry: Backup
    lock: LockChange | None
    progress: Callable[[str], None]
    force: bool


def roll_back(target: InstallTarget, progress: Callable[[str], None], *, force: bool) -> RolledBack:
    """Return to the backup. What cannot be made again from a lock becomes the next backup."""
    folder, layout = target
    with _held(target, progress) as homes:
        entry = next(filter(None, map(backups.last_entry, homes)), None)
        if entry is None or not any((entry.path / n).exists() for n in (backups.VENV, "old")):
            raise ProblemError(
                f"`{folder}` keeps nothing from before its last install",
                "An install keeps one step back, until a rollback or `--drop` uses it up.",
                "nothing-kept",
            )
        before = _versions(target)
        step = _Rollback(entry, _old_lock(entry), progress, force)
        if layout and entry.inode is None:
            losses = _change_back(layout, step)
        else:
            losses = _swap_back(folder, step)
        lock_dir = step.lock.folder if step.lock else None
        return RolledBack(before, _versions(target), lock_dir, given_up(losses))


def drop_kept(target: InstallTarget, progress: Callable[[str], None]) -> list[Path]:
    """Returns the folders that it removed."""
    with _held(target, progress) as homes:
        found = [home / backups.PREVIOUS for home in homes if backups.last_entry(home)]
        for home in homes:
            backups.drop(home)
    for left in filter(Path.exists, found):
        raise UnavailableError(f"Some of `{left}` could not be removed", "Check who owns it.")
    return found


@contextlib.contextmanager
def _held(target: InstallTarget, progress: Callable[[str], None]) -> Iterator[list[Path]]:
    folder, layout = target
    if layout:
        with recovery.held(layout, progress):
            yield [layout.purelib, folder]
    else:
        with swap.staging(folder, progress):
            yield [folder]


def _versions(target: InstallTarget) -> dict[str, str]:
    folder, layout = target
    found = layout.visible() if layout else distributions.distributions(folder)
    return {name: each.version for name, each in found.items()}


def _old_lock(entry: Backup) -> LockChange | None:
    if entry.lock_dir is None:
        return None
    names = list(map(os.path.basename, entry.written))
    old, now = (
        atomic_dir.read(each, names) for each in (entry.path / backups.LOCK, entry.lock_dir)
    )
    return None if now == old else LockChange(entry.lock_dir, old)


def _lost_from_lock(step: _Rollback) -> list[Loss]:
    """Return the lock's files that have changed since the install. Raise for them unless forced."""
    if step.lock is None:
        return []
    names = backups.changed_lock_files(step.entry, step.lock)
    if names and not step.force:
        raise UsageError(
            f"Nothing was changed, as the lock in `{step.lock.folder}` has changed since the "
            f"install: {', '.join(names)}",
            "`--force` takes it back all the same, and a second rollback then returns it.",
            "would-lose-work",
        )
    return [Loss(str(step.lock.folder / name), "changed since the install") for name in names]


def _swap_back(folder: Path, step: _Rollback) -> list[Loss]:
    backup, handover = step.entry.path / backups.VENV, Handover(folder, None, step.entry.lock_dir)
    of_lock = _lost_from_lock(step)
    losses = handover.losses(backup) + of_lock
    if not step.force:
        refuse(losses, folder, _WAY_ON)
        replaces_packages = any(change.old for change in handover.changes(backup))
        replaces_files = replaces_packages or not handover.has_same_python(backup)
        handover.refuse_if_in_use(replaces_files=replaces_files)
    new = swap.take_out(step.entry, folder)
    handover.carry_back(new, was_carried=step.entry.carried)
    keep = bool(losses) or not handover.holds_only_ours(besides=new)
    swap.commit(new, folder, step.lock, step.progress, keep=keep)
    return losses


def _change_back(layout: Layout, step: _Rollback) -> list[Loss]:
    work = layout.purelib / journal.WORK
    steps = journal.read_steps(step.entry.path, work)
    # As links, so that what is kept stays whole until the change is final.
    add = {path: f"{work}/new/{number}" for number, (path, _) in enumerate(steps["old"])}
    (work / "new").mkdir(parents=True)
    for staged in add.values():
        link_or_copy(step.entry.path / "old" / os.path.basename(staged), staged)
    change = _reversal(layout, add, [path for path, _ in steps["new"]])

    installed = receipt.read(layout.prefix, layout.sites, step.entry.lock_dir)
    losses = losses_in_place(layout, change, installed, None) + _lost_from_lock(step)
    if not step.force:
        refuse(losses, layout.prefix, _WAY_ON)
        refuse_if_in_use(layout.prefix, layout.sites, replaces_files=True, moves_folder=False)
    keep = bool(losses) or not all(map(installed.may_have_installed, change.leaving))
    with recovery.changed(layout, change.remove, add, step.progress) as make_final:
        journal.restore_folders(steps)
        make_final(step.lock, keep)
    return losses


def _reversal(layout: Layout, add: dict[str, str], installed: list[str]) -> FileChange:
    """Return the change that brings `add` back, and takes out what the install put there.

    A package may have been replaced since by a release that has other files, and goes whole.
    """
    places = [*add, *installed]
    infos = {os.path.basename(os.path.dirname(path)) for path in places}
    names = {canonical(info.partition("-")[0]) for info in infos if info.endswith(".dist-info")}
    own = [each for each in layout.distributions() if each.site in layout.sites]
    leaving = [each for each in own if each.name in names]
    shared = {path for each in own if each not in leaving for path in each.files()}
    for each in leaving:
        inside = {path for path in each.files() if path.startswith(f"{layout.root}/")}
        places += inside - shared
    places += [cached for path in places for cached in journal.bytecode_of(path)]
    remove = {path for path in places if os.path.islink(path) or os.path.isfile(path)}
    return FileChange(remove, add, leaving, [])
