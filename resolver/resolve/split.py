"""`resolve --split`: one lock for each of the fewest groups of hosts that can share one."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from msgspec.structs import replace

from resolver.lock.platform import lock_name
from resolver.lock.store import locks_in
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice
from resolver.model.host import Host
from resolver.model.outcome import Done, Refused, Split
from resolver.resolve.companions import with_builds_for
from resolver.resolve.options import ResolveOptions
from resolver.resolve.refusal import refusal
from resolver.resolve.task import Inputs, Task, task_for
from resolver.runtime.transaction import atomic_dir
from resolver.solve import fleet
from resolver.solve.conflicts import find_conflicts
from resolver.solve.decide import solve


def resolve_split(
    options: ResolveOptions,
    given: Inputs,
    catalog: Catalog,
    resolve: Callable[[Task], Done | Refused],
) -> Split | Refused:
    """No lock is written until all are made, and then all change as one."""
    tasks = _tasks(options, given, catalog)
    if isinstance(tasks, Refused):
        return tasks
    parts = []
    absent = {each for task in tasks for each in (task.out, *task.out.parents) if not each.exists()}
    with ExitStack() as undo:
        undo.callback(_remove_empty, absent)
        with atomic_dir.postponing() as locks:
            for task in tasks:
                outcome = resolve(task)
                if isinstance(outcome, Refused):
                    folder = f"`{task.out}`"
                    where = "" if folder in outcome.headline else f", for {folder}"
                    return replace(outcome, headline=outcome.headline + where)
                parts.append((task.out, outcome))
        atomic_dir.replace_together(locks)
        undo.pop_all()
    return Split(tuple(parts), _on_others([task.out for task in tasks]))


def _on_others(ours: list[Path]) -> tuple[Notice, ...]:
    """A lock of an earlier split may fit a host too, and a job may still name it."""
    home = ours[0].parent
    others = ", ".join(each.name for each in locks_in(home) if each not in ours)
    message = (
        f"`{home}` also holds locks that are not of this split, and stay as they are: {others}"
    )
    return (Notice("other-locks", message),) * bool(others)


def _remove_empty(folders: Iterable[Path]) -> None:
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            folder.rmdir()


def _tasks(options: ResolveOptions, given: Inputs, catalog: Catalog) -> list[Task] | Refused:
    """`--out` is the folder that holds the locks."""
    afresh = replace(options, fresh=True)

    def part(hosts: tuple[Host, ...]) -> Inputs:
        return replace(given, fleet={host: given.fleet[host] for host in hosts})

    groups: list[tuple[Host, ...]] = []
    # A requirement's marker may hold on one platform and not on another.
    for platform in dict.fromkeys(host.platform for host in given.fleet):
        hosts = tuple(host for host in given.fleet if host.platform == platform)
        request = task_for(afresh, part(hosts), catalog).request
        catalog = with_builds_for(request, catalog)
        found = fleet.split(request, catalog)
        if found is None:
            alone = (task_for(afresh, part((host,)), catalog) for host in hosts)
            stuck = [task for task in alone if solve(task.request, catalog) is None]
            return _refusal(stuck, task_for(afresh, given, catalog), options, catalog)
        groups += found

    tasks = []
    taken: Counter[str] = Counter()
    for hosts in sorted(groups, key=lambda hosts: (lock_name(hosts), sorted(map(repr, hosts)))):
        taken[name := lock_name(hosts)] += 1
        name += f"-{taken[name]}" if taken[name] > 1 else ""
        out = (options.out or options.lockfiles) / name
        tasks.append(task_for(replace(options, out=out), part(hosts), catalog))
    return tasks


def _refusal(stuck: list[Task], whole: Task, options: ResolveOptions, catalog: Catalog) -> Refused:
    """The remedies must hold for the whole fleet, as their arguments name all of it."""
    conflicts = [each for task in stuck for each in find_conflicts(task.request, catalog)]
    return replace(
        refusal(whole, options, catalog),
        headline="Some hosts have no stack, even by themselves",
        conflicts=tuple(dict.fromkeys(conflicts)),
    )
