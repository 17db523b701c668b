"""`gpustack verify --distributed`, with a process and an environment of fake_stack.py per rank."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.checked_stacks import (
    H100,
    T4,
    cuda_stack,
    driver_folder,  # noqa: F401
)
from tests.support.fake_stack import (
    GPUS_VARIABLE,
    NETWORK_VARIABLE,
    make_environment,
    torch_files,
    torchrec_files,
)
from tests.support.rocm import HIP
from tests.support.torchrun_job import VERIFY, blamed, free_port, run_job, variables

HOST = socket.gethostname()
JOINT = ["process-group", "all-reduce", "all-to-all", "sharded-step-joint"]
# Only for the tests that wait it out. Everything else in them must fit in it on a busy machine.
SHORT = ["--timeout", "15"]


@pytest.fixture
def ranks(tmp_path, monkeypatch):
    """From each rank's packages to its command. The node has four GPUs."""
    (tmp_path / "network").mkdir()
    (tmp_path / "tmp").mkdir()
    monkeypatch.setenv(NETWORK_VARIABLE, str(tmp_path / "network"))
    monkeypatch.setenv(GPUS_VARIABLE, ",".join([T4, H100, T4, T4]))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))

    def ranks(*stacks, options=("--json",), python=sys.executable, port=None):
        shared = ["--port", port or free_port(), *options]
        return [
            [*VERIFY, *shared, "--venv", make_environment(tmp_path / f"venv{at}", stack, python)]
            for at, stack in enumerate(stacks)
        ]

    return ranks


def with_fault(broken, size=2, **faults):
    return [cuda_stack(**faults) if rank == broken else cuda_stack() for rank in range(size)]


def checks_of(verdict, rank, status):
    return [c["name"] for c in verdict["checks"] if (c["rank"], c["status"]) == (rank, status)]


@pytest.mark.slow
def test_sound_ranks_pass_each_on_its_own_gpu(ranks, tmp_path):
    ended = run_job(ranks(*[cuda_stack()] * 3))
    verdict = ended.verdict
    assert ended.statuses == [0, 0, 0]
    assert (verdict["schema"], verdict["status"], verdict["backend"]) == (1, "passed", "nccl")
    assert [(gpu["rank"], gpu["device"], gpu["sm"]) for gpu in verdict["gpus"]] == [
        (0, "cuda:0", "7.5"),
        (1, "cuda:1", "9.0"),
        (2, "cuda:2", "7.5"),
    ]
    for rank in range(3):
        assert checks_of(verdict, rank, "passed")[-4:] == JOINT
    assert {check["host"] for check in verdict["checks"]} == {HOST}
    assert not any((tmp_path / "tmp").iterdir())


@pytest.mark.slow
def test_rocm_ranks_each_take_their_own_of_hips_visible_cards(ranks, monkeypatch):
    stack = cuda_stack() | {"torch==2.8.0": torch_files(cuda=None)}
    stack["torch==2.8.0"]["torch/version.py"] += "hip = '7.1.25424'\n"
    stack["torch==2.8.0"]["torch/__init__.py"] += HIP
    monkeypatch.setenv(GPUS_VARIABLE, "first=9.4,second=9.4,third=9.4")
    monkeypatch.setenv("HIP_VISIBLE_DEVICES", "2,1")
    verdict = run_job(ranks(stack, stack)).verdict
    assert verdict["status"] == "passed", verdict["findings"]
    assert [(gpu["name"], gpu["sm"]) for gpu in verdict["gpus"]] == [
        ("third", None),
        ("second", None),
    ]


@pytest.mark.slow
def test_cpu_option_uses_gloo_across_nodes_and_says_so(ranks):
    ended = run_job(ranks(cuda_stack(), cuda_stack(), options=["--cpu"]), per_node=1)
    assert ended.statuses == [0, 0]
    assert ended.stdout.count("Checks:") == 1
    assert "cuda-init" not in ended.stdout
    assert f"ranks 0-1 on {HOST} gave the right values over gloo, with no GPU" in ended.stdout


def test_one_rank_of_torch_alone_passes_and_claims_no_more(ranks):
    ended = run_job(ranks({"torch==2.8.0": torch_files()}, options=[]))
    assert ended.statuses == [0]
    assert "all-to-all" in ended.stdout
    assert "sharded-step" not in ended.stdout
    assert "nothing was sent to another" in ended.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("broken", "package", "place", "what", "check", "code"),
    [
        (1, "fbgemm", "cumsum@cuda", "wrong", "cumsum", "kernel-wrong-value"),
        (0, "torch", "import", "No module named 'sympy'", "import-torch", "missing-package"),
        (1, "torch", "connect", "Unable to find address for: ib9", JOINT[0], "check-crashed"),
        (0, "torch", "all_reduce", "wrong", "all-reduce", "kernel-wrong-value"),
        (1, "torch", "send", "wrong", "all-to-all", "kernel-wrong-value"),
        (0, "torch", "receive", "wrong", "all-to-all", "kernel-wrong-value"),
        (0, "torch", "send", "segfault", "all-to-all", "check-crashed"),
        (1, "torchrec", "lookup", "exit", JOINT[3], "check-crashed"),
        (1, "torchrec", "lookup", "wrong", JOINT[3], "kernel-wrong-value"),
        (0, "torchrec", "gradients", "wrong", JOINT[3], "kernel-wrong-value"),
    ],
)
def test_broken_rank_is_named_and_not_its_victim(ranks, broken, package, place, what, check, code):
    ended = run_job(ranks(*with_fault(broken, **{package: {place: what}})))
    verdict = ended.verdict
    assert ended.statuses == [1, 1]
    assert (verdict["status"], blamed(verdict)) == ("failed", [(code, broken)])
    assert verdict["findings"][0]["host"] == HOST
    assert checks_of(verdict, broken, "failed") == [check]
    assert checks_of(verdict, 1 - broken, "failed") == []


@pytest.mark.slow
def test_rank_that_hangs_between_collectives_is_named(ranks):
    stacks = with_fault(0, torchrec={"lookup": "hang"})
    verdict = run_job(ranks(*stacks, options=["--json", *SHORT])).verdict
    assert blamed(verdict) == [("check-timed-out", 0)]
    assert checks_of(verdict, 1, "unverified") == ["sharded-step-joint"]


@pytest.mark.slow
def test_rank_0_that_never_arrives_is_named(ranks):
    commands = ranks(cuda_stack(), cuda_stack(), options=["--json", *SHORT])
    ended = run_job([["true"], commands[1]])
    assert (ended.statuses, blamed(ended.verdict)) == ([0, 1], [("rank-missing", 0)])
    assert ended.verdict["findings"][0]["host"] == HOST


@pytest.mark.slow
def test_first_node_that_never_arrives_is_named_once(ranks):
    commands = ranks(*[{}] * 4, options=["--json", "--timeout", "1"])
    # An address of this machine would make the second node the hub; this one is no address.
    late = [["env", "MASTER_ADDR=::1%no-such-interface", *command] for command in commands[2:]]
    ended = run_job([["true"], ["true"], *late], per_node=2)
    assert (ended.statuses, blamed(ended.verdict)) == ([0, 0, 1, 1], [("rank-missing", 0)])


@pytest.mark.slow
@pytest.mark.parametrize("killed", [0, 1])
def test_killed_gpustack_is_named_though_the_others_are_signalled(ranks, killed):
    """Whichever of the two holds the hub, one of these cases kills it."""
    commands = ranks(*with_fault(killed, 3, torch={"send": "kill-parent"}))
    commands[1:] = [["sh", "-c", 'sleep 1; exec "$@"', "sh", *late] for late in commands[1:]]
    assert blamed(run_job(commands).verdict) == [("rank-lost", killed)]


def test_rank_with_other_versions_is_named(ranks):
    odd = {k: v for k, v in cuda_stack().items() if "torchrec" not in k}
    odd["torchrec==1.2.0"] = torchrec_files("1.2.0")
    ended = run_job(ranks(odd, cuda_stack(), cuda_stack(), options=[]))
    assert ended.statuses == [1, 1, 1]
    assert "It has torchrec 1.2.0, where 2 other ranks have torchrec 1.3.0" in ended.stdout
    assert ended.stdout.endswith(f"failed: the fault is with rank 0 on {HOST}\n")


@pytest.mark.parametrize(
    ("variable", "value", "per_node"),
    [(GPUS_VARIABLE, T4, 2), ("CUDA_VISIBLE_DEVICES", "2", 2), (GPUS_VARIABLE, f"{T4},{T4}", 1)],
)
def test_rank_with_no_gpu_of_its_own_is_unverified(ranks, monkeypatch, variable, value, per_node):
    monkeypatch.setenv(variable, value)
    ended = run_job(ranks(cuda_stack(), cuda_stack()), per_node)
    assert (ended.statuses, ended.verdict["status"]) == ([3, 3], "unverified")
    assert blamed(ended.verdict) == [("gpu-unavailable", 1)]
    assert "no GPU of its own" in ended.verdict["findings"][0]["message"]


def test_environment_missing_on_one_rank_is_its_fault(ranks, tmp_path):
    commands = ranks(cuda_stack(), cuda_stack())
    shutil.rmtree(tmp_path / "venv0")
    assert blamed(run_job(commands).verdict) == [("missing-package", 0)]


def test_environment_missing_everywhere_is_one_usage_error(ranks):
    ended = run_job(ranks({}, {}))
    assert (ended.statuses, ended.verdict["status"]) == ([2, 2], "error")
    assert "There is no torch" in ended.verdict["message"]


@pytest.mark.slow
def test_port_of_another_program_is_an_error_and_is_sent_nothing(ranks):
    with socket.create_server(("127.0.0.1", 0)) as other:
        options = ["--json", "--timeout", "1"]
        ended = run_job(ranks({}, {}, options=options, port=other.getsockname()[1]))
        with other.accept()[0] as connection:
            assert connection.recv(1) == b""
    assert ended.statuses == [3, 3]
    assert "--port" in ended.verdict["hint"]


def test_joint_probe_runs_on_the_oldest_python(ranks):
    found = [*Path.home().glob(".pyenv/versions/3.7.*/bin/python"), shutil.which("python3.7")]
    if not found[0] or subprocess.run([found[0], "-V"], check=False).returncode:
        pytest.skip("needs Python 3.7")
    assert run_job(ranks(cuda_stack(), cuda_stack(), python=str(found[0]))).statuses == [0, 0]


def verify(*options, **env):
    command = [*VERIFY[:-1], "--json", *options]
    done = subprocess.run(command, env=os.environ | env, capture_output=True, check=False)
    return done.returncode, json.loads(done.stdout)


@pytest.mark.parametrize("change", [{"RANK": ""}, {"RANK": "2"}, {"MASTER_PORT": "http"}])
def test_without_a_job_it_gives_the_command(change):
    status, error = verify("--distributed", **variables(0, 2, 2) | change)
    assert status == 2
    assert "torchrun --nproc_per_node N --no_python gpustack verify --distributed" in error["hint"]


def test_port_without_distributed_is_refused():
    status, error = verify("--port", "24500")
    assert (status, "--distributed" in error["message"]) == (2, True)


def test_plain_verify_under_torchrun_warns(ranks):
    [command] = ranks(cuda_stack())
    _, verdict = verify(*command[-2:], **variables(1, 2, 2), **{GPUS_VARIABLE: T4})
    assert [warning["code"] for warning in verdict["warnings"]] == ["not-distributed"]
