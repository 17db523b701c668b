"""Describe an installed package of the stack as a build, from the files that Python would load."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from packaging.version import Version

from resolver.measure.metadata import Metadata
from resolver.measure.rows import build_of
from resolver.measure.wheel import LIBRARY, measure_files
from resolver.model.build import Build, Builder, is_of_variant
from resolver.model.catalog import Catalog
from resolver.runtime.environment.distributions import Distribution

# The distributions of a toolkit's libraries and compilers, which torch loads as part of itself.
TOOLKIT = re.compile(r"nvidia-(?!dali|transformer|apex)|cuda-|rocm|(pytorch-)?triton(-rocm)?$")
_NO_LIBRARIES = re.compile(r"__pycache__|include|node_modules|\..*")


class Found(NamedTuple):
    build: Build
    imports: set[str]
    exports: set[str]


def libraries_in(folder: Path) -> list[str]:
    found = []
    for place, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _NO_LIBRARIES.fullmatch(name)]
        found += [os.path.join(place, n) for n in names if ".so" in n and LIBRARY.search(n)]
    return sorted(found)


def measure_in_place(
    installed: Distribution,
    folder: Path,
    tag: str,
    catalog: Catalog,
    metadata: Metadata | None = None,
) -> Found:
    """`folder` is the package's own, and `tag` that of a wheel for the Python that holds it.

    RECORD is no guide: a build from source may have none, and conda's libraries are links.
    """
    files = {path.resolve(): path for path in map(Path, libraries_in(folder))}
    named = {str(path.relative_to(folder.parent)): path for path in files.values()}
    named[f"{folder.name}/version.py"] = folder / "version.py"
    named["installed.dist-info/METADATA"] = installed.metadata
    measured = measure_files(named, str(installed.info), metadata)
    build = replace(
        build_of(measured, "installed", "", {}),
        read=None,
        declared_tags=(tag,),
        glibcxx=None,  # conda and containers bring a libstdc++ of their own
        unpacked_mib=None,
    )
    if rocm := re.match(r"rocm([0-9]+\.[0-9]+)", build.version.local or ""):
        build = replace(build, rocm=None if build.pure else Version(rocm[1]))
    builder = _builder(build, installed, catalog)
    traps = {
        trap: None
        for row in catalog.builds
        if row.name == build.name
        for trap in row.traps
        if trap.covers(build.version)
        and (trap.source is None or (builder is None and row.version == build.version))
    }
    build = replace(build, built_by=builder, traps=tuple(traps))
    return Found(build, measured.code.imports, measured.code.exports)


def _builder(build: Build, installed: Distribution, catalog: Catalog) -> Builder | None:
    """None for what looks like one of upstream's own wheels."""
    version = build.version
    if installed.from_conda:
        return "conda"
    if any(part.startswith("nv") for part in (version.local or "").split(".")):
        return "ngc"
    if version.is_prerelease or installed.info.suffix == ".egg-info":
        return "unknown"
    if version.local:
        return (
            None if version.local == "cpu" or is_of_variant(version, build.variant) else "unknown"
        )
    published = [b for b in catalog.builds if (b.name, b.source) == (build.name, "pypi")]
    newest = max((row.version for row in published), default=Version("0"))
    alike = any(
        (row.version, row.cuda, row.cxx11_abi) == (version, build.cuda, build.cxx11_abi)
        for row in published
    )
    return None if alike or version > newest else "unknown"
