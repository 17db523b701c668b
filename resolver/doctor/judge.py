"""The solver's rules, applied to the packages that somebody has."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct
from packaging.version import Version

from resolver.model.build import ROLES, Build, minor_of
from resolver.model.catalog import Catalog
from resolver.model.diagnosis import Doubt, EvidenceLine, Problem
from resolver.model.finding import Finding, Notice
from resolver.model.host import Host
from resolver.rules.evidence import check_proofs
from resolver.rules.fit import check_fit
from resolver.rules.pairing import NONSTANDARD, check_pair
from resolver.rules.request import check_limits_held

# A cause comes before those that it brings about, and before those that strike later in a run.
_ORDER = (
    "unfinished-install", "conflicting-distributions", "damaged-install", "no-wheel-for-platform",
    "version-not-published", "cpu-build-on-gpu-host",
    "library-shadowing", "glibc-too-old", "missing-package", NONSTANDARD, "torch-abi-mismatch",
    "cuda-variant-mismatch", "missing-system-library", "driver-not-loaded", "driver-too-old",
    "driver-too-new", "arch-not-compiled", "ptx-too-new", "toolkit-mismatch", "numpy-abi",
    "torchrec-fbgemm-mismatch", "torchrec-torch-mismatch", "cuda-build-without-nvidia-gpu",
    "release-mismatch",
)  # fmt: skip
_CULPRITS = {
    "driver-too-old": "driver",
    "driver-too-new": "driver",
    "ptx-too-new": "driver",
    "glibc-too-old": "system",
    "numpy-abi": "numpy",
    NONSTANDARD: "torch",
}


class Part(Struct, frozen=True, kw_only=True):
    """One package of a stack."""

    build: Build
    name: str  # of its distribution, which may be a nightly's
    lines: tuple[EvidenceLine, ...] = ()
    # The rules that are not applied, as `build` lacks their facts: those of `check_fit`, `train`
    # and `variant`.
    unknown: frozenset[str] = frozenset()


class Ruling(NamedTuple):
    finding: Finding
    culprit: str
    parts: tuple[Part, ...]


class Judgement(NamedTuple):
    problems: list[Problem]  # with no fix yet
    doubts: list[Doubt]
    notices: list[Notice]


def judge(
    parts: Sequence[Part],
    others: Mapping[str, Version],
    hosts: Sequence[Host],
    catalog: Catalog,
    *,
    unknown: Collection[str] = (),
) -> Judgement:
    """`parts` has one of each role at most, and `others` the versions of the packages beside them.

    `unknown` names the rules for which the hosts' facts are lacking. With no host, or one with no
    GPU, what needs none is still judged.
    """
    parts = sorted(parts, key=lambda part: ROLES.index(part.build.role))
    rulings = [*_pairs(parts, catalog), *_traps(parts, others)]
    for host in hosts:
        rulings += _fits(parts, others, host, catalog, unknown)
    return sort_rulings(rulings)


def sort_rulings(rulings: Iterable[Ruling]) -> Judgement:
    found = Judgement([], [], [])
    distinct = {ruling.finding: ruling for ruling in rulings}
    for finding, name, parts in distinct.values():
        code, message = finding.code, finding.message
        if finding.status == "fail":
            lines = tuple(dict.fromkeys(line for part in parts for line in part.lines))
            culprit = _CULPRITS.get(code, name)
            found.problems.append(Problem(code=code, culprit=culprit, message=message, lines=lines))
        elif finding.status == "unknown":
            found.doubts.append(Doubt(code=code, message=message))
        else:
            found.notices.append(Notice(code, message))
    found.problems[:] = ranked(found.problems)
    return found


def ranked(problems: Iterable[Problem]) -> list[Problem]:
    """The likeliest cause first, where there is no error to go by."""
    order = {code: at for at, code in enumerate(_ORDER)}
    return sorted(problems, key=lambda problem: order.get(problem.code, len(order)))


def _pairs(parts: Sequence[Part], catalog: Catalog) -> Iterator[Ruling]:
    for first, second in combinations(parts, 2):
        for rule, finding in check_pair(first.build, second.build, catalog.lacks).items():
            if rule not in first.unknown | second.unknown:
                yield Ruling(finding, second.name, (first, second))


def _traps(parts: Sequence[Part], others: Mapping[str, Version]) -> Iterator[Ruling]:
    for part in parts:
        for trap in part.build.traps:
            code = trap.code or "requirement-conflict"
            if trap.unusable:
                message = f"{part.build} cannot be used: {trap.why}"
                yield Ruling(Finding("fail", code, message), part.name, (part,))
        for name, finding in check_limits_held(part.build, others):
            yield Ruling(finding, name, (part,))


def _fits(
    parts: Sequence[Part],
    others: Mapping[str, Version],
    host: Host,
    catalog: Catalog,
    unknown: Collection[str],
) -> Iterator[Ruling]:
    for part in parts:
        nvrtc = _nvrtc_beside(part.build, others)
        for rule, finding in check_fit(host, part.build, catalog, nvrtc):
            if rule not in part.unknown and rule not in unknown:
                yield Ruling(finding, part.name, (part,))
    if parts and (failed := check_proofs([part.build for part in parts], host, catalog)):
        yield Ruling(failed, parts[-1].name, tuple(parts))


def _nvrtc_beside(build: Build, others: Mapping[str, Version]) -> Version | None:
    """Return the release of NVRTC that the build would load, if a package of it is there.

    People mend a torch for a new card by installing a later NVRTC of the same major.
    """
    if build.cuda is None:
        return None
    for name in (f"nvidia-cuda-nvrtc-cu{build.cuda.major}", "nvidia-cuda-nvrtc", "cuda-nvrtc"):
        version = others.get(name)
        if version and version.major == build.cuda.major and minor_of(version) >= build.cuda:
            return minor_of(version)
    return None
