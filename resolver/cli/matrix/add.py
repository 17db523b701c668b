"""The `matrix add` command."""

import re
from pathlib import Path

import click
from packaging.version import Version

from resolver.cli import common
from resolver.cli.command import Command
from resolver.matrix.add import add_wheels
from resolver.matrix.wording import added_page
from resolver.page import Page
from resolver.runtime.errors import UsageError

_EXAMPLES = {
    "Measure your own build": "matrix add wheels/*.whl --matrix overlay",
    "Use it": "resolve --matrix overlay --find-links wheels",
}


@click.command("add", cls=Command, examples=_EXAMPLES)
@click.argument("wheels", nargs=-1, required=True, type=common.PATH, metavar="WHEEL...")
@click.option(
    "--matrix",
    "--out",
    "overlay",
    type=common.PATH,
    default="matrix-overlay",
    metavar="DIR",
    show_default=True,
    help="The overlay to add to.",
)
@click.option(
    "--torch", metavar="X.Y", help="The torch they were built against, if not their train's."
)
@common.json_option
def command(wheels: tuple[Path, ...], overlay: Path, torch: str | None) -> Page:
    """Measure in-house wheels into an overlay, for --matrix and --find-links."""
    added = add_wheels(wheels, overlay, _parse_torch_minor(torch), common.progress)
    return added_page(added.builds, overlay, added.notices)


def _parse_torch_minor(text: str | None) -> Version | None:
    """Return the major and minor version that the value of `--torch` starts with."""
    if text is None:
        return None
    minor = re.match(r"[0-9]{1,3}\.[0-9]{1,3}", text)
    if minor is None:
        raise UsageError(f"`--torch` takes a version such as 2.8, not `{text}`")
    return Version(minor[0])
