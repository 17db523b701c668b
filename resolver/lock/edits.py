"""Notice what a user has changed by hand in a lock's files, so that no new lock wipes it out.

Each file holds a checksum of itself, because a checkout may pair a new stack.json with an old
pylock.toml. The checksum ignores what editors and git change unasked, such as line ends.
"""

import hashlib
import itertools
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from resolver import paths
from resolver.lock import format_1, store
from resolver.runtime.disk import write_synced
from resolver.runtime.errors import UsageError
from resolver.runtime.fences import without_fences

_CHECKSUM_LINE = "# Checksum, by which gpustack notices an edit: "
_CHECKSUM_KEY = "checksum"
_LIMIT_MIB = 64


def with_checksum(name: str, text: str) -> str:
    """Return the text of a lock's file with its checksum added."""
    checksum = _checksum(_content(name, text))
    if name == store.STACK:
        data = json.loads(text)
        data[_CHECKSUM_KEY] = checksum
        return json.dumps(data, indent=2) + "\n"
    return f"{text}{_CHECKSUM_LINE}{checksum}\n"


def protect_edits(folder: Path, texts: Mapping[str, str], *, force: bool) -> list[Path]:
    """Raise if writing these files would lose an edit. With `force`, save copies and list those."""
    # The installer archive is no one's work: one that is altered is simply replaced.
    edited = [name for name in store.TEXT_NAMES if _would_lose_edit(folder, name, texts.get(name))]
    if edited and not force:
        listed = "".join(f"\n  {name}" for name in edited)
        raise UsageError(
            f"Nothing was changed, as these files of `{folder}` are not as gpustack wrote "
            f"them:{listed}",
            "Undo the edits, and ask for packages by arguments or a requirements file. `--force` "
            "replaces the files, and leaves a copy of each beside it.",
            "would-lose-work",
        )
    return [_save_copy(folder / name) for name in edited]


def _would_lose_edit(folder: Path, name: str, new_text: str | None) -> bool:
    """Return whether the file has an edit that is not in its new text too."""
    path = folder / name
    if not path.is_file():
        return False
    text = paths.read_utf8(path, limit_mib=_LIMIT_MIB).decode()
    content = _content(name, text)
    if not content:
        return False
    if new_text is not None and content == _content(name, new_text):
        return False
    stated = re.search(rf'(?:{_CHECKSUM_LINE}|"{_CHECKSUM_KEY}":\s*")([0-9a-f]+)', text)
    if stated:
        return stated[1] != _checksum(content)
    return not format_1.is_as_written(folder, name, content)


def _content(name: str, text: str) -> str:
    """Return what a file says, without its checksum and its layout."""
    text = without_fences(text)
    if name == store.STACK:
        with suppress(ValueError, RecursionError, AttributeError, TypeError):
            data = json.loads(text)
            data.pop(_CHECKSUM_KEY, None)
            return json.dumps(data, sort_keys=True)
    lines = format_1.meaningful_lines(text)
    return "\n".join(line for line in lines if not line.startswith(_CHECKSUM_LINE))


def _checksum(content: str) -> str:
    return hashlib.sha256(content.encode(errors="replace")).hexdigest()[:16]


def _save_copy(path: Path) -> Path:
    """Copy a file to a name beside it that holds nothing else."""
    data = path.read_bytes()
    copy = path.with_name(f"{path.name}.edited")
    numbers = itertools.count(2)
    while copy.exists() and copy.read_bytes() != data:
        copy = path.with_name(f"{path.name}.edited-{next(numbers)}")
    if not copy.exists():
        write_synced(copy, data)
    return copy
