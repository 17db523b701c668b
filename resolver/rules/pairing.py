"""Whether two builds go together. In each rule `first` is the one that `second` builds on."""

import re
from collections.abc import Mapping
from functools import cache

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from resolver.model.build import Build, day_of, minor_of, pyg_label
from resolver.model.catalog import MissingSymbols
from resolver.model.finding import Finding

_CODES = {
    ("torch", "fbgemm-gpu"): "torch-abi-mismatch",
    ("torch", "torchrec"): "torchrec-torch-mismatch",
    ("fbgemm-gpu", "torchrec"): "torchrec-fbgemm-mismatch",
}
NONSTANDARD = "nonstandard-torch-build"
_ORIGINS = {
    "conda": "conda's own build",
    "ngc": "NVIDIA's own build",
    "unknown": "not one of upstream's releases",
}
_ON_THE_STACK = re.compile(
    r"(torch|fbgemm[-_]gpu)\s*(?:\[.*\])?[\s(]*([<>=!~][^;)]*)\)?\s*$", re.IGNORECASE
)


@cache
def _declared_limits(requires: tuple[str, ...]) -> dict[str, SpecifierSet]:
    found = filter(None, map(_ON_THE_STACK.match, requires))
    return {match[1].lower().replace("_", "-"): SpecifierSet(match[2]) for match in found}


def of_other_train(first: Build, second: Build) -> bool:
    """The commonest way for a pair to fail, which a search can see without wording it."""
    made_for = second.for_torch if first.name == "torch" else second.for_fbgemm
    if made_for is None or (second.companion and first.name != "torch"):
        return False
    own, found = made_for.release[:2], first.version.release[:2]
    return found < own or (found > own and not any(trap.later_torch for trap in second.traps))


def check_train(first: Build, second: Build, lack: MissingSymbols | None) -> Finding | None:
    """Missing symbols prove a pair broken. Present ones prove nothing, so they widen nothing."""
    code = _CODES.get((first.role, second.role), "torch-abi-mismatch")
    made_for = second.for_torch if first.role == "torch" else second.for_fbgemm
    limit = _declared_limits(second.requires).get(first.role)
    lacking = lack and f"lacks {lack.count} of the symbols that it needs, such as `{lack.example}`"
    if first.nightly != second.nightly:
        return Finding("fail", code, f"{second} and {first} are not nightlies of one day")
    day = day_of(second.version)
    one_day = bool(second.nightly) or (day is not None and day == day_of(first.version))
    if not one_day and of_other_train(first, second):
        onward = any(trap.later_torch for trap in second.traps)
        message = f"{second} is made for {first.role} {made_for}{' or later' * onward}"
        message += f", not {first.version}"
        return Finding("fail", code, message + (f", which {lacking}" if lack else ""))
    if lack:
        return Finding("fail", code, f"{second}: {first} {lacking}")
    if limit and not limit.contains(first.version, prereleases=True):
        return Finding("fail", code, f"{second} requires {first.role}{limit}, not {first.version}")
    if {first.cxx11_abi, second.cxx11_abi} == {True, False}:
        new, old = (first, second) if first.cxx11_abi else (second, first)
        return Finding("fail", code, f"{new} uses the C++11 ABI, and {old} the older one")
    if made_for is None and not one_day:
        return Finding("unknown", code, f"Which {first.role} {second} is made for is not known")
    return None


def check_variant(first: Build, second: Build) -> Finding | None:
    """An extension runs on torch's CUDA libraries, so they must be its major and no older."""
    code = "cuda-variant-mismatch"
    labels = {first.row_version.local, second.row_version.local}
    if first.source == second.source == "pytorch" and len(labels) > 1:
        kind = "ROCm" if first.rocm else "CUDA"
        return Finding("fail", code, f"{second} and {first} are from different {kind} variants")
    if second.cuda is None:
        return None
    if first.cuda and first.cuda.major == second.cuda.major:
        match = next((trap.torch_cuda for trap in second.traps if trap.torch_cuda), None)
        if match == "major" or min(len(first.cuda.release), len(second.cuda.release)) < 2:
            return None
        if first.cuda == second.cuda or (first.cuda > second.cuda and match != "same"):
            return None
    found = f"CUDA {first.cuda}" if first.cuda else "the CPU"
    return Finding("fail", code, f"{second} is built for CUDA {second.cuda}, {first} for {found}")


def check_label(torch: Build, name: str, version: Version) -> Finding | None:
    """For a wheel that has no row, and is labelled as PyG labels its own."""
    made_for, variant = pyg_label(version) or (None, None)
    if made_for in (None, minor_of(torch.version)) and variant in (None, "cpu", torch.variant):
        return None
    code = "cuda-variant-mismatch" if made_for == minor_of(torch.version) else "torch-abi-mismatch"
    message = f"{name} {version} is made for torch {made_for} and {variant}"
    return Finding("fail", code, f"{message}, not {torch} ({torch.variant})")


def check_pair(
    first: Build, second: Build, lacks: Mapping[str, Mapping[str, MissingSymbols]]
) -> dict[str, Finding]:
    """Every finding on the pair, by the name of its rule."""
    if first.role != "torch" and second.companion:
        return _beside_extension(first, second)
    lack = lacks.get(second.key, {}).get(first.key)
    if not lack and first.evidence == "declared" and any(t.later_torch for t in second.traps):
        # The stable ABI of a release is the same in all its variants.
        of_pypi = lacks.get(f"{second.name}=={second.version.public}", {})
        lack = of_pypi.get(f"torch=={first.version.public}")
    found = {"train": check_train(first, second, lack), "variant": check_variant(first, second)}
    if first.role == "torch" and first.built_by and not second.pure:
        found = _beside_nonstandard(first, second, found)
    return {rule: finding for rule, finding in found.items() if finding}


def _beside_extension(first: Build, companion: Build) -> dict[str, Finding]:
    """Each goes with torch, so only the files that they share can set them against each other."""
    for trap in companion.traps:
        if trap.overwrites == first.role:
            message = f"{companion} cannot be installed beside {first.name}, as {trap.why}"
            return {"train": Finding("fail", "conflicting-distributions", message)}
    return {}


def origin_of(build: Build) -> str:
    return _ORIGINS[build.built_by or "unknown"]


def _beside_nonstandard(
    torch: Build, extension: Build, found: dict[str, Finding | None]
) -> dict[str, Finding | None]:
    """A published extension of the right train was still compiled against another torch."""
    if extension.source in ("overlay", "installed") or extension.for_torch != minor_of(
        torch.version
    ):
        return found
    origin = f"The installed {torch} is {origin_of(torch)}"
    if not any(found.values()):
        message = (
            f"{origin}, and {extension} was compiled against upstream's. Nothing that was read "
            "rules the pair out, and only running it can show that it works"
        )
        return {"train": Finding("warning", NONSTANDARD, message)}
    return {
        rule: finding and Finding(finding.status, NONSTANDARD, f"{origin}. {finding.message}")
        for rule, finding in found.items()
    }
