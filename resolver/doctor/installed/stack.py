"""The installed torch, fbgemm-gpu and torchrec, as builds that the solver's rules can judge."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from resolver.catalog.join import pair
from resolver.doctor.installed.ownership import role_of
from resolver.doctor.installed.package import InstalledPackage
from resolver.doctor.installed.survey import Environment
from resolver.doctor.judge import Part
from resolver.doctor.named import part_named
from resolver.measure.installed import Found, measure_in_place
from resolver.measure.metadata import Metadata
from resolver.model.build import ROLE_OF, ROLES, Build, Role, minor_of
from resolver.model.catalog import Catalog, MissingSymbols
from resolver.runtime.errors import UsageError


class StackMember(NamedTuple):
    package: InstalledPackage
    folder: Path | None  # the one that `import` finds
    part: Part
    found: Found | None  # None where its files could not be read, and its name has to do


def read_stack(environment: Environment, catalog: Catalog) -> dict[Role, StackMember]:
    members: dict[Role, StackMember] = {}
    for role in ROLES:
        folder = next(iter(environment.folders_of(role.replace("-", "_"))), None)
        named = [p for p in environment.packages if role_of(p) == role and p.version]
        there = [package for package in named if folder and package.site == folder.parent]
        package = max(there, key=_intact) if there[1:] else next(iter(there or named), None)
        listed = package and package.version and part_named(package.name, package.version, catalog)
        if not package or not listed:
            continue
        found = _measure(package, listed.build, folder, catalog) if folder and there else None
        part = replace(listed, unknown=listed.unknown | {"machine", "python", "glibc"})
        if found:
            build = _as_published(found.build, listed.build, members.get("torch"))
            part = Part(build=build, name=package.name)
        members[role] = StackMember(package, folder, part, found)
    return members


def _intact(package: InstalledPackage) -> tuple[bool, int]:
    """Of two distributions over the same files, the one installed last has more of them."""
    sizes = ((os.path.join(package.site, p), row[1:2]) for p, row in package.record.items())
    shallow = [each for each in sizes if each[0].count("/") <= len(package.site.parts) + 1]
    return bool(package.record), -sum(
        not os.path.isfile(p) or [str(os.path.getsize(p))] != s for p, s in shallow if s != [""]
    )


def _measure(
    package: InstalledPackage, listed: Build, folder: Path, catalog: Catalog
) -> Found | None:
    requires = [
        r
        for r in package.requirements
        if not r.marker and r.name.lower().replace("_", "-") in ROLE_OF
    ]
    metadata = Metadata(listed.name, listed.version, tuple(map(str, requires)), None)
    try:
        found = measure_in_place(package.distribution, folder, "py3-none-any", catalog, metadata)
    except (UsageError, OSError):
        return None
    build = pair(found.build, catalog.trains)
    if not (build.pure or build.needed or build.fatbins or found.exports or found.imports):
        return None
    tags = re.findall(r"^Tag: ([\w.]+-[\w.]+-[\w.]+)\s*$", package.text("WHEEL"), re.MULTILINE)
    # The loader's own verdict on glibc is surer than a tag's promise.
    tags = [re.sub(r"manylinux(_\d+_\d+|\d+)", "linux", tag) for tag in tags if not build.pure]
    return found._replace(build=replace(build, declared_tags=tuple(tags) or build.declared_tags))


def _as_published(build: Build, row: Build, torch: StackMember | None) -> Build:
    """Where it came from decides what it was made for."""
    if row.source == "overlay":
        return replace(build, for_torch=row.for_torch, for_fbgemm=row.for_fbgemm, built_by=None)
    local = build.version.local
    rebuilt = build.built_by in ("conda", "ngc") or (
        local and not re.fullmatch(r"cpu|cu\d+", local)
    )
    if build.role == "fbgemm-gpu" and rebuilt:
        # It may have been compiled against any torch, so only its symbols can rule this one out.
        same_train = torch and build.for_torch == minor_of(torch.part.build.version)
        return build if same_train else replace(build, for_torch=None)
    return (
        replace(build, source=row.source) if build.role != "torch" or not build.built_by else build
    )


def lack_of(imports: set[str], exports: Sequence[set[str]]) -> MissingSymbols | None:
    """Where no symbol could be read at all, none is proved missing."""
    missing = imports.difference(*exports) if any(exports) else set()
    return (
        MissingSymbols(len(missing), min(missing, key=lambda s: (len(s), s))) if missing else None
    )


def with_own_lacks(members: Mapping[Role, StackMember], catalog: Catalog) -> Catalog:
    """What the files say of the installed pair replaces what the matrices say of their releases."""
    torch, fbgemm = members.get("torch"), members.get("fbgemm-gpu")
    if not (torch and torch.found and fbgemm and fbgemm.found):
        return catalog
    lack = lack_of(fbgemm.found.imports, [torch.found.exports])
    lacks = {fbgemm.part.build.key: {torch.part.build.key: lack}} if lack else {}
    return replace(catalog, lacks=lacks)
