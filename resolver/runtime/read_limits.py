"""Read a small file that is found, not named: settings, and our own records."""

from __future__ import annotations

import contextlib
import json
from pathlib import Path
from typing import Any

from resolver.runtime.errors import UsageError
from resolver.runtime.formats import refuse_newer_format

_MIB = 1024 * 1024
_LIMIT_MIB = 4


def read_small(path: Path, limit_mib: int = _LIMIT_MIB) -> bytes:
    """Return the file's bytes, or none unless it is a plain file. Refuse one past the limit."""
    if not path.is_file():
        return b""
    limit_bytes = limit_mib * _MIB
    with path.open("rb") as file:
        data = file.read(limit_bytes + 1)
    if len(data) > limit_bytes:
        raise UsageError(f"`{path}` is larger than the limit of {limit_mib} MiB")
    return data


def read_versioned_json(path: Path, schema: int) -> dict[str, Any]:
    """Return the content of one of our JSON records, and refuse one of a newer format.

    The result is empty if the file is absent, damaged or of a format that never existed.
    """
    record = None
    with contextlib.suppress(ValueError, RecursionError):
        record = json.loads(read_small(path))
    refuse_newer_format(record, path, schema)
    if isinstance(record, dict) and record.get("schema") == schema:
        return record
    return {}
