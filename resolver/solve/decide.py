"""The solver's entry: a stack with what to know about it, or a refusal."""

from collections.abc import Iterator

from msgspec.structs import replace
from packaging.version import Version

from resolver.model.build import Build, Stack
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice
from resolver.model.request import Refusal, Request, Solution
from resolver.rules.evidence import with_evidence
from resolver.rules.pairing import check_pair
from resolver.rules.rocm import UNTESTED
from resolver.solve.conflicts import find_conflicts
from resolver.solve.remedies import find_remedies
from resolver.solve.search import Answer, Search


def solve(request: Request, catalog: Catalog) -> Solution | None:
    """Return the most preferred stack that meets the request, or None if no stack does."""
    if not request.one_platform:
        return None
    search = Search(request, catalog)
    answer = search.best()
    if answer is None:
        return None
    notices = [
        *_notices(answer),
        *_newer_declared_set(request, answer.stack, catalog),
        *_unused_overlays(search, answer.stack, catalog),
    ]
    return Solution(with_evidence(answer.stack, catalog), tuple(dict.fromkeys(notices)))


def refuse(request: Request, catalog: Catalog) -> Refusal:
    """Explain a request that `solve` has no answer to."""
    conflicts = find_conflicts(request, catalog)
    return Refusal(conflicts, find_remedies(request, catalog, conflicts))


def _notices(answer: Answer) -> list[Notice]:
    """Return what the user should know about the chosen builds."""
    notices = []
    older_driver = None
    for _, finding in answer.findings:
        notice = Notice(finding.code, finding.message)
        if notice.code == "driver-older-than-toolkit":
            # torch's toolkit is the newest in a stack, and it comes last, so it says it all.
            older_driver = notice
        else:
            notices.append(notice)
    if older_driver:
        notices.append(older_driver)

    torch = answer.stack.builds[0]
    if day := torch.nightly:
        message = (
            f"These are the nightlies of {day}. The index lists only about the last 60 of each "
            "package, so this lock will stop installing: keep its files with `gpustack bundle`"
        )
        notices.append(Notice("nightly-expires", message))
    if torch.rocm:
        notices.append(UNTESTED)
    for build in answer.stack.builds:
        notices += _preload_notices(build)
    return notices


def _preload_notices(build: Build) -> Iterator[Notice]:
    for trap in build.traps:
        for library in trap.preloads:
            folder, _, _ = library.rpartition("/")
            message = (
                f"{build} does not load by itself, as {trap.why}. gpustack and install.sh make "
                "the environment load it at start; after a plain pip or uv install, put "
                f"`{folder}` of site-packages on LD_LIBRARY_PATH"
            )
            yield Notice("needs-preload", message)


def _unused_overlays(search: Search, stack: Stack, catalog: Catalog) -> Iterator[Notice]:
    """Yield why each in-house build is passed over, as whoever measured one expects to get it."""
    for position, chosen in enumerate(stack.builds):
        domain = search.domains[chosen.role]
        in_house = [candidate for candidate in domain if candidate.build.source == "overlay"]
        if chosen.source == "overlay" or not in_house:
            continue
        newest = in_house[0]
        findings = [finding for _, finding in newest.findings]
        for first in stack.builds[:position]:
            findings += check_pair(first, newest.build, catalog.lacks).values()
        for second in stack.builds[position + 1 :]:
            findings += check_pair(newest.build, second, catalog.lacks).values()
        against = (finding.message for finding in findings if finding.status != "warning")
        why = next(against, f"{chosen} is preferred; a pin takes yours")
        yield Notice("overlay-not-used", f"Your in-house {newest.build} is passed over: {why}")


def _leading_releases(stack: Stack) -> list[Version]:
    """Return the releases by which one stack is newer than another: fbgemm-gpu's, then torch's."""
    by_role = {build.role: Version(build.version.public) for build in stack.builds}
    return [by_role[role] for role in ("fbgemm-gpu", "torch") if role in by_role]


def _newer_declared_set(request: Request, stack: Stack, catalog: Catalog) -> list[Notice]:
    """Return a notice if a newer set fits, and was passed over only for not being measured."""
    if request.source or request.cpu:
        return []
    if any(build.evidence == "declared" for build in stack.core):
        return []
    afresh = replace(request, kept={})
    if request.kept and (unlocked := Search(afresh, catalog).best()):
        stack = unlocked.stack  # being held back by an earlier lock is another matter
    declared = Search(replace(afresh, source="pytorch"), catalog).best()
    if declared is None or _leading_releases(declared.stack) <= _leading_releases(stack):
        return []
    message = (
        "The PyTorch index is declared to have a newer set, which nobody has measured: "
        f"{declared.stack}. `--source pytorch` takes it"
    )
    return [Notice("newer-declared-set", message)]
