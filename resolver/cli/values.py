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
_PACKAGE_NAME = re.compile(r"[A-Za-z0-9][\w.-]*", re.ASCII)
_UNDECODED_BYTE = re.compile("[\ud800-\udfff]")


def check_values(context: click.Context) -> None:
    """Raise UsageError if a value that was typed on the command line makes no sense."""
    for parameter in context.command.params:
        name = parameter.name or ""
        if context.get_parameter_source(name) is not ParameterSource.COMMANDLINE:
            continue
        option = None
        if isinstance(parameter, click.Option):
            option = parameter.opts[-1]
        values = context.params.get(name)
        if not isinstance(values, tuple):
            values = (values,)
        for value in values:
            _check_value(option, value)


def _check_value(option: str | None, value: object) -> None:
    """Check one value of an option, or of an argument if `option` is None."""
    if len(str(value)) > _MAX_LENGTH:
        label = f"`{option}`" if option else "An argument"
        raise UsageError(f"{label} is longer than the limit of {_MAX_LENGTH:,} characters")
    if isinstance(value, Path):
        _check_path(option, value)
    elif option and isinstance(value, str):
        _check_text(option, value)


def _check_text(option: str, text: str) -> None:
    if text and option.endswith("index-url"):
        checked_index_url(f"`{option}`", text, Path.cwd())
    # Only an address is checked, as a folder of wheels need not be there yet for a dry run.
    if option == "--find-links" and "://" in text:
        checked_index_url(f"`{option}`", text, Path.cwd())
    if option == "--loosen" and not _PACKAGE_NAME.fullmatch(text):
        raise UsageError("`--loosen` takes a package's name alone, such as `torch`")
    if option == "--note" and _UNDECODED_BYTE.search(text):
        raise UsageError("`--note` is not UTF-8 text")


def _check_path(option: str | None, path: Path) -> None:
    paths.check_usable(path)
    if option == "--html" and (os.path.isdir(path) or _is_named_pipe(path)):
        raise UsageError(f"`--html` takes a file, and `{path}` is not one")
    if option == "--venv" and os.path.isfile(path):
        return  # it may be an interpreter
    if option in ("--out", "--venv") and os.path.exists(path) and not os.path.isdir(path):
        raise UsageError(f"`{path}` is not a folder", f"Name another folder with `{option}`.")


def _is_named_pipe(path: Path) -> bool:
    """Return whether writing there would wait for a reader. `/dev/stdout`, a link, has one."""
    return os.path.exists(path) and path.is_fifo() and not path.is_symlink()
