"""The installer archive that lies beside a lock, and the install.sh that checks and runs it.

The archive holds all of `resolver.runtime`, and the facts that are the same for every lock.
Bundles, exported images and the distributed check carry the same one.
"""

import functools
import hashlib
import io
import json
import stat
import zipfile
from pathlib import Path
from typing import Any

from resolver import paths
from resolver.catalog.load import load_catalog
from resolver.lock import store
from resolver.lock.edits import with_checksum
from resolver.model.catalog import Catalog
from resolver.model.indexes import PYG_INDEX, PYTORCH_INDEX
from resolver.runtime.errors import GpustackError
from resolver.runtime.installer import launch
from resolver.runtime.transaction import atomic_dir

_PACKAGE = Path(__file__).parents[1]
_MAIN = f"""\
import sys

from {launch.__name__} import launch

sys.exit(launch(*sys.argv[1:]))
"""
_EARLIEST_DATE = (1980, 1, 1, 0, 0, 0)
_UNIX = 3
_LIMIT_MIB = 16


def render_script() -> str:
    """Return the text of install.sh, which is the same in every lock and bundle."""
    text = Path(__file__).with_name(store.SCRIPT).read_text(encoding="utf-8")
    return with_checksum(store.SCRIPT, text)


def build_archive() -> bytes:
    """Return this gpustack's installer archive, which has the same bytes on every machine."""
    members = {
        "__main__.py": _MAIN,
        f"resolver/{launch.COMMON_FACTS}": json.dumps(common_facts(), indent=1) + "\n",
    }
    for path in (_PACKAGE / "__init__.py", *_PACKAGE.glob("runtime/**/*.py")):
        # Reading it as text undoes the line ends that a checkout may have given it.
        members[str(path.relative_to(_PACKAGE.parent))] = path.read_text(encoding="utf-8")

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(members):
            member = zipfile.ZipInfo(name, _EARLIEST_DATE)
            member.create_system = _UNIX
            member.external_attr = (stat.S_IFREG | 0o644) << 16
            # Compressed bytes would depend on the machine's zlib.
            archive.writestr(member, members[name], zipfile.ZIP_STORED)
    return buffer.getvalue()


def reusable_archive(folder: Path) -> bytes | None:
    """Return the archive of the lock in the folder, if it is intact and of the current version."""
    try:
        installer = store.read_stack(atomic_dir.place_of(folder, store.STACK)).installer
    except (GpustackError, OSError):
        return None
    if installer is None or installer.version != launch.VERSION:
        return None
    return intact_archive(folder, installer.sha256)


def intact_archive(folder: Path, sha256: str) -> bytes | None:
    """Return the archive in a lock's folder, or None if it is absent or has another hash."""
    path = atomic_dir.place_of(folder, store.ARCHIVE)
    try:
        if not path.is_file():
            return None
        data = paths.read_bytes(path, limit_mib=_LIMIT_MIB)
    except (GpustackError, OSError):
        return None
    if hashlib.sha256(data).hexdigest() != sha256:
        return None
    return data


def signatures_in(archive: bytes) -> list[dict[str, str]]:
    """Return the error signatures that an archive carries. An older one may have fewer."""
    try:
        with zipfile.ZipFile(io.BytesIO(archive)) as members:
            facts = json.loads(members.read(f"resolver/{launch.COMMON_FACTS}"))
        return list(facts["signatures"])
    except (zipfile.BadZipFile, KeyError, ValueError):
        return []


@functools.cache
def common_facts() -> dict[str, Any]:
    """Return the default indexes, and the error signatures without those of any overlay."""
    return {
        "torch_index_url": PYTORCH_INDEX,
        "pyg_index_url": PYG_INDEX,
        "signatures": signatures_of(load_catalog(own=False)),
    }


def signatures_of(catalog: Catalog) -> list[dict[str, str]]:
    """Return a catalog's error signatures, without the `id` that only the doctor uses."""
    rows = [dict(row) for row in catalog.signatures]
    for row in rows:
        row.pop("id", None)
    return rows
