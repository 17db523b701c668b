"""Keep uv working for a user whose home folder cannot be used, as under `sudo -E` or in Docker."""

from __future__ import annotations

import os
from typing import Mapping


def with_usable_cache(env: Mapping[str, str]) -> dict[str, str]:
    """Return uv's variables, set to use a temporary cache if its default one cannot be written.

    pip does the same by itself. A cache that the user has named is left for uv to judge.
    """
    if env.get("UV_CACHE_DIR") or _can_write(_default_cache(env)):
        return dict(env)
    return {**env, "UV_NO_CACHE": "1"}


def _default_cache(env: Mapping[str, str]) -> str:
    base = env.get("XDG_CACHE_HOME", "")
    if not os.path.isabs(base):
        base = os.path.join(env.get("HOME") or os.path.expanduser("~"), ".cache")
    return os.path.abspath(os.path.join(base, "uv"))


def _can_write(folder: str) -> bool:
    """Return whether the folder can be written to, or else be made."""
    while not os.path.exists(folder):
        folder = os.path.dirname(folder)
    return os.path.isdir(folder) and os.access(folder, os.W_OK | os.X_OK)
