"""A ROCm stack, with an imitation of torch, on a loopback index. No AMD card has run this."""

import pytest

from resolver import api
from tests.support import fake_stack
from tests.support.binaries import NATIVE_TAG, PYTHON, library, write_wheel
from tests.support.rocm import HIP
from tests.support.world import torchrec_wheel

HOST = {"python": "3.11", "glibc": "2.35", "machine": "x86_64"}


def test_solves_over_declared_rows_and_says_that_it_is_untested():
    found = api.solve("torchvision", gpus=["MI300X"], **HOST)
    labels = {name: each.version.partition("+")[2] for name, each in found.stack.packages.items()}
    assert labels.pop("torchrec") == ""
    assert set(labels.values()) == {found.stack.variant}
    assert found.stack.variant.startswith("rocm")
    assert "rocm-untested" in [each.code for each in found.warnings]


def test_card_that_fbgemm_lacks_gets_torch_alone_or_a_refusal():
    refused = api.solve(gpus=["gfx1100"], **HOST)
    assert [each.code for each in refused.conflicts] == ["arch-not-compiled"]
    assert "--without" in refused.remedies[0].args
    assert api.solve(gpus=["gfx1100"], without=["fbgemm-gpu"], **HOST).stack.variant[:4] == "rocm"
    assert not api.solve(gpus=["MI300X"], source="pypi", **HOST).stack


@pytest.mark.slow
@pytest.mark.skipif(PYTHON >= "3.14", reason="the train ends at Python 3.13")
def test_lock_install_and_probe(world):
    folder, torch = world.whl / "rocm7.1", fake_stack.torch_files("2.11.0+rocm7.1", None)
    torch["torch/version.py"] += "hip = '7.1.25424'\n"
    torch["torch/__init__.py"] += HIP
    torch["torch/lib/libtorch.so"] = library()
    needs = ["filelock", "triton-rocm==3.6.0"]
    write_wheel(folder, "torch", "2.11.0+rocm7.1", torch, requires=needs, tag=NATIVE_TAG)
    write_wheel(folder, "triton-rocm", "3.6.0")
    # FBGEMM takes its label from HIP's whole version.
    version, files = "1.6.0+rocm7.1.25424", fake_stack.fbgemm_files("1.6.0")
    write_wheel(folder, "fbgemm-gpu", version, files, requires=["numpy"], tag=NATIVE_TAG)
    world.add(torchrec_wheel(world.house, "1.6.1"))
    world.env[fake_stack.GPUS_VARIABLE] = "AMD Instinct MI300X=9.4"

    ran = world.resolve("--gpu", "gfx942", "fbgemm-gpu==1.6.0", "--install")
    assert ran.status == 0, ran
    assert (ran.versions["fbgemm-gpu"], world.pins()["triton-rocm"]) == (version, "3.6.0")
    verdict = ran.data["verify"]
    assert (verdict["status"], verdict["variant"]) == ("passed", "rocm7.1")
    assert [(gpu["gfx"], gpu["sm"]) for gpu in verdict["gpus"]] == [("gfx942", None)]
    assert world.resolve("--gpu", "gfx942", "--dry-run").data["changes"] == []
    assert world.resolve("--gpu", "gfx942", "--locked").status == 0
    assert world.resolve("--gpu", "gfx942", f"fbgemm-gpu=={version}", "--dry-run").status == 0
    assert world.resolve("--gpu", "gfx942", "--keep", "torch", "--dry-run").status == 0

    world.plug_in()
    assert world.install().codes("conflicts")[0] == "arch-not-compiled"


def test_aarch64_gets_what_upstream_publishes():
    host = HOST | {"machine": "aarch64", "gpus": ["9.0"], "driver": "550"}
    alone = api.solve(without=["fbgemm-gpu"], **host)
    assert alone.stack.packages["torch"].version == "2.14.1+cu126"
    assert not api.solve("torch==2.5.*", without=["fbgemm-gpu"], **host).stack
    assert not api.solve(
        "torch>=2.11",
        without=["fbgemm-gpu"],
        source="pypi",
        **host | {"gpus": ["t4"], "driver": "580"},
    ).stack
    assert [each.code for each in api.solve(**host).conflicts] == ["no-wheel-for-platform"]
