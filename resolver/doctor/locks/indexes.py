"""Tell from an index's address which builds are on it."""

import re
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from resolver.index.client import pypi_url
from resolver.model.indexes import is_pytorch_index

_VARIANT = re.compile(r"cpu|xpu|cu[0-9]{2,3}|rocm[0-9.]+")
_PACKAGE_PAGES = {"torch", "fbgemm-gpu", "torchrec"}


class IndexScope(NamedTuple):
    """The builds that an address offers."""

    kind: Literal["pypi", "pytorch", "unknown"]
    variant: str | None = None  # None at the PyTorch index's root, which lists them all
    package: str | None = None  # of a page that lists only one


PYPI_SCOPE = IndexScope("pypi")
UNKNOWN_SCOPE = IndexScope("unknown")


def scope_of(address: str | None) -> IndexScope:
    """Return what the address offers. None stands for the default index.

    A mirror of the PyTorch index is known by its folders, such as `cu126/`.
    """
    if address is None:
        return PYPI_SCOPE
    address = address.lower()
    try:
        url = urlsplit(address)
    except ValueError:
        return UNKNOWN_SCOPE
    folders = url.path.strip("/").split("/")
    if "nightly" in folders:
        return UNKNOWN_SCOPE

    variant = next(filter(_VARIANT.fullmatch, folders[-3:]), None)
    if variant or is_pytorch_index(address):
        if folders[-1] in _PACKAGE_PAGES:
            return IndexScope("pytorch", variant, package=folders[-1])
        return IndexScope("pytorch", variant)
    if url.hostname == urlsplit(pypi_url()).hostname:
        return PYPI_SCOPE
    return UNKNOWN_SCOPE
