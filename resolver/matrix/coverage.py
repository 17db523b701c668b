"""What runs where: the solver's answer for each release train or build, over what is left open."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.version import Version

from resolver.model.build import ROLES, Build, Evidence, Stack, minor_of
from resolver.model.catalog import Catalog, Proof
from resolver.model.finding import Finding
from resolver.model.host import Driver, Host
from resolver.model.request import Request
from resolver.rules import gpu, platform
from resolver.rules.evidence import check_proofs, evidence_of, proof_of
from resolver.rules.fit import PLATFORM_RULES, check_fit
from resolver.solve.conflicts import find_conflicts
from resolver.solve.search import Answer, Constraint, Search

Status = Literal["yes", "caveat", "unknown", "no"]
STATUSES: tuple[Status, ...] = get_args(Status)
_PAIRING = {
    Constraint(rule, roles) for roles in combinations(ROLES, 2) for rule in ("train", "variant")
}


class Question(Struct, frozen=True, kw_only=True):
    """Hosts, of which the parts marked `any_` are stand-ins: the answer says what they must be."""

    hosts: tuple[Host, ...]
    pythons: tuple[Version, ...]  # those that an answer may list
    source: Literal["pypi", "pytorch"] | None = None
    any_driver: bool = False
    any_python: bool = False
    any_glibc: bool = False


class CardRow(Struct, frozen=True, kw_only=True):
    """The cards that get the same answers: one capability on one kind of system."""

    family: str
    products: tuple[str, ...]
    question: Question


class Needs(Struct, frozen=True, kw_only=True):
    driver: Driver | None  # None where none is needed, or the floor is not known
    last_branch: int | None  # of drivers, for a card that NVIDIA has dropped
    glibc: Version | None
    pythons: tuple[Version, ...]


class CellVerdict(Struct, frozen=True, kw_only=True):
    status: Status
    reasons: tuple[Finding, ...]
    # None for a `no`
    stack: Stack | None = None
    evidence: Evidence | None = None
    proof: Proof | None = None
    needs: Needs | None = None


class Coverage:
    """The verdicts on one question, from a catalog cut down to the builds that bear on it."""

    def __init__(
        self, question: Question, request: Request, builds: Sequence[Build], catalog: Catalog
    ) -> None:
        self.question, self._request, self._whole = question, request, catalog
        self._catalog = replace(catalog, builds=tuple(builds))
        self._proven = _for_cards(catalog, question.hosts)
        self._verdicts: dict[tuple[Driver | None, Version | None], CellVerdict] = {}
        self._needs: dict[tuple[str, ...], Needs] = {}

    def verdict(self, driver: Driver | None = None, python: Version | None = None) -> CellVerdict:
        """For a driver and a Python that the question leaves open; by default, the best of them."""
        if self.question.any_python and python is None:
            pythons = dict.fromkeys(self._alike_pythons.values())
            return min((self.verdict(driver, each) for each in pythons), key=preference)
        python = self._alike_pythons[python] if python and self.question.any_python else None
        # No rule fails on a driver that is not known, so a `no` here holds for every driver.
        verdict = self._verdict_at(None, python)
        if verdict.status == "no" or not self.question.any_driver or self._request.cpu:
            return verdict
        steps = self._driver_steps[::-1]
        if driver:
            return self._verdict_at(next(filter(driver.at_least, steps), steps[-1]), python)
        return min((self._verdict_at(step, python) for step in steps), key=preference)

    def _verdict_at(self, driver: Driver | None, python: Version | None) -> CellVerdict:
        if (driver, python) not in self._verdicts:
            self._verdicts[driver, python] = self._judge(driver, python)
        return self._verdicts[driver, python]

    @cached_property
    def _driver_steps(self) -> list[Driver]:
        """The drivers at which a rule's answer changes, the oldest first."""
        nvidia = self._catalog.nvidia
        branches = [Driver(str(branch)) for branch in sorted(nvidia.branches)]
        steps = {branches[0]}
        for host in self._request.hosts:
            hosts = [replace(host, driver=branch, cuda=None) for branch in branches]
            floors = (gpu.driver_floor(host, build, nvidia) for build in self._catalog.builds)
            steps.update(filter(None, floors))
            for card in set(host.gpus):
                answers = [[gpu.check_driver_knows_card(each, card, nvidia) for each in hosts]]
                for build in self._catalog.builds:
                    oldest = gpu.check_arch(hosts[0], card, build, nvidia)
                    if oldest and oldest.code == "ptx-too-new":
                        answers.append([gpu.check_arch(h, card, build, nvidia) for h in hosts])
                for findings in answers:
                    codes = [finding and finding.code for finding in findings]
                    changes = zip(branches[1:], codes, codes[1:], strict=False)
                    steps.update(branch for branch, old, new in changes if old != new)
        return sorted(steps, key=lambda driver: driver.parts)

    @cached_property
    def _alike_pythons(self) -> dict[Version, Version]:
        """For each Python, the newest that has the same builds, and in which no proof failed."""
        failed = {p.on.python_minor for p in self._catalog.proofs if p.result == "failed"}
        newest: dict[tuple[object, ...], Version] = {}
        alike = {}
        for python in reversed(self.question.pythons):
            host = replace(self._request.hosts[0], python=python)
            fits = tuple(
                platform.check_python(host, build) is None and platform.glibc_floor(host, build)
                for build in self._catalog.builds
            )
            alike[python] = newest.setdefault((*fits, str(python) in failed and python), python)
        return alike

    def _judge(self, driver: Driver | None, python: Version | None) -> CellVerdict:
        hosts = [
            replace(host, driver=driver or host.driver, python=python or host.python)
            for host in self._request.hosts
        ]
        request = replace(self._request, hosts=tuple(hosts))
        # A set that breaks no rule ranks first, so this is the solver's choice if there is one,
        # and otherwise the nearest miss.
        search = Search(request, self._catalog)
        nearest = search.best(_PAIRING)
        if nearest is None:
            return CellVerdict(status="no", reasons=find_conflicts(request, self._whole))
        if _failures(nearest):
            if any(map(_unread, nearest.stack.builds)):
                # A build of unknown content that fails anyway would only add a false lead.
                for domain in search.domains.values():
                    domain[:] = [each for each in domain if not _unread(each.build)]
                nearest = search.best(_PAIRING) or nearest
            return CellVerdict(status="no", reasons=_failures(nearest))
        reasons = tuple(
            finding
            for finding in dict.fromkeys(finding for _, finding in nearest.findings)
            if not (driver and finding.code == "driver-older-than-toolkit")
        )
        found = {finding.status for finding in reasons}
        return CellVerdict(
            status="unknown" if "unknown" in found else "caveat" if "caveat" in found else "yes",
            reasons=reasons,
            stack=nearest.stack,
            evidence=evidence_of(nearest.stack, self._proven),
            proof=proof_of(nearest.stack.builds, self._proven),
            needs=self._needs_of(nearest.stack.builds, hosts[0]),
        )

    def _needs_of(self, builds: Sequence[Build], host: Host) -> Needs:
        key = tuple(build.identity for build in builds)
        if key not in self._needs:
            cards = {card.sm for each in self._request.hosts for card in each.gpus}
            families = [f for f in self._catalog.nvidia.architectures if f.sm in cards]
            glibc = max(platform.glibc_floor(host, build) for build in builds)
            self._needs[key] = Needs(
                driver=next(self._fitting_drivers(builds), None),
                last_branch=min((f.last_branch for f in families if f.last_branch), default=None),
                glibc=glibc if glibc.major else None,
                pythons=tuple(
                    python
                    for python in pythons_of(builds, host, self.question.pythons)
                    if not check_proofs(builds, replace(host, python=python), self._whole)
                ),
            )
        return self._needs[key]

    def _fitting_drivers(self, builds: Sequence[Build]) -> Iterator[Driver]:
        compiled = [build for build in builds if not build.pure]
        if self._request.cpu or not compiled or not all(build.cuda for build in compiled):
            return
        for driver in self._driver_steps:
            if not any(
                finding.status == "fail" and rule not in PLATFORM_RULES
                for host in self._request.hosts
                for build in compiled
                for rule, finding in check_fit(
                    replace(host, driver=driver, cuda=None), build, self._catalog
                )
            ):
                yield driver


Trains = Mapping[Version, Coverage]
Grid = Sequence[tuple[CardRow, Trains]]


def cover_trains(question: Question, catalog: Catalog) -> Trains:
    """By the minor release of fbgemm-gpu, the newest first."""
    trains: dict[Version, list[Build]] = {}
    for build in catalog.builds:
        if build.role == "fbgemm-gpu":
            trains.setdefault(minor_of(build.version), []).append(build)
    found = {}
    for train, extensions in sorted(trains.items(), reverse=True):
        torches = {build.for_torch and build.for_torch.release[:2] for build in extensions}
        partners = [
            build
            for build in catalog.builds
            if (build.role == "torch" and {None, build.version.release[:2]} & torches)
            or (build.role == "torchrec" and minor_of(build.for_fbgemm or train) == train)
        ]
        pin = Requirement(f"fbgemm-gpu=={train}.*")
        request = Request(hosts=question.hosts, source=question.source, pins=(pin,))
        found[train] = Coverage(question, request, [*extensions, *partners], catalog)
    return found


def cover_build(
    question: Question, build: Build, pins: Sequence[Requirement], catalog: Catalog
) -> CellVerdict | None:
    """One build by itself. None for a kind that the solver never offers these hosts."""
    request = Request(hosts=question.hosts, roles=(build.role,), pins=tuple(pins))
    if not Search(request, replace(catalog, builds=(build,))).domains[build.role]:
        return None
    return Coverage(question, request, [build], catalog).verdict()


def preference(verdict: CellVerdict) -> tuple[object, ...]:
    """Lower is better: the surer answer, then the lower driver floor or the nearer miss."""
    driver = verdict.needs and verdict.needs.driver
    return (
        STATUSES.index(verdict.status),
        verdict.evidence == "declared",
        driver.parts if driver else (),
        verdict.proof is None,
        len(verdict.reasons),
        # With every driver and Python to choose from, these two are the least of the obstacles.
        sum(r.code.startswith(("driver-", "no-wheel-")) for r in verdict.reasons),
    )


def known_pythons(catalog: Catalog) -> tuple[Version, ...]:
    tags = {tag for build in catalog.builds if build.role == "torch" for tag in build.tags}
    minors = {match[1] for tag in tags if (match := re.match(r"cp3([0-9]+)-", tag))}
    return tuple(sorted(Version(f"3.{minor}") for minor in minors))


def pythons_of(
    builds: Sequence[Build], host: Host, among: Sequence[Version]
) -> tuple[Version, ...]:
    return tuple(
        python
        for python in among
        if not any(platform.check_python(replace(host, python=python), build) for build in builds)
    )


def _failures(answer: Answer) -> tuple[Finding, ...]:
    return tuple(dict.fromkeys(f for _, f in answer.findings if f.status == "fail"))


def _unread(build: Build) -> bool:
    return bool(build.cuda and not build.fatbins)


def _for_cards(catalog: Catalog, hosts: Sequence[Host]) -> Catalog:
    """A run on another kind of card proves, for these hosts, only that the set loads."""
    cards = {card.sm for host in hosts for card in host.gpus}
    proofs = (
        replace(proof, result="loaded")
        if proof.result == "ran" and not (cards and cards <= {card.sm for card in proof.on.gpus})
        else proof
        for proof in catalog.proofs
    )
    return replace(catalog, proofs=tuple(proofs))
