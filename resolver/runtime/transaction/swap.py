"""Build an environment beside its target, and put it in place in one step.

The new environment is built at `TARGET.gpustack-new`. It holds the next backup entry, so the rename
that swaps it in also makes the commit marker for the lock. Where two folders cannot be exchanged,
the target first moves to `TARGET.gpustack-old`. After every swap, finished or not, `recover` sorts
out what lies beside the target: it goes back, into the backup, or away.
"""

from __future__ import annotations

import contextlib
import fcntl
import os
from pathlib import Path
from typing import Callable, Iterator

from resolver.runtime import interrupts
from resolver.runtime.disk import exchange, remove_tree, rewrite
from resolver.runtime.environment.distributions import site_packages
from resolver.runtime.environment.record_file import update_record
from resolver.runtime.errors import UnavailableError
from resolver.runtime.transaction import backups
from resolver.runtime.transaction.carry import link_tree

LOCK_FILE = ".gpustack-lock"
_NEW = ".gpustack-new"
_OLD = ".gpustack-old"
_LARGEST_SCRIPT_BYTES = 1 << 20


@contextlib.contextmanager
def staging(target: Path, progress: Callable[[str], None]) -> Iterator[Path]:
    """Hold the target against other runs, and yield the path to build at. It is gone afterwards."""
    new = _beside(target, _NEW)
    target.parent.mkdir(parents=True, exist_ok=True)
    with exclusive(_beside(target, LOCK_FILE), progress):
        recover(target)
        if os.path.lexists(new):
            message = f"`{new}` is left of an earlier run, and cannot be removed"
            raise UnavailableError(message, "Remove it as its owner.")
        try:
            yield new
        finally:
            recover(target)


def commit(
    new: Path,
    target: Path,
    lock: backups.LockChange | None,
    progress: Callable[[str], None],
    *,
    keep_backup: bool,
) -> None:
    """Put `new` and the lock in place, both or neither."""
    entry = backups.next_entry(target)
    draft = new / entry.relative_to(target)
    restorable = keep_backup and (target / "pyvenv.cfg").is_file()
    inode = target.stat().st_ino if restorable else None
    with backups.committing(draft, entry, lock, progress, restorable=restorable, inode=inode):
        _put_in_place(new, target)  # the commit; the lock is written on leaving this block
    recover(target)


def renew(new: Path, target: Path) -> None:
    """Put in place an environment that has the same packages. It inherits the target's backup."""
    for home in (target, *site_packages(target)):
        previous = home / backups.PREVIOUS
        if previous.is_dir():
            link_tree(previous, new / previous.relative_to(target))
    with interrupts.deferred():
        _put_in_place(new, target)
    recover(target)


def _put_in_place(new: Path, target: Path) -> None:
    if not target.exists():
        new.rename(target)
    elif not exchange(new, target):
        target.rename(_beside(target, _OLD))
        new.rename(target)


def recover(target: Path) -> None:
    """Leave nothing beside the target, however the last swap ended."""
    old = _beside(target, _OLD)
    if old.is_dir() and not target.exists():  # a swap stopped between its two renames
        old.rename(target)

    entry = backups.last_entry(target)
    for leftover in (old, _beside(target, _NEW)):
        if not leftover.is_dir():
            continue
        if entry and _belongs_in(entry, leftover):
            leftover.rename(entry.path / backups.VENV)
        else:
            remove_tree(leftover)

    backups.tidy(target)  # this comes first, as it needs the entry to finish writing the lock
    if entry is None or entry.inode is None:
        return
    backup = entry.path / backups.VENV
    if not backup.is_dir():
        backups.drop(target)
        return
    for home in (backup, *site_packages(backup)):  # a backup keeps no backup of its own
        backups.drop(home)


def _belongs_in(entry: backups.Backup, leftover: Path) -> bool:
    """Return whether the folder is the environment that the entry lacks.

    One that was swapped out is known by its inode, and one that a rollback took out by its tag.
    """
    if not entry.restorable or (entry.path / backups.VENV).exists():
        return False
    return leftover.stat().st_ino == entry.inode or _tag(leftover, entry).exists()


def stage_backup(entry: backups.Backup, target: Path) -> Path:
    """Move the backup's environment beside the target. It goes back unless it is committed."""
    backup = entry.path / backups.VENV
    new = _beside(target, _NEW)
    _tag(backup, entry).mkdir(parents=True)
    backup.rename(new)
    return new


def _tag(environment: Path, entry: backups.Backup) -> Path:
    """Return the empty folder which shows that the environment was taken out of this entry."""
    return environment / backups.PREVIOUS / entry.path.name


def is_swappable(target: Path) -> bool:
    """Return whether it is a virtual environment, or will be one again once it is recovered."""
    return any((folder / "pyvenv.cfg").is_file() for folder in (target, _beside(target, _OLD)))


def _beside(target: Path, suffix: str) -> Path:
    return target.with_name(target.name + suffix)


@contextlib.contextmanager
def exclusive(path: Path, progress: Callable[[str], None]) -> Iterator[None]:
    """Keep other installs out by a lock file, which exists only for as long as it is held.

    `disk.held` cannot serve here: it locks a folder, and a target may be absent or swapped.
    """
    while True:
        with path.open("w") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                progress("Waiting for another install into the same environment")
                fcntl.flock(file, fcntl.LOCK_EX)
            except OSError:
                progress("This file system has no locks: run one install at a time")
            # The run before us removes the file, and a lock on a removed file holds nobody off.
            if os.fstat(file.fileno()).st_nlink:
                try:
                    yield
                finally:
                    path.unlink()
                return


def relocate(new: Path) -> None:
    """Point the scripts at their final place, which is this one without the suffix.

    uv's relocatable environments would spare us this, but their `activate` fails under dash.
    """
    rewritten = {}
    for path in [new / "pyvenv.cfg", *(new / "bin").iterdir()]:
        if path.is_symlink() or not path.is_file() or path.stat().st_size > _LARGEST_SCRIPT_BYTES:
            continue
        before = path.read_bytes()
        after = before.replace(_NEW.encode(), b"")
        is_binary = b"\0" in after
        if after != before and not is_binary:
            rewrite(path, after)
            rewritten[f"../../../bin/{path.name}"] = after
    for site in site_packages(new):
        for info in site.glob("*.dist-info"):
            update_record(info, rewritten)
