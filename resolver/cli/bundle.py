"""The `bundle` command."""

from pathlib import Path
from typing import Any

import click

from resolver.bundle.run import bundle
from resolver.bundle.wording import bundle_page
from resolver.cli import common
from resolver.cli.command import Command
from resolver.cli.project import apply_project, no_project_option
from resolver.page import Page

_EXAMPLES = {
    "Then, on the target: sh bundle/install.sh": "bundle lock --out bundle",
}


@click.command("bundle", cls=Command, examples=_EXAMPLES)
@click.argument("lock_dir", type=common.PATH)
@click.option("--out", "folder", required=True, type=common.PATH, metavar="DIR", help="The bundle.")
@common.index_options
@no_project_option
@common.json_option
def command(lock_dir: Path, folder: Path, **values: Any) -> Page:
    """Make a folder that installs and checks a lock with no network and no gpustack.

    Run it again to go on after an interruption, or to bring the folder up to a new lock.
    """
    apply_project(values)
    index = common.take_index(values)
    bundled = bundle(lock_dir, folder, index, values["matrices"], common.progress)
    return bundle_page(bundled)
