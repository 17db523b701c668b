"""The certificates, proxy and patience of the user's uv or pip."""

import math
import os
import re
from collections.abc import Mapping
from pathlib import Path

import msgspec

from resolver.index.uv_config import UvConfig
from resolver.index.values import absolute, first
from resolver.model.indexes import Indexes
from resolver.runtime.index.mirrors import check_proxies

# Settings in uv's files that pass on unchanged, as `UV_` and the name in capitals.
_PLAIN_SETTINGS = (
    *("system_certs", "keyring_provider", "link_mode", "no_cache", "concurrent_downloads"),
    *("concurrent_builds", "concurrent_installs", "python_downloads", "python_preference"),
    *("python_install_mirror", "python_downloads_json_url"),
)
_SYSTEM_CERTS = "/etc/ssl/certs"
_UV_TIMEOUT_S = 30


def with_network(
    indexes: Indexes,
    tool: str | None,
    uv: UvConfig,
    pip: Mapping[str, str],
    environ: Mapping[str, str],
    cwd: Path,
) -> Indexes:
    """Add certificates, the proxy and the rest. pip's come first only if the mirror is pip's."""

    def file(of_uv: str, *of_pip: str | None) -> str | None:
        paths = (*of_pip, environ.get(of_uv)) if tool == "pip" else (environ.get(of_uv), *of_pip)
        found = (absolute(path, cwd) for path in paths if path)
        return next(filter(os.path.exists, found), None)

    bundles = (pip.get("cert"), environ.get("REQUESTS_CA_BUNDLE"), environ.get("CURL_CA_BUNDLE"))
    cert = file("SSL_CERT_FILE", *bundles)
    variables = _pip_variables(pip) | _uv_variables(uv, environ)

    proxy = pip.get("proxy")
    ambient = any(environ.get(n) or environ.get(n.lower()) for n in ("HTTPS_PROXY", "ALL_PROXY"))
    if tool != "pip" and (ambient or uv.https_proxy or uv.http_proxy):
        proxy = None
    proxies = {"no_proxy": ",".join(uv.no_proxy)} if uv.no_proxy else {}
    if not proxy and (uv.https_proxy or uv.http_proxy):
        # `proxy` covers both schemes, while uv's settings keep them apart.
        proxy = uv.https_proxy
        plain = environ.get("http_proxy") or environ.get("HTTP_PROXY", "")
        proxies["http_proxy"] = uv.http_proxy or plain

    check_proxies(environ, proxy, proxies.get("http_proxy"))

    # pip trusts the system's store as well as its bundle; uv trusts it only when told to.
    if tool != "uv" and os.path.isdir(_SYSTEM_CERTS) and any(Path(_SYSTEM_CERTS).glob("*.crt")):
        if cert and os.path.isfile(cert) and not environ.get("SSL_CERT_FILE"):
            variables["SSL_CERT_DIR"] = _SYSTEM_CERTS
        elif not cert and (indexes.index_url or indexes.extra_index_urls or proxy or ambient):
            variables.setdefault("UV_SYSTEM_CERTS", "true")

    variables = {name: value for name, value in variables.items() if not environ.get(name)}
    variables |= proxies | {name.upper(): value for name, value in proxies.items()}
    return msgspec.structs.replace(
        indexes,
        cert=cert,
        client_cert=file("SSL_CLIENT_CERT", pip.get("client-cert")),
        proxy=f"http://{proxy}" if proxy and "://" not in proxy else proxy,
        uv_variables=tuple(sorted(variables.items())),
    )


def _uv_variables(uv: UvConfig, environ: Mapping[str, str]) -> dict[str, str]:
    values = {name: getattr(uv, name) for name in _PLAIN_SETTINGS}
    values["system_certs"] = first(
        [environ.get("UV_NATIVE_TLS") or None, uv.system_certs, uv.native_tls]
    )
    if environ.get("UV_MANAGED_PYTHON") or environ.get("UV_NO_MANAGED_PYTHON"):
        del values["python_preference"]  # uv refuses both at once
    return {
        f"UV_{name.upper()}": str(value).lower() if isinstance(value, bool) else str(value)
        for name, value in values.items()
        if value is not None
    }


def _pip_variables(pip: Mapping[str, str]) -> dict[str, str]:
    variables = {}
    timeout = pip.get("timeout", "")
    # A short timeout suits pip's small requests, not gigabytes of wheels at once.
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]*)?", timeout) and float(timeout) > _UV_TIMEOUT_S:
        variables["UV_HTTP_TIMEOUT"] = str(math.ceil(float(timeout)))
    if re.fullmatch(r"[0-9]{1,4}", pip.get("retries", "")):
        variables["UV_HTTP_RETRIES"] = pip["retries"]
    if pip.get("keyring-provider") in ("import", "subprocess"):
        variables["UV_KEYRING_PROVIDER"] = "subprocess"
    return variables
