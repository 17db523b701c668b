"""Apply the variables that hide AMD GPUs: ROCr's, and then HIP's to what that leaves."""

import re
from collections.abc import Mapping, Sequence

from resolver.detect.kfd import Node

_ROCR = "ROCR_VISIBLE_DEVICES"


def variables_in_force(environ: Mapping[str, str]) -> list[str]:
    """HIP reads CUDA's variable only where its own is not set."""
    hip = "HIP_VISIBLE_DEVICES" if "HIP_VISIBLE_DEVICES" in environ else "CUDA_VISIBLE_DEVICES"
    return [name for name in (_ROCR, hip) if name in environ]


def visible_nodes(nodes: Sequence[Node], environ: Mapping[str, str]) -> list[Node]:
    """In the order in which HIP numbers them."""
    for name in variables_in_force(environ):
        nodes = (_by_rocr if name == _ROCR else _by_hip)(nodes, environ[name].split(","))
    return list(nodes)


def _by_rocr(nodes: Sequence[Node], entries: list[str]) -> list[Node]:
    """An entry that is invalid, ambiguous or repeated ends the list."""
    kept: list[Node] = []
    for entry in (text.strip().upper() for text in entries):
        if len(entry) > len("GPU-") and entry.startswith("G"):
            meant = [node for node in nodes if (node.uuid or "").upper().startswith(entry)]
        else:
            meant = [node for at, node in enumerate(nodes) if at == _c_integer(entry)]
        if len(meant) != 1 or meant[0] in kept:
            break
        kept += meant
    return kept


def _c_integer(text: str) -> int | None:
    for pattern, base in (("0X[0-9A-F]{1,9}", 16), ("0[0-7]{0,9}", 8), ("[1-9][0-9]{0,9}", 10)):
        if re.fullmatch(rf"\+?{pattern}", text):
            return int(text, base)
    return None


def _by_hip(nodes: Sequence[Node], entries: list[str]) -> list[Node]:
    """An invalid entry ends the list, and a space makes it invalid. A repeat is passed over."""
    kept: list[Node] = []
    for entry in entries:
        meant = [
            node
            for at, node in enumerate(nodes)
            if entry == str(at) or ("GPU-" in entry and entry in (node.uuid or ""))
        ]
        if not meant:
            break
        kept.append(meant[0])
    return list(dict.fromkeys(kept))
