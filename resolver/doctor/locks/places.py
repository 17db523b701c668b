"""What an index's address says of the builds on it."""

import re
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from resolver.index.client import pypi_url
from resolver.model.indexes import is_pytorch_index

_VARIANT = re.compile(r"cpu|xpu|cu[0-9]{2,3}|rocm[0-9.]+")
_PAGES = {"torch", "fbgemm-gpu", "torchrec"}


class Place(NamedTuple):
    kind: Literal["pypi", "pytorch", "unknown"]
    variant: str | None = None  # None: the PyTorch index's root, which lists them all
    package: str | None = None  # of a page that lists only one


def place_of(address: str | None) -> Place:
    """A mirror of the PyTorch index is known by its folders, such as `cu126/`."""
    if address is None:
        return Place("pypi")
    try:
        url = urlsplit(address.lower())
    except ValueError:
        return Place("unknown")
    folders = url.path.strip("/").split("/")
    if "nightly" in folders:
        return Place("unknown")
    variant = next((folder for folder in folders[-3:] if _VARIANT.fullmatch(folder)), None)
    if variant or is_pytorch_index(address.lower()):
        return Place("pytorch", variant, folders[-1] if folders[-1] in _PAGES else None)
    return Place("pypi" if url.hostname == urlsplit(pypi_url()).hostname else "unknown")
