"""What gpustack and install.sh both know of mirrors' addresses."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Iterable, Mapping, Sequence
from urllib.parse import urlsplit

from resolver.runtime.errors import UsageError

TORCH_VARIABLE, PYG_VARIABLE = "TORCH_INDEX_URL", "PYG_INDEX_URL"
UV_INDEXES = ("UV_INDEX", "UV_EXTRA_INDEX_URL", "UV_DEFAULT_INDEX", "UV_INDEX_URL")
ADDRESS_HINT = "Start a URL with `https://`, and percent-encode any `/`, `#` or `?` in a password."
_VARIANT = re.compile(r"/(cpu|cpu[-.]cxx11[-.]abi|cu\d+|rocm[\d.]+|xpu)$", re.IGNORECASE)
_OTHER_CHANNEL = re.compile(r"/(nightly|test)$")


def uv_links(links: Sequence[str]) -> dict[str, str]:
    """As a variable, so that their logins are on no command line and in no file."""
    joined = ",".join(as_url(link).replace(",", "%2C") for link in links)
    return {"UV_FIND_LINKS": joined} if links else {}


def as_url(link: str) -> str:
    return link if "://" in link else Path(os.path.abspath(link)).as_uri()


def check_address(url: str) -> None:
    """Refuse one whose password a raw `/`, `#`, `?` or space splits, as `redact` would miss it."""
    # An `@` may also belong to the path, as in Azure's `feed@Local`. No host name follows that.
    split = re.search(r"://[^/?#]*:[^/?#]*[/?#\s].*@(localhost|\[|[\w-]+[.:])", url, re.DOTALL)
    if split or (re.match(r"https?://.*@", url, re.DOTALL) and origin(url) is None):
        raise UsageError("An index's or a proxy's address is not a well-formed URL", ADDRESS_HINT)


def check_proxies(environ: Mapping[str, str], *others: str | None) -> None:
    names = ("http_proxy", "https_proxy", "all_proxy")
    for proxy in (*others, *(value for name, value in environ.items() if name.lower() in names)):
        check_address(proxy if proxy and "://" in proxy else f"http://{proxy or ''}")


def origin(url: str) -> tuple[str, str | None, int | None] | None:
    """A login is sent only where this is the same. None for what is not an http or https URL."""
    try:
        parts = urlsplit(url)
        default = {"http": 80, "https": 443}.get(parts.scheme)
        return (parts.scheme, parts.hostname, parts.port or default) if default else None
    except ValueError:
        return None


def with_login(url: str, others: Iterable[str]) -> str:
    """If it has no login, with that of the nearest of `others` on the same server."""
    server = origin(url)
    if server is None or "@" in urlsplit(url).netloc:
        return url
    path, near = urlsplit(url).path, [urlsplit(each) for each in others if origin(each) == server]
    lenders = [each for each in near if "@" in each.netloc]
    if not lenders:
        return url
    lender = max(lenders, key=lambda each: len(os.path.commonpath([f"/{path}", f"/{each.path}"])))
    return url.replace("://", f"://{lender.netloc.rpartition('@')[0]}@", 1)


def torch_root(url: str) -> str:
    """The folder that holds cpu/, cu128/ and so on, from that folder or one of those."""
    return _VARIANT.sub("", url.rstrip("/"))


def pyg_root(url: str) -> str:
    """The folder that holds torch-2.8.0+cu128.html and so on, from that folder or such a page."""
    return re.sub(r"/[^/]*\.html$", "", url).rstrip("/")


def pyg_page_among(links: Iterable[str]) -> str | None:
    """The first that is a page of a mirror of PyG's, and so names that mirror."""
    pages = (link for link in links if re.search(r"/torch-[\d.]+(\+|%2[Bb])\w+\.html$", link))
    return next((page for page in pages if "://data.pyg.org/" not in page), None)


def is_torch_variant(url: str, name: str = "") -> bool:
    """Other projects have a `cu128/` too, so the address or the index's name must say `torch`."""
    place = re.sub(r"://[^/]*@", "://", url).rstrip("/")
    return bool(_VARIANT.search(place)) and "torch" in f"{name} {place}".lower()


def is_stable_mirror(url: str) -> bool:
    """Not PyTorch's own server, nor a channel whose wheels differ from the releases."""
    server = origin(url)
    own = server and (server[1] or "").endswith(".pytorch.org")
    return not own and not _OTHER_CHANNEL.search(torch_root(url))


def torch_mirror_among(indexes: Iterable[tuple[str, str]]) -> str | None:
    """The first of these addresses, each with its name, that mirrors the PyTorch index."""
    found = (url for url, name in indexes if is_torch_variant(url, name) and is_stable_mirror(url))
    return next(found, None)


def uv_variable_addresses(environ: Mapping[str, str]) -> list[str]:
    """Each is `URL` or `NAME=URL`."""
    return [word for name in UV_INDEXES for word in environ.get(name, "").split()]


def pip_addresses(pip: Mapping[str, str]) -> list[str]:
    keys = ("extra-index-url", "index-url", "find-links")
    return [word for key in keys for word in pip.get(key, "").split()]
