"""All the rules that set one build against one host."""

from collections.abc import Iterator

from packaging.version import Version

from resolver.model.build import Build
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding
from resolver.model.host import Gpu, Host
from resolver.model.nvidia import Nvidia
from resolver.rules import gpu, platform, rocm
from resolver.rules.nvrtc import check_nvrtc

# What no option can talk an installer out of: the wheel does not install or load.
PLATFORM_RULES = ("machine", "python", "glibc")


def check_fit(
    host: Host, build: Build, catalog: Catalog, nvrtc: Version | None = None
) -> list[tuple[str, Finding]]:
    """Return every finding, with the name of its rule. `nvrtc` is the one installed, if known."""
    verdicts = _apply_rules(host, build, catalog, nvrtc)
    return [(rule, finding) for rule, finding in verdicts if finding]


def check_card(
    host: Host, card: Gpu, build: Build, nvidia: Nvidia, nvrtc: Version | None = None
) -> Iterator[tuple[str, Finding]]:
    """Yield what stands against the build's kernels on one card, with the name of each rule."""
    if finding := gpu.check_arch(host, card, build, nvidia):
        yield "arch", finding
        if finding.status == "fail":
            return  # with no code for the card, the run-time compiler is beside the point
    if finding := check_nvrtc(card, build, nvidia.nvrtc, nvrtc):
        yield "nvrtc", finding


def _apply_rules(
    host: Host, build: Build, catalog: Catalog, nvrtc: Version | None
) -> Iterator[tuple[str, Finding | None]]:
    """Yield the name of each rule that applies, with its finding, or with None for a pass."""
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
        yield from check_card(host, card, build, catalog.nvidia, nvrtc)
