"""`gpustack bundle`: a lock with every file that installing it takes."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace
from packaging.utils import parse_wheel_filename
from packaging.version import Version

from resolver.bundle.fetch import Fetcher
from resolver.bundle.folder import Folder, Held, Wheel, WheelIndex, opened, package_of
from resolver.bundle.needs import needs_of, readme
from resolver.bundle.source_wheels import Builder, glibc_needed
from resolver.bundle.tool import uv_for
from resolver.catalog.load import load_catalog
from resolver.index.settings import choose_indexes
from resolver.lock import store
from resolver.lock.platform import common_platform
from resolver.lock.requirements_txt import render_requirements
from resolver.lock.script import render_script
from resolver.measure.confirm import read_wheels
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice
from resolver.model.indexes import Indexes, IndexOptions
from resolver.model.lock import Lock, Unhashed
from resolver.model.outcome import Bundled
from resolver.runtime.errors import ProblemError, UnavailableError
from resolver.runtime.installer.manifest import MANIFEST, UV, sha256_of
from resolver.runtime.pins import Pin
from resolver.runtime.scratch import scratch_dir

Progress = Callable[[str], None]


def bundle(
    lock_dir: Path, out: Path, index: IndexOptions, matrices: Sequence[Path], progress: Progress
) -> Bundled:
    (lock, pins), catalog = store.read_lock(lock_dir), load_catalog(matrices)
    indexes = choose_indexes(index)
    with opened(out, progress) as folder, scratch_dir() as work:
        packer = _Packer(lock, lock_dir, folder, indexes, work, progress)
        wheels = packer.pack_pins(pins)
        wheels |= {each.name: packer.pack_unhashed(each) for each in lock.unhashed}
        uv = uv_for(packer.oldest, packer.fetcher)
        return _finish(lock, catalog, wheels, uv, folder)


def _finish(
    lock: Lock, catalog: Catalog, wheels: Mapping[str, Held], uv: bytes, folder: Folder
) -> Bundled:
    paths = {name: held.path for name, held in wheels.items()}
    if found := read_wheels(lock.chosen, paths, lock.hosts, catalog).refuted:
        build, finding = found
        hint = "Lock again with `--source pypi`, or run `gpustack matrix refresh` first."
        raise ProblemError(
            f"{build} is not what upstream declares: {finding.message}", hint, finding.code
        )

    built = sorted(name for name, held in wheels.items() if held.wheel.built_from)
    floors = [glibc_needed(paths[name], common_platform(lock.hosts)) for name in built]
    own = replace(lock, unhashed=(), request=None, glibc=max([lock.glibc, *floors]))
    own_pins = [
        Pin(name, str(parse_wheel_filename(held.path.name)[1]), (held.wheel.sha256,))
        for name, held in sorted(wheels.items())
    ]
    needs = needs_of(own, catalog)
    texts = {
        store.STACK: store.render_stack(own),
        store.REQUIREMENTS: render_requirements(own, own_pins, bundled=True),
        store.SCRIPT: render_script(own, catalog, bundled=True),
        "README.txt": readme(own, needs, built),
    }
    files = {name: text.encode() for name, text in texts.items()} | {UV: uv}
    size = sum(path.stat().st_size for path in paths.values()) + len(uv)
    digest = folder.finish(wheels.values(), files)
    return Bundled(
        folder=folder.path,
        stack=lock.chosen,
        wheels=len(wheels),
        size_bytes=size,
        built=tuple(built),
        needs=needs,
        manifest_sha256=digest,
        notices=tuple(
            Notice("not-editable", f"{each.name} is bundled as its folder is now, and not editable")
            for each in lock.unhashed
            if each.editable
        ),
    )


class _Packer:
    """Its methods give the wheels that they have put in the folder."""

    def __init__(
        self,
        lock: Lock,
        lock_dir: Path,
        folder: Folder,
        indexes: Indexes,
        scratch: Path,
        progress: Progress,
    ) -> None:
        self._lock, self._folder, self._scratch, self._progress = lock, folder, scratch, progress
        self._lock_dir = lock_dir
        self.platform = common_platform(lock.hosts)
        # The lock promises to install from its own glibc on, and no wheel is for one below 2.17.
        self.oldest = replace(self.platform, glibc=max(lock.glibc, Version("2.17")))
        self.fetcher = Fetcher(self.oldest, indexes, progress)
        self._builder = Builder(self.platform, indexes, scratch, progress)

    def pack_pins(self, pins: Sequence[Pin]) -> dict[str, Held]:
        # A lock that is a bundle pins the wheels built for it, which no index has.
        own = WheelIndex(self._lock_dir) if (self._lock_dir / MANIFEST).is_file() else None
        wheels = {}
        for pin in pins:
            if held := self._left(pin.name, pin.hashes):
                wheels[pin.name] = held
            elif own and (held := own.find(pin.name, pin.hashes, self.oldest)):
                wheels[pin.name] = self._folder.copy_in(held)
        if wheels:
            self._progress(f"{len(wheels)} of {len(pins)} wheels are there already")
        lacking = [pin for pin in pins if pin.name not in wheels]
        sources = self.fetcher.locate(lacking, self._lock.builds)
        for pin in lacking:
            with self._folder.receiving() as (file, partial):
                source, digest = self.fetcher.download(pin, sources[pin.name], file)
                if package_of(source.filename) == pin.name:
                    wheels[pin.name] = self._folder.add(partial, source.filename, Wheel(digest))
                    continue
                archive = shutil.copy(partial, self._scratch / Path(source.filename).name)
            wheel = self._builder.from_archive(pin.name, Path(archive), source.subdirectory)
            wheels[pin.name] = self._add_built(pin.name, wheel, digest)
        return wheels

    def pack_unhashed(self, entry: Unhashed) -> Held:
        if entry.url is None:
            source = self._lock_dir.resolve() / (entry.path or "")
            wheel = self._builder.from_source(entry.name, source)
            return self._add_built(entry.name, wheel, "folder")
        if there := self._left(entry.name, [entry.url]):
            return there
        wheel = self._builder.from_repository(entry.name, entry.url)
        return self._add_built(entry.name, wheel, entry.url)

    def _left(self, name: str, marks: Sequence[str]) -> Held | None:
        """An earlier run's wheel, unless it was built against a glibc too new for this lock."""
        held = self._folder.find(name, marks, self.oldest)
        try:
            if held and held.wheel.built_from:
                glibc_needed(held.path, self.platform)
        except UnavailableError:
            return None
        return held

    def _add_built(self, name: str, wheel: Path, source: str) -> Held:
        if package_of(wheel.name) != name:
            raise ProblemError(f"Building {name} gave `{wheel.name}`, which is another package")
        glibc_needed(wheel, self.platform)
        return self._folder.copy_in(Held(wheel, Wheel(sha256_of(wheel), source)))
