"""uv reads a local wheel's dependencies from the copy that it has unpacked in its cache.

That METADATA may be cut, or edited through an environment that links to it, and still be read.
"""

from collections.abc import Collection
from pathlib import Path

from resolver.runtime.environment import records


def first_damaged(cache: Path, names: Collection[str]) -> Path | None:
    """The METADATA of such a copy of one of these packages, if it is not as its RECORD says."""
    # wheels-v8/KIND/SOURCE/NAME/VERSION.rev marks a local wheel, and VERSION links to the copy.
    marks = (mark for mark in cache.glob("wheels-v*/*/*/*/*.rev") if mark.parent.name in names)
    for path in (p for mark in marks for p in mark.with_suffix("").glob("*.dist-info/METADATA")):
        record = path.with_name("RECORD")
        if record.is_file() and not record.stat().st_size:
            continue  # one of our own stubs, which no later run reads
        hashes, broken = records.read_hashes([path.parents[1]])
        hashed = "" not in hashes.get(str(path), ())
        if broken or (hashed and records.differing([str(path)], hashes)):
            return path
    return None
