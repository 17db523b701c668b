"""What an environment holds: where its Python looks, and the packages and libraries there."""

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from packaging.version import Version

from resolver.doctor.installed.package import InstalledPackage, packages_in
from resolver.measure.links import Links, read_links, read_symbols
from resolver.runtime.environment.layout import ask
from resolver.runtime.errors import UsageError

# `site` sets up the path as at any start, but the code in .pth files is noted and not run.
_ASK = """
import json, site, sys
code = []
site.exec = lambda line, *scope: code.append(line)
site.execsitecustomize = site.execusercustomize = lambda: None
site.main()
print("\\ngpustack:" + json.dumps({
    "version": "%d.%d.%d" % sys.version_info[:3],
    "free_threaded": "t" in sys.abiflags,
    "path": sys.path,
    "own": site.getsitepackages([sys.prefix]),
    "code": code,
}))
"""
_NO_FOLDER = "import sys; sys.path[:] = filter(None, sys.path)"


class Environment:
    def __init__(self, python: str, environ: Mapping[str, str]) -> None:
        flags = ["-S", *["-s"] * bool(environ.get("PYTHONNOUSERSITE"))]
        facts = ask(python, _NO_FOLDER + _ASK, *flags)
        self.python, self.environ = python, environ
        self.version, self.free_threaded = Version(facts["version"]), bool(facts["free_threaded"])
        self.startup_code = "\n".join(facts["code"])
        added = environ.get("PYTHONPATH", "")
        self.added = _folders([entry or "." for entry in added.split(os.pathsep) if added])
        self.path = list(dict.fromkeys([*self.added, *_folders(facts["path"])]))
        self.sites = _folders(facts["own"])
        self.packages = [package for folder in self.path for package in packages_in(folder)]
        # Of each name, the one that Python finds first.
        self.visible = {package.name: package for package in reversed(self.packages)}
        self._symbols: dict[tuple[str, bool], frozenset[str]] = {}
        self._links: dict[str, Links | None] = {}

    def links(self, path: str) -> Links | None:
        """None for what is no library, such as a linker script, or is damaged."""
        if path not in self._links:
            self._links[path] = None
            with suppress(UsageError, OSError):
                self._links[path] = read_links(path) if os.path.isfile(path) else None
        return self._links[path]

    def symbols(self, path: str, *, defined: bool) -> frozenset[str]:
        if (path, defined) not in self._symbols:
            self._symbols[path, defined] = frozenset()
            with suppress(UsageError, OSError):
                self._symbols[path, defined] = read_symbols(path, defined=defined)
        return self._symbols[path, defined]

    def folders_of(self, module: str) -> list[Path]:
        """The first is the one that `import` takes."""
        folders = (folder / module for folder in self.path)
        return [folder for folder in folders if os.path.isfile(folder / "__init__.py")]

    @cached_property
    def owners(self) -> dict[str, InstalledPackage]:
        """Of each library, by its real path."""
        return {os.path.realpath(p): each for each in self.packages[::-1] for p in each.libraries}

    @cached_property
    def copies(self) -> dict[str, list[tuple[str, InstalledPackage]]]:
        """The libraries that packages bring, by file name."""
        found: dict[str, list[tuple[str, InstalledPackage]]] = {}
        for package in self.packages:
            for path in package.libraries:
                found.setdefault(os.path.basename(path), []).append((path, package))
        return found

    def short(self, path: str | Path) -> str:
        """For a message: a file of the environment's own goes by its path in site-packages."""
        site = next((site for site in self.sites if site in Path(path).parents), None)
        return f"`{Path(path).relative_to(site) if site else path}`"


def _folders(entries: list[str]) -> list[Path]:
    found = (Path(os.path.realpath(entry)) for entry in entries if entry and os.path.isdir(entry))
    return list(dict.fromkeys(found))
