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
_TABLE_FILE = "fbgemm_gpu/__init__.py"
_TABLE = "_fbgemm_torch_compat_table"


class WheelReading(Struct, frozen=True):
    """All that a refresh takes from one wheel."""

    build: Build
    symbols: frozenset[str]  # what a torch exports, or what an extension takes from it
    train: Train | None  # where the wheel names the torch that it is built for


class WheelReader:
    """Reads wheels, and saves each reading so that an interrupted refresh need not repeat it."""

    def __init__(self, folder: Path, client: IndexClient, progress: Callable[[str], None]) -> None:
        self._folder = folder
        self._client = client
        self._progress = progress
        self.downloaded_bytes = 0

    def recall(self, release: ListedRelease) -> WheelReading | None:
        """Return the saved reading of the release's wheel, if there is a sound one."""
        with contextlib.suppress(OSError, msgspec.DecodeError):
            data = paths.read_checked(self._saved_path(release.sample))
            return msgspec.msgpack.decode(data, type=WheelReading, dec_hook=codec.from_text)
        return None

    def read(self, release: ListedRelease) -> WheelReading:
        """Download and measure the release's wheel, save the reading, and delete the wheel."""
        wheel = release.sample
        scratch = self._folder / "download"
        path = scratch / wheel.filename
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir(parents=True)
        try:
            digest = self._download(wheel, path)
            reading = _measure(release, path, digest)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
        encoded = msgspec.msgpack.encode(reading, enc_hook=codec.to_text)
        paths.write_checked(self._saved_path(wheel), encoded)
        return reading

    def clear(self) -> None:
        """Delete the saved readings."""
        shutil.rmtree(self._folder, ignore_errors=True)

    def _saved_path(self, wheel: ListedWheel) -> Path:
        name = hashlib.sha256(f"{wheel.filename} {wheel.sha256}".encode()).hexdigest()
        return self._folder / f"{name}.msgpack"

    def _download(self, wheel: ListedWheel, path: Path) -> str:
        """Download the wheel to `path`, and return its SHA-256."""
        bytes_before = self.downloaded_bytes
        last_shown = time.monotonic()

        def count(size: int) -> None:
            nonlocal last_shown
            self.downloaded_bytes += size
            if time.monotonic() - last_shown <= _PROGRESS_EVERY_S:
                return
            last_shown = time.monotonic()
            done_mb = (self.downloaded_bytes - bytes_before) // 10**6
            if wheel.size:
                self._progress(f"  {done_mb} of {wheel.size // 10**6} MB")
            else:
                self._progress(f"  {done_mb} MB")

        with path.open("wb") as file:
            return self._client.download(wheel, file, count)


def _measure(release: ListedRelease, path: Path, digest: str) -> WheelReading:
    measured = measure_wheel(path)
    build = build_of(measured, release.source, path.name, {path.name: digest})
    try:
        check_build(build)
        codec.convert(codec.plain(build), Build)  # the row must load again once it is written
    except (ValueError, msgspec.ValidationError) as error:
        raise UsageError(f"`{path.name}` has metadata that installers refuse: {error}") from error
    if build.role == "torch":
        return WheelReading(build, frozenset(measured.code.exports), train=None)
    train = None
    if build.role == "fbgemm-gpu":
        train = _stated_train(path, minor_of(build.version))
    return WheelReading(build, frozenset(measured.code.imports), train)


def _stated_train(path: Path, minor: Version) -> Train | None:
    """Return the train that a wheel of fbgemm-gpu states for itself, if it does.

    fbgemm-gpu carries a table of the torch for each release, and torchrec shares its number.
    """
    with zipfile.ZipFile(path) as wheel:
        if _TABLE_FILE not in wheel.namelist():
            return None
        with wheel.open(_TABLE_FILE) as file:
            text = file.read(paths.MIB).decode(errors="replace")
    _, _, from_table_on = text.partition(_TABLE)
    table, _, _ = from_table_on.partition("}")
    pattern = rf"""["']{re.escape(str(minor))}["']\s*:\s*["'](?P<torch>\d\d?\.\d{{1,3}})["']"""
    entry = re.search(pattern, table)
    if entry is None:
        return None
    reference = f"`{_TABLE}` in {_TABLE_FILE} of {path.name}"
    torch = Version(entry["torch"])
    return Train(fbgemm_gpu=minor, torch=torch, torchrec=minor, references=(reference,))
