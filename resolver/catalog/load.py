"""Load the shipped matrices and any overlays, through a cache."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from resolver import paths
from resolver.catalog.cache import cached, stamp_of
from resolver.catalog.join import join_matrices
from resolver.model.build import Build
from resolver.model.catalog import ROCM, Catalog
from resolver.runtime.errors import UsageError

if TYPE_CHECKING:
    from resolver.catalog.files import MatrixFile

LISTED = "listed.yaml"
MAX_FILE_MIB = 16
_MAX_FILES = 10_000
_MAX_TOTAL_MIB = 64
_ROCM_FILE = "rocm/builds.yaml"
_COMPANIONS_FOLDER = "companions"
_AFTER_ANY_DATE = b"~"


def load_catalog(overlays: Sequence[Path] = (), *, own: bool = True) -> Catalog:
    """Return the catalog of the shipped matrices and the overlays.

    `own=False` leaves out the overlay in the user's data folder.
    """
    files = _find_files(overlays, own)
    shipped = _shipped(files)
    # The shipped files are known to the cache by their times, and are read only on a miss.
    users_contents = dict(_read([path for path in files if path not in shipped]))

    def make_catalog() -> Catalog:
        contents = users_contents | dict(_read(shipped))
        return _make_catalog([(path, contents[path]) for path in files])

    stamp = stamp_of(shipped, map(users_contents.get, files))
    catalog = cached("catalogs", stamp, Catalog, make_catalog)

    own_folder = paths.own_overlay_dir()
    if any(path.parent == own_folder and path.name != LISTED for path in files):
        return replace(catalog, refreshed=str(own_folder))
    return catalog


def load_matrices(overlays: Sequence[Path] = (), *, own: bool = True) -> list[MatrixFile]:
    """Return the parsed files themselves, for work that needs what the catalog only sums up."""
    return _parse(read_files(overlays, own))


def read_files(overlays: Sequence[Path], own: bool) -> list[tuple[Path, bytes]]:
    """Return the path and the content of each matrix file, in the order of loading."""
    return _read(_find_files(overlays, own))


def matrix_paths(folder: Path) -> list[Path]:
    """Return the YAML files that are directly in a folder, sorted, and without the hidden ones."""
    if not os.path.isdir(folder):
        return []
    return sorted(
        path
        for path in folder.glob("*")
        if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")
    )


def _find_files(overlays: Sequence[Path], own: bool) -> list[Path]:
    """Return the matrix files in the order of loading, in which a later one has the last word."""
    shipped = paths.matrices_dir()
    found = [shipped / _ROCM_FILE, *matrix_paths(shipped / _COMPANIONS_FOLDER)]
    folders = [shipped]
    if own:
        folders.append(paths.own_overlay_dir())
    # The folder that was listed later comes later, so an upgrade outranks an old refresh.
    for folder in sorted(folders, key=_listed_on):
        found += matrix_paths(folder)
    if not overlays:
        return found
    for overlay in overlays:
        found += _overlay_files(overlay)
    each_once = {os.path.realpath(path): path for path in found}
    return list(each_once.values())


def _overlay_files(overlay: Path) -> list[Path]:
    if os.path.isfile(overlay):
        return [overlay]
    files = matrix_paths(overlay)
    if not files:
        raise UsageError(
            f"`{overlay}` is not a folder of matrix files",
            f"Make one with `gpustack matrix add WHEEL --matrix {overlay}`.",
        )
    return files


def _listed_on(folder: Path) -> bytes:
    """Return the date on which the indexes were listed for a folder's matrices.

    The file is not parsed as YAML, which a cached catalog never needs.
    """
    path = folder / LISTED
    if not os.path.isfile(path):
        return _AFTER_ANY_DATE
    dates = re.findall(rb"\d{4}-\d\d-\d\d", paths.read_bytes(path, limit_mib=1))
    return max(dates, default=_AFTER_ANY_DATE)


def _shipped(files: Iterable[Path]) -> list[Path]:
    """Return those of the files that come with gpustack."""
    folder = f"{paths.matrices_dir()}/"
    return [path for path in files if str(path).startswith(folder)]


def _read(files: list[Path]) -> list[tuple[Path, bytes]]:
    contents = []
    total_bytes = 0
    for path in files:
        data = paths.read_text(path, limit_mib=MAX_FILE_MIB).encode()
        contents.append((path, data))
        total_bytes += len(data)
        if len(contents) > _MAX_FILES or total_bytes > _MAX_TOTAL_MIB * paths.MIB:
            raise UsageError(
                f"With `{path}`, the matrices go over the limit of {_MAX_FILES:,} files "
                f"or {_MAX_TOTAL_MIB} MiB",
                "Every YAML file in an overlay's folder is read: give it a folder of its own.",
            )
    return contents


def _parse(contents: list[tuple[Path, bytes]]) -> list[MatrixFile]:
    """Return the parsed files. The shipped ones, which are large, have a cache of their own."""
    # The YAML parser is slow to import, and a command that finds its catalog cached needs none.
    from resolver.catalog.files import MatrixFile, parse_matrix  # noqa: PLC0415

    data_by_path = dict(contents)
    shipped = _shipped(data_by_path)

    def parse_shipped() -> list[MatrixFile]:
        return [parse_matrix(data_by_path[path], path) for path in shipped]

    stamp = stamp_of(shipped, map(data_by_path.get, shipped))
    matrices = cached("matrices", stamp, list[MatrixFile], parse_shipped)
    parsed = dict(zip(shipped, matrices, strict=True))
    return [parsed.get(path) or parse_matrix(data, path) for path, data in contents]


def _make_catalog(contents: list[tuple[Path, bytes]]) -> Catalog:
    digest = hashlib.sha256()
    for path, data in contents:
        if path.name != LISTED:  # so that a refresh that finds nothing new changes no lock
            digest.update(hashlib.sha256(data).digest())
    catalog = join_matrices(_parse(contents), f"sha256:{digest.hexdigest()}")
    return _with_optional_builds_apart(catalog)


def _with_optional_builds_apart(catalog: Catalog) -> Catalog:
    """Return the catalog with the companions' and ROCm's builds moved to `optional_builds`."""
    usual = []
    optional: dict[str, list[Build]] = {}
    for build in catalog.builds:
        label = build.version.local or ""
        if build.companion:
            optional.setdefault(build.name, []).append(build)
        elif build.source == "pytorch" and label.startswith("rocm"):
            optional.setdefault(ROCM, []).append(build)
        else:
            usual.append(build)
    groups = {group: tuple(builds) for group, builds in optional.items()}
    return replace(catalog, builds=tuple(usual), optional_builds=groups)
