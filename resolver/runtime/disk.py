"""Steps on the file system that a kill or a second run cannot catch halfway."""

from __future__ import annotations

import contextlib
import fcntl
import os
import shutil
from pathlib import Path
from typing import IO, Any, Callable, Iterator

try:
    import ctypes
except ImportError:  # a Python that was built without libffi
    ctypes = None  # type: ignore[assignment]

_AT_FDCWD = -100
_RENAME_EXCHANGE = 2


def exchange(one: Path, other: Path) -> bool:
    """Swap two paths in one step, and return whether that was done.

    It is not where Python, the C library or the file system (NFS) has no way to do it.
    """
    if ctypes is None:
        return False
    renameat2 = getattr(ctypes.CDLL(None), "renameat2", None)
    if renameat2 is None:
        return False
    status: int = renameat2(_AT_FDCWD, bytes(one), _AT_FDCWD, bytes(other), _RENAME_EXCHANGE)
    return status == 0


def try_lock(file: int | IO[Any]) -> bool:
    """Lock an open file or folder without waiting, and return whether that was done.

    It is not if another run holds the lock, or if the file system has no locks.
    """
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return False
    return True


def wait_for_lock(
    file: int | IO[Any], *, shared: bool = False, on_wait: Callable[[], None] | None = None
) -> bool:
    """Lock an open file or folder, and return False if its file system has no locks.

    `on_wait` is called before waiting for another run. Closing the file releases the lock.
    """
    kind = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
    try:
        fcntl.flock(file, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        if on_wait:
            on_wait()
        fcntl.flock(file, kind)
    except OSError:
        return False
    return True


@contextlib.contextmanager
def held(
    folder: Path, progress: Callable[[str], None] | None = None, *, shared: bool = False
) -> Iterator[None]:
    """Keep other runs out of a folder, where its file system has locks. Readers may share it."""

    def say_waiting() -> None:
        if progress:
            progress(f"Waiting for another gpustack that writes to {folder}")

    while True:
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            is_locked = wait_for_lock(descriptor, shared=shared, on_wait=say_waiting)
            if progress and not is_locked:
                progress(f"This file system has no locks: let one run at a time write {folder}")
            # The run before us may have put another folder in its place.
            if os.path.samestat(os.fstat(descriptor), os.stat(folder)):
                yield
                return
        finally:
            os.close(descriptor)


def write_synced(path: Path, data: bytes) -> None:
    """Write a new file through to the disk, and make it executable if it is a script."""
    mode = 0o666
    if data.startswith(b"#!"):
        mode = 0o777
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode)
    with open(descriptor, "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def link_or_copy(source: str | Path, place: str | Path) -> None:
    """Make a hard link to `source` at `place`, or a copy where no link can be made."""
    os.makedirs(os.path.dirname(place), exist_ok=True)
    try:
        os.link(source, place, follow_symlinks=False)
    except OSError:
        shutil.copy2(source, place, follow_symlinks=False)


def move_into(source: Path, folder: Path) -> None:
    """Move everything in `source` into `folder`, merging subfolders, and remove `source`."""
    for entry in source.iterdir():
        destination = folder / entry.name
        if is_real_folder(entry) and destination.is_dir():
            move_into(entry, destination)
        else:
            entry.replace(destination)
    source.rmdir()


def remove_tree(folder: Path) -> None:
    """Remove as much of a folder as can be, read-only subfolders too. No link is followed."""
    shutil.rmtree(folder, ignore_errors=True)
    if folder.is_dir() and not folder.is_symlink():
        with contextlib.suppress(OSError):
            folder.chmod(0o700)
            for entry in folder.iterdir():
                remove_tree(entry)
        shutil.rmtree(folder, ignore_errors=True)


def remove_path(path: Path) -> None:
    """Remove a file, a link or a whole folder."""
    if is_real_folder(path):
        remove_tree(path)
    else:
        path.unlink()


def is_real_folder(path: str | Path) -> bool:
    """Return whether the path is a folder, and not a link to one."""
    return os.path.isdir(path) and not os.path.islink(path)


def rewrite(path: Path, data: bytes) -> None:
    """Replace a file's bytes as a new file, since the old one may be a link into uv's cache."""
    mode = path.stat().st_mode
    path.unlink()
    path.write_bytes(data)
    path.chmod(mode)
