"""`gpustack doctor` on environments made of tiny real wheels."""

import json
import shutil

import pytest

from tests.support.binaries import fatbin, library, write_wheel
from tests.support.patients import CUDA_SYMBOLS, CUDART, cudart_wheel, extension, torch_wheel
from tests.support.prefixes import Prefix
from tests.support.world import T4, TORCH_SYMBOL, fbgemm_wheel, torchrec_wheel

NUMPY_1 = {b".rodata": b"_ARRAY_API is not PyCapsule object\0numpy.core._multiarray_umath\0"}


@pytest.mark.slow
def test_sound_environment_is_healthy_and_nothing_in_it_runs(patient):
    mark = f"open({str(patient.world.root / 'ran')!r}, 'w')"
    for name in ("torch/__init__.py", "sitecustomize.py"):
        (patient.site / name).write_text(mark)
    (patient.site / "hook.pth").write_text(f"import os; {mark}")
    before, ran = patient.state(), patient.doctor()
    assert (ran.status, ran.data["status"], ran.data["findings"]) == (0, "healthy", [])
    assert ran.data["packages"]["fbgemm-gpu"] == "1.3.0"
    assert not (patient.world.root / "ran").exists()
    assert patient.state() == before


@pytest.mark.slow
def test_cpu_build_is_named_and_only_it_is_replaced(patient):
    shutil.rmtree(next(patient.site.glob("fbgemm_gpu-*")))
    patient.put(fbgemm_wheel(patient.spare, cuda=None), write_wheel(patient.spare, "mine", "1"))
    assert patient.findings() == [("cpu-build-on-gpu-host", "fbgemm-gpu-cpu")]
    assert patient.findings("--cpu") == []
    torch = patient.state("torch")
    assert patient.mend() == {"fbgemm-gpu": "1.3.0", "fbgemm-gpu-cpu": None}
    assert (patient.state("torch"), patient.versions()["mine"]) == (torch, "1")


@pytest.mark.slow
def test_both_distributions(patient):
    patient.put(fbgemm_wheel(patient.spare, cuda=None))
    assert patient.findings()[0] == ("conflicting-distributions", "fbgemm-gpu-cpu")
    assert patient.mend()["fbgemm-gpu-cpu"] is None


@pytest.mark.slow
@pytest.mark.parametrize("cut", [False, True])
def test_lost_or_cut_library(patient, cut):
    path = patient.site / "fbgemm_gpu/kernels.so"
    path.write_bytes(path.read_bytes()[:100]) if cut else path.unlink()
    assert patient.findings() == [("damaged-install", "fbgemm-gpu")]
    assert patient.mend() == {"fbgemm-gpu": "1.3.0"}


@pytest.mark.slow
def test_newer_torch_is_taken_back_with_what_rests_on_it(patient):
    pypi = patient.world.pypi
    extension(pypi, requires=["torch==2.8.0"])
    newer = extension(pypi, version="2.0", requires=["torch==2.16.0"], imports=[])
    patient.put(torch_wheel(patient.spare, "2.16.0", exports=["_ZN3c105OtherEv"]), newer)
    first = patient.first()
    assert (first["code"], first["culprit"]) == ("torch-abi-mismatch", "fbgemm-gpu")
    assert TORCH_SYMBOL in first["message"]
    assert patient.mend() == {"torch": "2.8.0", "fast": "1.0"}


@pytest.mark.slow
def test_torch_stays_where_it_can(patient):
    patient.put(fbgemm_wheel(patient.spare, "1.5.0"), torchrec_wheel(patient.spare, "1.5.0"))
    assert patient.mend() == {"fbgemm-gpu": "1.3.0", "torchrec": "1.3.0"}


@pytest.mark.slow
def test_numpy_2_beside_an_old_torch_alone_with_no_gpu(patient):
    for name in ("fbgemm_gpu*", "torchrec*"):
        for folder in patient.site.glob(name):
            shutil.rmtree(folder)
    patient.put(torch_wheel(patient.spare, "2.0.1"))
    patient.world.unplug()
    assert patient.findings() == [("numpy-abi", "numpy")]
    assert patient.mend() == {"numpy": "1.26.4"}


@pytest.mark.slow
def test_missing_partner_is_added(patient):
    for folder in patient.site.glob("fbgemm_gpu*"):
        shutil.rmtree(folder)
    assert patient.findings() == [("missing-package", "fbgemm-gpu")]
    assert patient.mend() == {"fbgemm-gpu": "1.3.0"}


@pytest.mark.slow
def test_cuda_library_of_another_release_or_gone(patient):
    patient.put(cudart_wheel(patient.spare, "12.0.1", exports=["cudaFree"]))
    assert patient.findings() == [("cuda-variant-mismatch", "nvidia-cuda-runtime-cu12")]
    assert patient.mend() == {"nvidia-cuda-runtime-cu12": "12.8.90"}
    next(patient.site.rglob(CUDART)).unlink()
    assert patient.findings()[0] == ("missing-package", "torch")
    assert patient.mend() == {"nvidia-cuda-runtime-cu12": "12.8.90"}


@pytest.mark.slow
def test_fix_that_fails_its_check_is_undone(patient):
    patient.put(fbgemm_wheel(patient.spare, cuda=None))
    patient.world.add(fbgemm_wheel(patient.world.house, faults={"cumsum@cuda": "wrong"}))
    before = patient.state()
    ran = patient.doctor("--fix", *patient.world.options)
    assert (ran.status, ran.codes("findings")[0]) == (1, "conflicting-distributions")
    assert (ran.data["verify"]["status"], ran.codes("warnings")) == ("failed", ["not-mended"])
    assert patient.state() == before


@pytest.mark.slow
def test_cuda_stack_with_no_gpu_becomes_a_cpu_one_only_when_asked(patient):
    path = patient.site / "fbgemm_gpu/kernels.so"
    path.write_bytes(library(fatbin("sm_75"), needed=[CUDART, "libnvidia-ml.so.1"]))
    patient.world.unplug()
    assert patient.findings() == [("cuda-build-without-nvidia-gpu", "fbgemm-gpu")]
    assert patient.findings(*T4) == []
    before = patient.state()
    assert patient.doctor("--fix").status == 1
    assert patient.state() == before
    patient.stack = (fbgemm_wheel(patient.world.house, cuda=None),)
    assert patient.mend() == {"fbgemm-gpu": None, "fbgemm-gpu-cpu": "1.3.0"}


@pytest.mark.parametrize(
    ("host", "code", "culprit"),
    [
        (("--gpu", "b200", "--driver", "580"), "arch-not-compiled", "torch"),
        (("--gpu", "t4", "--driver", "470"), "driver-too-old", "driver"),
    ],
)
def test_hosts_rules_are_the_solvers(patient, host, code, culprit):
    assert patient.findings(*host)[0] == (code, culprit)


def test_hidden_gpu_and_broken_driver_get_instructions(patient):
    first = patient.first(CUDA_VISIBLE_DEVICES="")
    assert (first["code"], "CUDA_VISIBLE_DEVICES" in first["fix"]) == ("gpu-unavailable", True)
    said = "Failed to initialize NVML: Driver/library version mismatch"
    (patient.world.tools / "nvidia-smi").write_text(f"#!/bin/sh\necho '{said}'; exit 18\n")
    assert patient.findings() == [("driver-not-loaded", "driver")]


def toolkit(patient, exports, release=None):
    folder = patient.world.root / "cuda/lib64"
    folder.mkdir(parents=True)
    path = folder / (f"libcudart.so.{release}" if release else CUDART)
    path.write_bytes(library(exports=exports, soname=CUDART, more={b".comment": b"toolkit"}))
    if release:
        (folder / CUDART).symlink_to(path.name)
    return folder


@pytest.mark.parametrize(
    ("exports", "release", "why"),
    [
        (["cudaFree"], None, "needs `cudaMalloc`"),
        (["cudaMalloc"], None, "lacks 1 of that one's symbols"),
        (CUDA_SYMBOLS, "12.2.140", "the older 12.2.140"),
    ],
)
def test_older_library_shadows_the_wheels(patient, exports, release, why):
    folder = toolkit(patient, exports, release)
    first = patient.first(LD_LIBRARY_PATH=f"/nowhere:{folder}")
    assert (first["code"], first["culprit"]) == ("library-shadowing", "system")
    assert first["message"].startswith(f"`{folder / CUDART}`, found by LD_LIBRARY_PATH")
    assert why in first["message"]
    assert first["fix"] == f"Take `{folder}` off `LD_LIBRARY_PATH`"

    patient.put(torch_wheel(patient.spare, rpath="$ORIGIN/../../nvidia/cuda_runtime/lib"))
    assert patient.findings(LD_LIBRARY_PATH=str(folder)) == []


@pytest.mark.parametrize("release", ["12.9.1", "12.8.57"])
def test_library_that_may_work_is_a_warning(patient, release):
    ran = patient.doctor(LD_LIBRARY_PATH=str(toolkit(patient, CUDA_SYMBOLS, release)))
    assert (ran.status, ran.codes("warnings")) == (0, ["library-shadowing"])


@pytest.mark.slow
def test_systems_cache_comes_after_the_wheels_own(patient):
    folder = toolkit(patient, ["cudaFree"])
    listed = f"\t{CUDART} (libc6,x86-64) => {folder / CUDART}"
    (patient.world.tools / "ldconfig").write_text(f"#!/bin/sh\necho '1 libs\n{listed}'\n")
    (patient.world.tools / "ldconfig").chmod(0o755)
    assert patient.findings() == []
    patient.put(torch_wheel(patient.spare, runpath="$ORIGIN"))
    first = patient.first()
    assert "found by the system's cache" in first["message"]
    assert "cuda_runtime/lib` first in `LD_LIBRARY_PATH`" in first["fix"]


@pytest.mark.slow
def test_second_torch_on_the_path(patient):
    other = Prefix(patient.world, "venv", "other")
    other.put(torch_wheel(patient.spare, "2.6.0"))
    first = patient.first(PYTHONPATH=str(other.site))
    assert (first["code"], first["culprit"]) == ("conflicting-distributions", "torch")
    assert "imports torch 2.6.0" in first["message"]
    (patient.site / "other.pth").write_text(str(other.site))
    ran = patient.doctor()
    assert (ran.status, ran.codes("warnings")) == (0, ["hidden-copy"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("made", "code", "culprit", "said"),
    [
        ({"targets": "sm_80"}, "arch-not-compiled", "fast", "TORCH_CUDA_ARCH_LIST=7.5"),
        ({"targets": "ptx_75"}, "ptx-too-new", "driver", "Upgrade the driver"),
        ({"imports": ["_ZN2at4goneEv"]}, "torch-abi-mismatch", "fast", "_ZN2at4goneEv"),
        ({"requires": ["torch==2.5.1"]}, "torch-abi-mismatch", "fast", "torch==2.5.1"),
        ({"needed": ["libtorch.so", "libcudart.so.11.0"]}, "cuda-variant-mismatch", "fast", "11"),
        ({"needed": ["libtorch_cuda_cu.so"]}, "torch-abi-mismatch", "fast", "libtorch_cuda_cu"),
        ({"needed": ["libmpi_cxx.so.77"]}, "missing-system-library", "system", "libmpi_cxx"),
        ({"imports": ["cudaBrandNew"]}, "cuda-variant-mismatch", "fast", "cudaBrandNew"),
        ({"more": NUMPY_1}, "numpy-abi", "numpy", "numpy<2"),
        ({"needed": ["libc.so.6"], "versions": ["GLIBC_2.99"]}, "glibc-too-old", "system", "2.99"),
    ],
)
def test_extension_that_the_matrices_never_heard_of(patient, made, code, culprit, said):
    patient.put(extension(patient.spare, **made))
    assert patient.findings() == [(code, culprit)]
    assert said in json.dumps(patient.first())


def test_extension_with_a_library_that_it_can_do_without(patient):
    backend = library(needed=["libtorch.so", "libavcodec.so.0"])
    patient.put(extension(patient.spare, others={"fast/ffmpeg.so": backend}))
    ran = patient.doctor()
    assert (ran.status, ran.codes("warnings")) == (0, ["missing-system-library"])


@pytest.mark.slow
@pytest.mark.parametrize("how", ["loose", "develop", "editable", "egg"])
def test_extension_that_no_record_lists(patient, how):
    folder = {"loose": patient.site, "egg": patient.site / "fast-1.0-py3.egg"}.get(
        how, patient.spare
    )
    (folder / "fast").mkdir(parents=True)
    (folder / "fast/_C.so").write_bytes(library(fatbin("sm_90")))
    info = {
        "develop": folder / "fast.egg-info",
        "egg": folder / "EGG-INFO",
        "editable": patient.site / "fast-1.0.dist-info",
    }.get(how)
    if info:
        info.mkdir()
        (info / "PKG-INFO").write_text("Name: fast\nVersion: 1.0\n")
        (info / "top_level.txt").write_text("fast\n")
    if how == "editable":
        (info / "RECORD").write_text("fast-1.0.dist-info/RECORD,,\n")
        origin = {"url": folder.as_uri(), "dir_info": {"editable": True}}
        (info / "direct_url.json").write_text(json.dumps(origin))
    else:
        (patient.site / "easy-install.pth").write_text(str(folder))
    assert patient.findings() == [("arch-not-compiled", "fast")]


@pytest.mark.slow
def test_run_adds_what_only_the_kernels_show(patient):
    ran = patient.doctor("--run")
    assert (ran.status, ran.data["verify"]["status"]) == (0, "passed")
    patient.put(fbgemm_wheel(patient.spare, faults={"cumsum@cuda": "wrong"}))
    assert patient.findings() == []
    assert patient.findings("--run") == [("kernel-wrong-value", "fbgemm-gpu")]


def test_run_with_no_gpu_is_inconclusive(patient):
    patient.world.unplug()
    ran = patient.doctor("--run", *T4)
    assert (ran.status, ran.codes("unknowns")) == (3, ["gpu-unavailable"])


@pytest.mark.slow
def test_failed_verify_names_the_file_that_shadows(patient):
    patient.put(torch_wheel(patient.spare, faults={"import": "segfault"}))
    folder = toolkit(patient, ["cudaFree"])
    args = ("verify", "--json", "--venv", patient.root)
    assert patient.world.gpustack(*args).codes("findings") == ["check-crashed"]
    ran = patient.world.gpustack(*args, LD_LIBRARY_PATH=str(folder))
    assert ran.codes("findings") == ["library-shadowing", "check-crashed"]


def test_commands_that_the_doctor_gives_hide_a_login(patient):
    patient.put(torchrec_wheel(patient.spare, "1.99.0"))
    mirror = ("--index-url", patient.world.index.url.replace("//", "//ann:s3cret@"))
    ran = patient.doctor(*mirror)
    assert ("****@" in ran.data["ask"], "s3cret" in ran.stdout) == (True, False)
    assert ran.stderr.count("netrc") == 1


def test_active_environment_stands_in_for_a_missing_venv(patient):
    assert patient.world.gpustack("doctor").status == 2
    assert patient.world.gpustack("doctor", VIRTUAL_ENV=str(patient.root)).status == 0


def test_environment_with_nothing_to_judge_is_not_healthy(world):
    ran = world.gpustack("doctor", "--json", "--venv", Prefix(world, "venv").root)
    assert (ran.status, ran.data["status"]) == (3, "inconclusive")


@pytest.mark.parametrize(
    "args", ["x", "--report x --fix", "--lock x --run", "--venv x --lock y", "--report x --lock y"]
)
def test_options_that_do_not_go_together(world, args):
    ran = world.gpustack("doctor", "--json", *args.split())
    assert (ran.status, "`--" in "{message} {hint}".format(**ran.data)) == (2, True)
    assert "Cannot read" not in ran.data["message"]


@pytest.mark.parametrize("form", [["--markdown"], []])
def test_own_report_reads_back_with_the_same_findings(patient, form):
    world, folder = patient.world, toolkit(patient, ["cudaFree"])
    path = world.project / "pasted"
    args = ("doctor", "--venv", patient.root, *form)
    path.write_text(world.gpustack(*args, LD_LIBRARY_PATH=str(folder)).stdout)
    ran = world.gpustack("doctor", "--json", "--report", path)
    assert (ran.status, ran.codes("findings")) == (1, ["library-shadowing"])

    path.write_text(world.gpustack(*args).stdout)
    assert world.gpustack("doctor", "--report", path).status == 0
    error = "RuntimeError: CUDA error: an illegal memory access was encountered\n\n"
    path.write_text(error + path.read_text())
    ran = world.gpustack("doctor", "--json", "--report", path)
    assert (ran.status, ran.data["ask"]) == (3, "gpustack doctor --run --markdown")


def test_failed_verify_is_not_blamed_on_what_it_never_loads(patient):
    patient.put(
        fbgemm_wheel(patient.spare, faults={"cumsum": "wrong"}), extension(patient.spare, "sm_90")
    )
    ran = patient.world.gpustack("verify", "--json", "--venv", patient.root)
    assert set(ran.codes("findings")) == {"kernel-wrong-value"}
