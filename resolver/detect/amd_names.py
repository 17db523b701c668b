"""Find a gfx target from what people type for an AMD card."""

import re
from difflib import get_close_matches
from functools import cache

import yaml
from msgspec import Struct

from resolver import paths
from resolver.detect.values import quoted
from resolver.model.codec import convert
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


class AmdCards(Struct, frozen=True):
    accelerators: tuple[str, ...]
    devices: dict[str, tuple[int, ...]]
    cards: dict[str, tuple[str, ...]]


@cache
def amd_cards() -> AmdCards:
    data = (paths.matrices_dir() / "rocm/cards.yaml").read_bytes()
    return convert(yaml.load(data, getattr(yaml, "CSafeLoader", yaml.SafeLoader)), AmdCards)


def looks_amd(text: str) -> bool:
    return bool(_LOOKS_AMD.search(text.lower()))


def parse_gfx(text: str) -> str:
    """Without feature suffixes such as `:xnack-`. A target need not be one that we know."""
    if written := _TARGET.fullmatch(text.strip().lower()):
        return written[1]
    raise UsageError(f"{quoted(text)} is not a gfx target", f"Give a card's name, or {_BY_TARGET}")


def parse_amd_gpu(text: str) -> Gpu:
    """A target or a product name. Raises UsageError rather than guess."""
    if text.lower().startswith("gfx"):
        return Gpu(gfx=parse_gfx(text))
    if found := find_amd_gpu(text):
        return found

    products = _products()
    close = get_close_matches(_model(text[:_LONGEST_NAME]), products, _MOST_SUGGESTIONS)
    near = ", ".join(f"`{products[model].name}` ({products[model].gfx})" for model in close)
    raise UsageError(
        f"{quoted(text)} is not an AMD GPU that gpustack knows"
        + (f"; the nearest are {near}" if near else ""),
        f"Name one card for each `--gpu`, or give {_BY_TARGET}",
    )


def find_amd_gpu(name: str) -> Gpu | None:
    """None unless the name settles the target. libdrm gives some as `MI250X / MI250`."""
    if len(name) > _LONGEST_NAME or not name.isprintable() or not looks_amd(name):
        return None
    first, *others = (_products().get(_model(part)) for part in name.split("/"))
    return first if first and all(other and other.gfx == first.gfx for other in others) else None


@cache
def _products() -> dict[str, Gpu]:
    return {
        _model(name): Gpu(name=f"AMD {name}", gfx=gfx)
        for gfx, names in amd_cards().cards.items()
        for name in names
    }


def _model(name: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub(r"(?<![a-z])rx(?=[0-9])", "", name.lower()))
    return "".join(word for word in words if not _PACKAGING.fullmatch(word))
