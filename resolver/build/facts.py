"""The toolkits, recipes and upstream links of matrices/build/, which only `build` loads."""

from pathlib import Path
from typing import Literal, TypeVar

import yaml
from msgspec import Struct
from packaging.version import Version

from resolver import paths
from resolver.model import codec

T = TypeVar("T")
_TOOLKITS = "toolkits"
_UPSTREAM = "upstream"


class _FactRow(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Toolkit(_FactRow, frozen=True):
    cuda: Version
    min_sm: Version
    max_gcc: int


class Wheels(_FactRow, frozen=True):
    since: Version
    packages: tuple[str, ...]
    folder: str  # the toolkit's, in site-packages


class CondaMachine(_FactRow, frozen=True):
    platform: str
    target: str  # the folder under `targets/`


class Conda(_FactRow, frozen=True):
    since: Version
    packages: tuple[str, ...]
    compiler: tuple[str, ...]
    sysroots: tuple[Version, ...]
    machines: dict[str, CondaMachine]


class TorchNeed(_FactRow, frozen=True):
    versions: str
    references: tuple[str, ...]
    requires: tuple[str, ...] = ()
    min_gcc: int = 0


class BuildTools(_FactRow, frozen=True):
    schema: Literal[1]
    sources: dict[str, list[str]]
    targets: dict[str, Version]  # capability: the first toolkit that compiles for it
    jetson: tuple[Version, ...]
    toolkits: tuple[Toolkit, ...]
    wheels: Wheels
    conda: Conda
    torch: tuple[TorchNeed, ...]

    def toolkit(self, cuda: Version | None) -> Toolkit | None:
        return next((each for each in self.toolkits if each.cuda == cuda), None)

    def target_for(self, sm: Version, toolkit: Toolkit) -> Version | None:
        """The card's own capability, or else the nearest one whose machine code it runs."""
        known = (Version(each) for each, first in self.targets.items() if first <= toolkit.cuda)
        known = (each for each in known if each == sm or each not in self.jetson)
        return max(
            (each for each in known if each.major == sm.major and toolkit.min_sm <= each <= sm),
            default=None,
        )


class BuildDoubt(_FactRow, frozen=True):
    """A reason why a build may fail for cards below some compute capability."""

    why: str
    references: tuple[str, ...]
    below_sm: Version


class ReleaseRules(_FactRow, frozen=True):
    """What some releases of a package need in order to be built."""

    versions: str = ""
    refused: str | None = None
    torch: str = ""
    python: str = ""
    min_cuda: Version | None = None
    min_gcc: int = 0
    zstd: bool = False
    env: dict[str, str] = {}


class Built(_FactRow, frozen=True):
    """A whole build that `gpustack build` has made."""

    version: Version
    torch: Version  # major.minor
    cuda: Version


class BuildablePackage(_FactRow, frozen=True, kw_only=True):
    """The releases of a package, and what each needs."""

    name: str
    references: tuple[str, ...]
    releases: tuple[ReleaseRules, ...]  # the first that matches a version applies
    published: tuple[Version, ...] = ()  # with none, the matrices' releases and their torch

    @property
    def generic(self) -> bool:
        """Whether nothing is known about this package in particular."""
        return not self.references


class Recipe(BuildablePackage, frozen=True, kw_only=True):
    """A package that gpustack builds from its source archive on the index."""

    schema: Literal[1]
    env: dict[str, str] = {}
    proved: tuple[Built, ...] = ()


class Upstream(BuildablePackage, frozen=True, kw_only=True):
    """A package with no source archive, which the user builds by upstream's instructions."""

    instructions: str  # their address
    doubts: tuple[BuildDoubt, ...] = ()


class _UpstreamFile(_FactRow, frozen=True):
    schema: Literal[1]
    packages: tuple[Upstream, ...]


def load_tools() -> BuildTools:
    return _read(_folder() / f"{_TOOLKITS}.yaml", BuildTools)


def recipe_names() -> list[str]:
    names = {path.stem for path in _folder().glob("*.yaml")}
    return sorted(names - {_TOOLKITS, _UPSTREAM})


def load_package(name: str) -> Recipe | Upstream:
    """Return how a package is built. An unknown one gets the recipe of a plain torch extension."""
    for package in _read(_folder() / f"{_UPSTREAM}.yaml", _UpstreamFile).packages:
        if package.name == name:
            return package
    if name in recipe_names():
        return _read(_folder() / f"{name}.yaml", Recipe)
    return Recipe(schema=1, name=name, references=(), releases=(ReleaseRules(),))


def _folder() -> Path:
    return paths.matrices_dir() / "build"


def _read(path: Path, kind: type[T]) -> T:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return codec.convert(yaml.load(path.read_bytes(), loader), kind)
