"""What a newcomer gets wrong, and is told."""

import json
import shlex
import subprocess
import sys

import pytest

from tests.support.world import T4

HOST = {"driver": "570", "gpus": ["t4"], "glibc": "2.35", "machine": "x86_64"}
A100 = ("--driver", "570", "--gpu", "a100")


def host_file(world, name, **fields):
    (world.project / name).write_text(json.dumps(HOST | fields))
    return name


@pytest.mark.parametrize("second", ["t4", "RTX 4090", "7.5", "sm_75", "mi300x", "gfx942"])
def test_second_card_is_not_taken_for_a_package(world, second):
    ran = world.resolve("--dry-run", *A100, second)
    assert (ran.status, "Put `--gpu` before each" in ran.data["hint"]) == (2, True)


def test_second_host_is_not_taken_for_a_package(world):
    first, second = host_file(world, "node1.json"), host_file(world, "node2.json")
    for hosts in ((first, second), ("p4d", "g5.xlarge")):
        ran = world.resolve("--dry-run", "--driver", "570", "--host", *hosts)
        assert (ran.status, "Put `--host` before each" in ran.data["hint"]) == (2, True)


def test_packages_with_digits_are_packages(world):
    names = ["t4>=0", "boto3", "h5py", "s3fs", "py3nvml", "amdsmi", "jinja2", "h2", "lz4"]
    assert world.resolve("--dry-run", *A100, *names).status == 0


def test_host_on_standard_input_that_names_no_python(world):
    args = [sys.executable, "-m", "resolver", "resolve", "--dry-run", "--json", "--host", "-"]
    for more, warned in (([], True), (["--python", "3.11"], False)):
        done = subprocess.run(
            [*args, *more],
            input=json.dumps(HOST).encode(),
            cwd=world.project,
            env=world.env,
            capture_output=True,
            check=True,
        )
        codes = [each["code"] for each in json.loads(done.stdout)["warnings"]]
        assert ("python-assumed" in codes) == warned


@pytest.mark.slow
def test_printed_script_command_installs(world):
    world.add_stack()
    said = world.gpustack("resolve", *T4, *world.options, "--out", "lock", "--venv", "env").stdout
    command = shlex.split(said.partition("no gpustack, use `")[2].partition("`")[0])
    (world.tools / "python3").symlink_to(sys.executable)
    ran = world.run(*command, "--verbose")
    assert (ran.status, (world.project / "env/pyvenv.cfg").exists()) == (0, True), ran
    assert "\n+ " in ran.stderr


@pytest.mark.slow
def test_folder_of_a_split_names_its_locks(world):
    world.add_stack()
    split = ("--split", "--python", "{}.{}".format(*sys.version_info), "--host")
    (old,) = world.resolve(*split, host_file(world, "a.json")).data["locks"]
    assert old["name"] in world.install().data["hint"]
    again = world.resolve(*split, "a.json")
    moved = world.resolve(*split, host_file(world, "b.json", driver="580"))
    assert ["other-locks" in ran.codes("warnings") for ran in (again, moved)] == [False, True]
    assert old["name"] in moved.data["warnings"][-1]["message"]


def test_active_environment_is_told_from_the_default(world):
    active = {"VIRTUAL_ENV": str(world.root / "active")}
    hint = world.gpustack("rollback", "--drop", "--json", **active).data["hint"]
    assert f"`gpustack rollback --venv {world.root / 'active'} --drop`" in hint
    world.run(sys.executable, "-m", "venv", "--without-pip", world.venv)
    assert "and not the active environment" in world.gpustack("doctor", **active).stderr
    assert "active" not in world.gpustack("doctor", VIRTUAL_ENV=str(world.venv)).stderr


def test_mirror_that_lacks_the_stack_is_named_without_its_login(world):
    mirror = world.index.url.replace("//", "//me:secret@") + "/wrong"
    ran = world.resolve(*T4, "--source", "pypi", "torch==2.8.0", UV_DEFAULT_INDEX=mirror)
    assert (ran.status, f"{world.index.url}/****" in ran.data["hint"]) == (3, True)
    assert "secret" not in ran.stdout + ran.stderr


def test_cpu_stack_says_when_its_torch_is_for_cuda(world):
    said = [
        world.gpustack("resolve", "--dry-run", "--cpu", "--source", source).stdout
        for source in ("pypi", "pytorch")
    ]
    assert ["is a CUDA build" in text for text in said] == [True, False]
