"""Read what the dynamic loader reads of a library: its name, its needs and its search paths."""

import mmap
import struct

from msgspec import Struct

from resolver.measure import sections
from resolver.measure.limits import Budget
from resolver.measure.sections import (
    DT_NEEDED,
    NAME_OVERHEAD_BYTES,
    SHT_DYNAMIC,
    SHT_DYNSYM,
    SHT_GNU_VERDEF,
    SHT_GNU_VERNEED,
    ElfFile,
)

_DT_SONAME = 14
_DT_RPATH = 15
_DT_RUNPATH = 29
_DEFINITION = struct.Struct("<12xII")  # offset of its name's record, offset of the next
_DEFINITION_NAME = struct.Struct("<I")


class Links(Struct, frozen=True, kw_only=True):
    """How one library is linked to others."""

    machine: str
    soname: str | None
    needed: tuple[str, ...]  # in the order of loading
    rpath: str | None  # None beside a RUNPATH, as the loader then ignores it
    runpath: str | None
    version_needs: tuple[tuple[str, str], ...]  # a library, and a version such as GLIBC_2.28
    versions: frozenset[str]  # those that it defines
    gpu_code: bool


def read_links(path: str) -> Links:
    """Return how the library at `path` is linked, without reading its symbols."""
    with open(path, "rb") as file, sections.reading(path):
        elf = ElfFile(file, Budget())
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped:
            tables = _DynamicTables(elf, mapped)
            names = tables.names_by_tag()
            version_needs = tables.version_needs()
            versions = tables.defined_versions()

    runpath = _first(names[_DT_RUNPATH])
    rpath = None
    if runpath is None:
        rpath = _first(names[_DT_RPATH])
    gpu_code = any(
        sections.GPU_SECTION.match(elf.section_names, section.name) for section in elf.sections
    )
    return Links(
        machine=elf.machine,
        soname=_first(names[_DT_SONAME]),
        needed=tuple(names[DT_NEEDED]),
        rpath=rpath,
        runpath=runpath,
        version_needs=version_needs,
        versions=versions,
        gpu_code=gpu_code,
    )


def read_symbols(path: str, *, defined: bool) -> frozenset[str]:
    """Return a library's exported symbols if `defined`, and otherwise its undefined symbols."""
    with open(path, "rb") as file, sections.reading(path):
        elf = ElfFile(file, Budget())
        symbol_tables = [section for section in elf.sections if section.kind == SHT_DYNSYM]
        if not symbol_tables:
            return frozenset()
        table, strings = elf.with_strings(symbol_tables[0])
        select = sections.defined_symbols if defined else sections.undefined_symbols
        return frozenset(elf.symbol_names(strings, select(table)))


def mentions(path: str, *texts: bytes) -> list[bool]:
    """Return, for each of the texts, whether it is among the library's constants."""
    with open(path, "rb") as file, sections.reading(path):
        elf = ElfFile(file, Budget())
        spans = []
        for section in elf.sections:
            if elf.section_names.startswith(b".rodata\0", section.name):
                elf.checked(section)
                spans.append((section.offset, section.offset + section.size))
        found = []
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped:
            for text in texts:
                found.append(any(mapped.find(text, start, end) >= 0 for start, end in spans))
        return found


class _DynamicTables:
    """A library's dynamic tables, whose names are looked up in a memory map of the file.

    The strings of a large library are megabytes, and only a few are wanted here.
    """

    def __init__(self, elf: ElfFile, mapped: mmap.mmap) -> None:
        self._elf = elf
        self._mapped = mapped
        self._section_of = {section.kind: section for section in elf.sections}

    def names_by_tag(self) -> dict[int, list[str]]:
        """Return the needed libraries, the library's own name and its search paths, by tag."""
        names: dict[int, list[str]] = {
            DT_NEEDED: [],
            _DT_SONAME: [],
            _DT_RPATH: [],
            _DT_RUNPATH: [],
        }
        for tag, value in self._elf.tags(self._table(SHT_DYNAMIC)):
            if tag in names:
                names[tag].append(self._name(SHT_DYNAMIC, value))
        return names

    def version_needs(self) -> tuple[tuple[str, str], ...]:
        """Return each symbol version that is asked for, after the library that is asked."""
        needs = self._elf.version_needs(self._table(SHT_GNU_VERNEED))
        return tuple(
            (self._name(SHT_GNU_VERNEED, library), self._name(SHT_GNU_VERNEED, version))
            for library, version in needs
        )

    def defined_versions(self) -> frozenset[str]:
        """Return the symbol versions that the library defines."""
        table = self._table(SHT_GNU_VERDEF)
        if not table:
            return frozenset()
        versions = set()
        for offset, (name_record, _) in self._elf.chain(table, _DEFINITION, 0):
            (name,) = _DEFINITION_NAME.unpack_from(table, offset + name_record)
            versions.add(self._name(SHT_GNU_VERDEF, name))
        return frozenset(versions)

    def _table(self, kind: int) -> bytes:
        """Return the bytes of the table of this kind, which are none if the library lacks it."""
        if kind not in self._section_of:
            return b""
        return self._elf.table(self._section_of[kind])

    def _name(self, kind: int, offset: int) -> str:
        """Return the name at an offset into the strings of the table of this kind."""
        strings = self._elf.checked(self._elf.strings_of(self._section_of[kind]))
        strings_end = strings.offset + strings.size
        start = min(strings.offset + offset, strings_end)
        end = self._mapped.find(b"\0", start, strings_end)
        if end < 0:
            raise ValueError("a name runs past the end of its table")
        self._elf.budget.spend("bytes of library names", end - start + NAME_OVERHEAD_BYTES)
        return self._mapped[start:end].decode(errors="surrogateescape")


def _first(names: list[str]) -> str | None:
    """Return the first of the names, if there is any."""
    return next(iter(names), None)
