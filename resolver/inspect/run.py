"""`gpustack inspect`: what a wheel or library holds, and whether that runs on a host."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name, parse_wheel_filename
from packaging.version import Version

from resolver.catalog.load import load_catalog
from resolver.detect.describe import Described, HostOptions, describe_hosts
from resolver.detect.system import local_platform
from resolver.detect.values import quoted
from resolver.index.settings import choose_indexes
from resolver.inspect.download import fetched_wheel, is_for_linux
from resolver.measure.verdict import InspectedFile, Inspection, judge
from resolver.measure.wheel import measure_library, measure_wheel, name_of_wheel
from resolver.model.build import tag_of
from resolver.model.finding import Notice
from resolver.model.indexes import IndexOptions
from resolver.model.nvidia import Nvidia
from resolver.runtime.errors import UnavailableError, UsageError
from resolver.runtime.redaction import redact

_PIN = re.compile(r"([A-Za-z0-9][A-Za-z0-9._-]{0,199}) *== *([\w.+!-]{1,100})", re.ASCII)
_FORMS = "Give a wheel, a shared library, or one release, as in `fbgemm-gpu==1.9.0`."
_MAX_SPECIFIER_CHARACTERS = 1000


def inspect(
    target: str, host: HostOptions, index: IndexOptions, progress: Callable[[str], None]
) -> Inspection:
    wanted = _parse_target(target)
    catalog = load_catalog()
    described = _describe(host, catalog.nvidia)
    notices = list(described.notices)
    if isinstance(wanted, Path):
        subject = _read_wheel(wanted) if wanted.suffix == ".whl" else _read_library(wanted)
    else:
        indexes = choose_indexes(index)
        with fetched_wheel(*wanted, described.hosts[0], indexes, progress) as (path, tags, remarks):
            progress(f"Reading {path.name}")
            subject = _read_wheel(path)
        subject = replace(
            subject, other_tags=tuple(t for t in tags if t != tag_of(path.name).lower())
        )
        notices += remarks

    stated = bool(host.python or host.host_files)
    verdicts = [judge(subject, each, catalog, python_stated=stated) for each in described.hosts]
    if host != HostOptions():
        # Nothing is decided for a host with no GPU, but one that was described is worth a word.
        unjudged = (f for verdict in verdicts if not verdict.host.gpus for f in verdict.findings)
        notices += [Notice(finding.code, finding.message) for finding in unjudged]
    return Inspection(
        subject=subject,
        verdicts=tuple(verdict for verdict in verdicts if verdict.host.gpus),
        notices=tuple(dict.fromkeys(notices)),
    )


def _parse_target(target: str) -> Path | tuple[str, Version]:
    if os.path.lexists(target):
        return Path(target)
    shown = quoted(redact(target), 200)
    if "://" in target:
        raise UsageError(f"{shown} is a URL", "Download it, or give `NAME==VERSION` and its index.")
    if pin := _PIN.fullmatch(target.strip()):
        try:
            return canonicalize_name(pin[1]), Version(pin[2])
        except ValueError as error:
            raise UsageError(f"{shown} does not end in a version", _FORMS) from error
    if "/" in target or target.endswith(".whl") or ".so" in target:
        raise UsageError(f"There is no file {shown}")
    raise UsageError(f"{shown} is neither a file nor `NAME==VERSION`", _FORMS)


def _describe(options: HostOptions, nvidia: Nvidia) -> Described:
    try:
        return describe_hosts(options, nvidia, judge_hidden=True)
    except UnavailableError as error:
        if options != HostOptions():
            raise
        # A file can be described on a machine whose driver is broken.
        notice = Notice(error.code or "gpu-unavailable", f"No GPU was detected. {error.message}")
        return Described((local_platform(),), (notice,))


def _read_library(path: Path) -> InspectedFile:
    measured = measure_library(path)
    tag = f"py3-none-{_platforms(measured.code.machines)}"
    label = quoted(path.name, 200)
    return InspectedFile(kind="library", file=path.name, label=label, tag=tag, measured=measured)


def _read_wheel(path: Path) -> InspectedFile:
    name, version = name_of_wheel(path)
    tag = tag_of(path.name).lower()
    if not tag.isascii() or not any(map(is_for_linux, parse_wheel_filename(path.name)[3])):
        raise UsageError(f"{quoted(path.name, 200)} is not for Linux, and only those are read")
    measured = measure_wheel(path)
    _check_requires_python(measured.requires_python or "", path)
    if tag.endswith("-any") and measured.code.machines:  # its libraries know better
        tag = tag.removesuffix("any") + _platforms(measured.code.machines)
    label = f"{name} {version}"
    return InspectedFile(kind="wheel", file=path.name, label=label, tag=tag, measured=measured)


def _platforms(machines: set[str]) -> str:
    return ".".join(f"linux_{machine}" for machine in sorted(machines))


def _check_requires_python(text: str, path: Path) -> None:
    try:
        if len(text) > _MAX_SPECIFIER_CHARACTERS:
            raise ValueError("it is too long")
        SpecifierSet(text)
    except ValueError as error:
        raise UsageError(f"`{path}` has a damaged Requires-Python: {quoted(text)}") from error
