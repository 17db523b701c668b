"""Read and write a lock's folder."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import msgspec

from resolver import paths
from resolver.model import codec
from resolver.model.build import check_build
from resolver.model.lock import SCHEMA, Lock
from resolver.runtime.disk import held
from resolver.runtime.errors import UnavailableError, UsageError
from resolver.runtime.fences import without_fences
from resolver.runtime.formats import refuse_newer_format
from resolver.runtime.installer.manifest import is_bundle
from resolver.runtime.pins import Pin, parse_pins
from resolver.runtime.transaction import atomic_dir

STACK, REQUIREMENTS, PYLOCK, SCRIPT = "stack.json", "requirements.txt", "pylock.toml", "install.sh"
UNHASHED = "requirements-unhashed.txt"
SIGNATURE = "Written by gpustack."
_DERIVED = (REQUIREMENTS, UNHASHED, PYLOCK, SCRIPT)
NAMES = (*_DERIVED, STACK)
_LIMIT_MIB = 16
_AGAIN = "Restore it from version control, or lock afresh with `resolve --upgrade --force`."


class StoredLock(NamedTuple):
    lock: Lock
    pins: list[Pin]

    @property
    def names(self) -> set[str]:
        """Every package that the lock installs."""
        return {pin.name for pin in self.pins} | {each.name for each in self.lock.unhashed}


def locks_in(folder: Path) -> list[Path]:
    return sorted(path.parent for path in folder.glob(f"[!.]*/{STACK}"))


def read_lock(folder: Path) -> StoredLock:
    if not atomic_dir.place_of(folder, STACK).exists():
        hint = "Name the folder that `gpustack resolve` wrote, such as `lockfiles/sm80-r535-py311`."
        if inside := locks_in(folder):
            named = ", ".join(f"`{each}`" for each in inside[:20])
            hint = (
                f"Name one of the {len(inside)} in it: {named}." if inside[1:] else f"Try {named}."
            )
        raise UsageError(f"`{folder}` is not a lock's folder: it has no {STACK}", hint)
    with held(folder, shared=True):
        lock = read_stack(atomic_dir.place_of(folder, STACK))
        listing = atomic_dir.place_of(folder, REQUIREMENTS)
        pins = parse_pins(paths.read_text(listing, limit_mib=_LIMIT_MIB), str(listing))
    versions = {pin.name: pin.version for pin in pins}
    for name in sorted(versions.keys() & lock.kept.keys()):
        raise UsageError(f"`{listing}` pins {name}, which {STACK} keeps as installed", _AGAIN)
    for build in lock.builds:
        if build.source == "installed":
            if build.name not in lock.kept:
                raise UsageError(f"`{folder / STACK}` neither installs nor keeps {build}", _AGAIN)
        elif versions.get(build.name) != str(build.version):
            raise UsageError(f"`{listing}` does not pin {build}, which {STACK} chose", _AGAIN)
    return StoredLock(lock, pins)


def read_stack(path: Path) -> Lock:
    try:
        text = paths.read_text(path, limit_mib=_LIMIT_MIB)
        data = msgspec.json.decode(without_fences(text))
        hint = "Upgrade gpustack, or run the lock's own install.sh."
        refuse_newer_format(data, path, SCHEMA, hint)
        lock = codec.convert(data, Lock)
        for build in lock.builds:
            check_build(build)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise UsageError(f"`{path}` is not a valid lock: {error}", _AGAIN) from error
    return lock


def check_writable(folder: Path) -> None:
    """Refuse a folder in which a lock would overwrite files that are not a lock's.

    A lock that a killed run had half written is finished first.
    """
    hint = "Name another folder with `--out`."
    if any(path.is_file() for path in (folder, *folder.parents)):
        raise UsageError(f"`{folder}` is not a folder", hint)
    if not os.access(next(filter(Path.is_dir, (folder, *folder.parents))), os.W_OK | os.X_OK):
        raise UnavailableError(f"`{folder}` is not writable", hint)
    if is_bundle(folder):
        raise UsageError(f"`{folder}` is a bundle, which a new lock would spoil", hint)
    atomic_dir.recover(folder)
    present = [name for name in _DERIVED if (folder / name).exists()]
    theirs = [name for name in present if not _is_ours(folder / name)]
    if (folder / STACK).exists() and not present:
        read_stack(folder / STACK)
    if theirs:
        raise UsageError(f"`{folder / theirs[0]}` is not gpustack's, and would be replaced", hint)


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return SIGNATURE.encode() in file.read(200)


def render_stack(lock: Lock) -> str:
    return json.dumps(codec.plain(lock), indent=2) + "\n"


def files_of(texts: Mapping[str, str]) -> atomic_dir.Files:
    """With None for each file that another lock may have, and this one has not."""
    data = {name: text.encode(errors="surrogateescape") for name, text in texts.items()}
    return {name: data.get(name) for name in NAMES}


def write_lock(folder: Path, texts: Mapping[str, str]) -> None:
    with atomic_dir.writing(folder):
        atomic_dir.replace(folder, files_of(texts))
