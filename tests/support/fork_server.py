"""Run the command line without paying for Python's start and the imports each time.

A server imports gpustack once. Each command is a fork of it, with its own arguments, variables,
folder and output, so no state passes from one command to the next.
"""

import atexit
import functools
import importlib
import json
import os
import pkgutil
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
_MOST_REQUEST_BYTES = 1 << 17


def run(args, *, cwd, env, timeout_s):
    """Return the exit status, the output and the errors of `gpustack ARGS`."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with ours, theirs, tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        socket.send_fds(_server(), [b"run"], [theirs.fileno(), out.fileno(), err.fileno()])
        variables = {name: str(value) for name, value in env.items()}
        ours.send(json.dumps([list(map(str, args)), str(cwd), variables]).encode())
        theirs.close()
        ours.settimeout(timeout_s)
        pid = int(ours.recv(32))
        try:
            status = int(ours.recv(32))
        except BaseException:
            os.kill(pid, signal.SIGKILL)
            raise
        out.seek(0)
        err.seek(0)
        return status, out.read(), err.read()


@functools.cache
def _server():
    """Start the server, and return the socket that it listens to. It ends when that is closed."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        process = subprocess.Popen(
            [sys.executable, "-m", __name__, str(theirs.fileno())],
            cwd=ROOT,
            env={"PATH": os.defpath},
            stdin=subprocess.DEVNULL,
            pass_fds=[theirs.fileno()],
        )
    atexit.register(process.wait)
    atexit.register(ours.close)
    return ours


def _serve(listener):
    """Fork for each request. This returns only in a process that is to run a command."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while True:
        message, descriptors, _, _ = socket.recv_fds(listener, 32, 3)
        if not message:
            sys.exit(0)
        if os.fork() == 0:
            listener.close()
            return _supervise(*descriptors)
        for descriptor in descriptors:
            os.close(descriptor)


def _supervise(channel_descriptor, out, err):
    """Start the command's process and report its end. This returns only in that process."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    with socket.socket(fileno=channel_descriptor) as channel:
        args, cwd, env = json.loads(channel.recv(_MOST_REQUEST_BYTES))
        pid = os.fork()
        if pid:
            channel.send(str(pid).encode())
            _, status = os.waitpid(pid, 0)
            channel.send(str(os.waitstatus_to_exitcode(status)).encode())
            os._exit(0)
    for number, descriptor in ((1, out), (2, err)):
        os.dup2(descriptor, number)
        os.close(descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = None
    sys.argv = ["gpustack", *args]


def _import_gpustack():
    package = importlib.import_module("resolver")
    for module in pkgutil.walk_packages(package.__path__, "resolver."):
        importlib.import_module(module.name)
    importlib.import_module("pypi_simple")


if __name__ == "__main__":
    _import_gpustack()
    _serve(socket.socket(fileno=int(sys.argv[1])))
    importlib.import_module("resolver.__main__").main()
