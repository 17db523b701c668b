"""Read conda's own records of the files that it has put into an environment."""

from __future__ import annotations

import contextlib
import json
import os
from pathlib import Path

from resolver.runtime.environment.layout import Layout

_MALFORMED = (ValueError, KeyError, TypeError, AttributeError)


def files_by_distribution(layout: Layout) -> dict[str, list[str]]:
    """Return, for each .dist-info or .egg-info that conda put there, its package's Python files."""
    site = os.path.relpath(layout.purelib, layout.prefix) + "/"
    files_by_info: dict[str, list[str]] = {}
    for record in _records(layout):
        try:
            listed = json.loads(record.read_bytes())["files"]
            files = [name for name in listed if name.startswith(site)]
        except _MALFORMED:
            continue
        entries = {name[len(site) :].partition("/")[0] for name in files}
        infos = [name for name in entries if name.endswith((".dist-info", ".egg-info"))]
        if len(infos) > 1:
            files = []  # of a package with several distributions, which file is whose is not known
        for info in infos:
            if _is_still_condas(layout.purelib / info):
                files_by_info[info] = [str(layout.prefix / name) for name in files]
    return files_by_info


def _is_still_condas(info: Path) -> bool:
    """Return False if pip has since replaced the package, which conda's record outlives."""
    installer = info / "INSTALLER"
    return not installer.is_file() or installer.read_bytes().strip() == b"conda"


def file_hashes(layout: Layout) -> dict[str, str]:
    """Return each file that conda installed, with its SHA-256 where conda recorded one.

    conda edits files after their RECORD is written, so that alone would call them changed.
    """
    hashes = {}
    for path in _records(layout):
        with contextlib.suppress(*_MALFORMED):
            record = json.loads(path.read_bytes())
            for name in record["files"]:
                hashes[f"{layout.prefix}/{name}"] = ""
            for file in record["paths_data"]["paths"]:
                if file.get("path_type") != "softlink":
                    digest = file.get("sha256_in_prefix") or file.get("sha256") or ""
                    hashes[f"{layout.prefix}/{file['_path']}"] = digest
    return hashes


def _records(layout: Layout) -> list[Path]:
    return list((layout.prefix / "conda-meta").glob("*.json"))
