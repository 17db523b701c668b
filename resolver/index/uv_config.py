"""The settings that `uv pip` would run with: its files, and the indexes in its variables."""

import os
import re
from collections.abc import Mapping
from fnmatch import fnmatch
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

import msgspec
from msgspec import Struct

from resolver.index.values import absolute, as_index_url, first, is_true
from resolver.model.indexes import is_index_url
from resolver.model.toml import LimitError, parse_toml
from resolver.paths import read_text
from resolver.runtime.errors import UsageError
from resolver.runtime.redaction import hide_settings

_LIMIT_MIB = 4


class UvIndex(Struct, kw_only=True):
    url: str
    name: str | None = None
    default: bool = False
    explicit: bool = False
    format: str = "simple"


class UvConfig(Struct, kw_only=True, rename="kebab"):
    """What we use of a uv.toml, or of its `[pip]` table."""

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


def extra_indexes(uv: UvConfig, environ: Mapping[str, str], cwd: Path) -> list[UvIndex]:
    """In uv's order of priority."""
    words = f"{environ.get('UV_INDEX', '')} {environ.get('UV_EXTRA_INDEX_URL', '')}".split()
    indexes = [named_index(word, uv) for word in words]
    shadowed = {index.name for index in indexes if index.name}
    indexes += [
        index
        for index in uv.index
        if not index.explicit
        and index.name not in shadowed
        and (index.format == "flat" or not index.default)
    ]
    indexes += [UvIndex(url=url) for url in uv.extra_index_url]
    return [UvIndex(url=as_index_url(logged_in(i, environ), cwd), format=i.format) for i in indexes]


def named_index(text: str, uv: UvConfig) -> UvIndex:
    """One index of a variable: `URL`, `NAME=URL`, or the name of an index in uv's files."""
    if match := re.fullmatch(r"([\w.-]+)=(.+)", text):
        return UvIndex(name=match[1], url=match[2])
    return next((index for index in uv.index if index.name == text), UvIndex(url=text))


def logged_in(index: UvIndex, environ: Mapping[str, str]) -> str:
    """The URL, with the user and password that uv's variables hold for the index's name."""
    prefix = "UV_INDEX_" + re.sub(r"[^A-Z0-9]", "_", (index.name or "").upper())
    user, password = (environ.get(f"{prefix}_{part}", "") for part in ("USERNAME", "PASSWORD"))
    if not (index.name and (user or password) and is_index_url(index.url)):
        return index.url
    url = urlsplit(index.url)
    if url.scheme == "file" or url.password:
        return index.url
    user = url.username or quote(os.fsencode(user), safe="")
    login = f"{user}:{quote(os.fsencode(password), safe='')}" if password else user
    return url._replace(netloc=f"{login}@{url.netloc.rpartition('@')[2]}").geturl()


def read_uv_config(environ: Mapping[str, str], cwd: Path) -> UvConfig:
    """uv's files as `uv pip` joins them: lists add up, and otherwise the strongest value wins."""
    configs = [_convert(path, table) for path, table in _uv_tables(environ, cwd)]
    configs = [config.pip for config in configs if config.pip] + configs
    joined: dict[str, Any] = {}
    for name in UvConfig.__struct_fields__:
        values = [getattr(config, name) for config in configs]
        if values and isinstance(values[0], list):
            joined[name] = [item for value in values for item in value]
        elif values:
            joined[name] = first(values)
    named: dict[object, UvIndex] = {}
    for position, index in enumerate(joined.get("index", ())):
        named.setdefault(index.name or position, index)
    joined["index"] = list(named.values())
    return UvConfig(**joined)


def _uv_tables(environ: Mapping[str, str], cwd: Path) -> list[tuple[Path, object]]:
    """The project's, the user's and the system's settings, in that order."""
    if chosen := environ.get("UV_CONFIG_FILE"):
        return [(cwd / chosen, _read_toml(cwd / chosen))]
    if is_true(environ.get("UV_NO_CONFIG")):
        return []
    tables: list[tuple[Path, object]] = []
    start = _workspace_root(cwd)
    for folder in (start, *start.parents):
        if os.path.isfile(folder / "uv.toml"):
            tables.append((folder / "uv.toml", _read_toml(folder / "uv.toml")))
            break
        if (table := _tool_uv(folder)) is not None:
            tables.append((folder / "pyproject.toml", table))
            break
    home = environ.get("HOME") or os.path.expanduser("~")
    user = [environ.get("XDG_CONFIG_HOME") or f"{home}/.config"]
    system = [*(environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":"), "/etc"]
    for folders in (user, [] if is_true(environ.get("UV_NO_SYSTEM_CONFIG")) else system):
        files = (cwd / each / "uv" / "uv.toml" for each in folders if each)
        if path := next(filter(os.path.isfile, files), None):
            tables.append((path, _read_toml(path)))
    return tables


def _workspace_root(cwd: Path) -> Path:
    """Inside a member of a workspace, uv reads the root's settings and not the member's."""
    projects = [f for f in (cwd, *cwd.parents) if os.path.isfile(f / "pyproject.toml")]
    workspace = (_tool_uv(projects[1]) or {}).get("workspace") if len(projects) > 1 else None
    if not isinstance(workspace, dict):
        return cwd

    def lists(key: str) -> bool:
        member, patterns = str(projects[0].relative_to(projects[1])), workspace.get(key)
        return isinstance(patterns, list) and any(
            fnmatch(member, os.path.normpath(str(pattern))) for pattern in patterns
        )

    return projects[1] if lists("members") and not lists("exclude") else cwd


def _tool_uv(folder: Path) -> dict[str, Any] | None:
    """Like uv, pass over a pyproject.toml that cannot be read: it may be anyone's."""
    if not os.path.isfile(folder / "pyproject.toml"):
        return None
    try:
        tool = _read_toml(folder / "pyproject.toml").get("tool")
    except UsageError:
        return None
    table = tool.get("uv") if isinstance(tool, dict) else None
    return table if isinstance(table, dict) else None


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        return parse_toml(read_text(path, limit_mib=_LIMIT_MIB))
    except LimitError as error:
        raise _config_error(path, str(error)) from error
    except ValueError as error:
        place = re.search(r" \(at [^()]*\)$", str(error))
        raise _config_error(path, f"it is not TOML{place[0] if place else ''}") from error


def _convert(path: Path, table: object) -> UvConfig:
    try:
        config = msgspec.convert(table, UvConfig)
    except (msgspec.ValidationError, RecursionError) as error:
        raise _config_error(path, str(error)) from error
    if "\\u0000" in msgspec.json.encode(config).decode():
        raise _config_error(path, "a value holds a null character")
    # An index's path is relative to the file that names it.
    for part in filter(None, (config, config.pip)):
        for index in part.index:
            index.url = as_index_url(index.url, path.parent)
        part.index_url = part.index_url and as_index_url(part.index_url, path.parent)
        part.extra_index_url = [as_index_url(url, path.parent) for url in part.extra_index_url]
        part.find_links = [
            link if "://" in link else absolute(link, path.parent) for link in part.find_links
        ]
        hide_settings(_addresses(part))
    return config


def _addresses(config: UvConfig) -> list[str]:
    single = [config.index_url, config.http_proxy, config.https_proxy]
    single += [config.python_install_mirror, config.python_downloads_json_url]
    indexes = [index.url for index in config.index]
    return [*indexes, *config.extra_index_url, *config.find_links, *filter(None, single)]


def _config_error(path: Path, cause: str) -> UsageError:
    return UsageError(
        f"Cannot use uv's settings in `{path}`: {cause}",
        "Mend the file. `UV_NO_CONFIG=1` skips the files that uv finds by itself.",
    )
