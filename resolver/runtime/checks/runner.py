"""Run the probe in an environment, and judge what it reports."""

from __future__ import annotations

import contextlib
import json
import math
import os
import pkgutil
import re
import signal
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, Callable, Iterator, NamedTuple

from resolver.runtime import process
from resolver.runtime.background import meanwhile
from resolver.runtime.checks.causes import NOT_THE_STACKS_FAULT, explain, finding, shorten
from resolver.runtime.checks.driver_stubs import write_standins
from resolver.runtime.checks.probe import COMPANIONS, GENAI, SUBMODULES
from resolver.runtime.errors import UnavailableError, UsageError
from resolver.runtime.scratch import scratch_dir

if TYPE_CHECKING:
    from typing import Literal, TypedDict

    from resolver.runtime.checks.causes import CheckFinding

    Status = Literal["passed", "failed", "unverified"]

    class _CheckStatus(TypedDict):
        name: str
        device: str
        status: Status

    class CheckResult(_CheckStatus, total=False):
        detail: str

    class _NvidiaGpu(TypedDict):
        device: str
        name: str
        sm: str | None

    class CheckedGpu(_NvidiaGpu, total=False):
        gfx: str

    class Verdict(TypedDict):
        status: Status
        variant: str | None
        packages: dict[str, str]
        gpus: list[CheckedGpu]
        checks: list[CheckResult]
        findings: list[CheckFinding]


# In order: the check, the module that it exercises, and whether it runs on the CPU and on a GPU.
# As in a real job, fbgemm_gpu registers its GPU code before the first kernel makes a context.
_CHECKS = (
    ("import-torch", "torch", "cpu cuda"),
    ("numpy", "numpy", "cpu"),
    ("cuda-init", "torch", "cuda"),
    ("import-fbgemm", "fbgemm_gpu", "cpu cuda"),
    ("cuda-operators", "fbgemm_gpu", "cpu"),
    ("matmul", "torch", "cpu cuda"),
    ("nvrtc", "torch", "cuda"),
    ("cumsum", "fbgemm_gpu", "cpu cuda"),
    ("bucketize", "fbgemm_gpu", "cpu cuda"),
    ("permute", "fbgemm_gpu", "cpu cuda"),
    ("embedding", "fbgemm_gpu", "cpu cuda"),
    ("import-torchrec", "torchrec", "cpu cuda"),
    ("sharded-step", "torchrec", "cpu cuda"),
    *((name, name, "cpu cuda") for name in COMPANIONS),
    ("cpp-extension", "torch", "cpu"),
    ("metrics", "torchrec", "cpu"),
)
# These describe the job around us, while the probe is a job of its own with one rank.
_JOB_VARIABLES = re.compile(
    r"(LOCAL_|GROUP_|ROLE_)?(RANK|WORLD_SIZE)$|TOPOLOGY_DOMAIN"
    r"|(MASTER|TORCHELASTIC|SLURM|MPI|OMPI|MV2|PMIX?|NCCL|TORCH_NCCL|GLOO)_"
)
# Each process holds a gigabyte or two of memory.
_GPUS_AT_ONCE = 4
_RESOLVE = "Install a matching stack with `gpustack resolve --install`"
_CHECK_LATER = "Run `gpustack verify` where the stack's GPU is free"


class Outcome(NamedTuple):
    """How a check ended. `code` is None for a pass, else the cause if no better one is known."""

    name: str
    facts: dict[str, Any]
    code: str | None = None
    summary: str = ""
    error: str = ""


class InstalledStack:
    """What an environment holds, from the probe's survey."""

    def __init__(self, facts: dict[str, Any]) -> None:
        self.versions: dict[str, str] = facts["versions"]
        self.folders: dict[str, str] = facts["folders"]
        self.absent_libraries: list[str] = facts["absent"]
        self.cuda: str | None = facts["cuda"]
        self.hip: str | None = facts["hip"]
        self.fbgemm_owners: list[str] = facts["owners"]
        self.submodules: list[str] = facts["submodules"]
        # A distribution whose files are gone still counts, so that its import fails.
        self.names = {module: module.replace("_", "-") for module in self.folders}
        for name in ("torch", "numpy", "torchrec-nightly", "torchrec"):
            if name in self.versions:
                self.names[name.partition("-")[0]] = name
        self.names.update({name: name for name in COMPANIONS if name in self.versions})
        if set(self.fbgemm_owners) - {GENAI}:
            self.names["fbgemm_gpu"] = self.fbgemm_owners[0]
        elif GENAI in self.names:  # then the folder is its alone
            self.names.pop("fbgemm_gpu", None)

    @property
    def variant(self) -> str | None:
        """Of its torch. None for a CPU build."""
        found = re.match(r"(\d+)\.(\d+)", self.hip or self.cuda or "")
        return found and ("rocm{}.{}" if self.hip else "cu{}{}").format(*found.groups())

    @property
    def has_gpu_torch(self) -> bool:
        return bool(self.cuda or self.hip)

    def label(self, module: str) -> str:
        name = self.names.get(module, module.replace("_", "-"))
        return f"{name} {self.versions.get(name, '')}".strip()

    def is_cpu(self, cpu_wanted: bool) -> bool:
        name = self.names.get("fbgemm_gpu")
        if name is None:
            return cpu_wanted or not self.has_gpu_torch
        return name.endswith("-cpu") or "+cpu" in self.versions.get(name, "")

    def checks(self, kind: str) -> list[str]:
        names = [name for name, module, kinds in _CHECKS if module in self.names and kind in kinds]
        lacking = [name for name, module in SUBMODULES.items() if module not in self.submodules]
        return [name for name in names if name not in lacking]


class Probe:
    """Starts probe.py in the target's interpreter, with its files in `scratch`.

    No process runs longer than `timeout_s`, or past `deadline` on the monotonic clock.
    """

    def __init__(
        self, python: str, scratch: str, timeout_s: float, deadline: float = math.inf
    ) -> None:
        self.python, self.scratch = python, scratch
        self.timeout_s, self.deadline = timeout_s, deadline
        self.logs: list[str] = []
        # Python puts a script's folder on its path: this one holds nothing to import.
        self.script = os.path.join(scratch, "gpustack-probe.py")
        with open(self.script, "wb") as file:
            file.write(pkgutil.get_data("resolver.runtime.checks", "probe.py") or b"")

    def survey(self) -> InstalledStack:
        (survey,) = self.run("cpu", ["survey"])
        if survey.code:
            raise UnavailableError(
                f"Could not list the packages of `{self.python}`: {shorten(survey.summary)}",
                "Check that it is a working Python, 3.7 or later",
            )
        stack = InstalledStack(survey.facts)
        if "torch" not in stack.names:
            raise UsageError(
                f"There is no torch in the environment of `{self.python}`",
                "Name another with `--venv`, or install a stack with `gpustack resolve --install`",
            )
        return stack

    def run(self, kind: str, names: list[str], **variables: str) -> list[Outcome]:
        """The outcomes up to the check at which the probe stopped."""
        return self.run_until(None, kind, names, variables)

    def has_reached(self, name: str) -> bool:
        """Whether a process has begun that check, with nothing failed before it."""
        events = [event for log in list(self.logs) for event in read_events(log)]
        return any(e["name"] == name for e in events) and not any("error" in e for e in events)

    def run_until(
        self, stop: threading.Event | None, kind: str, names: list[str], variables: dict[str, str]
    ) -> list[Outcome]:
        folder = tempfile.mkdtemp(dir=self.scratch)
        env = {key: value for key, value in os.environ.items() if not _JOB_VARIABLES.match(key)}
        env.update(variables, TMPDIR=folder, GLOO_SOCKET_IFNAME="lo")
        # A kernel that was compiled earlier would hide a faulty NVRTC.
        env["USE_PYTORCH_KERNEL_CACHE"] = "0"
        with open(os.path.join(folder, "events"), "w", encoding="ascii") as file:
            self.logs.append(file.name)
            args = [self.python, "-E", self.script, file.name, kind, *names]
            left_s = min(self.timeout_s, self.deadline - time.monotonic())
            result = process.run(args, timeout_s=left_s, env=env, stop=stop)
            return self.outcomes(names, read_events(file.name), result)

    def outcomes(
        self, names: list[str], events: list[dict[str, Any]], result: process.Result | None
    ) -> list[Outcome]:
        """`result` is None while the process runs."""
        outcomes = []
        for event in events[1::2]:
            error = event.get("error", "")
            code = "kernel-wrong-value" if "wrong" in event else "check-crashed" if error else None
            outcomes.append(Outcome(event["name"], event.get("facts", {}), code, error, error))
        midway = len(events) % 2
        cut_short = len(outcomes) < len(names) and not (outcomes and outcomes[-1].code)
        if result is not None and (midway or cut_short):
            stderr = result.stderr.encode()[events[-1]["stderr_at"] if midway else 0 :]
            outcomes.append(self._death(names[len(outcomes)], result, stderr))
        return outcomes

    def _death(self, name: str, result: process.Result, stderr: bytes) -> Outcome:
        if result.timed_out:
            return Outcome(name, {}, "check-timed-out", f"no answer within {self.timeout_s:g} s")
        summary = f"Python exited with status {result.returncode}"
        if result.returncode < 0:
            signals = {-number: number.name for number in signal.Signals}
            summary = f"Python was killed by {signals.get(result.returncode, 'a signal')}"
        # A warning may quote an error that the library got over.
        lines = stderr.decode(errors="replace").splitlines()
        lines = [line.strip() for line in lines if line.strip() and "warn" not in line.lower()]
        if lines:
            summary += f" after `{next((x for x in lines if 'what():' in x), lines[-1])}`"
        return Outcome(name, {}, "check-crashed", summary, "\n".join(lines[-100:]))


class CheckRun:
    """The checks of one stack, and what they have found so far."""

    def __init__(
        self,
        probe: Probe,
        stack: InstalledStack,
        signatures: list[dict[str, str]],
        cpu_wanted: bool,
        progress: Callable[[str], None],
    ) -> None:
        self.probe, self.stack, self.progress = probe, stack, progress
        self.cpu_wanted, self.is_cpu = cpu_wanted, stack.is_cpu(cpu_wanted)
        # The lack of a GPU is no excuse for a CPU stack.
        self.signatures = [
            row for row in signatures if not (self.is_cpu and row["code"] in NOT_THE_STACKS_FAULT)
        ]
        self.checks: list[CheckResult] = []
        self.findings: list[CheckFinding] = []
        self.gpus: list[CheckedGpu] = []

    def add(self, name: str, device: str, cause: CheckFinding | None, detail: str = "") -> None:
        check: CheckResult = {"name": name, "device": device, "status": "passed"}
        if cause:
            check["status"] = "unverified" if cause["code"] in NOT_THE_STACKS_FAULT else "failed"
            known = [(other["code"], other["culprit"]) for other in self.findings]
            if (cause["code"], cause["culprit"]) not in known:
                self.findings.append(cause)
            detail = detail or cause["message"]
        if detail:
            check["detail"] = shorten(detail)
        self.checks.append(check)

    def has(self, status: Status) -> bool:
        return any(check["status"] == status for check in self.checks)

    def cause(
        self, outcome: Outcome, device: str, gpu: str = "the GPU", module: str = ""
    ) -> CheckFinding | None:
        """`module` is the one that the check exercises, for a check that is not listed here."""
        if outcome.code is None:
            return None
        module = module or next(each for name, each, _ in _CHECKS if name == outcome.name)
        context = {key: self.stack.label(key) for key in ("torch", "numpy", "torchrec")}
        context.update(
            fbgemm=self.stack.label("fbgemm_gpu"),
            package=self.stack.label(module),
            name=self.stack.names[module],
            cuda=self.stack.cuda or "none",
            check=outcome.name,
            gpu=gpu,
        )
        return explain(outcome.error, self.signatures, context) or finding(
            outcome.code,
            context["name"],
            f"The `{outcome.name}` check failed on {device}: {shorten(outcome.summary)}",
            "Check that the GPU and the disk respond, or allow longer with `--timeout`"
            if outcome.code == "check-timed-out"
            else _RESOLVE,
        )

    def check_owners(self) -> None:
        owners = self.stack.fbgemm_owners
        if len(owners) > 1:
            message = f"{' and '.join(owners)} own the same files, under `fbgemm_gpu`"
            fix = f"Uninstall them all and install one again. {_RESOLVE}"
            self.add(
                "distributions",
                "cpu",
                finding("conflicting-distributions", owners[-1], message, fix),
            )

    def check_build(self, locked: dict[str, str], gpu_usable: Callable[[], bool]) -> None:
        """Fail a CPU build where a CUDA one is called for."""
        stack, code = self.stack, "cpu-build-on-gpu-host"
        module = "fbgemm_gpu" if self.is_cpu and "fbgemm_gpu" in stack.names else "torch"
        if self.is_cpu and self.cpu_wanted:
            return
        if self.is_cpu and _is_cuda_lock(locked):
            reason, fix = "the lock is of a CUDA stack", "Install the lock again"
        elif self.is_cpu and gpu_usable():
            reason = "this machine has a GPU"
            fix = "Run `gpustack resolve --install`, or pass `--cpu` if the CPU is what you want"
        elif not self.is_cpu and not stack.has_gpu_torch:
            reason, fix = f"{stack.label('fbgemm_gpu')} is built for CUDA", _RESOLVE
            code = "cuda-variant-mismatch" if self.cpu_wanted else code
        else:
            return
        message = f"{stack.label(module)} is a CPU-only build, and {reason}"
        self.add("build", "cpu", finding(code, stack.names[module], message, fix))

    def check_packages(self, locked: dict[str, str]) -> None:
        found = self.stack.versions
        wrong = [name for name in sorted(locked) if not _satisfies(found.get(name), locked[name])]
        cause = None
        if wrong:
            listed = [f"{n} is {found.get(n, 'missing')}, locked at {locked[n]}" for n in wrong[:3]]
            more = f"; and {len(wrong) - 3} more" if wrong[3:] else ""
            message = f"The environment differs from its lock: {'; '.join(listed)}{more}"
            cause = finding("lock-mismatch", wrong[0], message, "Install the lock again")
        self.add("packages", "cpu", cause)

    def check_without_gpu(
        self, locked: dict[str, str] | None, gpu_usable: Callable[[], bool]
    ) -> None:
        # One that a lock does not touch is no reason to undo its install.
        for name in COMPANIONS.keys() - set(COMPANIONS if locked is None else locked):
            self.stack.names.pop(name, None)
        self.check_owners()
        if not self.checks:
            self.check_build(locked or {}, gpu_usable)
        if locked is not None:
            self.check_packages(locked)
        # Files of two distributions, or CUDA extensions on a CPU torch, fail in misleading ways.
        if len(self.stack.fbgemm_owners) < 2 and (self.is_cpu or self.stack.has_gpu_torch):
            self.check_cpu(locked or {})

    def cpu_variables(self) -> tuple[dict[str, str], list[str]]:
        """What to set for a process that uses no GPU, and the libraries that it stands in for."""
        stack = self.stack
        # With the GPUs hidden, a busy or broken one cannot fail a check that needs none.
        variables, standins = {"CUDA_VISIBLE_DEVICES": ""}, []
        if stack.hip:  # HIP takes an empty list for none given
            variables = {"CUDA_VISIBLE_DEVICES": "-1", "HIP_VISIBLE_DEVICES": "-1"}
        if not self.is_cpu and stack.absent_libraries and "fbgemm_gpu" in stack.folders:
            folder = tempfile.mkdtemp(dir=self.probe.scratch)
            standins = write_standins(stack.folders["fbgemm_gpu"], stack.absent_libraries, folder)
            paths = (folder, os.environ.get("LD_LIBRARY_PATH"))
            variables["LD_LIBRARY_PATH"] = os.pathsep.join(filter(None, paths))
        return variables, standins

    def check_cpu(self, locked: dict[str, str]) -> None:
        self.progress("Checking the imports and the CPU kernels")
        names = [n for n in self.stack.checks("cpu") if not (self.is_cpu and n == "cuda-operators")]
        variables, standins = self.cpu_variables()
        for outcome in self.probe.run("cpu", names, **variables):
            outside = outcome.facts.get("outside")
            if outside and outside.replace("_", "-").lower() not in locked:
                continue  # neither the stack nor the lock is at fault
            detail = outcome.summary
            if standins and outcome.name == "import-fbgemm" and not outcome.code:
                detail = f"with a stand-in for {' and '.join(standins)}"
            self.add(outcome.name, "cpu", self.cause(outcome, "cpu"), detail)

    def count_with_driver(self) -> int | None:
        if "libcuda.so.1" in self.stack.absent_libraries:
            return None
        count: int | None = self.probe.run("cpu", ["driver"])[0].facts.get("count")
        return count

    def sees_gpu(self) -> bool:
        count = self.count_with_driver()
        if not count and self.stack.has_gpu_torch:
            count = self.probe.run("cuda", ["import-torch", "cuda-init"])[-1].facts.get("count")
        return bool(count)

    @contextlib.contextmanager
    def first_gpu(self) -> Iterator[Callable[[], list[Outcome]]]:
        """Yield a function for its outcomes. It starts once the CPU checks are nearly through."""
        stop, wanted = threading.Event(), threading.Event()

        def run() -> list[Outcome]:
            while not (wanted.is_set() or self.probe.has_reached("import-torchrec")):
                if stop.wait(0.02):
                    return []
            return self.probe.run_until(stop, "cuda", self.stack.checks("cuda"), {})

        def outcomes() -> list[Outcome]:
            wanted.set()
            return wait()

        with meanwhile(run, stop) as wait:
            yield outcomes

    def check_gpus(self, of_first: Callable[[], list[Outcome]]) -> None:
        names = self.stack.checks("cuda")
        self.progress("Looking for GPUs, and running kernels on the first")
        count = self.add_gpu(0, of_first())
        if count < 2:
            return
        self.progress(f"Running kernels on {count - 1} more of {count} GPUs")
        # torchrec places rank 0 on cuda:0, so each process sees its own GPU alone.
        variables = ["HIP_VISIBLE_DEVICES"] * bool(self.stack.hip) + ["CUDA_VISIBLE_DEVICES"]
        visible = next(filter(None, map(os.environ.get, variables)), None)
        ids = visible.split(",") if visible else [str(index) for index in range(count)]
        with ThreadPoolExecutor(_GPUS_AT_ONCE) as pool:
            runs = pool.map(
                lambda id_: self.probe.run("cuda", names, **dict.fromkeys(variables, id_.strip())),
                ids[1:count],
            )
            for index, outcomes in enumerate(runs, 1):
                self.add_gpu(index, outcomes)

    def add_gpu(self, index: int, outcomes: list[Outcome]) -> int:
        """Record one GPU's outcomes, and return how many GPUs its process saw."""
        device, count = f"cuda:{index}", 0
        gpu = device
        for outcome in outcomes:
            cause = self.cause(outcome, device, gpu)
            if outcome.facts:
                count, name, sm = (outcome.facts[key] for key in ("count", "name", "sm"))
                # ROCm's torch makes a capability up from the gfx target.
                self.gpus.append(
                    {"device": device, "name": name, "sm": None if self.stack.hip else sm}
                )
                if "gfx" in outcome.facts:
                    self.gpus[-1]["gfx"] = outcome.facts["gfx"]
                kind = (
                    outcome.facts.get("gfx", "ROCm")
                    if self.stack.hip
                    else f"compute capability {sm}"
                )
                gpu = f"{device} ({name}, {kind})"
            # An old driver does not count against the stack on a machine that has no GPU.
            if cause and cause["code"] == "driver-too-old" and self.count_with_driver() == 0:
                cause = no_gpu("The driver finds no GPU")
            if cause or not outcome.name.startswith("import-"):
                self.add(outcome.name, device, cause, outcome.summary)
        return count

    def verdict(self) -> Verdict:
        stack = self.stack
        status: Status = "passed"
        if self.has("failed"):
            status = "failed"
        elif self.has("unverified"):
            status = "unverified"
            if all(cause["code"] != "gpu-unavailable" for cause in self.findings):
                self.findings.append(no_gpu("The GPU checks could not be completed"))
        modules = ("torch", "fbgemm_gpu", "torchrec", *COMPANIONS)
        names = [stack.names[module] for module in modules if module in stack.names]
        return {
            "status": status,
            "variant": "cpu" if self.is_cpu else stack.variant,
            "packages": {name: stack.versions.get(name, "unknown") for name in names},
            "gpus": self.gpus,
            "checks": self.checks,
            "findings": sorted(self.findings, key=lambda c: c["code"] in NOT_THE_STACKS_FAULT),
        }


def check_environment(
    python: str,
    *,
    signatures: list[dict[str, str]],
    locked: dict[str, str] | None = None,
    cpu_wanted: bool = False,
    gpu_present: bool = False,
    skip_gpu: bool = False,
    timeout_s: float = 300,
    progress: Callable[[str], None] | None = None,
) -> Verdict:
    """Check the stack that `python` imports. `timeout_s` applies to each process started.

    `locked` maps canonical names to the versions that must be installed. `gpu_present` says that
    the caller knows of a GPU, and `skip_gpu` that none may be touched.
    """
    with scratch_dir(_scratch_parent()) as scratch, contextlib.ExitStack() as running:
        probe = Probe(python, str(scratch), timeout_s)
        stack = probe.survey()
        exam = CheckRun(probe, stack, signatures, cpu_wanted, progress or (lambda text: None))
        of_first = None if exam.is_cpu or skip_gpu else running.enter_context(exam.first_gpu())
        exam.check_without_gpu(locked, lambda: gpu_present or (not skip_gpu and exam.sees_gpu()))
        if not exam.is_cpu and not exam.has("failed"):
            if of_first is None:
                exam.add("cuda-init", "cuda:0", no_gpu("The GPU checks were skipped"))
            else:
                exam.check_gpus(of_first)
        return exam.verdict()


def read_events(path: str) -> list[dict[str, Any]]:
    """The whole lines that a probe has written so far."""
    with open(path, encoding="ascii") as file:
        return [json.loads(line) for line in file if line.endswith("\n")]


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="gpustack-", dir=_scratch_parent())


def _scratch_parent() -> str | None:
    """If possible on a file system from which a stand-in may be loaded."""
    for parent in (tempfile.gettempdir(), "/var/tmp", "/dev/shm", os.path.expanduser("~")):
        if os.access(parent, os.W_OK) and not os.statvfs(parent).f_flag & os.ST_NOEXEC:
            return parent
    return None


def no_gpu(message: str) -> CheckFinding:
    return finding("gpu-unavailable", "system", message, _CHECK_LATER)


def _is_cuda_lock(locked: dict[str, str]) -> bool:
    if "fbgemm-gpu" in locked or "fbgemm-gpu-cpu" in locked:
        return "+cpu" not in locked.get("fbgemm-gpu", "+cpu")
    labelled = re.search(r"\+(cu|rocm)", locked.get("torch", ""))
    return bool(labelled) or any(n.startswith("nvidia-cuda-") for n in locked)


def _satisfies(found: str | None, pin: str) -> bool:
    """As `==pin` does: however each is spelled, and with any local label if the pin has none."""
    if found is None:
        return False
    (public, local), (pinned_public, pinned_local) = _normalize(found), _normalize(pin)
    return public == pinned_public and pinned_local in ("", local)


def _normalize(version: str) -> tuple[str, str]:
    public, _, local = re.sub(r"(?<!\d)0+(?=\d)", "", version.lower()).lstrip("v").partition("+")
    spellings = {"alpha": "a", "beta": "b", "c": "rc", "pre": "rc", "preview": "rc"}
    spellings.update(r="post", rev="post")
    public = re.sub(r"(?<=\d)-(?=\d)", "post", public)
    public = re.sub(
        r"[-_.]?([a-z]+)[-_.]?(\d*)", lambda m: spellings.get(m[1], m[1]) + (m[2] or "0"), public
    )
    return re.sub(r"(\.0)+(?![.\d])", "", public), re.sub(r"[-_]", ".", local)
