"""One release of a GPU-coupled package on one index, and the set of them that is a stack."""

import datetime
import re
from collections import Counter
from functools import cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename
from packaging.version import Version

# A distribution, and its place in a stack: one of ROLES, or a companion's own name.
Name = Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*\Z")]
Role = Name
Source = Literal["pypi", "pytorch", "pyg", "overlay", "installed"]
Builder = Literal["conda", "ngc", "unknown"]
Evidence = Literal["declared", "measured", "loaded", "ran"]

# Each needs those before it.
ROLES: tuple[Role, ...] = ("torch", "fbgemm-gpu", "torchrec")
ROLE_OF: dict[str, Role] = {role: role for role in ROLES} | {"fbgemm-gpu-cpu": "fbgemm-gpu"}

_TARGET = r"(sm|ptx)_([0-9]{1,3})([0-9])([af]?)"
TargetGroup = Annotated[str, Meta(pattern=rf"^{_TARGET}( {_TARGET})*\Z")]
Sha256 = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
WheelName = Annotated[str, Meta(pattern=r"^[\w.]+(-[\w.+!]+){4,5}\.whl\Z")]
GfxGroup = Annotated[str, Meta(pattern=r"^gfx[0-9a-f]+( gfx[0-9a-f]+)*\Z")]
LibraryPath = Annotated[str, Meta(pattern=r"^(\w+/)+lib[\w.-]+\Z")]


def role_of(name: str) -> Role:
    return ROLE_OF.get(name, name)


def place_of(role: Role) -> tuple[int, str]:
    """For sorting: each package comes after those that it builds on."""
    return ROLES.index(role) if role in ROLES else len(ROLES), role


class Target(NamedTuple):
    """Machine code (`sm_80`, `sm_90a`, `sm_100f`) or PTX (`ptx_86`)."""

    ptx: bool
    major: int
    minor: int
    suffix: str = ""

    def __str__(self) -> str:
        return f"{'ptx' if self.ptx else 'sm'}_{self.major}{self.minor}{self.suffix}"


@cache
def parse_targets(group: str) -> tuple[Target, ...]:
    return tuple(
        Target(kind == "ptx", int(major), int(minor), suffix)
        for kind, major, minor, suffix in re.findall(_TARGET, group)
    )


@cache
def specifier_of(text: str) -> SpecifierSet:
    """The matrices repeat a few, and each is slow to judge its first version."""
    return SpecifierSet(text)


class Trap(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something true of a release that its metadata hides."""

    package: Name
    versions: str
    source: Source | None = None  # None: whatever the index
    why: str
    evidence: Evidence
    references: tuple[str, ...]
    code: str | None = None  # the cause code when the trap rules a build out
    limits: tuple[str, ...] = ()  # on other packages, if the lock has them
    adds: tuple[str, ...] = ()  # dependencies that it does not declare
    imports: tuple[Name, ...] = ()  # what only some of its modules need; locked if an index has it
    wheels_only: tuple[str, ...] = ()  # dependencies whose newest release is source only
    preloads: tuple[LibraryPath, ...] = ()  # in site-packages, where it cannot find them itself
    cpu_only_on: str | None = None  # a machine whose wheel holds no CUDA code
    aarch64: TargetGroup | None = None  # what upstream builds its wheel for that machine for
    built_for: TargetGroup | None = None  # settles a coverage that is neither high nor low
    unusable: bool = False
    later_torch: bool = False  # it keeps to the stable ABI, and so loads in any later torch
    torch_cuda: Literal["same", "major"] | None = None  # what of torch's CUDA has to be its own
    overwrites: Role | None = None  # a package beside which it cannot be installed

    def covers(self, version: Version) -> bool:
        return specifier_of(self.versions).contains(version, prereleases=True)


class Build(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Name
    version: Version
    source: Source
    evidence: Evidence
    references: tuple[str, ...] = ()  # for a declared build
    read: WheelName | None = None  # for a measured build: the wheel that was read
    yanked: bool = False
    confirmed: bool = True  # False: upstream may never have published it
    nightly: datetime.date | None = None
    built_by: Builder | None = None  # for an installed build that is not upstream's own

    pure: bool = False  # holds no compiled code
    cuda: Version | None = None  # the toolkit, or its major alone; None for a CPU build
    # How many fat binaries hold each group of targets. A declared build has one group.
    fatbins: dict[TargetGroup, Annotated[int, Meta(gt=0)]] | None = None
    aarch64: TargetGroup | None = None  # the declared targets of its wheels for that machine
    rocm: Version | None = None  # in place of `cuda`
    gfx: GfxGroup | None = None  # in place of `fatbins`
    zstd: bool = False
    ptx_isa: Version | None = None
    needed: tuple[str, ...] = ()  # libraries that it does not bring itself
    glibc: Version | None = None
    glibcxx: Version | None = None
    cxx11_abi: bool | None = None
    unpacked_mib: int | None = None

    for_torch: Version | None = None  # major.minor
    for_fbgemm: Version | None = None
    requires_python: str | None = None
    requires: tuple[str, ...] = ()
    beside: tuple[Name, ...] = ()  # in a lock: dependencies that come from its own index
    files: dict[WheelName, Sha256] = {}
    declared_tags: tuple[str, ...] = ()  # of the files whose hashes are not known
    traps: tuple[Trap, ...] = ()

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    @property
    def key(self) -> str:
        unpublished = self.source in ("overlay", "installed")
        return f"{self.name}=={self.version}" + (f"@{self.source}" if unpublished else "")

    @property
    def identity(self) -> str:
        """Unlike `key`, it tells apart the in-house wheels of one version."""
        return f"{self.name} {self.row_version} {self.source} {self.read or self.nightly}"

    @property
    def row_version(self) -> Version:
        """FBGEMM labels a ROCm wheel with HIP's whole version, which only its index can tell."""
        return Version(f"{self.version.public}+{self.variant}") if self.rocm else self.version

    @property
    def role(self) -> Role:
        return ROLE_OF.get(self.name, self.name)

    @property
    def companion(self) -> bool:
        return self.name not in ROLE_OF

    @property
    def variant(self) -> str:
        if self.rocm:
            return f"rocm{self.rocm}"
        return "cu" + "".join(map(str, self.cuda.release)) if self.cuda else "cpu"

    def on(self, machine: str) -> "Build":
        """With the GPU code of its wheels for that machine, as far as that is known."""
        if machine != "aarch64" or (self.read or "").endswith(("aarch64.whl", "-any.whl")):
            return self
        if self.source in ("overlay", "installed"):
            return self
        return replace(self, fatbins={self.aarch64: 1} if self.aarch64 else None)

    def is_of(self, source: str | None) -> bool:
        """For `--source`. PyG's wheels are built for the PyTorch index's, and go with them."""
        own = "pytorch" if self.source == "pyg" else self.source
        return source in (None, own) or own in ("overlay", "installed")

    @property
    def tags(self) -> tuple[str, ...]:
        return (*map(tag_of, self.files), *self.declared_tags)


def check_trap(trap: Trap) -> None:
    SpecifierSet(trap.versions)
    for line in (*trap.limits, *trap.adds, *trap.wheels_only):
        if Requirement(line).url:
            raise ValueError(f"`{line}` is a URL")


def check_build(build: Build) -> None:
    """Raise ValueError unless the texts that the rules parse later are sound."""
    SpecifierSet(build.requires_python or "")
    for line in build.requires:
        Requirement(line)
    for trap in build.traps:
        check_trap(trap)
    for filename in build.files:
        if parse_wheel_filename(filename)[:2] != (build.name, build.version):
            raise ValueError(f"`{filename}` in `files` is not a wheel of {build}")
    if build.evidence != "declared" and build.source != "installed" and not build.files:
        raise ValueError(f"{build} is {build.evidence}, and has no `files`")
    if any(tag.count("-") != 2 for tag in build.declared_tags):
        raise ValueError("`declared_tags` holds something other than wheel tags")


def tag_of(filename: str) -> str:
    return "-".join(filename.removesuffix(".whl").split("-")[-3:])


def count_targets(fatbins: dict[str, int]) -> dict[Target, int]:
    """How many fat binaries hold each target, in ascending order of target."""
    counts: Counter[Target] = Counter()
    for group, count in fatbins.items():
        counts.update(dict.fromkeys(parse_targets(group), count))
    return dict(sorted(counts.items()))


def toolkit_of(variant: str) -> tuple[Version | None, Version | None]:
    """The CUDA and the ROCm of `cu128`, `rocm6.4` or `cpu`. Raises ValueError for any other."""
    found = re.fullmatch(r"cpu|cu([0-9]+)([0-9])|rocm([0-9]+(?:\.[0-9]+)*)", variant)
    if not found:
        raise ValueError(f"`{variant}` is not a variant")
    cuda = Version(f"{found[1]}.{found[2]}") if found[1] else None
    return cuda, Version(found[3]) if found[3] else None


def is_of_variant(version: Version, variant: str) -> bool:
    """Whether a wheel of this version belongs in the index's folder `variant`."""
    label = version.local or ""
    if variant.startswith("rocm"):
        return label.split(".")[:2] == variant.split(".")[:2]
    return label == variant


def day_of(version: Version) -> datetime.date | None:
    """torch's is in `2.16.0.dev20261102`, and fbgemm-gpu's is the whole of `2026.6.11`."""
    dev = version.dev or 0
    parts = (dev // 10000, dev // 100 % 100, dev % 100) if dev else version.release
    try:
        return datetime.date(*parts) if len(parts) == 3 and parts[0] >= 2000 else None
    except (ValueError, OverflowError):
        return None


def pyg_label(version: Version) -> tuple[Version, str] | None:
    """The torch and the variant that a label names: `+pt28cu128`, or `+pt113cpu` for 1.13."""
    label = re.fullmatch(r"pt([0-9])([0-9]{1,2})([a-z].*)", version.local or "")
    return (Version(f"{label[1]}.{label[2]}"), label[3]) if label else None


def minor_of(version: Version) -> Version:
    return Version(f"{version.major}.{version.minor}")


class Stack(Struct, frozen=True, forbid_unknown_fields=True):
    builds: tuple[Build, ...]  # in the order of `place_of`
    cpu: bool

    def __str__(self) -> str:
        return ", ".join(map(str, self.builds))

    @property
    def variant(self) -> str:
        return "cpu" if self.cpu else self.builds[0].variant

    @property
    def core(self) -> tuple[Build, ...]:
        return tuple(build for build in self.builds if not build.companion)

    @property
    def by_name(self) -> dict[str, Build]:
        """The PyTorch index calls its CPU build `fbgemm-gpu`; we list it as PyPI does."""
        return {
            "fbgemm-gpu-cpu" if self.cpu and build.role == "fbgemm-gpu" else build.name: build
            for build in self.builds
        }
