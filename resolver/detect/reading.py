"""What one source, such as NVML or nvidia-smi, says about the driver and its cards."""

from typing import Literal

from msgspec import Struct
from packaging.version import Version

from resolver.model.host import Driver

Cause = Literal[
    "mismatch", "not-loaded", "no-devices", "no-permission", "timeout", "refused", "no-answer"
]

# NVML's return codes, which nvidia-smi uses as its exit statuses.
CAUSES: dict[int, Cause] = {
    4: "no-permission",
    6: "no-devices",
    9: "not-loaded",
    12: "no-answer",
    13: "no-answer",
    18: "mismatch",
}


class Card(Struct, frozen=True, kw_only=True):
    """One NVIDIA GPU, as far as a source describes it."""

    name: str | None = None
    sm: Version | None = None
    uuid: str | None = None
    mig_uuids: tuple[str, ...] | None = None  # None where the source does not list them


class DriverReading(Struct, frozen=True, kw_only=True):
    """The driver and its cards, as one source gives them."""

    driver: Driver | None = None
    cuda: Version | None = None
    cards: tuple[Card, ...] = ()  # in PCI order
    unreadable: tuple[str, ...] = ()  # what was said of each card that did not answer


class ReadingFault(Struct, frozen=True):
    """Why a source that is installed gave no reading.

    `no-answer` blames the source alone. Every other cause is a verdict on the driver.
    """

    cause: Cause
    detail: str
