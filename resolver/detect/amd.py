"""Decide which of this machine's AMD GPUs a stack is for.

Most are there to draw a screen, and no fbgemm-gpu is built for them. So only an accelerator makes a
ROCm host, unless ROCm is asked for.
"""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from resolver.detect.amd_names import amd_cards
from resolver.detect.amd_visibility import variables_in_force, visible_nodes
from resolver.detect.kfd import KFD, Node, access_to, read_topology, target_name
from resolver.detect.values import quoted
from resolver.detect.visibility import HiddenGpusError
from resolver.model.finding import Notice
from resolver.model.host import Gpu
from resolver.runtime.errors import UnavailableError

_OVERRIDE = "HSA_OVERRIDE_GFX_VERSION"
_TARGET_NUMBERS = re.compile(r"\s*([1-9][0-9]?)\.([0-9])\.([0-9]|1[0-5])")
_OTHERWISE = "Or name the card with `--gpu`, or ask for a CPU stack with `--cpu`."


def detect_amd(
    environ: Mapping[str, str], root: Path, *, any_card: bool = False
) -> tuple[tuple[Gpu, ...], tuple[Notice, ...]]:
    """Return the AMD GPUs that count, and notices on those that do not.

    Raises UnavailableError where there are cards that count, and ROCm could use none.
    """
    topology = read_topology(root)
    counted = [node for node in topology.gpus if node.gfx and (any_card or _is_accelerator(node))]
    present = [node for node in topology.gpus if node.access != "absent"]
    visible = visible_nodes(present, environ)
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
    for node in visible:
        if node not in counted:
            continue
        gfx = node.gfx
        variable = _overriding_variable(node, environ)
        if variable:
            gfx = _overridden_target(variable, environ[variable])
        gpus.append(Gpu(name=node.name, gfx=gfx))
        if gfx != node.gfx:
            message = f"`{variable}` makes ROCm take {_card(node)} as {gfx}, and so does gpustack."
            notices.append(Notice("gfx-overridden", message))
    if not gpus:
        raise _hidden_error(counted, environ)
    return tuple(gpus), tuple(dict.fromkeys(notices))


def ignored_accelerators(root: Path) -> tuple[Notice, ...]:
    """Return a notice for each kind of AMD accelerator, in a machine with an NVIDIA GPU too."""
    notices = []
    for node in read_topology(root).gpus:
        if _is_accelerator(node):
            message = (
                f"A stack is for one vendor, so {_card(node)} does not count: "
                f"`--gpu {node.gfx}` asks for its stack."
            )
            notices.append(Notice("amd-gpu-ignored", message))
    return tuple(dict.fromkeys(notices))


def _is_accelerator(node: Node) -> bool:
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


def _check_access(counted: Sequence[Node], all_nodes: Sequence[Node], root: Path) -> None:
    # ROCm opens every card's render node as it starts, and gives up at one that it may not.
    denied = [node.device_file for node in all_nodes if node.access == "denied"]
    if access_to(root / KFD) == "denied":
        denied.insert(0, f"/{KFD}")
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


def _overriding_variable(node: Node, environ: Mapping[str, str]) -> str | None:
    """Return the variable that sets the card's target, if one does."""
    for variable in (f"{_OVERRIDE}_{node.number}", _OVERRIDE):
        if variable in environ:
            return variable
    return None


def _overridden_target(variable: str, value: str) -> str:
    numbers = _TARGET_NUMBERS.fullmatch(value)
    if numbers is None:
        setting = quoted(f"{variable}={value}")
        raise UnavailableError(
            f"{setting} names no gfx target, so ROCm cannot use the GPU",
            f"Unset it, or give three numbers such as `9.4.2`. {_OTHERWISE}",
            code="gpu-unavailable",
        )
    major, minor, stepping = numbers.groups()
    return target_name(int(major), int(minor), int(stepping))


def _hidden_error(counted: Sequence[Node], environ: Mapping[str, str]) -> HiddenGpusError:
    names = variables_in_force(environ)
    settings = " with ".join(quoted(f"{name}={environ[name]}", limit=120) for name in names)
    cards = ", ".join(dict.fromkeys(str(_card(node)) for node in counted))
    variables = " and ".join(f"`{name}`" for name in names)
    return HiddenGpusError(
        f"{settings} hides every GPU that counts; the kernel lists {len(counted)}: {cards}",
        f"Unset {variables}. {_OTHERWISE}",
        code="gpu-unavailable",
    )
