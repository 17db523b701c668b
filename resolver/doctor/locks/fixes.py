"""What to do about a lock's problems."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec.structs import replace
from packaging.version import Version

from resolver.doctor.cure import find_cure, with_cure
from resolver.doctor.judge import Part
from resolver.doctor.locks.verdict import LockVerdict
from resolver.doctor.named import stack_name
from resolver.model.build import ROLE_OF, Build, minor_of
from resolver.model.catalog import Catalog
from resolver.model.diagnosis import Problem
from resolver.model.host import Host


def with_fixes(
    problems: Sequence[Problem],
    verdict: LockVerdict,
    hosts: Sequence[Host],
    catalog: Catalog,
    options: Sequence[str],
    source: Literal["pypi", "pytorch"] | None,
) -> list[Problem]:
    """`options` describe `hosts` to `gpustack resolve`."""
    if all(problem.fix for problem in problems):
        return list(problems)
    if verdict.host_unknown:
        fix = _train(verdict.parts, catalog)
        fix += "`gpustack resolve --driver VERSION --gpu NAME` solves for the host"
        return [replace(problem, fix=problem.fix or fix) for problem in problems]
    parts = [*verdict.parts, *_unjudged(verdict)]
    cure = find_cure(parts, hosts, catalog, source=source)
    return with_cure(problems, cure, [*options, *(["--source", source] if source else [])])


def _unjudged(verdict: LockVerdict) -> Iterator[Part]:
    """Stand-ins, so that the cure also has what the lock asks for and was never published."""
    judged = {part.build.role for part in verdict.parts}
    for name, text in verdict.packages.items():
        if (stable := stack_name(name)) and ROLE_OF[stable] not in judged:
            version = Version(text if text[0].isdigit() else "0")
            build = Build(name=stable, version=version, source="installed", evidence="declared")
            yield Part(build=build, name=name)


def _train(parts: Sequence[Part], catalog: Catalog) -> str:
    torch = {minor_of(part.build.version) for part in parts if part.build.role == "torch"}
    return "".join(
        f"torch {train.torch} goes with fbgemm-gpu {train.fbgemm_gpu} and torchrec "
        f"{train.torchrec}. "
        for train in catalog.trains
        if train.torch in torch
    )
