"""The `verify` command."""

import os
import sys
from typing import Any

import click

from resolver.catalog.load import load_catalog
from resolver.cli import common
from resolver.cli.active_environment import check_default_exists
from resolver.cli.command import Command
from resolver.cli.project import apply_project, no_project_option
from resolver.doctor.with_check import verify
from resolver.model.finding import Notice
from resolver.page import Page
from resolver.runtime.errors import UsageError
from resolver.verify.distributed.job import read_job, under_torchrun
from resolver.verify.distributed.rank import RankOptions, verify_rank
from resolver.verify.distributed.wording import ranks_page
from resolver.verify.wording import verify_page

_NOT_DISTRIBUTED = Notice(
    code="not-distributed",
    message="torchrun started this check, but it ran alone and sent nothing between ranks:"
    " add `--distributed`",
)

_EXAMPLES = {
    "The environment in .venv": "verify",
    "The active conda environment": 'verify --venv "$CONDA_PREFIX"',
}


@click.command("verify", cls=Command, examples=_EXAMPLES)
@common.venv_option
@click.option("--cpu", is_flag=True, help="A CPU stack is meant, even where there is a GPU.")
@click.option("--distributed", is_flag=True, help="Under torchrun: check the ranks together.")
@click.option(
    "--port",
    type=click.IntRange(1, 65535),
    metavar="PORT",
    help="Where the ranks meet.  [default: derived from MASTER_PORT]",
)
@common.timeout_option
@no_project_option
@common.json_option
def command(
    cpu: bool, distributed: bool, port: int | None, timeout_s: float, **values: Any
) -> Page:
    """Run real kernels in an environment, on every visible GPU."""
    apply_project(values, quiet=distributed)
    venv = values["venv"]
    if distributed:
        return _verify_with_other_ranks(RankOptions(venv, cpu, timeout_s), port)
    if port is not None:
        raise UsageError(
            "`--port` applies only with `--distributed`", "Add that, or drop `--port`."
        )

    check_default_exists(venv)
    verdict = verify(venv, load_catalog(), cpu=cpu, timeout_s=timeout_s, progress=common.progress)
    notices = []
    if under_torchrun(os.environ):
        notices.append(_NOT_DISTRIBUTED)
    return verify_page(verdict, notices)


def _verify_with_other_ranks(options: RankOptions, port: int | None) -> Page:
    """Run this rank's part of the check. Only the rank that has the whole verdict prints it."""
    job = read_job(os.environ, port)
    end = verify_rank(job, options, common.progress)
    if end.verdict is None:
        sys.exit(end.exit_status)
    return ranks_page(end.verdict)
