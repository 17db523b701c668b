"""Decide which of this machine's AMD GPUs a stack is for.

Most are there to draw a screen, and no fbgemm-gpu is built for them. So only an accelerator makes a
ROCm host, unless ROCm is asked for.
"""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from resolver.detect.amd_names import amd_cards
from resolver.detect.amd_visibility import variables_in_force, visible_nodes
from resolver.detect.kernel import KFD
from resolver.detect.kfd import Node, access_to, read_topology, target_name
from resolver.detect.values import quoted
from resolver.detect.visibility import HiddenGpusError
from resolver.model.finding import Notice
from resolver.model.host import Gpu
from resolver.runtime.errors import UnavailableError

_OVERRIDE = "HSA_OVERRIDE_GFX_VERSION"
_OTHERWISE = "Or name the card with `--gpu`, or ask for a CPU stack with `--cpu`."


def detect_amd(
    environ: Mapping[str, str], root: Path, *, any_card: bool = False
) -> tuple[tuple[Gpu, ...], tuple[Notice, ...]]:
    """Raises UnavailableError where there are cards that count, and ROCm could use none."""
    topology = read_topology(root)
    counted = [node for node in topology.gpus if node.gfx and (any_card or _accelerator(node))]
    visible = visible_nodes([node for node in topology.gpus if node.access != "absent"], environ)
    notices = [_not_counted(node) for node in visible if node not in counted]
    if not counted:
        if topology.withheld:
            message = (
                "This job or container may not use the machine's AMD GPUs, so they do not count. "
                "Ask for one, or name the card with `--gpu`."
            )
            notices.append(Notice("gpu-unreadable", message))
        return (), tuple(dict.fromkeys(notices))
    _check_access(counted, topology.gpus, root)
    gpus = []
    for node in (node for node in visible if node in counted):
        variable, gfx = _override(node, environ)
        gpus.append(Gpu(name=node.name, gfx=gfx))
        if gfx != node.gfx:
            message = f"`{variable}` makes ROCm take {_card(node)} as {gfx}, and so does gpustack."
            notices.append(Notice("gfx-overridden", message))
    if not gpus:
        raise _hidden(counted, environ)
    return tuple(gpus), tuple(dict.fromkeys(notices))


def outranked(root: Path) -> tuple[Notice, ...]:
    """What to say of the accelerators in a machine that has an NVIDIA GPU too."""
    message = "A stack is for one vendor, so {} does not count: `--gpu {}` asks for its stack."
    return tuple(
        dict.fromkeys(
            Notice("amd-gpu-ignored", message.format(_card(node), node.gfx))
            for node in read_topology(root).gpus
            if _accelerator(node)
        )
    )


def _accelerator(node: Node) -> bool:
    return node.gfx in amd_cards().accelerators


def _card(node: Node) -> Gpu:
    return Gpu(name=node.name or "an AMD GPU", gfx=node.gfx)


def _not_counted(node: Node) -> Notice:
    if node.gfx is None:
        message = (
            f"The kernel gives no gfx target for {_card(node)}, so it does not count. "
            "Give the one that `rocminfo` shows with `--gpu`."
        )
    else:
        message = (
            f"No fbgemm-gpu that we know is built for {_card(node)}, so it does not count. "
            f"`--gpu {node.gfx}` asks for a ROCm stack all the same."
        )
    return Notice("amd-gpu-ignored", message)


def _check_access(counted: Sequence[Node], every: Sequence[Node], root: Path) -> None:
    # ROCm opens every card's render node as it starts, and gives up at one that it may not.
    denied = [f"/{KFD}"] * (access_to(root / KFD) == "denied")
    denied += [node.device_file for node in every if node.access == "denied"]
    if denied:
        raise UnavailableError(
            f"This user may not open `{denied[0]}`, which ROCm needs for {_card(counted[0])}",
            f"Join the group that owns it, usually `render` or `video`. {_OTHERWISE}",
            code="driver-not-loaded",
        )
    if all(node.access == "absent" for node in counted):
        raise UnavailableError(
            f"The kernel lists {_card(counted[0])}, but `{counted[0].device_file}` is missing",
            f"Start a container with `--device /dev/kfd --device /dev/dri`. {_OTHERWISE}",
            code="gpu-unavailable",
        )


def _override(node: Node, environ: Mapping[str, str]) -> tuple[str | None, str | None]:
    """The variable that sets the card's target, if one does, and the target."""
    name = next((key for key in (f"{_OVERRIDE}_{node.number}", _OVERRIDE) if key in environ), None)
    if name is None:
        return None, node.gfx
    if written := re.fullmatch(r"\s*([1-9][0-9]?)\.([0-9])\.([0-9]|1[0-5])", environ[name]):
        return name, target_name(*map(int, written.groups()))
    raise UnavailableError(
        f"{quoted(f'{name}={environ[name]}')} names no gfx target, so ROCm cannot use the GPU",
        f"Unset it, or give three numbers such as `9.4.2`. {_OTHERWISE}",
        code="gpu-unavailable",
    )


def _hidden(counted: Sequence[Node], environ: Mapping[str, str]) -> HiddenGpusError:
    names = variables_in_force(environ)
    settings = " with ".join(quoted(f"{name}={environ[name]}", limit=120) for name in names)
    cards = ", ".join(dict.fromkeys(str(_card(node)) for node in counted))
    return HiddenGpusError(
        f"{settings} hides every GPU that counts; the kernel lists {len(counted)}: {cards}",
        f"Unset {' and '.join(f'`{name}`' for name in names)}. {_OTHERWISE}",
        code="gpu-unavailable",
    )
