"""What `matrix add`, `refresh` and `prove` came to."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from resolver.model import codec
from resolver.model.build import Build, count_targets
from resolver.model.finding import Notice
from resolver.model.lock import Summary
from resolver.model.outcome import Refreshed, Trial
from resolver.page import Page, shown_path, table, warning_lines, warnings
from resolver.resolve.wording import build_row

_CHANGES = {
    "new": "new",
    "declared": "was declared",
    "replaced": "files replaced",
    "again": "read again",
    "yanked": "yanked",
    "restored": "no longer yanked",
    "files": "files added or yanked",
}


def added_page(builds: Sequence[Build], overlay: Path, notices: Sequence[Notice]) -> Page:
    records = [
        {
            "name": build.name,
            "version": str(build.version),
            "wheel": build.read,
            "evidence": build.evidence,
            "variant": None if build.pure else build.variant,
            "for_torch": build.for_torch and str(build.for_torch),
            "targets": {str(t): n for t, n in count_targets(build.fatbins or {}).items()},
        }
        for build in builds
    ]
    data = {
        "status": "ok",
        "matrix": str(overlay),
        "builds": records,
        "warnings": warnings(notices),
    }
    text = [f"Added to {overlay}:", *table([build_row(build) for build in builds])]
    text += [
        "To use them:",
        f"  gpustack resolve --matrix {shown_path(overlay)} --find-links WHEEL_FOLDER",
    ]
    return Page(0, data, text, warning_lines(notices))


def refreshed_page(done: Refreshed) -> Page:
    data: dict[str, Any] = {
        "status": "ok",
        "matrix": None if done.dry_run else str(done.folder),
        "changes": codec.plain(done.changes),
        "trains": codec.plain(done.trains),
        "warnings": warnings(done.notices),
    }
    rows = [(each.name, str(each.version), _CHANGES[each.change]) for each in done.changes]
    text = ["Would record:" if done.dry_run else f"Recorded in {done.folder}:", *table(rows)]
    text += [
        f"Paired fbgemm-gpu {train.fbgemm_gpu} with torch {train.torch}" for train in done.trains
    ]
    if not rows:
        text = ["Nothing is new" if done.complete else "Nothing was recorded"]
    elif not done.dry_run:
        how = (
            "Later commands use it"
            if done.automatic
            else f"Use it with `--matrix {shown_path(done.folder)}`"
        )
        text.append(f"{how}. Nothing has run yet: `gpustack matrix prove` tries a set")
    page = Page(0, data, text, warning_lines(done.notices))
    return page if done.complete else _unfinished(page, "Some releases could not be measured")


def proved_page(trials: Sequence[Trial], folder: Path) -> Page:
    records, rows, reasons = [], [], []
    for trial in trials:
        proof = trial.proof
        result = proof.result if proof else "not-tried"
        reason = proof.reason if proof else trial.obstacle
        records.append(
            {
                "set": trial.label,
                "stack": trial.stack and codec.plain(Summary.of(trial.stack)),
                "result": result,
                "reason": reason,
                "proof": codec.plain(proof),
            }
        )
        where = [f"Python {proof.on.python_label}", *map(str, proof.on.gpus)] if proof else []
        rows.append((trial.label, result, ", ".join(where)))
        reasons += [f"{trial.label}: {reason}"] if reason else []
    results = {record["result"] for record in records}
    recorded = any(trial.proof for trial in trials)
    data = {"status": "ok", "matrix": str(folder) if recorded else None, "sets": records}
    text = [*table(rows, ""), *reasons, *[f"Recorded in {folder}"] * recorded]
    if "failed" in results:
        return Page(1, data | {"status": "failed"}, text)
    page = Page(0, data, text)
    return _unfinished(page, "Some sets could not be tried") if "not-tried" in results else page


def _unfinished(page: Page, message: str) -> Page:
    hint = "What was done is kept. Mend the cause, and run this again."
    return page._replace(
        exit_status=3,
        data=page.data | {"status": "error", "message": message, "hint": hint},
        remarks=[*page.remarks, f"error: {message}", f"hint: {hint}"],
    )
