"""One limit on the depth of JSON and TOML, as each parser's own varies with the Python."""

from typing import Any

MAX_DEPTH = 100
TOO_DEEP = f"is nested too deeply, over the limit of {MAX_DEPTH} levels"


def too_deep(data: dict[str, Any]) -> bool:
    """Return whether parsed data has dicts or lists nested more than `MAX_DEPTH` levels deep."""
    level: list[Any] = [data]
    for _ in range(MAX_DEPTH):
        next_level = []
        for container in level:
            values = container.values() if isinstance(container, dict) else container
            for value in values:
                if isinstance(value, (dict, list)):
                    next_level.append(value)
        if not next_level:
            return False
        level = next_level
    return True
