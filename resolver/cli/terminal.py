"""Lines on their way out: fitted and coloured for a terminal, and as they are for anything else."""

import os
import re
import sys
from collections.abc import Iterable

import click

from resolver.cli.layout import fit
from resolver.page import redacted

_COLOURS = {
    **dict.fromkeys(("error", "failed", "problem"), "red"),
    **dict.fromkeys(("warning", "unverified", "inconclusive"), "yellow"),
    **dict.fromkeys(("passed", "healthy"), "green"),
    **dict.fromkeys(("hint", "fix"), "cyan"),
}


def shown(lines: Iterable[str], descriptor: int, *, prose: bool = True) -> str:
    if os.isatty(descriptor):
        if columns := _columns(descriptor):
            lines = fit(lines, columns, prose=prose)
        if not os.environ.get("NO_COLOR") and os.environ.get("TERM", "dumb") != "dumb":
            lines = map(_coloured, lines)
    return "".join(f"{line}\n" for line in lines)


def say(*lines: str, prose: bool = True) -> None:
    """To standard error, in one write, as several threads may speak."""
    if sys.stderr:
        sys.stderr.write(shown(map(redacted, lines), 2, prose=prose))
        sys.stderr.flush()


def _columns(descriptor: int) -> int:
    """0 where the terminal does not say."""
    given = os.environ.get("COLUMNS", "")
    if re.fullmatch(r"[0-9]{1,5}", given):
        return int(given)
    return os.get_terminal_size(descriptor).columns


def _coloured(line: str) -> str:
    label, colon, rest = line.partition(": ")
    colour = _COLOURS.get(label.lstrip()) if colon else None
    return f"{click.style(f'{label}:', fg=colour, bold=True)} {rest}" if colour else line
