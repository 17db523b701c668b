"""A machine that a stack has to run on."""

import re
from typing import Literal

from msgspec import Struct, field
from packaging.version import Version


class Driver(str):
    """An NVIDIA driver version as NVIDIA writes it (`535.104.05`), or a bare branch (`535`)."""

    __slots__ = ()

    def __new__(cls, text: str) -> "Driver":
        """Return the driver version, or raise ValueError if the text is not one."""
        if not re.fullmatch(r"[1-9][0-9]{2,3}(\.[0-9]{1,4}){0,2}", text):
            raise ValueError(f"`{text[:40]}` is not a driver version such as 535 or 535.104.05")
        return super().__new__(cls, text)

    @property
    def parts(self) -> tuple[int, ...]:
        """The version's numbers, by which drivers are ordered."""
        return tuple(map(int, self.split(".")))

    @property
    def branch(self) -> int:
        """The version's first number, such as 535."""
        return self.parts[0]

    def at_least(self, floor: "Driver") -> bool:
        """Return whether this driver is no older than `floor`.

        Only the parts that this version gives are compared: a bare `525` reaches `525.60.13`.
        """
        return self.parts >= floor.parts[: len(self.parts)]


class Gpu(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One card: NVIDIA's has a compute capability, and AMD's a gfx target."""

    # A default that a function makes is written out, so of the three only `gfx` is ever omitted.
    name: str | None = field(default_factory=lambda: None)
    sm: Version | None = field(default_factory=lambda: None)  # compute capability: major.minor
    gfx: str | None = None  # an AMD card's target, such as gfx942, without feature suffixes

    def __str__(self) -> str:
        kind = self.gfx
        if not kind and self.sm:
            kind = f"compute capability {self.sm}"
        if self.name and kind:
            return f"{self.name} ({kind})"
        return self.name or kind or "an unknown GPU"


class Host(Struct, frozen=True, kw_only=True):
    """A machine's cards, driver, Python and system. One with no `gpus` gets a CPU stack."""

    name: str | None = None
    driver: Driver | None = None
    gpus: tuple[Gpu, ...] = ()
    python: Version
    glibc: Version | None = None
    machine: str = "x86_64"
    cuda: Version | None = None  # as the driver reports it; cuda-compat raises it
    os: Literal["linux", "wsl2", "jetson", "musl", "macos", "windows", "other"] = "linux"
    free_threaded: bool = False

    @property
    def amd(self) -> bool:
        """Whether its cards are AMD's. A host has one vendor's, and with AMD's no `driver`."""
        return any(gpu.gfx for gpu in self.gpus)

    @property
    def python_minor(self) -> str:
        """The minor release of the host's Python, such as `3.12`."""
        return f"{self.python.major}.{self.python.minor}"

    @property
    def platform(self) -> tuple[str, str]:
        """The Python and the machine, which the hosts of one lock must share."""
        return self.python_label, self.machine

    @property
    def python_label(self) -> str:
        """The minor release of the host's Python, with a `t` if it is free-threaded."""
        if self.free_threaded:
            return f"{self.python_minor}t"
        return self.python_minor


# Each kind of host, with no name, and what its hosts are called: by their names, or their places.
Fleet = dict[Host, list[str]]
