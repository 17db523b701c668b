"""Tell which of the main index and pip's extra indexes stands in for PyPI, and search it last."""

from msgspec.structs import replace

from resolver.index.client import PYPI, IndexClient
from resolver.model.indexes import Indexes
from resolver.runtime.errors import UnavailableError, UsageError
from resolver.runtime.index.mirrors import origin

# Every mirror of PyPI has these, and a private index seldom has them all.
_COMMON = frozenset({"pip", "setuptools", "numpy"})


def with_mirror_last(indexes: Indexes, *, is_typed: bool) -> Indexes:
    """Put the main index before pip's extra ones, where it is evidently the private one."""
    main, extras = indexes.index_url, indexes.pip_extra_index_urls
    if main is None or origin(main) == origin(PYPI):
        return indexes
    of_main = common_packages(indexes, main)
    if of_main == _COMMON:
        return indexes
    served = {url: common_packages(indexes, url) or frozenset() for url in extras}
    fullest = max(reversed(extras), key=lambda url: len(served[url]))
    # An index that we cannot read may be a mirror whose login only uv knows.
    is_mirror = served[fullest] == _COMMON if of_main is None else served[fullest] > of_main
    if is_mirror:
        last = fullest
    elif is_typed and of_main == frozenset():
        last = main  # it is asked first, and the GPU packages are still looked up on it
    else:
        return indexes
    first = (main, *(url for url in extras if url != last))
    own = [url for url in indexes.extra_index_urls if url not in extras]
    return replace(
        indexes, index_url=last, extra_index_urls=(*own, *first), pip_extra_index_urls=first
    )


def common_packages(indexes: Indexes, url: str) -> frozenset[str] | None:
    """Return those of PyPI's commonest packages that the index has, or None if it does not say."""
    client = IndexClient(indexes)
    try:
        return frozenset(name for name in sorted(_COMMON) if client.list_wheels(url, name))
    except (UnavailableError, UsageError, OSError):
        return None
