"""Find the best stack that a lock's ranges allow. If that one fails, so does every other."""

import math
from collections.abc import Callable, Sequence
from functools import cache

from resolver.doctor.judge import Part


def least_broken(
    domains: Sequence[Sequence[Part]],
    failures_alone: Callable[[Part], int],
    failures_together: Callable[[Part, Part], int],
) -> list[Part]:
    """Return one part from each domain, such that they have the fewest failures in all.

    No domain may be empty. A tie goes to the parts that come first, which are the newest. The
    search is by branch and bound.
    """
    own_failures = [list(map(failures_alone, domain)) for domain in domains]
    fewest_own = [min(failures) for failures in own_failures]
    best_positions: tuple[int, ...] = ()
    best_failures = math.inf

    @cache
    def pair_failures(domain: int, position: int, later_domain: int, later_position: int) -> int:
        """Count the failures between the parts at these positions of two domains."""
        return failures_together(domains[domain][position], domains[later_domain][later_position])

    def extend(positions: tuple[int, ...], failures: int) -> None:
        """Try each way to go on from the parts at these positions of the first domains."""
        nonlocal best_positions, best_failures
        depth = len(positions)
        if failures + sum(fewest_own[depth:]) >= best_failures:
            return
        if depth == len(domains):
            best_positions = positions
            best_failures = failures
            return
        for candidate, added in enumerate(own_failures[depth]):
            with_earlier = sum(
                pair_failures(domain, position, depth, candidate)
                for domain, position in enumerate(positions)
            )
            extend((*positions, candidate), failures + added + with_earlier)

    extend((), 0)
    return [domain[position] for domain, position in zip(domains, best_positions, strict=True)]
