"""What an install is given, and what it gives back."""

from __future__ import annotations

import threading
from pathlib import Path
from typing import TYPE_CHECKING, Any, Callable, Collection, Mapping, NamedTuple, Sequence

from resolver.runtime.pins import Pin
from resolver.runtime.transaction import backups

if TYPE_CHECKING:
    from resolver.runtime.checks.runner import Verdict


class InstallPlan(NamedTuple):
    """What installing needs from stack.json, as plain data that install.sh can carry."""

    python: str
    variant: str
    cpu_asked: bool
    pages: list[str]  # of the PyTorch index, such as cu128/torch/ or nightly/cu128/torch/
    preloads: list[str]
    disk_mib: int
    unhashed: list[dict[str, Any]]
    signatures: list[dict[str, str]]
    stack: list[str]  # the names of its builds, but for those that are kept
    clashes: list[str]  # distributions that own the same files as one of those
    kept: dict[str, str]
    from_pypi: Sequence[str] = ()  # the names of the builds that are PyPI's
    pyg_pages: Mapping[str, str] = {}  # by package, such as torch-2.8.0%2Bcu128.html
    request: dict[str, Any] | None = None  # the lock's, for the receipt


class InstallJob(NamedTuple):
    plan: InstallPlan
    pins: Sequence[Pin]
    lock_dir: Path
    target: Path
    uv: str | None  # None: use pip
    env: Mapping[str, str]  # for uv or pip; it holds the indexes, so that no command line does
    torch_index_url: str
    progress: Callable[[str], None]
    find_links: Sequence[str] = ()
    no_index: bool = False
    # Text of a locked address, and the same with the credentials that the lock leaves out.
    logins: Sequence[tuple[str, str]] = ()
    force: bool = False
    cpu: bool = False
    require_gpu: bool = False
    gpu_present: bool = False
    skip_gpu: bool = False
    timeout_s: float = 300
    uv_config: bool = False  # let uv read its own files, where nobody has read them for it
    pyg_index_url: str = ""
    lock: backups.LockChange | None = None  # to be written if and only if the install succeeds
    on_done: Callable[[], None] = lambda: None  # after a success, while the target is still held
    # The packages that uv fetches into `spare_cache`, as its own cache is damaged.
    uncached: Sequence[str] = ()
    spare_cache: Path | None = None
    stop: threading.Event | None = None
    # The packages that the user has agreed to have replaced, whatever they have done to them.
    consented: Collection[str] = ()
    # What `remove` takes out of the lock, and which of those packages the user named.
    unwanted: Collection[str] = ()
    named_for_removal: Collection[str] = ()


class PackageChange(NamedTuple):
    """A package that comes, goes or is replaced. A version is None where it is absent."""

    name: str
    old: str | None
    new: str | None

    def __str__(self) -> str:
        if self.old and self.new:
            note = " (other files)" if self.old == self.new else ""
            return f"~ {self.name} {self.old} -> {self.new}{note}"
        return f"+ {self.name} {self.new}" if self.new else f"- {self.name} {self.old}"


class Installed(NamedTuple):
    verdict: Verdict
    committed: bool  # False: the target is as it was
    exit_status: int
    changes: Sequence[PackageChange] = ()
    warnings: Sequence[tuple[str, str]] = ()  # each a code and a message


def names_of(job: InstallJob) -> list[str]:
    return [pin.name for pin in job.pins] + [entry["name"] for entry in job.plan.unhashed]
