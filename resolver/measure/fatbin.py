"""The GPU code in an ELF file's `.nv_fatbin` section.

The section holds containers, one for each compiled source file, with padding between them. A
container holds one entry for each target. NVIDIA does not document the layout.
"""

import re
import struct
from collections.abc import Iterator
from functools import lru_cache
from typing import IO, NamedTuple

from packaging.version import Version

from resolver.measure.limits import Budget
from resolver.model.build import Target

MAX_TARGETS = 128  # in one container
_MAGIC = struct.pack("<I", 0xBA55ED50)
_CONTAINER = struct.Struct("<4sHHQ")  # magic, version, header size, payload size
_ENTRY = struct.Struct("<HHIQIIHHIIIQ")
_PTX, _CUBIN = 1, 2
_LZ4, _ZSTD, _SPECIFIC, _FAMILY = 0x2000, 0x8000, 0x100000, 0x200000
_SCAN_BYTES = 4096
_HEAD_BYTES = 24  # of a cubin's ELF header, up to the end of e_version
_RELEASE = re.compile(rb"Cuda compilation tools, release (\d{1,3}\.\d{1,3})")


class FatbinEntry(NamedTuple):
    target: Target
    compression: str | None
    ptx_isa: Version | None
    offset: int
    size: int
    cubin_abi: int | None = None


def read_containers(
    file: IO[bytes], start: int, size: int, budget: Budget | None = None
) -> Iterator[list[FatbinEntry]]:
    """Yield each container's entries. Raises ValueError if the section is damaged."""
    at, end, budget = start, start + size, budget or Budget()
    while at < end:
        block = _read(file, at, min(_SCAN_BYTES, end - at))
        if not block[0]:
            zeros = block == bytes(len(block))  # much faster than stripping
            padding = len(block) - (0 if zeros else len(block.lstrip(b"\0")))
            budget.spend("bytes of padding", padding)
            at += padding
            continue
        # Passing over anything but padding would lose a container without a word.
        if len(block) < _CONTAINER.size or not block.startswith(_MAGIC):
            raise ValueError("its GPU code holds something that is not a fat binary")
        _, _, header, payload = _CONTAINER.unpack_from(block)
        if header < _CONTAINER.size or at + header + payload > end:
            raise ValueError("a fat binary runs past the end of its section")
        budget.spend("fat binaries and entries")
        if entries := list(_read_entries(file, at + header, at + header + payload, budget)):
            if len({entry.target for entry in entries}) > MAX_TARGETS:
                raise ValueError(f"a fat binary goes over the limit of {MAX_TARGETS} targets")
            yield entries
        at += header + payload


def _read(file: IO[bytes], at: int, size: int) -> bytes:
    file.seek(at)
    data = file.read(size)
    if len(data) < size:
        raise ValueError("its GPU code is cut short")
    return data


def _read_entries(file: IO[bytes], at: int, end: int, budget: Budget) -> Iterator[FatbinEntry]:
    while at < end:
        budget.spend("fat binaries and entries")
        fields = _ENTRY.unpack(_read(file, at, _ENTRY.size))
        kind, _, header, size, _, _, minor, major, arch, _, _, flags = fields
        runnable = kind in (_PTX, _CUBIN)  # other kinds are link-time code, which no driver runs
        if header < _ENTRY.size or at + header + size > end or (runnable and arch > 9999):
            raise ValueError("a fat binary's entry is damaged")
        if runnable and arch >= 10:
            suffix = "a" if flags & _SPECIFIC else "f" if flags & _FAMILY else ""
            yield FatbinEntry(
                Target(kind == _PTX, arch // 10, arch % 10, suffix),
                "zstd" if flags & _ZSTD else "lz4" if flags & _LZ4 else None,
                _version(major, minor) if kind == _PTX else None,
                at + header,
                size,
                minor if kind == _CUBIN and major == 1 else None,
            )
        at += header + size


@lru_cache(maxsize=256)
def _version(major: int, minor: int) -> Version:
    return Version(f"{major}.{minor}")


def read_toolkit(file: IO[bytes], entry: FatbinEntry) -> Version | None:
    """The toolkit that compiled a cubin, where it can be read without unpacking it."""
    if entry.target.ptx or entry.compression:
        return None
    head = _read(file, entry.offset, min(entry.size, 1 << 20))
    if toolkit := _toolkit_in_header(head):
        return toolkit
    match = _RELEASE.search(head)
    return Version(match[1].decode()) if match else None


def read_major(file: IO[bytes], entry: FatbinEntry) -> int | None:
    """The toolkit's major, from the traces that compression leaves readable."""
    if entry.ptx_isa:
        # Since CUDA 11 and PTX 7, the two majors rise together.
        return entry.ptx_isa.major + 4 if 7 <= entry.ptx_isa.major <= 9 else None
    if entry.cubin_abi == 8:
        # CUDA 12 writes this ABI too, but only from Blackwell on.
        return 13 if entry.target.major < 10 else None
    if entry.compression == "lz4":
        packed = _read(file, entry.offset, min(entry.size, 4 * _HEAD_BYTES))
        toolkit = _toolkit_in_header(_unpack_lz4_head(packed))
        return toolkit.major if toolkit else None
    # zstd came with CUDA 12, which is the last to write this ABI.
    return 12 if entry.compression == "zstd" and entry.cubin_abi == 7 else None


def _toolkit_in_header(head: bytes) -> Version | None:
    """Up to version 7 of the cubin ABI, the ELF header's e_version is the toolkit: 124 for 12.4."""
    if head[:4] != b"\x7fELF" or len(head) < _HEAD_BYTES or head[8] > 7:
        return None
    (number,) = struct.unpack_from("<I", head, 20)
    return _version(*divmod(number, 10)) if 90 <= number < 130 else None


def _unpack_lz4_head(packed: bytes) -> bytes:
    """The start of an LZ4 block: runs of literal bytes, each followed by a copy of earlier ones."""
    source, head = iter(packed), bytearray()

    def length(nibble: int) -> int:
        more = nibble == 15
        while more:
            nibble += (byte := next(source, 0))
            more = byte == 255
        return min(nibble, _HEAD_BYTES)

    for token in source:
        head.extend(byte for _, byte in zip(range(length(token >> 4)), source, strict=False))
        back = next(source, 0) | next(source, 0) << 8
        if len(head) >= _HEAD_BYTES or not 0 < back <= len(head):
            break
        for _ in range(length(token & 15) + 4):
            head.append(head[-back])
    return bytes(head)
