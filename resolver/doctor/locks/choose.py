"""A lock with extras or groups holds several stacks. Find the one that is meant for a host."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from msgspec.structs import replace

from resolver.doctor.locks.dependencies import role_of
from resolver.doctor.locks.listing import Choice, LockEntry, LockListing
from resolver.doctor.locks.verdict import NEEDS_GPU, JudgedHost, LockVerdict, judge_entries
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice
from resolver.model.host import Host
from resolver.rules.request import limited_packages
from resolver.runtime.errors import UsageError

_MAX_CHOICES = 500
_MAX_STACKS = 32
_FOR_ANOTHER_KIND = ("cpu-build-on-gpu-host", NEEDS_GPU)

Ways = dict[tuple[Choice, ...], Sequence[LockEntry]]


def ways_to_install(listing: LockListing, host: Host, catalog: Catalog) -> Ways:
    """The fullest stacks that up to two choices give. One that another holds whole is left out."""
    if len(listing.choices) > _MAX_CHOICES:
        raise UsageError(f"The lock has more than the limit of {_MAX_CHOICES} extras and groups")
    limited = limited_packages(catalog.builds)
    found: dict[frozenset[LockEntry], tuple[tuple[Choice, ...], Sequence[LockEntry]]] = {}

    def add(*chosen: Choice) -> None:
        entries = listing.select(host, frozenset(chosen))
        if entries is None:
            return
        bearing = frozenset(each for each in entries if role_of(each) or each.name in limited)
        kinds = Counter(role_of(each) or each.name for each in bearing)
        # Extras such as `cpu` and `gpu` exclude each other, whether or not the lock says so.
        if len(chosen) < 2 or max(kinds.values(), default=0) < 2:
            found.setdefault(bearing, (chosen, entries))

    add()
    for choice in listing.choices:
        add(choice)
    if len(found) > _MAX_STACKS:
        raise UsageError(f"The lock's extras give more than the limit of {_MAX_STACKS} stacks")
    for pair in combinations([chosen[0] for chosen, _ in found.values() if chosen], 2):
        add(*pair)
    return dict(way for bearing, way in found.items() if not any(bearing < b for b in found))


def best_verdict(
    ways: Ways, listing: LockListing, target: JudgedHost, catalog: Catalog
) -> LockVerdict:
    """One sound way is enough, and the user is told which, and why the others fail."""
    verdicts = {
        " and ".join(chosen) or "no extra": judge_entries(entries, listing, target, catalog)
        for chosen, entries in (ways or {(): ()}).items()
    }
    label = min(verdicts, key=lambda each: _rank(verdicts[each]))
    best = verdicts.pop(label)
    if label == "no extra" and not verdicts:
        return best
    notices = [Notice("extra-chosen", f"The lock is judged as installed with {label}")]
    notices += [
        Notice("extra-unfit", f"With {other}: {verdict.problems[0].message}")
        for other, verdict in verdicts.items()
        if verdict.problems and not _for_another_kind(verdict)
    ]
    return best._replace(
        problems=[replace(p, message=f"With {label}: {p.message}") for p in best.problems],
        notices=[*notices, *best.notices],
    )


def _for_another_kind(verdict: LockVerdict) -> bool:
    return any(problem.code in _FOR_ANOTHER_KIND for problem in verdict.problems)


def _rank(verdict: LockVerdict) -> tuple[int, ...]:
    """Where no GPU is known, a sound CPU extra must not hide that the CUDA one is not judged."""
    return (
        not verdict.packages,
        _for_another_kind(verdict),
        not verdict.host_unknown,
        -len(verdict.parts),
        len(verdict.problems),
        len(verdict.doubts),
    )
