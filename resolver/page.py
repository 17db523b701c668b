"""One command's result, in both of its forms."""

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

_QUIET = ("own-matrices", "old-matrices")
_COMMAND = r"^[ #]+gpustack .*|`[^`]*`"
_LOGIN_NOTE = (
    "note: In a command, `****` hides a login: put it back, or drop `****@` and keep the login in "
    "`~/.netrc`"
)


class Page(NamedTuple):
    exit_status: int
    data: dict[str, Any]  # the JSON object, but for `schema`
    text: Sequence[str] = ()  # lines for standard output
    remarks: Sequence[str] = ()  # lines for standard error
    verbatim: bool = False  # a program reads `text`, so no terminal has its sentences folded


class Shape(NamedTuple):
    indent: str
    keys: int  # the leading columns, which name a row
    widths: tuple[int, ...]


class TableRow(str):
    """A table's line, which keeps its cells for a terminal that is too narrow."""

    cells: Sequence[str]
    shape: Shape


def warnings(notices: Sequence[Notice]) -> list[dict[str, str]]:
    return [{"code": notice.code, "message": notice.message} for notice in notices]


def warning_lines(notices: Sequence[Notice]) -> list[str]:
    return [
        f"note: {each.message}" if each.code in _QUIET else f"warning: {each.message} [{each.code}]"
        for each in notices
    ]


def table(rows: Sequence[Sequence[str]], indent: str = "  ", keys: int = 1) -> list[str]:
    shape = Shape(indent, keys, tuple(max(map(len, each)) for each in zip(*rows, strict=True)))
    lines: list[str] = []
    for cells in rows:
        row = TableRow((indent + "  ".join(map(str.ljust, cells, shape.widths))).rstrip())
        row.cells, row.shape = cells, shape
        lines.append(row)
    return lines


def redacted(line: str) -> str:
    """A row with nothing to hide stays a row."""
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
        return {key: _redacted_data(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_redacted_data(each) for each in value]
    return value


def with_login_note(page: Page) -> Page:
    """Says once what a printed command needs in place of its `****`."""
    lines = (line for line in (*page.text, *page.remarks) if "****" in line)
    commands = (each for line in lines for each in re.findall(_COMMAND, line) if " " in each)
    if any(re.search(r"://\S*\*{4}", command) for command in commands):
        return page._replace(remarks=[*page.remarks, _LOGIN_NOTE])
    return page


def change_lines(what: str, changes: Iterable["Change"]) -> list[str]:
    rows = [(c.name, c.old or "(none)", "->", c.new or "(none)") for c in changes]
    return [f"Changes to the {what}:", *table(rows)]


def error_page(error: GpustackError) -> Page:
    status = "failed" if error.exit_status == 1 else "error"
    data = {"status": status, "message": error.message, "hint": error.hint, "code": error.code}
    remarks = [f"error: {error.message}" + (f" [{error.code}]" if error.code else "")]
    return Page(
        error.exit_status, data, remarks=remarks + [f"hint: {error.hint}"] * bool(error.hint)
    )


def shown_path(path: Path) -> str:
    """Return the shorter form of a path, as it would be typed into a shell."""
    return shlex.quote(min(str(path), os.path.relpath(path), key=len))
