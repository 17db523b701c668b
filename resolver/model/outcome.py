"""How commands end."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct
from packaging.version import Version

from resolver.model.build import Build, Stack
from resolver.model.catalog import Proof, Train
from resolver.model.finding import Finding, Notice
from resolver.model.host import Fleet, Host


class Change(Struct, frozen=True):
    name: str
    old: str | None
    new: str | None


def changes(old: Mapping[str, str], new: Mapping[str, str]) -> tuple[Change, ...]:
    found = (Change(name, old.get(name), new.get(name)) for name in sorted({*old, *new}))
    return tuple(change for change in found if change.old != change.new)


def changes_of_source(old: Sequence[Build], new: Sequence[Build]) -> tuple[Change, ...]:
    """The builds that keep their version and are other wheels all the same."""
    return tuple(
        Change(a.name, f"{a.version} ({a.source})", f"{b.version} ({b.source})")
        for a in old
        for b in new
        if (a.name, a.version) == (b.name, b.version) and a.source != b.source
    )


class Installation(Struct, frozen=True):
    target: Path
    verdict: Mapping[str, Any]  # as in `verify --json`
    committed: bool  # False: the target is as it was
    exit_status: int
    in_place: bool  # the target was changed file by file, and not swapped
    changes: tuple[Change, ...] = ()  # undone unless `committed`


class RemedyCommand(Struct, frozen=True):
    message: str
    args: tuple[str, ...] | None  # None where gpustack cannot do it


class Explained(Struct, frozen=True):
    train: str
    reasons: tuple[Finding, ...]
    remedies: tuple[RemedyCommand, ...]


class Done(Struct, frozen=True, kw_only=True):
    stack: Stack
    hosts: tuple[Host, ...]
    notices: tuple[Notice, ...]
    proof: Proof | None = None
    lock: Path | None = None
    changes: tuple[Change, ...] = ()
    installation: Installation | None = None
    fleet: Fleet = {}
    explanation: tuple[Explained, ...] | None = None
    still_fits: bool = False  # the lock was checked, and not written


class Split(Struct, frozen=True):
    parts: tuple[tuple[Path, Done], ...]  # each with the folder that its lock has or would have
    notices: tuple[Notice, ...] = ()


class Refused(Struct, frozen=True, kw_only=True):
    headline: str
    conflicts: tuple[Finding, ...]
    remedies: tuple[RemedyCommand, ...] = ()
    notices: tuple[Notice, ...] = ()
    fleet: Fleet = {}


class Bundled(Struct, frozen=True, kw_only=True):
    folder: Path
    stack: Stack
    wheels: int
    size_bytes: int
    built: tuple[str, ...]  # the packages that came as source
    needs: tuple[str, ...]  # what the target must have
    manifest_sha256: str
    notices: tuple[Notice, ...]


class RowChange(Struct, frozen=True):
    name: str
    version: Version
    source: str
    change: str


class Refreshed(Struct, frozen=True, kw_only=True):
    folder: Path
    automatic: bool  # later commands read the folder without `--matrix`
    dry_run: bool
    changes: tuple[RowChange, ...]
    trains: tuple[Train, ...]
    notices: tuple[Notice, ...]
    complete: bool


class Trial(Struct, frozen=True, kw_only=True):
    """One set's run of `matrix prove`. With no `proof`, `obstacle` says why nothing was learnt."""

    label: str
    stack: Stack | None = None
    proof: Proof | None = None
    obstacle: str | None = None
