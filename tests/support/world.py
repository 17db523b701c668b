"""A user's machine in a temporary folder: a home, a project, tiny wheels and a loopback index."""

import json
import os
import subprocess
import sys
from typing import NamedTuple

from tests.support import fake_nvidia, fake_stack, fork_server
from tests.support.binaries import NATIVE_TAG, fatbin, library, write_wheel
from tests.support.index_server import IndexServer

T4 = ("--driver", "570", "--gpu", "t4")
TORCH_SYMBOL = "_ZN3c104Type3getEv"
_TIMEOUT_S = 240
_READ_AT_PYTHONS_START = ("PYTHON", "LC_", "LANG")


class Ran(NamedTuple):
    status: int
    stdout: str
    stderr: str

    @property
    def data(self):
        return json.loads(self.stdout)

    @property
    def versions(self):
        return {name: each["version"] for name, each in self.data["stack"]["packages"].items()}

    def codes(self, key):
        """Without the hint that comes with the calendar."""
        return [each["code"] for each in self.data[key] if each["code"] != "old-matrices"]


def _without_crash(ran):
    assert "Traceback" not in ran.stderr, ran.stderr
    assert "bug of its own" not in ran.stderr, ran.stderr
    return ran


def torch_wheel(folder, version="2.8.0", cuda="12.8", targets="sm_70 sm_80 sm_90", **more):
    files = fake_stack.torch_files(version, cuda, more.pop("faults", None))
    code = fatbin(targets) if cuda else b""
    files["torch/lib/libtorch.so"] = library(code, exports=more.pop("exports", [TORCH_SYMBOL]))
    more = {"requires": ["filelock"], "tag": NATIVE_TAG} | more
    return write_wheel(folder, "torch", version, files, **more)


def fbgemm_wheel(folder, version="1.3.0", cuda=12, targets="sm_70 sm_80 sm_90a", **more):
    files = fake_stack.fbgemm_files(version, bool(cuda), more.pop("faults", None))
    if torch := more.pop("for_torch", None):
        table = {version.rpartition(".")[0]: torch, "0.4": "2.0"}
        files["fbgemm_gpu/__init__.py"] += f"\n_fbgemm_torch_compat_table = {table}\n"
    files["fbgemm_gpu/kernels.so"] = library(
        fatbin(targets) if cuda else b"",
        needed=[f"libcudart.so.{cuda}"] if cuda else [],
        imports=more.pop("imports", [TORCH_SYMBOL]),
    )
    name = more.pop("name", "fbgemm-gpu" if cuda else "fbgemm-gpu-cpu")
    more = {"requires": ["numpy"], "tag": NATIVE_TAG} | more
    return write_wheel(folder, name, version, files, **more)


def torchrec_wheel(folder, version="1.3.0"):
    files = fake_stack.torchrec_files(version)
    return write_wheel(folder, "torchrec", version, files, requires=["fbgemm-gpu"])


class World:
    def __init__(self, root, cache):
        self.root, self.project, self.tools = root, root / "project", root / "tools"
        self.pypi, self.whl = root / "served/simple", root / "served/whl"
        self.house, self.overlay = root / "house", root / "overlay"
        for folder in (self.project, self.tools, root / "home", root / "tmp"):
            folder.mkdir()
        self.venv, self.lock = self.project / ".venv", self.project / "lock"
        self.own_matrices = root / "data/gpustack-resolver/matrices"
        self.index = IndexServer(root / "served")
        self.env = {
            **fake_nvidia.bare_environ(self.tools),
            "PATH": f"{self.tools}{os.pathsep}{os.defpath}",
            "HOME": str(root / "home"),
            "TMPDIR": str(root / "tmp"),
            "XDG_CACHE_HOME": str(cache),
            "XDG_DATA_HOME": str(root / "data"),
            "UV_CACHE_DIR": str(root / "uv-cache"),
            "UV_DEFAULT_INDEX": f"{self.index.url}/simple",
            "UV_NO_SYSTEM_CONFIG": "1",
            "UV_PYTHON_DOWNLOADS": "never",
            "UV_HTTP_RETRIES": "0",
            "PIP_CONFIG_FILE": os.devnull,
        }
        self.options = ["--torch-index-url", f"{self.index.url}/whl"]
        write_wheel(self.pypi, "filelock", "3.0")
        for version in ("1.26.4", "2.1.0"):
            write_wheel(self.pypi, "numpy", version, fake_stack.numpy_files(version))

    def plug_in(self, driver="570.86.10", *cards):
        """Give the machine a driver and GPUs, by default one T4."""
        cards = cards or [("Tesla T4", "7.5")]
        fake_nvidia.write_nvidia_smi(self.tools, driver, cards)
        self.env[fake_stack.GPUS_VARIABLE] = ",".join(f"{name}={sm}" for name, sm in cards)

    def unplug(self):
        (self.tools / "nvidia-smi").unlink()
        del self.env[fake_stack.GPUS_VARIABLE]

    def add(self, *wheels):
        """Make these the in-house builds that `resolve` and `install` see."""
        ran = self.gpustack("matrix", "add", *wheels, "--matrix", self.overlay)
        assert ran.status == 0, ran
        if "--matrix" not in self.options:
            self.options += ["--matrix", self.overlay, "--find-links", self.house]

    def add_stack(self, **fbgemm):
        """In-house builds of the newest train for a T4, which win over the published ones."""
        house = self.house
        self.add(torch_wheel(house), fbgemm_wheel(house, **fbgemm), torchrec_wheel(house))

    def run(self, *args, **env):
        done = subprocess.run(
            [str(arg) for arg in args],
            cwd=self.project,
            env=self.env | env,
            capture_output=True,
            text=True,
            timeout=_TIMEOUT_S,
            check=False,
        )
        return _without_crash(Ran(done.returncode, done.stdout, done.stderr))

    def gpustack(self, *args, **env):
        variables = self.env | env
        if any(name.startswith(_READ_AT_PYTHONS_START) for name in variables):
            return self.run(sys.executable, "-m", "resolver", *args, **env)
        result = fork_server.run(args, cwd=self.project, env=variables, timeout_s=_TIMEOUT_S)
        return _without_crash(Ran(*result))

    def resolve(self, *args, **env):
        return self.gpustack("resolve", "--json", "--out", self.lock, *self.options, *args, **env)

    def remove(self, *args, **env):
        return self.gpustack("remove", "--json", "--out", self.lock, *self.options, *args, **env)

    def install(self, *args, **env):
        return self.gpustack("install", self.lock, "--json", *self.options, *args, **env)

    def python(self, code):
        """The last line printed, as the imitation packages chatter on import."""
        return self.run(self.venv / "bin/python", "-B", "-c", code).stdout.splitlines()[-1]

    def pins(self):
        lines = (self.lock / "requirements.txt").read_text().splitlines()
        return dict(
            line.split()[0].split("==") for line in lines if line[0].isalpha() and "==" in line
        )


def snapshot(folder):
    """Every file's bytes, to show that nothing changed."""
    return {
        str(path.relative_to(folder)): os.readlink(path) if path.is_symlink() else path.read_bytes()
        for path in folder.rglob("*")
        if path.is_symlink() or path.is_file()
    }
