"""Take credentials out of the direct_url.json that uv and pip leave in an installed package."""

from __future__ import annotations

import base64
import csv
import hashlib
import io
import json
from pathlib import Path
from typing import Iterable, Mapping

from resolver.runtime.pins import canonical
from resolver.runtime.variables import split_address, without_credentials


def scrub_direct_urls(sites: Iterable[Path], addresses: Mapping[str, str]) -> None:
    """Give each of these packages its address as it is locked, and keep its RECORD true."""
    for site in sites:
        for path in site.glob("*.dist-info/direct_url.json"):
            name = canonical(path.parent.name.partition("-")[0])
            if name in addresses:
                _scrub(path, addresses[name])


def _scrub(path: Path, address: str) -> None:
    noted = json.loads(path.read_bytes())
    place, _ = split_address(address, is_git="vcs_info" in noted)
    if place.startswith("git+"):
        place = place[len("git+") :]
    url = without_credentials(place, noted["url"])
    if url == noted["url"]:
        return
    data = json.dumps({**noted, "url": url}).encode()
    _replace(path, data)
    _update_record(path, data)


def _update_record(path: Path, data: bytes) -> None:
    record = path.with_name("RECORD")
    with record.open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
    for row in rows:
        if row[:1] == [f"{path.parent.name}/{path.name}"]:
            row[1:] = [f"sha256={digest}", str(len(data))]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    _replace(record, text.getvalue().encode())


def _replace(path: Path, data: bytes) -> None:
    """Write a new file, as the old one may be a link into uv's cache."""
    mode = path.stat().st_mode
    path.unlink()
    path.write_bytes(data)
    path.chmod(mode)
