"""What `inspect` found in a file, and its verdict for each host."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import asdict
from packaging.version import Version

from resolver.detect.entry import host_record
from resolver.detect.wording import host_line
from resolver.measure.elf import Library
from resolver.measure.toolkit import find_cuda
from resolver.measure.verdict import HostVerdict, InspectedFile, Inspection
from resolver.model.build import count_targets
from resolver.page import Page, table, warning_lines, warnings

_OUTCOMES = {"no": (1, "incompatible"), "unknown": (3, "unknown"), "yes": (0, "ok")}  # worst first
_HEADINGS = {"yes": "Runs on", "no": "Does not run on", "unknown": "Cannot tell if it runs on"}
_SHOWN_LIBRARIES = 20


def inspection_page(inspection: Inspection) -> Page:
    subject, verdicts = inspection.subject, inspection.verdicts
    answers = {verdict.runs for verdict in verdicts}
    runs = next((answer for answer in _OUTCOMES if answer in answers), None)
    exit_status, status = _OUTCOMES[runs or "yes"]
    data = {
        "status": status,
        **_subject_record(subject),
        "runs": runs,
        "findings": [asdict(f) for f in dict.fromkeys(f for v in verdicts for f in v.findings)],
        "hosts": [
            {**host_record(v.host), "runs": v.runs, "findings": list(map(asdict, v.findings))}
            for v in verdicts
        ],
        "warnings": warnings(inspection.notices),
    }
    text = _description(data)
    for verdict in verdicts:
        text += ["", *_verdict_lines(verdict)]
    if not verdicts:
        text += ["", "No GPU was detected or described. Name one with `--gpu` and `--driver`."]
    remarks = warning_lines(inspection.notices)
    return Page(exit_status, data, list(map(_printable, text)), list(map(_printable, remarks)))


def _subject_record(subject: InspectedFile) -> dict[str, Any]:
    measured, wheel = subject.measured, subject.kind == "wheel"
    code = measured.code
    return {
        "kind": subject.kind,
        "file": subject.file,
        "name": measured.name if wheel else None,
        "version": str(measured.version) if wheel else None,
        **_code_record(code, measured.cuda),
        "ptx_isa": _text(max(code.ptx_isas, default=None)),
        "needed": sorted(code.needed),
        "glibc": _text(code.floor("GLIBC")),
        "glibcxx": _text(code.floor("GLIBCXX")),
        "machines": sorted(code.machines),
        "empty_fatbins": code.stubs.total(),
        "unlinked_targets": _targets(code.unlinked),
        "unread": sorted(measured.unread),
        "libraries": [
            {"path": path, **_code_record(part, find_cuda(part))}
            for path, part in sorted(measured.parts.items())
            if part.fatbins
        ],
    }


def _code_record(code: Library, cuda: Version | None) -> dict[str, Any]:
    return {
        "cuda_major": cuda.major if cuda else None,
        "cuda": _text(cuda),
        "fatbins": code.fatbins.total(),
        "targets": _targets(code.fatbins),
        "compression": sorted(code.compression),
    }


def _targets(fatbins: dict[str, int]) -> dict[str, int]:
    return {str(target): count for target, count in count_targets(fatbins).items()}


def _text(version: Version | None) -> str | None:
    return None if version is None else str(version)


def _description(data: Mapping[str, Any]) -> list[str]:
    total, empty, unread = data["fatbins"], data["empty_fatbins"], data["unread"]
    ptx = [target for target in data["targets"] if target.startswith("ptx")]
    rows = [
        ("CUDA", data["cuda"] or ("unknown" if total else "none found")),
        ("fat binaries", f"{total}" + f" ({empty} with no kernel)" * bool(empty)),
        ("PTX", f"{_listed(ptx)} (ISA {data['ptx_isa']})" if ptx else "none"),
        ("compression", _listed(data["compression"])),
        ("machine", _listed(data["machines"], "any")),
        ("glibc", f"{data['glibc']} or newer" if data["glibc"] else "no floor"),
        ("libstdc++", f"GLIBCXX_{data['glibcxx']} or newer" if data["glibcxx"] else "no floor"),
        ("needs", _listed(data["needed"], "nothing")),
    ]
    if data["unlinked_targets"]:
        rows.append(("never linked", _listed(data["unlinked_targets"])))
    if unread:
        rows.append(("not read", unread[0] + f" and {len(unread) - 1} more" * (len(unread) > 1)))
    lines = [data["file"], *table(rows)]
    if total:
        shares = [(t, f"{n} of {total}", _percent(n, total)) for t, n in data["targets"].items()]
        lines += ["", "Targets, and the fat binaries that hold each:", *table(shares)]
    return lines + _library_lines(data["libraries"])


def _library_lines(libraries: list[dict[str, Any]]) -> list[str]:
    """Only where they differ from each other."""
    if len({(each["cuda_major"], *each["targets"]) for each in libraries}) < 2:
        return []
    rows = [
        (each["path"], f"CUDA {each['cuda'] or 'unknown'}", " ".join(each["targets"]))
        for each in libraries[:_SHOWN_LIBRARIES]
    ]
    more = len(libraries) - len(rows)
    return ["", "Libraries:", *table(rows), *[f"  and {more} more, in `--json`"] * bool(more)]


def _percent(count: int, total: int) -> str:
    """Rounded down, so that only all of them are 100%."""
    return f"{100 * count // total or '<1'}%"


def _listed(items: Iterable[str], otherwise: str = "none") -> str:
    return ", ".join(items) or otherwise


def _verdict_lines(verdict: HostVerdict) -> list[str]:
    host = verdict.host
    named = f"{host.name}: " if host.name else ""
    reasons = [f"  {f.status}: {f.message} [{f.code}]" for f in verdict.findings]
    return [f"{_HEADINGS[verdict.runs]} {named}{host_line(host)}", *reasons]


def _printable(line: str) -> str:
    """Names come from the file, and must not drive the terminal."""
    return line if line.isprintable() else "".join(c if c.isprintable() else "?" for c in line)
