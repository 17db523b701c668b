"""Run other programs: no shell, an optional deadline, and no child left behind."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import tempfile
import time
from typing import IO, Callable, Mapping, NamedTuple, Sequence

from resolver.errors import UnavailableError

_POLL_S = 0.1
_KILL_WAIT_S = 5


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


def run(
    args: Sequence[str | os.PathLike[str]],
    *,
    timeout_s: float | None,
    env: Mapping[str, str] | None = None,
    cwd: str | os.PathLike[str] | None = None,
    on_line: Callable[[str], None] | None = None,
) -> Result:
    """Run `args` to its end, passing each line of its stderr to `on_line` as it appears."""
    for watcher in watchers:
        watcher([os.fspath(arg) for arg in args], env)
    # Files, unlike pipes, cannot block on a grandchild that outlives the program.
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        try:
            child = subprocess.Popen(
                [os.fspath(arg) for arg in args],
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                env=env,
                cwd=cwd,
            )
        except OSError as error:
            raise ProgramMissingError(f"Could not run `{args[0]}`: {error.strerror}") from error
        try:
            finished = _wait(child, timeout_s, err, on_line)
        finally:
            if child.poll() is None:
                child.kill()
                # A process stuck in the GPU driver ignores even SIGKILL.
                with contextlib.suppress(subprocess.TimeoutExpired):
                    child.wait(_KILL_WAIT_S)
        status = -signal.SIGKILL if child.returncode is None else child.returncode
        return Result(
            status,
            _read(out).decode(errors="replace"),
            _read(err).decode(errors="replace"),
            timed_out=not finished,
        )


def _wait(
    child: subprocess.Popen[bytes],
    timeout_s: float | None,
    err: IO[bytes],
    on_line: Callable[[str], None] | None,
) -> bool:
    started, shown = time.monotonic(), 0
    while True:
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.wait(_POLL_S)
        if on_line:
            lines, end, _ = _read(err, shown).rpartition(b"\n")
            shown += len(lines) + len(end)
            for line in lines.decode(errors="replace").splitlines():
                on_line(line)
        if child.returncode is not None:
            return True
        if timeout_s is not None and time.monotonic() - started > timeout_s:
            return False


def _read(file: IO[bytes], start: int = 0) -> bytes:
    # pread leaves alone the file position, which the child shares.
    return os.pread(file.fileno(), os.fstat(file.fileno()).st_size - start, start)
