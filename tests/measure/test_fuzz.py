"""Cut, damaged and oversized input is refused as bad input, within a cap on memory.

FUZZ_ROUNDS and FUZZ_SEED widen the seeded part, and FUZZ_LIBRARY names a real library to start
from in place of a made one.
"""

import os
import random
import resource
import struct
import subprocess
import sys
import zipfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

from resolver.detect.describe import HostOptions
from resolver.inspect.run import inspect
from resolver.inspect.wording import inspection_page
from resolver.measure import archive, fatbin, sections
from resolver.measure.limits import LIMITS
from resolver.measure.wheel import measure_wheel
from resolver.model.indexes import IndexOptions
from resolver.paths import MIB
from resolver.runtime.errors import UsageError
from tests.support import binaries
from tests.support.binaries import library, write_wheel

ROUNDS, SEED = int(os.environ.get("FUZZ_ROUNDS", "150")), os.environ.get("FUZZ_SEED", "0")
CAP_MIB = 400
HOST = HostOptions(driver="570", gpus=("8.0",), python="3.12")
WHEEL = "k-1.0-py3-none-any.whl"
METADATA = b"Name: k\nVersion: 1.0\nRequires-Python: >=3.9,<4\nRequires-Dist: a; extra == 'b'\n"
CODE = binaries.fatbin("sm_80 sm_90a ptx_90", zstd=True) + bytes(8) + binaries.fatbin("sm_100f")
EXTREMES = (0, 1, 2, 16, 64, 0xFF, 0xFFFF, 2**31 - 1, 2**31, 2**32 - 1, 2**63 - 1, 2**63, 2**64 - 1)


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (CAP_MIB * MIB, CAP_MIB * MIB))


def sound_library(code=CODE):
    return library(
        code,
        needed=["libcudart.so.12"],
        imports=["_ZN3c104Type3getEv"],
        versions=["GLIBC_2.17", "GLIBCXX_3.4.19"],
        more={b".nvFatBinSegment": struct.pack("<4xI16x", 1) * 2},
    )


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w") as wheel:
        for name, data in ({"k-1.0.dist-info/METADATA": METADATA} | files).items():
            wheel.writestr(zipfile.ZipInfo(name), data, method)
    return path


def damage(data, rng):
    data = bytearray(data)
    # In a real file, the headers and tables are at the two ends and after each magic number.
    anchors = [0, max(len(data) - 2500, 0), max(data.find(CODE[:4]), 0)]
    for _ in range(rng.choice((1, 1, 2, 8))):
        at = rng.choice((rng.randrange(len(data)), rng.choice(anchors) + rng.randrange(2500)))
        at, width = at % len(data), rng.choice((1, 2, 4, 8))
        how = rng.randrange(10)
        if how < 3:
            data[at] ^= 1 << rng.randrange(8)
        elif how < 7:
            at -= at % width
            data[at : at + width] = rng.choice(EXTREMES).to_bytes(8, "little")[:width]
        elif how < 9:
            data[at : at + width] = rng.randbytes(width)
        else:
            data[at : at + width] = rng.randbytes(rng.randrange(1, 32))
    return bytes(data)


def outcome(path):
    """What the command would print, or None where it would exit 2. Anything else is a bug."""
    try:
        return inspection_page(inspect(str(path), HOST, IndexOptions(), print)).data
    except UsageError:
        return None


def fuzz(kind, folder):
    cap_memory()
    real = os.environ.get("FUZZ_LIBRARY")
    sound, lone, wheel = (
        Path(real).read_bytes() if real else sound_library(),
        folder / "k.so",
        folder / WHEEL,
    )
    whole = zipped(wheel, {"k/k.so": sound, "k/__init__.py": b"x = 1\n" * 50}).read_bytes()
    expected, counts = outcome(wheel), Counter()
    assert expected
    for number in range(ROUNDS):
        rng = random.Random(f"{SEED} {kind} {number}")
        path = lone if kind in ("fat binary", "library", "cut library") else wheel
        if kind == "fat binary":
            path.write_bytes(sound_library(damage(CODE, rng)))
        elif kind == "metadata":
            zipped(path, {"k-1.0.dist-info/METADATA": damage(METADATA, rng)})
        else:
            data = sound if path == lone else whole
            cut = kind.startswith("cut")
            path.write_bytes(data[: rng.randrange(len(data))] if cut else damage(data, rng))
        try:
            found = outcome(path)
        except Exception as error:
            raise AssertionError(f"round {number} of seed {SEED}") from error
        # A library has no checksum, so damage may pass for other code. In a wheel it may not.
        assert kind != "wheel" or found in (None, expected), f"round {number} of seed {SEED}"
        counts["read" if found else "refused"] += 1
    return counts


@pytest.mark.slow
@pytest.mark.parametrize(
    "kind", ["fat binary", "library", "wheel", "metadata", "cut library", "cut wheel"]
)
def test_damage_is_read_or_refused(kind, tmp_path):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        counts = pool.submit(fuzz, kind, tmp_path).result()
    print(kind, dict(counts))
    assert counts["refused"] == ROUNDS if kind.startswith("cut") else counts["refused"]


def container(entries):
    return struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(entries)) + entries


def lone(folder, data):
    (folder / "k.so").write_bytes(data)
    return folder / "k.so"


def grown(folder, section, size):
    """A sparse library, one of whose sections really is that large."""
    data = bytearray(sound_library())
    (table,) = struct.unpack_from("<Q", data, 40)
    struct.pack_into("<QQ", data, table + 64 * section + 24, len(data), size)
    os.truncate(path := lone(folder, data), len(data) + size)
    return path


def listed(folder, names, **fields):
    """A wheel whose directory lists more files, or other sizes, than it holds."""
    with zipfile.ZipFile(zipped(folder / WHEEL, {}), "a") as wheel:
        wheel.writestr("k.so", sound_library())
        for name in names:
            info = zipfile.ZipInfo(name)
            values = {"header_offset": 0, "CRC": 0, "compress_size": 0, "file_size": 0} | fields
            for field, value in values.items():
                setattr(info, field, value)
            wheel.filelist.append(info)
    return folder / WHEEL


def shared_names(folder):
    """Each needed name is the tail of one long string."""
    data = bytearray(library(needed=["x" * MIB] + ["y"] * 1000))
    (table,) = struct.unpack_from("<Q", data, 40)
    (start,) = struct.unpack_from("<Q", data, table + 64 * 3 + 24)
    for number in range(1000):
        struct.pack_into("<qQ", data, start + 16 * number, 1, 1 + number)
    return lone(folder, data)


def with_metadata(folder, text):
    return zipped(folder / WHEEL, {"k-1.0.dist-info/METADATA": b"Name: k\nVersion: 1.0\n" + text})


ENTRIES, COMBINATIONS = LIMITS["fat binaries and entries"], LIMITS["combinations of GPU targets"]
TARGETS = " ".join(f"sm_{10 + n}" for n in range(fatbin.MAX_TARGETS + 1))
OVERSIZED = {
    "fat binaries and entries": lambda f: lone(f, library(container(b"") * (ENTRIES + 1))),
    "targets": lambda f: lone(f, library(binaries.fatbin(TARGETS))),
    "combinations": lambda f: lone(
        f, library(b"".join(binaries.fatbin(f"sm_{10 + n}") for n in range(COMBINATIONS + 1)))
    ),
    "bytes of padding": lambda f: grown(f, 5, 64 * 1024 * MIB),
    f"limit of {sections.MAX_NAMES_MIB} MiB": lambda f: grown(f, 2, 4096 * MIB),
    f"limit of {sections.MAX_TABLE_MIB} MiB": lambda f: grown(f, 4, 4096 * MIB),
    "bytes of library names": shared_names,
    "unpacks to": lambda f: listed(f, ["bomb.so"], file_size=2048 * MIB),
    "overlap": lambda f: listed(f, ["again.so"]),
    "100,000 files": lambda f: listed(f, ["a"] * archive.MAX_MEMBERS),
    "list of files": lambda f: listed(f, ["a" * 60_000] * 300),
    "zip method": lambda f: zipped(f / WHEEL, {}, zipfile.ZIP_BZIP2),
    "METADATA": lambda f: with_metadata(f, b"Requires-Dist: a\n" * MIB),
    "Requires-Python": lambda f: with_metadata(f, b"Requires-Python: >=" + b"1" * 9000),
}


@pytest.mark.parametrize("limit", OVERSIZED)
def test_oversized_input_names_its_limit(limit, world, tmp_path):
    path = OVERSIZED[limit](tmp_path)
    done = subprocess.run(
        [sys.executable, "-m", "resolver", "inspect", path],
        env=world.env,
        preexec_fn=cap_memory,
        capture_output=True,
        text=True,
        check=False,
    )
    path.unlink()
    assert done.returncode == 2, done.stderr
    assert limit in done.stderr.replace(str(path), "")


def test_a_cut_library_spoils_its_wheel(tmp_path):
    wheel = write_wheel(tmp_path, "k", "1.0", {"k/k.so": sound_library()[:-1]})
    with pytest.raises(UsageError, match=r"k/k\.so"):
        measure_wheel(wheel)


def test_what_only_looks_like_a_library_does_not(tmp_path):
    files = {"script.so": "INPUT(libk.so.1)", "x86.so": b"\x7fELF\x01\x01".ljust(64, b"\0")}
    measured = measure_wheel(write_wheel(tmp_path, "k", "1.0", files | {"tool": sound_library()}))
    assert (list(measured.parts), measured.unread) == (["tool"], ("x86.so",))
