"""Read a small file that is found, not named: settings, and our own records."""

from __future__ import annotations

import contextlib
import json
from pathlib import Path
from typing import Any

from resolver.runtime.errors import UsageError
from resolver.runtime.formats import refuse_newer_format

_LIMIT_MIB = 4


def read_small(path: Path, limit_mib: int = _LIMIT_MIB) -> bytes:
    """Empty unless it is a plain file."""
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        data = file.read((limit_mib << 20) + 1)
    if len(data) > limit_mib << 20:
        raise UsageError(f"`{path}` is larger than the limit of {limit_mib} MiB")
    return data


def read_versioned_json(path: Path, schema: int) -> dict[str, Any]:
    """Empty if it is absent, damaged or of no format that ever was. A newer one is refused."""
    record = None
    with contextlib.suppress(ValueError, RecursionError):
        record = json.loads(read_small(path))
    refuse_newer_format(record, path, schema)
    if isinstance(record, dict) and record.get("schema") == schema:
        return record
    return {}
