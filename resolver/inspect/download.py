"""Find and fetch the wheel of `NAME==VERSION` that suits a host best."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from packaging.specifiers import Specifier
from packaging.tags import Tag
from packaging.utils import parse_wheel_filename
from packaging.version import Version

from resolver.index.client import IndexClient, ListedWheel, path_of, pypi_url
from resolver.model.build import ROLE_OF, tag_of
from resolver.model.finding import Notice
from resolver.model.host import Host
from resolver.model.indexes import Indexes
from resolver.paths import MIB
from resolver.rules.platform import tag_fits, tag_floor
from resolver.runtime.errors import UnavailableError, UsageError
from resolver.runtime.index import pip_indexes
from resolver.runtime.index.mirrors import as_url
from resolver.runtime.scratch import scratch_dir

MAX_DOWNLOAD_MIB = 8 * 1024
_TORCH_VARIANTS = ("cu", "cpu", "rocm", "xpu")


def is_for_linux(tag: Tag) -> bool:
    return tag.platform == "any" or "linux" in tag.platform


@contextmanager
def fetched_wheel(
    name: str, version: Version, host: Host, indexes: Indexes, progress: Callable[[str], None]
) -> Iterator[tuple[Path, tuple[str, ...], list[Notice]]]:
    """With the tags of all the release's wheels. A download is removed afterwards."""
    client = IndexClient(indexes)
    wheels = _find(client, name, version, indexes)
    wheel = _best(wheels, host)
    notices = [Notice("yanked", f"`{wheel.filename}` is yanked from its index")] * wheel.yanked
    tags = tuple(tag_of(each.filename).lower() for each in wheels)
    if wheel.url.startswith("file:") and not wheel.sha256:
        yield path_of(wheel.url), tags, notices
        return
    if not wheel.sha256:
        message = f"The index lists no SHA-256 for `{wheel.filename}`, so none was checked"
        notices.append(Notice("hash-unchecked", message))
    size = f" ({-(-wheel.size // MIB):,} MiB)" if wheel.size else ""
    progress(f"Downloading {wheel.filename}{size}")
    with scratch_dir() as scratch:
        path = scratch / wheel.filename
        with path.open("wb") as file:

            def check_size(_: int) -> None:
                if file.tell() > MAX_DOWNLOAD_MIB * MIB:
                    limit = f"the limit of {MAX_DOWNLOAD_MIB:,} MiB"
                    raise UsageError(f"`{wheel.filename}` is larger than {limit}")

            client.download(wheel, file, check_size)
        yield path, tags, notices


def _find(client: IndexClient, name: str, version: Version, indexes: Indexes) -> list[ListedWheel]:
    """The release's Linux wheels, from the first place that has any."""
    pin, released = Specifier(f"=={version}"), False
    for listed in _listings(client, name, version, indexes):
        wheels = [wheel for wheel in listed if pin.contains(wheel.version, prereleases=True)]
        released = released or bool(wheels)
        if usable := [w for w in wheels if any(map(is_for_linux, _tags(w)))]:
            # `==1.0` also matches `1.0+cu128`, which is taken only for want of 1.0 itself.
            return [wheel for wheel in usable if wheel.version == version] or usable
    if released:
        raise UsageError(f"{name} {version} has no wheel for Linux", code="no-wheel-for-platform")
    if indexes.no_index:
        raise UnavailableError(
            f"{name} {version} is not in `--find-links`, and the settings say to use no index",
            "Name an index with `--index-url`, or the wheel's folder with `--find-links`.",
        )
    option = "--torch-index-url" if _on_torch_index(version) else "--index-url"
    raise UsageError(
        f"The index lists no wheel of {name} {version}",
        f"Check the name and the version, and `{option}` and its credentials.",
        "version-not-published",
    )


def _listings(
    client: IndexClient, name: str, version: Version, indexes: Indexes
) -> Iterator[list[ListedWheel]]:
    for link in indexes.find_links:
        page = as_url(link)
        if page.startswith("file:"):
            yield client.list_page(page.rstrip("/"), name)  # its wheels, whatever index.html says
        elif not indexes.offline:
            yield client.list_page(page, name)
    if indexes.no_index:
        return
    for url in indexes.extra_index_urls:
        is_pips = url in indexes.pip_extra_index_urls
        if is_pips and (name in ROLE_OF or indexes.offline):
            continue  # a lock takes no build of the stack from there either
        try:
            listed = client.list_wheels(url, name)
        except UnavailableError as error:
            if not is_pips:
                raise
            hint = f"{error.hint or ''} {pip_indexes.HINT}".strip()
            raise UnavailableError(error.message, hint) from error
        yield listed
        # As in uv, a public package does not take the place of a private one of the same name.
        if listed and not (indexes.index_strategy or "").startswith("unsafe"):
            if not _on_torch_index(version):
                return
            break
    if _on_torch_index(version):
        yield client.list_wheels(f"{indexes.torch_index_url}/{version.local}", name)
    else:
        yield client.list_wheels(indexes.index_url or pypi_url(), name)


def _on_torch_index(version: Version) -> bool:
    return (version.local or "").rstrip("0123456789.") in _TORCH_VARIANTS


def _tags(wheel: ListedWheel) -> frozenset[Tag]:
    return parse_wheel_filename(wheel.filename)[3]


def _best(wheels: list[ListedWheel], host: Host) -> ListedWheel:
    """Where none fits, the nearest is still worth reading: the rules then say what is amiss."""
    any_glibc = Host(python=host.python, machine=host.machine, free_threaded=host.free_threaded)

    def rank(wheel: ListedWheel) -> tuple[object, ...]:
        tag = tag_of(wheel.filename)
        floor, build = tag_floor(tag, host), parse_wheel_filename(wheel.filename)[2]
        fit = (tag_fits(tag, host), tag_fits(tag, any_glibc), floor is not None)
        python = tag.partition("-")[0]
        newest = (wheel.version, len(python), python, floor or Version("0"), build)
        return (*fit, not wheel.yanked, *newest)

    return max(wheels, key=rank)
