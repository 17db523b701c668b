"""Word what `matrix check` found."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from resolver.matrix.consistency import MatrixProblem
from resolver.page import Page, error_page
from resolver.runtime.errors import UsageError
from resolver.runtime.redaction import redact


def problems_page(files: Sequence[Path], problems: Sequence[MatrixProblem]) -> Page:
    """Return the result of checking the files. A malformed file makes it an error."""
    problems = [problem._replace(message=redact(problem.message)) for problem in problems]
    records = []
    lines = []
    for problem in problems:
        records.append(problem._asdict() | {"file": str(problem.file)})
        lines.append(f"{problem.file}: {problem.key}: {problem.message} [{problem.code}]")
    data = {"files": [str(path) for path in files], "problems": records}

    malformed = next((problem for problem in problems if problem.code == "malformed"), None)
    if malformed:
        error = UsageError(
            f"`{malformed.file}` is not a valid matrix at `{malformed.key}`: {malformed.message}",
            "Mend it and check again: references and contradictions are not yet looked at.",
        )
        page = error_page(error)
        # The error itself tells the first of the problems.
        return page._replace(data=page.data | data, remarks=[*lines[1:], *page.remarks])

    folders = Counter(path.parent for path in files)
    text = [f"Checked {_count(number, 'file')} in {folder}" for folder, number in folders.items()]
    text += lines
    text.append(f"{_count(len(problems), 'problem')} found")
    if problems:
        return Page(1, {"status": "problem", **data}, text)
    return Page(0, {"status": "ok", **data}, text)


def _count(number: int, noun: str) -> str:
    if number == 0:
        return f"No {noun}s"
    if number == 1:
        return f"1 {noun}"
    return f"{number} {noun}s"
