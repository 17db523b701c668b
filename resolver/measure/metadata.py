"""What a package says of itself in its METADATA."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from packaging.metadata import parse_email
from packaging.utils import canonicalize_name
from packaging.version import Version

from resolver.measure.archive import ArchiveMember
from resolver.runtime.errors import UsageError

_MAX_FIELD_CHARACTERS = 256 * 1024
_MAX_NESTING = 100
_PATH = re.compile(r"[^/]+\.dist-info/METADATA")
_FIELD = re.compile(
    r"^(?:name|version|requires-dist|requires-python):.*", re.MULTILINE | re.IGNORECASE
)


class Metadata(NamedTuple):
    name: str
    version: Version
    requires: tuple[str, ...]  # without those of extras
    requires_python: str | None


def read_metadata(members: Iterable[ArchiveMember], label: str) -> Metadata:
    found = [member for member in members if _PATH.fullmatch(member.path)]
    fields, _ = parse_email(_fields(found[0].text(), label) if len(found) == 1 else "")
    try:
        name, version = canonicalize_name(fields["name"]), Version(fields["version"])
    except (KeyError, ValueError) as error:
        raise UsageError(f"`{label}` has no METADATA that gives a name and a version") from error
    requires = tuple(
        " ".join(line.split())
        for line in fields.get("requires_dist", ())
        if not re.search(r"\bextra\s*==", line.partition(";")[2])
    )
    return Metadata(name, version, requires, fields.get("requires_python"))


def _fields(metadata: str, label: str) -> str:
    """Only the fields that we use: parsing takes quadratic time in the number of others."""
    headers = metadata.replace("\r\n", "\n").partition("\n\n")[0]
    lines = [line.replace("\t", " ") for line in _FIELD.findall(re.sub(r"\n[ \t]", " ", headers))]
    if sum(map(len, lines)) > _MAX_FIELD_CHARACTERS or not all(
        line.isprintable() and line.count("(") <= _MAX_NESTING for line in lines
    ):
        raise UsageError(f"`{label}` has METADATA that is damaged, or goes over our limits")
    return "\n".join(lines)
