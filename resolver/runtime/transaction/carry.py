"""Carry the user's own files, unchanged, from one virtual environment into its successor."""

from __future__ import annotations

import contextlib
import os
import shutil
from pathlib import Path
from typing import Iterator

from resolver.runtime.disk import is_real_folder, link_or_copy, remove_path
from resolver.runtime.environment.inventory import Inventory
from resolver.runtime.errors import UsageError
from resolver.runtime.transaction.losses import Loss, same_content


def check_can_carry(source: Inventory) -> None:
    """Raise for a folder that cannot be read, or that another file system is mounted on."""

    def refuse_unreadable(error: OSError) -> None:
        raise UsageError(
            f"`{error.filename}` cannot be read, so it cannot be carried into a new environment",
            "Make it readable, or pass `--in-place`.",
        ) from error

    for mount in _mount_points():
        if mount.startswith(f"{source.folder}/"):
            raise UsageError(
                f"`{mount}` is a mount point, which cannot be carried into a new environment",
                "Unmount it, or pass `--in-place`.",
            )
    for path in source.outside_sites().own:
        if is_real_folder(path):
            for _ in os.walk(path, onerror=refuse_unreadable):
                pass


def _mount_points() -> list[str]:
    """Return the kernel's list, as a bind mount from the same disk looks like any other folder."""
    try:
        rows = Path("/proc/self/mounts").read_bytes().splitlines()
    except OSError:
        return []
    mount_points = []
    for row in rows:
        escaped = row.split(b" ")[1]  # the kernel writes a space in a path as an octal escape
        unescaped = escaped.decode("unicode_escape").encode("latin-1")
        mount_points.append(os.fsdecode(unescaped))
    return mount_points


def collisions(source: Inventory, successor: Inventory) -> list[Loss]:
    """Return the user's files at whose place the successor has something else of its own."""
    losses = []
    for own in source.outside_sites().own:
        for path in _colliding(own, source, successor):
            losses.append(Loss(source.relative(path), "the new environment has its own"))
    return losses


def _colliding(path: Path, source: Inventory, successor: Inventory) -> Iterator[Path]:
    place = successor.folder / source.relative(path)
    if not os.path.lexists(place) or path.name == "__pycache__":
        return
    if successor.is_shared_folder(place) and is_real_folder(path):
        for inside in sorted(path.iterdir()):
            yield from _colliding(inside, source, successor)
    elif successor.is_taken(place) and not same_content(path, place):
        yield path


def carry_over(source: Inventory, successor: Inventory) -> None:
    """Give the successor the user's files, and the modes of the folders that both have."""
    outside = source.outside_sites()
    for path in outside.own:
        _carry(path, successor.folder / source.relative(path), successor)
    for folder in [*source.sites, *reversed(outside.shared)]:
        place = successor.folder / source.relative(folder)
        if successor.is_shared_folder(place) and place.is_dir():
            _copy_owner(folder, place)
            shutil.copymode(folder, place)


def _carry(path: Path, place: Path, successor: Inventory) -> None:
    """Repeat a file or a folder at `place`, around whatever the successor has of its own."""
    if not os.path.lexists(place):
        link_tree(path, place)
    elif is_real_folder(path) and is_real_folder(place):
        for inside in path.iterdir():
            _carry(inside, place / inside.name, successor)
        _copy_rights(path, place)
    elif not successor.is_taken(place):
        remove_path(place)
        link_tree(path, place)


def forget_carried(backup: Inventory, current: Inventory) -> None:
    """Take the user's files out of a backup, as the current environment has their later state.

    What `--force` gave up for a package's file is in the backup alone, and stays.
    """
    pending = backup.outside_sites().own
    while pending:
        path = pending.pop()
        now = current.folder / backup.relative(path)
        if current.is_shared_folder(now) and is_real_folder(path):
            pending += path.iterdir()
        elif not current.is_taken(now):
            remove_path(path)


def link_tree(source: Path, place: Path) -> None:
    """Repeat a file or a folder at `place`, with its modes, owners and empty folders."""
    folders = []
    pending = [(source, place)]
    while pending:
        path, twin = pending.pop()
        if is_real_folder(path):
            twin.mkdir(mode=0o700, parents=True)
            folders.append((path, twin))
            pending += ((inside, twin / inside.name) for inside in path.iterdir())
        else:
            link_or_copy(path, twin)
    for path, twin in reversed(folders):  # last, as a folder may be read-only
        _copy_rights(path, twin)


def _copy_rights(folder: Path, twin: Path) -> None:
    _copy_owner(folder, twin)
    shutil.copystat(folder, twin)


def _copy_owner(folder: Path, twin: Path) -> None:
    """Copy the group, which any of its members may, and then the user, which only root may."""
    status = folder.stat()
    with contextlib.suppress(OSError):
        os.chown(twin, -1, status.st_gid)
        os.chown(twin, status.st_uid, -1)
