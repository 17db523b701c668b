"""The `detect` command."""

import click

from resolver.catalog.load import load_catalog
from resolver.cli import common
from resolver.cli.command import Command
from resolver.detect.local import detect_host
from resolver.detect.wording import detect_page
from resolver.page import Page

_EXAMPLES = {
    "This machine": "detect",
    "Add it to a file for `--host`": "detect --json >> hosts.jsonl",
}


@click.command("detect", cls=Command, examples=_EXAMPLES)
@common.json_option
def command() -> Page:
    """Show this machine's driver, GPUs, Python and glibc."""
    detection = detect_host(load_catalog().nvidia)
    return detect_page(detection.host, detection.notices)
