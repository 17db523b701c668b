"""Start this rank's joint probe, and tell how far it has come."""

import contextlib
import os
import pkgutil
import re
import signal
import tempfile
import threading
import time
from pathlib import Path
from typing import cast

from resolver.runtime import process
from resolver.runtime.checks.runner import CheckRun, Outcome, read_events
from resolver.runtime.errors import GpustackError
from resolver.verify.distributed.messages import GRACE_S, JointStep, Together

_STEPS = {
    "import-torch": "torch",
    "import-fbgemm": "fbgemm_gpu",
    "import-torchrec": "torchrec",
    "process-group": "torch",
    "all-reduce": "torch",
    "all-to-all": "torch",
    "sharded-step-joint": "torchrec",
}
# How gloo, NCCL and the store say that the other end is missing.
_ECHO = re.compile(
    r"connection (was likely )?(closed|reset|refused)|closed by (remote )?peer|broken pipe"
    r"|socket closed|socket timeout|timed out|failed to recv|connectFullMesh failed"
    r"|no route to host|network is unreachable|ncclRemoteError|remote process exit"
    r"|communicator was aborted",
    re.IGNORECASE,
)
_NETWORK_FIX = (
    "Compare this host's `NCCL_*` and `GLOO_*` variables, interfaces and `/dev/shm` with the"
    " others'; `NCCL_DEBUG=WARN` with `NCCL_DEBUG_FILE` tells more"
)


class JointRun:
    """Unlike the checks alone, it has the job's variables, and all of the node's GPUs."""

    def __init__(self, exam: CheckRun, rank: int, devices: list[str]) -> None:
        self.exam, self.device = exam, devices[rank]
        self.names = [name for name, module in _STEPS.items() if module in exam.stack.names]
        self.result: process.Result | None = None
        folder = Path(tempfile.mkdtemp(dir=exam.probe.scratch))
        self.events, self.pulse = folder / "events", folder / "pulse"
        self.events.touch()
        self.pulse.touch()
        env = {**os.environ, "TMPDIR": str(folder)}
        if self.device == "cpu":
            env |= exam.cpu_variables()[0]
        script = _write_script(folder)
        args = [exam.probe.python, "-E", script, self.events, self.pulse, ",".join(devices)]
        self.thread = threading.Thread(
            target=self._run, args=[[*map(str, args), *self.names], env], daemon=True
        )
        self.thread.start()

    def _run(self, args: list[str], env: dict[str, str]) -> None:
        left_s = self.exam.probe.deadline + 3 * GRACE_S - time.monotonic()
        try:
            self.result = process.run(args, timeout_s=left_s, env=env)
        except (GpustackError, OSError) as error:
            self.result = process.Result(127, "", str(error))

    def report(self) -> Together:
        result = self.result  # Read first: once it is set, the events are complete.
        events = read_events(str(self.events))
        outcomes = self.exam.probe.outcomes(self.names, events, result)
        steps = [self._step(each, fatal=at >= len(events) // 2) for at, each in enumerate(outcomes)]
        if len(steps) == len(self.names) or any(outcome.code for outcome in outcomes):
            return Together(steps=steps)
        pulse = (read_events(str(self.pulse)) or [{}])[-1]
        return Together(
            steps=steps,
            running=self.names[len(steps)],
            collectives=pulse.get("collectives"),
            suspended=_is_suspended(pulse.get("pid")),
        )

    def _step(self, outcome: Outcome, *, fatal: bool) -> JointStep:
        if wrong := outcome.facts.get("wrong"):
            outcome = outcome._replace(code="kernel-wrong-value", summary=wrong)
        cause = self.exam.cause(outcome, self.device, self.device, _STEPS[outcome.name])
        if cause and cause["code"] == "kernel-wrong-value":
            cause["fix"] = "Run again without this host or GPU; if that passes, test its hardware"
        elif cause and cause["code"] == "check-crashed":
            cause["fix"] = _NETWORK_FIX
            if fatal:
                cause["fix"] = "Look in this host's `dmesg` for a lack of memory or a GPU fault"
        return JointStep(
            name=outcome.name,
            finding=cast(dict[str, str] | None, cause),
            wrong_from=outcome.facts.get("from"),
            fatal=fatal,
            echo=bool(_ECHO.search(outcome.summary)),
        )

    def kill(self) -> None:
        with contextlib.suppress(OSError, IndexError):
            if self.result is None:
                os.kill(read_events(str(self.pulse))[-1]["pid"], signal.SIGKILL)
                self.thread.join(1)


def _write_script(folder: Path) -> Path:
    sources = {
        "gpustack-joint-probe.py": pkgutil.get_data(__package__, "joint_probe.py"),
        "resolver/__init__.py": b"",
        "resolver/runtime/__init__.py": b"",
        "resolver/runtime/checks/__init__.py": b"",
        "resolver/runtime/checks/probe.py": pkgutil.get_data("resolver.runtime.checks", "probe.py"),
    }
    for name, source in sources.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(source or b"")
    return folder / "gpustack-joint-probe.py"


def _is_suspended(pid: int | None) -> bool:
    try:
        return Path(f"/proc/{pid}/stat").read_bytes().rpartition(b") ")[2][:1] in (b"T", b"t")
    except OSError:
        return False
