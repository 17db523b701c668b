"""Which file glibc's loader takes for each library, worked out as ld.so(8) describes it."""

import copy
import os
import re
import shutil
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from resolver.measure.links import Links
from resolver.runtime import process
from resolver.runtime.errors import GpustackError

VIA_CACHE = "the system's cache"
VIA_SYSTEM_FOLDERS = "the system's folders"

_ORIGIN = re.compile(r"\$(?:ORIGIN\b|\{ORIGIN\})")
_LDCONFIG_LINE = re.compile(r"^\s+(\S+) \(.*?\) => (.+)$", re.MULTILINE)
_PRELOAD_FILE = "/etc/ld.so.preload"

# For a name that the loader does not find, this gives the file that a package's own code would
# load first.
Fallback = Callable[[str], str | None]


class Loaded(NamedTuple):
    """A library that the loader has taken."""

    path: str
    links: Links
    via: str  # what led the loader to it
    parent: "Loaded | None" = None  # the first that needed it

    @property
    def soname(self) -> str:
        """The name that the library gives itself, or else the name of its file."""
        return self.links.soname or os.path.basename(self.path)

    @property
    def preloaded(self) -> bool:
        """Whether `LD_PRELOAD` or the system's preload file names it."""
        return "preload" in self.via.lower()


class Process:
    """The libraries of one simulated process, as they pile up. Nothing is really loaded."""

    def __init__(
        self, program: str, environ: Mapping[str, str], read: Callable[[str], Links | None]
    ) -> None:
        """Start `program`: load it, what is preloaded, and all that those need."""
        self._environ = environ
        self._read = read
        self._by_name: dict[str, Loaded] = {}  # by each name, and by real path
        self._main: Loaded | None = None
        self._machine = os.uname().machine
        self.loaded: list[Loaded] = []

        first = []
        program = os.path.realpath(program)
        links = read(program)
        if links:
            self._main = Loaded(program, links, "")
            self._machine = links.machine
            first.append(self._add(self._main, program))
        for name, via in _preloads(environ):
            if name in self._by_name:
                continue
            library = self._search(name, self._main)
            if library:
                first.append(self._add(library._replace(via=via), name))
        self._load_needs(first, fallback=None)

    def fork(self) -> "Process":
        """Return a copy that can load more libraries without changing this process."""
        child = copy.copy(self)
        child._by_name = dict(self._by_name)
        child.loaded = list(self.loaded)
        return child

    def get(self, name: str) -> Loaded | None:
        """Return the library that was loaded under this name, if any."""
        return self._by_name.get(name)

    def open(
        self, name: str, by: Loaded | None = None, fallback: Fallback | None = None
    ) -> Loaded | None:
        """Load a library and all that it needs, as `dlopen` does when `by` calls it.

        Unlike with `dlopen`, the library stays where one that it needs is missing. `fallback` is
        asked only for what it needs, and not for the library itself.
        """
        start = len(self.loaded)
        library = self._load(name, by, fallback=None)
        self._load_needs(self.loaded[start:], fallback)
        return library

    def closure(self, root: Loaded) -> list[Loaded]:
        """Return the library, and all the loaded ones that it needs, directly or not."""
        seen = {root.path}
        libraries = [root]
        for library in libraries:  # The list grows as it is walked.
            for name in library.links.needed:
                needed = self.get(name)
                if needed and needed.path not in seen:
                    seen.add(needed.path)
                    libraries.append(needed)
        return libraries

    def _load_needs(self, pending: list[Loaded], fallback: Fallback | None) -> None:
        """Load all that these libraries need, breadth first."""
        for library in pending:  # The list grows as it is walked.
            start = len(self.loaded)
            for name in library.links.needed:
                self._load(name, library, fallback)
            pending += self.loaded[start:]

    def _load(self, name: str, by: Loaded | None, fallback: Fallback | None) -> Loaded | None:
        """Load one library, unless one of that name is loaded already."""
        if name in self._by_name:
            return self._by_name[name]
        library = self._search(name, by)
        if library is None and fallback:
            path = fallback(name)
            if path:
                library = self._search(path, None)
        if library is None:
            return None
        return self._add(library, name)

    def _add(self, library: Loaded, name: str) -> Loaded:
        """Record a library under its names. Return the earlier one if it is the same file."""
        recorded = self._by_name.setdefault(os.path.realpath(library.path), library)
        if recorded is library:
            self.loaded.append(library)
        for alias in (name, library.links.soname):
            if alias:
                self._by_name.setdefault(alias, recorded)
        return recorded

    def _search(self, name: str, by: Loaded | None) -> Loaded | None:
        """Return the first candidate that is a library for this process's machine."""
        for path, via in self._candidates(name, by):
            links = self._read(path)
            if links and links.machine == self._machine:
                return Loaded(os.path.abspath(path), links, via, by)
        return None

    def _candidates(self, name: str, by: Loaded | None) -> Iterator[tuple[str, str]]:
        """Yield the paths that the loader tries for a name, in order, each with what led to it."""
        if "/" in name:
            yield name, "its path"
            return
        for folder, via in self._search_folders(by):
            yield os.path.join(folder, name), via
        cached = _read_system_cache(self._environ.get("PATH", ""))
        for path in cached.get(name, ()):
            yield path, VIA_CACHE
        for folder in (f"lib/{self._machine}-linux-gnu", "lib64", "lib"):
            yield f"/{folder}/{name}", VIA_SYSTEM_FOLDERS
            yield f"/usr/{folder}/{name}", VIA_SYSTEM_FOLDERS

    def _search_folders(self, by: Loaded | None) -> Iterator[tuple[str, str]]:
        """Yield the folders that come before the system's, each with the setting that names it."""
        if by is None or by.links.runpath is None:
            for owner in self._rpath_owners(by):
                for folder in _expand_folders(owner.links.rpath, owner):
                    yield folder, f"the RPATH of {os.path.basename(owner.path)}"
        library_path = self._environ.get("LD_LIBRARY_PATH", "").replace(";", ":")
        for folder in _expand_folders(library_path, self._main):
            yield folder, "LD_LIBRARY_PATH"
        if by:
            for folder in _expand_folders(by.links.runpath, by):
                yield folder, f"the RUNPATH of {os.path.basename(by.path)}"

    def _rpath_owners(self, library: Loaded | None) -> Iterator[Loaded]:
        """Yield those whose RPATH applies: the library, those that led to it, and the program."""
        while library:
            yield library
            library = library.parent
        if self._main:
            yield self._main


def _expand_folders(search_path: str | None, owner: Loaded | None) -> list[str]:
    """Return the folders of a search path, with `$ORIGIN` as the folder of `owner`."""
    if not search_path:
        return []
    origin = ""
    if owner:
        origin = os.path.dirname(owner.path)
    # A function as the replacement keeps `re` from reading backslashes in the folder's name.
    return [_ORIGIN.sub(lambda _: origin, folder) or "." for folder in search_path.split(":")]


def _preloads(environ: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yield each library that is preloaded, with the variable or the file that names it."""
    settings = {"LD_PRELOAD": environ.get("LD_PRELOAD", ""), _PRELOAD_FILE: _read_preload_file()}
    for via, names in settings.items():
        for name in re.findall(r"[^\s:]+", names):
            yield name, via


def _read_preload_file() -> str:
    """Return the system's preload file without its comments, or nothing if there is none."""
    try:
        text = Path(_PRELOAD_FILE).read_text(errors="replace")
    except OSError:
        return ""
    return re.sub("#.*", "", text)


@cache
def _read_system_cache(search_path: str) -> dict[str, list[str]]:
    """Return the paths in the loader's cache by library name, as `ldconfig -p` lists them."""
    ldconfig = shutil.which("ldconfig", path=f"{search_path}:/sbin:/usr/sbin".lstrip(":"))
    if not ldconfig:
        return {}
    try:
        listing = process.run([ldconfig, "-p"], timeout_s=30).stdout
    except GpustackError:
        return {}
    paths: dict[str, list[str]] = {}
    for name, path in _LDCONFIG_LINE.findall(listing):
        paths.setdefault(name, []).append(path)
    return paths
