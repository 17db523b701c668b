"""The indexes of pip's `extra-index-url` setting, which gpustack and install.sh search first."""

from __future__ import annotations

import os
import re
from typing import Mapping

from resolver.runtime import process
from resolver.runtime.errors import UnavailableError
from resolver.runtime.index import mirrors
from resolver.runtime.index.failures import login_error, tool_error
from resolver.runtime.scratch import scratch_dir

OPTION = "--no-pip-extra-index"
HINT = f"It is an `extra-index-url` of pip's settings. `{OPTION}` leaves those out."
# In the environment for uv or pip, it says which of the extra indexes are these.
VARIABLE = "GPUSTACK_PIP_EXTRA_INDEXES"
# uv takes a package from the first index that has a version which fits, and asks PyPI last.
STRATEGY = "unsafe-first-match"
# NGC's images name an index that has been shut down. gpustack picks the PyTorch index itself.
_SKIPPED_HOSTS = (".ngc.nvidia.com", ".pytorch.org")
_ABSENT_PACKAGE = "gpustack-index-check"
_FORBIDDEN = re.compile(r"403 (Forbidden|Client Error)")


def extra_indexes(pip: Mapping[str, str], cwd: str) -> list[str]:
    """Return pip's extra indexes as URLs, without NGC's, PyTorch's and folders that are absent."""
    urls = []
    for value in pip.get("extra-index-url", "").split():
        mirrors.check_address(value)
        server = mirrors.origin(value)
        if server is None:
            folder = _folder_of(value, cwd)
            if os.path.isdir(folder):
                urls.append(mirrors.as_url(folder))
        elif not server.host.endswith(_SKIPPED_HOSTS) and not mirrors.is_torch_variant(value):
            urls.append(value)
    return urls


def _folder_of(value: str, cwd: str) -> str:
    path = value
    if value.startswith("file:"):
        path = mirrors.path_of(value)
    return os.path.join(cwd, os.path.expanduser(path))


def without_them(env: Mapping[str, str]) -> dict[str, str]:
    """Return the environment for uv with pip's extra indexes left out."""
    theirs = env.get(VARIABLE, "").split()
    others = [url for url in env.get("UV_INDEX", "").split() if url not in theirs]
    result = {name: value for name, value in env.items() if name not in (VARIABLE, "UV_INDEX")}
    if others:
        result["UV_INDEX"] = " ".join(others)
    return result


def check_they_answer(
    env: Mapping[str, str], uv: str | None, python: str, *, uv_config: bool = False
) -> list[str]:
    """Raise for an extra index that is down or wants a login, and return those that answer 403.

    pip passes over both faults and uv over the second, to take a public package of the same name.
    The tool itself asks, as only it knows all of its logins. `uv_config` lets uv read its files.
    """
    offline_variable = "UV_OFFLINE" if uv else "PIP_NO_INDEX"
    if env.get(offline_variable):
        return []
    remote = [url for url in env.get(VARIABLE, "").split() if mirrors.origin(url)]
    forbidding = []
    for url in remote:
        if uv:
            fault = _ask_with_uv(url, env, uv, python, uv_config=uv_config)
        else:
            fault = _ask_with_pip(url, env, python)
        if _FORBIDDEN.search(fault):
            forbidding.append(url)
        elif fault:
            failure = f"The index {url} does not answer"
            error = login_error(failure, fault) or tool_error(failure, fault, hint="")
            raise UnavailableError(error.message, f"{error.hint} {HINT}".strip())
    return forbidding


def _ask_with_uv(url: str, env: Mapping[str, str], uv: str, python: str, *, uv_config: bool) -> str:
    """Return what went wrong, which is nothing if the index just lacks the package."""
    others = (*mirrors.UV_INDEXES, "UV_INDEX_STRATEGY", "UV_FIND_LINKS")
    alone = {name: value for name, value in env.items() if name not in others}
    alone["UV_DEFAULT_INDEX"] = url
    args = [uv]
    if not uv_config:
        args.append("--no-config")
    args += ["--color=never", "pip", "compile", "--quiet", "--no-deps"]
    args += ["--only-binary=:all:", f"--python={python}"]
    with scratch_dir() as folder:
        listing = folder / "requirements.in"
        listing.write_text(_ABSENT_PACKAGE)
        result = process.run([*args, listing], timeout_s=None, env=alone)
    is_absent = "No solution found" in result.stderr
    is_refused = re.search(r"401 Unauthorized|403 Forbidden", result.stderr)
    if result.ok or (is_absent and not is_refused):
        return ""
    return result.stderr


def _ask_with_pip(url: str, env: Mapping[str, str], python: str) -> str:
    """Return what went wrong, which pip says only at its highest level of detail."""
    # pip ignores a variable that is empty.
    alone = {**env, "PIP_INDEX_URL": url, "PIP_EXTRA_INDEX_URL": " ", "PIP_FIND_LINKS": " "}
    args = [python, "-I", "-B", "-m", "pip", "download", "--disable-pip-version-check"]
    args += ["--no-input", "--no-deps", "--only-binary=:all:", "-vv"]
    with scratch_dir() as folder:
        args += ["--dest", str(folder), _ABSENT_PACKAGE]
        result = process.run(args, timeout_s=None, env=alone)
    faults = re.findall(r"Could not fetch URL (?!\S+ 404 ).*", result.stdout)
    return "\n".join(faults)
