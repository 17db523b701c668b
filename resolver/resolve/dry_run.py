"""The outcome of `resolve --dry-run`, which is a decision and no lock."""

from collections.abc import Iterable

from resolver.model.build import Build
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice
from resolver.model.outcome import Done, changes, changes_of_source
from resolver.model.request import Solution
from resolver.resolve.companions import has_other_packages, solved_names
from resolver.resolve.task import Task
from resolver.rules.evidence import proof_of


def dry_run_outcome(solution: Solution, task: Task, catalog: Catalog) -> Done:
    """Return the solver's stack, with how it differs from that of the lock which is there."""
    notices = [*task.notices, *solution.notices]
    new_builds = solution.stack.builds
    old_builds = task.earlier.lock.builds if task.earlier else new_builds
    if has_other_packages(task.wanted, task.request):
        message = "A dry run has no network, so your other packages may yet narrow this choice"
        notices.append(Notice("others-not-resolved", message))
        # Those packages may be what brought a companion into the lock.
        solved = solved_names(task.request)
        old_builds = tuple(build for build in old_builds if build.name in solved)
    of_source = changes_of_source(old_builds, new_builds)
    of_version = changes(_versions(old_builds), _versions(new_builds))
    return Done(
        stack=solution.stack,
        hosts=task.request.hosts,
        notices=tuple(notices),
        proof=proof_of(new_builds, catalog),
        changes=(*of_source, *of_version),
    )


def _versions(builds: Iterable[Build]) -> dict[str, str]:
    return {build.name: str(build.row_version) for build in builds}
