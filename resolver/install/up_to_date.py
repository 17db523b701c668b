"""Tell whether an environment is up to date: it holds a lock just as that was installed.

After each install, a note in our cache records what was installed and the state of its files. A
later run of the same lock compares the two, and downloads nothing if they agree.
"""

import contextlib
import hashlib
import os
import stat
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from resolver.install.notes import Note, digest_of
from resolver.model.finding import Notice
from resolver.model.host import Host
from resolver.runtime.environment import distributions, records
from resolver.runtime.environment.layout import Layout
from resolver.runtime.installer.in_place import python_without_bytecode
from resolver.runtime.installer.job import InstallJob
from resolver.runtime.installer.steps import (
    EXIT_FAILED,
    InstallCheck,
    check_gpu_possible,
    run_kernels,
)
from resolver.runtime.transaction import backups, recovery, swap

# These entries of site-packages come and go without any change to a package.
_TRANSIENT_PREFIXES = (".gpustack-", "__pycache__", ".lock")


class InstalledState(Struct, frozen=True):
    """The note on an environment, as its last install left it."""

    contents: str  # a digest of what was installed
    roots: list[str]  # the files and folders of the lock's packages
    files: str  # a digest of their names, sizes, modes and modification times
    changed_ns: int  # the latest change of any of their inodes, which no program can set back
    notices: tuple[Notice, ...] = ()  # from reading what was downloaded


class ReusedEnvironment(NamedTuple):
    """The result of running the kernels in an environment that is up to date."""

    check: InstallCheck
    notices: Sequence[Notice]  # as they were when it was installed


class _FileScan(NamedTuple):
    """The state of an environment's files, as far as `stat` tells it."""

    digest: str
    changed_ns: dict[str, int]  # when each file's inode last changed


class UpToDateCheck:
    """Compares one environment with the note on its last install, and writes that note."""

    def __init__(self, job: InstallJob, layout: Layout | None, hosts: Sequence[Host]) -> None:
        self._job = job
        self._layout = layout
        self._note = Note(InstalledState, job.target)
        plan = job.plan
        of_plan = (plan.python, plan.preloads, plan.kept, plan.unhashed, plan.clashes)
        of_receipt = (plan.variant, job.cpu_on_purpose, str(job.lock_dir.resolve()))
        import_path = layout.path if layout else None
        self._contents = digest_of([job.pins, of_plan, of_receipt, import_path, hosts])

    def remember(self, notices: Sequence[Notice]) -> None:
        """Note the state of the environment, which the caller has just installed and holds."""
        with contextlib.suppress(OSError):
            roots = self._roots()
            scan = self._scan(roots)
            state = InstalledState(
                contents=self._contents,
                roots=roots,
                files=scan.digest,
                changed_ns=max(scan.changed_ns.values()),
                notices=tuple(notices),
            )
            self._note.write(state)

    def reuse(self, lock: backups.LockChange | None) -> ReusedEnvironment | None:
        """Run the kernels in an environment that is up to date, and write the lock if they pass.

        Return None if it has to be installed: it is not up to date, or the kernels fail.
        """
        job = self._job
        if any(entry.get("path") for entry in job.plan.unhashed):
            return None  # a folder of source may have changed in any way
        if self._noted_state() is None:
            return None
        if job.checks.require_gpu:
            check_gpu_possible(job.plan.variant)

        with self._held() as work:
            state = self._noted_state()  # again, as we may have waited for another install
            if state is None or not self._files_are_unchanged(state):
                return None
            job.progress("The environment holds this lock already")
            check = run_kernels(job, self._python_for_checks(work))
            if check.exit_status == EXIT_FAILED:
                job.progress("It fails its check, so it is installed afresh")
                return None
            if lock and check.may_commit:
                backups.rewrite_lock(self._backup_homes(), lock, job.progress)
            return ReusedEnvironment(check, state.notices)

    def _noted_state(self) -> InstalledState | None:
        """Return the note on the environment, if its last install was of this very lock."""
        state = self._note.read()
        if state and state.contents == self._contents:
            return state
        return None

    def _held(self) -> contextlib.AbstractContextManager[Path]:
        if self._layout:
            return recovery.held(self._layout, self._job.progress)
        return swap.staging(self._job.target, self._job.progress)

    def _python_for_checks(self, work: Path) -> str:
        if self._layout is None:
            return str(self._job.target / "bin" / "python")
        work.mkdir()
        return python_without_bytecode(self._layout, work)

    def _backup_homes(self) -> list[Path]:
        if self._layout:
            return [self._layout.purelib, self._job.target]
        return [self._job.target]

    def _files_are_unchanged(self, state: InstalledState) -> bool:
        try:
            scan = self._scan(state.roots)
        except OSError:
            return False
        if scan.digest != state.files:
            return False

        # A new link from uv's cache changes an inode too, so only the bytes can tell.
        doubted = [path for path, time_ns in scan.changed_ns.items() if time_ns > state.changed_ns]
        if not doubted:
            return True
        self._job.progress(f"Checking the hashes of {len(doubted)} files")
        if records.differing(doubted, records.read_hashes(self._sites()).by_path):
            return False
        self._note.write(replace(state, changed_ns=max(scan.changed_ns.values())))
        return True

    def _sites(self) -> list[Path]:
        if self._layout:
            return [site for site in self._layout.path if site.is_dir()]
        return distributions.site_packages(self._job.target)

    def _roots(self) -> list[str]:
        """Return the files and folders that hold the lock's packages, or decide how they load."""
        job = self._job
        names = {*job.names, *job.plan.kept}
        roots = {str(job.target / "pyvenv.cfg"), str(job.target / distributions.RECEIPT)}
        for site in self._sites():
            roots.add(str(site / distributions.RECEIPT))
            roots.update(str(path) for path in site.glob("*.pth"))
            for package in distributions.read_site(site):
                if package.name in names:
                    paths = [str(package.info), *package.files()]
                    roots.update(distributions.top_entry(path, site) for path in paths)
        return sorted(root for root in roots if os.path.exists(root))

    def _scan(self, roots: Iterable[str]) -> _FileScan:
        python = str(self._job.target / "bin" / "python")
        if self._layout:
            python = self._layout.python
        facts: list[object] = [os.path.realpath(python), os.stat(python).st_mtime_ns]
        for site in self._sites():
            names = [name for name in os.listdir(site) if not name.startswith(_TRANSIENT_PREFIXES)]
            facts.append(sorted(names))

        changed_ns = {}
        for path, status in _walk(roots):
            facts.append((path, status.st_size, status.st_mode, status.st_mtime_ns))
            changed_ns[path] = status.st_ctime_ns
        digest = hashlib.sha256(ascii(facts).encode()).hexdigest()
        return _FileScan(digest, changed_ns)


def _walk(roots: Iterable[str]) -> Iterator[tuple[str, os.stat_result]]:
    """Yield every file with its status, but for bytecode, which Python checks by itself."""
    pending = [root for root in roots if not root.endswith("/__pycache__")]
    while pending:
        path = pending.pop()
        status = os.stat(path)
        if not stat.S_ISDIR(status.st_mode):
            yield path, status
        elif not os.path.islink(path):
            names = sorted(os.listdir(path))
            pending += [f"{path}/{name}" for name in names if name != "__pycache__"]
