"""Install a lock: build beside the target, check, and only then swap."""

from __future__ import annotations

import os
import re
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Callable, Sequence

from resolver.runtime import process
from resolver.runtime.background import compiling, meanwhile
from resolver.runtime.checks.runner import check_environment
from resolver.runtime.disk import move_into, remove_tree
from resolver.runtime.environment import distributions, receipt, records
from resolver.runtime.environment.pythons import find_python
from resolver.runtime.environment.target import InstallTarget, check_keeps_cuda, check_space
from resolver.runtime.errors import UnavailableError
from resolver.runtime.index.failures import DamagedCacheError
from resolver.runtime.installer.fetch import create_environment, fill
from resolver.runtime.installer.job import Installed, InstallJob, names_of
from resolver.runtime.transaction import backups, recovery, swap
from resolver.runtime.transaction.handover import Handover, receipt_for
from resolver.runtime.transaction.losses import given_up, refuse

if TYPE_CHECKING:
    from resolver.runtime.checks.runner import Verdict

_LIBRARY = re.compile(r"nvidia-|(pytorch-)?triton")
_WAY_ON = (
    "To keep a package, add it to the request, or have `gpustack resolve --keep NAME` take it as "
    "it is. `--in-place` touches only the packages that must change."
)
_LARGE_MIB = 200
_STAGE, _CACHE = ".gpustack-large", ".gpustack-cache"


def install(job: InstallJob, inspect: Callable[[Sequence[Path]], None] | None = None) -> Installed:
    """Build a new environment beside the target, check it, and swap it in.

    A stack that fails is thrown away, and one short of `require_gpu` replaces no environment.
    `inspect` sees the new site-packages before any of it is run, and may raise to stop there.
    """
    plan, target = job.plan, job.target
    if job.require_gpu:
        check_gpu_possible(plan.variant)
    with swap.staging(target, job.progress) as new:
        for site in distributions.site_packages(target):
            recovery.recover(site, job.progress)
            backups.tidy(site)
        if plan.variant == "cpu" and not (job.cpu or plan.cpu_asked):
            check_keeps_cuda(InstallTarget(target))
        handover = Handover(target, job, job.lock_dir)
        if not job.force:
            _refuse_before_download(job, handover)

        base = find_python(plan.python, uv=job.uv, env=job.env, progress=job.progress, like=target)
        job.progress(f"Installing {len(names_of(job))} packages for Python {plan.python}")
        warnings = fill_soundly(job, new, lambda each: _build(each, base, new))
        python, site = str(new / "bin" / "python"), distributions.site_packages(new)[0]
        libraries = [site / name for name in plan.preloads if (site / name).is_file()]
        if libraries:
            (site / distributions.PRELOAD).write_text(preload_line(libraries, new))
        handover.carry_settings(new)

        with compiling(base, site, _spare_cores() * _is_large(job)):
            if inspect:
                inspect([site])
            verdict, exit_status = judge(job, python)
        is_first = not (target / "pyvenv.cfg").exists()
        if exit_status == 1 or (exit_status == 3 and not is_first):
            return Installed(verdict, False, exit_status, warnings=warnings)

        swap.relocate(new)
        (new / distributions.RECEIPT).write_text(receipt_for(job, new))
        changes, losses = handover.changes(new), handover.losses(new)
        same_python = handover.has_same_python(new)
        if not job.force:  # again, as only now is all known, and the user may have gone on working
            refuse(losses, target, _WAY_ON)
            replaces_files = not same_python or any(change.old for change in changes)
            handover.refuse_if_in_use(replaces_files=replaces_files)
        handover.carry_files(new)
        if changes or losses or not same_python:
            swap.commit(new, target, job.lock, job.progress, keep=True)
        else:
            swap.renew(new, target)
            if job.lock:
                backups.rewrite_lock(
                    [target / site.relative_to(new), target], job.lock, job.progress
                )
        job.on_done()
        return Installed(verdict, True, exit_status, changes, [*warnings, *given_up(losses)])


def _refuse_before_download(job: InstallJob, handover: Handover) -> None:
    versions: dict[str, str | None] = dict.fromkeys(names_of(job))
    versions.update({pin.name: pin.version for pin in job.pins})
    refuse(handover.foreseen_losses(versions), job.target, _WAY_ON)
    installed = distributions.distributions(job.target).values()
    moves_on = any(versions.get(each.name) not in (None, each.version) for each in installed)
    handover.refuse_if_in_use(replaces_files=moves_on)
    check_space(job.plan.disk_mib, [job.target.parent, *cache_of(job)])


def _is_large(job: InstallJob) -> bool:
    """Whether its imports take long enough for compiling ahead to pay."""
    return job.plan.disk_mib >= _LARGE_MIB or any(map(_LIBRARY.match, names_of(job)))


def _spare_cores() -> int:
    return len(os.sched_getaffinity(0)) - 1


def _build(job: InstallJob, base: str, new: Path) -> None:
    """The small packages come by themselves, and are compiled while the large ones download."""
    create_environment(job, base, new)
    python, site = str(new / "bin" / "python"), distributions.site_packages(new)[0]
    if not (job.uv and any(_LIBRARY.match(pin.name) for pin in job.pins)):
        fill(job, python, job.pins)
        return
    builds = set(job.plan.stack) - {"torchrec"}
    large = [pin for pin in job.pins if pin.name in builds or _LIBRARY.match(pin.name)]
    # uv lets one install at a time into a folder.
    stage, job = new / _STAGE, job._replace(stop=threading.Event())
    alone = job._replace(plan=job.plan._replace(unhashed=[]))
    with meanwhile(lambda: fill(alone, python, large, prefix=stage), job.stop) as wait:
        fill(job, python, [pin for pin in job.pins if pin not in large])
        with compiling(base, site, 1):
            wait()
    move_into(stage, new)


def fill_soundly(
    job: InstallJob, root: Path, attempt: Callable[[InstallJob], None]
) -> list[tuple[str, str]]:
    """Have `attempt` install under `root`, and again if uv's cache was damaged. Returns warnings.

    uv checks a wheel's hash once, and from then on links to the files that it unpacked.
    """
    root.mkdir(parents=True)
    started_ns = root.stat().st_mtime_ns
    try:
        attempt(job)
        names = records.damaged(distributions.staged_sites(root), started_ns) if job.uv else []
        what, cure = f"uv's cache holds damaged files of {', '.join(names)}", ["", *names]
    except DamagedCacheError:
        names, what, cure = names_of(job), "uv could not read its cache", []
    if not names:
        return []
    job.progress(f"{what}: fetching afresh")
    message = f"{what}. `uv cache clean{' '.join(cure)}` mends that"
    remove_tree(root)
    root.mkdir()
    try:
        attempt(job._replace(uncached=names, spare_cache=root / _CACHE))
    except UnavailableError as error:
        raise UnavailableError(error.message, f"{message}. {error.hint or ''}") from error
    remove_tree(root / _CACHE)
    return [("damaged-cache", message)]


def judge(job: InstallJob, python: str) -> tuple[Verdict, int]:
    """Run the checks, and give the exit status that their verdict calls for."""
    plan = job.plan
    verdict = check_environment(
        python,
        signatures=plan.signatures,
        locked={**plan.kept, **{pin.name: pin.version for pin in job.pins if pin.version}},
        cpu_wanted=receipt.cpu_wanted(job) or (plan.variant == "cpu" and not job.gpu_present),
        gpu_present=job.gpu_present,
        skip_gpu=job.skip_gpu,
        timeout_s=job.timeout_s,
        progress=job.progress,
    )
    return verdict, {"passed": 0, "failed": 1, "unverified": 3 * job.require_gpu}[verdict["status"]]


def check_gpu_possible(variant: str) -> None:
    """For `--require-gpu`."""
    if variant == "cpu":
        raise UnavailableError(
            "`--require-gpu` is given, and this is a CPU stack",
            "Resolve on a machine with an NVIDIA GPU, or drop `--require-gpu`.",
            "gpu-unavailable",
        )


def cache_of(job: InstallJob) -> list[Path]:
    if job.uv is None:
        return []
    found = process.run([job.uv, "--no-config", "cache", "dir"], timeout_s=60, env=job.env)
    return [Path(found.stdout.strip()).absolute()] if found.ok else []


def preload_line(libraries: Sequence[Path], prefix: Path) -> str:
    names = [os.path.relpath(library, prefix) for library in libraries]
    paths = f"[os.path.join(sys.prefix, name) for name in {names!r}]"
    # A .pth line runs where comprehensions cannot see its imports.
    code = f"import ctypes, os, sys; list(map(ctypes.CDLL, filter(os.path.exists, {paths})))"
    return f"import sys; exec({code!r}, {{}})\n"
