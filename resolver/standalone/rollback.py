"""Return to what the last install kept. It is an install in reverse, and as safe against kills."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path
from typing import Callable, Iterator, NamedTuple

from resolver.errors import ProblemError, UnavailableError, UsageError
from resolver.standalone import environment, fileset, journal, previous, recovery, swap
from resolver.standalone.disk import link_or_copy
from resolver.standalone.layout import Layout
from resolver.standalone.pins import canonical
from resolver.standalone.previous import Entry, LockChange
from resolver.standalone.target import Target

_FORCE = "Save what you need, and pass `--force`."


class RolledBack(NamedTuple):
    before: dict[str, str]  # each package's version
    after: dict[str, str]
    lock_dir: Path | None  # None: no lock had to change


def roll_back(target: Target, progress: Callable[[str], None], *, force: bool) -> RolledBack:
    folder, layout = target
    with _held(target, progress) as homes:
        entry = next(filter(None, map(previous.last_entry, homes)), None)
        if entry is None or not any((entry.path / n).exists() for n in (previous.VENV, "old")):
            raise ProblemError(
                f"`{folder}` keeps nothing from before its last install",
                "An install keeps one step back, until a rollback or `--drop` uses it up.",
                "nothing-kept",
            )
        lock, before = _old_lock(entry, force), _versions(target)
        if layout and entry.inode is None:
            _change_back(layout, entry, lock, progress, force)
        else:
            _swap_back(folder, entry, lock, progress, force)
        return RolledBack(before, _versions(target), lock.folder if lock else None)


def drop_kept(target: Target, progress: Callable[[str], None]) -> list[Path]:
    """Returns the folders that it removed."""
    with _held(target, progress) as homes:
        found = [home / previous.PREVIOUS for home in homes if previous.last_entry(home)]
        for home in homes:
            previous.drop(home)
    for left in filter(Path.exists, found):
        raise UnavailableError(f"Some of `{left}` could not be removed", "Check who owns it.")
    return found


@contextlib.contextmanager
def _held(target: Target, progress: Callable[[str], None]) -> Iterator[list[Path]]:
    folder, layout = target
    if layout:
        with recovery.held(layout, progress):
            yield [layout.purelib, folder]
    else:
        with swap.staging(folder, progress):
            yield [folder]


def _versions(target: Target) -> dict[str, str]:
    folder, layout = target
    found = layout.visible() if layout else environment.distributions(folder)
    return {name: each.version for name, each in found.items()}


def _old_lock(entry: Entry, force: bool) -> LockChange | None:
    if entry.lock_dir is None:
        return None
    names = list(map(os.path.basename, entry.written))
    old, now = (fileset.read(each, names) for each in (entry.path / previous.LOCK, entry.lock_dir))
    if now == old:
        return None
    lock = LockChange(entry.lock_dir, old)
    if previous.loses_edits(entry, lock) and not force:
        message = f"The lock in `{entry.lock_dir}` has changed since the install, and would be lost"
        raise UsageError(message, _FORCE)
    return lock


def _swap_back(
    folder: Path,
    entry: Entry,
    lock: LockChange | None,
    progress: Callable[[str], None],
    force: bool,
) -> None:
    old = entry.path / previous.VENV
    lost = [] if force else environment.added_by_user(folder, environment.distributions(old))
    if lost:
        message = f"`{folder}` has gained what a rollback would lose: {', '.join(lost)}"
        raise UsageError(message, _FORCE)
    since = (entry.path / previous.RECORD).stat().st_mtime
    for path in [] if force else _written_since(folder, since):
        raise UsageError(f"`{path}` has changed since the install, and would be lost", _FORCE)
    new = swap.take_out(entry, folder)
    swap.carry_over(new, folder, progress, since=since)
    swap.commit(new, folder, lock, progress, keep=False)


def _written_since(folder: Path, since: float) -> Iterator[str]:
    """Among its packages, which go as a whole. Bytecode is made again."""
    for site in environment.site_packages(folder):
        for place, folders, names in os.walk(site):
            folders[:] = [n for n in folders if not n.startswith(("__pycache__", ".gpustack-"))]
            paths = (os.path.join(place, n) for n in names if not n.startswith(".gpustack-"))
            yield from (path for path in paths if os.lstat(path).st_mtime > since)


def _change_back(
    layout: Layout,
    entry: Entry,
    lock: LockChange | None,
    progress: Callable[[str], None],
    force: bool,
) -> None:
    work = layout.purelib / journal.WORK
    steps = journal.read_steps(entry.path, work)
    for path in [] if force else journal.touched_since(entry.path, work):
        raise UsageError(f"`{path}` has changed since the install, and would be lost", _FORCE)
    # As links, so that what is kept stays whole until the change is final.
    add = {path: f"{work}/new/{number}" for number, (path, _) in enumerate(steps["old"])}
    (work / "new").mkdir(parents=True)
    for staged in add.values():
        link_or_copy(entry.path / "old" / os.path.basename(staged), staged)
    places = [*add, *(path for path, _ in steps["new"])]
    # With `force`, a package may have been replaced since by a release that has other files.
    folders = {part for path in places for part in Path(path).parts if part.endswith(".dist-info")}
    names = {canonical(folder.partition("-")[0]) for folder in folders}
    for each in layout.distributions():
        if each.name in names and each.site in layout.sites and each.info.name not in folders:
            places += [path for path in each.files() if path.startswith(f"{layout.root}/")]
    places += [cached for path in places for cached in journal.bytecode_of(path)]
    remove = {path for path in places if os.path.islink(path) or os.path.isfile(path)}
    with recovery.changed(layout, remove, add, progress) as make_final:
        journal.restore_folders(steps)
        make_final(lock, False)
