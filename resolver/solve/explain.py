"""Why each train newer than a solution's was passed over, and what would unlock it."""

from msgspec.structs import replace
from packaging.version import Version

from resolver.model.build import Build, Role, Stack, minor_of, role_of
from resolver.model.catalog import Catalog
from resolver.model.request import Conflict, PassedOver, Remedy, Request
from resolver.solve.conflicts import find_conflicts, quoted_pins, search_by_card, unmatched_role
from resolver.solve.remedies import find_remedies
from resolver.solve.search import Answer, Search

_CAVEATS_SHOWN = 3


def explain(stack: Stack, request: Request, catalog: Catalog) -> tuple[PassedOver, ...]:
    """Return each train that is newer than the stack's, the newest first, with its reasons.

    A train is led by its fbgemm-gpu. In a stack of torch alone, each minor release is a train.
    """
    lead, *extensions = stack.core
    found = []
    if extensions:
        lead = extensions[0]
        found += _torches_without_fbgemm(stack, catalog)
    for minor in _minors_after(minor_of(lead.version), lead.role, catalog):
        found.append(_passed_over(lead.role, minor, stack, request, catalog))
    return tuple(found)


def _minors_after(last: Version, role: Role, catalog: Catalog) -> list[Version]:
    """Return the package's minor releases after `last` that are not yanked, the newest first."""
    builds = (build for build in catalog.builds if build.role == role and not build.yanked)
    minors = {minor_of(build.version) for build in builds}
    return sorted((minor for minor in minors if minor > last), reverse=True)


def _torches_without_fbgemm(stack: Stack, catalog: Catalog) -> list[PassedOver]:
    """Return the torches that are newer than the stack's and than any fbgemm-gpu's."""
    last = minor_of(stack.builds[0].version)
    for build in catalog.builds:
        if build.role == "fbgemm-gpu" and build.for_torch:
            last = max(last, build.for_torch)
    found = []
    for minor in _minors_after(last, "torch", catalog):
        message = f"No fbgemm-gpu in our matrices is made for torch {minor}"
        conflict = Conflict("fail", "torch-abi-mismatch", message)
        found.append(PassedOver("torch", minor, (conflict,)))
    return found


def _passed_over(
    role: Role, minor: Version, chosen: Stack, request: Request, catalog: Catalog
) -> PassedOver:
    """Return why the train that this release leads was not chosen, and what would unlock it."""
    train = replace(catalog, builds=_builds_of_train(role, minor, catalog))
    pin = f"{role}=={minor}.*"
    remedies: tuple[Remedy, ...] = ()
    answer = Search(request, train).best()
    if answer is None:
        reasons = _unmatched(request, train) or find_conflicts(request, train, whole=False)
        remedies = find_remedies(request, train, reasons, cpu=False)
    elif reasons := _less_preferred(answer, chosen, request):
        remedies = (Remedy(message=f"Ask for `{pin}`, for {answer.stack}"),)
    else:
        message = "Your other requirements, or what the index holds, ruled it out"
        reasons = (Conflict("fail", "narrowed", message),)
    pinned = [_with_pin(remedy, role, pin, train) for remedy in remedies if not remedy.split]
    return PassedOver(role, minor, reasons, tuple(pinned))


def _with_pin(remedy: Remedy, role: Role, pin: str, train: Catalog) -> Remedy:
    """Return the remedy pinned, so that it takes this train even where another is preferred."""
    if remedy.build:
        package, *others = remedy.build
        if package == role:
            return replace(remedy, build=(pin, *others))
        # It builds a companion, which would else be built for the newest torch.
        torch = max(minor_of(build.version) for build in train.builds if build.role == "torch")
        return replace(remedy, build=(*remedy.build, f"torch=={torch}.*"))
    if remedy.require:
        return remedy
    return replace(remedy, require=pin)


def _builds_of_train(role: Role, minor: Version, catalog: Catalog) -> tuple[Build, ...]:
    """Return the builds of one minor release, and those of other packages that may join them."""
    leads = [
        build for build in catalog.builds if build.role == role and minor_of(build.version) == minor
    ]
    torches = {build.for_torch for build in leads}

    def may_join(build: Build) -> bool:
        if build.source == "installed" or build.companion or build.for_fbgemm == minor:
            return True
        return build.role == "torch" and (None in torches or minor_of(build.version) in torches)

    others = [build for build in catalog.builds if build.role != role and may_join(build)]
    return (*leads, *others)


def _unmatched(request: Request, train: Catalog) -> tuple[Conflict, ...]:
    """Return a conflict if the train has no build of some package that the pins allow."""
    search = search_by_card(request, train)
    role = unmatched_role(search)
    if role is None:
        return ()
    if not search.domains[role]:
        message = f"We know of no {role} of this train, for this kind of host and this index"
        return (Conflict("fail", "version-not-published", message),)
    asked = quoted_pins(pin for pin in request.pins if role_of(pin.name) == role)
    message = f"It has {role} {search.domains[role][0].release}, and you ask for {asked}"
    return (Conflict("fail", "requirement-conflict", message),)


def _less_preferred(answer: Answer, chosen: Stack, request: Request) -> tuple[Conflict, ...]:
    """Return the first step of the preference that speaks against a set that fits."""
    caveats = dict.fromkeys(
        finding for _, finding in answer.findings if finding.status in ("unknown", "caveat")
    )
    if caveats:
        conflicts = [Conflict(caveat.status, caveat.code, caveat.message) for caveat in caveats]
        return tuple(conflicts[:_CAVEATS_SHOWN])

    for build in chosen.builds:
        if request.kept.get(build.role) == build.version:
            message = f"It fits, but {build} is locked or installed, and fits too"
            return (Conflict("caveat", "pin-kept", message),)

    if request.cpu:
        torch = answer.stack.builds[0]
        if torch.cuda and not chosen.builds[0].cuda:
            message = f"It fits, but {torch} brings gigabytes of CUDA"
            return (Conflict("caveat", "larger-download", message),)
        return ()

    for build in answer.stack.core:
        if build.evidence == "declared":
            message = f"It should fit, but nobody has measured {build}"
            return (Conflict("caveat", "newer-declared-set", message),)
    return ()
