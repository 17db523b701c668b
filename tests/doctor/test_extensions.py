"""What `gpustack doctor` says of other CUDA packages, and whether its advice works."""

import json
import re
import shlex

import pytest
from uv import find_uv_bin

from tests.support.binaries import NATIVE_TAG, fatbin, library, write_wheel
from tests.support.patients import CUDART, extension, torch_wheel
from tests.support.prefixes import Prefix


def test_command_of_a_fix_mends_this_environment(patient):
    patient.put(extension(patient.spare, requires=["torch"]))
    (patient.site / "fast/_C.so").unlink()
    program, *args = shlex.split(re.search("`(.*)`", patient.first()["fix"])[1])
    ran = patient.world.run(find_uv_bin(), *args, UV_FIND_LINKS=str(patient.spare))
    assert (program, ran.status) == ("uv", 0)
    assert patient.findings() == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("origin", "end"),
    [
        ({}, " ."),
        ({"url": "file:///src/my%20fast", "dir_info": {"editable": True}}, " -e '/src/my fast'"),
        (
            {"url": "https://me:pw@example.com/f", "vcs_info": {"vcs": "git", "commit_id": "a1"}},
            " git+https://****@example.com/f@a1",
        ),
    ],
)
def test_extension_is_built_from_its_own_source_and_never_from_a_namesake(patient, origin, end):
    patient.put(extension(patient.spare, targets="sm_90"))
    (patient.site / "fast-1.0.dist-info/direct_url.json").write_text(json.dumps(origin))
    assert patient.first()["fix"].endswith(f"--no-build-isolation{end}`")


def test_cpu_build_over_the_files_of_an_extension(patient):
    patient.put(extension(patient.spare, others={"fast/core.so": library(exports=["gpu"])}))
    files = {"fast/__init__.py": "", "fast/core.so": library()}
    patient.put(write_wheel(patient.spare, "f", "1.0", files, tag=NATIVE_TAG))
    assert patient.findings() == [("conflicting-distributions", "f")]


def test_large_library_for_another_card_beside_one_that_fits(patient):
    hopper = library(fatbin("sm_90a") * 60, needed=["libtorch.so"])
    patient.put(extension(patient.spare, others={"fast/hopper.so": hopper}))
    ran = patient.doctor()
    assert (ran.status, ran.codes("warnings")) == (0, ["arch-not-compiled"])
    assert patient.findings("--gpu", "a100", "--driver", "580") == [("arch-not-compiled", "fast")]


def put_libraries(patient, **needs):
    files = {f"fast/{name}.so": library(needed=needed) for name, needed in needs.items()}
    patient.put(write_wheel(patient.spare, "fast", "1.0", files, tag=NATIVE_TAG))


def test_builds_for_another_cuda_or_vendor_are_not_mentioned_if_one_loads(patient):
    put_libraries(
        patient, cuda118=["libcudart.so.11.0"], cuda128=[CUDART], rocm=["libhipblas.so.2"]
    )
    ran = patient.doctor()
    assert (ran.status, ran.codes("warnings")) == (0, [])


def test_warning_names_the_cuda_library_before_any_other(patient):
    put_libraries(patient, a=["libnvinfer.so.10"], b=["libcudnn.so.77"], c=[CUDART])
    assert "libcudnn.so.77" in patient.doctor().data["warnings"][0]["message"]


@pytest.mark.slow
def test_missing_system_libraries_are_one_finding_and_come_after_the_stacks(patient):
    needs = {f"core{n}": ["libtorch.so", f"libav.so.{n}", f"libsw.so.{n}"] for n in (9, 10)}
    put_libraries(patient, **needs)
    assert patient.findings() == [("missing-system-library", "system")]
    assert re.findall(r"lib\w+\.so\.\d+", patient.first()["message"]) == [
        "libav.so.10",
        "libsw.so.10",
    ]
    assert patient.findings("--gpu", "b200", "--driver", "580")[0] == ("arch-not-compiled", "torch")


@pytest.mark.parametrize("of_conda", [True, False])
def test_another_build_of_the_same_torch_strands_no_extension_unsaid(patient, of_conda):
    world, prefix = patient.world, Prefix(patient.world, "conda", "conda")
    fast = extension(patient.spare, targets="", needed=["libtorch.so"])
    prefix.put(torch_wheel(patient.spare, cuda=None), fast)
    from_conda = ["torch", "fast"] if of_conda else ["torch"]
    for name in from_conda:
        prefix.hand_to_conda(name)
    args = ("doctor", "--json", "--venv", prefix.root, "--source", "pypi")
    (found,) = world.gpustack(*args).data["findings"]
    if of_conda:
        before = prefix.state()
        assert "would break conda's fast 1.0" in found["fix"]
        assert world.gpustack(*args, "--fix").codes("warnings") == ["not-mended"]
        assert prefix.state() == before
    else:
        assert "upstream's build (fast may then have to be built again)" in found["fix"]
