"""Keep what the user has set in pyvenv.cfg, and what they have added to the activation scripts."""

from __future__ import annotations

import contextlib
import os
import re
import shutil
from pathlib import Path

from resolver.runtime import digests
from resolver.runtime.disk import link_or_copy, rewrite
from resolver.runtime.environment import distributions
from resolver.runtime.environment.inventory import EDITABLE_SCAFFOLD
from resolver.runtime.environment.receipt import Receipt
from resolver.runtime.read_limits import read_small
from resolver.runtime.transaction.losses import same_content

# What venv, virtualenv and uv write about the interpreter and about themselves.
_MAKERS_KEYS = {
    "home", "implementation", "version", "version_info", "executable", "command", "virtualenv",
    "uv", "seed", "relocatable", "base-prefix", "base-exec-prefix", "base-executable",
    "python-version",
}  # fmt: skip
_ACTIVATED = re.compile(rb"""^\s*(?:export )?VIRTUAL_ENV=['"]?(/[^'"\r\n]*)['"]?\s*$""", re.M)


def carry_config(source: Path, successor: Path) -> None:
    """Give the successor's pyvenv.cfg every line of the source's that is not about its Python."""
    config = successor / "pyvenv.cfg"
    old_lines = read_small(source / "pyvenv.cfg").splitlines()
    new_lines = config.read_bytes().splitlines()
    lines = [line for line in new_lines if _key(line) in _MAKERS_KEYS]
    lines += [line for line in old_lines if _key(line) not in _MAKERS_KEYS]
    # A file without this key would let the system's packages in.
    if b"include-system-site-packages" not in b"".join(lines).lower():
        lines += [line for line in new_lines if _key(line) == "include-system-site-packages"]
    if sorted(lines) != sorted(new_lines):
        rewrite(config, b"\n".join(lines) + b"\n")
    _copy_mode(source / "pyvenv.cfg", config)


def _copy_mode(path: Path, twin: Path) -> None:
    with contextlib.suppress(FileNotFoundError):
        shutil.copymode(path, twin)


def _key(line: bytes) -> str:
    return line.partition(b"=")[0].strip().lower().decode(errors="replace")


def script_hashes(folder: Path) -> dict[str, str]:
    """Return the SHA-256 of each activation script, by its relative path."""
    return {name: digests.sha256(str(folder / name)) for name in _scripts(folder)}


def carry_scripts(source: Path, receipt: Receipt, successor: Path) -> None:
    """Put each script that is not known to be as gpustack wrote it in place of the successor's."""
    for name, digest in script_hashes(source).items():
        if receipt.files.get(name) == digest or same_content(source / name, successor / name):
            _copy_mode(source / name, successor / name)
            continue
        if os.path.lexists(successor / name):
            (successor / name).unlink()
        link_or_copy(source / name, successor / name)
        text = (source / name).read_bytes()
        current = _brought_up_to_date(text, source, successor)
        if current != text:
            rewrite(successor / name, current)


def keep_scripts_beside(source: Path, successor: Path) -> None:
    """Save the source's scripts that differ, where nothing tells which of the two was edited."""
    for name, digest in script_hashes(source).items():
        saved = successor / f"{name}.saved-{digest[:8]}"
        if not (same_content(source / name, successor / name) or os.path.lexists(saved)):
            link_or_copy(source / name, saved)


def _scripts(folder: Path) -> list[str]:
    paths = [*folder.glob(".*"), *folder.glob("bin/*")]
    names = (str(path.relative_to(folder)) for path in paths if os.path.isfile(path))
    return sorted(filter(EDITABLE_SCAFFOLD.fullmatch, names))


def _brought_up_to_date(text: bytes, source: Path, successor: Path) -> bytes:
    """Correct the two things that a script may name and that change: its place, and its Python."""
    activated = _ACTIVATED.search(read_small(source / "bin" / "activate"))
    if activated and os.path.realpath(activated[1]) != bytes(source):  # it was moved or copied
        assigned = rb"(?im)^(.*virtual_env\b.*?['\"= ])" + re.escape(activated[1]) + rb"(?=['\"]|$)"
        if not re.search(rb"['\"$`\\!\n]", bytes(source)):
            text = re.sub(assigned, lambda found: found[1] + bytes(source), text)
    old_site, new_site = (
        f"../lib/python{distributions.python_of(folder)}/site-packages".encode()
        for folder in (source, successor)
    )
    return text.replace(old_site, new_site)
