"""Find which stack the user's other requirements accept, in one run of uv.

Each stack becomes one version of a made-up package, the best one the newest, and each build a
wheel that holds only its metadata. uv's own search then finds the newest version that resolves.
"""

import tempfile
import uuid
from collections.abc import Hashable, Sequence
from pathlib import Path

from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from resolver.lock.problem import clashing, others_problem
from resolver.lock.stubs import write_stub
from resolver.lock.uv import UnresolvableError, Uv
from resolver.model.build import ROLE_OF, Build, Stack
from resolver.model.wanted import Requirements

# uv asks the index for this name too, so it must be one that nobody can have published.
_CHOICE = f"gpustack-choice-{uuid.uuid4().hex}"


def accepted_stack(
    stacks: Sequence[Stack], wanted: Requirements, clashes: Sequence[str], uv: Uv
) -> Stack | None:
    """Return the first of the stacks that the other requirements accept, or None if none is."""
    if not stacks:
        return None
    worst_first = stacks[::-1]
    others = others_problem(wanted, stacks[0].by_name)
    # The stub of fbgemm-gpu-cpu goes by the name of its role, which must not be excluded.
    excludes = tuple(name for name in clashing(stacks[0], clashes) if name != "fbgemm-gpu")
    with tempfile.TemporaryDirectory(prefix="gpustack-") as scratch:
        folder = Path(scratch)
        pins = _write_build_stubs(folder, stacks, wanted)
        for version, stack in enumerate(worst_first):
            requires = [pins[build.identity] for build in stack.builds]
            write_stub(folder, _CHOICE, str(version), requires)
        problem = replace(
            others,
            requirements=(_CHOICE, *others.requirements),
            excludes=excludes,
            links=(scratch,),
        )
        try:
            packages = uv.resolve(problem)
        except UnresolvableError:
            return None
    choice = next(package for package in packages if package["name"] == _CHOICE)
    return worst_first[int(choice["version"])]


def _write_build_stubs(
    folder: Path, stacks: Sequence[Stack], wanted: Requirements
) -> dict[Hashable, str]:
    """Write a stub of each build, and return the requirement that pins it, by its identity."""
    builds = {}
    for stack in stacks:
        for build in stack.builds:
            builds[build.identity] = build
    certain = {requirement.name for requirement in wanted.requirements}
    for build in builds.values():
        certain.update(map(_name, build.requires))

    pins: dict[Hashable, str] = {}
    for number, build in enumerate(builds.values()):
        version = str(build.version)
        if not build.version.local:
            # A label that no index has keeps uv from fetching the real wheel's metadata.
            version += f"+stub{number}"
        # It has its role's name, as that is what other packages ask for.
        write_stub(folder, build.role, version, _stub_requirements(build, certain))
        pins[build.identity] = f"{build.role}=={version}"
    return pins


def _stub_requirements(build: Build, certain: set[str]) -> list[str]:
    """Return what a build and its traps require beyond the stack.

    Metadata cannot limit a package without requiring it, so a trap's limit is included only for
    the packages that are `certain` to be installed.
    """
    lines = list(build.requires)
    for trap in build.traps:
        lines += trap.adds
    for trap in build.traps:
        lines += [line for line in trap.limits if _name(line) in certain]
    return [line for line in lines if _name(line) not in ROLE_OF]


def _name(requirement: str) -> str:
    return canonicalize_name(Requirement(requirement).name)
