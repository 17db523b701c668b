"""Notice that uv's cache is damaged, and fetch again without it.

uv checks a wheel's hash once, and from then on links to the files that it unpacked. Whatever has
changed those files since then would pass into the environment unseen.
"""

from __future__ import annotations

from pathlib import Path
from typing import Callable

from resolver.runtime.disk import remove_tree
from resolver.runtime.environment import distributions, records
from resolver.runtime.errors import UnavailableError
from resolver.runtime.index.failures import DamagedCacheError
from resolver.runtime.installer.fetch import SpareCache
from resolver.runtime.installer.job import InstallJob, InstallWarning

_SPARE_CACHE_FOLDER = ".gpustack-cache"


def fetch_with_retry(
    job: InstallJob, root: Path, fetch: Callable[[SpareCache | None], None]
) -> list[InstallWarning]:
    """Have `fetch` install under `root`, and once more with a spare cache if uv's was damaged."""
    root.mkdir(parents=True)
    started_ns = root.stat().st_mtime_ns
    try:
        fetch(None)
    except DamagedCacheError:
        names = job.names
        problem = "uv could not read its cache"
        cure = "uv cache clean"
    else:
        if not job.tool.uv:
            return []
        names = records.damaged_packages(distributions.staged_sites(root), started_ns)
        problem = f"uv's cache holds damaged files of {', '.join(names)}"
        cure = f"uv cache clean {' '.join(names)}"
    if not names:
        return []

    job.progress(f"{problem}: fetching afresh")
    message = f"{problem}. `{cure}` mends that"
    remove_tree(root)
    root.mkdir()
    spare_cache = SpareCache(root / _SPARE_CACHE_FOLDER, names)
    try:
        fetch(spare_cache)
    except UnavailableError as error:
        raise UnavailableError(error.message, f"{message}. {error.hint or ''}") from error
    remove_tree(spare_cache.folder)
    return [InstallWarning("damaged-cache", message)]
