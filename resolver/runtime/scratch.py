"""Temporary folders. What a killed run leaves, the next one removes."""

from __future__ import annotations

import contextlib
import fcntl
import os
import tempfile
import zlib
from pathlib import Path
from typing import Iterator

from resolver.runtime.disk import held, remove_tree


@contextlib.contextmanager
def scratch_dir(parent: str | None = None) -> Iterator[Path]:
    """Yield a private folder, which is locked for as long as it is in use."""
    home = os.path.abspath(parent or tempfile.gettempdir())
    sweep(home)
    while True:
        with contextlib.ExitStack() as stack:
            folder = Path(tempfile.mkdtemp(prefix=_prefix(), dir=home))
            try:
                stack.enter_context(held(folder))
            except FileNotFoundError:  # another run took it for abandoned
                continue
            stack.callback(remove_tree, folder)
            yield folder
            return


@contextlib.contextmanager
def gathered() -> Iterator[None]:
    """Put every temporary file of this process in one scratch folder, whoever makes it."""
    before = tempfile.tempdir
    with scratch_dir() as folder:
        try:
            tempfile.tempdir = str(folder)
            yield
        finally:
            tempfile.tempdir = before


def sweep(parent: str | None = None) -> None:
    """Remove the scratch folders that killed runs on this machine have left."""
    home = Path(parent or tempfile.gettempdir())
    for other in home.glob(f"{_prefix()}*"):
        _remove_if_abandoned(other)


def _prefix() -> str:
    """Return how the names of this machine's scratch folders start.

    On a shared file system, a folder's lock may not be seen from another machine.
    """
    machine = zlib.crc32(os.fsencode(os.uname().nodename))
    return f"gpustack-{machine:08x}-"


def _remove_if_abandoned(folder: Path) -> None:
    """Remove the folder if it is this user's, and no run holds its lock."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if os.fstat(descriptor).st_uid == os.geteuid():
                remove_tree(folder)
        finally:
            os.close(descriptor)
