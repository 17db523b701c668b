"""Look declared builds up on their indexes, and hash the files for which those list no hash."""

import hashlib
import tempfile
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import IO, Any

from msgspec.structs import replace
from packaging.version import Version

from resolver.index.client import (
    BadPageError,
    IndexClient,
    IndexUnreachableError,
    ListedWheel,
    pypi_url,
)
from resolver.lock.pages import pages_at
from resolver.lock.store import StoredLock
from resolver.lock.uv import PylockPackage, file_name, location
from resolver.model.build import Build, is_of_variant, tag_of
from resolver.model.catalog import Catalog
from resolver.model.host import Host
from resolver.model.indexes import Indexes
from resolver.paths import MIB
from resolver.rules.platform import tag_fits
from resolver.runtime.errors import GpustackError, ProblemError, UnavailableError, UsageError
from resolver.runtime.index.failures import LOGIN_HINT

_WITHOUT = {
    "pytorch": "Name a mirror with `--torch-index-url`, or keep to PyPI with `--source pypi`.",
    "pyg": "Name a mirror with `--pyg-index-url`, or build it from source: see `gpustack build`.",
}


class RefutedError(Exception):
    """These builds are not to be had, or not what their rows say. Others may do."""

    def __init__(self, builds: Iterable[Build], error: GpustackError) -> None:
        self.builds, self.error = tuple(builds), error
        super().__init__(error.message)


class Listings:
    def __init__(
        self,
        indexes: Indexes,
        host: Host,
        catalog: Catalog,
        progress: Callable[[str], None],
        earlier: StoredLock | None,
    ) -> None:
        self._earlier = earlier
        self._indexes, self._host, self._catalog, self._progress = indexes, host, catalog, progress
        self._pages: dict[tuple[str, str], list[ListedWheel]] = {}

    @cached_property
    def _client(self) -> "IndexClient":
        return IndexClient(self._indexes)

    def with_files(self, build: Build) -> Build:
        """With those that fit the host. The hash of one that has to be downloaded is left empty."""
        if build.source == "installed":
            return build
        files = {n: digest for n, digest in build.files.items() if tag_fits(tag_of(n), self._host)}
        if build.source in _WITHOUT or not files:
            wheels = self._look_up(build)
            files = files or {
                w.filename: "" if is_unread(build) else w.sha256 or "" for w in wheels
            }
            build = replace(build, version=wheels[0].version)
        if not all(files.values()):  # then it has been downloaded and read once, if it is locked
            locked = self._earlier.lock.builds if self._earlier else ()
            alike = (
                b for b in locked if (b.identity, b.files.keys()) == (build.identity, files.keys())
            )
            if before := next(alike, None):
                return replace(before, beside=(), traps=build.traps)
        return replace(build, files=files, declared_tags=())

    def with_hashes(self, build: Build, folder: Path) -> Build:
        """The files that have to be downloaded for that are left in `folder`."""
        if all(build.files.values()):
            return build
        files = dict(build.files)
        for wheel in (each for each in self._look_up(build) if not files[each.filename]):
            with (folder / wheel.filename).open("wb") as file:
                files[wheel.filename] = self._hash(wheel.url, file, wheel.sha256)
        return replace(build, files=files)

    def pages_beside(self, torch: Build) -> list[str]:
        """Those that may hold a dependency which PyPI lacks."""
        return [page for name, page in self._beside(torch).items() if self._list(torch, name, page)]

    def with_beside(self, torch: Build, packages: Sequence[PylockPackage]) -> Build:
        """With the dependencies that its index lists, each of which then keeps to those files."""
        pages, beside = self._beside(torch), []
        for package in (each for each in packages if each["name"] in pages):
            name = package["name"]
            listed = {wheel.filename for wheel in self._list(torch, name, pages[name])}
            if wheels := [w for w in package.get("wheels", ()) if file_name(w) in listed]:
                package["wheels"] = wheels
                beside.append(name)
        return replace(torch, beside=tuple(beside))

    def digest(self, file: dict[str, Any], algorithm: str = "sha256") -> str:
        """Return the file's hash as its index lists it, or else download the file for that."""
        hashes: dict[str, str] = file.setdefault("hashes", {})
        if algorithm in hashes:
            return hashes[algorithm].lower()
        if algorithm == "sha256":
            hashes["sha256"] = self._hash(location(file))
            return hashes["sha256"]
        # Both hashes must be of the same bytes, as the lock keeps only the SHA-256.
        with tempfile.TemporaryFile() as copy:
            hashes["sha256"] = self._hash(location(file), copy, hashes.get("sha256"))
            copy.seek(0)
            digest = hashlib.new(algorithm)
            while block := copy.read(MIB):
                digest.update(block)
        hashes[algorithm] = digest.hexdigest()
        return hashes[algorithm]

    def _beside(self, torch: Build) -> dict[str, str]:
        names = self._catalog.index_only if torch.nightly or torch.rocm else ()
        pages = pages_at([replace(torch, beside=names)], self._indexes)
        return {name: page for name, page in pages.items() if name in names}

    def _look_up(self, build: Build) -> "list[ListedWheel]":
        usual = f"{(self._indexes.index_url or pypi_url()).rstrip('/')}/{build.name}/"
        page = pages_at([build], self._indexes).get(build.name, usual)
        wheels = [
            wheel
            for wheel in self._list(build, build.name, page)
            if _is_listing_of(wheel.version, build)
            and not wheel.yanked
            and tag_fits(tag_of(wheel.filename), self._host)
        ]
        if not wheels and self._client.doubts_login(page):
            message = f"{page} refuses the login, or lacks that package (403)"
            raise RefutedError([build], UnavailableError(message, LOGIN_HINT))
        if not wheels:
            message = (
                f"{page} lists no {build} for Python {self._host.python_label} "
                f"on {self._host.machine}"
            )
            raise RefutedError([build], ProblemError(message, code="version-not-published"))
        last = max(wheel.version for wheel in wheels)
        return [wheel for wheel in wheels if wheel.version == last]

    def _list(self, build: Build, name: str, page: str) -> "list[ListedWheel]":
        if (page, name) not in self._pages:
            try:
                self._pages[page, name] = self._client.list_page(page, name)
            except (IndexUnreachableError, BadPageError) as error:
                if build.source not in _WITHOUT:
                    raise
                hint = " ".join(filter(None, [error.hint, _WITHOUT[build.source]]))
                kind = UsageError if isinstance(error, BadPageError) else UnavailableError
                failure = kind(error.message, hint)
                everything = (b for b in self._catalog.builds if b.source == build.source)
                raise RefutedError([build, *everything], failure) from error
        return self._pages[page, name]

    def _hash(self, url: str, file: IO[bytes] | None = None, listed: str | None = None) -> str:
        name = file_name({"url": url})
        self._progress(
            f"Downloading {name} to {'read' if listed else 'hash'} it"
            + ", as its index lists no SHA-256" * (not listed)
        )
        return self._client.download(
            ListedWheel(name, Version("0"), url, listed, yanked=False), file
        )


def is_unread(build: Build) -> bool:
    """Whether its row says too little to go by, so that every lock of it reads its wheel."""
    return build.source == "pyg" or bool(build.nightly)


def _is_listing_of(version: Version, build: Build) -> bool:
    if build.rocm and build.version == build.row_version:
        return version.public == build.version.public and is_of_variant(version, build.variant)
    return version == build.version
