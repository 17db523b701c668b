"""Whether a build has a wheel for a host's Python, processor and C library."""

import re
from functools import cache

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from resolver.model.build import Build
from resolver.model.catalog import Platform
from resolver.model.finding import Finding
from resolver.model.host import Host

_GLIBC_SYSTEMS = ("linux", "wsl2", "jetson")
_LEGACY_GLIBC = {"1": "2.5", "2010": "2.12", "2014": "2.17"}
_LINUX = re.compile(r"(?:manylinux_(\d+)_(\d+)|manylinux(1|2010|2014)|linux)_(\w+)")
_NO_FLOOR = Version("0")


@cache
def _pythons(major: int, minor: int, free_threaded: bool) -> frozenset[tuple[str, str]]:
    """As `packaging.tags` gives them, whose import alone takes a tenth of a dry run's time."""
    own = f"cp{major}{minor}"
    abi = own + ("t" if free_threaded else "m" if minor < 8 else "")
    stable = "abi3t" if free_threaded else "abi3"
    return frozenset(
        [(own, abi), (own, "none"), (f"py{major}", "none")]
        + [(f"cp{major}{older}", stable) for older in range(2, minor + 1)]
        + [(f"py{major}{older}", "none") for older in range(minor + 1)]
    )


@cache
def _parts(tag: str) -> tuple[frozenset[tuple[str, str]], dict[str, Version]]:
    """A wheel tag's Pythons, and its glibc floor on each machine (`any` for a pure wheel)."""
    interpreters, abis, platforms = (part.split(".") for part in tag.split("-"))
    floors = {"any": _NO_FLOOR} if "any" in platforms else {}
    for match in filter(None, map(_LINUX.fullmatch, platforms)):
        floor = Version(f"{match[1]}.{match[2]}" if match[1] else _LEGACY_GLIBC.get(match[3], "0"))
        floors[match[4]] = min(floor, floors.get(match[4], floor))
    return frozenset((python, abi) for python in interpreters for abi in abis), floors


def _fits_python(tag: str, host: Host) -> bool:
    accepted = _pythons(host.python.major, host.python.minor, host.free_threaded)
    return not accepted.isdisjoint(_parts(tag)[0])


def tag_floor(tag: str, host: Host) -> Version | None:
    """None where the wheel is not for this machine."""
    floors = _parts(tag)[1]
    return floors.get("any") or floors.get(host.machine)


def tag_fits(tag: str, host: Host) -> bool:
    floor = tag_floor(tag, host)
    return floor is not None and floor <= (host.glibc or floor) and _fits_python(tag, host)


@cache
def _allows(requires_python: str, python: Version) -> bool:
    return SpecifierSet(requires_python).contains(python, prereleases=True)


def check_machine(host: Host, build: Build) -> Finding | None:
    if host.os not in _GLIBC_SYSTEMS:
        message = f"{build} has wheels for Linux with glibc, and the host is {host.os}"
    elif not any(tag_floor(tag, host) for tag in build.tags):
        machines = sorted({machine for tag in build.tags for machine in _parts(tag)[1]})
        known = "known " if build.evidence == "declared" else ""
        message = (
            f"{build} has {known}wheels for {_listed(machines)}, and the host is {host.machine}"
        )
    else:
        return None
    return Finding("fail", "no-wheel-for-platform", message)


def check_python(host: Host, build: Build) -> Finding | None:
    tags = [tag for tag in build.tags if tag_floor(tag, host)] or build.tags
    if not any(_fits_python(tag, host) for tag in tags):
        minors = sorted(
            {
                int(python[3:])
                for tag in tags
                for python, _ in _parts(tag)[0]
                if python[3:].isdigit()
            }
        )
        needs = f"has wheels for Python {_listed([f'3.{minor}' for minor in minors])}"
    elif build.requires_python and not _allows(build.requires_python, host.python):
        needs = f"needs Python {build.requires_python}"
    else:
        return None
    found = host.python_minor + (" (free-threaded)" if host.free_threaded else "")
    return Finding("fail", "no-wheel-for-platform", f"{build} {needs}, and the host has {found}")


def glibc_floor(host: Host, build: Build) -> Version:
    """The higher of what the wheel's tag promises and what its libraries really ask for."""
    tags = [tag for tag in build.tags if _fits_python(tag, host)] or build.tags
    tagged = min(filter(None, (tag_floor(tag, host) for tag in tags)), default=_NO_FLOOR)
    return max(tagged, build.glibc or _NO_FLOOR)


def check_glibc(host: Host, build: Build, platform: Platform) -> Finding | None:
    code, floor = "glibc-too-old", glibc_floor(host, build)
    if (floor == _NO_FLOOR and not build.glibcxx) or host.os not in _GLIBC_SYSTEMS:
        return None
    if host.glibc is None:
        message = f"{build} needs glibc {floor} or newer, and the host's is not known"
        return Finding("unknown", code, message)
    if host.glibc < floor:
        message = f"{build} needs glibc {floor} or newer, and the host has {host.glibc}"
        return Finding("fail", code, message)
    if build.glibcxx and not any(
        offered >= build.glibcxx and Version(glibc) <= host.glibc
        for glibc, offered in reversed(platform.libstdcxx.items())
    ):
        message = (
            f"{build} needs a libstdc++ with GLIBCXX_{build.glibcxx}, "
            f"which systems with glibc {host.glibc} often lack"
        )
        return Finding("unknown", code, message)
    return None


def check_lock_glibc(host: Host, floor: Version | None) -> Finding | None:
    """`floor` is the oldest on which all of a lock's wheels install."""
    if not (floor and host.glibc and host.glibc < floor):
        return None
    message = f"The lock needs glibc {floor} or newer, and the host has {host.glibc}"
    return Finding("fail", "glibc-too-old", message)


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]])) or "nothing known"
