"""What an install keeps of the environment and the lock from before it.

An install's last step brings a new entry of `.gpustack-previous` into being: at the top of an
environment that is swapped in, or in the site-packages of one that is changed in place. The entry
is thus the witness for the new lock. Only the newest entry counts.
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
from resolver.runtime.transaction import atomic_dir, journal

PREVIOUS, RECORD, VENV, LOCK = ".gpustack-previous", "record.json", "venv", "lock"
SCHEMA = 1


class LockChange(NamedTuple):
    folder: Path
    files: atomic_dir.Files


class Backup(NamedTuple):
    path: Path
    kept: bool  # False: there is nothing to return to
    inode: int | None  # of the environment that was swapped out
    lock_dir: Path | None  # None: the install wrote no lock
    written: dict[str, str | None]  # the hashes of the lock's files, as the install left them
    replaced: dict[str, str | None]  # those that `rewrite_lock` found, which a kill may leave
    # Whether the install carried all the user's settings and folders on. If not, only the backup
    # has them.
    carried: bool


def next_entry(home: Path) -> Path:
    number = max((_number(path) for path in _entries(home)), default=0) + 1
    return home / PREVIOUS / f"{number}-{os.urandom(4).hex()}"


def last_entry(home: Path) -> Backup | None:
    for path in _entries(home)[-1:]:
        try:
            record = json.loads((path / RECORD).read_bytes())
            hint = f"Upgrade gpustack, or delete `{path.parent}`."
            refuse_newer_format(record, path / RECORD, SCHEMA, hint)
            lock_dir = Path(os.path.normpath(home / record["lock"])) if record["lock"] else None
            hashes = dict(record["written"]), dict(record.get("replaced", {}))
            carried = bool(record.get("carried"))
            return Backup(path, record["kept"], record["inode"], lock_dir, *hashes, carried)
        except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError):
            pass  # it was being removed
    return None


def _entries(home: Path) -> list[Path]:
    return sorted((home / PREVIOUS).glob("*-*"), key=_number)


def _number(entry: Path) -> int:
    head = entry.name.partition("-")[0]
    return int(head) if head.isdecimal() else 0


def hashes_of(files: atomic_dir.Files) -> dict[str, str | None]:
    return {
        name: None if data is None else hashlib.sha256(data).hexdigest()
        for name, data in files.items()
    }


def changed_lock_files(entry: Backup, lock: LockChange) -> list[str]:
    """Return the files that the change would replace, and that are not as the install left them."""
    new = hashes_of(lock.files)
    return [
        name
        for name, now in hashes_of(atomic_dir.read(*lock)).items()
        if now not in (None, new[name], entry.written.get(name), entry.replaced.get(name))
    ]


def rewrite_lock(homes: Iterable[Path], lock: LockChange, progress: Callable[[str], None]) -> None:
    """Write a lock whose packages the environment has already, and leave its backup as it is.

    The caller holds the environment. The lock then counts as the last install's.
    """
    entry = next(filter(None, map(last_entry, homes)), None)
    with atomic_dir.writing(lock.folder, progress):
        same_folder = entry and entry.lock_dir and entry.lock_dir.resolve() == lock.folder.resolve()
        if entry and same_folder and hashes_of(lock.files) != entry.written:
            replaced = hashes_of(atomic_dir.read(*lock))
            _amend(entry.path / RECORD, written=hashes_of(lock.files), replaced=replaced)
        atomic_dir.replace(*lock)


def _amend(path: Path, **changes: object) -> None:
    draft = path.with_suffix(".partial")
    with contextlib.suppress(PermissionError):  # then its owner's rollback asks before it goes on
        _write_record(draft, {**json.loads(path.read_bytes()), **changes})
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
    kept: bool,
    inode: int | None = None,
) -> Iterator[None]:
    """Fill `draft`, which the body makes `entry`. The lock changes if and only if it does so."""
    record: dict[str, Any] = {"schema": SCHEMA, "kept": kept, "inode": inode}
    record.update(lock=None, written={}, carried=True)
    with contextlib.ExitStack() as stack:
        # On a full disk, undoing the change may need the room.
        stack.callback(remove_tree, draft / LOCK)
        (draft / LOCK).mkdir(parents=True)
        if lock:
            stack.enter_context(atomic_dir.writing(lock.folder, progress))
            for name, data in atomic_dir.read(lock.folder, lock.files).items():
                if kept and data is not None:
                    write_synced(draft / LOCK / name, data)
            # Relative, so that a copy of a project never changes the original's lock.
            record["lock"] = os.path.relpath(lock.folder.resolve(), entry.parents[1])
            record["written"] = hashes_of(lock.files)
            stack.enter_context(atomic_dir.replacing(lock.folder, lock.files, entry))
        _write_record(draft / RECORD, record)
        with interrupts.deferred():
            yield


def tidy(home: Path) -> None:
    """For the holder of the environment: finish the last install's lock, and drop what is spent."""
    entry = last_entry(home)
    if entry and entry.lock_dir:
        atomic_dir.recover(entry.lock_dir)
    if not (entry and entry.kept):
        drop(home)
        return
    for older in _entries(home)[:-1]:
        remove_tree(older)
    for name in set(os.listdir(entry.path)) - {RECORD, LOCK, VENV, *journal.OF_THE_CHANGE}:
        remove_tree(entry.path / name)
        with contextlib.suppress(FileNotFoundError):
            (entry.path / name).unlink()


def drop(home: Path) -> None:
    """The records go first, and the newest last, so that no rest passes for a whole."""
    for entry in _entries(home):
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            (entry / RECORD).unlink()
    remove_tree(home / PREVIOUS)
