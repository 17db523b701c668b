"""What a change of an environment would take from its user, and the refusal that prevents it."""

from __future__ import annotations

import filecmp
import os
from pathlib import Path
from typing import Iterable, NamedTuple, Sequence

from resolver.runtime.environment import records
from resolver.runtime.errors import UsageError
from resolver.runtime.installer.job import InstallWarning

_MOST_LISTED = 100


class Loss(NamedTuple):
    """A package or a file that gpustack did not put there, and that would not survive."""

    subject: str
    reason: str
    # False for one that may turn out to be the same in the new environment, once that is built.
    certain: bool = True

    def __str__(self) -> str:
        return f"{self.subject} ({self.reason})"


def refuse_losses(losses: Sequence[Loss], folder: Path, how_to_keep: str) -> None:
    """Raise if anything is certain to be lost. The error lists all that `--force` would give up."""
    if not any(loss.certain for loss in losses):
        return
    lines = "".join(f"\n  {line}" for line in _listed(losses))
    raise UsageError(
        f"Nothing was changed, as `{folder}` would lose what gpustack did not put there:{lines}",
        f"{how_to_keep} `--force` gives it up, and `gpustack rollback` then brings it back.",
        "would-lose-work",
    )


def given_up(losses: Sequence[Loss]) -> list[InstallWarning]:
    """Return the warning for what `--force` has given up, if it gave up anything."""
    if not losses:
        return []
    message = (
        f"`--force` gave up {', '.join(_listed(losses))}. Until the next install, "
        "`gpustack rollback` brings that back"
    )
    return [InstallWarning("given-up", message)]


def _listed(losses: Iterable[Loss]) -> list[str]:
    lines = list(dict.fromkeys(str(loss) for loss in losses))
    if len(lines) > _MOST_LISTED:
        return [*lines[:_MOST_LISTED], f"and {len(lines) - _MOST_LISTED} more"]
    return lines


def changed_files(paths: Iterable[str], hashes: records.Hashes) -> dict[str, str]:
    """Return each of these packages' files that is not known to be as it came, with the reason."""
    reasons = {}
    for path in records.differing(paths, hashes):
        if any(hashes.get(path, ())):
            reasons[path] = "changed"
        else:
            reasons[path] = "its package lists no hash for it"
    return reasons


def is_made_by_tools(path: str) -> bool:
    """Return whether the file is bytecode, or an installer's note on a package."""
    folder, name = os.path.split(path)
    is_note = name in records.INSTALLER_FILES and folder.endswith((".dist-info", ".egg-info"))
    return is_note or is_bytecode(path)


def is_bytecode(path: str) -> bool:
    """Return whether Python makes the file again. A lone .pyc outside its cache is a module."""
    if "__pycache__" in path.split(os.sep):
        return True
    return path.endswith(".pyc") and os.path.isfile(path[:-1])


def same_content(one: str | Path, other: str | Path) -> bool:
    """Return whether two paths are links to the same place, or files with the same bytes."""
    try:
        both_links = os.path.islink(one) and os.path.islink(other)
        if both_links and os.readlink(one) == os.readlink(other):
            return True
        if os.path.samefile(one, other):
            return True
        filecmp.clear_cache()  # it would answer by the modification times
        return filecmp.cmp(one, other, shallow=False)
    except OSError:
        return False
