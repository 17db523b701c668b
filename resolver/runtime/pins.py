"""The lines of a lock's requirements.txt."""

from __future__ import annotations

import re
from typing import NamedTuple

from resolver.runtime.errors import UsageError
from resolver.runtime.fences import is_fence

_MAX_LINES = 1_000_000
_PIN = re.compile(
    r"(?P<name>[A-Za-z0-9][\w.-]*)(?:==(?P<version>[\w.!+-]+)| @ (?P<url>(?:https?://|\$\{)\S+))"
    r"(?P<hashes>(?: --hash=sha256:[0-9a-fA-F]{64})+)"
)


class Pin(NamedTuple):
    name: str
    version: str | None  # None for one given by `url`
    hashes: tuple[str, ...]
    url: str | None = None

    def line(self, operator: str = "==") -> str:
        head = f"{self.name} @ {self.url}" if self.url else f"{self.name}{operator}{self.version}"
        return " \\\n    ".join([head, *(f"--hash=sha256:{digest}" for digest in self.hashes)])


def canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def parse_pins(text: str, label: str) -> list[Pin]:
    """Every pin. The `--find-links` lines are for other installers: we know the indexes."""
    if text.count("\n") > _MAX_LINES:
        raise UsageError(f"`{label}` has more than the limit of {_MAX_LINES:,} lines")
    pins = []
    for joined in re.sub(r"\\[ \t]*\r?\n", " ", text).splitlines():
        line = " ".join(re.split(r"(?:^|\s)#", joined)[0].split())
        if not line or line.startswith("--find-links ") or is_fence(line):
            continue
        match = _PIN.fullmatch(line)
        if not match:
            raise UsageError(
                f"`{label}` holds a line that is not a pin with its hashes: `{line[:80]}`",
                "Undo the edit, and name any package to add to `gpustack resolve`. With `--upgrade "
                "--force`, that makes the lock afresh.",
            )
        hashes = tuple(match["hashes"].lower().split(" --hash=sha256:")[1:])
        pins.append(Pin(canonical(match["name"]), match["version"], hashes, match["url"]))
    return pins
