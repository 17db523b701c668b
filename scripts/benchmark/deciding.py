"""Time deciding and locking, against uv. The first run of each needs the network."""

import shutil
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from uv import find_uv_bin

from resolver.lock.store import read_lock
from scripts.benchmark.table import SpeedRow
from scripts.benchmark.timing import GPUSTACK, H100, Cost, in_turns, run

_MAX_DECIDE_RATIO = 7
_MAX_DECIDE_MB = 80
_MAX_LOCK_RATIO = 1.6
_ROUNDS = 15
_HOSTS = {
    "an H100": [*H100, "--python", "3.12"],
    "a T4": ["--gpu", "t4", "--driver", "570", "--python", "3.11"],
    "a V100": ["--gpu", "v100", "--driver", "470.129.06", "--python", "3.10"],
    "this machine": [],
}
_UV_COMPILE = [find_uv_bin(), "pip", "compile", "--python", sys.executable, "three.in"]


def decide(folder: Path) -> Iterator[SpeedRow]:
    """Yield the time of a dry run for each host, beside uv's resolution from its cache."""
    (folder / "three.in").write_text("torch\nfbgemm-gpu\ntorchrec\n")
    run(_UV_COMPILE, folder)
    for name, host in _HOSTS.items():
        jobs = {
            "ours": partial(run, [GPUSTACK, "resolve", "--dry-run", *host], folder),
            "uv": partial(run, [*_UV_COMPILE, "--offline"], folder),
        }
        in_turns(jobs, rounds=1)  # to warm the caches
        costs = in_turns(jobs, _ROUNDS)
        yield SpeedRow(
            work=f"Decide for {name}",
            cost=costs["ours"],
            peer="`uv pip compile`, warm and offline",
            peer_s=costs["uv"].seconds,
            max_ratio=_MAX_DECIDE_RATIO,
            max_mb=_MAX_DECIDE_MB,
        )


def lock(folder: Path) -> Iterator[SpeedRow]:
    """Yield the time of making a lock, beside uv's when it is given the same three pins."""
    # uv does not read pip's extra indexes, so gpustack leaves them out too.
    ours = [GPUSTACK, "resolve", "--source", "pypi", "--no-pip-extra-index", *H100, "--out", "lock"]
    peer = [*_UV_COMPILE, "--generate-hashes"]
    run(ours, folder)
    builds = read_lock(folder / "lock").lock.builds
    pins = [f"{build.name}=={build.version}\n" for build in builds]
    (folder / "three.in").write_text("".join(pins))

    for cache in ("empty", "warm"):
        lock_afresh = partial(_run_afresh, folder=folder, keep_cache=cache == "warm")
        jobs = {"ours": partial(lock_afresh, ours), "uv": partial(lock_afresh, peer)}
        costs = in_turns(jobs, _ROUNDS)
        yield SpeedRow(
            work=f"Lock, with uv's cache {cache}",
            cost=costs["ours"],
            peer="`--generate-hashes`",
            peer_s=costs["uv"].seconds,
            max_ratio=_MAX_LOCK_RATIO,
        )


def _run_afresh(args: list[str], *, folder: Path, keep_cache: bool) -> Cost:
    """Run a command with no earlier lock, whose request and pins gpustack would take over."""
    cache = folder / "cache"
    shutil.rmtree(folder / "lock", ignore_errors=True)
    if not keep_cache:
        shutil.rmtree(cache, ignore_errors=True)
    return run(args, folder, env={"UV_CACHE_DIR": str(cache)})
