"""What NVIDIA's drivers and cards can do, as matrices/nvidia.yaml records it."""

from typing import Annotated

from msgspec import Meta, Struct
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from resolver.model.host import Driver

_Capability = Annotated[str, Meta(pattern=r"^[0-9]+\.[0-9]\Z")]


class DriverFloor(Struct, frozen=True, forbid_unknown_fields=True):
    linux: Driver
    windows: Driver  # the number that WSL2 shows


class Architecture(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    sm: Version
    first_branch: int | None = None
    last_branch: int | None = None


class Instance(Struct, frozen=True, forbid_unknown_fields=True):
    gpu: str
    machine: str = "x86_64"


class Lowering(Struct, frozen=True, forbid_unknown_fields=True):
    """With an NVRTC before `below`, these releases of torch ask only for targets that it knows."""

    torch: str
    below: Version

    def __post_init__(self) -> None:
        SpecifierSet(self.torch)


class Nvrtc(Struct, frozen=True, forbid_unknown_fields=True):
    """Which cards NVIDIA's run-time compiler knows."""

    first: Annotated[dict[_Capability, Version], Meta(min_length=1)]  # the first toolkit for each
    newest: Version  # the last toolkit that was tried
    lowered: tuple[Lowering, ...]


class Nvidia(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    sources: dict[str, list[str]]  # for each table below, where it is declared
    floors: dict[int, DriverFloor]  # CUDA major: the oldest driver that runs it
    zstd_floor: Driver
    branches: dict[int, Version]  # driver branch: the CUDA version it supports natively
    ptx: dict[str, Version]  # PTX version: the first toolkit whose driver compiles it
    nvrtc: Nvrtc | None = None  # an overlay that leaves it out keeps the shipped one
    architectures: tuple[Architecture, ...]
    gpus: dict[str, Version]  # product name: compute capability
    instances: dict[str, Instance] = {}  # by a cloud's name for the family

    def branch_of(self, driver: Driver) -> int | None:
        """Windows numbers run on past their branch, so take the greatest branch not above."""
        number = driver.branch
        return max((known for known in self.branches if known <= number), default=None)

    def native_cuda(self, driver: Driver) -> Version | None:
        branch = self.branch_of(driver)
        return None if branch is None else self.branches[branch]

    def toolkit_of_ptx(self, isa: Version) -> Version | None:
        return min((cuda for ptx, cuda in self.ptx.items() if Version(ptx) >= isa), default=None)
