"""Work out which libraries would be loaded by importing torch, or an extension."""

import os
import re
from collections.abc import Iterable
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from typing import NamedTuple

from resolver.doctor.installed.environment import Environment
from resolver.doctor.installed.loader import Fallback, Loaded, Process
from resolver.doctor.installed.package import InstalledPackage

# torch's own code names the libraries that it loads from NVIDIA's wheels by globs like this.
_NVIDIA_GLOB = re.compile(r"""["'](lib[\w-]+\.so\.\*\[0-9\])["']""")
# This is the code that torch runs once libtorch_global_deps.so has loaded.
_AFTER_GLOBAL_DEPS = re.compile(
    r"ctypes\.CDLL\((?:global_deps_)?lib_path, mode=[^\n]*\n(.*?)\n    except OSError", re.DOTALL
)
_PRELOADS_ALL = re.compile(r"_preload_cuda_deps\((required=False)?\)")
_LIBRARY_NAME = re.compile(r"lib[\w+-]+\.so[.\d]*")


class SimulatedImport(NamedTuple):
    """A process as it would be after one package is imported."""

    process: Process
    roots: list[Loaded]  # the package's own libraries that were opened
    new: list[Loaded]  # all that came in with them


def start_python(environment: Environment) -> Process:
    """Return the environment's Python as it is at its start.

    It has the libraries that the code in a .pth file names, as gpustack's own preload does.
    """
    process = Process(environment.python, environment.environ, environment.links)
    for name in _LIBRARY_NAME.findall(environment.startup_code):
        path = _any_copy(name, environment)
        if path:
            process.open(path)
    return process


def import_torch(python: Process, folder: Path, environment: Environment) -> SimulatedImport:
    """Load libraries in the order that the `__init__.py` of the torch in `folder` does."""
    try:
        source = (folder / "__init__.py").read_text(encoding="utf-8", errors="replace")
    except OSError:
        source = ""
    # Where the first try fails, torch loads NVIDIA's wheels and tries again.
    fallback: Fallback | None = None
    if "_preload_cuda_deps" in source:
        fallback = partial(_any_copy, environment=environment)

    process = python.fork()
    global_deps = folder / "lib/libtorch_global_deps.so"
    roots = [process.open(str(global_deps), fallback=fallback)]
    for glob in _globs_preloaded_by(source):
        paths = _nvidia_libraries(glob, environment)
        # Where there is one for each CUDA major, torch's is the one that it links to.
        if len(paths) == 1:
            process.open(paths[0], fallback=fallback)
    modules = sorted(folder.glob("_C.*so")) or [folder / "lib/libtorch.so"]
    for module in modules:
        roots.append(process.open(str(module)))
    _open_cudnn_parts(process)
    return _finish_import(python, process, roots)


def import_extension(
    before: Process,
    package: InstalledPackage,
    paths: list[str],
    environment: Environment,
    *,
    may_preload: bool,
) -> SimulatedImport:
    """Load these libraries of a package, in a copy of the process `before`.

    With `may_preload`, its own code may load any installed library first, for all that we know.
    """

    def fallback(name: str) -> str | None:
        """Return the library that the package's code would load for a name that is not found."""
        for copy in environment.copies.get(name, ()):
            if copy.owner is package:
                return copy.path
        if may_preload:
            return _any_copy(name, environment)
        return None

    process = before.fork()
    roots = [process.open(path, fallback=fallback) for path in paths]
    return _finish_import(before, process, roots)


def _globs_preloaded_by(source: str) -> list[str]:
    """Return the globs of the NVIDIA libraries that torch loads even if its first try works."""
    match = _AFTER_GLOBAL_DEPS.search(source)
    if match is None:
        return []
    code = match[1]
    if _PRELOADS_ALL.search(code):
        return _NVIDIA_GLOB.findall(source)
    return _NVIDIA_GLOB.findall(code)


def _nvidia_libraries(glob: str, environment: Environment) -> list[str]:
    """Return the paths of the libraries in NVIDIA's wheels whose names match the glob."""
    paths = []
    for name, copies in environment.copies.items():
        if fnmatch(name, glob):
            paths += [copy.path for copy in copies if copy.owner.from_nvidia]
    return paths


def _open_cudnn_parts(process: Process) -> None:
    """Load the parts of cuDNN, which it opens by name once they are first used."""
    main_libraries = [library for library in process.loaded if "/libcudnn.so." in library.path]
    for main in main_libraries:
        version = main.path.rpartition(".so.")[2]
        major = version.partition(".")[0]
        parts = Path(main.path).parent.glob(f"libcudnn_*.so.{major}")
        for part in sorted(parts):
            process.open(part.name, main)


def _any_copy(name: str, environment: Environment) -> str | None:
    """Return the path of a library of this name, from whichever package has one."""
    copy = environment.first_copy(name)
    if copy is None:
        return None
    return copy.path


def _finish_import(
    before: Process, after: Process, roots: Iterable[Loaded | None]
) -> SimulatedImport:
    """Return the import that led from one process to the other.

    What was preloaded counts as new too, as it matters only once something needs it.
    """
    start = len(before.loaded)
    earlier = after.loaded[1:start]  # The first is Python itself.
    new = [library for library in earlier if library.preloaded and os.path.isfile(library.path)]
    new += after.loaded[start:]
    return SimulatedImport(after, [root for root in roots if root], new)
