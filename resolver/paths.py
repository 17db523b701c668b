"""Our folders, and reading and writing whole files."""

import contextlib
import errno
import fcntl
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

from resolver.runtime.errors import UsageError

MIB = 1024 * 1024
UNDECODABLE = "\ufffd"  # what stands for a byte that could not be decoded
_NAME = "gpustack-resolver"
_WRITER_WAIT_S = 3
# The start of a line up to the `#` of a comment, which is not one within quotes.
_UP_TO_COMMENT = re.compile(r"""(?:[^"']|"(?:[^"\\]|\\.)*"|'[^']*')*?(?:^|\s)#""")
_COMMENT_REACH = 131_072


def matrices_dir() -> Path:
    """Inside the package when installed from a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / "matrices" if (package / "matrices").is_dir() else package.parent / "matrices"


def cache_dir() -> Path:
    return platformdirs.user_cache_path(_NAME)


def own_overlay_dir() -> Path:
    """Where `matrix refresh` and `matrix prove` write, and every command reads."""
    return platformdirs.user_data_path(_NAME) / "matrices"


def check_usable(path: Path) -> None:
    """Refuse a path that can name nothing. One that is merely absent may yet be made."""
    try:
        path.stat()
    except OSError as error:
        if error.errno in (errno.ENAMETOOLONG, errno.ELOOP, errno.ENOTDIR):
            raise UsageError(f"Cannot use `{str(path)[:300]}`: {error.strerror}") from error


def open_input(path: Path) -> BufferedReader:
    """A plain `open` waits for ever on a named pipe that nothing writes to. Raises OSError."""
    file = open(path, "rb", opener=lambda name, flags: os.open(name, flags | os.O_NONBLOCK))  # noqa: SIM115
    try:
        if stat.S_ISFIFO(os.fstat(file.fileno()).st_mode):
            # With nothing to read after the wait, a writer that is slow makes the read wait too.
            poll = select.poll()
            poll.register(file, select.POLLIN)
            ready = poll.poll(_WRITER_WAIT_S * 1000)
            os.set_blocking(file.fileno(), True)
            if not file.peek(1) and not ready:
                raise OSError(errno.ENXIO, "It is a pipe that nothing writes to")
        os.set_blocking(file.fileno(), True)
    except BaseException:
        file.close()
        raise
    return file


def read_bytes(path: Path, *, limit_mib: int) -> bytes:
    """Read a file or pipe of the user's, refusing one that is missing or too large."""
    return _read_limited(path, limit_mib, lambda file, size: file.read(size))


def read_utf8(path: Path, *, limit_mib: int) -> bytes:
    """Read a text file as `decode_to_utf8` does, refusing one that is missing or too large."""
    return _read_limited(path, limit_mib, decode_to_utf8)


def _read_limited(path: Path, limit_mib: int, read: Callable[[BinaryIO, int], bytes]) -> bytes:
    try:
        with open_input(path) as file:
            data = read(file, limit_mib * MIB + 1)
    except OSError as error:
        raise UsageError(f"Cannot read `{path}`: {error.strerror}") from error
    if len(data) > limit_mib * MIB:
        raise UsageError(f"`{path}` is larger than the limit of {limit_mib} MiB")
    return data


def decode_to_utf8(file: BinaryIO, enough_bytes: int) -> bytes:
    """Return a user's text as valid UTF-8, up to its end or until there are `enough_bytes`.

    This is the one place where a user's bytes are decoded. A byte order mark names the encoding,
    which is otherwise UTF-8, and a byte that does not fit it becomes `UNDECODABLE`. The result is
    not a `str`, as one emoji would make a long log take four times the memory.
    """
    pieces, _ = webencodings.iter_decode(iter(lambda: file.read(MIB), b""), webencodings.UTF8)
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
        before, undecodable, _ = line.partition(UNDECODABLE)
        if "\0" in line or (undecodable and not _UP_TO_COMMENT.match(before, 0, _COMMENT_REACH)):
            raise not_text_error(path, number)
    return text


def not_text_error(path: Path, line: int) -> UsageError:
    """Return the error for a line with a NUL or an undecodable byte. The line may hold a secret."""
    return UsageError(
        f"`{path}`, line {line} is not UTF-8 text, nor UTF-16 with a byte order mark",
        "Save the file as UTF-8.",
    )


def write_whole(path: Path, data: bytes, *, mode: int = 0o666) -> None:
    """Readers see the old content or the new, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    sweep_partials(path.parent)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        while not _write_and_rename(partial, path, data, mode):
            pass
    finally:
        partial.unlink(missing_ok=True)


def write_checked(path: Path, data: bytes) -> None:
    """For our caches, where a damaged file may still decode, and to a wrong fact."""
    write_whole(path, zlib.crc32(data).to_bytes(4, "big") + data)


def read_checked(path: Path) -> bytes:
    """Raises OSError for a damaged file, as for one that is absent."""
    with path.open("rb", buffering=0) as file:
        checksum, data = file.read(4), file.readall()
    if checksum != zlib.crc32(data).to_bytes(4, "big"):
        raise OSError(errno.EBADMSG, "It is damaged", str(path))
    return data


def _write_and_rename(partial: Path, path: Path, data: bytes, mode: int) -> bool:
    """False if another run took the partial file for abandoned before it was locked."""
    with open(os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, mode), "wb") as file:
        with contextlib.suppress(OSError):
            fcntl.flock(file, fcntl.LOCK_EX)
        if not os.fstat(file.fileno()).st_nlink:
            return False
        file.write(data)
        file.flush()
        partial.replace(path)
    return True


def sweep_partials(folder: Path) -> None:
    """Remove what a killed `write_whole` has left."""
    for partial in folder.glob(".*.*[0-9].partial"):
        with contextlib.suppress(OSError), partial.open("r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            partial.unlink()
