"""Stand-ins for the NVIDIA driver's libraries, so that a CUDA fbgemm-gpu loads with no driver.

Every function of a stand-in returns an error, so it cannot make a GPU look present.
"""

from __future__ import annotations

import glob
import mmap
import os
import re
import struct
from typing import Iterable

# Each library's symbols, and their result: CUDA_ERROR_STUB_LIBRARY, NVML_ERROR_DRIVER_NOT_LOADED.
_DRIVER = {"libcuda.so.1": (r"cu[A-Z]", 34), "libnvidia-ml.so.1": (r"nvml[A-Z]", 9)}
_X86_64, _AARCH64 = 62, 183
_MAGIC = b"\x7fELF\x02\x01\x01"
_HEADER = struct.Struct("<16sHHIQQQIHHHHHH")
_SEGMENT = struct.Struct("<IIQQQQQQ")
_SECTION = struct.Struct("<IIQQQQIIQQ")
_SYMBOL = struct.Struct("<IBBHQQ")
_TAG = struct.Struct("<qQ")
_SHT_DYNAMIC, _SHT_DYNSYM = 6, 11
_DT_NEEDED, _DT_HASH, _DT_STRTAB, _DT_SYMTAB, _DT_STRSZ, _DT_SYMENT, _DT_SONAME = (
    1, 4, 5, 6, 10, 11, 14,
)  # fmt: skip
_PT_LOAD, _PT_DYNAMIC, _PT_GNU_STACK = 1, 2, 0x6474E551
_READ_EXECUTE, _READ_WRITE = 5, 6
_LARGEST_PAGE = 0x10000


def write_standins(package: str, absent: Iterable[str], folder: str) -> list[str]:
    """Write to `folder` each `absent` library that those under `package` need, and name them."""
    machine, needed, imported = 0, set(), set()
    for path in glob.glob(os.path.join(glob.escape(package), "**", "*.so"), recursive=True):
        try:
            machine, libraries, symbols = _read_imports(path)
        except (OSError, ValueError, IndexError, struct.error):
            continue  # Importing the package reports a damaged library better.
        needed.update(libraries)
        imported.update(symbols)
    names = sorted(needed.intersection(absent)) if machine in (_X86_64, _AARCH64) else []
    for name in names:
        prefix, status = _DRIVER[name]
        functions = sorted(symbol for symbol in imported if re.match(prefix, symbol))
        with open(os.path.join(folder, name), "wb") as file:
            file.write(shared_object(name, functions, status, machine))
    return names


def _read_imports(path: str) -> tuple[int, list[str], list[str]]:
    """A library's machine, the libraries that it needs, and its undefined symbols."""
    with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as data:
        magic, _, machine, _, _, _, table, *_, count, _ = _HEADER.unpack_from(data)
        if not magic.startswith(_MAGIC):
            raise ValueError(path)
        sections = [_SECTION.unpack_from(data, table + n * _SECTION.size) for n in range(count)]

        def text(section: int, offset: int) -> str:
            start = sections[section][4] + offset
            return data[start : data.find(b"\0", start)].decode()

        libraries, symbols = [], []
        for _, kind, _, _, start, size, strings, *_ in sections:
            if kind == _SHT_DYNAMIC:
                tags = _TAG.iter_unpack(data[start : start + size])
                libraries = [text(strings, value) for tag, value in tags if tag == _DT_NEEDED]
            elif kind == _SHT_DYNSYM:
                rows = _SYMBOL.iter_unpack(data[start : start + size])
                symbols = [text(strings, name) for name, _, _, home, _, _ in rows if not home]
        return machine, libraries, symbols


def shared_object(soname: str, functions: list[str], status: int, machine: int) -> bytes:
    """The smallest library that glibc loads, whose `functions` all return `status`."""
    if machine == _X86_64:
        code = struct.pack("<BIB2x", 0xB8, status, 0xC3)  # mov eax, status; ret
    else:
        code = struct.pack("<II", 0x52800000 | status << 5, 0xD65F03C0)  # mov w0, status; ret
    code_at = _HEADER.size + 4 * _SEGMENT.size
    strings, symbols = b"\0" + soname.encode() + b"\0", bytes(_SYMBOL.size)
    for name in functions:
        symbols += _SYMBOL.pack(len(strings), 0x12, 0, 1, code_at, len(code))  # a global function
        strings += name.encode() + b"\0"
    # One hash bucket, which chains every symbol from the last to the first.
    count = len(functions)
    hashes = struct.pack(f"<{count + 4}I", 1, count + 1, count, 0, *range(count))

    tags_at, tags_size = code_at + len(code), 7 * _TAG.size
    symbols_at = tags_at + tags_size
    hashes_at = symbols_at + len(symbols)
    strings_at = hashes_at + len(hashes)
    size = strings_at + len(strings)
    tags = [
        (_DT_SONAME, 1),
        (_DT_SYMTAB, symbols_at),
        (_DT_SYMENT, _SYMBOL.size),
        (_DT_HASH, hashes_at),
        (_DT_STRTAB, strings_at),
        (_DT_STRSZ, len(strings)),
        (0, 0),
    ]
    # The loader writes to the tags, and hardened systems refuse writable code: map the file twice.
    copy = (size // _LARGEST_PAGE + 1) * _LARGEST_PAGE
    segments = [
        (_PT_LOAD, _READ_EXECUTE, 0, 0, 0, size, size, _LARGEST_PAGE),
        (_PT_LOAD, _READ_WRITE, 0, copy, copy, size, size, _LARGEST_PAGE),
        (_PT_DYNAMIC, _READ_WRITE, tags_at, copy + tags_at, 0, tags_size, tags_size, 8),
        (_PT_GNU_STACK, _READ_WRITE, 0, 0, 0, 0, 0, 16),
    ]
    header = _HEADER.pack(
        _MAGIC, 3, machine, 1, 0, _HEADER.size, 0, 0, _HEADER.size, _SEGMENT.size, 4, 0, 0, 0
    )
    header += b"".join(_SEGMENT.pack(*segment) for segment in segments)
    return header + code + b"".join(_TAG.pack(*tag) for tag in tags) + symbols + hashes + strings
