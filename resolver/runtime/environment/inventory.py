"""Sort the files of a virtual environment into its packages', its maker's and its user's."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Iterator

from resolver.runtime.disk import is_real_folder
from resolver.runtime.environment import distributions, records
from resolver.runtime.read_limits import read_small
from resolver.runtime.transaction.backups import PREVIOUS
from resolver.runtime.transaction.journal import WORK, parents_of
from resolver.runtime.transaction.losses import is_bytecode

# The scripts and settings that come with an environment, and that people add their own lines to.
EDITABLE_SCAFFOLD = re.compile(
    r"\.gitignore|bin/pydoc\.bat|bin/(de)?[Aa]ctivate(_this\.py|\.(bat|csh|fish|nu|ps1|xsh))?"
)
_SCAFFOLD = re.compile(
    rf"pyvenv\.cfg|\.lock|CACHEDIR\.TAG|{distributions.RECEIPT}|{PREVIOUS}|(.*/)?__pycache__"
    r"|lib(64)?/python[^/]+/site-packages"
)
_SITE_SCAFFOLD = {"_virtualenv.py", "_virtualenv.pth", ".lock", WORK, PREVIOUS}
_SITE_SCAFFOLD |= {distributions.PRELOAD, distributions.RECEIPT}


class Inventory:
    """One reading of a virtual environment. Every path is absolute."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.sites = distributions.site_packages(folder)
        self.packages = [each for site in self.sites for each in distributions.read_site(site)]
        version = re.escape((distributions.python_of(folder) or "3").rstrip("t"))
        self._interpreter = re.compile(rf"bin/(python(3|{version})?[tmw]?|\U0001d70bthon)")
        self.by_name = {each.name: each for each in self.packages}
        # Each file that a package lists, with that package.
        self.owners = {path: each for each in self.packages for path in each.files()}
        for each in self.packages:
            self.owners.update(dict.fromkeys(records.installer_files(each), each))
        self.hashes = records.read_hashes(self.sites)[0]
        places = [*self.owners, str(folder / "bin" / "python")]
        places += [str(site / "any") for site in folder.glob("lib*/python3*/site-packages")]
        # The folders that hold a file of a package or of the environment's maker.
        self._shared_folders = parents_of(places)

    def relative(self, path: str | Path) -> str:
        """Return the path as seen from the top of the environment."""
        return os.path.relpath(path, self.folder)

    def is_shared_folder(self, path: str | Path) -> bool:
        """Return whether it is a real folder that is not the user's alone."""
        return str(path) in self._shared_folders and not os.path.islink(path)

    def is_managed_file(self, path: Path) -> bool:
        """Return whether a package, the environment's maker or gpustack answers for the path."""
        relative = self.relative(path)
        if self._interpreter.fullmatch(relative):
            return not _is_wrapper_script(path)
        if relative == "lib64":
            return path.is_symlink()
        if _SCAFFOLD.fullmatch(relative) or EDITABLE_SCAFFOLD.fullmatch(relative):
            return True
        return str(path) in self.owners and not is_real_folder(path)

    def is_taken(self, path: Path) -> bool:
        """Return whether something is at the path that is not the user's alone."""
        return os.path.lexists(path) and (self.is_shared_folder(path) or self.is_managed_file(path))

    def outside_sites(self) -> tuple[list[Path], list[Path]]:
        """Return the user's own files and folders outside site-packages, and the shared folders.

        A folder that is the user's alone stands for all that it holds.
        """
        own, shared, pending = [], [], [self.folder]
        while pending:
            shared.append(pending.pop())
            for path in sorted(shared[-1].iterdir()):
                if self.is_managed_file(path):
                    continue
                if self.is_shared_folder(path) and path.is_dir():
                    pending.append(path)
                else:
                    own.append(path)
        return own, shared

    def unlisted_in_sites(self) -> list[str]:
        """Return the files in site-packages that no package lists, bytecode aside."""
        found = []
        for site in self.sites:
            for name in sorted(set(os.listdir(site)) - _SITE_SCAFFOLD):
                if name == "easy-install.pth" and not read_small(site / name).strip():
                    continue
                paths = files_under(str(site / name))
                found += [path for path in paths if path not in self.owners]
        return [path for path in found if not is_bytecode(path)]


def files_under(path: str) -> Iterator[str]:
    """Yield the path, or all that is not a folder below it. No link is followed."""
    if not is_real_folder(path):
        yield path
        return
    pending = [path]
    while pending:
        with os.scandir(pending.pop()) as entries:
            for entry in sorted(entries, key=lambda each: each.name):
                if not entry.is_dir(follow_symlinks=False):
                    yield entry.path
                elif entry.name != "__pycache__":
                    pending.append(entry.path)


def _is_wrapper_script(path: Path) -> bool:
    """Return whether someone has put a script in the interpreter's place."""
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(2) == b"#!"
