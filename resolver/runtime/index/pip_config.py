"""Read the settings that `pip install` would run with. uv reads none of them."""

from __future__ import annotations

import configparser
import os
from pathlib import Path
from typing import Mapping

from resolver.runtime.errors import UsageError
from resolver.runtime.read_limits import read_small
from resolver.runtime.redaction import hide_settings

_MAX_LINES = 10_000  # configparser takes quadratic time in those that it refuses
_SYNONYMS = {"default-timeout": "timeout", "pypi-url": "index-url"}


def pip_settings(environ: Mapping[str, str]) -> dict[str, str]:
    """Return pip's settings as they are written, under its long option names like `index-url`."""
    of_global: dict[str, str] = {}
    of_install: dict[str, str] = {}
    for path in _pip_files(environ):
        try:
            parser = _parse_file(path)
        except OSError:
            continue  # as pip does
        of_global.update(_section(parser, "global"))
        of_install.update(_section(parser, "install"))

    of_variables = {}
    for name, value in environ.items():
        if name.startswith("PIP_"):
            of_variables[_option_name(name[len("PIP_") :])] = value

    settings = {}
    # `[install]` in any file outranks `[global]` in every file.
    for layer in (of_global, of_install, of_variables):
        hide_settings(layer.values())
        settings.update({key: value for key, value in layer.items() if value})
    return settings


def is_true(value: str | bool | None) -> bool:
    """Return whether pip or uv would take the value of a setting for yes."""
    return str(value).lower() in ("1", "true", "t", "yes", "y", "on")


def _parse_file(path: str) -> configparser.RawConfigParser:
    lines = read_small(Path(path), limit_mib=1).splitlines()
    if len(lines) > _MAX_LINES:
        raise UsageError(f"`{path}` has more than the limit of {_MAX_LINES:,} lines")
    parser = configparser.RawConfigParser()
    try:
        parser.read_file((line.decode("utf-8-sig") for line in lines), path)
    except (configparser.Error, UnicodeError):
        # The parser's own message quotes the line, which may hold a password.
        raise UsageError(
            f"pip's configuration file `{path}` is not a valid INI file in UTF-8",
            "`pip config list` shows the fault. `PIP_CONFIG_FILE=/dev/null` skips pip's files.",
        ) from None
    return parser


def _section(parser: configparser.RawConfigParser, name: str) -> dict[str, str]:
    if not parser.has_section(name):
        return {}
    return {_option_name(key): value for key, value in parser.items(name)}


def _option_name(key: str) -> str:
    name = key.lower().replace("_", "-").lstrip("-")
    return _SYNONYMS.get(name, name)


def _pip_files(environ: Mapping[str, str]) -> list[str]:
    """Return those of pip's files that exist, the weakest first."""
    chosen = environ.get("PIP_CONFIG_FILE", "")
    if chosen == os.devnull:
        return []
    system = (environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":")
    folders = [f"{folder}/pip" for folder in system if folder]
    folders.append("/etc")
    if not os.path.exists(chosen):
        home = environ.get("HOME") or os.path.expanduser("~")
        config_home = environ.get("XDG_CONFIG_HOME") or f"{home}/.config"
        folders += [f"{home}/.pip", f"{config_home}/pip"]
    active_environment = environ.get("VIRTUAL_ENV") or environ.get("CONDA_PREFIX")
    if active_environment:
        folders.append(active_environment)
    files = [f"{folder}/pip.conf" for folder in folders]
    files.append(chosen)
    return [path for path in files if os.path.isfile(path)]
