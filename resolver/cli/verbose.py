"""`--verbose`: each command that is run, as a shell would take it."""

import os
import shlex
from collections.abc import Mapping, Sequence

from resolver import process
from resolver.cli.terminal import say
from resolver.errors import redact

# These say where packages come from, and on which GPU a check runs. Others may hold a secret.
_VARIABLES = (
    "UV_DEFAULT_INDEX",
    "UV_INDEX",
    "UV_FIND_LINKS",
    "UV_OFFLINE",
    "CUDA_VISIBLE_DEVICES",
    "HIP_VISIBLE_DEVICES",
)


def show_commands() -> None:
    if _show not in process.watchers:
        process.watchers.append(_show)


def _show(args: Sequence[str], env: Mapping[str, str] | None) -> None:
    env = env or {}
    own = [name for name in _VARIABLES if name in env and env[name] != os.environ.get(name)]
    words = [f"{name}={_word(env[name])}" for name in own] + list(map(_word, args))
    say(f"+ {' '.join(words)}", prose=False)


def _word(text: str) -> str:
    """Redacted before it is quoted, as quoting splits a password that holds an apostrophe."""
    lines = len(text.strip().splitlines())
    return shlex.quote(f"<a script of {lines} lines>" if lines > 1 else redact(text).strip("\n"))
