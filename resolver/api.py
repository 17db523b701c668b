"""gpustack from Python. The names in `__all__` are public, and nothing else in the package is.

Each function gives what its command gives with `--json`, and prints nothing.
"""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import msgspec

from resolver.catalog.load import load_catalog
from resolver.detect.arm import machine_implied_by
from resolver.detect.describe import HostOptions
from resolver.detect.entry import HostEntry, host_record
from resolver.detect.gpu_names import parse_gpu
from resolver.detect.hostfile import entry_reader
from resolver.detect.local import detect_host
from resolver.doctor.with_check import verify as _verify
from resolver.install.options import DEFAULT_TIMEOUT_S
from resolver.model.nvidia import Nvidia
from resolver.resolve.options import ResolveOptions
from resolver.resolve.run import resolve
from resolver.resolve.wording import outcome_page
from resolver.runtime.errors import GpustackError, UnavailableError, UsageError

__all__ = [
    "Check", "Finding", "Gpu", "GpustackError", "Host", "Message", "Package", "Remedy",
    "Resolution", "Stack", "UnavailableError", "UsageError", "Verification", "detect", "solve",
    "verify",
]  # fmt: skip

_Path = str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Gpu:
    name: str | None = None
    sm: str | None = None  # the compute capability, such as "8.0"
    gfx: str | None = None  # in its place, an AMD card's target, such as "gfx942"


@dataclass(frozen=True, kw_only=True)
class Host:
    """As a line of a host file. What is not known is None."""

    name: str | None = None
    driver: str | None = None
    gpus: tuple[Gpu, ...] = ()
    python: str | None = None
    glibc: str | None = None
    machine: str | None = None  # None: aarch64 for a card that only comes with Arm, else x86_64
    cuda: str | None = None
    os: str = "linux"
    free_threaded: bool = False


@dataclass(frozen=True, kw_only=True)
class Package:
    version: str
    source: str
    evidence: str


@dataclass(frozen=True, kw_only=True)
class Stack:
    variant: str
    packages: dict[str, Package]


@dataclass(frozen=True, kw_only=True)
class Message:
    """A warning, or a conflict with the `hosts` that it is about."""

    code: str
    message: str
    hosts: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Remedy:
    message: str
    args: tuple[str, ...] | None  # for the `gpustack` command


@dataclass(frozen=True, kw_only=True)
class Resolution:
    status: Literal["ok", "unsatisfiable"]
    stack: Stack | None = None
    warnings: tuple[Message, ...] = ()
    conflicts: tuple[Message, ...] = ()
    remedies: tuple[Remedy, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Check:
    name: str
    device: str
    status: Literal["passed", "failed", "unverified"]


@dataclass(frozen=True, kw_only=True)
class Finding:
    code: str
    culprit: str
    message: str
    fix: str


@dataclass(frozen=True, kw_only=True)
class Verification:
    status: Literal["passed", "failed", "unverified"]
    checks: tuple[Check, ...]
    findings: tuple[Finding, ...]


def detect() -> Host:
    """This machine. Raises UnavailableError if its driver is broken or its cards are hidden."""
    return msgspec.convert(host_record(detect_host(load_catalog().nvidia).host), Host)


def solve(
    *requirements: str,
    hosts: Iterable[Host | _Path] = (),
    driver: str | None = None,
    gpus: Iterable[str] = (),
    python: str | None = None,
    glibc: str | None = None,
    machine: str | None = None,
    cpu: bool = False,
    without: Iterable[str] = (),
    source: Literal["pypi", "pytorch"] | None = None,
    matrices: Iterable[_Path] = (),
) -> Resolution:
    """Choose a stack as `resolve --dry-run` does, heeding no lock, environment or project.

    A refusal is a result. Bad input raises UsageError.
    """
    if source not in (None, "pypi", "pytorch"):
        raise UsageError(f"`source` must be 'pypi' or 'pytorch', not {source!r}")
    for name, text in {
        "driver": driver,
        "python": python,
        "glibc": glibc,
        "machine": machine,
    }.items():
        _check(name, text, str, type(None))
    places = _several("hosts", hosts, Host, str, os.PathLike)
    nvidia = load_catalog().nvidia
    read = entry_reader(nvidia)
    gpu_names = _several("gpus", gpus, str)
    known = [
        _with_machine(read(msgspec.to_builtins(host), f"hosts[{at}]"), gpu_names, nvidia)
        for at, host in enumerate(places)
        if isinstance(host, Host)
    ]
    options = ResolveOptions(
        requirements=_several("requirements", requirements, str),
        without=_several("without", without, str),
        host=HostOptions(
            driver=driver,
            gpus=gpu_names,
            python=python,
            glibc=glibc,
            machine=machine,
            host_files=tuple(Path(host) for host in places if not isinstance(host, Host)),
            cpu=cpu,
        ),
        known_hosts=tuple(known),
        source=source,
        matrices=tuple(map(Path, _several("matrices", matrices, str, os.PathLike))),
        dry_run=True,
        fresh=True,
    )
    data = outcome_page(resolve(options, _say_nothing)).data
    if known and "remedies" in data:  # no argument stands for a `Host`
        data["remedies"] = [remedy | {"args": None} for remedy in data["remedies"]]
    return msgspec.convert(data, Resolution)


def verify(
    venv: _Path = ".venv", *, cpu: bool = False, timeout_s: float = DEFAULT_TIMEOUT_S
) -> Verification:
    """Run real kernels in an environment, in processes of its own interpreter."""
    _check("venv", venv, str, os.PathLike)
    _check("timeout_s", timeout_s, float, int)
    if not 0 < timeout_s < float("inf"):
        raise UsageError("`timeout_s` must be a number above 0")
    verdict = _verify(
        Path(venv), load_catalog(), cpu=cpu, timeout_s=timeout_s, progress=_say_nothing
    )
    return msgspec.convert(verdict, Verification)


def _with_machine(entry: HostEntry, gpu_names: tuple[str, ...], nvidia: Nvidia) -> HostEntry:
    """Give a host that states no machine type the one that goes with its cards."""
    cards = [parse_gpu(name, nvidia) for name in gpu_names] or entry.gpus or ()
    machine = entry.machine or machine_implied_by(cards, nvidia) or "x86_64"
    return msgspec.structs.replace(entry, machine=machine)


def _several(name: str, given: Any, *kinds: type) -> tuple[Any, ...]:
    """One item stands for a list of it, where a string would be taken letter by letter."""
    items = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)
    for item in items:
        _check(name, item, *kinds)
    return items


def _check(name: str, value: object, *kinds: type) -> None:
    """A number is not taken for a version, as Python 3.10 would be read as 3.1."""
    if not isinstance(value, kinds):
        raise UsageError(f"`{name}` takes {kinds[0].__name__}, not {type(value).__name__}")
    if isinstance(value, str | os.PathLike) and "\0" in os.fsdecode(value):
        raise UsageError(f"`{name}` holds a NUL character")


def _say_nothing(text: str) -> None:
    pass
