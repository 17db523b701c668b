"""Notice an activated environment that is not the one which a command is about."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

import click

from resolver.cli import common
from resolver.runtime.errors import UsageError


def other_active_environment(venv: Path) -> Path | None:
    """Return the active environment, if `--venv` is not given and `venv` is another one."""
    active = os.environ.get("VIRTUAL_ENV") or os.environ.get("CONDA_PREFIX")
    if not active or common.given("venv"):
        return None
    if os.path.realpath(active) == os.path.realpath(venv):
        return None
    return Path(active)


def check_default_exists(venv: Path, flags: Sequence[str] = ()) -> None:
    """Raise if the default environment is missing while another is active.

    This is for a command that takes the active one only when told to. The hint repeats `flags`.
    """
    active = other_active_environment(venv)
    if active is None or venv.exists():
        return
    command = click.get_current_context().command_path
    arguments = shlex.join(["--venv", str(active), *flags])
    raise UsageError(
        f"There is no `{venv}`",
        f"For the active environment, run `{command} {arguments}`. "
        "`gpustack resolve --install` makes a new one.",
    )
