"""What a user could change about a request, and the request as it would then be."""

from collections.abc import Collection, Iterable

from msgspec.structs import asdict, replace
from packaging.requirements import Requirement
from packaging.version import Version

from resolver.model.build import ROLE_OF
from resolver.model.catalog import Catalog
from resolver.model.host import Driver
from resolver.model.request import Remedy, Request
from resolver.rules.platform import glibc_floor
from resolver.rules.request import limited_packages, loosened


def changed(request: Request, remedy: Remedy) -> Request:
    hosts = request.hosts
    if remedy.python:
        hosts = tuple(replace(h, python=Version(remedy.python), free_threaded=False) for h in hosts)
    if remedy.driver:
        driver = Driver(remedy.driver)
        hosts = tuple(replace(h, driver=driver, cuda=None) if h.gpus else h for h in hosts)
    if remedy.glibc:
        hosts = tuple(replace(h, glibc=Version(remedy.glibc)) for h in hosts)
    if remedy.cpu:
        hosts = tuple(replace(h, gpus=(), driver=None, cuda=None) for h in hosts)
    request = request.on(tuple(dict.fromkeys(hosts)))
    added = [Requirement(remedy.require)] if remedy.require else []
    return replace(
        request,
        pins=(*loosened(request.pins, remedy.loosen), *added),
        pins_on={
            platform: (*loosened(pins, remedy.loosen), *added)
            for platform, pins in request.pins_on.items()
        },
        roles=("torch",) if remedy.torch_alone else request.roles,
        source=None if remedy.any_source else request.source,
    )


def together(remedies: Iterable[Remedy]) -> Remedy:
    first, *others = remedies
    for other in others:
        fields = {name: value for name, value in asdict(other).items() if value}
        fields["message"] = f"{first.message}, and {other.message[0].lower()}{other.message[1:]}"
        first = replace(first, **fields | {"loosen": (*first.loosen, *other.loosen)})
    return first


def looser_pins(request: Request, catalog: Catalog) -> list[Remedy]:
    """One for each package whose pins bear on the stack."""
    bearing = {*ROLE_OF, *request.companions, *limited_packages(catalog.builds)}
    by_name: dict[str, list[str]] = {}
    for pin in request.pins:
        if pin.name in bearing and (pin.specifier or pin.name == "fbgemm-gpu-cpu"):
            by_name.setdefault(ROLE_OF.get(pin.name, pin.name), []).append(f"`{pin}`")
    return [
        Remedy(message=f"Loosen {' and '.join(dict.fromkeys(pins))}", loosen=(name,))
        for name, pins in by_name.items()
    ]


def other_pythons(request: Request, catalog: Catalog) -> list[Remedy]:
    """The nearest first."""
    now = request.hosts[0].python.minor
    pythons = {tag.partition("-")[0] for build in catalog.builds for tag in build.tags}
    minors = {int(name[3:]) for name in pythons if name[:3] == "cp3" and name[3:].isdigit()}
    return [
        Remedy(message=f"Use Python 3.{minor}", python=f"3.{minor}")
        for minor in sorted(minors, key=lambda minor: (abs(minor - now), -minor))
        if minor >= 7
    ]


def other_index(request: Request) -> list[Remedy]:
    other = "the PyTorch index" if request.source == "pypi" else "PyPI"
    other = "the other indexes" if request.companions else other
    return [Remedy(message=f"Allow {other}", any_source=True)] if request.source else []


def other_drivers(request: Request, catalog: Catalog) -> list[Remedy]:
    """Only the drivers at which something changes. The rules refuse one that dropped the card."""
    if request.cpu or request.amd:
        return []
    nvidia = catalog.nvidia
    cards = {gpu.sm for host in request.hosts for gpu in host.gpus}
    families = [family for family in nvidia.architectures if family.sm in cards]
    edges = {edge for family in families for edge in (family.first_branch, family.last_branch)}
    on_windows = all(host.os == "wsl2" for host in request.hosts)
    drivers = {floor.windows if on_windows else floor.linux for floor in nvidia.floors.values()}
    drivers |= {nvidia.zstd_floor, *(Driver(str(edge)) for edge in edges if edge)}
    now = min((host.driver.parts for host in request.hosts if host.driver), default=())
    newer = sorted((driver for driver in drivers if driver.parts > now), key=lambda d: d.parts)
    last = {Driver(str(family.last_branch)) for family in families if family.last_branch}
    older = sorted(last.difference(newer), key=lambda driver: driver.parts, reverse=True)
    # Beside a host that has to go back, "upgrade" would tell half of what was solved.
    dropped = any(
        host.driver and family.last_branch and host.driver.branch > family.last_branch
        for host in request.hosts
        for family in families
        if family.sm in {gpu.sm for gpu in host.gpus}
    )
    upgrade = "Put every host on" if dropped else "Upgrade to"
    return [
        *(Remedy(message=f"{upgrade} driver {each}", driver=str(each)) for each in newer),
        *(Remedy(message=f"Go back to driver {each}", driver=str(each)) for each in older),
    ]


def newer_glibcs(request: Request, catalog: Catalog) -> list[Remedy]:
    known: Collection[Version] = [host.glibc for host in request.hosts if host.glibc]
    if not known:
        return []
    floors = {glibc_floor(request.hosts[0], build) for build in catalog.builds}
    return [
        Remedy(message=f"Use a system or container with glibc {glibc} or newer", glibc=str(glibc))
        for glibc in sorted(floors)
        if glibc > min(known)
    ]
