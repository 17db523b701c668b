"""uv.lock: a graph, whose edges carry the markers that choose among a package's versions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

from resolver.doctor.locks.listing import Choice, LockEntry, LockListing
from resolver.doctor.locks.markers import holds, platform_limit, python_limit
from resolver.doctor.locks.toml_text import Places, digests, wheels_among
from resolver.model import codec
from resolver.model.diagnosis import EvidenceLine
from resolver.model.host import Host

_FORMAT = 1
# A package's place in the lock, with "" for itself or with one of its extras.
_Node = tuple[int, str]


class _Edge(Struct):
    name: str
    version: Version | None = None
    source: dict[str, str] | None = None
    marker: str | None = None
    extra: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()  # in the manifest


class _UvFile(Struct):
    url: str = ""
    path: str = ""
    filename: str = ""
    hash: str | None = None


class _UvPackage(Struct, rename="kebab"):
    name: str
    source: dict[str, str]
    version: Version | None = None
    resolution_markers: tuple[str, ...] = ()
    dependencies: tuple[_Edge, ...] = ()
    optional_dependencies: dict[str, tuple[_Edge, ...]] = {}
    dev_dependencies: dict[str, tuple[_Edge, ...]] = {}
    sdist: _UvFile | None = None
    wheels: tuple[_UvFile, ...] = ()


class _Manifest(Struct, rename="kebab"):
    members: tuple[str, ...] = ()
    requirements: tuple[_Edge, ...] = ()  # of a script
    dependency_groups: dict[str, tuple[_Edge, ...]] = {}  # of a workspace that is no project


class _UvConflict(Struct):
    package: str
    extra: str | None = None
    group: str | None = None


class _UvLock(Struct, rename="kebab"):
    requires_python: str = ""
    supported_markers: tuple[str, ...] = ()
    conflicts: tuple[tuple[_UvConflict, ...], ...] = ()
    manifest: _Manifest | None = None
    package: tuple[_UvPackage, ...] = ()


class _Item(NamedTuple):
    """A member of the workspace, or one of its extras or groups."""

    kind: str
    package: str
    name: str = ""

    @property
    def encoded(self) -> str:
        """As uv's markers name it."""
        return f"{self.kind}-{len(self.package)}-{self.package}-{self.name}".rstrip("-")


def read_uv_lock(path: Path, data: dict[str, Any], places: Places) -> LockListing:
    if data["version"] != _FORMAT:
        raise ValueError(f"it has format {data['version']}, and gpustack reads format {_FORMAT}")
    lock = codec.convert(data, _UvLock)
    graph, python = _Graph(lock, places), SpecifierSet(lock.requires_python)
    return LockListing(
        path=path,
        select=graph.select,
        choices=tuple(graph.choices),
        python=python_limit([python], places.key("requires-python")) if python else None,
        platform=platform_limit(lock.supported_markers, places.key("supported-markers")),
    )


class _Graph:
    def __init__(self, lock: _UvLock, places: Places) -> None:
        self.packages = lock.package
        self.entries = [_entry(each, places.package(at)) for at, each in enumerate(lock.package)]
        self.named: dict[str, list[int]] = defaultdict(list)
        for at, entry in enumerate(self.entries):
            self.named[entry.name].append(at)
        self.conflicts = [set(map(_conflicting, each)) for each in lock.conflicts]
        self.steps: dict[Host, dict[_Node, set[_Node]]] = defaultdict(dict)
        self.starts: dict[_Item, tuple[_Edge, ...]] = {}

        manifest = lock.manifest or _Manifest()
        roots = {each.name for each in lock.package if "." in each.source.values()}
        members = [each for each in lock.package if each.name in (*manifest.members, *roots)]
        self.members = {each.name for each in members}
        for member in members:
            name = member.name
            self.starts[_Item("project", name)] = (_Edge(name),)
            for extra in member.optional_dependencies:
                self.starts[_Item("extra", name, extra)] = (_Edge(name, extra=(extra,)),)
            for group, edges in member.dev_dependencies.items():
                self.starts[_Item("group", name, group)] = edges
        for group, edges in manifest.dependency_groups.items():
            self.starts[_Item("group", "", group)] = edges
        self.required = manifest.requirements
        if not self.starts and not self.required:
            # An excerpt, with no project in it.
            self.required = tuple(map(_Edge, self.named))

        # As `uv sync` does: the root with its `dev` group, or with no root every member.
        contested = set().union(*self.conflicts)
        self.default = {
            item
            for item in self.starts
            if (item.kind == "project" or (item.kind, item.name) == ("group", "dev"))
            and (item.package in roots or not roots)
            and item not in contested
        }
        self.choices = {
            _label(item, roots): item for item in self.starts if item not in self.default
        }

    def select(self, host: Host, chosen: frozenset[Choice]) -> list[LockEntry] | None:
        items = self.default | {self.choices[each] for each in chosen}
        edges = [*self.required, *(edge for item in items for edge in self.starts[item])]
        while True:
            reached = self.walk(edges, host, frozenset(item.encoded for item in items))
            # An extra may switch on another, which markers that were already passed depend on.
            found = (
                _Item("extra" if extra else "project", self.packages[at].name, extra)
                for at, extra in reached
                if self.packages[at].name in self.members
            )
            if not (more := {item for item in found if item in self.starts} - items):
                break
            items = items | more
        if any(len(conflict & items) > 1 for conflict in self.conflicts):
            return None
        return [self.entries[at] for at in sorted({at for at, _ in reached})]

    def walk(self, start: list[_Edge], host: Host, active: frozenset[str]) -> set[_Node]:
        # There is a walk for each extra and group, and most steps are the same in all of them.
        known = self.steps[host]
        reached = self.follow(start, host, active)
        waiting = list(reached)
        while waiting:
            at, extra = node = waiting.pop()
            if (found := known.get(node)) is None:
                package = self.packages[at]
                optional = package.optional_dependencies.get(extra, ())
                edges = optional if extra else package.dependencies
                found = self.follow(edges, host, active)
                if not any(map(self.depends_on_extras, edges)):
                    known[node] = found
            waiting += found - reached
            reached |= found
        return reached

    def follow(self, edges: Iterable[_Edge], host: Host, active: frozenset[str]) -> set[_Node]:
        return {
            (at, extra)
            for edge in edges
            if holds(edge.marker, host, active)
            for at in self.targets(edge, host, active)
            for extra in ("", *edge.extra, *edge.extras)
        }

    def depends_on_extras(self, edge: _Edge) -> bool:
        named = self.named.get(canonicalize_name(edge.name), [])
        forks = (fork for at in named for fork in self.packages[at].resolution_markers)
        return any("extra" in marker for marker in (edge.marker or "", *forks))

    def targets(self, edge: _Edge, host: Host, active: frozenset[str]) -> Iterator[int]:
        named = self.named.get(canonicalize_name(edge.name), [])
        for at in named:
            package = self.packages[at]
            if edge.version or edge.source:
                version, source = edge.version or package.version, edge.source or package.source
                meant = (version, source) == (package.version, package.source)
            else:
                forks = package.resolution_markers if len(named) > 1 else ()
                meant = not forks or any(holds(fork, host, active) for fork in forks)
            if meant:
                yield at


def _conflicting(item: _UvConflict) -> _Item:
    kind = "extra" if item.extra else "group" if item.group else "project"
    return _Item(kind, item.package, item.extra or item.group or "")


def _label(item: _Item, roots: set[str]) -> Choice:
    if item.kind == "project":
        return f"package `{item.package}`"
    owner = f" of `{item.package}`" if item.package and item.package not in roots else ""
    return f"{item.kind} `{item.name}`{owner}"


def _entry(package: _UvPackage, lines: tuple[EvidenceLine, ...]) -> LockEntry:
    source = package.source
    wheels = wheels_among(file.url or file.path or file.filename for file in package.wheels)
    return LockEntry(
        name=canonicalize_name(package.name),
        version=package.version,
        places=(source.get("registry") or source.get("url") or source.get("path"),),
        from_source=not wheels and ("registry" not in source or package.sdist is not None),
        wheels=wheels,
        has_sdist=package.sdist is not None,
        hashes=digests(file.hash for file in package.wheels),
        lines=lines,
    )
