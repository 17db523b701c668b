"""Find the stack that is meant for a host, among those of a lock with extras or groups."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from resolver.doctor.locks.listing import Choice, LockEntry, LockListing
from resolver.doctor.locks.verdict import NEEDS_GPU, JudgedHost, LockVerdict, judge_entries
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice
from resolver.model.host import Host
from resolver.rules.request import limited_packages
from resolver.runtime.errors import UsageError

_MAX_CHOICES = 500
_MAX_STACKS = 32
_NO_CHOICE = "no extra"
# These causes show that an extra is meant for another kind of host.
_OTHER_HOST_CODES = ("cpu-build-on-gpu-host", NEEDS_GPU)


class LockVariant(NamedTuple):
    """One way to install a lock: some of its extras and groups, and the entries that they give."""

    choices: tuple[Choice, ...]
    entries: Sequence[LockEntry]


class _LockRank(NamedTuple):
    """How unlikely a variant is to be the one that is meant. It is compared field by field."""

    has_no_stack: bool
    for_other_host: bool
    # Where no GPU is known, a sound CPU extra must not hide that the CUDA one is not judged.
    host_known: bool
    negated_parts: int
    problems: int
    doubts: int


def variants_of(listing: LockListing, host: Host, catalog: Catalog) -> list[LockVariant]:
    """Return the fullest stacks that up to two choices give on the host.

    A stack that another holds whole is left out.
    """
    if len(listing.choices) > _MAX_CHOICES:
        raise UsageError(f"The lock has more than the limit of {_MAX_CHOICES} extras and groups")
    limited = limited_packages(catalog.builds)
    by_stack: dict[frozenset[LockEntry], LockVariant] = {}

    def add(*choices: Choice) -> None:
        """Record the variant that these choices give, unless its stack is known already."""
        entries = listing.select(host, frozenset(choices))
        if entries is None:
            return
        stack = frozenset(entry for entry in entries if entry.role or entry.name in limited)
        # Extras such as `cpu` and `gpu` exclude each other, whether or not the lock says so.
        if len(choices) > 1 and _has_rivals(stack):
            return
        by_stack.setdefault(stack, LockVariant(choices, entries))

    add()
    for choice in listing.choices:
        add(choice)
    if len(by_stack) > _MAX_STACKS:
        raise UsageError(f"The lock's extras give more than the limit of {_MAX_STACKS} stacks")
    changing_stack = [variant.choices[0] for variant in by_stack.values() if variant.choices]
    for first, second in combinations(changing_stack, 2):
        add(first, second)
    return [
        variant
        for stack, variant in by_stack.items()
        if not any(stack < other for other in by_stack)
    ]


def best_verdict(
    variants: Sequence[LockVariant], listing: LockListing, target: JudgedHost, catalog: Catalog
) -> LockVerdict:
    """Return the verdict on the variant that suits the host best.

    One sound variant is enough. The user is told which it is, and why the others fail.
    """
    verdicts = {}
    for variant in variants or [LockVariant((), ())]:
        label = " and ".join(variant.choices) or _NO_CHOICE
        verdicts[label] = judge_entries(variant.entries, listing, target, catalog)
    best_label = min(verdicts, key=lambda label: _rank(verdicts[label]))
    best = verdicts.pop(best_label)
    if best_label == _NO_CHOICE and not verdicts:
        return best

    notices = [Notice("extra-chosen", f"The lock is judged as installed with {best_label}")]
    for label, verdict in verdicts.items():
        if verdict.problems and not _is_for_other_host(verdict):
            notices.append(Notice("extra-unfit", f"With {label}: {verdict.problems[0].message}"))
    problems = [
        replace(problem, message=f"With {best_label}: {problem.message}")
        for problem in best.problems
    ]
    return best._replace(problems=problems, notices=notices + best.notices)


def _has_rivals(stack: frozenset[LockEntry]) -> bool:
    """Return whether two of the entries have the same role or the same name."""
    distinct = {entry.role or entry.name for entry in stack}
    return len(distinct) < len(stack)


def _is_for_other_host(verdict: LockVerdict) -> bool:
    """Return whether the stack is for the CPU on a GPU host, or the other way round."""
    return any(problem.code in _OTHER_HOST_CODES for problem in verdict.problems)


def _rank(verdict: LockVerdict) -> _LockRank:
    """Return the key by which the best verdict is the least."""
    return _LockRank(
        has_no_stack=not verdict.packages,
        for_other_host=_is_for_other_host(verdict),
        host_known=not verdict.host_unknown,
        negated_parts=-len(verdict.parts),
        problems=len(verdict.problems),
        doubts=len(verdict.doubts),
    )
