"""One rank's part in the check, from finding the hub to the result."""

import contextlib
import queue
import signal
import socket
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from resolver.catalog.load import load_catalog
from resolver.runtime.checks.runner import CheckRun, scratch_folder
from resolver.runtime.errors import UnavailableError, UsageError
from resolver.verify.distributed import merge
from resolver.verify.distributed.alone import check_alone, could_not_check
from resolver.verify.distributed.blame import Blame, cause
from resolver.verify.distributed.hub import Hub
from resolver.verify.distributed.job import TorchrunJob
from resolver.verify.distributed.link import Link, PortTakenError, connect, listen
from resolver.verify.distributed.messages import (
    GRACE_S,
    Alone,
    Deputy,
    End,
    Go,
    Hello,
    Interrupted,
    JointStep,
    Message,
    RankRecord,
    Stop,
    Together,
    Welcome,
)
from resolver.verify.distributed.together import JointRun

_TICK_S = 0.1
# Time for the rank that prints to do so, where no hub holds the others back.
_YIELD_S = 2
_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)


class Options(NamedTuple):
    place: Path
    cpu: bool
    timeout_s: float


def verify_rank(job: TorchrunJob, options: Options, progress: Callable[[str], None]) -> End:
    """Take part in the check. Of all the job's ranks, one gets a verdict or an error to print.

    From here on signals do not end the process: when a rank exits, torchrun signals the others,
    and they have yet to say which one it was.
    """
    rank = _Rank(job, options, progress)
    for number in _SIGNALS:
        signal.signal(number, rank.interrupt)
    try:
        end = rank.run()
    finally:
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_IGN)
    if end.verdict and end.verdict["status"] == "error":
        raise UsageError(end.verdict["message"], end.verdict["hint"])
    return end


class _Rank:
    def __init__(self, job: TorchrunJob, options: Options, progress: Callable[[str], None]) -> None:
        self.job, self.options, self.progress = job, options, progress
        host = socket.gethostname()
        self.me = Hello(rank=job.rank, host=host, node=job.node, local_size=job.local_size)
        self.deadline = time.monotonic() + options.timeout_s
        self.inbox: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        self.cleanup = contextlib.ExitStack()
        self.record = RankRecord(hello=self.me)
        self.signalled = self.is_deputy = False
        self.hub: Hello | None = None
        self.exam: CheckRun | None = None
        self.joint: JointRun | None = None

    def interrupt(self, number: int, frame: object) -> None:
        self.signalled = True

    def run(self) -> End:
        try:
            if server := listen(self.job):
                Hub(server, self.job, self.me, self.deadline, self.progress).start()
            link = connect(self.job, self.deadline, lambda: self.signalled)
        except OSError as error:
            return self._without_hub(error)
        threading.Thread(target=self._read, args=[link], daemon=True).start()
        link.send(self.me)
        with self.cleanup:
            end = self._follow(link)
        if end is None:
            return self._after_hub()
        if end.verdict is None:
            # The link closes once the result is printed.
            with contextlib.suppress(queue.Empty):
                while self.inbox.get(timeout=GRACE_S) is not None:
                    pass
        return end

    def _read(self, link: Link) -> None:
        for message in link.messages():
            self.inbox.put(message)
        self.inbox.put(None)

    def _follow(self, link: Link) -> End | None:
        """Do as the hub says until the end. None if the hub is lost first."""
        record = self.record
        while time.monotonic() < self.deadline + 2 * GRACE_S:
            try:
                message = self.inbox.get(timeout=_TICK_S)
                if message is None or isinstance(message, End):
                    return message
            except queue.Empty:
                message = None
            if isinstance(message, Welcome):
                self.hub, self.deadline = message.hub, time.monotonic() + message.left_s
                threading.Thread(target=self._check_alone, daemon=True).start()
            elif isinstance(message, Deputy):
                self.is_deputy = message.appointed
            elif isinstance(message, Go) and self.exam:
                self._start_joint(self.exam, message, link)
            report = self.joint.report() if self.joint and not record.together else None
            # The signal reaches the probe too, and that death is not to be reported as a crash.
            if self.signalled:
                if not record.interrupted:
                    record.interrupted = True
                    self.deadline = min(self.deadline, time.monotonic())
                    link.send(Interrupted())
            elif isinstance(message, Alone):
                record.alone = message
                link.send(message)
            elif report and (not report.running or isinstance(message, Stop)):
                record.together = report
                link.send(report)
        return None

    def _start_joint(self, exam: CheckRun, go: Go, link: Link) -> None:
        try:
            self.joint = JointRun(exam, self.job.rank, go.devices)
            self.cleanup.callback(self.joint.kill)
        except OSError as error:
            (found,) = could_not_check(error).findings
            link.send(Together(steps=[JointStep(name="environment", finding=found)]))

    def _check_alone(self) -> None:
        try:
            report, self.exam = check_alone(
                self.job,
                self.options.place,
                load_catalog(),
                cpu=self.options.cpu,
                scratch=self._scratch(),
                timeout_s=self.options.timeout_s,
                deadline=self.deadline,
            )
        except Exception as error:
            report = could_not_check(error)
        self.inbox.put(report)

    def _scratch(self) -> str:
        folder = scratch_folder()

        def remove() -> None:
            # A probe that is still at work may be writing there.
            with contextlib.suppress(OSError):
                folder.cleanup()

        self.cleanup.callback(remove)
        return folder.name

    def _without_hub(self, error: OSError) -> End:
        """No rank can know what the others found, so the job's variables pick the one to speak."""
        job = self.job
        place = f"port {job.port} of `{job.address}`"
        if job.one_node or isinstance(error, PortTakenError):
            if job.rank == 0:
                raise UnavailableError(
                    f"The ranks cannot meet at {place}: {error.strerror or error}",
                    "Give every rank a free one with `--port`.",
                )
            return self._keep_quiet("unverified")
        if job.node != 1 or job.local_rank != 0:
            return self._keep_quiet("failed")
        message = f"Nothing of the first node answers at {place}: {error.strerror or error}"
        fix = "Look at torchrun's output on that host; if a firewall is in the way, use `--port`"
        return self._speak(0, job.master, cause("rank-missing", message, fix))

    def _after_hub(self) -> End:
        if not (self.hub and self.is_deputy):
            return self._keep_quiet("failed")
        message = "It was killed, stopped answering or was cut off, with the other ranks' results"
        found = cause("rank-lost", message, merge.LOOK_AT_LOG)
        return self._speak(self.hub.rank, self.hub.host, found)

    def _speak(self, rank: int, host: str, found: dict[str, str]) -> End:
        known = {rank: host, self.job.rank: self.me.host}
        hosts = [known.get(each) for each in range(self.job.size)]
        records = {self.job.rank: self.record}
        verdict = merge.assemble(hosts, records, [Blame("attendance", found, rank)])
        return End(exit_status=merge.EXIT_STATUS[verdict["status"]], verdict=verdict)

    def _keep_quiet(self, status: str) -> End:
        job = self.job
        self.progress(
            f"Rank {job.rank} on {self.me.host} has no contact with the others,"
            f" at port {job.port} of `{job.address}`"
        )
        time.sleep(_YIELD_S)
        return End(exit_status=merge.EXIT_STATUS[status])
