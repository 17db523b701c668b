"""The libraries that importing torch, or an extension, would load."""

import os
import re
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from resolver.doctor.installed.loader import Loaded, Process
from resolver.doctor.installed.package import InstalledPackage
from resolver.doctor.installed.survey import Environment

# How torch's own code names the libraries that it loads from NVIDIA's wheels.
_PATTERN = re.compile(r"""["'](lib[\w-]+\.so\.\*\[0-9\])["']""")
_AFTER_GLOBAL_DEPS = re.compile(
    r"ctypes\.CDLL\((?:global_deps_)?lib_path, mode=[^\n]*\n(.*?)\n    except OSError", re.DOTALL
)
_STARTUP_LIBRARY = re.compile(r"lib[\w+-]+\.so[.\d]*")


class Load(NamedTuple):
    process: Process
    roots: list[Loaded]  # the package's own libraries that were opened
    new: list[Loaded]  # all that came in with them


def start_python(environment: Environment) -> Process:
    """With the libraries that the code in a .pth file names, as gpustack's own preload does."""
    process = Process(environment.python, environment.environ, environment.links)
    for name in _STARTUP_LIBRARY.findall(environment.startup_code):
        for path, _ in environment.copies.get(name, [])[:1]:
            process.open(path)
    return process


def import_torch(python: Process, folder: Path, environment: Environment) -> Load:
    source = ""
    with suppress(OSError):
        source = (folder / "__init__.py").read_text(encoding="utf-8", errors="replace")
    patterns = _PATTERN.findall(source)
    process, start = python.fork(), len(python.loaded)

    def preload(wanted: list[str]) -> None:
        for pattern in wanted:
            names = (name for name in environment.copies if fnmatch(name, pattern))
            copies = (each for name in names for each in environment.copies[name])
            paths = sorted(path for path, owner in copies if owner.name.startswith("nvidia-"))
            # Where there is one for each CUDA major, torch's is the one that it links to.
            for path in paths if len(paths) == 1 else ():
                process.open(path, fallback=brought)

    def brought(name: str) -> str | None:
        """Where the first try fails, torch loads NVIDIA's wheels and tries again."""
        return any_copy(name, environment) if "_preload_cuda_deps" in source else None

    roots = [process.open(str(folder / "lib/libtorch_global_deps.so"), fallback=brought)]
    if after := _AFTER_GLOBAL_DEPS.search(source):
        every = re.search(r"_preload_cuda_deps\((required=False)?\)", after[1])
        preload(patterns if every else _PATTERN.findall(after[1]))
    modules = sorted(folder.glob("_C.*so")) or [folder / "lib/libtorch.so"]
    roots += [process.open(str(module)) for module in modules]
    _open_cudnn(process)
    return Load(process, list(filter(None, roots)), _since(start, process))


def _open_cudnn(process: Process) -> None:
    """cuDNN opens its parts by name, once they are first used."""
    for main in [each for each in process.loaded if "/libcudnn.so." in each.path]:
        major = main.path.rpartition(".so.")[2].partition(".")[0]
        for part in sorted(Path(main.path).parent.glob(f"libcudnn_*.so.{major}")):
            process.open(part.name, main)


def import_extension(
    before: Process,
    package: InstalledPackage,
    paths: list[str],
    environment: Environment,
    *,
    helped: bool,
) -> Load:
    """`helped`: its own code may load any installed library first, for all that we know."""

    def brought(name: str) -> str | None:
        own = (path for path, owner in environment.copies.get(name, ()) if owner is package)
        return next(own, any_copy(name, environment) if helped else None)

    process = before.fork()
    roots = [process.open(path, fallback=brought) for path in paths]
    return Load(process, list(filter(None, roots)), _since(len(before.loaded), process))


def any_copy(name: str, environment: Environment) -> str | None:
    return next((path for path, _ in environment.copies.get(name, ())), None)


def _since(start: int, process: Process) -> list[Loaded]:
    """And what was preloaded, which matters only once something needs it."""
    early = [each for each in process.loaded[1:start] if "preload" in each.via.lower()]
    return [*(each for each in early if os.path.isfile(each.path)), *process.loaded[start:]]
