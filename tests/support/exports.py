"""Locks to export, and ways to run what an export holds."""

import json
import shutil
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.support.binaries import PYTHON
from tests.support.world import fbgemm_wheel, torch_wheel, torchrec_wheel

REFERENCE = Path(__file__).parents[2] / "lockfiles/reference/sm75-r570-py311"
FORMATS = ("dockerfile", "apptainer", "uv", "conda")
ODD = "it's $(touch pwned) `x` é"
needs_declared_train = pytest.mark.skipif(PYTHON >= "3.14", reason="the train ends at Python 3.13")


def export(world, form, *args, **env):
    return world.gpustack("export", world.lock, "--format", form, *args, **env)


def copy_reference(world, host=None, build=None, **changes):
    """The lock for a T4, with these keys changed in it, in its host and in its fbgemm-gpu."""
    shutil.copytree(REFERENCE, world.lock, dirs_exist_ok=True)
    stack = json.loads((world.lock / "stack.json").read_text())
    stack["hosts"][0] |= host or {}
    stack["builds"][1] |= build or {}
    (world.lock / "stack.json").write_text(json.dumps(stack | changes))


def preloading(library):
    trap = {"package": "fbgemm-gpu", "versions": "", "why": "it does", "evidence": "measured"}
    return {"traps": [trap | {"references": [], "preloads": [library]}]}


def lock_cpu_stack(world, *args):
    """In-house builds in a folder with an awkward name, whose torchrec asks for fbgemm-gpu."""
    house = world.house = world.project / ODD
    world.add(torch_wheel(house, cuda=None), fbgemm_wheel(house, cuda=None), torchrec_wheel(house))
    fbgemm_wheel(world.pypi)
    ran = world.resolve("--source", "pypi", *args)
    assert ran.status == 0, ran


def run_pip_section(world, content, **env):
    """As conda does: the lines go into a requirements file beside environment.yml."""
    (world.project / "pip.txt").write_text("\n".join(content["dependencies"][-1]["pip"]))
    world.run(find_uv_bin(), "venv", "--clear", "--python", sys.executable, world.venv)
    pip = [sys.executable, "-m", "pip", "--python", world.venv / "bin/python", "install"]
    return world.run(*pip, "--disable-pip-version-check", "-U", "-r", "pip.txt", **env)
