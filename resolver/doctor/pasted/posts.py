"""Who wrote what, as the people in a thread have a machine each."""

import re
from collections.abc import Sequence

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
_TITLE_LINES = 4
_MOST_AUTHORS = 100


def by_author(lines: Sequence[EvidenceLine]) -> list[list[EvidenceLine]]:
    """The lines of each author, in the order of their first posts."""
    authors: dict[str, list[EvidenceLine]] = {}
    author = ""
    for at, line in enumerate(lines):
        if name := _author(lines, at):
            if not author and (at <= _TITLE_LINES or _OPENING.search(line.text)):
                authors[name] = authors.pop("", [])
            author = name
        else:
            authors.setdefault(author, []).append(line)
    return list(authors.values())[:_MOST_AUTHORS] or [[]]


def _author(lines: Sequence[EvidenceLine], at: int) -> str | None:
    line = lines[at]
    match = _HEADING.match(line.text)
    if match and match[0].lower().split()[0] in ("i", "we"):
        return None
    # A section of a TOML or INI file has its first key right below.
    if not match and at + 1 < len(lines) and not re.match(r"[\w.\"-]+ ?=[^=]", lines[at + 1].text):
        match = _BRACKETED.fullmatch(line.text) if lines[at + 1].number > line.number + 1 else None
    return next(filter(None, match.groups())).lower() if match else None
