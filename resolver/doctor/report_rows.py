"""Rebuild a diagnosis from the rows that `own_report` finds in the doctor's pasted output."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple, get_args, get_type_hints

from msgspec.structs import replace
from packaging.version import Version

from resolver.model.diagnosis import Diagnosis, Doubt, EvidenceLine, Problem
from resolver.model.finding import Notice
from resolver.model.host import Driver, Gpu, Host

_MAX_EVIDENCE_LINES = 100
_MAX_HOST_CHARS = 2000

FINDING = re.compile(
    r"(?P<code>[a-z0-9]+(?:-[a-z0-9]+)+) \((?P<culprit>[^()]{1,200})\): ?(?P<message>.*)",
    re.IGNORECASE,
)
_CODED_MESSAGE = re.compile(r"(?P<code>[a-z0-9-]+): ?(?P<message>.*)", re.IGNORECASE)
_HOST = re.compile(
    r"(?:no gpu|(?P<cards>.+), driver (?P<driver>[\w.]+)), "
    r"python (?P<python>[\d.]+)(?P<free_threaded>t?), "
    r"glibc (?P<glibc>[\w.]+), "
    r"(?P<machine>\w+)(?:, (?P<os>\w+))?(?:, cuda (?P<cuda>[\d.]+))?",
    re.IGNORECASE,
)
_CARDS = re.compile(
    r"(?:(?P<count>\d{1,3}) x )?(?P<name>.*?)(?: ?\(?compute capability (?P<sm>\d+\.\d+)\)?)?",
    re.IGNORECASE,
)
_SYSTEMS = get_args(get_type_hints(Host)["os"])
_QUOTED = Notice(
    "own-report", "This is gpustack's own report, so its findings are given as they stand"
)


class OwnReportRow(NamedTuple):
    """One labelled value of the doctor's output, which may have been folded over several lines."""

    label: str  # in lower case, such as `finding` or `line 12`
    value: str
    line_number: int  # of its first line, in what was pasted


def diagnosis_of(rows: Iterable[OwnReportRow]) -> Diagnosis:
    """Return the diagnosis that these rows were written from. A malformed row is passed over."""
    reader = _RowReader()
    for row in rows:
        reader.read(row)
    return reader.diagnosis()


class _RowReader:
    """The pieces of a diagnosis, gathered from its rows in order."""

    def __init__(self) -> None:
        self._problems: list[Problem] = []
        self._doubts: list[Doubt] = []
        self._notices = [_QUOTED]
        self._hosts: list[Host] = []
        self._packages: dict[str, str] = {}
        self._summary: str | None = None

    def read(self, row: OwnReportRow) -> None:
        """Take in one row. Evidence, a fix or a command belongs to the finding or doubt above."""
        label, value, line_number = row
        coded = _CODED_MESSAGE.fullmatch(value)
        if label == "finding":
            self._add_problem(EvidenceLine(line_number, value))
        elif label.startswith("line") and self._problems:
            self._add_evidence(EvidenceLine(line_number, value))
        elif label == "fix" and self._problems:
            self._add_fix(value)
        elif label == "unknown" and coded:
            self._doubts.append(Doubt(code=coded["code"].lower(), message=coded["message"]))
        elif label == "ask" and self._doubts:
            self._doubts[-1] = replace(self._doubts[-1], ask=value)
        elif label == "warning" and coded:
            self._notices.append(Notice(coded["code"].lower(), coded["message"]))
        elif label.endswith(("host", "hosts")):
            with suppress(ValueError):
                self._hosts.append(_parse_host(value))
        elif label == "packages":
            self._packages = _parse_packages(value)
        elif label == "summary":
            self._summary = value

    def diagnosis(self) -> Diagnosis:
        """Return the diagnosis of the rows that have been read."""
        summary = self._summary or None
        if not (summary or self._problems or self._doubts):
            summary = "gpustack's report found nothing wrong"
        return Diagnosis(
            kind="report",
            problems=tuple(self._problems),
            doubts=tuple(self._doubts),
            notices=tuple(dict.fromkeys(self._notices)),
            hosts=tuple(self._hosts),
            packages=self._packages,
            summary=summary,
        )

    def _add_problem(self, line: EvidenceLine) -> None:
        """Add the problem that the line states, with that line as its first evidence."""
        match = FINDING.fullmatch(line.text)
        if match is None:
            return
        problem = Problem(
            code=match["code"].lower(),
            culprit=match["culprit"].lower(),
            message=match["message"],
            lines=(line,),
        )
        self._problems.append(problem)

    def _add_evidence(self, line: EvidenceLine) -> None:
        """Add a line of evidence to the last problem."""
        problem = self._problems[-1]
        if len(problem.lines) < _MAX_EVIDENCE_LINES:
            self._problems[-1] = replace(problem, lines=(*problem.lines, line))

    def _add_fix(self, fix: str) -> None:
        """Give the last problem its fix."""
        if fix.lower() == "as above" and len(self._problems) > 1:
            fix = self._problems[-2].fix
        self._problems[-1] = replace(self._problems[-1], fix=fix)


def _parse_packages(text: str) -> dict[str, str]:
    """Return the versions by name in a list such as `torch 2.8.0, numpy 2.1.0`."""
    packages = {}
    for package in text.lower().split(", "):
        name, _, version = package.partition(" ")
        packages[name] = version
    return packages


def _parse_host(text: str) -> Host:
    """Return the host that a row describes. Raise ValueError if the row is malformed."""
    match = _HOST.fullmatch(text[:_MAX_HOST_CHARS])
    if match is None:
        raise ValueError(text)
    facts: dict[str, Any] = {key: value.lower() for key, value in match.groupdict("").items()}
    gpus: list[Gpu] = []
    for cards in (match["cards"] or "").split(", "):
        gpus += _parse_cards(cards)
    driver = None
    if _is_known(facts["driver"]):
        driver = Driver(facts["driver"])
    if facts["os"] not in _SYSTEMS:
        facts["os"] = "linux"
    return Host(
        driver=driver,
        gpus=tuple(gpus),
        python=Version(facts["python"]),
        free_threaded=bool(facts["free_threaded"]),
        glibc=_parse_version(facts["glibc"]),
        machine=facts["machine"],
        cuda=_parse_version(facts["cuda"]),
        os=facts["os"],
    )


def _parse_cards(text: str) -> list[Gpu]:
    """Return the GPUs of a text such as `2 x Tesla T4 (compute capability 7.5)`."""
    match = _CARDS.fullmatch(text)
    if not text or match is None:
        return []
    name: str | None = match["name"]
    if match["name"].lower() in ("", "an unknown gpu"):
        name = None
    gpu = Gpu(name=name, sm=_parse_version(match["sm"] or ""))
    count = int(match["count"] or 1)
    return [gpu] * count


def _parse_version(text: str) -> Version | None:
    """Return the version, or None if the report does not know it."""
    if not _is_known(text):
        return None
    return Version(text)


def _is_known(text: str) -> bool:
    """Return whether the report gives a value for a fact of the host."""
    return text not in ("", "unknown")
