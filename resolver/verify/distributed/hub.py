"""The hub gathers the ranks, starts their joint checks, and hands one of them the result."""

import contextlib
import queue
import resource
import socket
import threading
import time
from collections.abc import Callable

from resolver.verify.distributed import merge
from resolver.verify.distributed.job import TorchrunJob
from resolver.verify.distributed.link import Link
from resolver.verify.distributed.messages import (
    GRACE_S,
    Alone,
    Deputy,
    End,
    Go,
    Hello,
    Interrupted,
    Message,
    RankRecord,
    Stop,
    Together,
    Welcome,
)

# A victim's error can come in before the news of the fault that caused it.
_SETTLE_S = 1.5


class Hub:
    """The coordinator of the check, which runs in threads of one rank's process.

    That rank is connected to it as any other is. One thread for each link puts what it reads in
    the inbox, and only the thread that conducts the check takes it out and changes the records.
    """

    def __init__(
        self,
        server: socket.socket,
        job: TorchrunJob,
        own_hello: Hello,
        deadline: float,
        progress: Callable[[str], None],
    ) -> None:
        self._server = server
        self._job = job
        self._own_hello = own_hello
        self._deadline = deadline
        self._progress = progress
        # In place of a message, None says that the link has closed.
        self._inbox: queue.SimpleQueue[tuple[Link, Message | None]] = queue.SimpleQueue()
        self._link_of: dict[int, Link] = {}
        self._rank_of: dict[Link, int] = {}
        self._records: dict[int, RankRecord] = {}
        self._deputy: int | None = None
        self._disrupted = False  # a rank has been lost or interrupted

    def start(self) -> None:
        """Start to accept the ranks and to conduct the check, in the background."""
        # Each rank takes one file descriptor, and the usual limit is 1024.
        _, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard_limit, hard_limit))
        threading.Thread(target=self._accept, daemon=True).start()
        threading.Thread(target=self._conduct, daemon=True).start()

    def _conduct(self) -> None:
        """Lead the ranks through the whole check."""
        size = self._job.size
        self._progress(f"Checking each rank alone, of {size}")
        self._wait_unless_disrupted(self._all_arrived, self._deadline)
        self._wait_unless_disrupted(self._all_reported_alone, self._deadline + GRACE_S)

        joint = not self._disrupted and merge.may_join(size, self._records)
        if joint:
            self._progress("Running the ranks together")
            self._run_together()
        if self._disrupted:
            self._wait(self._all_left, _SETTLE_S)
        self._end(merge.merge(size, self._records, joint=joint))

    def _run_together(self) -> None:
        """Start the joint checks, and gather every rank's report, finished or not."""
        reports = [self._records[rank].alone for rank in range(self._job.size)]
        self._tell_all(Go(devices=[report.device for report in reports if report]))
        self._wait_unless_disrupted(
            lambda: self._all_reported_together() or self._any_joint_error(), self._deadline
        )
        self._wait(self._all_reported_together, _SETTLE_S)
        self._tell_all(Stop())
        self._wait(self._all_reported_together, GRACE_S)

    def _end(self, verdict: merge.JobVerdict) -> None:
        """Give one rank the verdict to print, and hold the others until it has exited.

        If another rank exited first, torchrun would kill the one that prints.
        """
        present = [rank for rank, record in self._records.items() if not record.gone]
        if not present:
            return
        printer = self._own_hello.rank
        if printer not in present:
            printer = min(present)
        exit_status = merge.EXIT_STATUS[verdict["status"]]
        for rank in present:
            if rank != printer:
                self._link_of[rank].send(End(exit_status=exit_status))
        self._link_of[printer].send(End(exit_status=exit_status, verdict=verdict))
        self._wait(lambda: self._records[printer].gone, GRACE_S)
        for link in self._link_of.values():
            link.close()

    def _all_arrived(self) -> bool:
        """Return whether every rank of the job has said hello."""
        return len(self._records) == self._job.size

    def _all_reported_alone(self) -> bool:
        """Return whether every rank that arrived has checked itself."""
        return all(record.alone for record in self._records.values())

    def _all_reported_together(self) -> bool:
        """Return whether every rank that still can has reported its joint checks."""
        records = self._records.values()
        return all(record.together or record.gone or record.interrupted for record in records)

    def _any_joint_error(self) -> bool:
        """Return whether a rank has reported an error in the joint checks."""
        return any(record.together and record.together.error for record in self._records.values())

    def _all_left(self) -> bool:
        """Return whether every rank has been lost or interrupted."""
        return all(record.gone or record.interrupted for record in self._records.values())

    def _wait_unless_disrupted(self, done: Callable[[], bool], deadline: float) -> None:
        """Handle messages until `done()` is true, the deadline passes or the job is disrupted."""
        self._wait(lambda: self._disrupted or done(), deadline - time.monotonic())

    def _wait(self, done: Callable[[], bool], wait_s: float) -> None:
        """Handle messages until `done()` is true, for at most `wait_s`."""
        deadline = time.monotonic() + wait_s
        while not done():
            left_s = deadline - time.monotonic()
            if left_s <= 0:
                return
            try:
                link, message = self._inbox.get(timeout=min(left_s, 60))
            except queue.Empty:
                continue
            self._handle(link, message)

    def _handle(self, link: Link, message: Message | None) -> None:
        """Record what came over a link."""
        if link not in self._rank_of:
            if isinstance(message, Hello) and self._is_awaited(message.rank):
                self._admit(link, message)
            else:
                link.close()
            return
        record = self._records[self._rank_of[link]]
        if isinstance(message, Alone):
            record.alone = message
        elif isinstance(message, Together):
            record.together = message
        elif isinstance(message, Interrupted):
            record.interrupted = True
            self._disrupted = True
        elif message is None:
            record.gone = True
            self._disrupted = True

    def _is_awaited(self, rank: int) -> bool:
        """Return whether this is a rank of the job that has yet to arrive."""
        return 0 <= rank < self._job.size and rank not in self._records

    def _admit(self, link: Link, hello: Hello) -> None:
        """Welcome a rank, and make it the deputy if it is the best so far."""
        rank = hello.rank
        self._link_of[rank] = link
        self._rank_of[link] = rank
        self._records[rank] = RankRecord(hello=hello)
        link.send(Welcome(hub=self._own_hello, left_s=self._deadline - time.monotonic()))

        if rank == self._own_hello.rank:
            return
        if self._deputy is not None:
            if self._deputy_order(self._deputy) < self._deputy_order(rank):
                return
            self._link_of[self._deputy].send(Deputy(appointed=False))
        self._deputy = rank
        link.send(Deputy(appointed=True))

    def _deputy_order(self, rank: int) -> tuple[bool, int]:
        """Return a key by which the best deputy sorts first: one that outlives this node's loss."""
        is_on_this_node = self._records[rank].hello.node == self._own_hello.node
        return is_on_this_node, rank

    def _tell_all(self, message: Message) -> None:
        """Send a message to every rank that has arrived."""
        for link in self._link_of.values():
            link.send(message)

    def _accept(self) -> None:
        """Accept connections, and start a thread to read from each."""
        with contextlib.suppress(OSError):
            while True:
                connection, _ = self._server.accept()
                connection.settimeout(2 * GRACE_S)
                threading.Thread(target=self._read, args=[Link(connection)], daemon=True).start()

    def _read(self, link: Link) -> None:
        """Exchange greetings over a link, and then pass its messages to the inbox."""
        link.send_bytes(self._job.greeting)
        if link.expect(self._job.greeting):
            for message in link.messages():
                self._inbox.put((link, message))
        self._inbox.put((link, None))
