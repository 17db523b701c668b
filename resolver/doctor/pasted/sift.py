"""The lines of a report that are worth reading, in a time that grows only with its size.

A report of ordinary size is read whole. Of a long log, both ends are, and between them the lines
that hold a word or a pair of words that we look for, until each has been seen often enough.
"""

import re
import string
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, pairwise

from resolver.model.diagnosis import EvidenceLine

_BLOCK = 16 * 1024
_WHOLE_BLOCKS, _END_BLOCKS = 8, 2
_SIGHTINGS = 8
_ROOM = 96 * 1024  # for what is kept of the middle of a long log
_FRAMES = 6
_WIDTH, _NARROW, _OVERLAP = 2000, 900, 300  # of the pieces of a long line

_ESCAPES = (b"\x1b", b"\\x1b", b"\\u001b", b"\\033", b"^[", "\u241b".encode(), "\ufffd".encode())
_COLOUR = re.compile(rb"(?:%b)\[[0-9;?]{0,30}[A-Za-z]" % b"|".join(map(re.escape, _ESCAPES)))
_NOT_LITERAL = re.compile(r"\(\?P<\w+>|\\[a-zA-Z]|\[[^]]*\]|\{[\d,]*\}|[|()]")
# A progress bar's carriage return, and the line breaks of a JSON string or of HTML.
_BREAK = re.compile(r"\r|\\[nN]|<[bB][rR] ?/?>")
# In a path of Windows, `\n` starts a name such as numpy.
_WINDOWS_PATH = re.compile(r":\\(?!n)|packages\\", re.IGNORECASE)
_WINDOWS_BREAK = re.compile(r"\r|\\[nN](?![a-z]|[A-Z]{2})|<[bB][rR] ?/?>")
_LETTERS = dict(
    zip(string.ascii_letters.encode(), string.ascii_lowercase.encode() * 2, strict=True)
)
_WORDS = bytes(_LETTERS.get(byte, 48 if 48 <= byte <= 57 else 32) for byte in range(256))

Term = bytes | tuple[bytes, bytes]


def sift(data: bytes, phrases: Iterable[str]) -> list[EvidenceLine]:
    """`phrases` are texts or regular expressions, of which only the words count.

    The pieces of a long line share its number.
    """
    spans = list(_blocks(data))
    whole = len(spans) <= _WHOLE_BLOCKS
    sieve = _Sieve(() if whole else phrases)
    lines: list[EvidenceLine] = []
    number = 1
    for at, (start, end) in enumerate(spans):
        block = data[start:end].replace(b"\0", b"")
        block = _COLOUR.sub(b"", block) if any(each in block for each in _ESCAPES) else block
        if whole or at < _END_BLOCKS or at >= len(spans) - _END_BLOCKS:
            lines += _pieces(block, number, _WIDTH)
        elif sieve.wants(block):
            lines += sieve.telling(list(_pieces(block, number, _NARROW)))
        number += block.count(b"\n")
    return lines


class _Sieve:
    def __init__(self, phrases: Iterable[str]) -> None:
        literals = (each for phrase in phrases for each in _NOT_LITERAL.split(phrase))
        terms = (term for literal in literals for term in _terms(literal.encode()))
        self.wanted = {term: _SIGHTINGS for term in terms if len(term) > 1}
        self.room = _ROOM

    def wants(self, block: bytes) -> bool:
        return self.room > 0 and not self.wanted.keys().isdisjoint(_terms(block))

    def telling(self, lines: list[EvidenceLine]) -> list[EvidenceLine]:
        kept: set[int] = set()
        for at, line in enumerate(lines):
            terms = self.wanted.keys() & _terms(line.text.encode())
            if not terms or self.room <= 0:
                continue
            first = any(self.wanted[term] == _SIGHTINGS for term in terms)
            # With half of the room gone, the rest is for what has not been seen at all.
            ample = self.room > _ROOM // 2
            rows = _around(lines, at) if first and ample else {at} if first or ample else set()
            self.room -= sum(len(lines[row].text) for row in rows - kept)
            kept |= rows
            for term in terms:
                self.wanted[term] -= 1
                if not (self.wanted[term] and ample):
                    del self.wanted[term]
        return [lines[row] for row in sorted(kept)]


def _around(lines: list[EvidenceLine], at: int) -> set[int]:
    """The frames above an error, and what wraps below it."""
    above = range(at - 1, -1, -1)
    sizes = accumulate(len(lines[row].text) for row in above)
    rows = [row for row, size in zip(above[:_FRAMES], sizes, strict=False) if size <= _NARROW]
    return {*rows, at, min(at + 1, len(lines) - 1)}


def _blocks(data: bytes) -> Iterator[tuple[int, int]]:
    start = 0
    while len(data) - start > _BLOCK:
        limit = start + _BLOCK
        if end := data.rfind(b"\n", start + _BLOCK // 2, limit) + 1:
            yield start, end
            start = end
        else:
            yield start, limit
            start = max(limit - _OVERLAP, data.rfind(b"\n", start, limit) + 1)
    yield start, len(data)


def _pieces(block: bytes, first: int, width: int) -> Iterator[EvidenceLine]:
    for number, line in enumerate(block.decode(errors="replace").split("\n"), first):
        if not line:
            continue
        windows = _WINDOWS_PATH.search(line)
        for piece in filter(None, (_WINDOWS_BREAK if windows else _BREAK).split(line)):
            for start in range(0, max(len(piece) - _OVERLAP, 1), width - _OVERLAP):
                yield EvidenceLine(number, piece[start : start + width])


def _terms(text: bytes) -> Iterator[Term]:
    """Every digit reads as 0, so that `torch 0` stands for torch with any version."""
    words = text.translate(_WORDS).split()
    return chain(words, pairwise(words))
