"""Download and read one wheel of a release, keeping the result until the refresh is written."""

import contextlib
import hashlib
import re
import shutil
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec import Struct
from packaging.version import Version

from resolver import paths
from resolver.index.client import IndexClient, ListedWheel
from resolver.matrix.releases import ListedRelease
from resolver.measure.rows import build_of
from resolver.measure.wheel import measure_wheel
from resolver.model import codec
from resolver.model.build import Build, check_build, minor_of
from resolver.model.catalog import Train
from resolver.runtime.errors import UsageError

_PROGRESS_EVERY_S = 5
_TABLE_FILE, _TABLE = "fbgemm_gpu/__init__.py", "_fbgemm_torch_compat_table"


class WheelReading(Struct, frozen=True):
    build: Build
    symbols: frozenset[str]  # what a torch exports, or what an extension takes from it
    train: Train | None  # where the wheel names the torch that it is built for


class WheelReader:
    def __init__(self, folder: Path, client: IndexClient, progress: Callable[[str], None]) -> None:
        self._folder, self._client, self._progress = folder, client, progress
        self.downloaded_bytes = 0

    def recall(self, release: ListedRelease) -> WheelReading | None:
        with contextlib.suppress(OSError, msgspec.DecodeError):
            data = paths.read_checked(self._entry(release.sample))
            return msgspec.msgpack.decode(data, type=WheelReading, dec_hook=codec.from_text)
        return None

    def read(self, release: ListedRelease) -> WheelReading:
        wheel, scratch = release.sample, self._folder / "download"
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir(parents=True)
        try:
            digest = self._download(wheel, scratch / wheel.filename)
            reading = _read(release, scratch / wheel.filename, digest)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
        paths.write_checked(
            self._entry(wheel), msgspec.msgpack.encode(reading, enc_hook=codec.to_text)
        )
        return reading

    def clear(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _entry(self, wheel: ListedWheel) -> Path:
        name = hashlib.sha256(f"{wheel.filename} {wheel.sha256}".encode()).hexdigest()
        return self._folder / f"{name}.msgpack"

    def _download(self, wheel: ListedWheel, path: Path) -> str:
        before, shown = self.downloaded_bytes, time.monotonic()

        def count(size: int) -> None:
            nonlocal shown
            self.downloaded_bytes += size
            if time.monotonic() - shown > _PROGRESS_EVERY_S:
                shown, whole = time.monotonic(), f" of {wheel.size // 10**6}" if wheel.size else ""
                self._progress(f"  {(self.downloaded_bytes - before) // 10**6}{whole} MB")

        with path.open("wb") as file:
            return self._client.download(wheel, file, count)


def _read(release: ListedRelease, path: Path, digest: str) -> WheelReading:
    measured = measure_wheel(path)
    build = build_of(measured, release.source, path.name, {path.name: digest})
    try:
        check_build(build)
        codec.convert(codec.plain(build), Build)
    except (ValueError, msgspec.ValidationError) as error:
        raise UsageError(f"`{path.name}` has metadata that installers refuse: {error}") from error
    code = measured.code
    return WheelReading(
        build,
        frozenset(code.exports if build.role == "torch" else code.imports),
        _stated_train(path, minor_of(build.version)) if build.role == "fbgemm-gpu" else None,
    )


def _stated_train(path: Path, minor: Version) -> Train | None:
    """fbgemm-gpu carries a table of the torch for each release, and torchrec shares its number."""
    with zipfile.ZipFile(path) as wheel:
        if _TABLE_FILE not in wheel.namelist():
            return None
        with wheel.open(_TABLE_FILE) as file:
            text = file.read(paths.MIB).decode(errors="replace")
    table = text.partition(_TABLE)[2].partition("}")[0]
    entry = re.search(
        rf"""["']{re.escape(str(minor))}["']\s*:\s*["'](\d\d?\.\d{{1,3}})["']""", table
    )
    reference = f"`{_TABLE}` in {_TABLE_FILE} of {path.name}"
    return entry and Train(minor, Version(entry[1]), minor, (reference,))
