"""Hold an environment that is changed in place, commit a change to it, or undo a killed one."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path
from typing import Callable, Collection, Iterator, Mapping

from resolver.runtime import interrupts
from resolver.runtime.disk import remove_tree
from resolver.runtime.environment.distributions import site_packages
from resolver.runtime.environment.layout import Layout
from resolver.runtime.errors import UsageError
from resolver.runtime.transaction import backups, journal, swap, undo


@contextlib.contextmanager
def held(layout: Layout, progress: Callable[[str], None]) -> Iterator[Path]:
    """Hold the environment against other installs, once what a killed one left has been undone.

    The path that is yielded is for work, on the packages' file system. It is gone afterwards.
    """
    site = layout.purelib
    work = site / undo.WORK
    with contextlib.ExitStack() as stack:
        # A virtual environment may be swapped by another run, so hold it as a swap does.
        if (layout.prefix / "pyvenv.cfg").is_file() and os.access(layout.prefix.parent, os.W_OK):
            stack.enter_context(swap.staging(layout.prefix, progress))
        else:
            site.mkdir(parents=True, exist_ok=True)
            stack.enter_context(swap.exclusive(site / swap.LOCK_FILE, progress))
        recover(site, progress)
        _tidy(layout)
        try:
            yield work
        finally:
            # With a journal still there, the folder holds the only copy of the old files.
            if not (work / undo.JOURNAL).exists():
                remove_tree(work)
            _tidy(layout)


def changed(
    layout: Layout, remove: Collection[str], add: Mapping[str, str]
) -> contextlib.AbstractContextManager[None]:
    """Change the held environment for the length of a block, or for good by `commit_change`."""
    work = layout.purelib / undo.WORK
    return journal.changed(work, remove, add, roots=[layout.root / "bin", *layout.sites])


def commit_change(
    layout: Layout,
    lock: backups.LockChange | None,
    progress: Callable[[str], None],
    *,
    keep_backup: bool,
) -> None:
    """Make the change of the enclosing `changed` block final and write the lock, both or neither.

    The work folder, with the journal and the old files, becomes the backup.
    """
    work = layout.purelib / undo.WORK
    entry = backups.next_entry(layout.purelib)
    with backups.committing(work, entry, lock, progress, restorable=keep_backup):
        entry.parent.mkdir(exist_ok=True)
        work.rename(entry)  # the commit; the lock is written on leaving this block
    _tidy(layout)


def _tidy(layout: Layout) -> None:
    if backups.last_entry(layout.purelib):
        backups.drop(layout.prefix)  # the backup of a swap is now two steps back
    backups.tidy(layout.purelib)


def recover_sites(venv: Path, progress: Callable[[str], None]) -> None:
    """Settle what any change in place has left in a virtual environment that is to be swapped."""
    for site in site_packages(venv):
        recover(site, progress)
        backups.tidy(site)


def recover(site: Path, progress: Callable[[str], None]) -> None:
    """Undo the change that a killed install has left in this site-packages, if there is one."""
    work = site / undo.WORK
    if (work / undo.JOURNAL).exists():
        _check_can_undo(work)
        progress(f"Undoing an install into {site} that did not finish")
        with interrupts.deferred():
            undo.undo_change(work)
    remove_tree(work)


def _check_can_undo(work: Path) -> None:
    """Raise if the journal is damaged, or if undoing it would lose someone's later work."""
    hint = f"Delete `{work}` to go on from the environment as it is now"
    try:
        touched = journal.touched_since(work)
    except ValueError as error:
        message = f"The journal of an unfinished install cannot be read: {error}"
        raise UsageError(message, f"{hint}.", "unfinished-install") from error
    if touched:
        raise UsageError(
            f"An install was killed halfway, and something else has changed `{touched[0]}` "
            "since, which undoing the install would lose",
            f"{hint}, or restore the old files with `python3 {work / undo.SCRIPT}`.",
            "unfinished-install",
        )
