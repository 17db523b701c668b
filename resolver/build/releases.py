"""Which releases of a package can be built, and what stands between one of them and a torch."""

from collections.abc import Sequence
from typing import NamedTuple

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from resolver.build.facts import BuildablePackage, BuildTools, ReleaseRules, Toolkit
from resolver.model.build import Build
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding
from resolver.model.host import Host
from resolver.model.nvidia import Nvidia
from resolver.runtime.errors import ProblemError


class SourceRelease(NamedTuple):
    name: str
    version: Version | None  # None: the newest on the index
    rules: ReleaseRules
    torch: str  # a specifier
    limits: str = ""  # another, for a version that the index has to choose

    def __str__(self) -> str:
        return f"{self.name} {self.version}" if self.version else self.name

    @property
    def requirement(self) -> str:
        return self.name + (f"=={self.version}" if self.version else self.limits)


def within(version: Version, specifier: str) -> bool:
    """An NGC image's 2.8.0a0 counts as 2.8.0."""
    return SpecifierSet(specifier).contains(version.base_version)


def releases_of(
    package: BuildablePackage, asked: SpecifierSet, catalog: Catalog
) -> list[SourceRelease]:
    """The newest first. A label such as `+cu118` names a wheel, and says nothing of the source."""
    name = package.name
    pins = [each.version for each in asked if each.operator == "==" and "*" not in each.version]
    exact = Version(Version(pins[0]).public) if pins else None
    if package.generic:
        return [SourceRelease(name, exact, package.releases[0], "", str(asked))]
    if package.published:
        torch_of = dict.fromkeys([exact] if exact else package.published, "")
    else:
        torch_of = {
            Version(row.version.public): f"=={row.for_torch}.*"
            for row in catalog.including([name]).builds
            if row.name == name
            and row.for_torch
            and row.source in ("pypi", "pytorch")
            and not row.nightly
            and (exact or not row.yanked)
        }
    versions = [each for each in torch_of if (each == exact if exact else each in asked)]
    if not versions:
        newer = exact and all(exact > known for known in torch_of)
        raise ProblemError(
            f"`{name}{asked}` fits none of the known releases, {min(torch_of)} to {max(torch_of)}",
            "Run `gpustack matrix refresh`." if newer else f"Try `gpustack build {name}`.",
            "unknown-release" if newer else "version-not-published",
        )
    found, why = [], "gpustack does not know what that release needs"
    for version in sorted(versions, reverse=True):
        rules = next((each for each in package.releases if within(version, each.versions)), None)
        if rules and rules.refused:
            why = rules.refused
        elif rules:
            found.append(SourceRelease(name, version, rules, rules.torch or torch_of[version]))
    if not found:
        raise ProblemError(
            f"`{name}{asked}` cannot be built for a chosen card: {why}",
            f"`gpustack build {name}` picks a release that can.",
            "no-recipe",
        )
    return found


def min_gcc(release: SourceRelease, torch: Build, tools: BuildTools) -> int:
    needs = (need.min_gcc for need in tools.torch if within(torch.version, need.versions))
    return max([release.rules.min_gcc, *needs])


def check_release(
    release: SourceRelease, torch: Build, hosts: Sequence[Host], nvidia: Nvidia
) -> Finding | None:
    if not within(torch.version, release.torch):
        message = f"{release} is for `torch{release.torch}`, not {torch.version}"
        return Finding("fail", "torch-abi-mismatch", message)
    for host in hosts:
        if not within(host.python, release.rules.python):
            message = f"{release} needs Python {release.rules.python}, not {host.python_label}"
            return Finding("fail", "no-wheel-for-platform", message)
        if release.rules.zstd and host.driver and not host.driver.at_least(nvidia.zstd_floor):
            message = (
                f"{release} compresses its code with zstd, which needs driver "
                f"{nvidia.zstd_floor} or newer; the host has {host.driver}"
            )
            return Finding("fail", "driver-too-old", message)
    return None


def check_toolkit(
    release: SourceRelease, torch: Build, toolkit: Toolkit, hosts: Sequence[Host], tools: BuildTools
) -> Finding | None:
    code, cuda = "no-toolkit", f"CUDA {toolkit.cuda}, which goes with {torch},"
    if release.rules.min_cuda and toolkit.cuda < release.rules.min_cuda:
        return Finding("fail", code, f"{cuda} is below the {release.rules.min_cuda} of {release}")
    if (needed := min_gcc(release, torch, tools)) > toolkit.max_gcc:
        message = f"{cuda} takes GCC up to {toolkit.max_gcc}, and {release} needs {needed}"
        return Finding("fail", code, message)
    for gpu in (gpu for host in hosts for gpu in host.gpus):
        if gpu.sm is None or tools.target_for(gpu.sm, toolkit) is None:
            return Finding("fail", "arch-not-compiled", f"{cuda} cannot compile for {gpu}")
    return None
