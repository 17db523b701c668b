"""HTTP requests with the logins, proxy, certificates and patience that uv is given."""

import os
import ssl
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import unquote_to_bytes, urljoin, urlsplit

import requests
from requests.adapters import HTTPAdapter, Retry
from requests.auth import HTTPBasicAuth
from requests.utils import get_netrc_auth, should_bypass_proxies
from urllib3.exceptions import InvalidHeader

from resolver.index.uv_env import uv_environment
from resolver.model.indexes import Indexes
from resolver.runtime.index.mirrors import origin, with_login

_TIMEOUTS_S = (8, 60)  # to connect, and between bytes
_RETRIES = 3
_MAX_WAIT_S = 30
_MAX_REDIRECTS = 10


class _Retry(Retry):
    def get_retry_after(self, response: Any) -> float | None:
        """A server may ask for hours, or in a form that cannot be read."""
        with suppress(InvalidHeader):
            return min(super().get_retry_after(response) or 0, _MAX_WAIT_S)
        return None


class _Adapter(HTTPAdapter):
    """requests takes one bundle of authorities, where uv and pip join several."""

    def __init__(self, env: dict[str, str]) -> None:
        self._env, retries = env, env.get("UV_HTTP_RETRIES", "")
        retry = _Retry(
            total=int(retries) if retries.isdecimal() else _RETRIES,
            connect=1,
            other=0,  # such as a certificate that is not trusted
            backoff_factor=0.3,
            status_forcelist=(429, 500, 502, 503, 504),
            raise_on_status=False,
        )
        super().__init__(max_retries=retry)

    @cached_property
    def _authorities(self) -> ssl.SSLContext:
        context = ssl.create_default_context()
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT  # uv and pip take older authorities too
        # OpenSSL reads a folder only by hashed file names, and uv reads every file in it.
        folders = filter(None, self._env.get("SSL_CERT_DIR", "").split(os.pathsep))
        files = [path for folder in folders for path in Path(folder).glob("*")]
        for file in filter(None, (self._env.get("SSL_CERT_FILE"), *files)):
            with suppress(OSError):
                context.load_verify_locations(file)
        return context

    def build_connection_pool_key_attributes(
        self, request: requests.PreparedRequest, verify: Any, cert: Any = None
    ) -> Any:
        host, pool = super().build_connection_pool_key_attributes(request, verify, cert)
        if verify and host["scheme"] == "https":
            pool["ssl_context"] = self._authorities
        return host, pool


def _seconds(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 8 else 0


class Transport:
    def __init__(self, indexes: Indexes) -> None:
        self._indexes, self._env = indexes, uv_environment(indexes)
        self._adapter = _Adapter(self._env)
        self._timeouts_s = (
            _seconds(self._env.get("UV_HTTP_CONNECT_TIMEOUT", "")) or _TIMEOUTS_S[0],
            _seconds(self._env.get("UV_HTTP_TIMEOUT", "")) or _TIMEOUTS_S[1],
        )
        self._lenders = [indexes.index_url or "", indexes.torch_index_url, indexes.pyg_index_url]
        self._lenders += [*indexes.extra_index_urls, *indexes.find_links]

    def get(self, url: str, accept: str) -> requests.Response:
        """The streamed answer, whose `url` has no login. Raises OSError or ValueError.

        Redirects are followed here, as requests would keep the first host's proxy and trust, and
        put netrc's login in place of the address's.
        """
        for _ in range(_MAX_REDIRECTS + 1):
            response = self._send(url, accept)
            if not response.is_redirect:
                return response
            response.close()
            url = urljoin(url, response.headers["Location"])
        raise requests.TooManyRedirects(f"it redirects more than {_MAX_REDIRECTS} times")

    def _send(self, url: str, accept: str) -> requests.Response:
        if origin(url) is None:
            raise requests.exceptions.InvalidURL("it leads to no http or https address")
        parts = urlsplit(url)
        host = parts.netloc.rpartition("@")[2]
        if host != parts.netloc and url not in self._lenders:
            self._lenders.insert(0, url)  # for the files that this page links to
        bare = parts._replace(netloc=host).geturl()
        headers = {**requests.utils.default_headers(), "Accept": accept}
        request = requests.Request("GET", bare, headers, auth=self._login(url))
        trusted = {parts.hostname, host, f"{parts.scheme}://{host}", "*"}
        return self._adapter.send(
            request.prepare(),
            stream=True,
            timeout=self._timeouts_s,
            verify=trusted.isdisjoint(self._indexes.insecure_hosts),
            cert=self._indexes.client_cert,
            proxies=self._proxies(bare),
        )

    def _login(self, url: str) -> HTTPBasicAuth | None:
        """As bytes, because requests would send text as Latin-1, and uv sends UTF-8."""
        parts = urlsplit(with_login(url, self._lenders))
        user, password = map(unquote_to_bytes, (parts.username or "", parts.password or ""))
        if not password and (stored := get_netrc_auth(url)) and user in (b"", stored[0].encode()):
            user, password = stored[0].encode(), stored[1].encode()
        return HTTPBasicAuth(user, password) if user or password else None

    def _proxies(self, url: str) -> dict[str, str]:
        def setting(name: str) -> str | None:
            return self._env.get(name) or self._env.get(name.upper())

        scheme = urlsplit(url).scheme
        proxy = setting(f"{scheme}_proxy") or setting("all_proxy")
        if not proxy or should_bypass_proxies(url, setting("no_proxy")):
            return {}
        return {scheme: proxy}
