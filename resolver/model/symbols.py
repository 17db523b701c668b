"""Which extensions import each of torch's C++ symbols, and which torch builds lack it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set

from packaging.version import Version

from resolver.model.catalog import SymbolGroup


class SymbolTable:
    """The keys of the builds that import each symbol, and of those that lack it.

    A torch that is not among the lackers of a symbol may just not have been checked for it.
    """

    def __init__(self) -> None:
        self.importers: defaultdict[str, set[str]] = defaultdict(set)
        self.lackers: defaultdict[str, set[str]] = defaultdict(set)

    @property
    def symbols(self) -> set[str]:
        """The symbols that some build imports or lacks."""
        imported = {symbol for symbol, keys in self.importers.items() if keys}
        lacked = {symbol for symbol, keys in self.lackers.items() if keys}
        return imported | lacked

    def add(self, groups: Iterable[SymbolGroup]) -> None:
        """Add what the groups of a matrix file say."""
        for group in groups:
            for symbol in group.symbols:
                self.importers[symbol].update(group.imported_by)
                self.lackers[symbol].update(group.missing_from)

    def forget(self, keys: Set[str]) -> None:
        """Drop all that is known of the builds with these keys."""
        if not keys:
            return
        for builds in (*self.importers.values(), *self.lackers.values()):
            builds.difference_update(keys)

    def record(
        self,
        imports: Mapping[str, Set[str]],
        exports: Mapping[str, Set[str]],
        known: Iterable[str] = (),
    ) -> None:
        """Set what extensions import, and the `known` symbols, against what each torch exports."""
        for key, symbols in imports.items():
            for symbol in symbols:
                self.importers[symbol].add(key)
        wanted = self.symbols.union(known)
        for key, symbols in exports.items():
            if not symbols:  # where no symbol could be read at all, none is proved missing
                continue
            for symbol in wanted - symbols:
                self.lackers[symbol].add(key)

    def groups(self) -> tuple[SymbolGroup, ...]:
        """Return the table as a matrix file holds it, grouping symbols that have equal builds."""
        alike: defaultdict[tuple[frozenset[str], frozenset[str]], list[str]] = defaultdict(list)
        for symbol in sorted(self.symbols):
            importers = frozenset(self.importers[symbol])
            lackers = frozenset(self.lackers[symbol])
            alike[importers, lackers].append(symbol)
        return tuple(
            SymbolGroup(
                symbols=tuple(symbols),
                imported_by=tuple(sorted(importers, key=_by_name_and_version)),
                missing_from=tuple(sorted(lackers, key=_by_name_and_version)),
            )
            for (importers, lackers), symbols in alike.items()
        )


def _by_name_and_version(key: str) -> tuple[str, Version, str]:
    name, _, rest = key.partition("==")
    version, _, _ = rest.partition("@")
    return name, Version(version), key
