"""Tell the ranks at fault from their victims. Where the evidence cannot, list the suspects."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from resolver.verify.distributed.messages import Alone, JointStep, Together

_NETWORK_FIX = (
    "Use the environment's own torchrun, check that the hosts reach each other on any port, and"
    " name the interface in `NCCL_SOCKET_IFNAME` or `GLOO_SOCKET_IFNAME`"
)
_HANG_FIX = "Check that this host's GPU, disk and network respond, or allow longer with `--timeout`"


class Blame(NamedTuple):
    """A finding of the check `check`. With no `rank`, one or more of `suspects` is at fault."""

    check: str
    finding: Mapping[str, str]
    rank: int | None
    suspects: tuple[int, ...] = ()


def cause(code: str, message: str, fix: str, culprit: str = "system") -> dict[str, str]:
    return {"code": code, "culprit": culprit, "message": message, "fix": fix}


def blame_versions(reports: Mapping[int, Alone]) -> list[Blame]:
    """The ranks that differ from the largest group. Of equal groups, none is the odd one."""
    groups: dict[tuple[tuple[str, str], ...], list[int]] = defaultdict(list)
    for rank, report in sorted(reports.items()):
        if report.backend:
            facts = {**report.must_agree, "backend": report.backend}
            groups[tuple(sorted(facts.items()))].append(rank)
    if len(groups) < 2:
        return []
    (usual, most), *odd = sorted(groups.items(), key=lambda group: -len(group[1]))
    fix = "Install one lock on every host with `gpustack install`, and give all the same options"
    charges = []
    for facts_of_odd, ranks in odd:
        theirs, ours = dict(facts_of_odd), dict(usual)
        names = [name for name in sorted(theirs | ours) if theirs.get(name) != ours.get(name)]
        has, others = (
            ", ".join(f"{n} {side[n]}" if n in side else f"no {n}" for n in names)
            for side in (theirs, ours)
        )
        if len(ranks) < len(most):
            message = f"It has {has}, where {len(most)} other ranks have {others}"
            found = cause("ranks-differ", message, fix, names[0])
            charges += [Blame("same-versions", found, rank) for rank in ranks]
        # Where one side has failed by itself, there is no call to suspect the other.
        elif not any(reports[rank].findings for rank in most + ranks):
            message = f"Rank {most[0]} has {others}, and rank {ranks[0]} has {has}"
            found = cause("ranks-differ", message, fix, names[0])
            charges.append(Blame("same-versions", found, None, tuple(sorted(most + ranks))))
    return charges


def blame_shared_gpus(reports: Mapping[int, Alone]) -> Iterator[Blame]:
    first: dict[str, int] = {}
    fix = "Start one torchrun on each node, or give each its own `CUDA_VISIBLE_DEVICES`"
    for rank, report in sorted(reports.items()):
        if report.gpu_uuid and (other := first.setdefault(report.gpu_uuid, rank)) != rank:
            message = f"It has no GPU of its own: rank {other} has the same one"
            yield Blame("own-gpu", cause("gpu-unavailable", message, fix), rank)


def blame_joint(reports: Mapping[int, Together]) -> list[Blame]:
    """`reports` has every rank's."""
    errors = {rank: step for rank, report in reports.items() if (step := report.error)}
    own = {rank: step for rank, step in errors.items() if not step.echo}
    dead = {rank: step for rank, step in own.items() if step.fatal}
    wrong = _blame_values(reports)
    if own:
        return wrong + [Blame(s.name, s.finding or {}, rank) for rank, s in (dead or own).items()]
    waiting = {rank: report for rank, report in reports.items() if report.running}
    if errors and not any(report.suspended for report in waiting.values()):
        first = errors[min(errors)]
        said = (first.finding or {}).get("message")
        message = f"The ranks cannot reach each other. Rank {min(errors)} says: {said}"
        found = cause("collective-failed", message, _NETWORK_FIX)
        return [*wrong, _one_of(first.name, found, sorted(reports))]
    return wrong + (_blame_hang(waiting, len(reports)) if waiting else [])


def _one_of(check: str, found: Mapping[str, str], ranks: list[int]) -> Blame:
    return Blame(check, found, None, tuple(ranks)) if ranks[1:] else Blame(check, found, ranks[0])


def _blame_hang(waiting: Mapping[int, Together], size: int) -> list[Blame]:
    behind = [rank for rank, report in waiting.items() if report.suspended]
    why = "its process is suspended"
    if not behind:
        fewest = min(len(report.steps) for report in waiting.values())
        behind = [rank for rank, report in waiting.items() if len(report.steps) == fewest]
        why = "it is behind the other ranks"
        counts = {r: count for r in behind if (count := waiting[r].collectives) is not None}
        if len(counts) == len(behind):
            behind = [rank for rank in behind if counts[rank] == min(counts.values())]
        if len(behind) == size:
            step = str(waiting[behind[0]].running)
            message = f"Every rank was at the same point of `{step}` when time ran out"
            fix = f"{_NETWORK_FIX}; or allow longer with `--timeout`"
            return [_one_of(step, cause("check-timed-out", message, fix), sorted(behind))]
    charges = []
    for rank in behind:
        step = str(waiting[rank].running)
        message = f"It did not finish `{step}` in time, and {why}"
        charges.append(Blame(step, cause("check-timed-out", message, _HANG_FIX), rank))
    return charges


def _blame_values(reports: Mapping[int, Together]) -> list[Blame]:
    """By the first step whose wrong values point to a rank, else the one with fewest suspects."""
    by_step: dict[str, dict[int, JointStep]] = defaultdict(dict)
    for rank, report in sorted(reports.items()):
        for step in report.steps:
            if step.wrong_from is not None:
                by_step[step.name][rank] = step
    doubts = []
    for name, seen in by_step.items():
        culprits, suspects = _trace(name, seen, len(reports))
        if culprits:
            return [Blame(name, _witnessed(seen, rank), rank) for rank in culprits]
        doubts.append(_one_of(name, _witnessed(seen, min(seen)), suspects))
    return sorted(doubts, key=lambda charge: len(charge.suspects))[:1]


def _trace(name: str, seen: Mapping[int, JointStep], size: int) -> tuple[list[int], list[int]]:
    """The ranks at fault, and failing that the suspects."""
    # Every rank is due the same sum, so if any has it, all sent the right values.
    if name == "all-reduce" and len(seen) < size:
        return sorted(seen), []
    routes = [{sender, rank} for rank, step in seen.items() for sender in step.wrong_from or ()]
    if not routes:
        return [], sorted(seen)
    # What a rank sends to itself passes through no other.
    selves = sorted(rank for route in routes if len(route) == 1 for rank in route)
    if 0 < len(selves) < size:
        return selves, []
    common = set.intersection(*routes)
    return sorted(common) if len(common) == 1 else [], sorted(common or set.union(*routes))


def _witnessed(seen: Mapping[int, JointStep], rank: int) -> dict[str, str]:
    witness = rank if rank in seen else min(seen)
    found = dict(seen[witness].finding or {})
    return found | {"message": f"{found.get('message')}, as seen on rank {witness}"}
