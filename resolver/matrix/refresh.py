"""`gpustack matrix refresh`: list the indexes, and measure what the matrices lack."""

import datetime
import hashlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct
from packaging.version import Version

from resolver import paths
from resolver.catalog.companions import paired
from resolver.catalog.files import MatrixFile
from resolver.catalog.join import join_matrices, pair, symbol_facts
from resolver.catalog.load import load_matrices
from resolver.catalog.nightlies import variants_to_ask
from resolver.index.client import BadPageError, IndexClient, IndexUnreachableError, pypi_url
from resolver.index.settings import choose_indexes
from resolver.matrix.generated import Generated
from resolver.matrix.releases import ListedRelease, Reason, releases_of, why_read, with_listing
from resolver.matrix.wheel_reader import WheelReader, WheelReading
from resolver.model.build import ROLE_OF, ROLES, Build, Name, minor_of, place_of, role_of
from resolver.model.finding import Notice
from resolver.model.indexes import IndexOptions
from resolver.model.outcome import Refreshed, RowChange
from resolver.resolve.options import stack_pins
from resolver.runtime.errors import GpustackError, UnavailableError


class RefreshOptions(Struct, frozen=True, kw_only=True):
    requirements: tuple[str, ...]
    source: Literal["pypi", "pytorch"] | None
    index: IndexOptions
    out: Path | None
    everything: bool
    limit_gb: float
    dry_run: bool


def refresh(options: RefreshOptions, progress: Callable[[str], None]) -> Refreshed:
    store = Generated(options.out)
    if options.dry_run:
        return _Refresh(options, store, progress).run()
    with store.exclusively(progress):
        return _Refresh(options, store, progress).run()


class _Refresh:
    def __init__(
        self, options: RefreshOptions, store: Generated, progress: Callable[[str], None]
    ) -> None:
        self._options, self._store, self._progress = options, store, progress
        self._indexes = choose_indexes(options.index)
        self._client = IndexClient(self._indexes)
        folder = hashlib.sha256(bytes(store.folder.resolve())).hexdigest()[:16]
        self._journal = WheelReader(paths.cache_dir() / "refresh" / folder, self._client, progress)

        self._files: Sequence[MatrixFile] = store.with_shipped()
        self._catalog = join_matrices(self._files, "")
        # As the files give them, where the catalog's have their trains and traps joined on.
        self._known = {b.key: b for b in self._catalog.builds if b.source != "overlay"}
        self._known |= {b.key: b for file in self._files for b in file.builds}
        companions = self._catalog.companions.items()
        self._names = [*ROLE_OF, *(name for name, each in companions if each.index == "pytorch")]
        self._pins = stack_pins(options.requirements, self._names[len(ROLE_OF) :])
        self._trains = list(self._catalog.trains)
        self._yanked_files: set[str] = set()
        self._changes: list[RowChange] = []
        self._notices: list[Notice] = []

    def run(self) -> Refreshed:
        options, store = self._options, self._store
        self._rows, self._symbols = store.rows(), store.symbols()
        own_trains, own_listed = list(store.trains()), store.listed()
        listed = {release.key: release for release in self._list()}
        wanted = [release for release in listed.values() if self._is_wanted(release)]
        work: list[tuple[ListedRelease, Reason]] = []
        for release in sorted(wanted, key=self._urgency):
            row = self._known.get(release.key)
            if reason := why_read(release, row) or ("again" if options.everything else None):
                work.append((release, reason))
            elif row:
                self._relist(release, row)
        if options.dry_run:
            self._changes += [_change(release, reason) for release, reason in work]
            return self._result(complete=True)

        if store.is_own:
            self._drop_outdated(own_listed)
        readings, complete = self._read_all(work)
        own_trains += self._trains[len(self._catalog.trains) :]
        self._record_symbols(readings, listed)
        day = datetime.date.fromisoformat(self._catalog.listed) if self._catalog.listed else None
        if complete and options.source != "pytorch" and not self._pins:
            day = datetime.date.today()
        store.write_measured(self._rows.values(), self._symbols, own_trains, day)
        self._journal.clear()
        return self._result(complete=complete)

    def _result(self, *, complete: bool) -> Refreshed:
        return Refreshed(
            folder=self._store.folder,
            automatic=self._store.is_own or self._store.folder.resolve() == paths.matrices_dir(),
            dry_run=self._options.dry_run,
            changes=tuple(self._changes),
            trains=tuple(self._trains[len(self._catalog.trains) :]),
            notices=tuple(self._notices),
            complete=complete,
        )

    def _list(self) -> list[ListedRelease]:
        source, found = self._options.source, []
        if source != "pytorch":
            self._progress("Listing PyPI")
            found += self._list_index(self._indexes.index_url or pypi_url(), None, self._names)
        if source != "pypi":
            self._progress("Listing the PyTorch index")
            try:
                found += self._list_pytorch()
            except (IndexUnreachableError, BadPageError) as error:
                if source:
                    raise
                message = f"{error.message}; its rows stay as they are"
                self._notices.append(Notice("index-unreachable", message))
        return found

    def _list_pytorch(self) -> list[ListedRelease]:
        """Without the ROCm variants, whose GPU code we do not read."""
        known = {build.version.local for build in self._catalog.builds if build.source == "pytorch"}
        others = [name for name in self._names if name not in ("torch", "fbgemm-gpu-cpu")]
        root, found = self._indexes.torch_index_url, []
        for variant in (v for v in variants_to_ask(self._catalog) if not v.startswith("rocm")):
            torch = list(self._pages(f"{root}/{variant}", variant, ["torch"]))
            if torch or variant in known:
                found += [*torch, *self._pages(f"{root}/{variant}", variant, others)]
        if not found:
            raise IndexUnreachableError(f"{root} lists no release of the stack")
        return found

    def _list_index(
        self, url: str, variant: str | None, names: Sequence[Name]
    ) -> list[ListedRelease]:
        if found := list(self._pages(url, variant, names)):
            return found
        raise UnavailableError(
            f"{url} lists no release of the stack", "Check `--index-url` and its credentials."
        )

    def _pages(
        self, url: str, variant: str | None, names: Sequence[Name]
    ) -> Iterator[ListedRelease]:
        for name in names:
            versions = (b.version for b in self._catalog.builds if b.role == role_of(name))
            companion = self._catalog.companions.get(name)
            oldest = (
                companion.oldest if companion else minor_of(min(versions, default=Version("0")))
            )
            wheels = self._client.list_wheels(url, name)
            self._yanked_files.update(wheel.filename for wheel in wheels if wheel.yanked)
            yield from releases_of(name, wheels, variant, oldest)

    def _is_wanted(self, release: ListedRelease) -> bool:
        return not self._pins or any(
            pin.name in (release.name, role_of(release.name))
            and pin.specifier.contains(release.version)
            for pin in self._pins
        )

    def _urgency(self, release: ListedRelease) -> tuple[object, ...]:
        """PyPI first; then the newest trains, set by set, so that a limit leaves whole sets."""
        minor, role = minor_of(release.version), role_of(release.name)
        torch = minor if role == "torch" else Version("999" if role in ROLES else "0")
        for train in self._trains if role in ROLES[1:] else ():
            if minor == (train.torchrec if role == "torchrec" else train.fbgemm_gpu):
                torch = train.torch
        newest_first = [-part for part in torch.release]
        return (
            release.source != "pypi",
            newest_first,
            release.version.local or "",
            place_of(role),
        )

    def _relist(self, release: ListedRelease, row: Build) -> None:
        updated = with_listing(row, release, self._yanked_files)
        if updated == row:
            return
        self._rows[release.key] = updated
        if updated.yanked != row.yanked:
            self._changes.append(_change(release, "yanked" if updated.yanked else "restored"))
        else:
            self._changes.append(_change(release, "files"))

    def _drop_outdated(self, own_listed: datetime.date | None) -> None:
        """After an upgrade of gpustack, its own rows have taken the place of an older refresh's."""
        if own_listed and own_listed.isoformat() < (self._catalog.listed or ""):
            shipped = {row.key for file in load_matrices(own=False) for row in file.builds}
            relisted = {f"{change.name}=={change.version}" for change in self._changes}
            self._rows = {k: r for k, r in self._rows.items() if k not in shipped - relisted}
            self._symbols.forget(shipped)

    def _read_all(
        self, work: Sequence[tuple[ListedRelease, Reason]]
    ) -> tuple[list[WheelReading], bool]:
        readings, complete, left, spent = [], True, 0, 0
        for number, (release, reason) in enumerate(work, 1):
            reading, before = self._journal.recall(release), self._journal.downloaded_bytes
            if (
                not reading
                and release.source == "pytorch"
                and spent >= self._options.limit_gb * 1e9
            ):
                left += 1
                continue
            reading = reading or self._read(release, f"[{number}/{len(work)}] Reading")
            spent += (self._journal.downloaded_bytes - before) * (release.source == "pytorch")
            if reading is None:
                complete = False
                continue
            readings.append(reading)
            self._rows[release.key] = with_listing(reading.build, release)
            self._changes.append(_change(release, reason))
            if reason == "replaced":
                message = f"The index has other files for {release} than those measured before"
                self._notices.append(
                    Notice("replaced", f"{message}; older locks will not take them")
                )
            train = reading.train
            if train and all(known.fbgemm_gpu != train.fbgemm_gpu for known in self._trains):
                self._trains.append(train)
        for build in (pair(reading.build, self._trains) for reading in readings):
            if build.role in ROLES[1:] and build.for_torch is None:
                message = f"Which torch {build} is made for is not known, so it is a last resort"
                self._notices.append(Notice("unpaired", message))
        if left:
            message = (
                f"{left} releases of the PyTorch index are left, as {self._options.limit_gb:g} GB "
                "have been downloaded from it: run this again, raise `--limit`, or name releases"
            )
            self._notices.append(Notice("download-limit", message))
        return readings, complete

    def _read(self, release: ListedRelease, verb: str) -> WheelReading | None:
        self._progress(f"{verb} {release.sample.filename}")
        try:
            return self._journal.read(release)
        except GpustackError as error:
            self._notices.append(Notice("not-measured", f"{release}: {error.message}"))
            return None

    def _record_symbols(
        self, readings: list[WheelReading], listed: dict[str, ListedRelease]
    ) -> None:
        """A torch that has a row is read again if its new partner imports a symbol new to us."""
        known = symbol_facts(self._files).symbols
        read = {reading.build.key: reading for reading in readings}
        for reading in readings:
            build = pair(reading.build, self._trains)
            partners = [
                release
                for release in listed.values()
                if (release.name, release.version.local) == ("torch", build.version.local)
                and minor_of(release.version) == build.for_torch
            ]
            if partners and build.role == "fbgemm-gpu" and reading.symbols - known:
                newest = max(partners, key=lambda release: release.version)
                again = read.get(newest.key) or self._journal.recall(newest)
                if again := again or self._read(newest, f"For the symbols of {build}, reading"):
                    read[newest.key] = again
            if self._spans_torches(build) and reading.symbols - known:
                for torch in self._later_torches(build, listed):
                    again = read.get(torch.key) or self._journal.recall(torch)
                    if again := again or self._read(torch, f"For the symbols of {build}, reading"):
                        read[torch.key] = again
        self._symbols.forget(read.keys())
        self._symbols.record(
            {
                key: each.symbols
                for key, each in read.items()
                if each.build.role in ROLES[1:] or self._spans_torches(each.build)
            },
            {key: each.symbols for key, each in read.items() if each.build.role == "torch"},
            known,
        )

    def _spans_torches(self, build: Build) -> bool:
        """Other companions name one torch. These name the oldest, which may lack their symbols."""
        traps = (t for file in self._files for t in file.traps if t.package == build.name)
        return any(t.later_torch and t.covers(build.version) for t in traps)

    def _later_torches(self, build: Build, listed: dict[str, ListedRelease]) -> list[ListedRelease]:
        facts = {each.name: each for file in self._files for each in file.companions}
        oldest = paired(build, facts[build.name], self._trains).for_torch or Version("0")
        torches = (r for r in listed.values() if r.name == "torch" and r.version >= oldest)
        return [torch for torch in torches if torch.version.local == build.version.local]


def _change(release: ListedRelease, change: str) -> RowChange:
    return RowChange(release.name, release.version, release.source, change)
