"""Parse a user's TOML, at a cost that grows only with its size."""

import re
import sys
from collections.abc import Callable
from typing import Any

from resolver.model.nesting import MAX_DEPTH, TOO_DEEP, too_deep

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

MAX_TABLES = 400_000
# tomllib takes quadratic time and memory in the parts of one dotted key.
_PART = r"""[ \t]*(?:[\w-]+|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\n]*')[ \t]*"""
_LONG_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_PART}\.){{{MAX_DEPTH}}}", re.MULTILINE)


class LimitError(ValueError):
    """The TOML is too large or too deep. Unlike tomllib's errors, it quotes none of the text."""


def parse_toml(text: str, *, parse_float: Callable[[str], object] = float) -> dict[str, Any]:
    """Return the parsed TOML, or raise ValueError if it is malformed or goes over a limit."""
    if text.count("[") + text.count("{") > MAX_TABLES:
        raise LimitError(f"it goes over the limit of {MAX_TABLES:,} tables and lists")
    if _LONG_KEY.search(text):
        raise LimitError(f"it {TOO_DEEP}")
    try:
        data = tomllib.loads(text, parse_float=parse_float)
    except RecursionError as error:
        raise LimitError(f"it {TOO_DEEP}") from error
    if too_deep(data):
        raise LimitError(f"it {TOO_DEEP}")
    return data
