"""Read host files: lines of `gpustack detect --json`, as people gather and paste them."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TypeVar, get_args, get_type_hints

import msgspec
from msgspec.structs import replace
from packaging.version import Version

from resolver.detect import values
from resolver.detect.amd_names import find_amd_gpu, parse_gfx
from resolver.detect.entry import HostEntry
from resolver.detect.failed_nodes import first_failure
from resolver.detect.gpu_names import capability_of, parse_gpu
from resolver.detect.host_lines import HINT, OtherText, scan
from resolver.detect.values import quoted
from resolver.model.finding import Notice
from resolver.model.host import Gpu, Host
from resolver.model.nvidia import Nvidia
from resolver.paths import MIB
from resolver.runtime.errors import UsageError
from resolver.runtime.formats import format_error

T = TypeVar("T")

_SCHEMA = "1"
_MAX_PROSE_MIB = 16
_MAX_HOSTS = 200_000
_LONGEST_NAME = 255
_SYSTEMS = get_args(get_type_hints(Host)["os"])
_EXAMPLE = 'A host is written as in `{"driver": "535", "gpus": ["a100"], "python": "3.11"}`.'
_FEWER = "One host of each kind gives the same stack."


class _GpuFields(msgspec.Struct, frozen=True):
    """A card of a host's record, as it is written."""

    name: str | None = None
    sm: str | None = None
    gfx: str | None = None


class _HostFields(msgspec.Struct, frozen=True):
    """A host's record as it is written, with its numbers still as text."""

    name: str | None = None
    driver: str | None = None
    gpus: tuple[_GpuFields | str, ...] | None = None
    python: str | None = None
    glibc: str | None = None
    machine: str | None = None
    cuda: str | None = None
    os: str | None = None
    free_threaded: bool | None = None


def read_host_file(path: Path, nvidia: Nvidia) -> tuple[list[HostEntry], list[Notice]]:
    """Return every host in the file, and a notice if other text was passed over.

    A file that records a failed node is an error, as a stack for the others may not fit that one.
    """
    read_entry = entry_reader(nvidia)
    label = f"`{path}`"
    entries: list[HostEntry] = []
    others: list[OtherText] = []
    answers: dict[str, int] = {}  # the line of each node's last host
    prose_size = 0
    for found in scan(path):
        if isinstance(found, OtherText):
            others.append(found)
            prose_size += len(found.text)
            if prose_size > _MAX_PROSE_MIB * MIB:
                message = f"has more than the limit of {_MAX_PROSE_MIB} MiB of text that is no host"
                raise UsageError(f"{label} {message}", HINT)
            continue
        if len(entries) == _MAX_HOSTS:
            raise UsageError(f"{label} has more than the limit of {_MAX_HOSTS:,} hosts", _FEWER)
        entries.append(read_entry(found.fields, f"{label}, line {found.line}"))
        if found.label:
            answers[found.label] = found.line

    _check_no_node_failed(path, others, answers)
    if not entries:
        raise UsageError(f"{label} holds no hosts", HINT)
    return entries, _skipped_notices(path, others)


def _skipped_notices(path: Path, others: list[OtherText]) -> list[Notice]:
    skipped = [other for other in others if other.kind != "fragment"]
    if not skipped:
        return []
    first = skipped[0]
    message = f"`{path}`: passed over line {first.line}, {quoted(first.text)}, which is not a host"
    if len(skipped) > 1:
        message += f", and {len(skipped) - 1} more"
    return [Notice("host-line-skipped", message)]


def _check_no_node_failed(path: Path, others: list[OtherText], answers: dict[str, int]) -> None:
    printed = [other for other in others if other.kind != "comment"]
    if failure := first_failure(printed, answers):
        raise UsageError(
            f"`{path}`, line {failure.line} records a node that failed, so a host is missing: "
            f"{quoted(failure.text.strip(), 200)}",
            "Mend that node and detect it again. To go on without it, delete the lines about it, "
            "or put `#` before each.",
            "host-failed",
        )


def entry_reader(nvidia: Nvidia) -> Callable[[dict[str, object], str], HostEntry]:
    """Return a function that makes an entry of a host's record and its place.

    A fleet has few kinds of host, and the function parses each kind once.
    """
    parse_card = cache(partial(_parse_card, nvidia=nvidia))
    parse_kind = cache(partial(_parse_kind, parse_card=parse_card))

    def read_entry(record: dict[str, object], place: str) -> HostEntry:
        """Return the entry, or raise an error that starts with its place."""
        try:
            fields = _host_fields(record)
            kind = parse_kind(replace(fields, name=None))
            return replace(kind, place=place, name=_optional(_parse_name, fields.name))
        except UsageError as error:
            raise UsageError(f"{place}: {error.message}", error.hint or HINT, error.code) from error

    return read_entry


def _parse_kind(fields: _HostFields, parse_card: Callable[[_GpuFields | str], Gpu]) -> HostEntry:
    python = None
    free_threaded = False
    if fields.python:
        python, free_threaded = values.parse_python(fields.python)
    driver = _optional(values.parse_driver, fields.driver)
    gpus = None
    if fields.gpus is not None:
        gpus = tuple(parse_card(card) for card in fields.gpus)
    return HostEntry(
        driver=driver,
        gpus=gpus,
        python=python,
        glibc=_optional(values.parse_glibc, fields.glibc),
        machine=_optional(values.parse_machine, fields.machine),
        cuda=_optional(_parse_cuda, fields.cuda),
        os=_optional(_parse_system, fields.os) or "linux",
        free_threaded=free_threaded or bool(fields.free_threaded),
    )


def _host_fields(record: dict[str, object]) -> _HostFields:
    """Return the record's fields, refusing another format, a failure and what is not a host."""
    schema = record.get("schema") or _SCHEMA
    if schema not in (_SCHEMA, f"{_SCHEMA}.0"):
        hint = "Upgrade gpustack, or detect the host again with this version."
        raise format_error("the host", quoted(str(schema), limit=40), _SCHEMA, hint)

    status = record.get("status") or "ok"
    if not isinstance(status, str) or status.strip().lower() != "ok":
        message = f"the status is {_shown(status)}, so this host was not detected"
        if record.get("message"):
            message += f": {_shown(record['message'])}"
        hint = "Mend that host and detect it again, or delete the line to go on without it."
        raise UsageError(message, hint, "host-failed")

    try:
        fields = msgspec.convert(record, _HostFields)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise UsageError(str(error), _EXAMPLE) from error
    if fields == _HostFields(name=fields.name):
        message = "this is not a host: it has no `driver`, `gpus` or `python`"
        if record.get("msg"):  # from Ansible
            message += f". It says {_shown(record['msg'])}"
        raise UsageError(message)
    return fields


def _parse_card(fields: _GpuFields | str, nvidia: Nvidia) -> Gpu:
    if isinstance(fields, str):
        return parse_gpu(fields, nvidia)
    name = _optional(_parse_name, fields.name)
    if fields.gfx and fields.sm:
        raise UsageError("a GPU has both `sm`, which is NVIDIA's, and `gfx`, which is AMD's")
    if fields.gfx:
        return Gpu(name=name, gfx=parse_gfx(fields.gfx))
    if fields.sm:
        # What a driver reported stands, even where the matrices do not know it.
        if sm := values.version_or_none(fields.sm):
            return Gpu(name=name, sm=sm)
        return replace(parse_gpu(fields.sm, nvidia), name=name)
    if not name:
        return Gpu(name=name)
    if amd := find_amd_gpu(name):
        return Gpu(name=name, gfx=amd.gfx)
    return Gpu(name=name, sm=capability_of(name, nvidia))


def _parse_name(text: str) -> str:
    name = " ".join(text.split())
    if len(name) > _LONGEST_NAME or not name.isprintable():
        raise UsageError(f"the name {quoted(text)} is too long, or holds control characters")
    return name


def _parse_cuda(text: str) -> Version:
    if version := values.version_or_none(text.strip()):
        return version
    raise UsageError(f"{quoted(text)} is not a CUDA version such as `12.4`")


def _parse_system(text: str) -> str:
    system = text.strip().lower()
    if system not in _SYSTEMS:
        raise UsageError(f"`os` is {quoted(text)}, which is none of {', '.join(_SYSTEMS)}")
    return system


def _shown(value: object) -> str:
    """Return a JSON value for a message: a string itself, and anything else by its type."""
    if isinstance(value, str):
        return quoted(value, limit=200)
    return f"a {type(value).__name__}"


def _optional(parse: Callable[[str], T], text: str | None) -> T | None:
    if not text:
        return None
    return parse(text)
