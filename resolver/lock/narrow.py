"""Find which stack the user's other requirements accept, in one run of uv.

Each stack becomes one version of a made-up package, the best one the newest, and each build a
wheel that holds only its metadata. uv's own search then finds the newest version that resolves.
"""

import tempfile
import uuid
from collections.abc import Sequence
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
    """`stacks` comes best first."""
    if not stacks:
        return None
    builds = {build.identity: build for stack in stacks for build in stack.builds}
    # A label that no index has keeps uv from fetching the real wheel's metadata.
    versions = {
        identity: f"{build.version}" + ("" if build.version.local else f"+stub{number}")
        for number, (identity, build) in enumerate(builds.items())
    }
    certain = {_name(line) for build in builds.values() for line in build.requires}
    certain |= {requirement.name for requirement in wanted.requirements}
    with tempfile.TemporaryDirectory(prefix="gpustack-") as scratch:
        for identity, build in builds.items():
            write_stub(Path(scratch), build.role, versions[identity], _needs(build, certain))
        for number, stack in enumerate(reversed(stacks)):
            # Under its role's name, as that is what other packages ask for.
            pins = [f"{build.role}=={versions[build.identity]}" for build in stack.builds]
            write_stub(Path(scratch), _CHOICE, str(number), pins)
        others = others_problem(wanted, stacks[0].by_name)
        problem = replace(
            others,
            requirements=(_CHOICE, *others.requirements),
            excludes=tuple(name for name in clashing(stacks[0], clashes) if name != "fbgemm-gpu"),
            links=(scratch,),
        )
        try:
            packages = uv.resolve(problem)
        except UnresolvableError:
            return None
    version = next(package["version"] for package in packages if package["name"] == _CHOICE)
    return stacks[-1 - int(version)]


def _needs(build: Build, certain: set[str]) -> list[str]:
    """Metadata cannot limit a package without requiring it, so only `certain` ones are limited."""
    lines = [*build.requires, *(line for trap in build.traps for line in trap.adds)]
    lines += [line for trap in build.traps for line in trap.limits if _name(line) in certain]
    return [line for line in lines if _name(line) not in ROLE_OF]


def _name(requirement: str) -> str:
    return canonicalize_name(Requirement(requirement).name)
