"""What an environment holds: where its Python looks, its distributions, and their files."""

import csv
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote, urlsplit

from packaging.requirements import InvalidRequirement, Requirement
from packaging.version import InvalidVersion, Version

from resolver.errors import UsageError
from resolver.measure.installed import libraries_in
from resolver.measure.links import Links, read_links, read_symbols
from resolver.measure.wheel import LIBRARY
from resolver.standalone.environment import Distribution, infos_in, read_distribution
from resolver.standalone.layout import ask
from resolver.standalone.pins import canonical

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


class Package:
    """A distribution, or a folder in site-packages that none owns."""

    def __init__(self, distribution: Distribution, places: tuple[Path, ...] = ()) -> None:
        self.distribution, self._places = distribution, places
        self.name, self.site = distribution.name, distribution.site

    def __str__(self) -> str:
        return str(self.distribution).strip()

    def text(self, name: str) -> str:
        """Of a file beside its metadata."""
        with suppress(OSError):
            return (self.distribution.info / name).read_text(encoding="utf-8", errors="replace")
        return ""

    @cached_property
    def version(self) -> Version | None:
        with suppress(InvalidVersion):
            return Version(self.distribution.version)
        return None

    @cached_property
    def requirements(self) -> list[Requirement]:
        found = []
        for line in self.distribution.requirements:
            with suppress(InvalidRequirement):
                found.append(Requirement(line))
        return found

    @cached_property
    def record(self) -> dict[str, list[str]]:
        """Each file's hash and size, by its path from site-packages."""
        with suppress(csv.Error):
            return {row[0]: row[1:] for row in csv.reader(self.text("RECORD").splitlines()) if row}
        return {}

    @cached_property
    def tops(self) -> set[str]:
        """What it has put in site-packages itself."""
        return {path.partition("/")[0] for path in self.record} or set(
            self.text("top_level.txt").split()
        )

    @cached_property
    def libraries(self) -> list[str]:
        """An editable or an old kind of install lists none, so its folders are searched."""
        listed = (path for path in self.record if ".so" in path and LIBRARY.search(path))
        found = [os.path.normpath(os.path.join(self.site, path)) for path in listed]
        for place in (*self._places, *self._unlisted()):
            found += [str(place)] if LIBRARY.search(place.name) else libraries_in(place)
        return [path for path in dict.fromkeys(found) if os.path.isfile(path)]

    @cached_property
    def origin(self) -> list[str]:
        """How pip was given it, unless that was by its name."""
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            noted = json.loads(self.text("direct_url.json"))
            url = urlsplit(noted["url"])
            if vcs := noted.get("vcs_info"):
                inside = f"#subdirectory={noted['subdirectory']}" if "subdirectory" in noted else ""
                return [f"{vcs['vcs']}+{url.geturl()}@{vcs['commit_id']}{inside}"]
            editable = ["-e"] * bool(noted.get("dir_info", {}).get("editable"))
            return [*editable, unquote(url.path) if url.scheme == "file" else url.geturl()]
        return []

    @property
    def editable(self) -> bool:
        return self.origin[:1] == ["-e"]

    def _unlisted(self) -> Iterator[Path]:
        roots = [] if self.record else [self.site]
        if self.editable:
            roots += [Path(self.origin[1]), Path(self.origin[1], "src")]
        for root in roots:
            for top in self.text("top_level.txt").split() or [self.name.replace("-", "_")]:
                if top.isidentifier():
                    yield from (root / top, *root.glob(f"{top}.*so"))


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
        self.packages = [package for folder in self.path for package in _packages_in(folder)]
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
    def owners(self) -> dict[str, Package]:
        """Of each library, by its real path."""
        return {os.path.realpath(p): each for each in self.packages[::-1] for p in each.libraries}

    @cached_property
    def copies(self) -> dict[str, list[tuple[str, Package]]]:
        """The libraries that packages bring, by file name."""
        found: dict[str, list[tuple[str, Package]]] = {}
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


def _distributions(folder: Path) -> Iterator[Distribution]:
    """An installer must stop at what it cannot read. To `import`, that is of no account."""
    for info in infos_in(folder):
        with suppress(OSError):
            # `~` marks one that an interrupted pip has set aside.
            if not info.name.startswith("~") and (found := read_distribution(info)).version:
                yield found


def _packages_in(folder: Path) -> list[Package]:
    found = list(map(Package, _distributions(folder)))
    if folder.suffix == ".egg":
        name, version, *_ = (*folder.stem.split("-"), "")
        return [Package(Distribution(canonical(name), version, [], folder / "EGG-INFO"))]
    if folder.name.endswith("-packages"):
        owned = {top.partition(".")[0] for package in found for top in package.tops}
        owned |= {package.name.replace("-", "_") for package in found}
        for entry in sorted(folder.iterdir()):
            name = entry.name.partition(".")[0]
            loose = entry.name.isidentifier() or LIBRARY.search(entry.name)
            if loose and name not in owned and not name.startswith("__"):
                stray = Package(Distribution(canonical(name), "", [], entry), (entry,))
                found += [stray] if stray.libraries else []
    return found
