"""The kernel's own means of filling a disk, binding root to file modes, and finding orphans."""

import contextlib
import ctypes
import os
import signal
import time
from pathlib import Path

_LIBC = ctypes.CDLL(None, use_errno=True)
_NEW_MOUNTS, _NEW_USER = 0x20000, 0x10000000
_REMOUNT, _RECURSIVE, _PRIVATE = 0x20, 0x4000, 0x40000
_PR_SET_PDEATHSIG, _PR_CAPBSET_DROP, _PR_SET_CHILD_SUBREAPER = 1, 24, 36
_CAP_DAC_OVERRIDE, _CAPABILITY_FORMAT = 1, 0x20080522
_ROOMY = b"size=4g,nr_inodes=1m"


def _prctl(option, value):
    return _LIBC.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0)))


def mount_own_disk(folder):
    """A tmpfs that only this process and its children see. False where that is not allowed."""
    user, group = os.getuid(), os.getgid()
    if _LIBC.unshare(_NEW_MOUNTS):
        if _LIBC.unshare(_NEW_MOUNTS | _NEW_USER):
            return False
        try:
            Path("/proc/self/setgroups").write_text("deny")
            Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
            Path("/proc/self/gid_map").write_text(f"{group} {group} 1")
        except OSError as error:
            raise PermissionError("this system's user namespaces are of no use") from error
    return not (
        _LIBC.mount(None, b"/", None, _RECURSIVE | _PRIVATE, None)
        or _LIBC.mount(b"tmpfs", bytes(folder), b"tmpfs", 0, _ROOMY)
    )


def can_mount(folder):
    """Tried in a child, as a failed try may leave a process with no user id."""
    if not (pid := os.fork()):
        works = False
        with contextlib.suppress(OSError):
            works = mount_own_disk(folder)
        os._exit(not works)
    return os.waitpid(pid, 0)[1] == 0


def fill_disk(folder, *, blocks=None, inodes=None):
    """Shrink it, so that only so many blocks or inodes are free."""
    for _ in range(100):  # a child may be writing
        about = os.statvfs(folder)
        if inodes is None:
            limit = f"nr_blocks={about.f_blocks - about.f_bfree + blocks}"
        else:
            limit = f"nr_inodes={about.f_files - about.f_ffree + inodes}"
        if not _LIBC.mount(None, bytes(folder), None, _REMOUNT, limit.encode()):
            return True
    return False


def free_disk(folder):
    assert not _LIBC.mount(None, bytes(folder), None, _REMOUNT, _ROOMY)


def obey_file_modes():
    """Give up root's right to write anywhere, for this process and the programs that it runs."""
    header, sets = (ctypes.c_uint32 * 2)(_CAPABILITY_FORMAT, 0), (ctypes.c_uint32 * 6)()
    _prctl(_PR_CAPBSET_DROP, _CAP_DAC_OVERRIDE)
    _LIBC.capget(header, sets)
    for number in range(3):
        sets[number] &= ~(1 << _CAP_DAC_OVERRIDE)
    _LIBC.capset(header, sets)


def end_with_parent():
    _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def adopt_orphans():
    assert not _prctl(_PR_SET_CHILD_SUBREAPER, 1)


def end_orphans(groups, grace_s):
    """Whether any process of these groups, which we started, outlived the grace and was killed."""
    deadline, killed = time.monotonic() + grace_s, False
    for group in groups:
        with contextlib.suppress(ChildProcessError):
            while True:
                if os.waitpid(-group, os.WNOHANG)[0]:
                    continue
                if time.monotonic() > deadline:
                    killed = True
                    os.killpg(group, signal.SIGKILL)
                time.sleep(0.01)
    return killed
