"""Tell whether a file of a format 1 lock, which has no checksum, is as gpustack wrote it."""

import hashlib
import json
import re
from pathlib import Path

import tomli_w

from resolver.lock import requirements_txt, store
from resolver.model import codec
from resolver.model.indexes import PYG_INDEX, PYTORCH_INDEX
from resolver.model.toml import parse_toml
from resolver.runtime.errors import UsageError

# The hash of every install.sh of format 1, once the lock's own facts and Python are taken out.
_SCRIPT_SHA256 = "ab2ff221f1228fc26e4117f13c650386eb1908e591f6c7913de6efd3baea5f42"
_FACTS = re.compile(r'(?ms)^cat >"\$work/facts\.json".*?^END_OF_GPUSTACK_FILE$')
_PYTHON = re.compile(r"(?<=python3 python)3\.\d+t?|(?<=is for Python )3\.\d+t?")
_PYLOCK_COMMENT = re.compile(
    rf"# {store.SIGNATURE} It names|# Not installed by this lock:|#   \S+==\S+$"
)


def meaningful_lines(text: str) -> list[str]:
    """Return the lines that are not empty, without the space at their ends."""
    return [line.rstrip() for line in text.splitlines() if line.strip()]


def is_as_written(folder: Path, name: str, content: str) -> bool:
    """Return whether the file of that name has no edit that can be told from its `content`."""
    if name == store.SCRIPT:
        addresses = (f'"torch_index_url": "{PYTORCH_INDEX}",', f'"pyg_index_url": "{PYG_INDEX}",')
        has_own_addresses = all(line in content for line in addresses)
        return has_own_addresses and script_digest(content) == _SCRIPT_SHA256
    if name == store.PYLOCK:
        return _is_plain_pylock(content)
    try:
        if name == store.STACK:
            lock = store.read_stack(folder / name)
            return lock.schema == 1 and json.loads(content).keys() <= codec.plain(lock).keys()
        lock, pins = store.read_lock(folder)
    except UsageError:
        return False
    if name == store.REQUIREMENTS:
        expected = requirements_txt.render_requirements(lock, pins)
    else:
        expected = requirements_txt.render_unhashed(lock)
    return content.splitlines() == meaningful_lines(expected)


def script_digest(content: str) -> str:
    """Return the SHA-256 of the part of install.sh that is the same in every lock."""
    common = _PYTHON.sub("", _FACTS.sub("", content))
    return hashlib.sha256(common.encode()).hexdigest()


def _is_plain_pylock(content: str) -> bool:
    """Return whether it is laid out as gpustack writes it, with no comment of anyone else's."""
    try:
        expected = tomli_w.dumps(parse_toml(content))
    except ValueError:
        return False
    lines = [line for line in content.splitlines() if not _PYLOCK_COMMENT.match(line)]
    return lines == meaningful_lines(expected)
