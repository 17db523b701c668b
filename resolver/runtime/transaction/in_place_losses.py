"""What a change in place, or its rollback, would take from the user."""

from __future__ import annotations

import contextlib
import json
import os
from typing import Collection, Mapping, NamedTuple, Sequence

from resolver.runtime.environment import distributions, records
from resolver.runtime.environment.distributions import Distribution
from resolver.runtime.environment.layout import Layout
from resolver.runtime.environment.receipt import Receipt
from resolver.runtime.installer.job import InstallJob, names_of
from resolver.runtime.transaction.losses import Loss, changed_files, is_made_by_tools, same_content
from resolver.runtime.transaction.origin import Origins


class FileChange(NamedTuple):
    """The files that go and come, with the packages that they make up."""

    remove: Collection[str]
    add: Mapping[str, str]  # each new file's place, and where it is staged
    leaving: Sequence[Distribution]
    arriving: Sequence[Distribution]


def losses_in_place(
    layout: Layout, change: FileChange, receipt: Receipt, job: InstallJob | None
) -> list[Loss]:
    """Return the builds that no index can give back, and the files that are the user's work."""
    consented = (*job.consented, *job.named_for_removal) if job else ()
    leaving = [each for each in change.leaving if each.version and each.name not in consented]
    origins = Origins(layout.visible(), receipt, job)
    losses = origins.losses(leaving, {each.name: each for each in change.arriving})
    for path, reason in sorted(_lost_files(layout, change, receipt, job).items()):
        losses.append(Loss(os.path.relpath(path, layout.purelib.parent), reason))
    return losses


def _lost_files(
    layout: Layout, change: FileChange, receipt: Receipt, job: InstallJob | None
) -> dict[str, str]:
    own = [each for site in layout.sites for each in distributions.read_site(site)]
    owners: dict[str, list[Distribution]] = {}
    for package in own:
        for path in package.files():
            owners.setdefault(path, []).append(package)
    hashes = records.read_hashes(layout.sites)[0]
    of_conda = _conda_hashes(layout)
    locked = names_of(job) if job else receipt.packages
    consented = job.consented if job else ()
    ours = {str(layout.purelib / name) for name in (distributions.RECEIPT, distributions.PRELOAD)}

    lost, to_compare = {}, []
    for path in set(change.remove) - ours:
        packages = owners.get(path, [])
        if is_made_by_tools(path) or any(each.name in consented for each in packages):
            continue
        if path in change.add and same_content(path, change.add[path]):
            continue
        if receipt.wrote(layout.prefix, path):
            continue
        if of_conda.get(path):
            hashes.setdefault(path, {})[of_conda[path]] = "conda"
        elif path in of_conda and (os.path.islink(path) or not packages):
            continue  # conda can put it back, and nothing tells whether it was changed
        elif not packages:
            lost[path] = "added"
            continue
        goes = [each for each in packages if each in change.leaving or each.name in locked]
        if packages and not goes:
            lost[path] = f"a file of {packages[0]}"
        else:
            to_compare.append(path)
    return {**lost, **changed_files(to_compare, hashes)}


def _conda_hashes(layout: Layout) -> dict[str, str]:
    """Return each file that conda installed, with its SHA-256 where conda recorded one.

    conda edits files after their RECORD is written, so that alone would call them changed.
    """
    hashes = {}
    for path in (layout.prefix / "conda-meta").glob("*.json"):
        with contextlib.suppress(ValueError, KeyError, TypeError, AttributeError):
            record = json.loads(path.read_bytes())
            hashes.update({f"{layout.prefix}/{name}": "" for name in record["files"]})
            for file in record["paths_data"]["paths"]:
                if file.get("path_type") != "softlink":
                    digest = file.get("sha256_in_prefix") or file.get("sha256") or ""
                    hashes[f"{layout.prefix}/{file['_path']}"] = digest
    return hashes
