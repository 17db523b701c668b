"""Split a host file into its JSON objects and its other text, each with its line and its node."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from resolver.detect.values import quoted
from resolver.model.nesting import MAX_DEPTH, TOO_DEEP, too_deep
from resolver.paths import UNDECODABLE, not_text_error, read_utf8
from resolver.runtime.errors import UsageError

HINT = "A host file holds the output of `gpustack detect --json`, one line for each host."
_LIMIT_MIB = 128
_MAX_LINES = 1_000_000
_MAX_HOST_LENGTH = 65_536
_TOO_LONG = f"goes over the limit of {_MAX_HOST_LENGTH:,} characters"

# srun's `3:`, which may stand before every line of an indented object.
_RANK = re.compile(rb"^[ \t]*([0-9]{1,9}):(?= |$)", re.MULTILINE)
# Open MPI's `[1,3]<stdout>:`, MPICH's `[3]`, and the `node3:` of pdsh and clush.
_LABEL = re.compile(r"\s*(?:(\[\d+(?:,\d+)?\])(?:<std\w+>:)?|([\w.-]+):(?=\s|$))")
_COMMENT = re.compile(r"\s*(?:#|//)")
# What surrounds hosts and says nothing: brackets, commas, quoting, rules and Markdown fences.
_FRAME = re.compile(r"[\s\[\],>*=-]*(?:(?:`+|~~~+)\w*)?\s*")
_PIECE_OF_JSON = re.compile(r'"\s*:|}')


class HostRecord(NamedTuple):
    """A JSON object, which should describe a host."""

    line: int
    label: str | None  # the rank or the name of the node that printed it
    fields: dict[str, object]


class OtherText(NamedTuple):
    """Text that is not a host."""

    line: int
    label: str | None  # the rank or the name of the node that printed it
    text: str
    # A `fragment` is what stands before an object on its line, or a rank with nothing after it.
    kind: Literal["line", "fragment", "comment"] = "line"


def scan(path: Path) -> Iterator[HostRecord | OtherText]:
    """Yield each JSON object, and the other text that is worth a look, in the file's order."""
    text, ranks = _read(path)
    # Numbers stay as they are written, or Python 3.10 would be read as 3.1.
    decoder = json.JSONDecoder(parse_float=str, parse_int=str)
    position = 0
    line = 1
    line_end = -1
    while position < len(text):
        if line_end < position:
            line_end = text.index("\n", position)
        is_comment = _COMMENT.match(text, position, line_end) is not None
        start = -1
        if not is_comment:
            start = text.find("{", position, line_end)
        has_object = start >= 0

        # The prose runs up to the next object, or else to the end of the line.
        prose_end = start if has_object else line_end
        if prose_end - position > _MAX_HOST_LENGTH:
            raise UsageError(f"`{path}`, line {line}: the text {_TOO_LONG}", HINT)
        prose = text[position:prose_end]
        if not is_comment and _PIECE_OF_JSON.search(prose):
            raise UsageError(f"`{path}`, line {line}: {quoted(prose)} is a part of a host", HINT)
        label = ranks.get(line) or _label_in(prose)

        if has_object:
            fields, position = _decode(decoder, text, start, f"`{path}`, line {line}")
            damaged = text.find(UNDECODABLE, start, position)
            if damaged >= 0:
                raise not_text_error(path, line + text.count("\n", start, damaged))
            if not _FRAME.fullmatch(prose) and not _LABEL.fullmatch(prose.rstrip()):
                yield OtherText(line, label, prose, "fragment")
            yield HostRecord(line, label, fields)
            line += text.count("\n", start, position)
            continue

        if is_comment:
            if "{" in prose:
                yield OtherText(line, label, prose, "comment")
        elif not _FRAME.fullmatch(prose.strip()):
            yield OtherText(line, label, prose)
        elif line in ranks and (position == 0 or text[position - 1] == "\n"):
            yield OtherText(line, label, f"{label}:{prose}", "fragment")
        position = line_end + 1
        line += 1


def _read(path: Path) -> tuple[str, dict[int, str]]:
    """Return the text without srun's ranks, and the rank of each line that had one.

    It is tidied as bytes, as text may take four times the memory.
    """
    data = read_utf8(path, limit_mib=_LIMIT_MIB)
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if data.count(b"\n") > _MAX_LINES:
        raise UsageError(f"`{path}` has more than the limit of {_MAX_LINES:,} lines", HINT)
    nul = data.find(b"\0")
    if nul >= 0:
        raise not_text_error(path, data.count(b"\n", 0, nul) + 1)
    ranks = {}
    line = 1
    position = 0
    for rank in _RANK.finditer(data):
        line += data.count(b"\n", position, rank.start())
        position = rank.start()
        ranks[line] = str(int(rank[1]))
    data = _RANK.sub(b"", data) + b"\n"
    return data.decode(), ranks


def _label_in(prose: str) -> str | None:
    found = _LABEL.match(prose)
    if found is None:
        return None
    return found[1] or found[2]


def _decode(
    decoder: json.JSONDecoder, text: str, start: int, place: str
) -> tuple[dict[str, object], int]:
    """Return the object at `start`, and the position of its end."""
    # Most hosts fit the short piece, which is far cheaper to cut.
    for length in (_MAX_HOST_LENGTH // 32, _MAX_HOST_LENGTH):
        piece = text[start : start + length]
        try:
            found, end = decoder.raw_decode(piece)
        except json.JSONDecodeError as error:
            fault = error
            continue
        except RecursionError as error:
            raise UsageError(f"{place}: the JSON {TOO_DEEP}", HINT) from error
        brackets = piece.count("{", 0, end) + piece.count("[", 0, end)
        if brackets > MAX_DEPTH and too_deep(found):
            raise UsageError(f"{place}: the JSON {TOO_DEEP}", HINT)
        return found, start + end

    # A string that the piece cuts is reported at its start, and a word up to a few letters early.
    at_end = fault.pos > len(piece) - 10 or fault.msg.startswith("Unterminated")
    if len(piece) == _MAX_HOST_LENGTH and at_end:
        raise UsageError(f"{place}: the host {_TOO_LONG}", HINT)
    line = text.count("\n", 0, start) + fault.lineno
    reason = fault.msg.removesuffix(" at")
    raise UsageError(f"{place}: the JSON is cut short or damaged ({reason} at line {line})", HINT)
