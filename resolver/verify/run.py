"""Run the kernel check on an environment that exists."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from resolver.detect.local import detect_host
from resolver.model.catalog import Catalog
from resolver.runtime.checks.causes import finding
from resolver.runtime.checks.runner import check_environment
from resolver.runtime.environment.distributions import folder_of, read_receipt
from resolver.runtime.errors import UnavailableError, UsageError

if TYPE_CHECKING:
    from resolver.runtime.checks.runner import Verdict


class CheckedEnvironment(NamedTuple):
    """An environment to check, and what is known before anything in it is run."""

    python: str
    cpu_wanted: bool
    gpu_present: bool
    obstacle: UnavailableError | None  # why the GPUs could not be detected


def find_subject(place: Path, catalog: Catalog, *, cpu: bool) -> CheckedEnvironment:
    python = _interpreter(place)
    try:
        gpu_present, obstacle = bool(detect_host(catalog.nvidia).host.gpus), None
    except UnavailableError as error:
        gpu_present, obstacle = False, error
    receipt = read_receipt(folder_of(place))
    meant = receipt.get("cpu_asked") or (receipt.get("variant") == "cpu" and not gpu_present)
    return CheckedEnvironment(python, cpu or bool(meant), gpu_present, obstacle)


def verify_environment(
    place: Path, catalog: Catalog, *, cpu: bool, timeout_s: float, progress: Callable[[str], None]
) -> "Verdict":
    subject = find_subject(place, catalog, cpu=cpu)
    verdict = check_environment(
        subject.python,
        signatures=catalog.signatures,
        cpu_wanted=subject.cpu_wanted,
        gpu_present=subject.gpu_present,
        timeout_s=timeout_s,
        progress=progress,
    )
    return with_obstacle(verdict, subject.obstacle)


def with_obstacle(verdict: "Verdict", obstacle: UnavailableError | None) -> "Verdict":
    """Detection knows why there is no GPU, where torch only knows that there is none."""
    if obstacle and obstacle.code and verdict["status"] == "unverified":
        others = [found for found in verdict["findings"] if found["code"] != obstacle.code]
        cause = finding(obstacle.code, "system", obstacle.message, obstacle.hint or "")
        verdict["findings"] = [cause, *others]
    return verdict


def _interpreter(place: Path) -> str:
    """Not resolved: a virtual environment's Python is a link to one that lacks its packages."""
    path = Path(os.path.abspath(os.path.expanduser(place)))
    for candidate in (path, path / "bin" / "python", path / "bin" / "python3"):
        if candidate.is_file() and os.access(candidate, os.X_OK):
            return str(candidate)
    raise UsageError(
        f"`{place}` is not an environment or a Python interpreter",
        "Name one with `--venv`, or make one with `gpustack resolve --install`.",
    )
