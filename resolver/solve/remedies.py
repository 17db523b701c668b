"""Ways out of a refusal, cheapest first. Each is solved before it is offered."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from resolver.model.build import Build, Stack, minor_of, role_of
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding
from resolver.model.request import Remedy, Request
from resolver.rules.fit import check_fit
from resolver.rules.request import check_pin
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
    "arch-not-compiled", "ptx-too-new", "glibc-too-old", "no-wheel-for-platform",
    "nonstandard-torch-build", "toolkit-mismatch",
}  # fmt: skip


def find_remedies(
    request: Request, catalog: Catalog, conflicts: Sequence[Finding], *, cpu: bool = True
) -> tuple[Remedy, ...]:
    """`cpu=False` leaves out doing without the GPU."""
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
    if request.amd or any(conflict.code == "conflicting-distributions" for conflict in conflicts):
        found.append(_first_solved([_TORCH_ALONE], request, catalog))
    codes = {conflict.code for conflict in conflicts}
    if codes & _OF_THE_WHEEL or (request.companions and "unknown-release" not in codes):
        found += _from_source(request, catalog)
    if cpu and not request.cpu:
        on_cpu = _first_solved([_CPU], request, catalog)
        if not (on_cpu or any(found)):
            on_cpu = _split_on_cpu(request, catalog) or _several(request, catalog, _CPU)
        found.append(on_cpu)
    return tuple(filter(None, found))


def _solved(request: Request, catalog: Catalog) -> Stack | None:
    """A set that may hold no code for the card is no way out."""
    answer = Search(request, catalog).best() if request.one_platform else None
    return answer.stack if answer and not _may_lack_code(answer) else None


def _may_lack_code(answer: Answer) -> bool:
    """What a nightly holds is never known before it is downloaded."""
    found = (f for _, f in answer.findings if f.code in _OF_THE_CARD)
    return any(f.status == "fail" or not answer.stack.builds[0].nightly for f in found)


def _first_solved(remedies: Iterable[Remedy], request: Request, catalog: Catalog) -> Remedy | None:
    for remedy in remedies:
        if stack := _solved(changes.changed(request, remedy), catalog):
            return replace(remedy, message=f"{remedy.message}, for {stack}")
    return None


def _split(request: Request, catalog: Catalog) -> Remedy | None:
    groups = fleet.split(request, catalog) if len(request.hosts) > 1 else None
    if groups and all(_solved(request.on(hosts), catalog) for hosts in groups):
        return Remedy(message=f"Split the fleet over {len(groups)} locks", split=True)
    return None


def _split_on_cpu(request: Request, catalog: Catalog) -> Remedy | None:
    split = _split(changes.changed(request, _CPU), catalog)
    return changes.together([_CPU, split]) if split else None


def _change_and_split(
    kinds: Iterable[Iterable[Remedy]], request: Request, catalog: Catalog
) -> Remedy | None:
    if len(request.hosts) > 1 and not _hopeless(request, catalog):
        for remedy in (remedy for kind in kinds for remedy in kind):
            if split := _split(changes.changed(request, remedy), catalog):
                return changes.together([remedy, split])
    return None


def _hopeless(request: Request, catalog: Catalog) -> bool:
    """Whether some host has no set, whatever is changed."""
    alone = (replace(request, hosts=(host,), source=None) for host in request.hosts)
    return any(all(map(_may_lack_code, Search(each, catalog).solutions(_FIXED))) for each in alone)


def _several(request: Request, catalog: Catalog, *given: Remedy) -> Remedy | None:
    """Where no one change is enough: those that the nearest set would take."""
    start = changes.changed(request, changes.together(given)) if given else request
    answers = Search(replace(start, source=None), catalog).solutions(_FIXED)

    def distance(answer: Answer) -> int:
        broken = {(c.rule, c.pin) for c, finding in answer.findings if finding.status == "fail"}
        return len(broken) + (not all(map(start.offers, answer.stack.builds)))

    nearest = sorted((answer for answer in answers if not _may_lack_code(answer)), key=distance)
    for answer in nearest[:_SETS_TRIED]:
        needed = [*_changes_for(answer.stack.builds, start, catalog), *given]
        if needed and (found := _first_solved([changes.together(needed)], request, catalog)):
            return found
    return None


def _changes_for(builds: Sequence[Build], request: Request, catalog: Catalog) -> list[Remedy]:
    def breaks(request: Request, rules: set[str]) -> bool:
        found = (f for h in request.hosts for b in builds for f in check_fit(h, b, catalog))
        unfit = any(rule in rules and finding.status == "fail" for rule, finding in found)
        return unfit or ("python" in rules and not request.one_platform)

    unmet = {role_of(p.name) for p in request.pins for b in builds if check_pin(p, b)}
    needed = [r for r in changes.looser_pins(request, catalog) if r.loosen[0] in unmet]
    if not all(map(request.offers, builds)):
        needed += changes.other_index(request)
    for rules, kind in (
        ({"python"}, changes.other_pythons),
        ({"driver", "card"}, changes.other_drivers),
        ({"glibc"}, changes.newer_glibcs),
    ):
        if breaks(request, rules):
            for remedy in kind(request, catalog):
                if not breaks(mended := changes.changed(request, remedy), rules):
                    needed, request = [*needed, remedy], mended
                    break
    return needed


def _from_source(request: Request, catalog: Catalog) -> Iterator[Remedy]:
    """For each package that stands in the way. What is solved is the rest of the stack."""
    if request.cpu or request.amd or request.nightly:
        return
    core, names = replace(request, companions=()), request.companions
    if _solved(core, catalog):
        alone = [n for n in names if not _solved(replace(core, companions=(n,)), catalog)]
        rests = {n: replace(core, companions=tuple(x for x in names if x != n)) for n in names}
        for name in alone or [n for n in names if _solved(rests[n], catalog)]:
            if catalog.companions[name].buildable:
                yield _build(name, request)
        return
    if "fbgemm-gpu" not in request.roles:
        return
    allowed = [b for b in catalog.builds if not any(check_pin(pin, b) for pin in request.pins)]
    made_for = [{b.for_torch for b in allowed if b.role == role} for role in request.roles[1:]]
    trains = {t.torch for t in catalog.trains if all(t.torch in each for each in made_for)}
    torches = [b for b in allowed if b.role == "torch" and minor_of(b.version) in trains]
    if _solved(replace(core, roles=("torch",)), replace(catalog, builds=tuple(torches))):
        yield _build("fbgemm-gpu", request)


def _build(name: str, request: Request) -> Remedy:
    def pinned(package: str) -> str:
        pins = (pin for pin in request.pins if pin.name == package and pin.specifier)
        return package + ",".join(str(pin.specifier) for pin in pins)

    torch = [pinned("torch")] if pinned("torch") != "torch" else []
    message = f"Build {name} from source for your hardware"
    return Remedy(message=message, build=(pinned(name), *torch))
