"""Join matrix files into a catalog: expand declared rows, pair trains, attach traps."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import TYPE_CHECKING

from msgspec.structs import replace
from packaging.version import Version

from resolver.catalog.companions import declared_builds, paired
from resolver.model.build import Build, Trap, cpython_abi, minor_of, toolkit_of
from resolver.model.catalog import Catalog, Companion, MissingSymbols, Proof, Train
from resolver.model.nvidia import Nvidia
from resolver.model.symbols import SymbolTable
from resolver.runtime.errors import UsageError

if TYPE_CHECKING:  # that module imports the YAML parser, which a cached catalog does without
    from resolver.catalog.files import CompanionFacts, Declared, DeclaredVariant, MatrixFile

_AARCH64 = "manylinux_2_28_aarch64"


def join_matrices(files: Sequence[MatrixFile], digest: str) -> Catalog:
    """Return the catalog of the files. A later file's row replaces an earlier one's."""
    nvidias = [file.nvidia for file in files if file.nvidia]
    platforms = [file.platform for file in files if file.platform]
    if not nvidias or not platforms:
        raise UsageError("gpustack's own matrices are incomplete", "Install gpustack again.")

    trains_by_minor: dict[Version, Train] = {}
    traps: list[Trap] = []
    clashes: set[str] = set()
    signatures: list[dict[str, str]] = []
    proofs: list[Proof] = []
    index_only: list[str] = []
    for file in files:
        trains_by_minor.update((train.fbgemm_gpu, train) for train in file.trains)
        traps += file.traps
        clashes.update(file.clashes)
        signatures += file.signatures
        proofs += file.proofs
        index_only += file.index_only
    trains = tuple(trains_by_minor.values())
    companions = companion_facts(files)
    listed_dates = [file.listed.isoformat() for file in files if file.listed]

    builds = []
    for row in _latest_rows(_all_rows(files, companions)):
        build = pair(row, trains)
        if row.companion:
            build = paired(row, _facts_of(row, companions), trains)
        builds.append(_with_traps(build, traps))

    return Catalog(
        digest=digest,
        nvidia=_join_nvidia(nvidias),
        platform=platforms[-1],
        builds=tuple(builds),
        trains=trains,
        lacks=count_lacks(symbol_facts(files)),
        clashes=tuple(sorted(clashes)),
        signatures=signatures,
        proofs=tuple(sorted(proofs, key=lambda proof: proof.date)),
        companions={name: _as_companion(companions[name]) for name in sorted(companions)},
        index_only=tuple(index_only),
        listed=max(listed_dates, default=None),
    )


def companion_facts(files: Iterable[MatrixFile]) -> dict[str, CompanionFacts]:
    """Return each companion's entry by its name, from the last file that has one."""
    companions = {}
    for file in files:
        for facts in file.companions:
            companions[facts.name] = facts
    return companions


def _join_nvidia(tables: Sequence[Nvidia]) -> Nvidia:
    """Return the last table, with the last `nvrtc` that any of the tables gives."""
    nvrtc = next((table.nvrtc for table in reversed(tables) if table.nvrtc), None)
    return replace(tables[-1], nvrtc=nvrtc)


def _all_rows(files: Sequence[MatrixFile], companions: Mapping[str, CompanionFacts]) -> list[Build]:
    """Return the builds that are declared, and after them those that are written out as rows."""
    rows = []
    for file in files:
        for release in file.declared:
            for label, variant in release.variants.items():
                rows.append(_declared_build(release, label, variant))
    torches = sorted((row for row in rows if row.name == "torch"), key=lambda row: row.version)
    for facts in companions.values():
        rows += declared_builds(facts, torches)
    for file in files:
        rows += map(_without_claimed_proof, file.builds)
    return rows


def _latest_rows(rows: Iterable[Build]) -> list[Build]:
    """Return the last row of each build."""
    latest = {}
    for row in rows:
        # In-house wheels of one version are measured one by one, as they need not be alike.
        wheel = row.read if row.source == "overlay" else None
        latest[row.key, row.source, wheel] = row
    return list(latest.values())


def _facts_of(row: Build, companions: Mapping[str, CompanionFacts]) -> CompanionFacts:
    if row.name not in companions:
        raise UsageError(
            f"A matrix has a row of {row.name}, which no `companions` entry describes",
            "Mend the row's `name`, or pass the overlay that describes it too.",
        )
    return companions[row.name]


def _as_companion(facts: CompanionFacts) -> Companion:
    """Return only those of a companion's facts that the catalog keeps."""
    fields = {name: getattr(facts, name) for name in Companion.__struct_fields__}
    return Companion(**fields)


def _without_claimed_proof(build: Build) -> Build:
    """Return the row as `measured` at most, since only a proof makes it `loaded` or `ran`."""
    if build.evidence == "declared":
        return build
    return replace(build, evidence="measured")


def _declared_build(release: Declared, label: str, variant: DeclaredVariant) -> Build:
    oldest_python, _ = release.python
    build = Build(
        name=release.name,
        version=Version(f"{release.version}+{label}"),
        source="pytorch",
        evidence="declared",
        references=release.references,
        confirmed=variant.confirmed,
        gfx=variant.gfx,
        glibc=variant.glibc,
        cxx11_abi=variant.cxx11_abi,
        requires_python=f">={oldest_python}",
    )
    if variant.targets:
        build = replace(build, fatbins={variant.targets: 1})
    if isinstance(variant.aarch64, str):
        build = replace(build, aarch64=variant.aarch64)
    if release.name == "torchrec":
        return replace(build, pure=True, declared_tags=("py3-none-any",))
    cuda, rocm = toolkit_of(label)
    return replace(build, cuda=cuda, rocm=rocm, declared_tags=_declared_tags(release, variant))


def _declared_tags(release: Declared, variant: DeclaredVariant) -> tuple[str, ...]:
    """Return the tags of a compiled variant's wheels, one for each platform and Python."""
    if variant.glibc:
        platforms = [f"manylinux_{variant.glibc.major}_{variant.glibc.minor}_x86_64"]
    else:
        platforms = ["linux_x86_64"]
    if variant.aarch64:
        platforms.append(_AARCH64)
    oldest, newest = release.python
    minors = range(oldest.minor, newest.minor + 1)
    return tuple(
        f"cp3{minor}-{cpython_abi(3, minor)}-{platform}"
        for platform, minor in product(platforms, minors)
    )


def pair(build: Build, trains: Iterable[Train]) -> Build:
    """Fill in what a build was made for from its train, unless its row says so itself."""
    minor = minor_of(build.version)
    for train in trains:
        if build.role == "fbgemm-gpu" and minor == train.fbgemm_gpu:
            return replace(build, for_torch=build.for_torch or train.torch)
        if build.role == "torchrec" and minor == train.torchrec:
            return replace(
                build,
                for_torch=build.for_torch or train.torch,
                for_fbgemm=build.for_fbgemm or train.fbgemm_gpu,
            )
    return build


def _with_traps(build: Build, traps: Sequence[Trap]) -> Build:
    matching = [trap for trap in traps if trap.applies_to(build)]
    return replace(build, traps=(*build.traps, *matching))


def symbol_facts(files: Sequence[MatrixFile]) -> SymbolTable:
    """Return what the files say of torch's symbols.

    What was read from a wheel is dropped when a later file's row was read from another wheel.
    """
    table = SymbolTable()
    digests: dict[str, str | None] = {}  # of the wheel that was read, by the key of its build
    for file in files:
        new_digests = {
            build.key: build.files.get(build.read or "")
            for build in file.builds
            if build.source != "overlay"
        }
        replaced = {
            key for key, digest in new_digests.items() if key in digests and digests[key] != digest
        }
        table.forget(replaced)
        table.add(file.symbols)
        digests.update(new_digests)
    return table


def count_lacks(table: SymbolTable) -> dict[str, dict[str, MissingSymbols]]:
    """Return the symbols that each extension misses in each torch, by their keys in that order."""
    missing: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for symbol, extensions in table.importers.items():
        for extension in extensions:
            for torch in table.lackers.get(symbol, ()):
                missing[extension, torch].append(symbol)
    lacks: dict[str, dict[str, MissingSymbols]] = {}
    for (extension, torch), symbols in sorted(missing.items()):
        shortest = min(symbols, key=lambda symbol: (len(symbol), symbol))
        lacks.setdefault(extension, {})[torch] = MissingSymbols(len(symbols), shortest)
    return lacks
