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
    """Return a distribution's place in a stack: fbgemm-gpu-cpu takes that of fbgemm-gpu."""
    return ROLE_OF.get(name, name)


def place_of(role: Role) -> tuple[int, str]:
    """Return a key that sorts each package after those that it builds on."""
    if role in ROLES:
        return ROLES.index(role), role
    return len(ROLES), role


class Target(NamedTuple):
    """A target of GPU code: machine code (`sm_80`, `sm_90a`, `sm_100f`) or PTX (`ptx_86`)."""

    ptx: bool
    major: int
    minor: int
    suffix: str = ""

    def __str__(self) -> str:
        return f"{'ptx' if self.ptx else 'sm'}_{self.major}{self.minor}{self.suffix}"


@cache
def parse_targets(group: str) -> tuple[Target, ...]:
    """Return the targets in a group such as `sm_80 sm_90a ptx_90`."""
    return tuple(
        Target(kind == "ptx", int(major), int(minor), suffix)
        for kind, major, minor, suffix in re.findall(_TARGET, group)
    )


@cache
def specifier_of(text: str) -> SpecifierSet:
    """Return the specifier that the text holds.

    It is cached, as the matrices repeat a few, and each is slow to judge its first version.
    """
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
        """Return whether the version is among those that the trap is about."""
        return specifier_of(self.versions).contains(version, prereleases=True)

    def applies_to(self, build: "Build") -> bool:
        """Return whether the trap is about this build's package, source and version."""
        if self.package != build.name or self.source not in (None, build.source):
            return False
        return self.covers(build.version)


class Build(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One release of a package, in one variant and from one source, with what is known of it."""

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
        """The name by which the matrices refer to the build, such as `torch==2.8.0+cu128`."""
        if self.source in ("overlay", "installed"):
            return f"{self.name}=={self.version}@{self.source}"
        return f"{self.name}=={self.version}"

    @property
    def identity(self) -> str:
        """A name that, unlike `key`, tells apart the in-house wheels of one version."""
        return f"{self.name} {self.row_version} {self.source} {self.read or self.nightly}"

    @property
    def row_version(self) -> Version:
        """The version that the build's row has in the matrices.

        FBGEMM labels a ROCm wheel with HIP's whole version, which only its index can tell.
        """
        if self.rocm:
            return Version(f"{self.version.public}+{self.variant}")
        return self.version

    @property
    def role(self) -> Role:
        """The build's place in a stack: one of `ROLES`, or a companion's own name."""
        return ROLE_OF.get(self.name, self.name)

    @property
    def companion(self) -> bool:
        """Whether the build is of any package other than torch, fbgemm-gpu and torchrec."""
        return self.name not in ROLE_OF

    @property
    def variant(self) -> str:
        """The label of the build's toolkit, such as `cu128`, `rocm6.4` or `cpu`."""
        if self.rocm:
            return f"rocm{self.rocm}"
        if self.cuda:
            return "cu" + "".join(map(str, self.cuda.release))
        return "cpu"

    @property
    def gpu_code_unknown(self) -> bool:
        """Whether the build is for GPUs, and nobody has read or declared for which."""
        if self.cuda and not self.fatbins:
            return True
        return bool(self.rocm) and not self.gfx

    def on(self, machine: str) -> "Build":
        """Return the build with the GPU code of its wheels for that machine, as far as is known."""
        if machine != "aarch64" or self.source in ("overlay", "installed"):
            return self
        if self.read and self.read.endswith(("aarch64.whl", "-any.whl")):
            return self
        if self.aarch64:
            return replace(self, fatbins={self.aarch64: 1})
        return replace(self, fatbins=None)

    def is_of(self, source: str | None) -> bool:
        """Return whether `--source` with this value allows the build."""
        if source is None or self.source in ("overlay", "installed"):
            return True
        if self.source == "pyg":  # its wheels are built for the PyTorch index's, and go with them
            return source == "pytorch"
        return source == self.source

    @property
    def tags(self) -> tuple[str, ...]:
        """The tags of all of the build's wheels, such as `cp312-cp312-linux_x86_64`."""
        return (*map(tag_of, self.files), *self.declared_tags)


def check_trap(trap: Trap) -> None:
    """Raise ValueError unless the trap's versions and requirements are sound."""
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
        name, version, _, _ = parse_wheel_filename(filename)
        if name != build.name or version != build.version:
            raise ValueError(f"`{filename}` in `files` is not a wheel of {build}")
    if build.evidence != "declared" and build.source != "installed" and not build.files:
        raise ValueError(f"{build} is {build.evidence}, and has no `files`")
    if any(tag.count("-") != 2 for tag in build.declared_tags):
        raise ValueError("`declared_tags` holds something other than wheel tags")


def tag_of(filename: str) -> str:
    """Return the Python, ABI and platform tags that end a wheel's file name, as one text."""
    parts = filename.removesuffix(".whl").split("-")
    return "-".join(parts[-3:])


def cpython_abi(major: int, minor: int, *, free_threaded: bool = False) -> str:
    """Return the ABI tag of a CPython release, such as `cp312`, `cp313t` or `cp37m`."""
    interpreter = f"cp{major}{minor}"
    if free_threaded:
        return f"{interpreter}t"
    if minor < 8:
        return f"{interpreter}m"
    return interpreter


def count_targets(fatbins: dict[str, int]) -> dict[Target, int]:
    """Return how many fat binaries hold each target, in ascending order of target."""
    counts: Counter[Target] = Counter()
    for group, count in fatbins.items():
        counts.update(dict.fromkeys(parse_targets(group), count))
    return dict(sorted(counts.items()))


def toolkit_of(variant: str) -> tuple[Version | None, Version | None]:
    """Return the CUDA and the ROCm of `cu128`, `rocm6.4` or `cpu`, or raise ValueError."""
    if variant == "cpu":
        return None, None
    if cuda := re.fullmatch(r"cu([0-9]+)([0-9])", variant):
        return Version(f"{cuda[1]}.{cuda[2]}"), None
    if rocm := re.fullmatch(r"rocm([0-9]+(?:\.[0-9]+)*)", variant):
        return None, Version(rocm[1])
    raise ValueError(f"`{variant}` is not a variant")


def is_of_variant(version: Version, variant: str) -> bool:
    """Return whether a wheel of this version belongs in the index's folder `variant`."""
    label = version.local or ""
    if variant.startswith("rocm"):
        return label.split(".")[:2] == variant.split(".")[:2]
    return label == variant


def day_of(version: Version) -> datetime.date | None:
    """Return the day of a nightly's version, or None for any other version.

    torch's is in `2.16.0.dev20261102`, and fbgemm-gpu's is the whole of `2026.6.11`.
    """
    if dev := version.dev:
        year, month_and_day = divmod(dev, 10_000)
        month, day = divmod(month_and_day, 100)
    elif len(version.release) == 3:
        year, month, day = version.release
    else:
        return None
    if year < 2000:
        return None
    try:
        return datetime.date(year, month, day)
    except (ValueError, OverflowError):
        return None


def pyg_label(version: Version) -> tuple[Version, str] | None:
    """Return the torch and the variant in a label such as `+pt28cu128`, or `+pt113cpu` for 1.13."""
    label = re.fullmatch(r"pt([0-9])([0-9]{1,2})([a-z].*)", version.local or "")
    if label is None:
        return None
    major, minor, variant = label.groups()
    return Version(f"{major}.{minor}"), variant


def minor_of(version: Version) -> Version:
    """Return the minor release that a version is of: 2.8 for 2.8.1+cu128."""
    return Version(f"{version.major}.{version.minor}")


class Stack(Struct, frozen=True, forbid_unknown_fields=True):
    """The builds that are installed together, one of each package."""

    builds: tuple[Build, ...]  # in the order of `place_of`
    cpu: bool

    def __str__(self) -> str:
        return ", ".join(map(str, self.builds))

    @property
    def variant(self) -> str:
        """The label of torch's toolkit, or `cpu` for a stack that is to use no GPU."""
        if self.cpu:
            return "cpu"
        return self.builds[0].variant

    @property
    def core(self) -> tuple[Build, ...]:
        """The builds of torch, fbgemm-gpu and torchrec, without the companions."""
        return tuple(build for build in self.builds if not build.companion)

    @property
    def by_name(self) -> dict[str, Build]:
        """The builds by the names of their distributions on PyPI."""
        builds = {}
        for build in self.builds:
            name = build.name
            if self.cpu and build.role == "fbgemm-gpu":
                name = "fbgemm-gpu-cpu"  # the PyTorch index calls its CPU build `fbgemm-gpu`
            builds[name] = build
        return builds
