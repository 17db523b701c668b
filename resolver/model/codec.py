"""How the values that are written as text go to and from JSON, YAML and the cache."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


def from_text(kind: type, value: object) -> object:
    """msgspec's `dec_hook`. A number is refused, as YAML reads an unquoted 3.10 as 3.1."""
    if not isinstance(value, str):
        raise TypeError(f"Expected a quoted string, got `{type(value).__name__}`")
    return parsed(kind, value)


# A quicker `dec_hook`, for what `to_text` wrote.
parsed: Callable[[type, str], object] = lru_cache(maxsize=1024)(lambda kind, text: kind(text))


def to_text(value: object) -> str:
    """msgspec's `enc_hook`."""
    return f"{value}"[:]


def convert(data: object, kind: type[T]) -> T:
    """Validate plain data as `kind`. Raises msgspec.ValidationError, which names the key."""
    return msgspec.convert(data, kind, dec_hook=from_text)


def plain(value: object) -> Any:
    """`value` as dicts, lists, strings and numbers."""
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=to_text))
