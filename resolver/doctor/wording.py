"""Turn a diagnosis into the text, the JSON and the exit status of `gpustack doctor`."""

from collections.abc import Iterator, Sequence
from typing import Any

from resolver.detect.wording import fleet_lines
from resolver.model import codec
from resolver.model.diagnosis import Diagnosis, Problem
from resolver.page import Page, change_lines, redacted, warning_lines, warnings, with_login_note
from resolver.runtime.redaction import redact
from resolver.verify.wording import check_lines

_EXIT_STATUS = {"healthy": 0, "problem": 1, "inconclusive": 3}
_MEANING_OF_HEALTHY = {
    "environment": "nothing that was read stands against it; `--run` runs its kernels",
    "report": "the error is not the environment's",
    "lock": "nothing that we know of its packages stands against it",
}


def diagnosis_page(diagnosis: Diagnosis) -> Page:
    """Return all that the doctor prints for a diagnosis."""
    data = {
        "status": diagnosis.status,
        "findings": [_problem_data(problem) for problem in diagnosis.problems],
        "unknowns": codec.plain(diagnosis.doubts),
        "ask": _command_to_ask_for(diagnosis),
        "warnings": warnings(diagnosis.notices),
        "hosts": codec.plain(diagnosis.hosts),
        "packages": diagnosis.packages,
        "verify": diagnosis.verify,
        "mended": [_problem_data(problem) for problem in diagnosis.mended],
        "venv_changes": codec.plain(diagnosis.changes),
    }
    text = [redacted(line) for line in _text_lines(diagnosis)]
    page = Page(_EXIT_STATUS[diagnosis.status], data, text, warning_lines(diagnosis.notices))
    return with_login_note(page)


def list_packages(diagnosis: Diagnosis) -> str:
    """Return the diagnosis's packages on one line, as in `torch 2.8.0, numpy 2.1.0`."""
    return ", ".join(f"{name} {version}" for name, version in diagnosis.packages.items())


def _problem_data(problem: Problem) -> dict[str, Any]:
    """Return a problem as it is in the JSON, with no credentials."""
    args = None
    if problem.args is not None:
        args = [redact(word) for word in problem.args]
    return {
        "code": problem.code,
        "culprit": problem.culprit,
        "message": redact(problem.message),
        "fix": redact(problem.fix),
        "args": args,
        "lines": [{"number": line.number, "text": redact(line.text)} for line in problem.lines],
    }


def _text_lines(diagnosis: Diagnosis) -> Iterator[str]:
    """Yield the lines for a terminal. `own_report` reads them back when they are pasted."""
    if diagnosis.hosts:
        yield from fleet_lines({host: [] for host in diagnosis.hosts})
    if diagnosis.packages:
        yield f"Packages: {list_packages(diagnosis)}"
    if diagnosis.changes:
        yield from change_lines("environment", diagnosis.changes)
    if diagnosis.verify:
        yield from check_lines(diagnosis.verify)
    for problem in diagnosis.mended:
        yield f"mended: {problem.code} ({problem.culprit})"
    yield from _problem_lines(diagnosis.problems)
    for doubt in diagnosis.doubts:
        yield f"unknown: {doubt.message}"
    yield f"{diagnosis.status}: {_conclusion(diagnosis)}"


def _problem_lines(problems: Sequence[Problem]) -> Iterator[str]:
    """Yield each problem with its evidence and its fix."""
    previous_fix = None
    for problem in problems:
        yield f"{problem.code} ({problem.culprit}): {problem.message}"
        for line in problem.lines:
            yield f"  line {line.number}: {line.text}"
        if problem.fix == previous_fix:
            yield "  fix: as above"
        else:
            yield f"  fix: {problem.fix}"
        previous_fix = problem.fix


def _command_to_ask_for(diagnosis: Diagnosis) -> str | None:
    """Return the command that would settle an inconclusive diagnosis, if there is one."""
    if diagnosis.status != "inconclusive":
        return None
    return next((doubt.ask for doubt in diagnosis.doubts if doubt.ask), None)


def _conclusion(diagnosis: Diagnosis) -> str:
    """Return what the diagnosis's status means, for the last line."""
    if diagnosis.problems:
        return f"the likeliest cause is {diagnosis.problems[0].code}"
    if command := _command_to_ask_for(diagnosis):
        return f"`{command}` would settle it"
    if diagnosis.doubts:
        return "what is known does not settle it"
    return diagnosis.summary or _MEANING_OF_HEALTHY[diagnosis.kind]
