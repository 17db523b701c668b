"""Everything that the matrices say, joined up."""

import datetime
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace
from packaging.version import Version

from resolver.model.build import Build, Name, Role, Sha256, TargetGroup, WheelName
from resolver.model.host import Host
from resolver.model.nvidia import Nvidia

ROCM = "+rocm"  # the group of optional builds that are for ROCm; the others are named by companion


class Train(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The minor releases that upstream builds and tests together."""

    fbgemm_gpu: Version
    torch: Version
    torchrec: Version
    references: tuple[str, ...]


class Platform(Struct, frozen=True, forbid_unknown_fields=True):
    """What is known of Linux systems' C++ libraries, and of the disk space that a stack takes."""

    references: tuple[str, ...]
    # glibc: the GLIBCXX version that the mainstream systems with that glibc all have
    libstdcxx: dict[str, Version]
    disk_mib: dict[Literal["cuda_libraries", "cuda_build", "cpu_build"], int]


class Documented(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What upstream's documents claim of a release. No rule reads it."""

    name: Name
    version: Version
    cuda: tuple[Version, ...] = ()
    targets: TargetGroup
    not_on_pypi: TargetGroup | None = None  # those that the documents except themselves
    python: tuple[Version, ...] = ()
    references: tuple[str, ...]


class Proof(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One run of `gpustack matrix prove` on one set."""

    wheels: dict[WheelName, Sha256]  # the set's files, as they were installed
    result: Literal["loaded", "ran", "failed"]
    on: Host  # with `gpus` only where the kernels ran, or failed, on them
    date: datetime.date
    checks: tuple[str, ...]  # those that passed, as `device: name name ...`
    code: str | None = None  # of a failure
    culprit: Role | None = None
    reason: str | None = None
    note: str | None = None


_Key = Annotated[str, Meta(pattern=r"^[a-z-]+==[0-9][\w.+!]*(@overlay)?\Z")]


class SymbolGroup(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """C++ symbols of torch's that the same builds import, and the same builds lack."""

    symbols: tuple[str, ...]
    imported_by: tuple[_Key, ...] = ()  # keys of builds
    missing_from: tuple[_Key, ...] = ()


class MissingSymbols(Struct, frozen=True, array_like=True):
    """How many of the symbols that an extension imports a torch lacks, and one of them."""

    count: int
    example: str


class Companion(Struct, frozen=True, kw_only=True):
    """An extension of torch that joins the solve when it is asked for."""

    index: Literal["pytorch", "pyg"]  # which has its builds for each CUDA variant
    oldest: Version  # `matrix refresh` reads no release before it
    needs: tuple[Name, ...] = ()  # companions that it imports, and does not declare
    buildable: bool = True  # False: it has no recipe, and no source archive to build plainly
    gpu_only: bool = False
    numbered_as_fbgemm: bool = False  # and so of the same release trains


class Catalog(Struct, frozen=True, kw_only=True):
    """The builds and facts of all the matrices in use, which the rules and the solver read."""

    digest: str
    nvidia: Nvidia
    platform: Platform
    builds: tuple[Build, ...]
    trains: tuple[Train, ...]
    lacks: dict[str, dict[str, MissingSymbols]]  # an extension's key, then a torch's
    clashes: tuple[str, ...]  # distributions that overwrite a stack's files
    signatures: list[dict[str, str]]
    proofs: tuple[Proof, ...] = ()  # the oldest first
    companions: dict[str, Companion] = {}
    # The builds that count only when they are asked for: each companion's, and those for ROCm.
    optional_builds: dict[str, tuple[Build, ...]] = {}
    index_only: tuple[str, ...] = ()  # what a nightly or ROCm torch may need from its own index
    listed: str | None = None  # the ISO date on which PyPI was last listed in full
    refreshed: str | None = None  # the user's own overlay, where there is one

    def builds_of(self, name: str) -> tuple[Build, ...]:
        """Return the builds of a package, also of a companion that is not among `builds`."""
        builds = (*self.builds, *self.optional_builds.get(name, ()))
        return tuple(build for build in builds if build.name == name)

    def including(self, groups: Iterable[str]) -> "Catalog":
        """Return the catalog with the builds of these companions, or of `ROCM`, among `builds`."""
        optional = dict(self.optional_builds)
        builds = self.builds
        for group in sorted(optional.keys() & set(groups)):
            builds += optional.pop(group)
        return replace(self, builds=builds, optional_builds=optional)
