"""What is made of the matrices is kept, as parsing and joining them takes about a second."""

import contextlib
import os
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

import msgspec

from resolver import paths
from resolver.model import codec

T = TypeVar("T")
_KEPT = 20  # on each shelf


def stamp_of(shipped: Iterable[Path], contents: Iterable[bytes | None] = ()) -> bytes:
    """Our own files are known by their times and sizes, and other contents by their bytes.

    The cache holds what this code makes of them, so the code is part of it.
    """
    package = Path(__file__).parents[1]
    code = [each.path for name in ("catalog", "model") for each in os.scandir(package / name)]
    ours = [*(x for x in sorted(code) if x.endswith(".py")), *map(str, shipped)]
    times = [(x, (s := os.stat(x)).st_ctime_ns, s.st_mtime_ns, s.st_size) for x in ours]
    return msgspec.msgpack.encode([ascii(times), list(contents)])


def cached(shelf: str, stamp: bytes, kind: type[T], make: Callable[[], T]) -> T:
    path = paths.cache_dir() / shelf / f"{zlib.crc32(stamp):08x}.msgpack"
    with contextlib.suppress(OSError, msgspec.DecodeError):
        whole = paths.read_checked(path)
        found, data = msgspec.msgpack.decode(whole, type=tuple[bytes, memoryview])
        if found == stamp:
            return msgspec.msgpack.decode(data, type=kind, dec_hook=codec.parsed)
    made = make()
    with contextlib.suppress(OSError):  # a read-only home only costs time
        encoded = msgspec.msgpack.encode(made, enc_hook=codec.to_text)
        paths.write_checked(path, msgspec.msgpack.encode((stamp, encoded)))
        by_age = sorted(path.parent.glob("*.msgpack"), key=lambda each: each.stat().st_mtime)
        for old in by_age[:-_KEPT]:
            old.unlink()
    return made
