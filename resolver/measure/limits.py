"""Limit how much work one wheel or library may ask of the readers."""

from collections import Counter

from resolver.paths import MIB

# Each holds for a wheel as a whole, so that many small libraries cannot multiply it.
LIMITS = {
    "ELF files": 10_000,
    "sections": 500_000,
    "symbols": 4_000_000,
    "links to other libraries": 200_000,
    "bytes of library names": 8 * MIB,
    "bytes of symbol names": 48 * MIB,
    "bytes of padding": 256 * MIB,
    "fat binaries and entries": 400_000,
    "combinations of GPU targets": 5_000,
}


class Budget:
    """A tally of the work done on one wheel or library, for each kind that `LIMITS` lists."""

    def __init__(self) -> None:
        self._spent: Counter[str] = Counter()

    def spend(self, kind: str, amount: int = 1) -> None:
        """Count some work of one kind, and raise ValueError once its total passes the limit."""
        self._spent[kind] += amount
        if self._spent[kind] > LIMITS[kind]:
            raise ValueError(f"it goes over the limit of {LIMITS[kind]:,} {kind}")
