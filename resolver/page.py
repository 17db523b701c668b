"""One command's result, as text and as JSON, and the pieces of wording that features share."""

import os
import re
import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from resolver.model.finding import Notice
from resolver.model.outcome import Change
from resolver.runtime.errors import GpustackError
from resolver.runtime.redaction import redact
from resolver.runtime.verbose import is_verbose

# These warnings are shown as plain notes.
_NOTES = ("own-matrices", "old-matrices")
# These ask nothing of the user, so only `--verbose` and the JSON have them.
_ONLY_INFORMATIVE = ("driver-older-than-toolkit", "newer-declared-set", "left-out")
_COMMAND = re.compile(r"^[ #]+gpustack .*|`[^`]*`")
_HIDDEN_LOGIN = re.compile(r"://\S*\*{4}")
_LOGIN_NOTE = (
    "note: In a command, `****` hides a login: put it back, or drop `****@` and keep the login in "
    "`~/.netrc`"
)


class Page(NamedTuple):
    """What a command prints, and how it exits."""

    exit_status: int
    data: dict[str, Any]  # the JSON object, but for `schema`
    text: Sequence[str] = ()  # lines for standard output
    remarks: Sequence[str] = ()  # lines for standard error, which follow the text
    verbatim: bool = False  # a program reads `text`, so no terminal has its sentences folded


class Shape(NamedTuple):
    """The layout that the rows of one table share."""

    indent: str
    keys: int  # the leading columns, which name a row
    widths: tuple[int, ...]


class TableRow(str):
    """A table's line, which keeps its cells for a terminal that is too narrow."""

    cells: Sequence[str]
    shape: Shape


def warnings(notices: Sequence[Notice]) -> list[dict[str, str]]:
    """Return all the warnings as JSON."""
    return [{"code": notice.code, "message": notice.message} for notice in notices]


def warning_lines(notices: Sequence[Notice]) -> list[str]:
    """Return a line for each warning that asks something of the user, or under `--verbose` any."""
    lines = []
    for notice in notices:
        if notice.code in _NOTES:
            lines.append(f"note: {notice.message}")
        elif is_verbose() or notice.code not in _ONLY_INFORMATIVE:
            lines.append(f"warning: {notice.message} [{notice.code}]")
    return lines


def table(rows: Sequence[Sequence[str]], indent: str = "  ", keys: int = 1) -> list[str]:
    """Return the rows as lines, with their columns aligned."""
    columns = zip(*rows, strict=True)
    widths = tuple(max(map(len, column)) for column in columns)
    shape = Shape(indent, keys, widths)
    lines: list[str] = []
    for cells in rows:
        padded = "  ".join(map(str.ljust, cells, widths))
        line = TableRow((indent + padded).rstrip())
        line.cells = cells
        line.shape = shape
        lines.append(line)
    return lines


def change_lines(what: str, changes: Iterable[Change]) -> list[str]:
    """Return a heading, and a table of the packages that come, go or move."""
    rows = [
        (change.name, change.old or "(none)", "->", change.new or "(none)") for change in changes
    ]
    return [f"Changes to the {what}:", *table(rows)]


def shown_path(path: Path) -> str:
    """Return the shorter form of a path, as it would be typed into a shell."""
    return shlex.quote(min(str(path), os.path.relpath(path), key=len))


def error_page(error: GpustackError) -> Page:
    """Return the result of a command that ended in this error."""
    status = "failed" if error.exit_status == 1 else "error"
    data = {"status": status, "message": error.message, "hint": error.hint, "code": error.code}
    headline = f"error: {error.message}"
    if error.code:
        headline += f" [{error.code}]"
    remarks = [headline]
    if error.hint:
        remarks.append(f"hint: {error.hint}")
    return Page(error.exit_status, data, remarks=remarks)


def redacted(line: str) -> str:
    """Return the line with no secret in it. A table's row with nothing to hide stays a row."""
    safe = redact(line)
    return line if safe == line else safe


def redacted_page(page: Page) -> Page:
    """Return the result with no credential in either form. A verbatim text has seen to that."""
    if page.verbatim:
        return page
    return page._replace(data=_redacted_data(page.data), text=list(map(redacted, page.text)))


def _redacted_data(value: Any) -> Any:
    if isinstance(value, str):
        return redact(value)
    if isinstance(value, dict):
        return {key: _redacted_data(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_redacted_data(item) for item in value]
    return value


def with_login_note(page: Page) -> Page:
    """Add a note, once, if a printed command has `****` in place of a login."""
    for line in (*page.text, *page.remarks):
        if "****" not in line:
            continue
        for command in _COMMAND.findall(line):
            if " " in command and _HIDDEN_LOGIN.search(command):
                return page._replace(remarks=[*page.remarks, _LOGIN_NOTE])
    return page
