"""The `matrix check` command."""

from pathlib import Path

import click

from resolver.cli import common
from resolver.cli.command import Command
from resolver.matrix.check import validate
from resolver.matrix.check_wording import problems_page
from resolver.page import Page

_EXAMPLES = {
    "The shipped matrices": "matrix check",
    "With an overlay": "matrix check overlay",
}


@click.command("check", cls=Command, examples=_EXAMPLES)
@click.argument("named", nargs=-1, type=common.PATH, metavar="[DIR|FILE]...")
@click.option(
    "--matrix",
    "overlays",
    multiple=True,
    type=common.PATH,
    metavar="DIR",
    help="An overlay, loaded before those named as arguments.",
)
@common.json_option
def command(named: tuple[Path, ...], overlays: tuple[Path, ...]) -> Page:
    """Validate the matrices and overlays: schema, references, sources and contradictions.

    Exit status: 0 sound, 1 a problem found, 2 a file is malformed.
    """
    validated = validate([*overlays, *named])
    return problems_page(*validated)
