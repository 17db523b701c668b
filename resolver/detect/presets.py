"""Cloud instance types, which stand for their card."""

import difflib
import os
import re
from pathlib import Path

from resolver.detect.arm import machine_implied_by
from resolver.detect.entry import HostEntry
from resolver.detect.gpu_names import parse_gpu
from resolver.detect.values import quoted
from resolver.model.nvidia import Nvidia
from resolver.runtime.errors import UsageError

_CLOUD = re.compile(r"^(?:(?:aws|gcp)[-:/.]|ml\.)")
_SIZE = re.compile(r"(?:\.(?:[0-9]*x?large|metal[\w-]*)|-[0-9]+g?(?:-metal|-nolssd)?)$")


def family_of(text: str) -> str:
    return _SIZE.sub("", _CLOUD.sub("", text.strip().lower()))


def looks_like_preset(text: str) -> bool:
    return bool(re.fullmatch(r"[a-z0-9-]{1,40}", family_of(text)))


def find_preset(typed: Path, nvidia: Nvidia) -> HostEntry | None:
    """None where it is to be read as a file. A file that exists wins over a preset."""
    if os.path.exists(typed) and not os.path.isdir(typed):
        return None
    family = family_of(str(typed))
    if instance := nvidia.instances.get(family):
        gpus = (parse_gpu(instance.gpu, nvidia),)
        machine = machine_implied_by(gpus, nvidia) or instance.machine
        return HostEntry(place=quoted(str(typed)), name=str(typed), gpus=gpus, machine=machine)
    if os.path.exists(typed) or not looks_like_preset(str(typed)):
        return None
    near = [name for name in nvidia.instances if name.startswith(family)]
    near = near or difflib.get_close_matches(family, nvidia.instances)
    raise UsageError(
        f"Cannot read {quoted(str(typed))}: it is neither a file nor a preset",
        f"The {'nearest ' * bool(near)}presets are {', '.join(near or nvidia.instances)}.",
    )
