"""What scripts/bootstrap prints, with a scripted Python in place of venv and pip."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

BOOTSTRAP = Path(__file__).parents[2] / "scripts/bootstrap"
PYTHON = """\
#!/bin/sh
case $2 in
venv) mkdir -p "$4/bin" && cp "$0" "$4/bin/python" ;;
pip) echo "Looking in links"; echo "WARNING: Location is ignored" >&2; exit "$PIP_STATUS" ;;
esac
"""


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "scripts").mkdir()
    shutil.copy(BOOTSTRAP, tmp_path / "scripts")
    (tmp_path / "requirements").mkdir()
    (tmp_path / "requirements/run.txt").touch()
    (tmp_path / "pyproject.toml").touch()
    (tmp_path / "python").write_text(PYTHON)
    (tmp_path / "python").chmod(0o755)
    return tmp_path


def bootstrap(checkout, *, pip_status):
    env = {"PATH": os.defpath, "PYTHON": str(checkout / "python"), "PIP_STATUS": str(pip_status)}
    args = ["sh", checkout / "scripts/bootstrap", "run"]
    return subprocess.run(args, env=env, capture_output=True, text=True, check=False)


def test_first_run_prints_one_line_and_the_next_none(checkout):
    first = bootstrap(checkout, pip_status=0)
    assert first.returncode == 0
    assert first.stdout == ""
    assert first.stderr == f"Setting up {checkout}/.tools/run\n"
    assert bootstrap(checkout, pip_status=0).stderr == ""


def test_failure_shows_what_pip_said_and_is_tried_again(checkout):
    failed = bootstrap(checkout, pip_status=1)
    assert failed.returncode == 3
    assert failed.stdout == ""
    assert "Looking in links\nWARNING: Location is ignored\nerror: " in failed.stderr
    assert "Setting up" in bootstrap(checkout, pip_status=0).stderr
