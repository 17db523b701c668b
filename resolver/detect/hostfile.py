"""Host files: lines of `gpustack detect --json`, as people gather and paste them."""

import codecs
import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TypeVar, get_args, get_type_hints

import msgspec
from msgspec.structs import replace
from packaging.version import Version

from resolver.detect import values
from resolver.detect.amd_names import find_amd_gpu, parse_gfx
from resolver.detect.entry import Entry
from resolver.detect.gpu_names import capability_of, parse_gpu
from resolver.detect.values import quoted
from resolver.errors import UsageError
from resolver.model.finding import Notice
from resolver.model.host import Gpu, Host
from resolver.model.nesting import MAX_DEPTH, TOO_DEEP, too_deep
from resolver.model.nvidia import Nvidia
from resolver.paths import MIB, read_bytes

T = TypeVar("T")

_SCHEMA = "1"
_LIMIT_MIB = 128
_MAX_PROSE_MIB = 16
_MAX_LINES = 1_000_000
_MAX_HOSTS = 200_000
_MAX_HOST_LENGTH = 65_536
_LONGEST_NAME = 255
_SYSTEMS = get_args(get_type_hints(Host)["os"])
_HINT = "A host file holds the output of `gpustack detect --json`, one line for each host."
_EXAMPLE = 'A host is written as in `{"driver": "535", "gpus": ["a100"], "python": "3.11"}`.'
_TOO_LONG = f"goes over the limit of {_MAX_HOST_LENGTH:,} characters"
_FEWER = "One host of each kind gives the same stack."

_RANK = re.compile(rb"^[ \t]*[0-9]+:(?= |$)", re.MULTILINE)
_COMMENT = re.compile(r"\s*(?:#|//)")
_FRAME = re.compile(r"[\s\[\],>*=-]*(?:(?:`+|~~~+)\w*)?\s*")
_PIECE_OF_JSON = re.compile(r'"\s*:|}')
_FAILED_COMMAND = re.compile(
    r"\berror:|^Traceback|not found|no such file|denied|refused|timed out", re.IGNORECASE
)


class _GpuFields(msgspec.Struct, frozen=True):
    name: str | None = None
    sm: str | None = None
    gfx: str | None = None


class _Fields(msgspec.Struct, frozen=True):
    name: str | None = None
    driver: str | None = None
    gpus: tuple[_GpuFields | str, ...] | None = None
    python: str | None = None
    glibc: str | None = None
    machine: str | None = None
    cuda: str | None = None
    os: str | None = None
    free_threaded: bool | None = None


def read_host_file(path: Path, nvidia: Nvidia) -> tuple[list[Entry], list[Notice]]:
    """Every host in the file, and a notice if other text was passed over."""
    entry_of, label = entry_reader(nvidia), f"`{path}`"
    entries: list[Entry] = []
    skipped, prose_size = [], 0
    for line, found in _scan(_read(path), path):
        if isinstance(found, str):
            skipped.append((line, found))
            if (prose_size := prose_size + len(found)) > _MAX_PROSE_MIB * MIB:
                message = f"has more than the limit of {_MAX_PROSE_MIB} MiB of text that is no host"
                raise UsageError(f"{label} {message}", _HINT)
            continue
        if len(entries) == _MAX_HOSTS:
            raise UsageError(f"{label} has more than the limit of {_MAX_HOSTS:,} hosts", _FEWER)
        entries.append(entry_of(found, f"{label}, line {line}"))
    errors = list(islice((each for each in skipped if _FAILED_COMMAND.search(each[1])), 1))
    if not entries:
        said = f", and line {errors[0][0]} is an error: {quoted(errors[0][1])}" if errors else ""
        raise UsageError(f"`{path}` holds no hosts{said}", _HINT)
    if not skipped:
        return entries, []
    more = f", and {len(skipped) - 1} more" if len(skipped) > 1 else ""
    line, first = (errors or skipped)[0]
    message = f"`{path}`: passed over line {line}, {quoted(first)}, which is not a host{more}"
    if errors:
        message += f". That is an error, so a host may be missing: the file has {len(entries)}"
    return entries, [Notice("host-line-skipped", message)]


def _read(path: Path) -> str:
    """Without srun's labels. It is tidied as bytes, as text may take four times the memory."""
    data = read_bytes(path, limit_mib=_LIMIT_MIB).removeprefix(codecs.BOM_UTF8)
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if data.count(b"\n") > _MAX_LINES:
        raise UsageError(f"`{path}` has more than the limit of {_MAX_LINES:,} lines", _HINT)
    data = _RANK.sub(b"", data) + b"\n"
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        raise UsageError(f"`{path}` is not UTF-8 text", "Save it as UTF-8.") from error


def _scan(text: str, path: Path) -> Iterator[tuple[int, dict[str, object] | str]]:
    """Each JSON object and each other line worth a mention, with its line number."""
    # Numbers stay as they are written, or Python 3.10 would be read as 3.1.
    decoder = json.JSONDecoder(parse_float=str, parse_int=str)
    position, line, line_end = 0, 1, -1
    while position < len(text):
        if line_end < position:
            line_end = text.index("\n", position)
        comment = _COMMENT.match(text, position, line_end)
        start = -1 if comment else text.find("{", position, line_end)
        # What stands before an object is a label, such as pdsh's `node1:`.
        end = line_end if start < 0 else start
        if end - position > _MAX_HOST_LENGTH:
            raise UsageError(f"`{path}`, line {line}: the text {_TOO_LONG}", _HINT)
        prose = text[position:end]
        if not comment and _PIECE_OF_JSON.search(prose):
            raise UsageError(f"`{path}`, line {line}: {quoted(prose)} is a part of a host", _HINT)
        if start >= 0:
            found, position = _decode(decoder, text, start, f"`{path}`, line {line}")
            yield line, found
            line += text.count("\n", start, position)
            continue
        if "{" in prose if comment else not _FRAME.fullmatch(prose.strip()):
            yield line, prose
        position, line = line_end + 1, line + 1


def _decode(
    decoder: json.JSONDecoder, text: str, start: int, place: str
) -> tuple[dict[str, object], int]:
    """The object at `start`, and its end."""
    # Most hosts fit the short piece, which is far cheaper to cut.
    for length in (_MAX_HOST_LENGTH // 32, _MAX_HOST_LENGTH):
        piece = text[start : start + length]
        try:
            found, end = decoder.raw_decode(piece)
        except json.JSONDecodeError as error:
            fault = error
            continue
        except RecursionError as error:
            raise UsageError(f"{place}: the JSON {TOO_DEEP}", _HINT) from error
        if piece.count("{", 0, end) + piece.count("[", 0, end) > MAX_DEPTH and too_deep(found):
            raise UsageError(f"{place}: the JSON {TOO_DEEP}", _HINT)
        return found, start + end
    # A string that the piece cuts is reported at its start, and a word up to a few letters early.
    at_end = fault.pos > len(piece) - 10 or fault.msg.startswith("Unterminated")
    if len(piece) == _MAX_HOST_LENGTH and at_end:
        raise UsageError(f"{place}: the host {_TOO_LONG}", _HINT)
    line = text.count("\n", 0, start) + fault.lineno
    raise UsageError(
        f"{place}: the JSON is cut short or damaged "
        f"({fault.msg.removesuffix(' at')} at line {line})",
        _HINT,
    )


def entry_reader(nvidia: Nvidia) -> Callable[[dict[str, object], str], Entry]:
    """Reads a host's record, given its place. A fleet has few kinds, and each is parsed once."""
    gpu_from = cache(lambda fields: _gpu(fields, nvidia))
    kind_of = cache(lambda fields: _entry(fields, gpu_from))

    def read(found: dict[str, object], place: str) -> Entry:
        try:
            fields = _fields(found)
            kind = kind_of(replace(fields, name=None))
            return replace(kind, place=place, name=_optional(_name, fields.name))
        except UsageError as error:
            raise UsageError(f"{place}: {error.message}", error.hint or _HINT) from error

    return read


def _entry(fields: _Fields, gpu_from: Callable[[_GpuFields | str], Gpu]) -> Entry:
    python, free_threaded = _optional(values.parse_python, fields.python) or (None, False)
    return Entry(
        driver=_optional(values.parse_driver, fields.driver),
        gpus=None if fields.gpus is None else tuple(map(gpu_from, fields.gpus)),
        python=python,
        glibc=_optional(values.parse_glibc, fields.glibc),
        machine=_optional(values.parse_machine, fields.machine),
        cuda=_optional(_cuda, fields.cuda),
        os=_optional(_system, fields.os) or "linux",
        free_threaded=free_threaded or bool(fields.free_threaded),
    )


def _fields(found: dict[str, object]) -> _Fields:
    schema, status = found.get("schema") or _SCHEMA, found.get("status") or "ok"
    if schema not in (_SCHEMA, f"{_SCHEMA}.0"):
        raise UsageError(
            f"the schema is {_scalar(schema)}, and this gpustack reads schema {_SCHEMA}",
            "Upgrade gpustack, or detect the host again with this version.",
        )
    if not isinstance(status, str) or status.strip().lower() != "ok":
        said = f": {_scalar(found['message'])}" if found.get("message") else ""
        raise UsageError(
            f"the status is {_scalar(status)}, so this host was not detected{said}",
            "Mend that host and detect it again, or delete the line to go on without it.",
        )
    try:
        fields = msgspec.convert(found, _Fields)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise UsageError(str(error), _EXAMPLE) from error
    if fields == _Fields(name=fields.name):
        said = f". It says {_scalar(found['msg'])}" if found.get("msg") else ""  # from Ansible
        raise UsageError(f"this is not a host: it has no `driver`, `gpus` or `python`{said}")
    return fields


def _gpu(fields: _GpuFields | str, nvidia: Nvidia) -> Gpu:
    if isinstance(fields, str):
        return parse_gpu(fields, nvidia)
    name = _optional(_name, fields.name)
    if fields.gfx and fields.sm:
        raise UsageError("a GPU has both `sm`, which is NVIDIA's, and `gfx`, which is AMD's")
    if fields.gfx:
        return Gpu(name=name, gfx=parse_gfx(fields.gfx))
    if not fields.sm:
        if name and (amd := find_amd_gpu(name)):
            return Gpu(name=name, gfx=amd.gfx)
        return Gpu(name=name, sm=capability_of(name, nvidia) if name else None)
    # What a driver reported stands, even where the matrices do not know it.
    if sm := values.version_or_none(fields.sm):
        return Gpu(name=name, sm=sm)
    return replace(parse_gpu(fields.sm, nvidia), name=name)


def _name(text: str) -> str:
    name = " ".join(text.split())
    if len(name) > _LONGEST_NAME or not name.isprintable():
        raise UsageError(f"the name {quoted(text)} is too long, or holds control characters")
    return name


def _cuda(text: str) -> Version:
    if version := values.version_or_none(text.strip()):
        return version
    raise UsageError(f"{quoted(text)} is not a CUDA version such as `12.4`")


def _system(text: str) -> str:
    if (system := text.strip().lower()) not in _SYSTEMS:
        raise UsageError(f"`os` is {quoted(text)}, which is none of {', '.join(_SYSTEMS)}")
    return system


def _scalar(value: object) -> str:
    return quoted(value, limit=200) if isinstance(value, str) else f"a {type(value).__name__}"


def _optional(parse: Callable[[str], T], text: str | None) -> T | None:
    return parse(text) if text else None
