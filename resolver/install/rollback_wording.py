"""What `rollback` came to."""

from collections.abc import Sequence
from pathlib import Path

from resolver.model import codec
from resolver.model.finding import Notice
from resolver.model.outcome import Change
from resolver.page import Page, change_lines, shown_path, warning_lines, warnings


def rollback_page(
    venv: Path, changes: Sequence[Change], lock: Path | None, notices: Sequence[Notice]
) -> Page:
    data = {"status": "ok", "venv": str(venv), "lock": lock and str(lock)}
    text = change_lines("environment", changes) if changes else []
    text.append(f"{shown_path(venv)} is as it was before the last install")
    text.append(f"So is the lock in {shown_path(lock)}" if lock else "No lock had to change")
    text.append(f"Nothing has run: `gpustack verify --venv {shown_path(venv)}` checks it")
    more = {"venv_changes": codec.plain(changes), "warnings": warnings(notices)}
    return Page(0, data | more, text, warning_lines(notices))


def dropped_page(folders: Sequence[Path]) -> Page:
    text = [f"Removed {shown_path(folder)}" for folder in folders] or ["Nothing was kept"]
    return Page(0, {"status": "ok", "dropped": list(map(str, folders))}, text)
