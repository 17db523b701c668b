"""This process's place in the job, from the variables that torchrun sets."""

import hashlib
from collections.abc import Mapping
from typing import NamedTuple

from resolver.runtime.errors import UsageError

COMMAND = "torchrun --nproc_per_node N --no_python gpustack verify --distributed"
_HINT = f"Start it with `{COMMAND}`, where N is the number of GPUs on each node."
_NUMBERS = ("RANK", "WORLD_SIZE", "LOCAL_RANK", "LOCAL_WORLD_SIZE", "GROUP_RANK", "MASTER_PORT")


class TorchrunJob(NamedTuple):
    rank: int
    size: int
    local_rank: int
    local_size: int
    node: int
    master: str
    port: int  # the hub's
    greeting: bytes  # tells this job's hub from whatever else may hold the port

    @property
    def one_node(self) -> bool:
        return self.local_size == self.size

    @property
    def address(self) -> str:
        return "127.0.0.1" if self.one_node else self.master


def under_torchrun(variables: Mapping[str, str]) -> bool:
    return "TORCHELASTIC_RUN_ID" in variables


def read_job(variables: Mapping[str, str], port: int | None) -> TorchrunJob:
    for name in (*_NUMBERS, "MASTER_ADDR"):
        value = variables.get(name)
        if not value:
            raise UsageError(f"`--distributed` runs under torchrun, and `{name}` is not set", _HINT)
        if name in _NUMBERS and not (value.isdecimal() and len(value) < 8):
            raise UsageError(f"`{name}` is `{value}`, which is no rank, count or port", _HINT)
    rank, size, local_rank, local_size, node, master_port = (int(variables[n]) for n in _NUMBERS)
    if not (rank < size and local_rank < local_size <= size):
        raise UsageError(
            f"Rank {rank} of {size}, local rank {local_rank} of {local_size}, is no place in a job",
            _HINT,
        )
    identity = f"{variables.get('TORCHELASTIC_RUN_ID')} {master_port} {size}"
    digest = hashlib.sha256(identity.encode(errors="replace")).hexdigest()
    # torchrun may hold MASTER_PORT, and the next port is often another job's. This one is below
    # those that Linux hands out by itself.
    port = port or 20000 + (master_port + 5000) % 10000
    greeting = f"gpustack 1 {digest}\n".encode()
    return TorchrunJob(
        rank, size, local_rank, local_size, node, variables["MASTER_ADDR"], port, greeting
    )
