"""Open the files of a wheel so that a damaged or hostile zip costs bounded time and memory."""

import io
import shutil
import struct
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from resolver.detect.values import quoted
from resolver.paths import MIB
from resolver.runtime.errors import UsageError

MAX_UNPACKED_MIB = 32 * 1024
MAX_MEMBERS = 100_000
MAX_DIRECTORY_MIB = 16
# Beyond the first GiB, how many times its own size a wheel may unpack to.
MAX_RATIO = 50
_MAX_TEXT_BYTES = 4 * MIB
_ENCRYPTED = 0x1
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, RuntimeError, ValueError)


class ArchiveMember(NamedTuple):
    """One file of a package, whether it lies in a wheel or is installed."""

    path: str  # as in a wheel
    size: int
    open: Callable[[], IO[bytes]]

    def text(self) -> str:
        """Return the file's text, or the start of it if it is very long."""
        with self.open() as file:
            return file.read(_MAX_TEXT_BYTES).decode(errors="replace")

    def check(self) -> None:
        """Read the file to its end, which is where zipfile compares its checksum."""
        with self.open() as file:
            while file.read(MIB):
                pass

    @contextmanager
    def seekable(self) -> Iterator[IO[bytes]]:
        """Open the file so that seeking is cheap, by unpacking it to disk if it is in a zip.

        Each backward seek in a zip inflates it again, and a library may not fit in memory.
        """
        with self.open() as file:
            if not isinstance(file, zipfile.ZipExtFile):
                yield file
                return
            with tempfile.TemporaryFile() as copy:
                shutil.copyfileobj(file, copy, MIB)
                yield copy


class _BoundedReader(io.BufferedReader):
    """A file that refuses any very large read.

    zipfile reads a zip's directory in one piece and parses it whole, before it can be counted.
    """

    def read(self, size: int | None = -1, /) -> bytes:
        """Read as any file does, unless more is asked for than a directory may take."""
        if size is not None and size > MAX_DIRECTORY_MIB * MIB:
            raise ValueError(f"its list of files goes over the limit of {MAX_DIRECTORY_MIB} MiB")
        return super().read(size)


def open_file(path: Path) -> io.FileIO:
    """Open a plain file, and refuse a pipe or a device, which could block or never end."""
    try:
        if not path.exists():
            raise UsageError(f"There is no file `{path}`")
        if not path.is_file():
            raise UsageError(f"`{path}` is not a file")
        return io.FileIO(path)
    except OSError as error:
        raise UsageError(f"Cannot read `{path}`: {error.strerror}") from error


@contextmanager
def open_members(path: Path) -> Iterator[list[ArchiveMember]]:
    """Yield a wheel's files. Damage raises a UsageError, even if it shows only as one is read."""
    try:
        with _BoundedReader(open_file(path)) as file, zipfile.ZipFile(file) as archive:
            _check_listing(archive.infolist(), path.stat().st_size)
            # Of two members with one name, installers leave the last.
            listed = {info.filename: info for info in archive.infolist()}
            yield [
                ArchiveMember(name, info.file_size, partial(archive.open, info))
                for name, info in listed.items()
            ]
    except _ZIP_ERRORS as error:
        # zipfile's messages can repeat a member's name.
        reason = quoted(str(error) or "it is cut short", 200).strip("`")
        raise UsageError(f"`{path}` cannot be read as a wheel: {reason}") from error


def _check_listing(listed: list[zipfile.ZipInfo], zip_size: int) -> None:
    """Raise ValueError if a zip's directory is unsound, or promises too much work.

    zipfile never unpacks more than a member declares, so the declared sizes bound the work.
    """
    if len(listed) > MAX_MEMBERS:
        raise ValueError(f"it goes over the limit of {MAX_MEMBERS:,} files")
    limit_mib = min(MAX_UNPACKED_MIB, 1024 + MAX_RATIO * zip_size // MIB)
    if sum(info.file_size for info in listed) > limit_mib * MIB:
        raise ValueError(f"it unpacks to over the limit of {limit_mib:,} MiB for its size")
    previous_end = 0
    for info in sorted(listed, key=lambda info: info.header_offset):
        if info.flag_bits & _ENCRYPTED:
            raise ValueError("it is encrypted")
        # zipfile puts no bound on what one read of the other methods unpacks to.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError(f"it uses zip method {info.compress_type}, and only deflate is read")
        # The member's header is counted as one byte, as the directory does not give its size.
        end = info.header_offset + 1 + info.compress_size
        if info.header_offset < previous_end or end > zip_size:
            raise ValueError("its files overlap, or lie outside it")
        previous_end = end
