"""`gpustack matrix add`: measure in-house wheels into an overlay."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace
from packaging.version import Version

from resolver import paths
from resolver.catalog.companions import paired, pinned_torch
from resolver.catalog.files import SCHEMA, CompanionFacts, MatrixFile, render_matrix
from resolver.catalog.join import pair
from resolver.catalog.load import load_catalog, load_matrices, matrix_paths
from resolver.measure.rows import build_of
from resolver.measure.wheel import Measurement, measure_wheel, name_of_wheel
from resolver.model.build import ROLE_OF, Build, check_build, minor_of, pyg_label
from resolver.model.catalog import Train
from resolver.model.finding import Notice
from resolver.model.symbols import SymbolTable
from resolver.runtime.errors import UsageError
from resolver.runtime.installer.manifest import sha256_of

_HEADING = (
    "Measured by `gpustack matrix add`. Use it with --matrix, and its wheel with --find-links."
)


class Added(Struct, frozen=True):
    builds: tuple[Build, ...]
    notices: tuple[Notice, ...]


def add_wheels(
    wheels: Sequence[Path],
    overlay: Path,
    for_torch: Version | None,
    progress: Callable[[str], None],
) -> Added:
    """One file for each wheel, written only once all of them have been read."""
    if overlay.exists() and not overlay.is_dir():
        raise UsageError(
            f"`{overlay}` is not a folder", "Name the overlay's folder with `--matrix`."
        )
    known = load_matrices([overlay] if matrix_paths(overlay) else [])
    companions = {each.name: each for matrix in known for each in matrix.companions}
    names = [*ROLE_OF, *sorted(companions)]
    ours = [wheel for wheel in wheels if name_of_wheel(wheel)[0] in names]
    others = ", ".join(name_of_wheel(wheel)[0] for wheel in wheels if wheel not in ours)
    skipped = f"Only {', '.join(names)} have rows, and `--find-links` is enough for {others}"
    if clashing := set(others.split(", ")) & set(load_catalog().clashes):
        raise UsageError(
            f"{min(clashing)} is not a stable release's name, and gpustack solves for those alone",
            "Build the wheel as fbgemm-gpu, fbgemm-gpu-cpu or torchrec.",
        )
    if not ours:
        raise UsageError(skipped)
    notices = [Notice("not-a-stack-package", skipped)] if others else []

    trains = [train for matrix in known for train in matrix.trains]
    rows = []
    for wheel in ours:
        progress(f"Reading {wheel.name}")
        measured = measure_wheel(wheel)
        rows.append(
            (_row(wheel, measured, for_torch, trains, companions.get(measured.name)), measured.code)
        )
    symbols = {symbol for matrix in known for group in matrix.symbols for symbol in group.symbols}
    symbols.update(*(code.imports for _, code in rows))
    for build, code in rows:
        table = SymbolTable()
        if build.role == "torch":
            table.record({}, {build.key: code.exports}, symbols)
        else:
            table.record({build.key: code.imports}, {})
        matrix = MatrixFile(schema=SCHEMA, builds=(build,), symbols=table.groups())
        name = f"{build.read}".removesuffix(".whl")
        paths.write_whole(overlay / f"{name}.yaml", render_matrix(matrix, _HEADING))
    return Added(tuple(build for build, _ in rows), tuple(notices))


def _row(
    wheel: Path,
    measured: Measurement,
    for_torch: Version | None,
    trains: Sequence[Train],
    facts: CompanionFacts | None,
) -> Build:
    build = build_of(measured, "overlay", wheel.name, {wheel.name: sha256_of(wheel)})
    try:
        check_build(build)
    except ValueError as error:
        raise UsageError(f"`{wheel}` has metadata that installers refuse: {error}") from error
    if build.role == "torch":
        return build
    labelled, _ = pyg_label(build.version) or (None, None)
    stated = for_torch or pinned_torch(build) or labelled
    build = replace(build, for_torch=stated and minor_of(stated))
    build = paired(build, facts, trains) if facts else pair(build, trains)
    if build.for_torch is None:
        raise UsageError(
            f"{build} belongs to no release train that we know, so its torch is not known",
            "Name the torch that it was built against, as in `--torch 2.8`.",
        )
    return build
