"""The values of settings, as uv and pip read them."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from resolver.model.indexes import is_index_url, is_pytorch_index
from resolver.runtime.errors import UsageError
from resolver.runtime.index.mirrors import ADDRESS_HINT

_T = TypeVar("_T")


def as_index_url(text: str, folder: Path) -> str:
    """With no space in it, as a space separates the indexes in uv's variables."""
    return text.replace(" ", "%20") if "://" in text else Path(absolute(text, folder)).as_uri()


def checked_index_url(origin: str, value: str, cwd: Path) -> str:
    value = value.strip()
    if is_index_url(value):
        return value
    if value and os.path.isdir(absolute(value, cwd)):
        return as_index_url(value, cwd)
    # A malformed URL defeats redaction, so one that may hold a secret is not quoted.
    may_be_secret = r"[@?]|[.:].*\w/" if origin.startswith("`--") else r"[@?/]"
    found = "" if re.search(may_be_secret, value) else f"; found `{value}`"
    raise UsageError(
        f"{origin} must be an http, https or file URL, or a folder that exists{found}",
        ADDRESS_HINT,
    )


def checked_link(value: str, cwd: Path) -> str:
    folder = absolute(value, cwd)
    return (
        folder
        if value and os.path.isdir(folder)
        else checked_index_url("`--find-links`", value, cwd)
    )


def live_links(links: Sequence[str], cwd: Path) -> list[str]:
    """pip skips a folder that is missing, where uv stops."""
    found = (link if is_index_url(link) else absolute(link, cwd) for link in links if link)
    return [
        link
        for link in found
        if (is_index_url(link) or os.path.exists(link)) and not is_pytorch_index(link)
    ]


def absolute(path: str, folder: Path) -> str:
    return os.path.abspath(folder / os.path.expanduser(path))


def is_true(value: str | bool | None) -> bool:
    return str(value).lower() in ("1", "true", "t", "yes", "y", "on")


def first(values: Iterable[_T | None]) -> _T | None:
    return next((value for value in values if value is not None), None)
