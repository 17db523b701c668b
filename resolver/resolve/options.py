"""What the user asked of a command."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct
from packaging.requirements import Requirement

from resolver.detect.describe import HostOptions
from resolver.detect.entry import HostEntry
from resolver.install.options import InstallOptions
from resolver.model.build import ROLE_OF
from resolver.model.indexes import IndexOptions
from resolver.model.wanted import Hashed
from resolver.requirements.read import read_wanted
from resolver.runtime.errors import UsageError
from resolver.runtime.pins import Pin
from resolver.runtime.redaction import redact

NEWEST = datetime.date.max


class Provenance(Struct, frozen=True, kw_only=True):
    """Where the parts of a request came from, once it is joined with an earlier lock's."""

    inherits: bool = False  # an earlier request is heeded, so that leaving a part out keeps it
    piped: frozenset[str] = frozenset()  # the packages that an earlier pipe asked for
    lines: Mapping[str, tuple[str, ...]] = {}  # what the files and the project say, by package
    project: Path | None = None
    project_files: tuple[Path, ...] = ()
    project_without: tuple[str, ...] = ()
    hashed: tuple[Hashed, ...] = ()  # the `--hash` values of an earlier pipe
    pins: tuple[Pin, ...] = ()  # the earlier releases that this command line does not name
    asked_pins: tuple[Pin, ...] = ()  # those of them that the earlier request names


class ResolveOptions(Struct, frozen=True, kw_only=True):
    requirements: tuple[str, ...] = ()
    project_requirements: tuple[str, ...] = ()  # those that no option replaces
    editables: tuple[str, ...] = ()  # which only an earlier lock can bring
    files: tuple[Path, ...] = ()
    constraint_files: tuple[Path, ...] = ()
    without: tuple[str, ...] = ()
    loosen: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()  # packages and files to drop from the earlier request
    provenance: Provenance = Provenance()
    host: HostOptions = HostOptions()
    known_hosts: tuple[HostEntry, ...] = ()  # beside those that `host` names
    index: IndexOptions = IndexOptions()
    source: Literal["pypi", "pytorch"] | None = None
    nightly: datetime.date | None = None  # the last day that may be taken
    matrices: tuple[Path, ...] = ()
    upgrade: bool = False
    dry_run: bool = False
    out: Path | None = None
    install: bool = False
    target: InstallOptions = InstallOptions()
    explain: bool = False
    split: bool = False
    locked: bool = False
    fresh: bool = False  # heed no lock or environment that is there
    project: Path | None = None  # the pyproject.toml that some of these come from
    from_project: frozenset[str] = frozenset()  # which, by their names in the code
    no_project: bool = False

    @property
    def lockfiles(self) -> Path:
        return self.project.with_name("lockfiles") if self.project else Path("lockfiles")


def as_words(values: Mapping[str, Iterable[object]]) -> list[str]:
    """Each option before each of its values."""
    return [
        w for name, each in values.items() for v in each if v is not None for w in (name, str(v))
    ]


def host_values(host: HostOptions) -> dict[str, Iterable[object]]:
    """For `as_words`. `--cpu` is a flag, and not among them."""
    return {
        "--host": host.host_files,
        "--driver": [host.driver],
        "--gpu": host.gpus,
        "--python": [host.python],
        "--glibc": [host.glibc],
        "--machine": [host.machine],
    }


def index_words(index: IndexOptions, matrices: Iterable[Path] = ()) -> list[str]:
    """Where packages come from, for a command that is printed, and so with no login."""
    words = as_words(
        {
            "--index-url": [index.index_url],
            "--extra-index-url": index.extra_index_urls,
            "--torch-index-url": [index.torch_index_url],
            "--pyg-index-url": [index.pyg_index_url],
            "--matrix": matrices,
            "--find-links": index.find_links,
        }
    )
    if index.no_pip_extra_index:
        words.append("--no-pip-extra-index")
    return [*map(redact, words), *["--offline"] * index.offline]


def stack_pins(arguments: Sequence[str], companions: Iterable[str] = ()) -> tuple[Requirement, ...]:
    """For the commands whose requirements can only be on the stack's own packages."""
    wanted = read_wanted(arguments, [])
    names = [*ROLE_OF, *companions]
    others = [pin.name for pin in wanted.requirements if pin.name not in names]
    for other in (*others, *(direct.location for direct in wanted.direct)):
        raise UsageError(f"Only {', '.join(names)} have rows, and `{other}` is none of them")
    return wanted.requirements
