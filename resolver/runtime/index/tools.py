"""Which of uv and pip install.sh runs, with which indexes and network settings."""

from __future__ import annotations

import argparse
import contextlib
import os
import re
import shutil
from pathlib import Path
from typing import Callable

from resolver.runtime import process, redaction
from resolver.runtime.errors import UsageError
from resolver.runtime.index import mirrors, pip_indexes
from resolver.runtime.index.mirrors import as_url
from resolver.runtime.index.pip_config import pip_settings
from resolver.runtime.read_limits import read_small

_UV_NETWORK = re.compile(
    r"UV_.*(INDEX|CACHE|HTTP|CERT|TLS|OFFLINE|KEYRING|CREDENTIALS|LINK_MODE|INSECURE_HOST|PYTHON_)"
)
_UV_TABLE = re.compile(r"^\[+tool\.uv\b.*?(?=^\[|\Z)", re.MULTILINE | re.DOTALL)
_PIP_ELSEWHERE = {"PIP_USER", "PIP_TARGET", "PIP_PREFIX", "PIP_ROOT"}
_SYSTEM_CERTS = "/etc/ssl/certs"
# An older one refuses `===` beside hashes, and a much older one ignores the mirror and `--offline`.
_OLDEST_UV = (0, 12, 11)


class InstallTools:
    """From install.sh's options, the variables and pip's files."""

    def __init__(self, options: argparse.Namespace) -> None:
        self._options, self._pip = options, pip_settings(os.environ)
        redaction.hide_environment(os.environ)
        typed = (options.index_url, options.torch_index_url, options.pyg_index_url)
        for url in (*typed, *options.extra_index_url, *options.find_links):
            redaction.hide_typed(url or "")
        _hide_uv_files()
        words = [*options.extra_index_url, *mirrors.uv_variable_addresses(os.environ)]
        self._known = [_named(word) for word in (*words, *mirrors.pip_addresses(self._pip))]

    def uv(self, progress: Callable[[str], None]) -> str | None:
        """uv is much the faster, but reads none of pip's settings: with a mirror there, use pip."""
        uv = shutil.which("uv")
        why_not = uv and self._against(uv)
        if why_not:
            progress(f"Using pip, which is slower than uv: {why_not}")
            return None
        return uv

    def _against(self, uv: str) -> str | None:
        if not self._mirror() and {"index-url", "no-index"} & self._pip.keys():
            return "only pip's settings say which index to use, and uv does not read them"
        version = _version_of(uv)
        if version >= _OLDEST_UV:
            return None
        if not version:
            return f"`{uv} --version` gives no version"
        found, oldest = (".".join(map(str, each)) for each in (version, _OLDEST_UV))
        return f"`{uv}` is {found}, and this lock's exact pins with hashes need {oldest} or newer"

    def torch_index(self, default: str) -> str:
        """As gpustack chooses it, but for TOML files, which Python 3.7 cannot read."""
        variable = os.environ.get(mirrors.TORCH_VARIABLE, "").strip()
        url = (
            self._options.torch_index_url
            or (mirrors.is_stable_mirror(variable) and variable)
            or mirrors.torch_mirror_among(self._known)
            or default
        )
        return mirrors.torch_root(as_url(self._usable(url)))

    def pyg_index(self, default: str) -> str:
        url = self._options.pyg_index_url or mirrors.pyg_page_among(self._options.find_links)
        url = url or os.environ.get(mirrors.PYG_VARIABLE, "").strip()
        return mirrors.pyg_root(as_url(self._usable(url))) if url else default

    def environment(self, uv: str | None) -> dict[str, str]:
        env = {
            name: value
            for name, value in os.environ.items()
            if name not in _PIP_ELSEWHERE
            and (not name.startswith("UV_") or _UV_NETWORK.match(name))
        }
        options, pip = self._options, self._pip
        for url in (*options.find_links, *(url for url, _ in self._known)):
            mirrors.check_address(url)
        mirrors.check_proxies(env, pip.get("proxy"))
        # The PyTorch index has old copies of ordinary packages, at which uv would stop searching.
        for name in env.keys() & mirrors.UV_INDEXES:
            kept = [word for word in env.pop(name).split() if not _is_torch(word)]
            env.update({name: " ".join(kept)} if kept else {})
        mirror = self._mirror()
        extra = " ".join(self._usable(u) for u in options.extra_index_url if not _is_torch(u))
        of_pip = " ".join(self._pip_extra_indexes())
        if uv:
            chosen = {"UV_DEFAULT_INDEX": mirror, "UV_OFFLINE": "1" * options.offline}
            if extra:
                chosen.update(UV_INDEX=extra, UV_INDEX_STRATEGY="unsafe-best-match")
            if of_pip:
                chosen["UV_INDEX"] = f"{extra or env.get('UV_INDEX', '')} {of_pip}".strip()
                if not env.keys() & {"UV_INDEX", "UV_EXTRA_INDEX_URL"}:
                    chosen["UV_INDEX_STRATEGY"] = pip_indexes.STRATEGY
            chosen.update({k: v for k, v in _pips_network(pip).items() if not _is_set(k)})
        else:
            # The space overrides pip's files even where it parts no indexes.
            chosen = {
                "PIP_INDEX_URL": _named(mirror)[0],
                "PIP_EXTRA_INDEX_URL": f"{extra} {of_pip}",
            }
            chosen.update(PIP_NO_INDEX="1" * options.offline, PIP_USER="0")
            if not (pip.get("cert") or _is_set("REQUESTS_CA_BUNDLE") or _is_set("CURL_CA_BUNDLE")):
                chosen["PIP_CERT"] = _existing(env.get("SSL_CERT_FILE"))
        chosen[pip_indexes.VARIABLE] = of_pip
        return {**env, **{name: value for name, value in chosen.items() if value}}

    def _pip_extra_indexes(self) -> list[str]:
        no_index = self._pip.get("no-index", "").lower() in ("1", "true", "t", "yes", "y", "on")
        if self._options.no_pip_extra_index or no_index:
            return []
        urls = [self._usable(url) for url in pip_indexes.extra_indexes(self._pip, os.getcwd())]
        torch_mirror = self.torch_index("")
        return [url for url in urls if mirrors.torch_root(url) != torch_mirror]

    def _mirror(self) -> str:
        if self._options.index_url:
            return self._usable(self._options.index_url)
        values = (os.environ.get(name, "") for name in ("UV_DEFAULT_INDEX", "UV_INDEX_URL"))
        return next((value for value in values if value and not _is_torch(value)), "")

    def _usable(self, url: str) -> str:
        mirrors.check_address(url)
        lenders = [self._options.index_url or "", *(each for each, _ in self._known)]
        return mirrors.with_login(url, [*lenders, os.environ.get(mirrors.TORCH_VARIABLE, "")])


def _hide_uv_files() -> None:
    """Hide the paths of the addresses in uv's files, which uv reads by itself and may quote."""
    home = os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")
    system = (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":")
    paths = [Path(folder, "uv", "uv.toml") for folder in (home, *system, "/etc")]
    for folder in (Path.cwd(), *Path.cwd().parents):
        paths += [folder / "uv.toml", folder / "pyproject.toml"]
    for path in paths:
        with contextlib.suppress(OSError, UsageError):
            text = read_small(path).decode(errors="replace")
            if path.name == "pyproject.toml":
                text = "".join(_UV_TABLE.findall(text))
            redaction.hide_settings(re.findall(r"https?://[^\s\"']+", text))


def _version_of(uv: str) -> tuple[int, ...]:
    """Empty for one that does not run, as a pyenv shim may not."""
    try:
        said = process.run([uv, "--version"], timeout_s=60).stdout
    except process.ProgramMissingError:
        return ()
    found = re.match(r"uv (\d+)\.(\d+)\.(\d+)", said)
    return tuple(map(int, found.groups())) if found else ()


def _pips_network(pip: dict[str, str]) -> dict[str, str]:
    """pip's certificates and proxy, as the variables that give them to uv."""
    bundles = (pip.get("cert"), *map(os.environ.get, ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")))
    found = {"SSL_CLIENT_CERT": _existing(pip.get("client-cert"))}
    if not _is_set("SSL_CERT_FILE") and _existing(*bundles):
        # pip trusts the system's store as well as its bundle.
        found.update(SSL_CERT_FILE=_existing(*bundles))
        found.update(SSL_CERT_DIR=_SYSTEM_CERTS if os.path.isdir(_SYSTEM_CERTS) else "")
    if "proxy" in pip and not _is_set("ALL_PROXY"):
        proxy = pip["proxy"] if "://" in pip["proxy"] else f"http://{pip['proxy']}"
        found.update(HTTP_PROXY=proxy, HTTPS_PROXY=proxy)
    return found


def _named(word: str) -> tuple[str, str]:
    """The address and the name of `NAME=URL`, or of a URL."""
    match = re.fullmatch(r"([\w.-]+)=(.+)", word)
    return (match[2], match[1]) if match else (word, "")


def _is_torch(word: str) -> bool:
    return mirrors.is_torch_variant(*_named(word))


def _is_set(name: str) -> bool:
    return bool(os.environ.get(name) or os.environ.get(name.lower()))


def _existing(*paths: str | None) -> str:
    return next(filter(os.path.isfile, (os.path.expanduser(p) for p in paths if p)), "")
