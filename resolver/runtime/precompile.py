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


def compile_module(site: str, module: str, seen: set[str]) -> None:
    """Compile the module's packages, the module, and then all that it imports."""
    if not module or module in seen:
        return
    seen.add(module)
    parent = module.rpartition(".")[0]
    compile_module(site, parent, seen)

    stem = os.path.join(site, *module.split("."))
    if os.path.isfile(f"{stem}/__init__.py"):
        path = f"{stem}/__init__.py"
        package = module
    elif os.path.isfile(f"{stem}.py"):
        path = f"{stem}.py"
        package = parent
    else:
        return

    # A file that cannot be compiled is for the real import to report.
    with contextlib.suppress(OSError, SyntaxError, ValueError, RecursionError):
        loader = SourceFileLoader(module, path)
        loader.get_code(module)
        source = loader.get_data(path).decode(errors="replace")
        for imported in imported_names(source, package):
            compile_module(site, imported, seen)


def imported_names(source: str, package: str) -> Iterator[str]:
    """Yield the full name of all that a module of `package` imports. Some are not modules."""
    for plain_import, dots, origin, names in _IMPORT.findall(f"\n{source}"):
        if plain_import:
            yield plain_import
            continue
        module = origin
        if dots:
            base = package.rsplit(".", len(dots) - 1)[0]
            module = f"{base}.{origin}".strip(".")
        yield module
        for name in re.findall(r"\w+", names):
            yield f"{module}.{name}"


def main(site: str, *modules: str) -> None:
    """Compile these modules of `site`, at a low priority."""
    os.nice(10)
    gc.disable()
    seen: set[str] = set()
    for module in modules:
        compile_module(site, module, seen)


if __name__ == "__main__":
    main(*sys.argv[1:])
