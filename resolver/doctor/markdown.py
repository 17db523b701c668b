"""A diagnosis for a bug tracker. This is a stored format, which `doctor.own_report` reads back."""

import re
from collections.abc import Iterator
from importlib.metadata import version

from resolver.detect.wording import host_line
from resolver.doctor.own_report import FORMAT
from resolver.doctor.privacy import scrubber
from resolver.model.diagnosis import Diagnosis
from resolver.model.host import Host

_LONGEST = 4000


def markdown_lines(diagnosis: Diagnosis) -> list[str]:
    """Every value is in a code span, where a tracker sees no markup, link or mention."""
    rows = [(label, code, _one_line(text)) for label, code, text in _rows(diagnosis)]
    names = [host.name for host in diagnosis.hosts if host.name]
    facts = " ".join(text for label, _, text in rows if label == "- Host")
    scrub = scrubber([text for _, _, text in rows], names, facts)
    lines = [f"### gpustack report, format {FORMAT}: {diagnosis.status}", ""]
    lines += [f"{label}: {_span(_one_line(code) + scrub(text))}" for label, code, text in rows]
    return [*lines, "", "End of the gpustack report."]


def _rows(diagnosis: Diagnosis) -> Iterator[tuple[str, str, str]]:
    yield "- Made by", "", f"gpustack {version('gpustack-resolver')}, from the {diagnosis.kind}"
    for line in dict.fromkeys(map(_host, diagnosis.hosts)):
        yield "- Host", "", line
    if diagnosis.packages:
        yield "- Packages", "", ", ".join(map(" ".join, diagnosis.packages.items()))
    for problem in diagnosis.problems:
        yield "- Finding", f"{problem.code} ({problem.culprit}): ", problem.message
        for each in problem.lines:
            yield f"  - Line {each.number}", "", each.text
        if problem.fix:
            yield "  - Fix", "", problem.fix
    for doubt in diagnosis.doubts:
        yield "- Unknown", f"{doubt.code}: ", doubt.message
        if doubt.ask:
            yield "  - Ask", "", doubt.ask
    for notice in diagnosis.notices:
        yield "- Warning", f"{notice.code}: ", notice.message
    if diagnosis.summary:
        yield "- Summary", "", diagnosis.summary


def _host(host: Host) -> str:
    python = f"Python {host.python}{'t' * host.free_threaded}"
    line = host_line(host).replace(f"Python {host.python_label}", python)
    return ", ".join([line, host.os, *([f"CUDA {host.cuda}"] if host.cuda else [])])


def _one_line(text: str) -> str:
    # A word that is cut short may be a secret that no longer looks like one.
    short = text if len(text) <= _LONGEST else text[:_LONGEST].rpartition(" ")[0] + " ..."
    return "".join(each if each.isprintable() else " " for each in short)


def _span(text: str) -> str:
    """At least two backticks, so that the reader can tell them from a message's own."""
    fence = "`" * (1 + max(map(len, re.findall("`+", text + " `"))))
    return f"{fence} {text.strip()} {fence}"
