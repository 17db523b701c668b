"""The kernel check and the doctor together: each explains what the other finds."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from resolver.detect.describe import HostOptions
from resolver.doctor.installed.run import EnvironmentCase, examine
from resolver.model.catalog import Catalog
from resolver.model.diagnosis import Diagnosis, Doubt, Problem
from resolver.runtime.checks.causes import finding
from resolver.runtime.errors import GpustackError
from resolver.verify.run import verify_environment

if TYPE_CHECKING:
    from resolver.runtime.checks.runner import Verdict

# What a check says when the error's text gives no better cause.
_VAGUE = ("kernel-wrong-value", "check-crashed", "check-timed-out")
# Causes that show as any error at all.
_HIDDEN = ("conflicting-distributions", "damaged-install", "library-shadowing")
_NO_GPU = ("cuda-build-without-nvidia-gpu", "gpu-unavailable", "driver-not-loaded")
_CHECKED = re.compile(r"(torch|numpy|system|driver)$|torchrec|fbgemm-gpu|nvidia-")


def verify(
    venv: Path, catalog: Catalog, *, cpu: bool, timeout_s: float, progress: Callable[[str], None]
) -> "Verdict":
    verdict = verify_environment(venv, catalog, cpu=cpu, timeout_s=timeout_s, progress=progress)
    if verdict["status"] == "failed":
        command = ("doctor", "--venv", str(venv), *["--cpu"] * cpu)
        with suppress(GpustackError):
            case = EnvironmentCase(venv=venv, host=HostOptions(cpu=cpu), command=command)
            read = examine(case, catalog).diagnosis.problems
            verdict["findings"] = [
                finding(p.code, p.culprit, p.message, p.fix) for p in _explained(verdict, read)
            ]
    return verdict


def with_verdict(diagnosis: Diagnosis, verdict: Mapping[str, Any]) -> Diagnosis:
    """A run settles what reading left in doubt."""
    diagnosis = replace(diagnosis, verify={"schema": 1, **verdict})
    if verdict["status"] == "passed":
        where = "the CPU" if verdict["variant"] == "cpu" else "every visible GPU"
        summary = f"the kernels gave the right values on {where}"
        return replace(diagnosis, doubts=(), summary=summary)
    if verdict["status"] == "unverified":
        unrun = (
            Doubt(code=f["code"], message=f"{f['message']}. {f['fix']}")
            for f in verdict["findings"]
        )
        return replace(
            diagnosis, doubts=(*unrun, *(replace(d, ask=None) for d in diagnosis.doubts))
        )
    first = _explained(verdict, diagnosis.problems)
    return replace(diagnosis, problems=tuple(dict.fromkeys([*first, *diagnosis.problems])))


def _explained(verdict: Mapping[str, Any], read: Sequence[Problem]) -> list[Problem]:
    """The run's findings, each in the doctor's words where that has read the same cause."""
    # The check does without a GPU, and loads no other extension, so those explain nothing.
    read = [p for p in read if p.code not in _NO_GPU and _CHECKED.match(p.culprit)]
    found = [problem for problem in read if problem.code in _HIDDEN]
    for each in verdict["findings"]:
        ran = Problem(**{key: each[key] for key in ("code", "culprit", "message", "fix")})
        alike = [problem for problem in read if problem.code == ran.code]
        same = [problem for problem in alike if problem.culprit == ran.culprit]
        found += [*read, ran] if ran.code in _VAGUE else same or alike[:1] or [ran]
    return list(dict.fromkeys(found))
