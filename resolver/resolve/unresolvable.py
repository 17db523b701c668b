"""Say why no stack goes with the user's other requirements, once uv has rejected them all."""

import re
from collections.abc import Sequence

from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.version import Version

from resolver.lock.problem import others_problem
from resolver.lock.uv import UnresolvableError, Uv
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding, Notice
from resolver.model.outcome import Refused
from resolver.resolve.companions import solved_names, versions_not_on_pypi
from resolver.resolve.options import ResolveOptions
from resolver.resolve.task import Task
from resolver.runtime.errors import UnavailableError
from resolver.runtime.redaction import redact
from resolver.solve.conflicts import find_conflicts
from resolver.solve.decide import solve


def others_refusal(conflicts: tuple[Finding, ...], notices: Sequence[Notice]) -> Refused:
    """Return the refusal for these conflicts."""
    return Refused(
        headline="No stack goes with your other requirements",
        conflicts=conflicts,
        notices=tuple(notices),
    )


def conflicts_with_others(
    explanation: str, options: ResolveOptions, task: Task, catalog: Catalog, uv: Uv
) -> tuple[Finding, ...]:
    """Let uv pick the GPU packages that the others want, and say why the host cannot have those.

    `explanation` is what uv said of the solver's first choice.
    """
    if "network was disabled" in explanation:
        hint = "Add the missing wheels to `--find-links`, or drop `--offline`."
        raise UnavailableError(f"Could not resolve the other packages: {explanation}", hint)
    if options.keep:
        message = f"With {' and '.join(options.keep)} kept as installed: {redact(explanation)}"
        return (Finding("fail", "requirement-conflict", message),)

    uv.awaited = versions_not_on_pypi(catalog.companions, catalog)
    try:
        packages = uv.resolve(others_problem(task.wanted))
    except UnresolvableError as error:  # They do not even go with each other.
        return (Finding("fail", _cause_code(str(error)), redact(str(error))),)

    solved = solved_names(task.request)
    pins = list(task.request.pins)
    for package in packages:
        name = package["name"]
        if name in solved and name in explanation:
            pins.append(Requirement(f"{name}=={Version(package['version']).public}"))
    request = replace(task.request, pins=tuple(pins))
    of_uv = Finding("fail", "requirement-conflict", redact(explanation))
    if solve(request, catalog) is None:
        return (*find_conflicts(request, catalog), of_uv)
    return (of_uv,)


def _cause_code(explanation: str) -> str:
    if re.search(r"no (usable )?wheels|does not satisfy Python", explanation):
        return "no-wheel-for-platform"
    if re.search(r"was not found in|there (is|are) no versions? of", explanation):
        return "version-not-published"
    return "requirement-conflict"
