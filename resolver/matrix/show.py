"""From `matrix show`'s options to the questions that it answers. No network."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec.structs import replace
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from resolver.detect import values
from resolver.detect.arm import machine_implied_by, on_jetson
from resolver.detect.describe import HostOptions, describe_hosts
from resolver.detect.gpu_names import parse_gpu
from resolver.detect.local import detect_host
from resolver.lock.platform import common_platform
from resolver.matrix.coverage import (
    CardRow,
    CellVerdict,
    Grid,
    Question,
    cover_build,
    cover_trains,
    known_pythons,
)
from resolver.model.build import ROLE_OF, Build, place_of, role_of
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice
from resolver.model.host import Driver, Gpu, Host
from resolver.model.request import Request
from resolver.rules.fit import check_fit
from resolver.rules.gpu import check_driver
from resolver.rules.request import check_pin
from resolver.runtime.errors import ProblemError, UnavailableError, UsageError

_NVIDIA_ONLY = "`matrix show` has only NVIDIA's cards"
_FOR_AMD = "`gpustack resolve --dry-run` says what fits an AMD card."

Index = Literal["pypi", "pytorch"] | None


def find_question(
    options: HostOptions, source: Index, catalog: Catalog
) -> tuple[Question | None, Sequence[Notice]]:
    """The host that is described, else this machine if it has a GPU, else None."""
    if not options.host_files:
        if options.gpus or options.cpu:
            return described_question(options, source, catalog), ()
        try:
            here = detect_host(catalog.nvidia).host
            if here.amd:
                return None, [Notice("amd-gpu-ignored", f"{_NVIDIA_ONLY}. {_FOR_AMD}")]
            if not here.gpus:
                return None, ()
        except UnavailableError as error:
            message = f"Every GPU is shown, as this machine's is not known: {error.message}"
            return None, [Notice(error.code or "gpu-unavailable", message)]
    described = describe_hosts(options, catalog.nvidia)
    _check_nvidia(card for host in described.hosts for card in host.gpus)
    common_platform(described.hosts)  # refuses hosts that no one lock can serve
    # The Python that runs gpustack need not be the one that the stack is for.
    any_python = not options.host_files and options.python is None
    hosts = tuple(replace(h, free_threaded=False) if any_python else h for h in described.hosts)
    pythons = known_pythons(catalog)
    question = Question(hosts=hosts, pythons=pythons, source=source, any_python=any_python)
    return question, described.notices


def described_question(options: HostOptions, source: Index, catalog: Catalog) -> Question:
    cards = tuple(parse_gpu(text, catalog.nvidia) for text in options.gpus)
    _check_nvidia(cards)
    return _open_question(cards, options, source, catalog)


def _check_nvidia(cards: Iterable[Gpu]) -> None:
    """The ROCm builds are left on their shelf, so every answer would be a false `no`."""
    if amd := next((card for card in cards if card.gfx), None):
        raise UsageError(f"{_NVIDIA_ONLY}, and {amd} is AMD's", _FOR_AMD)


def _open_question(
    cards: tuple[Gpu, ...], options: HostOptions, source: Index, catalog: Catalog
) -> Question:
    """Nothing is taken from this machine: what the options do not give is left open."""
    pythons = known_pythons(catalog)
    python, free_threaded = pythons[-1], False
    if options.python is not None:
        python, free_threaded = values.parse_python(options.python)
    glibcs = [*catalog.platform.libstdcxx, *(str(b.glibc) for b in catalog.builds if b.glibc)]
    newest_glibc = max(glibcs, key=lambda text: tuple(map(int, text.split("."))))
    host = Host(
        gpus=cards,
        driver=driver_of(options) if cards else None,
        python=python,
        free_threaded=free_threaded,
        glibc=values.parse_glibc(options.glibc or newest_glibc),
    )
    return Question(
        hosts=(_on_its_system(host, options, catalog),),
        pythons=pythons,
        source=source,
        any_driver=not options.driver,
        any_python=options.python is None,
        any_glibc=not options.glibc,
    )


def _on_its_system(host: Host, options: HostOptions, catalog: Catalog) -> Host:
    """Some cards come only with an Arm processor, where an answer for x86_64 would mislead."""
    jetson = any(on_jetson(card, catalog.nvidia) for card in host.gpus)
    machine = options.machine or machine_implied_by(host.gpus, catalog.nvidia) or "x86_64"
    return replace(host, machine=values.parse_machine(machine), os="jetson" if jetson else "linux")


def driver_of(options: HostOptions) -> Driver | None:
    return values.parse_driver(options.driver) if options.driver else None


def cover_every_card(options: HostOptions, source: Index, catalog: Catalog) -> Grid:
    """Every kind of card, the newest first and those that come with Arm last, and then no card."""
    nvidia = catalog.nvidia
    families: dict[Version | None, str] = {each.sm: each.name for each in nvidia.architectures}
    question = _open_question((Gpu(),), options, source, catalog)
    kinds: dict[Host, list[str]] = {}
    for name, sm in nvidia.gpus.items():
        host = replace(question.hosts[0], gpus=(Gpu(name=name, sm=sm),))
        host = _on_its_system(host, options, catalog)
        kinds.setdefault(replace(host, gpus=(Gpu(sm=sm),)), []).append(name)
    order = sorted(
        kinds, key=lambda h: (h.machine == "x86_64", h.os == "linux", h.gpus[0].sm), reverse=True
    )
    rows = [
        CardRow(
            family="Jetson" if host.os == "jetson" else families.get(host.gpus[0].sm, "GPU"),
            products=tuple(kinds[host]),
            question=replace(question, hosts=(host,)),
        )
        for host in order
    ]
    cpu = _open_question((), options, source, catalog)
    rows.append(CardRow(family="No GPU", products=(), question=cpu))
    return [(row, cover_trains(row.question, catalog)) for row in rows]


def parse_packages(packages: Sequence[str], catalog: Catalog) -> list[Requirement]:
    pins, names = [], [*ROLE_OF, *catalog.companions]
    for text in packages:
        try:
            pin = Requirement(text)
        except InvalidRequirement:
            pin = None
        if pin is None or pin.url or canonicalize_name(pin.name) not in names:
            raise UsageError(
                f"{values.quoted(text)} is none of the matrices' packages: {', '.join(names)}",
                "Name one, as in `torch` or `'torch>=2.8'`; for a card, use `--gpu`.",
            )
        pin.name = canonicalize_name(pin.name)
        pins.append(pin)
    return pins


def select_builds(pins: Sequence[Requirement], source: Index, catalog: Catalog) -> list[Build]:
    """The builds that any of `pins` names, the newest of each package first."""
    request = Request(hosts=(), source=source)
    found = [
        build
        for build in catalog.including(pin.name for pin in pins).builds
        if request.offers(build)
        and any(role_of(pin.name) == build.role and not check_pin(pin, build) for pin in pins)
    ]
    if not found:
        raise ProblemError(
            f"No build in the matrices matches {' or '.join(f'`{pin}`' for pin in pins)}",
            "`gpustack matrix refresh` measures the releases that are newer than the matrices.",
        )
    found.sort(key=lambda build: build.version, reverse=True)
    return sorted(found, key=lambda build: (place_of(build.role), build.name))


def judge_builds(
    builds: Sequence[Build],
    pins: Sequence[Requirement],
    question: Question | None,
    options: HostOptions,
    catalog: Catalog,
) -> Sequence[tuple[Build, CellVerdict | None]]:
    """With no card to judge them by, there are no verdicts."""
    if question is None:
        return [(build, None) for build in _without_card(builds, options, catalog)]
    judged = ((build, cover_build(question, build, pins, catalog)) for build in builds)
    return [(build, verdict) for build, verdict in judged if verdict]


def _without_card(builds: Sequence[Build], options: HostOptions, catalog: Catalog) -> list[Build]:
    """The builds that the options given do not rule out, whatever the card."""
    host = replace(_open_question((), options, None, catalog).hosts[0], driver=driver_of(options))
    given = {"python": options.python, "glibc": options.glibc, "machine": options.machine}

    def fits(build: Build) -> bool:
        found = [finding for rule, finding in check_fit(host, build, catalog) if given[rule]]
        driver = check_driver(host, build, catalog.nvidia)
        return not any(finding and finding.status == "fail" for finding in (*found, driver))

    return list(filter(fits, builds))
