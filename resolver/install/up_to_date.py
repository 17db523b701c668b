"""Whether an environment still holds a lock, just as it was installed and checked."""

import contextlib
import hashlib
import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from resolver.install.downloads import Downloads
from resolver.install.notes import Note, digest_of
from resolver.model.finding import Notice
from resolver.runtime.environment import distributions, receipt, records
from resolver.runtime.environment.layout import Layout
from resolver.runtime.installer import fresh
from resolver.runtime.installer.in_place import without_bytecode
from resolver.runtime.installer.job import Installed, InstallJob, names_of
from resolver.runtime.transaction import backups, recovery, swap

_OURS = (".gpustack-", "__pycache__", ".lock")


class Sealed(Struct, frozen=True):
    contents: str  # a digest of what was installed
    roots: list[str]  # the files and folders of the lock's packages
    files: str  # a digest of their names, sizes, modes and modification times
    changed_ns: int  # the latest change of any of their inodes, which no program can set back
    notices: tuple[Notice, ...] = ()  # from reading what was downloaded


class Seal:
    def __init__(self, job: InstallJob, layout: Layout | None, downloads: Downloads) -> None:
        self._downloads = downloads
        self._job, self._layout, self._note = job, layout, Note(Sealed, job.target)
        plan = job.plan
        of_plan = plan.python, plan.preloads, plan.kept, plan.unhashed, plan.clashes
        of_receipt = plan.variant, receipt.cpu_wanted(job), str(job.lock_dir.resolve())
        self._contents = digest_of(
            [job.pins, of_plan, of_receipt, layout and layout.path, downloads.hosts]
        )

    def renew(self) -> None:
        """For the holder of an environment that has just been installed."""
        with contextlib.suppress(OSError):
            roots = self._roots()
            files, changed = self._look(roots)
            notices = tuple(self._downloads.notices)
            self._note.write(Sealed(self._contents, roots, files, max(changed.values()), notices))

    def recheck(self) -> Installed | None:
        """Run the kernels. None unless it is intact and they find no fault with it."""
        job, layout, sealed = self._job, self._layout, self._note.read()
        # A folder of source may have changed in any way.
        from_folder = any(each.get("path") for each in job.plan.unhashed)
        if from_folder or not (sealed and sealed.contents == self._contents):
            return None
        if job.require_gpu:
            fresh.check_gpu_possible(job.plan.variant)
        with (
            recovery.held(layout, job.progress)
            if layout
            else swap.staging(job.target, job.progress) as work
        ):
            if not self._is_intact():
                return None
            job.progress("The environment holds this lock already")
            python = str(job.target / "bin" / "python")
            if layout:
                work.mkdir()
                python = without_bytecode(layout, work)
            verdict, exit_status = fresh.judge(job, python)
            if exit_status == 1:
                job.progress("It fails its check, so it is installed afresh")
                return None
            homes = [layout.purelib, job.target] if layout else [job.target]
            if job.lock and exit_status == 0:
                backups.rewrite_lock(homes, job.lock, job.progress)
            self._downloads.notices = list(sealed.notices)
            return Installed(verdict, exit_status == 0, exit_status, ())

    def _is_intact(self) -> bool:
        sealed = self._note.read()  # again, as we may have waited for another install
        if not (sealed and sealed.contents == self._contents):
            return False
        try:
            files, changed = self._look(sealed.roots)
        except OSError:
            return False
        if files != sealed.files:
            return False
        # A new link from uv's cache changes an inode too, so only the bytes can tell.
        if doubted := [path for path, time_ns in changed.items() if time_ns > sealed.changed_ns]:
            self._job.progress(f"Checking the hashes of {len(doubted)} files")
            if records.differing(doubted, records.read_hashes(self._sites())[0]):
                return False
            self._note.write(replace(sealed, changed_ns=max(changed.values())))
        return True

    def _sites(self) -> list[Path]:
        if self._layout:
            return [site for site in self._layout.path if site.is_dir()]
        return distributions.site_packages(self._job.target)

    def _roots(self) -> list[str]:
        job = self._job
        names = {*names_of(job), *job.plan.kept}
        roots = {str(job.target / name) for name in ("pyvenv.cfg", distributions.RECEIPT)}
        for site in self._sites():
            inside = f"{site}/"
            roots.update(map(str, (*site.glob("*.pth"), site / distributions.RECEIPT)))
            for each in (each for each in distributions.read_site(site) if each.name in names):
                roots.update(
                    inside + path[len(inside) :].partition("/")[0]
                    if path.startswith(inside)
                    else path
                    for path in (str(each.info), *each.files())
                )
        return sorted(filter(os.path.exists, roots))

    def _look(self, roots: Iterable[str]) -> tuple[str, dict[str, int]]:
        """The digest of the files, and when each inode last changed."""
        python = self._layout.python if self._layout else self._job.target / "bin" / "python"
        facts: list[object] = [os.path.realpath(python), os.stat(python).st_mtime_ns]
        for site in self._sites():
            facts.append(sorted(name for name in os.listdir(site) if not name.startswith(_OURS)))
        changed = {}
        for path, about in _walk(roots):
            facts.append((path, about.st_size, about.st_mode, about.st_mtime_ns))
            changed[path] = about.st_ctime_ns
        return hashlib.sha256(ascii(facts).encode()).hexdigest(), changed


def _walk(paths: Iterable[str]) -> Iterator[tuple[str, os.stat_result]]:
    """Every file but bytecode, which Python checks against its source."""
    pending = [path for path in paths if not path.endswith("/__pycache__")]
    while pending:
        path = pending.pop()
        about = os.stat(path)
        if not stat.S_ISDIR(about.st_mode):
            yield path, about
        elif not os.path.islink(path):
            pending += (f"{path}/{n}" for n in sorted(os.listdir(path)) if n != "__pycache__")
