"""Judge a stack's declared builds again, by their real files."""

from collections.abc import Callable, Mapping, Sequence
from importlib.metadata import distributions
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from resolver.measure.rows import build_of
from resolver.measure.wheel import Measurement, measure_installed, measure_wheel
from resolver.model.build import Build, Stack
from resolver.model.catalog import Catalog, MissingSymbols
from resolver.model.finding import Finding
from resolver.model.host import Host
from resolver.rules.fit import check_fit
from resolver.rules.pairing import check_pair

_NOT_READ = ("for_torch", "for_fbgemm", "traps", "nightly", "rocm", "gfx")
_KEPT = ("fatbins", "zstd", "ptx_isa", "glibc", "glibcxx")


class Confirmation(NamedTuple):
    stack: Stack  # with what was read of where each build runs
    refuted: tuple[Build, Finding] | None


def refute(
    stack: Stack, sites: Sequence[Path], hosts: Sequence[Host], catalog: Catalog
) -> tuple[Build, Finding] | None:
    """The first declared build that the rules now fail, and why."""

    def measure(build: Build) -> Measurement | None:
        copy = next(iter(distributions(name=build.name, path=list(map(str, sites)))), None)
        # Without a RECORD a kept torch's symbols are out of reach, and the kernel check decides.
        wanted = build.source != "installed" or build.role == "torch"
        return measure_installed(copy) if wanted and copy and copy.read_text("RECORD") else None

    return _read(stack, measure, hosts, catalog).refuted


def read_wheels(
    stack: Stack, wheels: Mapping[str, Path], hosts: Sequence[Host], catalog: Catalog
) -> Confirmation:
    """The same, from the wheels of those packages that have one."""
    return _read(
        stack, lambda b: measure_wheel(wheels[b.name]) if b.name in wheels else None, hosts, catalog
    )


def _read(
    stack: Stack,
    measure: Callable[[Build], Measurement | None],
    hosts: Sequence[Host],
    catalog: Catalog,
) -> Confirmation:
    declared = [build for build in stack.builds if build.evidence == "declared"]
    if not declared:
        return Confirmation(stack, None)
    real, imports, exports = {}, {}, set()
    for build in stack.builds:
        # A build that has been measured is read again only for the symbols between it and torch.
        bears = (
            build in declared
            or build.role == "torch"
            or (stack.builds[0] in declared and not build.pure)
        )
        found = measure(build) if bears else None
        if found and build.role == "torch":
            exports = found.code.exports
        elif found:
            imports[build.role] = found.code.imports
        if found is None or build not in declared:
            real[build.role] = build
            continue
        seen = build_of(found, build.source, next(iter(build.files)), build.files)
        real[build.role] = replace(seen, **{name: getattr(build, name) for name in _NOT_READ})
        # Under a trap of `torch_cuda`, a repackaged wheel's cubins would belie what it reports.
        if build.companion and build.cuda and seen.cuda and build.cuda.major == seen.cuda.major:
            real[build.role] = replace(real[build.role], cuda=build.cuda)
    lacks = {
        real[role].key: {real["torch"].key: MissingSymbols(len(missing), min(missing))}
        for role, needed in imports.items()
        if exports and (missing := needed - exports)
    }

    blamed = {build.role: build for build in declared}
    verdicts = [
        (build, finding)
        for build in declared
        for host in hosts
        for _, finding in check_fit(host, real[build.role], catalog)
    ]
    for first, second in combinations(real.values(), 2):
        if build_at_fault := blamed.get(second.role) or blamed.get(first.role):
            verdicts += [(build_at_fault, f) for f in check_pair(first, second, lacks).values()]
    known = (
        replace(b, **{name: getattr(real[b.role], name) for name in _KEPT}) for b in stack.builds
    )
    refuted = next((verdict for verdict in verdicts if verdict[1].status == "fail"), None)
    return Confirmation(replace(stack, builds=tuple(known)), refuted)
