"""Undo a change in place that was not committed, by its journal.

A copy of this file lies beside the journal, for an environment in which gpustack itself no longer
starts. So it imports nothing of gpustack, and `python3 undo.py` runs it.
"""

from __future__ import annotations

import contextlib
import errno
import fcntl
import glob
import json
import os
import shutil
import signal
import sys
from pathlib import Path
from typing import Any, NamedTuple

WORK = ".gpustack-work"  # the folder in site-packages that holds the next four
JOURNAL = "journal.json"
SCRIPT = "undo.py"
OLD = "old"  # the files that were moved aside, each named by its position in the journal
# While this exists, every old file is aside, so what is at a new file's place is not an old one.
ADDING = "adding"


class JournalSteps(NamedTuple):
    """The steps of a change, each as a path and what the journal says of it."""

    old: list[tuple[str, Any]]  # the files that are moved aside, with their stamps
    new: list[tuple[str, Any]]  # the files that are moved in, with their stamps
    folders: list[tuple[str, Any]]  # those that go if they end up empty, with their rights
    made: list[tuple[str, Any]]  # the folders that are made for the new files


def read_steps(work: Path, made_at: Path) -> JournalSteps:
    """Read the journal in `work`. `made_at` is where that folder was during the change."""
    journal = json.loads((work / JOURNAL).read_text())

    def steps_of(kind: str) -> list[tuple[str, Any]]:
        return [(os.path.normpath(made_at / path), about) for path, about in journal[kind]]

    return JournalSteps(steps_of("old"), steps_of("new"), steps_of("folders"), steps_of("made"))


def undo_change(work: Path) -> None:
    """Put back what an unfinished change moved. This can itself be stopped and run again."""
    if not (work / JOURNAL).exists():
        return
    steps = read_steps(work, work)
    if (work / ADDING).exists():
        _remove_new_files(steps)
        (work / ADDING).unlink()
    restore_folders(steps)
    for number, (path, _) in enumerate(steps.old):
        aside = f"{work}/{OLD}/{number}"
        if os.path.lexists(aside):
            move_file(aside, path)
    (work / JOURNAL).unlink()


def _remove_new_files(steps: JournalSteps) -> None:
    """Remove the new files with their bytecode, and then the folders that were made for them."""
    folders = {folder for folder, _ in steps.made}
    for path, _ in steps.new:
        folders.add(f"{os.path.dirname(path)}/__pycache__")
        for file in (path, *bytecode_of(path)):
            if is_file_or_link(file):
                os.unlink(file)
    for folder in sorted(folders, reverse=True):
        with contextlib.suppress(OSError):
            os.rmdir(folder)


def restore_folders(steps: JournalSteps) -> None:
    """Bring back the folders that held the old files, with their modes and owners."""
    for folder, (mode, user, group) in reversed(steps.folders):
        os.makedirs(folder, exist_ok=True)
        with contextlib.suppress(PermissionError):
            if rights_of(folder) != [mode, user, group]:
                os.chmod(folder, mode)
                os.chown(folder, user, group)


def rights_of(folder: str) -> list[int]:
    """Return the folder's mode, user and group."""
    status = os.stat(folder)
    return [status.st_mode & 0o7777, status.st_uid, status.st_gid]


def is_file_or_link(path: str) -> bool:
    """Return whether it is a file, or a link that leads anywhere or nowhere."""
    return os.path.islink(path) or os.path.isfile(path)


def bytecode_of(path: str) -> list[str]:
    """Return the files in `__pycache__` that were compiled from this file."""
    folder, name = os.path.split(path)
    if not name.endswith(".py"):
        return []
    stem = name[: -len(".py")]
    return glob.glob(glob.escape(f"{folder}/__pycache__/{stem}") + ".*.pyc")


def move_file(source: str, place: str) -> None:
    """Move a file so that `place` never holds part of it, even from another file system."""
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
            undo_change(work)
    shutil.rmtree(work)
    print("The environment is as it was before the install")


if __name__ == "__main__":
    _main(Path(__file__).resolve().parent)
