"""Choose the torch to build for, with the solver, among those that the package goes with."""

from typing import NamedTuple

from msgspec.structs import replace
from packaging.requirements import Requirement

from resolver.build.plan import BuildJob, BuildPlan, Fit, plan_for
from resolver.model.build import Role
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding, Notice
from resolver.model.request import Refusal, Request
from resolver.solve.changes import changed
from resolver.solve.decide import refuse
from resolver.solve.search import Search

_STACK: tuple[Role, ...] = ("torch", "fbgemm-gpu", "torchrec")
_TORCH: tuple[Role, ...] = ("torch",)


class Choice(NamedTuple):
    plan: Fit  # a `BuildPlan` if the package has a recipe
    left_out: Role | None  # what `resolve` has to go without
    notices: tuple[Notice, ...]  # about torch


def choose(request: Request, job: BuildJob, catalog: Catalog) -> Choice | None:
    """First a torch that the rest of the stack goes with, then one whose toolkit is to be had here,
    then one whose toolkit knows the cards themselves.
    """
    if not request.one_platform:
        return None
    plans = {b.identity: plan_for(b, job) for b in catalog.builds if b.name == "torch"}
    possible = {key: plan for key, plan in plans.items() if isinstance(plan, Fit)}
    ready = {key for key, plan in possible.items() if not _lacks_tools(plan)}
    exact = {key for key, plan in possible.items() if plan.exact}
    whole = tuple(role for role in _STACK if role != job.package.name)
    for roles in (whole, _TORCH):
        for allowed in (ready & exact, ready, exact, possible.keys()):
            narrowed = replace(request, roles=roles, refuted=frozenset(plans.keys() - allowed))
            if answer := Search(narrowed, catalog).best():
                found = (finding for rule, finding in answer.findings if rule.roles == _TORCH)
                return Choice(
                    possible[answer.stack.builds[0].identity],
                    None if roles == whole else whole[1],
                    tuple(dict.fromkeys(Notice(each.code, each.message) for each in found)),
                )
    return None


def _lacks_tools(fit: Fit) -> bool:
    """Return whether gpustack would do the building, and this machine lacks a tool for it."""
    return isinstance(fit, BuildPlan) and bool(fit.missing)


def explain(request: Request, job: BuildJob, catalog: Catalog) -> Refusal:
    """For a request that `choose` has no answer to. Each remedy has one."""
    request = alone = replace(request, roles=_TORCH)
    if len(job.releases) == 1 and job.releases[0].torch:
        pin = Requirement(f"torch{job.releases[0].torch}")
        if not any(build.source == "installed" for build in catalog.builds):
            alone = replace(request, pins=(*request.pins, pin))
    if answer := request.one_platform and Search(alone, catalog).best():
        finding = plan_for(answer.stack.builds[0], job)
        assert isinstance(finding, Finding), "`choose` would have taken it"
        return Refusal((finding,))
    found = refuse(alone, catalog)
    remedies = []
    for remedy in found.remedies:
        if not (remedy.cpu or remedy.split or remedy.require or remedy.loosen):
            other = changed(request, remedy)
            if choose(other, job._replace(hosts=other.hosts), catalog):
                remedies.append(remedy)
    conflicts = (
        replace(each, message=each.message.replace("(you ask for `", "(the build needs `"))
        for each in found.conflicts
    )
    return Refusal(tuple(conflicts), tuple(remedies))
