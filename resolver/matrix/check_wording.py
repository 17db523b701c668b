"""What `matrix check` found."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from resolver.matrix.consistency import MatrixProblem
from resolver.page import Page, error_page
from resolver.runtime.errors import UsageError
from resolver.runtime.redaction import redact


def problems_page(files: Sequence[Path], problems: Sequence[MatrixProblem]) -> Page:
    problems = [each._replace(message=redact(each.message)) for each in problems]
    data = {
        "files": list(map(str, files)),
        "problems": [each._asdict() | {"file": str(each.file)} for each in problems],
    }
    lines = [f"{each.file}: {each.key}: {each.message} [{each.code}]" for each in problems]
    if malformed := [each for each in problems if each.code == "malformed"]:
        first = malformed[0]
        error = UsageError(
            f"`{first.file}` is not a valid matrix at `{first.key}`: {first.message}",
            "Mend it and check again: references and contradictions are not yet looked at.",
        )
        page = error_page(error)
        return page._replace(data=page.data | data, remarks=[*lines[1:], *page.remarks])
    folders = Counter(path.parent for path in files)
    text = [f"Checked {_count(number, 'file')} in {folder}" for folder, number in folders.items()]
    text += [*lines, f"{_count(len(problems), 'problem')} found"]
    return Page(int(bool(problems)), {"status": "problem" if problems else "ok", **data}, text)


def _count(number: int, noun: str) -> str:
    return f"{number or 'No'} {noun}{'s' * (number != 1)}"
