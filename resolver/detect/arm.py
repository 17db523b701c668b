"""Tell the cards that only come with an Arm processor, and so give their host's machine type."""

import re
from collections.abc import Iterable
from functools import cache

import msgspec

from resolver import paths
from resolver.model.host import Gpu
from resolver.model.nvidia import Nvidia


class _ArmFacts(msgspec.Struct, frozen=True):
    """The facts of matrices/hosts/arm.json."""

    words: tuple[str, ...]


def machine_implied_by(gpus: Iterable[Gpu], nvidia: Nvidia) -> str | None:
    """Return `aarch64` if any of the cards only comes with an Arm processor, and else None."""
    if any(comes_with_arm(gpu, nvidia) for gpu in gpus):
        return "aarch64"
    return None


def comes_with_arm(gpu: Gpu, nvidia: Nvidia) -> bool:
    """Return whether the card's name, or a capability that only such cards have, means Arm."""
    if _is_arm_name(gpu.name or "") or on_jetson(gpu, nvidia):
        return True
    products = [name for name, sm in nvidia.gpus.items() if sm == gpu.sm]
    return bool(products) and all(_is_arm_name(name) for name in products)


def on_jetson(gpu: Gpu, nvidia: Nvidia) -> bool:
    """Return whether the card is a Jetson's, whose compute capability no other card has."""
    products = (name for name, sm in nvidia.gpus.items() if sm == gpu.sm)
    families = (family.name for family in nvidia.architectures if family.sm == gpu.sm)
    return any("Jetson" in name for name in (*products, *families))


def _is_arm_name(name: str) -> bool:
    return _arm_names().search(name) is not None


@cache
def _arm_names() -> re.Pattern[str]:
    data = (paths.matrices_dir() / "hosts/arm.json").read_bytes()
    words = "|".join(msgspec.json.decode(data, type=_ArmFacts).words)
    # GB10 is a product, and GB100 the chip of a card that fits any processor.
    return re.compile(rf"(?:{words})(?![0-9])", re.IGNORECASE)
