"""Compile what some modules import, and run none of it: `python precompile.py SITE MODULE...`.

Compiling all of a stack takes twice as long as the part that is ever imported. This follows the
imports at the left margin, in Python's own order. What it misses is compiled on import, as usual.
"""

from __future__ import annotations

import contextlib
import gc
import os
import re
import sys
from importlib.machinery import SourceFileLoader
from typing import Iterator

_IMPORT = re.compile(r"\n(?:import ([\w.]+)|from (\.*)([\w.]*) import (\([^)]*|.*))")


def visit(site: str, module: str, seen: set[str]) -> None:
    if not module or module in seen:
        return
    seen.add(module)
    parent = module.rpartition(".")[0]
    visit(site, parent, seen)
    stem = os.path.join(site, *module.split("."))
    for path, package in ((f"{stem}/__init__.py", module), (f"{stem}.py", parent)):
        if os.path.isfile(path):
            # A file that cannot be compiled is for the real import to report.
            with contextlib.suppress(OSError, SyntaxError, ValueError, RecursionError):
                loader = SourceFileLoader(module, path)
                loader.get_code(module)
                for each in imported(loader.get_data(path).decode(errors="replace"), package):
                    visit(site, each, seen)
            return


def imported(source: str, package: str) -> Iterator[str]:
    for plain, dots, origin, names in _IMPORT.findall(f"\n{source}"):
        above = package.rsplit(".", len(dots) - 1)[0] if dots else ""
        module = plain or ".".join(filter(None, (above, origin)))
        yield module
        yield from (f"{module}.{name}" for name in re.findall(r"\w+", names))


def main(site: str, *modules: str) -> None:
    os.nice(10)
    gc.disable()
    seen: set[str] = set()
    for module in modules:
        visit(site, module, seen)


if __name__ == "__main__":
    main(*sys.argv[1:])
