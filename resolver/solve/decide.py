"""The solver's entry: a stack with what to know about it, or a refusal."""

from collections.abc import Iterator

from msgspec.structs import replace
from packaging.version import Version

from resolver.model.build import Stack
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice
from resolver.model.request import Refusal, Request, Solution
from resolver.rules.evidence import with_evidence
from resolver.rules.pairing import check_pair
from resolver.rules.rocm import UNTESTED
from resolver.solve.conflicts import find_conflicts
from resolver.solve.remedies import find_remedies
from resolver.solve.search import ORDER, Answer, Search


def solve(request: Request, catalog: Catalog) -> Solution | None:
    search = Search(request, catalog)
    answer = search.best() if request.one_platform else None
    if answer is None:
        return None
    notices = [*_notices(answer), *_passed_over(request, answer.stack, catalog)]
    notices += _unused_overlays(search, answer.stack, catalog)
    return Solution(with_evidence(answer.stack, catalog), tuple(dict.fromkeys(notices)))


def refuse(request: Request, catalog: Catalog) -> Refusal:
    """Explain a request that `solve` has no answer to."""
    conflicts = find_conflicts(request, catalog)
    return Refusal(conflicts, find_remedies(request, catalog, conflicts))


def _notices(answer: Answer) -> list[Notice]:
    notices = [Notice(finding.code, finding.message) for _, finding in answer.findings]
    # torch's toolkit is the newest in a stack, and it comes last, so its warning says it all.
    older = [notice for notice in notices if notice.code == "driver-older-than-toolkit"]
    notices = [notice for notice in notices if notice not in older] + older[-1:]
    if day := answer.stack.builds[0].nightly:
        message = (
            f"These are the nightlies of {day}. The index lists only about the last 60 of each "
            "package, so this lock will stop installing: keep its files with `gpustack bundle`"
        )
        notices.append(Notice("nightly-expires", message))
    if answer.stack.builds[0].rocm:
        notices.append(UNTESTED)
    for build in answer.stack.builds:
        notices += [
            Notice(
                "needs-preload",
                f"{build} does not load by itself, as {trap.why}. gpustack and install.sh make "
                "the environment load it at start; after a plain pip or uv install, put "
                f"`{library.rpartition('/')[0]}` of site-packages on LD_LIBRARY_PATH",
            )
            for trap in build.traps
            for library in trap.preloads
        ]
    return notices


def _unused_overlays(search: Search, stack: Stack, catalog: Catalog) -> Iterator[Notice]:
    """Whoever measured a wheel expects to get it."""
    for at, chosen in enumerate(stack.builds):
        unused = [each for each in search.domains[chosen.role] if each.build.source == "overlay"]
        if chosen.source == "overlay" or not unused:
            continue
        build, findings = unused[0].build, [finding for _, finding in unused[0].findings]
        for first in stack.builds[:at]:
            findings += check_pair(first, build, catalog.lacks).values()
        for second in stack.builds[at + 1 :]:
            findings += check_pair(build, second, catalog.lacks).values()
        against = (finding.message for finding in findings if finding.status != "warning")
        why = next(against, f"{chosen} is preferred; a pin takes yours")
        yield Notice("overlay-not-used", f"Your in-house {build} is passed over: {why}")


def _releases(stack: Stack) -> list[Version]:
    by_role = {build.role: Version(build.version.public) for build in stack.builds}
    return [by_role[role] for role in ORDER[:2] if role in by_role]


def _passed_over(request: Request, stack: Stack, catalog: Catalog) -> list[Notice]:
    if request.source or request.cpu or any(b.evidence == "declared" for b in stack.core):
        return []
    afresh = Search(replace(request, kept={}), catalog).best() if request.kept else None
    other = Search(replace(request, source="pytorch", kept={}), catalog).best()
    if other is None or _releases(other.stack) <= _releases(afresh.stack if afresh else stack):
        return []
    message = (
        f"The PyTorch index is declared to have a newer set, which nobody has measured: "
        f"{other.stack}. `--source pytorch` takes it"
    )
    return [Notice("newer-declared-set", message)]
