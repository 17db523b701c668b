"""The rows of the speed table, in Markdown."""

from typing import NamedTuple

from scripts.benchmark.timing import Cost

HEADING = """\
| Work | Time | Peer | Its time | Ratio | Memory | Limit |
| --- | --- | --- | --- | --- | --- | --- |"""


class SpeedRow(NamedTuple):
    """What a piece of work cost gpustack, beside its peer's time and its limits."""

    work: str
    cost: Cost
    peer: str = ""
    peer_s: float | None = None
    max_ratio: float | None = None
    max_s: float | None = None
    max_mb: float | None = None

    @property
    def missed(self) -> bool:
        """Whether the work went over any of its limits."""
        if self.max_ratio and self.peer_s and self.cost.seconds > self.max_ratio * self.peer_s:
            return True
        if self.max_s and self.cost.seconds > self.max_s:
            return True
        return self.max_mb is not None and self.cost.mb > self.max_mb

    def __str__(self) -> str:
        peer_time = ""
        ratio = ""
        if self.peer_s:
            peer_time = _duration(self.peer_s)
            ratio = f"{self.cost.seconds / self.peer_s:.2f}"
        cells = [
            self.work,
            _duration(self.cost.seconds),
            self.peer,
            peer_time,
            ratio,
            f"{self.cost.mb:.0f} MB",
            self._limits(),
        ]
        return f"| {' | '.join(cells)} |"

    def _limits(self) -> str:
        by_unit = {"times": self.max_ratio, "s": self.max_s, "MB": self.max_mb}
        limits = ", ".join(f"{limit:.2g} {unit}" for unit, limit in by_unit.items() if limit)
        if self.missed:
            return f"{limits}: missed"
        return limits


def _duration(seconds: float) -> str:
    if seconds < 1:
        return f"{seconds * 1000:.0f} ms"
    return f"{seconds:.1f} s"
