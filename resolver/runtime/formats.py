"""Refuse a stored file whose format this gpustack does not know."""

from __future__ import annotations

from resolver.runtime.errors import UsageError


def format_error(
    what: str, found: object, known: object, hint: str = "Upgrade gpustack."
) -> UsageError:
    """Return the error for `what`, such as a quoted path, which has the format `found`."""
    return UsageError(
        f"{what} has format {str(found)[:80]}, and this gpustack reads format {known}", hint
    )


def refuse_newer_format(
    content: object, path: object, newest: int, hint: str = "Upgrade gpustack."
) -> None:
    """Raise if the parsed content of a file has a `schema` above `newest`.

    This comes before any other check, as a newer format need not have this one's shape.
    """
    if not isinstance(content, dict):
        return
    schema = content.get("schema")
    if isinstance(schema, (int, float)) and schema > newest:
        raise format_error(f"`{path}`", schema, newest, hint)
