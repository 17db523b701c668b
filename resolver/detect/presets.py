"""Recognise cloud instance types, which stand for their card."""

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
    """Return an instance type without its cloud and its size: `ml.p4d.24xlarge` is `p4d`."""
    without_cloud = _CLOUD.sub("", text.strip().lower())
    return _SIZE.sub("", without_cloud)


def looks_like_preset(text: str) -> bool:
    """Return whether the text has the form of an instance type, known or not."""
    return bool(re.fullmatch(r"[a-z0-9-]{1,40}", family_of(text)))


def find_preset(typed: Path, nvidia: Nvidia) -> HostEntry | None:
    """Return the host of an instance type, or None where `typed` is to be read as a file.

    A file that exists wins over a preset.
    """
    if os.path.exists(typed) and not os.path.isdir(typed):
        return None
    text = str(typed)
    family = family_of(text)
    if instance := nvidia.instances.get(family):
        gpus = (parse_gpu(instance.gpu, nvidia),)
        machine = machine_implied_by(gpus, nvidia) or instance.machine
        return HostEntry(place=quoted(text), name=text, gpus=gpus, machine=machine)
    if os.path.exists(typed) or not looks_like_preset(text):
        return None
    raise UsageError(
        f"Cannot read {quoted(text)}: it is neither a file nor a preset",
        _suggestion(family, nvidia),
    )


def _suggestion(family: str, nvidia: Nvidia) -> str:
    nearest = [name for name in nvidia.instances if name.startswith(family)]
    if not nearest:
        nearest = difflib.get_close_matches(family, nvidia.instances)
    if nearest:
        return f"The nearest presets are {', '.join(nearest)}."
    return f"The presets are {', '.join(nvidia.instances)}."
