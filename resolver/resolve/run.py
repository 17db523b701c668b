"""`gpustack resolve`: decide, and unless it is a dry run, lock and perhaps install."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from resolver.catalog.load import load_catalog
from resolver.model.build import ROLE_OF, Build
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice
from resolver.model.outcome import Done, Refused, Split, changes, changes_of_source
from resolver.model.request import Solution
from resolver.resolve.companions import with_builds_for
from resolver.resolve.earlier.find import earlier_requests
from resolver.resolve.earlier.inherit import inherit
from resolver.resolve.options import ResolveOptions
from resolver.resolve.task import Task, read_given, read_hosts, task_for
from resolver.rules.evidence import proof_of
from resolver.solve.decide import solve

Progress = Callable[[str], None]


def resolve(options: ResolveOptions, progress: Progress) -> Done | Refused | Split:
    catalog = load_catalog(options.matrices)
    described = read_hosts(options, catalog)
    earlier = earlier_requests(options, described.hosts)
    options, notices = inherit(options, earlier, progress)
    given = read_given(options, described)
    given = replace(given, notices=(*given.notices, *notices))
    if options.split:
        from resolver.resolve.split import resolve_split

        return resolve_split(
            options, given, catalog, lambda task: _resolve(options, task, catalog, progress)
        )
    return _resolve(options, task_for(options, given, catalog), catalog, progress)


def _resolve(
    options: ResolveOptions, task: Task, catalog: Catalog, progress: Progress
) -> Done | Refused:
    catalog = with_builds_for(task.request, catalog)
    if options.nightly:
        from resolver.resolve.nightly import with_nightlies

        listed = with_nightlies(options, task, catalog, progress)
        if isinstance(listed, Refused):
            return listed
        catalog = listed
    if (options.keep or options.install) and task.request.one_platform:
        from resolver.resolve.keep import fit_to_environment

        task, catalog = fit_to_environment(options, task, catalog, progress)
    if options.install:
        from resolver.install.run import check_before_resolving

        check_before_resolving(options, task)

    outcome: Done | Refused
    solution = solve(task.request, catalog)
    if solution is None:
        from resolver.resolve.refusal import refusal

        return refusal(task, options, catalog)
    if options.locked:
        from resolver.resolve.locked import check_locked

        outcome = check_locked(options, task, catalog, progress)
    elif options.dry_run:
        outcome = _decided(solution, task, catalog)
    else:
        from resolver.index.settings import choose_indexes

        indexes = choose_indexes(options.index, task.wanted)
        if options.install:
            from resolver.resolve.same_inputs import settle

            outcome = settle(options, task, solution, catalog, indexes, progress)
        else:
            from resolver.resolve.loop import ResolveLoop

            outcome = ResolveLoop(options, task, catalog, indexes, progress).run()
    if isinstance(outcome, Done) and options.explain:
        from resolver.resolve.refusal import explanation

        outcome = replace(outcome, explanation=explanation(outcome.stack, task, options, catalog))
    return replace(outcome, fleet=task.fleet)


def _decided(solution: Solution, task: Task, catalog: Catalog) -> Done:
    notices = [*task.notices, *solution.notices]
    solved = (*ROLE_OF, *task.request.companions)
    others = task.wanted.direct or any(r.name not in solved for r in task.wanted.requirements)
    if others:
        message = "A dry run has no network, so your other packages may yet narrow this choice"
        notices.append(Notice("others-not-resolved", message))
    builds = solution.stack.builds
    before = task.earlier.lock.builds if task.earlier else builds
    if others:  # which may be what brought a companion in
        before = tuple(build for build in before if build.name in solved)
    return Done(
        stack=solution.stack,
        hosts=task.request.hosts,
        notices=tuple(notices),
        proof=proof_of(builds, catalog),
        changes=(
            *changes_of_source(before, builds),
            *changes(_versions(before), _versions(builds)),
        ),
    )


def _versions(builds: Iterable[Build]) -> dict[str, str]:
    return {build.name: str(build.row_version) for build in builds}
