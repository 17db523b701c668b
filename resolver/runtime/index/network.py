"""The rules by which gpustack and install.sh choose the certificates and the proxy for uv.

uv's own setting wins, and pip's fills in for it. Only behind pip's mirror does pip's come first.
"""

from __future__ import annotations

import os
from pathlib import Path
from typing import Mapping, NamedTuple, Sequence

from resolver.runtime.index import mirrors

_SYSTEM_CERTS = "/etc/ssl/certs"


class UvFileSettings(NamedTuple):
    """What uv's TOML files say of the network. For install.sh, which reads none, it is empty."""

    http_proxy: str | None = None
    https_proxy: str | None = None
    no_proxy: Sequence[str] = ()
    system_certs: bool | None = None


class NetworkChoice(NamedTuple):
    """The certificates and the proxy with which the indexes are reached."""

    cert: str | None  # a bundle or a folder of certificate authorities
    client_cert: str | None
    proxy: str | None
    variables: dict[str, str]  # what else uv has to be told


def choose_network(
    pip: Mapping[str, str],
    uv_files: UvFileSettings,
    environ: Mapping[str, str],
    cwd: Path,
    *,
    mirror_tool: str | None,
    has_own_index: bool,
) -> NetworkChoice:
    """Join the network settings of uv and pip.

    `mirror_tool` is "uv" or "pip" if the mirror of PyPI is that tool's own setting.
    `has_own_index` says that some index other than the public ones is in use.
    """
    pip_first = mirror_tool == "pip"
    cert = _choose_file(environ.get("SSL_CERT_FILE"), pip_bundles(pip, environ), cwd, pip_first)
    client_cert = _choose_file(
        environ.get("SSL_CLIENT_CERT"), [pip.get("client-cert")], cwd, pip_first
    )
    proxy, proxy_variables = _choose_proxy(pip, uv_files, environ, pip_first)

    variables = {}
    # pip trusts the system's store as well as its bundle; uv trusts it only when told to.
    if mirror_tool != "uv" and _has_system_certs():
        if cert and os.path.isfile(cert) and not environ.get("SSL_CERT_FILE"):
            variables["SSL_CERT_DIR"] = _SYSTEM_CERTS
        elif not cert and (has_own_index or proxy or _has_proxy_variable(environ)):
            variables["UV_SYSTEM_CERTS"] = "true"
    if environ.get("UV_NATIVE_TLS"):
        variables["UV_SYSTEM_CERTS"] = environ["UV_NATIVE_TLS"]
    elif uv_files.system_certs is not None:
        variables["UV_SYSTEM_CERTS"] = str(uv_files.system_certs).lower()

    variables = unless_set(variables, environ)
    variables.update(proxy_variables)
    return NetworkChoice(cert, client_cert, proxy, variables)


def pip_bundles(pip: Mapping[str, str], environ: Mapping[str, str]) -> list[str | None]:
    """Return the values of pip's settings for certificate authorities, the strongest first."""
    return [pip.get("cert"), environ.get("REQUESTS_CA_BUNDLE"), environ.get("CURL_CA_BUNDLE")]


def unless_set(variables: Mapping[str, str], environ: Mapping[str, str]) -> dict[str, str]:
    """Return those of the variables that the user has not set, since the user's own value wins."""
    return {name: value for name, value in variables.items() if not environ.get(name)}


def _choose_file(
    of_uv: str | None, of_pip: Sequence[str | None], cwd: Path, pip_first: bool
) -> str | None:
    """Return the absolute path of the strongest of these files that exists."""
    candidates = [of_uv, *of_pip]
    if pip_first:
        candidates = [*of_pip, of_uv]
    for candidate in filter(None, candidates):
        path = mirrors.absolute(candidate, cwd)
        if os.path.exists(path):
            return path
    return None


def _choose_proxy(
    pip: Mapping[str, str], uv_files: UvFileSettings, environ: Mapping[str, str], pip_first: bool
) -> tuple[str | None, dict[str, str]]:
    """Return the proxy for both schemes, and the variables that make exceptions to it."""
    files_have_proxy = bool(uv_files.https_proxy or uv_files.http_proxy)
    uv_has_proxy = files_have_proxy or _has_proxy_variable(environ)
    proxy = None
    if pip_first or not uv_has_proxy:
        proxy = pip.get("proxy")

    variables = {}
    if uv_files.no_proxy:
        variables["no_proxy"] = ",".join(uv_files.no_proxy)
    if files_have_proxy and not proxy:
        # Our one proxy covers both schemes, while uv's settings keep them apart.
        proxy = uv_files.https_proxy
        ambient = environ.get("http_proxy") or environ.get("HTTP_PROXY", "")
        variables["http_proxy"] = uv_files.http_proxy or ambient
    mirrors.check_proxies(environ, proxy, variables.get("http_proxy"))

    in_capitals = {name.upper(): value for name, value in variables.items()}
    variables.update(in_capitals)
    if proxy:
        proxy = mirrors.proxy_url(proxy)
    return proxy, variables


def _has_proxy_variable(environ: Mapping[str, str]) -> bool:
    names = ("HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy")
    return any(environ.get(name) for name in names)


def _has_system_certs() -> bool:
    return os.path.isdir(_SYSTEM_CERTS) and any(Path(_SYSTEM_CERTS).glob("*.crt"))
