"""From nothing to a checked CUDA stack, and what then runs on it. Each round downloads 9 GB."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from uv import find_uv_bin

from resolver.runtime.checks.driver_stubs import write_standins
from scripts.benchmark.timing import GPUSTACK, H100, Cost, Row, finish, in_turns, run

_RESOLVE = [GPUSTACK, "resolve", "--install", "--source", "pypi", *H100, "--out", "lock"]
_IMPORT = ["peer/bin/python", "-c", "import torch, fbgemm_gpu, torchrec"]
_PINS = ["-r", "lock/requirements.txt"]


def install(folder: Path, rounds: int) -> Iterator[Row]:
    uv, stand_ins = find_uv_bin(), folder / "driver"
    env = {"UV_CACHE_DIR": str(folder / "cache"), "PIP_NO_CACHE_DIR": "1"}

    def remove(*names: str) -> None:
        for name in names:
            shutil.rmtree(folder / name, ignore_errors=True)
        os.sync()  # or the next job pays for this one's writes

    def ours() -> Cost:
        remove("cache", "lock", ".venv", "peer")
        cost = run(_RESOLVE, folder, env=env)
        # Where there is no driver, the peers' import needs what gpustack's own check is given.
        stand_ins.mkdir(exist_ok=True)
        (fbgemm,) = folder.glob(".venv/lib/*/site-packages/fbgemm_gpu")
        write_standins(str(fbgemm), ["libcuda.so.1", "libnvidia-ml.so.1"], str(stand_ins))
        return cost

    def peer(*commands: list[str]) -> Cost:
        remove("cache", "peer")
        costs = [run(args, folder, env=env) for args in commands]
        costs.append(run(_IMPORT, folder, env={"LD_LIBRARY_PATH": str(stand_ins)}))
        return Cost(sum(cost.seconds for cost in costs), max(cost.mb for cost in costs))

    with_uv = (
        [uv, "venv", "-p", sys.executable, "peer"],
        [uv, "pip", "sync", "-p", "peer", _PINS[1]],
    )
    pip = [sys.executable, "-m", "pip", "--python", "peer", "install", "--no-deps", *_PINS]
    jobs: dict[str, Callable[[], Cost]] = {
        "ours": ours,
        "uv": partial(peer, *with_uv),
        "pip": partial(peer, [sys.executable, "-m", "venv", "--without-pip", "peer"], pip),
    }
    costs = in_turns(jobs, rounds)
    remove("cache", "peer")
    work = "From nothing to a checked CUDA stack"
    yield Row(work, costs["ours"], "`uv pip sync`, and the import", costs["uv"].seconds, 1.1)
    yield Row("The same", costs["ours"], "pip, and the import", costs["pip"].seconds, 0.6)

    again = in_turns({"ours": partial(_without_kernels, folder)}, 3)["ours"]
    yield Row("The same again, the kernels aside", again, max_s=1)

    commands = {
        "peer": [".venv/bin/python", "-m", "torch.utils.collect_env"],
        "ours": [GPUSTACK, "doctor", *H100],
    }
    costs = in_turns({name: partial(run, args, folder) for name, args in commands.items()}, 5)
    yield Row("`doctor` on it", costs["ours"], "`collect_env`", costs["peer"].seconds, 1 / 3)


def _without_kernels(folder: Path) -> Cost:
    """The time until the checks start, with an empty cache and every index switched off."""
    env = os.environ | {"UV_CACHE_DIR": str(folder / "cache"), "UV_OFFLINE": "1"}
    started, before_s = time.perf_counter(), None
    with subprocess.Popen(
        _RESOLVE, cwd=folder, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as child:
        for line in child.stderr or ():
            if before_s is None and line.startswith(b"Checking the imports"):
                before_s = time.perf_counter() - started
        whole = finish(child, started)
    return whole._replace(seconds=before_s or whole.seconds)
