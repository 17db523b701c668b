"""Whose a file, a module, a library or a symbol is."""

import re

from resolver.doctor.pasted.text import folded
from resolver.model.pasted import ErrorSignatures

_STACK = {"torch": "torch", "pytorch": "torch", "torchrec": "torchrec", "numpy": "numpy"}


class Names:
    def __init__(self, lore: ErrorSignatures) -> None:
        self.extensions = frozenset(lore.extensions.names)
        self._owners = lore.owners
        self.aliases = _STACK | {
            alias.replace("_", "-"): name
            for name, others in lore.extensions.names.items()
            for alias in (name, *others)
        }
        spelt = sorted(self.aliases, key=len, reverse=True)
        # Groups: the name, and a suffix that makes it another distribution of the same files.
        self.pattern = (
            rf"(?<![a-z0-9_-])({'|'.join(spelt).replace('-', '[-_]')})"
            r"((?:[-_]nightly)?(?:[-_]cpu|[-_]genai)?)"
        )

    def distribution(self, name: str) -> str:
        name = re.sub(r"[-_.]+", "-", name.lower())
        return self.aliases.get(name, name)

    def library_owner(self, library: str) -> str | None:
        return _owner(library, self._owners.libraries)

    def symbol_owner(self, symbol: str) -> str | None:
        return _owner(symbol, self._owners.symbols)


def _owner(name: str, patterns: dict[str, str]) -> str | None:
    return next(
        (key for key, each in patterns.items() if re.match(folded(each), name.lower())), None
    )


def demangled(symbol: str) -> str:
    """The qualified name in an Itanium C++ symbol, without its parameters."""
    start = re.match(r"_+Z(?:T[VIS])?N?K?(St)?", symbol, re.IGNORECASE)
    if start is None:
        return symbol[:100]
    names, rest = ["std"] if start[1] else [], symbol[start.end() :]
    while size := re.match(r"[0-9]{1,3}", rest):
        end = size.end() + int(size[0])
        names.append(rest[size.end() : end])
        rest = rest[end:]
    if names and re.match(r"[CD][0-2]", rest):
        names.append("~" * (rest[0] == "D") + names[-1])
    return ("::".join(names) or symbol)[:100]
