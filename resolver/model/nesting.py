"""One limit on the depth of JSON and TOML, as each parser's own varies with the Python."""

from typing import Any

MAX_DEPTH = 100
TOO_DEEP = f"is nested too deeply, over the limit of {MAX_DEPTH} levels"


def too_deep(data: dict[str, Any]) -> bool:
    level: list[Any] = [data]
    for _ in range(MAX_DEPTH):
        inner = (v for each in level for v in (each.values() if isinstance(each, dict) else each))
        if not (level := [value for value in inner if isinstance(value, (dict, list))]):
            return False
    return True
