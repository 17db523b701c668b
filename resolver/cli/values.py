"""Refuse a value that makes no sense, before any work, and also where the run would not use it."""

import os
import re
from pathlib import Path

import click
from click.core import ParameterSource

from resolver import paths
from resolver.index.values import checked_index_url
from resolver.runtime.errors import UsageError

_MAX_LENGTH = 4096
_PACKAGE = re.compile(r"[A-Za-z0-9][\w.-]*", re.ASCII)


def check_values(context: click.Context) -> None:
    for parameter in context.command.params:
        name = parameter.name or ""
        if context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            given = context.params.get(name)
            is_option = isinstance(parameter, click.Option)
            label = parameter.opts[-1] if is_option else "An argument"
            for value in given if isinstance(given, tuple) else [given]:
                _check(label, value)


def _check(option: str, value: object) -> None:
    label = f"`{option}`" if option.startswith("-") else option
    if len(str(value)) > _MAX_LENGTH:
        raise UsageError(f"{label} is longer than the limit of {_MAX_LENGTH:,} characters")
    if isinstance(value, Path):
        _check_path(option, value)
    elif not isinstance(value, str):
        return
    # A folder of wheels need not be there yet for a dry run.
    elif value and (option.endswith("index-url") or (option == "--find-links" and "://" in value)):
        checked_index_url(label, value, Path.cwd())
    elif option == "--loosen" and not _PACKAGE.fullmatch(value):
        raise UsageError(f"{label} takes a package's name alone, such as `torch`")
    elif option == "--note" and re.search("[\ud800-\udfff]", value):
        raise UsageError(f"{label} is not UTF-8 text")


def _is_named_pipe(path: Path) -> bool:
    """Writing to one waits for a reader. `/dev/stdout` is a link, and has one."""
    return os.path.exists(path) and path.is_fifo() and not path.is_symlink()


def _check_path(option: str, path: Path) -> None:
    paths.check_usable(path)
    if option == "--html" and (os.path.isdir(path) or _is_named_pipe(path)):
        raise UsageError(f"`--html` takes a file, and `{path}` is not one")
    is_interpreter = option == "--venv" and os.path.isfile(path)
    other = os.path.exists(path) and not os.path.isdir(path) and not is_interpreter
    if option in ("--out", "--venv") and other:
        raise UsageError(f"`{path}` is not a folder", f"Name another folder with `{option}`.")
