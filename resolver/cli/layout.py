"""Fit a result's lines to a terminal, without breaking what a user would copy."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from resolver.page import Shape, TableRow, table

_COMMAND = re.compile(r" +gpustack ")
# What stands in backticks is one word, and so is a name with its version.
_WORD = re.compile(r"(?:`[^`]*`|\S|(?<=[A-Za-z]) (?=\d+\.\d))+")
_MIN_PROSE_WIDTH = 24  # a table's last column is folded if it is wider, but to no less than this
_COLUMN_GAP = 2


def fit(lines: Iterable[str], columns: int, *, prose: bool = True) -> Iterator[str]:
    """Yield the lines, folded to a terminal's width. Without `prose`, only tables are touched."""
    for shape, group in groupby(lines, _shape_of):
        if shape:
            rows = [line.cells for line in group if isinstance(line, TableRow)]
            yield from _fit_table(rows, shape, columns)
        elif prose:
            for line in "\n".join(group).split("\n"):
                yield from _fit_line(line, columns)
        else:
            yield from group


def _shape_of(line: str) -> Shape | None:
    """Return the shape of the table that the line belongs to, if it is a table's."""
    if isinstance(line, TableRow):
        return line.shape
    return None


def _fit_line(line: str, columns: int) -> list[str]:
    """Fold a line that is too long, unless it is a command."""
    if len(line) <= columns or _COMMAND.match(line):
        return [line]
    margin = line.removesuffix(line.lstrip())
    # The rest is indented deeper than the commands and the items that may follow it.
    hanging_margin = margin + "  " if margin else "    "
    return _fold(line, margin, hanging_margin, columns)


def _fold(text: str, first_prefix: str, later_prefix: str, columns: int) -> list[str]:
    """Break the text between words.

    A word that no line can hold is left for the terminal to wrap, and so is copied whole.
    """
    words = iter(_WORD.findall(text))
    lines = [first_prefix + next(words, "")]
    for word in words:
        longer = f"{lines[-1]} {word}"
        if len(longer) <= columns:
            lines[-1] = longer
        else:
            lines.append(later_prefix + word)
    return [line.rstrip() for line in lines]


def _fit_table(rows: Sequence[Sequence[str]], shape: Shape, columns: int) -> list[str]:
    """Return a table's lines. One that is too wide comes in parts, one under the other."""
    lines: list[str] = []
    for part in _split_columns(shape, columns):
        if lines:
            lines.append("")
        part_rows = []
        for row in rows:
            part_rows.append([row[column] for column in part])
        lines += _fold_last_column(part_rows, shape.indent, columns)
    return lines


def _split_columns(shape: Shape, columns: int) -> list[list[int]]:
    """Return the column numbers of each part of a table. Those that name a row lead every part."""
    widths = shape.widths
    last_column = len(widths) - 1
    key_columns = list(range(min(shape.keys, len(widths))))

    parts = [key_columns.copy()]
    for column in range(len(key_columns), len(widths)):
        part = parts[-1]
        start = _start_after(shape.indent, [widths[earlier] for earlier in part])
        fits = start + widths[column] <= columns
        can_fold = column == last_column and widths[column] > _MIN_PROSE_WIDTH
        if fits or can_fold or part == key_columns:
            part.append(column)
        else:
            parts.append([*key_columns, column])
    return parts


def _start_after(indent: str, widths: Sequence[int]) -> int:
    """Return the position at which a column starts, after columns of these widths."""
    return len(indent) + sum(widths) + _COLUMN_GAP * len(widths)


def _fold_last_column(rows: Sequence[Sequence[str]], indent: str, columns: int) -> list[str]:
    """Fold the last column beside the others where there is room, and else under them."""
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    start = _start_after(indent, widths[:-1])
    lines: list[str] = []
    for line in table(rows, indent):
        other_cells = line[:start]
        last_cell = line[start:]
        if len(line) <= columns or not last_cell:
            lines.append(line)
        elif columns - start >= _MIN_PROSE_WIDTH:
            lines += _fold(last_cell, other_cells, " " * start, columns)
        else:
            deeper = indent + "  "
            lines.append(other_cells.rstrip())
            lines += _fold(last_cell, deeper, deeper, columns)
    return lines
