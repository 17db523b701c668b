"""Tell which of the main index and pip's extra indexes stands in for PyPI, and search it last.

No setting says which it is, so the indexes are asked for a few packages that every mirror has. An
index that does not answer makes no run fail here: whatever needs that index reports it later.
"""

from msgspec.structs import replace

from resolver.index.client import IndexClient, is_pypi
from resolver.model.indexes import Indexes
from resolver.runtime.errors import UnavailableError, UsageError
from resolver.runtime.index.mirrors import origin

# Every mirror of PyPI has these, and a private index seldom has them all.
_COMMON = frozenset({"pip", "setuptools", "numpy"})


def with_mirror_last(indexes: Indexes, *, is_typed: bool) -> Indexes:
    """Put the main index before pip's extra ones, where it is evidently the private one.

    `is_typed` says that the main index was named to gpustack, and is not uv's or pip's setting.
    """
    main = indexes.index_url
    extras = indexes.pip_extra_index_urls
    if main is None or not extras or is_pypi(main):
        return indexes
    if not is_typed and not any(_may_be_mirror(indexes, url) for url in extras):
        return indexes

    of_main = _common_packages(indexes, main)
    if of_main == _COMMON:
        return indexes
    mirror = _mirror_among_extras(indexes, of_main)
    if mirror:
        return _reordered(indexes, main, last=mirror)
    if is_typed and of_main == frozenset():
        # It is asked first, and the GPU packages are still looked up on it.
        return _reordered(indexes, main, last=main)
    return indexes


def _may_be_mirror(indexes: Indexes, url: str) -> bool:
    """Return whether the index may be found to be a mirror, judging without the network."""
    if origin(url):
        return not indexes.offline
    return bool(_common_packages(indexes, url))


def _mirror_among_extras(indexes: Indexes, of_main: frozenset[str] | None) -> str | None:
    """Return the extra index of pip's that has more of the common packages than the main one."""
    extras = indexes.pip_extra_index_urls
    served = {url: _common_packages(indexes, url) or frozenset() for url in extras}
    fullest = max(reversed(extras), key=lambda url: len(served[url]))
    # An index that we cannot read may be a mirror whose login only uv knows, so only an extra
    # index that has all the packages outranks it.
    if of_main is None and served[fullest] == _COMMON:
        return fullest
    if of_main is not None and served[fullest] > of_main:
        return fullest
    return None


def _reordered(indexes: Indexes, main: str, *, last: str) -> Indexes:
    """Return the indexes with `main` ahead of pip's extra ones, and `last` in PyPI's place."""
    extras = indexes.pip_extra_index_urls
    other_extras = [url for url in extras if url != last]
    not_pips = [url for url in indexes.extra_index_urls if url not in extras]
    return replace(
        indexes,
        index_url=last,
        extra_index_urls=(*not_pips, main, *other_extras),
        pip_extra_index_urls=(main, *other_extras),
    )


def _common_packages(indexes: Indexes, url: str) -> frozenset[str] | None:
    """Return those of PyPI's commonest packages that the index has, or None if it does not say."""
    if indexes.offline and origin(url):
        return None
    client = IndexClient(indexes)
    try:
        return frozenset(name for name in sorted(_COMMON) if client.list_wheels(url, name))
    except (UnavailableError, UsageError, OSError):
        return None
