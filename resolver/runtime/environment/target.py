"""Decide whether a target is swapped or changed in place, and check that it may be."""

from __future__ import annotations

import os
import shutil
from pathlib import Path
from typing import Collection, Iterable, NamedTuple

from resolver.runtime.environment import distributions
from resolver.runtime.environment.distributions import folder_of, holds_cuda
from resolver.runtime.environment.layout import Layout, interpreter_of, survey
from resolver.runtime.errors import ProblemError, UnavailableError, UsageError

_ELSEWHERE = "Name a new folder or a virtual environment with `--venv DIR`."
_MIB = 1024 * 1024


class InstallTarget(NamedTuple):
    """The environment that an install goes into. It need not exist yet."""

    folder: Path
    layout: Layout | None = None  # for one that is changed in place


def find_target(
    place: str | os.PathLike[str],
    *,
    keeps: Collection[str] = (),
    running_from: str | None = None,
    in_place: bool = False,
) -> InstallTarget:
    """Return the target that a folder or an interpreter stands for.

    Only a virtual environment can be swapped, and only if nothing in it has to stay: neither a
    package in `keeps`, nor gpustack itself, whose environment is `running_from`.
    """
    folder = folder_of(place)
    python = interpreter_of(place)
    in_use = running_from is not None and folder == Path(running_from).resolve()
    if python and (in_place or keeps or in_use or not _is_virtual(folder)):
        layout = survey(python)
        return InstallTarget(layout.prefix, layout)
    if keeps:
        raise UsageError(
            f"`{folder}` is not an environment, so it has no {', '.join(keeps)} to keep",
            "Name the environment or the interpreter that has it with `--venv`.",
        )
    return InstallTarget(folder)


def python_at(place: str | os.PathLike[str]) -> str | None:
    """Return the version of the target's Python, if it has one. One prefix may hold several."""
    folder = folder_of(place)
    python = interpreter_of(place)
    if python and not _is_virtual(folder):
        return survey(python).version
    return distributions.python_of(folder)


def _is_virtual(folder: Path) -> bool:
    return (folder / "pyvenv.cfg").is_file() and not (folder / "conda-meta").is_dir()


def check_target(target: InstallTarget, *, lock_dir: Path, force: bool) -> None:
    """Raise if the target cannot, or should not, be installed into."""
    if target.layout:
        _check_can_change(target.layout, force=force)
    else:
        _check_can_swap(target.folder, lock_dir)


def _check_can_swap(folder: Path, lock_dir: Path) -> None:
    obstacle = _obstacle_to_swap(folder, lock_dir)
    if obstacle:
        raise UsageError(f"`{folder}` {obstacle}", _ELSEWHERE)
    if not _writable(folder.parent):
        raise UnavailableError(f"The folder that holds `{folder}` is not writable", _ELSEWHERE)
    if not _writable(folder):
        raise UnavailableError(f"`{folder}` is not writable", _ELSEWHERE)


def _check_can_change(layout: Layout, *, force: bool) -> None:
    if layout.managed and not force:
        raise UsageError(
            f"`{layout.python}` is externally managed: the system's own tools may rest on it",
            f"{_ELSEWHERE} In a container, `--force` installs into it all the same.",
        )
    for site in layout.sites:
        if not _writable(site):
            raise UnavailableError(f"`{site}` is not writable", _ELSEWHERE)


def _writable(folder: Path) -> bool:
    return os.access(nearest_folder(folder), os.W_OK | os.X_OK)


def _obstacle_to_swap(target: Path, lock_dir: Path) -> str | None:
    """Return why the folder cannot be swapped, as the rest of a sentence that starts with it."""
    consequence = "so it cannot be swapped for a new environment"
    if any(parent.is_file() for parent in (target, *target.parents)):
        return "is not a folder"
    if (target / "conda-meta").is_dir():
        return "is a conda environment with no Python in it"
    if target.exists() and any(target.iterdir()) and not (target / "pyvenv.cfg").is_file():
        if any(target.glob("bin/python*")) or any(target.glob("lib/python3*/os.py")):
            return "is a system Python with no `bin/python3` that runs: name its interpreter"
        return "is a folder with other things in it, not a virtual environment"
    if os.path.ismount(target):
        return f"is a mount point, {consequence}"
    if _holds(target, Path.cwd()):
        return f"holds the current folder, {consequence}"
    if _holds(target, lock_dir.resolve()):
        return f"holds the lock, {consequence}"
    return None


def _holds(folder: Path, path: Path) -> bool:
    return folder == path or folder in path.parents


def check_python(layout: Layout, wanted: str) -> None:
    """Raise unless the environment's Python has the version that the lock is for."""
    if layout.version != wanted:
        raise ProblemError(
            f"The lock is for Python {wanted}, and `{layout.python}` is Python {layout.version}",
            f"Lock with `--python {layout.version}`, or name another environment with `--venv`.",
            "no-wheel-for-platform",
        )


def check_keeps_cuda(target: InstallTarget) -> None:
    """Raise if the target holds a CUDA stack, which a CPU stack is about to replace unasked."""
    folder, layout = target
    sites = layout.path if layout else distributions.site_packages(folder)
    if holds_cuda(sites):
        raise UsageError(
            f"`{folder}` holds a CUDA stack, and this would put a CPU stack in its place",
            "Pass `--cpu` if you mean that. For a GPU elsewhere, lock with `--driver` and `--gpu`.",
        )


def check_space(needed_mib: int, folders: Iterable[Path]) -> None:
    """Raise unless the disk of each folder has this much room."""
    for folder in folders:
        free_mib = shutil.disk_usage(nearest_folder(folder)).free // _MIB
        if free_mib < needed_mib:
            raise UnavailableError(
                f"The stack needs about {needed_mib} MiB, and the disk of `{folder}` has "
                f"{free_mib} MiB free",
                "Free some, or move `--venv` and `UV_CACHE_DIR` to a larger disk. If the wheels "
                "are in uv's cache already, `--force` goes ahead.",
            )


def nearest_folder(path: Path) -> Path:
    """Return the path if it is a folder, or else the closest folder above it that exists."""
    return next(folder for folder in (path, *path.parents) if folder.is_dir())
