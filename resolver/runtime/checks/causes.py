"""From the text of an error to its cause, by the signatures in matrices/signatures.yaml."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Mapping, Sequence

from resolver.runtime.redaction import redact

if TYPE_CHECKING:
    from typing import TypedDict

    class CheckFinding(TypedDict):
        code: str
        culprit: str
        message: str
        fix: str


# These causes leave a check undone; they say nothing against the stack.
NOT_THE_STACKS_FAULT = ("gpu-unavailable", "driver-not-loaded")


def finding(code: str, culprit: str, message: str, fix: str) -> CheckFinding:
    return {"code": code, "culprit": culprit, "message": redact(message), "fix": redact(fix)}


def shorten(text: str, limit: int = 300) -> str:
    """The first line of `text`, without secrets, colours or the path up to site-packages."""
    line = re.sub(r"\x1b\[[0-9;]*m", "", redact(text)).strip().partition("\n")[0]
    line = re.sub(r"(?<![\w/:])/\S*/(?:site|dist)-packages/", "", line)
    return line if len(line) <= limit else line[: limit - 3] + "..."


def explain(
    text: str, signatures: Sequence[Mapping[str, str]], context: Mapping[str, str]
) -> CheckFinding | None:
    """The finding of the first signature that matches `text`, from the check `context["check"]`.

    `context` and the pattern's named groups fill the signature's `{placeholders}`.
    """
    for signature in signatures:
        match = re.search(signature["pattern"], text)
        if match and re.match(signature.get("checks", ""), context["check"]):
            groups = {name: shorten(value, 100) for name, value in match.groupdict("").items()}
            if groups.get("other_cuda") == context["cuda"].partition(".")[0]:
                continue
            line = text[text.rfind("\n", 0, match.start()) + 1 :]
            values = {**context, **groups, "error": shorten(line, 200)}
            culprit, message, fix = (
                signature[key].format_map(values) for key in ("culprit", "message", "fix")
            )
            return finding(signature["code"], culprit, message, fix)
    return None
