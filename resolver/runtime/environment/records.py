"""Compare installed files with the hashes in their packages' RECORD."""

from __future__ import annotations

import base64
import csv
import functools
import hashlib
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Iterable, Mapping, NamedTuple

from resolver.runtime.digests import sha256
from resolver.runtime.environment.distributions import Distribution
from resolver.runtime.pins import canonical

# By a file's path: each hash that a RECORD gives it, with that package. Some files have two owners.
Hashes = Mapping[str, Mapping[str, str]]
# What an installer writes into a .dist-info or .egg-info folder, and its wheel did not hold.
OF_INSTALLERS = (
    "RECORD", "RECORD.jws", "RECORD.p7s", "INSTALLER", "REQUESTED", "direct_url.json",
    "uv_cache.json", "uv_build.json", "installed-files.txt",
)  # fmt: skip


class RecordRow(NamedTuple):
    """One line of a RECORD."""

    path: str  # relative to site-packages
    digest: str  # empty unless it is a SHA-256
    size: str


def read_rows(info: Path) -> list[RecordRow]:
    """Return the lines of the RECORD in a .dist-info folder, or none if it cannot be read."""
    rows = []
    try:
        with (info / "RECORD").open(encoding="utf-8", newline="") as file:
            for path, named_digest, size in filter(None, csv.reader(file)):
                algorithm, _, digest = named_digest.partition("=")
                rows.append(
                    RecordRow(path, digest.rstrip("=") if algorithm == "sha256" else "", size)
                )
    except (OSError, ValueError, csv.Error):
        return []
    return rows


def read_hashes(sites: Iterable[Path]) -> tuple[dict[str, dict[str, str]], set[str]]:
    """Return the hashes of all files, and the packages whose RECORD is itself not whole."""
    hashes: dict[str, dict[str, str]] = {}
    broken = set()
    for info in (info for site in sites for info in site.glob("*.dist-info")):
        name, site = canonical(info.name.partition("-")[0]), str(info.parent)
        rows = read_rows(info)
        if not {f"{info.name}/RECORD", f"{info.name}/METADATA"} <= {row.path for row in rows}:
            broken.add(name)
        for row in rows:
            hashes.setdefault(os.path.normpath(f"{site}/{row.path}"), {})[row.digest] = name
    return hashes, broken


def fingerprint(package: Distribution) -> str:
    """Return a digest of the package's version and code, which is the same under any installer."""
    try:
        record = sha256(str(package.info / "RECORD"))
    except OSError:
        record = ""
    return _fingerprint(package.info, package.version, record)


@functools.lru_cache(maxsize=None)
def _fingerprint(info: Path, version: str, record_digest: str) -> str:
    """Take the RECORD's digest only so that a changed RECORD is read again."""
    code = sorted(
        (row.path, row.digest)
        for row in read_rows(info)
        if not row.path.startswith(("../", f"{info.name}/")) and not row.path.endswith(".pyc")
    )
    return hashlib.sha256(ascii([version, code]).encode()).hexdigest()


def installer_files(package: Distribution) -> list[str]:
    """Return the paths at which an installer may have left its own notes on the package."""
    return [f"{package.info}/{name}" for name in OF_INSTALLERS]


def of_another_size(packages: Iterable[Distribution]) -> list[str]:
    """Return the files that their RECORD is wrong about, as far as a quick look can tell."""
    found = []
    for package in packages:
        notes = installer_files(package)
        for row in read_rows(package.info):
            path = os.path.normpath(f"{package.site}/{row.path}")
            if path in notes or path.endswith(".pyc") or not os.path.isfile(path):
                continue
            if not row.digest or row.size != str(os.path.getsize(path)):
                found.append(path)
    return found


def differing(paths: Iterable[str], hashes: Hashes) -> list[str]:
    """Return those of the files that are missing, or have none of their hashes."""

    def differs(path: str) -> bool:
        try:
            digest = sha256(path)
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
