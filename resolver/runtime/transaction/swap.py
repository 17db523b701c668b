"""Build an environment beside its target, and put it in place in one step."""

from __future__ import annotations

import base64
import contextlib
import fcntl
import hashlib
import os
from pathlib import Path
from typing import Callable, Iterator

from resolver.runtime import interrupts
from resolver.runtime.disk import exchange, remove_tree, rewrite
from resolver.runtime.environment.distributions import site_packages
from resolver.runtime.errors import UnavailableError
from resolver.runtime.transaction import backups
from resolver.runtime.transaction.carry import link_tree

_NEW, _OLD, _LOCK = ".gpustack-new", ".gpustack-old", ".gpustack-lock"
_SCRIPT_BYTES = 1 << 20


def _beside(target: Path, suffix: str) -> Path:
    return target.with_name(target.name + suffix)


def staged(target: Path) -> Path:
    return _beside(target, _NEW)


def take_out(entry: backups.Backup, target: Path) -> Path:
    """Stage the environment that is kept. It goes back unless it is committed."""
    _mark(entry.path / backups.VENV, entry).mkdir(parents=True)
    return (entry.path / backups.VENV).rename(staged(target))


def _mark(kept: Path, entry: backups.Backup) -> Path:
    return kept / backups.PREVIOUS / entry.path.name


def is_swappable(target: Path) -> bool:
    """Whether it is a virtual environment, or will be one again once it is recovered."""
    return any((each / "pyvenv.cfg").is_file() for each in (target, _beside(target, _OLD)))


@contextlib.contextmanager
def staging(target: Path, progress: Callable[[str], None]) -> Iterator[Path]:
    """Hold the target against other runs, and yield the path to build at. It is gone afterwards."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with exclusive(_beside(target, _LOCK), progress):
        recover(target)
        if os.path.lexists(staged(target)):
            message = f"`{staged(target)}` is left of an earlier run, and cannot be removed"
            raise UnavailableError(message, "Remove it as its owner.")
        try:
            yield staged(target)
        finally:
            recover(target)


def recover(target: Path) -> None:
    """The old environment's name is the journal: alone, it shows a swap that stopped halfway."""
    old = _beside(target, _OLD)
    if old.is_dir() and not target.exists():
        old.rename(target)
    entry = backups.last_entry(target)
    for leftover in filter(Path.is_dir, (old, staged(target))):
        # What was swapped out is known by its inode, and what a rollback took by its mark.
        if (
            entry
            and entry.kept
            and not (entry.path / backups.VENV).exists()
            and (leftover.stat().st_ino == entry.inode or _mark(leftover, entry).exists())
        ):
            leftover.rename(entry.path / backups.VENV)
        else:
            remove_tree(leftover)
    backups.tidy(target)  # first, as the lock is finished on the word of an entry that may go
    if entry and entry.inode is not None:
        kept = entry.path / backups.VENV
        for home in (kept, *site_packages(kept)) if kept.is_dir() else (target,):
            backups.drop(home)


@contextlib.contextmanager
def exclusive(path: Path, progress: Callable[[str], None]) -> Iterator[None]:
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


def commit(
    new: Path,
    target: Path,
    lock: backups.LockChange | None,
    progress: Callable[[str], None],
    *,
    keep: bool,
) -> None:
    """Put `new` and the lock in place, both or neither. `keep` is for what they replace."""
    entry, kept = backups.next_entry(target), keep and (target / "pyvenv.cfg").is_file()
    inode = target.stat().st_ino if kept else None
    draft = new / entry.relative_to(target)
    with backups.committing(draft, entry, lock, progress, kept=kept, inode=inode):
        _put_in_place(new, target)
    recover(target)


def renew(new: Path, target: Path) -> None:
    """Put in place an environment that has the same packages. It inherits the target's backup."""
    for home in (target, *site_packages(target)):
        if (home / backups.PREVIOUS).is_dir():
            link_tree(home / backups.PREVIOUS, new / home.relative_to(target) / backups.PREVIOUS)
    with interrupts.deferred():
        _put_in_place(new, target)
    recover(target)


def _put_in_place(new: Path, target: Path) -> None:
    if not target.exists():
        new.rename(target)
    elif not exchange(new, target):
        target.rename(_beside(target, _OLD))
        new.rename(target)


def relocate(new: Path) -> None:
    """Point the scripts at their final place, which is this one without the suffix.

    uv's relocatable environments would spare us this, but their `activate` fails under dash.
    """
    rewritten = {}
    for path in [new / "pyvenv.cfg", *(new / "bin").iterdir()]:
        if path.is_symlink() or not path.is_file() or path.stat().st_size > _SCRIPT_BYTES:
            continue
        before = path.read_bytes()
        data = before.replace(_NEW.encode(), b"")
        if data != before and b"\0" not in data:
            rewrite(path, data)
            digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=")
            rewritten[b"../../../bin/" + os.fsencode(path.name)] = b"sha256=%s,%d" % (
                digest,
                len(data),
            )
    for site in site_packages(new):
        for record in site.glob("*.dist-info/RECORD"):
            rows = [row.partition(b",") for row in record.read_bytes().splitlines()]
            if any(name in rewritten for name, _, _ in rows):
                lines = (name + comma + rewritten.get(name, rest) for name, comma, rest in rows)
                rewrite(record, b"\n".join(lines) + b"\n")
