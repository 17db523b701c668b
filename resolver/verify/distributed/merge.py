"""One verdict from what the hub knows of each rank."""

from collections.abc import Iterator, Mapping
from typing import Any

from resolver.runtime.checks.causes import NOT_THE_STACKS_FAULT
from resolver.verify.distributed.blame import (
    Blame,
    blame_joint,
    blame_shared_gpus,
    blame_versions,
    cause,
)
from resolver.verify.distributed.messages import Alone, Hello, RankRecord

Verdict = dict[str, Any]
EXIT_STATUS = {"passed": 0, "failed": 1, "unverified": 3, "error": 2}
LOOK_AT_LOG = "Look at torchrun's output, and at `dmesg`, on that host"
_UNDECIDED = (*NOT_THE_STACKS_FAULT, "check-not-run")


def may_join(size: int, records: Mapping[int, RankRecord]) -> bool:
    reports = _alone(records)
    sound = len(reports) == size and not any(report.findings for report in reports.values())
    return sound and not blame_versions(reports) and not any(blame_shared_gpus(reports))


def merge(size: int, records: Mapping[int, RankRecord], *, joint: bool) -> Verdict:
    """`joint` says that the joint checks were started."""
    reports = _alone(records)
    if len(reports) == size and all(report.bad_usage for report in reports.values()):
        first = reports[0].findings[0]
        return {"status": "error", "message": first["message"], "hint": first["fix"]}
    charges = list(_attendance(size, records, joint))
    together = {rank: r.together for rank, r in records.items() if r.together}
    if len(together) == size:
        # A rank that is lost after its last report leaves the result whole.
        charges = blame_joint(together) if _ran_its_course(records) or not charges else charges
    charges += [*blame_versions(reports), *blame_shared_gpus(reports)]
    return assemble(_hosts(size, records), records, charges)


def _ran_its_course(records: Mapping[int, RankRecord]) -> bool:
    reports = [record.together for record in records.values()]
    return all(report and not report.running and not report.error for report in reports)


def assemble(
    hosts: list[str | None], records: Mapping[int, RankRecord], charges: list[Blame]
) -> Verdict:
    def where(rank: int | None) -> dict[str, Any]:
        return {"rank": rank, "host": None if rank is None else hosts[rank]}

    reports = _alone(records)
    findings = [found | where(rank) for rank, r in reports.items() for found in r.findings]
    for charge in charges:
        suspects = {"suspects": list(map(where, charge.suspects))} if charge.suspects else {}
        findings.append({**charge.finding, **where(charge.rank), **suspects})
    findings.sort(key=lambda found: (found["code"] in _UNDECIDED, found["rank"] is None))
    checks = [
        check | where(rank)
        for rank in range(len(hosts))
        for check in _checks(records.get(rank), [c for c in charges if c.rank == rank])
    ]
    checks += [_charged(c, "all") | where(None) for c in charges if c.rank is None]
    blamed = {found["rank"] for found in findings}
    typical = min(reports, key=lambda rank: (rank in blamed, rank), default=None)
    sample = Alone() if typical is None else reports[typical]
    return {
        "status": _status(findings[0]) if findings else "passed",
        "variant": sample.variant,
        "packages": sample.packages,
        "backend": sample.backend,
        "ranks": [where(rank) for rank in range(len(hosts))],
        "gpus": [gpu | where(rank) for rank, report in reports.items() for gpu in report.gpus],
        "checks": checks,
        "findings": findings,
    }


def _alone(records: Mapping[int, RankRecord]) -> dict[int, Alone]:
    return {rank: record.alone for rank, record in sorted(records.items()) if record.alone}


def _status(finding: Mapping[str, Any]) -> str:
    return "unverified" if finding["code"] in _UNDECIDED else "failed"


def _attendance(size: int, records: Mapping[int, RankRecord], joint: bool) -> Iterator[Blame]:
    """The ranks that never came, were lost or fell silent; failing those, an interruption."""
    interrupted = any(record.interrupted for record in records.values())
    lost = [rank for rank, r in sorted(records.items()) if r.gone and not r.interrupted]
    absent = [rank for rank in range(size) if rank not in records]
    for rank in lost:
        message = "Its gpustack process was killed, or its host or its connection was lost"
        yield Blame("attendance", cause("rank-lost", message, LOOK_AT_LOG), rank)
    if lost:
        return
    for rank in absent:
        when = "the job was stopped" if interrupted else "time ran out"
        fix = "Look at torchrun's output on that host, and check that it can reach `MASTER_ADDR`"
        found = cause("rank-missing", f"It had not arrived when {when}", fix)
        yield Blame("attendance", found, rank)
    if interrupted and not absent:
        message = "A signal stopped the job before the check had ended"
        fix = "Run it again; the output of torchrun or of the scheduler says what stopped it"
        yield Blame("attendance", cause("check-not-run", message, fix), None)
    for rank, record in sorted(records.items()):
        if not interrupted and (record.together if joint else record.alone) is None:
            message = "Its gpustack process stopped answering"
            yield Blame("attendance", cause("check-timed-out", message, LOOK_AT_LOG), rank)


def _checks(record: RankRecord | None, charges: list[Blame]) -> list[dict[str, str]]:
    alone = record.alone if record and record.alone else Alone()
    joint = {}
    if record and record.together:
        for step in record.together.steps:
            if step.finding:
                joint[step.name] = {"status": "unverified", "detail": step.finding["message"]}
            elif not step.name.startswith("import-"):
                joint[step.name] = {"status": "passed"}
        if record.together.running:
            joint[record.together.running] = {"status": "unverified", "detail": "not finished"}
    checks = {name: {"name": name, "device": alone.device, **rest} for name, rest in joint.items()}
    checks |= {charge.check: _charged(charge, alone.device) for charge in charges}
    return [*alone.checks, *checks.values()]


def _charged(charge: Blame, device: str) -> dict[str, str]:
    status, detail = _status(charge.finding), charge.finding["message"]
    return {"name": charge.check, "device": device, "status": status, "detail": detail}


def _hosts(size: int, records: Mapping[int, RankRecord]) -> list[str | None]:
    """The host of a rank that never came is that of its node's others, if nodes are of one size."""
    present: list[Hello] = [record.hello for record in records.values()]
    per_node = max((hello.local_size for hello in present), default=0)
    even = per_node > 0 and all(
        hello.local_size == per_node and hello.rank // per_node == hello.node for hello in present
    )
    nodes = {hello.node: hello.host for hello in present}
    return [
        records[rank].hello.host
        if rank in records
        else nodes.get(rank // per_node)
        if even
        else None
        for rank in range(size)
    ]
