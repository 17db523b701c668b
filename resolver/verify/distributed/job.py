"""Read this process's place in the job from the variables that torchrun sets."""

import hashlib
from collections.abc import Mapping
from typing import NamedTuple

from resolver.runtime.errors import UsageError

_COMMAND = "torchrun --nproc_per_node N --no_python gpustack verify --distributed"
_HINT = f"Start it with `{_COMMAND}`, where N is the number of GPUs on each node."
_MAX_DIGITS = 7


class TorchrunJob(NamedTuple):
    """One rank's place in a job, and where it finds the hub."""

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
        """Whether all the job's ranks run on this node."""
        return self.local_size == self.size

    @property
    def address(self) -> str:
        """The address at which the hub listens."""
        if self.one_node:
            return "127.0.0.1"
        return self.master


def under_torchrun(variables: Mapping[str, str]) -> bool:
    """Return whether these are the variables of a process that torchrun has started."""
    return "TORCHELASTIC_RUN_ID" in variables


def read_job(variables: Mapping[str, str], port: int | None) -> TorchrunJob:
    """Return the job that the variables describe. `port` is the hub's, if the user chose one."""
    rank = _read_number(variables, "RANK")
    size = _read_number(variables, "WORLD_SIZE")
    local_rank = _read_number(variables, "LOCAL_RANK")
    local_size = _read_number(variables, "LOCAL_WORLD_SIZE")
    node = _read_number(variables, "GROUP_RANK")
    master_port = _read_number(variables, "MASTER_PORT")
    master = _read_variable(variables, "MASTER_ADDR")
    if not (rank < size and local_rank < local_size <= size):
        raise UsageError(
            f"Rank {rank} of {size}, local rank {local_rank} of {local_size}, is no place in a job",
            _HINT,
        )
    identity = f"{variables.get('TORCHELASTIC_RUN_ID')} {master_port} {size}"
    digest = hashlib.sha256(identity.encode(errors="replace")).hexdigest()
    return TorchrunJob(
        rank=rank,
        size=size,
        local_rank=local_rank,
        local_size=local_size,
        node=node,
        master=master,
        port=port or _default_port(master_port),
        greeting=f"gpustack 1 {digest}\n".encode(),
    )


def _default_port(master_port: int) -> int:
    """Return a port for the hub, below those that Linux hands out by itself.

    torchrun may hold MASTER_PORT, and the port after it is often another job's.
    """
    return 20000 + (master_port + 5000) % 10000


def _read_variable(variables: Mapping[str, str], name: str) -> str:
    """Return a variable that torchrun always sets."""
    value = variables.get(name)
    if not value:
        raise UsageError(f"`--distributed` runs under torchrun, and `{name}` is not set", _HINT)
    return value


def _read_number(variables: Mapping[str, str], name: str) -> int:
    """Return a rank, count or port that torchrun always sets."""
    value = _read_variable(variables, name)
    if not value.isdecimal() or len(value) > _MAX_DIGITS:
        raise UsageError(f"`{name}` is `{value}`, which is no rank, count or port", _HINT)
    return int(value)
