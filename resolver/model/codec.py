"""How the values that are written as text go to and from JSON, YAML and the cache."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


def from_text(kind: type, value: object) -> object:
    """Return the `kind`, such as a Version, that a text holds. This is msgspec's `dec_hook`.

    A number is refused, as YAML reads an unquoted 3.10 as 3.1.
    """
    if not isinstance(value, str):
        raise TypeError(f"Expected a quoted string, got `{type(value).__name__}`")
    return parsed(kind, value)


def _construct(kind: Any, text: str) -> object:
    return kind(text)


# A quicker `dec_hook`, for what `to_text` wrote: the matrices repeat a few versions many times.
parsed: Callable[[Any, str], object] = lru_cache(maxsize=1024)(_construct)


def to_text(value: object) -> str:
    """Return the text of a value such as a Version or a Driver. This is msgspec's `enc_hook`."""
    # msgspec cannot encode a subclass of str, such as Driver, and str() makes a plain one of it.
    return str(value)


def convert(data: object, kind: type[T]) -> T:
    """Validate plain data as `kind`. Raises msgspec.ValidationError, which names the key."""
    return msgspec.convert(data, kind, dec_hook=from_text)


def plain(value: object) -> Any:
    """Return the value as dicts, lists, strings and numbers."""
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=to_text))
