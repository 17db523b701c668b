"""torch's run-time compiler must know the card, in every command that judges a stack."""

import pytest
from msgspec.structs import replace
from packaging.version import Version

from resolver.doctor.judge import judge
from resolver.doctor.named import part_named
from resolver.model.build import Build
from resolver.model.host import Driver, Gpu, Host
from resolver.rules.nvrtc import check_nvrtc
from resolver.runtime.checks.runner import check_environment
from tests.support import fake_stack
from tests.support.world import torch_wheel

ALONE = ("--without", "fbgemm-gpu")


def host_with(sm):
    return Host(driver=Driver("580"), gpus=(Gpu(sm=Version(sm)),), python=Version("3.12"))


@pytest.mark.parametrize(
    ("torch", "cuda", "sm", "built_by", "expected"),
    [
        ("2.8.0", "12.8", "7.0", None, None),
        ("2.8.0", "12.8", "10.0", None, None),
        ("2.8.0", "12.8", "10.3", None, "fail"),
        ("2.8.0", "12.9", "10.3", None, None),
        ("2.8.0", "12.8", "12.1", None, "fail"),
        ("2.8.0", "12.9", "11.0", None, "fail"),
        ("2.7.1", "12.6", "12.0", None, "fail"),
        ("2.7.1", "11.8", "10.0", None, "fail"),
        ("2.16.0", "13.2", "10.7", None, "fail"),
        ("2.16.0", "13.4", "10.7", None, None),
        ("2.16.0", "13.5", "12.9", None, "fail"),
        ("2.20.0", "14.0", "12.9", None, "unknown"),
        ("1.13.0", "11.7", "8.9", None, None),
        ("1.12.1", "11.6", "8.9", None, "fail"),
        ("1.12.1", "11.6", "8.6", None, None),
        ("2.8.0", "12", "9.0", None, None),
        ("2.8.0", "12", "10.3", None, "unknown"),
        ("2.8.0", "12.8", "10.3", "conda", "unknown"),
        ("2.8.0", "12.8", "11.0", "conda", "fail"),
        ("2.8.0", "12.8", "10.3", "ngc", "fail"),
    ],
)
def test_rule(catalog, torch, cuda, sm, built_by, expected):
    build = Build(
        name="torch",
        version=Version(torch),
        source="installed",
        evidence="measured",
        cuda=Version(cuda),
        built_by=built_by,
    )
    card, facts = Gpu(sm=Version(sm)), catalog.nvidia.nvrtc
    finding = check_nvrtc(card, build, facts)
    assert (finding and finding.status) == expected
    assert check_nvrtc(card, replace(build, name="fbgemm-gpu"), facts) is None


def test_every_recent_card_has_its_first_nvrtc(catalog):
    nvidia = catalog.nvidia
    cards = {family.sm for family in nvidia.architectures} | set(nvidia.gpus.values())
    assert {str(sm) for sm in cards if sm > Version("8.6")} <= nvidia.nvrtc.first.keys()


@pytest.mark.parametrize(("nvrtc", "codes"), [("12.8.93", ["toolkit-mismatch"]), ("12.9.86", [])])
def test_doctor_goes_by_the_nvrtc_that_is_installed(catalog, nvrtc, codes):
    torch = part_named("torch", Version("2.8.0"), catalog)
    others = {"nvidia-cuda-nvrtc-cu12": Version(nvrtc)}
    problems = judge([torch], others, [host_with("10.3")], catalog).problems
    assert [problem.code for problem in problems] == codes


def test_check_names_an_nvrtc_that_rejects_the_card(tmp_path, catalog, monkeypatch):
    error = "nvrtc: error: invalid value for --gpu-architecture (-arch)"
    files = fake_stack.torch_files(faults={"prod@cuda": error}) | {"torch/cuda/jiterator.py": ""}
    python = fake_stack.make_environment(tmp_path / "venv", {"torch==2.8.0": files})
    monkeypatch.setenv(fake_stack.GPUS_VARIABLE, "NVIDIA B300=10.3")
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    verdict = check_environment(python, signatures=catalog.signatures)
    assert verdict["status"] == "failed"
    assert [finding["code"] for finding in verdict["findings"]] == ["toolkit-mismatch"]


@pytest.mark.slow
def test_lock_for_a_b200_is_refused_on_a_b300(world):
    world.add(torch_wheel(world.house, targets="sm_90 sm_100"))
    assert world.resolve("--gpu", "b200", "--driver", "580", *ALONE).status == 0
    world.plug_in("580.65.06", ("NVIDIA B300 SXM6 AC", "10.3"))

    assert world.install().codes("conflicts") == ["toolkit-mismatch"]
    assert world.resolve(*ALONE, "--locked").codes("conflicts") == ["toolkit-mismatch"]
    doctor = world.gpustack("doctor", "--json", "--lock", world.lock)
    assert doctor.codes("findings") == ["toolkit-mismatch"]
    shown = world.gpustack("matrix", "show", "torch==2.8.0+cu128", "--gpu", "b300", "--json")
    assert "toolkit-mismatch" in shown.stdout
    script = world.run("sh", world.lock / "install.sh", "--venv", world.venv)
    assert script.status == 1
    assert "cannot compile kernels for compute capability 10.3" in script.stderr
    assert not world.venv.exists()
