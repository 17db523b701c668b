"""install.sh's main: the same install as gpustack's, judged by a table made at lock time."""

from __future__ import annotations

import argparse
import os
import re
import shutil
import sys
from pathlib import Path
from typing import Any, Collection

from resolver.runtime import interrupts
from resolver.runtime.environment.target import check_target, find_target
from resolver.runtime.errors import GpustackError, UsageError
from resolver.runtime.index.tools import InstallTools
from resolver.runtime.index.uv_cache import with_usable_cache
from resolver.runtime.installer import manifest
from resolver.runtime.installer.fresh import install
from resolver.runtime.installer.host_fit import check_platform, judge_gpus
from resolver.runtime.installer.in_place import install_in_place
from resolver.runtime.installer.job import InstallJob, InstallPlan
from resolver.runtime.pins import parse_pins
from resolver.runtime.read_limits import read_small
from resolver.runtime.redaction import redact
from resolver.runtime.scratch import scratch_dir
from resolver.runtime.transaction import atomic_dir
from resolver.runtime.verbose import show_commands

_READ = ("install.sh", "requirements.txt")
_NETWORK = re.compile(r"UV_|PIP_|SSL_C|(HTTPS?|ALL|NO)_PROXY$", re.IGNORECASE)
_UV_LOCAL = re.compile(r"UV_(CACHE_DIR|NO_CACHE|LINK_MODE|PYTHON_INSTALL_DIR)$")


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="install.sh",
        description="Install this lock, and run its kernels before keeping it.",
        epilog="example: sh install.sh --venv /opt/train --require-gpu",
    )
    add = parser.add_argument
    add(
        "--venv", default=".venv", metavar="DIR", help="an environment or a Python (default: .venv)"
    )
    add("--force", action="store_true", help="in spite of an unfit GPU, your changes or a job")
    add("--require-gpu", action="store_true", help="exit 3 unless the kernels ran on a GPU")
    add("--cpu", action="store_true", help="a CPU lock is meant, even where CUDA is present")
    add("--index-url", metavar="URL", help="a mirror of PyPI (or $UV_DEFAULT_INDEX)")
    add("--extra-index-url", action="append", default=[], metavar="URL", help="a further index")
    add("--no-pip-extra-index", action="store_true", help="leave out pip's extra-index-url")
    add("--torch-index-url", metavar="URL", help="one of PyTorch's (or $TORCH_INDEX_URL)")
    add("--pyg-index-url", metavar="URL", help="one of PyG's (or $PYG_INDEX_URL)")
    add("--find-links", action="append", default=[], metavar="DIR", help="a folder of wheels")
    add("--offline", action="store_true", help="use only --find-links and uv's cache")
    add("-v", "--verbose", action="store_true", help="show the commands that are run")
    return parser.parse_args(arguments)


def _bundle_environment() -> dict[str, str]:
    """No setting of this host's network is read, so none that is broken can stop the install."""
    env = {
        name: value
        for name, value in os.environ.items()
        if _UV_LOCAL.match(name) or not _NETWORK.match(name)
    }
    return {**env, "UV_OFFLINE": "1", "UV_PYTHON_DOWNLOADS": "never"}


def _from_bundle(job: InstallJob, listed: Collection[str], scratch: Path) -> InstallJob:
    """With its own uv and wheels, whatever indexes this host has set up."""
    uv, wheels = job.lock_dir / manifest.UV, job.lock_dir / manifest.WHEELS
    if not os.access(uv, os.X_OK):  # a copy may lose the mode, and a drive may be mounted noexec
        uv = Path(shutil.copy(uv, scratch))
        uv.chmod(0o700)
    present = list(wheels.glob("*"))
    own = [path for path in present if f"{manifest.WHEELS}/{path.name}" in listed]
    # uv might prefer a stray file. Links are the exception, as uv's cache goes by a wheel's path.
    if own != present:
        wheels = scratch / manifest.WHEELS
        wheels.mkdir()
        for path in own:
            (wheels / path.name).symlink_to(path)
    return job._replace(uv=str(uv), find_links=[str(wheels)], no_index=True, uv_config=False)


def _say(text: str) -> None:
    print(redact(text), file=sys.stderr, flush=True)


def _install(lock_dir: Path, facts: dict[str, Any], options: argparse.Namespace) -> int:
    plan, fits = InstallPlan(**facts["plan"]), facts["fits"]
    if any(atomic_dir.place_of(lock_dir, name) != lock_dir / name for name in _READ):
        raise UsageError(
            f"The lock in `{lock_dir}` is half written, by a run that was killed or still runs",
            "Run that command again.",
            "unfinished-install",
        )
    listing, bundled = lock_dir / "requirements.txt", facts.get("bundled")
    if bundled:
        _say("Checking the bundle's files")
        files = manifest.check_files(lock_dir)
    if not listing.is_file():
        raise UsageError(f"There is no `{listing}`", "Keep install.sh with the rest of its lock.")
    pins = parse_pins(read_small(listing, 16).decode("utf-8-sig", errors="replace"), str(listing))
    if bundled:
        manifest.check_pins(pins, files)
    pinned = {pin.name: pin.version for pin in pins}
    for name, version in facts["stack"].items():
        if pinned.get(name) != version:
            message = f"`{listing}` does not pin {name} {version}, which this script is made for"
            raise UsageError(message, "Restore the lock's files from version control.")
    target, layout = found = find_target(options.venv, keeps=plan.kept)
    check_target(found, lock_dir=lock_dir, force=options.force)
    check_platform(fits)
    gpu_present, misfit = judge_gpus(fits, plan.variant, cpu_meant=plan.cpu_asked or options.cpu)
    if misfit and not options.force:
        raise misfit

    if bundled:
        uv, env, index, pyg = None, _bundle_environment(), "", ""
    else:
        tools = InstallTools(options)
        uv = tools.uv(_say)
        env, index = tools.environment(uv), tools.torch_index(facts["torch_index_url"])
        pyg = tools.pyg_index(facts["pyg_index_url"])
    env = with_usable_cache(env)
    job = InstallJob(
        plan, pins, lock_dir, target, uv, env, index, _say,
        find_links=options.find_links, force=options.force, cpu=options.cpu,
        require_gpu=options.require_gpu, gpu_present=gpu_present, skip_gpu=bool(misfit),
        uv_config=True, pyg_index_url=pyg,
    )  # fmt: skip
    with scratch_dir() as scratch:
        job = _from_bundle(job, files, scratch) if bundled else job
        installed = install_in_place(job, layout) if layout else install(job)
    verdict = installed.verdict
    if installed.committed and installed.changes:
        _say("\n  ".join(["Changes to the environment:", *map(str, installed.changes)]))
    for code, message in installed.warnings:
        _say(f"warning: {message} [{code}]")
    for finding in verdict["findings"]:
        _say(f"{finding['code']}: {finding['message']}\n  {finding['fix']}")
    print(
        f"{verdict['status']}: `{target}` "
        + ("is installed" if installed.committed else "is as it was")
    )
    return installed.exit_status


def main(lock_dir: Path, facts: dict[str, Any], arguments: list[str]) -> int:
    """Install the lock in `lock_dir` as install.sh's arguments say, and return the exit status."""
    options = _parse(list(arguments))
    interrupts.take_over()
    if options.verbose:
        show_commands(_say)
    try:
        return _install(lock_dir, facts, options)
    except GpustackError as error:
        _say(f"error: {error.message}" + (f" [{error.code}]" if error.code else ""))
        if error.hint:
            _say(f"hint: {error.hint}")
        return error.exit_status
    except OSError as error:
        _say(f"error: {error}")
        return 3
    except KeyboardInterrupt:
        return 130
