"""Why each train newer than a solution's was passed over, and what would unlock it."""

from msgspec.structs import replace
from packaging.version import Version

from resolver.model.build import Build, Role, Stack, minor_of, role_of
from resolver.model.catalog import Catalog
from resolver.model.request import Conflict, PassedOver, Remedy, Request
from resolver.solve.conflicts import find_conflicts, search_by_card, unmatched_role
from resolver.solve.remedies import find_remedies
from resolver.solve.search import Answer, Search


def explain(stack: Stack, request: Request, catalog: Catalog) -> tuple[PassedOver, ...]:
    """The newest first. In a stack of torch alone, each minor release of torch is a train."""
    lead = stack.core[:2][-1]
    newer = {minor_of(b.version) for b in catalog.builds if b.role == lead.role and not b.yanked}
    found = [
        _passed_over(lead.role, minor, stack, request, catalog)
        for minor in sorted(newer, reverse=True)
        if minor > minor_of(lead.version)
    ]
    return (*(_without_partner(stack, catalog) if lead.role != "torch" else ()), *found)


def _without_partner(stack: Stack, catalog: Catalog) -> list[PassedOver]:
    partners = [b.for_torch for b in catalog.builds if b.role == "fbgemm-gpu" and b.for_torch]
    last = max([minor_of(stack.builds[0].version), *partners])
    ahead = {minor_of(b.version) for b in catalog.builds if b.role == "torch" and not b.yanked}
    found = []
    for minor in sorted((minor for minor in ahead if minor > last), reverse=True):
        message = f"No fbgemm-gpu in our matrices is made for torch {minor}"
        found.append(PassedOver("torch", minor, (Conflict("fail", "torch-abi-mismatch", message),)))
    return found


def _passed_over(
    role: Role, minor: Version, chosen: Stack, request: Request, catalog: Catalog
) -> PassedOver:
    part = replace(catalog, builds=_train(role, minor, catalog))
    pin = f"{role}=={minor}.*"
    remedies: tuple[Remedy, ...]
    if answer := Search(request, part).best():
        reasons = _less_preferred(answer, chosen, request)
        remedies = (Remedy(message=f"Ask for `{pin}`, for {answer.stack}"),) if reasons else ()
        message = "Your other requirements, or what the index holds, ruled it out"
        reasons = reasons or (Conflict("fail", "narrowed", message),)
    else:
        reasons = _unmatched(request, part) or find_conflicts(request, part, whole=False)
        remedies = find_remedies(request, part, reasons, cpu=False)
    # With the pin, a remedy takes this train even where another would then be preferred.
    pinned = (_with_pin(each, role, pin, part) for each in remedies)
    return PassedOver(role, minor, reasons, tuple(each for each in pinned if not each.split))


def _with_pin(remedy: Remedy, role: Role, pin: str, train: Catalog) -> Remedy:
    if remedy.build[:1] == (role,):
        return replace(remedy, build=(pin, *remedy.build[1:]))
    if remedy.build:  # a companion, which would else be built for the newest torch
        torches = {minor_of(b.version) for b in train.builds if b.role == "torch"}
        return replace(remedy, build=(*remedy.build, f"torch=={max(torches)}.*"))
    return remedy if remedy.require else replace(remedy, require=pin)


def _train(role: Role, minor: Version, catalog: Catalog) -> tuple[Build, ...]:
    leads = [b for b in catalog.builds if b.role == role and minor_of(b.version) == minor]
    torches = {build.for_torch for build in leads}
    others = (
        build
        for build in catalog.builds
        if build.role != role
        and (
            build.source == "installed"
            or build.companion
            or build.for_fbgemm == minor
            or (build.role == "torch" and (None in torches or minor_of(build.version) in torches))
        )
    )
    return (*leads, *others)


def _unmatched(request: Request, part: Catalog) -> tuple[Conflict, ...]:
    search = search_by_card(request, part)
    role = unmatched_role(search)
    if role is None:
        return ()
    if not search.domains[role]:
        message = f"We know of no {role} of this train, for this kind of host and this index"
        return (Conflict("fail", "version-not-published", message),)
    asked = " and ".join(f"`{pin}`" for pin in request.pins if role_of(pin.name) == role)
    message = f"It has {role} {search.domains[role][0].release}, and you ask for {asked}"
    return (Conflict("fail", "requirement-conflict", message),)


def _less_preferred(answer: Answer, chosen: Stack, request: Request) -> tuple[Conflict, ...]:
    """The first step of the preference that speaks against a set that fits."""
    builds = answer.stack.builds
    if caveats := [f for _, f in answer.findings if f.status in ("unknown", "caveat")]:
        return tuple(Conflict(f.status, f.code, f.message) for f in dict.fromkeys(caveats))[:3]
    if held := [b for b in chosen.builds if request.kept.get(b.role) == b.version]:
        code, message = "pin-kept", f"It fits, but {held[0]} is locked or installed, and fits too"
    elif request.cpu and builds[0].cuda and not chosen.builds[0].cuda:
        code, message = "larger-download", f"It fits, but {builds[0]} brings gigabytes of CUDA"
    elif declared := [b for b in answer.stack.core if b.evidence == "declared" and not request.cpu]:
        code, message = (
            "newer-declared-set",
            f"It should fit, but nobody has measured {declared[0]}",
        )
    else:
        return ()
    return (Conflict("caveat", code, message),)
