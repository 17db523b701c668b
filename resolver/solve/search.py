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

# The order of the preference for newer releases, and so of the search.
ORDER: tuple[Role, ...] = ("fbgemm-gpu", "torch", "torchrec")
_SOURCES = {"installed": 0, "overlay": 0, "pypi": 1, "pytorch": 2, "pyg": 2}

Rank = tuple[float, ...]


class Constraint(NamedTuple):
    """One rule as it applies to one package, one pair, one of the user's pins or one host."""

    rule: str
    roles: tuple[Role, ...]
    pin: int | None = None
    host: int | None = None


class Rules(Container[Constraint]):
    """Holds every constraint of the rules that it names."""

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
        self.build, self._request, self._catalog = build, request, catalog
        self.release = _release(build.version.public)
        self.age = 0  # 0 for the newest release of its package
        kept = request.kept.get(role := build.role)
        self.moved = bool(kept) and kept != build.row_version
        # On a CPU host, the CUDA libraries that PyPI's torch brings are gigabytes of no use.
        heavy = bool(build.cuda) and build.source != "overlay"
        self.second_best = heavy if cpu else build.evidence == "declared"
        self.place = place_of(role)
        self.pairs: dict[Candidate, Findings] = {}

    @cached_property
    def findings(self) -> Findings:
        build, pins = self.build, self._request.pins
        roles = (build.role,)
        found = [
            *((Constraint("pin", roles, at), check_pin(pin, build)) for at, pin in enumerate(pins)),
            (Constraint("yanked", roles), check_yanked(pins, build)),
            (Constraint("trap", roles), check_traps(pins, build)),
        ]
        for at, host in enumerate(self._request.hosts):
            unfit = check_fit(host, build, self._catalog)
            found += [(Constraint(rule, roles, host=at), finding) for rule, finding in unfit]
        if not build.confirmed:
            message = f"Whether {build} was ever published is not known"
            found.append(
                (Constraint("published", roles), Finding("unknown", "unconfirmed", message))
            )
        return [(constraint, finding) for constraint, finding in found if finding]


def _broken(candidate: Candidate) -> int:
    return len({each for each, finding in candidate.findings if finding.status == "fail"})


def _in_order(one: Candidate, other: Candidate) -> tuple[Build, Build]:
    return (one.build, other.build) if one.place < other.place else (other.build, one.build)


def _of_its_train(one: Candidate, others: list[Candidate]) -> list[Candidate]:
    return [other for other in others if not of_other_train(*_in_order(one, other))]


class Answer(NamedTuple):
    stack: Stack
    findings: Findings


class Search:
    def __init__(self, request: Request, catalog: Catalog) -> None:
        self.request, self._catalog = request, catalog
        core = [role for role in ORDER if role in request.roles] or list(request.roles)
        # A companion depends on torch and fbgemm-gpu alone, so it is settled right after them.
        after = core.index("torch") + 1 if "torch" in core else 0
        roles = [*core[:after], *request.companions, *core[after:]]
        self.domains, self._last = {role: self._domain(role) for role in roles}, core[-1]
        self._any_failed = any(proof.result == "failed" for proof in catalog.proofs)
        drivers = [host.driver for host in request.hosts if host.gpus and host.driver]
        self._native = min(filter(None, map(catalog.nvidia.native_cuda, drivers)), default=None)

    def _domain(self, role: Role) -> list[Candidate]:
        request = self.request
        pins = [pin for pin in request.pins if role_of(pin.name) == role]
        # A CPU build is no way out for a GPU host. It is there only to be refused if asked for.
        cpu_asked = any(pin.name.endswith("-cpu") or "cpu" in str(pin.specifier) for pin in pins)
        companion, cpu, amd = self._catalog.companions.get(role), request.cpu, request.amd
        needs_gpu = role == "fbgemm-gpu" or bool(companion and companion.gpu_only)
        candidates = []
        names = {role, *(name for name in ROLE_OF if ROLE_OF[name] == role)}
        for build in self._catalog.builds:
            if build.name not in names or not request.offers(build):
                continue
            has_cuda = bool(build.cuda or build.fatbins)
            if amd or build.rocm:
                wanted = amd and (bool(build.rocm) or build.pure)
            elif cpu:
                wanted = not (needs_gpu and has_cuda)
            else:
                wanted = has_cuda or build.pure or cpu_asked
                wanted = wanted or (build.source == "overlay" and build.name != "fbgemm-gpu-cpu")
            if wanted or build.source == "installed":
                candidates.append(Candidate(build, request, self._catalog, cpu))
        newest_first = sorted({candidate.release for candidate in candidates}, reverse=True)
        ages = {release: age for age, release in enumerate(newest_first)}
        for candidate in candidates:
            candidate.age = ages[candidate.release]
        return sorted(candidates, key=lambda each: (each.age, _SOURCES[each.build.source]))

    def best(self, enforced: Container[Constraint] | None = None) -> Answer | None:
        """The most preferred set that keeps the `enforced` constraints (by default, all of them).

        Among those, one that breaks fewer of the other constraints comes first.
        """
        best: tuple[Rank, list[Candidate], Findings] | None = None
        columns = self._columns(enforced)
        options = self._options(columns, enforced)
        # The constraints that each package must break at the least, whichever build it takes.
        least = [min(map(_broken, c), default=0) for c in columns if enforced is not None]

        def bound(rank: Rank, chosen: list[Candidate]) -> Rank:
            return (rank[0] + sum(least[len(chosen) :]), *rank[1:]) if least else rank

        def beaten(chosen: list[Candidate], findings: Findings) -> bool:
            return best is not None and bound(self._rank(chosen, findings), chosen) >= best[0]

        def extend(chosen: list[Candidate], findings: Findings) -> None:
            nonlocal best
            if len(chosen) == len(self.domains):
                best = self._rank(chosen, findings), chosen, findings
                return
            fitting = options(chosen)
            for other in chosen if enforced is None else ():
                fitting = _of_its_train(other, fitting)
            for candidate in fitting:
                longer = [*chosen, candidate]
                if best and bound(self._merit(longer, findings), chosen) > best[0]:
                    continue
                added = self._admit(candidate, chosen, enforced)
                if added is not None and not beaten(longer, findings + added):
                    extend(longer, findings + added)

        extend([], [])
        return best and Answer(self._stack(best[1]), best[2])

    def solutions(self, enforced: Container[Constraint] | None = None) -> Iterator[Answer]:
        """Every set that keeps the `enforced` constraints, each with its best companions."""
        for chosen, findings in self._walk(enforced):
            yield Answer(self._stack(chosen), findings)

    def ranked(self) -> list[Stack]:
        found = sorted(self._walk(None, each_release=True), key=lambda each: self._rank(*each))
        return [self._stack(chosen) for chosen, _ in found]

    def findings_by_preference(self, enforced: Container[Constraint]) -> list[Findings]:
        """Of every set that keeps the `enforced` constraints, ranked as if it broke no other."""
        found = sorted(self._walk(enforced), key=lambda each: self._merit(each[0], []))
        return [findings for _, findings in found]

    def _walk(
        self, enforced: Container[Constraint] | None, *, each_release: bool = False
    ) -> Iterator[tuple[list[Candidate], Findings]]:
        columns = self._columns(enforced)
        options = self._options(columns, enforced, each_release=each_release)

        def extend(
            chosen: list[Candidate], findings: Findings
        ) -> Iterator[tuple[list[Candidate], Findings]]:
            if len(chosen) == len(columns):
                yield chosen, findings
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
        """The candidates for the package after those chosen.

        No companion bears on another, so for each torch only the best one need be tried, or the
        best of `each_release`. Several then cost their sum, and not their product.
        """

        @cache
        def best_beside(at: int, *base: Candidate) -> list[Candidate]:
            admitted = ((each, self._admit(each, list(base), enforced)) for each in columns[at])
            ranks = {c: self._own_rank(c, base[-1], f) for c, f in admitted if f is not None}
            best: dict[object, Candidate] = {}
            for candidate in sorted(ranks, key=ranks.__getitem__):
                best.setdefault(each_release and candidate.release, candidate)
            return list(best.values())

        def options(chosen: list[Candidate]) -> list[Candidate]:
            column = columns[len(chosen)]
            base = [each for each in chosen if not each.build.companion]
            if not (column and base and column[0].build.companion):
                return column
            return best_beside(len(chosen), *(base if column[0].build.for_fbgemm else base[-1:]))

        return options

    def _own_rank(self, companion: Candidate, torch: Candidate, findings: Findings) -> Rank:
        """Among builds that are as sure, the one for torch's own CUDA is the one made with it."""
        build = companion.build
        return (
            *self._merit([companion], findings)[:4],
            companion.second_best,
            build.source != "overlay" and build.cuda != torch.build.cuda,
            -companion.age if build.nightly else companion.age,  # its torch's own day first
            _SOURCES[build.source],
            *(-part for part in (build.for_torch.release if build.for_torch else ())),
        )

    def _columns(self, enforced: Container[Constraint] | None) -> list[list[Candidate]]:
        """With few rules enforced, pairs prune little, so builds that fail alone go first."""
        if enforced is None:  # the usual search ends before it has judged most builds
            return list(self.domains.values())
        columns = [
            [
                each
                for each in domain
                if not any(f.status == "fail" and c in enforced for c, f in each.findings)
            ]
            for domain in self.domains.values()
        ]
        return columns if all(columns) else [[] for _ in columns]

    def _admit(
        self, candidate: Candidate, chosen: list[Candidate], enforced: Container[Constraint] | None
    ) -> Findings | None:
        """What the rules say of adding `candidate`, or None if an enforced one fails."""
        added: Findings = []
        for found in self._verdicts(candidate, chosen):
            for constraint, finding in found:
                if finding.status == "fail" and (enforced is None or constraint in enforced):
                    return None
            added += found
        return added

    def _verdicts(self, candidate: Candidate, chosen: list[Candidate]) -> Iterator[Findings]:
        for other in chosen:  # first, as they rule out the most at the least cost
            yield self._pair(other, candidate)
        yield candidate.findings
        if self._any_failed and candidate.build.role == self._last:
            builds = [each.build for each in (*chosen, candidate)]
            found = (check_proofs(builds, host, self._catalog) for host in self.request.hosts)
            yield [(Constraint("proof", (), host=at), f) for at, f in enumerate(found) if f]

    def _pair(self, one: Candidate, other: Candidate) -> Findings:
        if other not in one.pairs:
            first, second = _in_order(one, other)
            found = check_pair(first, second, self._catalog.lacks)
            roles = (first.role, second.role)
            one.pairs[other] = [(Constraint(rule, roles), found[rule]) for rule in found]
        return one.pairs[other]

    def _rank(self, chosen: list[Candidate], findings: Findings) -> Rank:
        """Lower is better. Choosing more never lowers it, so a part bounds its completions."""
        by_role = {each.build.role: each.build for each in chosen}
        return (
            *self._merit(chosen, findings),
            sum(_SOURCES[each.build.source] for each in chosen if not each.build.companion),
            *(self._variant_rank(by_role.get(role)) for role in ("torch", "fbgemm-gpu")),
        )

    def _merit(self, chosen: list[Candidate], findings: Findings) -> Rank:
        """The start of the rank, which is quick to work out and decides nearly always."""
        failed, caveat, moved, second_best, ages = set(), False, 0, False, [0] * len(ORDER)
        doubted: set[Role] = set()  # a caveat on one companion does not excuse another's
        for constraint, finding in findings:
            if finding.status == "fail":
                failed.add(constraint)
            if finding.status in ("unknown", "caveat"):
                caveat = True
                doubted.update(role for role in constraint.roles if role not in ORDER)
        for each in chosen:
            moved += each.moved
            if (role := each.build.role) in ORDER:
                second_best |= each.second_best
                ages[ORDER.index(role)] = each.age
        return (len(failed), caveat, len(doubted), moved, second_best, *ages)

    def _variant_rank(self, build: Build | None) -> float:
        """The newest CUDA that the driver supports natively, else the nearest above it."""
        if build and build.rocm:
            return -(build.rocm.major * 100 + build.rocm.minor)
        if build is None or build.cuda is None:
            return -math.inf
        number = build.cuda.major * 100 + build.cuda.minor
        return number if self._native and build.cuda > self._native else -number

    def _stack(self, chosen: list[Candidate]) -> Stack:
        builds = sorted((each.build for each in chosen), key=lambda build: place_of(build.role))
        return Stack(tuple(builds), self.request.cpu)
