"""A host as it is read in, and as it is written out."""

from typing import Any

import msgspec
from packaging.version import Version

from resolver.model.codec import plain
from resolver.model.host import Driver, Gpu, Host


class HostEntry(msgspec.Struct, frozen=True, kw_only=True):
    """A host as far as it is known. Options and defaults may fill in what is None."""

    place: str | None = None  # its file and line
    name: str | None = None
    driver: Driver | None = None
    gpus: tuple[Gpu, ...] | None = None
    python: Version | None = None
    glibc: Version | None = None
    machine: str | None = None
    cuda: Version | None = None
    os: str = "linux"
    free_threaded: bool = False

    @property
    def amd(self) -> bool:
        """Whether any of the cards is AMD's."""
        return any(gpu.gfx for gpu in self.gpus or ())


def host_record(host: Host) -> dict[str, Any]:
    """Return the fields of `detect --json`, but for `schema` and `status`."""
    record: dict[str, Any] = plain(host)
    return record
