"""Find why a package's libraries would not load: a missing library, version or symbol."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from packaging.version import Version

from resolver.doctor.installed.environment import Environment
from resolver.doctor.installed.imports import SimulatedImport
from resolver.doctor.installed.libraries import (
    CUDA_LIBRARY,
    DRIVER_LIBRARY,
    TORCH_LIBRARY,
    cuda_library_of,
)
from resolver.doctor.installed.loader import Loaded, Process
from resolver.doctor.installed.package import InstalledPackage
from resolver.doctor.installed.shadows import (
    LoadFault,
    find_shadow,
    hidden_copy,
    how_to_unload,
    shadowing_problem,
)
from resolver.model.diagnosis import Problem

NO_GPU = "cuda-build-without-nvidia-gpu"
NO_SYSTEM_LIBRARY = "missing-system-library"
_VARIANT_MISMATCH = "cuda-variant-mismatch"
# The names of these libraries end in the major version of CUDA.
_NAMED_BY_CUDA_MAJOR = re.compile(r"lib(?:cudart|nvrtc|cublas|cublasLt)\.so\.(?P<major>\d+)")
_SYSTEM_SYMBOL_VERSION = re.compile(r"(GLIBC|GLIBCXX|CXXABI|GCC|GOMP|OMP)_")


class LoadSetting(NamedTuple):
    """The environment, the torch and the host that a package is loaded beside."""

    environment: Environment
    has_gpu: bool
    assume_driver: bool  # The driver's libraries are taken to be there, found or not.
    torch: str | None = None  # as it is named in a message
    torch_cuda: Version | None = None
    nonstandard_torch: bool = False


def find_faults(
    imported: SimulatedImport, package: InstalledPackage, setting: LoadSetting
) -> list[LoadFault]:
    """Return all that is wrong with the libraries that came in with the package's import."""
    process = imported.process
    environment = setting.environment
    faults = []
    for library in imported.new:
        for name in library.links.needed:
            if process.get(name) is not None:
                continue
            problem = _missing_library(name, library, package, setting)
            if problem:
                faults.append(LoadFault(problem, library, missing=name))
        unmet = [
            *_unmet_versions(library, process),
            *_undefined_cuda_symbols(library, process, environment),
        ]
        for provider, wanted in unmet:
            problem = _provider_too_old(provider, wanted, library, package, environment)
            faults.append(LoadFault(problem, library))
    for library in imported.new:
        faults += find_shadow(library, environment, setting.torch_cuda)
    return faults


def _missing_library(
    name: str, needed_by: Loaded, package: InstalledPackage, setting: LoadSetting
) -> Problem | None:
    """Return what it means that the loader finds no library of this name."""
    if DRIVER_LIBRARY.match(name):
        return _missing_driver_library(name, package, setting)
    if package.name == "torch":
        if CUDA_LIBRARY.match(name) and _requires_nvidia_wheels(package):
            message = (
                f"{package} needs `{name}`, which comes with one of its `nvidia-*` packages, "
                "and is not installed"
            )
            return Problem(code="missing-package", culprit=package.name, message=message)
        return _missing_system_library(name, needed_by, package, setting.environment)
    if TORCH_LIBRARY.fullmatch(name):
        return _missing_torch_library(name, package, setting)

    cuda = setting.torch_cuda
    if CUDA_LIBRARY.match(name) and not cuda and not setting.has_gpu:
        return _needs_gpu(name, package)
    numbered = _NAMED_BY_CUDA_MAJOR.match(name)
    if numbered and cuda and int(numbered["major"]) != cuda.major:
        message = (
            f"{package} needs `{name}` of CUDA {numbered['major']}, "
            f"and {setting.torch} is built for CUDA {cuda}"
        )
        return Problem(code=_VARIANT_MISMATCH, culprit=package.name, message=message)
    return _missing_system_library(name, needed_by, package, setting.environment)


def _requires_nvidia_wheels(torch: InstalledPackage) -> bool:
    """Return whether this torch gets CUDA's libraries from other wheels."""
    return any(needed.name.startswith(("nvidia", "cuda")) for needed in torch.requirements)


def _missing_driver_library(
    name: str, package: InstalledPackage, setting: LoadSetting
) -> Problem | None:
    """Return what it means that a library of the NVIDIA driver is not found."""
    if setting.assume_driver:
        return None
    if not setting.has_gpu:
        return _needs_gpu(name, package)
    return Problem(
        code="driver-not-loaded",
        culprit="driver",
        message=f"{package} needs `{name}` of the driver, which the loader does not find",
        fix=(
            "Install the whole driver, or add the folder that holds that file to `LD_LIBRARY_PATH`;"
            " in a container, set `NVIDIA_DRIVER_CAPABILITIES=compute,utility`"
        ),
    )


def _missing_torch_library(name: str, package: InstalledPackage, setting: LoadSetting) -> Problem:
    """Return what it means that an extension needs a library of torch's that is not found."""
    if not setting.torch:
        message = f"{package} needs `{name}`, and torch is not installed"
        return Problem(code="missing-package", culprit="torch", message=message)
    message = f"{package} needs `{name}`, which {setting.torch} does not have"
    if "cuda" in name and not setting.torch_cuda:
        if not setting.has_gpu:
            return _needs_gpu(name, package)
        return Problem(code=_VARIANT_MISMATCH, culprit=package.name, message=message)
    if setting.torch_cuda and setting.nonstandard_torch:
        return Problem(code="nonstandard-torch-build", culprit="torch", message=message)
    return Problem(code="torch-abi-mismatch", culprit=package.name, message=message)


def _needs_gpu(name: str, package: InstalledPackage) -> Problem:
    """Return the problem of a CUDA build that misses a library on a host with no GPU."""
    message = f"{package} is a CUDA build, and needs `{name}`; there is no NVIDIA GPU here"
    return Problem(code=NO_GPU, culprit=package.name, message=message)


def _missing_system_library(
    name: str, needed_by: Loaded, package: InstalledPackage, environment: Environment
) -> Problem:
    """Return the problem of a missing library that no other cause explains."""
    user = environment.quote_path(needed_by.path)
    message = f"{package} needs `{name}`, for {user}, and the loader finds none"
    copy = environment.first_copy(name)
    if copy:
        fix = f"{copy.owner} has it: add `{os.path.dirname(copy.path)}` to `LD_LIBRARY_PATH`"
    else:
        fix = f"Install the system package that has `{name}`, or add it to `LD_LIBRARY_PATH`"
    return Problem(code=NO_SYSTEM_LIBRARY, culprit="system", message=message, fix=fix)


def _unmet_versions(library: Loaded, process: Process) -> Iterator[tuple[Loaded, str]]:
    """Yield each loaded library that lacks a symbol version which `library` needs, with that."""
    for name, version in library.links.version_needs:
        provider = process.get(name)
        if provider and provider.links.versions and version not in provider.links.versions:
            yield provider, version


def _undefined_cuda_symbols(
    library: Loaded, process: Process, environment: Environment
) -> Iterator[tuple[Loaded, str]]:
    """Yield each loaded CUDA library that lacks symbols which `library` needs, with one of them.

    CUDA's libraries gain functions under one file name, so that name proves nothing.
    """
    if not any(map(CUDA_LIBRARY.match, library.links.needed)):
        return
    symbols_by_prefix: dict[str, set[str]] = {}
    for symbol in environment.symbols(library.path, defined=False):
        prefix = cuda_library_of(symbol)
        if prefix:
            symbols_by_prefix.setdefault(prefix, set()).add(symbol)

    for prefix, symbols in sorted(symbols_by_prefix.items()):
        provider = _linked_provider(library, prefix, process)
        if provider is None:
            continue
        undefined = _left_undefined(symbols, prefix, process, environment)
        if undefined:
            yield provider, min(undefined)


def _linked_provider(library: Loaded, prefix: str, process: Process) -> Loaded | None:
    """Return the first loaded library that `library` links to by a name with this prefix."""
    for name in library.links.needed:
        provider = process.get(name)
        if provider and name.lower().startswith(prefix):
            return provider
    return None


def _left_undefined(
    symbols: set[str], prefix: str, process: Process, environment: Environment
) -> set[str]:
    """Return those of the symbols that no loaded library defines.

    Any library may define them, as a torch with a static NCCL does. Those with the prefix in their
    names are read first, so that the others seldom have to be.
    """

    def is_unrelated(library: Loaded) -> bool:
        """Return whether the library's file name lacks the prefix."""
        return not os.path.basename(library.path).lower().startswith(prefix)

    undefined = set(symbols)
    for library in sorted(process.loaded, key=is_unrelated):
        undefined = undefined.difference(environment.symbols(library.path, defined=True))
        if not undefined:
            break
    return undefined


def _provider_too_old(
    provider: Loaded,
    wanted: str,
    needed_by: Loaded,
    package: InstalledPackage,
    environment: Environment,
) -> Problem:
    """Return the problem that `provider` lacks `wanted`, which is a symbol or a symbol version."""
    needs = f"{environment.quote_path(needed_by.path)} needs `{wanted}`"
    hidden = hidden_copy(provider, environment)
    if hidden:
        return shadowing_problem(provider, hidden, f"{needs}, which it lacks", environment)

    failure = f"{package} does not load: {needs}, which {environment.quote_path(provider.path)}"
    if _SYSTEM_SYMBOL_VERSION.match(wanted):
        return Problem(
            code="glibc-too-old",
            culprit="system",
            message=f"{failure} lacks",
            fix=_how_to_get_newer(provider, wanted, environment),
        )
    owner = environment.owners.get(os.path.realpath(provider.path))
    if owner is None:
        return Problem(
            code=_VARIANT_MISMATCH,
            culprit="system",
            message=f"{failure}, found by {provider.via}, lacks",
            fix=f"Put a newer `{provider.links.soname}` on `LD_LIBRARY_PATH`, ahead of that one",
        )
    # torch comes with the libraries that it needs, and an extension has to go with those.
    culprit = owner if package.name == "torch" else package
    message = f"{failure} of {owner} lacks"
    return Problem(code=_VARIANT_MISMATCH, culprit=culprit.name, message=message)


def _how_to_get_newer(provider: Loaded, wanted: str, environment: Environment) -> str:
    """Return how to get a system library that has the symbol version `wanted`.

    Return nothing where there is no good way, as an older stack may then do.
    """
    prefix = Path(os.path.realpath(provider.path)).parent.parent
    if os.path.isdir(prefix / "conda-meta"):
        return f"Run `conda install -p {prefix} -c conda-forge libstdcxx libgcc libgomp`"
    if provider.via.startswith("LD_"):
        return how_to_unload(provider)

    # A wheel's library that is loaded first takes the system's, though conda has brought one.
    python_prefix = Path(os.path.realpath(environment.python)).parent.parent
    pythons_copy = python_prefix / "lib" / os.path.basename(provider.path)
    links = environment.links(str(pythons_copy))
    if links and wanted in links.versions:
        return f"This Python comes with one that has it: put `{pythons_copy}` in `LD_PRELOAD`"
    if "libstdc++" in provider.path:
        return (
            "Use a newer system or container, or put a newer `libstdc++.so.6`, such as that of "
            "conda-forge's `libstdcxx`, on `LD_LIBRARY_PATH`"
        )
    return ""
