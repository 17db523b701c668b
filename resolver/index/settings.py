"""Choose the indexes, from the options and from the settings of the user's uv and pip."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from resolver.index.client import PYPI
from resolver.index.network import with_network
from resolver.index.order import with_mirror_last
from resolver.index.uv_config import (
    UvConfig,
    UvIndex,
    extra_indexes,
    logged_in,
    named_index,
    read_uv_config,
)
from resolver.index.values import absolute, checked_index_url, checked_link, is_true, live_links
from resolver.model.indexes import (
    PYG_INDEX,
    PYTORCH_INDEX,
    PYTORCH_INDEX_HINT,
    Indexes,
    IndexOptions,
    hide_typed_indexes,
    is_pytorch_index,
)
from resolver.model.wanted import Requirements
from resolver.runtime import redaction
from resolver.runtime.errors import UsageError
from resolver.runtime.index import mirrors, pip_indexes
from resolver.runtime.index.pip_config import pip_settings


class _Mirror(NamedTuple):
    """What one source of settings says should stand in for PyPI."""

    tool: str | None  # "uv" or "pip", where it is that tool's own setting
    origin: str
    url: str | None
    no_index: bool = False


def choose_indexes(
    options: IndexOptions,
    wanted: Requirements | None = None,
    *,
    environ: Mapping[str, str] = os.environ,
    cwd: Path | None = None,
) -> Indexes:
    """Join the options, the requirements files' lines and the user's uv and pip settings."""
    wanted, cwd = wanted or Requirements(), (cwd or Path.cwd()).absolute()
    redaction.hide_environment(environ)
    hide_typed_indexes(options)
    _refuse_pytorch_index(options)
    uv, pip = read_uv_config(environ, cwd), pip_settings(environ)
    known = _known_indexes(options, wanted, uv, pip, environ)
    torch_index_url = _torch_index_url(options, known, environ, cwd)
    of_torch = {url for url, name in known if mirrors.is_torch_variant(url, name)}
    mirror = _choose_mirror(options, wanted, uv, pip, environ, cwd, of_torch - {options.index_url})
    lenders = [mirror.url or "", torch_index_url, *(url for url, _ in known)]
    lenders.append(environ.get(mirrors.TORCH_VARIABLE, ""))

    def lend(url: str) -> str:
        mirrors.check_address(url)
        return mirrors.with_login(url, lenders)

    def usable(urls: Iterable[str]) -> tuple[str, ...]:
        kept = (u for u in urls if u not in of_torch and not _serves_torch(u, torch_index_url))
        return () if mirror.no_index else _unique(lend(url) for url in kept if url != mirror.url)

    given = [checked_index_url("`--extra-index-url`", url, cwd) for url in options.extra_index_urls]
    own_extras = usable([*given, *wanted.extra_index_urls])
    uv_indexes = extra_indexes(uv, environ, cwd)
    uv_extras = usable(
        checked_index_url("uv's extra index", index.url, cwd)
        for index in uv_indexes
        if index.format != "flat"
    )
    pip_extras: tuple[str, ...] = ()
    if not options.no_pip_extra_index and not is_true(pip.get("no-index")):
        pip_extras = usable(pip_indexes.extra_indexes(pip, str(cwd)))
    index_url, pip_extras = _with_pypi_last(mirror, pip_extras, lend)
    if uv_extras:
        # The strategy covers all indexes. pip's would let a public package take the place of a
        # private one that uv's keeps safe.
        strategy = environ.get("UV_INDEX_STRATEGY") or uv.index_strategy
    elif pip_extras:
        strategy = pip_indexes.STRATEGY
    else:
        strategy = "unsafe-best-match" if own_extras else None

    links = [*(checked_link(each, cwd) for each in options.find_links), *wanted.find_links]
    inherited = [index.url for index in uv_indexes if index.format == "flat"]
    if uv.no_index:
        inherited += [*environ.get("UV_FIND_LINKS", "").split(","), *uv.find_links]
    if is_true(pip.get("no-index")):
        inherited += pip.get("find-links", "").split()
    links += live_links(inherited, cwd)

    hosts = [*wanted.insecure_hosts, *environ.get("UV_INSECURE_HOST", "").split()]
    hosts += [*uv.allow_insecure_host, *pip.get("trusted-host", "").split()]
    cache_dir = environ.get("UV_CACHE_DIR") or uv.cache_dir
    indexes = Indexes(
        index_url=index_url,
        extra_index_urls=_unique([*own_extras, *uv_extras, *pip_extras]),
        pip_extra_index_urls=pip_extras,
        torch_index_url=lend(torch_index_url),
        pyg_index_url=lend(_pyg_index_url(options, links, environ, cwd)),
        find_links=_unique(map(lend, links)),
        no_index=mirror.no_index,
        offline=options.offline or is_true(environ.get("UV_OFFLINE") or uv.offline),
        insecure_hosts=_unique(hosts),
        cache_dir=absolute(cache_dir, cwd) if cache_dir else None,
        index_strategy=strategy,
    )
    indexes = with_network(indexes, mirror.tool, uv, pip, environ, cwd)
    if not (index_url and pip_extras):
        return indexes
    return with_mirror_last(indexes, is_typed=mirror.tool is None)


def _with_pypi_last(
    mirror: _Mirror, extras: tuple[str, ...], lend: Callable[[str], str]
) -> tuple[str | None, tuple[str, ...]]:
    """Return the index that is searched last, and pip's extra indexes without PyPI itself."""
    index_url = mirror.url and lend(mirror.url)
    if not any(map(mirrors.origin, extras)):
        return index_url, extras
    others = tuple(url for url in extras if mirrors.origin(url) != mirrors.origin(PYPI))
    if others != extras and mirror.tool == "pip" and index_url:
        # With PyPI as its extra index, pip's `index-url` is the private one.
        return PYPI, (index_url, *others)
    return index_url, others


def _refuse_pytorch_index(options: IndexOptions) -> None:
    if any(map(is_pytorch_index, (options.index_url or "", *options.find_links))):
        raise UsageError(
            "`--index-url` and `--find-links` do not take the PyTorch index: "
            "gpustack picks the GPU packages' index itself",
            PYTORCH_INDEX_HINT,
        )


def _choose_mirror(
    options: IndexOptions,
    wanted: Requirements,
    uv: UvConfig,
    pip: Mapping[str, str],
    environ: Mapping[str, str],
    cwd: Path,
    of_torch: Collection[str],
) -> _Mirror:
    """The strongest source that names a mirror or says to use no index."""
    pip_no_index = is_true(pip.get("no-index"))
    sources = [
        _Mirror(None, "`--index-url`", options.index_url),
        _Mirror(None, "The requirements file's index", wanted.index_url, wanted.no_index),
    ]
    for name in ("UV_DEFAULT_INDEX", "UV_INDEX_URL"):
        if value := environ.get(name, "").strip():
            sources.append(_Mirror("uv", f"`{name}`", logged_in(named_index(value, uv), environ)))
    if environ.get("PIP_INDEX_URL") or is_true(environ.get("PIP_NO_INDEX")):
        sources.append(_Mirror("pip", "`PIP_INDEX_URL`", pip.get("index-url"), pip_no_index))
    if default := next((index for index in uv.index if index.default), None):
        no_index = bool(uv.no_index) or default.format == "flat"
        sources.append(_Mirror("uv", "uv's default index", logged_in(default, environ), no_index))
    sources.append(_Mirror("uv", "uv's `index-url`", uv.index_url, bool(uv.no_index)))
    sources.append(_Mirror("pip", "pip's `index-url`", pip.get("index-url"), pip_no_index))
    for mirror in sources:
        if mirror.no_index:
            return mirror._replace(url=None)
        if mirror.url and not is_pytorch_index(mirror.url) and mirror.url not in of_torch:
            return mirror._replace(url=checked_index_url(mirror.origin, mirror.url, cwd))
    return _Mirror(None, "", None)


def _known_indexes(
    options: IndexOptions,
    wanted: Requirements,
    uv: UvConfig,
    pip: Mapping[str, str],
    environ: Mapping[str, str],
) -> list[tuple[str, str]]:
    """Every address that the user has set, used or not, with its name. The strongest is first."""
    given = (*options.extra_index_urls, wanted.index_url, *wanted.extra_index_urls)
    indexes = [UvIndex(url=url) for url in given if url]
    indexes += [named_index(word, uv) for word in mirrors.uv_variable_addresses(environ)]
    variables = pip_settings({**environ, "PIP_CONFIG_FILE": os.devnull})
    indexes += [UvIndex(url=url) for url in mirrors.pip_addresses(variables)]
    plain = (*uv.extra_index_url, uv.index_url, *uv.find_links, *mirrors.pip_addresses(pip))
    indexes += [*uv.index, *(UvIndex(url=url) for url in plain if url)]
    return [(logged_in(index, environ), index.name or "") for index in indexes]


def _torch_index_url(
    options: IndexOptions, known: Sequence[tuple[str, str]], environ: Mapping[str, str], cwd: Path
) -> str:
    variable = environ.get(mirrors.TORCH_VARIABLE, "").strip()
    for origin, url in (
        ("`--torch-index-url`", options.torch_index_url),
        # Dockerfiles set this variable too, to any variant or channel of the index itself.
        (f"`{mirrors.TORCH_VARIABLE}`", variable if mirrors.is_stable_mirror(variable) else None),
        ("The PyTorch mirror in uv's or pip's settings", mirrors.torch_mirror_among(known)),
    ):
        if url:
            return mirrors.torch_root(checked_index_url(origin, url, cwd))
    return PYTORCH_INDEX


def _pyg_index_url(
    options: IndexOptions, links: Iterable[str], environ: Mapping[str, str], cwd: Path
) -> str:
    for origin, url in (
        ("`--pyg-index-url`", options.pyg_index_url),
        ("`--find-links`", mirrors.pyg_page_among(links)),
        (f"`{mirrors.PYG_VARIABLE}`", environ.get(mirrors.PYG_VARIABLE, "").strip()),
    ):
        if url:
            return mirrors.pyg_root(checked_index_url(origin, url, cwd))
    return PYG_INDEX


def _serves_torch(url: str, torch_index_url: str) -> bool:
    return is_pytorch_index(url) or mirrors.torch_root(url) == torch_index_url


def _unique(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(values))
