"""One matrix file: parse and validate it, or write it."""

import datetime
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
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class DeclaredVariant(Struct, frozen=True, forbid_unknown_fields=True):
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
    """The first that matches a build holds for it. With none, its GPU code is not known."""

    versions: str = ""
    torch: str = ""
    variants: tuple[str, ...] | None = None
    targets: TargetGroup | None = None  # None: those of its torch,
    without: TargetGroup | None = None  # but for these
    ptx: bool = True  # False: nor its torch's PTX


class CompanionFacts(Companion, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: Name
    references: tuple[str, ...]
    # By versions: what its wheels need, whatever their tags say.
    glibc: dict[str, Version] = msgspec.field(default_factory=dict)
    releases: tuple[DeclaredRelease, ...] = ()
    targets: tuple[DeclaredTargets, ...] = ()


class MatrixFile(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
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
        return yaml.load(data, _Loader)
    except (KeyError, IndexError, AttributeError) as error:
        raise ValueError("a value does not fit its `!!` tag") from error


def _check_shape(data: bytes) -> None:
    """Deep nesting overflows the loader's stack, and aliases can multiply a file's size."""
    depth = values = 0
    for event in yaml.parse(data, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise ValueError(f"it is nested over the limit of {MAX_DEPTH} levels")
        values += isinstance(event, yaml.NodeEvent)
        if values > MAX_VALUES:
            raise ValueError(f"it goes over the limit of {MAX_VALUES:,} keys and values")
        if isinstance(event, yaml.AliasEvent):
            raise ValueError(f"it uses the alias `*{event.anchor}`; write the value out")


def _check_texts(matrix: MatrixFile) -> None:
    for at, build in enumerate(matrix.builds):
        try:
            check_build(build)
            if build.source == "installed":
                raise ValueError("Only a lock may have the `source` `installed`")
        except ValueError as error:
            raise ValueError(f"{error} - at `$.builds[{at}]`") from error
    for at, trap in enumerate(matrix.traps):
        try:
            check_trap(trap)
        except ValueError as error:
            raise ValueError(f"{error} - at `$.traps[{at}]`") from error
    for at, proof in enumerate(matrix.proofs):
        try:
            if not [parse_wheel_filename(wheel) for wheel in proof.wheels]:
                raise ValueError("Expected at least one wheel")
        except ValueError as error:
            raise ValueError(f"{error} - at `$.proofs[{at}].wheels`") from error
    _check_declared(matrix)


def _check_declared(matrix: MatrixFile) -> None:
    """What is expanded into builds."""
    for at, release in enumerate(matrix.declared):
        _check_unlabelled(release.version, f"$.declared[{at}]")
        if max(release.python) > _NEWEST_PYTHON or min(release.python).major != 3:
            raise ValueError(f"Expected two versions of Python 3 - at `$.declared[{at}].python`")
        try:
            list(map(toolkit_of, release.variants))
        except ValueError as error:
            raise ValueError(f"{error} - at `$.declared[{at}].variants`") from error
    followers = (release for companion in matrix.companions for release in companion.releases)
    if sum(len(release.torch) or 1 for release in followers) > MAX_RELEASES:
        raise ValueError(f"it goes over the limit of {MAX_RELEASES:,} releases - at `$.companions`")
    for at, companion in enumerate(matrix.companions):
        for number, follower in enumerate(companion.releases):
            _check_unlabelled(follower.version, f"$.companions[{at}].releases[{number}]")
        try:
            if companion.name in ROLE_OF:
                raise ValueError(f"{companion.name} is of the stack itself")
            list(map(SpecifierSet, companion.glibc))
            for rule in companion.targets:
                SpecifierSet(rule.versions), SpecifierSet(rule.torch)
        except ValueError as error:
            raise ValueError(f"{error} - at `$.companions[{at}]`") from error


def _check_unlabelled(version: Version, key: str) -> None:
    if version.local:
        why = f"Leave out `+{version.local}`, as `variants` gives the labels"
        raise ValueError(f"{why} - at `{key}.version`")


class _Dumper(yaml.SafeDumper):
    def represent_list(self, data: Any) -> yaml.SequenceNode:
        short = all(isinstance(item, str) and len(item) < 40 and " " not in item for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=short)


_Dumper.add_representer(list, _Dumper.represent_list)


def render_matrix(matrix: MatrixFile, heading: str) -> bytes:
    text = yaml.dump(codec.plain(matrix), Dumper=_Dumper, sort_keys=False, width=120)
    return f"# {heading}\n{text}".encode()
