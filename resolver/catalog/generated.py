"""The matrix files that commands write, in the user's own overlay or a checkout's `matrices/`."""

import contextlib
import datetime
import fcntl
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from resolver import paths
from resolver.catalog.files import SCHEMA, MatrixFile, parse_matrix, render_matrix
from resolver.catalog.load import LISTED, MAX_FILE_MIB, load_matrices, matrix_paths
from resolver.errors import UsageError
from resolver.model.build import Build, place_of
from resolver.model.catalog import Proof, Train
from resolver.model.symbols import SymbolTable

_ROWS = {"pypi": "pypi.yaml", "pytorch": "pytorch-measured.yaml"}
_SYMBOLS, _TRAINS, _PROOFS = "symbols.yaml", "paired.yaml", "proofs.yaml"


class Generated:
    def __init__(self, folder: Path | None) -> None:
        """By default the user's own overlay."""
        self.folder, self.is_own = folder or paths.own_overlay_dir(), folder is None
        if any(path.is_file() for path in (self.folder, *self.folder.parents)):
            raise UsageError(f"`{self.folder}` is not a folder", "Name another with `--out`.")

    @property
    def overlays(self) -> list[Path]:
        """What to load beside the shipped matrices, with `own=is_own`."""
        return [self.folder] if not self.is_own and matrix_paths(self.folder) else []

    def with_shipped(self) -> list[MatrixFile]:
        return load_matrices(self.overlays, own=self.is_own)

    @contextlib.contextmanager
    def exclusively(self, progress: Callable[[str], None]) -> Iterator[None]:
        self.folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(self.folder, os.O_RDONLY)
        try:
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                progress(f"Waiting for another gpustack that writes to {self.folder}")
                fcntl.flock(descriptor, fcntl.LOCK_EX)
            except OSError:  # some network file systems lock no folder
                pass
            yield
        finally:
            os.close(descriptor)

    def rows(self) -> dict[str, Build]:
        return {row.key: row for name in _ROWS.values() for row in self._read(name).builds}

    def symbols(self) -> SymbolTable:
        table = SymbolTable()
        table.add(self._read(_SYMBOLS).symbols)
        return table

    def trains(self) -> tuple[Train, ...]:
        return self._read(_TRAINS).trains

    def proofs(self) -> tuple[Proof, ...]:
        return self._read(_PROOFS).proofs

    def listed(self) -> datetime.date | None:
        return self._read(LISTED).listed

    def write_measured(
        self, rows: Iterable[Build], symbols: SymbolTable, trains: Iterable[Train]
    ) -> None:
        """The rows go last: a release counts as done once it has one."""
        ordered = sorted(rows, key=lambda row: (place_of(row.role), row.name, row.version))
        self._write(_SYMBOLS, MatrixFile(schema=SCHEMA, symbols=symbols.groups()))
        self._write(_TRAINS, MatrixFile(schema=SCHEMA, trains=tuple(trains)))
        for source, name in _ROWS.items():
            builds = tuple(row for row in ordered if row.source == source)
            self._write(name, MatrixFile(schema=SCHEMA, builds=builds))

    def write_listed(self, day: datetime.date) -> None:
        self._write(LISTED, MatrixFile(schema=SCHEMA, listed=day))

    def write_proofs(self, proofs: Iterable[Proof]) -> None:
        self._write(_PROOFS, MatrixFile(schema=SCHEMA, proofs=tuple(proofs)))

    def _read(self, name: str) -> MatrixFile:
        path = self.folder / name
        if not path.exists():
            return MatrixFile(schema=SCHEMA)
        data = paths.read_bytes(path, limit_mib=MAX_FILE_MIB)
        if _heading(name).encode() not in data[:200]:
            raise UsageError(
                f"`{path}` was not written by gpustack, and would be replaced",
                "Rename it, or name another folder with `--out`.",
            )
        return parse_matrix(data, path)

    def _write(self, name: str, matrix: MatrixFile) -> None:
        if matrix == MatrixFile(schema=SCHEMA):
            (self.folder / name).unlink(missing_ok=True)
        else:
            paths.write_whole(self.folder / name, render_matrix(matrix, _heading(name)))


def _heading(name: str) -> str:
    return f"Written by `gpustack matrix {'prove' if name == _PROOFS else 'refresh'}`. Do not edit."
