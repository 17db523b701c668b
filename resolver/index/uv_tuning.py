"""Pass on to uv the timeouts, retries and other plain settings in uv's and pip's files.

install.sh has no need of this for uv's files, which its uv reads by itself. It cannot do it for
pip's, as it cannot see whether uv's files outrank them.
"""

import math
import re
from collections.abc import Mapping

from resolver.index.uv_config import UvConfig
from resolver.runtime.index.network import unless_set

# These settings in uv's files pass on unchanged, as `UV_` and the name in capitals.
_PLAIN_SETTINGS = (
    "keyring_provider",
    "link_mode",
    "no_cache",
    "concurrent_downloads",
    "concurrent_builds",
    "concurrent_installs",
    "python_downloads",
    "python_preference",
    "python_install_mirror",
    "python_downloads_json_url",
)
_UV_TIMEOUT_S = 30


def tuning_variables(
    uv: UvConfig, pip: Mapping[str, str], environ: Mapping[str, str]
) -> dict[str, str]:
    """Return these settings as uv's variables. uv's outrank pip's, and the environment both."""
    variables = _of_pip(pip) | _of_uv(uv)
    if environ.get("UV_MANAGED_PYTHON") or environ.get("UV_NO_MANAGED_PYTHON"):
        variables.pop("UV_PYTHON_PREFERENCE", None)  # uv refuses both at once
    return unless_set(variables, environ)


def _of_uv(uv: UvConfig) -> dict[str, str]:
    variables = {}
    for setting in _PLAIN_SETTINGS:
        name = f"UV_{setting.upper()}"
        value = getattr(uv, setting)
        if isinstance(value, bool):
            variables[name] = str(value).lower()
        elif value is not None:
            variables[name] = str(value)
    return variables


def _of_pip(pip: Mapping[str, str]) -> dict[str, str]:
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
