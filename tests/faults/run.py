"""One run of gpustack, forked from a process that has imported it, and watched step by step."""

import contextlib
import importlib
import mmap
import os
import pkgutil
import signal
import sys
import tempfile
import time
import traceback

import resolver
from resolver import cli
from tests.faults import linux
from tests.support.world import Ran

_RENAMES = ("os.rename", "ctypes.dlsym")  # the second comes before each renameat2
_CHANGES = ("os.mkdir", "os.remove", "os.rmdir", "os.link", "os.chmod", "fcntl.flock")
_STEPS = {*_RENAMES, *_CHANGES, "subprocess.Popen", "socket.connect"}
_LETTERS = {"os.remove": "-", "open": "w"} | dict.fromkeys(_RENAMES, "r")
_PATIENCE_S = 300


def import_gpustack():
    for module in pkgutil.walk_packages(resolver.__path__, "resolver."):
        importlib.import_module(module.name)


class Run:
    """A step is a call that changes a file, starts a program or opens a connection.

    `strike` is called in the run's process, just before its step number `at`.
    """

    def __init__(self, world, args, *, env=None, at=None, strike=None):
        self._out, self._err = (os.memfd_create(name) for name in ("out", "err"))
        self._steps = mmap.mmap(-1, 1 << 16)
        self._started, self.status = time.monotonic(), None
        self.pid = os.fork()
        if not self.pid:
            try:
                self._enter(world, env or {})
                self._watch(at, strike)
                sys.argv = ["gpustack", *map(str, args), "--json"]
                cli.main()
            except SystemExit as end:
                os._exit(end.code)
            except KeyboardInterrupt:  # before or after the command itself
                os._exit(130)
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(99)
        with contextlib.suppress(OSError):
            os.setpgid(self.pid, self.pid)

    def _enter(self, world, env):
        os.setpgid(0, 0)
        world.index.socket.close()
        linux.end_with_parent()
        linux.obey_file_modes()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        for number, descriptor in enumerate((os.open(os.devnull, 0), self._out, self._err)):
            os.dup2(descriptor, number)
        os.chdir(world.project)
        os.environ.clear()
        os.environ.update(world.env | env)
        tempfile.tempdir, sys.dont_write_bytecode = None, True

    def _watch(self, at, strike):
        pid, count = os.getpid(), iter(range(len(self._steps)))

        def hook(event, args):
            writes = event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)
            if (writes or event in _STEPS) and os.getpid() == pid:
                number = next(count)
                self._steps[number] = ord(_LETTERS.get(event, "."))
                if number == at:
                    strike()

        sys.addaudithook(hook)

    @property
    def steps(self):
        """A letter for each that was begun: `r` renames, `w` writes, and `-` removes a file."""
        return self._steps[: self._steps.find(b"\0", 0)].decode()

    def ends_within(self, seconds):
        deadline = time.monotonic() + seconds
        while self.status is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            if pid:
                self.status = os.waitstatus_to_exitcode(status)
                self.took_s = time.monotonic() - self._started
            elif time.monotonic() > deadline:
                return False
            else:
                time.sleep(0.01)
        return True

    def wait(self):
        if not self.ends_within(_PATIENCE_S):
            os.killpg(self.pid, signal.SIGKILL)
            self.ends_within(_PATIENCE_S)
            self.status = "a hang"
        texts = [os.pread(each, 1 << 20, 0) for each in (self._out, self._err)]
        for each in (self._out, self._err):
            os.close(each)
        return Ran(self.status, *(text.decode(errors="replace") for text in texts))
