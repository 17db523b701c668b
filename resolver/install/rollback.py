"""`gpustack rollback`: the environment and the lock from before the last install."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from resolver.model.finding import Notice
from resolver.model.outcome import Change, changes
from resolver.runtime.environment.distributions import folder_of, site_packages
from resolver.runtime.environment.target import InstallTarget, find_target
from resolver.runtime.errors import UsageError
from resolver.runtime.transaction import swap
from resolver.runtime.transaction.backups import PREVIOUS
from resolver.runtime.transaction.journal import WORK
from resolver.runtime.transaction.rollback import drop_kept, roll_back


class Returned(Struct, frozen=True):
    venv: Path
    changes: tuple[Change, ...]
    lock: Path | None  # None: no lock had to change
    notices: tuple[Notice, ...]


def rollback(venv: Path, progress: Callable[[str], None], *, force: bool) -> Returned:
    target = _target(venv)
    done = roll_back(target, progress, force=force)
    notices = tuple(Notice(*warning) for warning in done.warnings)
    return Returned(target.folder, changes(done.before, done.after), done.lock_dir, notices)


def drop(venv: Path, progress: Callable[[str], None]) -> list[Path]:
    return drop_kept(_target(venv), progress)


def _target(venv: Path) -> InstallTarget:
    """An environment that was swapped in is not run, as it may be too broken for that."""
    folder = folder_of(venv)
    marks = (site / name for site in site_packages(folder) for name in (PREVIOUS, WORK))
    target = find_target(venv, in_place=any(mark.exists() for mark in marks))
    if not (target.layout or swap.is_swappable(folder)):
        raise UsageError(f"`{folder}` is not an environment", "Name one with `--venv`.")
    return target
