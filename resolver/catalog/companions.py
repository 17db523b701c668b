"""A companion's declared builds, and which torch each of its builds is made for."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.version import Version

from resolver.catalog.files import CompanionFacts, DeclaredRelease
from resolver.model.build import Build, minor_of, parse_targets, specifier_of
from resolver.model.catalog import Train


def declared_builds(facts: CompanionFacts, torches: Sequence[Build]) -> Iterator[Build]:
    """One for each variant of each torch that a release follows; for a label, the first."""
    seen = set()
    public = [Version(torch.version.public) for torch in torches]
    for release in facts.releases:
        versions = set(release.torch)
        for torch, version in zip(torches, public, strict=True):
            followed = version in versions
            if followed and (release.variants is None or torch.variant in release.variants):
                build = _following(facts, release, torch)
                if build.version not in seen and not (facts.gpu_only and torch.variant == "cpu"):
                    seen.add(build.version)
                    yield build


def _following(facts: CompanionFacts, release: DeclaredRelease, torch: Build) -> Build:
    pyg = facts.index == "pyg"
    label = f"pt{torch.version.major}{torch.version.minor}" * pyg + torch.variant
    on_arm = not pyg and not facts.numbered_as_fbgemm
    floors = (g for versions, g in facts.glibc.items() if release.version in specifier_of(versions))
    fatbins, gfx = _code(facts, release, torch)
    return replace(
        torch,
        name=facts.name,
        version=Version(f"{release.version}+{label}"),
        source=facts.index,
        references=facts.references,
        confirmed=release.confirmed and torch.confirmed,
        fatbins=fatbins,
        gfx=gfx,
        glibc=max(floors, default=None if pyg else torch.glibc),
        aarch64=None,
        declared_tags=tuple(tag for tag in torch.declared_tags if on_arm or "aarch64" not in tag),
        for_torch=minor_of(min(release.torch)),
        # As its metadata has it, where it is built for each patch release.
        requires=(f"torch=={torch.version.public}",) * _pins_torch(facts, release),
    )


def _pins_torch(facts: CompanionFacts, release: DeclaredRelease) -> bool:
    return facts.index == "pytorch" and len(release.torch) == 1 and not facts.numbered_as_fbgemm


def _code(
    facts: CompanionFacts, release: DeclaredRelease, torch: Build
) -> tuple[dict[str, int] | None, str | None]:
    for rule in facts.targets if torch.variant != "cpu" else ():
        if (
            release.version in specifier_of(rule.versions)
            and torch.version in specifier_of(rule.torch)
            and (rule.variants is None or torch.variant in rule.variants)
        ):
            if rule.targets:
                return {rule.targets: 1}, None
            own, left_out = parse_targets(" ".join(torch.fatbins or ())), rule.without or ""
            kept = [t for t in own if t not in parse_targets(left_out) and (rule.ptx or not t.ptx)]
            return {" ".join(map(str, kept)): 1} if kept else None, torch.gfx
    return None, None


def paired(build: Build, facts: CompanionFacts, trains: Iterable[Train]) -> Build:
    """By its own row, else its metadata, else its train or its declared release."""
    made_for = build.for_torch or pinned_torch(build)
    if facts.numbered_as_fbgemm:
        minor = minor_of(build.version)
        made_for = made_for or next((t.torch for t in trains if t.fbgemm_gpu == minor), None)
        return replace(build, for_torch=made_for, for_fbgemm=build.for_fbgemm or minor)
    if facts.index == "pytorch" and not made_for:  # PyG builds one version for many
        own = (r for r in facts.releases if r.version == Version(build.version.public))
        made_for = min((minor_of(torch) for r in own for torch in r.torch), default=None)
    return replace(build, for_torch=made_for)


def pinned_torch(build: Build) -> Version | None:
    """The minor release that its metadata names, exactly or for a companion as the oldest."""
    operators = ("==", ">=") if build.companion and build.source != "overlay" else ("==",)
    for requirement in map(Requirement, build.requires):
        for part in requirement.specifier if requirement.name.lower() == "torch" else ():
            if part.operator in operators and "." in part.version.removesuffix(".*"):
                return minor_of(Version(part.version.removesuffix(".*")))
    return None
