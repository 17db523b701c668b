"""Take the network away, so that no mistake can send a request or a name lookup anywhere."""

import ctypes
import fcntl
import os
import socket
import struct
from pathlib import Path

from resolver.runtime.errors import UnavailableError

_CLONE_NEWUSER = 0x10000000
_CLONE_NEWNET = 0x40000000
_SIOCSIFFLAGS = 0x8914
_IFF_UP = 1


def leave_network() -> None:
    """Leave this process and its children only a loopback of their own.

    It has to be called before any thread is started.
    """
    uid = os.getuid()
    gid = os.getgid()
    libc = ctypes.CDLL(None, use_errno=True)
    if libc.unshare(_CLONE_NEWUSER | _CLONE_NEWNET) != 0:
        reason = os.strerror(ctypes.get_errno())
        raise UnavailableError(f"The peers run only in a network namespace, and: {reason}")
    try:
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/uid_map").write_text(f"{uid} {uid} 1")
        Path("/proc/self/gid_map").write_text(f"{gid} {gid} 1")
        _bring_loopback_up()
    except OSError as error:
        raise UnavailableError(f"The network namespace could not be set up: {error}") from error


def _bring_loopback_up() -> None:
    request = struct.pack("16sH22x", b"lo", _IFF_UP)  # a `struct ifreq`
    with socket.socket() as handle:
        fcntl.ioctl(handle, _SIOCSIFFLAGS, request)
