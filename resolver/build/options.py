"""What the user asked of `gpustack build`, and what came of it."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from resolver.build.choose import Choice
from resolver.build.plan import BuildPlan, Made, Origin
from resolver.detect.describe import HostOptions
from resolver.model.finding import Notice
from resolver.model.host import Fleet
from resolver.model.indexes import IndexOptions


class BuildOptions(Struct, frozen=True, kw_only=True):
    target: str
    requirements: tuple[str, ...]
    host: HostOptions
    index: IndexOptions
    source: Literal["pypi", "pytorch"] | None
    matrices: tuple[Path, ...]
    venv: Path
    venv_named: bool  # only then is its torch built for
    toolkit: Origin | None
    overlay: Path
    force: bool
    dry_run: bool


class Planned(Struct, frozen=True, kw_only=True):
    """A build that gpustack makes, or in a dry run prints."""

    choice: Choice
    plan: BuildPlan
    fleet: Fleet
    notices: tuple[Notice, ...]
    has_rows: bool  # the solver knows the package, so its wheel needs a row
    script: str = ""
    made: Made | None = None


class Advised(Struct, frozen=True, kw_only=True):
    """What fits the hosts, for a package that the user builds by upstream's instructions."""

    choice: Choice
    instructions: str  # their address
    fleet: Fleet
    notices: tuple[Notice, ...]
    afterwards: list[list[str]]  # gpustack's arguments, once there is a wheel
