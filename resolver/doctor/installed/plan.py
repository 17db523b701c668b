"""The smallest change to an environment's packages that makes its stack sound."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import replace
from packaging.requirements import Requirement

from resolver.catalog.join import count_lacks, symbol_facts
from resolver.catalog.load import load_matrices
from resolver.doctor.cure import find_cure, no_stack
from resolver.doctor.installed.examine import Examined
from resolver.doctor.installed.extensions import links_torch
from resolver.doctor.installed.ownership import role_of
from resolver.doctor.installed.package import InstalledPackage
from resolver.doctor.installed.survey import Environment
from resolver.model.build import Build, Stack
from resolver.model.catalog import Catalog
from resolver.model.host import Host
from resolver.model.symbols import SymbolTable


class FixPlan(NamedTuple):
    stack: Stack  # what stays has the source `installed`
    others: tuple[str, ...]  # requirements on the packages that have to move with it
    steps: tuple[str, ...]  # in words


def make_plan(
    examined: Examined,
    environment: Environment,
    hosts: Sequence[Host],
    catalog: Catalog,
    *,
    matrices: Sequence[Path],
    source: Literal["pypi", "pytorch"] | None,
) -> FixPlan | str:
    """Or else what the user has to do."""
    parts = [member.part for member in examined.members.values()]
    cure = find_cure(parts, hosts, _with_installed(examined, catalog, matrices), source=source)
    if cure.stack is None:
        return no_stack(cure)
    on_old_torch = _left_behind(examined, environment, cure.stack.builds[0])
    # conda links to its own torch and C++ runtime, and an index has no such build to move to.
    if of_conda := [str(each) for each in on_old_torch if each.distribution.from_conda]:
        return (
            f"Another torch from an index would break conda's {', '.join(of_conda)}. Change torch "
            "with conda, where conda-forge's CUDA build is `pytorch-gpu`, or make a new "
            "environment with `gpustack resolve --install`"
        )
    steps = []
    for name, build in cure.stack.by_name.items():
        if build.source == "installed":
            continue
        member = examined.members.get(build.role)
        site, new = member and member.package.site, f"{name} {build.version}"
        old = [str(p) for p in environment.packages if (role_of(p), p.site) == (build.role, site)]
        if old == [new] and member and member.part.build.built_by:
            steps.append(f"replace this {new} with upstream's build")
        elif old == [new]:
            steps.append(f"install {new} again" + ", with its libraries" * (name == "torch"))
        else:
            steps.append(f"replace {' and '.join(old)} with {new}" if old else f"add {new}")
    others = dict.fromkeys([*examined.wanted, *_dependents(cure.stack, environment)])
    steps += [f"take a release of `{requirement}` that fits" for requirement in others]
    if built_on_it := [each.name for each in on_old_torch if each.name not in others]:
        steps[-1] += f" ({', '.join(built_on_it)} may then have to be built again)"
    return FixPlan(cure.stack, tuple(others), tuple(steps))


def _left_behind(
    examined: Examined, environment: Environment, torch: Build
) -> list[InstalledPackage]:
    """The extensions of the installed torch, if `torch` is another build, whatever its version."""
    member = examined.members.get("torch")
    if member is None or torch.source == "installed":
        return []
    old = member.part.build
    if (old.version, old.cuda, old.built_by) == (torch.version, torch.cuda, None):
        return []
    return [package for package in examined.extensions if links_torch(package, environment)]


def _with_installed(examined: Examined, catalog: Catalog, matrices: Sequence[Path]) -> Catalog:
    """A sound package that is there is a candidate too, and the first."""
    sound = [
        (replace(member.part.build, source="installed"), member.found)
        for role, member in examined.members.items()
        if member.found and role not in examined.spoilt
    ]
    # Only an unpublished torch needs the symbols of every published extension set against it.
    unpublished = any(build.built_by and build.role == "torch" for build, _ in sound)
    table = symbol_facts(load_matrices(matrices)) if unpublished else SymbolTable()
    table.record(
        imports={build.key: found.imports for build, found in sound if build.role != "torch"},
        exports={build.key: found.exports for build, found in sound if build.role == "torch"},
    )
    lacks = dict(catalog.lacks)
    for key, by_torch in count_lacks(table).items():
        lacks[key] = lacks.get(key, {}) | by_torch
    return replace(catalog, builds=(*(b for b, _ in sound), *catalog.builds), lacks=lacks)


def _dependents(stack: Stack, environment: Environment) -> list[str]:
    """The packages that the stack's new builds would leave behind."""
    new = {build.role: build for build in stack.builds if build.source != "installed"}
    found = [
        package.name
        for package in environment.visible.values()
        for needed in package.requirements
        for role, build in new.items()
        if not role_of(package) and needed.name == role and not needed.marker
        if not needed.specifier.contains(build.version, prereleases=True)
    ]
    limits = [line for build in new.values() for trap in build.traps for line in trap.limits]
    for limit in map(Requirement, limits):
        version = (package := environment.visible.get(limit.name)) and package.version
        if version and not limit.specifier.contains(version, prereleases=True):
            found.append(limit.name)
    return sorted(found)
