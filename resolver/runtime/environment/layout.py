"""Where an interpreter installs packages and where it finds them, by its own account."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from resolver.runtime import process
from resolver.runtime.environment.distributions import Distribution, is_interpreter, read_site
from resolver.runtime.errors import UsageError

# With the probe's `-E`, so that both see the same packages. Before Python 3.10, Debian's sysconfig
# names a folder that its Python does not read.
_ASK = """
import sys
sys.path[:] = filter(None, sys.path)
import importlib.util, json, os, site, sysconfig
paths = sysconfig.get_paths()
sites = [paths["purelib"], paths["platlib"]]
if sites[0] not in sys.path and "dist-packages" in site.getsitepackages()[0]:
    sites = site.getsitepackages()[:1] * 2
specs = map(importlib.util.find_spec, ("torch", "fbgemm_gpu", "torchrec"))
marker = os.path.join(paths["stdlib"], "EXTERNALLY-MANAGED")
print("\\ngpustack:" + json.dumps({
    "python": sys.executable,
    "version": "%d.%d" % sys.version_info[:2] + "t" * ("t" in sys.abiflags),
    "prefix": sys.prefix,
    "sites": sites,
    "path": sys.path,
    "modules": {s.name: os.path.dirname(s.origin) for s in specs if s and s.has_location},
    "managed": sys.prefix == sys.base_prefix and os.path.isfile(marker),
}))
"""


class Layout(NamedTuple):
    python: str
    version: str  # as `3.11` or `3.13t`
    prefix: Path
    purelib: Path
    platlib: Path
    path: list[Path]  # in the order of import, with the folders that .pth files add
    modules: dict[str, Path]  # the folders that `import` finds for the stack's packages
    managed: bool  # by the system's package manager, as PEP 668 marks it

    @property
    def sites(self) -> list[Path]:
        return list(dict.fromkeys([self.purelib, self.platlib]))

    @property
    def root(self) -> Path:
        """What scripts and data are installed under: `/usr/local` for Debian's `/usr`."""
        return self.purelib.parents[2]

    def distributions(self) -> list[Distribution]:
        return [each for site in self.path for each in read_site(site)]

    def visible(self) -> dict[str, Distribution]:
        """Of each name, the distribution that Python finds first."""
        return {each.name: each for each in reversed(self.distributions()) if each.version}


def interpreter_of(place: str | os.PathLike[str]) -> str | None:
    """Not resolved: a virtual environment's Python is a link to one that lacks its packages."""
    path = Path(os.path.abspath(os.path.expanduser(place)))
    candidates = (path, path / "bin" / "python", path / "bin" / "python3")
    # `os.access` comes first, as it does not raise for a link into a folder that cannot be read.
    return next((str(c) for c in candidates if os.access(c, os.X_OK) and is_interpreter(c)), None)


def ask(python: str, code: str, *flags: str) -> Any:
    """The JSON that `code` prints after `gpustack:`, on a line of its own."""
    try:
        result = process.run([python, "-E", "-B", *flags, "-c", code], timeout_s=120)
    except process.ProgramMissingError as error:
        result = process.Result(1, "", error.message)
    _, found, answer = result.stdout.rpartition("\ngpustack:")
    if not found:
        said = result.stderr.strip().rpartition("\n")[2] or "it gave no answer"
        raise UsageError(
            f"`{python}` does not run as Python 3.7 or later: {said}",
            "Name a working environment or interpreter with `--venv`.",
        )
    return json.loads(answer.partition("\n")[0])


def survey(python: str) -> Layout:
    """Imports none of its packages, and writes no bytecode."""
    facts = ask(python, _ASK)
    purelib, platlib = (Path(site).resolve() for site in facts["sites"])
    return Layout(
        python=facts["python"],
        version=facts["version"],
        prefix=Path(facts["prefix"]).resolve(),
        purelib=purelib,
        platlib=platlib,
        path=list(dict.fromkeys(Path(entry).resolve() for entry in facts["path"])),
        modules={name: Path(folder) for name, folder in facts["modules"].items()},
        managed=facts["managed"],
    )
