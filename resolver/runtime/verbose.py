"""Show each command that is run as a shell would take it, for `--verbose`."""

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


def is_verbose() -> bool:
    """Return whether `--verbose` was given."""
    return bool(process.watchers)


def show_commands(say: Callable[[str], None]) -> None:
    """Pass each command that is started from now on to `say`, with its secrets hidden."""
    process.watchers[:] = [functools.partial(_show, say)]


def _show(say: Callable[[str], None], args: Sequence[str], env: Mapping[str, str] | None) -> None:
    words = []
    for name in _VARIABLES:
        # A variable that we merely pass on is the user's own, and needs no showing.
        if env and name in env and env[name] != os.environ.get(name):
            words.append(f"{name}={_quoted(env[name])}")
    words += [_quoted(arg) for arg in args]
    say(f"+ {' '.join(words)}")


def _quoted(text: str) -> str:
    """Return the text as one word of a shell, or only the length of a script."""
    line_count = len(text.strip().splitlines())
    if line_count > 1:
        return shlex.quote(f"<a script of {line_count} lines>")
    # Secrets are hidden first, as quoting splits a password that holds an apostrophe.
    return shlex.quote(redact(text).strip("\n"))
