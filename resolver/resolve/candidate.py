"""A lock that is made and not yet written, and the outcome once it is."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from resolver.lock.store import StoredLock
from resolver.model.catalog import Proof
from resolver.model.finding import Notice
from resolver.model.indexes import Indexes
from resolver.model.outcome import Change, Done, changes, changes_of_source
from resolver.resolve.task import Task


class CandidateLock(Struct, frozen=True, kw_only=True):
    """A lock in memory. An install may yet prove one of its wheels unfit."""

    stored: StoredLock
    files: Mapping[str, str]
    indexes: Indexes  # to install it from: also the folders of the wheels that were named by path
    proof: Proof | None
    notices: tuple[Notice, ...]  # on the request and the stack
    lock_notices: tuple[Notice, ...]  # on the lock, which hold for as long as it does

    def outcome(
        self, task: Task, saved_edits: Sequence[Path], installed: Done | None = None
    ) -> Done:
        """Return the outcome of writing this lock, or of the install that was to write it."""
        notices = [*self.notices, *self.lock_notices]
        for copy in saved_edits:
            notices.append(Notice("given-up", f"Your edited file is now `{copy}`"))
        done = installed or Done(stack=self.stored.lock.chosen, hosts=(), notices=())
        done = replace(
            done,
            hosts=task.request.hosts,
            notices=(*notices, *done.notices),
            proof=self.proof,
        )
        if done.installation and not done.installation.committed:
            return done
        return replace(done, lock=task.out, changes=self._changes_since(task.earlier))

    def _changes_since(self, earlier: StoredLock | None) -> tuple[Change, ...]:
        if earlier is None:
            return ()
        of_source = changes_of_source(earlier.lock.builds, self.stored.lock.builds)
        of_version = changes(pinned_versions(earlier), pinned_versions(self.stored))
        return (*of_source, *of_version)


def pinned_versions(stored: StoredLock) -> dict[str, str]:
    """Return the version, or the address, of each package that the lock pins or keeps."""
    versions = dict(stored.lock.kept)
    for pin in stored.pins:
        versions[pin.name] = pin.version or pin.url or ""
    return versions
