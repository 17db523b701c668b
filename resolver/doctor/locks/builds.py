"""Which builds an entry of a lock may install. The index that it comes from decides."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from resolver.catalog.current import with_current_facts
from resolver.doctor.judge import Part, Ruling
from resolver.doctor.locks.listing import LockEntry
from resolver.doctor.locks.places import Place, place_of
from resolver.doctor.named import part_named
from resolver.model.build import Build, tag_of
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding

_STANDARD_LABEL = re.compile(r"cpu|cu[0-9]+")
_MEASURE = "`gpustack matrix add WHEEL` measures it, for `--matrix`"


class Slot(NamedTuple):
    """One entry of the stack."""

    entry: LockEntry
    parts: tuple[Part, ...]  # the newest first; none where not even the version is known
    rulings: tuple[Ruling, ...] = ()  # on whether it exists, and is known

    @property
    def exact(self) -> bool:
        return self.entry.pinned is not None and len(self.parts) == 1


def slot_of(entry: LockEntry, catalog: Catalog) -> Slot:
    rows = [row for row in catalog.builds if row.name == entry.name]
    if own := entry.build:
        # The matrices may have learnt more since the lock was made.
        known = (row for row in rows if row.source == own.source == "pypi" and row.key == own.key)
        return _slot(entry, [next(known, with_current_facts(own, catalog))])
    if entry.from_source:
        message = f"{entry.name} does not come as a wheel, so what it runs on is not known"
        return _slot(entry, [], Finding("unknown", "unknown-build", message))
    if not entry.version and entry.specifier.is_unsatisfiable():
        return _slot(entry, [], Finding("fail", "version-not-published", f"Nothing is `{entry}`"))

    places = [place_of(address) for address in entry.places]
    allowed = [row for row in rows if _allows(entry, row, places)]
    if hashed := [row for row in allowed if not entry.hashes.isdisjoint(row.files.values())]:
        return _slot(entry, _one_of_each_release(hashed))
    labelled = entry.pinned and entry.pinned.local
    outranked = not labelled and any(_not_for_cuda(place.variant) for place in places)
    if not outranked and (offered := [row for row in allowed if _offered(row, entry, places)]):
        chosen = _one_of_each_release(offered)
        if entry.pinned is None:
            chosen = [row for row in chosen if not row.yanked] or chosen
        return _slot(entry, chosen, _check_row(entry, chosen[0]))
    return _unlisted(entry, rows, places, catalog)


def _slot(entry: LockEntry, builds: Sequence[Build], finding: Finding | None = None) -> Slot:
    parts = tuple(
        Part(build=_as_locked(build, entry), name=entry.name, lines=entry.lines) for build in builds
    )
    return Slot(entry, parts, (Ruling(finding, entry.name, parts),) if finding else ())


def _as_locked(build: Build, entry: LockEntry) -> Build:
    """A lock's own list of files is better evidence than upstream's scripts."""
    if build.evidence != "declared" or not entry.wheels:
        return build
    return replace(build, declared_tags=tuple(map(tag_of, entry.wheels)), requires_python=None)


def _allows(entry: LockEntry, row: Build, places: Sequence[Place]) -> bool:
    if entry.version is None:
        return entry.specifier.contains(row.version, prereleases=True)
    # On the PyTorch index, the wheels for some machines have no label.
    unlabelled = not entry.version.local and any(place.variant for place in places)
    return entry.version == (Version(row.version.public) if unlabelled else row.version)


def _offered(row: Build, entry: LockEntry, places: Sequence[Place]) -> bool:
    if row.source == "overlay":
        return not entry.hashes
    if row.source == "pypi":
        return Place("pypi") in places
    # `pip freeze` gives the label, and no index.
    return entry.pinned == row.version or any(
        place.kind == "pytorch"
        and place.variant in (None, row.version.local)
        and place.package in (None, row.name)
        for place in places
    )


def _one_of_each_release(rows: Sequence[Build]) -> list[Build]:
    """As in pip, the highest version wins across indexes, and a label is higher than none."""
    best: dict[str, Build] = {}
    for row in sorted(rows, key=lambda row: (row.version, row.source == "overlay"), reverse=True):
        best.setdefault(row.version.public, row)
    return list(best.values())


def _check_row(entry: LockEntry, row: Build) -> Finding | None:
    if entry.pinned is None:
        return None
    if row.files and entry.hashes:
        message = f"No hash in the lock is that of a Linux wheel of {row} that we know"
        return Finding("unknown", "unknown-build", f"{message}. {_MEASURE}")
    if not row.confirmed and not (entry.wheels or entry.hashes):
        return Finding("unknown", "unconfirmed", f"Whether {row} was ever published is not known")
    return None


def _unlisted(
    entry: LockEntry, rows: Sequence[Build], places: Sequence[Place], catalog: Catalog
) -> Slot:
    """No row is the entry's, so only what its version says can be judged."""
    versions = [version] if (version := entry.pinned) else []
    if not version and (not places or Place("unknown") in places):
        releases = {Version(row.version.public) for row in rows}
        versions = sorted(entry.specifier.filter(releases), reverse=True)
    if len(places) == 1 and (variant := places[0].variant):
        versions = [each if each.local else Version(f"{each}+{variant}") for each in versions]
    finding = _why_unlisted(entry, next(iter(versions), None), rows, places)
    if finding.status == "fail":
        versions = []
    parts = (part_named(entry.name, v, catalog, index="other", lines=entry.lines) for v in versions)
    return Slot(entry, tuple(filter(None, parts)), (Ruling(finding, entry.name, ()),))


def _not_for_cuda(label: str | None) -> bool:
    return bool(label and not _STANDARD_LABEL.fullmatch(label))


def _why_unlisted(
    entry: LockEntry, version: Version | None, rows: Sequence[Build], places: Sequence[Place]
) -> Finding:
    label = version and version.local
    labels = [label] if label else [place.variant for place in places]
    if not rows or (version and version.is_prerelease) or any(map(_not_for_cuda, labels)):
        message = f"`{entry}` is not a stable CUDA or CPU release of upstream's. {_MEASURE}"
        return Finding("unknown", "unknown-build", message)

    releases = sorted(Version(row.version.public) for row in rows)
    oldest, newest = releases[0], releases[-1]
    asked = SpecifierSet(f"=={version.public}") if version else entry.specifier
    if asked.is_disjoint(SpecifierSet(f"<={newest}")):
        message = f"`{entry}` is newer than our matrices, which end at {newest}"
        return Finding("unknown", "unknown-release", message)
    if asked.is_disjoint(SpecifierSet(f">={oldest}")):
        message = f"`{entry}` is older than our matrices, which start at {oldest}"
        return Finding("unknown", "unknown-release", message)

    if not label and (not places or Place("unknown") in places):
        message = (
            f"`{entry}` comes from a place that we do not know, and no hash shows it to be PyPI's "
            f"build. Lock with hashes, or, for a build of your own, {_MEASURE}"
        )
        return Finding("unknown", "unknown-build", message)
    same = [row for row in rows if Version(row.version.public) in asked]
    on_pytorch = label or any(place.kind == "pytorch" for place in places)
    variants = [str(row.version) for row in same if row.source == "pytorch"]
    # The PyTorch index's rows are declared, and do not reach as far back as PyPI's.
    uncovered = same and not variants and any(row.source == "pytorch" for row in rows)
    uncovered = uncovered or not (version or any(row.version.local in labels for row in rows))
    if on_pytorch and (entry.wheels or entry.hashes or uncovered):
        message = f"The matrices do not have `{entry}` of that index. {_MEASURE}"
        return Finding("unknown", "unknown-build", message)
    if same:
        there = ", ".join(str(row.version) for row in same[-6:])
        message = f"The lock's indexes have no `{entry}`; the published builds include {there}"
    else:
        message = f"No {entry.name} matches `{entry}`; we know releases from {oldest} to {newest}"
    return Finding("fail", "version-not-published", message)
