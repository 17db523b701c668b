"""Deciding and locking, against uv. The first run of each needs the network."""

import shutil
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from uv import find_uv_bin

from resolver.lock.store import read_lock
from scripts.benchmark.timing import GPUSTACK, H100, Cost, Row, in_turns, run

HOSTS = {
    "an H100": [*H100, "--python", "3.12"],
    "a T4": ["--gpu", "t4", "--driver", "570", "--python", "3.11"],
    "a V100": ["--gpu", "v100", "--driver", "470.129.06", "--python", "3.10"],
    "this machine": [],
}
_COMPILE = [find_uv_bin(), "pip", "compile", "--python", sys.executable, "three.in"]


def decide(folder: Path) -> Iterator[Row]:
    (folder / "three.in").write_text("torch\nfbgemm-gpu\ntorchrec\n")
    run(_COMPILE, folder)
    commands = {name: [GPUSTACK, "resolve", "--dry-run", *host] for name, host in HOSTS.items()}
    commands["uv"] = [*_COMPILE, "--offline"]
    jobs = {name: partial(run, args, folder) for name, args in commands.items()}
    in_turns(jobs, 1)
    costs = in_turns(jobs, 30)
    for name in HOSTS:
        peer = "`uv pip compile`, warm and offline"
        yield Row(f"Decide for {name}", costs[name], peer, costs["uv"].seconds, 4, max_mb=80)


def lock(folder: Path) -> Iterator[Row]:
    resolve = [GPUSTACK, "resolve", "--source", "pypi", *H100, "--out", "lock"]
    run(resolve, folder)
    pins = (f"{build.name}=={build.version}\n" for build in read_lock(folder / "lock").lock.builds)
    (folder / "three.in").write_text("".join(pins))

    def afresh(args: list[str], *, cold: bool) -> Cost:
        shutil.rmtree(folder / "lock", ignore_errors=True)
        if cold:
            shutil.rmtree(folder / "cache", ignore_errors=True)
        return run(args, folder, env={"UV_CACHE_DIR": str(folder / "cache")})

    for cold in (True, False):
        commands = {"ours": resolve, "uv": [*_COMPILE, "--generate-hashes"]}
        costs = in_turns({k: partial(afresh, v, cold=cold) for k, v in commands.items()}, 30)
        work = f"Lock, with uv's cache {'empty' if cold else 'warm'}"
        yield Row(work, costs["ours"], "`--generate-hashes`", costs["uv"].seconds, 1.3)
