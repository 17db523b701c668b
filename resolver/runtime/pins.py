"""Read and write the lines of a lock's requirements.txt."""

from __future__ import annotations

import re
from typing import NamedTuple

from resolver.runtime.errors import UsageError
from resolver.runtime.fences import is_fence

_MAX_LINES = 1_000_000
_CONTINUATION = re.compile(r"\\[ \t]*\r?\n")
_COMMENT = re.compile(r"(?:^|\s)#")
_PIN = re.compile(
    r"(?P<name>[A-Za-z0-9][\w.-]*)(?:==(?P<version>[\w.!+-]+)| @ (?P<url>(?:https?://|\$\{)\S+))"
    r"(?P<hashes>(?: --hash=sha256:[0-9a-fA-F]{64})+)"
)


class Pin(NamedTuple):
    """One locked package, with the SHA-256 of each file that may be installed for it."""

    name: str
    version: str | None  # None for one given by `url`
    hashes: tuple[str, ...]
    url: str | None = None

    def line(self, operator: str = "==") -> str:
        """Return the pin as requirements.txt has it, with each hash on a line of its own."""
        if self.url:
            parts = [f"{self.name} @ {self.url}"]
        else:
            parts = [f"{self.name}{operator}{self.version}"]
        parts += [f"--hash=sha256:{digest}" for digest in self.hashes]
        return " \\\n    ".join(parts)


def canonical(name: str) -> str:
    """Return a package's name in the normal form of PEP 503."""
    return re.sub(r"[-_.]+", "-", name).lower()


def parse_pins(text: str, label: str) -> list[Pin]:
    """Return every pin in the text of a requirements.txt, which errors call `label`."""
    if text.count("\n") > _MAX_LINES:
        raise UsageError(f"`{label}` has more than the limit of {_MAX_LINES:,} lines")
    pins = []
    for joined_line in _CONTINUATION.sub(" ", text).splitlines():
        content, *_ = _COMMENT.split(joined_line, maxsplit=1)
        line = " ".join(content.split())
        # The `--find-links` lines are for other installers, as we know the indexes.
        if not line or line.startswith("--find-links ") or is_fence(line):
            continue
        pins.append(_parse_pin(line, label))
    return pins


def _parse_pin(line: str, label: str) -> Pin:
    match = _PIN.fullmatch(line)
    if not match:
        raise UsageError(
            f"`{label}` holds a line that is not a pin with its hashes: `{line[:80]}`",
            "Undo the edit, and name any package to add to `gpustack resolve`. With `--upgrade "
            "--force`, that makes the lock afresh.",
        )
    _, *hashes = match["hashes"].lower().split(" --hash=sha256:")
    return Pin(canonical(match["name"]), match["version"], tuple(hashes), match["url"])
