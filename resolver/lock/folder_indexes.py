"""Tell a private package from a copy of a public one, in the folders that pip has as indexes.

Such a folder is often a cache of PyPI, with the wheels of one Python and of older releases. uv
looks no further than the first index that has a release, so searching that folder first would
hide PyPI's other wheels, and hold packages back.
"""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from packaging.utils import parse_sdist_filename, parse_wheel_filename
from packaging.version import Version

from resolver.model.indexes import Indexes
from resolver.runtime.index.mirrors import path_of
from resolver.runtime.read_limits import read_small

_LINK = re.compile(r"""href=["']([^"'#]+)(?:#sha256=(\w+))?""", re.IGNORECASE)
_PAGE_LIMIT_MIB = 16


class FolderFile(NamedTuple):
    """A wheel or a source archive that a folder's page lists."""

    name: str
    version: Version
    sha256: str  # empty where the page gives none


def folders_to_set_aside(indexes: Indexes) -> list[Path]:
    """Return pip's extra indexes if they are folders, and the only indexes beside the main one."""
    extras = indexes.extra_index_urls
    if indexes.offline or extras != indexes.pip_extra_index_urls or indexes.index_url in extras:
        return []
    if not all(url.startswith("file:") for url in extras):
        return []
    return [Path(path_of(url)) for url in extras]


def newest_files(folders: list[Path], package: str) -> list[FolderFile]:
    """Return the files of the package's newest release in the first folder that has any."""
    for folder in folders:
        page = read_small(folder / package / "index.html", _PAGE_LIMIT_MIB)
        files = []
        for link, sha256 in _LINK.findall(page.decode(errors="replace")):
            name = unquote(link).rpartition("/")[2]
            version = _version_of(name)
            if version:
                files.append(FolderFile(name, version, sha256))
        if files:
            newest = max(file.version for file in files)
            return [file for file in files if file.version == newest]
    return []


def _version_of(file_name: str) -> Version | None:
    try:
        if file_name.endswith(".whl"):
            return parse_wheel_filename(file_name)[1]
        return parse_sdist_filename(file_name)[1]
    except ValueError:
        return None
