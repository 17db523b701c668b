"""What a lock says, whatever its format."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from resolver.model.build import Build
from resolver.model.diagnosis import EvidenceLine
from resolver.model.host import Host


class LockEntry(Struct, frozen=True, kw_only=True, eq=False):
    """One package. Its addresses may hold credentials, and are never shown."""

    name: str
    version: Version | None = None  # that of the very files, where the lock has chosen them
    specifier: SpecifierSet = SpecifierSet()  # otherwise, what an installer may choose from
    places: tuple[str | None, ...] = (None,)  # indexes, or a file's address; None is the default
    from_source: bool = False  # a repository, a folder or a source archive
    wheels: tuple[str, ...] = ()  # file names
    has_sdist: bool = False
    maybe_unused: bool = False  # it does not fit, and the lock does not say that it is installed
    only_limit: bool = False  # a constraint, which counts only if something requires the package
    hashes: frozenset[str] = frozenset()  # SHA-256
    build: Build | None = None  # where the lock carries the facts itself
    lines: tuple[EvidenceLine, ...] = ()

    @property
    def pinned(self) -> Version | None:
        """`==2.8.0` counts, though it leaves the variant to the indexes."""
        for part in self.specifier if self.version is None else ():
            if part.operator in ("==", "===") and not part.version.endswith("*"):
                try:
                    return Version(part.version)
                except ValueError:
                    return None
        return self.version

    def __str__(self) -> str:
        return f"{self.name}=={self.version}" if self.version else f"{self.name}{self.specifier}"


class Limit(NamedTuple):
    """The hosts that a lock says it is for."""

    words: str  # such as "Python >=3.10"
    admits: Callable[[Host], bool]
    lines: tuple[EvidenceLine, ...] = ()


# An extra, a group or a workspace's member, as the user is told of it: "extra `gpu`".
Choice = str


class LockListing(Struct, frozen=True, kw_only=True):
    path: Path
    # What is installed on a host with some choices made. None where they exclude each other.
    select: Callable[[Host, frozenset[Choice]], Sequence[LockEntry] | None]
    choices: tuple[Choice, ...] = ()
    python: Limit | None = None
    platform: Limit | None = None
    made_with: Version | None = None  # the Python, where it says so
    # Whether installing it adds what its packages require, as `pip install -r` does.
    open_ended: bool = False
    hosts: tuple[Host, ...] = ()  # our own lock's
    glibc: Version | None = None
