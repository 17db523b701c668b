"""The variables that uv gets.

uv runs with `--no-config` and a filtered environment, so that nothing ambient changes a lock.
What a user needs to reach their packages is therefore passed on by name.
"""

import os
import re
from collections.abc import Mapping

from resolver.model.indexes import Indexes
from resolver.runtime.index import pip_indexes
from resolver.runtime.index.uv_cache import with_usable_cache

# An allow-list, because each uv release adds variables that change what is resolved.
_KEPT_VARIABLE = re.compile(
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
# uv stops at an entry of any other form, an IPv6 address included.
_UV_HOST = re.compile(r"(https?://)?[\w.*-]+(:\d{1,5})?(/\S*)?")


def uv_environment(indexes: Indexes, environ: Mapping[str, str] = os.environ) -> dict[str, str]:
    """The environment for `uv --no-config`. `find_links` and `no_index` are left to the caller."""
    result = {
        name: value
        for name, value in environ.items()
        if name not in ("VIRTUAL_ENV", "CONDA_PREFIX")
        and (not name.startswith("UV_") or (value and _KEPT_VARIABLE.fullmatch(name)))
    }
    if indexes.insecure_hosts:
        result.pop("UV_INSECURE_HOST", None)
    is_folder = bool(indexes.cert and os.path.isdir(indexes.cert))
    chosen = {
        "UV_DEFAULT_INDEX": indexes.index_url,
        "UV_INDEX": " ".join(indexes.extra_index_urls),
        pip_indexes.VARIABLE: " ".join(indexes.pip_extra_index_urls),
        "UV_INDEX_STRATEGY": indexes.index_strategy,
        "UV_OFFLINE": "1" if indexes.offline else None,
        "UV_CACHE_DIR": indexes.cache_dir,
        "UV_INSECURE_HOST": " ".join(filter(_UV_HOST.fullmatch, indexes.insecure_hosts)),
        "SSL_CERT_DIR" if is_folder else "SSL_CERT_FILE": indexes.cert,
        "SSL_CLIENT_CERT": indexes.client_cert,
        **dict.fromkeys(("HTTP_PROXY", "http_proxy", "HTTPS_PROXY", "https_proxy"), indexes.proxy),
    }
    result |= {k: v for k, v in chosen.items() if v} | dict(indexes.uv_variables)
    return with_usable_cache(result)
