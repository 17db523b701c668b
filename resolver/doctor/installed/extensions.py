"""Every other package with GPU code or a link to torch, whether or not the matrices know it."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from resolver.doctor.installed.commands import build_again
from resolver.doctor.installed.linking import NO_GPU
from resolver.doctor.installed.ownership import role_of
from resolver.doctor.installed.package import InstalledPackage
from resolver.doctor.installed.shadows import CUDA_LIBRARY, TORCH_LIBRARY
from resolver.doctor.installed.stack import StackMember, lack_of
from resolver.doctor.installed.survey import Environment
from resolver.measure.installed import TOOLKIT
from resolver.measure.links import mentions
from resolver.measure.metadata import Metadata
from resolver.measure.verdict import InspectedFile, judge
from resolver.measure.wheel import Measurement, measure_files
from resolver.model.build import minor_of
from resolver.model.catalog import Catalog
from resolver.model.diagnosis import Problem
from resolver.model.finding import Finding
from resolver.model.host import Host
from resolver.rules.pairing import NONSTANDARD, origin_of
from resolver.runtime.errors import UsageError

_RUNTIME = re.compile(r"libcudart[\w.-]*\.so\.(\d+)")
_OF_THE_GPU = ("arch-not-compiled", "ptx-too-new", "driver-too-old", "several-cuda-builds")


def is_one(package: InstalledPackage, environment: Environment) -> bool:
    if role_of(package) or TOOLKIT.match(package.name):
        return False
    return any(
        links.gpu_code or any(TORCH_LIBRARY.match(n) or CUDA_LIBRARY.match(n) for n in links.needed)
        for links in filter(None, map(environment.links, package.libraries))
    )


def may_have_been_one(package: InstalledPackage) -> bool:
    """Its libraries no longer tell, once they are lost or damaged."""
    compiled = any(path.endswith(".so") for path in package.record)
    return compiled and "torch" in package.distribution.requires


def links_torch(package: InstalledPackage, environment: Environment) -> bool:
    every = filter(None, map(environment.links, package.libraries))
    return any(TORCH_LIBRARY.match(name) for links in every for name in links.needed)


def measure(package: InstalledPackage, environment: Environment) -> Measurement:
    """Only the libraries that have to do with CUDA or torch."""
    files = {
        os.path.relpath(path, package.site): Path(path)
        for path in package.libraries
        if (links := environment.links(path))
        and (links.gpu_code or any(map(TORCH_LIBRARY.match, links.needed)))
        and not CUDA_LIBRARY.match(os.path.basename(path))
    }
    metadata = Metadata(package.name, package.version or Version("0"), (), None)
    return measure_files(files, str(package), metadata)


def against_hosts(
    package: InstalledPackage, measured: Measurement, hosts: Sequence[Host], catalog: Catalog
) -> Iterator[Finding]:
    def judged(what: Measurement, host: Host) -> list[Finding]:
        subject = InspectedFile(
            kind="library", file="", label=str(package), tag="py3-none-any", measured=what
        )
        found = judge(subject, host, catalog, python_stated=True).findings
        return [finding for finding in found if finding.code in _OF_THE_GPU]

    def one_runs(host: Host) -> bool:
        """A library for one family of cards may outweigh the rest, as xformers' for Hopper does."""
        kernels = (code for code in measured.parts.values() if code.fatbins - code.stubs)
        each = (judged(replace(measured, code=code, parts={}), host) for code in kernels)
        return any(all(finding.status != "fail" for finding in found) for found in each)

    for host in (host for host in hosts if host.gpus):
        if measured.code.fatbins:
            for finding in judged(measured, host):
                if finding.status == "fail" and one_runs(host):
                    message = (
                        f"{finding.message}. Some of its libraries fit, so this may not matter"
                    )
                    yield Finding("warning", finding.code, message)
                else:
                    yield finding
        elif package.version and (package.version.local or "").endswith("cpu"):
            message = f"{package} is a CPU build, and the host has {host.gpus[0]}"
            yield Finding("fail", "cpu-build-on-gpu-host", message)


def against_torch(
    package: InstalledPackage,
    measured: Measurement,
    torch: StackMember,
    exports: Sequence[set[str]],
) -> Iterator[Finding]:
    """`exports` has torch's symbols, and those that other extensions add."""
    build, code = torch.part.build, "torch-abi-mismatch"
    lack = lack_of(measured.code.imports, exports if torch.found else [])
    pins = [r.specifier for r in package.requirements if r.name == "torch" and not r.marker]
    unmet = next((pin for pin in pins if not pin.contains(build.version, prereleases=True)), None)
    same_minor = unmet and not unmet.is_disjoint(SpecifierSet(f"=={minor_of(build.version)}.*"))
    asks = f"{package} is made for `torch{unmet}`, not {build.version}"
    if lack:
        lacks = f"lacks {lack.count} of the symbols that it needs, such as `{lack.example}`"
        message = f"{asks}, which {lacks}" if unmet else f"{package}: {build} {lacks}"
        if build.built_by and pins and (same_minor or not unmet):
            code, message = NONSTANDARD, f"The installed {build} is {origin_of(build)}. {message}"
        yield Finding("fail", code, message)
    elif unmet:
        yield Finding("warning" if same_minor else "fail", code, asks)

    majors = {int(match[1]) for match in map(_RUNTIME.match, _runtimes(measured)) if match}
    if build.cuda and majors and build.cuda.major not in majors:
        message = f"{package} is built for CUDA {max(majors)}, {build} for CUDA {build.cuda}"
        yield Finding("fail", "cuda-variant-mismatch", message)


def _runtimes(measured: Measurement) -> set[str]:
    """Those of its libraries that share tensors with torch."""
    parts = (part.needed for part in measured.parts.values())
    return {name for needed in parts if any(map(TORCH_LIBRARY.match, needed)) for name in needed}


def against_numpy(
    package: InstalledPackage, measured: Measurement, environment: Environment
) -> Iterator[Finding]:
    """NumPy's headers leave the name of the module that they import, and NumPy 2 renamed it."""
    numpy = environment.visible["numpy"].version if "numpy" in environment.visible else None
    for name in measured.parts if numpy and numpy.major >= 2 else ():
        path = os.path.join(package.site, name)
        with suppress(UsageError, OSError):
            uses, renamed = mentions(path, b"_ARRAY_API is not PyCapsule", b"numpy._core")
            if uses and not renamed:
                message = f"{package} was compiled against NumPy 1, and this is {numpy}"
                yield Finding("fail", "numpy-abi", message)
                return


def requirement_for(problem: Problem, package: InstalledPackage, *, moves: bool) -> str | None:
    """What to ask of an index, where a package's metadata lets uv find the release that fits.

    `moves`: another release of it is asked for already.
    """
    if problem.code == "numpy-abi":
        return "numpy<2"
    pinned = any(r.name == "torch" and "==" in str(r.specifier) for r in package.requirements)
    of_pairing = problem.code in ("torch-abi-mismatch", "cuda-variant-mismatch")
    return (
        package.name
        if (pinned or moves) and (of_pairing or problem.code.startswith("cpu-"))
        else None
    )


def instruction(
    problem: Problem, package: InstalledPackage, environment: Environment, hosts: Sequence[Host]
) -> str:
    name = package.name
    if problem.code == NO_GPU:
        return f"Use a CPU build of {name}; for a GPU elsewhere, pass `--driver` and `--gpu`"
    if problem.code == "missing-package":
        return f"Install the torch that {name} was built against"
    if problem.code == "numpy-abi":
        return f"Install `numpy<2`, or a newer {name}"
    if problem.code == "glibc-too-old":
        return f"Use a newer system or container, or build {name} on this one"
    cards = sorted({gpu.sm for host in hosts for gpu in host.gpus if gpu.sm})
    build = build_again(package, environment, cards)
    if problem.culprit == "driver":
        return f"Upgrade the driver. Or, with a toolkit no newer than the driver's CUDA, {build}"
    made_for = "this GPU" if problem.code == "arch-not-compiled" else "this torch and its CUDA"
    return f"Install a {name} that is built for {made_for}, or {build}"
