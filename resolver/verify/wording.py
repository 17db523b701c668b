"""The kernel check's verdict."""

from collections.abc import Mapping, Sequence
from typing import Any

from resolver.model.finding import Notice
from resolver.page import Page, table, warning_lines, warnings, with_login_note

EXIT_STATUS = {"passed": 0, "failed": 1, "unverified": 3}


def check_lines(verdict: Mapping[str, Any]) -> list[str]:
    names = {gpu["device"]: f"{gpu['device']} ({gpu['name']})" for gpu in verdict["gpus"]}
    grouped: dict[tuple[str, str], list[str]] = {}
    for check in verdict["checks"]:
        device = names.get(check["device"], check["device"])
        grouped.setdefault((device, check["status"]), []).append(check["name"])
    return ["Checks:", *table([(*key, ", ".join(checks)) for key, checks in grouped.items()])]


def verdict_lines(verdict: Mapping[str, Any]) -> list[str]:
    lines = check_lines(verdict)
    for finding in verdict["findings"]:
        lines += [f"{finding['code']}: {finding['message']}", f"  fix: {finding['fix']}"]
    where = "the CPU" if verdict["variant"] == "cpu" else "every visible GPU"
    meaning = {
        "passed": f"the kernels gave the right values on {where}",
        "failed": "this stack does not work here",
        "unverified": "nothing failed, but the kernels have not run on every GPU",
    }
    return [*lines, f"{verdict['status']}: {meaning[verdict['status']]}"]


def verify_page(verdict: Mapping[str, Any], notices: Sequence[Notice] = ()) -> Page:
    data = {**verdict, "warnings": warnings(notices)} if notices else dict(verdict)
    status = EXIT_STATUS[verdict["status"]]
    return with_login_note(Page(status, data, verdict_lines(verdict), warning_lines(notices)))
