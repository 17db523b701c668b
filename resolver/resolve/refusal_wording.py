"""Conflicts and their remedies: in a refusal, and for `--explain`."""

import shlex
from collections.abc import Sequence
from typing import Any

from resolver.model import codec
from resolver.model.finding import Finding
from resolver.model.host import Fleet
from resolver.model.outcome import Explained, Refused, RemedyCommand
from resolver.model.request import Conflict
from resolver.page import Page, warning_lines, warnings, with_login_note

_NAMED_HOSTS = 3
_NOT_LISTED = "was not found in the package registry"  # in uv's words
_CHECK_THE_MIRROR = (
    "hint: If that name is right, the index in use lacks it. A mirror's address mostly ends in "
    "`/simple`, and a private package needs `--extra-index-url`"
)


def refusal_page(refused: Refused) -> Page:
    conflicts = _conflicts(refused.conflicts, refused.fleet)
    data = {
        "status": "unsatisfiable",
        "conflicts": conflicts,
        "remedies": codec.plain(refused.remedies),
        "warnings": warnings(refused.notices),
    }
    remarks = [*warning_lines(refused.notices), f"error: {refused.headline}"]
    remarks += [f"  {each['code']}: {each['message']}" for each in conflicts]
    for remedy in refused.remedies:
        remarks += _remedy_lines(remedy, "hint: ", "  ")
    if any(_NOT_LISTED in each["message"] for each in conflicts):
        remarks.append(_CHECK_THE_MIRROR)
    return with_login_note(Page(1, data, remarks=remarks))


def explanation_data(trains: Sequence[Explained], fleet: Fleet) -> list[dict[str, Any]]:
    return [
        {
            "train": each.train,
            "conflicts": _conflicts(each.reasons, fleet),
            "remedies": codec.plain(each.remedies),
        }
        for each in trains
    ]


def explanation_lines(trains: Sequence[Explained], fleet: Fleet) -> list[str]:
    """Of each train's remedies, only the cheapest."""
    lines = ["Passed over:" if trains else "No newer train was passed over"]
    for each in trains:
        lines.append(f"  {each.train}")
        lines += [f"    {c['code']}: {c['message']}" for c in _conflicts(each.reasons, fleet)]
        for remedy in each.remedies[:1]:
            lines += _remedy_lines(remedy, "    to unlock it: ", "      ")
        lines += ["    we know of nothing that unlocks it"] * (not each.remedies)
    return lines


def _conflicts(conflicts: Sequence[Finding], fleet: Fleet) -> list[dict[str, Any]]:
    """In a fleet, each names the hosts that it is about."""
    found = []
    for each in conflicts:
        host = each.host if isinstance(each, Conflict) and len(fleet) > 1 else None
        names, message = fleet.get(host, []) if host else [], each.message
        if names:
            more = len(names) - _NAMED_HOSTS
            shown = ", ".join(names[:_NAMED_HOSTS]) + (f" and {more} more" if more > 0 else "")
            message = f"On {shown}: {message}"
        found.append({"code": each.code, "message": message, "hosts": names})
    return found


def _remedy_lines(remedy: RemedyCommand, label: str, indent: str) -> list[str]:
    command = [f"{indent}gpustack {shlex.join(remedy.args)}"] if remedy.args else []
    return [label + remedy.message, *command]
