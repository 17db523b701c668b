"""Read what a lock or an install has downloaded, before any of it is run."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from resolver.lock.index_files import RefutedError
from resolver.lock.store import StoredLock
from resolver.measure.confirm import read_wheels, refute
from resolver.measure.installed import TOOLKIT
from resolver.measure.unlisted_packages import misfits
from resolver.model.build import Build, Stack
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding, Notice
from resolver.model.host import Host
from resolver.model.request import Solution
from resolver.rules.fit import check_fit
from resolver.runtime.errors import ProblemError


class Downloads:
    """Called with the new site-packages. Raises RefutedError for a declared build that is unfit."""

    def __init__(self, stored: StoredLock, catalog: Catalog) -> None:
        self._stored, self._catalog = stored, catalog
        self.hosts = stored.lock.hosts
        self.notices: list[Notice] = []

    def __call__(self, sites: Sequence[Path]) -> None:
        lock = self._stored.lock
        if found := refute(lock.chosen, sites, lock.hosts, self._catalog):
            raise _refuted(*found)
        # NVIDIA's own libraries hold other kernels for each card, and torch has chosen them.
        known = {build.name for build in lock.builds}
        names = [*(pin.name for pin in self._stored.pins), *(each.name for each in lock.unhashed)]
        others = [name for name in names if name not in known and not TOOLKIT.match(name)]
        unfit = misfits(others, sites, lock.builds[0], lock.hosts, self._catalog)
        self.notices = [
            Notice(
                each.code, f"{each.message}. It is not in the matrices, so it was not solved for"
            )
            for each in dict.fromkeys(unfit)
        ]


def as_read(
    stack: Stack, wheels: Mapping[str, Path], *, hosts: Sequence[Host], catalog: Catalog
) -> Stack:
    """With what these wheels of it hold. Raises RefutedError for one that is unfit."""
    reading = read_wheels(stack, wheels, hosts, catalog)
    if reading.refuted:
        raise _refuted(*reading.refuted)
    return reading.stack


def still_true(
    solution: Solution, stack: Stack, hosts: Sequence[Host], catalog: Catalog
) -> list[Notice]:
    """The solution's notices. For a build of `stack` that has been read, what the rules now say."""

    def doubts(builds: Iterable[Build]) -> list[Notice]:
        found = (f for build in builds for h in hosts for _, f in check_fit(h, build, catalog))
        return [Notice(f.code, f.message) for f in found if f.status != "warning"]

    now, before = doubts(stack.builds), doubts(solution.stack.builds)
    kept = [each for each in solution.notices if each in now or each not in before]
    return kept + [each for each in dict.fromkeys(now) if each not in before]


def _refuted(build: Build, finding: Finding) -> RefutedError:
    message = f"{build} is not what upstream declares: {finding.message}"
    hint = "Run `gpustack resolve --install` without `--source`, to solve without it."
    if build.nightly:
        message = f"The nightly {build} does not fit: {finding.message}"
        hint = "Name an earlier day, as in `--nightly DATE`, or take stable releases."
    elif build.companion:
        hint = f"Build a wheel that fits from source: see `gpustack build {build.name}`."
    return RefutedError([build], ProblemError(message, hint, finding.code))
