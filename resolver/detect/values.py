"""Parse a host's values from the ways that people and programs spell them."""

import re

from packaging.version import Version

from resolver.model.host import Driver
from resolver.runtime.errors import UsageError

_OLDEST_PYTHON = Version("3.7")
_MACHINE_ALIASES = {"amd64": "x86_64", "x64": "x86_64", "x86-64": "x86_64", "arm64": "aarch64"}
_MACHINES = ("x86_64", "aarch64", "ppc64le", "s390x", "riscv64", "loongarch64", "i686", "armv7l")
_PYTHON = re.compile(
    r"(?:c?python|py|cp)?[ -]?(?P<major>[0-9])"
    r"(?:\.(?P<minor>[0-9]{1,2})(?P<patch>\.[0-9]{1,2})?(?:(?:a|b|rc)[0-9])?"
    r"|(?P<undotted_minor>[0-9]{1,2}))"
    r"(?P<free_threaded>t?)"
)
# 2.3 and 2.4 predate every wheel, and are what is left of an unquoted 2.30 and 2.40.
_GLIBC = re.compile(r"(?:glibc[ -]?)?(2\.(?:[1-9][0-9]|[5-9]))(?:[.-][0-9][\w.+~-]*)?")


def quoted(text: str, limit: int = 80) -> str:
    """Return outside text for a message: in backticks, on one short line, safe for a terminal."""
    line = " ".join(text[: limit * 4].split())
    if not line.isprintable():
        line = "".join(character if character.isprintable() else "?" for character in line)
    if len(line) > limit:
        return f"`{line[:limit]}...`"
    return f"`{line}`"


def driver_or_none(text: str | None) -> Driver | None:
    """Return the driver version that the text spells, or None if it is not one."""
    try:
        return Driver(text or "")
    except ValueError:
        return None


def version_or_none(text: str | None) -> Version | None:
    """Return a capability or CUDA version as the driver prints it, or None for `N/A` or `ERR!`."""
    if text and re.fullmatch(r"[1-9][0-9]?\.[0-9]{1,2}", text):
        return Version(text)
    return None


def parse_driver(text: str) -> Driver:
    """Return the driver version that a user typed, such as `535.104.05` or `r535`."""
    driver = driver_or_none(re.sub(r"^[rRvV]", "", text.strip()))
    if driver is None:
        raise UsageError(
            f"{quoted(text)} is not an NVIDIA driver version",
            "Give one such as `535.104.05` or `535`: `nvidia-smi` shows it as `Driver Version` "
            "or `KMD Version`. It is not the CUDA version.",
        )
    return driver


def parse_python(text: str) -> tuple[Version, bool]:
    """Return the version that a user typed, and whether it is the free-threaded build."""
    match = _PYTHON.fullmatch(text.strip().lower())
    if not match or int(match["major"]) > 3:
        raise UsageError(
            f"{quoted(text)} is not a Python version",
            "Give one such as `3.11`, `3.11.7` or `3.13t`.",
        )
    minor = match["minor"] or match["undotted_minor"]
    patch = match["patch"] or ""
    version = Version(f"{match['major']}.{minor}{patch}")
    if version < _OLDEST_PYTHON:
        hint = "Choose a newer one, such as `--python 3.11`."
        if version == Version("3.1"):
            hint = "If you meant 3.10, quote it: YAML and JSON tools shorten the number to 3.1."
        raise UsageError(
            f"Python {version} is too old: gpustack installs for {_OLDEST_PYTHON} and later",
            hint,
        )
    return version, bool(match["free_threaded"])


def parse_glibc(text: str) -> Version:
    """Return the minor version of the glibc that a user typed."""
    match = _GLIBC.fullmatch(text.strip().lower())
    if not match:
        raise UsageError(
            f"{quoted(text)} is not a glibc version",
            "Give one such as `2.35`: `ldd --version` shows it.",
        )
    return Version(match[1])


def canonical_machine(text: str) -> str:
    """Return a machine type as Linux spells it: `arm64` is `aarch64`."""
    name = text.strip().lower()
    return _MACHINE_ALIASES.get(name, name)


def parse_machine(text: str) -> str:
    """Return the machine type that a user typed, as Linux spells it."""
    machine = canonical_machine(text)
    if machine not in _MACHINES:
        raise UsageError(
            f"{quoted(text)} is not a machine type",
            "Give `x86_64` or `aarch64`: `uname -m` shows it.",
        )
    return machine
