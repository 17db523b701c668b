"""The pages that list the builds which are not on PyPI, each below its index's root."""

from collections.abc import Iterable

from resolver.model.build import Build
from resolver.model.indexes import Indexes


def folder_of(build: Build) -> str:
    """Return a build's folder on the PyTorch index, such as `cu128` or `nightly/cu128`."""
    if build.nightly:
        return f"nightly/{build.row_version.local}"
    return str(build.row_version.local)


def torch_pages(builds: Iterable[Build]) -> dict[str, str]:
    """Return, by package, the PyTorch index's pages of the builds and of their dependencies."""
    pages = {}
    for build in builds:
        if build.source != "pytorch":
            continue
        for name in (build.name, *build.beside):
            pages[name] = f"{folder_of(build)}/{name}/"
    return pages


def pyg_pages(builds: Iterable[Build]) -> dict[str, str]:
    """Return, by package, the pages of PyG's index.

    Each is that of torch's `.0` release. The page of a patch release is an alias that is kept by
    hand, and may be absent.
    """
    return {
        build.name: f"torch-{build.for_torch}.0%2B{build.variant}.html"
        for build in builds
        if build.source == "pyg"
    }


def page_urls(builds: Iterable[Build], torch_root: str, pyg_root: str) -> dict[str, str]:
    """Return, by package, the URL of each page of the PyTorch index and of PyG's."""
    builds = list(builds)
    urls = {}
    for name, page in torch_pages(builds).items():
        urls[name] = f"{torch_root}/{page}"
    for name, page in pyg_pages(builds).items():
        urls[name] = f"{pyg_root}/{page}"
    return urls


def pages_at(builds: Iterable[Build], indexes: Indexes) -> dict[str, str]:
    """Return, by package, the URL of each page on the indexes that are in use."""
    return page_urls(builds, indexes.torch_index_url, indexes.pyg_index_url)
