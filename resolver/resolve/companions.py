"""Which companions join a solve, and which are the user's own and left to uv."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from resolver.model.catalog import ROCM, Catalog
from resolver.model.indexes import IndexOptions
from resolver.model.request import Request
from resolver.model.wanted import Requirements
from resolver.runtime.pins import canonical

_NOT_ON_PYPI = ("pyg", "overlay")


def with_builds_for(request: Request, catalog: Catalog) -> Catalog:
    return catalog.including([*request.companions, *[ROCM] * request.amd])


def joined(request: Request, names: Iterable[str]) -> Request:
    return replace(request, companions=tuple(sorted({*request.companions, *names})))


def with_needs(names: Iterable[str], catalog: Catalog) -> set[str]:
    """With the companions that those among them import."""
    found = set(names)
    return found.union(*(catalog.companions[n].needs for n in found & catalog.companions.keys()))


def left_installed(installed: Iterable[str], keep: Iterable[str], catalog: Catalog) -> set[str]:
    """Those that are kept. Beside a kept torch that is all, as they may well be built for it."""
    kept, present = set(map(canonical, keep)), catalog.companions.keys() & set(installed)
    return present if "torch" in kept else present & kept


def solvable(
    names: Iterable[str],
    request: Request,
    wanted: Requirements,
    index: IndexOptions,
    catalog: Catalog,
) -> list[str]:
    """Those of `names` that are companions, and for which the user brings no build of their own."""
    links = (*index.find_links, *wanted.find_links)
    remote = index.extra_index_urls or wanted.extra_index_urls or any("://" in x for x in links)
    found = []
    for name in catalog.companions.keys() & set(names) - {each.name for each in wanted.direct}:
        builds = catalog.builds_of(name)
        known = {file for build in builds for file in build.files}
        own = wheels_in(links, name) - known
        offered = any(build.is_of(request.source) for build in builds)
        in_house = any(build.source == "overlay" for build in builds)
        if in_house or not (own or (remote and not offered)):
            found.append(name)
    return sorted(found)


def wheels_in(links: Iterable[str], name: str) -> set[str]:
    wheels = (path.name for link in links if "://" not in link for path in Path(link).glob("*.whl"))
    return {wheel for wheel in wheels if canonical(wheel.partition("-")[0]) == name}


def awaited(names: Iterable[str], catalog: Catalog) -> dict[str, set[str]]:
    """For `Uv.awaited`."""
    builds = catalog.including(names := list(names)).builds
    return {
        name: {str(b.version) for b in builds if b.name == name and b.source in _NOT_ON_PYPI}
        for name in names
    }
