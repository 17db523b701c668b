"""Hold an environment against other installs, once what a killed one left has been undone."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path
from typing import Callable, Collection, Iterator, Mapping

from resolver.runtime import interrupts
from resolver.runtime.disk import remove_tree
from resolver.runtime.environment.layout import Layout
from resolver.runtime.errors import UsageError
from resolver.runtime.transaction import backups, journal, swap


@contextlib.contextmanager
def held(layout: Layout, progress: Callable[[str], None]) -> Iterator[Path]:
    """Yield a path to work at, on the packages' file system. It is gone afterwards."""
    site = layout.purelib
    with contextlib.ExitStack() as stack:
        # A virtual environment may be swapped by another run, so hold it as a swap does.
        if (layout.prefix / "pyvenv.cfg").is_file() and os.access(layout.prefix.parent, os.W_OK):
            stack.enter_context(swap.staging(layout.prefix, progress))
        else:
            site.mkdir(parents=True, exist_ok=True)
            stack.enter_context(swap.exclusive(site / ".gpustack-lock", progress))
        recover(site, progress)
        _tidy(layout)
        try:
            yield site / journal.WORK
        finally:
            # With a journal still there, the folder holds the only copy of the old files.
            if not (site / journal.WORK / journal.JOURNAL).exists():
                remove_tree(site / journal.WORK)
            _tidy(layout)


@contextlib.contextmanager
def changed(
    layout: Layout, remove: Collection[str], add: Mapping[str, str], progress: Callable[[str], None]
) -> Iterator[Callable[[backups.LockChange | None, bool], None]]:
    """For the holder. The change is undone, unless the function that is yielded is called.

    That takes the lock that goes with the change, and whether to keep what both replace.
    """
    work = layout.purelib / journal.WORK

    def make_final(lock: backups.LockChange | None, keep: bool) -> None:
        entry = backups.next_entry(layout.purelib)
        with backups.committing(work, entry, lock, progress, kept=keep):
            entry.parent.mkdir(exist_ok=True)
            work.rename(entry)
        _tidy(layout)

    with journal.changed(work, remove, add, [layout.root / "bin", *layout.sites]):
        yield make_final


def _tidy(layout: Layout) -> None:
    if backups.last_entry(layout.purelib):
        backups.drop(layout.prefix)  # what a swap kept is now two steps back
    backups.tidy(layout.purelib)


def recover(site: Path, progress: Callable[[str], None]) -> None:
    work = site / journal.WORK
    if (work / journal.JOURNAL).exists():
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
                f"{hint}, or restore the old files with `python3 {work / journal.UNDO}`.",
                "unfinished-install",
            )
        progress(f"Undoing an install into {site} that did not finish")
        with interrupts.deferred():
            journal.undo(work)
    remove_tree(work)
