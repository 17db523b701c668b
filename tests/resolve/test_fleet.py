"""Several hosts: presets, who disagrees, and `--split`."""

import json

import pytest

from resolver.detect.describe import HostOptions, describe_hosts
from resolver.runtime.errors import UsageError
from tests.support.binaries import PYTHON
from tests.support.world import fbgemm_wheel, torch_wheel, torchrec_wheel

OLD, NEW = ("old", "470.129.06", "v100"), ("new", "580", "b200")


def write_hosts(world, *hosts, python="3.11"):
    lines = ["srun: job 7 queued and waiting for resources"]
    for rank, (name, driver, gpu, *other) in enumerate(hosts):
        record = {"name": name, "driver": driver, "gpus": [gpu] if gpu else [], "glibc": "2.35"}
        record |= {"python": other[0] if other else python, "machine": "x86_64"}
        lines.append(f"{rank}: {json.dumps(record)}")
    (world.project / "hosts.jsonl").write_text("\n".join(lines))
    return ["resolve", "--json", "--host", "hosts.jsonl", "--source", "pypi"]


def remedies_resolve(world, ran):
    return [world.gpustack(*each["args"]).status for each in ran.data["remedies"]]


@pytest.mark.parametrize(
    ("typed", "sm", "machine"),
    [
        ("p4d", "8.0", "x86_64"),
        ("P4DE.24xlarge", "8.0", "x86_64"),
        ("ml.g5.xlarge", "8.6", "x86_64"),
        ("aws:p6-b300.48xlarge", "10.3", "x86_64"),
        ("g4dn.metal", "7.5", "x86_64"),
        ("g4-standard-48", "12.0", "x86_64"),
        ("gcp/a3-highgpu-8g", "9.0", "x86_64"),
        ("a4x-highgpu-4g", "10.0", "aarch64"),
    ],
)
def test_preset_fixes_the_card(catalog, tmp_path, monkeypatch, typed, sm, machine):
    monkeypatch.chdir(tmp_path)
    options = HostOptions(host_files=(type(tmp_path)(typed),), driver="580")
    (host,) = describe_hosts(options, catalog.nvidia).hosts
    assert (str(host.gpus[0].sm), host.machine) == (sm, machine)


def test_every_preset_has_a_card_and_asks_for_the_driver(catalog, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in catalog.nvidia.instances:
        with pytest.raises(UsageError, match="no driver was given"):
            describe_hosts(HostOptions(host_files=(type(tmp_path)(name),)), catalog.nvidia)


def test_file_wins_over_a_preset_and_near_ones_are_named(world):
    (world.project / "p5").write_text('{"gpus": [], "python": "3.11"}')
    assert world.resolve("--dry-run", "--host", "p5").data["stack"]["variant"] == "cpu"
    assert "a3-highgpu, a3-megagpu" in world.resolve("--host", "a3").data["hint"]
    assert "No such file" in world.resolve("--host", "p4d.jsonl").data["message"]


def test_one_stack_fits_the_weakest_host(world):
    args = write_hosts(world, ("a", "580", "h100"), ("b", "570", "t4"), ("login", None, None))
    assert world.gpustack(*args, "--dry-run").versions["fbgemm-gpu"] == "1.3.0"


def test_only_the_hosts_that_disagree_are_named(world):
    hosts = [OLD, ("old2", *OLD[1:]), ("either", "550", "a100"), NEW, ("login", None, None)]
    ran = world.gpustack(*write_hosts(world, *hosts), "--dry-run")
    assert (ran.status, [c["hosts"] for c in ran.data["conflicts"]]) == (
        1,
        [["old", "old2"], ["new"]],
    )
    assert "On old, old2: " in ran.stderr
    assert any("--split" in remedy["args"] for remedy in ran.data["remedies"])
    assert set(remedies_resolve(world, ran)) == {0}


def test_driver_remedy_spares_the_login_node(world):
    args = write_hosts(world, ("a", "470", "a100"), ("login", None, None))
    ran = world.gpustack(*args, "--dry-run", "torch>=2.8")
    assert "Upgrade to driver 525.60.13" in ran.stderr
    assert set(remedies_resolve(world, ran)) == {0}


def test_two_pythons_are_one_chosen_or_split(world):
    args = write_hosts(world, ("a", "580", "h100"), ("b", "580", "h100", "3.12"))
    ran = world.gpustack(*args, "--dry-run")
    assert (ran.status, ran.codes("conflicts")) == (1, ["hosts-disagree"] * 2)
    assert remedies_resolve(world, ran) == [0, 0]
    locks = world.gpustack(*args, "--dry-run", "--split").data["locks"]
    assert [(each["name"], each["hosts"]) for each in locks] == [
        ("sm90-r580-py311", ["a"]),
        ("sm90-r580-py312", ["b"]),
    ]


def test_split_names_every_host_that_has_no_stack(world):
    args = write_hosts(world, OLD, NEW, ("pascal", "535", "p100"), ("kepler", "470", "k80"))
    ran = world.gpustack(*args, "--dry-run", "--split")
    assert (ran.status, [c["hosts"] for c in ran.data["conflicts"]]) == (
        1,
        [["pascal"], ["kepler"]],
    )
    assert set(remedies_resolve(world, ran)) == {0}


def test_split_that_fails_leaves_no_lock_changed(world):
    world.add_stack()
    args = write_hosts(world, ("a", "580", "t4", PYTHON), ("b", "580", "t4", "3.9"))
    ran = world.gpustack(*args, *world.options, "--source", "pypi", "--split", "--out", "locks")
    assert (ran.status, ran.stderr.count("Locking") > 1) == (3, True), ran
    assert not (world.project / "locks").exists()


@pytest.mark.slow
def test_split_writes_locks_that_their_hosts_take(world):
    house = world.house
    for torch, fbgemm, cuda, targets in (
        ("2.0.1", "0.4.1", "11.7", "sm_70"),
        ("2.14.1", "1.9.0", "13.0", "sm_100"),
    ):
        world.add(
            torch_wheel(house, torch, cuda, targets),
            fbgemm_wheel(house, fbgemm, int(cuda[:2]), targets),
            torchrec_wheel(house, fbgemm),
        )
    args = [
        *write_hosts(world, OLD, NEW, python=PYTHON),
        *world.options,
        "--split",
        "torchrec<=1.9.0",
    ]
    seen = []  # what a kill would leave while it locks
    world.index.on_request = lambda _: seen.extend(world.project.glob("locks/*/*"))
    ran = world.gpustack(*args, "--out", "locks")
    assert (seen, world.index.requests.count("simple/numpy/") > 1) == ([], True)
    folders = {each["hosts"][0]: each["lock"] for each in ran.data["locks"]}
    assert sorted(map(str, world.project.glob("locks/*"))) == sorted(
        str(world.project / folder) for folder in folders.values()
    )
    assert world.gpustack(*args, "--out", "locks", "--locked").status == 0
    assert world.gpustack(*args, "--install").status == 2
    world.plug_in("470.129.06", ("Tesla V100-SXM2-16GB", "7.0"))
    statuses = [
        world.gpustack("install", folders[n], *world.options).status for n in ("new", "old")
    ]
    assert statuses == [1, 0]


def test_remedies_heed_the_markers_of_the_python_that_they_name(world):
    pins = ["torchrec>=1.4", 'torchrec<1; python_version == "3.10"']
    args = write_hosts(world, ("a", "580", "a100"), python="3.9")
    ran = world.gpustack(*args, "--dry-run", *pins)
    assert ("Use Python 3.11" in ran.stderr, set(remedies_resolve(world, ran))) == (True, {0})
    args = write_hosts(world, ("a", "580", "a100"), ("b", "580", "a100", "3.10"))
    assert set(remedies_resolve(world, world.gpustack(*args, "--dry-run", *pins))) == {0}


@pytest.mark.slow
@pytest.mark.parametrize("split", [[], ["--split"]])
def test_two_machine_types_have_a_way_out_on_the_cpu(world, split):
    hosts = ["--host", "p4d", "--host", "a4x-highgpu", "--driver", "580", "--glibc", "2.35"]
    ran = world.resolve("--dry-run", "--python", "3.11", *hosts, *split)
    assert (ran.status, remedies_resolve(world, ran)) == (1, [0])


def test_driver_remedy_says_when_a_host_has_to_go_back(world):
    args = write_hosts(world, ("a", "470", "a100"), ("b", "590", "v100"))
    assert "Put every host on driver" in world.gpustack(*args, "--dry-run").stderr
