"""Read the settings that `uv pip` would run with: its files, and the indexes in its variables."""

import os
import re
from collections.abc import Mapping
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

import msgspec
from msgspec import Struct

from resolver.index.values import as_index_url
from resolver.model.indexes import is_index_url
from resolver.model.toml import LimitError, parse_toml
from resolver.paths import read_text
from resolver.runtime.errors import UsageError
from resolver.runtime.index import policy
from resolver.runtime.index.mirrors import absolute
from resolver.runtime.index.pip_config import is_true
from resolver.runtime.redaction import hide_settings

_LIMIT_MIB = 4


class UvIndex(Struct, kw_only=True):
    """One `[[index]]` table of uv's files, or one index of its variables."""

    url: str
    name: str | None = None
    default: bool = False
    explicit: bool = False
    format: str = "simple"


class UvConfig(Struct, kw_only=True, rename="kebab"):
    """The settings that gpustack uses of a uv.toml, or of its `[pip]` table."""

    index: list[UvIndex] = []
    index_url: str | None = None
    extra_index_url: list[str] = []
    no_index: bool | None = None
    find_links: list[str] = []
    index_strategy: str | None = None
    offline: bool | None = None
    cache_dir: str | None = None
    allow_insecure_host: list[str] = []
    http_proxy: str | None = None
    https_proxy: str | None = None
    no_proxy: list[str] = []
    native_tls: bool | None = None
    system_certs: bool | None = None
    keyring_provider: str | None = None
    link_mode: str | None = None
    no_cache: bool | None = None
    concurrent_downloads: int | None = None
    concurrent_builds: int | None = None
    concurrent_installs: int | None = None
    python_downloads: str | None = None
    python_preference: str | None = None
    python_install_mirror: str | None = None
    python_downloads_json_url: str | None = None
    pip: "UvConfig | None" = None


class _SettingsTable(NamedTuple):
    """A table of uv's settings as it was parsed, with the file that holds it."""

    path: Path
    content: dict[str, Any]


def extra_indexes(uv: UvConfig, environ: Mapping[str, str], cwd: Path) -> list[UvIndex]:
    """Return the indexes that uv searches before its default one, in its order of priority."""
    indexes = [named_index(word, uv) for word in policy.uv_extra_words(environ)]
    shadowed = {index.name for index in indexes if index.name}
    for index in uv.index:
        is_main = index.default and index.format != "flat"
        if not (is_main or index.explicit or index.name in shadowed):
            indexes.append(index)
    indexes += [UvIndex(url=url) for url in uv.extra_index_url]
    return [
        UvIndex(url=as_index_url(logged_in(index, environ), cwd), format=index.format)
        for index in indexes
    ]


def named_index(text: str, uv: UvConfig) -> UvIndex:
    """Parse one index of a variable: `URL`, `NAME=URL`, or the name of an index in uv's files."""
    parsed = policy.parse_index(text)
    if parsed.name:
        return UvIndex(name=parsed.name, url=parsed.url)
    for index in uv.index:
        if index.name == text:
            return index
    return UvIndex(url=text)


def logged_in(index: UvIndex, environ: Mapping[str, str]) -> str:
    """Return the index's URL, with the user and password that uv's variables hold for its name."""
    if not index.name or not is_index_url(index.url):
        return index.url
    prefix = "UV_INDEX_" + re.sub(r"[^A-Z0-9]", "_", index.name.upper())
    user = environ.get(f"{prefix}_USERNAME", "")
    password = environ.get(f"{prefix}_PASSWORD", "")
    url = urlsplit(index.url)
    if not (user or password) or url.scheme == "file" or url.password:
        return index.url
    login = url.username or _percent_encoded(user)
    if password:
        login += f":{_percent_encoded(password)}"
    _, _, host = url.netloc.rpartition("@")
    return url._replace(netloc=f"{login}@{host}").geturl()


def _percent_encoded(value: str) -> str:
    return quote(os.fsencode(value), safe="")


def read_uv_config(environ: Mapping[str, str], cwd: Path) -> UvConfig:
    """Join uv's files as `uv pip` does: lists add up, and otherwise the strongest value wins."""
    files = [_convert(table) for table in _settings_tables(environ, cwd)]
    pip_tables = [config.pip for config in files if config.pip]
    joined: dict[str, Any] = {}
    for config in (*pip_tables, *files):
        for name, value in msgspec.structs.asdict(config).items():
            if isinstance(value, list):
                joined[name] = joined.get(name, []) + value
            elif value is not None:
                joined.setdefault(name, value)
    joined["index"] = _first_of_each_name(joined.get("index", []))
    return UvConfig(**joined)


def _first_of_each_name(indexes: list[UvIndex]) -> list[UvIndex]:
    kept = []
    names = set()
    for index in indexes:
        if not index.name or index.name not in names:
            kept.append(index)
            names.add(index.name)
    return kept


def _settings_tables(environ: Mapping[str, str], cwd: Path) -> list[_SettingsTable]:
    """Return the project's, the user's and the system's settings, in that order."""
    if chosen := environ.get("UV_CONFIG_FILE"):
        return [_read_table(cwd / chosen)]
    if is_true(environ.get("UV_NO_CONFIG")):
        return []
    home = environ.get("HOME") or os.path.expanduser("~")
    user_folder = environ.get("XDG_CONFIG_HOME") or f"{home}/.config"
    tables = [_project_table(cwd), _first_table([user_folder], cwd)]
    if not is_true(environ.get("UV_NO_SYSTEM_CONFIG")):
        system_folders = (environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":")
        tables.append(_first_table([*system_folders, "/etc"], cwd))
    return [table for table in tables if table is not None]


def _project_table(cwd: Path) -> _SettingsTable | None:
    """Return the nearest uv.toml or `[tool.uv]`, looking upward."""
    start = _workspace_root(cwd)
    for folder in (start, *start.parents):
        if os.path.isfile(folder / "uv.toml"):
            return _read_table(folder / "uv.toml")
        content = _tool_uv(folder)
        if content is not None:
            return _SettingsTable(folder / "pyproject.toml", content)
    return None


def _first_table(config_folders: list[str], cwd: Path) -> _SettingsTable | None:
    for folder in config_folders:
        path = cwd / folder / "uv" / "uv.toml"
        if folder and os.path.isfile(path):
            return _read_table(path)
    return None


def _workspace_root(cwd: Path) -> Path:
    """Return the root of the workspace that `cwd` is in a member of, or else `cwd`.

    Inside a member, uv reads the root's settings and not the member's.
    """
    folders = (cwd, *cwd.parents)
    projects = [folder for folder in folders if os.path.isfile(folder / "pyproject.toml")]
    if len(projects) < 2:
        return cwd
    project, outer, *_ = projects
    workspace = (_tool_uv(outer) or {}).get("workspace")
    if not isinstance(workspace, dict):
        return cwd
    member = str(project.relative_to(outer))
    is_listed = _matches_any(member, workspace.get("members"))
    if is_listed and not _matches_any(member, workspace.get("exclude")):
        return outer
    return cwd


def _matches_any(member: str, patterns: object) -> bool:
    if not isinstance(patterns, list):
        return False
    return any(fnmatch(member, os.path.normpath(str(pattern))) for pattern in patterns)


def _tool_uv(folder: Path) -> dict[str, Any] | None:
    """Return `[tool.uv]` of the folder's pyproject.toml, if there is one.

    Like uv, this passes over a file that cannot be read, since it may be anyone's.
    """
    path = folder / "pyproject.toml"
    if not os.path.isfile(path):
        return None
    try:
        tool = _read_table(path).content.get("tool")
    except UsageError:
        return None
    if not isinstance(tool, dict):
        return None
    table = tool.get("uv")
    if not isinstance(table, dict):
        return None
    return table


def _read_table(path: Path) -> _SettingsTable:
    try:
        return _SettingsTable(path, parse_toml(read_text(path, limit_mib=_LIMIT_MIB)))
    except LimitError as error:
        raise _config_error(path, str(error)) from error
    except ValueError as error:
        # Only the place is taken from the parser's message, which may quote a password.
        cause = "it is not TOML"
        if place := re.search(r" \(at [^()]*\)$", str(error)):
            cause += place[0]
        raise _config_error(path, cause) from error


def _convert(table: _SettingsTable) -> UvConfig:
    """Check the table's types, and tell the scrubber of its addresses."""
    try:
        config = msgspec.convert(table.content, UvConfig)
    except (msgspec.ValidationError, RecursionError) as error:
        raise _config_error(table.path, str(error)) from error
    if "\\u0000" in msgspec.json.encode(config).decode():
        raise _config_error(table.path, "a value holds a null character")
    for part in (config, config.pip):
        if part is not None:
            _make_paths_absolute(part, table.path.parent)
            hide_settings(_addresses(part))
    return config


def _make_paths_absolute(config: UvConfig, folder: Path) -> None:
    """Resolve the paths of indexes and links, which are relative to the file that names them."""
    for index in config.index:
        index.url = as_index_url(index.url, folder)
    if config.index_url:
        config.index_url = as_index_url(config.index_url, folder)
    config.extra_index_url = [as_index_url(url, folder) for url in config.extra_index_url]
    for position, link in enumerate(config.find_links):
        if "://" not in link:
            config.find_links[position] = absolute(link, folder)


def _addresses(config: UvConfig) -> list[str]:
    addresses = [
        *(index.url for index in config.index),
        *config.extra_index_url,
        *config.find_links,
        config.index_url,
        config.http_proxy,
        config.https_proxy,
        config.python_install_mirror,
        config.python_downloads_json_url,
    ]
    return [address for address in addresses if address]


def _config_error(path: Path, cause: str) -> UsageError:
    return UsageError(
        f"Cannot use uv's settings in `{path}`: {cause}",
        "Mend the file. `UV_NO_CONFIG=1` skips the files that uv finds by itself.",
    )
