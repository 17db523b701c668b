"""Why a request has no answer: a minimal set of constraints, each with a build that shows it."""

from collections.abc import Iterable, Sequence
from itertools import chain, combinations

from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from resolver.model.build import ROLES, Role, place_of, role_of
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding
from resolver.model.host import Host
from resolver.model.request import Conflict, Request
from resolver.rules.request import pins_allow
from resolver.solve.fleet import disagreeing
from resolver.solve.search import Constraint, Search

# The easiest to change first. Those are the first to be left out of an explanation, so that what
# remains is the harder obstacle, and the harder obstacle is the first to be shown.
_RULES_BY_EASE = (
    "pin",
    "variant",
    "train",
    "yanked",
    "trap",
    "proof",
    "cuda",
    "python",
    "glibc",
    "driver",
    "nvrtc",
    "arch",
    "machine",
    "card",
)
_ROLES_BY_EASE: tuple[Role, ...] = ("torchrec", "torch", "fbgemm-gpu")
_PLACES = {None: "in our matrices", "pypi": "on PyPI", "pytorch": "on the PyTorch index"}


def find_conflicts(
    request: Request, catalog: Catalog, *, whole: bool = True
) -> tuple[Conflict, ...]:
    """Return the reasons why a request has no solution, the hardest obstacle first.

    Unless `whole`, the catalog is a part of the matrices, and nothing is claimed of the rest.
    """
    if not request.one_platform:
        return _other_platforms(request)
    if request.companions:
        without_companions = replace(request, companions=())
        if not Search(without_companions, catalog).best():
            request = without_companions
    search = search_by_card(request, catalog)
    if role := unmatched_role(search):
        return (_no_release(role, search, catalog),)

    core = minimal_core(search)
    pins = [request.pins[constraint.pin] for constraint in core if constraint.pin is not None]
    shown = [constraint for constraint in core if constraint.pin is None]
    if any(constraint.rule == "proof" for constraint in core):
        # A failed train can be dodged only by mixing trains, which nobody has asked for.
        shown = [constraint for constraint in shown if constraint.rule != "train"]
    if any(build.source == "installed" for build in catalog.builds):
        whole = False
    # The search has a host for each card, and a conflict names the host that the card is in.
    owners = []
    for host in request.hosts:
        owners += [host for _ in _by_card(host)]

    conflicts = []
    for constraint in reversed(shown):
        finding = _failure_of(constraint, core, search)
        message = finding.message
        if pins:
            message += f" (you ask for {quoted_pins(pins)})"
        elif whole and len(core) == 1 and constraint.rule not in ("card", "proof"):
            message += f". No {constraint.roles[-1]} {_place(request)} is known to fit"
        owner = None if constraint.host is None else owners[constraint.host]
        conflicts.append(Conflict("fail", finding.code, message, owner))
    return tuple(conflicts)


def _failure_of(constraint: Constraint, core: Sequence[Constraint], search: Search) -> Finding:
    """Return how the best set that keeps the rest of the core breaks this constraint."""
    nearest = search.best(set(core) - {constraint})
    assert nearest, "the core is minimal"
    return next(
        finding
        for broken, finding in nearest.findings
        if broken == constraint and finding.status == "fail"
    )


def quoted_pins(pins: Iterable[Requirement]) -> str:
    """Return the pins as a message names them, in backticks and joined by `and`."""
    return " and ".join(f"`{pin}`" for pin in pins)


def _place(request: Request) -> str:
    """Return the phrase that says where builds were looked for."""
    if request.nightly:
        return "among the nightlies"
    return _PLACES[request.source]


def search_by_card(request: Request, catalog: Catalog) -> Search:
    """Return a search with each card as a host of its own, so that one host's can disagree too."""
    hosts = []
    for host in request.hosts:
        hosts += _by_card(host)
    search = Search(replace(request, hosts=tuple(hosts)), catalog)
    for role, domain in search.domains.items():
        # A build of unknown content that fails anyway would only add a false lead.
        known = [candidate for candidate in domain if not candidate.build.gpu_code_unknown]
        if any(pins_allow(request.pins, candidate.build) for candidate in known):
            search.domains[role] = known
    return search


def _by_card(host: Host) -> list[Host]:
    """Return a host for each kind of card that this one has, or itself if it has none."""
    return [replace(host, gpus=(gpu,)) for gpu in dict.fromkeys(host.gpus)] or [host]


def unmatched_role(search: Search) -> Role | None:
    """Return the first package of which the pins allow no build at all, if there is one."""
    pins = search.request.pins
    for role, domain in search.domains.items():
        if not any(pins_allow(pins, candidate.build) for candidate in domain):
            return role
    return None


def minimal_core(search: Search) -> list[Constraint]:
    """Return constraints that no set keeps together, though without any one of them some does."""
    core = sorted(_suspects(search), key=_ease)
    for constraint in list(core):
        rest = [other for other in core if other != constraint]
        if next(search.solutions(set(rest)), None) is None:
            core = rest
    return core


def _suspects(search: Search) -> set[Constraint]:
    """Return the constraints that may have a part in the refusal."""
    hosts = frozenset([0])
    if len(search.request.hosts) > 1:
        hosts = disagreeing(search)
    suspects = {Constraint("proof", (), host=position) for position in hosts}
    for candidate in chain.from_iterable(search.domains.values()):
        for constraint, finding in candidate.findings:
            if finding.status == "fail" and (constraint.host is None or constraint.host in hosts):
                suspects.add(constraint)
    for first, second in combinations(sorted(search.domains, key=place_of), 2):
        if first in ROLES:  # no companion bears on another
            suspects.add(Constraint("train", (first, second)))
            suspects.add(Constraint("variant", (first, second)))
    return suspects


def _ease(constraint: Constraint) -> tuple[object, ...]:
    """Return a key that sorts first the constraints that are the easiest for a user to change."""
    rule = _RULES_BY_EASE.index(constraint.rule)
    roles = [_ease_of_role(role) for role in constraint.roles]
    pin = constraint.pin or 0
    host = constraint.host or 0
    return rule, roles, pin, -host


def _ease_of_role(role: Role) -> tuple[int, Role]:
    if role in _ROLES_BY_EASE:
        return _ROLES_BY_EASE.index(role), role
    return len(_ROLES_BY_EASE), role


def _other_platforms(request: Request) -> tuple[Conflict, ...]:
    """Return a conflict for each of two hosts that differ in their Python or their machine."""
    first = request.hosts[0]
    other = next(host for host in request.hosts if host.platform != first.platform)
    conflicts = []
    for host in (first, other):
        message = (
            "A lock serves one Python and one machine, and the host has "
            f"Python {host.python_label} on {host.machine}"
        )
        conflicts.append(Conflict("fail", "hosts-disagree", message, host))
    return tuple(conflicts)


def _no_release(role: Role, search: Search, catalog: Catalog) -> Conflict:
    """Return the conflict for a package of which the pins allow no build at all."""
    request = search.request
    name = _name_of_missing(role, request, catalog)
    place = _place(request)
    releases = sorted({candidate.release for candidate in search.domains[role]})
    if not releases:
        return Conflict("fail", "version-not-published", f"There is no {name} {place}")

    pins = [pin for pin in request.pins if role_of(pin.name) == role]
    newest = max(build.version for build in catalog.builds if build.role == role).public
    for pin in pins:
        if not request.nightly and _allows_only_newer(pin, newest):
            message = (
                f"`{pin}` is newer than our matrices, which end at {role} {newest}; "
                "`gpustack matrix refresh` measures newer releases"
            )
            return Conflict("fail", "unknown-release", message)

    known = "they go" if request.nightly else "we know stable releases"
    message = (
        f"No {name} {place} matches {quoted_pins(pins)}; "
        f"{known} from {releases[0]} to {releases[-1]}"
    )
    return Conflict("fail", "version-not-published", message)


def _name_of_missing(role: Role, request: Request, catalog: Catalog) -> str:
    """Return the package's name, with the kind of build if there are builds of another kind."""
    has_builds = any(build.role == role and request.offers(build) for build in catalog.builds)
    if role == "torchrec" or not has_builds:
        return role
    if request.amd:
        return f"ROCm build of {role}"
    if request.cpu and role != "torch":
        return f"CPU build of {role}"
    return role


def _allows_only_newer(pin: Requirement, version: str) -> bool:
    if pin.specifier.is_unsatisfiable():
        return False
    return pin.specifier.is_disjoint(SpecifierSet(f"<={version}"))
