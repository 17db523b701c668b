"""What this machine has to build with."""

import contextlib
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from packaging.version import Version

from resolver.runtime import process

CONDAS = ("micromamba", "mamba", "conda")


class SystemToolkit(NamedTuple):
    cuda: Version
    folder: Path


class Compiler(NamedTuple):
    major: int
    cxx: str
    cc: str


class BuildMachine(NamedTuple):
    toolkits: tuple[SystemToolkit, ...]
    compilers: tuple[Compiler, ...]  # GCC alone
    conda: str | None
    glibc: Version | None


def survey_machine(glibc: Version | None, environ: Mapping[str, str] = os.environ) -> BuildMachine:
    """The user's own choices come first."""
    path = environ.get("PATH", os.defpath)
    names = (*filter(None, map(environ.get, ("MAMBA_EXE", "CONDA_EXE"))), *CONDAS)
    return BuildMachine(
        toolkits=tuple(_toolkits(environ, path)),
        compilers=tuple(_compilers(environ, path)),
        conda=next(filter(None, (shutil.which(name, path=path) for name in names)), None),
        glibc=glibc,
    )


def _toolkits(environ: Mapping[str, str], path: str) -> Iterator[SystemToolkit]:
    named = [Path(environ[name]) for name in ("CUDA_HOME", "CUDA_PATH") if environ.get(name)]
    on_path = [_folder_of(nvcc) for nvcc in _programs(path, "nvcc")]
    usual = sorted(Path("/usr/local").glob("cuda*"), reverse=True)
    for folder in dict.fromkeys(
        Path(os.path.realpath(each)) for each in (*named, *on_path, *usual)
    ):
        if release := re.search(r"release (\d+\.\d+)", _ask(folder / "bin/nvcc", "--version")):
            yield SystemToolkit(Version(release[1]), folder)


def _folder_of(nvcc: Path) -> Path:
    """What is on PATH may be a link or a script that only leads to the toolkit."""
    beside = nvcc.resolve().parents[1]
    if (beside / "include/cuda_runtime.h").exists() or (beside / "targets").is_dir():
        return beside
    here = re.search(r"_HERE_=(.+)", _ask(nvcc, "--dryrun", "-E", "-x", "cu", os.devnull))
    return Path(here[1]).parent if here else beside


def _compilers(environ: Mapping[str, str], path: str) -> Iterator[Compiler]:
    named = shutil.which(environ.get("CXX") or "g++", path=path)
    found: dict[Path, Path] = {}
    for cxx in (*([Path(named).absolute()] if named else []), *_programs(path, r"g\+\+(-\d+)?")):
        found.setdefault(cxx.resolve(), cxx)
    for cxx in found.values():
        cc = cxx.with_name(re.sub(r"[gc]\+\+(?=[-\d]*$)", "gcc", cxx.name))
        macros = _ask(cxx, "-dM", "-E", "-x", "c++", os.devnull)
        major = re.search(r"#define __GNUC__ (\d+)", macros)
        if major and "__clang__" not in macros and os.access(cc, os.X_OK):
            yield Compiler(int(major[1]), str(cxx), str(cc))


def _programs(path: str, pattern: str) -> Iterator[Path]:
    for folder in filter(os.path.isabs, path.split(os.pathsep)):
        with contextlib.suppress(OSError):
            names = (name for name in os.listdir(folder) if re.fullmatch(pattern, name))
            yield from (Path(folder, name) for name in sorted(names))


def _ask(program: Path, *args: str) -> str:
    try:
        result = process.run([program, *args], timeout_s=30)
    except process.ProgramMissingError:
        return ""
    return result.stdout + result.stderr if result.ok else ""
