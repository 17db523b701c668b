"""A pyproject.toml with which a uv project gets the lock's packages."""

import os
from typing import Any
from urllib.parse import parse_qsl

import tomli_w

from resolver.export.sources import public_url
from resolver.export.subject import (
    Exported,
    ExportedLock,
    check_needs_no_preload,
    comments,
    variables_notice,
)
from resolver.lock.pages import folder_of
from resolver.model.build import Build
from resolver.runtime.errors import UsageError

Table = dict[str, Any]


def render_uv(subject: ExportedLock) -> Exported:
    check_needs_no_preload(subject, "install it with `gpustack install`")
    lock, host, given = subject.lock, subject.host, subject.sources
    stack = {build.name for build in lock.builds}
    others = [pin for pin in subject.pins if pin.name not in stack]
    pinned, direct = {pin.name for pin in subject.pins}, _direct_sources(subject)
    with_variables = subject.variable_lines
    homes = {
        name: home
        for build in lock.builds
        if (home := _home(build, subject))
        for name in (build.name, *build.beside)
    }
    sources = {name: {"index": home["name"]} for name, home in homes.items()}
    indexes = {index["name"]: index for index in (*homes.values(), *_general_indexes(subject))}
    platform = [f"sys_platform == 'linux' and platform_machine == '{host.machine}'"]
    project = {
        "name": "gpu-stack",
        "version": "0",
        "requires-python": f"=={host.python_minor}.*",
        "dependencies": [
            *(f"{build.name}=={build.version}" for build in lock.builds),
            # uv expands a variable in a dependency, and not in a source.
            *(pin.name for pin in others if pin.name not in with_variables),
            *with_variables.values(),
            *(name for name in direct if name not in pinned),
        ],
    }
    settings = {
        "environments": platform,
        "required-environments": platform,
        "constraint-dependencies": [
            *(f"{pin.name}=={pin.version}" for pin in others if pin.version),
            *dict.fromkeys(line for trap in subject.traps for line in trap.limits),
        ],
        "exclude-dependencies": list(subject.excluded),
        "find-links": [*given.folders, *given.pages],
        "sources": sources | direct,
        "index": list(indexes.values()),
    }
    heading = subject.heading("Merge these tables into your pyproject.toml.")
    if host.free_threaded:
        heading.append(f"No table can ask for that Python: `uv python pin {host.python_label}`.")
    notices = []
    if with_variables:
        notices.append(variables_notice(subject, "uv", "uv.lock and the environment"))
        heading.append(f"{notices[-1].message}.")
    tables = {"project": project, "tool": {"uv": {k: v for k, v in settings.items() if v}}}
    return Exported(comments(heading) + tomli_w.dumps(tables), notices)


def _general_indexes(subject: ExportedLock) -> list[Table]:
    given = subject.sources
    extras = enumerate(given.extra_index_urls, 1)
    indexes: list[Table] = [{"name": f"extra-{at}", "url": url} for at, url in extras]
    if given.index_url:
        indexes.append({"name": "mirror", "url": given.index_url, "default": True})
    return indexes


def _home(build: Build, subject: ExportedLock) -> Table | None:
    """The one index that may serve a build. Another may have other code under the same version."""
    given = subject.sources
    if build.source == "pytorch":
        folder = folder_of(build)
        name, url = f"pytorch-{folder.replace('/', '-')}", f"{given.torch_index_url}/{folder}"
        return {"name": name, "url": url, "explicit": True}
    if build.source == "pyg":
        return {"name": "pyg", "url": subject.pages[build.name], "format": "flat", "explicit": True}
    if build.source != "overlay":
        return None
    links = [*given.folders, *given.pages]
    if not (link := given.folder_of(build)):
        link, *rivals = [*given.pages, *given.extra_index_urls] or given.remote
        if rivals:
            raise UsageError(
                f"uv must be told where the in-house {build} is, and several addresses are given",
                "Give only its own, or name a folder that holds its wheel with `--find-links`.",
            )
    if link not in links:
        return next(index for index in _general_indexes(subject) if index["url"] == link)
    name = f"in-house-{links.index(link) + 1}"
    return {"name": name, "url": link, "format": "flat", "explicit": True}


def _direct_sources(subject: ExportedLock) -> dict[str, Table]:
    with_variables = subject.variable_lines
    pins = [pin for pin in subject.pins if pin.name not in with_variables]
    sources = {pin.name: _address(pin.url) for pin in pins if pin.url}
    for package in subject.lock.unhashed:
        if package.name in with_variables:
            continue
        if package.url:
            sources[package.name] = _address(package.url)
        elif (path := subject.path_of(package)) != os.curdir:  # the project itself is no dependency
            sources[package.name] = {"path": path, "editable": package.editable}
    return sources


def _address(location: str) -> Table:
    url, _, fragment = public_url(location).partition("#")
    inside = {key: value for key, value in parse_qsl(fragment) if key == "subdirectory"}
    if not url.startswith("git+"):
        return {"url": url, **inside}
    repository, _, commit = url.removeprefix("git+").rpartition("@")
    return {"git": repository, "rev": commit, **inside}
