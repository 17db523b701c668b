"""From one virtual environment to the next: what changes, what would be lost, and what is carried.

An install and a rollback both swap a whole environment, so both go through a `Handover`.
"""

from __future__ import annotations

import os
from pathlib import Path
from typing import Collection, Mapping

from resolver.runtime import digests
from resolver.runtime.disk import link_or_copy
from resolver.runtime.environment import distributions, receipt, records
from resolver.runtime.environment.distributions import Distribution
from resolver.runtime.environment.in_use import refuse_if_in_use
from resolver.runtime.environment.inventory import Inventory, files_under
from resolver.runtime.installer.job import InstallJob, PackageChange, names_of
from resolver.runtime.transaction import carry, venv_settings
from resolver.runtime.transaction.losses import Loss, changed_files, is_made_by_tools, same_content
from resolver.runtime.transaction.origin import Origins

# What `python -m venv` and virtualenv put into an environment unasked.
_SEEDS = {"pip", "setuptools", "wheel", "pkg-resources"}


class Handover:
    """The environment at `folder`, as one that is about to be replaced. It need not exist."""

    def __init__(self, folder: Path, job: InstallJob | None, lock_dir: Path | None) -> None:
        """A rollback has no `job`. `lock_dir` may hold the lock that the environment came from."""
        self._folder = folder
        self._job = job
        self._receipt = receipt.read(folder, likely_lock=lock_dir)
        self._origins = Origins(distributions.distributions(folder), self._receipt, job)

    def foreseen_losses(self, versions: Mapping[str, str | None]) -> list[Loss]:
        """Return what an environment with these packages would lose, before any is downloaded.

        A version is None for a package that is given by its place.
        """
        if not self._exists():
            return []
        old = Inventory(self._folder)
        carry.check_can_carry(old)
        seeds = {each.name for each in self._seeds_to_carry(old, versions, self._python())}
        may_return = {
            each.name
            for each in old.packages
            if each.name in versions and versions[each.name] in (None, each.version)
        }
        return self._losses(old, {**versions, **dict.fromkeys(seeds)}, may_return | seeds, None)

    def losses(self, new: Path) -> list[Loss]:
        """Return what would be lost if the environment at `new` took this one's place now."""
        if not self._exists():
            return []
        old, successor = Inventory(self._folder), Inventory(new)
        carry.check_can_carry(old)
        versions = {each.name: each.version for each in successor.packages}
        return self._losses(old, versions, (), successor) + carry.collisions(old, successor)

    def _losses(
        self,
        old: Inventory,
        versions: Mapping[str, str | None],
        may_return: Collection[str],
        successor: Inventory | None,
    ) -> list[Loss]:
        dropped = self._added_by_user(old, versions)
        losses = [Loss(str(each), "the new environment lacks it") for each in dropped]
        replaced = [each for each in old.packages if each not in dropped and each.version]
        leaving = [each for each in replaced if each.name not in may_return and not _is_seed(each)]
        named = self._job.named_for_removal if self._job else ()
        leaving = [each for each in leaving if each.name not in named]
        losses += self._origins.losses(leaving, successor.by_name if successor else {})
        # Another installer's RECORD may be wrong, which only the same release's own files can show.
        unsure = [each for each in replaced if each.name in may_return]
        unsure = [each for each in unsure if not self._receipt.installed(each)]
        return losses + self._lost_files(old, dropped, unsure, successor)

    def _added_by_user(
        self, old: Inventory, versions: Mapping[str, str | None]
    ) -> list[Distribution]:
        """Return the packages that the user installed, and that go with nothing in their place."""
        clashes = self._job.plan.clashes if self._job else ()
        pending = [
            each
            for each in old.packages
            if each.name in clashes or versions.get(each.name, each.version) != each.version
        ]
        needed_by_replaced = {each.name for each in pending}
        while pending:
            for name in set(pending.pop().requires) - needed_by_replaced:
                if name in old.by_name and not _was_asked_for(old.by_name[name]):
                    needed_by_replaced.add(name)
                    pending.append(old.by_name[name])
        accounted = {*versions, *needed_by_replaced, *_SEEDS}
        return [
            each
            for each in old.packages
            if each.version
            and each.name not in accounted
            and not self._receipt.may_have_installed(each)
        ]

    def _lost_files(
        self,
        old: Inventory,
        dropped: Collection[Distribution],
        unsure: Collection[Distribution],
        successor: Inventory | None,
    ) -> list[Loss]:
        """Return the files that were changed in, or added to, the packages that stay or move on."""
        listed = [
            path
            for path, owner in old.owners.items()
            if owner not in dropped and not is_made_by_tools(path) and os.path.isfile(path)
        ]
        reasons = dict.fromkeys(old.unlisted_in_sites(), "added")
        reasons.update(changed_files(listed, old.hashes))
        unsure_tops = {_top(path, each.site) for each in unsure for path in each.files()}
        losses = []
        for path, reason in sorted(reasons.items()):
            relative = old.relative(path)
            if self._receipt.wrote(self._folder, path):
                continue
            if successor and same_content(path, successor.folder / relative):
                continue
            certain = all(_top(path, site) not in unsure_tops for site in old.sites)
            losses.append(Loss(_shown(path, old), reason, certain))
        return losses

    def changes(self, new: Path) -> list[PackageChange]:
        """Return each package that differs in the environment at `new`."""
        before, after = distributions.distributions(self._folder), distributions.distributions(new)
        changes = []
        for name in sorted({*before, *after}):
            old, successor = before.get(name), after.get(name)
            if old and successor and records.fingerprint(old) == records.fingerprint(successor):
                continue
            versions = (each.version if each else None for each in (old, successor))
            changes.append(PackageChange(name, *versions))
        return changes

    def has_same_python(self, new: Path) -> bool:
        """Return whether the environment at `new` runs on the same interpreter as this one."""
        old_python, new_python = (
            os.path.realpath(folder / "bin" / "python") for folder in (self._folder, new)
        )
        return old_python == new_python

    def holds_only_ours(self, *, besides: Path) -> bool:
        """Return whether gpustack installed each package that the other environment lacks."""
        installed = distributions.distributions(self._folder)
        leaving = [installed[each.name] for each in self.changes(besides) if each.old]
        return all(map(self._receipt.may_have_installed, leaving))

    def refuse_if_in_use(self, *, replaces_files: bool) -> None:
        """Raise if a running process would suffer from the swap."""
        if self._exists():
            sites = distributions.site_packages(self._folder)
            refuse_if_in_use(self._folder, sites, replaces_files=replaces_files, moves_folder=True)

    def carry_settings(self, new: Path) -> None:
        """Give a new environment what can alter its check: pyvenv.cfg, and the old one's pip."""
        if not self._exists():
            return
        venv_settings.carry_config(self._folder, new)
        self._carry_seeds(new)

    def _carry_seeds(self, new: Path) -> None:
        old = Inventory(self._folder)
        coming = distributions.distributions(new)
        for seed in self._seeds_to_carry(old, coming, distributions.python_of(new)):
            for path in {*seed.files(), *files_under(str(seed.info))}:
                relative = old.relative(path)
                inside = not relative.startswith("../")
                if inside and os.path.isfile(path) and not os.path.lexists(new / relative):
                    link_or_copy(path, new / relative)

    def _python(self) -> str | None:
        return self._job.plan.python if self._job else None

    def _seeds_to_carry(
        self, old: Inventory, coming: Collection[str], python: str | None
    ) -> list[Distribution]:
        """Return pip and its kin where no lock speaks of them, and the Python stays the same."""
        if distributions.python_of(self._folder) != python:
            return []
        unlocked = _SEEDS - set(coming) - self._receipt.packages
        return [each for each in old.packages if each.name in unlocked]

    def carry_files(self, new: Path) -> None:
        """Give a new environment the user's activation scripts, and their files and folders."""
        if self._exists():
            venv_settings.carry_scripts(self._folder, self._receipt, new)
            carry.carry_over(Inventory(self._folder), Inventory(new))

    def carry_back(self, backup: Path, *, was_carried: bool) -> None:
        """Bring a backup up to date with all that the user has done since it was made."""
        current = Inventory(self._folder)
        if not was_carried:
            # Such an install carried no settings and no empty folders, so the backup has the best.
            venv_settings.keep_scripts_beside(self._folder, backup)
        else:
            venv_settings.carry_config(self._folder, backup)
            venv_settings.carry_scripts(self._folder, self._receipt, backup)
            carry.forget_carried(Inventory(backup), current)
        carry.carry_over(current, Inventory(backup))
        self._carry_seeds(backup)

    def _exists(self) -> bool:
        return self._folder.is_dir()


def receipt_for(job: InstallJob, new: Path) -> str:
    """Return the receipt of a new environment, before the user's files are carried into it."""
    built = Inventory(new)
    locked = [each for each in built.packages if each.name in names_of(job)]
    releases = {each.name: records.fingerprint(each) for each in locked}
    # Some wheels have a wrong RECORD, and some packages write beside their code when imported.
    odd = [*built.unlisted_in_sites(), *records.of_another_size(locked)]
    files = {built.relative(path): digests.sha256(path) for path in odd if os.path.isfile(path)}
    return receipt.render(job, releases, {**files, **venv_settings.script_hashes(new)})


def _is_seed(package: Distribution) -> bool:
    """Return whether it came with the environment, perhaps in a distribution's own build."""
    return package.name in _SEEDS and not (package.info / "direct_url.json").exists()


def _was_asked_for(package: Distribution) -> bool:
    """Return whether pip marked it as named by the user. uv marks every package so."""
    return package.installer == "pip" and (package.info / "REQUESTED").exists()


def _top(path: str, site: Path) -> str:
    """Return the entry of site-packages that holds the path, or the path if it lies outside."""
    inside = f"{site}/"
    if not path.startswith(inside):
        return path
    return inside + path[len(inside) :].partition("/")[0]


def _shown(path: str, old: Inventory) -> str:
    """Return a short name for a file, or for the folder of the user's own that holds it."""
    while not old.is_shared_folder(os.path.dirname(path)) and path.startswith(f"{old.folder}/"):
        path = os.path.dirname(path)
    before, found, inside = old.relative(path).partition("site-packages/")
    return found + inside if found else before
