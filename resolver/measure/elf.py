"""What one shared library or program holds, needs and offers."""

import re
import struct
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import IO

from msgspec import Struct, field
from packaging.version import Version

from resolver.measure import fatbin, sections
from resolver.measure.limits import Budget
from resolver.measure.sections import GLOBAL, SYMBOL, ElfFile, Section

_WRAPPER = struct.Struct("<4xI16x")  # its version
_DEVICE_LINKED = 2
_EMPTY_CONTAINER_BYTES = range(512, 2048)
# A function, variable, vtable or typeinfo in one of torch's namespaces, or its C interface.
_TORCH_SYMBOL = re.compile(
    rb"_Z(?:T[VIST]|GV|T[HW])?N[KRO]{0,3}(?:2at|3c10|4c10d|5torch|6caffe2)|(aoti_)?torch_[a-z]"
)


class Library(Struct, kw_only=True):
    needed: set[str] = field(default_factory=set)
    version_needs: set[str] = field(default_factory=set)  # such as GLIBC_2.28
    imports: set[str] = field(default_factory=set)  # torch's symbols only, here and below
    exports: set[str] = field(default_factory=set)
    fatbins: Counter[str] = field(default_factory=Counter)
    compression: set[str] = field(default_factory=set)
    ptx_isas: set[Version] = field(default_factory=set)
    toolkits: set[Version] = field(default_factory=set)
    cuda_majors: set[int] = field(default_factory=set)  # weaker evidence than `toolkits`
    stubs: Counter[str] = field(default_factory=Counter)  # those of `fatbins` with no kernel
    unlinked: Counter[str] = field(default_factory=Counter)  # relocatable code, never linked
    machines: set[str] = field(default_factory=set)

    def absorb(self, other: "Library") -> None:
        for name in self.__struct_fields__:
            getattr(self, name).update(getattr(other, name))

    def floor(self, prefix: str) -> Version | None:
        """The newest version of `GLIBC` or `GLIBCXX` that is asked for."""
        pattern = re.compile(rf"{prefix}_([0-9]{{1,4}}(\.[0-9]{{1,4}}){{0,3}})")
        matches = map(pattern.fullmatch, self.version_needs)
        return max((Version(match[1]) for match in matches if match), default=None)


def read_library(file: IO[bytes], name: str, budget: Budget | None = None) -> Library:
    with sections.reading(name):
        return _ElfReader(file, budget or Budget()).read()


class _ElfReader(ElfFile):
    def read(self) -> Library:
        self._library = Library(machines={self.machine})
        gpu: dict[bytes, list[Section]] = {}
        for section in self.sections:
            if match := sections.GPU_SECTION.match(self.section_names, section.name):
                gpu.setdefault(match[1], []).append(section)
        readers = {
            sections.DYNAMIC: self._read_needed,
            sections.VERNEED: self._read_versions,
            sections.DYNSYM: self._read_symbols,
        }
        tables = [section for section in self.sections if section.kind in readers]
        if len({table.kind for table in tables}) < len(tables):
            raise ValueError("it has one of its dynamic tables twice")
        used = [self.checked(section) for each in (tables, *gpu.values()) for section in each]
        spans = sorted((each.offset, each.offset + each.size) for each in used if each.size)
        if any(first[1] > second[0] for first, second in pairwise(spans)):
            raise ValueError("its sections overlap")
        for table in tables:
            readers[table.kind](*self.with_strings(table))
        self._read_gpu_code(gpu)
        return self._library

    def _read_needed(self, table: bytes, strings: bytes) -> None:
        for tag, value in self.tags(table):
            if tag == sections.DT_NEEDED:
                self._library.needed.add(self.name(strings, value, "library"))

    def _read_versions(self, table: bytes, strings: bytes) -> None:
        for _, version in self.version_needs(table):
            self._library.version_needs.add(self.name(strings, version, "library"))

    def _read_symbols(self, table: bytes, strings: bytes) -> None:
        self.budget.spend("symbols", len(table) // SYMBOL.size)
        matches, rows = _TORCH_SYMBOL.match, SYMBOL.iter_unpack
        defined = (
            start for start, _, section in rows(table) if section and matches(strings, start)
        )
        self._library.exports |= self.symbol_names(strings, defined)
        # A weak import may stay unresolved.
        needed = (
            start for start, info, section in rows(table) if not section and info >> 4 == GLOBAL
        )
        self._library.imports |= self.symbol_names(
            strings, (s for s in needed if matches(strings, s))
        )

    def _read_gpu_code(self, gpu: dict[bytes, list[Section]]) -> None:
        library, relocatable = self._library, gpu.get(b"__nv_relfatbin", [])
        linked, wrappers = gpu.get(b".nv_fatbin", []), gpu.get(b".nvFatBinSegment", [])
        groups = list(self._groups(linked, library.fatbins))
        if not groups:
            # Once linked, this code is in `.nv_fatbin` too, and only that copy is loaded.
            groups = list(self._groups(relocatable, library.unlinked))
        elif not relocatable:
            # nvcc links the device code even where none is relocatable, which gives a container
            # with no kernel and no PTX. The wrappers, in the containers' order, point it out.
            if [each.size for each in wrappers] == [len(groups) * _WRAPPER.size]:
                versions = _WRAPPER.iter_unpack(self.table(wrappers[0]))
                pairs = zip(groups, versions, strict=True)
                library.stubs.update(group for group, (v,) in pairs if v == _DEVICE_LINKED)
            elif not wrappers and len(groups) == 1 and re.fullmatch(r"sm_\d+", groups[0]):
                # cuFFT keeps its kernels elsewhere. Its linker dropped the wrapper, and left the
                # container, which has nvcc's default target and no room for a kernel.
                library.stubs.update(groups if linked[0].size in _EMPTY_CONTAINER_BYTES else ())

    def _groups(self, sections: list[Section], counts: Counter[str]) -> Iterator[str]:
        """Count and yield each container's targets, and note how its entries were made."""
        file, library = self.file, self._library
        for section in sections:
            for entries in fatbin.read_containers(file, section.offset, section.size, self.budget):
                group = " ".join(map(str, sorted({entry.target for entry in entries})))
                self.budget.spend("combinations of GPU targets", group not in counts)
                counts[group] += 1
                for entry in entries:
                    if entry.compression:
                        library.compression.add(entry.compression)
                    if entry.ptx_isa:
                        library.ptx_isas.add(entry.ptx_isa)
                    if not library.toolkits and (toolkit := fatbin.read_toolkit(file, entry)):
                        library.toolkits.add(toolkit)
                    if major := fatbin.read_major(file, entry):
                        library.cuda_majors.add(major)
                yield group
