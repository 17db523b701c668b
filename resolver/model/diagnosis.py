"""What the doctor finds."""

from typing import Any, Literal

from msgspec import Struct

from resolver.model.finding import Notice
from resolver.model.host import Host
from resolver.model.outcome import Change


class EvidenceLine(Struct, frozen=True):
    """A line of a report or a lock that a fact comes from."""

    number: int
    text: str


class Problem(Struct, frozen=True, kw_only=True):
    """Something that is known to be wrong, with who is at fault and how to mend it."""

    code: str
    culprit: str  # a distribution's canonical name, `driver` or `system`
    message: str
    fix: str = ""
    lines: tuple[EvidenceLine, ...] = ()
    args: tuple[str, ...] | None = None  # for gpustack, where the fix is a solved stack


class Doubt(Struct, frozen=True, kw_only=True):
    """Something that may be wrong, as a fact is missing."""

    code: str
    message: str
    ask: str | None = None  # the command that would settle it


class Diagnosis(Struct, frozen=True, kw_only=True):
    """Everything that the doctor found in one environment, report or lock."""

    kind: Literal["environment", "report", "lock"]
    problems: tuple[Problem, ...] = ()  # the likeliest cause first
    doubts: tuple[Doubt, ...] = ()  # the most telling first
    notices: tuple[Notice, ...] = ()
    hosts: tuple[Host, ...] = ()  # those that are known in full
    packages: dict[str, str] = {}  # the versions of those that bear on the GPU
    summary: str | None = None  # why it is healthy, where the usual words would not do
    verify: dict[str, Any] | None = None  # as in `verify --json`, where the kernels were run
    mended: tuple[Problem, ...] = ()  # by `--fix`, with these changes
    changes: tuple[Change, ...] = ()

    @property
    def status(self) -> Literal["problem", "inconclusive", "healthy"]:
        """The diagnosis in one word. A known problem outweighs any doubt."""
        if self.problems:
            return "problem"
        if self.doubts:
            return "inconclusive"
        return "healthy"
