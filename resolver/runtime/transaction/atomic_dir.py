"""Replace several files of a folder as one, such as those of a lock.

The new files wait in a hidden folder. They count from the moment that their plan is there, or with
a witness, from the moment that this path exists: so one rename elsewhere can decide for both an
environment and its lock, or one new file for several folders. Whoever next holds the folder
finishes what a killed run began.
"""

from __future__ import annotations

import contextlib
import json
import os
import shutil
from pathlib import Path
from typing import Callable, Collection, Iterator, Mapping, Sequence

from resolver.runtime import interrupts
from resolver.runtime.disk import exchange, held, remove_tree, write_synced

PENDING, _PLAN, _COVER = ".gpustack-pending", ".plan.json", ".gpustack-cover"
# What each name is to hold. None: no file.
Files = Mapping[str, "bytes | None"]
_postponed: list[dict[Path, Files]] = []


@contextlib.contextmanager
def writing(folder: Path, progress: Callable[[str], None] | None = None) -> Iterator[None]:
    """Hold the folder, with nothing left of an earlier change."""
    folder.mkdir(parents=True, exist_ok=True)
    with held(folder, progress):
        _finish(folder)
        yield


def recover(folder: Path) -> None:
    if (folder / PENDING).exists() or _cover_of(folder).exists():
        with writing(folder):
            pass


def replace(folder: Path, files: Files) -> None:
    """For the holder of the folder."""
    if _postponed:
        _postponed[-1][folder] = files
        return
    with replacing(folder, files, None):
        pass


@contextlib.contextmanager
def postponing() -> Iterator[Mapping[Path, Files]]:
    """Within the block, `replace` only notes its change, for `replace_together`."""
    _postponed.append({})
    try:
        yield _postponed[-1]
    finally:
        _postponed.pop()


def replace_together(changes: Mapping[Path, Files]) -> None:
    """All the folders or none. The witness lies in the first, which is therefore finished last."""
    real = {folder.resolve(): files for folder, files in changes.items()}
    folders, witness = sorted(real), None
    with contextlib.ExitStack() as stack:
        for number, folder in enumerate(folders, 1):
            stack.enter_context(writing(folder))
            if read(folder, real[folder]) == real[folder]:
                continue
            # Relative, so that the folders may be moved or copied before they are recovered.
            others = [] if witness else [os.path.relpath(f, folder) for f in folders[number:]]
            witness = witness or folder / PENDING / f".decided-{os.urandom(4).hex()}"
            from_here = Path(os.path.relpath(witness, folder))
            stack.enter_context(replacing(folder, real[folder], from_here, others))
        if witness:
            with interrupts.deferred():
                write_synced(witness, b"")
                stack.close()


@contextlib.contextmanager
def replacing(
    folder: Path, files: Files, witness: Path | None, others: Sequence[str] = ()
) -> Iterator[None]:
    """For the holder of the folder. All is written on entry, so that a full disk shows early.

    `others` are the folders that need a witness which lies in this one.
    """
    if read(folder, files) == files:
        yield
        return
    pending = folder / PENDING
    plan = {"schema": 1, "names": list(files), "witness": witness and str(witness)}
    plan["remove"] = [name for name, data in files.items() if data is None]
    plan["others"] = list(others)
    try:
        pending.mkdir()
        for name, data in files.items():
            if data is not None:
                write_synced(pending / name, data)
        write_synced(pending / _PLAN, json.dumps(plan).encode())
        yield
    finally:
        with interrupts.deferred():
            _finish(folder)


def read(folder: Path, names: Collection[str]) -> dict[str, bytes | None]:
    places = {name: place_of(folder, name) for name in names}
    return {name: path.read_bytes() if path.is_file() else None for name, path in places.items()}


def place_of(folder: Path, name: str) -> Path:
    """Where a reader finds the file, even while a change is unfinished."""
    plan, pending = _decided(folder), folder / PENDING / name
    return pending if plan and (name in plan["remove"] or pending.exists()) else folder / name


def _decided(folder: Path) -> dict[str, list[str]] | None:
    try:
        plan = json.loads((folder / PENDING / _PLAN).read_bytes())
        witness = plan["witness"]
        if plan["schema"] == 1 and (witness is None or os.path.exists(folder / witness)):
            found = {key: list(map(os.path.basename, plan[key])) for key in ("names", "remove")}
            return {
                **found,
                "others": [os.path.realpath(folder / f) for f in plan.get("others", ())],
            }
    except (OSError, ValueError, KeyError, TypeError):
        pass  # it was cut short, and nothing has been done on its word
    return None


def _finish(folder: Path) -> None:
    remove_tree(_cover_of(folder))
    plan = _decided(folder)
    if plan:
        for other in map(Path, plan["others"]):
            if other > folder.resolve():  # every run takes them in this order, so none deadlocks
                recover(other)
        final = {name: place_of(folder, name) for name in plan["names"]}
        alone = set(os.listdir(folder)) <= {PENDING, *final}
        final = {name: path for name, path in final.items() if name not in plan["remove"]}
        with covered(folder, final if alone else None) as real:
            for name in plan["names"]:
                with contextlib.suppress(FileNotFoundError):
                    if name in final:
                        (real / PENDING / name).replace(real / name)
                    else:
                        (real / name).unlink()
    remove_tree(folder / PENDING)


@contextlib.contextmanager
def covered(folder: Path, files: Mapping[str, Path] | None) -> Iterator[Path]:
    """Show `files` at the folder's path, while its holder changes it at the path that is yielded.

    So other programs never see a mixture, even after a kill. They may with no `files`, which is for
    a folder that holds other things too, and where folders cannot be exchanged. Afterwards the
    folder is the same one as before, as a shell or a container that is in it needs.
    """
    folder, cover, shown = folder.resolve(), _cover_of(folder), False
    with contextlib.ExitStack() as stack:
        stack.callback(remove_tree, cover)
        with contextlib.suppress(OSError):
            if files is not None and folder not in (Path.cwd(), *Path.cwd().parents):
                cover.mkdir()
                for name, source in files.items():
                    (cover / name).parent.mkdir(exist_ok=True)
                    os.link(source, cover / name)
                shutil.copymode(folder, cover)
                stack.enter_context(held(cover))
                shown = exchange(cover, folder)
        yield cover if shown else folder
        if shown:
            exchange(cover, folder)


def _cover_of(folder: Path) -> Path:
    folder = folder.resolve()
    return folder.parent / f".{folder.name}{_COVER}"
