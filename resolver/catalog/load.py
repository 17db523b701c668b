"""Load the shipped matrices and any overlays, through a cache keyed by their content."""

import contextlib
import hashlib
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from resolver import paths
from resolver.errors import UsageError
from resolver.model import codec
from resolver.model.catalog import Catalog

if TYPE_CHECKING:
    from resolver.catalog.files import MatrixFile

MAX_FILE_MIB = 16
_MAX_FILES, _MAX_TOTAL_MIB = 10_000, 64
LISTED = "listed.yaml"
_ROCM, _COMPANIONS = "rocm/builds.yaml", "companions"
_CACHED_CATALOGS = 20


def load_catalog(overlays: Sequence[Path] = (), *, own: bool = True) -> Catalog:
    """`own=False` leaves out the overlay in the user's data folder."""
    contents = read_files(overlays, own)
    folder = paths.own_overlay_dir()
    in_use = any(path.parent == folder and path.name != LISTED for path, _ in contents)
    return replace(_join(contents), refreshed=str(folder) if in_use else None)


def _join(contents: list[tuple[Path, bytes]]) -> Catalog:
    # A refresh that finds nothing new changes no lock.
    listed = [data for path, data in contents if path.name == LISTED]
    digest = _hash(data for path, data in contents if path.name != LISTED)
    # The cache holds what this code makes of the files, so the code is part of its key.
    package = Path(__file__).parents[1]
    code = sorted([*package.glob("catalog/*.py"), *package.glob("model/*.py")])
    key = _hash([digest.encode(), *listed, *(path.read_bytes() for path in code)])
    cached = paths.cache_dir() / "catalogs" / f"{key}.msgpack"
    with contextlib.suppress(OSError, msgspec.DecodeError):
        return msgspec.msgpack.decode(cached.read_bytes(), type=Catalog, dec_hook=codec.from_text)

    from resolver.catalog.join import join_matrices
    from resolver.catalog.shelves import shelved

    catalog = shelved(join_matrices(_parse(contents), f"sha256:{digest}"))
    with contextlib.suppress(OSError):  # a read-only home only costs time
        paths.write_whole(cached, msgspec.msgpack.encode(catalog, enc_hook=codec.to_text))
        by_age = sorted(cached.parent.glob("*.msgpack"), key=lambda path: path.stat().st_mtime)
        for old in by_age[:-_CACHED_CATALOGS]:
            old.unlink()
    return catalog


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
    found = list({os.path.realpath(path): path for path in found}.values())
    contents, size = [], 0
    for path in found:
        data = paths.read_bytes(path, limit_mib=MAX_FILE_MIB)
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
    text = paths.read_bytes(listed, limit_mib=1) if listed.is_file() else b""
    return max(re.findall(rb"\d{4}-\d\d-\d\d", text), default=b"~")


def _parse(contents: list[tuple[Path, bytes]]) -> "list[MatrixFile]":
    from resolver.catalog.files import parse_matrix

    return [parse_matrix(data, path) for path, data in contents]


def _hash(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()
