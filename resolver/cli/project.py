"""Fill in a command's options from the project's `[tool.gpustack]`."""

import os
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from resolver.cli.common import progress
from resolver.install.options import DEFAULT_VENV
from resolver.paths import decode_to_utf8
from resolver.requirements.project import read_project, under_options

no_project_option = click.option(
    "--no-project", is_flag=True, help="Do not read [tool.gpustack] in pyproject.toml."
)


def apply_project(values: dict[str, Any], *, quiet: bool = False) -> Path | None:
    """Returns the pyproject.toml that was used: the nearest one, from the current folder up."""
    if values.pop("no_project"):
        return None
    files = (folder / "pyproject.toml" for folder in (Path.cwd(), *Path.cwd().parents))
    nearest = next(filter(os.path.isfile, files), None)
    if nearest is None or not _mentions_us(path := Path(os.path.relpath(nearest))):
        return None

    project = read_project(path)
    if project is None:
        return None
    source_of = click.get_current_context().get_parameter_source
    given = {
        n: v for n, v in values.items() if v != () and source_of(n) is ParameterSource.COMMANDLINE
    }
    project = {"venv": path.parent / DEFAULT_VENV} | project
    found = under_options(project, given)
    found["from_project"] = frozenset(found)
    values.update({name: value for name, value in found.items() if name in values})
    if not quiet:
        progress(f"Using [tool.gpustack] of {path}")
    return path


def _mentions_us(path: Path) -> bool:
    """Another tool's broken or huge file is not ours to refuse."""
    with path.open("rb") as file:
        return b"gpustack" in decode_to_utf8(file, 1 << 24).lower()
