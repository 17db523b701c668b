"""The options that commands share."""

import math
import os
import shlex
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click
from click.core import ParameterSource
from click.shell_completion import CompletionItem

from resolver.cli import terminal
from resolver.cli.command import Option
from resolver.install.options import DEFAULT_TIMEOUT_S, DEFAULT_VENV, InstallOptions
from resolver.model.indexes import IndexOptions, hide_typed_indexes
from resolver.runtime.errors import UsageError

F = TypeVar("F", bound=Callable[..., Any])
PATH = click.Path(path_type=Path)


def progress(text: str) -> None:
    terminal.say(text)


def files(context: click.Context, parameter: click.Parameter, start: str) -> "list[CompletionItem]":
    """Completion for a value that may be a path, and is passed on as text."""
    return PATH.shell_complete(context, parameter, start)


def _among(*words: str) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    """Completion for a value that has other spellings too."""
    return lambda context, parameter, start: [word for word in words if word.startswith(start)]


def _with_stdin(
    context: click.Context, parameter: click.Parameter, paths: tuple[Path, ...]
) -> tuple[Path, ...]:
    return tuple(Path("/dev/stdin") if str(path) == "-" else path for path in paths)


def together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def apply(function: F) -> F:
        for option in reversed(options):
            function = option(function)
        return function

    return apply


def positive(context: click.Context, parameter: click.Parameter, value: float) -> float:
    if not 0 < value < math.inf:
        raise click.BadParameter("it must be a number above 0")
    return value


_host_option = partial(click.option, cls=Option, heading="Host")
index_option = partial(click.option, cls=Option, heading="Where packages come from")
_install_option = partial(click.option, cls=Option, heading="Environment")

json_option = click.option(
    "--json", is_flag=True, expose_value=False, help="Print one JSON object."
)
without_option = click.option(
    "--without",
    multiple=True,
    metavar="NAME",
    shell_complete=_among("torchrec", "fbgemm-gpu"),
    help="Leave out torchrec or fbgemm-gpu.",
)
venv_option = _install_option(
    "--venv",
    type=PATH,
    default=DEFAULT_VENV,
    metavar="DIR",
    help="The environment, a conda prefix or an interpreter.  [default: .venv]",
)
timeout_option = _install_option(
    "--timeout",
    "timeout_s",
    default=DEFAULT_TIMEOUT_S,
    callback=positive,
    metavar="SECONDS",
    help=f"For the checks on each device.  [default: {DEFAULT_TIMEOUT_S:.0f}]",
)
host_options = together(
    _host_option(
        "--driver", metavar="VERSION", help="The NVIDIA driver, such as 535.104.05 or 535."
    ),
    _host_option(
        "--gpu",
        "gpus",
        multiple=True,
        metavar="GPU",
        help="Such as a100, 8.0, sm_80 or gfx942. Repeats.",
    ),
    _host_option(
        "--python",
        metavar="VERSION",
        help="Such as 3.11.  [default: the environment's, or gpustack's own]",
    ),
    _host_option("--glibc", metavar="VERSION", help="Such as 2.35, as `ldd --version` shows it."),
    _host_option(
        "--machine",
        metavar="NAME",
        shell_complete=_among("x86_64", "aarch64"),
        help="x86_64 or aarch64.",
    ),
    _host_option(
        "--host",
        "host_files",
        multiple=True,
        type=PATH,
        callback=_with_stdin,
        metavar="FILE|PRESET",
        help="Lines of `detect --json`, or a cloud instance such as p4d. Repeats.",
    ),
    _host_option("--cpu", is_flag=True, help="A CPU stack, whatever the host has."),
)
source_option = index_option(
    "--source",
    type=click.Choice(["pypi", "pytorch", "any"], case_sensitive=False),
    callback=lambda context, parameter, value: None if value == "any" else value,
    help="Only builds from this index and overlays.",
)
index_url_option = index_option(
    "--index-url", metavar="URL", help="A mirror of PyPI.  [default: pip's or uv's]"
)
torch_index_url_option = index_option(
    "--torch-index-url",
    metavar="URL",
    help="A mirror of the PyTorch index: the folder that holds cu128/.",
)
pyg_index_url_option = index_option(
    "--pyg-index-url", metavar="URL", help="A mirror of PyG's wheel pages."
)
extra_index_url_option = index_option(
    "--extra-index-url", "extra_index_urls", multiple=True, metavar="URL", help="A further index."
)
find_links_option = index_option(
    "--find-links", multiple=True, shell_complete=files, metavar="DIR", help="A folder of wheels."
)
no_pip_extra_index_option = index_option(
    "--no-pip-extra-index", is_flag=True, help="Leave out the extra indexes of pip's settings."
)
index_options = together(
    source_option,
    index_url_option,
    extra_index_url_option,
    no_pip_extra_index_option,
    torch_index_url_option,
    pyg_index_url_option,
    find_links_option,
    index_option("--offline", is_flag=True, help="Use only --find-links and uv's cache."),
    index_option(
        "--matrix",
        "matrices",
        multiple=True,
        type=PATH,
        metavar="DIR",
        help="An overlay of in-house builds.",
    ),
)
force_option = _install_option(
    "--force",
    is_flag=True,
    help="Go on in spite of your changes, a job, an unfit GPU, a full disk or a managed Python.",
)
install_options = together(
    venv_option,
    _install_option(
        "--in-place", is_flag=True, help="Change a virtual environment; do not swap it."
    ),
    force_option,
    _install_option("--require-gpu", is_flag=True, help="Exit 3 unless the kernels ran on a GPU."),
    timeout_option,
)


def given(name: str) -> bool:
    """Whether the option is on the command line."""
    return click.get_current_context().get_parameter_source(name) is ParameterSource.COMMANDLINE


def active_besides(venv: Path) -> Path | None:
    """The active environment, where none is named and it is not the default one."""
    active = os.environ.get("VIRTUAL_ENV") or os.environ.get("CONDA_PREFIX")
    other = active and not given("venv") and os.path.realpath(active) != os.path.realpath(venv)
    return Path(active) if active and other else None


def check_default_exists(venv: Path, *options: str) -> None:
    """For a command that takes the active environment only when told to."""
    if (active := active_besides(venv)) and not venv.exists():
        command = f"{click.get_current_context().command_path} --venv {shlex.quote(str(active))}"
        raise UsageError(
            f"There is no `{venv}`",
            f"For the active environment, run `{' '.join([command, *options])}`. "
            "`gpustack resolve --install` makes a new one.",
        )


def take(values: dict[str, Any], fields: tuple[str, ...]) -> dict[str, Any]:
    return {name: values.pop(name) for name in fields}


def take_index(values: dict[str, Any]) -> IndexOptions:
    """Not every command has every index option."""
    present = tuple(name for name in IndexOptions.__struct_fields__ if name in values)
    options = IndexOptions(**take(values, present))
    hide_typed_indexes(options)
    return options


def take_install(values: dict[str, Any]) -> InstallOptions:
    present = tuple(name for name in InstallOptions.__struct_fields__ if name in values)
    return InstallOptions(**take(values, present))
