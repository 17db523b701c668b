"""Two ranks over gloo, under the torchrun of a real stack: set STACK_PYTHON to its interpreter."""

import json
import os
import socket
import subprocess
from pathlib import Path

import pytest

from tests.support.fake_stack import make_environment
from tests.support.torchrun_job import VERIFY, blamed, free_port

# A broken rank's environment sees the stack's packages, and runs this as Python starts.
SABOTAGE = """
import os, signal, time
if "WORLD_SIZE" in os.environ:
    import torch, torch.distributed as dist
    backward = torch.Tensor.backward
    {}
"""
FAULTS = {
    "wrong": "torch.Tensor.backward = lambda self, gradient: backward(self, gradient + 1)",
    "crash": "dist.all_to_all_single = lambda *_: os.kill(os.getpid(), signal.SIGSEGV)",
    "hang": "torch.Tensor.backward = lambda *_: time.sleep(600)",
    "killed": "dist.all_to_all_single = lambda *_: os.kill(os.getppid(), signal.SIGKILL)",
}


@pytest.fixture
def python():
    python = os.environ.get("STACK_PYTHON")
    if not python:
        pytest.skip("set STACK_PYTHON to the interpreter of a real torch, fbgemm-gpu and torchrec")
    return os.path.abspath(python)


def torchrun(python, environments, timeout_s=300):
    verify = [*VERIFY, "--cpu", "--json", "--port", free_port(), "--timeout", timeout_s]
    worker = 'if [ "$RANK" = 0 ]; then e=$1; else e=$2; fi; shift 2; exec "$@" --venv "$e"'
    command = [
        *(python, "-m", "torch.distributed.run", "--nproc_per_node=2", "--master_addr=127.0.0.1"),
        *(f"--master_port={free_port()}", "--no_python", "sh", "-c", worker, "sh"),
        *environments,
        *verify,
    ]
    env = os.environ | {"GLOO_SOCKET_IFNAME": "lo"}
    done = subprocess.run(
        list(map(str, command)), env=env, stdout=subprocess.PIPE, timeout=400, check=False
    )
    return done.returncode, json.loads(done.stdout)


def broken_copy(python, folder, files):
    program = "import sys; print(*filter(None, sys.path), sep='\\n')"
    paths = subprocess.check_output([python, "-Ic", program], text=True)
    return make_environment(Path(folder), {"fault==1": {"stack.pth": paths, **files}}, python)


def test_real_stack_passes(python):
    status, verdict = torchrun(python, [python, python])
    assert (status, verdict["status"], verdict["backend"]) == (0, "passed", "gloo")
    assert [c["rank"] for c in verdict["checks"] if c["name"] == "sharded-step-joint"] == [0, 1]


@pytest.mark.parametrize(
    ("broken", "fault", "code"),
    [
        (0, "import", "missing-package"),
        (1, "wrong", "kernel-wrong-value"),
        (0, "crash", "check-crashed"),
        (1, "hang", "check-timed-out"),
        (0, "killed", "rank-lost"),
    ],
)
def test_real_rank_that_is_broken_is_named(python, tmp_path, broken, fault, code):
    if fault == "import":
        files = {"torchrec/__init__.py": "import a_package_that_was_removed"}
    else:
        files = {"sabotage.py": SABOTAGE.format(FAULTS[fault]), "z.pth": "import sabotage"}
    environments = [python, python]
    environments[broken] = broken_copy(python, tmp_path / "broken", files)
    status, verdict = torchrun(python, environments, 90 if fault == "hang" else 300)
    assert (status, blamed(verdict)) == (1, [(code, broken)])
    assert verdict["findings"][0]["host"] == socket.gethostname()
