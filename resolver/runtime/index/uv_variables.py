"""The variables that uv gets from gpustack and from install.sh.

The user's own `UV_` variables are filtered, so that nothing ambient changes what is locked or
where it is installed. The chosen indexes, certificates and proxy are then added by name.
"""

from __future__ import annotations

import os
import re
from typing import Mapping, Sequence

from resolver.runtime.index import pip_indexes

# This is an allow-list, because each uv release adds variables that change what is resolved.
_ALLOWED = re.compile(
    r"""UV_(
        OFFLINE | INSECURE_HOST | SYSTEM_CERTS | HTTP_(TIMEOUT|CONNECT_TIMEOUT|RETRIES)
      | REQUEST_TIMEOUT | CONCURRENT_\w+ | (S3|GCS|AZURE)_ENDPOINT_URL | NO_GITHUB_FAST_PATH
      | CACHE_DIR | NO_CACHE | LINK_MODE | LOCK_TIMEOUT
      | KEYRING_PROVIDER | CREDENTIALS_DIR | INDEX_\w+_(USERNAME|PASSWORD) | GITHUB_TOKEN
      | NO_HF_TOKEN
      | PYTHON_(DOWNLOADS|DOWNLOADS_JSON_URL|INSTALL_MIRROR|INSTALL_DIR|CACHE_DIR|PREFERENCE)
      | (NO_)?MANAGED_PYTHON | ASTRAL_MIRROR_URL
    )""",
    re.VERBOSE,
)
_PROXY_VARIABLES = ("HTTP_PROXY", "http_proxy", "HTTPS_PROXY", "https_proxy")


def allowed_variables(environ: Mapping[str, str]) -> dict[str, str]:
    """Return the environment without the `UV_` variables that are empty or not on the list."""
    allowed = {}
    for name, value in environ.items():
        if not name.startswith("UV_") or (value and _ALLOWED.fullmatch(name)):
            allowed[name] = value
    return allowed


def index_variables(
    *,
    mirror: str | None,
    extras: Sequence[str],
    pip_extras: Sequence[str],
    strategy: str | None,
    offline: bool,
) -> dict[str, str]:
    """Return the variables that give uv these indexes. `extras` includes `pip_extras`."""
    variables = {}
    if mirror:
        variables["UV_DEFAULT_INDEX"] = mirror
    if extras:
        variables["UV_INDEX"] = " ".join(extras)
    if pip_extras:
        variables[pip_indexes.VARIABLE] = " ".join(pip_extras)
    if strategy:
        variables["UV_INDEX_STRATEGY"] = strategy
    if offline:
        variables["UV_OFFLINE"] = "1"
    return variables


def network_variables(
    cert: str | None, client_cert: str | None, proxy: str | None
) -> dict[str, str]:
    """Return the variables that give uv these certificates and this proxy."""
    variables = {}
    if cert and os.path.isdir(cert):
        variables["SSL_CERT_DIR"] = cert
    elif cert:
        variables["SSL_CERT_FILE"] = cert
    if client_cert:
        variables["SSL_CLIENT_CERT"] = client_cert
    if proxy:
        variables.update(dict.fromkeys(_PROXY_VARIABLES, proxy))
    return variables
