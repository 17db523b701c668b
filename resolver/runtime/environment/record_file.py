"""Read and write RECORD, the list of a distribution's files."""

from __future__ import annotations

import base64
import csv
import hashlib
import io
from pathlib import Path
from typing import Mapping, NamedTuple

from resolver.runtime.disk import rewrite


class RecordRow(NamedTuple):
    """One line of a RECORD. What the line leaves out is empty."""

    path: str  # relative to site-packages
    hash: str = ""  # such as `sha256=...`
    size: str = ""

    @property
    def digest(self) -> str:
        """The SHA-256 as the line spells it, or nothing if it has another hash."""
        algorithm, _, digest = self.hash.partition("=")
        return digest.rstrip("=") if algorithm == "sha256" else ""


def parse_record(text: str) -> list[RecordRow]:
    """Return the lines of a RECORD, or none if it is not CSV."""
    try:
        return [RecordRow(*cells[:3]) for cells in csv.reader(text.splitlines()) if cells]
    except csv.Error:
        return []


def read_record(info: Path) -> list[RecordRow]:
    """Return the lines of the RECORD in a .dist-info folder, or none if it cannot be read."""
    path = info / "RECORD"
    try:
        if not path.is_file():
            return []
        return parse_record(path.read_text(encoding="utf-8", errors="surrogateescape"))
    except OSError:
        return []


def encoded_digest(digest: bytes) -> str:
    """Return a digest as RECORD spells it."""
    return base64.urlsafe_b64encode(digest).rstrip(b"=").decode()


def update_record(info: Path, rewritten: Mapping[str, bytes]) -> None:
    """Give the new hash and size to each of these files that the RECORD lists."""
    rows = read_record(info)
    if not any(row.path in rewritten for row in rows):
        return
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for row in rows:
        if row.path in rewritten:
            data = rewritten[row.path]
            digest = encoded_digest(hashlib.sha256(data).digest())
            writer.writerow([row.path, f"sha256={digest}", len(data)])
        else:
            writer.writerow(row)
    rewrite(info / "RECORD", text.getvalue().encode(errors="surrogateescape"))
