"""The toolkits and the recipes of matrices/build/, which no other command pays for."""

from pathlib import Path
from typing import Literal, TypeVar

import yaml
from msgspec import Struct
from packaging.version import Version

from resolver import paths
from resolver.model import codec

T = TypeVar("T")
_TOOLKITS = "toolkits"


class _Row(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Toolkit(_Row, frozen=True):
    cuda: Version
    min_sm: Version
    max_gcc: int
    max_cxx: int


class Wheels(_Row, frozen=True):
    since: Version
    packages: tuple[str, ...]
    folder: str  # the toolkit's, in site-packages


class CondaMachine(_Row, frozen=True):
    platform: str
    target: str  # the folder under `targets/`


class Conda(_Row, frozen=True):
    since: Version
    packages: tuple[str, ...]
    stubs: tuple[str, ...]
    compiler: tuple[str, ...]
    sysroots: tuple[Version, ...]
    machines: dict[str, CondaMachine]


class TorchNeed(_Row, frozen=True):
    versions: str
    references: tuple[str, ...]
    requires: tuple[str, ...] = ()
    min_gcc: int = 0


class Tools(_Row, frozen=True):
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


class Git(_Row, frozen=True):
    url: str
    tag: str
    folder: str = "."


class Doubt(_Row, frozen=True):
    why: str
    references: tuple[str, ...]
    below_sm: Version | None = None  # None: whatever the card


class Rules(_Row, frozen=True):
    """How to build some releases. `env` and `args` may name the script's variables."""

    versions: str = ""
    refused: str | None = None
    torch: str = ""
    python: str = ""
    min_cuda: Version | None = None
    min_gcc: int = 0
    zstd: bool = False
    requires: tuple[str, ...] = ()
    env: dict[str, str] = {}
    args: tuple[str, ...] = ()  # for `setup.py bdist_wheel`; with none, pip builds


class Built(_Row, frozen=True):
    """A whole build that `gpustack build` has made."""

    version: Version
    torch: Version  # major.minor
    cuda: Version


class Recipe(_Row, frozen=True):
    schema: Literal[1]
    name: str
    references: tuple[str, ...]
    releases: tuple[Rules, ...]  # the first that matches a version applies
    git: Git | None = None  # None: the source archive on the index
    published: tuple[Version, ...] = ()  # with none, the matrices' releases and their torch
    stubs: bool = False  # it links the driver's libraries
    requires: tuple[str, ...] = ()
    env: dict[str, str] = {}
    doubts: tuple[Doubt, ...] = ()
    proved: tuple[Built, ...] = ()

    @property
    def generic(self) -> bool:
        return not self.references


def load_tools() -> Tools:
    return _read(_folder() / f"{_TOOLKITS}.yaml", Tools)


def recipe_names() -> list[str]:
    return sorted(path.stem for path in _folder().glob("*.yaml") if path.stem != _TOOLKITS)


def load_recipe(name: str) -> Recipe:
    """A package with no recipe of its own gets that of a plain extension of torch."""
    if name in recipe_names():
        return _read(_folder() / f"{name}.yaml", Recipe)
    return Recipe(schema=1, name=name, references=(), releases=(Rules(),))


def _folder() -> Path:
    return paths.matrices_dir() / "build"


def _read(path: Path, kind: type[T]) -> T:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return codec.convert(yaml.load(path.read_bytes(), loader), kind)
