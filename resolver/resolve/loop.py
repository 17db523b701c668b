"""Lock a solution, and install it if asked, solving again whenever the world proves it wrong."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.version import Version

from resolver.catalog.load import load_catalog
from resolver.index import addresses
from resolver.install.downloads import as_read, still_true
from resolver.install.run import install_lock
from resolver.lock import store
from resolver.lock.edits import protect_edits
from resolver.lock.held_back import held_back
from resolver.lock.index_files import RefutedError
from resolver.lock.locker import CompanionsNeededError, Locker
from resolver.lock.narrow import accepted_stack
from resolver.lock.problem import others_problem
from resolver.lock.render import lock_notices, render_lock
from resolver.lock.uv import PylockPackage, UnresolvableError, Uv
from resolver.model.build import ROLE_OF, ROLES, Stack
from resolver.model.catalog import Catalog
from resolver.model.existing import Present
from resolver.model.finding import Finding, Notice
from resolver.model.indexes import Indexes
from resolver.model.outcome import Done, Refused, changes, changes_of_source
from resolver.model.request import Request, Solution
from resolver.resolve.companions import (
    awaited,
    joined,
    left_installed,
    solvable,
    with_builds_for,
    with_needs,
)
from resolver.resolve.earlier.namesakes import check_still_served, moved_pins
from resolver.resolve.earlier.record import record_request
from resolver.resolve.earlier.remove import staying_notices, with_removals
from resolver.resolve.nightly import with_nightlies
from resolver.resolve.options import ResolveOptions
from resolver.resolve.refusal import refusal
from resolver.resolve.task import Task
from resolver.rules.evidence import proof_of
from resolver.runtime import scratch
from resolver.runtime.errors import GpustackError, ProblemError, UnavailableError
from resolver.runtime.redaction import redact
from resolver.solve.conflicts import find_conflicts
from resolver.solve.decide import solve
from resolver.solve.search import Search

# Any other fault of a nightly is its variant's, and each further day would cost gigabytes.
_OF_ONE_DAY = ("torch-abi-mismatch", "version-not-published")
_MOST_UNFIT_NIGHTLIES = 3


class ResolveLoop:
    """Every round rules out a build or a set of versions, or adds a package, so it ends."""

    def __init__(
        self,
        options: ResolveOptions,
        task: Task,
        catalog: Catalog,
        indexes: Indexes,
        progress: Callable[[str], None],
    ) -> None:
        self._options, self._task, self._catalog, self._progress = options, task, catalog, progress
        self._request, self._notices = task.request, list(task.notices)
        self._indexes = indexes
        # The files of the last lock that was made, and the remarks on it.
        self.locked: tuple[Mapping[str, str], list[Notice]] = {}, []
        earlier = None if options.upgrade else task.earlier
        present = {} if options.upgrade else task.existing.present
        self._uv = Uv(task.platform, self._indexes, _preferences(earlier, present))
        self._existing = replace(task.existing, present=present)
        self._earlier, self._unfit_nightlies = earlier, 0
        self._locker = self._new_locker()

    def _new_locker(self) -> Locker:
        read = partial(as_read, hosts=self._request.hosts, catalog=self._catalog)
        given = self._uv, self._task.wanted, self._catalog, self._existing, self._progress
        return Locker(*given, earlier=self._earlier, read=read)

    def run(self) -> Done | Refused:
        with scratch.gathered():
            return self._run()

    def _run(self) -> Done | Refused:
        narrowed: tuple[Requirement, ...] = ()
        rejected: dict[tuple[Requirement, ...], str] = {}
        first_error: GpustackError | None = None
        if not self._options.target.force:  # before uv runs a namesake's build code
            check_still_served(self._options.provenance.asked_pins, self._task, self._uv)
        self._await_companions()
        while True:
            request = replace(self._request, pins=(*self._request.pins, *narrowed))
            solution = solve(request, self._catalog)
            if solution is None and narrowed:
                narrowed = ()
                continue
            if solution is None:
                if first_error:
                    raise first_error
                return self._unsolvable(request)
            try:
                why = next(iter(rejected.values())) if narrowed else None
                if outcome := self._attempt(solution, narrowed_by=why):
                    return outcome
            except CompanionsNeededError as needed:
                self._join(needed.names)
            except RefutedError as refuted:
                self._rule_out(refuted)
                first_error = first_error or refuted.error
            except UnresolvableError as error:
                rejected[_versions(solution.stack)] = str(error)
                self._progress("Your other requirements do not go with that; solving again")
                accepted = self._accepted(set(rejected))
                if accepted is None:
                    return self._unresolvable(next(iter(rejected.values())))
                narrowed = _versions(accepted)

    def _attempt(self, solution: Solution, *, narrowed_by: str | None) -> Done | Refused | None:
        """None if another package turned out to need more of the stack."""
        options, task = self._options, self._task
        self._progress(f"Locking {solution.stack}")
        stack, packages, kept = self._locker.pin(solution.stack)
        if self._restore_roles(packages):
            return None
        hosts = task.request.hosts
        made = render_lock(
            stack,
            packages,
            hosts,
            self._catalog,
            folder=task.out,
            cpu_asked=options.host.cpu,
            kept=kept,
            request=record_request(options, task.wanted, packages, task.out),
        )
        if not options.target.force:
            check_still_served(moved_pins(options.provenance.pins, made.pins), task, self._uv)
        copies = protect_edits(task.out, made.files, force=options.target.force)
        of_lock = [
            *lock_notices(made.lock, packages, self._indexes),
            *held_back(packages, task.wanted, stack, self._uv),
        ]
        if narrowed_by:
            why = textwrap.shorten(redact(narrowed_by), 500)
            message = f"Your other requirements narrow the stack to {stack}. Of the first choice: "
            of_lock.append(Notice("narrowed", message + why))
        notices = [*self._notices, *still_true(solution, stack, hosts, self._catalog), *of_lock]
        notices += [Notice("given-up", f"Your edited file is now `{copy}`") for copy in copies]
        notices += staying_notices(options.remove, store.StoredLock(made.lock, made.pins))
        self.locked = made.files, of_lock
        proof = proof_of(solution.stack.builds, self._catalog)
        done = Done(stack=stack, hosts=hosts, notices=tuple(notices), proof=proof)
        if options.install:
            outcome = install_lock(
                store.StoredLock(made.lock, made.pins),
                task.out,
                with_removals(options, task.earlier, store.StoredLock(made.lock, made.pins)),
                replace(
                    self._indexes, find_links=(*self._indexes.find_links, *_archives(packages))
                ),
                self._catalog,
                self._progress,
                cpu=options.host.cpu,
                logins=addresses.logins(task.wanted.direct),
                files=made.files,
                reuse="if-intact",
            )
            if isinstance(outcome, Refused):
                return outcome
            done = replace(outcome, hosts=hosts, notices=(*notices, *outcome.notices), proof=proof)
            if done.installation and not done.installation.committed:
                return done
        else:
            store.write_lock(task.out, made.files)
        old, new = (
            each.lock.kept | {pin.name: pin.version or pin.url or "" for pin in each.pins}
            for each in (task.earlier or made, made)
        )
        builds = task.earlier.lock.builds if task.earlier else stack.builds
        moved = changes_of_source(builds, stack.builds)
        return replace(done, lock=task.out, changes=(*moved, *changes(old, new)))

    def _rule_out(self, refuted: RefutedError) -> None:
        declared = all(b.source == "pytorch" and not b.nightly for b in refuted.builds)
        if self._request.source and declared and refuted.error.code != "hash-mismatch":
            raise refuted.error
        gone = {build.identity for build in refuted.builds}
        nightly = all(build.nightly for build in refuted.builds)
        self._unfit_nightlies += nightly and refuted.error.code != "version-not-published"
        if self._unfit_nightlies == _MOST_UNFIT_NIGHTLIES:
            raise refuted.error
        if nightly and refuted.error.code not in _OF_ONE_DAY:
            alike = {(build.name, build.variant) for build in refuted.builds}
            gone |= {b.identity for b in self._catalog.builds if (b.name, b.variant) in alike}
        self._request = replace(self._request, refuted=self._request.refuted | gone)
        code = "row-refuted" if isinstance(refuted.error, ProblemError) else "index-unreachable"
        if refuted.error.code in ("conflicting-distributions", "hash-mismatch"):
            code = "narrowed"
        self._notices.append(Notice(code, f"{refuted.error.message}; solved again without it"))

    def _restore_roles(self, packages: list[PylockPackage]) -> bool:
        """uv must never be the one to choose a GPU package, even one that was left out."""
        present = {ROLE_OF.get(package["name"]) for package in packages}
        needed = [role for role in ROLES if role in present and role not in self._request.roles]
        if needed:
            self._request = replace(self._request, roles=ROLES[: ROLES.index(needed[-1]) + 1])
            message = f"{needed[-1]} stays in spite of `--without`, as another package requires it"
            self._notices.append(Notice("not-left-out", message))
        return bool(needed)

    def _await_companions(self) -> None:
        """Nor a companion that another package requires."""
        task, request, catalog = self._task, self._request, self._catalog
        names = catalog.companions.keys() - set(request.companions)
        names -= left_installed(task.existing.present, self._options.keep, catalog)
        solved = (*ROLE_OF, *request.companions)
        if not task.wanted.direct and all(r.name in solved for r in task.wanted.requirements):
            names = set()
        ours = solvable(names, request, task.wanted, self._options.index, catalog)
        self._uv.awaited = awaited(ours, catalog)

    def _join(self, companions: list[str]) -> None:
        self._progress(f"Another package requires {' and '.join(companions)}; solving again")
        needed = with_needs(companions, self._catalog)
        self._request = joined(self._request, {*companions, *needed & self._uv.awaited.keys()})
        self._catalog = with_builds_for(self._request, self._catalog)
        if self._request.nightly:
            self._list_nightlies()
        self._await_companions()
        self._locker = self._new_locker()

    def _list_nightlies(self) -> None:
        """Where no day has them all, the next round finds no stack."""
        stable = with_builds_for(self._request, load_catalog(self._options.matrices))
        task = replace(self._task, request=self._request)
        listed = with_nightlies(self._options, task, stable, self._progress)
        self._catalog = self._catalog if isinstance(listed, Refused) else listed

    def _unsolvable(self, request: Request) -> Refused:
        if request.companions == self._task.request.companions:
            return self._refused(find_conflicts(request, self._catalog))
        task = replace(self._task, request=request, notices=tuple(self._notices))
        return refusal(task, self._options, self._catalog)

    def _accepted(self, rejected: set[tuple[Requirement, ...]]) -> Stack | None:
        best_of_each: dict[tuple[Requirement, ...], Stack] = {}
        for stack in Search(self._request, self._catalog).ranked():
            best_of_each.setdefault(_versions(stack), stack)
        stacks = [stack for versions, stack in best_of_each.items() if versions not in rejected]
        return accepted_stack(stacks, self._task.wanted, self._catalog.clashes, self._uv)

    def _unresolvable(self, explanation: str) -> Refused:
        """Let uv pick the GPU packages for the others, and say why the host cannot have those."""
        causes: tuple[Finding, ...] = ()
        if "network was disabled" in explanation:
            hint = "Add the missing wheels to `--find-links`, or drop `--offline`."
            raise UnavailableError(f"Could not resolve the other packages: {explanation}", hint)
        if kept := self._options.keep:
            message = f"With {' and '.join(kept)} kept as installed: {redact(explanation)}"
            return self._refused((Finding("fail", "requirement-conflict", message),))
        try:
            self._uv.awaited = awaited(self._catalog.companions, self._catalog)
            packages = self._uv.resolve(others_problem(self._task.wanted))
        except UnresolvableError as error:
            explanation, code = str(error), _code_of(str(error))
        else:
            code = "requirement-conflict"
            ours = (*ROLE_OF, *self._request.companions)
            named = [p for p in packages if p["name"] in ours and p["name"] in explanation]
            theirs = [Requirement(f"{p['name']}=={Version(p['version']).public}") for p in named]
            request = replace(self._request, pins=(*self._request.pins, *theirs))
            if solve(request, self._catalog) is None:
                causes = find_conflicts(request, self._catalog)
        return self._refused((*causes, Finding("fail", code, redact(explanation))))

    def _refused(self, conflicts: tuple[Finding, ...]) -> Refused:
        headline = "No stack goes with your other requirements"
        return Refused(headline=headline, conflicts=conflicts, notices=tuple(self._notices))


def _versions(stack: Stack) -> tuple[Requirement, ...]:
    return tuple(Requirement(f"{build.role}=={build.version.public}") for build in stack.builds)


def _preferences(
    earlier: store.StoredLock | None, present: Mapping[str, Present]
) -> list[PylockPackage]:
    """The lock's pins, and for a package that it lacks, the version that is installed."""
    versions = {name: each.version for name, each in present.items()}
    versions |= {pin.name: pin.version for pin in (earlier.pins if earlier else ()) if pin.version}
    return [{"name": name, "version": version} for name, version in versions.items()]


def _archives(packages: list[PylockPackage]) -> list[str]:
    """The folders of the wheels and source archives that were named by their paths."""
    paths = (package.get("archive", {}).get("path") for package in packages)
    return sorted({path.rpartition("/")[0] for path in paths if path})


def _code_of(explanation: str) -> str:
    if re.search(r"no (usable )?wheels|does not satisfy Python", explanation):
        return "no-wheel-for-platform"
    if re.search(r"was not found in|there (is|are) no versions? of", explanation):
        return "version-not-published"
    return "requirement-conflict"
