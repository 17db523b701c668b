"""The SHA-256 of files, each read only once in a run unless it changes."""

from __future__ import annotations

import os
from pathlib import Path

from resolver.runtime.installer.manifest import sha256_of

# Reading a small file again is quick, and sees even a change within one tick of the clock.
_REMEMBERED_FROM_BYTES = 64 * 1024
_known: dict[tuple[int, ...], str] = {}


def sha256(path: str) -> str:
    """Return the file's digest in hexadecimal. Raises OSError."""
    about = os.stat(path)
    if about.st_size < _REMEMBERED_FROM_BYTES:
        return sha256_of(Path(path))
    # The kernel alone sets the time of an inode's last change, so no program can hide one.
    state = (about.st_dev, about.st_ino, about.st_size, about.st_ctime_ns)
    if state not in _known:
        _known[state] = sha256_of(Path(path))
    return _known[state]
