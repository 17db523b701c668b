"""Read the GPU code in an ELF file's `.nv_fatbin` section.

The section holds containers, one for each compiled source file, with padding between them. A
container, or fat binary, holds one entry for each target: a cubin of machine code, or PTX. NVIDIA
does not document the layout.
"""

import re
import struct
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import IO, NamedTuple

from packaging.version import Version

from resolver.measure.limits import Budget
from resolver.model.build import Target
from resolver.paths import MIB

MAX_TARGETS = 128  # in one container
_MAGIC = struct.pack("<I", 0xBA55ED50)
_CONTAINER = struct.Struct("<4sHHQ")  # magic, version, header size, payload size
# The fields: kind, header size, payload size, the format's minor and major, architecture, flags.
_ENTRY = struct.Struct("<H2xIQ8xHHI8xQ")
_SCAN_BYTES = 4096

# The kinds of entry that a driver can run. The others are link-time code.
_PTX = 1
_CUBIN = 2
# The flags of an entry.
_LZ4 = 0x2000
_ZSTD = 0x8000
_ARCH_SPECIFIC = 0x100000
_FAMILY_SPECIFIC = 0x200000

# A cubin is an ELF file. These are places in its header.
_ABI_VERSION_OFFSET = 8
_E_VERSION_OFFSET = 20
_HEAD_BYTES = 24  # up to the end of e_version
_RELEASE = re.compile(rb"Cuda compilation tools, release (\d{1,3}\.\d{1,3})")


class FatbinEntry(NamedTuple):
    """The code for one target, and where it lies in the file."""

    target: Target
    compression: str | None
    ptx_isa: Version | None
    offset: int
    size: int
    cubin_abi: int | None = None


def read_containers(
    file: IO[bytes], start: int, size: int, budget: Budget
) -> Iterator[list[FatbinEntry]]:
    """Yield the entries of each container in a section. Raise ValueError if it is damaged."""
    offset = start
    end = start + size
    while offset < end:
        block = _read(file, offset, min(_SCAN_BYTES, end - offset))
        if block[0] == 0:
            padding = _count_leading_zeros(block)
            budget.spend("bytes of padding", padding)
            offset += padding
            continue
        # Passing over anything but padding would lose a container without a word.
        if len(block) < _CONTAINER.size or not block.startswith(_MAGIC):
            raise ValueError("its GPU code holds something that is not a fat binary")
        _, _, header_size, payload_size = _CONTAINER.unpack_from(block)
        payload_start = offset + header_size
        payload_end = payload_start + payload_size
        if header_size < _CONTAINER.size or payload_end > end:
            raise ValueError("a fat binary runs past the end of its section")
        budget.spend("fat binaries and entries")
        entries = list(_read_entries(file, payload_start, payload_end, budget))
        if len({entry.target for entry in entries}) > MAX_TARGETS:
            raise ValueError(f"a fat binary goes over the limit of {MAX_TARGETS} targets")
        if entries:
            yield entries
        offset = payload_end


def read_toolkit(file: IO[bytes], entry: FatbinEntry) -> Version | None:
    """Return the toolkit that compiled a cubin, if that can be read without unpacking it."""
    if entry.target.ptx or entry.compression:
        return None
    head = _read(file, entry.offset, min(entry.size, MIB))
    if toolkit := _toolkit_in_header(head):
        return toolkit
    if match := _RELEASE.search(head):
        return Version(match[1].decode())
    return None


def read_major(file: IO[bytes], entry: FatbinEntry) -> int | None:
    """Return the toolkit's major, from the traces that compression leaves readable."""
    if entry.ptx_isa:
        # Since CUDA 11 and PTX 7, the two majors rise together.
        if 7 <= entry.ptx_isa.major <= 9:
            return entry.ptx_isa.major + 4
    elif entry.cubin_abi == 8:
        # CUDA 12 writes this ABI too, but only from Blackwell on.
        if entry.target.major < 10:
            return 13
    elif entry.compression == "lz4":
        packed = _read(file, entry.offset, min(entry.size, 4 * _HEAD_BYTES))
        if toolkit := _toolkit_in_header(_unpack_lz4_head(packed)):
            return toolkit.major
    elif entry.compression == "zstd" and entry.cubin_abi == 7:
        # zstd came with CUDA 12, which is the last to write this ABI.
        return 12
    return None


def _read(file: IO[bytes], offset: int, size: int) -> bytes:
    """Return a span of the file, which has to lie within it."""
    file.seek(offset)
    data = file.read(size)
    if len(data) < size:
        raise ValueError("its GPU code is cut short")
    return data


def _count_leading_zeros(block: bytes) -> int:
    """Return how many zero bytes the block begins with."""
    if block == bytes(len(block)):  # much faster than stripping
        return len(block)
    return len(block) - len(block.lstrip(b"\0"))


def _read_entries(file: IO[bytes], offset: int, end: int, budget: Budget) -> Iterator[FatbinEntry]:
    """Yield the entries of one container that a driver can run."""
    while offset < end:
        budget.spend("fat binaries and entries")
        header = _read(file, offset, _ENTRY.size)
        kind, header_size, size, minor, major, arch, flags = _ENTRY.unpack(header)
        payload_start = offset + header_size
        offset = payload_start + size
        runnable = kind in (_PTX, _CUBIN)
        if header_size < _ENTRY.size or offset > end or (runnable and arch > 9999):
            raise ValueError("a fat binary's entry is damaged")
        if not runnable or arch < 10:
            continue

        ptx_isa = None
        cubin_abi = None
        if kind == _PTX:
            ptx_isa = _version(major, minor)
        elif major == 1:
            cubin_abi = minor
        target = Target(kind == _PTX, arch // 10, arch % 10, _target_suffix(flags))
        yield FatbinEntry(target, _compression(flags), ptx_isa, payload_start, size, cubin_abi)


def _target_suffix(flags: int) -> str:
    """Return the `a` of `sm_90a` or the `f` of `sm_100f`, if an entry's flags call for one."""
    if flags & _ARCH_SPECIFIC:
        return "a"
    if flags & _FAMILY_SPECIFIC:
        return "f"
    return ""


def _compression(flags: int) -> str | None:
    """Return the name of the compression that an entry's flags give."""
    if flags & _ZSTD:
        return "zstd"
    if flags & _LZ4:
        return "lz4"
    return None


@lru_cache(maxsize=256)
def _version(major: int, minor: int) -> Version:
    """Return a version, parsed once for the thousands of entries that share it."""
    return Version(f"{major}.{minor}")


def _toolkit_in_header(head: bytes) -> Version | None:
    """Return the toolkit that a cubin's ELF header gives.

    Up to version 7 of the cubin ABI, e_version is the toolkit: 124 stands for 12.4.
    """
    if not head.startswith(b"\x7fELF") or len(head) < _HEAD_BYTES:
        return None
    (number,) = struct.unpack_from("<I", head, _E_VERSION_OFFSET)
    if head[_ABI_VERSION_OFFSET] > 7 or not 90 <= number < 130:
        return None
    return _version(number // 10, number % 10)


def _unpack_lz4_head(packed: bytes) -> bytes:
    """Unpack enough of an LZ4 block to hold a cubin's header.

    A block is made of runs of literal bytes, each followed by a copy of earlier bytes. A token
    gives the length of the run in its high four bits, and that of the copy in its low four.
    """
    source = iter(packed)
    head = bytearray()
    for token in source:
        literal_length = _read_lz4_length(token >> 4, source)
        head.extend(islice(source, literal_length))
        distance_low = next(source, 0)
        distance_high = next(source, 0)
        distance = distance_low | distance_high << 8
        if len(head) >= _HEAD_BYTES or not 0 < distance <= len(head):
            break
        copy_length = _read_lz4_length(token & 15, source) + 4
        for _ in range(copy_length):
            head.append(head[-distance])
    return bytes(head)


def _read_lz4_length(length: int, source: Iterator[int]) -> int:
    """Return a length, capped at the header's. One of 15 goes on in the bytes that follow."""
    continues = length == 15
    while continues:
        byte = next(source, 0)
        length += byte
        continues = byte == 255
    return min(length, _HEAD_BYTES)
