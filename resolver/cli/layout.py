"""Fit a result's lines to a terminal, without breaking what a user would copy."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from resolver.page import Shape, TableRow, table

_COMMAND = re.compile(r" +gpustack ")
# What stands in backticks is one word, and so is a name with its version.
_WORD = re.compile(r"(?:`[^`]*`|\S|(?<=[A-Za-z]) (?=\d+\.\d))+")
_PROSE = 24  # a column that is wider is folded, to no less than this


def fit(lines: Iterable[str], columns: int, *, prose: bool = True) -> Iterator[str]:
    """Without `prose`, only tables are touched."""
    for shape, group in groupby(
        lines, lambda line: line.shape if isinstance(line, TableRow) else None
    ):
        if shape:
            rows = [line.cells for line in group if isinstance(line, TableRow)]
            yield from _fit_table(rows, shape, columns)
        elif prose:
            for line in (line for text in group for line in text.split("\n")):
                yield from _fit_line(line, columns)
        else:
            yield from group


def _fit_line(line: str, columns: int) -> list[str]:
    if len(line) <= columns or _COMMAND.match(line):
        return [line]
    margin = line[: len(line) - len(line.lstrip())]
    # Deeper than the commands and the items that may follow it.
    return _fold(line, margin, margin + " " * (2 if margin else 4), columns)


def _fold(text: str, first: str, rest: str, columns: int) -> list[str]:
    """A word that no line can hold is left for the terminal to wrap, and so is copied whole."""
    words = _WORD.findall(text)
    lines = [first + "".join(words[:1])]
    for word in words[1:]:
        if len(lines[-1]) + 1 + len(word) <= columns:
            lines[-1] += f" {word}"
        else:
            lines.append(rest + word)
    return [line.rstrip() for line in lines]


def _fit_table(rows: Sequence[Sequence[str]], shape: Shape, columns: int) -> list[str]:
    """One that is too wide comes in parts, each led by the columns that name a row."""
    indent, keys, widths = shape
    folds = widths[-1] > _PROSE
    parts = [list(range(min(keys + 1, len(widths))))]
    for at in range(len(parts[0]), len(widths)):
        fits = len(indent) + sum(widths[each] + 2 for each in parts[-1]) + widths[at] <= columns
        if fits or (folds and at == len(widths) - 1):
            parts[-1].append(at)
        else:
            parts.append([*range(keys), at])
    lines: list[str] = []
    for part in parts:
        cells = [[row[at] for at in part] for row in rows]
        lines += [""] * bool(lines) + _fold_last_column(cells, indent, columns)
    return lines


def _fold_last_column(rows: Sequence[Sequence[str]], indent: str, columns: int) -> list[str]:
    """Beside the other columns where there is room, and else under them."""
    *others, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
    start = len(indent) + sum(width + 2 for width in others)
    lines: list[str] = []
    for line in table(rows, indent):
        if len(line) <= columns or len(line) <= start:
            lines.append(line)
        elif columns - start >= _PROSE:
            lines += _fold(line[start:], line[:start], " " * start, columns)
        else:
            under = indent + "  "
            lines += [line[:start].rstrip(), *_fold(line[start:], under, under, columns)]
    return lines
