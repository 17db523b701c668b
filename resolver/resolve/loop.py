"""Make a lock from the solver's stack, and solve again whenever the indexes prove it wrong."""

import textwrap
from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace
from packaging.requirements import Requirement

from resolver.catalog.load import load_catalog
from resolver.install.downloads import as_read, still_true
from resolver.lock.held_back import held_back
from resolver.lock.index_files import RefutedError
from resolver.lock.locker import CompanionsNeededError, Locker
from resolver.lock.narrow import accepted_stack
from resolver.lock.render import lock_notices, render_lock
from resolver.lock.store import StoredLock
from resolver.lock.uv import PylockPackage, UnresolvableError, Uv
from resolver.model.build import ROLE_OF, ROLES, Stack
from resolver.model.catalog import Catalog
from resolver.model.existing import Present
from resolver.model.finding import Notice
from resolver.model.indexes import Indexes
from resolver.model.outcome import Refused
from resolver.model.request import Request, Solution
from resolver.resolve import companions
from resolver.resolve.candidate import CandidateLock
from resolver.resolve.earlier.namesakes import check_still_served, moved_pins
from resolver.resolve.earlier.record import record_request
from resolver.resolve.earlier.remove import staying_notices
from resolver.resolve.nightly import with_nightlies
from resolver.resolve.options import ResolveOptions
from resolver.resolve.refusal import refusal
from resolver.resolve.task import Task
from resolver.resolve.unresolvable import conflicts_with_others, others_refusal
from resolver.rules.evidence import proof_of
from resolver.runtime.errors import GpustackError, ProblemError
from resolver.runtime.redaction import redact
from resolver.solve.conflicts import find_conflicts
from resolver.solve.decide import solve
from resolver.solve.search import Search

# An exact pin on the public version of each package of a stack.
StackVersions = tuple[Requirement, ...]

# Any other fault of a nightly is its variant's, and each further day would cost gigabytes.
_FAULTS_OF_ONE_DAY = ("torch-abi-mismatch", "version-not-published")
_MOST_UNFIT_NIGHTLIES = 3
_LONGEST_EXPLANATION = 500


class ResolveLoop:
    """The rounds of solving and pinning that lead to a lock.

    Every round rules out a build or a set of versions, or adds a package, so the rounds end.
    """

    def __init__(
        self,
        options: ResolveOptions,
        task: Task,
        catalog: Catalog,
        indexes: Indexes,
        progress: Callable[[str], None],
    ) -> None:
        self._options = options
        self._task = task
        self._indexes = indexes
        self._progress = progress
        self._earlier = task.earlier
        self._existing = task.existing
        if options.upgrade:
            self._earlier = None
            self._existing = replace(task.existing, present={})

        # What the rounds have learnt so far.
        self.catalog = catalog
        self._request = task.request
        self._notices = list(task.notices)
        self._rejected: dict[StackVersions, str] = {}  # each with uv's explanation
        self._narrowed_to: StackVersions = ()
        self._first_error: GpustackError | None = None
        self._unfit_nightlies = 0

        self._uv = Uv(task.platform, indexes, _preferences(self._earlier, self._existing.present))
        if not options.target.force:  # This comes before uv can run a namesake's build code.
            check_still_served(options.provenance.asked_pins, task, self._uv)
        self._await_companions()
        self._locker = self._new_locker()

    def next_candidate(self) -> CandidateLock | Refused:
        """Return the best lock that is not ruled out, or say why there is none."""
        while True:
            request = replace(self._request, pins=(*self._request.pins, *self._narrowed_to))
            solution = solve(request, self.catalog)
            if solution is None and self._narrowed_to:
                self._narrowed_to = ()
                continue
            if solution is None:
                return self._no_stack(request)
            try:
                candidate = self._lock(solution)
            except CompanionsNeededError as needed:
                self._add_companions(needed.names)
            except RefutedError as refuted:
                self.rule_out(refuted)
            except UnresolvableError as error:
                if not self._narrow(solution.stack, str(error)):
                    return self._no_stack_beside_others()
            else:
                if candidate:
                    return candidate

    def rule_out(self, refuted: RefutedError) -> None:
        """Keep later rounds from these builds. Raise their error where another round is futile."""
        error = refuted.error
        builds = refuted.builds
        are_declared_releases = all(
            build.source == "pytorch" and not build.nightly for build in builds
        )
        if self._request.source and are_declared_releases and error.code != "hash-mismatch":
            raise error

        ruled_out = {build.identity for build in builds}
        if all(build.nightly for build in builds):
            if error.code != "version-not-published":
                self._unfit_nightlies += 1
            if self._unfit_nightlies == _MOST_UNFIT_NIGHTLIES:
                raise error
            if error.code not in _FAULTS_OF_ONE_DAY:
                variants = {(build.name, build.variant) for build in builds}
                for build in self.catalog.builds:
                    if (build.name, build.variant) in variants:
                        ruled_out.add(build.identity)
        self._request = replace(self._request, refuted=self._request.refuted | ruled_out)

        message = f"{error.message}; solved again without it"
        self._notices.append(Notice(_notice_code(error), message))
        self._first_error = self._first_error or error

    def _lock(self, solution: Solution) -> CandidateLock | None:
        """Return the lock of a solution, or None if another package needs more of the stack."""
        options = self._options
        task = self._task
        hosts = task.request.hosts
        self._progress(f"Locking {solution.stack}")
        stack, packages, kept = self._locker.pin(solution.stack)
        if self._restore_left_out(packages):
            return None
        rendered = render_lock(
            stack,
            packages,
            hosts,
            self.catalog,
            folder=task.out,
            cpu_asked=options.host.cpu,
            kept=kept,
            upgrade=options.upgrade,
            request=record_request(options, task.wanted, packages, task.out),
        )
        stored = StoredLock(rendered.lock, rendered.pins)
        if not options.target.force:
            check_still_served(moved_pins(options.provenance.pins, stored.pins), task, self._uv)

        notices = [
            *self._notices,
            *still_true(solution, stack, hosts, self.catalog),
            *staying_notices(options.remove, stored),
        ]
        of_lock = [
            *lock_notices(stored.lock, packages, self._indexes),
            *held_back(packages, task.wanted, stack, self._uv),
        ]
        if self._narrowed_to:
            of_lock.append(self._narrowed_notice(stack))
        find_links = (*self._indexes.find_links, *_archive_folders(packages))
        return CandidateLock(
            stored=stored,
            files=rendered.files,
            indexes=replace(self._indexes, find_links=find_links),
            proof=proof_of(solution.stack.builds, self.catalog),
            notices=tuple(notices),
            lock_notices=tuple(of_lock),
        )

    def _new_locker(self) -> Locker:
        return Locker(
            self._uv,
            self._task.wanted,
            self.catalog,
            self._existing,
            self._progress,
            earlier=self._earlier,
            read=partial(as_read, hosts=self._request.hosts, catalog=self.catalog),
        )

    def _restore_left_out(self, packages: list[PylockPackage]) -> bool:
        """Take back what `--without` names and another package needs. Return whether any was.

        uv must never be the one to choose a GPU package.
        """
        present = {ROLE_OF.get(package["name"]) for package in packages}
        needed = [role for role in ROLES if role in present and role not in self._request.roles]
        if not needed:
            return False
        last = needed[-1]
        self._request = replace(self._request, roles=ROLES[: ROLES.index(last) + 1])
        message = f"{last} stays in spite of `--without`, as another package requires it"
        self._notices.append(Notice("not-left-out", message))
        return True

    def _await_companions(self) -> None:
        """Have uv report a companion that another package requires, and not choose it."""
        task = self._task
        names: set[str] = set()
        if companions.has_other_packages(task.wanted, self._request):
            names = self.catalog.companions.keys() - set(self._request.companions)
            present = task.existing.present
            names -= companions.left_installed(present, self._options.keep, self.catalog)
        index = self._options.index
        solvable = companions.solvable(names, self._request, task.wanted, index, self.catalog)
        self._uv.awaited = companions.versions_not_on_pypi(solvable, self.catalog)

    def _add_companions(self, names: list[str]) -> None:
        self._progress(f"Another package requires {' and '.join(names)}; solving again")
        imported = companions.with_needs(names, self.catalog) & self._uv.awaited.keys()
        self._request = companions.joined(self._request, {*names, *imported})
        self.catalog = companions.with_builds_for(self._request, self.catalog)
        if self._request.nightly:
            self._list_nightlies()
        self._await_companions()
        self._locker = self._new_locker()

    def _list_nightlies(self) -> None:
        """List the nightlies again. Where no day has them all, the next round finds no stack."""
        releases = companions.with_builds_for(self._request, load_catalog(self._options.matrices))
        task = replace(self._task, request=self._request)
        nightlies = with_nightlies(self._options, task, releases, self._progress)
        if not isinstance(nightlies, Refused):
            self.catalog = nightlies

    def _narrow(self, rejected: Stack, explanation: str) -> bool:
        """Aim at the best stack that the other requirements accept. Return whether one does."""
        self._rejected[_versions_of(rejected)] = explanation
        self._progress("Your other requirements do not go with that; solving again")
        best_by_versions: dict[StackVersions, Stack] = {}
        for stack in Search(self._request, self.catalog).ranked():
            versions = _versions_of(stack)
            if versions not in self._rejected:
                best_by_versions.setdefault(versions, stack)
        stacks = list(best_by_versions.values())
        accepted = accepted_stack(stacks, self._task.wanted, self.catalog.clashes, self._uv)
        if accepted is None:
            return False
        self._narrowed_to = _versions_of(accepted)
        return True

    def _first_rejection(self) -> str:
        return next(iter(self._rejected.values()))

    def _narrowed_notice(self, stack: Stack) -> Notice:
        why = textwrap.shorten(redact(self._first_rejection()), _LONGEST_EXPLANATION)
        message = f"Your other requirements narrow the stack to {stack}. Of the first choice: {why}"
        return Notice("narrowed", message)

    def _no_stack(self, request: Request) -> Refused:
        if self._first_error:
            raise self._first_error
        if request.companions == self._task.request.companions:
            return others_refusal(find_conflicts(request, self.catalog), self._notices)
        task = replace(self._task, request=request, notices=tuple(self._notices))
        return refusal(task, self._options, self.catalog)

    def _no_stack_beside_others(self) -> Refused:
        task = replace(self._task, request=self._request)
        explanation = self._first_rejection()
        conflicts = conflicts_with_others(explanation, self._options, task, self.catalog, self._uv)
        return others_refusal(conflicts, self._notices)


def _notice_code(error: GpustackError) -> str:
    """Return the code of the warning that a build was ruled out for this error."""
    if error.code in ("conflicting-distributions", "hash-mismatch"):
        return "narrowed"
    if isinstance(error, ProblemError):
        return "row-refuted"
    return "index-unreachable"


def _versions_of(stack: Stack) -> StackVersions:
    return tuple(Requirement(f"{build.role}=={build.version.public}") for build in stack.builds)


def _preferences(earlier: StoredLock | None, present: Mapping[str, Present]) -> list[PylockPackage]:
    """Return the lock's pins and, for a package that it lacks, the version that is installed."""
    versions = {name: package.version for name, package in present.items()}
    if earlier:
        versions |= {pin.name: pin.version for pin in earlier.pins if pin.version}
    return [{"name": name, "version": version} for name, version in versions.items()]


def _archive_folders(packages: list[PylockPackage]) -> list[str]:
    """Return the folders of the wheels and source archives that were named by their paths."""
    folders = set()
    for package in packages:
        path = package.get("archive", {}).get("path")
        if path:
            folders.add(path.rpartition("/")[0])
    return sorted(folders)
