"""What runs where, as one page that needs no network and no script.

Every verdict is rendered here, and escaped. The script only picks among them, by number.
"""

import base64
import hashlib
import json
import shlex
from collections.abc import Iterable, Sequence
from html import escape
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from string import Template
from urllib.parse import urlencode

from packaging.version import Version

from resolver.matrix.coverage import CardRow, CellVerdict, Coverage, Grid, Question, known_pythons
from resolver.matrix.coverage_text import (
    EVIDENCE,
    arguments,
    driver_span,
    proof_line,
    python_span,
    reason,
    row_name,
    torch_of,
)
from resolver.model.catalog import Catalog
from resolver.model.host import Driver, Host
from resolver.resolve.wording import SOURCES

_SHOWN_PRODUCTS = 3


def fragment(question: Question, has_card: bool, driver: Driver | None, catalog: Catalog) -> str:
    """The end of the address that opens the page on this host."""
    host = question.hosts[0]
    chosen = {
        "gpu": has_card and _key(host),
        "driver": driver and catalog.nvidia.branch_of(driver),
        "python": not question.any_python and host.python_label,
    }
    query = urlencode({key: value for key, value in chosen.items() if value})
    return query and f"#{query}"


def render(grid: Grid, catalog: Catalog, overlays: Sequence[Path]) -> str:
    drivers = [Driver(str(branch)) for branch in sorted(catalog.nvidia.branches, reverse=True)]
    pythons = known_pythons(catalog)[::-1]
    verdicts = _Verdicts(drivers, pythons, overlays)
    rows, cards = [], []
    for row, trains in grid:
        key, name = _key(row.question.hosts[0]), escape(row_name(row))
        cells, entries = [], []
        for train, coverage in trains.items():
            cell, detail = verdicts.parts(coverage.verdict(), coverage.question)
            place = f"gpu={key}&amp;train={train}"
            cells.append(
                f'<td data-table="{verdicts.table(coverage)}"><a href="#{place}">{cell}</a></td>'
            )
            entries.append(
                f'<li id="{place}"><h3>fbgemm-gpu {train} <small>torch '
                f"{torch_of(train, catalog)}</small></h3><div>{detail}</div></li>"
            )
        products = escape("\n".join(row.products))
        rows.append(
            f'<tr data-gpu="{key}" data-products="{products}"><th scope="row">'
            f'<a href="#gpu={key}">{name}</a><small>{_examples(row)}</small></th>'
            f"{''.join(cells)}</tr>"
        )
        cards.append(
            f'<details><summary>{name}</summary><p class="quiet" id="gpu={key}">'
            f"{escape(', '.join(row.products))}</p><ul>{''.join(entries)}</ul></details>"
        )
    question = grid[0][0].question
    host = question.hosts[0]
    scope = [f"Linux on {host.machine}, unless a row says otherwise"]
    scope += [] if question.any_glibc else [f"glibc {host.glibc}"]
    scope += [f"only builds from: {SOURCES[question.source]}"] if question.source else []
    style, script = _asset("coverage.css"), _asset("coverage.js")
    return Template(_asset("coverage.html")).substitute(
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}",
        scope=escape("; ".join(scope)),
        products=_options(product for row, _ in grid for product in row.products),
        drivers=_options(drivers),
        pythons=_options(map(str, pythons)),
        heads="".join(
            f'<th scope="col">{train}<small>torch {torch_of(train, catalog)}</small></th>'
            for train in grid[0][1]
        ),
        rows="\n".join(rows),
        cards="\n".join(cards),
        evidence="".join(f"<dt>{k}</dt><dd>{escape(v)}</dd>" for k, v in EVIDENCE.items()),
        verdicts="\n".join(
            f"<template><div>{cell}</div><div>{detail}</div></template>"
            for cell, detail in verdicts.numbers
        ),
        tables=json.dumps(list(verdicts.tables), separators=(",", ":")),
        version=escape(version("gpustack-resolver")),
        digest=escape(catalog.digest[:19]),
        # The page is for others to read, so it does not say where the author's home is.
        refreshed=", refreshed by its author" if catalog.refreshed else "",
        listed=escape(f" The indexes were last listed on {catalog.listed}.")
        if catalog.listed
        else "",
    )


class _Verdicts:
    """Each distinct verdict once, and for each cell a table of them by driver and Python."""

    def __init__(
        self, drivers: Sequence[Driver], pythons: Sequence[Version], overlays: Sequence[Path]
    ) -> None:
        self._drivers, self._pythons = [None, *drivers], [None, *pythons]
        self._overlays = overlays
        self.numbers: dict[tuple[str, str], int] = {}
        self.tables: dict[tuple[tuple[object, ...], ...], int] = {}

    def table(self, coverage: Coverage) -> int:
        """The table is which line each driver has, then the lines: a verdict for each Python."""
        numbers: dict[int, int] = {}

        def number(verdict: CellVerdict) -> int:
            if id(verdict) not in numbers:
                parts = self.parts(verdict, coverage.question)
                numbers[id(verdict)] = self.numbers.setdefault(parts, len(self.numbers))
            return numbers[id(verdict)]

        by_driver = [
            tuple(number(coverage.verdict(driver, python)) for python in self._pythons)
            for driver in self._drivers
        ]
        lines = tuple(dict.fromkeys(by_driver))
        return self.tables.setdefault((tuple(map(lines.index, by_driver)), lines), len(self.tables))

    def parts(self, verdict: CellVerdict, question: Question) -> tuple[str, str]:
        """The grid's cell, and the entry in the card's list."""
        kind = f"{verdict.status} {verdict.evidence or ''}".strip()
        reasons = "".join(
            f"<p>{escape(reason(each))} <code class=quiet>{escape(each.code)}</code></p>"
            for each in verdict.reasons
        )
        stack, needs = verdict.stack, verdict.needs
        words = arguments(verdict, question, self._overlays)
        if not stack or not needs or not words:
            badge = f'<span class="mark {kind}"><b>no</b></span>'
            return badge, badge + reasons
        badge = f'<span class="mark {kind}"><b>{verdict.status}</b> <i>{verdict.evidence}</i>'
        known = needs.driver and verdict.status != "unknown"
        floor = f" <i>{needs.driver.branch}+</i>" if known and needs.driver else ""
        builds = ", ".join(f"{build} ({SOURCES[build.source]})" for build in stack.builds)
        wants = [] if stack.cpu else [f"driver {driver_span(needs, stack.cpu)}"]
        wants += [f"Python {python_span(needs.pythons)}"]
        wants += [f"glibc {needs.glibc}+"] if needs.glibc else []
        if verdict.proof:
            reasons += f"<p class=quiet>{escape(proof_line(verdict.proof))}</p>"
        command = escape(f"gpustack {shlex.join(words[:-1])}")
        return f"{badge}{floor}</span>", (
            f"{badge}</span><p>{escape(builds)}</p><p>Needs {escape(', '.join(wants))}</p>{reasons}"
            f"<pre>{command} <span class=python>{escape(words[-1])}</span></pre>"
        )


def _key(host: Host) -> str:
    if not host.gpus:
        return "cpu"
    system = "-jetson" if host.os == "jetson" else "-arm" * (host.machine == "aarch64")
    return f"{host.gpus[0].sm}{system}"


def _examples(row: CardRow) -> str:
    """A few models, from the start and the end of the list: data centre cards and desktop ones."""
    noise = ("NVIDIA", "GeForce", "Tesla")
    models = [
        " ".join([w for w in p.split("-")[0].split() if w not in noise]) for p in row.products
    ]
    short = list(dict.fromkeys(" ".join(m.split()[: 1 + m[:2].isalpha()]) for m in models))
    if len(short) > _SHOWN_PRODUCTS:
        short = [*short[: _SHOWN_PRODUCTS - 1], short[-1], "\N{HORIZONTAL ELLIPSIS}"]
    return escape(", ".join(short))


def _options(values: Iterable[str]) -> str:
    return "".join(f"<option>{escape(value)}</option>" for value in values)


def _asset(name: str) -> str:
    return files("resolver.matrix").joinpath(name).read_text("utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
