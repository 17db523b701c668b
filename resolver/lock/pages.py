"""The pages that list the builds which are not on PyPI, each below its index's root."""

from collections.abc import Iterable

from resolver.model.build import Build
from resolver.model.indexes import Indexes


def folder_of(build: Build) -> str:
    """Of a build of the PyTorch index."""
    return "nightly/" * bool(build.nightly) + str(build.row_version.local)


def torch_pages(builds: Iterable[Build]) -> dict[str, str]:
    """By package, with the dependencies that come from the same index."""
    return {
        name: f"{folder_of(build)}/{name}/"
        for build in builds
        if build.source == "pytorch"
        for name in (build.name, *build.beside)
    }


def pyg_pages(builds: Iterable[Build]) -> dict[str, str]:
    """The page of a torch's patch release is an alias that is kept by hand, and may be absent."""
    return {
        build.name: f"torch-{build.for_torch}.0%2B{build.variant}.html"
        for build in builds
        if build.source == "pyg"
    }


def page_urls(builds: Iterable[Build], torch_root: str, pyg_root: str) -> dict[str, str]:
    builds = list(builds)
    urls = {name: f"{torch_root}/{page}" for name, page in torch_pages(builds).items()}
    return urls | {name: f"{pyg_root}/{page}" for name, page in pyg_pages(builds).items()}


def pages_at(builds: Iterable[Build], indexes: Indexes) -> dict[str, str]:
    return page_urls(builds, indexes.torch_index_url, indexes.pyg_index_url)
