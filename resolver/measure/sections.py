"""The sections and dynamic tables of an ELF file, read with no trust in what it declares.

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

MAGIC = b"\x7fELF"
MAX_TABLE_MIB = 48
MAX_NAMES_MIB = 128  # TensorFlow's symbols have 79 MiB of names
HEADER = struct.Struct("<6s10xHH20xQ10xHHH")
SYMBOL = struct.Struct("<IBxH16x")  # name, binding and type, section
DYNAMIC, DYNSYM, VERDEF, VERNEED = 6, 11, 0x6FFFFFFD, 0x6FFFFFFE
GLOBAL = DT_NEEDED = 1
GPU_SECTION = re.compile(rb"(\.nv_fatbin|__nv_relfatbin|\.nvFatBinSegment)\0")
_SECTION = struct.Struct("<IIQ8xQQII16x")
_TAG = struct.Struct("<qQ")
_NEED = struct.Struct("<2xHIII")  # versions, file, offset of the first, offset of the next need
_NEEDED_VERSION = struct.Struct("<4xH2xII")  # flags, name, offset of the next
_ELF64_LITTLE = MAGIC + b"\x02\x01"
_OTHER_LAYOUTS = (b"\x01\x01", b"\x01\x02", b"\x02\x02")
_PROGRAM, _SHARED = 2, 3
_NO_BITS = 8
_COMPRESSED = 0x800
_WEAK = 2
_MACHINES = {21: "ppc64le", 62: "x86_64", 183: "aarch64", 243: "riscv64"}
_GPU_MACHINES = (190, 224)  # NVIDIA's and AMD's


class Section(NamedTuple):
    name: int
    kind: int
    flags: int
    offset: int
    size: int
    link: int
    info: int


def is_host_code(head: bytes) -> bool:
    """Whether a file that starts so is a program or library that `ElfFile` is made for."""
    if len(head) < HEADER.size:
        return False
    ident, kind, machine, _, _, sections, _ = HEADER.unpack_from(head)
    linked = kind in (_PROGRAM, _SHARED) and machine not in _GPU_MACHINES
    return bool(ident == _ELF64_LITTLE and linked and sections)


def is_foreign(head: bytes) -> bool:
    """Whether a file that starts so is for a 32-bit or big-endian processor, or for a GPU."""
    if len(head) < HEADER.size or not head.startswith(MAGIC):
        return False
    return head[4:6] in _OTHER_LAYOUTS or HEADER.unpack_from(head)[2] in _GPU_MACHINES


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Turn what is wrong with a file into an error that names it."""
    try:
        yield
    except (ValueError, struct.error) as error:
        why = "one of its tables is cut short" if isinstance(error, struct.error) else error
        raise UsageError(f"{quoted(name, 200)} cannot be read as a library: {why}") from error


class ElfFile:
    def __init__(self, file: IO[bytes], budget: Budget) -> None:
        self.file, self.budget = file, budget
        self._size = file.seek(0, os.SEEK_END)
        self._strings: tuple[int, bytes] | None = None
        self.sections, self.section_names = self._read_sections()

    def _bytes(self, offset: int, size: int) -> bytes:
        if offset + size > self._size:
            raise ValueError("it is cut short")
        self.file.seek(offset)
        return self.file.read(size)

    def checked(self, section: Section) -> Section:
        if section.flags & _COMPRESSED or section.kind == _NO_BITS:
            raise ValueError("a section that has to be loaded is compressed or left out")
        if section.offset + section.size > self._size:
            raise ValueError("a section runs past the end of the file")
        return section

    def table(self, section: Section, limit_mib: int = MAX_TABLE_MIB) -> bytes:
        if self.checked(section).size > limit_mib * MIB:
            raise ValueError(f"one of its tables goes over the limit of {limit_mib} MiB")
        return self._bytes(section.offset, section.size)

    def name(self, strings: bytes, start: int, of: str) -> str:
        end = strings.find(0, start)
        if end < 0:
            raise ValueError("a name runs past the end of its table")
        # Names may share their bytes, so a small table can spell out a great deal. The constant
        # stands for what keeping any string costs.
        self.budget.spend(f"bytes of {of} names", end - start + 64)
        return strings[start:end].decode("latin-1")  # a byte for a byte, whatever they are

    def _read_sections(self) -> tuple[list[Section], bytes]:
        header = HEADER.unpack(self._bytes(0, HEADER.size))
        ident, _, machine, offset, entry_size, count, names = header
        if ident != _ELF64_LITTLE:
            raise ValueError("it is not a 64-bit, little-endian ELF file")
        if machine in _GPU_MACHINES:
            raise ValueError("it is bare GPU code, with no host code around it")
        if not offset or not count or entry_size != _SECTION.size:
            raise ValueError("it has no table of sections, so its GPU code cannot be found")
        self.budget.spend("ELF files")
        self.budget.spend("sections", count)
        self.machine = _MACHINES.get(machine, f"machine{machine}")
        table = self._bytes(offset, count * entry_size)
        sections = list(map(Section._make, _SECTION.iter_unpack(table)))
        strings = self.table(_linked(sections, names))
        if any(section.name >= len(strings) for section in sections):
            raise ValueError("a section's name lies outside its table")
        return sections, strings

    def symbol_names(self, strings: bytes, starts: Iterable[int]) -> set[str]:
        """As `name` would for each, which takes three times as long over torch's 50,000."""
        found, spelt, most = set(), 0, LIMITS["bytes of symbol names"]
        for start in starts:
            if (end := strings.find(0, start)) < 0:
                raise ValueError("a name runs past the end of its table")
            if (spelt := spelt + end - start + 64) > most:
                break
            found.add(strings[start:end].decode("latin-1"))
        self.budget.spend("bytes of symbol names", spelt)
        return found

    def strings_of(self, section: Section) -> Section:
        return _linked(self.sections, section.link)

    def with_strings(self, section: Section) -> tuple[bytes, bytes]:
        """The dynamic tables share their strings, which can be many megabytes."""
        if self._strings is None or self._strings[0] != section.link:
            self._strings = section.link, self.table(self.strings_of(section), MAX_NAMES_MIB)
        return self.table(section), self._strings[1]

    def tags(self, table: bytes) -> Iterator[tuple[int, int]]:
        for tag, value in _TAG.iter_unpack(table):
            if not tag:
                break
            self.budget.spend("links to other libraries")
            yield tag, value

    def version_needs(self, table: bytes) -> Iterator[tuple[int, int]]:
        """Where each library's name is, and that of a version asked of it."""
        for at, (count, file, first, _) in self.chain(table, _NEED, 0) if table else ():
            versions = self.chain(table, _NEEDED_VERSION, at + first) if count else ()
            for _, (flags, name, _) in versions:
                if not flags & _WEAK:  # a weak need may go unmet
                    yield file, name

    def chain(
        self, table: bytes, record: struct.Struct, at: int
    ) -> Iterator[tuple[int, tuple[int, ...]]]:
        """Records whose last field is the distance to the next, or 0 at the end."""
        while True:
            self.budget.spend("links to other libraries")
            fields = record.unpack_from(table, at)
            yield at, fields
            if not fields[-1]:
                return
            at += fields[-1]


def _linked(sections: list[Section], index: int) -> Section:
    if not 0 < index < len(sections):
        raise ValueError("it refers to a section that it does not have")
    return sections[index]
