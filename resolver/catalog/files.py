"""One matrix file: parse and validate it, or write it."""

import contextlib
import datetime
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import Struct
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename
from packaging.version import Version

from resolver.model import codec
from resolver.model.build import (
    ROLE_OF,
    Build,
    GfxGroup,
    Name,
    TargetGroup,
    Trap,
    check_build,
    check_trap,
    toolkit_of,
)
from resolver.model.catalog import Companion, Documented, Platform, Proof, SymbolGroup, Train
from resolver.model.nvidia import Nvidia
from resolver.runtime.errors import UsageError
from resolver.runtime.fences import without_fences
from resolver.runtime.formats import format_error

SCHEMA = 1
MAX_DEPTH = 20
MAX_VALUES = 500_000
MAX_RELEASES = 2000  # of companions, each counted once for every torch that it follows
_NEWEST_PYTHON = Version("3.99")
YAML_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class DeclaredVariant(Struct, frozen=True, forbid_unknown_fields=True):
    """What upstream's build scripts say of one variant of a release, such as `cu128`."""

    targets: TargetGroup | None = None
    gfx: GfxGroup | None = None
    aarch64: TargetGroup | bool = False  # whether it has such wheels, or their targets
    glibc: Version | None = None
    cxx11_abi: bool | None = None
    confirmed: bool = True


class Declared(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A release on the PyTorch index that nobody has measured, in all its variants."""

    name: Name
    version: Version
    python: tuple[Version, Version]  # the oldest and the newest
    references: tuple[str, ...]
    variants: dict[str, DeclaredVariant]


class DeclaredRelease(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A companion's release on its index, as built beside these declared releases of torch."""

    version: Version
    torch: tuple[Version, ...]
    variants: tuple[str, ...] | None = None  # None: all that the torch has
    confirmed: bool = True


class DeclaredTargets(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A rule that gives the GPU targets of some of a companion's builds.

    The first rule that matches a build holds for it. With none, its GPU code is not known.
    """

    versions: str = ""
    torch: str = ""
    variants: tuple[str, ...] | None = None
    targets: TargetGroup | None = None  # None: those of its torch,
    without: TargetGroup | None = None  # but for these
    ptx: bool = True  # False: nor its torch's PTX


class CompanionFacts(Companion, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A companion's entry in a matrix file, from which its declared builds are made."""

    name: Name
    references: tuple[str, ...]
    # By versions: what its wheels need, whatever their tags say.
    glibc: dict[str, Version] = msgspec.field(default_factory=dict)
    releases: tuple[DeclaredRelease, ...] = ()
    targets: tuple[DeclaredTargets, ...] = ()


class MatrixFile(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The content of one YAML file of the matrices. Every section is optional."""

    schema: int
    listed: datetime.date | None = None
    nvidia: Nvidia | None = None
    platform: Platform | None = None
    trains: tuple[Train, ...] = ()
    traps: tuple[Trap, ...] = ()
    clashes: tuple[str, ...] = ()
    index_only: tuple[Name, ...] = ()
    companions: tuple[CompanionFacts, ...] = ()
    signatures: tuple[dict[str, str], ...] = ()
    documented: tuple[Documented, ...] = ()
    proofs: tuple[Proof, ...] = ()
    declared: tuple[Declared, ...] = ()
    builds: tuple[Build, ...] = ()
    symbols: tuple[SymbolGroup, ...] = ()


def parse_matrix(data: bytes, path: Path) -> MatrixFile:
    """Return the matrix that was read from `path`, or raise UsageError if it is not valid."""
    data = without_fences(data.decode("utf-8-sig")).encode()
    try:
        _check_shape(data)
        content = _load(data)
        schema = content.get("schema") if isinstance(content, dict) else None
        if isinstance(schema, int | float) and schema != SCHEMA:
            raise format_error(f"`{path}`", schema, SCHEMA)
        matrix = codec.convert(content, MatrixFile)
        _check_texts(matrix)
    except (yaml.YAMLError, msgspec.ValidationError, ValueError) as error:
        raise UsageError(
            f"`{path}` is not a valid matrix: {' '.join(str(error).split())}",
            "Mend that key, or delete the file and run the `gpustack matrix` command that made it.",
        ) from error
    return matrix


def _load(data: bytes) -> object:
    try:
        return yaml.load(data, YAML_LOADER)
    except (KeyError, IndexError, AttributeError) as error:
        raise ValueError("a value does not fit its `!!` tag") from error


def _check_shape(data: bytes) -> None:
    """Raise ValueError if the YAML is too costly to load.

    Deep nesting overflows the loader's stack, and aliases can multiply a file's size.
    """
    depth = 0
    values = 0
    for event in yaml.parse(data, YAML_LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if isinstance(event, yaml.NodeEvent):
            values += 1
        if depth > MAX_DEPTH:
            raise ValueError(f"it is nested over the limit of {MAX_DEPTH} levels")
        if values > MAX_VALUES:
            raise ValueError(f"it goes over the limit of {MAX_VALUES:,} keys and values")
        if isinstance(event, yaml.AliasEvent):
            raise ValueError(f"it uses the alias `*{event.anchor}`; write the value out")


@contextlib.contextmanager
def _at_key(key: str) -> Iterator[None]:
    """Name the key in any ValueError from the block, in the words that msgspec uses."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{error} - at `{key}`") from error


def _check_texts(matrix: MatrixFile) -> None:
    """Raise ValueError unless the texts that are parsed later, such as specifiers, are sound."""
    for position, build in enumerate(matrix.builds):
        with _at_key(f"$.builds[{position}]"):
            check_build(build)
            if build.source == "installed":
                raise ValueError("Only a lock may have the `source` `installed`")
    for position, trap in enumerate(matrix.traps):
        with _at_key(f"$.traps[{position}]"):
            check_trap(trap)
    for position, proof in enumerate(matrix.proofs):
        with _at_key(f"$.proofs[{position}].wheels"):
            if not proof.wheels:
                raise ValueError("Expected at least one wheel")
            for wheel in proof.wheels:
                parse_wheel_filename(wheel)
    for position, release in enumerate(matrix.declared):
        _check_declared(release, f"$.declared[{position}]")
    if sum(map(_count_releases, matrix.companions)) > MAX_RELEASES:
        raise ValueError(f"it goes over the limit of {MAX_RELEASES:,} releases - at `$.companions`")
    for position, companion in enumerate(matrix.companions):
        _check_companion(companion, f"$.companions[{position}]")


def _check_declared(release: Declared, key: str) -> None:
    """Raise ValueError unless the release can be expanded into builds."""
    _check_unlabelled(release.version, key)
    if max(release.python) > _NEWEST_PYTHON or min(release.python).major != 3:
        raise ValueError(f"Expected two versions of Python 3 - at `{key}.python`")
    with _at_key(f"{key}.variants"):
        for label in release.variants:
            toolkit_of(label)


def _count_releases(companion: CompanionFacts) -> int:
    return sum(len(release.torch) or 1 for release in companion.releases)


def _check_companion(companion: CompanionFacts, key: str) -> None:
    """Raise ValueError unless the companion's releases can be expanded into builds."""
    for position, release in enumerate(companion.releases):
        _check_unlabelled(release.version, f"{key}.releases[{position}]")
    with _at_key(key):
        if companion.name in ROLE_OF:
            raise ValueError(f"{companion.name} is of the stack itself")
        for versions in companion.glibc:
            SpecifierSet(versions)
        for rule in companion.targets:
            SpecifierSet(rule.versions)
            SpecifierSet(rule.torch)


def _check_unlabelled(version: Version, key: str) -> None:
    if version.local:
        why = f"Leave out `+{version.local}`, as `variants` gives the labels"
        raise ValueError(f"{why} - at `{key}.version`")


class _Dumper(yaml.SafeDumper):
    """A YAML writer that keeps a list of short words on one line."""

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        """Return the list's node, in flow style if every item is a short word."""
        short = all(isinstance(item, str) and len(item) < 40 and " " not in item for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=short)


_Dumper.add_representer(list, _Dumper.represent_list)


def render_matrix(matrix: MatrixFile, heading: str) -> bytes:
    """Return the matrix as YAML, under a comment that holds the heading."""
    text = yaml.dump(codec.plain(matrix), Dumper=_Dumper, sort_keys=False, width=120)
    return f"# {heading}\n{text}".encode()
