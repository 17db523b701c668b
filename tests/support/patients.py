"""A sound environment of tiny real wheels, for the doctor's tests to break."""

from tests.support import fake_stack
from tests.support.binaries import NATIVE_TAG, fatbin, library, write_wheel
from tests.support.prefixes import Prefix
from tests.support.world import TORCH_SYMBOL, fbgemm_wheel, torchrec_wheel

CUDART, CUDA_SYMBOLS = "libcudart.so.12", ["cudaMalloc", "cudaLibraryLoad"]


def cudart_wheel(folder, version="12.8.90", exports=CUDA_SYMBOLS, name="nvidia-cuda-runtime-cu12"):
    files = {f"nvidia/cuda_runtime/lib/{CUDART}": library(exports=exports, soname=CUDART)}
    return write_wheel(folder, name, version, files, tag=NATIVE_TAG)


def torch_wheel(folder, version="2.8.0", cuda="12.8", exports=(TORCH_SYMBOL,), **more):
    """It finds its CUDA runtime by a RUNPATH, which LD_LIBRARY_PATH goes before."""
    files = fake_stack.torch_files(version, cuda, more.pop("faults", None))
    on_cuda = {"needed": [CUDART], "imports": ["cudaMalloc"]} if cuda else {}
    files["torch/lib/libtorch.so"] = library(
        fatbin("sm_70 sm_80 sm_90") if cuda else b"",
        exports=[*exports, "_ZN3c104nameB5cxx11Ev"],  # of the ABI that upstream's has
        soname="libtorch.so",
        **(on_cuda | (more or {"runpath": "$ORIGIN/../../nvidia/cuda_runtime/lib"})),
    )
    requires = ["nvidia-cuda-runtime-cu12==12.8.90"] * bool(cuda)
    return write_wheel(folder, "torch", version, files, requires=requires, tag=NATIVE_TAG)


def extension(folder, targets="sm_75", version="1.0", requires=(), others=None, **more):
    more = {"needed": ["libtorch.so", CUDART], "imports": [TORCH_SYMBOL]} | more
    files = {"fast/__init__.py": "", "fast/_C.so": library(fatbin(targets, ptx_isa=(9, 0)), **more)}
    return write_wheel(
        folder, "fast", version, files | (others or {}), requires=requires, tag=NATIVE_TAG
    )


class Patient(Prefix):
    def __init__(self, world):
        super().__init__(world, "venv")
        self.spare, house = world.root / "spare", world.house
        self.stack = torch_wheel(house), fbgemm_wheel(house), torchrec_wheel(house)
        numpy = world.pypi / "numpy-2.1.0-py3-none-any.whl"
        self.put(cudart_wheel(world.pypi), numpy, *self.stack)
        world.plug_in()

    def doctor(self, *args, **env):
        return self.world.gpustack("doctor", "--json", "--venv", self.root, *args, **env)

    def findings(self, *args, **env):
        ran = self.doctor(*args, **env)
        assert ran.status == bool(ran.data["findings"]), ran
        return [(each["code"], each["culprit"]) for each in ran.data["findings"]]

    def first(self, *args, **env):
        return self.doctor(*args, **env).data["findings"][0]

    def mend(self, *args, **env):
        """By the arguments that the finding gives."""
        self.world.add(*self.stack)
        offered = self.first(*self.world.options, *args, **env)["args"]
        ran = self.world.gpustack(*offered, "--json", **env)
        assert (ran.status, ran.data["status"]) == (0, "healthy"), ran
        assert ran.data["verify"]["status"] == "passed"
        assert not (self.world.project / "lockfiles").exists()
        return {change["name"]: change["new"] for change in ran.data["venv_changes"]}
