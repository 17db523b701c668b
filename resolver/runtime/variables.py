"""`${NAME}` in a locked address, which stands for a secret until the lock is installed."""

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
    return sorted({name for address in addresses for name in VARIABLE.findall(address)})


def substitute(text: str, environ: Mapping[str, str]) -> str:
    """Replace each variable that has a value, as pip does, and have the scrubber hide it."""
    for name in VARIABLE.findall(text):
        redaction.hide_token(environ.get(name, ""))
    expanded = VARIABLE.sub(lambda match: environ.get(match[1]) or match[0], text)
    if expanded != text:
        for url in re.findall(r"://\S+", expanded):
            redaction.hide_path(url[1:].rstrip("'\";"), typed=text)
    return expanded


def expand(package: str, address: str, environ: Mapping[str, str]) -> str:
    """Return the address to fetch `package` from. Raise if a variable in it cannot be used."""
    login = _LOGIN.search(address)
    in_login = VARIABLE.findall(login[1]) if login else []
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
    place = address.partition("#")[0]
    if is_git:
        # The `@` of a login comes before the path, and that of a revision after it.
        scheme, separator, rest = place.rpartition("://")
        path = rest.partition("/")[2] if separator else rest
        if "@" in path or ("/" not in rest and re.search(r"\}@[0-9a-f]{40,64}$", rest)):
            place = scheme + separator + rest.rpartition("@")[0]
    return place, address[len(place) :]


def without_credentials(written: str, expanded: str) -> str:
    """Return a URL with no login, query or secret, for a record that no tool expands."""
    if "://" in written:
        return redaction.bare(written)
    return redaction.public(expanded)
