"""A rank's checks by itself: those of a plain `gpustack verify`, on its own GPU only."""

import os
from pathlib import Path
from typing import Any, cast

from resolver.model.catalog import Catalog
from resolver.runtime.checks.causes import finding
from resolver.runtime.checks.runner import CheckRun, Probe
from resolver.runtime.errors import GpustackError, UsageError
from resolver.verify.distributed.job import TorchrunJob
from resolver.verify.distributed.messages import Alone
from resolver.verify.run import find_subject, with_obstacle


def check_alone(
    job: TorchrunJob,
    place: Path,
    catalog: Catalog,
    *,
    cpu: bool,
    scratch: str,
    timeout_s: float,
    deadline: float,
) -> tuple[Alone, CheckRun]:
    subject = find_subject(place, catalog, cpu=cpu)
    probe = Probe(subject.python, scratch, timeout_s, deadline)
    stack = probe.survey()
    exam = CheckRun(probe, stack, catalog.signatures, subject.cpu_wanted, lambda text: None)
    exam.check_without_gpu(None, lambda: subject.gpu_present or exam.sees_gpu())
    on_gpu = not (cpu or exam.is_cpu)
    uuid = _check_own_gpu(exam, job) if on_gpu and not exam.has("failed") else None
    verdict = cast(dict[str, Any], with_obstacle(exam.verdict(), subject.obstacle))
    backend = "nccl" if on_gpu else "gloo"
    others = {n: v for n, v in stack.versions.items() if n == "numpy" or "nvidia-nccl" in n}
    report = Alone(
        **{key: verdict[key] for key in ("variant", "packages", "gpus", "checks", "findings")},
        backend=backend,
        device=f"cuda:{job.local_rank}" if on_gpu else "cpu",
        gpu_uuid=uuid,
        must_agree={**verdict["packages"], **others, "CUDA": stack.cuda or "none"},
    )
    return report, exam


def could_not_check(error: Exception) -> Alone:
    """Exiting on the error would get the other ranks killed, with nothing said of this one."""
    code, fix = "check-not-run", "Mend that on this host, and run the check again"
    message = f"{type(error).__name__}: {error}"
    if isinstance(error, GpustackError):
        code = "missing-package" if isinstance(error, UsageError) else "check-crashed"
        message, fix = error.message, error.hint or fix
    status = "unverified" if code == "check-not-run" else "failed"
    cause = cast(dict[str, str], finding(code, "system", _printable(message), _printable(fix)))
    check = {"name": "environment", "device": "cpu", "status": status, "detail": cause["message"]}
    return Alone(checks=[check], findings=[cause], bad_usage=isinstance(error, UsageError))


def _printable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _check_own_gpu(exam: CheckRun, job: TorchrunJob) -> str | None:
    """Check the GPU that `LOCAL_RANK` counts to, and return its UUID where torch tells it."""
    index, hip = job.local_rank, bool(exam.stack.hip)
    variables = ["HIP_VISIBLE_DEVICES"] * hip + ["CUDA_VISIBLE_DEVICES"]
    visible = os.environ.get(variables[0]) or os.environ.get(variables[-1])
    ids = [str(n) for n in range(index + 1)] if visible is None else visible.split(",")
    own = ids[index].strip() if index < len(ids) else ""
    own = own or "-1" * hip  # HIP takes an empty list for none given
    outcomes = exam.probe.run("cuda", exam.stack.checks("cuda"), **dict.fromkeys(variables, own))
    if index and outcomes[-1].name == "cuda-init" and outcomes[-1].code:
        count = exam.probe.run("cuda", ["import-torch", "cuda-init"])[-1].facts.get("count", 0)
        if 0 < count <= index:
            message = f"It has no GPU of its own: {job.local_size} ranks here see only {count}"
            fix = f"Start no more ranks than there are GPUs, with `--nproc_per_node {count}`"
            exam.add(
                "cuda-init", f"cuda:{index}", finding("gpu-unavailable", "system", message, fix)
            )
            return None
    exam.add_gpu(index, outcomes)
    return next((outcome.facts.get("uuid") for outcome in outcomes if outcome.facts), None)
