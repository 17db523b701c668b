"""Build a wheel for the lock's platform, from a package that comes only as source."""

import os
import re
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace
from packaging.version import Version
from uv import find_uv_bin

from resolver.index.uv_env import uv_environment
from resolver.measure.wheel import measure_wheel
from resolver.model.build import tag_of
from resolver.model.host import Host
from resolver.model.indexes import Indexes
from resolver.rules.platform import tag_fits, tag_floor
from resolver.runtime import process
from resolver.runtime.environment.pythons import find_python
from resolver.runtime.errors import ProblemError, UnavailableError, UsageError
from resolver.runtime.index.failures import tool_error
from resolver.runtime.index.mirrors import uv_links
from resolver.runtime.redaction import redact
from resolver.runtime.variables import expand

_GIT = re.compile(r"git\+(.+)@([0-9a-f]{40,64})(?:#subdirectory=(.*))?")


class Builder:
    def __init__(
        self, host: Host, indexes: Indexes, scratch: Path, progress: Callable[[str], None]
    ) -> None:
        self._host, self._scratch, self._progress = host, scratch, progress
        self._env = uv_environment(indexes) | uv_links(indexes.find_links)
        self._flags = ["--no-index"] * indexes.no_index

    def from_archive(self, name: str, archive: Path, subdirectory: str) -> Path:
        if not subdirectory:
            return self.from_source(name, archive)
        raise UsageError(
            f"{name} is a part of a source archive, which a bundle cannot build",
            "Build its wheel, and lock that with `--find-links`.",
        )

    def from_repository(self, name: str, url: str) -> Path:
        match = _GIT.fullmatch(expand(name, url, os.environ))
        checkout = self._scratch / f"{name}.git"
        if match is None:
            raise UsageError(f"{name} is not locked to a commit of a git repository: {url}")
        self._progress(f"Fetching {name}")
        for args in (
            ["clone", "--quiet", "--no-checkout", "--", match[1], str(checkout)],
            ["-C", str(checkout), "fetch", "--quiet", "origin", match[2]],
            ["-C", str(checkout), "checkout", "--quiet", match[2]],
            ["-C", str(checkout), "submodule", "--quiet", "update", "--init", "--recursive"],
        ):
            env = self._env | {"GIT_TERMINAL_PROMPT": "0"}
            result = process.run(["git", *args], timeout_s=None, env=env)
            # A server need not serve a commit by its name, and the clone has most.
            if not result.ok and "fetch" not in args:
                message = f"Could not fetch {name}: {redact(result.stderr).strip()[-500:]}"
                raise UnavailableError(message, "git needs its own login for a private repository.")
        return self.from_source(name, checkout / (match[3] or ""))

    def from_source(self, name: str, source: Path) -> Path:
        """`source` is a folder or an archive."""
        if not source.exists():
            raise UsageError(f"The lock takes {name} from `{source}`, which is not there")
        self._progress(f"Building {name}")
        python, out = sys.executable, self._scratch / f"{name}.wheel"
        with suppress(ProblemError):  # a wheel of pure Python can be built by any
            python = find_python(self._host.python_label, uv=None, env=self._env, progress=print)
        shutil.rmtree(out, ignore_errors=True)
        args = [find_uv_bin(), "--no-config", "--color=never", "build", "--wheel", "--no-sources"]
        args += [
            f"--python={python}",
            f"--out-dir={out}",
            *self._flags,
            "--",
            str(source.resolve()),
        ]
        result = process.run(args, timeout_s=None, env=self._env, cwd=self._scratch)
        wheels = list(out.glob("*.whl"))
        if not result.ok or len(wheels) != 1:
            raise tool_error(f"Could not build {name}", result.stderr)
        return wheels[0]


def glibc_needed(wheel: Path, host: Host) -> Version:
    """Raises unless what was built on this machine runs on `host`."""
    tag = tag_of(wheel.name)
    # An installer goes by the tag, which may ask for more than the code does.
    floors = (measure_wheel(wheel).code.floor("GLIBC"), tag_floor(tag, host))
    floor = max(filter(None, floors), default=Version("0"))
    if not tag_fits(tag, replace(host, glibc=None)):
        why = f"is not for Python {host.python_label} on {host.machine}"
    elif host.glibc and floor > host.glibc:
        why = f"needs glibc {floor}, and the lock's hosts have {host.glibc}"
    else:
        return floor
    raise UnavailableError(
        f"`{wheel.name}`, as it was built here, {why}",
        "Make the bundle on a machine like the target, or lock a wheel of that package.",
        "no-wheel-for-platform",
    )
