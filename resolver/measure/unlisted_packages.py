"""Judge the installed CUDA packages of which the matrices know nothing."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from importlib.metadata import Distribution
from pathlib import Path

from packaging.utils import canonicalize_name

from resolver.measure.links import read_links, read_symbols
from resolver.measure.verdict import InspectedFile, judge
from resolver.measure.wheel import LIBRARY, Measurement, measure_installed
from resolver.model.build import Build
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding
from resolver.model.host import Host
from resolver.runtime.environment.record_file import read_record
from resolver.runtime.errors import UsageError

_GPU_CODES = ("arch-not-compiled", "driver-too-old", "ptx-too-new")


def check_unlisted_packages(
    names: Collection[str],
    sites: Sequence[Path],
    torch: Build,
    hosts: Sequence[Host],
    catalog: Catalog,
) -> Iterator[Finding]:
    """Yield what stands against the named packages, on these hosts and beside this torch."""
    # torch's symbols take a while to read, so that is done only if a package needs any.
    torch_exports = cache(lambda: _read_torch_exports(sites))
    for info in _find_infos(names, sites):
        if not _depends_on_gpu_or_torch(info):
            continue
        try:
            measured = measure_installed(Distribution.at(info))
        except UsageError as error:
            yield Finding("unknown", "not-measured", error.message)
            continue
        label = f"{measured.name} {measured.version}"
        yield from _check_gpus(measured, label, hosts, catalog)
        if measured.code.imports:
            finding = _check_cuda_runtime(measured, label, torch)
            finding = finding or _check_symbols(measured, label, torch, torch_exports())
            if finding:
                yield finding


def _find_infos(names: Collection[str], sites: Sequence[Path]) -> Iterator[Path]:
    """Yield the .dist-info folder of each named package, from the first site that has it."""
    remaining = set(names)
    for site in sites:
        for info in sorted(site.glob("*.dist-info")):
            name = canonicalize_name(info.name.partition("-")[0])
            if name in remaining:
                remaining.remove(name)
                yield info


def _depends_on_gpu_or_torch(info: Path) -> bool:
    """Return whether any of a package's libraries holds GPU code or links to torch."""
    for row in read_record(info):
        if not LIBRARY.search(row.path):
            continue
        try:
            links = read_links(str(info.parent / row.path))
        except (OSError, UsageError):
            continue
        if links.gpu_code or any(name.startswith(("libtorch", "libc10")) for name in links.needed):
            return True
    return False


def _check_gpus(
    measured: Measurement, label: str, hosts: Sequence[Host], catalog: Catalog
) -> Iterator[Finding]:
    """Yield the reasons why the package's GPU code cannot run on the hosts."""
    if not measured.code.fatbins:
        return
    subject = InspectedFile(
        kind="wheel", file=label, label=label, tag="py3-none-any", measured=measured
    )
    for host in hosts:
        if not host.gpus:
            continue
        for finding in judge(subject, host, catalog, python_stated=False).findings:
            if finding.status == "fail" and finding.code in _GPU_CODES:
                yield finding


def _check_cuda_runtime(measured: Measurement, label: str, torch: Build) -> Finding | None:
    """Fail a package that links only to CUDA runtimes of another major than torch's.

    Unlike `rules.pairing.check_variant`, this lets a newer minor pass, and a static runtime too.
    """
    runtimes = {name for name in measured.code.needed if name.startswith("libcudart.so.")}
    if not torch.cuda or not runtimes:
        return None
    torch_runtime = f"libcudart.so.{torch.cuda.major}"
    if any(name.startswith(torch_runtime) for name in runtimes):
        return None
    message = f"{label} needs {min(runtimes)}, and {torch} is built for CUDA {torch.cuda}"
    return Finding("fail", "cuda-variant-mismatch", message)


def _check_symbols(
    measured: Measurement, label: str, torch: Build, torch_exports: set[str]
) -> Finding | None:
    """Fail a package whose undefined symbols torch does not all define, if torch could be read."""
    missing = measured.code.imports - torch_exports
    if not torch_exports or not missing:
        return None
    example = min(missing, key=lambda symbol: (len(symbol), symbol))
    message = f"{torch} lacks {len(missing)} of the symbols that {label} needs, such as `{example}`"
    return Finding("fail", "torch-abi-mismatch", message)


def _read_torch_exports(sites: Sequence[Path]) -> set[str]:
    """Return the symbols that the libraries of the first torch in these sites define."""
    exports: set[str] = set()
    for site in sites:
        folder = site / "torch/lib"
        if folder.is_dir():
            for path in [*folder.glob("libtorch*.so"), *folder.glob("libc10*.so")]:
                exports |= read_symbols(str(path), defined=True)
            break
    return exports
