"""The `matrix refresh` command."""

from pathlib import Path
from typing import Literal

import click

from resolver.cli import common
from resolver.cli.command import Command
from resolver.matrix.refresh import RefreshOptions, refresh
from resolver.matrix.wording import refreshed_page
from resolver.model.indexes import IndexOptions
from resolver.page import Page

_EXAMPLES = {
    "What is new on PyPI?": "matrix refresh --source pypi --dry-run",
    "Measure one release": "matrix refresh torch==2.8.0+cu128",
}


@click.command("refresh", cls=Command, examples=_EXAMPLES)
@click.argument("requirements", nargs=-1, metavar="[REQUIREMENT]...")
@common.source_option
@common.index_url_option
@common.torch_index_url_option
@click.option(
    "--out",
    type=common.PATH,
    metavar="DIR",
    help="The overlay to record in.  [default: in your data folder]",
)
@click.option("--all", "everything", is_flag=True, help="Read again what is measured already.")
@click.option(
    "--limit",
    "limit_gb",
    default=10.0,
    callback=common.check_positive,
    metavar="GB",
    help="Start no download from the PyTorch index after this much.  [default: 10]",
)
@click.option("--dry-run", is_flag=True, help="Only list what would change.")
@common.json_option
def command(
    *,
    requirements: tuple[str, ...],
    source: Literal["pypi", "pytorch"] | None,
    index_url: str | None,
    torch_index_url: str | None,
    out: Path | None,
    everything: bool,
    limit_gb: float,
    dry_run: bool,
) -> Page:
    """Measure the releases that the matrices lack, into an overlay that later commands use.

    A REQUIREMENT, such as `torch==2.8.0+cu128`, confines it to those releases.
    """
    options = RefreshOptions(
        requirements=requirements,
        source=source,
        index=IndexOptions(index_url=index_url, torch_index_url=torch_index_url),
        out=out,
        everything=everything,
        limit_gb=limit_gb,
        dry_run=dry_run,
    )
    refreshed = refresh(options, common.progress)
    return refreshed_page(refreshed)
