"""Take credentials out of the direct_url.json that uv and pip leave in an installed package."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Iterable, Mapping

from resolver.runtime.disk import rewrite
from resolver.runtime.environment.record_file import update_record
from resolver.runtime.pins import canonical
from resolver.runtime.variables import split_address, without_credentials


def scrub_direct_urls(sites: Iterable[Path], addresses: Mapping[str, str]) -> None:
    """Give each of these packages its address as it is locked, and keep its RECORD true."""
    for site in sites:
        for path in site.glob("*.dist-info/direct_url.json"):
            name = canonical(path.parent.name.partition("-")[0])
            if name in addresses:
                _scrub(path, addresses[name])


def _scrub(path: Path, locked_address: str) -> None:
    direct_url = json.loads(path.read_bytes())
    place, _ = split_address(locked_address, is_git="vcs_info" in direct_url)
    if place.startswith("git+"):
        place = place[len("git+") :]
    url = without_credentials(place, direct_url["url"])
    if url == direct_url["url"]:
        return
    data = json.dumps({**direct_url, "url": url}).encode()
    rewrite(path, data)
    info = path.parent
    update_record(info, {f"{info.name}/{path.name}": data})
