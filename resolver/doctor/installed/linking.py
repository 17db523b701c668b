"""Why a package's libraries would not load."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from packaging.version import Version

from resolver.doctor.installed.imports import Load
from resolver.doctor.installed.loader import Loaded
from resolver.doctor.installed.package import InstalledPackage
from resolver.doctor.installed.shadows import (
    CUDA_LIBRARY,
    CUDA_SYMBOL,
    DRIVER_LIBRARY,
    TORCH_LIBRARY,
    LoadFault,
    find_shadow,
    own_copy,
    shadowed,
    take_off,
)
from resolver.doctor.installed.survey import Environment
from resolver.model.diagnosis import Problem

NO_GPU = "cuda-build-without-nvidia-gpu"
_RUNTIME = re.compile(r"lib(?:cudart|nvrtc|cublas|cublasLt)\.so\.(\d+)")
_OF_THE_SYSTEM = re.compile(r"(GLIBC|GLIBCXX|CXXABI|GCC|GOMP|OMP)_")


class LoadSetting(NamedTuple):
    """What a package is loaded beside."""

    environment: Environment
    torch: str | None  # as it is named in a message
    torch_cuda: Version | None
    nonstandard_torch: bool
    gpu: bool  # the host has one
    driver_elsewhere: bool  # the driver's libraries are taken to be there, found or not


def find_faults(load: Load, package: InstalledPackage, setting: LoadSetting) -> list[LoadFault]:
    process, environment = load.process, setting.environment
    faults = []
    for each in load.new:
        for name in (name for name in each.links.needed if process.get(name) is None):
            if problem := _missing(name, each, package, setting):
                faults.append(LoadFault(problem, each, missing=name))
        for name, version in each.links.version_needs:
            provider = process.get(name)
            if provider and provider.links.versions and version not in provider.links.versions:
                faults.append(
                    LoadFault(_lacks(provider, version, each, package, environment), each)
                )
        faults += _unmet_symbols(each, load, package, environment)
    return faults + [
        fault for each in load.new for fault in find_shadow(each, environment, setting.torch_cuda)
    ]


def _missing(
    name: str, by: Loaded, package: InstalledPackage, setting: LoadSetting
) -> Problem | None:
    needs = f"{package} needs `{name}`"
    runtime, cuda = _RUNTIME.match(name), setting.torch_cuda
    is_torch, of_cuda = package.name == "torch", bool(CUDA_LIBRARY.match(name))
    of_torch = bool(TORCH_LIBRARY.fullmatch(name)) and not is_torch
    culprit, fix = package.name, ""
    if DRIVER_LIBRARY.match(name) and setting.driver_elsewhere:
        return None
    if DRIVER_LIBRARY.match(name) and setting.gpu:
        code, culprit = "driver-not-loaded", "driver"
        message = f"{needs} of the driver, which the loader does not find"
        fix = (
            "Install the whole driver, or add the folder that holds that file to `LD_LIBRARY_PATH`;"
            " in a container, set `NVIDIA_DRIVER_CAPABILITIES=compute,utility`"
        )
    elif of_torch and not setting.torch:
        code, culprit, message = "missing-package", "torch", f"{needs}, and torch is not installed"
    elif DRIVER_LIBRARY.match(name) or (
        not (is_torch or cuda or setting.gpu) and (of_cuda or (of_torch and "cuda" in name))
    ):
        code = NO_GPU
        message = f"{package} is a CUDA build, and needs `{name}`; there is no NVIDIA GPU here"
    elif of_torch:
        code = "torch-abi-mismatch" if cuda or "cuda" not in name else "cuda-variant-mismatch"
        if cuda and setting.nonstandard_torch:
            code, culprit = "nonstandard-torch-build", "torch"
        message = f"{needs}, which {setting.torch} does not have"
    elif runtime and cuda and not is_torch and int(runtime[1]) != cuda.major:
        code = "cuda-variant-mismatch"
        message = f"{needs} of CUDA {runtime[1]}, and {setting.torch} is built for CUDA {cuda}"
    elif (
        is_torch
        and of_cuda
        and any(r.name.startswith(("nvidia", "cuda")) for r in package.requirements)
    ):
        code = "missing-package"
        message = f"{needs}, which comes with one of its `nvidia-*` packages, and is not installed"
    else:
        code, culprit = "missing-system-library", "system"
        message = f"{needs}, for {setting.environment.short(by.path)}, and the loader finds none"
        fix = f"Install the system package that has `{name}`, or add it to `LD_LIBRARY_PATH`"
        for path, owner in setting.environment.copies.get(name, [])[:1]:
            fix = f"{owner} has it: add `{os.path.dirname(path)}` to `LD_LIBRARY_PATH`"
    return Problem(code=code, culprit=culprit, message=message, fix=fix)


def _lacks(
    provider: Loaded, wanted: str, by: Loaded, package: InstalledPackage, environment: Environment
) -> Problem:
    """`wanted` is a version or a symbol."""
    needs = f"{environment.short(by.path)} needs `{wanted}`"
    if own := own_copy(provider, environment):
        return shadowed(provider, own, f"{needs}, which it lacks", environment)
    owner = environment.owners.get(os.path.realpath(provider.path))
    lacks = f"{needs}, which {environment.short(provider.path)}"
    if _OF_THE_SYSTEM.match(wanted):
        return Problem(
            code="glibc-too-old",
            culprit="system",
            message=f"{package} does not load: {lacks} lacks",
            fix=_newer_system_library(provider, wanted, environment),
        )
    if owner is None:
        message = f"{package} does not load: {lacks}, found by {provider.via}, lacks"
        fix = f"Put a newer `{provider.links.soname}` on `LD_LIBRARY_PATH`, ahead of that one"
        return Problem(code="cuda-variant-mismatch", culprit="system", message=message, fix=fix)
    # torch comes with the libraries that it needs, and an extension has to go with those.
    culprit = owner.name if package.name == "torch" else package.name
    message = f"{package} does not load: {lacks} of {owner} lacks"
    return Problem(code="cuda-variant-mismatch", culprit=culprit, message=message)


def _newer_system_library(provider: Loaded, wanted: str, environment: Environment) -> str:
    prefix = os.path.dirname(os.path.dirname(os.path.realpath(provider.path)))
    if os.path.isdir(os.path.join(prefix, "conda-meta")):
        return f"Run `conda install -p {prefix} -c conda-forge libstdcxx libgcc libgomp`"
    if provider.via.startswith("LD_"):
        return take_off(provider)
    # A wheel's library that is loaded first takes the system's, though conda has brought one.
    folder = Path(os.path.realpath(environment.python)).parent.parent / "lib"
    own = str(folder / os.path.basename(provider.path))
    if (links := environment.links(own)) and wanted in links.versions:
        return f"This Python comes with one that has it: put `{own}` in `LD_PRELOAD`"
    if "libstdc++" in provider.path:
        return (
            "Use a newer system or container, or put a newer `libstdc++.so.6`, such as that of "
            "conda-forge's `libstdcxx`, on `LD_LIBRARY_PATH`"
        )
    return ""  # an older stack may do


def _unmet_symbols(
    by: Loaded, load: Load, package: InstalledPackage, environment: Environment
) -> Iterator[LoadFault]:
    """CUDA's libraries gain functions under one file name, so that name proves nothing."""
    if not any(map(CUDA_LIBRARY.match, by.links.needed)):
        return
    loaded = {os.path.basename(each.path).lower(): each for each in load.process.loaded[::-1]}
    by_family: dict[str, set[str]] = {}
    for symbol in environment.symbols(by.path, defined=False):
        if match := CUDA_SYMBOL.match(symbol):
            by_family.setdefault("cudart" if match[1] else match[2].lower(), set()).add(symbol)
    for family, symbols in sorted(by_family.items()):
        providers = [each for name, each in loaded.items() if name.startswith(f"lib{family}")]
        lacking = symbols.difference(
            *(environment.symbols(each.path, defined=True) for each in providers)
        )
        named = (
            load.process.get(n) for n in by.links.needed if n.lower().startswith(f"lib{family}")
        )
        provider = next(filter(None, named), None)
        # Any other library may define them too, as a torch with a static NCCL does.
        for other in load.process.loaded if lacking and provider else ():
            lacking -= environment.symbols(other.path, defined=True)
        if lacking and provider:
            yield LoadFault(_lacks(provider, min(lacking), by, package, environment), by)
