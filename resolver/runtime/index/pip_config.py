"""The settings that `pip install` would run with. uv reads none of them."""

from __future__ import annotations

import configparser
import os
from pathlib import Path
from typing import Mapping

from resolver.runtime.errors import UsageError
from resolver.runtime.read_limits import read_small
from resolver.runtime.redaction import hide_settings

_MAX_LINES = 10_000  # configparser takes quadratic time in those that it refuses


def pip_settings(environ: Mapping[str, str]) -> dict[str, str]:
    """Values as written, under pip's long option names, such as `index-url`."""
    # `[install]` in any file outranks `[global]` in every file.
    layers: dict[str, dict[str, str]] = {"global": {}, "install": {}}
    for path in _pip_files(environ):
        parser = configparser.RawConfigParser()
        try:
            lines = read_small(Path(path), 1).splitlines()
            if len(lines) > _MAX_LINES:
                raise UsageError(f"`{path}` has more than the limit of {_MAX_LINES:,} lines")
            parser.read_file((line.decode("utf-8-sig") for line in lines), path)
        except OSError:
            continue  # as pip does
        except (configparser.Error, UnicodeError):
            # The parser's own message quotes the line, which may hold a password.
            raise UsageError(
                f"pip's configuration file `{path}` is not a valid INI file in UTF-8",
                "`pip config list` shows the fault. `PIP_CONFIG_FILE=/dev/null` skips pip's files.",
            ) from None
        for section, layer in layers.items():
            if parser.has_section(section):
                layer.update((_pip_key(key), value) for key, value in parser.items(section))
    layers["variables"] = {_pip_key(k[4:]): v for k, v in environ.items() if k.startswith("PIP_")}
    for layer in layers.values():
        hide_settings(layer.values())
    return {key: value for layer in layers.values() for key, value in layer.items() if value}


def _pip_key(name: str) -> str:
    name = name.lower().replace("_", "-").lstrip("-")
    return {"default-timeout": "timeout", "pypi-url": "index-url"}.get(name, name)


def _pip_files(environ: Mapping[str, str]) -> list[str]:
    """Those that exist, the weakest first."""
    chosen = environ.get("PIP_CONFIG_FILE", "")
    if chosen == os.devnull:
        return []
    system = (environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":")
    folders = [f"{folder}/pip" for folder in system if folder] + ["/etc"]
    if not os.path.exists(chosen):
        home = environ.get("HOME") or os.path.expanduser("~")
        folders += [f"{home}/.pip", (environ.get("XDG_CONFIG_HOME") or f"{home}/.config") + "/pip"]
    folders.append(environ.get("VIRTUAL_ENV") or environ.get("CONDA_PREFIX", ""))
    files = [f"{folder}/pip.conf" for folder in folders if folder] + [chosen]
    return [path for path in files if os.path.isfile(path)]
