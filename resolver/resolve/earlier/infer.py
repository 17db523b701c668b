"""Work out a request from the packages that it led to, where no record of it is left.

A package that no other needs must have been asked for. So a later lock drops only what a replaced
package alone needed.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from packaging.requirements import Requirement

from resolver.index.settings import choose_indexes
from resolver.lock.platform import common_platform
from resolver.lock.problem import stack_problem
from resolver.lock.request import package_name, recorded_path
from resolver.lock.store import StoredLock
from resolver.lock.uv import UnresolvableError, Uv, UvProblem
from resolver.measure.installed import TOOLKIT
from resolver.model.build import ROLE_OF
from resolver.model.lock import Argument
from resolver.model.wanted import Direct, Requirements
from resolver.resolve.earlier.find import Earlier
from resolver.resolve.options import ResolveOptions
from resolver.runtime import scratch

Graph = Mapping[str, Collection[str]]  # each package, with those that it requires


def infer_arguments(
    earlier: Earlier, wanted: Requirements, options: ResolveOptions
) -> list[Argument]:
    """Return a requirement for each earlier package that the stack and `wanted` do not explain."""
    entries: list[Requirement | Direct] = [*wanted.requirements, *wanted.direct]
    named = set(map(package_name, entries))
    if earlier.stored is None:
        return _from_environment(earlier, named)
    lock = earlier.stored.lock
    by_place = _given_by_place(earlier.stored)
    for direct in wanted.direct:
        named.update(each.name for each in lock.unhashed if _is_at(each.path, direct, earlier))
    companions = {build.name for build in lock.builds if build.companion} - lock.kept.keys()
    if options.dry_run:  # which has no network, and solves for nothing else
        return [Argument(requirement=name) for name in sorted(companions - named)]
    graph = _locked_graph(earlier.stored, entries, wanted, options)
    # A package from a folder or a repository would not come back by its name.
    roots = _roots(graph, explained=named) | by_place.keys() | companions
    names = sorted(roots - named - ROLE_OF.keys())
    return [by_place.get(name) or Argument(requirement=name) for name in names]


def _is_at(path: str | None, direct: Direct, earlier: Earlier) -> bool:
    if path is None:
        return False
    return (
        recorded_path(path, earlier.folder).resolve()
        == recorded_path(direct.location, earlier.folder).resolve()
    )


def _given_by_place(stored: StoredLock) -> dict[str, Argument]:
    found = {
        pin.name: Argument(requirement=pin.name, url=pin.url) for pin in stored.pins if pin.url
    }
    for each in stored.lock.unhashed:
        found[each.name] = Argument(
            requirement=each.name, url=each.url, path=each.path, editable=each.editable
        )
    return found


def _from_environment(earlier: Earlier, named: Collection[str]) -> list[Argument]:
    """Go by the installed metadata. An install refuses to drop a package that came by its place."""
    graph = {name: each.requires for name, each in earlier.installed.items()}
    names = _roots(graph, explained=named) - set(named) - ROLE_OF.keys()
    return [Argument(requirement=pin.name) for pin in earlier.pins if pin.name in names]


def _locked_graph(
    stored: StoredLock,
    entries: Sequence[Requirement | Direct],
    wanted: Requirements,
    options: ResolveOptions,
) -> Graph:
    """Ask uv what each pin requires. Where it cannot say, only the stack's own rows are known."""
    lock = stored.lock
    known: dict[str, set[str]] = {name: set() for name in stored.names}
    for build in lock.builds:
        lines = [*build.requires, *(line for trap in build.traps for line in trap.adds)]
        known[build.name] = {Requirement(line).name for line in lines}

    extras = {package_name(entry): ",".join(sorted(entry.extras)) for entry in entries}
    pins = tuple(
        f"{pin.name}[{extras.get(pin.name, '')}]==={pin.version}"
        for pin in stored.pins
        if pin.version and pin.name not in lock.stack.packages and not TOOLKIT.match(pin.name)
    )
    indexes = choose_indexes(options.index, wanted)
    uv = Uv(common_platform(lock.hosts), indexes, ())
    stack = stack_problem(lock.chosen, Requirements(), indexes, ())
    elsewhere = (*lock.kept, *_given_by_place(stored), *ROLE_OF, *lock.stack.packages)
    problems = [UvProblem(requirements=pins, excludes=elsewhere)]
    if any(build.evidence == "declared" for build in lock.builds):  # whose rows list too little
        with_stack = UvProblem(
            requirements=(*stack.requirements, *pins),
            excludes=tuple(name for name in elsewhere if name not in stored.names),
            links=stack.links,
            homes=stack.homes,
        )
        problems.insert(0, with_stack)
    for problem in problems:
        try:
            with scratch.gathered():
                annotated = uv.annotate(problem)
        except UnresolvableError:
            continue
        for name, dependents in _dependents_in(annotated).items():
            for dependent in dependents & known.keys():
                known[dependent].add(name)
        break
    return known


def _dependents_in(annotated: str) -> dict[str, set[str]]:
    """Read uv's lines, such as `six==1.17.0  # via pandas, -r requirements.in`."""
    found = {}
    for name, dependents in re.findall(r"(?m)^([\w.-]+)\b.*?# via (.*)$", annotated):
        found[name] = set(dependents.split(", "))
    return found


def _roots(graph: Graph, explained: Collection[str]) -> set[str]:
    """Return the packages that nothing else requires, with one from each loop that stands alone."""
    required = {name for owner, names in graph.items() for name in names if name != owner}
    # torch's libraries are known by their names, as a kept or declared torch does not list them.
    libraries = set(filter(TOOLKIT.match, graph))
    roots = graph.keys() - required - libraries
    reached = _reached(graph, [*roots, *libraries, *explained, *ROLE_OF])
    for name in sorted(graph):
        if name not in reached:
            roots.add(name)
            reached |= _reached(graph, [name])
    return roots


def _reached(graph: Graph, start: Iterable[str]) -> set[str]:
    reached: set[str] = set()
    pending = list(start)
    while pending:
        name = pending.pop()
        if name not in reached:
            reached.add(name)
            pending += graph.get(name, ())
    return reached
