"""`--verbose`: each command that is run, as a shell would take it."""

from __future__ import annotations

import functools
import os
import shlex
from typing import Callable, Mapping, Sequence

from resolver.runtime import process
from resolver.runtime.redaction import redact

# These say where packages come from, and on which GPU a check runs. Others may hold a secret.
_VARIABLES = (
    "UV_DEFAULT_INDEX",
    "UV_INDEX",
    "UV_FIND_LINKS",
    "UV_OFFLINE",
    "CUDA_VISIBLE_DEVICES",
    "HIP_VISIBLE_DEVICES",
)


def show_commands(say: Callable[[str], None]) -> None:
    process.watchers[:] = [functools.partial(_show, say)]


def _show(say: Callable[[str], None], args: Sequence[str], env: Mapping[str, str] | None) -> None:
    env = env or {}
    own = [name for name in _VARIABLES if name in env and env[name] != os.environ.get(name)]
    words = [f"{name}={_word(env[name])}" for name in own] + list(map(_word, args))
    say(f"+ {' '.join(words)}")


def _word(text: str) -> str:
    """Redacted before it is quoted, as quoting splits a password that holds an apostrophe."""
    lines = len(text.strip().splitlines())
    return shlex.quote(f"<a script of {lines} lines>" if lines > 1 else redact(text).strip("\n"))
