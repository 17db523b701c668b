"""Tell which distribution a file, a module, a library or a symbol belongs to."""

import re

from resolver.doctor.pasted.text import lower_pattern
from resolver.model.pasted import ErrorSignatures

_STACK = {"torch": "torch", "pytorch": "torch", "torchrec": "torchrec", "numpy": "numpy"}
_LONGEST_SYMBOL = 100


class Names:
    """The names of the packages that we know, in all the ways that reports spell them."""

    def __init__(self, signatures: ErrorSignatures) -> None:
        self.extensions = frozenset(signatures.extensions.names)
        self._owners = signatures.owners
        self.aliases = dict(_STACK)
        for name, others in signatures.extensions.names.items():
            for alias in (name, *others):
                self.aliases[alias.replace("_", "-")] = name

        longest_first = sorted(self.aliases, key=len, reverse=True)
        any_name = "|".join(longest_first).replace("-", "[-_]")
        # Groups: the name, and a suffix that makes it another distribution of the same files.
        self.pattern = rf"(?<![a-z0-9_-])({any_name})((?:[-_]nightly)?(?:[-_]cpu|[-_]genai)?)"

    def distribution(self, name: str) -> str:
        """Return the canonical name of the distribution that a module or an alias stands for."""
        name = re.sub(r"[-_.]+", "-", name.lower())
        return self.aliases.get(name, name)

    def library_owner(self, library: str) -> str | None:
        """Return what provides the shared library, such as `driver` or `cuda`, if it is known."""
        return _owner(library, self._owners.libraries)

    def symbol_owner(self, symbol: str) -> str | None:
        """Return what defines the symbol, such as `torch` or `libstdc++`, if it is known."""
        return _owner(symbol, self._owners.symbols)


def _owner(name: str, patterns: dict[str, str]) -> str | None:
    for owner, pattern in patterns.items():
        if re.match(lower_pattern(pattern), name.lower()):
            return owner
    return None


def demangled(symbol: str) -> str:
    """Return the qualified name in an Itanium C++ symbol, without its parameters."""
    start = re.match(r"_+Z(?:T[VIS])?N?K?(St)?", symbol, re.IGNORECASE)
    if start is None:
        return symbol[:_LONGEST_SYMBOL]
    names = []
    if start[1]:
        names.append("std")
    rest = symbol[start.end() :]
    while size := re.match(r"[0-9]{1,3}", rest):
        end = size.end() + int(size[0])
        names.append(rest[size.end() : end])
        rest = rest[end:]
    if names and re.match(r"C[0-2]", rest):  # a constructor
        names.append(names[-1])
    elif names and re.match(r"D[0-2]", rest):  # a destructor
        names.append(f"~{names[-1]}")
    qualified = "::".join(names) or symbol
    return qualified[:_LONGEST_SYMBOL]
