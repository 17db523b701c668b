"""`resolve --install` with nothing to change: no resolution, no download, no new environment.

uv keeps every pin that still fits, so the same inputs give the lock that they gave before.
"""

import contextlib
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from msgspec import Struct
from msgspec.structs import replace
from uv import find_uv_bin

from resolver.install.downloads import still_true
from resolver.install.notes import Note, digest_of
from resolver.install.options import InstallOptions
from resolver.install.run import NotIntactError, install_lock
from resolver.lock import store
from resolver.lock.platform import anonymous
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice
from resolver.model.indexes import Indexes, IndexOptions
from resolver.model.outcome import Done, Refused
from resolver.model.request import Solution
from resolver.resolve.earlier.record import record_request
from resolver.resolve.loop import ResolveLoop
from resolver.resolve.options import Provenance, ResolveOptions
from resolver.resolve.task import Task
from resolver.rules.evidence import proof_of
from resolver.runtime.redaction import bare, redact
from resolver.runtime.transaction import atomic_dir
from resolver.runtime.transaction.backups import hashes_of

Progress = Callable[[str], None]


class Answered(Struct, frozen=True):
    inputs: str  # their digest
    files: dict[str, str | None]  # the hashes of the lock that they gave
    notices: list[tuple[str, str]]  # on that lock


def settle(
    options: ResolveOptions,
    task: Task,
    solution: Solution,
    catalog: Catalog,
    indexes: Indexes,
    progress: Progress,
) -> Done | Refused:
    """Lock and install, unless all that is done already."""
    note = Note(Answered, task.out)
    # What a folder, a branch or an address holds is known only by asking it.
    repeatable = not task.wanted.direct
    inputs = _inputs(options, task, catalog, indexes) if repeatable else None
    answered, stored = note.read() if inputs and not options.upgrade else None, task.earlier
    if (
        answered
        and stored
        and answered.inputs == inputs
        and _still_stands(answered, task, solution)
    ):
        with contextlib.suppress(NotIntactError):
            outcome = install_lock(
                stored,
                task.out,
                options.target,
                indexes,
                catalog,
                progress,
                cpu=options.host.cpu,
                reuse="only",
            )
            if isinstance(outcome, Refused):
                return outcome
            of_stack = still_true(solution, stored.lock.chosen, task.request.hosts, catalog)
            of_lock = (Notice(*each) for each in answered.notices)
            return replace(
                outcome,
                hosts=task.request.hosts,
                notices=(*task.notices, *of_stack, *of_lock, *outcome.notices),
                proof=proof_of(solution.stack.builds, catalog),
                lock=task.out,
                still_fits=True,
            )

    settlement = ResolveLoop(options, task, catalog, indexes, progress)
    outcome = settlement.run()
    if inputs and isinstance(outcome, Done) and outcome.lock:
        files, notices = settlement.locked
        remarks = [(each.code, redact(each.message)) for each in notices]
        note.write(Answered(inputs, hashes_of(store.files_of(files)), remarks))
    return outcome


def _still_stands(answered: Answered, task: Task, solution: Solution) -> bool:
    locked = {build.identity for build in task.earlier.lock.builds} if task.earlier else set()
    return (
        all(build.identity in locked for build in solution.stack.builds)
        and hashes_of(atomic_dir.read(task.out, store.NAMES)) == answered.files
    )


def _inputs(options: ResolveOptions, task: Task, catalog: Catalog, indexes: Indexes) -> str:
    """All that decides a lock, but for the lock and the environment that are there."""
    package = Path(__file__).parents[1]
    code = [*sorted(package.rglob("*.py")), Path(find_uv_bin())]
    links = [path for link in indexes.find_links for path in _local_files(link)]
    # Which indexes are asked counts, and how they are reached does not.
    asked = [indexes.index_url, indexes.torch_index_url, indexes.pyg_index_url, indexes.no_index]
    asked += [*indexes.extra_index_urls, indexes.index_strategy, *indexes.find_links]
    options = replace(options, index=IndexOptions(), target=InstallOptions(), known_hosts=())
    recorded = record_request(options, task.wanted, (), task.out)
    # The request counts as the lock records it, whether it was typed again or inherited.
    options = replace(options, requirements=(), files=(), constraint_files=(), remove=())
    return digest_of(
        [
            recorded,
            replace(options, upgrade=False, explain=False, provenance=Provenance()),
            replace(task.request, hosts=anonymous(task.request.hosts), kept={}, pins_on={}),
            task.wanted,
            task.existing.kept,
            catalog.digest,
            [bare(str(each)) for each in asked],
            [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in code + links],
        ]
    )


def _local_files(link: str) -> Iterator[Path]:
    place = Path(unquote(urlsplit(link).path) if link.startswith("file:") else link)
    yield from filter(os.path.isfile, [place, *sorted(place.glob("*"))])
