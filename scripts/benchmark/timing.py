"""Run commands in turns, so that a busy machine slows them all, and word the table's rows."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

GPUSTACK = str(Path(sys.executable).with_name("gpustack"))
H100 = ("--gpu", "h100", "--driver", "580")
HEADING = "| Work | Time | Peer | Its time | Ratio | Memory | Limit |\n" + "| --- " * 7 + "|"


class Cost(NamedTuple):
    seconds: float
    mb: float  # the peak of the largest process


class Row(NamedTuple):
    work: str
    cost: Cost
    peer: str = ""
    peer_s: float | None = None
    max_ratio: float | None = None
    max_s: float | None = None
    max_mb: float | None = None

    @property
    def missed(self) -> bool:
        allowed_s = self.max_ratio * self.peer_s if self.max_ratio and self.peer_s else self.max_s
        slow = allowed_s is not None and self.cost.seconds > allowed_s
        return slow or self.cost.mb > (self.max_mb or self.cost.mb)

    def __str__(self) -> str:
        units = ((self.max_ratio, " times"), (self.max_s, " s"), (self.max_mb, " MB"))
        limits = ", ".join(f"{limit:.2g}{unit}" for limit, unit in units if limit)
        against = ["", ""]
        if self.peer_s:
            against = [_time(self.peer_s), f"{self.cost.seconds / self.peer_s:.2f}"]
        cells = [self.work, _time(self.cost.seconds), self.peer, *against, f"{self.cost.mb:.0f} MB"]
        return f"| {' | '.join([*cells, limits + ': missed' * self.missed])} |"


def _time(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"


def run(
    args: Sequence[object], folder: Path, expected: int = 0, *, env: Mapping[str, str] = {}
) -> Cost:
    words, started = list(map(str, args)), time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        words, cwd=folder, env={**os.environ, **env}, stdout=quiet, stderr=quiet
    ) as child:
        return finish(child, started, expected)


def finish(child: "subprocess.Popen[bytes]", started: float, expected: int = 0) -> Cost:
    _, status, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(status) != expected:
        sys.exit(f"This failed: {child.args!r}")
    return Cost(time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e6)


def in_turns(jobs: Mapping[str, Callable[[], Cost]], rounds: int) -> dict[str, Cost]:
    """Each job's median time and greatest memory."""
    runs = zip(*([job() for job in jobs.values()] for _ in range(rounds)), strict=True)
    return {
        name: Cost(statistics.median(c.seconds for c in costs), max(c.mb for c in costs))
        for name, costs in zip(jobs, runs, strict=True)
    }
