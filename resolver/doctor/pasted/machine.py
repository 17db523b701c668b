"""The machine that a report is about, as far as the report tells."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace
from packaging.version import Version

from resolver.detect.arm import machine_implied_by, on_jetson
from resolver.detect.entry import HostEntry
from resolver.detect.gpu_names import capability_of
from resolver.detect.values import driver_or_none
from resolver.doctor.pasted.text import Text
from resolver.model.diagnosis import EvidenceLine
from resolver.model.host import Gpu
from resolver.model.nvidia import Nvidia
from resolver.model.pasted import ErrorSignatures

_NUMBER = r"([3-9]\d\d(?:\.\d{1,3}){0,2})(?![\d]|\.\d| ?[mg]i?b)"
_DRIVER = (
    rf"(?:driver|kmd)[ _]version\W{{1,4}}{_NUMBER}",
    rf"kernel module(?: for \w{{1,10}})? {_NUMBER}",
    rf"nvidia-smi'? (?:shows |says |reports )?{_NUMBER}",
    rf"\bdrivers?\b(?:\W|version|is|of|nvidia|gpu|cuda){{1,8}}[rv]?{_NUMBER}",
    rf"\br?{_NUMBER} (?:nvidia )?driver",
)
_DRIVERS_CUDA = r"driver version\W{1,3}[\d.]{1,12} ?cuda version\W{1,3}(\d\d\.\d)"
# Where no driver is named, the newest CUDA that it runs gives its branch.
_NEWEST_CUDA = (
    r"too old \(found version (\d{1,2})0(\d)0\)",
    r"nvidia-smi'?(?:\W|shows|says|reports|gives){1,6}cuda(?: version)?\W{1,3}(\d\d)\.(\d)",
)
_PYTHON = (
    r"python(3\.\d{1,2})t?[/\\](?:site|dist)-packages",
    r"\bpython(?:\W|version|is){1,8}(3\.\d{1,2})",
    r"\bpython(3\.\d{1,2})",
    r"(?:-cp|\\python)(3)(\d{1,2})[-\\]",
)
_MODEL = (
    r"(?<![\w./=-])(?:\d{1,2} ?x ?|nvidia-|tesla-)?"
    r"((?:(?:nvidia|geforce|tesla|quadro|rtx|gtx|pro|jetson|agx)[ _-]?){0,4})"
    r"(g?[abhklmptv]\d{1,4}[gs]?|\d{3,4}|titan(?: (?:xp?|v|rtx))?|orin|xavier|nano)"
    r"((?: ?(?:ti|super|ada|blackwell))?)(?![a-z0-9]|\.\d)"
)
_CAPABILITY = (
    r"with cuda capability sm_(\d{1,2})(\d)\b"
    r"|(?:(?:compute|cuda) capability|compute_cap|device_capability\(\w{0,3}\))"
    r"(?:\W|is|of){1,6}(\d{1,2})(?:\.|, )(\d)\b"
)
_OF_OTHERS = re.compile(
    r"\b(?:work(?:s|ed)|fine|supports?|supported|requires?|needs?|minimum|at least|such as|tested"
    r"|(?:up(?:grade|date)|switch) to)\b[^.,;]{0,40}$"
)
_SYSTEMS = {
    "wsl2": r"\bwsl2?\b|microsoft-standard",
    "jetson": r"\bjetson\b|\bjetpack\b|\btegra\b",
    "windows": (
        r"\b[c-h]:\\|win_amd64|winerror|\bwindows ?1[01]\b|(?:on"
        r"|os\W{1,4})(?: microsoft)? ?windows\b"
    ),
    "macos": (
        r"\bmac ?os|\bmacbook|\bos ?x\b|mach-o|\.dylib|/opt/homebrew|apple (?:silicon|m\d)"
        r"|\bm[1-4] mac|\b(?:a|my|on) mac\b"
    ),
    "musl": r"\balpine\b|\bmusl\b",
}
_SURELY_LINUX = r"^os: (?!mac|microsoft|windows)\w|cannot open shared object|undefined symbol"
_NO_NVIDIA = (
    r"(?<![\w/])(?<!or )(?<!and )(?:intel|amd|radeon) (?:arc |data center )?(?:gpu|graphics card)"
    r"|\b(?:radeon|instinct|mi[23]\d0x?)\b"
    r"|\b(?:no|without(?: an?| any)?|(?:n't|not) have (?:an?|any)) (?:nvidia |cuda "
    r"|discrete )?gpus?\b(?! (?:is|are|was|were|found|detected|available|support))"
    r"|\bcpu[ -]only (?:machine|host|box|server|laptop|instance|node|runner|vm"
    r"|environment|container|system)"
    r"|\bonly (?:have |has )?(?:an? )?cpus?\b|\bnon-gpu\b|gpu models and configuration: no cuda"
)
_WANTS_GPU = (
    r"nvidia-smi|cudatoolkit|pytorch-cuda|--gpus?\b|\.cuda\(\)|['\"]cuda(?::\d)?['\"]"
    r"|\bnvcc\b|\b(?:my|the|a|on|\d) gpus?\b"
)
_MOST_NAMES = 200


class ReportedMachine(Struct, frozen=True, kw_only=True):
    facts: HostEntry  # `gpus` is empty where there is no NVIDIA GPU, and None where nothing is said
    lines: dict[str, EvidenceLine] = {}  # by the name of the fact
    wants_gpu: bool = False

    def cite(self, *facts: str) -> tuple[EvidenceLine, ...]:
        return tuple(self.lines[fact] for fact in facts if fact in self.lines)


def phrases(nvidia: Nvidia) -> list[str]:
    """What to look for in a long log."""
    patterns = [*_DRIVER, *_PYTHON, _CAPABILITY, *_SYSTEMS.values(), _NO_NVIDIA]
    numbered = ["driver version 000", "driver 000", "python 0", "python0 00", "python version"]
    return [*patterns, *numbered, "glibc 0", "ubuntu 00", "centos", *nvidia.gpus]


def read_machine(text: Text, nvidia: Nvidia, lore: ErrorSignatures) -> ReportedMachine:
    lines: dict[str, EvidenceLine] = {}

    def first(fact: str, *patterns: str) -> re.Match[str] | None:
        for pattern in patterns:
            for match in text.find(pattern):
                if not _OF_OTHERS.search(text.before(match.start(), most=80)):
                    lines.setdefault(fact, text.echo(match.start()))
                    return match
        return None

    facts = HostEntry()
    if match := first("driver", *_DRIVER):
        cuda = text.first(_DRIVERS_CUDA)
        facts = replace(facts, driver=driver_or_none(match[1]), cuda=cuda and Version(cuda[1]))
    elif match := first("driver", *_NEWEST_CUDA):
        cuda_version = Version(f"{match[1]}.{match[2]}")
        branch = next((str(b) for b, v in nvidia.branches.items() if v == cuda_version), None)
        facts = replace(facts, driver=driver_or_none(branch))
    if match := first("python", *_PYTHON):
        facts = replace(facts, python=Version(".".join(match.groups())))
    if match := first(
        "glibc", r"glibc[ -]?(?:version\W{1,3}|is )?(2\.\d\d)", r"^ldd \([^\n]{1,60}\) (2\.\d\d)"
    ):
        facts = replace(facts, glibc=Version(match[1]))
    elif match := first(
        "glibc", r"(ubuntu|centos|rhel|debian)(?:\W|linux|gnu|release){0,6}(\d\d\.04|\d{1,2})"
    ):
        facts = replace(facts, glibc=lore.systems.glibc.get(f"{match[1]} {match[2]}"))
    if not text.first(r"x86[_-]64|amd64") and first(
        "machine", r"aarch64|arm64|\bg[hb]200\b|\bgb10\b"
    ):
        facts = replace(facts, machine="aarch64")
    on_linux = text.first(_SURELY_LINUX)
    for system, pattern in _SYSTEMS.items():
        if not (on_linux and system in ("windows", "macos")) and first("os", pattern):
            facts = replace(facts, os=system)
            break

    if card := min(_cards(text, nvidia), default=None):
        facts = replace(facts, gpus=(Gpu(name=card[2], sm=card[3]),))
        lines["gpus"] = text.echo(card[1])
    if match := first("capability", _CAPABILITY):
        sm = Version(".".join(filter(None, match.groups())))
        if not card or (match[1] and card[3] != sm):
            facts = replace(facts, gpus=(Gpu(sm=sm),))
            lines["gpus"] = lines["capability"]
    if not facts.gpus and not facts.driver and (facts.os == "macos" or first("gpus", _NO_NVIDIA)):
        facts = replace(facts, gpus=())
    wants_gpu = facts.gpus != () and bool(facts.gpus or facts.driver or text.first(_WANTS_GPU))
    return ReportedMachine(facts=facts, lines=lines, wants_gpu=wants_gpu)


def with_options(machine: ReportedMachine, given: HostEntry, nvidia: Nvidia) -> ReportedMachine:
    """What the user says outranks what the report does."""
    stated = ("driver", "gpus", "python", "glibc", "machine", "cuda")
    values = {key: value for key in stated if (value := getattr(given, key)) is not None}
    if given.driver or given.gpus == ():
        values |= {"driver": given.driver, "cuda": given.cuda}
    if given.python:
        values["free_threaded"] = given.free_threaded
    if given.os != "linux" or given.glibc:
        values["os"] = given.os
    facts = replace(machine.facts, **values)
    facts = replace(facts, machine=facts.machine or machine_implied_by(facts.gpus or (), nvidia))
    if facts.os == "jetson" or any(on_jetson(gpu, nvidia) for gpu in facts.gpus or ()):
        facts = replace(facts, os="jetson", machine="aarch64")
    return ReportedMachine(
        facts=facts,
        lines={key: line for key, line in machine.lines.items() if key not in values},
        wants_gpu=facts.gpus != () and bool(machine.wants_gpu or facts.gpus or facts.driver),
    )


def _cards(text: Text, nvidia: Nvidia) -> Iterator[tuple[bool, int, str, Version]]:
    """Whether only prose names it, where, its name and its capability."""
    known: dict[str, Version | None] = {}
    for match in text.find(_MODEL):
        brand, model = match[1], match[2]
        if not brand and (model.isalpha() or not re.fullmatch(r"[1-5]0[5-9]0|[a-z].*", model)):
            continue
        lead, rest = text.before(match.start(), most=80), text.after(match.end(), most=80)
        # `L4` and `2080` are also a layer and a number.
        if not brand and (len(model) < 3 or model.isdigit()):
            words = r"\b(?:gpus?|cards?|nvidia|cuda|graphics|using|use|on an?|have an?|my)\b"
            if (not match[3] and not re.search(words, f"{lead[-16:]} {rest[:8]}")) or lead.endswith(
                "line "
            ):
                continue
        name = text.cased[match.start(1) : match.end()]
        name = name.upper() if name.islower() else name
        if name not in known and len(known) < _MOST_NAMES:
            known[name] = capability_of(name, nvidia)
        if (
            (sm := known.get(name))
            and not _OF_OTHERS.search(lead)
            and not re.match(r"[^.,;]{0,20}\b(?:works|fine)\b", rest)
        ):
            printed = re.search(r"(?:^\d{1,2}|gpu ?\d{0,2}\W{1,4}|configuration:) ?$", lead)
            yield not printed, match.start(), name, sm
