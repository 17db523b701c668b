"""Which companions join a solve, and which are the user's own and left to uv."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from resolver.model.build import ROLE_OF
from resolver.model.catalog import ROCM, Catalog
from resolver.model.indexes import IndexOptions
from resolver.model.request import Request
from resolver.model.wanted import Requirements
from resolver.runtime.pins import canonical

_NOT_ON_PYPI = ("pyg", "overlay")


def solved_names(request: Request) -> set[str]:
    """Return the packages that the solver chooses. uv chooses all others."""
    return {*ROLE_OF, *request.companions}


def has_other_packages(wanted: Requirements, request: Request) -> bool:
    """Return whether the user asks for any package that is left to uv."""
    names = {requirement.name for requirement in wanted.requirements}
    return bool(wanted.direct or names - solved_names(request))


def with_builds_for(request: Request, catalog: Catalog) -> Catalog:
    """Return the catalog with the optional builds that this request needs."""
    groups = list(request.companions)
    if request.amd:
        groups.append(ROCM)
    return catalog.including(groups)


def joined(request: Request, names: Iterable[str]) -> Request:
    """Return the request with these companions too."""
    return replace(request, companions=tuple(sorted({*request.companions, *names})))


def with_needs(names: Iterable[str], catalog: Catalog) -> set[str]:
    """Return the packages, and the companions that any companion among them imports."""
    found = set(names)
    for name in found & catalog.companions.keys():
        found.update(catalog.companions[name].needs)
    return found


def left_installed(installed: Iterable[str], keep: Iterable[str], catalog: Catalog) -> set[str]:
    """Return the installed companions that stay as they are.

    Beside a kept torch that is all of them, as they may well be built for it.
    """
    kept = set(map(canonical, keep))
    present = catalog.companions.keys() & set(installed)
    if "torch" in kept:
        return present
    return present & kept


def solvable(
    names: Iterable[str],
    request: Request,
    wanted: Requirements,
    index: IndexOptions,
    catalog: Catalog,
) -> list[str]:
    """Return those of `names` that are companions, and of which the user brings no build."""
    links = (*index.find_links, *wanted.find_links)
    has_extra_index = bool(index.extra_index_urls or wanted.extra_index_urls)
    has_remote_source = has_extra_index or any("://" in link for link in links)
    given_by_place = {direct.name for direct in wanted.direct}
    found = []
    for name in sorted(catalog.companions.keys() & set(names)):
        if name in given_by_place:
            continue
        builds = catalog.builds_of(name)
        known_wheels = {wheel for build in builds for wheel in build.files}
        has_own_wheel = bool(wheels_in(links, name) - known_wheels)
        is_offered = any(build.is_of(request.source) for build in builds)
        may_be_own = has_own_wheel or (has_remote_source and not is_offered)
        is_in_house = any(build.source == "overlay" for build in builds)
        if is_in_house or not may_be_own:
            found.append(name)
    return found


def wheels_in(links: Iterable[str], name: str) -> set[str]:
    """Return the file names of a package's wheels in those of the links that are folders."""
    wheels = set()
    for link in links:
        if "://" in link:
            continue
        for path in Path(link).glob("*.whl"):
            if canonical(path.name.partition("-")[0]) == name:
                wheels.add(path.name)
    return wheels


def versions_not_on_pypi(names: Iterable[str], catalog: Catalog) -> dict[str, set[str]]:
    """Return each companion with the versions for which uv would find no wheel by itself."""
    versions = {}
    for name in names:
        builds = catalog.builds_of(name)
        versions[name] = {str(build.version) for build in builds if build.source in _NOT_ON_PYPI}
    return versions
