"""The parts of a request that are read again each time: requirements files and the project."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from packaging.requirements import Requirement

from resolver.lock.request import package_name, recorded_path
from resolver.model.finding import Notice
from resolver.model.lock import LockRequest
from resolver.model.wanted import Direct
from resolver.requirements.files import is_pipe, read_lines
from resolver.requirements.project import read_project, under_options
from resolver.requirements.read import read_argument
from resolver.resolve.earlier.find import Earlier
from resolver.resolve.options import ResolveOptions
from resolver.runtime.errors import UsageError

_CONSTRAINT = "-c "
_FILE_FIELDS = ("files", "constraint_files")


class RequestSources(NamedTuple):
    """The files and the project of a command line and of the earlier request, as they are now."""

    files: tuple[Path, ...]
    constraint_files: tuple[Path, ...]
    lost_files: list[Path]  # the recorded requirements files, or the project, that are gone
    names_files: bool  # the command line has `-r` or `-c`
    project: Path | None
    project_files: tuple[Path, ...]
    project_requirements: tuple[str, ...]  # but for those that the command line replaces
    project_without: tuple[str, ...]
    typed_without: tuple[str, ...]
    lines: dict[str, tuple[str, ...]]  # what they all say of each package
    places: dict[str, str]  # where each package is asked for
    inherited_entries: list[Requirement | Direct]  # of the files that only the lock names
    names_to_remove: list[str]  # the arguments of `remove` that are not files

    @property
    def notices(self) -> list[Notice]:
        """A warning for each file that is gone."""
        advice = "so its packages stay until `gpustack remove NAME` drops them"
        return [
            Notice("file-gone", f"The lock was made from `{path}`, which is gone, {advice}")
            for path in self.lost_files
        ]

    def renewed_since(self, requests: Sequence[LockRequest]) -> set[str]:
        """Return the packages for which there is a requirement that the requests did not see."""
        return {
            package
            for package in self.lines
            if any(not line.startswith(_CONSTRAINT) for line in self._new_lines(package, requests))
        }

    def still_loosened(self, requests: Sequence[LockRequest]) -> list[str]:
        """Return each earlier `--loosen` whose limits are neither changed nor given again."""
        if self.names_files:
            return []
        names = {name for request in requests for name in request.loosen} & self.lines.keys()
        return sorted(name for name in names if not self._new_lines(name, requests))

    def _new_lines(self, package: str, requests: Sequence[LockRequest]) -> set[str]:
        seen = (request.lines.get(package, ()) for request in requests)
        return set(self.lines[package]).difference(*seen)


def read_sources(options: ResolveOptions, earlier: Sequence[Earlier]) -> RequestSources:
    """Read the files and the project that the command line and the earlier requests name."""
    project = options.project or _recorded_project(options, earlier)
    lost_projects = [project] if project and not project.is_file() else []
    if lost_projects:
        project = None
    table = (read_project(project) if project else None) or {}
    listed = _real_paths([*table.get("files", ()), *table.get("constraint_files", ())])
    recorded = {field: _recorded_files(earlier, field, listed) for field in _FILE_FIELDS}
    known = _real_paths([*recorded["files"], *recorded["constraint_files"]])
    removed = _real_paths(map(Path, options.remove)) & known
    for path in removed & listed:
        hint = "Delete it there, and run `gpustack resolve --install`."
        raise UsageError(f"`{os.path.relpath(path)}` is listed by `{project}`", hint)

    files, inherited_files, lost_files = _joined_files("files", options, recorded, removed)
    constraint_files, _, _ = _joined_files("constraint_files", options, recorded, removed)
    lines, places = _said_of_packages(files, constraint_files, project, table)
    typed_without = () if "without" in options.from_project else options.without
    given = {"requirements": options.requirements, "keep": options.keep, "without": typed_without}
    of_project = under_options(table, {name: value for name, value in given.items() if value})
    return RequestSources(
        files=files,
        constraint_files=constraint_files,
        lost_files=[*lost_projects, *lost_files],
        names_files=any(_is_typed(field, options) for field in _FILE_FIELDS),
        project=project if table else None,
        project_files=tuple(p for p in (*files, *constraint_files) if _real_path(p) in listed),
        project_requirements=of_project["project_requirements"],
        project_without=of_project.get("without", ()),
        typed_without=typed_without,
        lines=lines,
        places=places,
        inherited_entries=[each.entry for each in read_lines(inherited_files, ())],
        names_to_remove=[name for name in options.remove if _real_path(Path(name)) not in removed],
    )


def _is_typed(field: str, options: ResolveOptions) -> bool:
    return bool(getattr(options, field)) and field not in options.from_project


def _real_path(path: Path) -> str:
    return os.path.realpath(path)


def _real_paths(paths: Iterable[Path]) -> set[str]:
    return set(map(_real_path, paths))


def _recorded_project(options: ResolveOptions, earlier: Sequence[Earlier]) -> Path | None:
    """Return the lock's project, for a run from outside it."""
    if options.no_project:
        return None
    for each in earlier:
        if each.request and each.request.project:
            return recorded_path(each.request.project, each.folder)
    return None


def _recorded_files(earlier: Sequence[Earlier], field: str, listed: set[str]) -> list[Path]:
    """Return the requests' files of one kind, less those that the project has stopped listing."""
    files = []
    for folder, request, *_ in earlier:
        for name in getattr(request, field, ()):
            path = recorded_path(name, folder)
            if request and (name not in request.project_files or _real_path(path) in listed):
                files.append(path)
    return files


def _joined_files(
    field: str, options: ResolveOptions, recorded: dict[str, list[Path]], removed: set[str]
) -> tuple[tuple[Path, ...], list[Path], list[Path]]:
    """Return all the files of one kind, those that only the lock names, and those that are gone."""
    given: tuple[Path, ...] = getattr(options, field)
    joined = {_real_path(path): path for path in recorded[field]}
    joined |= {_real_path(path): path for path in given}
    new = [path for path in given if _real_path(path) not in _real_paths(recorded[field])]
    inherited, lost = [], []
    for real_path, path in list(joined.items()):
        if path in given:
            continue
        if real_path not in removed and os.path.isfile(path):
            inherited.append(path)
            continue
        del joined[real_path]
        if real_path in removed or any(each.name == path.name for each in new):
            continue  # it is dropped, or has moved
        if not _is_typed(field, options):
            option = "-r" if field == "files" else "-c"
            raise UsageError(
                f"The lock was made from `{path}`, which is gone",
                f"Restore it, give its new place with `{option}`, or drop what it asked for with "
                f"`gpustack remove {path}`.",
            )
        lost.append(path)
    return tuple(joined.values()), inherited, lost


def _said_of_packages(
    files: Sequence[Path],
    constraint_files: Sequence[Path],
    project: Path | None,
    table: dict[str, Any],
) -> tuple[dict[str, tuple[str, ...]], dict[str, str]]:
    """Return the lines on each package, with no address, and the place that asks for each."""
    lines: dict[str, set[str]] = {}
    places: dict[str, str] = {}

    def note(entry: Requirement | Direct, place: str, *, constraint: bool) -> None:
        package = package_name(entry)
        text = str(entry) if isinstance(entry, Requirement) else f"{package} @"
        if constraint:
            text = _CONSTRAINT + text
        else:
            places.setdefault(package, place)
        lines.setdefault(package, set()).add(text)

    regular = ([path for path in each if not is_pipe(path)] for each in (files, constraint_files))
    for line in read_lines(*regular):
        note(line.entry, f"`{line.path}`, line {line.number}", constraint=line.constraint)
    for text in table.get("requirements", ()):
        note(read_argument(text), f"`{project}`", constraint=False)
    return {package: tuple(sorted(texts)) for package, texts in lines.items()}, places
