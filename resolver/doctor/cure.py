"""The sound stack that is nearest to a broken one."""

import shlex
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace
from packaging.requirements import Requirement

from resolver.doctor.judge import Part
from resolver.model.build import ROLES, Build, Role, Stack
from resolver.model.catalog import Catalog
from resolver.model.diagnosis import Problem
from resolver.model.host import Host
from resolver.model.request import Request
from resolver.solve.decide import refuse, solve

# What another choice of the stack's packages can mend.
OF_THE_STACK = frozenset({
    "cpu-build-on-gpu-host", "torch-abi-mismatch", "cuda-variant-mismatch", "arch-not-compiled",
    "torchrec-fbgemm-mismatch", "torchrec-torch-mismatch", "nonstandard-torch-build",
    "driver-too-old", "ptx-too-new", "glibc-too-old", "no-wheel-for-platform", "numpy-abi",
    "version-not-published", "conflicting-distributions", "toolkit-mismatch",
})  # fmt: skip
_RISKS = ("arch-not-compiled", "toolkit-mismatch", "ptx-too-new", "glibc-too-old", "unconfirmed")


class Cure(NamedTuple):
    stack: Stack | None
    ways_out: tuple[str, ...] = ()  # where there is no stack: what else would have to change


def find_cure(
    parts: Sequence[Part],
    hosts: Sequence[Host],
    catalog: Catalog,
    *,
    source: Literal["pypi", "pytorch"] | None = None,
) -> Cure:
    """torch stays if it can, and then as many of `parts`. Hosts with no GPU get a CPU stack."""
    roles = ROLES[: 1 + max((ROLES.index(part.build.role) for part in parts), default=0)]
    request = Request(
        hosts=tuple(dict.fromkeys(replace(host, name=None) for host in hosts)),
        roles=roles,
        source=source,
        kept={part.build.role: part.build.version for part in parts},
    )
    # Another torch brings gigabytes, and breaks whatever else was built against this one.
    for torch in (part.build for part in parts if part.build.role == "torch"):
        pins = (Requirement(f"torch=={torch.version.public}"),)
        around = solve(replace(request, pins=pins), catalog)
        if around and all(notice.code not in _RISKS for notice in around.notices):
            return Cure(around.stack)
    if solution := solve(request, catalog):
        return Cure(solution.stack)
    return Cure(None, tuple(remedy.message for remedy in refuse(request, catalog).remedies))


def pins_of(builds: Iterable[Build]) -> list[Requirement]:
    return [Requirement(f"{build.role}=={build.version}") for build in builds]


def left_out(stack: Stack) -> tuple[Role, ...]:
    """For `--without`."""
    return ROLES[len(stack.builds) :][:1]


def with_cure(
    problems: Iterable[Problem], cure: Cure, options: Sequence[str] = ()
) -> list[Problem]:
    """Give the cure as the fix of those that have none. `options` go to `gpustack resolve`."""
    args = None
    if cure.stack:
        without = [word for role in left_out(cure.stack) for word in ("--without", role)]
        args = ("resolve", *map(str, pins_of(cure.stack.builds)), *without, *options)
        fix = f"Use {cure.stack}: `gpustack {shlex.join(args)}`"
    else:
        fix = no_stack(cure)
    return [each if each.fix else replace(each, fix=fix, args=args) for each in problems]


def no_stack(cure: Cure) -> str:
    return ". ".join(["No published stack fits this host", *cure.ways_out[:1]])
