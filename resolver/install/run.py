"""`gpustack install`, and the install step of `resolve --install`."""

import os
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Literal

from msgspec.structs import replace
from uv import find_uv_bin

from resolver.catalog.current import current_lock
from resolver.catalog.load import load_catalog
from resolver.detect.local import detect_host_to_judge
from resolver.detect.system import local_platform
from resolver.index.settings import choose_indexes
from resolver.index.uv_env import uv_environment
from resolver.install.downloads import Downloads
from resolver.install.options import InstallOptions
from resolver.install.self_check import check_own_needs
from resolver.install.up_to_date import Seal
from resolver.lock import store
from resolver.lock.index_files import RefutedError
from resolver.lock.script import plan_of
from resolver.measure.installed import TOOLKIT
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding, Notice
from resolver.model.host import Host
from resolver.model.indexes import Indexes, IndexOptions
from resolver.model.lock import Lock
from resolver.model.outcome import Change, Done, Installation, Refused, RemedyCommand
from resolver.rules.fit import PLATFORM_RULES, check_fit
from resolver.rules.platform import check_lock_glibc
from resolver.runtime.environment import distributions
from resolver.runtime.environment.target import (
    InstallTarget,
    check_target,
    find_target,
)
from resolver.runtime.errors import UnavailableError, UsageError
from resolver.runtime.installer import manifest
from resolver.runtime.installer.fresh import install
from resolver.runtime.installer.in_place import install_in_place
from resolver.runtime.installer.job import InstallJob
from resolver.runtime.transaction import atomic_dir
from resolver.runtime.transaction.backups import LockChange


class NotIntactError(Exception):
    """The environment does not hold the lock, as it was checked."""


def install_folder(
    folder: Path,
    options: InstallOptions,
    index: IndexOptions,
    progress: Callable[[str], None],
    *,
    source: str | None,
    matrices: Sequence[Path],
    cpu: bool,
) -> Done | Refused:
    atomic_dir.recover(folder)
    stored = store.read_lock(folder)
    for build in stored.lock.builds:
        if not build.is_of(source):
            raise UsageError(
                f"The lock takes {build} from `{build.source}`, and `--source` is `{source}`",
                f"Installing never changes a lock: run `gpustack resolve --source {source}`.",
            )
    choose_target(options, folder, keeps=stored.lock.kept)
    catalog = load_catalog(matrices)
    if manifest.is_bundle(folder):
        progress("Checking the bundle's files")
        manifest.check_pins(stored.pins, manifest.check_files(folder))
        wheels = str(folder.absolute() / manifest.WHEELS)
        indexes = Indexes(find_links=(wheels,), no_index=True, cache_dir=os.getenv("UV_CACHE_DIR"))
    else:
        indexes = choose_indexes(index)
    try:
        outcome = install_lock(stored, folder, options, indexes, catalog, progress, cpu=cpu)
    except RefutedError as refuted:
        raise refuted.error from refuted
    except UnavailableError as error:
        if not (day := stored.lock.builds[0].nightly) or manifest.is_bundle(folder):
            raise
        hint = f"The nightlies of {day} may have expired: lock again with `--nightly --upgrade`."
        raise UnavailableError(error.message, f"{hint} {error.hint or ''}", error.code) from error
    return replace(outcome, lock=folder) if isinstance(outcome, Done) else outcome


def choose_target(
    options: InstallOptions, lock_dir: Path, *, keeps: Collection[str], installing: bool = True
) -> InstallTarget:
    target = find_target(
        options.venv, keeps=keeps, running_from=sys.prefix, in_place=options.in_place
    )
    if installing:
        check_target(target, lock_dir=lock_dir, force=options.force)
    return target


def install_lock(
    stored: store.StoredLock,
    folder: Path,
    options: InstallOptions,
    indexes: Indexes,
    catalog: Catalog,
    progress: Callable[[str], None],
    *,
    cpu: bool,
    logins: Sequence[tuple[str, str]] = (),
    files: Mapping[str, str] | None = None,
    reuse: Literal["never", "if-intact", "only"] = "never",
) -> Done | Refused:
    """Raises RefutedError if a declared build proves unfit once it is downloaded.

    The lock's `files` are written to `folder` if and only if the environment is put in place.
    With `reuse`, an environment that still holds just this lock only has its kernels run, and
    `only` raises NotIntactError where there is none.
    """
    lock = stored.lock
    target, layout = choose_target(options, folder, keeps=lock.kept, installing=False)
    here, notices = _this_host(lock, catalog)
    of_platform, of_gpu = _misfits(lock, here, catalog, cpu_meant=cpu or lock.cpu_asked)
    if of_platform or (of_gpu and not options.force):
        remedies = [
            RemedyCommand("Lock for this host instead, with `gpustack resolve --install`", None)
        ]
        if not of_platform:
            remedies.append(
                RemedyCommand("Pass `--force` to install it without running it on the GPU", None)
            )
        conflicts = tuple(dict.fromkeys([*of_platform, *of_gpu]))
        return Refused(
            headline="The lock does not fit this host",
            conflicts=conflicts,
            remedies=tuple(remedies),
            notices=tuple(notices),
        )
    notices += [Notice(finding.code, finding.message) for finding in dict.fromkeys(of_gpu)]

    if target == Path(sys.prefix).resolve() and not options.force:
        check_own_needs(stored.pins)
    had_pip = not layout and "pip" in distributions.distributions(target)
    job = InstallJob(
        plan=plan_of(lock, catalog),
        pins=stored.pins,
        lock_dir=folder,
        target=target,
        uv=find_uv_bin(),
        env=uv_environment(indexes),
        torch_index_url=indexes.torch_index_url,
        pyg_index_url=indexes.pyg_index_url,
        progress=progress,
        find_links=indexes.find_links,
        no_index=indexes.no_index,
        logins=logins,
        force=options.force,
        cpu=cpu,
        require_gpu=options.require_gpu,
        gpu_present=bool(here.gpus),
        skip_gpu=bool(of_gpu),
        timeout_s=options.timeout_s,
        consented=_with_their_parts(options.consented, stored, catalog),
        unwanted=options.unwanted,
        named_for_removal=options.named_for_removal,
        lock=LockChange(folder, store.files_of(files)) if files else None,
    )
    inspect = Downloads(stored, catalog)
    seal = Seal(job, layout, inspect)
    installed = None if reuse == "never" or options.force else seal.recheck()
    if installed is None:
        if reuse == "only":
            raise NotIntactError
        job = job._replace(on_done=seal.renew)
        installed = install_in_place(job, layout, inspect) if layout else install(job, inspect)
    notices += inspect.notices
    notices += [Notice(*warning) for warning in installed.warnings]
    changes = tuple(Change(*change) for change in installed.changes)
    if installed.committed and had_pip and not (target / "bin" / "pip").exists():
        message = f"The new environment has no pip: `{target}/bin/python -m ensurepip` adds it"
        notices.append(Notice("no-pip", message))
    return Done(
        stack=lock.chosen,
        hosts=lock.hosts,
        notices=tuple(notices),
        installation=Installation(
            target=target,
            verdict=installed.verdict,
            committed=installed.committed,
            exit_status=installed.exit_status,
            in_place=layout is not None,
            changes=changes,
        ),
    )


def _with_their_parts(named: Sequence[str], stored: store.StoredLock, catalog: Catalog) -> set[str]:
    """Return the packages that the doctor named, with their nightlies and torch's libraries."""
    names = set(named)
    names.update(name for name in catalog.clashes if name.partition("-nightly")[0] in named)
    if "torch" in named:
        names.update(pin.name for pin in stored.pins if TOOLKIT.match(pin.name))
    return names


def _this_host(lock: Lock, catalog: Catalog) -> tuple[Host, list[Notice]]:
    """With the lock's Python, which the installer finds or refuses by itself."""
    notices = []
    try:
        found = detect_host_to_judge(catalog.nvidia, rocm=lock.hosts[0].amd)
        host = found.host
        notices += [notice for notice in found.notices if notice.code == "gpu-unavailable"]
    except UnavailableError as error:
        host = local_platform()
        notices.append(Notice(error.code or "gpu-unavailable", error.message))
    wanted = lock.hosts[0]
    return replace(host, python=wanted.python, free_threaded=wanted.free_threaded), notices


def _misfits(
    lock: Lock, here: Host, catalog: Catalog, *, cpu_meant: bool
) -> tuple[list[Finding], list[Finding]]:
    """What stands against the lock here: in the platform, and in the GPU or its driver."""
    if here.machine != lock.hosts[0].machine:
        message = f"The lock is for {lock.hosts[0].machine}, and this host is {here.machine}"
        return [Finding("fail", "no-wheel-for-platform", message)], []
    of_platform: list[Finding] = []
    of_gpu: list[Finding] = []
    if lock.chosen.cpu:
        if here.gpus and not cpu_meant:
            message = f"The lock is a CPU stack, and this host has {here.gpus[0]}; `--cpu` takes it"
            of_gpu.append(Finding("fail", "cpu-build-on-gpu-host", message))
        here = replace(here, gpus=())
    for build in current_lock(lock, catalog).builds:
        for rule, finding in check_fit(here, build, catalog):
            if finding.status == "fail":
                (of_platform if rule in PLATFORM_RULES else of_gpu).append(finding)
    if not of_platform and (too_old := check_lock_glibc(here, lock.glibc)):
        of_platform.append(too_old)
    return of_platform, of_gpu
