"""What runs where, as tables and as JSON."""

import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from packaging.version import Version

from resolver.detect.entry import host_record
from resolver.matrix.coverage import (
    CardRow,
    CellVerdict,
    Grid,
    Needs,
    Question,
    Trains,
    known_pythons,
    preference,
    pythons_of,
)
from resolver.model import codec
from resolver.model.build import ROLES, Build, minor_of
from resolver.model.catalog import Catalog, Proof
from resolver.model.finding import Finding, Notice
from resolver.model.host import Host
from resolver.page import Page, table, warning_lines, warnings
from resolver.resolve.wording import SOURCES
from resolver.rules.gpu import driver_floor, main_targets

EVIDENCE = {
    "declared": "from upstream's build scripts or documents; a wheel of the set has not been read",
    "measured": "read from the wheels; nothing was run",
    "loaded": "installed and imported, and its CPU kernels gave the right values",
    "ran": "its kernels gave the right values on a GPU of this compute capability",
}
_MARKS = {"declared": "({})", "measured": "{}", "loaded": "{}L", "ran": "{}R"}
_IN_THE_NOTES = ("unconfirmed", "yanked", "version-not-published")
_ABOUT_THE_HOST = re.compile(r"(;|, and) the host has .*| \(you ask for .*")


def reason(finding: Finding) -> str:
    """The rule's message without the host's side, as one verdict stands for many hosts."""
    return _ABOUT_THE_HOST.sub("", finding.message)


def python_span(pythons: Sequence[Version]) -> str:
    if len(pythons) > 1 and pythons[-1].minor - pythons[0].minor == len(pythons) - 1:
        return f"{pythons[0]}-{pythons[-1]}"
    return ", ".join(map(str, pythons)) or "unknown"


def driver_span(needs: Needs, cpu: bool) -> str:
    if needs.driver is None:
        return "none" if cpu else "unknown"
    return f"{needs.driver} to {needs.last_branch}" if needs.last_branch else f"{needs.driver}+"


def proof_line(proof: Proof) -> str:
    cards = ", ".join(dict.fromkeys(map(str, proof.on.gpus)))
    where = f"{cards}, driver {proof.on.driver}" if cards else "no GPU"
    return f"Passed on {proof.date} with {where} and Python {proof.on.python_label}"


def with_matrices(page: Page, catalog: Catalog, notices: Sequence[Notice]) -> Page:
    """Say which matrices gave the answer."""
    origin = {"matrices": catalog.digest, "listed": catalog.listed, "refreshed": catalog.refreshed}
    data = {"status": "ok", **origin, **page.data, "warnings": warnings(notices)}
    remarks = [f"Using the refreshed matrices in {catalog.refreshed}"] if catalog.refreshed else []
    listed = [f"The indexes were last listed on {catalog.listed}."] if catalog.listed else []
    return Page(page.exit_status, data, [*page.text, *listed], remarks + warning_lines(notices))


def row_name(row: CardRow) -> str:
    host = row.question.hosts[0]
    arm = " on Arm" if host.machine == "aarch64" and host.os != "jetson" else ""
    return " ".join([row.family, *(str(card.sm) for card in host.gpus)]) + arm


def torch_of(train: Version, catalog: Catalog) -> str:
    extensions = (b for b in catalog.builds if b.role == "fbgemm-gpu" and b.for_torch)
    made_for = (b.for_torch for b in extensions if minor_of(b.version) == train)
    return str(next(made_for, "unknown"))


def arguments(
    verdict: CellVerdict, question: Question, overlays: Sequence[Path]
) -> list[str] | None:
    """What installs the verdict's set, on the machine itself. The Python comes last."""
    if not verdict.stack or not verdict.needs:
        return None
    words = ["resolve", *(f"{build.name}=={build.version}" for build in verdict.stack.builds)]
    words += ["--cpu"] * verdict.stack.cpu
    words += ["--source", question.source] if question.source else []
    words += [word for overlay in overlays for word in ("--matrix", str(overlay))]
    if any(build.source == "overlay" for build in verdict.stack.builds):
        words += ["--find-links", "WHEEL_FOLDER"]
    listed = verdict.needs.pythons if question.any_python else ()
    python = listed[-1] if listed else question.hosts[0].python_label
    return [*words, "--install", "--python", str(python)]


def trains_page(
    question: Question, trains: Trains, catalog: Catalog, overlays: Sequence[Path]
) -> Page:
    verdicts = {train: coverage.verdict() for train, coverage in trains.items()}
    rows = [("train", "runs", "evidence", "driver", "Python", "glibc", *ROLES)]
    notes, proofs = [], []
    for train, verdict in verdicts.items():
        cells = ["-"] * 7
        if (stack := verdict.stack) and (needs := verdict.needs):
            cells = [f"{verdict.evidence}", driver_span(needs, stack.cpu)]
            cells += [python_span(needs.pythons), f"{needs.glibc}+" if needs.glibc else "any"]
            cells += [f"{b.version}{' (in-house)' * (b.source == 'overlay')}" for b in stack.builds]
        rows.append((str(train), verdict.status, *cells))
        notes += [(str(train), f"{reason(r)} [{r.code}]") for r in _telling(verdict)]
        proofs += [(str(train), proof_line(verdict.proof))] if verdict.proof else []
    used = {verdict.evidence for verdict in verdicts.values()}
    text = [*_host_lines(question), *table(rows), *_section("Why", notes)]
    text += _section("Evidence", [item for item in EVIDENCE.items() if item[0] in used])
    text += _section("Proofs", proofs)
    train, best = min(verdicts.items(), key=lambda item: preference(item[1])[:2])
    if best.status in ("yes", "caveat") and (words := arguments(best, question, overlays)):
        text += [f"To install {train} on that host:", f"  gpustack {shlex.join(words)}"]
    else:
        text.append("No train is known to run there. `gpustack resolve` looks for ways out.")
    records = _train_records(question, trains, catalog, overlays)
    return Page(0, {"hosts": _host_records(question), "trains": records}, text)


def grid_page(grid: Grid, catalog: Catalog, overlays: Sequence[Path]) -> Page:
    trains = list(grid[0][1])
    rows = [
        ["fbgemm-gpu", *map(str, trains)],
        ["torch", *(torch_of(train, catalog) for train in trains)],
        *([row_name(row), *(_mark(c.verdict()) for c in found.values())] for row, found in grid),
    ]
    text = [
        f"Every GPU, with {_conditions(grid[0][0].question)}:",
        *table(rows),
        "A number is the oldest driver branch of a set that fits; `-` is no, and `?` unknown.",
        "Evidence: (580) declared by upstream, 580 measured, 580L loaded, 580R ran. `*`: a caveat.",
        "For one card's versions and reasons: `gpustack matrix show --gpu t4`",
    ]
    records = [
        {
            "name": row_name(row),
            "products": row.products,
            "hosts": _host_records(row.question),
            "trains": _train_records(row.question, found, catalog, overlays),
        }
        for row, found in grid
    ]
    return Page(0, {"gpus": records}, text)


def builds_page(
    builds: Sequence[tuple[Build, CellVerdict | None]], question: Question | None, catalog: Catalog
) -> Page:
    known = known_pythons(catalog)
    host = question.hosts[0] if question else Host(python=known[-1])
    heading = ["package", "version", "source", "evidence", "CUDA", "driver", "Python", "targets"]
    rows, records = [[*heading, *["fits"] * bool(question), "notes"]], []
    for build, verdict in builds:
        pythons, floor = pythons_of([build], host, known), driver_floor(host, build, catalog.nvidia)
        targets = [str(target) for target in main_targets(build.fatbins or {})]
        absent = "unknown" if build.cuda or build.fatbins else "-"
        notes = ["yanked"] * build.yanked + ["may never have been published"] * (
            not build.confirmed
        )
        notes += [f"unusable: {trap.why}" for trap in build.traps if trap.unusable]
        findings = _telling(verdict) if verdict else []
        notes += dict.fromkeys(f.code for f in findings if f.code not in _IN_THE_NOTES)
        row = [build.name, str(build.version), SOURCES[build.source], build.evidence]
        row += [str(build.cuda or absent), f"{floor}+" if floor else absent, python_span(pythons)]
        row += [" ".join(targets) or absent, *([verdict.status] if verdict else [])]
        rows.append([*row, "; ".join(notes)])
        records.append(
            {
                **_build_record(build),
                "yanked": build.yanked,
                "confirmed": build.confirmed,
                "variant": None if build.pure else build.variant,
                "cuda": build.cuda,
                "driver": floor,
                "pythons": pythons,
                "targets": None if build.cuda and not build.fatbins else targets,
                "for_torch": build.for_torch,
                "traps": [trap.why for trap in build.traps],
                "fits": verdict and verdict.status,
                "reasons": verdict.reasons if verdict else (),
            }
        )
    text = [*(_host_lines(question) if question else []), *table(rows, keys=2)]
    if not builds:
        text = [*text[:-1], "No such build is for this host."]
    hosts = _host_records(question) if question else []
    return Page(0, {"hosts": hosts, "builds": codec.plain(records)}, text)


def _telling(verdict: CellVerdict) -> list[Finding]:
    """An older driver of the same CUDA major would fill the table, and changes no verdict."""
    return [each for each in verdict.reasons if each.code != "driver-older-than-toolkit"]


def _mark(verdict: CellVerdict) -> str:
    if not verdict.needs or verdict.status == "unknown":
        return "-" if verdict.status == "no" else "?"
    floor = str(verdict.needs.driver.branch) if verdict.needs.driver else "yes"
    return _MARKS[f"{verdict.evidence}"].format(floor) + "*" * (verdict.status == "caveat")


def _conditions(question: Question, at: int = 0) -> str:
    host = question.hosts[at]
    driver = "any driver" if question.any_driver else f"driver {host.driver or 'unknown'}"
    python = "any Python" if question.any_python else f"Python {host.python_label}"
    glibc = "any glibc" if question.any_glibc else f"glibc {host.glibc or 'unknown'}"
    return ", ".join([*[driver] * bool(host.gpus), python, glibc, host.machine])


def _host_lines(question: Question) -> list[str]:
    lines = (
        f"Host: {', '.join(dict.fromkeys(map(str, host.gpus))) or 'no GPU'}, "
        + _conditions(question, at)
        for at, host in enumerate(question.hosts)
    )
    return list(dict.fromkeys(lines))


def _section(heading: str, rows: Sequence[Sequence[str]]) -> list[str]:
    return [f"{heading}:", *table(rows)] if rows else []


def _host_records(question: Question) -> list[dict[str, Any]]:
    left_open = {
        "driver": question.any_driver,
        "python": question.any_python,
        "glibc": question.any_glibc,
    }
    blanks = {key: None for key, is_open in left_open.items() if is_open}
    return [host_record(host) | blanks for host in question.hosts]


def _build_record(build: Build) -> dict[str, Any]:
    return {key: str(getattr(build, key)) for key in ("name", "version", "source", "evidence")}


def _train_records(
    question: Question, trains: Trains, catalog: Catalog, overlays: Sequence[Path]
) -> Any:
    verdicts = {train: coverage.verdict() for train, coverage in trains.items()}
    return codec.plain(
        [
            {
                "train": train,
                "torch": torch_of(train, catalog),
                "runs": verdict.status,
                "evidence": verdict.evidence,
                "proof": verdict.proof and {"date": verdict.proof.date, "on": verdict.proof.on},
                "needs": verdict.needs,
                "builds": list(map(_build_record, verdict.stack.builds if verdict.stack else ())),
                "reasons": [{"code": r.code, "message": reason(r)} for r in verdict.reasons],
                "args": arguments(verdict, question, overlays),
            }
            for train, verdict in verdicts.items()
        ]
    )
