"""Connect the ranks to the hub over TCP. Each message is one line of JSON."""

import contextlib
import errno
import ipaddress
import socket
import time
from collections.abc import Callable, Iterator

import msgspec

from resolver.verify.distributed.job import TorchrunJob
from resolver.verify.distributed.messages import GRACE_S, Message

_MAX_LINE_BYTES = 256 << 20
_RETRY_S = 0.1
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


class PortTakenError(OSError):
    """What answers at the hub's port is not this job's hub."""


class Link:
    """One end of the connection between a rank and the hub."""

    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection

    def send(self, message: Message) -> None:
        """Send a message."""
        self.send_bytes(msgspec.json.encode(message) + b"\n")

    def send_bytes(self, data: bytes) -> None:
        """Send data, and ignore a broken link: whoever reads from the link notices that."""
        with contextlib.suppress(OSError):
            self._connection.sendall(data)

    def expect(self, greeting: bytes) -> bool:
        """Return whether the next thing that the other end sends is this greeting."""
        heard = b""
        while len(heard) < len(greeting):
            try:
                more = self._connection.recv(len(greeting) - len(heard))
            except OSError:
                return False
            if not more:
                return False
            heard += more
        return heard == greeting

    def messages(self) -> Iterator[Message]:
        """Yield the messages that arrive, until the link breaks or carries anything else."""
        self._connection.settimeout(None)
        with (
            contextlib.suppress(OSError, msgspec.DecodeError, UnicodeError),
            self._connection.makefile("rb") as lines,
        ):
            while line := lines.readline(_MAX_LINE_BYTES):
                yield _DECODER.decode(line)

    def close(self) -> None:
        """Close the link, which also wakes any thread that is reading from it."""
        with contextlib.suppress(OSError):
            self._connection.shutdown(socket.SHUT_RDWR)
        self._connection.close()


def listen(job: TorchrunJob) -> socket.socket | None:
    """Return the hub's socket if this rank is the first at the master's address to ask for it.

    Any rank there may be the hub, so that the job is judged even if rank 0 never starts.
    """
    if job.node != 0 and not _is_this_host(job.address):
        return None
    try:
        return _create_server(job)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            return None
        raise


def connect(job: TorchrunJob, deadline: float, give_up: Callable[[], bool]) -> Link:
    """Return a link to the hub, trying until the deadline. Raise the last attempt's error."""
    while True:
        try:
            return _connect_once(job)
        except OSError as error:
            if isinstance(error, PortTakenError):
                # Whatever holds the port gets only a short while to let go of it.
                deadline = min(deadline, time.monotonic() + 2 * GRACE_S)
            if give_up() or time.monotonic() > deadline:
                raise
        time.sleep(_RETRY_S)


def _connect_once(job: TorchrunJob) -> Link:
    """Connect to the hub, which speaks first, so that nothing is sent to another program."""
    connection = socket.create_connection((job.address, job.port), GRACE_S)
    link = Link(connection)
    if not link.expect(job.greeting):
        link.close()
        raise PortTakenError(errno.EADDRINUSE, "another program or job holds the port")
    link.send_bytes(job.greeting)
    return link


def _create_server(job: TorchrunJob) -> socket.socket:
    """Listen at the hub's port: on the loopback interface if the job uses that, else on all."""
    if job.address == "localhost" or _is_loopback(job.address):
        family = socket.AF_INET6 if ":" in job.address else socket.AF_INET
        return socket.create_server((job.address, job.port), family=family, backlog=job.size)
    # A host's own name often resolves, on that host alone, to an address that no other reaches.
    everywhere = ("", job.port)
    if socket.has_dualstack_ipv6():
        return socket.create_server(
            everywhere, family=socket.AF_INET6, backlog=job.size, dualstack_ipv6=True
        )
    return socket.create_server(everywhere, family=socket.AF_INET, backlog=job.size)


def _is_loopback(address: str) -> bool:
    """Return whether this is a loopback address in numbers."""
    try:
        return ipaddress.ip_address(address).is_loopback
    except ValueError:
        return False


def _is_this_host(address: str) -> bool:
    """Return whether the address is one of this host's, which it is if a socket can bind to it."""
    try:
        candidates = socket.getaddrinfo(address, 0, type=socket.SOCK_STREAM)
    except OSError:
        return False
    for family, kind, _, _, socket_address in candidates:
        with contextlib.suppress(OSError), socket.socket(family, kind) as trial:
            trial.bind(socket_address)
            return True
    return False
