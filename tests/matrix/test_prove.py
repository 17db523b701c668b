"""`matrix prove` on tiny wheels, and what the solver makes of its records."""

import os
from pathlib import Path

import pytest

from tests.support.refreshing import NEW, publish, refresh
from tests.support.world import T4, fbgemm_wheel, torch_wheel, torchrec_wheel

TRAIN = "fbgemm-gpu==1.80.*"


def prove(world, *args):
    return world.gpustack("matrix", "prove", "--json", *world.options, *args)


def results(ran):
    return [each["result"] for each in ran.data["sets"]]


def evidence(world, *args):
    ran = world.resolve("--dry-run", *(args or T4))
    return {each["evidence"] for each in ran.data["stack"]["packages"].values()}


@pytest.mark.slow
def test_with_no_gpu_a_cuda_set_is_loaded_and_nothing_is_left(world):
    wheels = publish(world)
    refresh(world)
    assert evidence(world) == {"measured"}
    ran = prove(world, TRAIN)
    assert (ran.status, results(ran)) == (0, ["loaded"])
    proof = ran.data["sets"][0]["proof"]
    assert list(proof["wheels"]) == [wheel.name for wheel in wheels]
    assert "cuda-operators" in proof["checks"][0]
    assert evidence(world) == {"loaded"}
    assert not any(Path(os.environ["XDG_CACHE_HOME"], "gpustack-resolver/prove").iterdir())
    assert not any(world.project.iterdir())
    assert not (world.root / "uv-cache").exists()
    assert world.gpustack("matrix", "check").status == 0
    assert prove(world, TRAIN, "--require-gpu").status == 3


@pytest.mark.slow
def test_evidence_belongs_to_the_set_and_its_files(world):
    publish(world)
    refresh(world)
    prove(world, TRAIN)
    torchrec_wheel(world.pypi, "1.80.1")
    refresh(world)
    assert evidence(world) == {"measured"}
    assert evidence(world, *T4, "torchrec==1.80.0") == {"loaded"}
    publish(world, targets="sm_75")
    refresh(world)
    assert evidence(world, *T4, "torchrec==1.80.0") == {"measured"}


def test_on_a_gpu_it_ran_and_the_card_is_named(world):
    world.add_stack()
    world.plug_in()
    assert results(prove(world, "--note", "our own build")) == ["ran"]
    assert evidence(world) == {"ran"}
    shown = world.gpustack("resolve", "--dry-run", *world.options).stdout
    assert "ran on Tesla T4" in shown
    assert "our own build" in shown


def test_set_that_the_card_here_cannot_run_is_only_loaded(world):
    publish(world, targets="sm_90")
    refresh(world)
    world.plug_in()
    assert results(prove(world, TRAIN)) == ["loaded"]


@pytest.mark.slow
def test_train_that_cannot_load_is_never_offered(world):
    publish(world, faults={"load": "libfoo.so.1: cannot open shared object file: No such file"})
    torch_wheel(world.pypi, "2.90.1")
    refresh(world)
    ran = prove(world, TRAIN)
    assert (ran.status, results(ran)) == (1, ["failed"])
    assert world.resolve(*T4, "--dry-run").versions["fbgemm-gpu"] == "1.3.0"
    for more in ([], ["torch==2.90.0"]):
        refused = world.resolve(*T4, "--dry-run", TRAIN, *more)
        assert refused.codes("conflicts") == ["missing-system-library"]
        assert "libfoo.so.1" in refused.data["conflicts"][0]["message"]

    fbgemm_wheel(world.pypi, "1.80.1")
    refresh(world)
    assert results(prove(world, TRAIN)) == ["loaded"]
    assert world.resolve(*T4, "--dry-run").versions["fbgemm-gpu"] == "1.80.1"


@pytest.mark.slow
def test_wrong_kernel_rules_the_set_out_for_that_card(world):
    publish(world, faults={"cumsum@cuda": "wrong"})
    refresh(world)
    world.plug_in()
    assert results(prove(world)) == ["failed"]
    assert world.resolve("--dry-run", TRAIN).codes("conflicts") == ["kernel-wrong-value"]
    assert world.resolve("--dry-run", "--gpu", "a100").versions == NEW
    assert world.resolve("--dry-run", TRAIN, "--without", "torchrec").status == 1


@pytest.mark.slow
@pytest.mark.parametrize("trouble", ["network", "hang"])
def test_the_machines_own_trouble_is_not_recorded(world, trouble):
    publish(world, faults={"cumsum": "hang"})
    refresh(world)
    if trouble == "network":
        world.index.failing["simple"] = 500
    ran = prove(world, TRAIN, "--source", "pypi", "--timeout", "3")
    assert (ran.status, results(ran)) == (3, ["not-tried"])
    assert not (world.own_matrices / "proofs.yaml").exists()


@pytest.mark.slow
def test_all_proves_a_cuda_and_a_cpu_set_once(world):
    publish(world)
    fbgemm_wheel(world.pypi, "1.80.0", None)
    refresh(world)
    ran = prove(world, "--all", "--source", "pypi", TRAIN)
    assert [each["stack"]["variant"] for each in ran.data["sets"]] == ["cu128", "cpu"]
    assert results(ran) == ["loaded", "loaded"]
    world.index.requests.clear()
    assert results(prove(world, "--all", "--source", "pypi", TRAIN)) == ["loaded", "loaded"]
    assert world.index.requests == []


def test_a_row_cannot_claim_evidence(world):
    world.add_stack()
    for path in world.overlay.iterdir():
        path.write_text(path.read_text().replace("evidence: measured", "evidence: ran"))
    assert evidence(world) == {"measured"}


def test_no_such_set(world):
    ran = prove(world, "torch==2.16.0", "fbgemm-gpu==1.9.0")
    assert (ran.status, ran.codes("conflicts")) == (1, ["torch-abi-mismatch"])
    assert prove(world, "pandas").status == 2


def test_amd_card_is_refused_and_not_said_to_have_no_build(world):
    ran = world.gpustack("matrix", "prove", "--gpu", "mi300x", *world.options)
    assert (ran.status, "only NVIDIA's cards" in ran.stderr) == (2, True)
