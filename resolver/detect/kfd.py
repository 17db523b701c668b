"""The AMD GPUs that the kernel's compute driver, KFD, lists. No part of ROCm is needed."""

import os
import re
from pathlib import Path
from typing import Literal

from msgspec import Struct

from resolver.detect.amd_names import amd_cards
from resolver.detect.kernel import read_file

_NODES = "sys/devices/virtual/kfd/kfd/topology/nodes"
_LIBDRM_NAMES = ("opt/amdgpu/share/libdrm/amdgpu.ids", "usr/share/libdrm/amdgpu.ids")

Access = Literal["granted", "denied", "absent"]


class Node(Struct, frozen=True, kw_only=True):
    """A GPU, or a partition of one."""

    number: int  # as ROCm counts: with the processors, without the GPUs that it cannot reach
    name: str | None
    gfx: str | None
    uuid: str | None
    device_file: str
    access: Access


class Topology(Struct, frozen=True):
    gpus: tuple[Node, ...]
    withheld: int  # the nodes that this job's or container's cgroup may not even read


def read_topology(root: Path) -> Topology:
    folders = [path for path in root.glob(f"{_NODES}/*") if path.name.isdecimal()]
    gpus = []
    number = withheld = 0
    for folder in sorted(folders, key=lambda path: int(path.name)):
        text = read_file(folder / "properties")
        facts = {key: int(n) for key, n in re.findall(r"^(\w+) ([0-9]{1,20})$", text, re.MULTILINE)}
        if not facts:
            withheld += 1
        elif not facts.get("simd_count"):  # a processor
            number += 1
        else:
            gpus.append(_gpu(number, facts, root))
            number += gpus[-1].access != "absent"
    return Topology(tuple(gpus), withheld)


def access_to(path: Path) -> Access:
    # Opening a render node would wake a sleeping card.
    if not os.path.exists(path):
        return "absent"
    return "granted" if os.access(path, os.R_OK | os.W_OK) else "denied"


def target_name(major: int, minor: int, stepping: int) -> str:
    return f"gfx{major}{minor:x}{stepping:x}"


def _gpu(number: int, facts: dict[str, int], root: Path) -> Node:
    render, device = f"renderD{facts.get('drm_render_minor', 0)}", facts.get("device_id", 0)
    unique = facts.get("unique_id")
    return Node(
        number=number,
        name=_name(device, root / "sys/class/drm" / render / "device", root),
        gfx=_target(facts.get("gfx_target_version", 0), device),
        uuid=f"GPU-{unique:016x}" if unique else None,
        device_file=f"/dev/dri/{render}",
        access=access_to(root / "dev/dri" / render),
    )


def _target(version: int, device: int) -> str | None:
    if version:  # two decimal digits for each part: 90010 is gfx90a
        return target_name(version // 10000 % 100, version // 100 % 100, version % 100)
    return next((gfx for gfx, ids in amd_cards().devices.items() if device in ids), None)


def _name(device: int, pci: Path, root: Path) -> str | None:
    """libdrm's name, which ROCm shows too, or else the one that a server card stores."""
    revision = read_file(pci / "revision").removeprefix("0x").upper()
    listed = "\n".join(read_file(root / path) for path in _LIBDRM_NAMES)
    rows = re.findall(rf"^{device:04X},\s*(\w+),[ \t]*(.+)$", listed, re.MULTILINE)
    names = [name for known, name in rows if known == revision]
    if not revision and len({name for _, name in rows}) == 1:  # a partition has no PCI folder
        names = [rows[0][1]]
    name = " ".join((names[0] if names else read_file(pci / "product_name")).split())
    return name if 0 < len(name) < 200 and name.isprintable() else None
