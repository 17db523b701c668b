"""Run a lock's install.sh under uv or pip."""

import os
import sys
from pathlib import Path

import pip
from uv import find_uv_bin


def python_with_pip(world, folder):
    """Return an environment's Python. It sees our pip, as installing one takes seconds."""
    if not folder.exists():
        world.run(sys.executable, "-m", "venv", "--without-pip", folder)
        (folder / "conda-meta").mkdir()  # so that install.sh changes it in place
        lent = world.root / "lent"
        lent.mkdir()
        for path in Path(pip.__path__[0]).parent.glob("pip*"):
            (lent / path.name).symlink_to(path)
        (next(folder.glob("lib/*/site-packages")) / "lent.pth").write_text(f"{lent}\n")
    return folder / "bin/python"


def install_sh(world, tool, *args, **env):
    """Run the lock's install.sh into an environment that is named after the tool."""
    venv = tool
    if tool == "pip":
        venv = python_with_pip(world, world.project / tool)
    for name, target in (("python3", os.path.realpath(sys.executable)), ("uv", find_uv_bin())):
        (world.tools / name).unlink(missing_ok=True)
        if name in ("python3", tool):
            (world.tools / name).symlink_to(target)
    script = world.lock / "install.sh"
    return world.run("sh", script, "--venv", venv, "-v", *args, PIP_RETRIES="0", **env)
