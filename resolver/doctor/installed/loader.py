"""Which file glibc's loader takes for each library, worked out as ld.so(8) describes it."""

import copy
import os
import re
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from resolver.measure.links import Links
from resolver.runtime import process
from resolver.runtime.errors import GpustackError

_ORIGIN = re.compile(r"\$(?:ORIGIN\b|\{ORIGIN\})")
_CACHED = re.compile(r"^\s+(\S+) \(.*?\) => (.+)$", re.MULTILINE)
_PRELOAD_FILE = "/etc/ld.so.preload"
CACHE, DEFAULT = "the system's cache", "the system's folders"


class Loaded(NamedTuple):
    path: str
    links: Links
    via: str  # what led the loader to it
    parent: "Loaded | None" = None  # the first that needed it


class Process:
    """The libraries of one process, as they pile up."""

    def __init__(
        self, program: str, environ: Mapping[str, str], read: Callable[[str], Links | None]
    ) -> None:
        self._environ, self._read = environ, read
        self._by_name: dict[str, Loaded] = {}  # by each name, and by real path
        self.loaded: list[Loaded] = []
        program = os.path.realpath(program)
        links = read(program)
        self._main = Loaded(program, links, "") if links else None
        self._machine = links.machine if links else os.uname().machine
        first = [self._add(self._main, program)] if self._main else []
        for via, names in (("LD_PRELOAD", environ.get("LD_PRELOAD", "")), _preload_file()):
            for name in filter(None, re.split(r"[\s:]+", names)):
                if name not in self._by_name and (found := self._search(name, self._main)):
                    first.append(self._add(found._replace(via=via), name))
        self._load_needs(first, _nowhere)

    def fork(self) -> "Process":
        child = copy.copy(self)
        child._by_name, child.loaded = dict(self._by_name), list(self.loaded)
        return child

    def get(self, name: str) -> Loaded | None:
        return self._by_name.get(name)

    def open(
        self,
        name: str,
        by: Loaded | None = None,
        fallback: Callable[[str], str | None] | None = None,
    ) -> Loaded | None:
        """As `dlopen`, but that a library stays where one that it needs is missing.

        `fallback` gives the file that a package's own code would load first, for a name that the
        loader does not find.
        """
        start = len(self.loaded)
        found = self._load(name, by, _nowhere)
        self._load_needs(self.loaded[start:], fallback or _nowhere)
        return found

    def closure(self, root: Loaded) -> list[Loaded]:
        found = {root.path: root}
        pending = [root]
        for each in pending:
            for need in filter(None, map(self.get, each.links.needed)):
                if need.path not in found:
                    found[need.path] = need
                    pending.append(need)
        return pending

    def _load_needs(self, pending: list[Loaded], fallback: Callable[[str], str | None]) -> None:
        for each in pending:  # breadth first, as it grows
            start = len(self.loaded)
            for name in each.links.needed:
                self._load(name, each, fallback)
            pending += self.loaded[start:]

    def _load(
        self, name: str, by: Loaded | None, fallback: Callable[[str], str | None]
    ) -> Loaded | None:
        if name in self._by_name:
            return self._by_name[name]
        found = self._search(name, by)
        if found is None and (path := fallback(name)):
            found = self._search(path, None)
        return found and self._add(found, name)

    def _add(self, found: Loaded, name: str) -> Loaded:
        known = self._by_name.setdefault(os.path.realpath(found.path), found)
        if known is found:
            self.loaded.append(found)
        for alias in filter(None, (name, found.links.soname)):
            self._by_name.setdefault(alias, known)
        return known

    def _search(self, name: str, by: Loaded | None) -> Loaded | None:
        for path, via in [(name, "its path")] if "/" in name else self._places(name, by):
            links = self._read(path)
            if links and links.machine == self._machine:
                return Loaded(os.path.abspath(path), links, via, by)
        return None

    def _places(self, name: str, by: Loaded | None) -> Iterator[tuple[str, str]]:
        def within(folders: str | None, owner: Loaded | None, via: str) -> list[tuple[str, str]]:
            origin = os.path.dirname(owner.path) if owner else ""
            listed = re.split("[:;]" if via == "LD_LIBRARY_PATH" else ":", folders or "")
            expanded = (_ORIGIN.sub(lambda _: origin, folder) for folder in listed if folders)
            return [(os.path.join(folder or ".", name), via) for folder in expanded]

        if by is None or by.links.runpath is None:
            for owner in (*_ancestry(by), *filter(None, [self._main])):
                yield from within(owner.links.rpath, owner, _path_of(owner, "RPATH"))
        yield from within(self._environ.get("LD_LIBRARY_PATH"), self._main, "LD_LIBRARY_PATH")
        if by:
            yield from within(by.links.runpath, by, _path_of(by, "RUNPATH"))
        yield from ((path, CACHE) for path in _cache(self._environ.get("PATH", "")).get(name, ()))
        for folder in (f"lib/{self._machine}-linux-gnu", "lib64", "lib"):
            yield from ((f"{root}/{folder}/{name}", DEFAULT) for root in ("", "/usr"))


def _nowhere(name: str) -> None:
    return None


def _ancestry(library: Loaded | None) -> Iterator[Loaded]:
    while library:
        yield library
        library = library.parent


def _path_of(owner: Loaded, tag: str) -> str:
    return f"the {tag} of {os.path.basename(owner.path)}"


def _preload_file() -> tuple[str, str]:
    with suppress(OSError):
        return _PRELOAD_FILE, re.sub("#.*", "", Path(_PRELOAD_FILE).read_text(errors="replace"))
    return _PRELOAD_FILE, ""


@cache
def _cache(search_path: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    if ldconfig := shutil.which("ldconfig", path=f"{search_path}:/sbin:/usr/sbin".lstrip(":")):
        with suppress(GpustackError):
            for name, path in _CACHED.findall(process.run([ldconfig, "-p"], timeout_s=30).stdout):
                found.setdefault(name, []).append(path)
    return found
