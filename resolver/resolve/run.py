"""`gpustack resolve`: decide, and unless it is a dry run, lock and perhaps install."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from resolver.catalog.load import load_catalog
from resolver.index.settings import choose_indexes
from resolver.install.run import choose_target
from resolver.model.build import ROLE_OF, Build
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice
from resolver.model.outcome import Done, Refused, Split, changes, changes_of_source
from resolver.model.request import Solution
from resolver.resolve.companions import with_builds_for
from resolver.resolve.earlier.find import earlier_requests
from resolver.resolve.earlier.inherit import inherit
from resolver.resolve.keep import fit_to_environment
from resolver.resolve.locked import check_locked
from resolver.resolve.loop import ResolveLoop
from resolver.resolve.nightly import with_nightlies
from resolver.resolve.options import ResolveOptions
from resolver.resolve.refusal import explanation, refusal
from resolver.resolve.same_inputs import settle
from resolver.resolve.split import resolve_split
from resolver.resolve.task import Task, read_given, read_hosts, task_for
from resolver.rules.evidence import proof_of
from resolver.runtime.environment.target import check_keeps_cuda
from resolver.runtime.installer.fresh import check_gpu_possible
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
        return resolve_split(
            options, given, catalog, lambda task: _resolve(options, task, catalog, progress)
        )
    return _resolve(options, task_for(options, given, catalog), catalog, progress)


def _resolve(
    options: ResolveOptions, task: Task, catalog: Catalog, progress: Progress
) -> Done | Refused:
    catalog = with_builds_for(task.request, catalog)
    if options.nightly:
        listed = with_nightlies(options, task, catalog, progress)
        if isinstance(listed, Refused):
            return listed
        catalog = listed
    if (options.keep or options.install) and task.request.one_platform:
        task, catalog = fit_to_environment(options, task, catalog, progress)
    if options.install:
        check_before_resolving(options, task)

    outcome: Done | Refused
    solution = solve(task.request, catalog)
    if solution is None:
        return refusal(task, options, catalog)
    if options.locked:
        outcome = check_locked(options, task, catalog, progress)
    elif options.dry_run:
        outcome = _decided(solution, task, catalog)
    else:
        indexes = choose_indexes(options.index, task.wanted)
        if options.install:
            outcome = settle(options, task, solution, catalog, indexes, progress)
        else:
            outcome = ResolveLoop(options, task, catalog, indexes, progress).run()
    if isinstance(outcome, Done) and options.explain:
        outcome = replace(outcome, explanation=explanation(outcome.stack, task, options, catalog))
    return replace(outcome, fleet=task.fleet)


def check_before_resolving(options: ResolveOptions, task: Task) -> None:
    """The refusals that need no lock, so that they come before any download."""
    target = choose_target(options.target, task.out, keeps=options.keep)
    stays = set(task.request.roles) <= set(options.keep)
    if task.request.cpu and not options.host.cpu and not stays:
        check_keeps_cuda(target)
    if task.request.cpu and options.target.require_gpu:
        check_gpu_possible("cpu")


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
