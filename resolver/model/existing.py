"""What the environment that is to be changed in place holds already."""

from msgspec import Struct


class Present(Struct, frozen=True):
    """An installed package's version and requirements."""

    version: str
    requires: tuple[str, ...]  # with their markers, and those of extras too


class Existing(Struct, frozen=True, kw_only=True):
    """The installed packages that a new lock has to take into account."""

    # Every package outside the stack, by canonical name. These versions stay where they fit.
    present: dict[str, Present] = {}
    # The versions that must stay: those named by `--keep`, and their own libraries.
    kept: dict[str, str] = {}
