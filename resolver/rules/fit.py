"""All the rules that set one build against one host."""

from collections.abc import Iterator

from resolver.model.build import Build
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding
from resolver.model.host import Host
from resolver.rules import gpu, platform, rocm

# What no option can talk an installer out of: the wheel does not install or load.
PLATFORM_RULES = ("machine", "python", "glibc")


def check_fit(host: Host, build: Build, catalog: Catalog) -> list[tuple[str, Finding]]:
    """Every finding, with the name of its rule."""
    return [(rule, finding) for rule, finding in _apply(host, build, catalog) if finding]


def _apply(host: Host, build: Build, catalog: Catalog) -> Iterator[tuple[str, Finding | None]]:
    yield "machine", platform.check_machine(host, build)
    yield "python", platform.check_python(host, build)
    yield "glibc", platform.check_glibc(host, build, catalog.platform)
    if not host.gpus or build.pure:
        return
    if build.rocm or host.amd:
        yield from rocm.check_rocm(host, build)
        return
    if finding := gpu.check_has_cuda(host, build):
        yield "cuda", finding
        return
    yield "driver", gpu.check_driver(host, build, catalog.nvidia)
    for card in dict.fromkeys(host.gpus):
        yield "card", gpu.check_driver_knows_card(host, card, catalog.nvidia)
        yield "arch", gpu.check_arch(host, card, build, catalog.nvidia)
