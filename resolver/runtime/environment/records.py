"""Compare installed files with the hashes in their packages' RECORD."""

from __future__ import annotations

import functools
import hashlib
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Iterable, Mapping, NamedTuple

from resolver.runtime.digests import sha256
from resolver.runtime.environment.distributions import Distribution, name_of_info
from resolver.runtime.environment.record_file import encoded_digest, read_record

# By a file's path: each hash that a RECORD gives it, with that package. Some files have two owners.
Hashes = Mapping[str, Mapping[str, str]]
# What an installer writes into a .dist-info or .egg-info folder, and its wheel did not hold.
INSTALLER_FILES = (
    "RECORD",
    "RECORD.jws",
    "RECORD.p7s",
    "INSTALLER",
    "REQUESTED",
    "direct_url.json",
    "uv_cache.json",
    "uv_build.json",
    "installed-files.txt",
)
_MOST_THREADS = 8


class RecordedHashes(NamedTuple):
    """What all the RECORD files of an environment say."""

    by_path: dict[str, dict[str, str]]  # as `Hashes`
    broken: set[str]  # the packages whose RECORD is itself not whole


def read_hashes(sites: Iterable[Path]) -> RecordedHashes:
    """Read the RECORD of every package in these folders."""
    hashes: dict[str, dict[str, str]] = {}
    broken = set()
    for site in sites:
        for info in site.glob("*.dist-info"):
            name = name_of_info(info.name)
            rows = read_record(info)
            always_listed = {f"{info.name}/RECORD", f"{info.name}/METADATA"}
            if not always_listed <= {row.path for row in rows}:
                broken.add(name)
            inside = f"{site}/"
            for row in rows:
                path = os.path.normpath(inside + row.path)
                hashes.setdefault(path, {})[row.digest] = name
    return RecordedHashes(hashes, broken)


def fingerprint(package: Distribution) -> str:
    """Return a digest of the package's version and code, which is the same under any installer."""
    try:
        record_digest = sha256(str(package.info / "RECORD"))
    except OSError:
        record_digest = ""
    return _fingerprint(package.info, package.version, record_digest)


@functools.lru_cache(maxsize=None)
def _fingerprint(info: Path, version: str, record_digest: str) -> str:
    """Return the fingerprint. `record_digest` is there so that a changed RECORD is read again."""
    not_code = ("../", f"{info.name}/")
    code = sorted(
        (row.path, row.digest)
        for row in read_record(info)
        if not row.path.startswith(not_code) and not row.path.endswith(".pyc")
    )
    return hashlib.sha256(ascii([version, code]).encode()).hexdigest()


def installer_files(package: Distribution) -> list[str]:
    """Return the paths at which an installer may have left its own notes on the package."""
    return [f"{package.info}/{name}" for name in INSTALLER_FILES]


def misrecorded_files(packages: Iterable[Distribution]) -> list[str]:
    """Return the files for which their RECORD has no hash, or another size."""
    found = []
    for package in packages:
        of_installer = installer_files(package)
        inside = f"{package.site}/"
        for row in read_record(package.info):
            path = os.path.normpath(inside + row.path)
            if path in of_installer or path.endswith(".pyc") or not os.path.isfile(path):
                continue
            if not row.digest or row.size != str(os.path.getsize(path)):
                found.append(path)
    return found


def differing(paths: Iterable[str], hashes: Hashes) -> list[str]:
    """Return those of the files that are missing, or have none of their hashes."""

    def differs(path: str) -> bool:
        try:
            in_hex = sha256(path)
        except (OSError, ValueError):
            return True
        spellings = {encoded_digest(bytes.fromhex(in_hex)), in_hex}  # some tools write hex
        return spellings.isdisjoint(hashes.get(path, ()))

    paths = list(paths)
    threads = min(_MOST_THREADS, len(os.sched_getaffinity(0)))
    with ThreadPoolExecutor(threads) as pool:
        answers = pool.map(differs, paths)
        return [path for path, is_different in zip(paths, answers) if is_different]


def damaged_packages(sites: Iterable[Path], started_ns: int) -> list[str]:
    """Return the packages to which uv's cache gave other files than their wheels had.

    `started_ns` is when uv began to install them.
    """
    recorded = read_hashes(sites)
    to_compare = []
    for path, digests in recorded.by_path.items():
        has_hash = "" not in digests
        if has_hash and not path.endswith(".pyc") and not _is_just_unpacked(path, started_ns):
            to_compare.append(path)

    damaged = set(recorded.broken)
    for path in differing(to_compare, recorded.by_path):
        damaged.update(recorded.by_path[path].values())
    return sorted(damaged)


def _is_just_unpacked(path: str, started_ns: int) -> bool:
    """Return whether it is a link to a file of a wheel whose hash uv has only now checked.

    A copy tells nothing, as it has a new time whatever its source.
    """
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return False
    return status.st_nlink > 1 and status.st_mtime_ns > started_ns
