"""`gpustack matrix refresh`: list the indexes, and measure what the matrices lack."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct
from packaging.version import Version

from resolver import paths
from resolver.catalog.companions import paired
from resolver.catalog.join import companion_facts, join_matrices, pair, symbol_facts
from resolver.catalog.load import load_matrices
from resolver.index.client import IndexClient
from resolver.index.settings import choose_indexes
from resolver.matrix.generated import Generated
from resolver.matrix.listing import ReleaseLister
from resolver.matrix.releases import ListedRelease, Reason, why_read, with_listing
from resolver.matrix.wheel_reader import WheelReader, WheelReading
from resolver.model.build import ROLE_OF, ROLES, Build, minor_of, place_of, role_of
from resolver.model.catalog import Train
from resolver.model.finding import Notice
from resolver.model.indexes import IndexOptions
from resolver.model.outcome import Refreshed, RowChange
from resolver.resolve.options import stack_pins
from resolver.runtime.errors import GpustackError

_EXTENSIONS = ("fbgemm-gpu", "torchrec")
_BEFORE_ANY_TORCH = Version("0")
_AFTER_ANY_TORCH = Version("999")


class RefreshOptions(Struct, frozen=True, kw_only=True):
    """The options of `gpustack matrix refresh`."""

    requirements: tuple[str, ...]
    source: Literal["pypi", "pytorch"] | None
    index: IndexOptions
    out: Path | None
    everything: bool  # read again the releases that are measured already
    limit_gb: float  # on downloads from the PyTorch index
    dry_run: bool


def refresh(options: RefreshOptions, progress: Callable[[str], None]) -> Refreshed:
    """Measure the releases that the matrices lack, and record them unless this is a dry run."""
    store = Generated(options.out)
    if options.dry_run:
        return _Refresh(options, store, progress).run()
    with store.exclusively(progress):
        return _Refresh(options, store, progress).run()


class _Refresh:
    """One refresh, which changes the store's rows in memory and writes them all at its end."""

    def __init__(
        self, options: RefreshOptions, store: Generated, progress: Callable[[str], None]
    ) -> None:
        self._options = options
        self._store = store
        self._progress = progress
        indexes = choose_indexes(options.index)
        client = IndexClient(indexes)
        self._reader = WheelReader(store.scratch_folder("refresh"), client, progress)

        self._files = store.with_shipped()
        self._catalog = join_matrices(self._files, digest="")
        companions = [
            name for name, facts in self._catalog.companions.items() if facts.index == "pytorch"
        ]
        self._lister = ReleaseLister(client, indexes, self._catalog, [*ROLE_OF, *companions])
        self._pins = stack_pins(options.requirements, companions)

        self._rows = store.rows()
        self._symbols = store.symbols()
        self._new_trains: list[Train] = []
        self._changes: list[RowChange] = []
        self._notices: list[Notice] = []
        self._complete = True  # until some release cannot be measured

    def run(self) -> Refreshed:
        """List the indexes, read the wheels that have to be read, and write the store."""
        stored_trains = self._store.trains()
        last_listed = self._store.listed()
        releases = self._lister.list_releases(self._options.source, self._progress)
        self._notices += self._lister.notices
        listed = list({release.key: release for release in releases}.values())

        to_read = self._sort_out(listed)
        if self._options.dry_run:
            for release, reason in to_read:
                self._note_change(release, reason)
            return self._result()

        if self._store.is_own:
            self._drop_outdated(last_listed)
        readings = self._read_all(to_read)
        self._record_symbols(readings, listed)
        trains = [*stored_trains, *self._new_trains]
        self._store.write_measured(self._rows.values(), self._symbols, trains, self._listed_on())
        self._reader.clear()
        return self._result()

    @property
    def _trains(self) -> list[Train]:
        return [*self._catalog.trains, *self._new_trains]

    def _result(self) -> Refreshed:
        folder = self._store.folder
        return Refreshed(
            folder=folder,
            automatic=self._store.is_own or folder.resolve() == paths.matrices_dir(),
            dry_run=self._options.dry_run,
            changes=tuple(self._changes),
            trains=tuple(self._new_trains),
            notices=tuple(self._notices),
            complete=self._complete,
        )

    def _listed_on(self) -> datetime.date | None:
        """Return the date to record: today only if all that PyPI has was listed and measured."""
        if self._complete and self._options.source != "pytorch" and not self._pins:
            return datetime.date.today()
        if self._catalog.listed:
            return datetime.date.fromisoformat(self._catalog.listed)
        return None

    def _note_change(self, release: ListedRelease, change: str) -> None:
        self._changes.append(RowChange(release.name, release.version, release.source, change))

    def _sort_out(self, listed: Iterable[ListedRelease]) -> list[tuple[ListedRelease, Reason]]:
        """Return the releases to read, the most urgent first, and update the others' files."""
        rows = {build.key: build for build in self._catalog.builds if build.source != "overlay"}
        # As the files give them, where the catalog's have their trains and traps joined on.
        for file in self._files:
            rows.update((build.key, build) for build in file.builds)

        to_read: list[tuple[ListedRelease, Reason]] = []
        for release in sorted(filter(self._is_wanted, listed), key=self._urgency):
            if reason := why_read(release, rows.get(release.key)):
                to_read.append((release, reason))
            elif self._options.everything:
                to_read.append((release, "again"))
            else:
                self._update_files(release, rows[release.key])
        return to_read

    def _is_wanted(self, release: ListedRelease) -> bool:
        if not self._pins:
            return True
        names = (release.name, role_of(release.name))
        return any(
            pin.name in names and pin.specifier.contains(release.version) for pin in self._pins
        )

    def _urgency(self, release: ListedRelease) -> tuple[object, ...]:
        """Return a key that sorts PyPI first, and then the newest trains.

        They come set by set, so that a limit on the downloads leaves whole sets.
        """
        after_pypi = release.source != "pypi"
        newest_train_first = [-part for part in self._torch_of(release).release]
        variant = release.version.local or ""
        return after_pypi, newest_train_first, variant, place_of(role_of(release.name))

    def _torch_of(self, release: ListedRelease) -> Version:
        """Return the torch of a release's train, by which it is sorted."""
        role = role_of(release.name)
        minor = minor_of(release.version)
        if role == "torch":
            return minor
        if role not in ROLES:  # a companion waits for the whole stack
            return _BEFORE_ANY_TORCH
        torch = _AFTER_ANY_TORCH  # a release of no known train is taken to be the newest
        for train in self._trains:
            own_minor = train.torchrec if role == "torchrec" else train.fbgemm_gpu
            if minor == own_minor:
                torch = train.torch
        return torch

    def _update_files(self, release: ListedRelease, row: Build) -> None:
        """Bring a measured row's files, and whether it is yanked, into line with the listing."""
        updated = with_listing(row, release, self._lister.yanked_files)
        if updated == row:
            return
        self._rows[release.key] = updated
        if updated.yanked == row.yanked:
            self._note_change(release, "files")
        elif updated.yanked:
            self._note_change(release, "yanked")
        else:
            self._note_change(release, "restored")

    def _drop_outdated(self, last_listed: datetime.date | None) -> None:
        """Drop an older refresh's rows where, after an upgrade, gpustack ships its own."""
        if last_listed is None or last_listed.isoformat() >= (self._catalog.listed or ""):
            return
        shipped: set[str] = set()
        for file in load_matrices(own=False):
            shipped.update(build.key for build in file.builds)
        just_updated = {f"{change.name}=={change.version}" for change in self._changes}
        for key in shipped - just_updated:
            self._rows.pop(key, None)
        self._symbols.forget(shipped)

    def _read_all(self, to_read: Sequence[tuple[ListedRelease, Reason]]) -> list[WheelReading]:
        """Read the releases and give each a row, as far as the limit on downloads allows."""
        limit_gb = self._options.limit_gb
        readings = []
        left_unread = 0
        pytorch_bytes = 0
        for number, (release, reason) in enumerate(to_read, 1):
            reading = self._reader.recall(release)
            if reading is None:
                is_limited = release.source == "pytorch"
                if is_limited and pytorch_bytes >= limit_gb * 1e9:
                    left_unread += 1
                    continue
                bytes_before = self._reader.downloaded_bytes
                reading = self._read(release, f"[{number}/{len(to_read)}] Reading")
                if is_limited:
                    pytorch_bytes += self._reader.downloaded_bytes - bytes_before
            if reading is None:
                self._complete = False
                continue
            readings.append(reading)
            self._add_row(release, reason, reading)

        for reading in readings:
            build = pair(reading.build, self._trains)
            if build.role in _EXTENSIONS and build.for_torch is None:
                message = f"Which torch {build} is made for is not known, so it is a last resort"
                self._notices.append(Notice("unpaired", message))
        if left_unread:
            message = (
                f"{left_unread} releases of the PyTorch index are left, as {limit_gb:g} GB "
                "have been downloaded from it: run this again, raise `--limit`, or name releases"
            )
            self._notices.append(Notice("download-limit", message))
        return readings

    def _read(self, release: ListedRelease, verb: str) -> WheelReading | None:
        """Return the reading of the release's wheel, or None, with a notice, if that fails."""
        self._progress(f"{verb} {release.sample.filename}")
        try:
            return self._reader.read(release)
        except GpustackError as error:
            self._notices.append(Notice("not-measured", f"{release}: {error.message}"))
            return None

    def _add_row(self, release: ListedRelease, reason: Reason, reading: WheelReading) -> None:
        self._rows[release.key] = with_listing(reading.build, release)
        self._note_change(release, reason)
        if reason == "replaced":
            message = (
                f"The index has other files for {release} than those measured before; "
                "older locks will not take them"
            )
            self._notices.append(Notice("replaced", message))
        known_trains = {train.fbgemm_gpu for train in self._trains}
        if reading.train and reading.train.fbgemm_gpu not in known_trains:
            self._new_trains.append(reading.train)

    def _record_symbols(
        self, readings: Sequence[WheelReading], listed: Sequence[ListedRelease]
    ) -> None:
        """Record what the new extensions import, and which torches lack it.

        A torch that has a row is read again if its new partner imports a symbol new to us.
        """
        known_symbols = symbol_facts(self._files).symbols
        read = {reading.build.key: reading for reading in readings}
        for reading in readings:
            if reading.symbols <= known_symbols:
                continue
            build = pair(reading.build, self._trains)
            for torch in self._torches_to_check(build, listed):
                of_torch = read.get(torch.key) or self._reader.recall(torch)
                if of_torch is None:
                    of_torch = self._read(torch, f"For the symbols of {build}, reading")
                if of_torch:
                    read[torch.key] = of_torch

        imports = {}
        exports = {}
        for key, reading in read.items():
            if reading.build.role in _EXTENSIONS or self._spans_torches(reading.build):
                imports[key] = reading.symbols
            if reading.build.role == "torch":
                exports[key] = reading.symbols
        self._symbols.forget(read.keys())
        self._symbols.record(imports, exports, known_symbols)

    def _torches_to_check(
        self, build: Build, listed: Sequence[ListedRelease]
    ) -> list[ListedRelease]:
        """Return the torches, of the build's own variant, that must be checked for its symbols."""
        torches = [
            release
            for release in listed
            if release.name == "torch" and release.version.local == build.version.local
        ]
        to_check = []
        if build.role == "fbgemm-gpu":
            partners = [torch for torch in torches if minor_of(torch.version) == build.for_torch]
            if partners:
                to_check.append(max(partners, key=lambda torch: torch.version))
        if self._spans_torches(build):
            facts = companion_facts(self._files)[build.name]
            oldest = paired(build, facts, self._trains).for_torch or _BEFORE_ANY_TORCH
            to_check += [torch for torch in torches if torch.version >= oldest]
        return to_check

    def _spans_torches(self, build: Build) -> bool:
        """Return whether the build loads in later torches too.

        Other companions name one torch. These name the oldest, which may lack their symbols.
        """
        for file in self._files:
            for trap in file.traps:
                if trap.package == build.name and trap.later_torch and trap.covers(build.version):
                    return True
        return False
