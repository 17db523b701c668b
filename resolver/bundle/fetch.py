"""Find the file of each pin that suits the lock's platform, and download it."""

import os
from collections.abc import Callable, Sequence
from typing import IO, Any, NamedTuple

from msgspec.structs import replace
from packaging.version import Version

from resolver.index.client import IndexClient, ListedWheel
from resolver.lock.problem import homes_of
from resolver.lock.uv import UnresolvableError, Uv, UvProblem, file_name, location
from resolver.model.build import Build, tag_of
from resolver.model.host import Host
from resolver.model.indexes import Indexes
from resolver.rules.platform import tag_fits, tag_floor
from resolver.runtime.errors import GpustackError, ProblemError, UnavailableError
from resolver.runtime.pins import Pin
from resolver.runtime.redaction import redact
from resolver.runtime.variables import expand

_STEP_BYTES = 200 * 10**6


class RemoteFile(NamedTuple):
    filename: str
    url: str
    subdirectory: str = ""


class Fetcher:
    def __init__(self, host: Host, indexes: Indexes, progress: Callable[[str], None]) -> None:
        self._host, self._indexes, self._progress = host, indexes, progress
        self._uv, self._client = Uv(host, indexes, ()), IndexClient(indexes)

    def locate(self, pins: Sequence[Pin], builds: Sequence[Build]) -> dict[str, list[RemoteFile]]:
        """Each pin's candidates, the best first. uv looks for them, just as when it installs."""
        try:
            return self._locate(pins, builds, self._uv)
        except ProblemError as error:
            theirs = self._indexes.pip_extra_index_urls
            if not theirs:
                raise
            # The lock may have been made without pip's extra indexes, which hide its files.
            extras = tuple(url for url in self._indexes.extra_index_urls if url not in theirs)
            indexes = replace(self._indexes, extra_index_urls=extras, pip_extra_index_urls=())
            try:
                return self._locate(pins, builds, Uv(self._host, indexes, ()))
            except GpustackError:
                raise error from None

    def _locate(
        self, pins: Sequence[Pin], builds: Sequence[Build], uv: Uv
    ) -> dict[str, list[RemoteFile]]:
        found = {pin.name: [_at_address(pin.name, pin.url)] for pin in pins if pin.url}
        named = {pin.name: pin for pin in pins if not pin.url}
        if not named:
            return found
        problem = UvProblem(
            requirements=tuple(f"{pin.name}==={pin.version}" for pin in named.values()),
            homes=tuple(h for h in homes_of(builds, uv.indexes) if h.name in named),
            flags=("--no-deps",),
        )
        try:
            packages = uv.resolve(problem)
        except UnresolvableError as error:
            raise UnavailableError(
                f"A package of the lock cannot be had: {error}",
                "Check `--index-url`. In-house wheels need `--find-links`, and private packages "
                "`--extra-index-url`.",
            ) from error
        return found | {p["name"]: self._candidates(p, named[p["name"]]) for p in packages}

    def _candidates(self, package: dict[str, Any], pin: Pin) -> list[RemoteFile]:
        host = self._host
        wheels = [w for w in package.get("wheels", ()) if tag_fits(tag_of(file_name(w)), host)]
        wheels.sort(
            key=lambda w: tag_floor(tag_of(file_name(w)), host) or Version("0"), reverse=True
        )
        files = [*wheels, *(package[key] for key in ("sdist", "archive") if key in package)]
        listed = (None, *pin.hashes) if pin.hashes else None
        locked = [f for f in files if not listed or f.get("hashes", {}).get("sha256") in listed]
        if not locked:
            raise _not_locked(pin, [file_name(file) for file in files])
        return [RemoteFile(file_name(file), location(file)) for file in locked]

    def download(
        self, pin: Pin, sources: Sequence[RemoteFile], file: IO[bytes]
    ) -> tuple[RemoteFile, str]:
        """The first that has one of the pin's hashes, as an index need not list them."""
        for source in sources:
            self._progress(f"Downloading {source.filename}")
            file.seek(0)
            file.truncate()
            listed = ListedWheel(source.filename, Version("0"), source.url, None, yanked=False)
            digest = self._client.download(listed, file, lambda size: self._note(file, size))
            file.flush()
            if digest in pin.hashes or not pin.hashes:
                return source, digest
        raise _not_locked(pin, [source.filename for source in sources])

    def _note(self, file: IO[bytes], size: int) -> None:
        if file.tell() // _STEP_BYTES > (file.tell() - size) // _STEP_BYTES:
            self._progress(f"  {file.tell() // 10**6} MB")


def _at_address(name: str, locked: str) -> RemoteFile:
    address, _, inside = expand(name, locked, os.environ).partition("#")
    return RemoteFile(file_name({"url": address}), address, inside.removeprefix("subdirectory="))


def _not_locked(pin: Pin, filenames: Sequence[str]) -> ProblemError:
    found = f"`{filenames[0]}` is not" if filenames else "no file that fits the host is"
    return ProblemError(
        redact(f"Of {pin.name} {pin.version or pin.url}, {found} the one that was locked"),
        "Check the mirror and `--find-links`.",
        "hash-mismatch",
    )
