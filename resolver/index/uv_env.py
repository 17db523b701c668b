"""Turn the chosen indexes into the environment in which gpustack runs `uv --no-config`."""

import os
import re
from collections.abc import Mapping

from resolver.model.indexes import Indexes
from resolver.runtime.index import uv_variables
from resolver.runtime.index.uv_cache import with_usable_cache

# uv stops at an entry of any other form, an IPv6 address included.
_UV_HOST = re.compile(r"(https?://)?[\w.*-]+(:\d{1,5})?(/\S*)?")


def uv_environment(indexes: Indexes, environ: Mapping[str, str] = os.environ) -> dict[str, str]:
    """Return the variables to run uv with. `find_links` and `no_index` are left to the caller."""
    env = uv_variables.allowed_variables(environ)
    env.pop("VIRTUAL_ENV", None)
    env.pop("CONDA_PREFIX", None)
    env |= uv_variables.index_variables(
        mirror=indexes.index_url,
        extras=indexes.extra_index_urls,
        pip_extras=indexes.pip_extra_index_urls,
        strategy=indexes.index_strategy,
        offline=indexes.offline,
    )
    env |= uv_variables.network_variables(indexes.cert, indexes.client_cert, indexes.proxy)
    if indexes.cache_dir:
        env["UV_CACHE_DIR"] = indexes.cache_dir

    readable_hosts = [host for host in indexes.insecure_hosts if _UV_HOST.fullmatch(host)]
    if readable_hosts:
        env["UV_INSECURE_HOST"] = " ".join(readable_hosts)
    elif indexes.insecure_hosts:
        env.pop("UV_INSECURE_HOST", None)

    env.update(indexes.uv_variables)
    return with_usable_cache(env)
