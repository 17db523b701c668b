"""The uv that a bundle carries, which has to run on the target."""

import io
import re
import zipfile
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from uv import find_uv_bin

from resolver.bundle.fetch import Fetcher
from resolver.measure.wheel import measure_library
from resolver.model.host import Host
from resolver.runtime.errors import UnavailableError, UsageError
from resolver.runtime.pins import Pin

_EVERYWHERE = re.compile(r"lib(c|m|dl|rt|pthread|util|gcc_s)\.so|ld-linux")


def uv_for(host: Host, fetcher: Fetcher) -> bytes:
    """Our own if that will do, and else the same release from its wheel for that machine."""
    own = Path(find_uv_bin())
    with suppress(UsageError):  # it is not for Linux
        code = measure_library(own).code
        floor = code.floor("GLIBC")
        too_new = floor and host.glibc and floor > host.glibc
        if (
            code.machines == {host.machine}
            and not too_new
            and all(map(_EVERYWHERE.match, code.needed))
        ):
            return own.read_bytes()
    pin, data = Pin("uv", version("uv"), ()), io.BytesIO()
    wheels = [s for s in fetcher.locate([pin], ())["uv"] if s.filename.endswith(".whl")]
    if wheels:
        fetcher.download(pin, wheels, data)
        with suppress(zipfile.BadZipFile, StopIteration), zipfile.ZipFile(data) as wheel:
            return wheel.read(next(n for n in wheel.namelist() if n.endswith("/scripts/uv")))
    raise UnavailableError(f"The index has no sound wheel of uv {pin.version} for {host.machine}")
