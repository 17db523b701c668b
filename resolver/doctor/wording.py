"""What the doctor found."""

from typing import Any

from resolver.detect.wording import fleet_lines
from resolver.model import codec
from resolver.model.diagnosis import Diagnosis, Problem
from resolver.page import Page, change_lines, redacted, warning_lines, warnings, with_login_note
from resolver.runtime.redaction import redact
from resolver.verify.wording import check_lines

EXIT_STATUS = {"healthy": 0, "problem": 1, "inconclusive": 3}
_HEALTHY = {
    "environment": "nothing that was read stands against it; `--run` runs its kernels",
    "report": "the error is not the environment's",
    "lock": "nothing that we know of its packages stands against it",
}


def diagnosis_page(diagnosis: Diagnosis) -> Page:
    ask = next((doubt.ask for doubt in diagnosis.doubts if doubt.ask), None)
    data = {
        "status": diagnosis.status,
        "findings": [finding_data(problem) for problem in diagnosis.problems],
        "unknowns": codec.plain(diagnosis.doubts),
        "ask": ask if diagnosis.status == "inconclusive" else None,
        "warnings": warnings(diagnosis.notices),
        "hosts": codec.plain(diagnosis.hosts),
        "packages": diagnosis.packages,
        "verify": diagnosis.verify,
        "mended": [finding_data(problem) for problem in diagnosis.mended],
        "venv_changes": codec.plain(diagnosis.changes),
    }
    text = fleet_lines({host: [] for host in diagnosis.hosts}) if diagnosis.hosts else []
    if diagnosis.packages:
        text.append("Packages: " + ", ".join(map(" ".join, diagnosis.packages.items())))
    if diagnosis.changes:
        text += change_lines("environment", diagnosis.changes)
    text += check_lines(diagnosis.verify) if diagnosis.verify else []
    text += [f"mended: {problem.code} ({problem.culprit})" for problem in diagnosis.mended]
    for at, problem in enumerate(diagnosis.problems):
        text.append(f"{problem.code} ({problem.culprit}): {problem.message}")
        text += [f"  line {line.number}: {line.text}" for line in problem.lines]
        repeated = at and problem.fix == diagnosis.problems[at - 1].fix
        text.append(f"  fix: {'as above' if repeated else problem.fix}")
    text += [f"unknown: {doubt.message}" for doubt in diagnosis.doubts]
    text.append(f"{diagnosis.status}: {_meaning(diagnosis, ask)}")
    status = EXIT_STATUS[diagnosis.status]
    # `doctor.own_report` reads these lines back from a pasted terminal.
    text, remarks = list(map(redacted, text)), warning_lines(diagnosis.notices)
    return with_login_note(Page(status, data, text, remarks))


def finding_data(problem: Problem) -> dict[str, Any]:
    return {
        "code": problem.code,
        "culprit": problem.culprit,
        "message": redact(problem.message),
        "fix": redact(problem.fix),
        "args": problem.args and list(map(redact, problem.args)),
        "lines": [{"number": line.number, "text": redact(line.text)} for line in problem.lines],
    }


def _meaning(diagnosis: Diagnosis, ask: str | None) -> str:
    if diagnosis.problems:
        return f"the likeliest cause is {diagnosis.problems[0].code}"
    if diagnosis.doubts:
        return f"`{ask}` would settle it" if ask else "what is known does not settle it"
    return diagnosis.summary or _HEALTHY[diagnosis.kind]
