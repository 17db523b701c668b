"""Judge the installed CUDA packages of which the matrices know nothing."""

import contextlib
from collections.abc import Callable, Collection, Iterator, Sequence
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
from resolver.runtime.errors import UsageError

_OF_GPUS = ("arch-not-compiled", "driver-too-old", "ptx-too-new")
_Exports = Callable[[], frozenset[str]]  # torch's, which are read only if a package needs any


def misfits(
    names: Collection[str],
    sites: Sequence[Path],
    torch: Build,
    hosts: Sequence[Host],
    catalog: Catalog,
) -> Iterator[Finding]:
    """What stands against the packages `names`, each as the first of `sites` has it."""
    left, exports = set(names), cache(lambda: _torch_exports(sites))
    for site in sites:
        for info in sorted(site.glob("*.dist-info")):
            name = canonicalize_name(info.name.partition("-")[0])
            if name in left:
                left.remove(name)
                yield from _misfits(Distribution.at(info), exports, torch, hosts, catalog)


def _misfits(
    package: Distribution,
    exports: _Exports,
    torch: Build,
    hosts: Sequence[Host],
    catalog: Catalog,
) -> Iterator[Finding]:
    record = (line.partition(",")[0] for line in (package.read_text("RECORD") or "").splitlines())
    if not any(_bears_on_gpus(package.locate_file(x)) for x in record if LIBRARY.search(x)):
        return
    try:
        measured = measure_installed(package)
    except UsageError as error:
        yield Finding("unknown", "not-measured", error.message)
        return
    label = f"{measured.name} {measured.version}"
    subject = InspectedFile(
        kind="wheel", file=label, label=label, tag="py3-none-any", measured=measured
    )
    for host in (host for host in hosts if host.gpus and measured.code.fatbins):
        findings = judge(subject, host, catalog, python_stated=False).findings
        yield from (f for f in findings if f.status == "fail" and f.code in _OF_GPUS)
    if measured.code.imports:
        yield from _beside_torch(measured, label, torch, exports)


def _bears_on_gpus(path: object) -> bool:
    with contextlib.suppress(OSError, UsageError):
        links = read_links(str(path))
        return links.gpu_code or any(
            name.startswith(("libtorch", "libc10")) for name in links.needed
        )
    return False


def _beside_torch(
    measured: Measurement, label: str, torch: Build, exports: _Exports
) -> Iterator[Finding]:
    runtimes = {name for name in measured.code.needed if name.startswith("libcudart.so.")}
    own = torch.cuda and f"libcudart.so.{torch.cuda.major}"
    if own and runtimes and not any(name.startswith(own) for name in runtimes):
        message = f"{label} needs {min(runtimes)}, and {torch} is built for CUDA {torch.cuda}"
        yield Finding("fail", "cuda-variant-mismatch", message)
    elif exports() and (missing := measured.code.imports - exports()):
        example = min(missing, key=lambda symbol: (len(symbol), symbol))
        message = (
            f"{torch} lacks {len(missing)} of the symbols that {label} needs, such as `{example}`"
        )
        yield Finding("fail", "torch-abi-mismatch", message)


def _torch_exports(sites: Sequence[Path]) -> frozenset[str]:
    folder = next((site / "torch/lib" for site in sites if (site / "torch/lib").is_dir()), None)
    libraries = [*folder.glob("libtorch*.so"), *folder.glob("libc10*.so")] if folder else []
    return frozenset().union(*(read_symbols(str(path), defined=True) for path in libraries))
