"""What a user could change about a request, and the request as it would then be."""

from collections.abc import Iterable

from msgspec.structs import asdict, replace
from packaging.requirements import Requirement
from packaging.version import Version

from resolver.model.build import ROLE_OF
from resolver.model.catalog import Catalog
from resolver.model.host import Driver, Host
from resolver.model.nvidia import Nvidia
from resolver.model.request import Remedy, Request
from resolver.rules.platform import glibc_floor
from resolver.rules.request import limited_packages, loosened


def changed(request: Request, remedy: Remedy) -> Request:
    """Return the request as it would be if the user took the remedy."""
    hosts = dict.fromkeys(_changed_host(host, remedy) for host in request.hosts)
    request = request.on(tuple(hosts))
    added = [Requirement(remedy.require)] if remedy.require else []
    request = replace(
        request,
        pins=(*loosened(request.pins, remedy.loosen), *added),
        pins_on={
            platform: (*loosened(pins, remedy.loosen), *added)
            for platform, pins in request.pins_on.items()
        },
    )
    if remedy.torch_alone:
        request = replace(request, roles=("torch",))
    if remedy.any_source:
        request = replace(request, source=None)
    return request


def _changed_host(host: Host, remedy: Remedy) -> Host:
    if remedy.python:
        host = replace(host, python=Version(remedy.python), free_threaded=False)
    if remedy.driver and host.gpus:
        host = replace(host, driver=Driver(remedy.driver), cuda=None)
    if remedy.glibc:
        host = replace(host, glibc=Version(remedy.glibc))
    if remedy.cpu:
        host = replace(host, gpus=(), driver=None, cuda=None)
    return host


def together(remedies: Iterable[Remedy]) -> Remedy:
    """Return one remedy that makes all the changes of these, and says so in one sentence."""
    joined, *others = remedies
    for other in others:
        fields = {name: value for name, value in asdict(other).items() if value}
        clause = other.message[0].lower() + other.message[1:]
        fields["message"] = f"{joined.message}, and {clause}"
        fields["loosen"] = (*joined.loosen, *other.loosen)
        joined = replace(joined, **fields)
    return joined


def looser_pins(request: Request, catalog: Catalog) -> list[Remedy]:
    """Return a remedy for each package whose pins bear on the stack, which loosens them."""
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
    """Return a remedy for each Python that some build has wheels for, the nearest first."""
    tags: set[str] = set()
    for build in catalog.builds:
        tags.update(build.tags)
    minors = set()
    for tag in tags:
        interpreter, _, _ = tag.partition("-")
        minor = interpreter.removeprefix("cp3")
        if interpreter.startswith("cp3") and minor.isdigit():
            minors.add(int(minor))
    current = request.hosts[0].python.minor
    nearest_first = sorted(minors, key=lambda minor: (abs(minor - current), -minor))
    return [
        Remedy(message=f"Use Python 3.{minor}", python=f"3.{minor}")
        for minor in nearest_first
        if minor >= 7
    ]


def other_index(request: Request) -> list[Remedy]:
    """Return the remedy of dropping `--source`, if the request has that option."""
    if not request.source:
        return []
    if request.companions:
        other = "the other indexes"
    elif request.source == "pypi":
        other = "the PyTorch index"
    else:
        other = "PyPI"
    return [Remedy(message=f"Allow {other}", any_source=True)]


def other_drivers(request: Request, catalog: Catalog) -> list[Remedy]:
    """Return a remedy for each driver at which something changes: newer ones, then older ones.

    The rules refuse a driver that has dropped the card, so such a one may be among them.
    """
    if request.cpu or request.amd:
        return []
    nvidia = catalog.nvidia
    families = nvidia.families_of(request.hosts)
    first_drivers = {Driver(str(family.first_branch)) for family in families if family.first_branch}
    last_drivers = {Driver(str(family.last_branch)) for family in families if family.last_branch}
    if all(host.os == "wsl2" for host in request.hosts):
        floors = {floor.windows for floor in nvidia.floors.values()}
    else:
        floors = {floor.linux for floor in nvidia.floors.values()}
    drivers = {*floors, nvidia.zstd_floor, *first_drivers, *last_drivers}

    oldest_in_use = min((host.driver.parts for host in request.hosts if host.driver), default=())
    newer = [driver for driver in drivers if driver.parts > oldest_in_use]
    newer.sort(key=lambda driver: driver.parts)
    older = sorted(last_drivers.difference(newer), key=lambda driver: driver.parts, reverse=True)

    upgrade = "Upgrade to"
    if any(_driver_has_dropped_card(host, nvidia) for host in request.hosts):
        # Beside a host that has to go back, "upgrade" would tell half of what was solved.
        upgrade = "Put every host on"
    remedies = [Remedy(message=f"{upgrade} driver {new}", driver=str(new)) for new in newer]
    remedies += [Remedy(message=f"Go back to driver {old}", driver=str(old)) for old in older]
    return remedies


def _driver_has_dropped_card(host: Host, nvidia: Nvidia) -> bool:
    if host.driver is None:
        return False
    return any(
        family.last_branch and host.driver.branch > family.last_branch
        for family in nvidia.families_of([host])
    )


def newer_glibcs(request: Request, catalog: Catalog) -> list[Remedy]:
    """Return a remedy for each glibc that some build needs and some host lacks, oldest first."""
    known = [host.glibc for host in request.hosts if host.glibc]
    if not known:
        return []
    floors = {glibc_floor(request.hosts[0], build) for build in catalog.builds}
    return [
        Remedy(message=f"Use a system or container with glibc {glibc} or newer", glibc=str(glibc))
        for glibc in sorted(floors)
        if glibc > min(known)
    ]
