"""Find an interpreter of a given version."""

from __future__ import annotations

import glob
import os
import shutil
import sys
from pathlib import Path
from typing import Callable, Iterator, Mapping

from resolver.runtime import process
from resolver.runtime.environment.layout import identify
from resolver.runtime.errors import ProblemError, UsageError


def find_python(
    version: str,
    *,
    uv: str | None,
    env: Mapping[str, str],
    progress: Callable[[str], None],
    like: Path | None = None,
) -> str:
    """Return the path of a CPython of `version`, such as `3.11` or `3.13t`.

    That of the environment `like` is preferred. If this host has none, uv downloads one.
    """
    for candidate in _candidates(version, like, uv, env, progress):
        try:
            identity = identify(candidate)
        except UsageError:
            continue  # a pyenv shim is on PATH whether or not it runs
        if identity.version == version and identity.implementation == "cpython":
            return os.path.realpath(identity.executable)

    message = f"The lock is for Python {version}, and none was found here"
    if uv:
        message += " or downloaded"
    raise ProblemError(
        message,
        f"Install it, so that `python{version}` is on PATH, or lock for another with `--python`.",
        "no-wheel-for-platform",
    )


def _candidates(
    version: str,
    like: Path | None,
    uv: str | None,
    env: Mapping[str, str],
    progress: Callable[[str], None],
) -> Iterator[str]:
    """Yield interpreters to try, and download one only once all others have been tried."""
    for path in _installed_candidates(version, like):
        # An interpreter that was copied into the old environment goes away with it.
        if like not in Path(os.path.realpath(path)).parents:
            yield path
    if uv:
        yield _managed_by_uv(version, uv, env)
        progress(f"Asking uv to download Python {version}")
        install = [uv, "--no-config", "python", "install", "--no-bin", version]
        process.run(install, timeout_s=600, env=env)
        yield _managed_by_uv(version, uv, env)


def _installed_candidates(version: str, like: Path | None) -> list[str]:
    """Return this host's likely interpreters. A folder that cannot be read is passed over.

    Hence `os.path` and `glob`: their counterparts in `pathlib` raise for such a folder.
    """
    candidates = []
    if like and os.path.islink(like / "bin" / "python"):
        candidates.append(os.path.realpath(like / "bin" / "python"))
    candidates.append(sys.executable)
    for name in (f"python{version}", "python3"):
        for folder in os.get_exec_path():
            on_path = shutil.which(name, path=folder)
            if on_path:
                candidates.append(on_path)
    pyenv = os.environ.get("PYENV_ROOT") or os.path.expanduser("~/.pyenv")
    of_pyenv = glob.glob(f"{glob.escape(pyenv)}/versions/*/bin/python{version}")
    return candidates + sorted(of_pyenv, reverse=True)


def _managed_by_uv(version: str, uv: str, env: Mapping[str, str]) -> str:
    """Return the path of a Python that uv has downloaded, or nothing."""
    variables = {**env, "UV_PYTHON_PREFERENCE": "only-managed"}
    variables.pop("UV_NO_MANAGED_PYTHON", None)
    find = [uv, "--no-config", "python", "find", "--no-project", "--system", version]
    return process.run(find, timeout_s=60, env=variables).stdout.strip()
