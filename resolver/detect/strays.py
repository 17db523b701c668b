"""A second card or host that was typed without its option, and so looks like a package."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from resolver.detect.describe import HostOptions
from resolver.detect.gpu_names import names_a_gpu
from resolver.detect.presets import family_of
from resolver.model.nvidia import Nvidia
from resolver.runtime.errors import UsageError


def refuse_strays(arguments: Iterable[str], host: HostOptions, nvidia: Nvidia) -> None:
    """It would be left out of the hosts, and a stranger's package of its name locked."""
    for argument in arguments:
        bare = re.fullmatch(r"[\w .:/-]*[0-9][\w .:/-]*", argument[:200])
        if host.host_files and _is_host(argument, host.host_files, nvidia):
            option, what = "--host", "a host"
        elif host.gpus and bare and names_a_gpu(argument, nvidia):
            option, what = "--gpu", "a GPU"
        else:
            continue
        raise UsageError(
            f"`{argument}` is {what}, and would be taken for a package: `{option}` takes one value",
            f"Put `{option}` before each. For a package of that name, add a version, as in `>=0`.",
        )


def _is_host(argument: str, given: Iterable[Path], nvidia: Nvidia) -> bool:
    if not os.path.isfile(argument):
        return family_of(argument) in nvidia.instances
    suffixes = {".json", ".jsonl", *(path.suffix for path in given)}
    return Path(argument).suffix in suffixes and "requirements" not in Path(argument).name
