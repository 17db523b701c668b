"""A report's lines without their markup and prefixes, as one text to search."""

import html
import re
import string
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, islice

from resolver.doctor.secrets import SECRET_NAME, TOKEN_START
from resolver.model.diagnosis import EvidenceLine
from resolver.runtime.redaction import redact

_ECHO = 200
_MOST_MATCHES = 600  # of one pattern: a text with more only repeats itself
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
_PLAIN = str.maketrans("\u2018\u2019\u201c\u201d\uff1a\u2011\u2502", "''\"\":-|", "\ufeff\u200b")
_MARKUP = re.compile(
    r"</?(?:p|b|i|em|strong|code|pre|span|div|li|ul|tr|details|summary)(?: [^<>]{0,200})?>"
    r"|\*\*|\\(?=[_*\[\]<>'\"`#])",
    re.IGNORECASE,
)
_PREFIX = re.compile(
    r"""(?:(?:
        [>|*+\u2022] | -(?=\ )
      | \[(?:rank|default)?\ ?\d{1,5}\]:? | \[\d{1,5},\d{1,5}\]<std\w{3}>: | \d{1,5}:(?=\ |$)
      | \[?\d{4}-\d\d-\d\d[T\ ]\d\d:\d\d:\d\d[.,\d]{0,10}(?:Z|[+-]\d\d:?\d\d)?\]?
      | \[?\d\d:\d\d:\d\d[.,\d]{0,10}\]? | \#\d{1,3}\ \d{1,5}\.\d{1,3}
      | \([\w\ ]{1,40}pid=\d{1,8}[^()]{0,40}\) | [\w-]{1,40}/\d{1,4}(?=\ )
      | \[?(?:INFO|DEBUG)\]?:?(?=\ |$) | [\w.-]{1,40}[_-]\d{1,3}\ \|
      | [\w.]{1,60}\ -\ (?:INFO|DEBUG|WARNING|ERROR)\ -
    )\ ?){1,8}""",
    re.IGNORECASE | re.VERBOSE,
)
_SECRETS = re.compile(
    r"(?<![^\s/'\"=])[^\s/@'\"*]{1,300}(?=@[\w-]{1,63}[.:/]\w)"
    r"|(?<=://)[^\s/:@]{1,300}:[^\s/@]{1,300}$"
    rf"|\b(?:{TOKEN_START}|hf_|AKIA|ASIA|eyJ)[\w.-]{{12,}}",
    re.IGNORECASE,
)
_ASSIGNED = re.compile(
    rf"({SECRET_NAME}\w{{0,30}}['\"]?"
    r"(?: ?[=:] ?| )['\"]?|bearer |basic |/t/)[^\s'\"]+",
    re.IGNORECASE,
)


_PREFIX_OF_PACKAGE = re.compile(r"(?<![^\s'\"`(])[^\s'\"`(]{0,300}?(?:site|dist)-packages[/\\]")


class Text:
    """Searches go over `lower`, whose offsets are those of `cased`."""

    def __init__(self, lines: Iterable[EvidenceLine]) -> None:
        self.lines = list(lines)
        self.cased = "\n".join(line.text for line in self.lines)
        self.lower = self.cased.translate(_LOWER).replace("`", "'")
        self.starts = [0, *accumulate(len(line.text) + 1 for line in self.lines)]

    def find(self, pattern: str) -> Iterator[re.Match[str]]:
        return islice(re.finditer(pattern, self.lower, re.MULTILINE), _MOST_MATCHES)

    def first(self, pattern: str) -> re.Match[str] | None:
        return next(self.find(pattern), None)

    def row(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def before(self, offset: int, *, rows: int = 0, most: int = 2000) -> str:
        """What leads up to `offset`, on its line and on `rows` lines above."""
        start = self.starts[max(self.row(offset) - rows, 0)]
        return self.lower[max(start, offset - most) : offset]

    def after(self, offset: int, *, rows: int = 0, most: int = 2000) -> str:
        end = self.starts[min(self.row(offset) + rows + 1, len(self.lines))] - 1
        return self.lower[offset : min(end, offset + most)]

    def echo(self, offset: int) -> EvidenceLine:
        """The line at `offset`, short and with no secret in it."""
        row = self.row(offset)
        line = self.lines[row]
        # Secrets go first, as one that is cut short is no longer recognised.
        text = _hidden(line.text)
        start = len(_hidden(line.text[: offset - self.starts[row]])) - _ECHO // 3
        if start > 0 and len(text) > _ECHO:
            text = "..." + text[min(start, len(text) - _ECHO + 3) :]
        return EvidenceLine(line.number, text if len(text) <= _ECHO else text[: _ECHO - 3] + "...")


def cleaned(lines: Iterable[EvidenceLine]) -> list[EvidenceLine]:
    found: list[EvidenceLine] = []
    removed = ""
    for line in lines:
        text = _MARKUP.sub("", html.unescape(line.text) if "&" in line.text else line.text)
        text = " ".join((text if text.isascii() else text.translate(_PLAIN)).split())
        if not text.isprintable():
            text = "".join(filter(str.isprintable, text))
        prefix = match[0] if (match := _PREFIX.match(text)) else ""
        text = text[len(prefix) :].replace(" : ", ": ", 1)
        # uv and diff show a replaced version as `- name==1`, then `+ name==2`.
        pinned = text.partition("==")[0] if "==" in text else ""
        if pinned and pinned == removed and prefix.endswith("+ "):
            found.pop()
        removed = pinned if prefix.endswith("- ") else ""
        if text := text.rstrip("| "):
            found.append(EvidenceLine(line.number, text))
    return found


@cache
def folded(pattern: str) -> str:
    """`pattern` for a text in lower case, which is searched far faster than with IGNORECASE."""
    return re.sub(r"\\.|\(\?P|[A-Z]", lambda m: m[0] if len(m[0]) > 1 else m[0].lower(), pattern)


@lru_cache(maxsize=256)
def _hidden(text: str) -> str:
    text = _ASSIGNED.sub(r"\1****", _SECRETS.sub("****", redact(text)))
    return _PREFIX_OF_PACKAGE.sub("", text) if "-packages" in text else text
