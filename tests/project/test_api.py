"""`resolver.api`, which later releases must keep."""

import json
import re
import sys
from pathlib import Path

import pytest

from resolver import api

ELSEWHERE = {"python": "3.11", "glibc": "2.35", "machine": "x86_64", "source": "pypi"}


def test_solves_for_options_presets_and_hosts():
    t4 = api.Host(name="t4", driver="570", gpus=(api.Gpu(sm="7.5"),))
    for where in (
        {"gpus": ["t4"], "driver": "570"},
        {"hosts": "g4dn", "driver": "570"},
        {"hosts": [t4, api.Host(driver="580", gpus=(api.Gpu(name="NVIDIA H200"),))]},
    ):
        found = api.solve("torch>=2", **where, **ELSEWHERE)
        assert found.status == "ok"
        assert found.stack.variant == "cu128"
        assert found.stack.packages["fbgemm-gpu"].version == "1.3.0"


def test_refusal_is_a_result_and_bad_input_an_error(world):
    found = api.solve("fbgemm-gpu>=1.5", gpus="t4", driver="570", **ELSEWHERE)
    assert found.status == "unsatisfiable"
    assert found.stack is None
    assert [conflict.code for conflict in found.conflicts] == ["arch-not-compiled"]
    assert world.gpustack(*found.remedies[0].args).status == 0
    with pytest.raises(api.UsageError, match="not a GPU"):
        api.solve(gpus=["t5"], driver="570")
    with pytest.raises(api.UsageError, match=r"hosts\[0\]"):
        api.solve(hosts=[api.Host(driver="new")])


@pytest.mark.parametrize(
    "given",
    [
        {"driver": 570, "gpus": "t4"},
        {"driver": "570", "gpus": [8.0]},
        {"python": 3.10},
        {"hosts": [{"driver": "570"}]},
        {"hosts": None},
        {"hosts": "x" * 5000},
        {"matrices": "a\0"},
    ],
)
def test_value_of_the_wrong_kind_is_a_usage_error(given):
    with pytest.raises(api.UsageError):
        api.solve(**given)


@pytest.mark.slow
def test_detects_solves_and_verifies_without_torch_or_output(world):
    world.plug_in()
    world.add_stack()
    assert world.resolve("--install").status == 0
    code = (
        "import json, sys; from resolver import api; host = api.detect(); found = api.verify(); "
        "print(json.dumps([host.gpus[0].sm, api.solve(hosts=[host]).stack.variant, found.status, "
        "found.checks[-1].device, 'torch' in sys.modules]))"
    )
    ran = world.run(sys.executable, "-c", code)
    assert json.loads(ran.stdout) == ["7.5", "cu128", "passed", "cuda:0", False]
    assert ran.stderr == ""


def test_docs_name_all_of_it():
    page = Path(__file__).parents[2].joinpath("docs/reference/cli.md").read_text()
    section = page.partition("## Python API")[2].partition("\n## ")[0]
    assert set(api.__all__) <= set(re.findall(r"`(\w+)", section))


def test_a_card_that_only_comes_with_arm_means_aarch64():
    def stack(**host):
        return api.solve(python="3.12", glibc="2.35", source="pypi", **host).stack

    card = (api.Gpu(name="NVIDIA GH200 480GB"),)
    # No fbgemm-gpu with CUDA is published for aarch64.
    assert stack(driver="580", gpus="gh200") is None
    assert stack(hosts=api.Host(driver="580", gpus=card)) is None
    assert stack(driver="580", gpus="gh200", machine="x86_64") is not None
    assert stack(hosts=api.Host(driver="580", gpus=card, machine="x86_64")) is not None

    refused = api.solve(driver="580", gpus="gh200", python="3.12")
    (on_cpu,) = (remedy.args for remedy in refused.remedies if "--cpu" in remedy.args)
    assert on_cpu[on_cpu.index("--machine") + 1] == "aarch64"
