"""One set of packages against one host."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from resolver.doctor.judge import Part, judge, ranked, sort_rulings
from resolver.doctor.locks import dependencies
from resolver.doctor.locks.builds import Slot, slot_of
from resolver.doctor.locks.listing import LockEntry, LockListing
from resolver.doctor.locks.ranges import least_broken
from resolver.doctor.locks.wheels import check_limits, check_wheels, with_wheels_of
from resolver.model.build import ROLES
from resolver.model.catalog import Catalog
from resolver.model.diagnosis import Doubt, Problem
from resolver.model.finding import Notice
from resolver.model.host import Host

NEEDS_GPU = "cuda-build-without-nvidia-gpu"
_PLATFORM_CODES = ("no-wheel-for-platform", "glibc-too-old")
_ASKS = {"unknown-release": "gpustack matrix refresh"}


class JudgedHost(NamedTuple):
    host: Host
    cpu: bool  # no host is meant to have a GPU, as against none being found
    # The rules whose facts come from this machine, which may not be the one that is meant.
    assumed: frozenset[str] = frozenset()


class LockVerdict(NamedTuple):
    problems: list[Problem]
    doubts: list[Doubt]
    notices: list[Notice]
    parts: list[Part]  # of a range, the best that it allows
    packages: dict[str, str]
    host_unknown: bool  # the lock is for a kind of host that was neither found nor described


def judge_entries(
    entries: Sequence[LockEntry], listing: LockListing, target: JudgedHost, catalog: Catalog
) -> LockVerdict:
    host, open_ended = target.host, listing.open_ended
    stack = _stack_of(entries, open_ended)
    slots = _slots(stack, host, catalog)
    by_name = {entry.name: entry for entry in entries}
    others = [e for e in entries if not (dependencies.role_of(e) or e.only_limit or e.maybe_unused)]

    undescribed = not host.gpus and not target.cpu
    host_unknown = undescribed and bool(slots) and (_wants_gpu(slots) or host.os == "macos")
    unknown = target.assumed if host_unknown else frozenset()

    def alone(part: Part) -> list[Problem]:
        hidden = dependencies.check_traps(part, by_name, open_ended=open_ended)
        found = [each for each in hidden if isinstance(each, Problem)]
        return [*found, *(_needs_gpu(part) if target.cpu else ())]

    def failures(*parts: Part, hosts: Sequence[Host] = ()) -> list[Problem]:
        return judge(parts, {}, hosts, catalog, unknown=unknown).problems

    parts = least_broken(
        slots,
        lambda part: len(alone(part) + failures(part, hosts=[host])),
        lambda first, second: len(failures(first, second)),
    )
    problems = failures(*parts, hosts=[host]) + [each for part in parts for each in alone(part)]
    ranges = [slot for slot in slots if slot.parts and not slot.exact]
    problems = [_of_ranges(problem, ranges) for problem in problems]

    exact = [slot.parts[0] for slot in slots if slot.exact]
    _, doubts, notices = judge(exact, {}, [host], catalog, unknown=unknown)
    for slot in slots:
        found = sort_rulings(slot.rulings)
        problems += [replace(each, lines=slot.entry.lines) for each in found.problems]
        doubts[:0] = [replace(each, ask=_ASKS.get(each.code)) for each in found.doubts]
    problems += dependencies.check_clashes(stack, open_ended=open_ended)
    doubts[:0] = [
        *(_unpinned(slot, parts) for slot in ranges if not problems),
        *dependencies.check_missing(stack, others if open_ended else ()),
    ]
    for part in exact:
        hidden = dependencies.check_traps(part, by_name, open_ended=open_ended)
        doubts += [each for each in hidden if isinstance(each, Doubt)]
    notices += [
        Notice("yanked", f"{part.build} was yanked by its publisher")
        for part in exact
        if part.build.yanked
    ]

    if not unknown:
        unfit = check_limits(listing, host)
        if not unfit and not any(problem.code in _PLATFORM_CODES for problem in problems):
            locked = [with_wheels_of(s.entry, s.parts[0].build) for s in slots if s.exact]
            unfit += check_wheels([*locked, *others], host)
        problems[:0] = unfit
    elif "python" not in unknown:
        problems[:0] = check_limits(replace(listing, platform=None, glibc=None), host)

    packages = {entry.name: _version(entry) for entry in stack}
    packages |= {s.entry.name: str(s.parts[0].build.version) for s in slots if s.exact}
    if stack and "numpy" in by_name:
        packages["numpy"] = _version(by_name["numpy"])
    return LockVerdict(ranked(problems), doubts, notices, parts, packages, host_unknown)


def _stack_of(entries: Sequence[LockEntry], open_ended: bool) -> list[LockEntry]:
    stack = [entry for entry in entries if dependencies.role_of(entry)]
    asked = {entry.name for entry in stack if not entry.only_limit}
    fitting = {entry.name for entry in stack if not entry.maybe_unused}
    if open_ended and "torchrec" in asked:
        asked.add("fbgemm-gpu")
    if any(entry.name.startswith("torch") and not entry.only_limit for entry in entries):
        asked.add("torch")
    return [e for e in stack if e.name in asked and not (e.maybe_unused and e.name in fitting)]


def _slots(stack: Sequence[LockEntry], host: Host, catalog: Catalog) -> list[Slot]:
    """One for each role. Of rival distributions, that which is meant for the host."""
    slots = []
    for role in ROLES:
        rivals = [entry for entry in stack if dependencies.role_of(entry) == role]
        if not rivals:
            continue
        name = min(rivals, key=lambda e: e.name.endswith("-cpu") == bool(host.gpus)).name
        first, *more = (slot_of(entry, catalog) for entry in rivals if entry.name == name)
        # A lock with no markers may list several versions, and not say which goes where.
        parts = (*first.parts, *(part for slot in more[:8] for part in slot.parts))
        slots.append(first._replace(parts=parts))
    return slots


def _wants_gpu(slots: Sequence[Slot]) -> bool:
    """fbgemm-gpu decides, as PyPI's torch is in CPU stacks too."""
    compiled = [slot for slot in slots if dependencies.role_of(slot.entry) != "torchrec"]
    parts = compiled[-1].parts if compiled else ()
    return any(part.build.cuda or part.build.fatbins or "cuda" in part.unknown for part in parts)


def _needs_gpu(part: Part) -> Iterator[Problem]:
    if part.build.role == "fbgemm-gpu" and part.build.cuda:
        message = f"{part.build} is built for CUDA, and does not load without NVIDIA's driver"
        yield Problem(code=NEEDS_GPU, culprit=part.name, message=message, lines=part.lines)


def _of_ranges(problem: Problem, ranges: Sequence[Slot]) -> Problem:
    named = [f"`{s.entry}`" for s in ranges if not set(s.entry.lines).isdisjoint(problem.lines)]
    if not named:
        return problem
    every = f"No known release of {' and '.join(named)} makes a sound stack here"
    return replace(problem, message=f"{every}. At best, {problem.message}")


def _unpinned(slot: Slot, parts: Sequence[Part]) -> Doubt:
    entry = slot.entry
    if entry.version:
        message = f"The lock has several versions of {entry.name}, and no markers to choose by"
        return Doubt(code="not-pinned", message=f"{message}: lock again with a newer tool")
    best = next(part.build for part in parts if part.name == entry.name)
    where = f" on line {entry.lines[0].number}" if entry.lines else ""
    message = f"`{entry}`{where} is a range, and an installer takes its newest release, fit or not"
    return Doubt(code="not-pinned", message=f"{message}: pin `{entry.name}=={best.version}`")


def _version(entry: LockEntry) -> str:
    return str(entry.pinned or entry.specifier) or "unpinned"
