"""The `inspect` command."""

from typing import Any

import click

from resolver.cli import common
from resolver.cli.command import Command
from resolver.inspect.run import inspect
from resolver.inspect.wording import inspection_page
from resolver.page import Page

_EXAMPLES = {
    "Does this wheel run here?": "inspect dist/my_kernels-*.whl",
    "A release, for another machine": "inspect fbgemm-gpu==1.9.0 --gpu t4 --driver 580",
}


@click.command("inspect", cls=Command, examples=_EXAMPLES)
@click.argument(
    "target", metavar="WHEEL|LIBRARY|NAME==VERSION", shell_complete=common.complete_path
)
@common.host_options
@common.index_url_option
@common.extra_index_url_option
@common.no_pip_extra_index_option
@common.torch_index_url_option
@common.find_links_option
@common.index_option("--offline", is_flag=True, help="Use only --find-links and local indexes.")
@common.json_option
def command(target: str, **values: Any) -> Page:
    """Show which GPUs a wheel or library holds code for, and whether it runs on a host.

    Nothing in the file is run. NAME==VERSION is downloaded, read and removed. A host option
    replaces what is detected.

    Exit status: 0 it runs, or there is no GPU to judge; 1 it does not run; 3 not known.
    """
    host = common.take_host(values)
    index = common.take_index(values)
    inspection = inspect(target, host, index, common.progress)
    return inspection_page(inspection)
