"""A bundle's list of hashes, in the form that `sha256sum --check` reads too."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Iterable, Mapping

from resolver.runtime.digests import sha256_of
from resolver.runtime.errors import ProblemError
from resolver.runtime.pins import Pin
from resolver.runtime.read_limits import read_small, read_versioned_json

MANIFEST = "SHA256SUMS"
WHEELS = "wheels"
UV = "bin/uv"
RECORD = "bundle.json"
SCHEMA = 1

# A bundle of a format 1 lock has no installer archive. Any other's install.sh checks that itself.
_ALWAYS_LISTED = {"install.sh", "requirements.txt", "stack.json", UV}
_LINE = re.compile(
    r"(?P<digest>[0-9a-f]{64}) [ *](?P<name>(?:wheels/|bin/)?\w[\w.+!-]*)", re.IGNORECASE
)
_AGAIN = "Copy the bundle again, or make it again with `gpustack bundle`."
_SHOWN = 5


def render_manifest(hashes: Mapping[str, str]) -> str:
    """Return the text of the manifest, given each file's hash by its name."""
    return "".join(f"{hashes[name]}  {name}\n" for name in sorted(hashes))


def is_bundle(folder: Path) -> bool:
    """Return whether the folder is a bundle, even one that has lost a file."""
    return (folder / RECORD).exists() or (folder / UV).exists()


def check_files(folder: Path) -> dict[str, str]:
    """Raise unless every file of a bundle is there and unchanged. Return their hashes, by name."""
    read_versioned_json(folder / RECORD, SCHEMA)  # this refuses a newer format
    listing = folder / MANIFEST
    hashes = _read_manifest(listing)
    if not _ALWAYS_LISTED.issubset(hashes):
        message = f"The bundle's `{listing}` is missing or cut short"
        raise ProblemError(message, _AGAIN, "file-missing")
    missing = [name for name in hashes if not (folder / name).is_file()]
    if missing:
        raise _refusal("lacks", missing, "file-missing")
    altered = [name for name, digest in hashes.items() if sha256_of(folder / name) != digest]
    if altered:
        raise _refusal("holds an altered", altered, "hash-mismatch")
    return hashes


def check_pins(pins: Iterable[Pin], files: Mapping[str, str]) -> None:
    """Raise unless each pin has one of the hashes in `files`, which `check_files` returns."""
    hashes = set(files.values())
    lacking = [f"{pin.name}=={pin.version}" for pin in pins if hashes.isdisjoint(pin.hashes)]
    if lacking:
        raise _refusal("lists no file for", lacking, "file-missing")


def _read_manifest(path: Path) -> dict[str, str]:
    text = read_small(path).decode("utf-8-sig", errors="replace")
    hashes = {}
    for line in text.splitlines():
        entry = _LINE.fullmatch(line.strip())
        if entry:
            hashes[entry["name"]] = entry["digest"].lower()
    return hashes


def _refusal(what: str, names: list[str], code: str) -> ProblemError:
    shown = ", ".join(f"`{name}`" for name in names[:_SHOWN])
    if len(names) > _SHOWN:
        shown += f" and {len(names) - _SHOWN} more"
    return ProblemError(f"The bundle {what} {shown}; nothing was changed", _AGAIN, code)
