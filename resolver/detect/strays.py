"""Catch a second card or host that was typed without its option, and so looks like a package."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from resolver.detect.describe import HostOptions
from resolver.detect.gpu_names import names_a_gpu
from resolver.detect.presets import family_of
from resolver.model.nvidia import Nvidia
from resolver.runtime.errors import UsageError

_BARE_NAME_WITH_DIGIT = re.compile(r"[\w .:/-]*[0-9][\w .:/-]*")


def refuse_strays(arguments: Iterable[str], host: HostOptions, nvidia: Nvidia) -> None:
    """Raise for an argument that names a host or a GPU.

    It would be left out of the hosts, and someone else's package of its name would be locked.
    """
    for argument in arguments:
        if host.host_files and _is_host(argument, host.host_files, nvidia):
            raise _stray_error(argument, "a host", "--host")
        is_bare = _BARE_NAME_WITH_DIGIT.fullmatch(argument[:200])
        if host.gpus and is_bare and names_a_gpu(argument, nvidia):
            raise _stray_error(argument, "a GPU", "--gpu")


def _stray_error(argument: str, what: str, option: str) -> UsageError:
    return UsageError(
        f"`{argument}` is {what}, and would be taken for a package: `{option}` takes one value",
        f"Put `{option}` before each. For a package of that name, add a version, as in `>=0`.",
    )


def _is_host(argument: str, given: Iterable[Path], nvidia: Nvidia) -> bool:
    if not os.path.isfile(argument):
        return family_of(argument) in nvidia.instances
    suffixes = {".json", ".jsonl", *(path.suffix for path in given)}
    return Path(argument).suffix in suffixes and "requirements" not in Path(argument).name
