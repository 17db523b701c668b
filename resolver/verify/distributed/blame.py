"""Tell the ranks at fault from their victims. Where the evidence cannot, list the suspects."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from resolver.verify.distributed.messages import Alone, JointStep, Together

_NETWORK_FIX = (
    "Use the environment's own torchrun, check that the hosts reach each other on any port, and"
    " name the interface in `NCCL_SOCKET_IFNAME` or `GLOO_SOCKET_IFNAME`"
)
_HANG_FIX = "Check that this host's GPU, disk and network respond, or allow longer with `--timeout`"
_VERSIONS_FIX = (
    "Install one lock on every host with `gpustack install`, and give all the same options"
)
_SHARED_GPU_FIX = "Start one torchrun on each node, or give each its own `CUDA_VISIBLE_DEVICES`"


class Blame(NamedTuple):
    """A finding of one check, and the rank that it counts against."""

    check: str
    finding: Mapping[str, str]
    rank: int | None  # if None, one or more of the suspects is at fault
    suspects: tuple[int, ...] = ()


class _VersionGroup(NamedTuple):
    """Ranks that have the same versions and use the same backend."""

    versions: dict[str, str]
    ranks: list[int]


class _TracedValues(NamedTuple):
    """The ranks to which a step's wrong values lead. Suspects matter only if no culprit is sure."""

    culprits: list[int]
    suspects: list[int]


def cause(code: str, message: str, fix: str, culprit: str = "system") -> dict[str, str]:
    """Return a finding, in the form in which the ranks report theirs."""
    return {"code": code, "culprit": culprit, "message": message, "fix": fix}


def blame_versions(reports: Mapping[int, Alone]) -> list[Blame]:
    """Blame the ranks that differ from the largest group. Groups of equal size are all suspects."""
    groups = _group_by_versions(reports)
    if len(groups) < 2:
        return []
    largest, *others = groups
    blames = []
    for other in others:
        names = _differing_names(largest.versions, other.versions)
        usual = _list_versions(names, largest.versions)
        unusual = _list_versions(names, other.versions)
        if len(other.ranks) < len(largest.ranks):
            message = f"It has {unusual}, where {len(largest.ranks)} other ranks have {usual}"
            finding = cause("ranks-differ", message, _VERSIONS_FIX, names[0])
            blames += [Blame("same-versions", finding, rank) for rank in other.ranks]
            continue
        suspects = sorted(largest.ranks + other.ranks)
        # Where one side has failed by itself, there is no call to suspect the other.
        if not any(reports[rank].findings for rank in suspects):
            message = (
                f"Rank {largest.ranks[0]} has {usual}, and rank {other.ranks[0]} has {unusual}"
            )
            finding = cause("ranks-differ", message, _VERSIONS_FIX, names[0])
            blames.append(Blame("same-versions", finding, None, tuple(suspects)))
    return blames


def _group_by_versions(reports: Mapping[int, Alone]) -> list[_VersionGroup]:
    """Group the ranks that could be checked, and return the largest group first."""
    ranks_with: dict[frozenset[tuple[str, str]], list[int]] = defaultdict(list)
    for rank, report in sorted(reports.items()):
        if report.backend:
            versions = {**report.must_agree, "backend": report.backend}
            ranks_with[frozenset(versions.items())].append(rank)
    groups = [_VersionGroup(dict(versions), ranks) for versions, ranks in ranks_with.items()]
    return sorted(groups, key=lambda group: len(group.ranks), reverse=True)


def _differing_names(first: dict[str, str], second: dict[str, str]) -> list[str]:
    """Return the sorted names that the two sides do not have at the same version."""
    return [name for name in sorted(first | second) if first.get(name) != second.get(name)]


def _list_versions(names: list[str], versions: dict[str, str]) -> str:
    """Return a text such as `torch 2.8.0, no numpy`."""
    parts = []
    for name in names:
        if name in versions:
            parts.append(f"{name} {versions[name]}")
        else:
            parts.append(f"no {name}")
    return ", ".join(parts)


def blame_shared_gpus(reports: Mapping[int, Alone]) -> list[Blame]:
    """Blame each rank that has the same GPU as a lower rank."""
    first_user: dict[str, int] = {}
    blames = []
    for rank, report in sorted(reports.items()):
        if not report.gpu_uuid:
            continue
        owner = first_user.setdefault(report.gpu_uuid, rank)
        if owner != rank:
            message = f"It has no GPU of its own: rank {owner} has the same one"
            finding = cause("gpu-unavailable", message, _SHARED_GPU_FIX)
            blames.append(Blame("own-gpu", finding, rank))
    return blames


def blame_joint(reports: Mapping[int, Together]) -> list[Blame]:
    """Return who is to blame for the joint checks, given the reports of all the job's ranks."""
    return _blame_values(reports) + _blame_unfinished(reports)


def _blame_unfinished(reports: Mapping[int, Together]) -> list[Blame]:
    """Return who is to blame if the joint checks ended in an error or hung."""
    errors = {rank: report.error for rank, report in reports.items() if report.error}
    own_errors = {rank: step for rank, step in errors.items() if not step.echo}
    if own_errors:
        # The death of a process explains the errors of those that live.
        deaths = {rank: step for rank, step in own_errors.items() if step.fatal}
        at_fault = deaths or own_errors
        return [Blame(step.name, step.finding or {}, rank) for rank, step in at_fault.items()]

    waiting = {rank: report for rank, report in reports.items() if report.running}
    suspended = [rank for rank, report in waiting.items() if report.suspended]
    if suspended:
        return [_timed_out(rank, waiting[rank], "its process is suspended") for rank in suspended]
    if errors:
        # Every error only says that a peer is gone, and no peer is.
        rank = min(errors)
        step = errors[rank]
        said = (step.finding or {}).get("message")
        message = f"The ranks cannot reach each other. Rank {rank} says: {said}"
        finding = cause("collective-failed", message, _NETWORK_FIX)
        return [_blame_one_of(step.name, finding, sorted(reports))]
    if waiting:
        return _blame_hang(waiting, len(reports))
    return []


def _blame_one_of(check: str, finding: Mapping[str, str], suspects: list[int]) -> Blame:
    """Blame a group of suspects, or the rank itself if there is only one."""
    if len(suspects) > 1:
        return Blame(check, finding, None, tuple(suspects))
    return Blame(check, finding, suspects[0])


def _blame_hang(waiting: Mapping[int, Together], size: int) -> list[Blame]:
    """Blame the ranks for which the others were waiting when time ran out."""
    behind = _furthest_behind(waiting)
    if len(behind) < size:
        reason = "it is behind the other ranks"
        return [_timed_out(rank, waiting[rank], reason) for rank in behind]
    step = str(waiting[behind[0]].running)
    message = f"Every rank was at the same point of `{step}` when time ran out"
    fix = f"{_NETWORK_FIX}; or allow longer with `--timeout`"
    return [_blame_one_of(step, cause("check-timed-out", message, fix), sorted(behind))]


def _furthest_behind(waiting: Mapping[int, Together]) -> list[int]:
    """Return the ranks that have finished the fewest steps, and entered the fewest collectives."""
    fewest_steps = min(len(report.steps) for report in waiting.values())
    behind = [rank for rank, report in waiting.items() if len(report.steps) == fewest_steps]
    entered = {}
    for rank in behind:
        count = waiting[rank].collectives
        if count is None:
            return behind
        entered[rank] = count
    fewest_entered = min(entered.values())
    return [rank for rank in behind if entered[rank] == fewest_entered]


def _timed_out(rank: int, report: Together, reason: str) -> Blame:
    """Blame a rank for the step that it did not finish."""
    step = str(report.running)
    message = f"It did not finish `{step}` in time, and {reason}"
    return Blame(step, cause("check-timed-out", message, _HANG_FIX), rank)


def _blame_values(reports: Mapping[int, Together]) -> list[Blame]:
    """Blame the ranks to which wrong values lead.

    The first step that points to a rank decides. If none does, the one with fewest suspects does.
    """
    wrong_steps: dict[str, dict[int, JointStep]] = defaultdict(dict)
    for rank, report in sorted(reports.items()):
        for step in report.steps:
            if step.wrong_from is not None:
                wrong_steps[step.name][rank] = step

    undecided = []
    for name, seen_by in wrong_steps.items():
        traced = _trace_values(name, seen_by, len(reports))
        if traced.culprits:
            return [Blame(name, _as_seen(seen_by, rank), rank) for rank in traced.culprits]
        finding = _as_seen(seen_by, min(seen_by))
        undecided.append(_blame_one_of(name, finding, traced.suspects))
    if not undecided:
        return []
    return [min(undecided, key=lambda blame: len(blame.suspects))]


def _trace_values(name: str, seen_by: Mapping[int, JointStep], size: int) -> _TracedValues:
    """Trace the wrong values of one step, given the ranks that saw any."""
    # Every rank is due the same sum, so if any has it, all sent the right values.
    if name == "all-reduce" and len(seen_by) < size:
        return _TracedValues(culprits=sorted(seen_by), suspects=[])

    routes = []  # the sender and the receiver of each wrong value
    sent_to_self = []
    for receiver, step in seen_by.items():
        for sender in step.wrong_from or ():
            routes.append({sender, receiver})
            if sender == receiver:
                sent_to_self.append(receiver)
    if not routes:
        return _TracedValues(culprits=[], suspects=sorted(seen_by))
    # What a rank sends to itself passes through no other.
    if 0 < len(sent_to_self) < size:
        return _TracedValues(culprits=sorted(sent_to_self), suspects=[])

    on_every_route = set.intersection(*routes)
    if len(on_every_route) == 1:
        return _TracedValues(culprits=list(on_every_route), suspects=[])
    suspects = on_every_route or set.union(*routes)
    return _TracedValues(culprits=[], suspects=sorted(suspects))


def _as_seen(seen_by: Mapping[int, JointStep], rank: int) -> dict[str, str]:
    """Return the finding of this rank, or else of the lowest that saw a wrong value."""
    if rank not in seen_by:
        rank = min(seen_by)
    finding = dict(seen_by[rank].finding or {})
    finding["message"] = f"{finding.get('message')}, as seen on rank {rank}"
    return finding
