"""`gpustack matrix add`: measure in-house wheels into an overlay."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from packaging.version import Version

from resolver import paths
from resolver.catalog.companions import paired, pinned_torch
from resolver.catalog.files import SCHEMA, CompanionFacts, MatrixFile, render_matrix
from resolver.catalog.join import companion_facts, pair
from resolver.catalog.load import load_catalog, load_matrices, matrix_paths
from resolver.measure.rows import build_of
from resolver.measure.wheel import Measurement, measure_wheel, name_of_wheel
from resolver.model.build import ROLE_OF, Build, check_build, minor_of, pyg_label
from resolver.model.catalog import Train
from resolver.model.finding import Notice
from resolver.model.symbols import SymbolTable
from resolver.runtime.digests import sha256_of
from resolver.runtime.errors import UsageError

_HEADING = (
    "Measured by `gpustack matrix add`. Use it with --matrix, and its wheel with --find-links."
)


class Added(Struct, frozen=True):
    """The builds that `matrix add` wrote into an overlay."""

    builds: tuple[Build, ...]
    notices: tuple[Notice, ...]


class _NewRow(NamedTuple):
    """The row of an in-house wheel, with the measurement that it was made from."""

    wheel: Path
    build: Build
    measured: Measurement


def add_wheels(
    wheels: Sequence[Path],
    overlay: Path,
    for_torch: Version | None,
    progress: Callable[[str], None],
) -> Added:
    """Write a matrix file for each wheel into the overlay, but only once all have been read."""
    if overlay.exists() and not overlay.is_dir():
        raise UsageError(
            f"`{overlay}` is not a folder", "Name the overlay's folder with `--matrix`."
        )
    known = load_matrices([overlay] if matrix_paths(overlay) else [])
    companions = companion_facts(known)
    trains: list[Train] = []
    for matrix in known:
        trains += matrix.trains
    wheels, notices = _wheels_that_have_rows(wheels, [*ROLE_OF, *sorted(companions)])

    rows = []
    for wheel in wheels:
        progress(f"Reading {wheel.name}")
        measured = measure_wheel(wheel)
        build = _build_of_wheel(wheel, measured)
        if build.role != "torch":
            build = _with_its_torch(build, for_torch, trains, companions.get(measured.name))
        rows.append(_NewRow(wheel, build, measured))

    symbols = _imported_symbols(known, rows)
    for row in rows:
        _write_row(row, symbols, overlay)
    return Added(tuple(row.build for row in rows), tuple(notices))


def _wheels_that_have_rows(
    wheels: Sequence[Path], names: Sequence[str]
) -> tuple[list[Path], list[Notice]]:
    """Return the wheels of the packages `names`, and a notice if there are others."""
    wanted = []
    other_names = []
    for wheel in wheels:
        name = name_of_wheel(wheel)[0]
        if name in names:
            wanted.append(wheel)
        else:
            other_names.append(name)
    if clashing := set(other_names).intersection(load_catalog().clashes):
        raise UsageError(
            f"{min(clashing)} is not a stable release's name, and gpustack solves for those alone",
            "Build the wheel as fbgemm-gpu, fbgemm-gpu-cpu or torchrec.",
        )
    message = (
        f"Only {', '.join(names)} have rows, "
        f"and `--find-links` is enough for {', '.join(other_names)}"
    )
    if not wanted:
        raise UsageError(message)
    if other_names:
        return wanted, [Notice("not-a-stack-package", message)]
    return wanted, []


def _build_of_wheel(wheel: Path, measured: Measurement) -> Build:
    build = build_of(measured, "overlay", wheel.name, {wheel.name: sha256_of(wheel)})
    try:
        check_build(build)
    except ValueError as error:
        raise UsageError(f"`{wheel}` has metadata that installers refuse: {error}") from error
    return build


def _with_its_torch(
    build: Build, given: Version | None, trains: Sequence[Train], facts: CompanionFacts | None
) -> Build:
    """Return an extension's build with the torch that it is made for.

    The user's word comes first, then the wheel's metadata, then its label, and then its train.
    """
    stated = given or pinned_torch(build)
    if stated is None and (label := pyg_label(build.version)):
        stated, _ = label
    build = replace(build, for_torch=minor_of(stated) if stated else None)
    build = paired(build, facts, trains) if facts else pair(build, trains)
    if build.for_torch is None:
        raise UsageError(
            f"{build} belongs to no release train that we know, so its torch is not known",
            "Name the torch that it was built against, as in `--torch 2.8`.",
        )
    return build


def _imported_symbols(known: Sequence[MatrixFile], rows: Sequence[_NewRow]) -> set[str]:
    """Return the symbols that an in-house torch is checked for: the known ones and the new ones."""
    symbols: set[str] = set()
    for matrix in known:
        for group in matrix.symbols:
            symbols.update(group.symbols)
    for row in rows:
        symbols.update(row.measured.code.imports)
    return symbols


def _write_row(row: _NewRow, symbols: set[str], overlay: Path) -> None:
    build = row.build
    code = row.measured.code
    table = SymbolTable()
    if build.role == "torch":
        table.record(imports={}, exports={build.key: code.exports}, known=symbols)
    else:
        table.record(imports={build.key: code.imports}, exports={})
    matrix = MatrixFile(schema=SCHEMA, builds=(build,), symbols=table.groups())
    name = row.wheel.name.removesuffix(".whl")
    paths.write_whole(overlay / f"{name}.yaml", render_matrix(matrix, _HEADING))
