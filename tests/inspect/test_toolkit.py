"""The reader against NVIDIA's own tools.

nvcc and cuobjdump are taken from PATH. With INSPECT_WHEELS naming a folder, its wheels are
compared too.
"""

import os
import re
import shutil
import subprocess
import zipfile
from collections import Counter
from pathlib import Path

import pytest

from resolver.measure.wheel import measure_library, measure_wheel
from resolver.model.build import count_targets

NVCC, CUOBJDUMP = shutil.which("nvcc"), shutil.which("cuobjdump")
needs_nvcc = pytest.mark.skipif(not NVCC, reason="nvcc is not on PATH")
needs_cuobjdump = pytest.mark.skipif(
    not CUOBJDUMP, reason="cuobjdump is not on PATH (pip install nvidia-cuda-cuobjdump)"
)
FOLDER = os.environ.get("INSPECT_WHEELS")
WHEELS = sorted(Path(FOLDER).glob("*.whl")) if FOLDER else []

KERNEL = """
__global__ void NAME(float *x) { x[threadIdx.x] += 1; }
extern "C" void run_NAME(float *x) { NAME<<<1, 32>>>(x); }
"""
ALL = ("-Xfatbin", "-compress-all")
# The options, the first toolkit that has them, and the compression that they must give.
MODES = {
    "default": ((), (11, 0), None),
    "off": (("-no-compress",), (11, 0), set()),
    "all": (ALL, (11, 0), None),
    "none": ((*ALL, "--compress-mode=none"), (12, 8), set()),
    "speed": ((*ALL, "--compress-mode=speed"), (12, 8), {"lz4"}),
    "balance": ((*ALL, "--compress-mode=balance"), (12, 8), {"zstd"}),
    "size": ((*ALL, "--compress-mode=size"), (12, 8), {"zstd"}),
}
EVERY_KIND = ("sm_80 sm_90a sm_100f ptx_80", "sm_75 sm_80 sm_120a ptx_120f")
SINCE = {"sm_90a": (12, 0), "sm_100f": (12, 9), "sm_120a": (12, 8), "ptx_120f": (12, 9)}


def run(*args):
    done = subprocess.run(list(map(str, args)), capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def toolkit():
    return tuple(map(int, re.search(r"release (\d+)\.(\d+)", run(NVCC, "--version")).groups()))


def compile_object(folder, name, targets, *options):
    source, made = folder / f"{name}.cu", folder / f"{name}.o"
    source.write_text(KERNEL.replace("NAME", name))
    codes = [
        f"-gencode=arch=compute_{t.partition('_')[2]},code={t.replace('ptx', 'compute')}"
        for t in targets
    ]
    run(NVCC, "-c", "-Xcompiler", "-fPIC", *codes, *options, source, "-o", made)
    return made


@pytest.fixture(scope="module", params=MODES)
def mixed(request, toolkit, tmp_path_factory):
    """A library, and the targets that each of its source files was asked to hold."""
    options, since, compression = MODES[request.param]
    if toolkit < since:
        pytest.skip(f"nvcc has this mode from {since}")
    folder = tmp_path_factory.mktemp("nvcc")
    # Each target takes nvcc a second, and a mode of compression treats all alike.
    asked = EVERY_KIND if request.param in ("default", "all") else ("sm_80 ptx_80",)
    groups = [
        [target for target in group.split() if SINCE.get(target, toolkit) <= toolkit]
        for group in asked
    ]
    objects = [compile_object(folder, f"k{n}", group, *options) for n, group in enumerate(groups)]
    run(NVCC, "-shared", "--no-device-link", *objects, "-o", folder / "libmixed.so")
    return folder / "libmixed.so", groups, compression


def assert_agrees(path, code):
    """cuobjdump lists entries, and one fat binary may hold a target twice."""
    entries = re.findall(
        r"Fatbin (elf|ptx) code:\n=+\narch = sm_(\w+)\ncode version = \[(\d+),(\d+)\]\n((?:.+\n)*)",
        run(CUOBJDUMP, path),
    )
    theirs = Counter(f"{'ptx' if kind == 'ptx' else 'sm'}_{arch}" for kind, arch, *_ in entries)
    assert {str(target): n for target, n in count_targets(code.fatbins).items()} == theirs
    isas = {(int(major), int(minor)) for kind, _, major, minor, _ in entries if kind == "ptx"}
    assert {isa.release for isa in code.ptx_isas} == isas
    assert bool(code.compression) == any("compressed" in rest.split() for *_, rest in entries)


@pytest.mark.slow
@needs_nvcc
def test_reads_what_nvcc_was_asked_for(mixed, toolkit):
    path, groups, compression = mixed
    measured = measure_library(path)
    assert measured.code.fatbins == {" ".join(group): 1 for group in groups}
    assert measured.cuda.major == toolkit[0]
    assert compression in (None, measured.code.compression)


@needs_nvcc
@needs_cuobjdump
def test_agrees_with_cuobjdump_on_nvccs_output(mixed):
    assert_agrees(mixed[0], measure_library(mixed[0]).code)


@needs_nvcc
def test_the_container_that_linking_adds_is_not_judged(world, tmp_path):
    """It has no PTX and nvcc's default target, so it would count against every later card."""
    made = compile_object(tmp_path, "k", ["ptx_80"])
    run(NVCC, "-shared", made, "-o", tmp_path / "libptx.so")
    ran = world.gpustack("inspect", tmp_path / "libptx.so", "--gpu=9.0", "--driver=620", "--json")
    assert (ran.status, ran.codes("findings")) == (0, ["depends-on-ptx"])


@needs_nvcc
def test_relocatable_code_is_counted_once(tmp_path):
    made = compile_object(tmp_path, "k", ["sm_80"], "-rdc=true")
    run(NVCC, "-shared", "-Xcompiler", "-fPIC", "-arch=sm_80", made, "-o", tmp_path / "librdc.so")
    code = measure_library(tmp_path / "librdc.so").code
    assert (code.fatbins, code.stubs, code.unlinked) == ({"sm_80": 1}, {}, {})
    code = measure_library(made).code
    assert (code.fatbins, code.unlinked) == ({}, {"sm_80": 1})


@needs_cuobjdump
@pytest.mark.skipif(not WHEELS, reason="INSPECT_WHEELS does not name a folder of wheels")
@pytest.mark.parametrize("wheel", WHEELS or [None], ids=lambda wheel: wheel and wheel.name)
def test_agrees_with_cuobjdump_on_a_real_wheel(wheel, tmp_path):
    with zipfile.ZipFile(wheel) as archive:
        for member, code in measure_wheel(wheel).parts.items():
            path = Path(archive.extract(member, tmp_path))
            if code.fatbins:
                assert_agrees(path, code)
            else:
                done = subprocess.run([CUOBJDUMP, path], capture_output=True, check=False)
                assert b"arch =" not in done.stdout
            path.unlink()
