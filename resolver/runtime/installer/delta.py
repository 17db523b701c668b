"""Which packages and files an install in place has to change, and which it must not."""

from __future__ import annotations

import json
import os
from collections import Counter
from pathlib import Path
from typing import Collection, Iterable, NamedTuple, Sequence

from resolver.runtime.checks.probe import GENAI_MARK
from resolver.runtime.environment.distributions import Distribution, read_site, staged_sites
from resolver.runtime.environment.layout import Layout
from resolver.runtime.errors import ProblemError, UsageError
from resolver.runtime.installer.job import InstallPlan, PackageChange
from resolver.runtime.pins import Pin
from resolver.runtime.transaction.journal import bytecode_of
from resolver.runtime.transaction.losses import same_content


class Delta(NamedTuple):
    changes: list[PackageChange]
    remove: set[str]
    add: dict[str, str]  # each new file's place, and where it is staged
    warnings: list[tuple[str, str]]
    leaving: list[Distribution]
    arriving: list[Distribution]  # as they are staged


class Contents:
    """An environment's distributions and their files, as they are before the change."""

    def __init__(self, layout: Layout, plan: InstallPlan) -> None:
        self._layout, self._plan = layout, plan
        self._all = layout.distributions()
        self.visible = {each.name: each for each in reversed(self._all) if each.version}
        # Only these may be removed. The others belong to the system, the user or another prefix.
        self._own = [each for each in self._all if each.site in layout.sites]
        self._conda = _conda_files(layout)
        self._files = {each.info: self._files_of(each) for each in self._own}

    def check_kept(self) -> None:
        for name, version in self._plan.kept.items():
            found = self.visible.get(name)
            if not found or found.version != version:
                raise ProblemError(
                    f"The lock keeps {name} {version} as installed, and `{self._layout.prefix}` "
                    f"has {found or 'no ' + name}",
                    "Name the environment that it was made for with `--venv`, or lock for this "
                    "one with `gpustack resolve`.",
                    "kept-package-missing",
                )

    def to_fetch(self, pins: Sequence[Pin]) -> list[Pin]:
        """All that may have to change. A version does not tell two builds of the stack apart."""
        locked = {pin.name for pin in pins} | set(self._plan.kept)
        copies = Counter(each.name for each in self._own if each.version)
        of_others = {f for d in self._own if d.name not in locked for f in self._files[d.info]}
        return [
            pin
            for pin in pins
            if pin.name in self._plan.stack
            or pin.name not in self.visible
            or self.visible[pin.name].version != pin.version
            or copies[pin.name] > 1
            or _lacks_library(self._files.get(self.visible[pin.name].info, ()))
            or _substantial(of_others & self._files.get(self.visible[pin.name].info, set()))
        ]

    def delta(self, stage: Path, locked: Iterable[str], unwanted: Collection[str]) -> Delta:
        """What it takes to put in the packages at `stage`, but for those that are there already."""
        staged = [each for site in staged_sites(stage) for each in read_site(site)]
        places = {each.name: self._places(each) for each in staged}
        every_place = {place for files in places.values() for place in files}
        staying = {*locked, *self._plan.kept}
        rivals = [d for d in self._own if d.name not in staying and self._clashes(d, every_place)]
        new = [each for each in staged if not self._is_there(each)]
        names = {each.name for each in new}
        rivals += self._no_longer_needed(set(unwanted) - staying, [*new, *rivals])
        self._check_not_shadowed(names | set(self._plan.clashes))
        old = [each for each in self._own if each.name in names] + rivals
        others = [each for each in self._own if each not in old]

        remove = {path for each in old for path in self._removable(each)}
        remove -= {path for each in others for path in self._files[each.info]}
        remove -= every_place  # of a package that is there already, whatever its own list says
        add = {place: source for name in sorted(names) for place, source in places[name].items()}
        # Where a link to a folder goes, what lies behind it is not in the way.
        links = tuple(f"{path}/" for path in remove if os.path.isdir(path))
        there = {p for p in add if _is_file(p) and not p.startswith(links)}
        warnings = self._conda_warnings(old)
        for other in others:
            shared = there & self._files[other.info]
            # fbgemm-gpu's own copies serve an fbgemm-gpu-genai that is made to share its folder.
            serves = other.name == "fbgemm-gpu" and any(p.endswith(GENAI_MARK) for p in add)
            alike = {path for path in shared if serves or same_content(path, add[path])}
            warnings += self._overwritten(other, shared - alike)
            add = {place: source for place, source in add.items() if place not in alike}
            there -= alike
        remove |= there
        sources = [path for path in (*remove, *add) if not path.startswith(links)]
        remove |= {cached for path in sources for cached in bytecode_of(path)}

        changes = [PackageChange(d.name, self._version(d.name), d.version) for d in new]
        changes += [PackageChange(each.name, each.version, None) for each in rivals]
        changes.sort(key=lambda change: change.name)
        return Delta(changes, remove, add, warnings, old, new)

    def _no_longer_needed(
        self, unwanted: set[str], changing: Sequence[Distribution]
    ) -> list[Distribution]:
        """Return those of `unwanted` that no package which stays requires, even indirectly."""
        spared = {each.name for each in changing}
        pending = [each for each in self._all if each.name not in {*unwanted, *spared}]
        while pending:
            for name in set(pending.pop().requires) & unwanted - spared:
                spared.add(name)
                pending += [each for each in self._all if each.name == name]
        return [each for each in self._own if each.name in unwanted - spared]

    def _version(self, name: str) -> str | None:
        return self.visible[name].version if name in self.visible else None

    def _files_of(self, installed: Distribution) -> set[str]:
        return {*installed.files(), *self._conda.get(installed.info.name, ())}

    def _places(self, staged: Distribution) -> dict[str, str]:
        """Its scripts and data keep their places relative to site-packages, as RECORD has them."""
        layout = self._layout
        site = layout.platlib if staged.site.parents[1].name == "lib64" else layout.purelib
        return {
            os.path.normpath(site / os.path.relpath(path, staged.site)): path
            for path in staged.files()
            if os.path.lexists(path)
        }

    def _clashes(self, installed: Distribution, places: set[str]) -> bool:
        """NVIDIA's libraries for two CUDA majors have different names and the same files."""
        return installed.name in self._plan.clashes or (
            installed.name.startswith("nvidia-")
            and _substantial(places & self._files[installed.info])
        )

    def _is_there(self, staged: Distribution) -> bool:
        found = self.visible.get(staged.name)
        if not found or found.version != staged.version:
            return False
        if sum(each.name == staged.name for each in self._own if each.version) > 1:
            return False
        paths = (os.path.relpath(path, staged.site) for path in staged.files())
        return all(
            same_content(found.site / path, staged.site / path)
            for path in paths
            if not path.startswith(("../", f"{staged.info.name}/"))
        )

    def _check_not_shadowed(self, names: set[str]) -> None:
        path = self._layout.path
        ahead = path[: path.index(self._layout.purelib)] if self._layout.purelib in path else []
        for each in self._all:
            if each.name in names and each.site in ahead and each not in self._own:
                raise UsageError(
                    f"{each} in `{each.site}` would hide what is installed into the environment",
                    f"Remove it first: `{self._layout.python} -m pip uninstall {each.name}`.",
                )

    def _removable(self, installed: Distribution) -> set[str]:
        if not self._files[installed.info] and installed.version:
            raise UsageError(
                f"{installed} has to be replaced, and `{installed.info}` does not list its files",
                f"Remove it with the tool that installed it, or pass `--keep {installed.name}` to "
                "`gpustack resolve`.",
            )
        paths = self._files[installed.info] | set(map(str, installed.info.rglob("*")))
        paths.add(str(installed.info))
        inside = (f"{self._layout.root}/", *(f"{site}/" for site in self._layout.sites))
        # Behind a linked folder lie the files of another package, such as conda's libtorch.
        direct = {f for f in set(map(os.path.dirname, paths)) if os.path.realpath(f) == f}
        return {
            path
            for path in paths
            if path.startswith(inside) and os.path.dirname(path) in direct and _is_file(path)
        }

    def _overwritten(self, owner: Distribution, paths: set[str]) -> list[tuple[str, str]]:
        if not paths:
            return []
        message = f"`{min(paths)}` of {owner} is also a file of a locked package"
        if owner.name in self._plan.kept:
            hint = f"Leave that package out, or do not keep {owner.name}."
            raise ProblemError(f"{message}, and it is kept", hint, "conflicting-distributions")
        return [("conflicting-distributions", f"{message}, which overwrites it")]

    def _conda_warnings(self, old: Sequence[Distribution]) -> list[tuple[str, str]]:
        theirs = ", ".join(str(each) for each in old if each.info.name in self._conda)
        message = (
            f"{theirs}: installed by conda, which will still list that, and may put it back at its "
            "next install or update. `gpustack resolve --keep NAME` leaves a package alone"
        )
        return [("replaces-conda-package", message)] if theirs else []


def _conda_files(layout: Layout) -> dict[str, list[str]]:
    """For each .dist-info or .egg-info that conda put there, its package's Python files."""
    site = os.path.relpath(layout.purelib, layout.prefix) + "/"
    found = {}
    for record in (layout.prefix / "conda-meta").glob("*.json"):
        try:
            files = [
                name for name in json.loads(record.read_bytes())["files"] if name.startswith(site)
            ]
        except (ValueError, KeyError, TypeError, AttributeError):
            continue
        infos = {name[len(site) :].partition("/")[0] for name in files}
        infos = {name for name in infos if name.endswith((".dist-info", ".egg-info"))}
        for info in infos:
            installer = layout.purelib / info / "INSTALLER"
            # conda's record outlives a package that pip has since replaced.
            if not installer.is_file() or installer.read_bytes().strip() == b"conda":
                # Of a package with several distributions, which file is whose is not known.
                found[info] = [str(layout.prefix / name) for name in files if len(infos) == 1]
    return found


def _is_file(path: str) -> bool:
    return os.path.islink(path) or os.path.isfile(path)


def _lacks_library(files: Iterable[str]) -> bool:
    """As after removing one of two distributions that shared it."""
    return any(".so" in os.path.basename(path) and not os.path.lexists(path) for path in files)


def _substantial(shared: Iterable[str]) -> bool:
    """Packages of one namespace share an empty `__init__.py`, and its bytecode."""
    return any(not f.endswith(".pyc") and os.path.isfile(f) and os.path.getsize(f) for f in shared)
