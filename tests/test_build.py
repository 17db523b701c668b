"""`gpustack build` from end to end, with real uv, pip and bash, and stand-ins for the compilers."""

import contextlib
import io
import os
import signal
import subprocess
import sys
import tarfile
import time
from pathlib import Path

import pip
import pytest
from uv import find_uv_bin

from tests import binaries
from tests.binaries import write_wheel
from tests.world import T4, fbgemm_wheel, torch_wheel, torchrec_wheel

HELPERS = ("ninja", "packaging", "setuptools", "wheel", "jinja2", "patchelf", "pyyaml", "tabulate")
# What torch's own build does with the variables, with no compiler.
BACKEND = """
import os, pathlib, torch
from binaries import NATIVE_TAG, fatbin, library, write_wheel

def build_wheel(folder, *args, **more):
    print(dict(os.environ))
    archs = os.environ["TORCH_CUDA_ARCH_LIST"].replace(".", "").split(";")
    code = fatbin({targets!r} or " ".join("sm_" + arch for arch in archs))
    files = {{"ext/kernels.so": library(code, needed=["libcudart.so.12"])}}
    return write_wheel(pathlib.Path(folder), {name!r}, {version!r}, files, tag=NATIVE_TAG).name

if __name__ == "__main__":
    build_wheel(os.sys.argv[os.sys.argv.index("--dist-dir") + 1])
"""


def program(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def sources(name, version, targets=""):
    return {
        "setup.py": BACKEND.format(name=name, version=version, targets=targets),
        "binaries.py": Path(binaries.__file__).read_text(),
        "pyproject.toml": "[build-system]\nrequires=[]\nbuild-backend='setup'\nbackend-path=['.']",
    }


def publish(world, name, version, targets=""):
    with tarfile.open(world.pypi / f"{name}-{version}.tar.gz", "w:gz") as archive:
        for path, text in sources(name, version, targets).items():
            member = tarfile.TarInfo(f"{name}-{version}/{path}")
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    # The real pip, from where this environment has it compiled.
    found = f"__path__ = {pip.__path__}\nexec(open({pip.__file__!r}).read())"
    write_wheel(world.pypi, "pip", "99", {"pip/__init__.py": found})


@pytest.fixture
def shop(world):
    """A machine with CUDA 12.8 and GCC 12, and an in-house torch 2.8.0."""
    cuda = world.root / "cuda 12.8"
    program(cuda / "bin/nvcc", "echo 'Cuda compilation tools, release 12.8, V12.8.93'")
    (cuda / "lib64/stubs").mkdir(parents=True)
    (cuda / "lib64/stubs/libnvidia-ml.so").touch()
    for name in ("g++", "gcc"):
        program(world.tools / name, '[ "$1" = -dM ] && echo "#define __GNUC__ 12" || echo 12')
    world.env |= {"CUDA_HOME": str(cuda), "TORCH_CUDA_ARCH_LIST": "5.2 8.6+PTX"}
    for name in (*HELPERS, "pip", "scikit-build", "cmake", "setuptools-git-versioning"):
        write_wheel(world.pypi, name, "2.0", {})
    world.add(torch_wheel(world.house), torchrec_wheel(world.house))
    return world


def build(world, *args, **env):
    return world.gpustack("build", *args, *T4, *world.options, "--json", **env)


def git_that_clones(world, files, then=""):
    for path, text in files.items():
        (world.root / "clone/fbgemm_gpu").mkdir(parents=True, exist_ok=True)
        (world.root / "clone/fbgemm_gpu" / path).write_text(text)
    program(world.tools / "git", f'for to; do :; done\n{then}\ncp -r {world.root}/clone/. "$to"')


def test_fbgemm_is_built_added_and_then_resolved(shop):
    git_that_clones(shop, sources("fbgemm-gpu", "1.3.0"))
    ran = build(shop, "fbgemm-gpu==1.3.0", "--gpu", "a100", API_TOKEN="hunter2")
    assert (ran.status, ran.data["targets"]) == (0, {"sm_75": 1, "sm_80": 1}), ran
    assert "Compiling fbgemm-gpu 1.3.0 for 7.5;8.0" in ran.stderr
    log = (shop.project / ran.data["log"]).read_text()
    assert ("NVCC_PREPEND_FLAGS" in log, "hunter2" in log) == (True, False)
    assert not os.listdir(Path(shop.env["XDG_CACHE_HOME"], "gpustack-resolver/builds"))

    locked = shop.gpustack(*ran.data["next"], "--json")
    assert locked.data["stack"]["packages"]["fbgemm-gpu"]["source"] == "overlay", locked
    again = build(shop, "fbgemm-gpu==1.3.0")
    assert (again.status, "--force" in again.data["hint"]) == (2, True)


def test_wheel_with_only_ptx_is_set_aside(shop):
    git_that_clones(shop, sources("fbgemm-gpu", "1.3.0", "sm_35 ptx_35"))
    ran = build(shop, "fbgemm-gpu==1.3.0")
    assert (ran.status, ran.data["code"]) == (1, "depends-on-ptx"), ran
    assert sorted(os.listdir(shop.project / "overlay")) == ["fbgemm-gpu.log", "rejected"]


def test_generic_extension_is_built_for_the_torch_of_an_environment(shop):
    publish(shop, "my-kernels", "0.3")
    shop.run(find_uv_bin(), "venv", "--python", sys.executable, shop.venv)
    shop.run(find_uv_bin(), "pip", "install", "--find-links", shop.house, "torch")
    before, shop.options = sorted(shop.venv.rglob("*")), []
    shop.index.login, url = "me:hunter2", shop.env["UV_DEFAULT_INDEX"]
    url = url.replace("://", "://me:hunter2@")
    ran = build(shop, "my-kernels", "--venv", shop.venv, "--index-url", url)
    assert (ran.status, ran.data["torch"]) == (0, {"version": "2.8.0", "source": "installed"}), ran
    assert (ran.data["recipe"], ran.data["targets"]) == ("generic", {"sm_75": 1})
    assert ran.data["next"][:4] == ["resolve", ran.data["wheel"], "--keep", "torch"]
    assert sorted(shop.venv.rglob("*")) == before
    assert "hunter2" not in ran.stdout + ran.stderr + (shop.project / ran.data["log"]).read_text()


def test_failure_names_its_step_and_its_log(shop):
    git_that_clones(shop, {"setup.py": "exit('a.cu(7): error: identifier is undefined')"})
    torch_wheel(shop.whl / "cu128", "2.8.0+cu128")
    ran = build(shop, "fbgemm-gpu==1.3.0", "torch==2.8.0+cu128")
    assert (ran.status, ran.data["code"]) == (3, "build-failed")
    assert "+ torch==2.8.0+cu128" in (shop.project / "overlay/fbgemm-gpu.log").read_text()
    assert all(words in ran.stderr for words in ("Compiling", "a.cu(7)", "overlay/fbgemm-gpu.log"))


def test_sigterm_leaves_no_compiler_running(shop):
    mark = shop.root / "compiler.pid"
    compiler = f"(sleep 60; touch {mark.with_suffix('.done')}) & echo $! > {mark}; wait"
    git_that_clones(shop, {"setup.py": ""}, then=compiler)
    args = [sys.executable, "-m", "resolver", "build", "fbgemm-gpu==1.3.0", *T4, *shop.options]
    with subprocess.Popen(args, cwd=shop.project, env=shop.env) as child:
        while child.poll() is None and not (mark.exists() and mark.read_text()):
            time.sleep(0.05)
        child.send_signal(signal.SIGTERM)
    assert child.returncode == 130
    state = Path(f"/proc/{mark.read_text().strip()}/stat")
    with contextlib.suppress(OSError):  # it is gone, or a zombie, once the signal has struck
        while state.read_text().split()[2] not in "ZX":
            time.sleep(0.05)
    assert not mark.with_suffix(".done").exists()


def test_all_that_is_missing_is_said_before_anything_starts(world):
    world.env["PATH"] = str(world.tools)
    ran = world.gpustack("build", "fbgemm-gpu==1.3.0", *T4, "--toolkit", "conda", "--json")
    assert (ran.status, ran.data["code"]) == (3, "missing-tool")
    assert all(words in ran.data["message"] for words in ("CUDA 12.8", "GCC 11 to 13", "- git"))
    assert (world.index.requests, os.listdir(world.project)) == ([], [])


def test_dry_run_prints_a_script_that_builds(shop):
    git_that_clones(shop, sources("fbgemm-gpu", "1.3.0"))
    ran = shop.gpustack("build", "fbgemm-gpu==1.3.0", *T4, *shop.options, "--dry-run")
    assert (shop.index.requests, os.listdir(shop.project)) == ([], [])
    assert "recipe is unproved" in ran.stdout
    (shop.project / "build.sh").write_text(ran.stdout)
    done = shop.run("bash", "build.sh", "my work", UV=find_uv_bin(), PYTHON=sys.executable)
    wheel = done.stdout.splitlines()[-1]
    assert shop.gpustack("inspect", wheel, "--json").data["targets"] == {"sm_75": 1}


def test_remedy_of_a_refusal_gives_a_recipe(world):
    host = ("--driver", "470", "--gpu", "t4", "--python", "3.11")
    ran = world.gpustack("build", "fbgemm-gpu==1.6.0", *host, "--dry-run", "--json")
    assert (ran.status, ran.data["status"]) == (1, "unsatisfiable")
    assert world.gpustack(*ran.data["remedies"][0]["args"], "--json").data["version"] == "1.6.0"


def builds_that_explain_offers(world, *args):
    ran = world.resolve("--dry-run", "--explain", "--python", "3.11", "--glibc", "2.35", *args)
    return {
        train["train"]: next((r["args"] for r in train["remedies"] if "build" in r["args"]), None)
        for train in ran.data["explanation"]
    }


def test_explain_offers_no_build_that_has_no_recipe(world):
    world.add(fbgemm_wheel(world.house, "1.99.0", targets="sm_90a"), "--torch", "2.8")
    offered = builds_that_explain_offers(world, *T4, "--without", "torchrec")
    assert world.gpustack("build", "fbgemm-gpu==1.99.*", *T4, "--dry-run").status == 1
    assert offered["fbgemm-gpu 1.99"] is None
    assert offered["fbgemm-gpu 1.5"][:2] == ["build", "fbgemm-gpu==1.5.*"]


def test_explain_builds_a_companion_for_the_trains_own_torch(world):
    offered = builds_that_explain_offers(world, "--driver", "580", "--gpu", "a100", "torch-scatter")
    recipe = world.gpustack(*offered["fbgemm-gpu 1.8"], "--json").data
    assert (recipe["name"], recipe["torch"]["version"][:5]) == ("torch-scatter", "2.13.")


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["torch-scatter", "--cpu"], "NVIDIA GPU"),
        (["torch-scatter", "--gpu", "gfx942"], "AMD"),
        (["torch-scatter @ file:///scatter", *T4], "NAME==VERSION"),
        (["../toolkits", *T4], "NAME==VERSION"),
        (["torch", *T4], "only its extensions"),
    ],
)
def test_bad_usage(world, args, words):
    ran = world.gpustack("build", *args, "--dry-run", "--json")
    assert (ran.status, words in ran.data["message"]) == (2, True), ran
