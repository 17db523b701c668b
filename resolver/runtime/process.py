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

_POLL_S = 0.1
_KILL_WAIT_S = 5
_PR_SET_PDEATHSIG = 1


class Result(NamedTuple):
    """`returncode` is negative after a signal. The output so far is kept after a timeout."""

    returncode: int
    stdout: str
    stderr: str
    timed_out: bool = False

    @property
    def ok(self) -> bool:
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
        status = -signal.SIGKILL if child.returncode is None else child.returncode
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
    if child.poll() is None:
        _kill_family(child.pid)
        # A process stuck in the GPU driver ignores even SIGKILL.
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.wait(_KILL_WAIT_S)


def _bound_to_us() -> Callable[[], None] | None:
    """What a child runs first, so that it ends with us even if we get SIGKILL."""
    prctl, parent = _prctl(), os.getpid()

    def bind() -> None:
        prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
        if os.getppid() != parent:
            os._exit(1)

    return bind if prctl else None


@functools.lru_cache(maxsize=None)
def _prctl() -> Any:
    """None on systems other than Linux, and in a Python that was built without ctypes."""
    try:
        import ctypes

        return ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int, ctypes.c_ulong)(
            ("prctl", ctypes.CDLL(None))
        )
    except (ImportError, AttributeError, OSError):
        return None


def _kill_family(pid: int) -> None:
    """With its descendants, such as a build. They share our process group, and so our terminal."""
    children = []
    for listing in glob.glob(f"/proc/{pid}/task/*/children"):
        with contextlib.suppress(OSError), open(listing, encoding="ascii") as file:
            children += file.read().split()
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.kill(pid, signal.SIGKILL)
    for child in children:
        _kill_family(int(child))


def _pause(child: subprocess.Popen[bytes]) -> None:
    """Until it ends, or for one poll. Popen's own wait notices an end up to 50 ms late."""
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
    started, shown = time.monotonic(), 0
    while True:
        _pause(child)
        if on_line:
            lines, end, _ = _read(err, shown).rpartition(b"\n")
            shown += len(lines) + len(end)
            for line in lines.decode(errors="replace").splitlines():
                on_line(line)
        if child.returncode is not None:
            return True
        if stop and stop.is_set():
            raise StoppedError
        if timeout_s is not None and time.monotonic() - started > timeout_s:
            return False


def _read(file: IO[bytes], start: int = 0) -> bytes:
    # pread leaves alone the file position, which the child shares.
    return os.pread(file.fileno(), os.fstat(file.fileno()).st_size - start, start)
