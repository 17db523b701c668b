"""From `resolve`'s options to the solver's request. No network."""

from __future__ import annotations

import datetime
import os
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.version import InvalidVersion, Version

from resolver.catalog.notices import catalog_notices
from resolver.detect.describe import Described, describe_hosts
from resolver.detect.strays import refuse_strays
from resolver.lock import store
from resolver.lock.platform import applicable, common_platform, lock_name
from resolver.model.build import ROLE_OF, ROLES, Role
from resolver.model.catalog import Catalog
from resolver.model.existing import Existing
from resolver.model.finding import Notice
from resolver.model.host import Fleet, Host
from resolver.model.request import Request
from resolver.model.wanted import Requirements
from resolver.requirements.read import read_wanted
from resolver.resolve.companions import joined, solvable, with_needs
from resolver.resolve.earlier.find import lock_in
from resolver.resolve.options import NEWEST, ResolveOptions
from resolver.rules.request import loosened
from resolver.runtime.environment.target import python_at
from resolver.runtime.errors import UsageError
from resolver.runtime.pins import canonical
from resolver.solve.changes import changed, other_pythons

_NO_GPU = Notice(
    "no-gpu",
    "No NVIDIA GPU was found, so this is a CPU stack. For a GPU elsewhere, describe it, as in "
    "`--driver 535 --gpu a100`, or run `gpustack detect --json > FILE` there and pass "
    "`--host FILE`",
)


class Inputs(Struct, frozen=True):
    """What the options name, once it is read."""

    wanted: Requirements
    fleet: Fleet
    notices: tuple[Notice, ...]


class Task(Struct, frozen=True, kw_only=True):
    request: Request
    wanted: Requirements  # with only what applies to the hosts
    platform: Host
    out: Path
    earlier: store.StoredLock | None  # the lock that is in `out`
    notices: tuple[Notice, ...]
    fleet: Fleet = {}
    existing: Existing = Existing()  # of an environment that is changed in place


def read_hosts(options: ResolveOptions, catalog: Catalog) -> Described:
    """Return the hosts that the options describe, or this machine."""
    if options.requirements:
        refuse_strays(options.requirements, options.host, catalog.nvidia)
    return describe_hosts(
        options.host,
        catalog.nvidia,
        known=options.known_hosts,
        default_python=None if options.fresh else _existing_python(options.target.venv),
    )


def read_given(options: ResolveOptions, described: Described) -> Inputs:
    wanted = Requirements()
    arguments = (*options.project_requirements, *options.requirements)
    if arguments or options.editables or options.files or options.constraint_files:
        wanted = read_wanted(
            arguments,
            options.files,
            constraint_files=options.constraint_files,
            editables=options.editables,
        )
        wanted = replace(wanted, hashed=(*wanted.hashed, *options.provenance.hashed))
        if options.loosen:
            typed = read_wanted(options.requirements, []).requirements
            wanted = _loosened(wanted, options.loosen, typed)
    return Inputs(wanted, described.fleet, (*described.notices, *_unused(options.loosen, wanted)))


def _unused(loosen: tuple[str, ...], wanted: Requirements) -> list[Notice]:
    """A remedy may name one of the stack that only a dropped argument limited."""
    named = {*ROLE_OF, *(pin.name for pin in (*wanted.requirements, *wanted.constraints))}
    return [
        Notice("loosen-unused", f"`--loosen {name}` has no effect: no requirement names that")
        for name in loosen
        if canonical(name) not in named
    ]


def task_for(options: ResolveOptions, given: Inputs, catalog: Catalog) -> Task:
    hosts = tuple(given.fleet)
    # Hosts of several platforms are the solver's to refuse.
    platform = common_platform([host for host in hosts if host.platform == hosts[0].platform])
    wanted = _with_undeclared(applicable(given.wanted, platform), catalog)
    _check_stack_is_ours(wanted, catalog)
    roles, dropped = roles_without(options.without, wanted)
    request = Request(
        hosts=hosts,
        roles=roles,
        pins=(*wanted.requirements, *wanted.constraints),
        source=options.source,
        nightly=options.nightly is not None,
    )
    request = replace(request, pins_on=_pins_elsewhere(request, given.wanted, catalog))
    notices = [*given.notices, *wanted.notices, *dropped]
    notices += catalog_notices(catalog, datetime.date.today())
    out = options.out or options.lockfiles / lock_name(request.hosts)
    earlier = None if options.fresh else lock_in(out, options)
    if request.cpu and not options.host.cpu:
        notices.insert(0, _NO_GPU)
        if earlier and not earlier.lock.chosen.cpu and not options.locked:
            raise UsageError(
                f"`{out}` holds a CUDA lock, and with no GPU found this would make it a CPU one",
                "Describe the GPU with `--driver` and `--gpu`, or pass `--cpu` if you mean that.",
            )
    asked = {requirement.name for requirement in wanted.requirements}
    if earlier and options.locked:  # a lock in which uv chose one of them still fits
        asked -= {pin.name for pin in earlier.pins} - earlier.lock.stack.packages.keys()
    request = joined(request, solvable(asked, request, wanted, options.index, catalog))
    if earlier and not options.upgrade and options.nightly in (None, NEWEST):
        pinned = (pin for pin in earlier.pins if pin.name in catalog.companions and pin.version)
        kept = {pin.name: Version(pin.version or "") for pin in pinned}
        request = replace(request, kept=kept | {b.role: b.row_version for b in earlier.lock.builds})
    return Task(
        request=request,
        wanted=wanted,
        platform=platform,
        out=out,
        earlier=earlier,
        notices=tuple(notices),
        fleet=given.fleet,
    )


def _with_undeclared(wanted: Requirements, catalog: Catalog) -> Requirements:
    asked = {each.name for each in wanted.requirements} | {d.name for d in wanted.direct if d.name}
    more = map(Requirement, sorted(with_needs(asked, catalog) - asked))
    return replace(wanted, requirements=(*wanted.requirements, *more))


def _pins_elsewhere(
    request: Request, wanted: Requirements, catalog: Catalog
) -> dict[tuple[str, str], tuple[Requirement, ...]]:
    """For the remedies, which change the Python or split the fleet."""
    if not any(pin.marker for pin in (*wanted.requirements, *wanted.constraints)):
        return {}
    moved = (changed(request, remedy) for remedy in other_pythons(request, catalog))
    hosts = {host.platform: host for each in (*moved, request) for host in each.hosts}
    there = {platform: applicable(wanted, host) for platform, host in hosts.items()}
    return {platform: (*w.requirements, *w.constraints) for platform, w in there.items()}


def _loosened(
    wanted: Requirements, packages: tuple[str, ...], typed: tuple[Requirement, ...]
) -> Requirements:
    """A requirement on the command line stands, so that it can take the place of a file's."""
    names = {ROLE_OF.get(name, name) for name in map(canonical, packages)}
    return replace(
        wanted,
        requirements=tuple(dict.fromkeys([*loosened(wanted.requirements, names), *typed])),
        constraints=loosened(wanted.constraints, names),
    )


def _existing_python(venv: Path) -> Version | None:
    if not os.path.exists(os.path.expanduser(venv)):
        return None

    try:
        return Version((python_at(venv) or "").removesuffix("t"))
    except InvalidVersion:
        return None


def _check_stack_is_ours(wanted: Requirements, catalog: Catalog) -> None:
    for direct in wanted.direct:
        if direct.name in ROLE_OF or direct.name in catalog.clashes:
            raise UsageError(
                f"{direct.name} is given by its place, so nothing is known of what it runs on",
                "Measure its wheel with `gpustack matrix add WHEEL`, and pass `--matrix` and "
                "`--find-links`; or name a version.",
            )
    for requirement in wanted.requirements:
        if requirement.name in catalog.clashes and requirement.name not in ROLE_OF:
            raise UsageError(
                f"{requirement.name} would overwrite the files of a stable release",
                "Drop that requirement. `--nightly` takes nightlies that go together.",
            )


def roles_without(
    without: tuple[str, ...], wanted: Requirements
) -> tuple[tuple[Role, ...], list[Notice]]:
    dropped = set()
    for name in without:
        role = ROLE_OF.get(canonical(name))
        if role in (None, "torch"):
            raise UsageError(f"`--without` takes fbgemm-gpu or torchrec, not `{name}`")
        dropped.add(role)
    roles = ROLES[: min((ROLES.index(role) for role in dropped if role), default=len(ROLES))]
    for requirement in wanted.requirements:
        if ROLE_OF.get(requirement.name, "torch") not in roles:
            raise UsageError(
                f"`{requirement}` is asked for, and `--without` leaves it out",
                "Drop one of the two.",
            )
    implied = [role for role in ROLES if role not in roles and role not in dropped]
    return roles, [
        Notice("left-out", f"{role} is left out too, as it cannot be imported without fbgemm-gpu")
        for role in implied
    ]
