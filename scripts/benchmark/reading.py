"""Large inputs, each at one size and at ten times that."""

import itertools
import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from scripts.benchmark.timing import GPUSTACK, Row, in_turns, run

FLEET_CARDS = {
    "Tesla T4": "7.5",
    "NVIDIA A100-SXM4-80GB": "8.0",
    "NVIDIA A10G": "8.6",
    "NVIDIA L4": "8.9",
    "NVIDIA H100 80GB HBM3": "9.0",
}
FLEET_DRIVERS = ("535.104.05", "550.54.15", "570.86.10", "580.65.06")


def write_fleet(path: Path, size: int) -> None:
    """Hosts of 20 kinds, with eight cards each, as srun gathers them."""
    kinds = itertools.cycle(itertools.product(FLEET_CARDS.items(), FLEET_DRIVERS))
    with path.open("w") as file:
        for number, ((card, sm), driver) in zip(range(size), kinds, strict=False):
            host = {"schema": 1, "status": "ok", "name": f"node{number}", "driver": driver}
            host |= {"gpus": [{"name": card, "sm": sm}] * 8, "python": "3.11.7", "glibc": "2.35"}
            print(f"{number}:", json.dumps(host | {"machine": "x86_64"}), file=file)


def write_log(path: Path, mb: int) -> None:
    """A training job's log, with its machine at the top and its error at the end."""
    with path.open("w") as file:
        print("torch==2.7.1\nfbgemm-gpu==1.2.0\nGPU 0: Tesla P100-PCIE-16GB", file=file)
        for step in itertools.takewhile(lambda _: file.tell() < mb * 10**6, itertools.count()):
            place = f"[rank{step % 8}]: 12:{step % 60:02}:00 INFO torchrec.train_pipeline"
            print(f"{place} step {step} on cuda:{step % 8}, loss {1 / (step + 1):.6f}", file=file)
        print("RuntimeError: CUDA error: no kernel image is available for execution", file=file)


def read(folder: Path) -> Iterator[Row]:
    fleet = partial(_tenfold, folder, write_fleet, ["resolve", "--dry-run", "--host"], 0)
    yield from fleet("Decide for {:,} hosts", 10_000, max_s=1)
    log = partial(_tenfold, folder, write_log, ["doctor", "--report"], 1)
    yield from log("`doctor --report`, a {} MB log", 10, max_s=2)


def _tenfold(
    folder: Path,
    write: Callable[[Path, int], None],
    args: list[str],
    status: int,
    work: str,
    size: int,
    *,
    max_s: float,
) -> Iterator[Row]:
    jobs = {}
    for name, each in (("usual", size), ("large", 10 * size)):
        write(folder / name, each)
        jobs[name] = partial(run, [GPUSTACK, *args, name], folder, status)
    usual, large = in_turns(jobs, 5).values()
    yield Row(work.format(size), usual, max_s=max_s)
    yield Row(work.format(10 * size), large, "The row above", usual.seconds, 10)
