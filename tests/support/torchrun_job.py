"""Start ranks as torchrun does, for the tests that have no torch."""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

VERIFY = [sys.executable, "-m", "resolver", "verify", "--distributed"]


class Ended(NamedTuple):
    statuses: list[int]
    stdout: str
    stderr: str

    @property
    def verdict(self):
        """Fails unless all the ranks together printed exactly one object."""
        return json.loads(self.stdout)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def blamed(verdict):
    return [(finding["code"], finding["rank"]) for finding in verdict["findings"]]


def variables(rank, size, per_node):
    numbers = {
        "RANK": rank,
        "WORLD_SIZE": size,
        "LOCAL_RANK": rank % per_node,
        "LOCAL_WORLD_SIZE": per_node,
        "GROUP_RANK": rank // per_node,
        "MASTER_PORT": 29500,
    }
    names = {"MASTER_ADDR": "127.0.0.1", "TORCHELASTIC_RUN_ID": "none"}
    return names | {name: str(number) for name, number in numbers.items()}


def run_job(commands, per_node=None):
    """Once a worker exits with an error, the process groups of its node's others get SIGTERM."""
    per_node = per_node or len(commands)
    with tempfile.TemporaryFile("a+") as out, tempfile.TemporaryFile("a+") as err:
        workers = [
            subprocess.Popen(
                list(map(str, command)),
                env=os.environ | variables(rank, len(commands), per_node),
                stdout=out,
                stderr=err,
                start_new_session=True,
            )
            for rank, command in enumerate(commands)
        ]
        nodes = [workers[at : at + per_node] for at in range(0, len(workers), per_node)]
        give_up = time.monotonic() + 200
        try:
            while None in [worker.poll() for worker in workers]:
                assert time.monotonic() < give_up, "the job hangs"
                for node in [node for node in nodes if any(w.returncode for w in node)]:
                    nodes.remove(node)
                    _signal(node, signal.SIGTERM)
                time.sleep(0.02)
        finally:
            _signal(workers, signal.SIGKILL)
        out.seek(0)
        err.seek(0)
        ended = Ended([worker.returncode for worker in workers], out.read(), err.read())
    assert "Traceback" not in ended.stderr, ended.stderr
    return ended


def _signal(workers, number):
    for worker in workers:
        if worker.poll() is None:
            os.killpg(worker.pid, number)
