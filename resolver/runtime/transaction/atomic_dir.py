"""Replace several files of a folder as one, such as those of a lock.

The new files wait in a hidden folder, with a plan. They count from the moment that the plan is
there. If the plan names a commit marker, they count from the moment that this path exists. So one
rename elsewhere can decide for both an environment and its lock, or one new file for several
folders. Whoever next holds the folder finishes what a killed run began.
"""

from __future__ import annotations

import contextlib
import json
import os
import shutil
from pathlib import Path
from typing import Callable, Collection, Iterator, Mapping, NamedTuple, Sequence

from resolver.runtime import interrupts
from resolver.runtime.disk import exchange, held, remove_tree, write_synced

PENDING = ".gpustack-pending"
_PLAN = ".plan.json"
_MARKER_KEY = "witness"  # what the stored plan calls its commit marker
_COVER = ".gpustack-cover"
# What each name is to hold. None: no file.
Files = Mapping[str, "bytes | None"]
_postponed: list[dict[Path, Files]] = []


class _CommittedPlan(NamedTuple):
    """A change that counts already, though its files may still be in the hidden folder."""

    names: list[str]
    remove: list[str]  # those of the names that are to have no file
    others: list[Path]  # the folders whose commit marker lies in this one


@contextlib.contextmanager
def writing(folder: Path, progress: Callable[[str], None] | None = None) -> Iterator[None]:
    """Hold the folder against other runs, with nothing left of an earlier change."""
    folder.mkdir(parents=True, exist_ok=True)
    with held(folder, progress):
        _finish(folder)
        yield


def recover(folder: Path) -> None:
    """Finish or discard the change that a killed run has left in the folder, if there is one."""
    if (folder / PENDING).exists() or _cover_of(folder).exists():
        with writing(folder):
            pass


def replace(folder: Path, files: Files) -> None:
    """Replace these files as one. The caller holds the folder."""
    if _postponed:
        _postponed[-1][folder] = files
        return
    with replacing(folder, files, marker=None):
        pass


@contextlib.contextmanager
def postponing() -> Iterator[Mapping[Path, Files]]:
    """Have `replace` only collect its changes within the block, for `replace_together`."""
    _postponed.append({})
    try:
        yield _postponed[-1]
    finally:
        _postponed.pop()


def replace_together(changes: Mapping[Path, Files]) -> None:
    """Change all of these folders, or none.

    The commit marker lies in the first folder that changes, which is therefore finished last.
    """
    files_by_folder = {folder.resolve(): files for folder, files in changes.items()}
    folders = sorted(files_by_folder)
    marker = None
    with contextlib.ExitStack() as stack:
        for folder in folders:
            files = files_by_folder[folder]
            stack.enter_context(writing(folder))
            if read(folder, files) == files:
                continue
            # Paths are relative, so that the folders may be moved or copied before recovery.
            others = []
            if marker is None:
                marker = folder / PENDING / f".decided-{os.urandom(4).hex()}"
                others = [os.path.relpath(other, folder) for other in folders if other > folder]
            relative_marker = Path(os.path.relpath(marker, folder))
            stack.enter_context(replacing(folder, files, relative_marker, others))
        if marker:
            with interrupts.deferred():
                write_synced(marker, b"")  # the commit
                stack.close()


@contextlib.contextmanager
def replacing(
    folder: Path, files: Files, marker: Path | None, others: Sequence[str] = ()
) -> Iterator[None]:
    """Replace these files on leaving the block, if the commit marker exists by then or is None.

    The caller holds the folder. Everything is written on entry, so that a full disk shows early.
    `others` are the folders whose commit marker lies in this one.
    """
    if read(folder, files) == files:
        yield
        return
    pending = folder / PENDING
    plan = {
        "schema": 1,
        "names": list(files),
        _MARKER_KEY: str(marker) if marker else None,
        "remove": [name for name, data in files.items() if data is None],
        "others": list(others),
    }
    try:
        pending.mkdir()
        for name, data in files.items():
            if data is not None:
                write_synced(pending / name, data)
        write_synced(pending / _PLAN, json.dumps(plan).encode())
        yield
    finally:
        # The files take their place here. The marker alone decides, not how the block ended.
        with interrupts.deferred():
            _finish(folder)


def read(folder: Path, names: Collection[str]) -> dict[str, bytes | None]:
    """Return the bytes of each file, or None for one that is absent, even during a change."""
    places = {name: place_of(folder, name) for name in names}
    contents: dict[str, bytes | None] = dict.fromkeys(places)
    for name, place in places.items():
        if place.is_file():
            contents[name] = place.read_bytes()
    return contents


def place_of(folder: Path, name: str) -> Path:
    """Return where a reader finds the file, even while a change is unfinished."""
    plan = _committed_plan(folder)
    pending = folder / PENDING / name
    if plan and (name in plan.remove or pending.exists()):
        return pending
    return folder / name


def _committed_plan(folder: Path) -> _CommittedPlan | None:
    """Return the plan of the folder's pending change, if that change counts."""
    try:
        plan = json.loads((folder / PENDING / _PLAN).read_bytes())
        marker = plan[_MARKER_KEY]
        if plan["schema"] != 1:
            return None
        if marker is not None and not os.path.exists(folder / marker):
            return None
        return _CommittedPlan(
            names=[os.path.basename(name) for name in plan["names"]],
            remove=[os.path.basename(name) for name in plan["remove"]],
            others=[Path(os.path.realpath(folder / other)) for other in plan.get("others", ())],
        )
    except (OSError, ValueError, KeyError, TypeError):
        return None  # there is none, or it was cut short, and then no file has been moved yet


def _finish(folder: Path) -> None:
    """Carry out the pending change if it is committed, and remove it in any case."""
    remove_tree(_cover_of(folder))
    plan = _committed_plan(folder)
    if plan:
        # The others go first, as their commit marker is about to be removed.
        for other in plan.others:
            if other > folder.resolve():  # every run takes them in this order, so none deadlocks
                recover(other)
        _move_into_place(folder, plan)
    remove_tree(folder / PENDING)


def _move_into_place(folder: Path, plan: _CommittedPlan) -> None:
    written = {name: place_of(folder, name) for name in plan.names if name not in plan.remove}
    holds_nothing_else = set(os.listdir(folder)) <= {PENDING, *plan.names}
    with covered(folder, written if holds_nothing_else else None) as real_folder:
        for name in plan.names:
            with contextlib.suppress(FileNotFoundError):  # an earlier run got this far
                if name in written:
                    (real_folder / PENDING / name).replace(real_folder / name)
                else:
                    (real_folder / name).unlink()


@contextlib.contextmanager
def covered(folder: Path, files: Mapping[str, Path] | None) -> Iterator[Path]:
    """Show `files` at the folder's path, while its holder changes it at the path that is yielded.

    So other programs never see a mixture, even after a kill. They may with no `files`, which is for
    a folder that holds other things too, and where folders cannot be exchanged. Afterwards the
    folder is the same one as before, as a shell or a container that is in it needs.
    """
    folder = folder.resolve()
    cover = _cover_of(folder)
    shown = False
    with contextlib.ExitStack() as stack:
        stack.callback(remove_tree, cover)
        with contextlib.suppress(OSError):
            if files is not None and not _holds_working_folder(folder):
                _make_cover(cover, files, like=folder)
                stack.enter_context(held(cover))
                shown = exchange(cover, folder)
        if shown:
            yield cover
            exchange(cover, folder)
        else:
            yield folder


def _holds_working_folder(folder: Path) -> bool:
    working_folder = Path.cwd()
    return folder == working_folder or folder in working_folder.parents


def _make_cover(cover: Path, files: Mapping[str, Path], *, like: Path) -> None:
    cover.mkdir()
    for name, source in files.items():
        (cover / name).parent.mkdir(exist_ok=True)
        os.link(source, cover / name)
    shutil.copymode(like, cover)


def _cover_of(folder: Path) -> Path:
    folder = folder.resolve()
    return folder.parent / f".{folder.name}{_COVER}"
