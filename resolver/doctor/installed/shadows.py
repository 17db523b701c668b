"""A library that the loader takes from elsewhere, in place of the copy that a wheel brings."""

import filecmp
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from packaging.version import Version

from resolver.doctor.installed.loader import CACHE, DEFAULT, Loaded
from resolver.doctor.installed.package import InstalledPackage
from resolver.doctor.installed.survey import Environment
from resolver.model.diagnosis import Problem

DRIVER_LIBRARY = re.compile(r"lib(cuda|nvidia-ml)\.so")
TORCH_LIBRARY = re.compile(r"lib(torch|c10)(_cpu|_cuda|_cuda_cu|_cuda_cpp|_python)?\.so")
CUDA_LIBRARY = re.compile(
    r"lib(cudart|cublas|cudnn|cusparse|cusolver|cufft|cufile|curand|cupti|nccl|nvrtc|nvJitLink"
    r"|nvshmem|nvToolsExt)[\w.-]*\.so"
)
CUDA_SYMBOL = re.compile(
    r"_*(?:(cuda)[A-Z]|(cublasLt|cublas|cudnn|cusparseLt|cusparse|cusolver|cufft|cuFile|curand"
    r"|cupti|nccl|nvrtc|nvJitLink)[A-Z])"
)
_OF_THE_TOOLKIT = re.compile(r"lib(cudart|nvrtc|nvJitLink)\.")  # numbered as it is
_CODE = "library-shadowing"


class LoadFault(NamedTuple):
    problem: Problem
    at: Loaded
    fatal: bool = True  # False: it is only worth a warning
    missing: str = ""  # the library that the loader does not find, if that is the fault


def own_copy(loaded: Loaded, environment: Environment) -> tuple[str, InstalledPackage] | None:
    """The copy from a wheel, where the loader has taken one from elsewhere."""
    name = loaded.links.soname or os.path.basename(loaded.path)
    if os.path.realpath(loaded.path) in environment.owners:
        return None
    copies = environment.copies.get(name, [])
    return next(
        (c for c in copies if c[1].name == "torch" or c[1].name.startswith("nvidia-")), None
    )


def find_shadow(
    loaded: Loaded, environment: Environment, cuda: Version | None
) -> Iterator[LoadFault]:
    """`cuda` is torch's."""
    name = loaded.links.soname or os.path.basename(loaded.path)
    if DRIVER_LIBRARY.match(name) and "/stubs/" in os.path.realpath(loaded.path):
        message = f"`{loaded.path}` is a toolkit's empty stub, and is loaded in place of the driver"
        problem = Problem(code=_CODE, culprit="system", message=message, fix=take_off(loaded))
        yield LoadFault(problem, loaded)
    own = own_copy(loaded, environment)
    if own is None or not (CUDA_LIBRARY.match(name) or TORCH_LIBRARY.match(name)):
        return
    if filecmp.cmp(loaded.path, own[0]):
        return
    release = _release_of(loaded.path)
    why, fatal = _why_older(loaded, release, own, environment), True
    if TORCH_LIBRARY.match(name):
        why = "It is of another build of torch"
    elif "cudnn_" in name and loaded.parent and not own_copy(loaded.parent, environment):
        why = "cuDNN's parts must all be of one release"
    elif why is None:
        why, fatal = "Nothing shows that it is older, and it may work", False
    elif cuda and release and _OF_THE_TOOLKIT.match(name) and release >= cuda:
        why, fatal = f"{why}. It is still of torch's own CUDA, and may work", False
    yield LoadFault(shadowed(loaded, own, why, environment), loaded, fatal)


def _release_of(path: str) -> Version | None:
    """A toolkit's file is named in full, as libcudart.so.12.2.140, and reached by links."""
    match = re.search(r"\.so\.(\d{1,4}(\.\d{1,4}){2,3})$", os.path.realpath(path))
    return Version(match[1]) if match else None


def _why_older(
    loaded: Loaded,
    release: Version | None,
    own: tuple[str, InstalledPackage],
    environment: Environment,
) -> str | None:
    wheels = own[1].version if own[1].name != "torch" else None
    if release and wheels and release.major == wheels.major:
        return f"It is the older {release}" if release.release[:3] < wheels.release[:3] else None
    theirs, ours = (environment.symbols(path, defined=True) for path in (loaded.path, own[0]))
    differing = {symbol for symbol in theirs ^ ours if CUDA_SYMBOL.match(symbol)} or theirs ^ ours
    lacking = differing - theirs
    if len(lacking) <= len(differing - ours):
        return None
    return f"It is older: it lacks {len(lacking)} of that one's symbols, such as `{max(lacking)}`"


def shadowed(
    loaded: Loaded, own: tuple[str, InstalledPackage], why: str, environment: Environment
) -> Problem:
    message = (
        f"`{loaded.path}`, found by {loaded.via}, is loaded in place of "
        f"{environment.short(own[0])} of {own[1]}. {why}"
    )
    fix = take_off(loaded)
    if not loaded.via.startswith(("LD_", "/")):
        variable = "LD_LIBRARY_PATH" if loaded.via in (CACHE, DEFAULT) else "LD_PRELOAD"
        place = os.path.dirname(own[0]) if variable == "LD_LIBRARY_PATH" else own[0]
        fix = f"Remove that copy, or put `{place}` first in `{variable}`"
    return Problem(code=_CODE, culprit="system", message=message, fix=fix)


def take_off(loaded: Loaded) -> str:
    if loaded.via == "LD_LIBRARY_PATH":
        return f"Take `{os.path.dirname(loaded.path)}` off `LD_LIBRARY_PATH`"
    if "preload" in loaded.via.lower():
        return f"Take `{os.path.basename(loaded.path)}` off `{loaded.via}`"
    return f"Remove `{loaded.path}`, which is found by {loaded.via}"
