"""Expand `${NAME}` in a locked address, where it stands for a secret until an install."""

from __future__ import annotations

import re
from typing import Iterable, Mapping

from resolver.runtime import redaction
from resolver.runtime.errors import UsageError

VARIABLE = re.compile(r"\$\{([A-Z0-9_]+)\}")
# A raw `/`, `#` or `?` ends a login early, and leaves the rest of it where it is not hidden.
_LOGIN = re.compile(r"://([^/?#]*)@")


def variables_in(addresses: Iterable[str]) -> list[str]:
    """Return the names of the variables that these addresses need."""
    names = set()
    for address in addresses:
        names.update(VARIABLE.findall(address))
    return sorted(names)


def substitute(text: str, environ: Mapping[str, str]) -> str:
    """Replace each variable that has a value, as pip does, and have the scrubber hide it."""
    for name in VARIABLE.findall(text):
        redaction.hide_token(environ.get(name, ""))
    expanded = VARIABLE.sub(lambda match: environ.get(match[1]) or match[0], text)
    if expanded != text:
        for without_scheme in re.findall(r"(?<=:)//\S+", expanded):
            redaction.hide_path(without_scheme.rstrip("'\";"), typed=text)
    return expanded


def expand(package: str, address: str, environ: Mapping[str, str]) -> str:
    """Return the address to fetch `package` from. Raise if a variable in it cannot be used."""
    in_login = []
    login = _LOGIN.search(address)
    if login:
        in_login = VARIABLE.findall(login[1])
    for name in VARIABLE.findall(address):
        value = environ.get(name, "")
        if not value:
            raise UsageError(
                f"The address of {package} needs the variable `{name}`, which is not set",
                f"Set it, as in `export {name}=...`. A lock keeps the variable, not its value.",
                "variable-unset",
            )
        splits_login = name in in_login and re.search(r"[/?#]", value)
        if splits_login or " " in value or not value.isprintable():
            raise UsageError(
                f"The value of `{name}` cannot stand in the address of {package}",
                "Percent-encode spaces and line ends in it, and in a login also `/`, `#` and `?`.",
            )
    return substitute(address, environ)


def split_address(address: str, *, is_git: bool) -> tuple[str, str]:
    """Return the file's or the repository's place, and the revision and fragment that follow."""
    place, _, _ = address.partition("#")
    if is_git and _has_revision(place):
        place, _, _ = place.rpartition("@")
    return place, address[len(place) :]


def _has_revision(repository: str) -> bool:
    # The `@` of a login comes before the path, and that of a revision after it.
    _, has_scheme, rest = repository.rpartition("://")
    if not has_scheme:
        return "@" in rest
    _, has_path, path = rest.partition("/")
    if has_path:
        return "@" in path
    # A variable may hold the host and the path, and a commit may follow it.
    return bool(re.search(r"\}@[0-9a-f]{40,64}$", rest))


def without_credentials(written: str, expanded: str) -> str:
    """Return a URL with no login, query or secret, for a record that no tool expands."""
    if "://" in written:
        return redaction.bare(written)
    return redaction.public(expanded)
