"""Prepare lines for output: fitted and coloured for a terminal, and unchanged for anything else."""

import os
import re
import sys
from collections.abc import Iterable

import click

from resolver.cli.layout import fit
from resolver.page import redacted

_STDERR = 2
# The colour of each word that may start a line, before a colon.
_COLOURS = {
    "error": "red",
    "failed": "red",
    "problem": "red",
    "warning": "yellow",
    "unverified": "yellow",
    "inconclusive": "yellow",
    "passed": "green",
    "healthy": "green",
    "hint": "cyan",
    "fix": "cyan",
}


def shown(lines: Iterable[str], descriptor: int, *, prose: bool = True) -> str:
    """Return the text to write to a file descriptor. Without `prose`, no sentence is folded."""
    if os.isatty(descriptor):
        columns = _columns(descriptor)
        if columns:
            lines = fit(lines, columns, prose=prose)
        if _colour_is_wanted():
            lines = map(_coloured, lines)
    return "".join(f"{line}\n" for line in lines)


def say(*lines: str, prose: bool = True) -> None:
    """Write lines to standard error, without their secrets.

    They go in one write, as several threads may speak.
    """
    if not sys.stderr:
        return
    text = shown(map(redacted, lines), _STDERR, prose=prose)
    sys.stderr.write(text)
    sys.stderr.flush()


def _columns(descriptor: int) -> int:
    """Return the terminal's width, or 0 if it does not say."""
    stated = os.environ.get("COLUMNS", "")
    if re.fullmatch(r"[0-9]{1,5}", stated):
        return int(stated)
    return os.get_terminal_size(descriptor).columns


def _colour_is_wanted() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return os.environ.get("TERM", "dumb") != "dumb"


def _coloured(line: str) -> str:
    """Return the line with its leading label, such as `error:`, in colour."""
    label, colon, rest = line.partition(": ")
    colour = _COLOURS.get(label.lstrip())
    if not colon or not colour:
        return line
    styled = click.style(f"{label}:", fg=colour, bold=True)
    return f"{styled} {rest}"
