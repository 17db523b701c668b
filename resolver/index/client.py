"""List and download from a simple index (PEP 503 and 691), with the user's network settings."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

import requests
from packaging.utils import parse_wheel_filename
from packaging.version import Version
from pypi_simple import (
    ACCEPT_JSON_PREFERRED,
    PYPI_SIMPLE_ENDPOINT,
    ProjectPage,
    UnsupportedRepoVersionError,
)

from resolver.index.transport import Transport
from resolver.model.indexes import Indexes
from resolver.model.nesting import TOO_DEEP, too_deep
from resolver.paths import MIB
from resolver.runtime.errors import ProblemError, UnavailableError, UsageError
from resolver.runtime.index.failures import LOGIN_HINT, PAGE_HINT, network_hint, wants_login
from resolver.runtime.index.mirrors import origin

PYPI = PYPI_SIMPLE_ENDPOINT
MAX_PAGE_MIB = 64
MAX_PAGE_TAGS = 300_000  # in JSON, objects and lists; a file takes about three
_UNREADABLE = "is not an index page that can be read"


class IndexUnreachableError(UnavailableError):
    """The index did not answer, or answered with an error."""


class BadPageError(UsageError):
    """The whole page has come, and is past a limit or is no index page."""

    def __init__(self, page: str, fault: str) -> None:
        super().__init__(f"{page} {fault}", PAGE_HINT)


class ListedWheel(NamedTuple):
    filename: str
    version: Version
    url: str
    sha256: str | None
    yanked: bool
    size: int | None = None


class IndexClient:
    def __init__(self, indexes: Indexes) -> None:
        self._offline, self._transport = indexes.offline, Transport(indexes)
        self._login_statuses: dict[object, set[int]] = {}  # by server

    def doubts_login(self, url: str) -> bool:
        """Whether that server has answered our login with nothing but 403, as to a wrong one."""
        return self._login_statuses.get(origin(url)) == {403}

    def list_wheels(self, index_url: str, name: str) -> list[ListedWheel]:
        """Empty if the index lacks the package: the PyTorch index says that with a 403."""
        return self.list_page(f"{index_url.rstrip('/')}/{name}/", name)

    def forbids(self, index_url: str, name: str) -> bool:
        """Whether the index answers 403 for the package's page."""
        page = f"{index_url.rstrip('/')}/{name}/"
        with self._get(page, ACCEPT_JSON_PREFERRED, absent=(403, 404, 410)) as response:
            return response.status_code == 403

    def list_page(self, page: str, name: str) -> list[ListedWheel]:
        """A package's wheels on its own page, or on a flat one such as PyG's."""
        if page.startswith("file:"):
            return _list_folder(page, name)
        with self._get(page, ACCEPT_JSON_PREFERRED, absent=(403, 404, 410)) as response:
            if not response.ok:
                return []
            body = bytearray()
            for block in response.iter_content(MIB):
                body += block
                if len(body) > MAX_PAGE_MIB * MIB:
                    break
            kind = response.headers.get("Content-Type", "text/html").partition(";")[0]
            base = response.url
            # Without either, a connection that is cut looks like the end of the page.
            whole = "Content-Length" in response.headers or "Transfer-Encoding" in response.headers
        return _parse_page(body, kind, base, name, whole=whole)

    def download(
        self,
        wheel: ListedWheel,
        file: IO[bytes] | None = None,
        on_bytes: Callable[[int], None] | None = None,
    ) -> str:
        """Return the wheel's SHA-256, checked against the listing's, and keep it in `file`."""
        digest = hashlib.sha256()
        for block in self._blocks(wheel.url):
            digest.update(block)
            if file:
                file.write(block)
            if on_bytes:
                on_bytes(len(block))
        if wheel.sha256 not in (None, digest.hexdigest()):
            raise ProblemError(
                f"`{wheel.filename}` has the hash {digest.hexdigest()}, "
                f"and its index lists {wheel.sha256}",
                "The download was cut or altered. Try again, and check the mirror.",
                "hash-mismatch",
            )
        return digest.hexdigest()

    def _blocks(self, url: str) -> Iterator[bytes]:
        if url.startswith("file:"):
            with path_of(url).open("rb") as file:
                yield from iter(lambda: file.read(MIB), b"")
        else:
            with self._get(url, "*/*") as response:
                yield from response.iter_content(MIB)

    @contextmanager
    def _get(
        self, url: str, accept: str, absent: tuple[int, ...] = ()
    ) -> Iterator[requests.Response]:
        if self._offline:
            raise IndexUnreachableError(f"{url} is out of reach, as the network is switched off")
        try:
            response = self._transport.get(url, accept)
        except (OSError, ValueError) as error:
            raise _out_of_reach(url, error) from error
        if "Authorization" in response.request.headers:
            self._login_statuses.setdefault(origin(url), set()).add(response.status_code)
        with response:
            if response.status_code == 401:
                raise IndexUnreachableError(wants_login(response.url), LOGIN_HINT)
            if not response.ok and response.status_code not in absent:
                message = f"{url} answered {response.status_code} {response.reason}"
                raise IndexUnreachableError(message, network_hint(message))
            try:
                yield response
            except requests.RequestException as error:
                raise _out_of_reach(url, error) from error


def path_of(file_url: str) -> Path:
    return Path(url2pathname(urlsplit(file_url).path))


def _out_of_reach(url: str, error: BaseException) -> IndexUnreachableError:
    while cause := error.__cause__ or error.__context__:
        error = cause
    why = getattr(error, "strerror", None) or str(error)
    return IndexUnreachableError(f"{url} is out of reach: {why}", network_hint(why))


def _list_folder(page: str, name: str) -> list[ListedWheel]:
    folder = path_of(page)
    listing = folder / "index.html" if page.endswith("/") else folder
    if listing.is_file():
        with listing.open("rb") as file:
            body = file.read(MAX_PAGE_MIB * MIB + 1)
    else:
        links = (f'<a href="{path.as_uri()}"></a>' for path in sorted(folder.glob("*.whl")))
        body = "".join(links).encode()
    return _parse_page(body, "text/html", page, name)


def _check_page(body: bytes | bytearray, kind: str, base: str) -> None:
    if len(body) > MAX_PAGE_MIB * MIB:
        raise BadPageError(base, f"is over the limit of {MAX_PAGE_MIB} MiB")
    if sum(map(body.count, b"{[" if kind.endswith("json") else b"<")) > MAX_PAGE_TAGS:
        raise BadPageError(base, f"is over the limit of {MAX_PAGE_TAGS:,} elements")
    # As HTML it would parse, to a page that lists nothing.
    if b"\0" in body:
        raise BadPageError(base, f"{_UNREADABLE}: it is binary")


def _parse_page(
    body: bytes | bytearray, kind: str, base: str, name: str, *, whole: bool = True
) -> list[ListedWheel]:
    _check_page(body, kind, base)
    text = body.decode(errors="replace")
    try:
        if kind.endswith("json"):
            data = json.loads(text)
            if isinstance(data, dict) and too_deep(data):
                raise BadPageError(base, TOO_DEEP)
            page = ProjectPage.from_json_data(data, base)
        else:
            page = ProjectPage.from_html(name, text, base)
    except UnsupportedRepoVersionError as error:
        raise IndexUnreachableError(
            f"{base} {_UNREADABLE}: it has format "
            f"{error.declared_version[:20]}, and this gpustack reads {error.supported_version}",
            "Upgrade gpustack.",
        ) from error
    except RecursionError as error:
        raise BadPageError(base, TOO_DEEP) from error
    except ValueError as error:
        if isinstance(error, json.JSONDecodeError) and not whole:
            raise IndexUnreachableError(f"{base} {_UNREADABLE}, and may have been cut") from error
        raise BadPageError(base, _UNREADABLE) from error
    wheels = []
    for file in page.packages:
        try:
            filename = unquote(urlsplit(file.url).path.rpartition("/")[2])
            project, version, _, _ = parse_wheel_filename(filename)
        except ValueError:
            continue
        digest = file.digests.get("sha256", "").lower()
        sha256 = digest if re.fullmatch(r"[0-9a-f]{64}", digest) else None
        if project == name and re.fullmatch(r"[\w.+!-]+", filename):
            wheels.append(
                ListedWheel(filename, version, file.url, sha256, file.is_yanked, file.size)
            )
    return wheels
