"""Whether two builds go together. In each rule `first` is the one that `second` builds on."""

import re
from collections.abc import Mapping
from functools import cache

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from resolver.model.build import Build, day_of, minor_of, pyg_label
from resolver.model.catalog import MissingSymbols
from resolver.model.finding import Finding

NONSTANDARD = "nonstandard-torch-build"

_CODES = {
    ("torch", "fbgemm-gpu"): "torch-abi-mismatch",
    ("torch", "torchrec"): "torchrec-torch-mismatch",
    ("fbgemm-gpu", "torchrec"): "torchrec-fbgemm-mismatch",
}
_ORIGINS = {
    "conda": "conda's own build",
    "ngc": "NVIDIA's own build",
    "unknown": "not one of upstream's releases",
}
_LIMIT_ON_THE_STACK = re.compile(
    r"(?P<name>torch|fbgemm[-_]gpu)\s*(?:\[.*\])?[\s(]*(?P<specifier>[<>=!~][^;)]*)\)?\s*$",
    re.IGNORECASE,
)

# The symbols that a torch lacks, by the key of the extension and then by that of the torch.
_Lacks = Mapping[str, Mapping[str, MissingSymbols]]


def check_pair(first: Build, second: Build, lacks: _Lacks) -> dict[str, Finding]:
    """Return every finding on the pair, by the name of its rule."""
    if first.role != "torch" and second.companion:
        return _check_shared_files(first, second)
    findings = {}
    if finding := check_train(first, second, _missing_symbols(first, second, lacks)):
        findings["train"] = finding
    if finding := check_variant(first, second):
        findings["variant"] = finding
    if first.role == "torch" and first.built_by and not second.pure:
        return _beside_nonstandard_torch(first, second, findings)
    return findings


def of_other_train(first: Build, second: Build) -> bool:
    """Return whether `second` is made for another minor release than `first`.

    This is the commonest way for a pair to fail, and a search can see it without wording it.
    """
    if first.name == "torch":
        made_for = second.for_torch
    elif second.companion:
        return False
    else:
        made_for = second.for_fbgemm
    if made_for is None:
        return False
    wanted = made_for.release[:2]
    found = first.version.release[:2]
    if found > wanted:
        return not _loads_in_later_torch(second)
    return found < wanted


def check_train(first: Build, second: Build, lack: MissingSymbols | None) -> Finding | None:
    """Judge whether `second` is made for this release of `first`.

    Missing symbols prove a pair broken. Present ones prove nothing, so they widen nothing.
    """
    code = _CODES.get((first.role, second.role), "torch-abi-mismatch")
    if first.nightly != second.nightly:
        return Finding("fail", code, f"{second} and {first} are not nightlies of one day")

    made_for = second.for_torch if first.role == "torch" else second.for_fbgemm
    one_day = _are_of_one_day(first, second)
    if not one_day and of_other_train(first, second):
        message = f"{second} is made for {first.role} {made_for}"
        if _loads_in_later_torch(second):
            message += " or later"
        message += f", not {first.version}"
        if lack:
            message += f", which {_lacks_phrase(lack)}"
        return Finding("fail", code, message)
    if lack:
        return Finding("fail", code, f"{second}: {first} {_lacks_phrase(lack)}")

    limit = _declared_limits(second.requires).get(first.role)
    if limit and not limit.contains(first.version, prereleases=True):
        return Finding("fail", code, f"{second} requires {first.role}{limit}, not {first.version}")
    if {first.cxx11_abi, second.cxx11_abi} == {True, False}:
        new, old = (first, second) if first.cxx11_abi else (second, first)
        return Finding("fail", code, f"{new} uses the C++11 ABI, and {old} the older one")
    if made_for is None and not one_day:
        return Finding("unknown", code, f"Which {first.role} {second} is made for is not known")
    return None


def check_variant(first: Build, second: Build) -> Finding | None:
    """Fail a pair that is built for CUDA or ROCm versions which do not go together."""
    code = "cuda-variant-mismatch"
    both_of_pytorch = first.source == second.source == "pytorch"
    if both_of_pytorch and first.row_version.local != second.row_version.local:
        kind = "ROCm" if first.rocm else "CUDA"
        return Finding("fail", code, f"{second} and {first} are from different {kind} variants")
    if second.cuda is None:
        return None
    built = f"{second} is built for CUDA {second.cuda}"
    if first.cuda is None:
        return Finding("fail", code, f"{built}, {first} for the CPU")
    if _cuda_serves(first.cuda, second.cuda, second):
        return None
    return Finding("fail", code, f"{built}, {first} for CUDA {first.cuda}")


def check_label(torch: Build, name: str, version: Version) -> Finding | None:
    """Judge a wheel that has no row by its label, if it is labelled as PyG labels its own."""
    label = pyg_label(version)
    if label is None:
        return None
    made_for, variant = label
    if made_for != minor_of(torch.version):
        code = "torch-abi-mismatch"
    elif variant not in ("cpu", torch.variant):
        code = "cuda-variant-mismatch"
    else:
        return None
    message = f"{name} {version} is made for torch {made_for} and {variant}"
    return Finding("fail", code, f"{message}, not {torch} ({torch.variant})")


def origin_of(build: Build) -> str:
    """Return the phrase that says who made a build that is not upstream's own."""
    return _ORIGINS[build.built_by or "unknown"]


@cache
def _declared_limits(requires: tuple[str, ...]) -> dict[str, SpecifierSet]:
    """Return the versions of torch and fbgemm-gpu that these requirements allow, by name."""
    limits = {}
    for line in requires:
        if match := _LIMIT_ON_THE_STACK.match(line):
            name = match["name"].lower().replace("_", "-")
            limits[name] = SpecifierSet(match["specifier"])
    return limits


def _loads_in_later_torch(build: Build) -> bool:
    return any(trap.later_torch for trap in build.traps)


def _are_of_one_day(first: Build, second: Build) -> bool:
    if second.nightly:
        return True
    day = day_of(second.version)
    return day is not None and day == day_of(first.version)


def _lacks_phrase(lack: MissingSymbols) -> str:
    return f"lacks {lack.count} of the symbols that it needs, such as `{lack.example}`"


def _missing_symbols(first: Build, second: Build, lacks: _Lacks) -> MissingSymbols | None:
    """Return the symbols that `second` imports and that `first` is known to lack."""
    lack = lacks.get(second.key, {}).get(first.key)
    if not lack and first.evidence == "declared" and _loads_in_later_torch(second):
        # The stable ABI of a release is the same in all its variants.
        of_pypi = lacks.get(f"{second.name}=={second.version.public}", {})
        return of_pypi.get(f"torch=={first.version.public}")
    return lack


def _cuda_serves(offered: Version, needed: Version, extension: Build) -> bool:
    """Return whether an extension that is built for CUDA `needed` runs on CUDA `offered`.

    It runs on torch's CUDA libraries, so they must be of its major and no older, unless a trap
    asks for more or for less.
    """
    if offered.major != needed.major:
        return False
    only_major_known = len(offered.release) < 2 or len(needed.release) < 2
    must_match = next((trap.torch_cuda for trap in extension.traps if trap.torch_cuda), None)
    if must_match == "major" or only_major_known:
        return True
    if must_match == "same":
        return offered == needed
    return offered >= needed


def _check_shared_files(extension: Build, companion: Build) -> dict[str, Finding]:
    """Fail a companion that overwrites the files of another extension.

    Each of the two goes with torch, so nothing else can set them against each other.
    """
    for trap in companion.traps:
        if trap.overwrites == extension.role:
            message = f"{companion} cannot be installed beside {extension.name}, as {trap.why}"
            return {"train": Finding("fail", "conflicting-distributions", message)}
    return {}


def _beside_nonstandard_torch(
    torch: Build, extension: Build, findings: dict[str, Finding]
) -> dict[str, Finding]:
    """Return the findings as they stand beside a torch that is not upstream's own.

    A published extension of the right train was still compiled against another torch.
    """
    if extension.source in ("overlay", "installed"):
        return findings
    if extension.for_torch != minor_of(torch.version):
        return findings
    origin = f"The installed {torch} is {origin_of(torch)}"
    if not findings:
        message = (
            f"{origin}, and {extension} was compiled against upstream's. Nothing that was read "
            "rules the pair out, and only running it can show that it works"
        )
        return {"train": Finding("warning", NONSTANDARD, message)}
    return {
        rule: Finding(finding.status, NONSTANDARD, f"{origin}. {finding.message}")
        for rule, finding in findings.items()
    }
