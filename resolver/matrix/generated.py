"""The matrix files that commands write, in the user's own overlay or a checkout's `matrices/`."""

import contextlib
import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from resolver import paths
from resolver.catalog.files import SCHEMA, MatrixFile, parse_matrix, render_matrix
from resolver.catalog.load import LISTED, MAX_FILE_MIB, load_matrices, matrix_paths
from resolver.model.build import Build, place_of
from resolver.model.catalog import Proof, Train
from resolver.model.symbols import SymbolTable
from resolver.runtime.errors import UsageError
from resolver.runtime.transaction import atomic_dir

_ROWS = {"pypi": "pypi.yaml", "pytorch": "pytorch-measured.yaml"}
_SYMBOLS, _TRAINS, _PROOFS = "symbols.yaml", "paired.yaml", "proofs.yaml"
_FILES = (*_ROWS.values(), _SYMBOLS, _TRAINS, _PROOFS, LISTED)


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
        with atomic_dir.writing(self.folder, progress):
            yield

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
        self,
        rows: Iterable[Build],
        symbols: SymbolTable,
        trains: Iterable[Train],
        listed: datetime.date | None,
    ) -> None:
        """All at once. Where that cannot be, a release counts as done once it has its row."""
        ordered = sorted(rows, key=lambda row: (place_of(row.role), row.name, row.version))
        files = {
            _SYMBOLS: MatrixFile(schema=SCHEMA, symbols=symbols.groups()),
            _TRAINS: MatrixFile(schema=SCHEMA, trains=tuple(trains)),
        }
        for source, name in _ROWS.items():
            builds = tuple(row for row in ordered if row.source == source)
            files[name] = MatrixFile(schema=SCHEMA, builds=builds)
        self._write(files | ({LISTED: MatrixFile(schema=SCHEMA, listed=listed)} if listed else {}))

    def write_proofs(self, proofs: Iterable[Proof]) -> None:
        self._write({_PROOFS: MatrixFile(schema=SCHEMA, proofs=tuple(proofs))})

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

    def _write(self, files: Mapping[str, MatrixFile]) -> None:
        empty = MatrixFile(schema=SCHEMA)
        new = {n: None if m == empty else render_matrix(m, _heading(n)) for n, m in files.items()}
        others = atomic_dir.read(self.folder, [name for name in _FILES if name not in new])
        atomic_dir.replace(self.folder, new | others)


def _heading(name: str) -> str:
    return f"Written by `gpustack matrix {'prove' if name == _PROOFS else 'refresh'}`. Do not edit."
