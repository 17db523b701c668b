"""A machine with settings of pip and uv."""

import os
import sys

from uv import find_uv_bin

from resolver.index.settings import read_index_settings
from resolver.index.uv_env import uv_environment
from resolver.model.indexes import IndexOptions
from resolver.runtime import process


def url(name):
    return f"https://{name}.example/simple"


class Machine:
    """A home, a project and system folders, with nothing of the real machine's settings."""

    def __init__(self, root):
        self.root, self.cwd = root, root / "project/src"
        self.cwd.mkdir(parents=True)
        self.environ = {
            "HOME": str(root / "home"),
            "PATH": os.defpath,
            "XDG_CONFIG_DIRS": str(root / "xdg"),
            "PIP_CONFIG_FILE": os.devnull,
        }
        self.write("xdg/uv/uv.toml", "")
        self.write("uv.toml", "")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return str(path)

    def choose(self, wanted=None, **options):
        """Return what the settings say. No index is asked, as most of these do not exist."""
        typed = IndexOptions(**options)
        return read_index_settings(typed, wanted, environ=self.environ, cwd=self.cwd).indexes

    def compile(self, environ, *args):
        command = [find_uv_bin(), "pip", "compile", "-p", sys.executable, *args]
        wanted = self.write("wanted.in", "demo")
        return process.run([*command, wanted], env=environ, cwd=self.cwd, timeout_s=60)

    def compile_with(self, indexes):
        assert indexes.index_url
        return self.compile(uv_environment(indexes, self.environ), "--no-config")
