"""The `rollback` command."""

from pathlib import Path
from typing import Any

import click

from resolver.cli import common
from resolver.cli.active_environment import check_default_exists
from resolver.cli.command import Command
from resolver.cli.project import apply_project, no_project_option
from resolver.install import rollback
from resolver.install.rollback_wording import dropped_page, rollback_page
from resolver.page import Page

_EXAMPLES = {
    "Undo the last install into .venv": "rollback",
    "Free the disk that is kept for it": 'rollback --venv "$CONDA_PREFIX" --drop',
}


@click.command("rollback", cls=Command, examples=_EXAMPLES)
@common.venv_option
@click.option("--drop", is_flag=True, help="Do not roll back: delete what is kept for it.")
@click.option("--force", is_flag=True, help="Roll back in spite of later changes or a job.")
@no_project_option
@common.json_option
def command(*, drop: bool, force: bool, **values: Any) -> Page:
    """Return to the environment and lock from before the last install."""
    apply_project(values)
    venv: Path = values["venv"]
    if drop:
        check_default_exists(venv, ["--drop"])
        dropped = rollback.drop(venv, common.progress)
        return dropped_page(dropped)

    check_default_exists(venv)
    restored = rollback.rollback(venv, common.progress, force=force)
    return rollback_page(restored.venv, restored.changes, restored.lock, restored.notices)
