"""Put a stack and the user's other requirements to uv, so that it can change no GPU package."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from packaging.requirements import Requirement

from resolver.index.client import pypi_url
from resolver.lock.pages import pages_at
from resolver.lock.uv import PinnedIndex, UvProblem
from resolver.model.build import ROLE_OF, Build, Stack, role_of
from resolver.model.indexes import Indexes
from resolver.model.wanted import Direct, Requirements
from resolver.runtime.index import pip_indexes
from resolver.runtime.index.mirrors import as_url


def local_wheel(build: Build, indexes: Indexes) -> Path | None:
    paths = (Path(folder) / name for folder in indexes.find_links for name in build.files)
    return next((path for path in paths if path.is_file()), None)


def homes_of(builds: Iterable[Build], indexes: Indexes) -> tuple[PinnedIndex, ...]:
    """Or uv may read the dependencies of another index's file of the same version."""
    if indexes.no_index:
        return ()
    # Where no mirror is named, uv's first extra index may be the only way to PyPI's files.
    strategy = indexes.index_strategy
    is_pips = indexes.pip_extra_index_urls and strategy == pip_indexes.STRATEGY
    named = indexes.index_url or strategy == "unsafe-best-match" or is_pips
    may_be_linked = any("://" in link for link in indexes.find_links)
    homes = []
    for build in builds:
        if local_wheel(build, indexes):
            continue
        if pages := pages_at([build], indexes):
            homes += [PinnedIndex(name, url, flat=True) for name, url in pages.items()]
        elif build.source == "pypi" and indexes.extra_index_urls and named and not may_be_linked:
            homes.append(PinnedIndex(build.name, indexes.index_url or pypi_url()))
    return tuple(homes)


def others_problem(
    wanted: Requirements, companions: Collection[str] = (), wheels_only: Iterable[str] = ()
) -> UvProblem:
    """The user's requirements without those on the stack, which the solver has seen to."""
    named = {requirement.name for requirement in wanted.requirements} | set(wanted.no_binary)
    only_binary = sorted({*wanted.only_binary, *(set(wheels_only) - named)})
    if ":all:" in wanted.no_binary:
        only_binary = list(wanted.only_binary)
    return UvProblem(
        requirements=(
            *_off_stack(wanted.requirements, companions),
            *map(_direct_line, wanted.direct),
        ),
        constraints=_off_stack(wanted.constraints, companions),
        flags=(
            *["--prerelease=allow"] * wanted.prereleases,
            *(f"--only-binary={name}" for name in only_binary),
            *(f"--no-binary={name}" for name in wanted.no_binary),
        ),
    )


def stack_problem(
    stack: Stack,
    wanted: Requirements,
    indexes: Indexes,
    clashes: Sequence[str],
    wheels_only: Iterable[str] = (),
) -> UvProblem:
    traps = [trap for build in stack.builds for trap in build.traps]
    wheels_only = [*wheels_only, *(name for trap in traps for name in trap.wheels_only)]
    others = others_problem(wanted, stack.by_name, wheels_only)
    return UvProblem(
        requirements=(
            *(
                _pin(build, wanted, indexes)
                for build in stack.builds
                if build.source != "installed"
            ),
            *(line for trap in traps for line in trap.adds),
            *others.requirements,
        ),
        constraints=(*others.constraints, *(line for trap in traps for line in trap.limits)),
        excludes=clashing(stack, clashes),
        links=tuple(
            pages_at((b for b in stack.builds if not homes_of([b], indexes)), indexes).values()
        ),
        flags=others.flags,
        homes=homes_of(stack.builds, indexes),
    )


def clashing(stack: Stack, clashes: Sequence[str]) -> tuple[str, ...]:
    """A package that was left out is not among them: if another needs it, we must hear of it."""
    names, roles = {b.name for b in stack.builds}, {b.role for b in stack.builds}
    return tuple(n for n in clashes if n not in names and ROLE_OF.get(n, "torch") in roles)


def _pin(build: Build, wanted: Requirements, indexes: Indexes) -> str:
    asked = [r for r in wanted.requirements if role_of(r.name) == build.role]
    name = build.name + _extras({extra for requirement in asked for extra in requirement.extras})
    # By its path, or uv may read the dependencies of a published wheel of the same version.
    if build.source == "overlay" and (wheel := local_wheel(build, indexes)):
        return f"{name} @ {wheel.as_uri()}"
    return f"{name}==={build.version}"  # `==` would match a local version too


def _extras(extras: Iterable[str]) -> str:
    return f"[{','.join(sorted(extras))}]" if extras else ""


def _off_stack(requirements: Iterable[Requirement], companions: Collection[str]) -> tuple[str, ...]:
    return tuple(str(each) for each in requirements if each.name not in (*ROLE_OF, *companions))


def _direct_line(direct: Direct) -> str:
    url, extras = as_url(direct.location), _extras(direct.extras)
    if direct.editable:
        return f"-e {url}{extras}"
    return f"{direct.name}{extras} @ {url}" if direct.name else f"{url}{extras}"
