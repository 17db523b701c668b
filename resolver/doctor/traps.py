"""Judge a build's traps: what is true of a release, though its metadata hides it.

A trap makes a release unusable, or limits the versions of another package, such as NumPy. An
environment or a report gives that package's version, and a lock gives a pin or a range.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from resolver.model.build import Build, Trap
from resolver.model.finding import Finding
from resolver.rules.request import check_limits_held


class HiddenLimit(NamedTuple):
    """A requirement that a build has on another package, and does not declare."""

    requirement: Requirement
    code: str  # the cause code for breaking it
    reason: str  # the start of a message


def check_versions(
    build: Build, versions: Mapping[str, Version]
) -> Iterator[tuple[str | None, Finding]]:
    """Yield each trap that the build falls into beside packages of these versions.

    Each failure comes with the name of the package to blame, or None if that is the build itself.
    """
    for trap in build.traps:
        if trap.unusable:
            yield None, Finding("fail", _code_of(trap), f"{build} cannot be used: {trap.why}")
    yield from check_limits_held(build, versions)


def hidden_limits(build: Build) -> Iterator[HiddenLimit]:
    """Yield the limits that the build's traps put on other packages."""
    for trap in build.traps:
        for requirement in map(Requirement, trap.limits):
            reason = f"{build} needs `{requirement}`, as {trap.why}"
            yield HiddenLimit(requirement, _code_of(trap), reason)


def check_range(limit: HiddenLimit, allowed: SpecifierSet, written: str) -> Finding | None:
    """Judge the versions that a lock allows against a hidden limit.

    It fails if none of them meets the limit, and is unknown if only some do. `written` is the
    lock's requirement, for the message.
    """
    needed = limit.requirement.specifier
    if allowed.is_disjoint(needed):
        return Finding("fail", limit.code, f"{limit.reason}; the lock has `{written}`")
    if not allowed.is_subset(needed):
        return Finding("unknown", limit.code, f"{limit.reason}; the lock allows others too")
    return None


def _code_of(trap: Trap) -> str:
    """Return the cause code for falling into the trap."""
    return trap.code or "requirement-conflict"
