"""Hash files with SHA-256, reading each only once in a run unless it changes."""

from __future__ import annotations

import hashlib
import os
from pathlib import Path
from typing import NamedTuple

# Reading a small file again is quick, and sees even a change within one tick of the clock.
_REMEMBERED_FROM_BYTES = 64 * 1024


class _FileState(NamedTuple):
    """What tells one content of a file from the next, without reading it."""

    device: int
    inode: int
    size: int
    changed_ns: int  # the kernel alone sets this time, so no program can hide a change


_known: dict[_FileState, str] = {}


def sha256_of(path: Path) -> str:
    """Read a file, and return its digest in hexadecimal."""
    digest = hashlib.sha256()
    with path.open("rb") as file:
        for block in iter(lambda: file.read(1 << 20), b""):
            digest.update(block)
    return digest.hexdigest()


def sha256(path: str) -> str:
    """Return the file's digest in hexadecimal, or raise OSError."""
    status = os.stat(path)
    if status.st_size < _REMEMBERED_FROM_BYTES:
        return sha256_of(Path(path))
    state = _FileState(status.st_dev, status.st_ino, status.st_size, status.st_ctime_ns)
    if state not in _known:
        _known[state] = sha256_of(Path(path))
    return _known[state]
