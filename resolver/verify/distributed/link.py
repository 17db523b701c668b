"""Messages over TCP, a line of JSON each."""

import contextlib
import errno
import ipaddress
import socket
import time
from collections.abc import Callable, Iterator

import msgspec

from resolver.verify.distributed.job import TorchrunJob
from resolver.verify.distributed.messages import GRACE_S, Message

_LINE_LIMIT = 256 << 20
_RETRY_S = 0.1
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


class PortTakenError(OSError):
    """What answers at the hub's port is not this job's hub."""


class Link:
    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection

    def send(self, message: Message | bytes) -> None:
        """A broken link is for the reader to notice."""
        data = message if isinstance(message, bytes) else msgspec.json.encode(message) + b"\n"
        with contextlib.suppress(OSError):
            self._connection.sendall(data)

    def expect(self, greeting: bytes) -> bool:
        with contextlib.suppress(OSError):
            heard = b""
            while len(heard) < len(greeting):
                if not (more := self._connection.recv(len(greeting) - len(heard))):
                    break
                heard += more
            return heard == greeting
        return False

    def messages(self) -> Iterator[Message]:
        """Ends when the link breaks, or carries anything else."""
        self._connection.settimeout(None)
        with (
            contextlib.suppress(OSError, msgspec.DecodeError, UnicodeError),
            self._connection.makefile("rb") as lines,
        ):
            while line := lines.readline(_LINE_LIMIT):
                yield _DECODER.decode(line)

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._connection.shutdown(socket.SHUT_RDWR)
        self._connection.close()


def listen(job: TorchrunJob) -> socket.socket | None:
    """The hub's socket, for the first rank at the master's address that asks.

    Any of them may be the hub, so that the job is judged even if rank 0 never starts.
    """
    if job.node != 0 and not _is_here(job.address):
        return None
    try:
        if job.address == "localhost" or _is_loopback(job.address):
            family = socket.AF_INET6 if ":" in job.address else socket.AF_INET
            return socket.create_server((job.address, job.port), family=family, backlog=job.size)
        # A host's own name often resolves, on that host alone, to an address that no other reaches.
        both = socket.has_dualstack_ipv6()
        family = socket.AF_INET6 if both else socket.AF_INET
        return socket.create_server(
            ("", job.port), family=family, backlog=job.size, dualstack_ipv6=both
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            return None
        raise


def connect(job: TorchrunJob, deadline: float, give_up: Callable[[], bool]) -> Link:
    """The hub speaks first, so nothing is sent to a stranger. Raises the last attempt's error."""
    refused_by = None
    while True:
        try:
            link = Link(socket.create_connection((job.address, job.port), GRACE_S))
            if link.expect(job.greeting):
                link.send(job.greeting)
                return link
            link.close()
            refused_by = refused_by or time.monotonic() + 2 * GRACE_S
            raise PortTakenError(errno.EADDRINUSE, "another program or job holds the port")
        except OSError:
            if give_up() or time.monotonic() > min(deadline, refused_by or deadline):
                raise
        time.sleep(_RETRY_S)


def _is_loopback(address: str) -> bool:
    try:
        return ipaddress.ip_address(address).is_loopback
    except ValueError:
        return False


def _is_here(address: str) -> bool:
    with contextlib.suppress(OSError):
        for family, kind, _, _, place in socket.getaddrinfo(address, 0, type=socket.SOCK_STREAM):
            with contextlib.suppress(OSError), socket.socket(family, kind) as trial:
                trial.bind(place)
                return True
    return False
