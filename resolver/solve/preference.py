"""The order in which the solver prefers sets of builds.

Each record is compared field by field, from the first to the last, and the lower one is better.
"""

from typing import NamedTuple


class Merit(NamedTuple):
    """The start of a set's rank, which is quick to work out and decides nearly always."""

    broken: int  # how many constraints fail, of those that the search does not enforce
    has_caveat: bool  # whether any finding is `unknown` or `caveat`
    doubted_companions: int  # a caveat on one companion does not excuse another's
    moved: int  # how many builds differ from an earlier lock's
    second_best: bool  # whether a build is only declared, or brings CUDA to a CPU host
    ages: tuple[int, ...]  # of fbgemm-gpu, torch and torchrec: 0 for the newest release


class Rank(NamedTuple):
    """The whole preference for a set. Choosing more builds never lowers it."""

    merit: Merit
    sources: int  # in-house builds come first, then PyPI's, and then the other indexes'
    torch_toolkit: float
    fbgemm_toolkit: float


class CompanionRank(NamedTuple):
    """The preference among one companion's builds, beside a torch that is chosen already."""

    broken: int  # this and the next three are as in `Merit`
    has_caveat: bool
    doubted_companions: int
    moved: int
    second_best: bool
    other_cuda: bool  # among builds that are as sure, that for torch's CUDA was made with it
    age: int
    source: int
    older_torch: tuple[int, ...]  # the negated release of the torch that it is made for
