"""The backup that an install keeps of the environment and the lock from before it.

Backups lie in `.gpustack-previous`, whose *home* is the top of an environment that is swapped in,
or the site-packages of one that is changed in place. An install's last step brings a new entry of
that folder into being, so the entry is the commit marker for the new lock. Only the newest entry
counts.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
from pathlib import Path
from typing import Any, Callable, Iterable, Iterator, NamedTuple

from resolver.runtime import interrupts
from resolver.runtime.disk import remove_tree, write_synced
from resolver.runtime.formats import refuse_newer_format
from resolver.runtime.transaction import atomic_dir, undo

PREVIOUS = ".gpustack-previous"
SCHEMA = 1
# What an entry holds: its record, the old environment, and the old lock's files.
RECORD = "record.json"
VENV = "venv"
LOCK = "lock"
_PARTS_OF_AN_ENTRY = {RECORD, LOCK, VENV, undo.JOURNAL, undo.ADDING, undo.OLD}


class LockChange(NamedTuple):
    """The files to write into a lock's folder."""

    folder: Path
    files: atomic_dir.Files

    def current_files(self) -> dict[str, bytes | None]:
        """Return what the folder now holds under the same names."""
        return atomic_dir.read(self.folder, self.files)


class Backup(NamedTuple):
    """One entry of `.gpustack-previous`, as its record describes it."""

    path: Path
    restorable: bool  # False: the entry is only a commit marker, with nothing to return to
    inode: int | None  # of the environment that was swapped out
    lock_dir: Path | None  # None: the install wrote no lock
    written: dict[str, str | None]  # the hashes of the lock's files, as the install left them
    replaced: dict[str, str | None]  # those that `rewrite_lock` found, which a kill may leave
    # Whether the install carried all the user's settings and folders on. If not, only the backup
    # has them.
    carried: bool


def next_entry(home: Path) -> Path:
    """Return the path for a new entry, which does not exist yet."""
    last_number = max((_number(path) for path in _entries(home)), default=0)
    return home / PREVIOUS / f"{last_number + 1}-{os.urandom(4).hex()}"


def last_entry(home: Path) -> Backup | None:
    """Return the newest entry, or None if there is none that is whole."""
    entries = _entries(home)
    if not entries:
        return None
    try:
        return _read_entry(entries[-1], home)
    except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError):
        return None  # it was being removed


def last_entry_among(homes: Iterable[Path]) -> Backup | None:
    """Return the newest entry of the first of these homes that has one."""
    for home in homes:
        entry = last_entry(home)
        if entry:
            return entry
    return None


def _read_entry(path: Path, home: Path) -> Backup:
    record = json.loads((path / RECORD).read_bytes())
    hint = f"Upgrade gpustack, or delete `{path.parent}`."
    refuse_newer_format(record, path / RECORD, SCHEMA, hint)
    lock_dir = None
    if record["lock"]:
        lock_dir = Path(os.path.normpath(home / record["lock"]))
    return Backup(
        path=path,
        restorable=record["kept"],
        inode=record["inode"],
        lock_dir=lock_dir,
        written=dict(record["written"]),
        replaced=dict(record.get("replaced", {})),
        carried=bool(record.get("carried")),
    )


def _entries(home: Path) -> list[Path]:
    """Return the paths of the entries, oldest first."""
    return sorted((home / PREVIOUS).glob("*-*"), key=_number)


def _number(entry: Path) -> int:
    head = entry.name.partition("-")[0]
    if head.isdecimal():
        return int(head)
    return 0


def hashes_of(files: atomic_dir.Files) -> dict[str, str | None]:
    """Return the SHA-256 of each file, or None for one that is absent."""
    hashes: dict[str, str | None] = dict.fromkeys(files)
    for name, data in files.items():
        if data is not None:
            hashes[name] = hashlib.sha256(data).hexdigest()
    return hashes


def changed_lock_files(entry: Backup, lock: LockChange) -> list[str]:
    """Return the files that the change would replace, and that are not as the install left them."""
    new = hashes_of(lock.files)
    changed = []
    for name, digest in hashes_of(lock.current_files()).items():
        harmless = (None, new[name], entry.written.get(name), entry.replaced.get(name))
        if digest not in harmless:
            changed.append(name)
    return changed


def rewrite_lock(homes: Iterable[Path], lock: LockChange, progress: Callable[[str], None]) -> None:
    """Write a lock whose packages the environment has already, and leave its backup as it is.

    The caller holds the environment. The lock then counts as the last install's.
    """
    entry = last_entry_among(homes)
    with atomic_dir.writing(lock.folder, progress):
        if entry and entry.lock_dir and entry.lock_dir.resolve() == lock.folder.resolve():
            written = hashes_of(lock.files)
            if written != entry.written:
                replaced = hashes_of(lock.current_files())
                _amend_record(entry.path / RECORD, {"written": written, "replaced": replaced})
        atomic_dir.replace(lock.folder, lock.files)


def _amend_record(path: Path, changes: dict[str, Any]) -> None:
    draft = path.with_suffix(".partial")
    with contextlib.suppress(PermissionError):  # then its owner's rollback asks before it goes on
        record = json.loads(path.read_bytes())
        _write_record(draft, {**record, **changes})
        draft.replace(path)


def _write_record(path: Path, record: dict[str, Any]) -> None:
    write_synced(path, json.dumps(record, indent=2).encode() + b"\n")


@contextlib.contextmanager
def committing(
    draft: Path,
    entry: Path,
    lock: LockChange | None,
    progress: Callable[[str], None],
    *,
    restorable: bool,
    inode: int | None = None,
) -> Iterator[None]:
    """Prepare a commit, which the body makes by a rename that turns `draft` into `entry`.

    On entry, `draft` gets the backup's record and the old lock. On the way out, the new lock is
    written if and only if `entry` exists. No signal interrupts the body.
    """
    record: dict[str, Any] = {
        "schema": SCHEMA,
        "kept": restorable,
        "inode": inode,
        "lock": None,
        "written": {},
        "carried": True,
    }
    with contextlib.ExitStack() as stack:
        # On a full disk, undoing the change may need the room.
        stack.callback(remove_tree, draft / LOCK)
        (draft / LOCK).mkdir(parents=True)
        if lock:
            stack.enter_context(atomic_dir.writing(lock.folder, progress))
            for name, data in lock.current_files().items():
                if restorable and data is not None:
                    write_synced(draft / LOCK / name, data)
            # Relative, so that a copy of a project never changes the original's lock.
            home = entry.parents[1]
            record["lock"] = os.path.relpath(lock.folder.resolve(), home)
            record["written"] = hashes_of(lock.files)
            # This writes the lock when the stack unwinds, if the body has made the entry.
            stack.enter_context(atomic_dir.replacing(lock.folder, lock.files, marker=entry))
        _write_record(draft / RECORD, record)
        with interrupts.deferred():
            yield


def tidy(home: Path) -> None:
    """Finish writing the last install's lock, and remove all that a rollback does not need.

    The caller holds the environment.
    """
    entry = last_entry(home)
    if entry and entry.lock_dir:
        atomic_dir.recover(entry.lock_dir)
    if not (entry and entry.restorable):
        drop(home)
        return
    for older in _entries(home)[:-1]:
        remove_tree(older)
    for name in set(os.listdir(entry.path)) - _PARTS_OF_AN_ENTRY:
        remove_tree(entry.path / name)
        with contextlib.suppress(FileNotFoundError):
            (entry.path / name).unlink()


def drop(home: Path) -> None:
    """Remove all entries.

    The records go first, oldest to newest, so that what a kill leaves is never taken for a backup.
    """
    for entry in _entries(home):
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            (entry / RECORD).unlink()
    remove_tree(home / PREVIOUS)
