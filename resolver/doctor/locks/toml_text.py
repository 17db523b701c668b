"""What the three TOML formats share: their lines, which tomllib does not keep, and file names."""

import re
from collections.abc import Iterable
from urllib.parse import unquote, urlsplit

from resolver.model.diagnosis import EvidenceLine

_PACKAGE = re.compile(r"\s*\[\[\s*packages?\s*\]\]", re.IGNORECASE)
_KEY = re.compile(r"""\s*([\w-]+)\s*=\s*("[^"]{0,200}"|'[^']{0,200}'|\[)""")


class Places:
    """Only a key with its value is quoted, never the rest of a line, which may hold an address."""

    def __init__(self, text: str) -> None:
        self._packages: list[list[EvidenceLine]] = []
        self._keys: dict[str, EvidenceLine] = {}
        inside = False
        for number, line in enumerate(text.split("\n"), start=1):
            if line.lstrip().startswith("["):
                if inside := bool(_PACKAGE.match(line)):
                    self._packages.append([])
            elif match := _KEY.match(line):
                found = EvidenceLine(number, match[0].strip())
                if not inside:
                    self._keys.setdefault(match[1].lower(), found)
                elif match[1].lower() in ("name", "version"):
                    self._packages[-1].append(found)

    def package(self, at: int) -> tuple[EvidenceLine, ...]:
        return tuple(self._packages[at]) if at < len(self._packages) else ()

    def key(self, name: str) -> tuple[EvidenceLine, ...]:
        """A key that is no package's."""
        return (self._keys[name],) if name in self._keys else ()


def wheels_among(places: Iterable[str]) -> tuple[str, ...]:
    """The file names of those that are wheels. Raises ValueError for a malformed one."""
    names = (unquote(urlsplit(place).path).rpartition("/")[2] for place in places)
    wheels = tuple(name for name in names if name.endswith(".whl"))
    for wheel in wheels:
        if wheel.count("-") < 4:
            raise ValueError(f"{wheel[:80]!r} is not a wheel's file name")
    return wheels


def digests(hashes: Iterable[str | None]) -> frozenset[str]:
    return frozenset(each[7:] for each in hashes if each and each.startswith("sha256:"))
