from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from resolver.catalog.load import load_catalog
from resolver.cli import common
from resolver.cli.command import Command
from resolver.detect.describe import HostOptions
from resolver.matrix import coverage_html, coverage_text, show
from resolver.matrix.coverage import cover_trains
from resolver.model.catalog import Catalog
from resolver.page import Page
from resolver.runtime.errors import UsageError

_EXAMPLES = {
    "What runs on this card?": "matrix show --gpu t4",
    "The builds of a package": "matrix show 'fbgemm-gpu>=1.4'",
    "One page, for every GPU": "matrix show --html gpus.html",
}


@click.command("show", cls=Command, examples=_EXAMPLES)
@click.argument("packages", nargs=-1, metavar="[PACKAGE]...")
@common.host_options
@click.option("--all", "everything", is_flag=True, help="Every GPU, whatever this machine has.")
@click.option(
    "--source",
    type=click.Choice(["pypi", "pytorch"], case_sensitive=False),
    help="Only builds from this index and overlays.",
)
@click.option(
    "--matrix", "overlays", multiple=True, type=common.PATH, metavar="DIR", help="An overlay."
)
@click.option(
    "--html",
    type=click.Path(path_type=Path, dir_okay=False),
    metavar="FILE",
    help="Write one self-contained page, for every GPU.",
)
@common.json_option
def command(
    packages: tuple[str, ...],
    everything: bool,
    source: show.Index,
    overlays: tuple[Path, ...],
    html: Path | None,
    **values: Any,
) -> Page:
    """Show which releases run on a GPU, or list the builds of a PACKAGE.

    The GPU is this machine's unless you name one; with neither, every GPU is shown. With `--gpu`,
    the table says what driver, Python and glibc are needed, unless you give them.
    """
    options, catalog = HostOptions(**values), load_catalog(overlays)
    if html and (packages or options.host_files or len(options.gpus) > 1):
        raise UsageError(
            "The page shows every release train, so `--html` takes no PACKAGE, no `--host` and at "
            "most one `--gpu`"
        )
    if everything and (options.gpus or options.host_files or options.cpu):
        raise UsageError("`--all` cannot go with `--gpu`, `--host` or `--cpu`", "Drop one of them.")
    if options.cpu and (options.gpus or options.driver):
        raise UsageError("`--cpu` cannot go with `--gpu` or `--driver`", "Drop one of them.")
    if html:
        return coverage_text.with_matrices(
            _write(html, options, source, catalog, overlays), catalog, ()
        )

    pins = show.parse_packages(packages, catalog)
    question, notices = (None, ()) if everything else show.find_question(options, source, catalog)
    if pins:
        builds = show.select_builds(pins, source, catalog)
        judged = show.judge_builds(builds, pins, question, options, catalog)
        page = coverage_text.builds_page(judged, question, catalog)
    elif question:
        page = coverage_text.trains_page(
            question, cover_trains(question, catalog), catalog, overlays
        )
    else:
        grid = show.cover_every_card(options, source, catalog)
        page = coverage_text.grid_page(grid, catalog, overlays)
    return coverage_text.with_matrices(page, catalog, notices)


def _write(
    path: Path, options: HostOptions, source: show.Index, catalog: Catalog, overlays: Sequence[Path]
) -> Page:
    """The card, the driver and the Python choose only where the link opens."""
    if not path.parent.is_dir():
        raise UsageError(f"Cannot write `{path}`: there is no folder `{path.parent}`")
    has_card = bool(options.gpus or options.cpu)
    asked = show.described_question(options, source, catalog)
    fragment = coverage_html.fragment(asked, has_card, show.driver_of(options), catalog)
    grid = show.cover_every_card(replace(options, driver=None, python=None), source, catalog)
    path.write_bytes(coverage_html.render(grid, catalog, overlays).encode(errors="replace"))
    link = path.absolute().as_uri() + fragment
    return Page(0, {"html": str(path), "link": link}, [f"Wrote {link}"])
