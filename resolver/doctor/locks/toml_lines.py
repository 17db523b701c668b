"""Find the lines of a TOML lock's packages and keys, which tomllib does not keep."""

import re

from resolver.model.diagnosis import EvidenceLine

_PACKAGE_HEADER = re.compile(r"\s*\[\[\s*packages?\s*\]\]", re.IGNORECASE)
_KEY_AND_VALUE = re.compile(r"""\s*(?P<key>[\w-]+)\s*=\s*("[^"]{0,200}"|'[^']{0,200}'|\[)""")


class TomlLines:
    """The lines of a lock that a finding can quote.

    Only a key with its value is quoted, never the rest of a line, which may hold an address.
    """

    def __init__(self, text: str) -> None:
        self._packages: list[list[EvidenceLine]] = []
        self._keys: dict[str, EvidenceLine] = {}
        in_package = False
        for number, line in enumerate(text.split("\n"), start=1):
            if line.lstrip().startswith("["):
                in_package = bool(_PACKAGE_HEADER.match(line))
                if in_package:
                    self._packages.append([])
                continue
            match = _KEY_AND_VALUE.match(line)
            if match is None:
                continue
            key = match["key"].lower()
            evidence = EvidenceLine(number, match[0].strip())
            if not in_package:
                self._keys.setdefault(key, evidence)
            elif key in ("name", "version"):
                self._packages[-1].append(evidence)

    def of_package(self, position: int) -> tuple[EvidenceLine, ...]:
        """Return the lines with the name and version of the package at this position."""
        if position >= len(self._packages):
            return ()
        return tuple(self._packages[position])

    def of_key(self, name: str) -> tuple[EvidenceLine, ...]:
        """Return the first line with this key outside any package, if there is one."""
        if name not in self._keys:
            return ()
        return (self._keys[name],)
