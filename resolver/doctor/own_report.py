"""Find the doctor's own output, as Markdown or as plain text, in whatever was pasted around it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, get_args, get_type_hints

from msgspec.structs import replace
from packaging.version import Version

from resolver.model.diagnosis import Diagnosis, Doubt, EvidenceLine, Problem
from resolver.model.finding import Notice
from resolver.model.host import Driver, Gpu, Host

FORMAT = 1

_CHUNK = 1 << 20
_REACH = 1 << 20  # bytes of one report
_MAX_TRIES = 20
_MAX_FOLDS = 200  # the lines that a terminal may have made of one
_FOLD_INDENT = "    "
# The first line of the Markdown, and the last of the text. Each starts with a literal, for speed.
_SIGNS = (
    re.compile(rb"gpustack report, format \d"),
    re.compile(rb"problem: the likeliest\s"),
    re.compile(rb"inconclusive:(?=\s.{1,600}?\ssettle\s)", re.DOTALL),
    re.compile(rb"healthy: (?:nothing that|the error is|it names no)\s"),
)
_MARGIN = re.compile(r"[\s>*+#\u2022\u25e6\ufeff-]*")
_HEADING = re.compile(r"gpustack report, format (\d{1,9}): (\w+)", re.IGNORECASE)
_END = "end of the gpustack report"
_FIELD = re.compile(
    r"(made by|host|\d+ hosts|packages|finding|line \d+|fix|unknown|ask|warning|summary): ?(.*)",
    re.IGNORECASE,
)
_FINDING = re.compile(r"([a-z0-9]+(?:-[a-z0-9]+)+) \(([^()]{1,200})\): ?(.*)", re.IGNORECASE)
_OF_A_RUN = re.compile(r"(checks|changes to the environment|mended):.*", re.IGNORECASE)
# In the plain text, the labels that may stand above each. Any other is not of this report.
_HEAD = ("warning", "host", "packages", "run")
_ABOVE = {
    "unknown": (*_HEAD, "fix", "unknown"),
    "fix": ("warning", "finding", "line"),
    "line": ("warning", "finding", "line"),
    "finding": (*_HEAD, "fix"),
    "run": _HEAD,
    "packages": ("warning", "host"),
    "host": ("host",),
}
_CODED = re.compile(r"([a-z0-9-]+): ?(.*)", re.IGNORECASE)
_VERDICT = re.compile(r"(problem|inconclusive|healthy): ?(.*)", re.IGNORECASE)
_ASK = re.compile(r"`?(.*?)`? would settle it", re.IGNORECASE)
_HOST = re.compile(
    r"(?:no gpu|(?P<cards>.+), driver (?P<driver>[\w.]+)), python (?P<python>[\d.]+)(?P<t>t?), "
    r"glibc (?P<glibc>[\w.]+), (?P<machine>\w+)(?:, (?P<os>\w+))?(?:, cuda (?P<cuda>[\d.]+))?",
    re.IGNORECASE,
)
_CARD = re.compile(
    r"(?:(\d{1,3}) x )?(.*?)(?: ?\(?compute capability (\d+\.\d+)\)?)?", re.IGNORECASE
)
_SYSTEMS = get_args(get_type_hints(Host)["os"])
_QUOTED = Notice(
    "own-report", "This is gpustack's own report, so its findings are given as they stand"
)
_CUT = Doubt(
    code="report-cut-short",
    message="gpustack's report is not whole, so findings may be missing",
    ask="gpustack doctor --markdown",
)

# A row of a report: its label in lower case, its value, and the pasted line.
_Row = tuple[str, str, EvidenceLine]


def read_own(text: str | bytes) -> Diagnosis | None:
    """The last report in `text`. Its findings' lines are numbered as in `text`."""
    # A log is not decoded whole: one emoji in it would make that four times its size.
    data = text.encode(errors="replace") if isinstance(text, str) else text
    for at in islice(_signs(data), _MAX_TRIES):
        start = data.rfind(b"\n", 0, at) + 1
        number = data.count(b"\n", 0, start) + 1
        first, *after = _lines(data[start : start + _REACH])
        if heading := _HEADING.match(_bare(first)):
            found = _read_markdown(heading, after, number + 1)
        else:
            before = _lines(data[max(0, start - _REACH) : start])[:-1]
            found = _read_plain(before, first, after, number)
        if found:
            return found
    return None


def _lines(data: bytes) -> list[str]:
    return data.decode(errors="replace").split("\n")


def _signs(data: bytes) -> Iterator[int]:
    """From the end. A chunk at a time, so that a large log is not copied whole."""
    for start in reversed(range(0, len(data), _CHUNK)):
        chunk = data[start : start + _CHUNK + 1000].lower()
        found = (match.start() for sign in _SIGNS for match in sign.finditer(chunk))
        yield from sorted((start + at for at in found if at < _CHUNK), reverse=True)


def _margin(line: str) -> str:
    """The marks of quotes and lists."""
    return match[0] if (match := _MARGIN.match(line)) else ""


def _bare(line: str) -> str:
    return _clean(line.removeprefix(_margin(line)))


def _clean(line: str) -> str:
    """With nothing that could steer a terminal."""
    line = line[:10_000]
    return line.strip() if line.isprintable() else "".join(map(_printable, line)).strip()


def _printable(character: str) -> str:
    return character if character.isprintable() else " "


def _read_markdown(heading: re.Match[str], lines: Sequence[str], first: int) -> Diagnosis | None:
    if int(heading[1]) > FORMAT:
        message = f"The report has format {heading[1]}, and this gpustack reads format {FORMAT}"
        doubt = Doubt(code="newer-format", message=f"{message}: upgrade it")
        return Diagnosis(kind="report", doubts=(doubt,))
    rows: list[_Row] = []
    whole = False
    for number, line in enumerate(map(_bare, lines), start=first):
        if whole := line.lower().startswith(_END):
            break
        if field := _FIELD.fullmatch(line):
            rows.append((field[1].lower(), field[2], EvidenceLine(number, line)))
        elif line and rows and _is_open(rows[-1][1]):
            # Mail wraps long lines.
            rows[-1] = rows[-1][0], f"{rows[-1][1]} {line}", rows[-1][2]
        elif line:
            break
    if not rows:
        return None
    found = _diagnosis([(label, _unspanned(value), line) for label, value, line in rows])
    if whole and found.status == heading[2].lower():
        return found
    return replace(found, doubts=(*found.doubts, _CUT))


def _fence(value: str) -> str:
    word = value.partition(" ")[0]
    return word if len(word) > 1 and not word.strip("`") else ""


def _is_open(value: str) -> bool:
    fence = _fence(value)
    return not value or (bool(fence) and len(value) < 10_000 and not value.endswith(f" {fence}"))


def _unspanned(value: str) -> str:
    """A copy of the rendered page has no code spans."""
    fence = _fence(value.strip())
    return value.strip().removeprefix(fence).removesuffix(fence).strip()


def _read_plain(
    before: Sequence[str], last: str, after: Sequence[str], number: int
) -> Diagnosis | None:
    """`last` starts the verdict. A terminal may have folded it, and the lines before it."""
    folded = _margin(last) + _FOLD_INDENT
    verdict = _VERDICT.fullmatch(_whole_verdict(last, after, folded))
    if verdict is None:
        return None
    rows = list(_rows_upward(before, number, folded))
    status, found = verdict[1].lower(), _diagnosis(rows[::-1])
    if not rows or found.status != status:
        return None
    if status == "healthy":
        return replace(found, summary=verdict[2])
    if status == "inconclusive" and (ask := _ASK.fullmatch(verdict[2])):
        return replace(found, doubts=(replace(found.doubts[0], ask=ask[1]), *found.doubts[1:]))
    return found


def _whole_verdict(first: str, after: Sequence[str], folded: str) -> str:
    text = _bare(first)
    for line in after[:10]:
        unfinished = text.lower().startswith("inconclusive") and not text.lower().endswith(" it")
        if not (unfinished or line.startswith(folded)):
            break
        text += f" {_bare(line)}"
    return text


def _rows_upward(lines: Sequence[str], end: int, folded: str) -> Iterator[_Row]:
    """A line with no label belongs to the one above too, as a rendered page loses the indents."""
    rest: list[str] = []
    below = "unknown"
    for distance, pasted in enumerate(reversed(lines), start=1):
        deeper = pasted.startswith(folded)
        line = _clean(pasted[len(folded) :]) if deeper else _bare(pasted)
        label = _label(" ".join([line, *rest[-1:]])) if line and not deeper else None
        if label is None and len(rest) < _MAX_FOLDS:
            rest += [line] * bool(line)
            continue
        if label is None or label not in _ABOVE[below]:
            return
        whole, rest = " ".join([line, *reversed(rest)]), []
        if label != "warning":
            below = label
            value = whole if label in ("finding", "unknown") else whole.partition(":")[2].strip()
            yield label, value, EvidenceLine(end - distance, line)


def _label(line: str) -> str | None:
    if field := _FIELD.fullmatch(line):
        return re.sub(r"\d+ hosts", "host", field[1].lower()).partition(" ")[0]
    kinds = {"finding": _FINDING, "run": _OF_A_RUN, "verdict": _VERDICT}
    return next((label for label, pattern in kinds.items() if pattern.fullmatch(line)), None)


def _diagnosis(rows: Sequence[_Row]) -> Diagnosis:
    problems: list[Problem] = []
    doubts: list[Doubt] = []
    notices, hosts, packages, summary = [_QUOTED], [], {}, None
    for label, value, line in rows:
        coded = _CODED.fullmatch(value)
        if label == "finding" and (match := _FINDING.fullmatch(value)):
            code, culprit = match[1].lower(), match[2].lower()
            lines = (EvidenceLine(line.number, value),)
            problems.append(Problem(code=code, culprit=culprit, message=match[3], lines=lines))
        elif label.startswith("line") and problems and len(problems[-1].lines) < 100:
            lines_so_far = (*problems[-1].lines, EvidenceLine(line.number, value))
            problems[-1] = replace(problems[-1], lines=lines_so_far)
        elif label == "fix" and problems:
            repeated = value.lower() == "as above" and len(problems) > 1
            problems[-1] = replace(problems[-1], fix=problems[-2].fix if repeated else value)
        elif label == "unknown" and coded:
            doubts.append(Doubt(code=coded[1].lower(), message=coded[2]))
        elif label == "ask" and doubts:
            doubts[-1] = replace(doubts[-1], ask=value)
        elif label == "warning" and coded:
            notices.append(Notice(coded[1].lower(), coded[2]))
        elif label.endswith(("host", "hosts")):
            with suppress(ValueError):
                hosts.append(_host(value))
        elif label == "packages":
            pairs = (each.partition(" ") for each in value.lower().split(", "))
            packages = {name: version for name, _, version in pairs}
        elif label == "summary":
            summary = value
    return Diagnosis(
        kind="report",
        problems=tuple(problems),
        doubts=tuple(doubts),
        notices=tuple(dict.fromkeys(notices)),
        hosts=tuple(hosts),
        packages=packages,
        summary=summary
        or (None if problems or doubts else "gpustack's report found nothing wrong"),
    )


def _host(text: str) -> Host:
    match = _HOST.fullmatch(text[:2000])
    if match is None:
        raise ValueError(text)
    facts: dict[str, Any] = {key: (value or "").lower() for key, value in match.groupdict().items()}
    known = {key: value for key, value in facts.items() if value not in ("", "unknown")}
    return Host(
        driver=Driver(known["driver"]) if "driver" in known else None,
        gpus=tuple(gpu for card in (match["cards"] or "").split(", ") for gpu in _cards(card)),
        python=Version(facts["python"]),
        free_threaded="t" in known,
        glibc=Version(known["glibc"]) if "glibc" in known else None,
        machine=facts["machine"],
        cuda=Version(known["cuda"]) if "cuda" in known else None,
        os=facts["os"] if facts["os"] in _SYSTEMS else "linux",
    )


def _cards(text: str) -> list[Gpu]:
    match = _CARD.fullmatch(text)
    if not text or match is None:
        return []
    name = None if match[2].lower() in ("", "an unknown gpu") else match[2]
    return [Gpu(name=name, sm=Version(match[3]) if match[3] else None)] * int(match[1] or 1)
