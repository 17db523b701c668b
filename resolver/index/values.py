"""Check the addresses and folders that options and settings give for indexes and links."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from resolver.model.indexes import is_index_url, is_pytorch_index
from resolver.runtime.errors import UsageError
from resolver.runtime.index.mirrors import ADDRESS_HINT, absolute


def as_index_url(text: str, folder: Path) -> str:
    """Return an address or a path as a URL with no space, as spaces part uv's indexes."""
    if "://" in text:
        return text.replace(" ", "%20")
    return Path(absolute(text, folder)).as_uri()


def checked_index_url(origin: str, value: str, cwd: Path) -> str:
    """Return the index as a URL, or raise an error that names the setting `origin`."""
    value = value.strip()
    if is_index_url(value):
        return value
    if value and os.path.isdir(absolute(value, cwd)):
        return as_index_url(value, cwd)
    message = f"{origin} must be an http, https or file URL, or a folder that exists"
    if not _may_hold_secret(value, is_option=origin.startswith("`--")):
        message += f"; found `{value}`"
    raise UsageError(message, ADDRESS_HINT)


def _may_hold_secret(value: str, *, is_option: bool) -> bool:
    """Return whether a malformed URL must not be quoted, as the scrubber cannot read it."""
    if is_option:
        return bool(re.search(r"[@?]|[.:].*\w/", value))
    return bool(re.search(r"[@?/]", value))


def checked_link(value: str, cwd: Path) -> str:
    """Return a value of `--find-links` as an absolute folder or a URL, or raise."""
    folder = absolute(value, cwd)
    if value and os.path.isdir(folder):
        return folder
    return checked_index_url("`--find-links`", value, cwd)


def live_links(links: Sequence[str], cwd: Path) -> list[str]:
    """Return the links without the PyTorch index, and without folders that are missing.

    pip skips a missing folder, where uv stops.
    """
    live = []
    for link in filter(None, links):
        if is_index_url(link):
            if not is_pytorch_index(link):
                live.append(link)
            continue
        path = absolute(link, cwd)
        if os.path.exists(path):
            live.append(path)
    return live
