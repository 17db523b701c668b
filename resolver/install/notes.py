"""Small notes in our cache, each about one path. Losing one only costs time."""

import contextlib
import hashlib
import os
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from resolver import paths

T = TypeVar("T")
_MOST = 200


class Note(Generic[T]):
    def __init__(self, kind: type[T], about: Path) -> None:
        self._kind = kind
        name = digest_of([kind.__name__, about.resolve()])
        self._path = _folder() / f"{name}.msgpack"

    def read(self) -> T | None:
        with contextlib.suppress(OSError, ValueError, msgspec.DecodeError):
            return msgspec.msgpack.decode(paths.read_checked(self._path), type=self._kind)
        return None

    def write(self, value: T) -> None:
        with contextlib.suppress(OSError, UnicodeError):
            paths.write_checked(self._path, msgspec.msgpack.encode(value))
            for old in sorted(self._path.parent.glob("*.msgpack"), key=os.path.getmtime)[:-_MOST]:
                old.unlink()


def sweep() -> None:
    paths.sweep_partials(_folder())


def _folder() -> Path:
    return paths.cache_dir() / "notes"


def digest_of(value: object) -> str:
    """Of records and plain data. Any other value counts as its text."""
    plain = msgspec.to_builtins(value, enc_hook=lambda each: f"{each}"[:], order="deterministic")
    return hashlib.sha256(ascii(plain).encode()).hexdigest()
