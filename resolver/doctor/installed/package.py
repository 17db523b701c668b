"""The distributions in a folder, each with its metadata and its files."""

import csv
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote, urlsplit

from packaging.requirements import InvalidRequirement, Requirement
from packaging.version import InvalidVersion, Version

from resolver.measure.installed import libraries_in
from resolver.measure.wheel import LIBRARY
from resolver.runtime.environment.distributions import Distribution, infos_in, read_distribution
from resolver.runtime.pins import canonical


class InstalledPackage:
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


def _distributions(folder: Path) -> Iterator[Distribution]:
    """An installer must stop at what it cannot read. To `import`, that is of no account."""
    for info in infos_in(folder):
        with suppress(OSError):
            # `~` marks one that an interrupted pip has set aside.
            if not info.name.startswith("~") and (found := read_distribution(info)).version:
                yield found


def packages_in(folder: Path) -> list[InstalledPackage]:
    found = list(map(InstalledPackage, _distributions(folder)))
    if folder.suffix == ".egg":
        name, version, *_ = (*folder.stem.split("-"), "")
        return [InstalledPackage(Distribution(canonical(name), version, [], folder / "EGG-INFO"))]
    if folder.name.endswith("-packages"):
        owned = {top.partition(".")[0] for package in found for top in package.tops}
        owned |= {package.name.replace("-", "_") for package in found}
        for entry in sorted(folder.iterdir()):
            name = entry.name.partition(".")[0]
            loose = entry.name.isidentifier() or LIBRARY.search(entry.name)
            if loose and name not in owned and not name.startswith("__"):
                stray = InstalledPackage(Distribution(canonical(name), "", [], entry), (entry,))
                found += [stray] if stray.libraries else []
    return found
