"""poetry.lock, in formats 1 and 2. Only from 2.1 on does a package say where it is installed."""

import re
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

from resolver.doctor.locks.listing import Choice, LockEntry, LockListing
from resolver.doctor.locks.markers import holds, python_limit
from resolver.doctor.locks.toml_text import Places, digests, wheels_among
from resolver.model import codec
from resolver.model.build import tag_of
from resolver.model.diagnosis import EvidenceLine
from resolver.model.host import Host
from resolver.rules.platform import tag_fits

_NEWEST_MAJOR = 2
_CLAUSE = re.compile(r"([~^<>=!]*)\s*([0-9][\w.*]*)")


class _PoetryFile(Struct):
    file: str
    hash: str | None = None


class _PoetrySource(Struct):
    type: str = "legacy"
    url: str | None = None


class _PoetryPackage(Struct):
    name: str
    version: Version
    groups: tuple[str, ...] | None = None
    markers: str | dict[str, str] | None = None  # one for all its groups, or one for each
    files: tuple[_PoetryFile, ...] = ()
    source: _PoetrySource | None = None


class _PoetryMetadata(Struct, rename="kebab"):
    lock_version: Version = Version("1.0")
    python_versions: str = "*"
    files: dict[str, tuple[_PoetryFile, ...]] = {}  # in format 1


class _PoetryLock(Struct):
    metadata: _PoetryMetadata
    package: tuple[_PoetryPackage, ...] = ()
    extras: dict[str, Any] = {}


def read_poetry_lock(path: Path, data: dict[str, Any], places: Places) -> LockListing:
    lock = codec.convert(data, _PoetryLock)
    metadata = lock.metadata
    if metadata.lock_version.major > _NEWEST_MAJOR:
        raise ValueError(f"it has format {metadata.lock_version}, and gpustack reads 1 and 2")
    files = {canonicalize_name(name): each for name, each in metadata.files.items()}
    entries = [
        _entry(each, files.get(canonicalize_name(each.name), ()), places.package(at))
        for at, each in enumerate(lock.package)
    ]
    extras = {f"extra `{name}`": canonicalize_name(name) for name in lock.extras}

    def select(host: Host, chosen: frozenset[Choice]) -> list[LockEntry]:
        active = frozenset(extras[each] for each in chosen)
        return [
            entry if package.groups else _unmarked(entry, host)
            for entry, package in zip(entries, lock.package, strict=True)
            if any(holds(marker, host, active) for marker in _markers(package))
        ]

    ranges = _ranges(metadata.python_versions)
    python = python_limit(ranges, places.key("python-versions")) if all(ranges) else None
    return LockListing(path=path, select=select, choices=tuple(extras), python=python)


def _markers(package: _PoetryPackage) -> list[str | None]:
    if isinstance(package.markers, dict):
        return [package.markers.get(group) for group in package.groups or package.markers]
    return [package.markers]


def _unmarked(entry: LockEntry, host: Host) -> LockEntry:
    """A package with no wheel for the host may be meant for another, so that is no finding."""
    fits = any(tag_fits(tag_of(wheel), host) for wheel in entry.wheels)
    return entry if fits or not entry.wheels else replace(entry, maybe_unused=True)


def _entry(
    package: _PoetryPackage, older: tuple[_PoetryFile, ...], lines: tuple[EvidenceLine, ...]
) -> LockEntry:
    source, files = package.source or _PoetrySource(), package.files or older
    names = [file.file for file in files]
    wheels = wheels_among(names if source.type == "legacy" else [source.url or ""])
    return LockEntry(
        name=canonicalize_name(package.name),
        version=package.version,
        places=(source.url,),
        from_source=not wheels and (source.type != "legacy" or bool(names)),
        wheels=wheels,
        has_sdist=len(names) > len(wheels),
        hashes=digests(file.hash for file in files),
        lines=lines,
    )


def _ranges(constraint: str) -> list[SpecifierSet]:
    """Poetry's own syntax adds `||`, `^`, `~` and a bare version."""
    return [
        SpecifierSet(",".join(_clause(*found) for found in _CLAUSE.findall(alternative)))
        for alternative in re.split(r"\|\|?", constraint)
    ]


def _clause(operator: str, version: str) -> str:
    if operator in ("^", "~"):
        kept = version.split(".")[: 1 if operator == "^" else 2]
        return f">={version},=={'.'.join(kept)}.*"
    return ("==" if operator in ("", "=") else operator) + version
