"""Why a request has no answer: a minimal set of constraints, each with a build that shows it."""

from __future__ import annotations

from itertools import combinations

from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from resolver.model.build import ROLES, Build, Role, place_of, role_of
from resolver.model.catalog import Catalog
from resolver.model.host import Host
from resolver.model.request import Conflict, Request
from resolver.rules.request import check_pin
from resolver.solve.fleet import disagreeing
from resolver.solve.search import Constraint, Search

# The easiest to change first. Those are the first to be left out of an explanation, so that what
# remains is the harder obstacle, and the harder obstacle is the first to be shown.
_RULES = (
    "pin", "variant", "train", "yanked", "trap", "proof", "cuda", "python", "glibc", "driver",
    "nvrtc", "arch", "machine", "card",
)  # fmt: skip
_ROLES: tuple[Role, ...] = ("torchrec", "torch", "fbgemm-gpu")
_PLACES = {None: "in our matrices", "pypi": "on PyPI", "pytorch": "on the PyTorch index"}


def find_conflicts(
    request: Request, catalog: Catalog, *, whole: bool = True
) -> tuple[Conflict, ...]:
    """For a request that has no solution. Unless `whole`, the catalog is a part of the matrices."""
    if not request.one_platform:
        return _other_platforms(request)
    if request.companions and not Search(replace(request, companions=()), catalog).best():
        request = replace(request, companions=())
    search = search_by_card(request, catalog)
    if role := unmatched_role(search):
        return (_no_release(role, search, catalog),)
    core = minimal_core(search)
    owners = [host for host in request.hosts for _ in _by_card(host)]

    asked = " and ".join(f"`{request.pins[c.pin]}`" for c in core if c.pin is not None)
    whole = whole and not any(build.source == "installed" for build in catalog.builds)
    proved = any(constraint.rule == "proof" for constraint in core)
    conflicts = []
    # A failed train can be dodged only by mixing trains, which nobody has asked for.
    shown = [c for c in core if c.pin is None and not (proved and c.rule == "train")]
    for constraint in reversed(shown):
        nearest = search.best(set(core) - {constraint})
        assert nearest, "the core is minimal"
        finding = next(f for c, f in nearest.findings if c == constraint and f.status == "fail")
        message = finding.message
        if asked:
            message += f" (you ask for {asked})"
        elif len(core) == 1 and constraint.rule not in ("card", "proof") and whole:
            message += f". No {constraint.roles[-1]} {_place(request)} is known to fit"
        host = None if constraint.host is None else owners[constraint.host]
        conflicts.append(Conflict("fail", finding.code, message, host))
    return tuple(conflicts)


def _place(request: Request) -> str:
    return "among the nightlies" if request.nightly else _PLACES[request.source]


def search_by_card(request: Request, catalog: Catalog) -> Search:
    """With each card as a host of its own, so that two cards of one host can disagree too."""
    hosts = [part for host in request.hosts for part in _by_card(host)]
    search = Search(replace(request, hosts=tuple(hosts)), catalog)
    for role, domain in search.domains.items():
        # A build of unknown content that fails anyway would only add a false lead.
        known = [each for each in domain if not _unread(each.build)]
        if any(not any(check_pin(pin, each.build) for pin in request.pins) for each in known):
            search.domains[role] = known
    return search


def _unread(build: Build) -> bool:
    return bool(build.cuda and not build.fatbins) or bool(build.rocm and not build.gfx)


def _by_card(host: Host) -> list[Host]:
    return [replace(host, gpus=(gpu,)) for gpu in dict.fromkeys(host.gpus)] or [host]


def unmatched_role(search: Search) -> Role | None:
    """The package of which the pins allow no build at all."""
    pins = search.request.pins
    for role, domain in search.domains.items():
        if all(any(check_pin(pin, each.build) for pin in pins) for each in domain):
            return role
    return None


def minimal_core(search: Search) -> list[Constraint]:
    """Constraints that no set keeps together, though without any one of them some set does."""
    hosts = disagreeing(search) if len(search.request.hosts) > 1 else frozenset([0])
    found = {
        constraint
        for domain in search.domains.values()
        for candidate in domain
        for constraint, finding in candidate.findings
        if finding.status == "fail" and (constraint.host is None or constraint.host in hosts)
    }
    every = combinations(sorted(search.domains, key=place_of), 2)
    pairs = (pair for pair in every if pair[0] in ROLES)
    found |= {Constraint(rule, roles) for roles in pairs for rule in ("train", "variant")}
    found |= {Constraint("proof", (), host=at) for at in hosts}
    core = sorted(found, key=_ease)
    for constraint in list(core):
        rest = [other for other in core if other != constraint]
        if next(search.solutions(set(rest)), None) is None:
            core = rest
    return core


def _ease(constraint: Constraint) -> tuple[object, ...]:
    roles = [(_ROLES.index(r) if r in _ROLES else len(_ROLES), r) for r in constraint.roles]
    return _RULES.index(constraint.rule), roles, constraint.pin or 0, -(constraint.host or 0)


def _other_platforms(request: Request) -> tuple[Conflict, ...]:
    first = request.hosts[0]
    other = next(host for host in request.hosts if host.platform != first.platform)
    return tuple(
        Conflict(
            "fail",
            "hosts-disagree",
            "A lock serves one Python and one machine, and the host has "
            f"Python {host.python_label} on {host.machine}",
            host,
        )
        for host in (first, other)
    )


def _no_release(role: Role, search: Search, catalog: Catalog) -> Conflict:
    pins: list[Requirement] = [p for p in search.request.pins if role_of(p.name) == role]
    place = _place(search.request)
    request = search.request
    known = any(build.role == role and request.offers(build) for build in catalog.builds)
    kind = "ROCm" if request.amd else "CPU" if request.cpu and role != "torch" else None
    name = f"{kind} build of {role}" if kind and known and role != "torchrec" else role
    releases = sorted({candidate.release for candidate in search.domains[role]})
    if not releases:
        return Conflict("fail", "version-not-published", f"There is no {name} {place}")
    newest = max(build.version for build in catalog.builds if build.role == role).public
    for pin in pins:
        possible = not pin.specifier.is_unsatisfiable()
        if (
            possible
            and not request.nightly
            and pin.specifier.is_disjoint(SpecifierSet(f"<={newest}"))
        ):
            message = f"`{pin}` is newer than our matrices, which end at {role} {newest}"
            message += "; `gpustack matrix refresh` measures newer releases"
            return Conflict("fail", "unknown-release", message)
    asked = " and ".join(f"`{pin}`" for pin in pins)
    span = "they go" if request.nightly else "we know stable releases"
    span += f" from {releases[0]} to {releases[-1]}"
    return Conflict("fail", "version-not-published", f"No {name} {place} matches {asked}; {span}")
