"""Time the reading of large inputs, each at one size and at ten times that."""

import itertools
import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from scripts.benchmark.table import SpeedRow
from scripts.benchmark.timing import GPUSTACK, in_turns, run

FLEET_CARDS = {
    "Tesla T4": "7.5",
    "NVIDIA A100-SXM4-80GB": "8.0",
    "NVIDIA A10G": "8.6",
    "NVIDIA L4": "8.9",
    "NVIDIA H100 80GB HBM3": "9.0",
}
_FLEET_DRIVERS = ("535.104.05", "550.54.15", "570.86.10", "580.65.06")


def write_fleet(path: Path, size: int) -> None:
    """Write a file of `size` hosts of 20 kinds, with eight cards each, as srun gathers them."""
    kinds = itertools.cycle(itertools.product(FLEET_CARDS, _FLEET_DRIVERS))
    with path.open("w") as file:
        for number in range(size):
            card, driver = next(kinds)
            host = {
                "schema": 1,
                "status": "ok",
                "name": f"node{number}",
                "driver": driver,
                "gpus": [{"name": card, "sm": FLEET_CARDS[card]}] * 8,
                "python": "3.11.7",
                "glibc": "2.35",
                "machine": "x86_64",
            }
            print(f"{number}:", json.dumps(host), file=file)


def write_log(path: Path, mb: int) -> None:
    """Write a training job's log, with its machine at the top and its error at the end."""
    with path.open("w") as file:
        print("torch==2.7.1\nfbgemm-gpu==1.2.0\nGPU 0: Tesla P100-PCIE-16GB", file=file)
        step = 0
        while file.tell() < mb * 10**6:
            rank = step % 8
            loss = 1 / (step + 1)
            prefix = f"[rank{rank}]: 12:{step % 60:02}:00 INFO torchrec.train_pipeline"
            print(f"{prefix} step {step} on cuda:{rank}, loss {loss:.6f}", file=file)
            step += 1
        print("RuntimeError: CUDA error: no kernel image is available for execution", file=file)


def read(folder: Path) -> Iterator[SpeedRow]:
    """Yield the times of deciding for a large fleet, and of diagnosing a long log."""
    yield from _at_two_sizes(
        folder,
        work="Decide for {:,} hosts",
        write=write_fleet,
        size=10_000,
        args=["resolve", "--dry-run", "--host"],
        status=0,
        max_s=1,
    )
    yield from _at_two_sizes(
        folder,
        work="`doctor --report`, a {} MB log",
        write=write_log,
        size=10,
        args=["doctor", "--report"],
        status=1,
        max_s=2,
    )


def _at_two_sizes(
    folder: Path,
    *,
    work: str,
    write: Callable[[Path, int], None],
    size: int,
    args: list[str],
    status: int,
    max_s: float,
) -> Iterator[SpeedRow]:
    """Yield a row for an input of this size, and one for ten times that."""
    sizes = {"usual": size, "large": 10 * size}
    jobs = {}
    for name in sizes:
        write(folder / name, sizes[name])
        jobs[name] = partial(run, [GPUSTACK, *args, name], folder, status)
    costs = in_turns(jobs, rounds=5)

    yield SpeedRow(work.format(sizes["usual"]), costs["usual"], max_s=max_s)
    yield SpeedRow(
        work=work.format(sizes["large"]),
        cost=costs["large"],
        peer="The row above",
        peer_s=costs["usual"].seconds,
        max_ratio=10,
    )
