"""Steps on the file system that a kill or a second run cannot catch halfway."""

from __future__ import annotations

import contextlib
import ctypes
import fcntl
import os
import shutil
from pathlib import Path
from typing import Callable, Iterator

_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def exchange(one: Path, other: Path) -> bool:
    """Swap two paths in one step. False where the C library or the file system (NFS) cannot."""
    call = getattr(ctypes.CDLL(None), "renameat2", None)
    return bool(
        call and call(_AT_FDCWD, bytes(one), _AT_FDCWD, bytes(other), _RENAME_EXCHANGE) == 0
    )


@contextlib.contextmanager
def held(
    folder: Path, progress: Callable[[str], None] | None = None, *, shared: bool = False
) -> Iterator[None]:
    """Keep other runs out of a folder, where its file system has locks. Readers may share it."""
    kind = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
    while True:
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            try:
                fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
            except BlockingIOError:
                if progress:
                    progress(f"Waiting for another gpustack that writes to {folder}")
                fcntl.flock(descriptor, kind)
            except OSError:
                if progress:
                    progress(f"This file system has no locks: let one run at a time write {folder}")
            # The run before us may have put another folder in its place.
            if os.path.samestat(os.fstat(descriptor), os.stat(folder)):
                yield
                return
        finally:
            os.close(descriptor)


def write_synced(path: Path, data: bytes) -> None:
    """A new file, which can be run if it is a script."""
    mode = 0o777 if data.startswith(b"#!") else 0o666
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def link_or_copy(source: str | Path, place: str | Path) -> None:
    os.makedirs(os.path.dirname(place), exist_ok=True)
    try:
        os.link(source, place, follow_symlinks=False)
    except OSError:
        shutil.copy2(source, place, follow_symlinks=False)


def move_into(source: Path, folder: Path) -> None:
    """Merge one folder into another."""
    for entry in source.iterdir():
        if entry.is_dir() and not entry.is_symlink() and (folder / entry.name).is_dir():
            move_into(entry, folder / entry.name)
        else:
            entry.replace(folder / entry.name)
    source.rmdir()


def remove_tree(folder: Path) -> None:
    """As far as it can be removed, with any read-only folders in it. No link is followed."""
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
