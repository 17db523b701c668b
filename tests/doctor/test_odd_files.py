"""`gpustack doctor` on environments with damaged, stale or unreadable files."""

import json
import os
import shutil

import pytest

from tests.support.binaries import fatbin, library
from tests.support.patients import CUDART
from tests.support.world import TORCH_SYMBOL


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("fbgemm_gpu-1.3.0.dist-info/RECORD", "junk"),
        ("torch-2.8.0.dist-info/direct_url.json", '{"url": 5, "dir_info": {"editable": true}}'),
        ("~orch-2.7.0.dist-info/METADATA", "Name: torch\nVersion: 2.7.0\n"),
    ],
)
def test_metadata_that_no_import_reads_is_no_finding(patient, path, content):
    (patient.site / path).parent.mkdir(exist_ok=True)
    (patient.site / path).write_text(content)
    assert patient.findings() == []


def test_metadata_that_cannot_be_read_is_passed_over(patient):
    (patient.site / "other-1.dist-info").mkdir()
    # A file that not even root can read.
    (patient.site / "other-1.dist-info/METADATA").symlink_to("/proc/self/mem")
    assert patient.findings() == patient.findings("--cpu") == []


def test_stale_metadata_is_not_taken_for_the_installed_release(patient):
    stale = patient.site / "torch-2.7.0.dist-info"
    stale.mkdir()
    (stale / "METADATA").write_text("Name: torch\nVersion: 2.7.0\n")
    assert patient.findings() == [("conflicting-distributions", "torch")]
    assert patient.first()["fix"] == f"Delete `{stale}`"


@pytest.mark.slow
def test_empty_entry_of_pythonpath_is_the_current_folder(patient):
    shutil.copytree(patient.site / "torchrec", patient.world.project / "torchrec")
    assert patient.findings(PYTHONPATH="") == []
    assert patient.findings(PYTHONPATH=":/nowhere") == [("conflicting-distributions", "torchrec")]


def test_environment_whose_python_is_gone(patient):
    for link in patient.python.parent.glob("python*"):
        link.unlink()
        os.symlink("/gone/python3", link)
    ran = patient.doctor()
    assert (ran.status, "`/gone/python3`, is gone" in ran.data["message"]) == (2, True)


def needing_torch(patient):
    path = patient.site / "fbgemm_gpu/kernels.so"
    path.write_bytes(
        library(fatbin("sm_75"), needed=["libtorch.so", CUDART], imports=[TORCH_SYMBOL])
    )


@pytest.mark.slow
@pytest.mark.parametrize("how", ["cut", "zeros", "dangling"])
@pytest.mark.parametrize(
    ("name", "culprit"), [("libtorch.so", "torch"), (CUDART, "nvidia-cuda-runtime-cu12")]
)
def test_damage_is_named_and_nothing_that_follows_from_it(patient, how, name, culprit):
    needing_torch(patient)
    path = next(patient.site.rglob(name))
    whole = path.read_bytes()
    path.unlink()
    if how == "dangling":
        path.symlink_to("/nowhere")
    else:
        path.write_bytes(whole[:100] if how == "cut" else bytes(len(whole)))
    assert patient.findings() == [("damaged-install", culprit)]


def test_torch_with_no_metadata_is_not_called_absent(patient):
    needing_torch(patient)
    shutil.rmtree(patient.site / "torch-2.8.0.dist-info")
    ran = patient.doctor()
    assert (ran.status, ran.codes("unknowns")) == (3, ["unknown-release"])
    shutil.rmtree(patient.site / "torch")
    assert patient.findings() == [("missing-package", "torch")]


def test_folder_that_hides_torch_is_the_only_finding(patient):
    needing_torch(patient)
    (patient.spare / "torch").mkdir(parents=True)
    (patient.spare / "torch/__init__.py").touch()
    found = patient.findings(PYTHONPATH=str(patient.spare))
    assert found == [("conflicting-distributions", "torch")]


def test_libraries_of_an_editable_torch_are_followed(patient):
    source, info = patient.spare, patient.site / "torch-2.8.0.dist-info"
    source.mkdir()
    (patient.site / "torch").rename(source / "torch")
    (patient.site / "torch.pth").write_text(str(source))
    (info / "RECORD").write_text("torch.pth,,\n")
    origin = {"url": source.as_uri(), "dir_info": {"editable": True}}
    (info / "direct_url.json").write_text(json.dumps(origin))
    assert CUDART in patient.first()["message"]
