"""Replace files in an environment so that the change can be undone, even by another process.

Old files are moved aside whole, never written to. The journal lists every step before the first
is taken, and lasts until the change is final. A copy of this file lies beside it as `undo.py`, for
an environment in which gpustack itself no longer starts, so undoing imports nothing of gpustack.
"""

from __future__ import annotations

import contextlib
import errno
import fcntl
import glob
import json
import os
import pkgutil
import shutil
import signal
import sys
from pathlib import Path
from typing import Any, Callable, Collection, Iterable, Iterator, Mapping

WORK, JOURNAL, UNDO = ".gpustack-work", "journal.json", "undo.py"
# While this exists, every old file is aside, so what is at a new file's place is not an old one.
_ADDING = "adding"
OF_THE_CHANGE = (JOURNAL, _ADDING, "old")


@contextlib.contextmanager
def changed(
    work: Path, remove: Collection[str], add: Mapping[str, str], roots: Iterable[Path]
) -> Iterator[None]:
    """Make the change, and undo it afterwards unless `work` has been moved away.

    `add` maps each new file's place to where it lies now; `remove` must hold all that is in the
    way. Folders that end up empty go too, up to `roots`.
    """
    from resolver.runtime import interrupts

    old, gone = sorted(remove), set(remove)
    folders = sorted(parents_of(old) - parents_of(f"{root}/." for root in roots), reverse=True)
    made = sorted(
        folder
        for folder in parents_of(add)
        if not os.path.isdir(folder) or not gone.isdisjoint(parents_of([f"{folder}/."]))
    )

    # Relative, so that a copy of the environment never undoes anything in the original.
    def entries(paths: Iterable[str], about: Callable[[str], object]) -> list[object]:
        return [[os.path.relpath(path, work), about(path)] for path in paths]

    steps = {
        "old": entries(old, _stamp),
        "new": entries(add, lambda path: _stamp(add[path])),
        "folders": entries(folders, _rights),
        "made": entries(made, lambda path: None),
    }
    (work / "old").mkdir()
    (work / UNDO).write_bytes(pkgutil.get_data("resolver.runtime.transaction", "journal.py") or b"")
    with (work / "journal.partial").open("w") as file, interrupts.by_hangup_too():
        json.dump(steps, file)
        file.flush()
        os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # it only holds off undo.py
            fcntl.flock(file, fcntl.LOCK_EX)
        try:
            os.rename(file.name, work / JOURNAL)
            for number, path in enumerate(old):
                _move(path, f"{work}/old/{number}")
            for folder in folders:
                with contextlib.suppress(OSError):
                    os.rmdir(folder)
            (work / _ADDING).touch()
            for path, source in add.items():
                os.makedirs(os.path.dirname(path), exist_ok=True)
                _move(source, path)
            yield
        finally:
            with interrupts.deferred():
                undo(work)


def undo(work: Path) -> None:
    """Put back what an unfinished change moved. It can itself be stopped and run again."""
    if not (work / JOURNAL).exists():
        return
    steps = read_steps(work, work)
    if (work / _ADDING).exists():
        for path, _ in steps["new"]:
            for each in (path, *bytecode_of(path)):
                if os.path.islink(each) or os.path.isfile(each):
                    os.unlink(each)
        caches = {f"{os.path.dirname(path)}/__pycache__" for path, _ in steps["new"]}
        for folder in sorted(caches | {path for path, _ in steps["made"]}, reverse=True):
            with contextlib.suppress(OSError):
                os.rmdir(folder)
        (work / _ADDING).unlink()
    restore_folders(steps)
    for number, (path, _) in enumerate(steps["old"]):
        if os.path.lexists(f"{work}/old/{number}"):
            _move(f"{work}/old/{number}", path)
    (work / JOURNAL).unlink()


def restore_folders(steps: Mapping[str, list[tuple[str, Any]]]) -> None:
    for folder, (mode, user, group) in reversed(steps["folders"]):
        os.makedirs(folder, exist_ok=True)
        with contextlib.suppress(PermissionError):
            if _rights(folder) != [mode, user, group]:
                os.chmod(folder, mode)
                os.chown(folder, user, group)


def touched_since(work: Path) -> list[str]:
    """The files of a change that are now neither the old one nor the new."""
    steps = read_steps(work, work)
    known: dict[str, list[Any]] = {}
    for path, stamp in steps["old"] + steps["new"] * (work / _ADDING).exists():
        known.setdefault(path, []).append(stamp)
    return [
        path
        for path, stamps in known.items()
        if os.path.isfile(path)
        and not path.endswith(".pyc")
        and not any(_has_stamp(path, stamp) for stamp in stamps)
    ]


def bytecode_of(path: str) -> list[str]:
    folder, name = os.path.split(path)
    if not name.endswith(".py"):
        return []
    return glob.glob(glob.escape(f"{folder}/__pycache__/{name[:-3]}") + ".*.pyc")


def read_steps(work: Path, made_at: Path) -> dict[str, list[tuple[str, Any]]]:
    """`made_at` is where the folder `work` was during the change."""
    return {
        kind: [(os.path.normpath(made_at / path), about) for path, about in entries]
        for kind, entries in json.loads((work / JOURNAL).read_text()).items()
    }


def parents_of(paths: Iterable[str]) -> set[str]:
    found: set[str] = set()
    for path in paths:
        folder = os.path.dirname(path)
        while folder not in found:
            found.add(folder)
            folder = os.path.dirname(folder)
    return found


def _stamp(path: str) -> str:
    """Return what tells this file from any other: its SHA-256, or where it leads."""
    from resolver.runtime.digests import sha256

    return f"link to {os.readlink(path)}" if os.path.islink(path) else sha256(path)


def _has_stamp(path: str, stamp: str | list[int]) -> bool:
    if isinstance(stamp, str):
        return _stamp(path) == stamp
    about = os.lstat(path)  # a journal of format 1 has only sizes and times
    return [about.st_size, int(about.st_mtime)] == stamp


def _rights(folder: str) -> list[int]:
    about = os.stat(folder)
    return [about.st_mode & 0o7777, about.st_uid, about.st_gid]


def _move(source: str, place: str) -> None:
    try:
        os.replace(source, place)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        partial = f"{place}.gpustack-partial"
        try:
            shutil.copy2(source, partial, follow_symlinks=False)
            os.replace(partial, place)
        finally:
            with contextlib.suppress(FileNotFoundError):
                os.unlink(partial)
    # Renaming one hard link over another of the same file leaves both.
    with contextlib.suppress(FileNotFoundError):
        os.unlink(source)


def _main(work: Path) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    if (work / JOURNAL).exists():
        with (work / JOURNAL).open("r+") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                sys.exit("error: The install is still running")
            except OSError:
                pass  # a file system with no locks
            undo(work)
    shutil.rmtree(work)
    print("The environment is as it was before the install")


if __name__ == "__main__":
    _main(Path(__file__).resolve().parent)
