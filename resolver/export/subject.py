"""What every format is made from, and what it gives back."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from resolver.export.sources import ExportIndexes, locked_url, plain
from resolver.lock.pages import page_urls
from resolver.lock.problem import clashing
from resolver.model.build import Build, Trap
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice
from resolver.model.host import Host
from resolver.model.lock import Lock, Unhashed
from resolver.runtime.errors import UsageError
from resolver.runtime.pins import Pin
from resolver.runtime.variables import variables_in


class Exported(NamedTuple):
    text: str
    notices: Sequence[Notice] = ()


class ExportedLock(NamedTuple):
    lock: Lock
    pins: Sequence[Pin]
    folder: Path
    sources: ExportIndexes
    catalog: Catalog

    @property
    def host(self) -> Host:
        return self.lock.hosts[0]

    @property
    def traps(self) -> list[Trap]:
        return [trap for build in self.lock.builds for trap in build.traps]

    @property
    def excluded(self) -> tuple[str, ...]:
        return clashing(self.lock.chosen, self.catalog.clashes)

    def builds_from(self, source: str) -> list[Build]:
        return [build for build in self.lock.builds if build.source == source]

    @property
    def pages(self) -> dict[str, str]:
        """By package, for those of the PyTorch index and of PyG."""
        given = self.sources
        return page_urls(self.lock.builds, given.torch_index_url, given.pyg_index_url)

    @property
    def variable_lines(self) -> dict[str, str]:
        """By package, the requirement of each one whose address holds a variable."""
        addresses = {each.name: each.url for each in self.pins if each.url}
        addresses |= {each.name: each.url for each in self.lock.unhashed if each.url}
        return {
            name: f"{name} @ {locked_url(url)}"
            for name, url in addresses.items()
            if variables_in([url])
        }

    @property
    def variables(self) -> list[str]:
        """The names of the variables that must be set where the export is installed."""
        return variables_in(self.variable_lines.values())

    def path_of(self, package: Unhashed) -> str:
        """A folder requirement, as seen from the current folder."""
        path = os.path.relpath(self.folder.resolve() / (package.path or ""))
        return plain(path, f"The folder of {package.name}")

    def heading(self, advice: str = "Do not edit: export the lock again.") -> list[str]:
        lock, host = self.lock, self.host
        return [
            f"Written by `gpustack export`. {advice}",
            f"{lock.chosen} ({lock.stack.variant})",
            f"For Python {host.python_label} on {host.machine}, with glibc {lock.glibc} or newer.",
        ]


def check_exportable(subject: ExportedLock) -> None:
    """Refuse a lock from which no format can make a new environment."""
    lock, sources = subject.lock, subject.sources
    for key, word in (("machine", subject.host.machine), ("variant", lock.stack.variant)):
        if not re.fullmatch(r"[a-z0-9_.]+", word):
            raise UsageError(f"The lock's `{key}` is not valid: {word[:40]!r}", "Lock again.")
    if lock.kept:
        raise UsageError(
            f"The lock has no files for {', '.join(lock.kept)}, which it keeps as installed, and "
            "an export starts from an empty environment",
            "Lock without `--keep`, or run the lock's install.sh where they are installed.",
        )
    for build in subject.builds_from("overlay"):
        if not (sources.folder_of(build) or sources.remote):
            raise UsageError(
                f"{build} is an in-house build, and no `--find-links` folder holds its wheel",
                "Name its folder or page with `--find-links`, or its `--extra-index-url`.",
            )


def check_needs_no_preload(subject: ExportedLock, instead: str) -> None:
    """For the formats that can name packages, but add no file of their own."""
    for trap in subject.traps:
        if trap.preloads:
            raise UsageError(
                f"This {trap.package} needs a start-up hook, which the format cannot hold: "
                f"{trap.why}",
                f"Lock a newer stack, export an image, or {instead}.",
                trap.code,
            )


def public_pin(pin: Pin) -> Pin:
    return pin._replace(url=locked_url(pin.url)) if pin.url else pin


def variables_notice(subject: ExportedLock, tool: str, keeps_values_in: str) -> Notice:
    """For the formats whose own tool expands the variables, with no scrubber after it."""
    message = (
        f"Set {', '.join(subject.variables)} where {tool} runs. It writes the values into "
        f"{keeps_values_in}, so do not commit or share that"
    )
    return Notice("needs-variables", message)


def comments(lines: Sequence[str]) -> str:
    return "".join(f"# {line}".rstrip() + "\n" for line in lines)
