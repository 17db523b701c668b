"""The bundle's folder while it is made: what is in it already, and whose that is."""

import contextlib
import os
import shutil
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import IO, Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct
from packaging.utils import InvalidWheelFilename, parse_wheel_filename

from resolver import paths
from resolver.model.build import WheelName, tag_of
from resolver.model.host import Host
from resolver.rules.platform import tag_fits
from resolver.runtime import interrupts
from resolver.runtime.errors import UsageError
from resolver.runtime.fences import without_fences
from resolver.runtime.formats import refuse_newer_format
from resolver.runtime.installer.manifest import (
    MANIFEST,
    RECORD,
    SCHEMA,
    WHEELS,
    render_manifest,
    sha256_of,
)
from resolver.runtime.transaction import atomic_dir

_NEW, _DRAFT = ".gpustack-unfinished", "record.partial"
_ELSEWHERE = "Name a new or empty folder with `--out`."


class Wheel(Struct, frozen=True, omit_defaults=True):
    sha256: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
    built_from: str | None = None  # a source archive's hash, a commit's address, or `folder`


class BundleRecord(Struct):
    schema: int
    wheels: dict[WheelName, Wheel] = {}


class Held(NamedTuple):
    path: Path
    wheel: Wheel


class WheelIndex:
    """The wheels in one folder, with the record of them."""

    def __init__(self, path: Path) -> None:
        self.path, self.wheels = path, path / WHEELS
        self.record = _read_record(path / RECORD)

    def find(self, name: str, marks: Collection[str], host: Host) -> Held | None:
        for filename, wheel in self.record.wheels.items():
            path = self.wheels / filename
            marked = wheel.sha256 in marks or wheel.built_from in marks
            # One source, or one pin's hashes, may stand for wheels of several platforms.
            wanted = marked and package_of(filename) == name and tag_fits(tag_of(filename), host)
            if wanted and path.is_file() and sha256_of(path) == wheel.sha256:
                return Held(path, wheel)
        return None

    def save(self, scratch: Path) -> None:
        data = msgspec.json.encode(self.record, order="sorted")
        paths.write_whole(scratch / _DRAFT, msgspec.json.format(data) + b"\n")
        (scratch / _DRAFT).replace(self.path / RECORD)


class Folder:
    """What is new waits in a folder of its own, so that the last bundle installs until the end."""

    def __init__(self, path: Path) -> None:
        _check_ours(path)
        self.path, self._done, self._new = path, WheelIndex(path), WheelIndex(path / _NEW)
        for shelf in (self._done, self._new):
            shelf.wheels.mkdir(parents=True, exist_ok=True)
        for cut in self._new.path.glob("*.partial"):
            cut.unlink()
        self._done.save(self._new.path)

    def find(self, name: str, marks: Collection[str], host: Host) -> Held | None:
        """What an earlier run left, by its own hash or by its source."""
        return self._done.find(name, marks, host) or self._new.find(name, marks, host)

    @contextlib.contextmanager
    def receiving(self) -> Iterator[tuple[IO[bytes], Path]]:
        partial = self._new.path / f"{os.getpid()}.partial"
        try:
            with partial.open("wb") as file:
                yield file, partial
        finally:
            partial.unlink(missing_ok=True)

    def add(self, partial: Path, filename: str, wheel: Wheel) -> Held:
        self._new.record.wheels[filename] = wheel
        self._new.save(self._new.path)
        return Held(partial.replace(self._new.wheels / filename), wheel)

    def copy_in(self, held: Held) -> Held:
        with self.receiving() as (file, partial), held.path.open("rb") as source:
            shutil.copyfileobj(source, file)
            file.flush()
            return self.add(partial, held.path.name, held.wheel)

    def finish(self, wheels: Collection[Held], files: Mapping[str, bytes]) -> str:
        """Write `files` and the manifest, drop our other wheels, and give the manifest's hash."""
        done, new = self._done, self._new.path
        hashes = {f"{WHEELS}/{held.path.name}": held.wheel.sha256 for held in wheels}
        # All is written before the first rename, so that a full disk spoils nothing.
        for name, data in files.items():
            runs = data.startswith((b"#!", b"\x7fELF"))
            paths.write_whole(new / name, data, mode=0o777 if runs else 0o666)
            hashes[name] = sha256_of(new / name)
            (done.path / name).parent.mkdir(exist_ok=True)
        paths.write_whole(new / MANIFEST, render_manifest(hashes).encode())
        kept = {held.path.name: held.wheel for held in wheels}
        done.record.wheels |= kept
        done.save(new)
        sources = {f"{WHEELS}/{held.path.name}": held.path for held in wheels}
        sources |= {name: new / name for name in (*files, MANIFEST)}
        spent = [f"{WHEELS}/{name}" for name in done.record.wheels.keys() - kept.keys()]
        shown = sources | {RECORD: done.path / RECORD} if self._alone([*sources, *spent]) else None
        with interrupts.deferred(), atomic_dir.covered(self.path, shown) as real:
            for name, source in sources.items():
                (real / source.relative_to(self.path)).replace(real / name)
            for name in spent:
                (real / name).unlink(missing_ok=True)
        done.record.wheels = kept
        done.save(new)
        shutil.rmtree(new)
        return sha256_of(done.path / MANIFEST)

    def _alone(self, names: Collection[str]) -> bool:
        """Whether it holds nothing but these files and ours."""
        known = {RECORD, *names, *map(os.path.dirname, names)}
        there = (path.relative_to(self.path) for path in self.path.rglob("*"))
        return all(path.parts[0] == _NEW or str(path) in known for path in there)


@contextlib.contextmanager
def opened(path: Path, progress: Callable[[str], None]) -> Iterator[Folder]:
    """For one run at a time."""
    if any(each.exists() and not each.is_dir() for each in (path, *path.parents)):
        raise UsageError(f"`{path}` is not a folder", _ELSEWHERE)
    with atomic_dir.writing(path, progress):
        yield Folder(path)


def package_of(filename: str) -> str | None:
    with contextlib.suppress(InvalidWheelFilename):
        return parse_wheel_filename(filename)[0]
    return None


def _check_ours(folder: Path) -> None:
    others = {each.name for each in folder.iterdir()} - {WHEELS, _NEW, "lost+found"}
    if not (folder / RECORD).is_file() and (others or any(folder.glob(f"{WHEELS}/*"))):
        raise UsageError(f"`{folder}` holds other files, and is no bundle", _ELSEWHERE)


def _read_record(path: Path) -> BundleRecord:
    if not path.is_file():
        return BundleRecord(SCHEMA)
    try:
        text = without_fences(paths.read_text(path, limit_mib=4))
        refuse_newer_format(msgspec.json.decode(text), path, SCHEMA)
        record = msgspec.json.decode(text, type=BundleRecord)
    except (msgspec.DecodeError, RecursionError) as error:
        raise UsageError(f"`{path}` is not that of a bundle: {error}", _ELSEWHERE) from error
    return record
