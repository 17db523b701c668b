"""A host's values, from the ways that people and programs spell them."""

import re

from packaging.version import Version

from resolver.model.host import Driver
from resolver.runtime.errors import UsageError

_OLDEST_PYTHON = Version("3.7")
_MACHINE_ALIASES = {"amd64": "x86_64", "x64": "x86_64", "x86-64": "x86_64", "arm64": "aarch64"}
_MACHINES = ("x86_64", "aarch64", "ppc64le", "s390x", "riscv64", "loongarch64", "i686", "armv7l")


def quoted(text: str, limit: int = 80) -> str:
    """Outside text for a message: in backticks, on one line, short, and safe for a terminal."""
    line = "".join(c if c.isprintable() else "?" for c in " ".join(text[: limit * 4].split()))
    return f"`{line}`" if len(line) <= limit else f"`{line[:limit]}...`"


def driver_or_none(text: str | None) -> Driver | None:
    try:
        return Driver(text or "")
    except ValueError:
        return None


def version_or_none(text: str | None) -> Version | None:
    """A capability or a CUDA version as the driver prints it, which may be `N/A` or `ERR!`."""
    return Version(text) if text and re.fullmatch(r"[1-9][0-9]?\.[0-9]{1,2}", text) else None


def parse_driver(text: str) -> Driver:
    driver = driver_or_none(re.sub(r"^[rRvV]", "", text.strip()))
    if driver is None:
        raise UsageError(
            f"{quoted(text)} is not an NVIDIA driver version",
            "Give one such as `535.104.05` or `535`: `nvidia-smi` shows it as `Driver Version` "
            "or `KMD Version`. It is not the CUDA version.",
        )
    return driver


def parse_python(text: str) -> tuple[Version, bool]:
    """The version, and whether it is the free-threaded build."""
    match = re.fullmatch(
        r"(?:c?python|py|cp)?[ -]?([0-9])"
        r"(?:\.([0-9]{1,2})(\.[0-9]{1,2})?(?:(?:a|b|rc)[0-9])?|([0-9]{1,2}))(t?)",
        text.strip().lower(),
    )
    if not match or int(match[1]) > 3:
        raise UsageError(
            f"{quoted(text)} is not a Python version",
            "Give one such as `3.11`, `3.11.7` or `3.13t`.",
        )
    version = Version(f"{match[1]}.{match[2] or match[4]}{match[3] or ''}")
    if version < _OLDEST_PYTHON:
        raise UsageError(
            f"Python {version} is too old: gpustack installs for {_OLDEST_PYTHON} and later",
            "If you meant 3.10, quote it: YAML and JSON tools shorten the number to 3.1."
            if version == Version("3.1")
            else "Choose a newer one, such as `--python 3.11`.",
        )
    return version, bool(match[5])


def parse_glibc(text: str) -> Version:
    # 2.3 and 2.4 predate every wheel, and are what is left of an unquoted 2.30 and 2.40.
    match = re.fullmatch(
        r"(?:glibc[ -]?)?(2\.(?:[1-9][0-9]|[5-9]))(?:[.-][0-9][\w.+~-]*)?", text.strip().lower()
    )
    if not match:
        raise UsageError(
            f"{quoted(text)} is not a glibc version",
            "Give one such as `2.35`: `ldd --version` shows it.",
        )
    return Version(match[1])


def canonical_machine(text: str) -> str:
    name = text.strip().lower()
    return _MACHINE_ALIASES.get(name, name)


def parse_machine(text: str) -> str:
    if (machine := canonical_machine(text)) not in _MACHINES:
        raise UsageError(
            f"{quoted(text)} is not a machine type",
            "Give `x86_64` or `aarch64`: `uname -m` shows it.",
        )
    return machine
