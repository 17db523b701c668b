"""The installed packages of a report, each with the variant that the report gives away."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Literal, NamedTuple

from packaging.version import Version

from resolver.doctor.pasted.names import Names
from resolver.doctor.pasted.packages import VERSION, Mention, Weight, is_theirs, version_of
from resolver.doctor.pasted.text import Text
from resolver.model.build import minor_of
from resolver.model.diagnosis import EvidenceLine

Origin = Literal["NVIDIA's", "conda's", "a self-built"]

_MOST_COMMANDS = 40
_LABEL = re.compile(r"cu(?:da)?(1\d|9)\.?(\d)?(?!\d)|(cpu)|(rocm|xpu)")
_FOR_TORCH = re.compile(r"torch(\d)\.?(\d{1,2})|pt(\d)(\d{1,2})")
_INSTALL = r"\b(?:pip3?|conda|mamba)\b[^\n]{0,40}\binstall\b(?:[^\n\\]|\\\n?){0,600}"
_TORCHS_CUDA = (
    r"cuda used to build pytorch: (\d{1,2}\.\d|none|could not collect)",
    r"torch\.version\.cuda\W{1,12}(?:is |returns |gives )?(\d{1,2}\.\d|none)",
    r"\b(?:py)?torch\b[^\n,;]{0,30}?\b(?:reports|says|(?:built|compiled) (?:with|for|against)|has)"
    r" cuda(?: version)?[ =:]{0,2}(\d{1,2}\.\d)",
    r"\b(?:py)?torch cuda(?: version)?[ =:|]{1,3}(\d{1,2}\.\d)",
)
# What was asked for. conda takes a CPU build beside `pytorch-cuda` without a word.
_CUDA_ASKED_FOR = (
    r"pytorch/pytorch:[\d.]{1,10}-cuda(\d{1,2}\.\d)",
    r"pytorch-cuda[ =]{1,2}(\d{1,2}\.\d)",
    (
        r"\b(cpu)only\b|pytorch-mutex 1\.0 (cpu)|\b(cpu)[ -](?:only )?(?:build"
        r"|version) of (?:py)?torch"
    ),
)


class ReportedPackage(NamedTuple):
    name: str
    version: Version | None = None
    variant: str | None = None  # `cpu`, `cu118`, `cu12`, `rocm` or `xpu`
    for_torch: Version | None = None
    weight: Weight = Weight.TRIED
    lines: tuple[EvidenceLine, ...] = ()
    origin: Origin | None = None  # of a torch that is not upstream's

    def __str__(self) -> str:
        return f"{self.name} {self.version}" if self.version else self.name


def cuda_of(variant: str | None) -> Version | None:
    match = _LABEL.fullmatch(variant or "")
    return Version(".".join(filter(None, match.group(1, 2)))) if match and match[1] else None


def read_builds(
    text: Text, mentions: Sequence[Mention], names: Names
) -> dict[str, ReportedPackage]:
    """By the name of the stable distribution."""
    found: dict[str, ReportedPackage] = {}
    for mention in mentions:
        if mention.weight > Weight.REMOVED and mention.base not in found:
            found[mention.base] = _package(text, mention, mentions)
    for match in islice(text.find(_INSTALL), _MOST_COMMANDS):
        _add_command(text, match, names, found)
    for match in text.find(r"(fbgemm[-_]gpu|torchrec)(?:[-_]nightly)?(?:[-_]cpu|[-_]nightly)\b"):
        if match[1].replace("_", "-") in found or not is_theirs(
            text.before(match.start(), most=400)
        ):
            continue
        name = match[0].replace("_", "-")
        variant = "cpu" if name.endswith("-cpu") else None
        found.setdefault(
            match[1].replace("_", "-"),
            ReportedPackage(name, None, variant, lines=(text.echo(match.start()),)),
        )
    torch = _torch(text, found.get("torch", ReportedPackage("torch")))
    return found | ({"torch": torch} if torch.lines else {})


def _package(text: Text, best: Mention, mentions: Sequence[Mention]) -> ReportedPackage:
    """`pip list` gives a version, and another line of the report its variant."""
    alike = [
        each
        for each in mentions
        if each.name == best.name
        and each.weight > Weight.TRIED
        and each.version.release[: len(best.version.release)] == best.version.release
    ]
    source = next((each for each in alike if each.version.local or each.conda_build), best)
    label = source.version.local or source.conda_build
    nearby = re.match(
        rf"[^\n]{{1,40}}?{VERSION}'? ?(?:\(|with |for |\+ ?)(cu(?:da)? ?\d\d\.?\d|cpu)",
        text.after(best.offset),
    )
    if not label and nearby:
        label = nearby[1].replace(" ", "")
    pinned = _FOR_TORCH.search(label)
    own_build = source.conda_build and not source.conda_build[1:].startswith("py3.")
    return ReportedPackage(
        best.name,
        source.version,
        "cpu" if best.name.endswith("-cpu") else _variant(label),
        Version(".".join(filter(None, pinned.groups()))) if pinned else None,
        best.weight,
        tuple(dict.fromkeys(text.echo(each.offset) for each in (best, source))),
        "conda's" if own_build and best.base == "torch" else None,
    )


def _variant(label: str) -> str | None:
    match = _LABEL.search(label)
    return match and (match[3] or match[4] or f"cu{match[1]}{match[2] or ''}")


def _add_command(
    text: Text, command: re.Match[str], names: Names, found: dict[str, ReportedPackage]
) -> None:
    """An index or a page of wheels says what the packages of its command were built for."""
    page = re.search(rf"torch-?({VERSION})", " ".join(re.findall(r"://\S+", command[0])))
    index = re.search(r"/(?:whl|dist)/(?:nightly/|test/)?(cpu|cu\d{2,3}|rocm|xpu)", command[0])
    made_for = version_of(page[1]) if page else None
    variant = index[1] if index else _variant(made_for.local or "") if made_for else None
    if not (variant or made_for) or not is_theirs(text.before(command.start(), most=400)):
        return
    for match in re.finditer(rf"(?<= ){names.pattern}(?![\w-])", command[0].replace("\n", " ")):
        base = names.distribution(match[1])
        known = found.get(base, ReportedPackage(base))
        if base != "numpy" and not (made_for and base == "torch") and not known.variant:
            found[base] = known._replace(
                variant=variant,
                for_torch=known.for_torch or (made_for and minor_of(made_for)),
                lines=tuple(dict.fromkeys([*known.lines, text.echo(command.start())])),
            )


def _torch(text: Text, torch: ReportedPackage) -> ReportedPackage:
    labelled = torch.variant and torch.version and torch.version.local
    listed = torch.variant and torch.weight >= Weight.LISTED
    for pattern in () if labelled else _TORCHS_CUDA + (() if listed else _CUDA_ASKED_FOR):
        if match := text.first(pattern):
            value = next(filter(None, match.groups()))
            variant = f"cu{value.replace('.', '')}" if value[0].isdigit() else "cpu"
            torch = _with_line(torch._replace(variant=variant), text.echo(match.start()))
            break
    if not torch.variant and (
        match := text.first(r"nvidia[-_]cuda[-_]runtime[-_]cu1\d\W{1,3}(1\d)\.(\d)")
    ):
        torch = torch._replace(variant=f"cu{match[1]}{match[2]}") if torch.version else torch

    version = torch.version
    if version and version.pre and version.pre[0] == "a" and version.local:
        return torch._replace(origin="a self-built" if "git" in version.local else "NVIDIA's")
    if version and torch.weight >= Weight.STATED and (version.local or "").startswith("cu"):
        return torch
    if match := text.first(
        r"nvidia/(?:l4t-)?pytorch:|nvidia/(?:nemo|merlin)\b"
        r"|\bngc\b[^\n]{0,30}(?:container|image|docker|torch)"
    ):
        return _with_line(torch._replace(origin="NVIDIA's"), text.echo(match.start()))
    if match := text.first(
        r"(?:built|compiled) (?:py)?torch (?:[\d.]{1,8} )?from source|(?:py)?torch (?:is "
        r"|was )?(?:built|compiled) from source"
    ):
        return _with_line(torch._replace(origin="a self-built"), text.echo(match.start()))
    return torch


def _with_line(package: ReportedPackage, line: EvidenceLine) -> ReportedPackage:
    return package._replace(lines=tuple(dict.fromkeys([*package.lines, line])))
