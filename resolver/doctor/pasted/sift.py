"""Pick the lines of a report that are worth reading, in a time that grows only with its size.

A report of ordinary size is read whole. Of a long log, both ends are, and between them the lines
that hold a word or a pair of words that we look for, until each has been seen often enough.
"""

import re
import string
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from resolver.model.diagnosis import EvidenceLine

_BLOCK_BYTES = 16 * 1024
_WHOLE_BLOCKS = 8  # a report of no more blocks is read whole
_END_BLOCKS = 2  # read whole at each end of a long log
_SIGHTINGS = 8  # how often a term is kept
_ROOM = 96 * 1024  # for what is kept of the middle of a long log
_FRAMES = 6  # lines kept above the first sighting of a term
# A long line is cut into pieces that overlap, and these are narrower in the middle of a long log.
_WIDE = 2000
_NARROW = 900
_OVERLAP = 300

_ESCAPES = (b"\x1b", b"\\x1b", b"\\u001b", b"\\033", b"^[", "\u241b".encode(), "\ufffd".encode())
_COLOUR = re.compile(rb"(?:%b)\[[0-9;?]{0,30}[A-Za-z]" % b"|".join(map(re.escape, _ESCAPES)))
_NOT_LITERAL = re.compile(r"\(\?P<\w+>|\\[a-zA-Z]|\[[^]]*\]|\{[\d,]*\}|[|()]")
# A progress bar's carriage return, and the line breaks of a JSON string or of HTML.
_BREAK = re.compile(r"\r|\\[nN]|<[bB][rR] ?/?>")
# In a path of Windows, `\n` starts a name such as numpy.
_WINDOWS_PATH = re.compile(r":\\(?!n)|packages\\", re.IGNORECASE)
_WINDOWS_BREAK = re.compile(r"\r|\\[nN](?![a-z]|[A-Z]{2})|<[bB][rR] ?/?>")

# A word, or two words in a row.
Term = bytes | tuple[bytes, bytes]


def _word_table() -> bytes:
    """Return the table that lowers letters, makes each digit 0, and makes all else a space."""
    table = bytearray(b" " * 256)
    for letter in string.ascii_letters:
        table[ord(letter)] = ord(letter.lower())
    for digit in string.digits:
        table[ord(digit)] = ord("0")
    return bytes(table)


_WORDS = _word_table()


def sift(data: bytes, phrases: Iterable[str]) -> list[EvidenceLine]:
    """Return the lines to read. The pieces of a long line share its number.

    `phrases` are texts or regular expressions to look for, of which only the words count.
    """
    spans = list(_block_spans(data))
    read_whole = len(spans) <= _WHOLE_BLOCKS
    sieve = _Sieve(() if read_whole else phrases)
    middle = range(_END_BLOCKS, len(spans) - _END_BLOCKS)
    lines: list[EvidenceLine] = []
    line_number = 1
    for index, (start, end) in enumerate(spans):
        block = data[start:end].replace(b"\0", b"")
        if any(escape in block for escape in _ESCAPES):
            block = _COLOUR.sub(b"", block)
        if read_whole or index not in middle:
            lines += _pieces(block, line_number, _WIDE)
        elif sieve.wants(block):
            pieces = list(_pieces(block, line_number, _NARROW))
            lines += sieve.keep(pieces)
        line_number += block.count(b"\n")
    return lines


class _Sieve:
    """The terms that are still looked for, and the room that is left for lines that hold them."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self.sightings_left: dict[Term, int] = {}
        self.room = _ROOM
        for phrase in phrases:
            for literal in _NOT_LITERAL.split(phrase):
                for term in _terms(literal.encode()):
                    if len(term) > 1:
                        self.sightings_left[term] = _SIGHTINGS

    def wants(self, block: bytes) -> bool:
        """Return whether there is room left, and the block holds a term that is looked for."""
        if self.room <= 0:
            return False
        return not self.sightings_left.keys().isdisjoint(_terms(block))

    def keep(self, lines: list[EvidenceLine]) -> list[EvidenceLine]:
        """Return the lines that hold a term, with some around them, and count the sightings."""
        kept: set[int] = set()
        for row, line in enumerate(lines):
            terms = self.sightings_left.keys() & _terms(line.text.encode())
            if not terms or self.room <= 0:
                continue
            is_new = any(self.sightings_left[term] == _SIGHTINGS for term in terms)
            # With half of the room gone, the rest is for what has not been seen at all.
            ample_room = self.room > _ROOM // 2
            rows = set()
            if is_new and ample_room:
                rows = _rows_around(lines, row)
            elif is_new or ample_room:
                rows = {row}
            for added in rows - kept:
                self.room -= len(lines[added].text)
            kept |= rows
            for term in terms:
                self.sightings_left[term] -= 1
                if self.sightings_left[term] == 0 or not ample_room:
                    del self.sightings_left[term]
        return [lines[row] for row in sorted(kept)]


def _rows_around(lines: list[EvidenceLine], row: int) -> set[int]:
    """Return the row of an error, the frames above it, and what wraps below it."""
    rows = {row}
    if row + 1 < len(lines):
        rows.add(row + 1)
    size = 0
    for above in reversed(range(max(row - _FRAMES, 0), row)):
        size += len(lines[above].text)
        if size > _NARROW:
            break
        rows.add(above)
    return rows


def _block_spans(data: bytes) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each block. One that has to end within a line is overlapped."""
    start = 0
    while len(data) - start > _BLOCK_BYTES:
        limit = start + _BLOCK_BYTES
        newline = data.rfind(b"\n", start + _BLOCK_BYTES // 2, limit)
        if newline >= 0:
            yield start, newline + 1
            start = newline + 1
        else:
            yield start, limit
            line_start = data.rfind(b"\n", start, limit) + 1
            start = max(limit - _OVERLAP, line_start)
    yield start, len(data)


def _pieces(block: bytes, first_number: int, width: int) -> Iterator[EvidenceLine]:
    """Yield the block's lines, split at escaped line breaks and cut to `width`."""
    lines = block.decode(errors="replace").split("\n")
    for number, line in enumerate(lines, first_number):
        if not line:
            continue
        line_break = _WINDOWS_BREAK if _WINDOWS_PATH.search(line) else _BREAK
        for piece in filter(None, line_break.split(line)):
            end = max(len(piece) - _OVERLAP, 1)
            for start in range(0, end, width - _OVERLAP):
                yield EvidenceLine(number, piece[start : start + width])


def _terms(text: bytes) -> Iterator[Term]:
    """Yield the words and their pairs. Every digit reads as 0, so `torch 0` is any torch."""
    words = text.translate(_WORDS).split()
    return chain(words, pairwise(words))
