"""The merged verdict of the distributed check. Ranks that fared alike share a line."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from resolver.page import Page, table
from resolver.verify.wording import EXIT_STATUS

Entry = Mapping[str, Any]
_HOSTS_SHOWN = 8


def ranks_page(verdict: Entry) -> Page:
    lines = ["Checks:", *_check_lines(verdict["checks"]), *_finding_lines(verdict["findings"])]
    lines.append(f"{verdict['status']}: {_meaning(verdict)}")
    return Page(EXIT_STATUS[verdict["status"]], dict(verdict), lines)


def _check_lines(checks: Iterable[Entry]) -> list[str]:
    by_rank: dict[tuple[Any, ...], list[str]] = defaultdict(list)
    for check in checks:
        kind = check["device"].partition(":")[0]
        by_rank[check["rank"], kind, check["status"]].append(check["name"])
    alike: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for (rank, kind, status), names in by_rank.items():
        alike[kind, status, ", ".join(names)] += [] if rank is None else [rank]
    return table([(_ranks(ranks) if ranks else "the job", *row) for row, ranks in alike.items()])


def _finding_lines(findings: Iterable[Entry]) -> list[str]:
    alike: dict[tuple[str, ...], list[Entry]] = defaultdict(list)
    for finding in findings:
        alike[finding["code"], finding["message"], finding["fix"]].append(finding)
    lines = []
    for (code, message, fix), group in alike.items():
        who = _who(group)
        lines += [f"{code}: {f'{who}: ' if who else ''}{message}", f"  fix: {fix}"]
    return lines


def _meaning(verdict: Entry) -> str:
    if verdict["status"] == "unverified":
        return "nothing failed, but the checks have not run on every rank"
    if verdict["status"] == "failed":
        failed = {check["rank"] for check in verdict["checks"] if check["status"] == "failed"}
        return f"the fault is with {_who([f for f in verdict['findings'] if f['rank'] in failed])}"
    used = "NCCL" if verdict["backend"] == "nccl" else "gloo, with no GPU"
    alone = "; with one rank, nothing was sent to another" if len(verdict["ranks"]) == 1 else ""
    return f"{_places(verdict['ranks'])} gave the right values over {used}{alone}"


def _who(findings: list[Entry]) -> str:
    named = [finding for finding in findings if finding["rank"] is not None]
    suspects = [suspect for finding in findings for suspect in finding.get("suspects", ())]
    if named or not suspects:
        return _places(named)
    return f"one or more of {_places(suspects)}"


def _places(entries: Iterable[Entry]) -> str:
    by_host: dict[str, list[int]] = defaultdict(list)
    for entry in entries:
        by_host[entry["host"] or "an unknown host"].append(entry["rank"])
    places = [f"{_ranks(ranks)} on {host}" for host, ranks in by_host.items()]
    more = len(places) - _HOSTS_SHOWN
    return ", ".join(places[:_HOSTS_SHOWN]) + (f" and those on {more} more hosts" * (more > 0))


def _ranks(ranks: Iterable[int]) -> str:
    """Such as `rank 3`, or `ranks 0-2,5`."""
    ordered, spans = sorted(set(ranks)), []
    for _, run in groupby(enumerate(ordered), key=lambda pair: pair[1] - pair[0]):
        first, *rest = (rank for _, rank in run)
        spans.append(f"{first}-{rest[-1]}" if rest else str(first))
    return f"rank{'s' * (len(ordered) > 1)} {','.join(spans)}"
