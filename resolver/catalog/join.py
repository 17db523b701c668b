"""Join matrix files into a catalog: expand declared rows, pair trains, attach traps."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace
from packaging.version import Version

from resolver.catalog.companions import declared_builds, paired
from resolver.catalog.files import Declared, MatrixFile
from resolver.model.build import Build, Trap, minor_of, toolkit_of
from resolver.model.catalog import Catalog, Companion, MissingSymbols, Train
from resolver.model.symbols import SymbolTable
from resolver.runtime.errors import UsageError

_AARCH64 = "manylinux_2_28_aarch64"


def join_matrices(files: Sequence[MatrixFile], digest: str) -> Catalog:
    """A later file's row replaces an earlier one's for the same build."""
    nvidia = [file.nvidia for file in files if file.nvidia]
    platform = [file.platform for file in files if file.platform]
    if not nvidia or not platform:
        raise UsageError("gpustack's own matrices are incomplete", "Install gpustack again.")
    nvrtc = next((each.nvrtc for each in reversed(nvidia) if each.nvrtc), None)
    trains = {train.fbgemm_gpu: train for file in files for train in file.trains}
    traps = [trap for file in files for trap in file.traps]
    rows = [build for file in files for release in file.declared for build in _expand(release)]
    companions = {each.name: each for file in files for each in file.companions}
    torches = sorted((row for row in rows if row.name == "torch"), key=lambda row: row.version)
    rows += [build for each in companions.values() for build in declared_builds(each, torches)]
    rows += [_as_row(build) for file in files for build in file.builds]
    for row in rows:
        if row.companion and row.name not in companions:
            raise UsageError(
                f"A matrix has a row of {row.name}, which no `companions` entry describes",
                "Mend the row's `name`, or pass the overlay that describes it too.",
            )
    rows = [paired(r, companions[r.name], trains.values()) if r.companion else r for r in rows]
    # In-house wheels of one version are measured one by one, as they need not be alike.
    builds = {(row.key, row.source, row.source == "overlay" and row.read): row for row in rows}
    return Catalog(
        digest=digest,
        nvidia=replace(nvidia[-1], nvrtc=nvrtc),
        platform=platform[-1],
        builds=tuple(_with_traps(pair(b, trains.values()), traps) for b in builds.values()),
        trains=tuple(trains.values()),
        lacks=count_lacks(symbol_facts(files)),
        clashes=tuple(sorted({name for file in files for name in file.clashes})),
        signatures=[signature for file in files for signature in file.signatures],
        proofs=tuple(sorted((p for file in files for p in file.proofs), key=lambda p: p.date)),
        companions={
            name: Companion(**{key: getattr(each, key) for key in Companion.__struct_fields__})
            for name, each in sorted(companions.items())
        },
        index_only=tuple(name for file in files for name in file.index_only),
        listed=max((file.listed.isoformat() for file in files if file.listed), default=None),
    )


def _as_row(build: Build) -> Build:
    """Only a proof makes a build `loaded` or `ran`, whatever its row says."""
    return build if build.evidence == "declared" else replace(build, evidence="measured")


def _expand(release: Declared) -> Iterator[Build]:
    oldest, newest = release.python
    pure = release.name == "torchrec"
    for label, variant in release.variants.items():
        glibc, (cuda, rocm) = variant.glibc, (None, None) if pure else toolkit_of(label)
        platform = f"manylinux_{glibc.major}_{glibc.minor}_x86_64" if glibc else "linux_x86_64"
        tags = [
            f"cp3{minor}-cp3{minor}{'m' * (minor < 8)}-{each}"
            for each in (platform, *[_AARCH64] * bool(variant.aarch64))
            for minor in range(oldest.minor, newest.minor + 1)
        ]
        yield Build(
            name=release.name,
            version=Version(f"{release.version}+{label}"),
            source="pytorch",
            evidence="declared",
            references=release.references,
            confirmed=variant.confirmed,
            pure=pure,
            cuda=cuda,
            rocm=rocm,
            gfx=variant.gfx,
            fatbins={variant.targets: 1} if variant.targets else None,
            aarch64=variant.aarch64 if isinstance(variant.aarch64, str) else None,
            glibc=glibc,
            cxx11_abi=variant.cxx11_abi,
            requires_python=f">={oldest}",
            declared_tags=("py3-none-any",) if pure else tuple(tags),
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
    found = [
        trap
        for trap in traps
        if trap.package == build.name
        and trap.source in (None, build.source)
        and trap.covers(build.version)
    ]
    return replace(build, traps=(*build.traps, *found))


def symbol_facts(files: Sequence[MatrixFile]) -> SymbolTable:
    """What was read from a wheel goes when a later file's row was read from another."""
    table = SymbolTable()
    read: dict[str, str | None] = {}
    for file in files:
        rows = {b.key: b.files.get(b.read or "") for b in file.builds if b.source != "overlay"}
        table.forget({key for key, digest in rows.items() if read.get(key, digest) != digest})
        read |= rows
        table.add(file.symbols)
    return table


def count_lacks(table: SymbolTable) -> dict[str, dict[str, MissingSymbols]]:
    missing: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for symbol, extensions in table.importers.items():
        for extension in extensions:
            for torch in table.lackers.get(symbol, ()):
                missing[extension, torch].append(symbol)
    lacks: dict[str, dict[str, MissingSymbols]] = {}
    for (extension, torch), symbols in sorted(missing.items()):
        example = min(symbols, key=lambda symbol: (len(symbol), symbol))
        lacks.setdefault(extension, {})[torch] = MissingSymbols(len(symbols), example)
    return lacks
