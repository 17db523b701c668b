"""Find the doctor's own output, as Markdown or as plain text, in whatever was pasted around it.

The Markdown (see `markdown`) is read downward from its heading. The plain text (see `wording`)
has no heading, so it is read upward from its last line, the verdict.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from resolver.doctor.report_rows import FINDING, OwnReportRow, diagnosis_of
from resolver.model.diagnosis import Diagnosis, Doubt
from resolver.runtime.formats import format_error

FORMAT = 1

_CHUNK_BYTES = 1 << 20
_CHUNK_OVERLAP_BYTES = 1000
_MAX_REPORT_BYTES = 1 << 20
_MAX_LINE_CHARS = 10_000
_MAX_TRIES = 20
# How many lines a terminal may have made of one row, and of the verdict.
_MAX_FOLDS = 200
_MAX_VERDICT_FOLDS = 10
_FOLD_INDENT = "    "

# The first line of the Markdown, and the last of the text. Each starts with a literal, for speed.
_ANCHORS = (
    re.compile(rb"gpustack report, format \d"),
    re.compile(rb"problem: the likeliest\s"),
    re.compile(rb"inconclusive:(?=\s.{1,600}?\ssettle\s)", re.DOTALL),
    re.compile(rb"healthy: (?:nothing that|the error is|it names no)\s"),
)
_MARGIN = re.compile(r"[\s>*+#\u2022\u25e6\ufeff-]*")
_HEADING = re.compile(
    r"gpustack report, format (?P<format>\d{1,9}): (?P<status>\w+)", re.IGNORECASE
)
_END = "end of the gpustack report"
_FIELD = re.compile(
    r"(?P<label>made by|host|\d+ hosts|packages|finding|line \d+|fix|unknown|ask|warning|summary)"
    r": ?(?P<value>.*)",
    re.IGNORECASE,
)
# The lines that `--run` and `--fix` add.
_RUN_LINE = re.compile(r"(checks|changes to the environment|mended):.*", re.IGNORECASE)
_VERDICT = re.compile(r"(?P<status>problem|inconclusive|healthy): ?(?P<meaning>.*)", re.IGNORECASE)
_ASK = re.compile(r"`?(?P<command>.*?)`? would settle it", re.IGNORECASE)

# In the plain text, the labels that may stand above each. Any other is not of this report.
_HEAD_LABELS = ("warning", "host", "packages", "run")
_LABELS_ABOVE = {
    "unknown": (*_HEAD_LABELS, "fix", "unknown"),
    "fix": ("warning", "finding", "line"),
    "line": ("warning", "finding", "line"),
    "finding": (*_HEAD_LABELS, "fix"),
    "run": _HEAD_LABELS,
    "packages": ("warning", "host"),
    "host": ("host",),
}
_CUT_SHORT = Doubt(
    code="report-cut-short",
    message="gpustack's report is not whole, so findings may be missing",
    ask="gpustack doctor --markdown",
)


def read_own(text: str | bytes) -> Diagnosis | None:
    """Return the last of the doctor's own reports in the text, or None if it holds none.

    The findings' lines are numbered as in `text`.
    """
    # A log is not decoded whole: one emoji in it would make that four times its size.
    data = text.encode(errors="replace") if isinstance(text, str) else text
    for offset in islice(_anchors_from_end(data), _MAX_TRIES):
        diagnosis = _read_around(data, offset)
        if diagnosis:
            return diagnosis
    return None


def printable(text: str) -> str:
    """Return the text with a space for each character that could steer a terminal."""
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else " " for character in text)


def _anchors_from_end(data: bytes) -> Iterator[int]:
    """Yield the offsets at which a report may start or end, the last first.

    It searches a chunk at a time, so that a large log is not copied whole.
    """
    for start in reversed(range(0, len(data), _CHUNK_BYTES)):
        end = start + _CHUNK_BYTES + _CHUNK_OVERLAP_BYTES
        chunk = data[start:end].lower()
        offsets: list[int] = []
        for anchor in _ANCHORS:
            offsets += [match.start() for match in anchor.finditer(chunk)]
        for offset in sorted(offsets, reverse=True):
            if offset < _CHUNK_BYTES:
                yield start + offset


def _read_around(data: bytes, offset: int) -> Diagnosis | None:
    """Read the report whose heading or verdict is on the line at `offset`, if there is one."""
    line_start = data.rfind(b"\n", 0, offset) + 1
    line_number = data.count(b"\n", 0, line_start) + 1
    line, *below = _decode_lines(data[line_start : line_start + _MAX_REPORT_BYTES])
    heading = _HEADING.match(_without_margin(line))
    if heading:
        return _read_markdown(heading, below, line_number + 1)
    earliest = max(0, line_start - _MAX_REPORT_BYTES)
    *above, _ = _decode_lines(data[earliest:line_start])
    return _read_plain(above, line, below, line_number)


def _decode_lines(data: bytes) -> list[str]:
    """Return the lines of a piece of what was pasted."""
    return data.decode(errors="replace").split("\n")


def _margin(line: str) -> str:
    """Return the indent and the marks of quotes and lists at the start of the line."""
    match = _MARGIN.match(line)
    assert match, "the pattern also matches nothing"
    return match[0]


def _without_margin(line: str) -> str:
    """Return the cleaned text of a line, after its margin."""
    return _clean(line.removeprefix(_margin(line)))


def _clean(line: str) -> str:
    """Return the line bounded in length, printable and stripped."""
    return printable(line[:_MAX_LINE_CHARS]).strip()


def _read_markdown(
    heading: re.Match[str], lines: Sequence[str], first_number: int
) -> Diagnosis | None:
    """Read a report in Markdown from the lines below its heading."""
    if int(heading["format"]) > FORMAT:
        error = format_error("The report", heading["format"], FORMAT)
        doubt = Doubt(code="newer-format", message=f"{error.message}: upgrade it")
        return Diagnosis(kind="report", doubts=(doubt,))

    rows: list[OwnReportRow] = []
    reached_end = False
    for number, line in enumerate(map(_without_margin, lines), start=first_number):
        if not line:
            continue
        if line.lower().startswith(_END):
            reached_end = True
            break
        if field := _FIELD.fullmatch(line):
            rows.append(OwnReportRow(field["label"].lower(), field["value"], number))
        elif rows and _is_unfinished(rows[-1].value):
            # Mail wraps long lines.
            wrapped = rows.pop()
            rows.append(wrapped._replace(value=f"{wrapped.value} {line}"))
        else:
            break
    if not rows:
        return None

    diagnosis = diagnosis_of(row._replace(value=_without_code_span(row.value)) for row in rows)
    if reached_end and diagnosis.status == heading["status"].lower():
        return diagnosis
    return replace(diagnosis, doubts=(*diagnosis.doubts, _CUT_SHORT))


def _opening_backticks(value: str) -> str:
    """Return the two or more backticks that open the value's code span, or nothing."""
    word = value.partition(" ")[0]
    if len(word) > 1 and not word.strip("`"):
        return word
    return ""


def _is_unfinished(value: str) -> bool:
    """Return whether the value goes on in the next line: it is empty, or its span is open."""
    if not value:
        return True
    backticks = _opening_backticks(value)
    if not backticks or len(value) >= _MAX_LINE_CHARS:
        return False
    return not value.endswith(f" {backticks}")


def _without_code_span(value: str) -> str:
    """Return what is inside the value's code span. A copy of the rendered page has none."""
    value = value.strip()
    backticks = _opening_backticks(value)
    return value.removeprefix(backticks).removesuffix(backticks).strip()


def _read_plain(
    above: Sequence[str], verdict_line: str, below: Sequence[str], verdict_number: int
) -> Diagnosis | None:
    """Read a report in plain text from around the line that starts its verdict.

    A terminal may have folded the verdict, and the lines above it.
    """
    fold_margin = _margin(verdict_line) + _FOLD_INDENT
    verdict = _VERDICT.fullmatch(_unfold_verdict(verdict_line, below, fold_margin))
    if verdict is None:
        return None
    rows = list(_rows_upward(above, verdict_number, fold_margin))
    diagnosis = diagnosis_of(reversed(rows))
    status = verdict["status"].lower()
    if not rows or diagnosis.status != status:
        return None

    if status == "healthy":
        return replace(diagnosis, summary=verdict["meaning"])
    ask = _ASK.fullmatch(verdict["meaning"])
    if status == "inconclusive" and ask:
        first, *others = diagnosis.doubts
        return replace(diagnosis, doubts=(replace(first, ask=ask["command"]), *others))
    return diagnosis


def _unfold_verdict(first_line: str, below: Sequence[str], fold_margin: str) -> str:
    """Return the verdict as one line."""
    text = _without_margin(first_line)
    for line in below[:_MAX_VERDICT_FOLDS]:
        lowered = text.lower()
        unfinished = lowered.startswith("inconclusive") and not lowered.endswith(" it")
        if not unfinished and not line.startswith(fold_margin):
            break
        text += f" {_without_margin(line)}"
    return text


def _rows_upward(
    lines: Sequence[str], verdict_number: int, fold_margin: str
) -> Iterator[OwnReportRow]:
    """Yield the rows above the verdict, the last first, until one cannot be of this report.

    An indented line continues the one above. So does a line with no label, as a rendered page
    loses the indents.
    """
    continuations: list[str] = []  # the last first
    label_below = "unknown"
    for distance, pasted in enumerate(reversed(lines), start=1):
        label = None
        if pasted.startswith(fold_margin):
            line = _clean(pasted.removeprefix(fold_margin))
        else:
            line = _without_margin(pasted)
            if line:
                # The label itself may have been folded.
                label = _label_of(" ".join([line, *continuations[-1:]]))

        if label is None and len(continuations) < _MAX_FOLDS:
            if line:
                continuations.append(line)
            continue
        if label is None or label not in _LABELS_ABOVE[label_below]:
            return
        value = " ".join([line, *reversed(continuations)])
        continuations = []
        if label == "warning":
            continue
        # A finding has no label to remove, and a doubt takes its label as its code.
        if label not in ("finding", "unknown"):
            value = value.partition(":")[2].strip()
        yield OwnReportRow(label, value, verdict_number - distance)
        label_below = label


def _label_of(line: str) -> str | None:
    """Return which kind of row a line of the plain text starts, or None if it starts none."""
    if field := _FIELD.fullmatch(line):
        label = field["label"].lower()
        if label.endswith(" hosts"):
            return "host"
        return label.partition(" ")[0]
    if FINDING.fullmatch(line):
        return "finding"
    if _RUN_LINE.fullmatch(line):
        return "run"
    if _VERDICT.fullmatch(line):
        return "verdict"
    return None
