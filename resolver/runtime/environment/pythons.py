"""Find an interpreter of a given version."""

from __future__ import annotations

import contextlib
import glob
import os
import shutil
import sys
from pathlib import Path
from typing import Callable, Iterator, Mapping

from resolver.runtime import process
from resolver.runtime.errors import ProblemError

_ASK = (
    "import sys; print('%d.%d' % sys.version_info[:2] + 't' * ('t' in sys.abiflags),"
    " sys.implementation.name, sys.executable)"
)


def find_python(
    version: str,
    *,
    uv: str | None,
    env: Mapping[str, str],
    progress: Callable[[str], None],
    like: Path | None = None,
) -> str:
    """A CPython of `version` (`3.11`, `3.13t`), by choice the one that environment `like` has."""
    for candidate in _candidates(version, like, uv, env, progress):
        # A pyenv shim is on PATH whether or not it runs.
        with contextlib.suppress(process.ProgramMissingError):
            words = process.run([candidate, "-I", "-S", "-c", _ASK], timeout_s=30).stdout.split(
                " ", 2
            )
            if words[:2] == [version, "cpython"]:
                return os.path.realpath(words[2].rstrip("\n"))
    raise ProblemError(
        f"The lock is for Python {version}, and none was found here"
        + (" or downloaded" if uv else ""),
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
    """Yield interpreters to try. A folder that cannot be read is passed over.

    Hence `os.path` and `glob`: their counterparts in `pathlib` raise for such a folder.
    """
    found = []
    if like and os.path.islink(like / "bin" / "python"):
        found.append(os.path.realpath(like / "bin" / "python"))
    found.append(sys.executable)
    for name in (f"python{version}", "python3"):
        found += filter(None, (shutil.which(name, path=folder) for folder in os.get_exec_path()))
    pyenv = os.environ.get("PYENV_ROOT") or os.path.expanduser("~/.pyenv")
    installed = glob.glob(f"{glob.escape(pyenv)}/versions/*/bin/python{version}")
    found += sorted(installed, reverse=True)
    # An interpreter that was copied into the old environment goes away with it.
    yield from (path for path in found if like not in Path(os.path.realpath(path)).parents)
    if uv:
        find = [uv, "--no-config", "python", "find", "--no-project", "--system", version]
        managed = {k: v for k, v in env.items() if k != "UV_NO_MANAGED_PYTHON"}
        managed["UV_PYTHON_PREFERENCE"] = "only-managed"
        yield process.run(find, timeout_s=60, env=managed).stdout.strip()
        progress(f"Asking uv to download Python {version}")
        install = [uv, "--no-config", "python", "install", "--no-bin", version]
        process.run(install, timeout_s=600, env=env)
        yield process.run(find, timeout_s=60, env=managed).stdout.strip()
