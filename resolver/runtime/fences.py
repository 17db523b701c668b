"""Pass over the Markdown fences that come with a file which was pasted from a chat or a page."""

import re

_FENCE = re.compile(r"^[ \t]*(?:```+|~~~+)[\w. -]*[ \t\r]*$", re.MULTILINE)


def is_fence(line: str) -> bool:
    """Return whether the line opens or closes a block of code."""
    return _FENCE.fullmatch(line) is not None


def without_fences(text: str) -> str:
    """Return the text with each fence made an empty line, so that line numbers stay."""
    return _FENCE.sub("", text)
