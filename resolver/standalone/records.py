"""Compare installed files with the hashes in their packages' RECORD."""

from __future__ import annotations

import base64
import csv
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Iterable, Mapping

from resolver.standalone.manifest import sha256_of
from resolver.standalone.pins import canonical

# By a file's path: each hash that a RECORD gives it, with that package. Some files have two owners.
Hashes = Mapping[str, Mapping[str, str]]


def read_hashes(sites: Iterable[Path]) -> tuple[Hashes, set[str]]:
    """With the packages whose RECORD is itself not whole. A file with no SHA-256 has ``."""
    hashes: dict[str, dict[str, str]] = {}
    broken = set()
    for info in (info for site in sites for info in site.glob("*.dist-info")):
        name, site = canonical(info.name.partition("-")[0]), str(info.parent)
        try:
            with (info / "RECORD").open(encoding="utf-8", newline="") as file:
                rows = {path: digest for path, digest, _ in filter(None, csv.reader(file))}
        except (OSError, ValueError, csv.Error):
            rows = {}
        if not {f"{info.name}/RECORD", f"{info.name}/METADATA"} <= rows.keys():
            broken.add(name)
        for path, digest in rows.items():
            text = digest[len("sha256=") :].rstrip("=") if digest.startswith("sha256=") else ""
            hashes.setdefault(os.path.normpath(f"{site}/{path}"), {})[text] = name
    return hashes, broken


def differing(paths: Iterable[str], hashes: Hashes) -> list[str]:
    """Those that are missing, or have none of their hashes."""

    def differs(path: str) -> bool:
        try:
            digest = sha256_of(Path(path))
        except (OSError, ValueError):
            return True
        encoded = base64.urlsafe_b64encode(bytes.fromhex(digest)).rstrip(b"=").decode()
        return {encoded, digest}.isdisjoint(hashes.get(path, ()))  # some tools write hex

    paths = list(paths)
    pool = ThreadPoolExecutor(min(8, len(os.sched_getaffinity(0))))
    with pool:
        return [path for path, wrong in zip(paths, pool.map(differs, paths)) if wrong]


def damaged(sites: Iterable[Path], started_ns: int) -> list[str]:
    """The packages that uv's cache gave other files than their wheels had.

    A link to a file that uv has written since `started_ns` is of a wheel whose hash it has just
    checked. A copy has a new time whatever its source.
    """

    def just_unpacked(path: str) -> bool:
        try:
            about = os.stat(path)
        except (OSError, ValueError):
            return False
        return about.st_nlink > 1 and about.st_mtime_ns > started_ns

    hashes, names = read_hashes(sites)
    older = (path for path in hashes if "" not in hashes[path] and not just_unpacked(path))
    for path in differing((path for path in older if not path.endswith(".pyc")), hashes):
        names.update(hashes[path].values())
    return sorted(names)
