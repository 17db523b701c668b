"""Whether a build has a wheel for a host's Python, processor and C library."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from packaging.specifiers import SpecifierSet
from packaging.tags import compatible_tags, cpython_tags
from packaging.version import Version

from resolver.model.build import Build, cpython_abi
from resolver.model.catalog import Platform
from resolver.model.finding import Finding
from resolver.model.host import Host

_GLIBC_SYSTEMS = ("linux", "wsl2", "jetson")
_LEGACY_GLIBC = {"1": "2.5", "2010": "2.12", "2014": "2.17"}
_LINUX = re.compile(
    r"(?:manylinux_(?P<major>\d+)_(?P<minor>\d+)|manylinux(?P<legacy>1|2010|2014)|linux)"
    r"_(?P<machine>\w+)"
)
_NO_FLOOR = Version("0")


class _WheelTag(NamedTuple):
    """What the tag in a wheel's file name says of where it installs."""

    pythons: frozenset[tuple[str, str]]  # each an interpreter and an ABI
    glibc_floors: dict[str, Version]  # by machine, which is `any` for a pure wheel


def tag_floor(tag: str, host: Host) -> Version | None:
    """Return the oldest glibc that a wheel's tag allows, or None if it is for another machine."""
    floors = _parse_tag(tag).glibc_floors
    return floors.get("any") or floors.get(host.machine)


def tag_fits(tag: str, host: Host) -> bool:
    """Return whether a wheel with this tag installs on the host. An unknown glibc passes."""
    floor = tag_floor(tag, host)
    if floor is None:
        return False
    if host.glibc and host.glibc < floor:
        return False
    return _fits_python(tag, host)


def check_machine(host: Host, build: Build) -> Finding | None:
    """Fail a build that has no wheel for the host's system and processor."""
    code = "no-wheel-for-platform"
    if host.os not in _GLIBC_SYSTEMS:
        message = f"{build} has wheels for Linux with glibc, and the host is {host.os}"
        return Finding("fail", code, message)
    if any(tag_floor(tag, host) for tag in build.tags):
        return None
    machines: set[str] = set()
    for tag in build.tags:
        machines.update(_parse_tag(tag).glibc_floors)
    wheels = "known wheels" if build.evidence == "declared" else "wheels"
    listed = _in_words(sorted(machines))
    message = f"{build} has {wheels} for {listed}, and the host is {host.machine}"
    return Finding("fail", code, message)


def check_python(host: Host, build: Build) -> Finding | None:
    """Fail a build that has no wheel for the host's Python, or that requires another."""
    tags = [tag for tag in build.tags if tag_floor(tag, host)] or build.tags
    if not any(_fits_python(tag, host) for tag in tags):
        needs = f"has wheels for Python {_in_words(_pythons_named_by(tags))}"
    elif build.requires_python and not _allows(build.requires_python, host.python):
        needs = f"needs Python {build.requires_python}"
    else:
        return None
    found = host.python_minor
    if host.free_threaded:
        found += " (free-threaded)"
    return Finding("fail", "no-wheel-for-platform", f"{build} {needs}, and the host has {found}")


def glibc_floor(host: Host, build: Build) -> Version:
    """Return the oldest glibc on which the build loads, or version 0 if any will do.

    That is the higher of what the wheel's tag promises and what its libraries really ask for.
    """
    tags = [tag for tag in build.tags if _fits_python(tag, host)] or build.tags
    floors = (tag_floor(tag, host) for tag in tags)
    promised = min(filter(None, floors), default=_NO_FLOOR)
    return max(promised, build.glibc or _NO_FLOOR)


def check_glibc(host: Host, build: Build, platform: Platform) -> Finding | None:
    """Judge the host's glibc, and the libstdc++ that usually comes with it, against the build."""
    code = "glibc-too-old"
    if host.os not in _GLIBC_SYSTEMS:
        return None
    floor = glibc_floor(host, build)
    if floor == _NO_FLOOR and not build.glibcxx:
        return None
    if host.glibc is None:
        message = f"{build} needs glibc {floor} or newer, and the host's is not known"
        return Finding("unknown", code, message)
    if host.glibc < floor:
        message = f"{build} needs glibc {floor} or newer, and the host has {host.glibc}"
        return Finding("fail", code, message)
    if build.glibcxx and not _usually_has_glibcxx(host.glibc, build.glibcxx, platform):
        message = (
            f"{build} needs a libstdc++ with GLIBCXX_{build.glibcxx}, "
            f"which systems with glibc {host.glibc} often lack"
        )
        return Finding("unknown", code, message)
    return None


def check_lock_glibc(host: Host, floor: Version | None) -> Finding | None:
    """Fail a host whose glibc is below `floor`, the oldest on which a whole lock installs."""
    if floor is None or host.glibc is None or host.glibc >= floor:
        return None
    message = f"The lock needs glibc {floor} or newer, and the host has {host.glibc}"
    return Finding("fail", "glibc-too-old", message)


@cache
def _accepted_pythons(major: int, minor: int, free_threaded: bool) -> frozenset[tuple[str, str]]:
    """Return each pair of interpreter and ABI whose wheels this CPython installs."""
    version = (major, minor)
    abi = cpython_abi(major, minor, free_threaded=free_threaded)
    tags = [
        *cpython_tags(version, abis=[abi], platforms=["any"]),
        *compatible_tags(version, platforms=["any"]),
    ]
    return frozenset((tag.interpreter, tag.abi) for tag in tags)


@cache
def _parse_tag(tag: str) -> _WheelTag:
    interpreters, abis, platforms = (part.split(".") for part in tag.split("-"))
    floors = {}
    if "any" in platforms:
        floors["any"] = _NO_FLOOR
    for platform in platforms:
        match = _LINUX.fullmatch(platform)
        if match is None:
            continue
        if match["major"]:
            floor = Version(f"{match['major']}.{match['minor']}")
        else:
            floor = Version(_LEGACY_GLIBC.get(match["legacy"], "0"))
        machine = match["machine"]
        floors[machine] = min(floor, floors.get(machine, floor))
    return _WheelTag(frozenset(product(interpreters, abis)), floors)


def _fits_python(tag: str, host: Host) -> bool:
    accepted = _accepted_pythons(host.python.major, host.python.minor, host.free_threaded)
    return not accepted.isdisjoint(_parse_tag(tag).pythons)


def _pythons_named_by(tags: Sequence[str]) -> list[str]:
    """Return the minor releases of Python that the tags name, such as `3.12`, oldest first."""
    minors = set()
    for tag in tags:
        for interpreter, _abi in _parse_tag(tag).pythons:
            minor = interpreter[len("cp3") :]
            if minor.isdigit():
                minors.add(int(minor))
    return [f"3.{minor}" for minor in sorted(minors)]


@cache
def _allows(requires_python: str, python: Version) -> bool:
    return SpecifierSet(requires_python).contains(python, prereleases=True)


def _usually_has_glibcxx(glibc: Version, needed: Version, platform: Platform) -> bool:
    """Return whether the mainstream systems with this glibc all have that GLIBCXX version."""
    return any(
        offered >= needed and Version(since_glibc) <= glibc
        for since_glibc, offered in reversed(platform.libstdcxx.items())
    )


def _in_words(items: list[str]) -> str:
    """Return the items as a phrase: `a, b and c`."""
    if not items:
        return "nothing known"
    *others, last = items
    if not others:
        return last
    return f"{', '.join(others)} and {last}"
