"""Check the URL of a requirement, or find the file or folder that it names.

No message here quotes the text, which may hold a secret.
"""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from resolver.requirements.mistakes import FREEZE_HINT, file_as_requirement_hint, syntax_hint
from resolver.runtime.errors import UsageError

_ARCHIVES = (
    ".whl",
    ".zip",
    ".tar",
    ".tar.gz",
    ".tgz",
    ".tar.bz2",
    ".tbz",
    ".tar.xz",
    ".txz",
    ".tlz",
    ".tar.lz",
    ".tar.lzma",
)
_SCHEMES = ("http", "https", "git+https", "git+http", "git+ssh", "git+git", "git+file")
_URL = re.compile(r"file:|[a-z][a-z+]*://", re.IGNORECASE)


class CheckedLocation(NamedTuple):
    """Where a requirement's package comes from."""

    location: str  # a URL, or an absolute path
    file_name: str  # the last part of its path; empty for a local folder


def is_url(text: str) -> bool:
    """Return whether the text starts with a scheme."""
    return bool(_URL.match(text))


def is_archive(name: str) -> bool:
    """Return whether the name is that of a wheel or a source archive."""
    return name.lower().endswith(_ARCHIVES)


def check_location(text: str, folders: Sequence[Path], *, must_exist: bool) -> CheckedLocation:
    """Return a URL in its normal form, or a path as it is found in the first of `folders`."""
    is_file_url = text.lower().startswith("file:")
    if is_url(text) and not is_file_url:
        url = _check_url(text)
        _, _, file_name = unquote(urlsplit(url).path).rpartition("/")
        return CheckedLocation(url, file_name)

    if is_file_url:
        path, fragment = _split_file_url(text)
    else:
        path = os.path.expanduser(text)
        fragment = ""
    found = _find(path, folders, must_exist=must_exist)
    location = str(found)
    if fragment:
        location = f"{found.as_uri()}#{fragment}"
    if os.path.isdir(found):
        return CheckedLocation(location, file_name="")
    return CheckedLocation(location, found.name)


def _check_url(text: str) -> str:
    """Return the URL with its scheme as uv takes it, or raise if uv cannot install from it."""
    scheme, _, rest = text.partition("://")
    scheme = scheme.lower()
    if scheme == "git":
        scheme = "git+git"
    if scheme not in _SCHEMES:
        raise UsageError(
            f"uv cannot install from `{scheme}` URLs",
            "Use `https://`, `git+https://` or `git+ssh://`, or a local copy's folder.",
        )
    if re.search(r"\s", rest):
        raise UsageError("a URL cannot hold a space", "Put `;` before a marker, or write `%20`.")
    if not _has_valid_server(text, scheme):
        raise UsageError(
            "this URL has no valid host and port",
            "Follow the host with `/`, and percent-encode any `/`, `#` or `?` in a password.",
        )
    if scheme.startswith("http") and re.search(r"\.git(@|/?$)", urlsplit(text).path):
        raise UsageError("this is a repository, not an archive", "Put `git+` before the URL.")
    return f"{scheme}://{rest}"


def _has_valid_server(url: str, scheme: str) -> bool:
    try:
        parts = urlsplit(url)
        if scheme == "git+file":
            return True  # it needs none
        return bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _split_file_url(url: str) -> tuple[str, str]:
    """Return a `file:` URL's path, and what its fragment holds besides the package's name."""
    path, _, fragment = url[len("file:") :].partition("#")
    if not unquote(path).isprintable():
        raise UsageError("the path holds an invisible character")
    without_host = re.sub(r"^//(localhost(?=/))?", "", path)
    keys = [key for key in fragment.split("&") if not key.startswith("egg=")]
    return unquote(without_host), "&".join(keys)


def _find(path: str, folders: Sequence[Path], *, must_exist: bool) -> Path:
    candidates = [Path(os.path.abspath(folder / path)) for folder in folders]
    for candidate in candidates:
        if _is_installable(candidate):
            return candidate
    if must_exist:
        raise _not_found_error(path, candidates, folders)
    return candidates[0]


def _is_installable(path: Path) -> bool:
    """Return whether the path is an archive or a project's folder."""
    if is_archive(path.name) and os.path.isfile(path):
        return True
    return os.path.isfile(path / "pyproject.toml") or os.path.isfile(path / "setup.py")


def _not_found_error(path: str, candidates: Sequence[Path], folders: Sequence[Path]) -> UsageError:
    if any(os.path.isdir(candidate) for candidate in candidates):
        return UsageError(
            "this folder has neither `pyproject.toml` nor `setup.py`",
            "Give a project's folder. A folder of wheels goes after `--find-links`.",
        )
    if any(os.path.exists(candidate) for candidate in candidates):
        hint = file_as_requirement_hint(path)
        return UsageError("this file is not a wheel or a source archive", hint)
    if os.path.isabs(path):
        # In a conda environment, `pip freeze` names the folders that the packages were built in.
        return UsageError("there is no such file or folder", f"Check the path. {FREEZE_HINT}")
    searched = " and ".join(f"`{folder}`" for folder in dict.fromkeys(folders))
    hint = syntax_hint(path) or f"Looked in {searched}."
    return UsageError("there is no such file or folder", hint)
