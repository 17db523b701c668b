"""What stands against a report's packages, whatever its error."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from msgspec.structs import replace
from packaging.version import Version

from resolver.detect.entry import HostEntry
from resolver.doctor.judge import Judgement, Part, judge, ranked
from resolver.doctor.named import part_named
from resolver.doctor.pasted.builds import ReportedPackage, cuda_of
from resolver.doctor.pasted.machine import ReportedMachine
from resolver.doctor.pasted.packages import COLLECTED, Mention, Weight
from resolver.doctor.pasted.text import Text
from resolver.model.build import ROLES, minor_of
from resolver.model.catalog import Catalog
from resolver.model.diagnosis import EvidenceLine, Problem
from resolver.model.host import Gpu, Host
from resolver.model.pasted import ErrorSignatures

_FACTS = {
    "arch-not-compiled": ("gpus",),
    "toolkit-mismatch": ("gpus",),
    "cpu-build-on-gpu-host": ("gpus",),
    "driver-too-old": ("driver",),
    "driver-too-new": ("driver", "gpus"),
    "ptx-too-new": ("driver", "gpus"),
    "glibc-too-old": ("glibc",),
    "no-wheel-for-platform": ("os", "machine", "python"),
}


def as_host(facts: HostEntry) -> Host:
    """An unknown Python is 0, and the rule that reads it must be left out."""
    return Host(
        driver=facts.driver,
        gpus=facts.gpus or (),
        python=facts.python or Version("0.0"),
        glibc=facts.glibc,
        machine=facts.machine or "x86_64",
        cuda=facts.cuda,
        os=facts.os,  # type: ignore[arg-type]
        free_threaded=facts.free_threaded,
    )


def parts_of(
    packages: Mapping[str, ReportedPackage], facts: HostEntry, catalog: Catalog
) -> dict[str, Part]:
    parts: dict[str, Part] = {}
    for role in ROLES:
        package = packages.get(role)
        if package is None or package.version is None or package.weight <= Weight.TRIED:
            continue
        version = package.version
        labelled = package.variant and role != "torchrec" and not package.name.endswith("-cpu")
        if labelled and not version.local:
            version = Version(f"{version}+{package.variant}")
        # People leave the label out when they type a version, and other systems' builds differ.
        as_published = package.weight in (Weight.LISTED, Weight.ASKED) or role != "torch"
        as_published &= not package.origin and (role != "torch" or facts.os in ("linux", "wsl2"))
        index: Literal["pypi", "other"] = "pypi" if as_published else "other"
        if part := part_named(package.name, version, catalog, index=index, lines=package.lines):
            unsure = (
                {"variant"} if package.weight < Weight.LISTED and not package.variant else set()
            )
            parts[role] = replace(part, unknown=part.unknown | unsure)
    return parts


def judge_report(
    packages: Mapping[str, ReportedPackage],
    parts: Mapping[str, Part],
    machine: ReportedMachine,
    catalog: Catalog,
    lore: ErrorSignatures,
) -> Judgement:
    facts = machine.facts
    others = {
        name: each.version
        for name, each in packages.items()
        if each.version and each.weight > Weight.TRIED and name not in ROLES
    }
    unknown = set() if facts.python else {"python"}
    if facts.os in ("windows", "macos"):
        # The matrices hold only the Linux wheels of torch, which has others too.
        unknown |= {"machine", "python", "glibc", "driver", "card"}
    torch = parts.get("torch")
    if torch and torch.build.cuda and torch.build.cuda < min(catalog.nvidia.branches.values()):
        unknown.add("driver")
    if torch and packages["torch"].weight == Weight.IMPORTED:
        # It was imported, so it has a wheel for this system, whether the matrices know it or not.
        parts = {**parts, "torch": replace(torch, unknown=torch.unknown | {"machine", "python"})}
    # A driver implies a card, and the driver's rule needs one.
    host = as_host(replace(facts, gpus=facts.gpus or ((Gpu(),) if facts.driver else ())))
    found = judge(list(parts.values()), others, [host], catalog, unknown=unknown)
    problems = [
        replace(each, lines=(*each.lines, *_lines(each, packages, machine)))
        for each in found.problems
    ]
    problems += _beside_torch(packages, parts, lore)
    return found._replace(problems=ranked(problems))


def _lines(
    problem: Problem, packages: Mapping[str, ReportedPackage], machine: ReportedMachine
) -> Iterator[EvidenceLine]:
    yield from machine.cite(*_FACTS.get(problem.code, ()))
    if problem.culprit in packages and problem.culprit not in ROLES:
        yield from packages[problem.culprit].lines


def made_for(package: ReportedPackage, lore: ErrorSignatures) -> Version | None:
    """The minor of torch that an extension beyond the stack goes with."""
    if package.for_torch or package.version is None:
        return package.for_torch
    minor = minor_of(package.version)
    rows = [row for row in lore.companions if row.name == package.name and row.first <= minor]
    row = max(rows, key=lambda row: row.first, default=None)
    if row is None or row.first.major != minor.major or minor > (row.last or minor):
        return None
    return Version(f"{row.torch.major}.{row.torch.minor + minor.minor - row.first.minor}")


def companion_of(name: str, torch: Version, lore: ErrorSignatures) -> Version | None:
    for row in lore.companions:
        if row.name == name and row.torch.major == torch.major and row.torch.minor <= torch.minor:
            minor = Version(f"{row.first.major}.{row.first.minor + torch.minor - row.torch.minor}")
            return minor if minor <= (row.last or minor) else None
    return None


def _beside_torch(
    packages: Mapping[str, ReportedPackage], parts: Mapping[str, Part], lore: ErrorSignatures
) -> Iterator[Problem]:
    torch = packages.get("torch")
    if torch is None:
        return
    ours = cuda_of(torch.variant)
    for name, package in packages.items():
        if name in ("torch", "torchrec", "numpy") or (name in parts and "torch" in parts):
            continue
        # The numbers of nightlies and of builds from source pair with nothing.
        if any(each.version and each.version.is_prerelease for each in (torch, package)):
            continue
        lines, wanted = (*torch.lines, *package.lines), made_for(package, lore)
        theirs = cuda_of(package.variant)
        if wanted and torch.version and "torch" in parts and wanted != minor_of(torch.version):
            if package.weight > Weight.TRIED or package.for_torch:
                message = f"{package} is made for torch {wanted}, not {torch.version}"
                yield Problem(code="torch-abi-mismatch", culprit=name, message=message, lines=lines)
        elif ours and theirs and ours.major != theirs.major:
            message = f"{package} is built for CUDA {theirs}, and {torch} for CUDA {ours}"
            yield Problem(
                code="cuda-variant-mismatch", culprit=package.name, message=message, lines=lines
            )


def rivals(text: Text, mentions: Sequence[Mention]) -> Iterator[Problem]:
    """Two distributions of one package in one listing, or a torch that is not the one imported."""
    listed = [each for each in mentions if each.weight == Weight.LISTED]
    for base in ("fbgemm-gpu", "torchrec"):
        last: Mention | None = None
        for each in sorted((m for m in listed if m.base == base), key=lambda m: m.offset):
            if last and last.name != each.name and _together(text, last, each):
                extra = max(last, each, key=lambda m: (m.name.endswith("-cpu"), len(m.name)))
                yield Problem(
                    code="conflicting-distributions",
                    culprit=extra.name,
                    message=f"{last.name} and {each.name} are both installed, over the same files",
                    fix=f"Run `pip uninstall {last.name} {each.name}`, then install only one again",
                    lines=(text.echo(last.offset), text.echo(each.offset)),
                )
                break
            last = each

    # Only collect_env shows both at one moment.
    both = [
        m
        for m in mentions
        if m.weight == Weight.IMPORTED or COLLECTED.search(text.before(m.offset, most=10))
    ]
    if found := second_torch(text, both):
        yield found


def _together(text: Text, first: Mention, second: Mention) -> bool:
    near = text.row(second.offset) - text.row(first.offset) < 25
    return near and "uninstall" not in text.lower[first.offset : second.offset]


def second_torch(text: Text, mentions: Sequence[Mention]) -> Problem | None:
    torches = [each for each in mentions if each.base == "torch"]
    imported = next((each for each in torches if each.weight == Weight.IMPORTED), None)
    held = [each for each in torches if each.weight == Weight.LISTED]
    if imported is None:
        return None
    # What pip removed afterwards was there at the time. What it lists far away may not have been.
    held = [each for each in held if abs(text.row(each.offset) - text.row(imported.offset)) < 150]
    held = held or [m for m in torches if m.weight == Weight.REMOVED and m.offset > imported.offset]
    other = next((m for m in held if minor_of(m.version) != minor_of(imported.version)), None)
    if other is None:
        return None
    return Problem(
        code="conflicting-distributions",
        culprit="torch",
        message=f"Python imports torch {imported.version}, and {other.version} is installed too",
        fix="Find the copy in use with `python -c 'import torch; print(torch.__file__)'`. Remove "
        "both, then install one with that Python's own `python -m pip`",
        lines=(text.echo(imported.offset), text.echo(other.offset)),
    )
