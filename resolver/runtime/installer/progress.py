"""Choose what an install says while it works. `--verbose` says more."""

from __future__ import annotations

import re
from typing import Collection, Sequence

from resolver.runtime.installer.job import PackageChange
from resolver.runtime.redaction import redact
from resolver.runtime.verbose import is_verbose

_UV_STEP = re.compile(r" *(Download|Build|Built|Prepared)")
_UV_DOWNLOAD = re.compile(r" *Downloading (?P<name>\S+) \((?P<size>[\d.]+) ?(?P<unit>MiB|GiB)\)")
_UV_BUILD = re.compile(r" *Building (?P<name>[\w.-]+)(==| @ )")
_MIB_PER_UNIT = {"MiB": 1, "GiB": 1024}
_LONG_DOWNLOAD_MIB = 100
_MOST_ADDITIONS_LISTED = 10


def progress_of_tool(line: str) -> str | None:
    """Return what to show for a line that uv printed, or None to show nothing.

    Without `--verbose`, only the start of a step that may take minutes is shown.
    """
    if not _UV_STEP.match(line):
        return None
    if is_verbose():
        return redact(line.strip())

    download = _UV_DOWNLOAD.match(line)
    if download:
        size_mib = float(download["size"]) * _MIB_PER_UNIT[download["unit"]]
        if size_mib >= _LONG_DOWNLOAD_MIB:
            return redact(f"Downloading {download['name']} ({size_mib:.0f} MiB)")
    build = _UV_BUILD.match(line)
    if build:
        return f"Building {build['name']} from source"
    return None


def listed_changes(changes: Sequence[PackageChange]) -> list[str]:
    """Return a line for each change. Without `--verbose`, a new stack's packages share one line."""
    added = [change.name for change in changes if not change.old]
    if not is_summed_up(added):
        return [str(change) for change in changes]
    lines = [str(change) for change in changes if change.old]
    lines.append(f"+ {len(added)} new packages, which `--verbose` lists")
    return lines


def is_summed_up(added: Collection[str]) -> bool:
    """Return whether these new packages are a whole stack, and too many to list unasked."""
    return "torch" in added and len(added) > _MOST_ADDITIONS_LISTED and not is_verbose()


def counted_packages(count: int) -> str:
    """Return `1 package`, `2 packages` and so on."""
    if count == 1:
        return "1 package"
    return f"{count} packages"
