"""Read the sections and dynamic tables of an ELF file, with no trust in what it declares.

A general ELF library trusts those counts and sizes, and takes many seconds over torch's symbols.
"""

import os
import re
import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, NamedTuple

from resolver.detect.values import quoted
from resolver.measure.limits import LIMITS, Budget
from resolver.paths import MIB
from resolver.runtime.errors import UsageError

MAX_TABLE_MIB = 48
MAX_NAMES_MIB = 128  # TensorFlow's symbols have 79 MiB of names
# Names may share their bytes, so a small table can spell out a great deal. Each name is therefore
# charged to the budget at its length, and this much more for what keeping any string costs.
NAME_OVERHEAD_BYTES = 64
GPU_SECTION = re.compile(rb"(\.nv_fatbin|__nv_relfatbin|\.nvFatBinSegment)\0")

# The records of a 64-bit, little-endian ELF file. Fields that are not needed are skipped.
HEADER = struct.Struct("<6s10xHH20xQ10xHHH")  # as `_Header` names them
SYMBOL = struct.Struct("<IBxH16x")  # name, binding and type, section
_SECTION = struct.Struct("<IIQ8xQQII16x")  # as `Section` names them
_TAG = struct.Struct("<qQ")  # tag, value
_NEED = struct.Struct("<2xHIII")  # versions, file, offset of the first, offset of the next need
_NEEDED_VERSION = struct.Struct("<4xH2xII")  # flags, name, offset of the next

# The constants are named as in elf.h.
MAGIC = b"\x7fELF"
SHT_DYNAMIC = 6
SHT_DYNSYM = 11
SHT_GNU_VERDEF = 0x6FFFFFFD
SHT_GNU_VERNEED = 0x6FFFFFFE
STB_GLOBAL = 1
DT_NEEDED = 1
_ET_EXEC = 2
_ET_DYN = 3
_SHT_NOBITS = 8
_SHF_COMPRESSED = 0x800
_VER_FLG_WEAK = 2

_ELF64_LITTLE = MAGIC + b"\x02\x01"
# These begin a 32-bit or a big-endian file.
_OTHER_LAYOUTS = (MAGIC + b"\x01\x01", MAGIC + b"\x01\x02", MAGIC + b"\x02\x02")
_MACHINES = {21: "ppc64le", 62: "x86_64", 183: "aarch64", 243: "riscv64"}
_GPU_MACHINES = (190, 224)  # NVIDIA's and AMD's


class _Header(NamedTuple):
    """The header at the start of an ELF file."""

    ident: bytes  # the magic, the word size and the byte order
    kind: int
    machine: int
    sections_offset: int
    section_header_size: int
    section_count: int
    names_section: int  # the index of the section that holds the sections' names


class Section(NamedTuple):
    """The header of one section."""

    name: int  # an offset into `ElfFile.section_names`
    kind: int
    flags: int
    offset: int
    size: int
    link: int  # for a dynamic table, the index of the section that holds its strings
    info: int


def is_host_code(head: bytes) -> bool:
    """Return whether a file that starts so is a program or library that `ElfFile` can read."""
    if len(head) < HEADER.size:
        return False
    header = _Header._make(HEADER.unpack_from(head))
    return (
        header.ident == _ELF64_LITTLE
        and header.kind in (_ET_EXEC, _ET_DYN)
        and header.machine not in _GPU_MACHINES
        and header.section_count > 0
    )


def is_foreign(head: bytes) -> bool:
    """Return whether a file that starts so is for a 32-bit or big-endian processor, or a GPU."""
    if len(head) < HEADER.size or not head.startswith(MAGIC):
        return False
    header = _Header._make(HEADER.unpack_from(head))
    return header.ident in _OTHER_LAYOUTS or header.machine in _GPU_MACHINES


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Turn what the readers find wrong with a file into a UsageError that names it."""
    try:
        yield
    except (ValueError, struct.error) as error:
        reason = str(error)
        if isinstance(error, struct.error):
            reason = "one of its tables is cut short"
        raise UsageError(f"{quoted(name, 200)} cannot be read as a library: {reason}") from error


class ElfFile:
    """An open ELF file. Its methods raise ValueError or struct.error where it is damaged."""

    def __init__(self, file: IO[bytes], budget: Budget) -> None:
        self.file = file
        self.budget = budget
        self._size = file.seek(0, os.SEEK_END)
        self._cached_link: int | None = None
        self._cached_strings = b""

        header = self._read_header()
        budget.spend("ELF files")
        budget.spend("sections", header.section_count)
        self.machine = _MACHINES.get(header.machine, f"machine{header.machine}")
        table = self._read(header.sections_offset, header.section_count * _SECTION.size)
        self.sections = list(map(Section._make, _SECTION.iter_unpack(table)))
        self.section_names = self.table(self._section_at(header.names_section))
        if any(section.name >= len(self.section_names) for section in self.sections):
            raise ValueError("a section's name lies outside its table")

    def checked(self, section: Section) -> Section:
        """Return the section, once it is sure that its bytes stand plainly in the file."""
        if section.flags & _SHF_COMPRESSED or section.kind == _SHT_NOBITS:
            raise ValueError("a section that has to be loaded is compressed or left out")
        if section.offset + section.size > self._size:
            raise ValueError("a section runs past the end of the file")
        return section

    def table(self, section: Section, limit_mib: int = MAX_TABLE_MIB) -> bytes:
        """Return the bytes of a section."""
        if self.checked(section).size > limit_mib * MIB:
            raise ValueError(f"one of its tables goes over the limit of {limit_mib} MiB")
        return self._read(section.offset, section.size)

    def strings_of(self, section: Section) -> Section:
        """Return the section that holds a dynamic table's strings."""
        return self._section_at(section.link)

    def with_strings(self, section: Section) -> tuple[bytes, bytes]:
        """Return the bytes of a dynamic table, and those of its strings."""
        # The dynamic tables share their strings, which can be many megabytes.
        if self._cached_link != section.link:
            self._cached_strings = self.table(self.strings_of(section), MAX_NAMES_MIB)
            self._cached_link = section.link
        return self.table(section), self._cached_strings

    def library_name(self, strings: bytes, start: int) -> str:
        """Return the name of a library, or of a version of one, that begins at `start`."""
        end = strings.find(0, start)
        if end < 0:
            raise ValueError("a name runs past the end of its table")
        self.budget.spend("bytes of library names", end - start + NAME_OVERHEAD_BYTES)
        return strings[start:end].decode("latin-1")  # a byte for a byte, whatever they are

    def symbol_names(self, strings: bytes, starts: Iterable[int]) -> set[str]:
        """Return the names of the symbols that begin at these offsets."""
        # The budget is charged once: doing so for each of torch's 50,000 takes three times as long.
        names = set()
        cost = 0
        limit = LIMITS["bytes of symbol names"]
        for start in starts:
            end = strings.find(0, start)
            if end < 0:
                raise ValueError("a name runs past the end of its table")
            cost += end - start + NAME_OVERHEAD_BYTES
            if cost > limit:
                break  # the budget refuses it below
            names.add(strings[start:end].decode("latin-1"))
        self.budget.spend("bytes of symbol names", cost)
        return names

    def tags(self, table: bytes) -> Iterator[tuple[int, int]]:
        """Yield each tag of the dynamic section with its value, up to the null that ends them."""
        for tag, value in _TAG.iter_unpack(table):
            if not tag:
                break
            self.budget.spend("links to other libraries")
            yield tag, value

    def version_needs(self, table: bytes) -> Iterator[tuple[int, int]]:
        """Yield, for each version that is needed, the offsets of its library's name and its own."""
        if not table:
            return
        for offset, (version_count, library, first_version, _) in self.chain(table, _NEED, 0):
            if not version_count:
                continue
            versions = self.chain(table, _NEEDED_VERSION, offset + first_version)
            for _, (flags, version, _) in versions:
                if not flags & _VER_FLG_WEAK:  # a weak need may go unmet
                    yield library, version

    def chain(
        self, table: bytes, record: struct.Struct, offset: int
    ) -> Iterator[tuple[int, tuple[int, ...]]]:
        """Yield the offset and the fields of each record in a linked list.

        The last field of a record is the distance to the next, or 0 at the end.
        """
        while True:
            self.budget.spend("links to other libraries")
            fields = record.unpack_from(table, offset)
            yield offset, fields
            distance = fields[-1]
            if not distance:
                return
            offset += distance

    def _read(self, offset: int, size: int) -> bytes:
        """Return a span of the file, which has to lie within it."""
        if offset + size > self._size:
            raise ValueError("it is cut short")
        self.file.seek(offset)
        return self.file.read(size)

    def _read_header(self) -> _Header:
        """Return the file's header, if the file is of the kind that can be read."""
        header = _Header._make(HEADER.unpack(self._read(0, HEADER.size)))
        if header.ident != _ELF64_LITTLE:
            raise ValueError("it is not a 64-bit, little-endian ELF file")
        if header.machine in _GPU_MACHINES:
            raise ValueError("it is bare GPU code, with no host code around it")
        has_sections = header.sections_offset and header.section_count
        if not has_sections or header.section_header_size != _SECTION.size:
            raise ValueError("it has no table of sections, so its GPU code cannot be found")
        return header

    def _section_at(self, index: int) -> Section:
        """Return the section to which the file refers by this index."""
        if not 0 < index < len(self.sections):
            raise ValueError("it refers to a section that it does not have")
        return self.sections[index]


def defined_symbols(table: bytes) -> Iterator[int]:
    """Return the offsets of the names of the symbols that a library defines."""
    return (name for name, _, section in SYMBOL.iter_unpack(table) if section)


def undefined_symbols(table: bytes) -> Iterator[int]:
    """Return the offsets of the names of the symbols that other libraries have to define.

    A weak symbol may stay undefined, and is left out.
    """
    return (
        name
        for name, info, section in SYMBOL.iter_unpack(table)
        if not section and info >> 4 == STB_GLOBAL
    )
