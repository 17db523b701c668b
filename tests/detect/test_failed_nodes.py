"""A host file that records a failed node is an error, and harmless noise is not."""

import random

import pytest

from resolver.detect.hostfile import read_host_file
from resolver.runtime.errors import UsageError
from tests.support.fake_nvidia import nvidia_facts

HOST = '{"driver": "570", "gpus": ["t4"], "python": "3.11", "machine": "x86_64"}'
FAILURES = """\
srun: error: v100-01: task 1: Exited with exit code 2
srun: Force Terminated job 7
srun: Job step aborted: Waiting up to 32 seconds for job step to finish.
slurmstepd: error: execve(): gpustack: No such file or directory
slurmstepd-n3: error: *** STEP 7.0 ON n3 CANCELLED AT 2026-01-05T10:00:00 DUE TO TIME LIMIT ***
pdsh@login: n3: ssh exited with exit code 255
pdsh@login: n3: command timeout
clush: n[3-4] (2): exited with exit code 127
[3] 10:00:00 [FAILURE] n3 Exited with error code 255
mpirun was unable to launch the specified application as it could not find an executable:
mpirun noticed that process rank 1 with PID 0 on node n3 exited on signal 9 (Killed).
ORTE has lost communication with a remote daemon.
=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES
ssh: connect to host n3 port 22: No route to host
ssh: Could not resolve hostname n3: Name or service not known
ann@n3: Permission denied (publickey).
Host key verification failed.
Connection closed by 192.0.2.3 port 22
Connection to n3 closed by remote host.
Access denied by pam_slurm_adopt: you have no active jobs on this node
bash: line 1: gpustack: command not found
sh: 1: gpustack: not found
bash: /opt/bin/gpustack: cannot execute binary file: Exec format error
python3: error while loading shared libraries: libpython3.11.so.1.0
/usr/bin/python3: No module named resolver
Killed
bash: line 1:  4711 Killed                  gpustack detect --json
Segmentation fault (core dumped)
Traceback (most recent call last):
ModuleNotFoundError: No module named 'msgspec'
error: The NVIDIA driver is not loaded [driver-not-loaded]
hint: Unset `CUDA_VISIBLE_DEVICES`
{"schema": 1, "status": "error", "message": "No driver", "hint": null, "code": null}
Failed to initialize NVML: Driver/library version mismatch
command terminated with exit code 137
n3 | FAILED | rc=127 >>
node7 is down
n3: FAILED
\x1b[31merror\x1b[0m: no driver
""".splitlines()
NOISE = """\
Our cluster
Cluster: training, 2026
Nodes that failed last week, now mended
Error budget test nodes
Hosts that cannot run CUDA 13
A100: the new rack
```json
---------------
n[1-2] (2)
# srun: error: n3: task 2: Exited with exit code 3
srun: job 1 queued and waiting for resources
srun: job 1 has been allocated resources
srun: Required node not available (down, drained or reserved)
srun: Job 1 step creation temporarily disabled, retrying (Requested nodes are busy)
salloc: Granted job allocation 1
slurmstepd: error: couldn't chdir to `/home/ann': No such file or directory: going to /tmp instead
Warning: Permanently added 'n1' (ED25519) to the list of known hosts.
Connection to n1 closed.
Pseudo-terminal will not be allocated because stdin is not a terminal.
X11 forwarding request failed on channel 0
Last failed login: Mon Jan  5 10:00:00 2026 from 192.0.2.1 on ssh:notty
bash: warning: setlocale: LC_ALL: cannot change locale (en_US.UTF-8): No such file or directory
warning: The compute capability of an unknown GPU could not be found. [capability-unknown]
n1 | CHANGED | rc=0 >>
[1] 10:00:00 [SUCCESS] n1
""".splitlines()
LABELS = ["{}: ", "gpu-0{}.example: ", "[1,{}]<stdout>:", "[{}] "]


@pytest.fixture
def read(tmp_path):
    def run(*lines):
        (tmp_path / "hosts").write_text("\n".join(lines))
        return read_host_file(tmp_path / "hosts", nvidia_facts())[0]

    return run


def failure(read, *lines):
    with pytest.raises(UsageError) as raised:
        read(*lines)
    assert raised.value.code == "host-failed", lines
    return raised.value.message


def test_noise_is_no_failure(read):
    for label in ("", *LABELS):
        assert len(read(*NOISE, label.format(1) + HOST, *NOISE, label.format(2) + HOST)) == 2


@pytest.mark.parametrize("line", FAILURES)
def test_failure_is_found_anywhere_among_hosts_and_noise(read, line):
    rng = random.Random(line)
    for label in ("", *LABELS):
        lines = [*rng.sample(NOISE, 4), label.format(1) + HOST, label.format(2) + HOST]
        rng.shuffle(lines)
        at = rng.randint(0, len(lines))
        lines.insert(at, rng.choice(["", label.format(3)]) + line)
        assert f"hosts`, line {at + 1}" in failure(read, *lines)


@pytest.mark.parametrize("label", LABELS)
def test_node_that_spoke_and_gave_no_host_has_failed_whatever_it_said(read, label):
    first, second = label.format(1), label.format(2)
    assert "line 2" in failure(read, first + HOST, second + "Commande introuvable")


@pytest.mark.parametrize("label", LABELS)
def test_error_of_a_node_that_then_answers_is_no_failure(read, label):
    said, host = label.format(1) + "bash: module: command not found", label.format(1) + HOST
    assert len(read(said, host)) == 1
    assert "line 2" in failure(read, host, said)  # from a second run


def test_failure_that_shares_a_line_with_a_host_or_is_a_bare_rank(read):
    assert "line 1" in failure(read, f"bash: gpustack: command not found{HOST}")
    assert "line 2" in failure(read, f"0: {HOST}", "1: ")
    assert len(read(f"0: {HOST}", "0: ")) == 1


@pytest.mark.parametrize("said", ["bash: warning: setlocale: LC_ALL", "Your account is locked"])
@pytest.mark.parametrize("labels", [("0", "1"), ("gpu-a", "gpu-b"), ("ada", "bob")])
def test_any_node_with_no_host_has_failed(read, labels, said):
    first, second = labels
    assert "line 2" in failure(read, f"{first}: {HOST}", f"{second}: {said}")
    assert len(read(f"{first}: {HOST}", f"{second}: {said}", f"{second}: {HOST}")) == 2
