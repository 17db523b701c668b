"""Which hosts can share a stack: the few that disagree, and the fewest groups that do not."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from resolver.model.catalog import Catalog
from resolver.model.host import Host
from resolver.model.request import Request
from resolver.solve.search import Rules, Search

# Positions in a request's `hosts`.
Group = frozenset[int]

_OF_NO_HOST = Rules({"pin", "yanked", "trap", "train", "variant"})


class Reach(NamedTuple):
    """The hosts that one set of builds fits, and those of them that it fits with no caveat."""

    fits: Group
    without_caveat: Group


def reaches(search: Search) -> list[Reach]:
    """Return the hosts that each consistent set fits, the most preferred set first."""
    everyone = _everyone(search.request)
    found = []
    for findings in search.findings_by_preference(_OF_NO_HOST):
        failed = set()
        doubted = set()
        for constraint, finding in findings:
            if finding.status == "fail":
                failed.add(constraint.host)
            if finding.status != "warning":
                doubted.add(constraint.host)
        if None in doubted:  # a doubt about the set itself holds on every host
            doubted.update(everyone)
        found.append(Reach(fits=everyone - failed, without_caveat=everyone - doubted))
    return list(dict.fromkeys(found))


def disagreeing(search: Search) -> Group:
    """Return the hosts that no set fits, or else a minimal group that no set fits together."""
    groups = [reach.fits for reach in reaches(search)]
    core = _everyone(search.request)
    unserved = core.difference(*groups)
    if groups and unserved:
        return unserved
    for position in sorted(core, reverse=True):
        rest = core - {position}
        if not any(rest <= group for group in groups):
            core = rest
    return core


def split(request: Request, catalog: Catalog) -> list[tuple[Host, ...]] | None:
    """Return the fewest groups of hosts that each have a stack.

    Return None if some host has no stack even by itself.
    """
    platforms: dict[tuple[str, str], list[Host]] = {}
    for host in request.hosts:
        platforms.setdefault(host.platform, []).append(host)
    found = []
    for hosts in platforms.values():
        groups = _split_platform(request.on(tuple(hosts)), catalog)
        if groups is None:
            return None
        for group in groups:
            found.append(tuple(hosts[position] for position in sorted(group)))
    return found


def _everyone(request: Request) -> Group:
    return frozenset(range(len(request.hosts)))


def _split_platform(request: Request, catalog: Catalog) -> list[Group] | None:
    """Split hosts that share a Python and a machine."""
    everyone = _everyone(request)
    found = _reaches_of_both_kinds(request, catalog)
    if everyone.difference(*(reach.fits for reach in found)):
        return None
    sure = _largest(reach.without_caveat for reach in found)
    possible = _largest(reach.fits for reach in found)
    count = 0
    cover = None
    while cover is None:
        count += 1
        cover = _cover(everyone, sure, count) or _cover(everyone, possible, count)

    def preference(group: Group) -> int:
        return next(position for position, reach in enumerate(found) if group <= reach.fits)

    # Each host takes the most preferred of the chosen sets that it fits.
    cover.sort(key=preference)
    return [group.difference(*cover[:position]) for position, group in enumerate(cover)]


def _reaches_of_both_kinds(request: Request, catalog: Catalog) -> list[Reach]:
    """Return the reaches of the GPU sets, and then of the CPU sets if some host has no GPU.

    A host with no GPU may join a CUDA stack. Its own kind of stack serves no other.
    """
    found = reaches(Search(request, catalog))
    without_gpu = [position for position, host in enumerate(request.hosts) if not host.gpus]
    if not without_gpu or request.cpu:
        return found
    with_gpu = _everyone(request).difference(without_gpu)
    found = [reach for reach in found if reach.fits & with_gpu]

    def in_whole_fleet(group: Group) -> Group:
        return frozenset(without_gpu[position] for position in group)

    cpu_hosts = tuple(request.hosts[position] for position in without_gpu)
    for reach in reaches(Search(replace(request, hosts=cpu_hosts), catalog)):
        found.append(Reach(in_whole_fleet(reach.fits), in_whole_fleet(reach.without_caveat)))
    return found


def _largest(groups: Iterable[Group]) -> list[Group]:
    """Return the distinct groups that are not part of another."""
    distinct = list(dict.fromkeys(groups))
    return [group for group in distinct if not any(group < other for other in distinct)]


def _cover(left: Group, groups: Sequence[Group], count: int) -> list[Group] | None:
    """Return at most `count` groups that hold all of `left`, or None if there are none such."""
    if not left:
        return []
    if count == 0:
        return None
    choices = [[group for group in groups if host in group] for host in sorted(left)]
    # The host with the fewest choices is tried first.
    for group in min(choices, key=len):
        rest = _cover(left - group, groups, count - 1)
        if rest is not None:
            return [group, *rest]
    return None
