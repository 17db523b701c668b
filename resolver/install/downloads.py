"""Read what a lock or an install has downloaded, before any of it is run."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from resolver.lock.index_files import RefutedError
from resolver.lock.store import StoredLock
from resolver.measure.confirm import find_refuted_build, read_wheels
from resolver.measure.installed import TOOLKIT
from resolver.measure.unlisted_packages import check_unlisted_packages
from resolver.model.build import Build, Stack
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding, Notice
from resolver.model.host import Host
from resolver.model.request import Solution
from resolver.rules.fit import check_fit
from resolver.runtime.errors import ProblemError


def read_downloads(stored: StoredLock, sites: Sequence[Path], catalog: Catalog) -> list[Notice]:
    """Read the binaries in `sites`, and return a notice for each unlisted package that is unfit.

    RefutedError is raised for a build of the stack that is not what upstream declares.
    """
    lock = stored.lock
    refutation = find_refuted_build(lock.chosen, sites, lock.hosts, catalog)
    if refutation:
        raise _refuted_error(*refutation)

    listed = {build.name for build in lock.builds}
    names = [pin.name for pin in stored.pins]
    names += [entry.name for entry in lock.unhashed]
    # NVIDIA's own libraries hold other kernels for each card, and torch has chosen them.
    unlisted = [name for name in names if name not in listed and not TOOLKIT.match(name)]
    findings = check_unlisted_packages(unlisted, sites, lock.builds[0], lock.hosts, catalog)

    notices = []
    for finding in dict.fromkeys(findings):
        message = f"{finding.message}. It is not in the matrices, so it was not solved for"
        notices.append(Notice(finding.code, message))
    return notices


def as_read(
    stack: Stack, wheels: Mapping[str, Path], *, hosts: Sequence[Host], catalog: Catalog
) -> Stack:
    """Return the stack with what these wheels hold. Raise RefutedError for one that is unfit."""
    reading = read_wheels(stack, wheels, hosts, catalog)
    if reading.refuted:
        raise _refuted_error(*reading.refuted)
    return reading.stack


def still_true(
    solution: Solution, stack: Stack, hosts: Sequence[Host], catalog: Catalog
) -> list[Notice]:
    """Return the solution's notices, corrected for what was read from the builds of `stack`."""
    now = _doubts(stack.builds, hosts, catalog)
    before = _doubts(solution.stack.builds, hosts, catalog)
    remaining = [notice for notice in solution.notices if notice in now or notice not in before]
    added = [notice for notice in dict.fromkeys(now) if notice not in before]
    return remaining + added


def _doubts(builds: Iterable[Build], hosts: Sequence[Host], catalog: Catalog) -> list[Notice]:
    """Return a notice for each rule that a build fails on a host, or that cannot be judged."""
    notices = []
    for build in builds:
        for host in hosts:
            for _, finding in check_fit(host, build, catalog):
                if finding.status != "warning":
                    notices.append(Notice(finding.code, finding.message))
    return notices


def _refuted_error(build: Build, finding: Finding) -> RefutedError:
    message = f"{build} is not what upstream declares: {finding.message}"
    hint = "Run `gpustack resolve --install` without `--source`, to solve without it."
    if build.nightly:
        message = f"The nightly {build} does not fit: {finding.message}"
        hint = "Name an earlier day, as in `--nightly DATE`, or take stable releases."
    elif build.companion:
        hint = f"Build a wheel that fits from source: see `gpustack build {build.name}`."
    return RefutedError([build], ProblemError(message, hint, finding.code))
