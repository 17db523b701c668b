"""Write a diagnosis for a bug tracker. This is a stored format, which `own_report` reads back."""

import re
from collections.abc import Iterator
from importlib.metadata import version
from typing import NamedTuple

from resolver.detect.wording import host_line
from resolver.doctor.own_report import FORMAT, printable
from resolver.doctor.privacy import scrubber
from resolver.doctor.wording import list_packages
from resolver.model.diagnosis import Diagnosis
from resolver.model.host import Host

_MAX_TEXT_CHARS = 4000
_HOST_LABEL = "- Host"


class _Bullet(NamedTuple):
    """One item of the report's list."""

    label: str  # with its indent and its dash
    text: str  # which may hold private names
    prefix: str = ""  # the cause code and the culprit, which are shown as they are


def markdown_lines(diagnosis: Diagnosis) -> list[str]:
    """Return the lines of the report, with private names and secrets removed.

    Every value is in a code span, where a tracker sees no markup, link or mention.
    """
    bullets = [bullet._replace(text=_one_line(bullet.text)) for bullet in _bullets(diagnosis)]
    scrub = scrubber(
        texts=[bullet.text for bullet in bullets],
        host_names=[host.name for host in diagnosis.hosts if host.name],
        facts=" ".join(bullet.text for bullet in bullets if bullet.label == _HOST_LABEL),
    )
    lines = [f"### gpustack report, format {FORMAT}: {diagnosis.status}", ""]
    for bullet in bullets:
        value = _one_line(bullet.prefix) + scrub(bullet.text)
        lines.append(f"{bullet.label}: {_code_span(value)}")
    lines += ["", "End of the gpustack report."]
    return lines


def _bullets(diagnosis: Diagnosis) -> Iterator[_Bullet]:
    """Yield the items of the report, in order."""
    own_version = version("gpustack-resolver")
    yield _Bullet("- Made by", f"gpustack {own_version}, from the {diagnosis.kind}")
    for description in dict.fromkeys(map(_describe_host, diagnosis.hosts)):
        yield _Bullet(_HOST_LABEL, description)
    if diagnosis.packages:
        yield _Bullet("- Packages", list_packages(diagnosis))
    for problem in diagnosis.problems:
        yield _Bullet("- Finding", problem.message, f"{problem.code} ({problem.culprit}): ")
        for line in problem.lines:
            yield _Bullet(f"  - Line {line.number}", line.text)
        if problem.fix:
            yield _Bullet("  - Fix", problem.fix)
    for doubt in diagnosis.doubts:
        yield _Bullet("- Unknown", doubt.message, f"{doubt.code}: ")
        if doubt.ask:
            yield _Bullet("  - Ask", doubt.ask)
    for notice in diagnosis.notices:
        yield _Bullet("- Warning", notice.message, f"{notice.code}: ")
    if diagnosis.summary:
        yield _Bullet("- Summary", diagnosis.summary)


def _describe_host(host: Host) -> str:
    """Return the usual line for a host, with its whole Python version, its system and its CUDA."""
    python = f"Python {host.python}"
    if host.free_threaded:
        python += "t"
    line = host_line(host).replace(f"Python {host.python_label}", python)
    line += f", {host.os}"
    if host.cuda:
        line += f", CUDA {host.cuda}"
    return line


def _one_line(text: str) -> str:
    """Return the text as one printable line of a bounded length."""
    if len(text) > _MAX_TEXT_CHARS:
        # A word that is cut short may be a secret that no longer looks like one.
        whole_words = text[:_MAX_TEXT_CHARS].rpartition(" ")[0]
        text = f"{whole_words} ..."
    return printable(text)


def _code_span(text: str) -> str:
    """Return the text between more backticks than it has in a row.

    There are at least two, so that the reader can tell them from a message's own.
    """
    longest_run = max(map(len, re.findall("`+", text)), default=1)
    delimiter = "`" * (longest_run + 1)
    return f"{delimiter} {text.strip()} {delimiter}"
