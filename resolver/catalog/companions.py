"""A companion's declared builds, and which torch each of its builds is made for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.version import Version

from resolver.model.build import Build, minor_of, parse_targets, specifier_of
from resolver.model.catalog import Train

if TYPE_CHECKING:  # that module imports the YAML parser, which a cached catalog does without
    from resolver.catalog.files import CompanionFacts, DeclaredRelease, DeclaredTargets


def declared_builds(facts: CompanionFacts, torches: Sequence[Build]) -> Iterator[Build]:
    """Yield a build of the companion for each variant of each torch that a release follows.

    Where several torches give one label, the first of them counts.
    """
    seen = set()
    public_versions = [Version(torch.version.public) for torch in torches]
    for release in facts.releases:
        followed = set(release.torch)
        for torch, version in zip(torches, public_versions, strict=True):
            if version not in followed:
                continue
            if release.variants is not None and torch.variant not in release.variants:
                continue
            if facts.gpu_only and torch.variant == "cpu":
                continue
            build = _build_beside(torch, facts, release)
            if build.version not in seen:
                seen.add(build.version)
                yield build


def _build_beside(torch: Build, facts: CompanionFacts, release: DeclaredRelease) -> Build:
    """Return the build of a release that upstream is declared to make for this torch."""
    label = torch.variant
    default_glibc = torch.glibc
    if facts.index == "pyg":
        label = f"pt{torch.version.major}{torch.version.minor}{torch.variant}"
        default_glibc = None
    glibc_floors = [
        glibc
        for versions, glibc in facts.glibc.items()
        if release.version in specifier_of(versions)
    ]

    tags = torch.declared_tags
    requires: tuple[str, ...] = ()
    if facts.index == "pyg" or facts.numbered_as_fbgemm:
        tags = tuple(tag for tag in tags if "aarch64" not in tag)
    elif len(release.torch) == 1:
        # As its metadata has it, where it is built for each patch release.
        requires = (f"torch=={torch.version.public}",)

    fatbins = None
    gfx = None
    if rule := _targets_rule(torch, facts, release):
        if targets := rule.targets or _inherited_targets(torch, rule):
            fatbins = {targets: 1}
        if not rule.targets:
            gfx = torch.gfx

    return replace(
        torch,
        name=facts.name,
        version=Version(f"{release.version}+{label}"),
        source=facts.index,
        references=facts.references,
        confirmed=release.confirmed and torch.confirmed,
        fatbins=fatbins,
        gfx=gfx,
        glibc=max(glibc_floors, default=default_glibc),
        aarch64=None,
        declared_tags=tags,
        for_torch=minor_of(min(release.torch)),
        requires=requires,
    )


def _targets_rule(
    torch: Build, facts: CompanionFacts, release: DeclaredRelease
) -> DeclaredTargets | None:
    """Return the first entry of the companion's `targets` that holds beside this torch."""
    if torch.variant == "cpu":
        return None
    for rule in facts.targets:
        if (
            release.version in specifier_of(rule.versions)
            and torch.version in specifier_of(rule.torch)
            and (rule.variants is None or torch.variant in rule.variants)
        ):
            return rule
    return None


def _inherited_targets(torch: Build, rule: DeclaredTargets) -> str:
    """Return the group of torch's targets, less those that the rule leaves out."""
    left_out = parse_targets(rule.without or "")
    targets = parse_targets(" ".join(torch.fatbins or ()))
    inherited = [target for target in targets if target not in left_out]
    if not rule.ptx:
        inherited = [target for target in inherited if not target.ptx]
    return " ".join(map(str, inherited))


def paired(build: Build, facts: CompanionFacts, trains: Iterable[Train]) -> Build:
    """Return a companion's build with the torch that it is made for filled in.

    Its own row comes first, then its metadata, and then its train or its declared release.
    """
    for_torch = build.for_torch or pinned_torch(build)
    if facts.numbered_as_fbgemm:
        minor = minor_of(build.version)
        if for_torch is None:
            for_torch = next((train.torch for train in trains if train.fbgemm_gpu == minor), None)
        return replace(build, for_torch=for_torch, for_fbgemm=build.for_fbgemm or minor)
    if for_torch is None and facts.index == "pytorch":  # PyG builds one version for many
        for_torch = _oldest_declared_torch(build, facts)
    return replace(build, for_torch=for_torch)


def _oldest_declared_torch(build: Build, facts: CompanionFacts) -> Version | None:
    version = Version(build.version.public)
    torches: list[Version] = []
    for release in facts.releases:
        if release.version == version:
            torches += release.torch
    return min(map(minor_of, torches), default=None)


def pinned_torch(build: Build) -> Version | None:
    """Return the minor release of torch that the build's metadata pins.

    For a published companion, the oldest torch that it allows counts too.
    """
    operators = ["=="]
    if build.companion and build.source != "overlay":
        operators.append(">=")
    for requirement in map(Requirement, build.requires):
        if requirement.name.lower() != "torch":
            continue
        for part in requirement.specifier:
            version = part.version.removesuffix(".*")
            if part.operator in operators and "." in version:
                return minor_of(Version(version))
    return None
