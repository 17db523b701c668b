"""A lock's markers and Python ranges, as they apply to a host."""

import re
from collections.abc import Sequence
from functools import lru_cache

from packaging.markers import Marker
from packaging.specifiers import SpecifierSet

from resolver.doctor.locks.listing import Limit
from resolver.lock.platform import marker_environment
from resolver.model.diagnosis import EvidenceLine
from resolver.model.host import Host
from resolver.runtime.errors import UsageError

# uv and Poetry compare `extra` with several active extras at once, which PEP 508 cannot.
_EXTRA = re.compile(r"""\bextra\s*([=!])=\s*("[^"]*"|'[^']*')""")
_MICROS = range(40)


@lru_cache(maxsize=4096)
def _parsed(text: str) -> Marker:
    text = _EXTRA.sub(lambda m: f"{m[2]} {'not ' * (m[1] == '!')}in extras", text.lower())
    return Marker(text)


@lru_cache(maxsize=64)
def _environment(host: Host) -> dict[str, str]:
    # The kernel is not known, and a marker may compare its release as a version.
    values = marker_environment(host) | {"platform_release": "5.15"}
    return {key: value.lower() for key, value in values.items()}


def holds(
    marker: object,
    host: Host,
    extras: frozenset[str] = frozenset(),
    groups: frozenset[str] = frozenset(),
) -> bool:
    """`marker` is a Marker, its text, or None for one that always holds. Case is ignored."""
    if not marker:
        return True
    environment: dict[str, str | frozenset[str]] = {**_environment(host)}
    environment |= {"extras": extras, "dependency_groups": groups}
    try:
        return _parsed(str(marker)).evaluate(environment, context="lock_file")
    except (ValueError, KeyError, AssertionError, RecursionError) as error:
        raise UsageError(f"The marker {str(marker)[:80]!r} cannot be evaluated") from error


def python_limit(ranges: Sequence[SpecifierSet], lines: tuple[EvidenceLine, ...] = ()) -> Limit:
    """Any of `ranges` will do. A host given as `3.11` may have any release of 3.11."""

    def admits(host: Host) -> bool:
        micros = [host.python.micro] if len(host.python.release) > 2 else _MICROS
        return any(f"{host.python_minor}.{micro}" in each for each in ranges for micro in micros)

    return Limit("Python " + " or ".join(map(str, ranges)), admits, lines)


def platform_limit(markers: Sequence[object], lines: tuple[EvidenceLine, ...]) -> Limit | None:
    words = " or ".join(f"`{marker}`" for marker in markers[:8])
    limit = Limit(words, lambda host: any(holds(marker, host) for marker in markers), lines)
    return limit if markers else None
