"""The hub: gathers the ranks, starts their joint checks, and hands one of them the result."""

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
    """Runs in threads of one rank's process. That rank is connected to it as any other."""

    def __init__(
        self,
        server: socket.socket,
        job: TorchrunJob,
        me: Hello,
        deadline: float,
        say: Callable[[str], None],
    ) -> None:
        self.server, self.job, self.me, self.deadline, self.say = server, job, me, deadline, say
        self.inbox: queue.SimpleQueue[tuple[Link, Message | None]] = queue.SimpleQueue()
        self.links: dict[int, Link] = {}
        self.ranks: dict[Link, int] = {}
        self.records: dict[int, RankRecord] = {}
        self.deputy: int | None = None
        self.disrupted = False

    def start(self) -> None:
        # One descriptor a rank, where the usual limit is 1024.
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        for work in (self._accept, self._conduct):
            threading.Thread(target=work, daemon=True).start()

    def _conduct(self) -> None:
        size, records = self.job.size, self.records.values()
        self.say(f"Checking each rank alone, of {size}")
        self._gather(lambda: len(records) == size, self.deadline)
        self._gather(lambda: all(r.alone for r in records), self.deadline + GRACE_S)
        joint = not self.disrupted and merge.may_join(size, self.records)
        if joint:
            self.say("Running the ranks together")
            self._run_together()
        if self.disrupted:
            self._linger(lambda: all(r.gone or r.interrupted for r in records), _SETTLE_S)
        self._end(merge.merge(size, self.records, joint=joint))

    def _run_together(self) -> None:
        records = self.records.values()

        def all_in() -> bool:
            return all(r.together or r.gone or r.interrupted for r in records)

        alone = [self.records[rank].alone for rank in range(self.job.size)]
        self._tell_all(Go(devices=[report.device for report in alone if report]))
        self._gather(
            lambda: all_in() or any(r.together and r.together.error for r in records), self.deadline
        )
        self._linger(all_in, _SETTLE_S)
        self._tell_all(Stop())
        self._linger(all_in, GRACE_S)

    def _end(self, verdict: merge.Verdict) -> None:
        """The others are held until the printer exits: their own exit would get it killed."""
        present = [rank for rank, record in self.records.items() if not record.gone]
        if not present:
            return
        printer = self.me.rank if self.me.rank in present else min(present)
        status = merge.EXIT_STATUS[verdict["status"]]
        for rank in sorted(present, key=lambda rank: rank == printer):
            mine = verdict if rank == printer else None
            self.links[rank].send(End(exit_status=status, verdict=mine))
        self._linger(lambda: self.records[printer].gone, GRACE_S)
        for link in self.links.values():
            link.close()

    def _gather(self, done: Callable[[], bool], until: float) -> None:
        self._linger(lambda: self.disrupted or done(), until - time.monotonic())

    def _linger(self, done: Callable[[], bool], wait_s: float) -> None:
        until = time.monotonic() + wait_s
        while not done() and (left_s := until - time.monotonic()) > 0:
            with contextlib.suppress(queue.Empty):
                self._note(*self.inbox.get(timeout=min(left_s, 60)))

    def _note(self, link: Link, message: Message | None) -> None:
        if link not in self.ranks:
            if isinstance(message, Hello) and self._is_awaited(message.rank):
                self._admit(link, message)
            else:
                link.close()
            return
        record = self.records[self.ranks[link]]
        if isinstance(message, Alone):
            record.alone = message
        elif isinstance(message, Together):
            record.together = message
        elif isinstance(message, Interrupted):
            record.interrupted = self.disrupted = True
        elif message is None:
            record.gone = self.disrupted = True

    def _is_awaited(self, rank: int) -> bool:
        return 0 <= rank < self.job.size and rank not in self.records

    def _admit(self, link: Link, hello: Hello) -> None:
        rank = hello.rank
        self.links[rank], self.ranks[link], self.records[rank] = link, rank, RankRecord(hello=hello)
        link.send(Welcome(hub=self.me, left_s=self.deadline - time.monotonic()))

        # A rank on another node outlives the loss of this one.
        def order(rank: int) -> tuple[bool, int]:
            return self.records[rank].hello.node == self.me.node, rank

        if rank != self.me.rank and (self.deputy is None or order(rank) < order(self.deputy)):
            if self.deputy is not None:
                self.links[self.deputy].send(Deputy(appointed=False))
            self.deputy = rank
            link.send(Deputy(appointed=True))

    def _tell_all(self, message: Message) -> None:
        for link in self.links.values():
            link.send(message)

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                connection, _ = self.server.accept()
                connection.settimeout(2 * GRACE_S)
                threading.Thread(target=self._read, args=[Link(connection)], daemon=True).start()

    def _read(self, link: Link) -> None:
        link.send(self.job.greeting)
        if link.expect(self.job.greeting):
            for message in link.messages():
                self.inbox.put((link, message))
        self.inbox.put((link, None))
