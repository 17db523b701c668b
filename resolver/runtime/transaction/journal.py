"""Replace files in an environment so that the change can be undone, even by another process.

The journal lists every step before the first is taken. Then the old files are moved aside whole,
never written to, and the new ones are moved in. For as long as the journal is in the work folder,
the change is one to undo, which `undo.py` does. A commit moves that folder away.
"""

from __future__ import annotations

import contextlib
import fcntl
import json
import os
import pkgutil
from pathlib import Path
from typing import Any, Collection, Iterable, Iterator, Mapping

from resolver.runtime import digests, interrupts
from resolver.runtime.transaction import undo
from resolver.runtime.transaction.undo import JournalSteps


@contextlib.contextmanager
def changed(
    work: Path, remove: Collection[str], add: Mapping[str, str], roots: Iterable[Path]
) -> Iterator[None]:
    """Make the change, and undo it afterwards unless `work` has been moved away.

    `add` maps each new file's place to where it lies now, and `remove` must hold all that is in the
    way. Folders that end up empty go too, up to `roots`.
    """
    steps = _plan_steps(remove, add, roots)
    (work / undo.OLD).mkdir()
    script = pkgutil.get_data("resolver.runtime.transaction", "undo.py") or b""
    (work / undo.SCRIPT).write_bytes(script)
    with (work / "journal.partial").open("w") as file, interrupts.by_hangup_too():
        json.dump(_as_stored(steps, work), file)
        file.flush()
        os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # the lock only holds off undo.py
            fcntl.flock(file, fcntl.LOCK_EX)
        try:
            os.rename(file.name, work / undo.JOURNAL)
            _take_steps(steps, add, work)
            yield
        finally:
            with interrupts.deferred():
                undo.undo_change(work)


def _plan_steps(
    remove: Collection[str], add: Mapping[str, str], roots: Iterable[Path]
) -> JournalSteps:
    removed = set(remove)
    lasting_folders = parents_of(f"{root}/." for root in roots)
    emptied = sorted(parents_of(removed) - lasting_folders, reverse=True)
    made = []
    for folder in sorted(parents_of(add)):
        # A folder that is reached through a link is gone too, if that link is removed.
        if not os.path.isdir(folder) or not removed.isdisjoint(parents_of([f"{folder}/."])):
            made.append(folder)
    return JournalSteps(
        old=[(path, _stamp(path)) for path in sorted(removed)],
        new=[(path, _stamp(source)) for path, source in add.items()],
        folders=[(folder, undo.rights_of(folder)) for folder in emptied],
        made=[(folder, None) for folder in made],
    )


def _as_stored(steps: JournalSteps, work: Path) -> dict[str, list[tuple[str, Any]]]:
    """Make paths relative, so that a copy of the environment undoes nothing in the original."""
    stored = {}
    for kind, entries in steps._asdict().items():
        stored[kind] = [(os.path.relpath(path, work), about) for path, about in entries]
    return stored


def _take_steps(steps: JournalSteps, add: Mapping[str, str], work: Path) -> None:
    for number, (path, _) in enumerate(steps.old):
        undo.move_file(path, f"{work}/{undo.OLD}/{number}")
    for folder, _ in steps.folders:
        with contextlib.suppress(OSError):
            os.rmdir(folder)
    (work / undo.ADDING).touch()
    for path, source in add.items():
        os.makedirs(os.path.dirname(path), exist_ok=True)
        undo.move_file(source, path)


def touched_since(work: Path) -> list[str]:
    """Return the files of an unfinished change that are now neither the old one nor the new."""
    steps = undo.read_steps(work, work)
    expected = list(steps.old)
    if (work / undo.ADDING).exists():
        expected += steps.new
    stamps_by_path: dict[str, list[Any]] = {}
    for path, stamp in expected:
        stamps_by_path.setdefault(path, []).append(stamp)

    touched = []
    for path, stamps in stamps_by_path.items():
        if not os.path.isfile(path) or path.endswith(".pyc"):
            continue
        if not any(_has_stamp(path, stamp) for stamp in stamps):
            touched.append(path)
    return touched


def parents_of(paths: Iterable[str]) -> set[str]:
    """Return every folder that lies above one of these paths."""
    parents: set[str] = set()
    for path in paths:
        folder = os.path.dirname(path)
        while folder not in parents:
            parents.add(folder)
            folder = os.path.dirname(folder)
    return parents


def _stamp(path: str) -> str:
    """Return what tells this file from any other: its SHA-256, or where it leads."""
    if os.path.islink(path):
        return f"link to {os.readlink(path)}"
    return digests.sha256(path)


def _has_stamp(path: str, stamp: str | list[int]) -> bool:
    if isinstance(stamp, str):
        return _stamp(path) == stamp
    status = os.lstat(path)  # a journal of format 1 has only sizes and times
    return [status.st_size, int(status.st_mtime)] == stamp
