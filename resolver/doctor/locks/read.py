"""Open a lock, and tell its format from its content."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from resolver import paths
from resolver.doctor.locks import own_lock
from resolver.doctor.locks.listing import LockListing
from resolver.doctor.locks.poetry_lock import read_poetry_lock
from resolver.doctor.locks.pylock import read_pylock
from resolver.doctor.locks.requirements import read_requirements
from resolver.doctor.locks.toml_text import Places
from resolver.doctor.locks.uv_lock import read_uv_lock
from resolver.lock import store
from resolver.model.toml import parse_toml
from resolver.runtime.errors import UsageError
from resolver.runtime.fences import is_fence

_LIMIT_MIB = 16
_MAX_LINES = 1_000_000

# `torch = 2.1` is a slip in a requirements file, and `version = 1` starts a uv.lock.
_TOML = re.compile(
    r"""^[ \t]*(?:[\w-]+[^\S\n]*=[ \t]*["'\[{]"""
    r"|(?:\[\[?[\w. -]+\]\]?|version[^\S\n]*=[ \t]*\d+)[ \t]*(?:#|$))",
    re.IGNORECASE | re.MULTILINE,
)
_JSON = re.compile(r"^[ \t]*\{", re.MULTILINE)
_FORMATS = (
    "`--lock` reads a requirements file, pylock.toml, uv.lock, poetry.lock or gpustack's own lock. "
    "Most tools can export a requirements file."
)


def read_listing(path: Path) -> LockListing:
    if path.is_dir():
        return own_lock.read_folder(path)
    text = paths.read_text(path, limit_mib=_LIMIT_MIB)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > _MAX_LINES:
        raise UsageError(f"`{path}` has more than the limit of {_MAX_LINES:,} lines")
    text = _without_markdown(text)
    signed = store.SIGNATURE in text[:200]
    companion = store.REQUIREMENTS if path.name == store.STACK else store.STACK
    ours = path.name in own_lock.FILES and (signed or path.name == store.STACK)
    if ours and path.with_name(companion).is_file():
        return own_lock.read_folder(path.parent)
    if signed and text.startswith("#!"):
        return own_lock.read_folder(path.parent)
    if not text.strip():
        raise UsageError(f"`{path}` is empty", "The export that wrote it may have failed.")
    toml, json = _TOML.search(text), _JSON.search(text)
    if json and not (toml and toml.start() < json.start()):
        if path.name != store.STACK and '"builds"' not in text.lower():
            raise UsageError(f"`{path}` is JSON, and not gpustack's {store.STACK}", _FORMATS)
        return own_lock.read_stack_alone(path)
    if toml:
        # What stands above the first key or table is a title or a comment.
        return _read_toml(path, "\n" * text.count("\n", 0, toml.start()) + text[toml.start() :])
    return read_requirements(path, text)


def _without_markdown(text: str) -> str:
    """What is inside its fences, if it has a pair. Line numbers stay."""
    lines = text.split("\n")
    fences = [at for at, line in enumerate(lines) if is_fence(line)]
    kept = [len(fences) < 2] * len(lines)
    for start, end in zip(fences[::2], [*fences[1::2], len(lines)], strict=False):
        kept[start:end] = [False] + [True] * (end - start - 1)
    return "\n".join(line if keep else "" for line, keep in zip(lines, kept, strict=True))


def _read_toml(path: Path, text: str) -> LockListing:
    try:
        # Nothing that is judged depends on letter case.
        data = parse_toml(text.lower())
    except ValueError as error:
        merging = re.search(r"^<{7} ", text, re.MULTILINE)
        hint = "It holds a merge conflict: lock again." if merging else None
        raise UsageError(f"`{path}` is not valid TOML: {str(error)[:200]}", hint) from error
    metadata = data.get("metadata")
    reader: Callable[[Path, dict[str, Any], Places], LockListing]
    if "lock-version" in data:
        kind, reader = "pylock.toml", read_pylock
    elif isinstance(metadata, dict) and metadata.keys() & {"lock-version", "content-hash"}:
        kind, reader = "poetry.lock", read_poetry_lock
    elif isinstance(data.get("version"), int) and data.keys() & {"package", "requires-python"}:
        kind, reader = "uv.lock", read_uv_lock
    else:
        raise UsageError(f"`{path}` is TOML, and not a whole lock of a known format", _FORMATS)
    try:
        return reader(path, data, Places(text))
    except (ValueError, RecursionError) as error:
        raise UsageError(
            f"`{path}` cannot be read as a {kind}: {str(error)[:300]}",
            "Make it again with the tool that wrote it, or export it as a requirements file.",
        ) from error
