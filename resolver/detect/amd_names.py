"""Find a gfx target from what people type for an AMD card."""

import re
from difflib import get_close_matches
from functools import cache

import msgspec

from resolver import paths
from resolver.detect.values import quoted
from resolver.model.host import Gpu
from resolver.runtime.errors import UsageError

_TARGET = re.compile(r"(gfx[1-9][0-9]?[0-9a-f]{2})(?::[a-z]+[+-])*")
_LOOKS_AMD = re.compile(r"amd|radeon|instinct|gfx|\b(?:mi|rx)[ _-]?[0-9]|\bw[0-9]{4}|[0-9] ?xt")
_PACKAGING = re.compile(
    r"amd|radeon|instinct|rx|pro|tm|graphics|gpu|oam|pcie|vf|hf|mxgpu|dual|slot|[0-9]{1,3}gb"
)
_LONGEST_NAME = 200
_MOST_SUGGESTIONS = 4
_BY_TARGET = "its gfx target, as in `--gpu gfx942`: `gpustack detect` or `rocminfo` shows it."


class AmdCards(msgspec.Struct, frozen=True):
    """The facts of matrices/rocm/cards.json."""

    accelerators: tuple[str, ...]  # the targets that make a machine a ROCm host
    devices: dict[str, tuple[str, ...]]  # the PCI device ids of a target, in hexadecimal
    cards: dict[str, tuple[str, ...]]  # the product names of a target


@cache
def amd_cards() -> AmdCards:
    """Return what the matrices know of AMD's cards."""
    data = (paths.matrices_dir() / "rocm/cards.json").read_bytes()
    return msgspec.json.decode(data, type=AmdCards)


def looks_amd(text: str) -> bool:
    """Return whether the text seems to be meant as the name of an AMD card."""
    return bool(_LOOKS_AMD.search(text.lower()))


def parse_gfx(text: str) -> str:
    """Return the target, known to us or not, without feature suffixes such as `:xnack-`."""
    if written := _TARGET.fullmatch(text.strip().lower()):
        return written[1]
    raise UsageError(f"{quoted(text)} is not a gfx target", f"Give a card's name, or {_BY_TARGET}")


def parse_amd_gpu(text: str) -> Gpu:
    """Return the card for a target or a product name. Raises UsageError rather than guess."""
    if text.lower().startswith("gfx"):
        return Gpu(gfx=parse_gfx(text))
    if found := find_amd_gpu(text):
        return found

    message = f"{quoted(text)} is not an AMD GPU that gpustack knows"
    products = _products()
    close = get_close_matches(_model(text[:_LONGEST_NAME]), products, _MOST_SUGGESTIONS)
    if close:
        nearest = [products[model] for model in close]
        message += "; the nearest are " + ", ".join(f"`{gpu.name}` ({gpu.gfx})" for gpu in nearest)
    raise UsageError(message, f"Name one card for each `--gpu`, or give {_BY_TARGET}")


def find_amd_gpu(name: str) -> Gpu | None:
    """Return the card of that name, or None unless the name settles the target."""
    if len(name) > _LONGEST_NAME or not name.isprintable() or not looks_amd(name):
        return None
    # libdrm gives some names as `MI250X / MI250`.
    first, *others = [_products().get(_model(part)) for part in name.split("/")]
    if first is None:
        return None
    for other in others:
        if other is None or other.gfx != first.gfx:
            return None
    return first


@cache
def _products() -> dict[str, Gpu]:
    """Return each known card by its model."""
    products = {}
    for gfx, names in amd_cards().cards.items():
        for name in names:
            products[_model(name)] = Gpu(name=f"AMD {name}", gfx=gfx)
    return products


def _model(name: str) -> str:
    """Return the part of a name that tells the card apart, such as `mi300x` or `7900xtx`."""
    without_rx = re.sub(r"(?<![a-z])rx(?=[0-9])", "", name.lower())
    words = re.findall(r"[^\W_]+", without_rx)
    return "".join(word for word in words if not _PACKAGING.fullmatch(word))
