"""The options that commands share."""

import math
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from resolver.model.indexes import IndexOptions
from resolver.workflow.options import DEFAULT_TIMEOUT_S, DEFAULT_VENV, InstallOptions

F = TypeVar("F", bound=Callable[..., Any])
PATH = click.Path(path_type=Path)


def progress(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def apply(function: F) -> F:
        for option in reversed(options):
            function = option(function)
        return function

    return apply


def positive(context: click.Context, parameter: click.Parameter, value: float) -> float:
    if not 0 < value < math.inf:
        raise click.BadParameter("it must be a number above 0")
    return value


json_option = click.option(
    "--json", is_flag=True, expose_value=False, help="Print one JSON object."
)
without_option = click.option(
    "--without", multiple=True, metavar="NAME", help="Leave out torchrec or fbgemm-gpu."
)
venv_option = click.option(
    "--venv",
    type=PATH,
    default=DEFAULT_VENV,
    metavar="DIR",
    help="The environment, a conda prefix or an interpreter.  [default: .venv]",
)
timeout_option = click.option(
    "--timeout",
    "timeout_s",
    default=DEFAULT_TIMEOUT_S,
    callback=positive,
    metavar="SECONDS",
    help=f"For the checks on each device.  [default: {DEFAULT_TIMEOUT_S:.0f}]",
)
host_options = _together(
    click.option("--driver", metavar="VERSION", help="Such as 535.104.05 or 535."),
    click.option("--gpu", "gpus", multiple=True, metavar="GPU", help="Such as a100, 8.0 or sm_80."),
    click.option("--python", metavar="VERSION", help="Such as 3.11."),
    click.option("--glibc", metavar="VERSION", help="Such as 2.35."),
    click.option("--machine", metavar="NAME", help="x86_64 or aarch64."),
    click.option(
        "--host",
        "host_files",
        multiple=True,
        type=PATH,
        metavar="FILE|PRESET",
        help="Lines of `detect --json`, or a cloud instance such as p4d.",
    ),
    click.option("--cpu", is_flag=True, help="A CPU stack, whatever the host has."),
)
source_option = click.option(
    "--source",
    type=click.Choice(["pypi", "pytorch", "any"], case_sensitive=False),
    callback=lambda context, parameter, value: None if value == "any" else value,
    help="Only builds from this index and overlays.",
)
index_url_option = click.option(
    "--index-url", metavar="URL", help="A mirror of PyPI.  [default: pip's or uv's]"
)
torch_index_url_option = click.option(
    "--torch-index-url", metavar="URL", help="A mirror of the PyTorch index."
)
pyg_index_url_option = click.option(
    "--pyg-index-url", metavar="URL", help="A mirror of PyG's wheel pages."
)
index_options = _together(
    source_option,
    index_url_option,
    click.option(
        "--extra-index-url",
        "extra_index_urls",
        multiple=True,
        metavar="URL",
        help="A further index.",
    ),
    torch_index_url_option,
    pyg_index_url_option,
    click.option("--find-links", multiple=True, metavar="DIR", help="A folder of wheels."),
    click.option("--offline", is_flag=True, help="Use only --find-links and uv's cache."),
    click.option(
        "--matrix",
        "matrices",
        multiple=True,
        type=PATH,
        metavar="DIR",
        help="An overlay of in-house builds.",
    ),
)
force_option = click.option(
    "--force",
    is_flag=True,
    help="Install in spite of an unfit GPU, added packages, a full disk or a managed Python.",
)
install_options = _together(
    venv_option,
    click.option("--in-place", is_flag=True, help="Change a virtual environment; do not swap it."),
    force_option,
    click.option("--require-gpu", is_flag=True, help="Exit 3 unless the kernels ran on a GPU."),
    timeout_option,
)


def take(values: dict[str, Any], fields: tuple[str, ...]) -> dict[str, Any]:
    return {name: values.pop(name) for name in fields}


def take_index(values: dict[str, Any]) -> IndexOptions:
    """Not every command has every index option."""
    given = tuple(name for name in IndexOptions.__struct_fields__ if name in values)
    return IndexOptions(**take(values, given))


def take_install(values: dict[str, Any]) -> InstallOptions:
    return InstallOptions(**take(values, InstallOptions.__struct_fields__))
