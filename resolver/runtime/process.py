"""Run other programs: no shell, an optional deadline, and no child left behind."""

from __future__ import annotations

import contextlib
import functools
import glob
import os
import select
import signal
import subprocess
import tempfile
import threading
import time
from typing import IO, Any, Callable, Mapping, NamedTuple, Sequence

from resolver.runtime import interrupts
from resolver.runtime.errors import UnavailableError

try:
    import ctypes
except ImportError:  # a Python that was built without libffi
    ctypes = None  # type: ignore[assignment]

_POLL_S = 0.1
_KILL_WAIT_S = 5
_PR_SET_PDEATHSIG = 1


class Result(NamedTuple):
    """How a program ended, and what it printed.

    `returncode` is negative after a signal. The output so far is kept after a timeout.
    """

    returncode: int
    stdout: str
    stderr: str
    timed_out: bool = False

    @property
    def ok(self) -> bool:
        """Whether the program succeeded, and did so in time."""
        return self.returncode == 0 and not self.timed_out


# Each is told of every command, and of its variables, before it starts.
watchers: list[Callable[[Sequence[str], Mapping[str, str] | None], None]] = []


class ProgramMissingError(UnavailableError):
    """The program could not be started."""


class StoppedError(Exception):
    """Another thread had the program stopped."""


def run(
    args: Sequence[str | os.PathLike[str]],
    *,
    timeout_s: float | None,
    env: Mapping[str, str] | None = None,
    cwd: str | os.PathLike[str] | None = None,
    on_line: Callable[[str], None] | None = None,
    stop: threading.Event | None = None,
) -> Result:
    """Run `args` to its end, passing each line of its stderr to `on_line` as it appears."""
    words = [os.fspath(arg) for arg in args]
    for watcher in watchers:
        watcher(words, env)
    # Files, unlike pipes, cannot block on a grandchild that outlives the program.
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        with contextlib.ExitStack() as running:
            # An interrupt would strike in one of Python's fork hooks, or before we know the child.
            with interrupts.deferred():
                child = _start(words, out, err, env, cwd)
                running.callback(_end, child)
            finished = _wait(child, timeout_s, err, on_line, stop)
        status = child.returncode
        if status is None:  # it has not even heeded SIGKILL
            status = -signal.SIGKILL
        return Result(
            status,
            _read(out).decode(errors="replace"),
            _read(err).decode(errors="replace"),
            timed_out=not finished,
        )


def _start(
    words: list[str],
    out: IO[bytes],
    err: IO[bytes],
    env: Mapping[str, str] | None,
    cwd: str | os.PathLike[str] | None,
) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            words,
            stdin=subprocess.DEVNULL,
            stdout=out,
            stderr=err,
            env=env,
            cwd=cwd,
            preexec_fn=_bound_to_us(),  # noqa: PLW1509  (it takes no lock)
        )
    except OSError as error:
        raise ProgramMissingError(f"Could not run `{words[0]}`: {error.strerror}") from error


def _end(child: subprocess.Popen[bytes]) -> None:
    """Kill the child, if it still runs."""
    if child.poll() is None:
        _kill_family(child.pid)
        # A process stuck in the GPU driver ignores even SIGKILL.
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.wait(_KILL_WAIT_S)


def _bound_to_us() -> Callable[[], None] | None:
    """Return what a child runs first, so that it ends with us even if we get SIGKILL."""
    prctl = _prctl()
    parent = os.getpid()

    def bind() -> None:
        prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
        if os.getppid() != parent:  # we were killed before the child was bound
            os._exit(1)

    return bind if prctl else None


@functools.lru_cache(maxsize=None)
def _prctl() -> Any:
    """Return Linux's `prctl`, or None on other systems and in a Python without ctypes."""
    if ctypes is None:
        return None
    prototype = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int, ctypes.c_ulong)
    try:
        return prototype(("prctl", ctypes.CDLL(None)))
    except (AttributeError, OSError):
        return None


def _kill_family(pid: int) -> None:
    """Kill a process and its descendants, such as a build's compilers.

    They are killed one by one, because they share our process group, and so our terminal.
    """
    children = []
    for listing in glob.glob(f"/proc/{pid}/task/*/children"):
        with contextlib.suppress(OSError), open(listing, encoding="ascii") as file:
            children += file.read().split()
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.kill(pid, signal.SIGKILL)
    for child in children:
        _kill_family(int(child))


def _pause(child: subprocess.Popen[bytes]) -> None:
    """Wait until the child ends, but no longer than one polling interval."""
    # A pidfd tells of the end at once, where Popen's own wait notices it up to 50 ms late.
    if hasattr(os, "pidfd_open"):
        with contextlib.suppress(OSError), open(os.pidfd_open(child.pid), "rb", 0) as handle:
            ended = select.poll()
            ended.register(handle, select.POLLIN)
            ended.poll(_POLL_S * 1000)
            child.poll()
            return
    with contextlib.suppress(subprocess.TimeoutExpired):
        child.wait(_POLL_S)


def _wait(
    child: subprocess.Popen[bytes],
    timeout_s: float | None,
    err: IO[bytes],
    on_line: Callable[[str], None] | None,
    stop: threading.Event | None,
) -> bool:
    """Wait for the child, and return whether it ended before the timeout."""
    started = time.monotonic()
    shown_bytes = 0
    while True:
        _pause(child)
        if on_line:
            shown_bytes += _show_whole_lines(_read(err, shown_bytes), on_line)
        if child.returncode is not None:
            return True
        if stop and stop.is_set():
            raise StoppedError
        if timeout_s is not None and time.monotonic() - started > timeout_s:
            return False


def _show_whole_lines(output: bytes, on_line: Callable[[str], None]) -> int:
    """Pass on each line that has its end, and return how many bytes those lines take."""
    lines, line_end, _ = output.rpartition(b"\n")
    for line in lines.decode(errors="replace").splitlines():
        on_line(line)
    return len(lines) + len(line_end)


def _read(file: IO[bytes], start: int = 0) -> bytes:
    # pread leaves alone the file position, which the child shares.
    size = os.fstat(file.fileno()).st_size
    return os.pread(file.fileno(), size - start, start)
