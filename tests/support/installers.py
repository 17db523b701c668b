"""Install a lock with gpustack, or with its install.sh."""

import os
import sys

from uv import find_uv_bin

WORKS = "import torch, fbgemm_gpu, torchrec; print(torchrec.__version__)"


def installer(world, tool):
    if tool == "gpustack":
        return world.install
    (world.tools / "python3").symlink_to(os.path.realpath(sys.executable))
    if tool == "uv":
        (world.tools / "uv").symlink_to(find_uv_bin())
    script = ["sh", world.lock / "install.sh", "--find-links", world.house]
    return lambda *args: world.run(*script, *args)
