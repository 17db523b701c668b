"""Ways out of a refusal, cheapest first. Each is solved before it is offered."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product

from msgspec.structs import replace

from resolver.model.build import Build, Stack, minor_of, role_of
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding
from resolver.model.request import Remedy, Request
from resolver.rules.fit import check_fit
from resolver.rules.request import check_pin, pins_allow
from resolver.solve import changes, fleet
from resolver.solve.search import Answer, Rules, Search

_CPU = Remedy(message="Leave the GPU unused, with `--cpu`", cpu=True)
_TORCH_ALONE = Remedy(message="Leave fbgemm-gpu and torchrec out", torch_alone=True)
# What none of the changes helps against.
_FIXED = Rules({"train", "variant", "yanked", "trap", "proof", "machine", "cuda", "arch", "nvrtc"})
_SETS_TRIED = 40
_OF_THE_CARD = ("arch-not-compiled", "toolkit-mismatch")
# The causes that lie in how a wheel was built.
_OF_THE_WHEEL = {
    "arch-not-compiled",
    "ptx-too-new",
    "glibc-too-old",
    "no-wheel-for-platform",
    "nonstandard-torch-build",
    "toolkit-mismatch",
}


def find_remedies(
    request: Request, catalog: Catalog, conflicts: Sequence[Finding], *, cpu: bool = True
) -> tuple[Remedy, ...]:
    """Return the changes that would give a refused request a solution, the cheapest first.

    `cpu=False` leaves out doing without the GPU.
    """
    # Of each kind of change, only the first that works is offered.
    kinds = [
        *([remedy] for remedy in changes.looser_pins(request, catalog)),
        changes.other_pythons(request, catalog),
        changes.other_index(request),
        changes.other_drivers(request, catalog),
        changes.newer_glibcs(request, catalog),
    ]
    found = [_first_solved(kind, request, catalog) for kind in kinds]
    found.append(_split(request, catalog))
    if not any(found):
        found.append(_several(request, catalog) or _change_and_split(kinds, request, catalog))

    codes = {conflict.code for conflict in conflicts}
    if request.amd or "conflicting-distributions" in codes:
        found.append(_first_solved([_TORCH_ALONE], request, catalog))
    if codes & _OF_THE_WHEEL or (request.companions and "unknown-release" not in codes):
        found += _from_source(request, catalog)
    if cpu and not request.cpu:
        on_cpu = _first_solved([_CPU], request, catalog)
        if not (on_cpu or any(found)):
            on_cpu = _split_on_cpu(request, catalog) or _several(request, catalog, _CPU)
        found.append(on_cpu)
    return tuple(filter(None, found))


def _solved(request: Request, catalog: Catalog) -> Stack | None:
    """Return the request's stack, unless it may hold no code for the card and so is no way out."""
    if not request.one_platform:
        return None
    answer = Search(request, catalog).best()
    if answer is None or _may_lack_code(answer):
        return None
    return answer.stack


def _may_lack_code(answer: Answer) -> bool:
    """Return whether the set fails on a card, or may.

    A doubt does not count against a nightly, as what it holds is never known before its download.
    """
    is_nightly = answer.stack.builds[0].nightly is not None
    for _, finding in answer.findings:
        if finding.code in _OF_THE_CARD and (finding.status == "fail" or not is_nightly):
            return True
    return False


def _first_solved(remedies: Iterable[Remedy], request: Request, catalog: Catalog) -> Remedy | None:
    """Return the first of the remedies that works, with the stack that it gives in its message."""
    for remedy in remedies:
        if stack := _solved(changes.changed(request, remedy), catalog):
            return replace(remedy, message=f"{remedy.message}, for {stack}")
    return None


def _split(request: Request, catalog: Catalog) -> Remedy | None:
    if len(request.hosts) < 2:
        return None
    groups = fleet.split(request, catalog)
    if groups and all(_solved(request.on(hosts), catalog) for hosts in groups):
        return Remedy(message=f"Split the fleet over {len(groups)} locks", split=True)
    return None


def _split_on_cpu(request: Request, catalog: Catalog) -> Remedy | None:
    split = _split(changes.changed(request, _CPU), catalog)
    if split is None:
        return None
    return changes.together([_CPU, split])


def _change_and_split(
    kinds: Iterable[Iterable[Remedy]], request: Request, catalog: Catalog
) -> Remedy | None:
    """Return the first change after which the fleet can be split, together with that split."""
    if len(request.hosts) < 2 or _hopeless(request, catalog):
        return None
    for remedy in chain.from_iterable(kinds):
        if split := _split(changes.changed(request, remedy), catalog):
            return changes.together([remedy, split])
    return None


def _hopeless(request: Request, catalog: Catalog) -> bool:
    """Return whether some host has no set, whatever is changed."""
    for host in request.hosts:
        alone = replace(request, hosts=(host,), source=None)
        answers = Search(alone, catalog).solutions(_FIXED)
        if all(map(_may_lack_code, answers)):
            return True
    return False


def _several(request: Request, catalog: Catalog, given: Remedy | None = None) -> Remedy | None:
    """Return the changes that the nearest set would take, for when no one change is enough.

    `given` is a change that is made in any case.
    """
    start = changes.changed(request, given) if given else request
    answers = Search(replace(start, source=None), catalog).solutions(_FIXED)
    usable = [answer for answer in answers if not _may_lack_code(answer)]
    usable.sort(key=lambda answer: _count_obstacles(answer, start))
    for answer in usable[:_SETS_TRIED]:
        needed = _changes_for(answer.stack.builds, start, catalog)
        if given:
            needed.append(given)
        if not needed:
            continue
        if remedy := _first_solved([changes.together(needed)], request, catalog):
            return remedy
    return None


def _count_obstacles(answer: Answer, request: Request) -> int:
    """Return how many of the rules, the pins and the choice of index stand against a set."""
    broken = {
        (constraint.rule, constraint.pin)
        for constraint, finding in answer.findings
        if finding.status == "fail"
    }
    if all(map(request.offers, answer.stack.builds)):
        return len(broken)
    return len(broken) + 1


def _changes_for(builds: Sequence[Build], request: Request, catalog: Catalog) -> list[Remedy]:
    """Return the changes after which the request would allow these very builds."""
    ruled_out = {
        role_of(pin.name) for pin, build in product(request.pins, builds) if check_pin(pin, build)
    }
    looser = changes.looser_pins(request, catalog)
    needed = [remedy for remedy in looser if ruled_out.issuperset(remedy.loosen)]
    if not all(map(request.offers, builds)):
        needed += changes.other_index(request)

    for rules, list_remedies in (
        ({"python"}, changes.other_pythons),
        ({"driver", "card"}, changes.other_drivers),
        ({"glibc"}, changes.newer_glibcs),
    ):
        if not _breaks(builds, rules, request, catalog):
            continue
        for remedy in list_remedies(request, catalog):
            mended = changes.changed(request, remedy)
            if not _breaks(builds, rules, mended, catalog):
                needed.append(remedy)
                request = mended
                break
    return needed


def _breaks(builds: Sequence[Build], rules: set[str], request: Request, catalog: Catalog) -> bool:
    """Return whether any of the builds fails one of these rules on any host."""
    if "python" in rules and not request.one_platform:
        return True
    for host, build in product(request.hosts, builds):
        for rule, finding in check_fit(host, build, catalog):
            if rule in rules and finding.status == "fail":
                return True
    return False


def _from_source(request: Request, catalog: Catalog) -> Iterator[Remedy]:
    """Yield a build from source of each package that stands in the way.

    What is solved before it is offered is the rest of the stack.
    """
    if request.cpu or request.amd or request.nightly:
        return
    core = replace(request, companions=())
    if _solved(core, catalog):
        for name in _companions_in_the_way(request, catalog):
            if catalog.companions[name].buildable:
                yield _build_remedy(name, request)
    elif "fbgemm-gpu" in request.roles and _has_torch_to_build_on(core, catalog):
        yield _build_remedy("fbgemm-gpu", request)


def _companions_in_the_way(request: Request, catalog: Catalog) -> list[str]:
    """Return the companions that fail by themselves, or else those without which the rest fit."""
    failing = []
    for name in request.companions:
        if not _solved(replace(request, companions=(name,)), catalog):
            failing.append(name)
    if failing:
        return failing
    for name in request.companions:
        others = tuple(other for other in request.companions if other != name)
        if _solved(replace(request, companions=others), catalog):
            failing.append(name)
    return failing


def _has_torch_to_build_on(request: Request, catalog: Catalog) -> bool:
    """Return whether a torch fits, of a train in which the pins allow the other packages too."""
    allowed = [build for build in catalog.builds if pins_allow(request.pins, build)]
    minors = {train.torch for train in catalog.trains}
    for role in request.roles[1:]:
        minors &= {build.for_torch for build in allowed if build.role == role}
    torches = tuple(
        build for build in allowed if build.role == "torch" and minor_of(build.version) in minors
    )
    torch_alone = replace(request, roles=("torch",))
    return _solved(torch_alone, replace(catalog, builds=torches)) is not None


def _build_remedy(name: str, request: Request) -> Remedy:
    requirements = [name + _specifiers_on(name, request)]
    if specifiers := _specifiers_on("torch", request):
        requirements.append(f"torch{specifiers}")
    message = f"Build {name} from source for your hardware"
    return Remedy(message=message, build=tuple(requirements))


def _specifiers_on(name: str, request: Request) -> str:
    """Return all of the request's limits on a package as one text, such as `>=2.6,<2.9`."""
    pins = [pin for pin in request.pins if pin.name == name and pin.specifier]
    return ",".join(str(pin.specifier) for pin in pins)
