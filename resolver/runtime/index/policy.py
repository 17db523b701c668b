"""The rules by which gpustack and install.sh choose among the indexes that a user has set.

gpustack applies them to all settings, in `resolver.index.settings`. install.sh applies them in
`tools` to all but TOML files, which Python 3.7 cannot read.
"""

from __future__ import annotations

import re
from typing import Iterable, Mapping, NamedTuple, Sequence

from resolver.runtime.index import mirrors, pip_indexes
from resolver.runtime.index.pip_config import is_true

# With this strategy uv searches as pip does: the best version of all indexes wins.
BEST_MATCH = "unsafe-best-match"


class NamedIndex(NamedTuple):
    """An address from the user's settings, with the name that uv knows it by, if it has one."""

    url: str
    name: str = ""

    @property
    def is_torch_variant(self) -> bool:
        """Whether this is one variant, such as `cu128/`, of the PyTorch index or of a mirror."""
        return mirrors.is_torch_variant(self.url, self.name)


class IndexSetting(NamedTuple):
    """An address as the user wrote it, with the words that name its setting in a message."""

    label: str
    url: str


class ExtraIndexes(NamedTuple):
    """The indexes that are searched before PyPI or its mirror, by where the user named them."""

    typed: Sequence[str]  # in options, a project or a requirements file
    of_uv: Sequence[str]
    of_pip: Sequence[str]

    def in_order(self) -> tuple[str, ...]:
        """Return each of them once, in the order in which they are searched."""
        return tuple(dict.fromkeys([*self.typed, *self.of_uv, *self.of_pip]))

    def strategy(self, uv_strategy: str | None) -> str | None:
        """Return how uv is to search them, given the strategy in uv's own settings."""
        if self.of_uv:
            # The strategy covers all indexes. pip's would let a public package take the place of
            # a private one that uv's keeps safe.
            return uv_strategy
        if self.of_pip:
            return pip_indexes.STRATEGY
        if self.typed:
            return BEST_MATCH
        return None


class LoginLender:
    """Gives an address that has no login the login of another on the same server."""

    def __init__(
        self, chosen: Iterable[str], known: Iterable[NamedIndex], environ: Mapping[str, str]
    ) -> None:
        """Take logins from the `chosen` addresses first, and then from the rest of the settings."""
        self._lenders = list(chosen)
        self._lenders += [index.url for index in known]
        self._lenders.append(environ.get(mirrors.TORCH_VARIABLE, ""))

    def lend(self, url: str) -> str:
        """Return the address with the login to use. Raise if it is not well formed."""
        mirrors.check_address(url)
        return mirrors.with_login(url, self._lenders)


def parse_index(word: str) -> NamedIndex:
    """Parse one index of uv's variables, which is `URL` or `NAME=URL`."""
    match = re.fullmatch(r"([\w.-]+)=(.+)", word)
    if match is None:
        return NamedIndex(word)
    return NamedIndex(url=match[2], name=match[1])


def uv_mirror_settings(environ: Mapping[str, str]) -> list[IndexSetting]:
    """Return the mirrors of PyPI that uv's variables name, the strongest first."""
    settings = []
    for name in mirrors.UV_MIRROR_VARIABLES:
        value = environ.get(name, "").strip()
        if value:
            settings.append(IndexSetting(f"`{name}`", value))
    return settings


def uv_extra_words(environ: Mapping[str, str]) -> list[str]:
    """Return the extra indexes in uv's variables as they are written, the strongest first."""
    words = []
    for name in mirrors.UV_EXTRA_VARIABLES:
        words += environ.get(name, "").split()
    return words


def torch_index_setting(
    option: str | None, known: Iterable[NamedIndex], environ: Mapping[str, str]
) -> IndexSetting | None:
    """Return the strongest setting that names a mirror of the PyTorch index, if any does."""
    if option:
        return IndexSetting("`--torch-index-url`", option)
    variable = environ.get(mirrors.TORCH_VARIABLE, "").strip()
    # Dockerfiles set this variable too, to any variant or channel of the index itself.
    if variable and mirrors.is_stable_mirror(variable):
        return IndexSetting(f"`{mirrors.TORCH_VARIABLE}`", variable)
    for index in known:
        if index.is_torch_variant and mirrors.is_stable_mirror(index.url):
            return IndexSetting("The PyTorch mirror in uv's or pip's settings", index.url)
    return None


def pyg_index_setting(
    option: str | None, links: Iterable[str], environ: Mapping[str, str]
) -> IndexSetting | None:
    """Return the strongest setting that names a mirror of PyG's pages, if any does."""
    if option:
        return IndexSetting("`--pyg-index-url`", option)
    for link in links:
        if mirrors.is_pyg_mirror_page(link):
            return IndexSetting("`--find-links`", link)
    variable = environ.get(mirrors.PYG_VARIABLE, "").strip()
    if variable:
        return IndexSetting(f"`{mirrors.PYG_VARIABLE}`", variable)
    return None


def pip_extra_indexes(pip: Mapping[str, str], cwd: str, *, left_out: bool) -> list[str]:
    """Return pip's extra indexes, unless they are `left_out` or pip is set to use no index."""
    if left_out or is_true(pip.get("no-index")):
        return []
    return pip_indexes.extra_indexes(pip, cwd)
