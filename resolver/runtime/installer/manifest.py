"""A bundle's list of hashes, in the form that `sha256sum --check` reads too."""

from __future__ import annotations

import hashlib
import re
from pathlib import Path
from typing import Iterable, Mapping

from resolver.runtime.errors import ProblemError
from resolver.runtime.pins import Pin
from resolver.runtime.read_limits import read_small, read_versioned_json

MANIFEST, WHEELS, UV = "SHA256SUMS", "wheels", "bin/uv"
RECORD, SCHEMA = "bundle.json", 1
_ALWAYS = ("install.sh", "requirements.txt", "stack.json", UV)
_LINE = re.compile(r"([0-9a-f]{64}) [ *]((?:wheels/|bin/)?\w[\w.+!-]*)", re.IGNORECASE)
_AGAIN = "Copy the bundle again, or make it again with `gpustack bundle`."
_SHOWN = 5


def sha256_of(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        for block in iter(lambda: file.read(1 << 20), b""):
            digest.update(block)
    return digest.hexdigest()


def render_manifest(hashes: Mapping[str, str]) -> str:
    return "".join(f"{hashes[name]}  {name}\n" for name in sorted(hashes))


def is_bundle(folder: Path) -> bool:
    """Even one that has lost a file."""
    return (folder / RECORD).exists() or (folder / UV).exists()


def check_files(folder: Path) -> dict[str, str]:
    """Raise unless every file is there and unchanged. Returns their hashes, by name."""
    read_versioned_json(folder / RECORD, SCHEMA)
    listing = folder / MANIFEST
    text = read_small(listing).decode("utf-8-sig", errors="replace")
    lines = map(_LINE.fullmatch, map(str.strip, text.splitlines()))
    hashes = {line[2]: line[1].lower() for line in lines if line}
    if not hashes.keys() >= set(_ALWAYS):
        raise ProblemError(
            f"The bundle's `{listing}` is missing or cut short", _AGAIN, "file-missing"
        )
    missing = [name for name in hashes if not (folder / name).is_file()]
    _refuse(missing, "lacks", "file-missing")
    altered = [name for name, digest in hashes.items() if sha256_of(folder / name) != digest]
    _refuse(altered, "holds an altered", "hash-mismatch")
    return hashes


def check_pins(pins: Iterable[Pin], files: Mapping[str, str]) -> None:
    hashes = set(files.values())
    lacking = [f"{pin.name}=={pin.version}" for pin in pins if hashes.isdisjoint(pin.hashes)]
    _refuse(lacking, "lists no file for", "file-missing")


def _refuse(names: list[str], what: str, code: str) -> None:
    if names:
        more = f" and {len(names) - _SHOWN} more" if names[_SHOWN:] else ""
        shown = ", ".join(f"`{name}`" for name in names[:_SHOWN])
        raise ProblemError(f"The bundle {what} {shown}{more}; nothing was changed", _AGAIN, code)
