"""Load the shipped matrices and any overlays, through a cache."""

import hashlib
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from resolver import paths
from resolver.catalog.cache import cached, stamp_of
from resolver.model.build import Build
from resolver.model.catalog import ROCM, Catalog
from resolver.runtime.errors import UsageError

if TYPE_CHECKING:
    from resolver.catalog.files import MatrixFile

MAX_FILE_MIB = 16
_MAX_FILES, _MAX_TOTAL_MIB = 10_000, 64
LISTED = "listed.yaml"
_ROCM, _COMPANIONS = "rocm/builds.yaml", "companions"


def load_catalog(overlays: Sequence[Path] = (), *, own: bool = True) -> Catalog:
    """`own=False` leaves out the overlay in the user's data folder."""
    files, folder = _files(overlays, own), paths.own_overlay_dir()
    in_use = any(path.parent == folder and path.name != LISTED for path in files)
    return replace(_join(files), refreshed=str(folder) if in_use else None)


def _join(files: list[Path]) -> Catalog:
    shipped = _shipped(files)
    theirs = dict(_read([path for path in files if path not in shipped]))

    def join() -> Catalog:
        from resolver.catalog.join import join_matrices

        read = theirs | dict(_read(shipped))
        # A refresh that finds nothing new changes no lock.
        digest = _hash(read[path] for path in files if path.name != LISTED)
        matrices = _parse([(path, read[path]) for path in files])
        return _with_optional_builds_apart(join_matrices(matrices, f"sha256:{digest}"))

    return cached("catalogs", stamp_of(shipped, map(theirs.get, files)), Catalog, join)


def _with_optional_builds_apart(catalog: Catalog) -> Catalog:
    usual = []
    optional: dict[str, list[Build]] = {}
    for build in catalog.builds:
        is_for_rocm = (build.version.local or "").startswith("rocm") and build.source == "pytorch"
        if build.companion:
            optional.setdefault(build.name, []).append(build)
        elif is_for_rocm:
            optional.setdefault(ROCM, []).append(build)
        else:
            usual.append(build)
    groups = {group: tuple(builds) for group, builds in optional.items()}
    return replace(catalog, builds=tuple(usual), optional_builds=groups)


def _shipped(files: Iterable[Path]) -> list[Path]:
    folder = f"{paths.matrices_dir()}/"
    return [path for path in files if str(path).startswith(folder)]


def load_matrices(overlays: Sequence[Path] = (), *, own: bool = True) -> "list[MatrixFile]":
    """The files themselves, for work that needs what the catalog only sums up."""
    return _parse(read_files(overlays, own))


def matrix_paths(folder: Path) -> list[Path]:
    if not os.path.isdir(folder):
        return []
    return sorted(
        path
        for path in folder.glob("*")
        if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")
    )


def read_files(overlays: Sequence[Path], own: bool) -> list[tuple[Path, bytes]]:
    return _read(_files(overlays, own))


def _files(overlays: Sequence[Path], own: bool) -> list[Path]:
    folders = [paths.matrices_dir(), *[paths.own_overlay_dir()] * own]
    # The one that was listed later has the last word, so an upgrade outranks an old refresh.
    found = [paths.matrices_dir() / _ROCM, *matrix_paths(paths.matrices_dir() / _COMPANIONS)]
    found += [path for folder in sorted(folders, key=_listed_on) for path in matrix_paths(folder)]
    for overlay in overlays:
        files = [overlay] if os.path.isfile(overlay) else matrix_paths(overlay)
        if not files:
            raise UsageError(
                f"`{overlay}` is not a folder of matrix files",
                f"Make one with `gpustack matrix add WHEEL --matrix {overlay}`.",
            )
        found += files
    if overlays:
        return list({os.path.realpath(path): path for path in found}.values())
    return found


def _read(found: list[Path]) -> list[tuple[Path, bytes]]:
    contents, size = [], 0
    for path in found:
        data = paths.read_text(path, limit_mib=MAX_FILE_MIB).encode()
        contents.append((path, data))
        size += len(data)
        if len(contents) > _MAX_FILES or size > _MAX_TOTAL_MIB * paths.MIB:
            raise UsageError(
                f"With `{path}`, the matrices go over the limit of {_MAX_FILES:,} files "
                f"or {_MAX_TOTAL_MIB} MiB",
                "Every YAML file in an overlay's folder is read: give it a folder of its own.",
            )
    return contents


def _listed_on(folder: Path) -> bytes:
    """Without parsing it as YAML, which a cached catalog never needs."""
    listed = folder / LISTED
    text = paths.read_bytes(listed, limit_mib=1) if os.path.isfile(listed) else b""
    return max(re.findall(rb"\d{4}-\d\d-\d\d", text), default=b"~")


def _parse(contents: list[tuple[Path, bytes]]) -> "list[MatrixFile]":
    from resolver.catalog.files import MatrixFile, parse_matrix

    data = dict(contents)
    shipped = _shipped(data)
    stamp = stamp_of(shipped, map(data.get, shipped))
    parsed = cached(
        "matrices", stamp, list[MatrixFile], lambda: [parse_matrix(data[p], p) for p in shipped]
    )
    ours = dict(zip(shipped, parsed, strict=True))
    return [ours.get(path) or parse_matrix(text, path) for path, text in contents]


def _hash(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()
