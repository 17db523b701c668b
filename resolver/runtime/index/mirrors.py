"""Recognise, check and complete the addresses of indexes and of their mirrors."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Iterable, Mapping, NamedTuple, Sequence
from urllib.parse import SplitResult, unquote, urlsplit

from resolver.runtime.errors import UsageError

TORCH_VARIABLE = "TORCH_INDEX_URL"
PYG_VARIABLE = "PYG_INDEX_URL"
UV_EXTRA_VARIABLES = ("UV_INDEX", "UV_EXTRA_INDEX_URL")
UV_MIRROR_VARIABLES = ("UV_DEFAULT_INDEX", "UV_INDEX_URL")
UV_INDEXES = (*UV_EXTRA_VARIABLES, *UV_MIRROR_VARIABLES)
ADDRESS_HINT = "Start a URL with `https://`, and percent-encode any `/`, `#` or `?` in a password."

_DEFAULT_PORTS = {"http": 80, "https": 443}
_VARIANT = re.compile(r"/(cpu|cpu[-.]cxx11[-.]abi|cu\d+|rocm[\d.]+|xpu)$", re.IGNORECASE)
_OTHER_CHANNEL = re.compile(r"/(nightly|test)$")
_PYG_PAGE = re.compile(r"/torch-[\d.]+(\+|%2[Bb])\w+\.html$")
# An `@` may also belong to the path, as in Azure's `feed@Local`. No host name follows that.
_SPLIT_PASSWORD = re.compile(r"://[^/?#]*:[^/?#]*[/?#\s].*@(localhost|\[|[\w-]+[.:])", re.DOTALL)
_WEB_LOGIN = re.compile(r"https?://.*@", re.DOTALL)


class WebOrigin(NamedTuple):
    """The server of an http or https URL. A login is sent only where this is the same."""

    scheme: str
    host: str
    port: int


def origin(url: str) -> WebOrigin | None:
    """Return the URL's scheme, host and port, or None if it is not an http or https URL."""
    try:
        parts = urlsplit(url)
        if parts.scheme not in _DEFAULT_PORTS:
            return None
        port = parts.port or _DEFAULT_PORTS[parts.scheme]
        return WebOrigin(parts.scheme, parts.hostname or "", port)
    except ValueError:
        return None


def absolute(path: str, folder: Path) -> str:
    """Return the absolute form of a path in a setting, which is relative to `folder`."""
    return os.path.abspath(folder / os.path.expanduser(path))


def as_url(link: str) -> str:
    """Return a URL as it is, and a path as a `file:` URL."""
    if "://" in link:
        return link
    return Path(os.path.abspath(link)).as_uri()


def path_of(file_url: str) -> str:
    """Return the path that a `file:` URL names."""
    return unquote(urlsplit(file_url).path)


def proxy_url(proxy: str) -> str:
    """Return a proxy's address with a scheme, which users may leave out."""
    if "://" in proxy:
        return proxy
    return f"http://{proxy}"


def uv_links(links: Sequence[str]) -> dict[str, str]:
    """Return the variable that gives uv these links, whose logins are then on no command line."""
    if not links:
        return {}
    urls = [as_url(link).replace(",", "%2C") for link in links]
    return {"UV_FIND_LINKS": ",".join(urls)}


def check_address(url: str) -> None:
    """Refuse an address whose password a raw `/`, `#`, `?` or space splits.

    The scrubber would not recognise such a password, and so would not hide it.
    """
    is_unreadable = _WEB_LOGIN.match(url) and origin(url) is None
    if is_unreadable or _SPLIT_PASSWORD.search(url):
        raise UsageError("An index's or a proxy's address is not a well-formed URL", ADDRESS_HINT)


def check_proxies(environ: Mapping[str, str], *others: str | None) -> None:
    """Check the addresses of the proxies in the environment, and those of `others`."""
    names = ("http_proxy", "https_proxy", "all_proxy")
    ambient = [value for name, value in environ.items() if name.lower() in names]
    for proxy in (*others, *ambient):
        if proxy:
            check_address(proxy_url(proxy))


def with_login(url: str, others: Iterable[str]) -> str:
    """Give an address that has no login that of the nearest of `others` on the same server."""
    server = origin(url)
    if server is None:
        return url
    parts = urlsplit(url)
    if "@" in parts.netloc:
        return url
    on_server = [urlsplit(other) for other in others if origin(other) == server]
    lenders = [other for other in on_server if "@" in other.netloc]
    if not lenders:
        return url

    def shared_path_length(other: SplitResult) -> int:
        return len(os.path.commonpath([f"/{parts.path}", f"/{other.path}"]))

    nearest = max(lenders, key=shared_path_length)
    login, _, _ = nearest.netloc.rpartition("@")
    return url.replace("://", f"://{login}@", 1)


def torch_root(url: str) -> str:
    """Return the folder that holds cpu/, cu128/ and so on, given it or one of those."""
    return _VARIANT.sub("", url.rstrip("/"))


def pyg_root(url: str) -> str:
    """Return the folder that holds torch-2.8.0+cu128.html and so on, given it or such a page."""
    return re.sub(r"/[^/]*\.html$", "", url).rstrip("/")


def is_pyg_mirror_page(link: str) -> bool:
    """Return whether the link is a page of a mirror of PyG's, and so names that mirror."""
    return bool(_PYG_PAGE.search(link)) and "://data.pyg.org/" not in link


def is_torch_variant(url: str, name: str = "") -> bool:
    """Return whether the index is one variant of the PyTorch index, or of a mirror of it.

    Other projects have a `cu128/` too, so the address or the index's name must say `torch`.
    """
    place = re.sub(r"://[^/]*@", "://", url).rstrip("/")
    says_torch = "torch" in f"{name} {place}".lower()
    return says_torch and bool(_VARIANT.search(place))


def is_stable_mirror(url: str) -> bool:
    """Return whether this is neither PyTorch's own server nor a channel of other wheels."""
    server = origin(url)
    if server and server.host.endswith(".pytorch.org"):
        return False
    return not _OTHER_CHANNEL.search(torch_root(url))


def uv_variable_addresses(environ: Mapping[str, str]) -> list[str]:
    """Return every index in uv's variables, each as `URL` or `NAME=URL`."""
    words = []
    for name in UV_INDEXES:
        words += environ.get(name, "").split()
    return words


def pip_addresses(pip: Mapping[str, str]) -> list[str]:
    """Return every index and link in pip's settings."""
    words = []
    for key in ("extra-index-url", "index-url", "find-links"):
        words += pip.get(key, "").split()
    return words
