"""Split a thread by who wrote what, as the people in it have a machine each."""

import re
from collections.abc import Sequence

from resolver.doctor.pasted.text import matched_groups
from resolver.model.diagnosis import EvidenceLine

_NAME = r"@?([\w.-]{1,39}(?: [\w.-]{1,39}){0,2}?)"
_HEADING = re.compile(
    rf"#{{0,4}} ?(?:{_NAME} (?:commented|opened this issue|replied|wrote:|\u00b7 (?:answer"
    r"|comment|description))"
    rf"|(?:comment|reply|posted) (?:by|from) {_NAME}(?:\W*$| on | \())",
    re.IGNORECASE,
)
_BRACKETED = re.compile(r"\[@?([\w-]{1,39})\]:?")
_OPENING = re.compile(r"opened this issue|\u00b7 description", re.IGNORECASE)
_FIRST_KEY = re.compile(r"[\w.\"-]+ ?=[^=]")
_TITLE_LINES = 4
_MOST_AUTHORS = 100


def by_author(lines: Sequence[EvidenceLine]) -> list[list[EvidenceLine]]:
    """Return the lines of each author, in the order of their first posts."""
    authors: dict[str, list[EvidenceLine]] = {}
    author = ""
    for index, line in enumerate(lines):
        name = _author_in_heading(lines, index)
        if not name:
            authors.setdefault(author, []).append(line)
            continue
        # The title above the opening post is its author's too.
        if not author and (index <= _TITLE_LINES or _OPENING.search(line.text)):
            authors[name] = authors.pop("", [])
        author = name
    if not authors:
        return [[]]
    return list(authors.values())[:_MOST_AUTHORS]


def _author_in_heading(lines: Sequence[EvidenceLine], index: int) -> str | None:
    """Return the author that the line names, if it is the heading of a post."""
    line = lines[index]
    if heading := _HEADING.match(line.text):
        first_word = heading[0].lower().split()[0]
        if first_word in ("i", "we"):
            return None
        return matched_groups(heading)[0].lower()

    bracketed = _BRACKETED.fullmatch(line.text)
    if not bracketed or index + 1 == len(lines):
        return None
    # A section of a TOML or INI file has its first key right below.
    below = lines[index + 1]
    if below.number <= line.number + 1 or _FIRST_KEY.match(below.text):
        return None
    return bracketed[1].lower()
