"""The doctor's account of the loader, against the loader itself."""

import os
import random
import shutil
import subprocess
import sys

import pytest

from resolver.doctor.installed.loader import Process
from resolver.measure.links import mentions, read_links, read_symbols
from resolver.runtime.errors import UsageError
from tests.support.binaries import fatbin, library

needs_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
FOLDERS = "abcd"
NAMES = ["libzero.so.1", "libone.so.1", "libtwo.so.1"]
OPEN = "import ctypes, sys; ctypes.CDLL(sys.argv[1]); print(open('/proc/self/maps').read())"


def compile_library(path, *flags, source="int nothing;"):
    path.parent.mkdir(exist_ok=True)
    args = ["cc", "-shared", "-fPIC", "-xc", "-", "-xnone", "-o", path, "-Wl,--no-as-needed"]
    subprocess.run([*args, f"-Wl,-soname,{path.name}", *flags], input=source.encode(), check=True)
    return path


def read(path):
    return read_links(path) if os.path.isfile(path) else None


@needs_compiler
@pytest.mark.parametrize("seed", range(6))
def test_same_files_as_the_real_loader(tmp_path, seed):
    rng = random.Random(seed)
    made = {}
    for at, name in enumerate(reversed(NAMES)):
        for folder in rng.sample(FOLDERS, 3):
            search = ":".join(f"$ORIGIN/../{f}" for f in rng.sample(FOLDERS, rng.randint(1, 2)))
            tags = rng.choice(["enable", "disable"])
            flags = []
            if rng.random() < 0.8:
                flags.append(f"-Wl,--{tags}-new-dtags,-rpath,{search}")
            if at:
                flags.append(made[NAMES[-at]][0])
            made.setdefault(name, []).append(compile_library(tmp_path / folder / name, *flags))

    outcomes = set()
    for _ in range(12):
        root = rng.choice(made[NAMES[0]])
        folders = rng.sample(FOLDERS, rng.randint(0, 2))
        environ = {"LD_LIBRARY_PATH": ":".join(str(tmp_path / folder) for folder in folders)}
        if rng.random() < 0.2:
            environ["LD_PRELOAD"] = str(rng.choice(made[NAMES[-1]]))
        ran = subprocess.run(
            [sys.executable, "-c", OPEN, root],
            env=environ,
            capture_output=True,
            text=True,
            check=False,
        )
        process = Process(sys.executable, environ, read)
        process.open(str(root))
        if ran.returncode:
            missing = next(name for name in NAMES[1:] if process.get(name) is None)
            assert f"{missing}: cannot open" in ran.stderr
        else:
            real = {word for word in ran.stdout.split() if word.startswith(str(tmp_path))}
            assert real == {os.path.realpath(process.get(name).path) for name in NAMES}
        outcomes.add(ran.returncode)
    assert 0 in outcomes


@needs_compiler
def test_reads_what_the_linker_wrote(tmp_path):
    (tmp_path / "map").write_text("ONE_1.0 { global: given; local: *; };")
    source = 'const char *given(void) { return "a constant"; }'
    first = compile_library(
        tmp_path / "liba.so.1", f"-Wl,--version-script={tmp_path}/map", source=source
    )
    source = "void given(void); void use(void) { given(); }"
    second = compile_library(tmp_path / "libb.so", first, source=source)
    assert "ONE_1.0" in read_links(str(first)).versions
    assert ("liba.so.1", "ONE_1.0") in read_links(str(second)).version_needs
    assert read_symbols(str(second), defined=False) == {"given"}
    assert "use" in read_symbols(str(second), defined=True)
    assert mentions(str(first), b"a constant", b"given") == [True, False]


def test_library_of_another_processor_is_passed_over(tmp_path):
    for folder, machine in (("arm", 183), ("x86", 62)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "libx.so").write_bytes(library(machine=machine))
    process = Process(sys.executable, {"LD_LIBRARY_PATH": f"{tmp_path}/arm;{tmp_path}/x86"}, read)
    assert process.open("libx.so").path == f"{tmp_path}/x86/libx.so"


def test_damaged_library_is_an_error_and_never_a_crash(tmp_path):
    rng, path, refused = random.Random(0), tmp_path / "lib.so", 0
    whole = library(
        fatbin("sm_80"), needed=["libc.so.6"], versions=["GLIBC_2.2"], imports=["f"], runpath="x"
    )
    for _ in range(500):
        data = bytearray(whole[: rng.choice([len(whole), len(whole), rng.randrange(len(whole))])])
        for _ in range(rng.randint(1, 6) if data else 0):
            data[rng.randrange(len(data))] = rng.choice([0, 255, rng.randrange(256)])
        path.write_bytes(data)
        try:
            read_links(str(path))
            read_symbols(str(path), defined=False)
            mentions(str(path), b"x")
        except UsageError:
            refused += 1
    assert 100 < refused < 500
