"""Measure a whole package, as a wheel or as installed, or a lone library."""

import io
import re
from collections.abc import Iterable, Mapping
from functools import partial
from importlib.metadata import Distribution
from pathlib import Path, PurePosixPath

from msgspec import Struct
from msgspec.structs import replace
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import Version

from resolver.detect.values import quoted
from resolver.measure import elf, sections
from resolver.measure.archive import ArchiveMember, open_file, open_members
from resolver.measure.limits import Budget
from resolver.measure.metadata import Metadata, read_metadata
from resolver.measure.toolkit import find_cuda, stated_cuda
from resolver.model.build import ROLE_OF
from resolver.paths import MIB
from resolver.runtime.errors import UsageError

LIBRARY = re.compile(r"\.so(\.\d{1,20}){0,8}$")
_LOOSE_GPU_CODE = (".cubin", ".fatbin", ".ptx")
# What stands in for a library: a linker script, or a link that was zipped as its target's name.
_TEXT = re.compile(rb"[\s!-~]*")


class Measurement(Struct, frozen=True, kw_only=True):
    name: str
    version: Version
    requires: tuple[str, ...]  # without those of extras
    requires_python: str | None
    pure: bool
    cuda: Version | None
    unpacked_mib: int
    code: elf.Library  # all its libraries as one, less what they take from each other
    parts: dict[str, elf.Library] = {}  # each of them by its path, without its symbols
    unread: tuple[str, ...] = ()  # files that may hold GPU code, of kinds that we do not read


def name_of_wheel(path: Path) -> tuple[str, Version]:
    try:
        name, version, _, _ = parse_wheel_filename(path.name)
    except InvalidWheelFilename as error:
        raise UsageError(
            f"`{path}` is not named as a wheel is",
            "A wheel keeps the name it was built with: NAME-VERSION-PYTHON-ABI-PLATFORM.whl.",
        ) from error
    return name, version


def measure_wheel(path: Path) -> Measurement:
    named = name_of_wheel(path)
    with open_members(path) as members:
        measured = _measure(members, str(path))
        for member in members:
            if member.path not in measured.parts:  # those have been read to their end
                member.check()
    if (measured.name, measured.version) != named:
        held = quoted(f"{measured.name} {measured.version}").strip("`")
        raise UsageError(
            f"`{path}` holds {held}, which its name does not say",
            "Installers refuse such a wheel: build it again, or restore its name.",
        )
    return measured


def measure_library(path: Path) -> Measurement:
    """A library or program on its own, named after its file. It has no version: that is 0."""
    with io.BufferedReader(open_file(path)) as file:
        if file.read(len(sections.MAGIC)) != sections.MAGIC:
            raise UsageError(
                f"`{path}` is neither a wheel nor a Linux library or program",
                "A wheel keeps its name, which ends in `.whl`.",
            )
        code = elf.read_library(file, str(path))
    return Measurement(
        name=path.name,
        version=Version("0"),
        requires=(),
        requires_python=None,
        pure=False,
        cuda=find_cuda(code, [path.name]),
        unpacked_mib=-(-path.stat().st_size // MIB),
        code=code,
        parts={path.name: code},
    )


def measure_installed(distribution: "Distribution") -> Measurement:
    files = {str(file): Path(str(file.locate())) for file in distribution.files or ()}
    return measure_files(files, distribution.name)


def measure_files(
    files: Mapping[str, Path], label: str, metadata: Metadata | None = None
) -> Measurement:
    """`files` go by the paths that they would have in a wheel. `metadata` spares reading it."""
    members = [
        ArchiveMember(name, path.stat().st_size, partial(io.FileIO, path))
        for name, path in files.items()
        if path.is_file()
    ]
    return _measure(members, label, metadata)


def _measure(
    members: list[ArchiveMember], label: str, metadata: Metadata | None = None
) -> Measurement:
    metadata = metadata or read_metadata(members, label)
    libraries = [member for member in members if LIBRARY.search(member.path)]
    # The stack's own programs are upstream's tests and tools, which no import loads.
    code, parts, foreign = _read_libraries(libraries if metadata.name in ROLE_OF else members)
    brought = {PurePosixPath(member.path).name for member in libraries}
    cuda = stated_cuda(members) or find_cuda(code, brought)
    code.needed -= brought
    code.imports -= code.exports
    loose = [member.path for member in members if member.path.endswith(_LOOSE_GPU_CODE)]
    return Measurement(
        **metadata._asdict(),
        pure=not libraries and not parts,
        cuda=cuda,
        unpacked_mib=-(-sum(member.size for member in members) // MIB),
        code=code,
        parts=parts,
        unread=(*foreign, *loose),
    )


def _read_libraries(
    members: Iterable[ArchiveMember],
) -> tuple[elf.Library, dict[str, elf.Library], list[str]]:
    """All of them as one, each by its path, and the paths of those for other processors."""
    code, parts, foreign, budget = elf.Library(), {}, [], Budget()
    for member in members:
        with member.open() as file:
            head = file.read(sections.HEADER.size)
        named_so = LIBRARY.search(member.path)
        if named_so and sections.is_foreign(head):
            foreign.append(member.path)
        elif sections.is_host_code(head) or (named_so and not _TEXT.fullmatch(head)):
            with member.seekable() as file:
                library = elf.read_library(file, member.path, budget)
            code.absorb(library)
            parts[member.path] = replace(library, imports=set(), exports=set())
    return code, parts, foreign
