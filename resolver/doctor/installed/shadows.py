"""Find a library that the loader takes from elsewhere, in place of the copy that a wheel brings."""

import filecmp
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from packaging.version import Version

from resolver.doctor.installed.environment import Environment, LibraryCopy
from resolver.doctor.installed.libraries import (
    CUDA_LIBRARY,
    DRIVER_LIBRARY,
    TORCH_LIBRARY,
    cuda_library_of,
)
from resolver.doctor.installed.loader import VIA_CACHE, VIA_SYSTEM_FOLDERS, Loaded
from resolver.model.diagnosis import Problem

_SHADOWING = "library-shadowing"
# These libraries have the version of the CUDA toolkit itself.
_NUMBERED_AS_TOOLKIT = re.compile(r"lib(cudart|nvrtc|nvJitLink)\.")
_FULL_VERSION = re.compile(r"\.so\.(\d{1,4}(\.\d{1,4}){2,3})$")


class LoadFault(NamedTuple):
    """A problem with one library of an import."""

    problem: Problem
    library: Loaded
    fatal: bool = True  # If not, it is only worth a warning.
    missing: str = ""  # the library that the loader does not find, if that is the fault


def find_shadow(
    library: Loaded, environment: Environment, torch_cuda: Version | None
) -> Iterator[LoadFault]:
    """Yield a fault if the library was loaded in place of the driver, or of a wheel's own copy."""
    name = library.soname
    if DRIVER_LIBRARY.match(name) and "/stubs/" in os.path.realpath(library.path):
        message = (
            f"`{library.path}` is a toolkit's empty stub, and is loaded in place of the driver"
        )
        yield LoadFault(_shadowing(message, how_to_unload(library)), library)

    hidden = hidden_copy(library, environment)
    if hidden is None:
        return
    if not CUDA_LIBRARY.match(name) and not TORCH_LIBRARY.match(name):
        return
    if filecmp.cmp(library.path, hidden.path):
        return
    reason, fatal = _judge_substitute(library, hidden, environment, torch_cuda)
    yield LoadFault(shadowing_problem(library, hidden, reason, environment), library, fatal)


def hidden_copy(library: Loaded, environment: Environment) -> LibraryCopy | None:
    """Return the copy in torch's or NVIDIA's wheels, if the loader took one from elsewhere."""
    if os.path.realpath(library.path) in environment.owners:
        return None
    for copy in environment.copies.get(library.soname, []):
        if copy.owner.name == "torch" or copy.owner.from_nvidia:
            return copy
    return None


def shadowing_problem(
    library: Loaded, hidden: LibraryCopy, reason: str, environment: Environment
) -> Problem:
    """Return the problem that the library is loaded in place of `hidden`, with its fix."""
    message = (
        f"`{library.path}`, found by {library.via}, is loaded in place of "
        f"{environment.quote_path(hidden.path)} of {hidden.owner}. {reason}"
    )
    if library.via.startswith(("LD_", "/")):  # A variable or the preload file names it.
        fix = how_to_unload(library)
    elif library.via in (VIA_CACHE, VIA_SYSTEM_FOLDERS):
        folder = os.path.dirname(hidden.path)
        fix = f"Remove that copy, or put `{folder}` first in `LD_LIBRARY_PATH`"
    else:
        fix = f"Remove that copy, or put `{hidden.path}` first in `LD_PRELOAD`"
    return _shadowing(message, fix)


def how_to_unload(library: Loaded) -> str:
    """Return a sentence that says how to keep the loader from taking this library."""
    if library.via == "LD_LIBRARY_PATH":
        return f"Take `{os.path.dirname(library.path)}` off `LD_LIBRARY_PATH`"
    if library.preloaded:
        return f"Take `{os.path.basename(library.path)}` off `{library.via}`"
    return f"Remove `{library.path}`, which is found by {library.via}"


def _shadowing(message: str, fix: str) -> Problem:
    """Return a problem of shadowing, for which the system is always to blame."""
    return Problem(code=_SHADOWING, culprit="system", message=message, fix=fix)


def _judge_substitute(
    library: Loaded, hidden: LibraryCopy, environment: Environment, torch_cuda: Version | None
) -> tuple[str, bool]:
    """Return how the library differs from the copy that it hides, and whether that is fatal."""
    name = library.soname
    if TORCH_LIBRARY.match(name):
        return "It is of another build of torch", True
    if "cudnn_" in name and library.parent and not hidden_copy(library.parent, environment):
        return "cuDNN's parts must all be of one release", True

    release = _release_of(library.path)
    reason = _why_older(library, release, hidden, environment)
    if reason is None:
        return "Nothing shows that it is older, and it may work", False
    if torch_cuda and release and _NUMBERED_AS_TOOLKIT.match(name) and release >= torch_cuda:
        return f"{reason}. It is still of torch's own CUDA, and may work", False
    return reason, True


def _release_of(path: str) -> Version | None:
    """Return the release that a library's real file name gives.

    A toolkit's file is named in full, as libcudart.so.12.2.140, and is reached by links.
    """
    match = _FULL_VERSION.search(os.path.realpath(path))
    if match is None:
        return None
    return Version(match[1])


def _why_older(
    library: Loaded, release: Version | None, hidden: LibraryCopy, environment: Environment
) -> str | None:
    """Return what shows that the library is older than the copy it hides, if anything does."""
    # NVIDIA's wheels are numbered as their libraries are, and torch is not.
    wheel_version = hidden.owner.version
    if (
        release
        and wheel_version
        and hidden.owner.name != "torch"
        and release.major == wheel_version.major
    ):
        if release.release[:3] < wheel_version.release[:3]:
            return f"It is the older {release}"
        return None

    loaded_symbols = environment.symbols(library.path, defined=True)
    hidden_symbols = environment.symbols(hidden.path, defined=True)
    differing = loaded_symbols ^ hidden_symbols
    differing = frozenset(filter(cuda_library_of, differing)) or differing
    lacking = differing - loaded_symbols
    extra = differing - hidden_symbols
    if len(lacking) <= len(extra):
        return None
    return f"It is older: it lacks {len(lacking)} of that one's symbols, such as `{max(lacking)}`"
