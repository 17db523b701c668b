"""Find gpustack's own folders, read the user's files within limits, and write files whole."""

import contextlib
import errno
import os
import re
import select
import stat
import zlib
from collections.abc import Callable
from io import BufferedReader, BytesIO
from pathlib import Path
from typing import BinaryIO

import platformdirs
import webencodings

from resolver.runtime import disk
from resolver.runtime.errors import UsageError

MIB = 1024 * 1024
UNDECODABLE = "\ufffd"  # what stands for a byte that could not be decoded
_NAME = "gpustack-resolver"
_WRITER_WAIT_S = 3
# The start of a line up to the `#` of a comment, which is not one within quotes.
_UP_TO_COMMENT = re.compile(r"""(?:[^"']|"(?:[^"\\]|\\.)*"|'[^']*')*?(?:^|\s)#""")
_COMMENT_REACH = 131_072
_CHECKSUM_BYTES = 4


# gpustack's own folders


def matrices_dir() -> Path:
    """Return the shipped matrices' folder: in the package, or beside it in a checkout."""
    package = Path(__file__).parent
    if (package / "matrices").is_dir():
        return package / "matrices"
    return package.parent / "matrices"


def cache_dir() -> Path:
    """Return the folder of gpustack's caches, which may be deleted at any time."""
    return platformdirs.user_cache_path(_NAME)


def own_overlay_dir() -> Path:
    """Return the overlay that `matrix refresh` and `matrix prove` write, and all commands read."""
    return platformdirs.user_data_path(_NAME) / "matrices"


# Reading the user's files


def check_usable(path: Path) -> None:
    """Refuse a path that can name nothing. One that is merely absent may yet be made."""
    try:
        path.stat()
    except OSError as error:
        if error.errno in (errno.ENAMETOOLONG, errno.ELOOP, errno.ENOTDIR):
            raise UsageError(f"Cannot use `{str(path)[:300]}`: {error.strerror}") from error


def open_input(path: Path) -> BufferedReader:
    """Open a file or a pipe of the user's for reading, or raise OSError.

    A plain `open` would wait for ever on a named pipe that nothing writes to.
    """
    file = open(path, "rb", opener=_open_without_waiting)  # noqa: SIM115
    try:
        os.set_blocking(file.fileno(), True)
        if stat.S_ISFIFO(os.fstat(file.fileno()).st_mode):
            _wait_for_writer(file)
    except BaseException:
        file.close()
        raise
    return file


def _open_without_waiting(name: str, flags: int) -> int:
    return os.open(name, flags | os.O_NONBLOCK)


def _wait_for_writer(pipe: BufferedReader) -> None:
    """Raise OSError if no program has the pipe open for writing after a short wait."""
    poll = select.poll()
    poll.register(pipe, select.POLLIN)
    is_ready = bool(poll.poll(_WRITER_WAIT_S * 1000))
    # If the writer is only slow, `peek` waits for it. If there is none, it returns nothing.
    if not pipe.peek(1) and not is_ready:
        raise OSError(errno.ENXIO, "It is a pipe that nothing writes to")


def read_bytes(path: Path, *, limit_mib: int) -> bytes:
    """Read a file or pipe of the user's, refusing one that is missing or too large."""
    return _read_limited(path, limit_mib, lambda file, size: file.read(size))


def read_utf8(path: Path, *, limit_mib: int) -> bytes:
    """Read a text file as `decode_to_utf8` does, refusing one that is missing or too large."""
    return _read_limited(path, limit_mib, decode_to_utf8)


def _read_limited(path: Path, limit_mib: int, read: Callable[[BinaryIO, int], bytes]) -> bytes:
    limit_bytes = limit_mib * MIB
    try:
        with open_input(path) as file:
            data = read(file, limit_bytes + 1)
    except OSError as error:
        raise UsageError(f"Cannot read `{path}`: {error.strerror}") from error
    if len(data) > limit_bytes:
        raise UsageError(f"`{path}` is larger than the limit of {limit_mib} MiB")
    return data


def decode_to_utf8(file: BinaryIO, enough_bytes: int) -> bytes:
    """Return a user's text as valid UTF-8, up to its end or until there are `enough_bytes`.

    This is the one place where a user's bytes are decoded. A byte order mark names the encoding,
    which is otherwise UTF-8, and a byte that does not fit it becomes `UNDECODABLE`. The result is
    not a `str`, as one emoji would make a long log take four times the memory.
    """
    blocks = iter(lambda: file.read(MIB), b"")
    pieces, _ = webencodings.iter_decode(blocks, webencodings.UTF8)
    text = BytesIO()
    for piece in pieces:
        text.write(piece.encode())
        if text.tell() >= enough_bytes:
            break
    return text.getvalue()


def read_text(path: Path, *, limit_mib: int) -> str:
    """Read a user's text file. A byte that cannot be decoded is an error, except in a comment."""
    text = read_utf8(path, limit_mib=limit_mib).decode()
    if "\0" not in text and UNDECODABLE not in text:
        return text
    for number, line in enumerate(text.splitlines(), start=1):
        if not _is_text(line):
            raise not_text_error(path, number)
    return text


def _is_text(line: str) -> bool:
    """Return whether the line has no NUL, and no undecodable byte outside a comment."""
    if "\0" in line:
        return False
    before, undecodable, _ = line.partition(UNDECODABLE)
    if not undecodable:
        return True
    return bool(_UP_TO_COMMENT.match(before, 0, _COMMENT_REACH))


def not_text_error(path: Path, line: int) -> UsageError:
    """Return the error for a line with a NUL or an undecodable byte. The line may hold a secret."""
    return UsageError(
        f"`{path}`, line {line} is not UTF-8 text, nor UTF-16 with a byte order mark",
        "Save the file as UTF-8.",
    )


# Writing files whole


def write_whole(path: Path, data: bytes, *, mode: int = 0o666) -> None:
    """Write a file so that its readers see the old content or the new, and never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    sweep_partials(path.parent)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        is_written = False
        while not is_written:
            is_written = _write_and_rename(partial, path, data, mode)
    finally:
        partial.unlink(missing_ok=True)


def _write_and_rename(partial: Path, path: Path, data: bytes, mode: int) -> bool:
    """Write `partial` under a lock and rename it to `path`, and return whether that was done.

    It is not if another run took the partial file for abandoned before it was locked.
    """
    descriptor = os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, mode)
    with open(descriptor, "wb") as file:
        with contextlib.suppress(OSError):
            disk.wait_for_lock(file)
        if os.fstat(descriptor).st_nlink == 0:
            return False
        file.write(data)
        file.flush()
        partial.replace(path)
    return True


def sweep_partials(folder: Path) -> None:
    """Remove what a killed `write_whole` has left. A run that still writes holds its lock."""
    for partial in folder.glob(".*.*[0-9].partial"):
        with contextlib.suppress(OSError), partial.open("r+b") as file:
            if disk.try_lock(file):
                partial.unlink()


def write_checked(path: Path, data: bytes) -> None:
    """Write a cache's file with a checksum, as a damaged one may still decode to a wrong fact."""
    write_whole(path, _checksum(data) + data)


def read_checked(path: Path) -> bytes:
    """Return what `write_checked` wrote. Raise OSError for a damaged file, as for an absent one."""
    with path.open("rb", buffering=0) as file:
        checksum = file.read(_CHECKSUM_BYTES)
        data = file.readall()
    if checksum != _checksum(data):
        raise OSError(errno.EBADMSG, "It is damaged", str(path))
    return data


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_BYTES, "big")
