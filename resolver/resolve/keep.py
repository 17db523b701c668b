"""Solve around what an environment holds: `--keep`, and versions that may as well stay."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from msgspec.structs import replace
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from resolver.catalog.join import count_lacks, pair, symbol_facts
from resolver.catalog.load import load_matrices
from resolver.install.run import choose_target
from resolver.lock.platform import applicable
from resolver.measure.installed import TOOLKIT, Found, measure_in_place
from resolver.model.build import ROLE_OF, Build, Role, minor_of, role_of
from resolver.model.catalog import Catalog
from resolver.model.existing import Existing, Present
from resolver.model.host import Host
from resolver.model.request import Request
from resolver.model.wanted import Requirements
from resolver.resolve.companions import left_installed
from resolver.resolve.options import ResolveOptions
from resolver.resolve.task import Task
from resolver.rules.request import limited_packages
from resolver.runtime.environment import distributions
from resolver.runtime.environment.distributions import Distribution
from resolver.runtime.environment.layout import Layout, survey
from resolver.runtime.environment.target import check_python
from resolver.runtime.errors import UsageError
from resolver.runtime.transaction import recovery


def fit_to_environment(
    options: ResolveOptions, task: Task, catalog: Catalog, progress: Callable[[str], None]
) -> tuple[Task, Catalog]:
    """In the catalog that comes back, a kept package's only build is the installed one."""
    layout = choose_target(
        options.target, task.out, keeps=options.keep, installing=options.install
    ).layout
    if layout is None:
        return task, catalog
    check_python(layout, task.platform.python_label)
    if options.install and not options.dry_run:
        with recovery.held(layout, progress):
            layout = survey(layout.python)  # a killed install may just have been undone
            installed = layout.visible()
    else:
        distributions.check_finished(layout.sites)
        installed = layout.visible()

    named = [_find(name, installed, layout, task) for name in options.keep]
    kept = {each.name: each for each in (*named, *_libraries(named, installed))}
    limits = _limits(kept, installed, task, catalog)
    request = replace(task.request, pins=(*task.request.pins, *limits))
    theirs = left_installed(installed, options.keep, catalog)
    request = replace(request, companions=tuple(n for n in request.companions if n not in theirs))
    if not options.upgrade and not request.kept:
        request = replace(request, kept=_staying(installed, request, catalog))
    if ours := [each for each in kept.values() if each.name in ROLE_OF]:
        progress(f"Reading the installed {' and '.join(each.name for each in ours)}")
        found = [_measure(each, layout, task.platform, catalog) for each in ours]
        catalog = _with_only(found, catalog, options)
    existing = Existing(
        present={
            name: Present(each.version, tuple(map(str, _requirements(each))))
            for name, each in installed.items()
            if _version(each) and name not in (*ROLE_OF, *request.companions, *catalog.clashes)
        },
        kept={name: kept[name].version for name in sorted(kept) if _version(kept[name])},
    )
    wanted = replace(task.wanted, constraints=(*task.wanted.constraints, *limits))
    return replace(task, request=request, wanted=wanted, existing=existing), catalog


def _find(
    typed: str, installed: Mapping[str, Distribution], layout: Layout, task: Task
) -> Distribution:
    name = canonicalize_name(typed)
    role = ROLE_OF.get(name)
    owners = [installed[n] for n in installed if n == name or (role and ROLE_OF.get(n) == role)]
    drop = f"Drop `--keep {typed}`"
    if not owners:
        raise UsageError(
            f"There is no {typed} to keep in `{layout.prefix}`",
            f"{drop}, or name the environment that has it with `--venv`.",
        )
    if len(owners) > 1:
        raise UsageError(
            f"{' and '.join(sorted(map(str, owners)))} own the same files, so neither can be kept",
            f"{drop}, and gpustack puts one of them right.",
            "conflicting-distributions",
        )
    found, version = owners[0], _version(owners[0])
    if version is None:
        raise UsageError(f"The version of the installed {found} cannot be read", f"{drop}.")
    if role and role not in task.request.roles:
        raise UsageError(f"{found} is to be kept, and `--without` leaves it out", f"{drop}.")
    if any(direct.name == name for direct in task.wanted.direct):
        raise UsageError(f"{found} is to be kept, and is also given by its place", f"{drop}.")
    for pin in task.request.pins:
        about_it = pin.name == name or (role and ROLE_OF.get(pin.name) == role)
        if about_it and not pin.specifier.contains(version, prereleases=True):
            raise UsageError(
                f"{found} is to be kept, and `{pin}` rules it out", f"{drop}, or that requirement."
            )
    return found


def _libraries(
    named: Iterable[Distribution], installed: Mapping[str, Distribution]
) -> list[Distribution]:
    found: dict[str, Distribution] = {}
    pending = list(named)
    while pending:
        for name in installed.keys() & set(pending.pop().requires) - found.keys():
            if TOOLKIT.match(name):
                found[name] = installed[name]
                pending.append(installed[name])
    return list(found.values())


def _limits(
    kept: Mapping[str, Distribution],
    installed: Mapping[str, Distribution],
    task: Task,
    catalog: Catalog,
) -> list[Requirement]:
    """What the kept packages ask of others. One that is unmet today is taken as given too."""
    asked = [each for owner in kept.values() for each in _requirements(owner) if each.specifier]
    limits = []
    for each in applicable(Requirements(requirements=tuple(asked)), task.platform).requirements:
        name = canonicalize_name(each.name)
        version = _version(installed[name]) if name in installed and name not in kept else None
        if version and each.specifier.contains(version, prereleases=True):
            limits.append(Requirement(f"{name}{each.specifier}"))
    # So that the solver passes over a build that cannot go with, say, the kept numpy.
    limited = limited_packages(catalog.builds)
    return limits + [Requirement(f"{n}=={_version(kept[n])}") for n in kept if n in limited]


def _staying(
    installed: Mapping[str, Distribution], request: Request, catalog: Catalog
) -> dict[Role, Version]:
    """The installed torch, which most else rests on, and whatever is made for it."""
    staying: dict[Role, Version] = {}
    for name in (*ROLE_OF, *request.companions):
        role = role_of(name)
        version = _version(installed[name]) if name in installed else None
        rows = [
            build
            for build in catalog.builds
            if version
            and (build.role, build.version.base_version) == (role, version.base_version)
            and request.offers(build)
        ]
        row = min(rows, key=lambda b: (b.version != version, bool(b.version.local)), default=None)
        if row and ("torch" not in staying or row.for_torch == minor_of(staying["torch"])):
            staying[role] = row.version
    return staying


def _measure(installed: Distribution, layout: Layout, host: Host, catalog: Catalog) -> Found:
    module = ROLE_OF[installed.name].replace("-", "_")
    if module not in layout.modules:
        raise UsageError(
            f"{installed} is listed in `{installed.site}`, and its files are not there",
            f"Drop `--keep {installed.name}`, and gpustack installs it afresh.",
        )
    python = "cp" + host.python_minor.replace(".", "")
    abi = python + ("t" if host.free_threaded else "m" if host.python.minor < 8 else "")
    tag = f"{python}-{abi}-linux_{os.uname().machine}"
    found = measure_in_place(installed, layout.modules[module], tag, catalog)
    # Its other requirements are met where it stands, and are no part of the lock.
    requires = [str(r) for r in _requirements(installed) if canonicalize_name(r.name) in ROLE_OF]
    return found._replace(
        build=pair(replace(found.build, requires=tuple(requires)), catalog.trains)
    )


def _with_only(found: list[Found], catalog: Catalog, options: ResolveOptions) -> Catalog:
    table = symbol_facts(load_matrices(options.matrices))
    table.record(
        imports={each.build.key: each.imports for each in found if each.build.role != "torch"},
        exports={each.build.key: each.exports for each in found if each.build.role == "torch"},
    )
    kept: dict[Role, Build] = {each.build.role: each.build for each in found}
    others = (build for build in catalog.builds if build.role not in kept)
    return replace(catalog, builds=(*kept.values(), *others), lacks=count_lacks(table))


def _version(installed: Distribution) -> Version | None:
    try:
        return Version(installed.version)
    except InvalidVersion:
        return None


def _requirements(installed: Distribution) -> list[Requirement]:
    found = []
    for line in installed.requirements:
        with suppress(InvalidRequirement):
            found.append(Requirement(line))
    return [each for each in found if not each.url]
