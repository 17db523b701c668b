"""The errors in a report, each with the distribution in which it arose."""

import re
from itertools import islice
from typing import NamedTuple

from resolver.doctor.pasted.names import Names
from resolver.doctor.pasted.text import Text, folded
from resolver.model.diagnosis import EvidenceLine
from resolver.model.pasted import ErrorSignatures, Signature

_MOST_MATCHES = 40
_FRAMES = 14  # lines above an error
_FOLDER = r"(?:site|dist)-packages[/\\]{1,2}(?:[\w.+-]{1,80}\.egg[/\\])?(\w{1,60})"
_BINARY = re.compile(
    r"(?<![^\s'\"(])[^\s'\"(]{0,400}?([\w+-]{1,80})(?:\.[\w-]{1,40})?\.(?:so|pyd|dll|dylib)\b"
)
# Source code that a traceback or a post quotes.
_CODE = re.compile(r"(?:except|raise|assert) |print\(|if (?:not )?torch\.")
_IN_TORCH = re.compile(r"-packages[/\\]torch[/\\]__init__\.py(?![\s\S]{0,6000}-packages)")
# What a traceback passes through on its way to the package at fault.
_BYSTANDERS = frozenset({"torch", "nvidia", "importlib", "pkg-resources", "pip", "setuptools"})
_OPERATOR = re.compile(
    r"torch\.ops\.(?!(?:aten|prims?|quantized|_?c10d\w*|inductor|higher_order)\.)(\w{1,40})\."
)
_NATIVE_SOURCE = re.compile(r"(?<!\S)\S{1,300}\.(?:cu|cuh)\b")
_FRAME = re.compile(
    r"""file ["']?([^"'\n]{1,300}?\.py)["']?(?:, line |:)\d{1,6},?( in <module>)?"""
)
# What leads up to an error that was caught and logged, and to one that ended the program.
_LOGGED = re.compile(r"warn(?:ing)?\b|\binfo\b|\bskipping\b|failed to (?:import|load)\b")
_RAISED = re.compile(r"\w(?:error|exception): |\b(?:fatal|critical)\b")
_OF_THE_LOADER = ("symbol", "library", "no-driver")
_OF_A_LOST_LIBRARY = ("operator", "no-backend")


class Symptom(NamedTuple):
    signature: Signature
    groups: dict[str, str]  # those of the pattern that matched, as they were written
    line: EvidenceLine
    said: str  # the error's text from the match on, in lower case
    binary: str | None  # the distribution of the library that the error names
    frames: tuple[str, ...]  # the distributions of the traceback, the innermost first
    minor: bool  # a warning after which most programs run on
    logged: bool  # the loader's error, caught and written to a log
    raiser: str | None  # the distribution of the last frame, if that is not the program's
    importing: bool  # whether that frame was still being imported
    traced: bool  # whether its own line or a traceback above says where it arose
    operator: str | None  # the namespace of the last operator called that is not torch's own

    @property
    def origin(self) -> str | None:
        """The innermost distribution that is not torch, or else torch."""
        others = (name for name in self.frames if name not in _BYSTANDERS)
        return self.binary or next(others, "torch" if "torch" in self.frames else None)

    @property
    def caller(self) -> str | None:
        """As `origin`, but by the traceback alone, and never torch."""
        return next((name for name in self.frames if name != "torch"), None)

    def group(self, *names: str) -> str:
        return next((self.groups[name] for name in names if name in self.groups), "")


def read_symptoms(text: Text, lore: ErrorSignatures, names: Names) -> list[Symptom]:
    """In the order of the signatures. A line that a signature has claimed is no `exception`."""
    flat = text.lower.replace("\n", " ")
    found: dict[object, Symptom] = {}
    harmless = {
        text.row(match.start())
        for signature in lore.errors
        for pattern in signature.patterns * signature.minor
        for match in re.finditer(folded(pattern), flat)
    }
    ignored: set[int] = set()
    claimed: set[int] = set()
    for signature in lore.errors:
        for pattern in signature.patterns:
            most = None if signature.rule == "ignore" else _MOST_MATCHES
            for match in islice(re.finditer(folded(pattern), flat), most):
                row = text.row(match.start())
                if row in ignored or (signature.rule == "exception" and row in claimed):
                    continue
                (ignored if signature.rule == "ignore" else claimed).add(row)
                if row not in ignored and not _CODE.match(text.before(match.start())):
                    each = _symptom(text, signature, match, names, row in harmless)
                    key = signature, *each.groups.items(), each.origin, each.minor
                    found.setdefault((key, each.traced, each.logged), each)
    return _with_survived(_without_quotes(list(found.values())), names)


def _without_quotes(symptoms: list[Symptom]) -> list[Symptom]:
    """A title or a sentence repeats an error without what tells whose it is."""
    traced = {(each.signature, *each.groups.values()) for each in symptoms if each.traced}
    return [
        each
        for each in symptoms
        if each.traced or (each.signature, *each.groups.values()) not in traced
    ]


def _with_survived(symptoms: list[Symptom], names: Names) -> list[Symptom]:
    """A library that was only warned of is the cause all the same once its operators are missed."""
    missed = any(each.signature.rule in _OF_A_LOST_LIBRARY and not each.minor for each in symptoms)
    at_fault = (None, "torch", *names.extensions) if missed else ()
    return [
        each._replace(minor=True) if each.logged and each.origin not in at_fault else each
        for each in symptoms
    ]


def _symptom(
    text: Text, signature: Signature, match: re.Match[str], names: Names, minor: bool
) -> Symptom:
    start = match.start()
    groups = {
        name: text.cased[slice(*match.span(name))]
        for name, value in match.groupdict().items()
        if value
    }
    lead, said = text.before(start), text.after(start, rows=1).replace("\n", " ")
    if signature.rule == "exception":
        said = said[: len(text.after(start))]
    above = text.before(start, rows=_FRAMES, most=6000).rpartition("most recent call last")[2]
    frames = _frames(above, names)[::-1]
    # A kernel's check names its own source file.
    sources = " ".join(_NATIVE_SOURCE.findall(f"{lead} {text.after(start)}"))
    frames = _frames(sources, names)[::-1] + frames
    logged = signature.rule in _OF_THE_LOADER and _LOGGED.search(lead) and not _RAISED.search(lead)
    if logged:
        # The tracebacks around a log's line are of other errors.
        named_there = (names.distribution(each[1]) for each in re.finditer(names.pattern, lead))
        frames = [name for name in named_there if name in names.extensions]
    traced = bool(frames)
    if not frames and not logged:
        # A library's loader prints its error, and the traceback of the consequence follows.
        below = text.after(match.end(), rows=2 * _FRAMES, most=6000)
        frames = _frames(below, names)
        frames = frames if "exception has occurred" in above else frames[::-1]
    named = said.partition("required by")[2] or (lead if lead else text.before(start, rows=1))
    if signature.rule in ("foreign-binary", "operator", "extension"):
        named = f"{named} {said}"
    binary = _binary(named, names)
    # Whatever imported it, torch did not get through its own import.
    if binary is None and signature.rule == "library" and _IN_TORCH.search(above):
        binary = "torch"
    path, importing = [("", ""), *_FRAME.findall("" if logged else above)][-1]
    return Symptom(
        signature,
        groups,
        text.echo(start),
        said,
        binary,
        tuple(dict.fromkeys(frames)),
        minor=minor,
        logged=bool(logged),
        raiser=next(iter(_frames(f"/{path}", names) if path else frames), None),
        importing=bool(importing),
        traced=traced or binary is not None,
        operator=None if logged else [None, *_OPERATOR.findall(above)][-1],
    )


def _frames(text: str, names: Names) -> list[str]:
    """A call of `torch.ops.NAME` and a checkout's folder count as frames too."""
    found = []
    pattern = (
        rf"{_FOLDER}|torch\.ops\.(\w{{1,40}})\."
        rf"|[/\\ \"](\w{{1,40}})(?=[/\\][\w/\\]{{1,200}}\.(?:py|cuh?|cpp)\b)|^(?:import"
        rf"|from) (\w{{1,40}})"
    )
    for match in re.finditer(pattern, text, re.MULTILINE):
        name = names.distribution(next(filter(None, match.groups())))
        known = name in names.extensions or name == "torchrec"
        if match[1] or known:
            found.append(name)
    return found


def _binary(text: str, names: Names) -> str | None:
    matches = list(_BINARY.finditer(text))
    if not matches:
        return None
    path, stem = matches[-1][0], matches[-1][1]
    if folder := re.search(_FOLDER, path):
        return "torch" if folder[1] == "nvidia" else names.distribution(folder[1])
    if names.library_owner(f"{stem}.") in ("torch", "torch-cuda", "torch-split", "cuda"):
        return "torch"
    words = map(names.distribution, reversed([*re.split(r"[/\\]", path)[:-1], stem]))
    return next((name for name in words if name in names.extensions), None)
