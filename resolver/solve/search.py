"""A complete backtracking search over builds, pruned by the rules and bounded by the preference."""

import math
from collections.abc import Callable, Container, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from packaging.version import Version

from resolver.model.build import ROLE_OF, Build, Role, Stack, place_of, role_of
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding
from resolver.model.request import Request
from resolver.rules.evidence import check_proofs
from resolver.rules.fit import check_fit
from resolver.rules.pairing import check_pair, of_other_train
from resolver.rules.request import check_pin, check_traps, check_yanked
from resolver.solve.preference import CompanionRank, Merit, Rank

# The order of the preference for newer releases, and so of the search.
ORDER: tuple[Role, ...] = ("fbgemm-gpu", "torch", "torchrec")
_SOURCE_RANKS = {"installed": 0, "overlay": 0, "pypi": 1, "pytorch": 2, "pyg": 2}


class Constraint(NamedTuple):
    """One rule as it applies to one package, one pair, one of the user's pins or one host."""

    rule: str
    roles: tuple[Role, ...]
    pin: int | None = None  # its position among the request's pins
    host: int | None = None  # its position among the request's hosts


class Rules(Container[Constraint]):
    """A container that holds every constraint of the rules that it names."""

    def __init__(self, names: set[str]) -> None:
        self._names = names

    def __contains__(self, item: object) -> bool:
        return isinstance(item, Constraint) and item.rule in self._names


Findings = list[tuple[Constraint, Finding]]


@cache
def _release(public: str) -> Version:
    return Version(public)


class Candidate:
    """A build, with what the rules say of it once the search gets that far."""

    def __init__(self, build: Build, request: Request, catalog: Catalog, cpu: bool) -> None:
        self.build = build
        self._request = request
        self._catalog = catalog
        self.role = build.role
        self.place = place_of(self.role)
        self.release = _release(build.version.public)
        self.age = 0  # 0 for the newest release of its package
        locked_version = request.kept.get(self.role)
        self.moved = locked_version is not None and locked_version != build.row_version
        if cpu:
            # On a CPU host, the CUDA libraries that PyPI's torch brings are gigabytes of no use.
            self.second_best = bool(build.cuda) and build.source != "overlay"
        else:
            self.second_best = build.evidence == "declared"
        self.pairs: dict[Candidate, Findings] = {}  # the findings on each pair judged so far

    @cached_property
    def findings(self) -> Findings:
        """What the rules say of the build by itself, against the pins and the hosts."""
        build = self.build
        pins = self._request.pins
        roles = (build.role,)
        found: Findings = []
        for position, pin in enumerate(pins):
            if finding := check_pin(pin, build):
                found.append((Constraint("pin", roles, pin=position), finding))
        if finding := check_yanked(pins, build):
            found.append((Constraint("yanked", roles), finding))
        if finding := check_traps(pins, build):
            found.append((Constraint("trap", roles), finding))
        for position, host in enumerate(self._request.hosts):
            for rule, finding in check_fit(host, build, self._catalog):
                found.append((Constraint(rule, roles, host=position), finding))
        if not build.confirmed:
            message = f"Whether {build} was ever published is not known"
            finding = Finding("unknown", "unconfirmed", message)
            found.append((Constraint("published", roles), finding))
        return found


def _count_broken(candidate: Candidate) -> int:
    """Return how many constraints the candidate breaks by itself."""
    failed = {constraint for constraint, finding in candidate.findings if finding.status == "fail"}
    return len(failed)


def _breaks_any(candidate: Candidate, enforced: Container[Constraint]) -> bool:
    for constraint, finding in candidate.findings:
        if finding.status == "fail" and constraint in enforced:
            return True
    return False


def _in_order(one: Candidate, other: Candidate) -> tuple[Build, Build]:
    """Return the two builds, first the one that the other builds on."""
    if one.place < other.place:
        return one.build, other.build
    return other.build, one.build


def _of_its_train(one: Candidate, others: list[Candidate]) -> list[Candidate]:
    return [other for other in others if not of_other_train(*_in_order(one, other))]


class Answer(NamedTuple):
    """A set that the search found, with all that the rules say of it."""

    stack: Stack
    findings: Findings


class _Selection(NamedTuple):
    """A candidate for every package, with all that the rules say of them."""

    chosen: list[Candidate]
    findings: Findings


class Search:
    """The search for the sets of builds that meet one request.

    `domains` holds each package's candidates, newest first, in the order in which the packages are
    chosen. The methods take the constraints to enforce; None stands for all of them.
    """

    def __init__(self, request: Request, catalog: Catalog) -> None:
        self.request = request
        self._catalog = catalog
        core = [role for role in ORDER if role in request.roles] or list(request.roles)
        # A companion depends on torch and fbgemm-gpu alone, so it is settled right after them.
        after_torch = core.index("torch") + 1 if "torch" in core else 0
        roles = [*core[:after_torch], *request.companions, *core[after_torch:]]
        self.domains = {role: self._domain(role) for role in roles}
        self._last_core_role = core[-1]
        self._any_proof_failed = any(proof.result == "failed" for proof in catalog.proofs)
        drivers = [host.driver for host in request.hosts if host.gpus and host.driver]
        native_cudas = map(catalog.nvidia.native_cuda, drivers)
        self._native_cuda = min(filter(None, native_cudas), default=None)

    def _domain(self, role: Role) -> list[Candidate]:
        """Return the package's builds that are of the right kind for the hosts, newest first."""
        request = self.request
        cpu = request.cpu
        amd = request.amd
        pins = [pin for pin in request.pins if role_of(pin.name) == role]
        # A CPU build is no way out for a GPU host. It is there only to be refused if asked for.
        cpu_asked = any(pin.name.endswith("-cpu") or "cpu" in str(pin.specifier) for pin in pins)
        companion = self._catalog.companions.get(role)
        needs_gpu = role == "fbgemm-gpu" or bool(companion and companion.gpu_only)
        names = {role, *(name for name in ROLE_OF if ROLE_OF[name] == role)}

        candidates = []
        for build in self._catalog.builds:
            if build.name not in names or not request.offers(build):
                continue
            has_cuda = bool(build.cuda or build.fatbins)
            if build.source == "installed":
                wanted = True
            elif amd or build.rocm:
                wanted = amd and (bool(build.rocm) or build.pure)
            elif cpu:
                wanted = not (needs_gpu and has_cuda)
            elif build.source == "overlay" and build.name != "fbgemm-gpu-cpu":
                wanted = True
            else:
                wanted = has_cuda or build.pure or cpu_asked
            if wanted:
                candidates.append(Candidate(build, request, self._catalog, cpu))

        newest_first = sorted({candidate.release for candidate in candidates}, reverse=True)
        ages = {release: age for age, release in enumerate(newest_first)}
        for candidate in candidates:
            candidate.age = ages[candidate.release]
        candidates.sort(
            key=lambda candidate: (candidate.age, _SOURCE_RANKS[candidate.build.source])
        )
        return candidates

    def best(self, enforced: Container[Constraint] | None = None) -> Answer | None:
        """Return the most preferred set that keeps the `enforced` constraints.

        Among those, one that breaks fewer of the other constraints comes first.
        """
        best: _Selection | None = None
        best_rank: Rank | None = None
        columns = self._columns(enforced)
        options = self._options(columns, enforced)
        # The constraints that each package must break at the least, whichever build it takes.
        must_break = []
        if enforced is not None:
            must_break = [min(map(_count_broken, column), default=0) for column in columns]

        def extend(chosen: list[Candidate], findings: Findings) -> None:
            nonlocal best, best_rank
            if len(chosen) == len(columns):
                best = _Selection(chosen, findings)
                best_rank = self._rank(chosen, findings)
                return
            fitting = options(chosen)
            if enforced is None:
                for other in chosen:
                    fitting = _of_its_train(other, fitting)
            broken_from_here = sum(must_break[len(chosen) :])
            broken_after = sum(must_break[len(chosen) + 1 :])
            for candidate in fitting:
                longer = [*chosen, candidate]
                # This bound needs no rule, so it is tried before the candidate is judged.
                if best_rank and self._merit(longer, findings, broken_from_here) > best_rank.merit:
                    continue
                added = self._admit(candidate, chosen, enforced)
                if added is None:
                    continue
                if best_rank and self._rank(longer, findings + added, broken_after) >= best_rank:
                    continue
                extend(longer, findings + added)

        extend([], [])
        if best is None:
            return None
        return Answer(self._stack(best.chosen), best.findings)

    def solutions(self, enforced: Container[Constraint] | None = None) -> Iterator[Answer]:
        """Yield every set that keeps the `enforced` constraints, each with its best companions."""
        for chosen, findings in self._walk(enforced):
            yield Answer(self._stack(chosen), findings)

    def ranked(self) -> list[Stack]:
        """Return every set that fits, with each release of each companion, the best first."""
        selections = list(self._walk(None, each_release=True))
        selections.sort(key=lambda selection: self._rank(selection.chosen, selection.findings))
        return [self._stack(selection.chosen) for selection in selections]

    def findings_by_preference(self, enforced: Container[Constraint]) -> list[Findings]:
        """Return the findings on every set that keeps the `enforced` constraints.

        Each set is ranked as if it broke no other constraint.
        """
        selections = list(self._walk(enforced))
        selections.sort(key=lambda selection: self._merit(selection.chosen, []))
        return [selection.findings for selection in selections]

    def _walk(
        self, enforced: Container[Constraint] | None, *, each_release: bool = False
    ) -> Iterator[_Selection]:
        """Yield every choice of builds that keeps the `enforced` constraints."""
        columns = self._columns(enforced)
        options = self._options(columns, enforced, each_release=each_release)

        def extend(chosen: list[Candidate], findings: Findings) -> Iterator[_Selection]:
            if len(chosen) == len(columns):
                yield _Selection(chosen, findings)
                return
            for candidate in options(chosen):
                added = self._admit(candidate, chosen, enforced)
                if added is not None:
                    yield from extend([*chosen, candidate], findings + added)

        return extend([], [])

    def _options(
        self,
        columns: list[list[Candidate]],
        enforced: Container[Constraint] | None,
        *,
        each_release: bool = False,
    ) -> Callable[[list[Candidate]], list[Candidate]]:
        """Return a function that gives the candidates for the package after those chosen.

        No companion bears on another, so for each torch only the best one need be tried, or the
        best of `each_release`. Several then cost their sum, and not their product.
        """

        @cache
        def best_beside(position: int, *base: Candidate) -> list[Candidate]:
            torch = base[-1]
            ranks = {}
            for candidate in columns[position]:
                findings = self._admit(candidate, list(base), enforced)
                if findings is not None:
                    ranks[candidate] = self._companion_rank(candidate, torch, findings)
            best_first = sorted(ranks, key=ranks.__getitem__)
            if not each_release:
                return best_first[:1]
            best_of_release: dict[Version, Candidate] = {}
            for candidate in best_first:
                best_of_release.setdefault(candidate.release, candidate)
            return list(best_of_release.values())

        def options(chosen: list[Candidate]) -> list[Candidate]:
            position = len(chosen)
            column = columns[position]
            if not column or not column[0].build.companion:
                return column
            base = [candidate for candidate in chosen if not candidate.build.companion]
            if not base:
                return column
            if column[0].build.for_fbgemm:
                return best_beside(position, *base)
            torch = base[-1]
            return best_beside(position, torch)

        return options

    def _companion_rank(
        self, companion: Candidate, torch: Candidate, findings: Findings
    ) -> CompanionRank:
        build = companion.build
        merit = self._merit([companion], findings)
        age = companion.age
        if build.nightly:
            age = -age  # its torch's own day comes first
        made_for = build.for_torch.release if build.for_torch else ()
        return CompanionRank(
            broken=merit.broken,
            has_caveat=merit.has_caveat,
            doubted_companions=merit.doubted_companions,
            moved=merit.moved,
            second_best=companion.second_best,
            other_cuda=build.source != "overlay" and build.cuda != torch.build.cuda,
            age=age,
            source=_SOURCE_RANKS[build.source],
            older_torch=tuple(-part for part in made_for),
        )

    def _columns(self, enforced: Container[Constraint] | None) -> list[list[Candidate]]:
        """Return the candidates to try for each package.

        With few rules enforced, pairs prune little, so builds that fail alone are dropped first.
        """
        if enforced is None:  # the usual search ends before it has judged most builds
            return list(self.domains.values())
        columns = []
        for domain in self.domains.values():
            column = [candidate for candidate in domain if not _breaks_any(candidate, enforced)]
            if not column:
                return [[] for _ in self.domains]
            columns.append(column)
        return columns

    def _admit(
        self, candidate: Candidate, chosen: list[Candidate], enforced: Container[Constraint] | None
    ) -> Findings | None:
        """Return what the rules say of adding `candidate`, or None if an enforced one fails."""
        added: Findings = []
        for found in self._verdicts(candidate, chosen):
            for constraint, finding in found:
                if finding.status == "fail" and (enforced is None or constraint in enforced):
                    return None
            added += found
        return added

    def _verdicts(self, candidate: Candidate, chosen: list[Candidate]) -> Iterator[Findings]:
        """Yield the findings on adding `candidate` in batches, each judged only when reached."""
        for other in chosen:  # first, as they rule out the most at the least cost
            yield self._pair(other, candidate)
        yield candidate.findings
        if self._any_proof_failed and candidate.role == self._last_core_role:
            yield self._failed_proofs([*chosen, candidate])

    def _failed_proofs(self, chosen: list[Candidate]) -> Findings:
        builds = [candidate.build for candidate in chosen]
        found: Findings = []
        for position, host in enumerate(self.request.hosts):
            if finding := check_proofs(builds, host, self._catalog):
                found.append((Constraint("proof", (), host=position), finding))
        return found

    def _pair(self, one: Candidate, other: Candidate) -> Findings:
        if other not in one.pairs:
            first, second = _in_order(one, other)
            found = check_pair(first, second, self._catalog.lacks)
            roles = (first.role, second.role)
            one.pairs[other] = [(Constraint(rule, roles), found[rule]) for rule in found]
        return one.pairs[other]

    def _rank(self, chosen: list[Candidate], findings: Findings, yet_to_break: int = 0) -> Rank:
        """Return the rank of a set. That of a part of a set is a bound on all its completions."""
        by_role = {}
        sources = 0
        for candidate in chosen:
            build = candidate.build
            if not build.companion:
                by_role[build.role] = build
                sources += _SOURCE_RANKS[build.source]
        return Rank(
            merit=self._merit(chosen, findings, yet_to_break),
            sources=sources,
            torch_toolkit=self._toolkit_rank(by_role.get("torch")),
            fbgemm_toolkit=self._toolkit_rank(by_role.get("fbgemm-gpu")),
        )

    def _merit(self, chosen: list[Candidate], findings: Findings, yet_to_break: int = 0) -> Merit:
        """Return the merit of a set, counting as broken what its other packages must yet break."""
        failed = set()
        has_caveat = False
        doubted_companions = set()
        for constraint, finding in findings:
            if finding.status == "fail":
                failed.add(constraint)
            elif finding.status in ("unknown", "caveat"):
                has_caveat = True
                for role in constraint.roles:
                    if role not in ORDER:
                        doubted_companions.add(role)

        moved = 0
        second_best = False
        ages = [0] * len(ORDER)
        for candidate in chosen:
            if candidate.moved:
                moved += 1
            if candidate.role in ORDER:
                second_best = second_best or candidate.second_best
                ages[ORDER.index(candidate.role)] = candidate.age
        broken = len(failed) + yet_to_break
        return Merit(broken, has_caveat, len(doubted_companions), moved, second_best, tuple(ages))

    def _toolkit_rank(self, build: Build | None) -> float:
        """Rank first the newest CUDA that the driver supports natively, else the nearest above."""
        if build and build.rocm:
            return -(build.rocm.major * 100 + build.rocm.minor)
        if build is None or build.cuda is None:
            return -math.inf
        number = build.cuda.major * 100 + build.cuda.minor
        if self._native_cuda and build.cuda > self._native_cuda:
            return number
        return -number

    def _stack(self, chosen: list[Candidate]) -> Stack:
        in_order = sorted(chosen, key=lambda candidate: candidate.place)
        return Stack(tuple(candidate.build for candidate in in_order), self.request.cpu)
