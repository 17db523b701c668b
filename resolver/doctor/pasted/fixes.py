"""What to do, in words, where the host is not known well enough to solve a stack for it."""

import re

from packaging.version import Version

from resolver.doctor.pasted.case import ReportCase
from resolver.doctor.pasted.stack import companion_of
from resolver.model.build import ROLE_OF, minor_of
from resolver.model.indexes import PYTORCH_INDEX

UNNAMED = "extension"  # one that the report does not name
RESOLVE = "`gpustack resolve --install` on that machine"
DRIVER = f"Upgrade the NVIDIA driver, or get builds that fit it with {RESOLVE}"
NO_DRIVER = (
    "Install or load the NVIDIA driver until `nvidia-smi` works; after a kernel update, build its "
    "module again and reboot. Start a container with `--gpus all`"
)
SHADOWING = (
    "Run `unset LD_LIBRARY_PATH LD_PRELOAD` and try again. If that helps, take CUDA toolkits and "
    "other copies of torch off them; if not, install torch again in a new environment"
)
LIBSTDCXX = (
    "Use a newer system, or put a newer libstdc++ (conda's `libstdcxx-ng`) on the library path"
)
MKL = "Run `conda install 'mkl<2024.1'`, or install torch with pip"
CUDA_TORCH = f"Replace torch with a CUDA build from {PYTORCH_INDEX}, or on Linux run {RESOLVE}"
CUDA_LIBRARY = (
    "Install torch again with its `nvidia-*` dependencies, or install that CUDA library and add "
    "its folder to `LD_LIBRARY_PATH`"
)
_NIGHTLY_TOO = ("torchvision", "torchaudio")
SAME_TRAIN = f"Install torch, fbgemm-gpu and torchrec of one release train, as {RESOLVE} does"
NEWER_TOOLKIT = f"Get a torch that is built for a CUDA that knows this GPU, with {RESOLVE}"


def system_library(shown: str) -> str:
    return f"Install the system package that holds {shown}, or add its folder to `LD_LIBRARY_PATH`"


def _buildable(case: ReportCase, name: str) -> bool:
    """Whether `gpustack build` takes the name, and it is a package's."""
    if companion := case.catalog.companions.get(name):
        return companion.buildable
    if name in (*ROLE_OF, *case.catalog.clashes, UNNAMED):
        return name == "fbgemm-gpu"
    return bool(re.fullmatch(r"[A-Za-z0-9]([\w.-]*[A-Za-z0-9])?", name, re.ASCII))


def _with_build(case: ReportCase, name: str) -> str:
    return f" (see `gpustack build {name} --venv ENVIRONMENT`)" * _buildable(case, name)


def _as_build(case: ReportCase, name: str) -> str:
    return f" (see `gpustack build {name}` on that machine)" * _buildable(case, name)


def nonstandard(case: ReportCase, name: str) -> str:
    return (
        f"Build {name} against this torch{_with_build(case, name)}, or use upstream's torch in a "
        f"new environment, as {RESOLVE} does"
    )


def cpu_build(name: str) -> str:
    if name == "fbgemm-gpu":
        return "Replace fbgemm-gpu with fbgemm-gpu-cpu, as `gpustack resolve --cpu --install` does"
    return f"Install the CPU build of {name}; PyTorch's own are at {PYTORCH_INDEX}/cpu"


def cuda_build(case: ReportCase, name: str) -> str:
    if name == "fbgemm-gpu":
        return f"Uninstall the CPU build of fbgemm-gpu, and install a CUDA stack with {RESOLVE}"
    return for_torch(case, name)


def platform(name: str) -> str:
    if name.startswith(("fbgemm", "torchrec")):
        return (
            "On Linux (a container or WSL2 will do), `gpustack resolve --install` finds what fits"
        )
    return f"Use a 64-bit Python and a system that {name} has wheels for, or build it from source"


def published(version: Version, on_pytorch: bool) -> str:
    if on_pytorch:
        return f"Add `--index-url {PYTORCH_INDEX}/{version.local}`"
    return "Ask for a version that the installer lists, or name the index that has this one"


def for_torch(case: ReportCase, name: str) -> str:
    """The release of an extension that goes with the torch that is there."""
    torch = case.torch
    release = None
    if torch.version:
        trains = (t.fbgemm_gpu for t in case.catalog.trains if t.torch == minor_of(torch.version))
        own = next(trains, None) if name == "fbgemm-gpu" else None
        release = own or companion_of(name, torch.version, case.lore)
    if release and not torch.origin and not (torch.version and torch.version.is_prerelease):
        index = f" --index-url {PYTORCH_INDEX}/{torch.variant}" if torch.variant else ""
        return f"Run `pip install --force-reinstall --no-deps '{name}=={release}.*'{index}`"
    if torch.version and torch.version.is_devrelease and name in (*ROLE_OF, *_NIGHTLY_TOO):
        return (
            f"Take torch and {name} from one day of one nightly index, with "
            f"`gpustack resolve --nightly --install{f' {name}' * (name not in ROLE_OF)}`"
        )
    if name in (*ROLE_OF, *_NIGHTLY_TOO):
        return (
            f"Install torch and {name} again in one command, from one index under {PYTORCH_INDEX}"
        )
    return (
        f"Install a wheel of {name} that is built for {torch} and its CUDA, or compile one"
        + _with_build(case, name)
    )


def for_card(case: ReportCase, name: str) -> str:
    if name in ROLE_OF:
        build = f"build {name} from source{_as_build(case, name)}"
        return f"Get builds that hold code for this GPU with {RESOLVE}, or else {build}"
    return (
        f"Compile {name} with `TORCH_CUDA_ARCH_LIST={_targets(case)}`, if it supports this GPU"
        + _as_build(case, name)
    )


def rebuild(case: ReportCase, name: str) -> str:
    return (
        f"Upgrade the NVIDIA driver, or compile {name} again with a toolkit no newer than the CUDA "
        f"version in `nvidia-smi` and with `TORCH_CUDA_ARCH_LIST={_targets(case)}`"
        + _as_build(case, name)
    )


def by_code(case: ReportCase, code: str, culprit: str) -> str:
    """For what the solver's rules found."""
    name = "fbgemm-gpu" if culprit.startswith("fbgemm") else culprit
    if code in ("torch-abi-mismatch", "cuda-variant-mismatch"):
        return for_torch(case, name)
    fixes = {
        "arch-not-compiled": for_card(case, name),
        "cpu-build-on-gpu-host": CUDA_TORCH if name == "torch" else cuda_build(case, name),
        "driver-too-old": DRIVER,
        "ptx-too-new": DRIVER,
        "driver-too-new": "Install a driver of a branch that still supports this GPU",
        "glibc-too-old": f"Use a newer system or container, or get older builds with {RESOLVE}",
        "no-wheel-for-platform": platform(name),
        "numpy-abi": "Run `pip install 'numpy<2'`",
        "toolkit-mismatch": NEWER_TOOLKIT,
    }
    return fixes.get(code, SAME_TRAIN)


def _targets(case: ReportCase) -> str:
    known = sorted({str(gpu.sm) for gpu in case.host.gpus or () if gpu.sm})
    return ",".join(known).replace(",", "\\;") or "<its compute capability>"
