#!/bin/sh
# Written by gpustack. Installs the lock beside it, runs real kernels, and leaves the environment
# as it was if they fail. It needs Python 3.7 or later, and uses uv if that is on PATH, else pip.
# `sh install.sh --help` lists the options. Below are the lock's facts, and then the
# installer that gpustack itself uses.
# The next line runs a copy that was saved with CRLF line ends. Its closing remark takes the CR.
if grep -q "$(printf '\r')" "$0"; then eval "$(sed '1,/^if/d' "$0" | tr -d '\r')"; exit; fi #
# Within braces, a copy that is cut short is a syntax error, and none of it runs.
{
set -eu
python=
for name in python3 python3.11 python; do
    if "$name" -B -c 'import sys; sys.exit(sys.version_info < (3, 7))' 2>/dev/null; then
        python=$name
        break
    fi
done
if [ -z "$python" ]; then
    echo "error: The lock is for Python 3.11, and no Python 3.7 or later is on PATH" >&2
    exit 1
fi
work=$(mktemp -d "${TMPDIR:-/tmp}/gpustack-script-XXXXXXXX") || exit 3
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
mkdir -p "$work/resolver/standalone"

cat >"$work/facts.json" <<'END_OF_GPUSTACK_FILE'
{
 "fits": {
  "machine": "x86_64",
  "glibc": "2.28",
  "driver": "525.60.13",
  "unfit_cards": [
   "3.0",
   "3.5",
   "3.7",
   "5.0",
   "5.2",
   "5.3",
   "6.0",
   "6.1",
   "6.2",
   "10.0",
   "10.3",
   "10.7",
   "11.0",
   "12.0",
   "12.1"
  ]
 },
 "torch_index_url": "https://download.pytorch.org/whl",
 "pyg_index_url": "https://data.pyg.org/whl",
 "plan": {
  "python": "3.11",
  "variant": "cu128",
  "cpu_asked": false,
  "pages": [],
  "preloads": [],
  "disk_mib": 6954,
  "unhashed": [],
  "signatures": [
   {
    "code": "driver-too-old",
    "pattern": "NVIDIA driver on your system is too old|driver version is insufficient|not supported in the installed CUDA driver|cudaError(InsufficientDriver|CallRequiresNewerDriver)",
    "culprit": "driver",
    "message": "The NVIDIA driver is too old for {torch}, which is built for CUDA {cuda}: {error}",
    "fix": "Upgrade the driver, or get a build that fits it with `gpustack resolve --install`",
    "source": "CUDA errors 35 and 36 in driver_types.h; c10/cuda/CUDAFunctions.cpp in PyTorch"
   },
   {
    "code": "driver-too-old",
    "pattern": "device kernel image is invalid|cudaErrorInvalidKernelImage",
    "culprit": "driver",
    "message": "The driver cannot read the GPU code of {package}; usually it is too old for the way that code is packed",
    "fix": "Upgrade the driver, or get a build that fits it with `gpustack resolve --install`",
    "source": "CUDA error 200 in driver_types.h; ollama/ollama#12258"
   },
   {
    "code": "ptx-too-new",
    "pattern": "PTX was compiled with an unsupported toolchain|UnsupportedPtxVersion|UNSUPPORTED_PTX_VERSION",
    "culprit": "driver",
    "message": "{package} has only PTX for {gpu}, and the driver is too old to compile it",
    "fix": "Upgrade the driver, or get a build that fits it with `gpustack resolve --install`",
    "source": "CUDA error 222 in driver_types.h; NVIDIA/numba-cuda#262"
   },
   {
    "code": "arch-not-compiled",
    "pattern": "no kernel image is available|invalid device function|NoKernelImageForDevice|NO_BINARY_FOR_GPU|CUBLAS_STATUS_ARCH_MISMATCH|hipErrorNoBinaryForGpu",
    "culprit": "{name}",
    "message": "{package} holds no code for {gpu}",
    "fix": "Get a build for this GPU with `gpustack resolve --install`",
    "source": "CUDA errors 98 and 209 in driver_types.h; pytorch/FBGEMM#6151"
   },
   {
    "code": "gpu-unavailable",
    "pattern": "Found no NVIDIA driver|driver is a stub library|libcuda\\.so[.\\d]*: (cannot open|file too short)",
    "culprit": "driver",
    "message": "There is no NVIDIA driver here, so no kernel ran on a GPU",
    "fix": "Run `gpustack verify` on the machine with the GPU",
    "source": "CUDA error 34 in driver_types.h; c10/cuda/CUDAFunctions.cpp in PyTorch"
   },
   {
    "code": "driver-not-loaded",
    "pattern": "libnvidia-ml\\.so[.\\d]*: (cannot open|file too short)",
    "culprit": "driver",
    "message": "{package} cannot be imported here: it needs the driver's `libnvidia-ml.so.1`",
    "fix": "Install the whole driver; in a container, add `utility` to `NVIDIA_DRIVER_CAPABILITIES`",
    "source": "the libraries that fbgemm-gpu's wheels need; NVIDIA Container Toolkit, driver capabilities"
   },
   {
    "code": "driver-not-loaded",
    "pattern": "unsupported display driver / cuda driver combination|forward compatibility was attempted|Driver/library version mismatch|Error 80[34]\\b",
    "culprit": "driver",
    "message": "The driver's libraries do not go with its kernel module",
    "fix": "Reboot if the driver was upgraded, and take any CUDA `compat` folder off the library path",
    "source": "CUDA errors 803 and 804 in driver_types.h"
   },
   {
    "code": "gpu-unavailable",
    "pattern": "system not yet initialized|Error 802\\b|cudaErrorSystemNotReady",
    "culprit": "system",
    "message": "The GPUs are not ready (CUDA error 802)",
    "fix": "On an NVSwitch machine, start `nvidia-fabricmanager`; then run `gpustack verify`",
    "source": "CUDA error 802 in driver_types.h; pytorch/pytorch#35710"
   },
   {
    "code": "gpu-unavailable",
    "pattern": "No CUDA GPUs are available|no CUDA-capable device is detected|cudaErrorNoDevice",
    "culprit": "system",
    "message": "CUDA sees no GPU",
    "fix": "Check `nvidia-smi` and `CUDA_VISIBLE_DEVICES`, then run `gpustack verify`",
    "source": "CUDA error 100 in driver_types.h; c10/cuda/CUDAFunctions.cpp in PyTorch"
   },
   {
    "code": "gpu-unavailable",
    "pattern": "No HIP GPUs are available|no ROCm-capable device is detected",
    "culprit": "system",
    "message": "ROCm sees no GPU",
    "fix": "Check that you may open `/dev/kfd` and `/dev/dri/renderD*`, then run `gpustack verify`",
    "source": "c10/cuda/CUDAFunctions.cpp in PyTorch, as it is converted for HIP"
   },
   {
    "code": "gpu-unavailable",
    "pattern": "busy or unavailable|cudaErrorDevicesUnavailable|exclusive-thread device already in use",
    "culprit": "system",
    "message": "{gpu} is busy",
    "fix": "Run `gpustack verify` when it is free, or leave it out of `CUDA_VISIBLE_DEVICES`",
    "source": "CUDA errors 46 and 216 in driver_types.h"
   },
   {
    "code": "gpu-unavailable",
    "pattern": "(?i:cuda).{0,40}out of memory|cudaErrorMemoryAllocation|CUBLAS_STATUS_ALLOC_FAILED|Failed to CUDA \\w*alloc",
    "culprit": "system",
    "message": "{gpu} has too little free memory for the check",
    "fix": "Run `gpustack verify` when it is free, or leave it out of `CUDA_VISIBLE_DEVICES`",
    "source": "CUDA error 2 in driver_types.h; cublas_api.h"
   },
   {
    "code": "gpu-unavailable",
    "pattern": "uncorrectable (ECC|NVLink) error",
    "culprit": "system",
    "message": "{gpu} reports a hardware fault: {error}",
    "fix": "Check the card with `nvidia-smi -q`, or leave it out of `CUDA_VISIBLE_DEVICES`",
    "source": "CUDA errors 214 and 220 in driver_types.h"
   },
   {
    "code": "gpu-unavailable",
    "pattern": "Duplicate GPU detected|Multiple Ranks are using the same GPU",
    "culprit": "system",
    "message": "Two ranks have the same GPU: {error}",
    "fix": "Start one torchrun on each node, or give each its own `CUDA_VISIBLE_DEVICES`",
    "source": "the errors of the NCCL in torch 1.13.1, and of the one that torch 2.14.1 requires"
   },
   {
    "code": "gpu-unavailable",
    "pattern": "CUDA driver initialization failed|CUDA unknown error|Unexpected error from cudaGetDeviceCount|CUDA error: (initialization error|unknown error|invalid device ordinal)",
    "checks": "cuda-init",
    "culprit": "system",
    "message": "CUDA could not start: {error}",
    "fix": "Check `nvidia-smi` and `CUDA_VISIBLE_DEVICES`, then run `gpustack verify`",
    "source": "c10/cuda/CUDAFunctions.cpp in PyTorch"
   },
   {
    "code": "gpu-unavailable",
    "pattern": "no socket interface found",
    "culprit": "system",
    "message": "NCCL cannot start, as no network interface is up",
    "fix": "Bring up the loopback one, with `ip link set lo up`; then run `gpustack verify`",
    "source": "seen with torch 2.11 in an empty network namespace"
   },
   {
    "code": "cpu-build-on-gpu-host",
    "pattern": "fbgemm::\\w+.{0,40} the 'CUDA' backend",
    "checks": "cuda-operators|cumsum|bucketize|permute|embedding",
    "culprit": "{name}",
    "message": "{fbgemm} has no CUDA kernels",
    "fix": "Install a CUDA stack with `gpustack resolve --install`",
    "source": "the error of PyTorch's dispatcher, with fbgemm-gpu-cpu and a CUDA tensor"
   },
   {
    "code": "cpu-build-on-gpu-host",
    "pattern": "Not compiled with CUDA support|(torchvision|torchaudio|pyg)::\\w+.{0,40} the 'CUDA' backend",
    "culprit": "{name}",
    "message": "{package} has no CUDA kernels",
    "fix": "Install its CUDA build with `gpustack resolve --install {name}`",
    "source": "csrc/scatter.cpp in pytorch_scatter; the error of PyTorch's dispatcher"
   },
   {
    "code": "cuda-variant-mismatch",
    "pattern": "Detected that PyTorch and \\w+ were compiled with different CUDA",
    "culprit": "{name}",
    "message": "{package} is built for another CUDA than {torch}: {error}",
    "fix": "Install a matching build with `gpustack resolve --install {name}`",
    "source": "torchvision/extension.py; _check_cuda_version in torchaudio"
   },
   {
    "code": "torch-abi-mismatch",
    "pattern": "operator torchvision::\\w+ does not exist|Couldn.t load custom C\\+\\+ ops",
    "culprit": "{name}",
    "message": "{package} cannot load its library beside {torch}",
    "fix": "Install a matching build with `gpustack resolve --install {name}`",
    "source": "torchvision/extension.py, which hides the loader's error"
   },
   {
    "code": "numpy-abi",
    "pattern": "Numpy is not available|_ARRAY_API not found|compiled using NumPy 1|compiled against (API|ABI) version|numpy\\.dtype size changed",
    "culprit": "numpy",
    "message": "{numpy} is not the NumPy that this stack was built for: {error}",
    "fix": "For torch below 2.3, install `numpy<2`; or run `gpustack resolve --install`",
    "source": "seen with torch 2.0.1 and NumPy 2"
   },
   {
    "code": "glibc-too-old",
    "pattern": "version .(?P<version>(GLIBC|GLIBCXX|CXXABI)_[\\d.]+). not found",
    "culprit": "system",
    "message": "{package} needs {version}, which this system's C or C++ library lacks",
    "fix": "Use a newer system or container, or get an older stack with `gpustack resolve --install`",
    "source": "the error of glibc's loader"
   },
   {
    "code": "glibc-too-new",
    "pattern": "(?<![\\w+.-])(?P<library>[\\w+.-]+): cannot enable executable stack",
    "culprit": "{name}",
    "message": "`{library}` of {package} asks for an executable stack, which glibc refuses from 2.41 on",
    "fix": "Use a newer stack, or set `GLIBC_TUNABLES=glibc.rtld.execstack=2` for the check and the job",
    "source": "conda-forge/pytorch-cpu-feedstock#350; jsoftware/jsource#225"
   },
   {
    "code": "library-shadowing",
    "pattern": "(undefined symbol: |symbol )(?P<symbol>_*(nvJitLink|nccl|nvrtc|cublas|cudnn|cusparse|cusolver|cufft|cupti|cuda[A-Z])\\w*)",
    "checks": "(?!import-fbgemm)",
    "culprit": "system",
    "message": "A CUDA library that was loaded lacks `{symbol}`; usually it is another copy than the one {torch} brings",
    "fix": "Take CUDA toolkits off `LD_LIBRARY_PATH` and `LD_PRELOAD`; if none is there, run `gpustack resolve --install`",
    "source": "pytorch/pytorch#141063"
   },
   {
    "code": "cuda-variant-mismatch",
    "pattern": "(undefined symbol: |symbol )(?P<symbol>_*(nvJitLink|nccl|nvrtc|cublas|cuda[A-Z])\\w*)",
    "checks": "import-fbgemm",
    "culprit": "{name}",
    "message": "{package} needs `{symbol}`, which the CUDA {cuda} libraries loaded with {torch} lack",
    "fix": "Install a matching stack with `gpustack resolve --install`",
    "source": "the error of glibc's loader"
   },
   {
    "code": "torch-abi-mismatch",
    "pattern": "undefined symbol: (?P<symbol>_Z\\w*?(3c10|2at|5torch|6caffe2)\\w*|(aoti_)?torch_\\w+)",
    "checks": "(?!import-torch$)",
    "culprit": "{name}",
    "message": "{package} was built for another torch than {torch}, which lacks `{symbol}`",
    "fix": "Install a matching stack with `gpustack resolve --install`",
    "source": "seen with fbgemm-gpu-cpu 1.6.0 and torch 2.14.1"
   },
   {
    "code": "torch-abi-mismatch",
    "pattern": "(?P<library>libtorch_cuda_(cpp|cu)\\.so): cannot open",
    "checks": "import-fbgemm",
    "culprit": "{name}",
    "message": "{package} was built for another torch than {torch}, which lacks `{library}`",
    "fix": "Install a matching stack with `gpustack resolve --install`",
    "source": "the libraries that fbgemm-gpu 0.3's wheels need"
   },
   {
    "code": "cuda-variant-mismatch",
    "pattern": "(?P<library>lib(cudart|nvrtc|cublas|cublasLt)\\.so\\.(?P<other_cuda>\\d+)[.\\d]*): cannot open",
    "checks": "(?!import-torch$)",
    "culprit": "{name}",
    "message": "{package} needs `{library}` of CUDA {other_cuda}, and {torch} is built for CUDA {cuda}",
    "fix": "Install a matching stack with `gpustack resolve --install`",
    "source": "the libraries that fbgemm-gpu's wheels need"
   },
   {
    "code": "missing-package",
    "pattern": "(?P<library>lib(cu|nccl|nvJitLink|nvshmem|nvrtc|torch|c10)\\w*\\.so[.\\d]*)(: cannot open|\\S* not found in the system path)",
    "checks": "import-torch$",
    "culprit": "torch",
    "message": "{torch} cannot find `{library}`, which comes with it or with one of its `nvidia-*` packages",
    "fix": "Install the stack again with `gpustack resolve --install`",
    "source": "the requirements of torch's wheels"
   },
   {
    "code": "missing-system-library",
    "pattern": "(?P<library>lib[\\w+.-]{1,100}\\.so[.\\d]*): cannot open shared object file",
    "culprit": "system",
    "message": "{package} needs `{library}`, which is not on the library path",
    "fix": "Install the system package that holds `{library}`, or add its folder to `LD_LIBRARY_PATH`",
    "source": "the error of glibc's loader"
   },
   {
    "code": "torchrec-torch-mismatch",
    "pattern": "(cannot import name \\S+ from|No module named|module) 'torch[.']",
    "checks": "import-torchrec|sharded-step",
    "culprit": "{name}",
    "message": "{torchrec} does not go with {torch}: {error}",
    "fix": "Install a matching stack with `gpustack resolve --install`",
    "source": "a user's report of torchrec 0.8.0 beside torch 2.2.1"
   },
   {
    "code": "torchrec-fbgemm-mismatch",
    "pattern": "(cannot import name \\S+ from|module) 'fbgemm_gpu|No module named 'fbgemm_gpu\\.|'fbgemm' object has no attribute|operator fbgemm::|fbgemm::\\w+\\(\\) (expected|is missing)|'(OptimizerArgs\\w*|SplitTableBatched\\w+|EmbOptimType|SparseType)' (object )?has no attribute|Schema: fbgemm::",
    "checks": "import-torchrec|sharded-step",
    "culprit": "{name}",
    "message": "{torchrec} does not go with {fbgemm}: {error}",
    "fix": "Install a matching stack with `gpustack resolve --install`",
    "source": "seen with torchrec 1.1.0 and fbgemm-gpu-cpu 1.9.0, and with 1.9.2 and 1.6.0"
   },
   {
    "code": "torch-abi-mismatch",
    "pattern": "(cannot import name \\S+ from|No module named|module) 'torch[.']",
    "checks": "import-fbgemm|embedding",
    "culprit": "{name}",
    "message": "{fbgemm} does not go with {torch}: {error}",
    "fix": "Install a matching stack with `gpustack resolve --install`",
    "source": "the errors of Python's import system"
   },
   {
    "code": "missing-package",
    "pattern": "No module named '(?P<module>\\w+)",
    "culprit": "{name}",
    "message": "{package} needs a module that is not installed: {error}",
    "fix": "Install the package that provides `{module}`, or run `gpustack resolve --install`",
    "source": "the errors of Python's import system"
   }
  ],
  "stack": [
   "torch",
   "fbgemm-gpu",
   "torchrec"
  ],
  "clashes": [
   "fbgemm-gpu-cpu",
   "fbgemm-gpu-nightly",
   "fbgemm-gpu-nightly-cpu",
   "torchrec-nightly",
   "torchrec-nightly-cpu"
  ],
  "kept": {},
  "from_pypi": [
   "torch",
   "fbgemm-gpu",
   "torchrec"
  ],
  "pyg_pages": {}
 },
 "stack": {
  "torch": "2.8.0",
  "fbgemm-gpu": "1.3.0",
  "torchrec": "1.3.0"
 }
}
END_OF_GPUSTACK_FILE

cat >"$work/resolver/__init__.py" <<'END_OF_GPUSTACK_FILE'
"""gpustack. The command line, its JSON and `resolver.api` are public; the other modules are not."""
END_OF_GPUSTACK_FILE

cat >"$work/resolver/errors.py" <<'END_OF_GPUSTACK_FILE'
"""Expected failures. Each is shown once, without a traceback, and picks the exit status."""

from __future__ import annotations

import re

_USERINFO = re.compile(r"(?<=://)(?!git@)[^/\s]+@")
_QUERY = re.compile(r"(://[^\s?]{1,2000}\?)[^\s#`'\")]+")


def redact(text: str) -> str:
    """Hide what a URL in `text` may hold of a secret: its user, password and query."""
    return _QUERY.sub(r"\1****", _USERINFO.sub("****@", text))


class GpustackError(Exception):
    """`message` says what failed and why, `hint` what to do, `code` the cause code if any."""

    exit_status: int

    def __init__(self, message: str, hint: str | None = None, code: str | None = None) -> None:
        self.message = redact(message)
        self.hint = hint and redact(hint)
        self.code = code
        super().__init__(self.message)


class ProblemError(GpustackError):
    """The answer is no: a lock that does not fit, a file that is not the one locked."""

    exit_status = 1


class UsageError(GpustackError):
    """Bad usage or input, a refused target included."""

    exit_status = 2


class UnavailableError(GpustackError):
    """It could not be done or checked: the network, the disk, the driver."""

    exit_status = 3
END_OF_GPUSTACK_FILE

cat >"$work/resolver/interrupts.py" <<'END_OF_GPUSTACK_FILE'
"""Ctrl-C, SIGTERM and SIGHUP: each may be put off, and none is lost."""

from __future__ import annotations

import contextlib
import signal
import sys
import threading
from typing import Any, Callable, Iterable, Iterator

_STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_AGAIN_S = 0.05


def take_over() -> None:
    """For a program's main, so that a scheduler's SIGTERM cleans up as Ctrl-C does."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    earlier = getattr(sys, "unraisablehook", print)  # Python 3.7 has none, and calls none

    def unraisable(lost: Any) -> None:
        """Python drops what a finalizer or a fork hook raises, even an interrupt."""
        if not issubclass(lost.exc_type, KeyboardInterrupt):
            earlier(lost)
            return
        main = threading.main_thread().ident
        again = threading.Timer(_AGAIN_S, signal.pthread_kill, (main, signal.SIGTERM))
        again.daemon = True
        again.start()

    sys.unraisablehook = unraisable


@contextlib.contextmanager
def deferred() -> Iterator[None]:
    """A signal that comes during the block takes effect at its end."""
    caught: list[int] = []
    heeded = [each for each in _STOPS if signal.getsignal(each) not in (signal.SIG_IGN, None)]
    try:
        with _handling(heeded, lambda number, frame: caught.append(number)):
            yield
    finally:
        for number in caught[:1]:
            signal.pthread_kill(threading.get_ident(), number)


def by_hangup_too() -> contextlib.AbstractContextManager[None]:
    """A dropped connection acts as Ctrl-C does, unless `nohup` says to go on."""
    fatal = signal.getsignal(signal.SIGHUP) == signal.SIG_DFL
    return _handling([signal.SIGHUP] * fatal, signal.default_int_handler)


@contextlib.contextmanager
def _handling(numbers: Iterable[int], handler: Callable[[int, Any], Any]) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in numbers:
                stack.callback(signal.signal, number, signal.getsignal(number))
                signal.signal(number, handler)
        yield
END_OF_GPUSTACK_FILE

cat >"$work/resolver/process.py" <<'END_OF_GPUSTACK_FILE'
"""Run other programs: no shell, an optional deadline, and no child left behind."""

from __future__ import annotations

import contextlib
import functools
import glob
import os
import select
import signal
import subprocess
import tempfile
import threading
import time
from typing import IO, Any, Callable, Mapping, NamedTuple, Sequence

from resolver import interrupts
from resolver.errors import UnavailableError

_POLL_S = 0.1
_KILL_WAIT_S = 5
_PR_SET_PDEATHSIG = 1


class Result(NamedTuple):
    """`returncode` is negative after a signal. The output so far is kept after a timeout."""

    returncode: int
    stdout: str
    stderr: str
    timed_out: bool = False

    @property
    def ok(self) -> bool:
        return self.returncode == 0 and not self.timed_out


# Each is told of every command, and of its variables, before it starts.
watchers: list[Callable[[Sequence[str], Mapping[str, str] | None], None]] = []


class ProgramMissingError(UnavailableError):
    """The program could not be started."""


class StoppedError(Exception):
    """Another thread had the program stopped."""


def run(
    args: Sequence[str | os.PathLike[str]],
    *,
    timeout_s: float | None,
    env: Mapping[str, str] | None = None,
    cwd: str | os.PathLike[str] | None = None,
    on_line: Callable[[str], None] | None = None,
    stop: threading.Event | None = None,
    meanwhile: Callable[[], object] | None = None,
) -> Result:
    """Run `args` to its end, passing each line of its stderr to `on_line` as it appears.

    `meanwhile` is called once the program has started.
    """
    words = [os.fspath(arg) for arg in args]
    for watcher in watchers:
        watcher(words, env)
    # Files, unlike pipes, cannot block on a grandchild that outlives the program.
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        with contextlib.ExitStack() as running:
            # An interrupt would strike in one of Python's fork hooks, or before we know the child.
            with interrupts.deferred():
                child = _start(words, out, err, env, cwd)
                running.callback(_end, child)
            if meanwhile:
                meanwhile()
            finished = _wait(child, timeout_s, err, on_line, stop)
        status = -signal.SIGKILL if child.returncode is None else child.returncode
        return Result(
            status,
            _read(out).decode(errors="replace"),
            _read(err).decode(errors="replace"),
            timed_out=not finished,
        )


def _start(
    words: list[str],
    out: IO[bytes],
    err: IO[bytes],
    env: Mapping[str, str] | None,
    cwd: str | os.PathLike[str] | None,
) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            words,
            stdin=subprocess.DEVNULL,
            stdout=out,
            stderr=err,
            env=env,
            cwd=cwd,
            preexec_fn=_bound_to_us(),  # noqa: PLW1509  (it takes no lock)
        )
    except OSError as error:
        raise ProgramMissingError(f"Could not run `{words[0]}`: {error.strerror}") from error


def _end(child: subprocess.Popen[bytes]) -> None:
    if child.poll() is None:
        _kill_family(child.pid)
        # A process stuck in the GPU driver ignores even SIGKILL.
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.wait(_KILL_WAIT_S)


def _bound_to_us() -> Callable[[], None] | None:
    """What a child runs first, so that it ends with us even if we get SIGKILL."""
    prctl, parent = _prctl(), os.getpid()

    def bind() -> None:
        prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
        if os.getppid() != parent:
            os._exit(1)

    return bind if prctl else None


@functools.lru_cache(maxsize=None)
def _prctl() -> Any:
    """None on systems other than Linux, and in a Python that was built without ctypes."""
    try:
        import ctypes

        return ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int, ctypes.c_ulong)(
            ("prctl", ctypes.CDLL(None))
        )
    except (ImportError, AttributeError, OSError):
        return None


def _kill_family(pid: int) -> None:
    """With its descendants, such as a build. They share our process group, and so our terminal."""
    children = []
    for listing in glob.glob(f"/proc/{pid}/task/*/children"):
        with contextlib.suppress(OSError), open(listing, encoding="ascii") as file:
            children += file.read().split()
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.kill(pid, signal.SIGKILL)
    for child in children:
        _kill_family(int(child))


def _pause(child: subprocess.Popen[bytes]) -> None:
    """Until it ends, or for one poll. Popen's own wait notices an end up to 50 ms late."""
    if hasattr(os, "pidfd_open"):
        with contextlib.suppress(OSError), open(os.pidfd_open(child.pid), "rb", 0) as handle:
            ended = select.poll()
            ended.register(handle, select.POLLIN)
            ended.poll(_POLL_S * 1000)
            child.poll()
            return
    with contextlib.suppress(subprocess.TimeoutExpired):
        child.wait(_POLL_S)


def _wait(
    child: subprocess.Popen[bytes],
    timeout_s: float | None,
    err: IO[bytes],
    on_line: Callable[[str], None] | None,
    stop: threading.Event | None,
) -> bool:
    started, shown = time.monotonic(), 0
    while True:
        _pause(child)
        if on_line:
            lines, end, _ = _read(err, shown).rpartition(b"\n")
            shown += len(lines) + len(end)
            for line in lines.decode(errors="replace").splitlines():
                on_line(line)
        if child.returncode is not None:
            return True
        if stop and stop.is_set():
            raise StoppedError
        if timeout_s is not None and time.monotonic() - started > timeout_s:
            return False


def _read(file: IO[bytes], start: int = 0) -> bytes:
    # pread leaves alone the file position, which the child shares.
    return os.pread(file.fileno(), os.fstat(file.fileno()).st_size - start, start)
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/__init__.py" <<'END_OF_GPUSTACK_FILE'
"""What gpustack and install.sh share. Standard library only, and runs on Python 3.7."""
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/ahead.py" <<'END_OF_GPUSTACK_FILE'
"""Work that goes on beside an install's own: a second download, a check, compiling bytecode."""

from __future__ import annotations

import contextlib
import functools
import pkgutil
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Callable, Iterator, TypeVar

from resolver import process

# What the checks import, in their order. torch reaches the third only from inside functions.
_MODULES = (
    "torch", "fbgemm_gpu", "torch._dynamo", "sympy", "numpy",
    "fbgemm_gpu.split_table_batched_embeddings_ops_training", "tensordict", "torchrec",
    "torchrec.distributed.planner",
)  # fmt: skip
_MOST_COMPILERS = 4
T = TypeVar("T")


@contextlib.contextmanager
def meanwhile(work: Callable[[], T], stop: threading.Event | None) -> Iterator[Callable[[], T]]:
    """Run `work` beside the body, which gets a function to wait for it with.

    `stop` is set when the body ends or the work fails. The processes of both should heed it.
    """
    event = stop or threading.Event()
    with ThreadPoolExecutor(1) as pool:
        try:
            future = pool.submit(work)
            future.add_done_callback(lambda done: event.set() if done.exception() else None)
            yield future.result
        except process.StoppedError:
            future.result()
            raise
        finally:
            event.set()


@contextlib.contextmanager
def compiling(python: str, site: Path, processes: int) -> Iterator[None]:
    """While the body lasts, compile what the stack's first import would have to."""
    source = (pkgutil.get_data("resolver.standalone", "precompile.py") or b"").decode()
    count = min(processes, _MOST_COMPILERS)
    with contextlib.ExitStack() as stack:
        for number in range(count):
            # Each starts elsewhere, and passes quickly over what another has compiled.
            first, stop = len(_MODULES) * number // count, threading.Event()
            args = [
                python,
                "-I",
                "-S",
                "-c",
                source,
                str(site),
                *_MODULES[first:],
                *_MODULES[:first],
            ]
            work = functools.partial(process.run, args, timeout_s=None, stop=stop)
            stack.enter_context(meanwhile(work, stop))
        yield
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/bounded.py" <<'END_OF_GPUSTACK_FILE'
"""Read a small file that is found, not named: settings, and our own records."""

from __future__ import annotations

import contextlib
import json
from pathlib import Path
from typing import Any

from resolver.errors import UsageError

_LIMIT_MIB = 4


def read_small(path: Path, limit_mib: int = _LIMIT_MIB) -> bytes:
    """Empty unless it is a plain file."""
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        data = file.read((limit_mib << 20) + 1)
    if len(data) > limit_mib << 20:
        raise UsageError(f"`{path}` is larger than the limit of {limit_mib} MiB")
    return data


def read_record(path: Path, schema: int) -> dict[str, Any]:
    """Empty if it is absent, damaged or of no format that ever was. A newer one is refused."""
    record = None
    with contextlib.suppress(ValueError, RecursionError):
        record = json.loads(read_small(path))
    found = record.get("schema") if isinstance(record, dict) else None
    if isinstance(found, (int, float)) and found > schema:
        raise UsageError(
            f"`{path}` has format {found}, and this gpustack reads format {schema}",
            "Upgrade gpustack.",
        )
    return record if isinstance(record, dict) and found == schema else {}
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/causes.py" <<'END_OF_GPUSTACK_FILE'
"""From the text of an error to its cause, by the signatures in matrices/signatures.yaml."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Mapping, Sequence

from resolver.errors import redact

if TYPE_CHECKING:
    from typing import TypedDict

    class Finding(TypedDict):
        code: str
        culprit: str
        message: str
        fix: str


# These causes leave a check undone; they say nothing against the stack.
NOT_THE_STACKS_FAULT = ("gpu-unavailable", "driver-not-loaded")


def finding(code: str, culprit: str, message: str, fix: str) -> Finding:
    return {"code": code, "culprit": culprit, "message": redact(message), "fix": redact(fix)}


def shorten(text: str, limit: int = 300) -> str:
    """The first line of `text`, without secrets, colours or the path up to site-packages."""
    line = re.sub(r"\x1b\[[0-9;]*m", "", redact(text)).strip().partition("\n")[0]
    line = re.sub(r"(?<![\w/:])/\S*/(?:site|dist)-packages/", "", line)
    return line if len(line) <= limit else line[: limit - 3] + "..."


def explain(
    text: str, signatures: Sequence[Mapping[str, str]], context: Mapping[str, str]
) -> Finding | None:
    """The finding of the first signature that matches `text`, from the check `context["check"]`.

    `context` and the pattern's named groups fill the signature's `{placeholders}`.
    """
    for signature in signatures:
        match = re.search(signature["pattern"], text)
        if match and re.match(signature.get("checks", ""), context["check"]):
            groups = {name: shorten(value, 100) for name, value in match.groupdict("").items()}
            if groups.get("other_cuda") == context["cuda"].partition(".")[0]:
                continue
            line = text[text.rfind("\n", 0, match.start()) + 1 :]
            values = {**context, **groups, "error": shorten(line, 200)}
            culprit, message, fix = (
                signature[key].format_map(values) for key in ("culprit", "message", "fix")
            )
            return finding(signature["code"], culprit, message, fix)
    return None
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/check.py" <<'END_OF_GPUSTACK_FILE'
"""Run the probe in an environment, and judge what it reports."""

from __future__ import annotations

import contextlib
import json
import math
import os
import pkgutil
import re
import signal
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, Callable, Iterator, NamedTuple

from resolver import process
from resolver.errors import UnavailableError, UsageError
from resolver.standalone.ahead import meanwhile
from resolver.standalone.causes import NOT_THE_STACKS_FAULT, explain, finding, shorten
from resolver.standalone.probe import COMPANIONS, GENAI
from resolver.standalone.scratch import scratch_dir
from resolver.standalone.standin import write_standins

if TYPE_CHECKING:
    from typing import Literal, TypedDict

    from resolver.standalone.causes import Finding

    Status = Literal["passed", "failed", "unverified"]

    class _Check(TypedDict):
        name: str
        device: str
        status: Status

    class Check(_Check, total=False):
        detail: str

    class _Gpu(TypedDict):
        device: str
        name: str
        sm: str | None

    class Gpu(_Gpu, total=False):
        gfx: str

    class Verdict(TypedDict):
        status: Status
        variant: str | None
        packages: dict[str, str]
        gpus: list[Gpu]
        checks: list[Check]
        findings: list[Finding]


# In order: the check, the module that it exercises, and whether it runs on the CPU and on a GPU.
# As in a real job, fbgemm_gpu registers its GPU code before the first kernel makes a context.
_CHECKS = (
    ("import-torch", "torch", "cpu cuda"),
    ("numpy", "numpy", "cpu"),
    ("cuda-init", "torch", "cuda"),
    ("import-fbgemm", "fbgemm_gpu", "cpu cuda"),
    ("cuda-operators", "fbgemm_gpu", "cpu"),
    ("matmul", "torch", "cpu cuda"),
    ("cumsum", "fbgemm_gpu", "cpu cuda"),
    ("bucketize", "fbgemm_gpu", "cpu cuda"),
    ("permute", "fbgemm_gpu", "cpu cuda"),
    ("embedding", "fbgemm_gpu", "cpu cuda"),
    ("import-torchrec", "torchrec", "cpu cuda"),
    ("sharded-step", "torchrec", "cpu cuda"),
    *((name, name, "cpu cuda") for name in COMPANIONS),
)
# These describe the job around us, while the probe is a job of its own with one rank.
_JOB_VARIABLES = re.compile(
    r"(LOCAL_|GROUP_|ROLE_)?(RANK|WORLD_SIZE)$|TOPOLOGY_DOMAIN"
    r"|(MASTER|TORCHELASTIC|SLURM|MPI|OMPI|MV2|PMIX?|NCCL|TORCH_NCCL|GLOO)_"
)
# Each process holds a gigabyte or two of memory.
_GPUS_AT_ONCE = 4
_RESOLVE = "Install a matching stack with `gpustack resolve --install`"
_CHECK_LATER = "Run `gpustack verify` where the stack's GPU is free"


class Outcome(NamedTuple):
    """How a check ended. `code` is None for a pass, else the cause if no better one is known."""

    name: str
    facts: dict[str, Any]
    code: str | None = None
    summary: str = ""
    error: str = ""


class Stack:
    """What an environment holds, from the probe's survey."""

    def __init__(self, facts: dict[str, Any]) -> None:
        self.versions: dict[str, str] = facts["versions"]
        self.folders: dict[str, str] = facts["folders"]
        self.absent_libraries: list[str] = facts["absent"]
        self.cuda: str | None = facts["cuda"]
        self.hip: str | None = facts["hip"]
        self.fbgemm_owners: list[str] = facts["owners"]
        # A distribution whose files are gone still counts, so that its import fails.
        self.names = {module: module.replace("_", "-") for module in self.folders}
        for name in ("torch", "numpy", "torchrec-nightly", "torchrec"):
            if name in self.versions:
                self.names[name.partition("-")[0]] = name
        self.names.update({name: name for name in COMPANIONS if name in self.versions})
        if set(self.fbgemm_owners) - {GENAI}:
            self.names["fbgemm_gpu"] = self.fbgemm_owners[0]
        elif GENAI in self.names:  # then the folder is its alone
            self.names.pop("fbgemm_gpu", None)

    @property
    def variant(self) -> str | None:
        """Of its torch. None for a CPU build."""
        found = re.match(r"(\d+)\.(\d+)", self.hip or self.cuda or "")
        return found and ("rocm{}.{}" if self.hip else "cu{}{}").format(*found.groups())

    @property
    def has_gpu_torch(self) -> bool:
        return bool(self.cuda or self.hip)

    def label(self, module: str) -> str:
        name = self.names.get(module, module.replace("_", "-"))
        return f"{name} {self.versions.get(name, '')}".strip()

    def is_cpu(self, cpu_wanted: bool) -> bool:
        name = self.names.get("fbgemm_gpu")
        if name is None:
            return cpu_wanted or not self.has_gpu_torch
        return name.endswith("-cpu") or "+cpu" in self.versions.get(name, "")

    def checks(self, kind: str) -> list[str]:
        return [name for name, module, kinds in _CHECKS if module in self.names and kind in kinds]


class Probe:
    """Starts probe.py in the target's interpreter, with its files in `scratch`.

    No process runs longer than `timeout_s`, or past `deadline` on the monotonic clock.
    """

    def __init__(
        self, python: str, scratch: str, timeout_s: float, deadline: float = math.inf
    ) -> None:
        self.python, self.scratch = python, scratch
        self.timeout_s, self.deadline = timeout_s, deadline
        self.logs: list[str] = []
        # Python puts a script's folder on its path: this one holds nothing to import.
        self.script = os.path.join(scratch, "gpustack-probe.py")
        with open(self.script, "wb") as file:
            file.write(pkgutil.get_data("resolver.standalone", "probe.py") or b"")

    def survey(self) -> Stack:
        (survey,) = self.run("cpu", ["survey"])
        if survey.code:
            raise UnavailableError(
                f"Could not list the packages of `{self.python}`: {shorten(survey.summary)}",
                "Check that it is a working Python, 3.7 or later",
            )
        stack = Stack(survey.facts)
        if "torch" not in stack.names:
            raise UsageError(
                f"There is no torch in the environment of `{self.python}`",
                "Name another with `--venv`, or install a stack with `gpustack resolve --install`",
            )
        return stack

    def run(self, kind: str, names: list[str], **variables: str) -> list[Outcome]:
        """The outcomes up to the check at which the probe stopped."""
        return self.run_until(None, kind, names, variables)

    def has_reached(self, name: str) -> bool:
        """Whether a process has begun that check, with nothing failed before it."""
        events = [event for log in list(self.logs) for event in read_events(log)]
        return any(e["name"] == name for e in events) and not any("error" in e for e in events)

    def run_until(
        self, stop: threading.Event | None, kind: str, names: list[str], variables: dict[str, str]
    ) -> list[Outcome]:
        folder = tempfile.mkdtemp(dir=self.scratch)
        env = {key: value for key, value in os.environ.items() if not _JOB_VARIABLES.match(key)}
        env.update(variables, TMPDIR=folder, GLOO_SOCKET_IFNAME="lo")
        with open(os.path.join(folder, "events"), "w", encoding="ascii") as file:
            self.logs.append(file.name)
            args = [self.python, "-E", self.script, file.name, kind, *names]
            left_s = min(self.timeout_s, self.deadline - time.monotonic())
            result = process.run(args, timeout_s=left_s, env=env, stop=stop)
            return self.outcomes(names, read_events(file.name), result)

    def outcomes(
        self, names: list[str], events: list[dict[str, Any]], result: process.Result | None
    ) -> list[Outcome]:
        """`result` is None while the process runs."""
        outcomes = []
        for event in events[1::2]:
            error = event.get("error", "")
            code = "kernel-wrong-value" if "wrong" in event else "check-crashed" if error else None
            outcomes.append(Outcome(event["name"], event.get("facts", {}), code, error, error))
        midway = len(events) % 2
        cut_short = len(outcomes) < len(names) and not (outcomes and outcomes[-1].code)
        if result is not None and (midway or cut_short):
            stderr = result.stderr.encode()[events[-1]["stderr_at"] if midway else 0 :]
            outcomes.append(self._death(names[len(outcomes)], result, stderr))
        return outcomes

    def _death(self, name: str, result: process.Result, stderr: bytes) -> Outcome:
        if result.timed_out:
            return Outcome(name, {}, "check-timed-out", f"no answer within {self.timeout_s:g} s")
        summary = f"Python exited with status {result.returncode}"
        if result.returncode < 0:
            signals = {-number: number.name for number in signal.Signals}
            summary = f"Python was killed by {signals.get(result.returncode, 'a signal')}"
        # A warning may quote an error that the library got over.
        lines = stderr.decode(errors="replace").splitlines()
        lines = [line.strip() for line in lines if line.strip() and "warn" not in line.lower()]
        if lines:
            summary += f" after `{next((x for x in lines if 'what():' in x), lines[-1])}`"
        return Outcome(name, {}, "check-crashed", summary, "\n".join(lines[-100:]))


class Examination:
    """The checks of one stack, and what they have found so far."""

    def __init__(
        self,
        probe: Probe,
        stack: Stack,
        signatures: list[dict[str, str]],
        cpu_wanted: bool,
        progress: Callable[[str], None],
    ) -> None:
        self.probe, self.stack, self.progress = probe, stack, progress
        self.cpu_wanted, self.is_cpu = cpu_wanted, stack.is_cpu(cpu_wanted)
        # The lack of a GPU is no excuse for a CPU stack.
        self.signatures = [
            row for row in signatures if not (self.is_cpu and row["code"] in NOT_THE_STACKS_FAULT)
        ]
        self.checks: list[Check] = []
        self.findings: list[Finding] = []
        self.gpus: list[Gpu] = []

    def add(self, name: str, device: str, cause: Finding | None, detail: str = "") -> None:
        check: Check = {"name": name, "device": device, "status": "passed"}
        if cause:
            check["status"] = "unverified" if cause["code"] in NOT_THE_STACKS_FAULT else "failed"
            known = [(other["code"], other["culprit"]) for other in self.findings]
            if (cause["code"], cause["culprit"]) not in known:
                self.findings.append(cause)
            detail = detail or cause["message"]
        if detail:
            check["detail"] = shorten(detail)
        self.checks.append(check)

    def has(self, status: Status) -> bool:
        return any(check["status"] == status for check in self.checks)

    def cause(
        self, outcome: Outcome, device: str, gpu: str = "the GPU", module: str = ""
    ) -> Finding | None:
        """`module` is the one that the check exercises, for a check that is not listed here."""
        if outcome.code is None:
            return None
        module = module or next(each for name, each, _ in _CHECKS if name == outcome.name)
        context = {key: self.stack.label(key) for key in ("torch", "numpy", "torchrec")}
        context.update(
            fbgemm=self.stack.label("fbgemm_gpu"),
            package=self.stack.label(module),
            name=self.stack.names[module],
            cuda=self.stack.cuda or "none",
            check=outcome.name,
            gpu=gpu,
        )
        return explain(outcome.error, self.signatures, context) or finding(
            outcome.code,
            context["name"],
            f"The `{outcome.name}` check failed on {device}: {shorten(outcome.summary)}",
            "Check that the GPU and the disk respond, or allow longer with `--timeout`"
            if outcome.code == "check-timed-out"
            else _RESOLVE,
        )

    def check_owners(self) -> None:
        owners = self.stack.fbgemm_owners
        if len(owners) > 1:
            message = f"{' and '.join(owners)} own the same files, under `fbgemm_gpu`"
            fix = f"Uninstall them all and install one again. {_RESOLVE}"
            self.add(
                "distributions",
                "cpu",
                finding("conflicting-distributions", owners[-1], message, fix),
            )

    def check_build(self, locked: dict[str, str], gpu_usable: Callable[[], bool]) -> None:
        """Fail a CPU build where a CUDA one is called for."""
        stack, code = self.stack, "cpu-build-on-gpu-host"
        module = "fbgemm_gpu" if self.is_cpu and "fbgemm_gpu" in stack.names else "torch"
        if self.is_cpu and self.cpu_wanted:
            return
        if self.is_cpu and _is_cuda_lock(locked):
            reason, fix = "the lock is of a CUDA stack", "Install the lock again"
        elif self.is_cpu and gpu_usable():
            reason = "this machine has a GPU"
            fix = "Run `gpustack resolve --install`, or pass `--cpu` if the CPU is what you want"
        elif not self.is_cpu and not stack.has_gpu_torch:
            reason, fix = f"{stack.label('fbgemm_gpu')} is built for CUDA", _RESOLVE
            code = "cuda-variant-mismatch" if self.cpu_wanted else code
        else:
            return
        message = f"{stack.label(module)} is a CPU-only build, and {reason}"
        self.add("build", "cpu", finding(code, stack.names[module], message, fix))

    def check_packages(self, locked: dict[str, str]) -> None:
        found = self.stack.versions
        wrong = [name for name in sorted(locked) if not _satisfies(found.get(name), locked[name])]
        cause = None
        if wrong:
            listed = [f"{n} is {found.get(n, 'missing')}, locked at {locked[n]}" for n in wrong[:3]]
            more = f"; and {len(wrong) - 3} more" if wrong[3:] else ""
            message = f"The environment differs from its lock: {'; '.join(listed)}{more}"
            cause = finding("lock-mismatch", wrong[0], message, "Install the lock again")
        self.add("packages", "cpu", cause)

    def check_without_gpu(
        self, locked: dict[str, str] | None, gpu_usable: Callable[[], bool]
    ) -> None:
        # One that a lock does not touch is no reason to undo its install.
        for name in COMPANIONS.keys() - set(COMPANIONS if locked is None else locked):
            self.stack.names.pop(name, None)
        self.check_owners()
        if not self.checks:
            self.check_build(locked or {}, gpu_usable)
        if locked is not None:
            self.check_packages(locked)
        # Files of two distributions, or CUDA extensions on a CPU torch, fail in misleading ways.
        if len(self.stack.fbgemm_owners) < 2 and (self.is_cpu or self.stack.has_gpu_torch):
            self.check_cpu()

    def cpu_variables(self) -> tuple[dict[str, str], list[str]]:
        """What to set for a process that uses no GPU, and the libraries that it stands in for."""
        stack = self.stack
        # With the GPUs hidden, a busy or broken one cannot fail a check that needs none.
        variables, standins = {"CUDA_VISIBLE_DEVICES": ""}, []
        if stack.hip:  # HIP takes an empty list for none given
            variables = {"CUDA_VISIBLE_DEVICES": "-1", "HIP_VISIBLE_DEVICES": "-1"}
        if not self.is_cpu and stack.absent_libraries and "fbgemm_gpu" in stack.folders:
            folder = tempfile.mkdtemp(dir=self.probe.scratch)
            standins = write_standins(stack.folders["fbgemm_gpu"], stack.absent_libraries, folder)
            paths = (folder, os.environ.get("LD_LIBRARY_PATH"))
            variables["LD_LIBRARY_PATH"] = os.pathsep.join(filter(None, paths))
        return variables, standins

    def check_cpu(self) -> None:
        self.progress("Checking the imports and the CPU kernels")
        names = [n for n in self.stack.checks("cpu") if not (self.is_cpu and n == "cuda-operators")]
        variables, standins = self.cpu_variables()
        for outcome in self.probe.run("cpu", names, **variables):
            detail = outcome.summary
            if standins and outcome.name == "import-fbgemm" and not outcome.code:
                detail = f"with a stand-in for {' and '.join(standins)}"
            self.add(outcome.name, "cpu", self.cause(outcome, "cpu"), detail)

    def count_with_driver(self) -> int | None:
        if "libcuda.so.1" in self.stack.absent_libraries:
            return None
        count: int | None = self.probe.run("cpu", ["driver"])[0].facts.get("count")
        return count

    def sees_gpu(self) -> bool:
        count = self.count_with_driver()
        if not count and self.stack.has_gpu_torch:
            count = self.probe.run("cuda", ["import-torch", "cuda-init"])[-1].facts.get("count")
        return bool(count)

    @contextlib.contextmanager
    def first_gpu(self) -> Iterator[Callable[[], list[Outcome]]]:
        """Yield a function for its outcomes. It starts once the CPU checks are nearly through."""
        stop, wanted = threading.Event(), threading.Event()

        def run() -> list[Outcome]:
            while not (wanted.is_set() or self.probe.has_reached("import-torchrec")):
                if stop.wait(0.02):
                    return []
            return self.probe.run_until(stop, "cuda", self.stack.checks("cuda"), {})

        def outcomes() -> list[Outcome]:
            wanted.set()
            return wait()

        with meanwhile(run, stop) as wait:
            yield outcomes

    def check_gpus(self, of_first: Callable[[], list[Outcome]]) -> None:
        names = self.stack.checks("cuda")
        self.progress("Looking for GPUs, and running kernels on the first")
        count = self.add_gpu(0, of_first())
        if count < 2:
            return
        self.progress(f"Running kernels on {count - 1} more of {count} GPUs")
        # torchrec places rank 0 on cuda:0, so each process sees its own GPU alone.
        variables = ["HIP_VISIBLE_DEVICES"] * bool(self.stack.hip) + ["CUDA_VISIBLE_DEVICES"]
        visible = next(filter(None, map(os.environ.get, variables)), None)
        ids = visible.split(",") if visible else [str(index) for index in range(count)]
        with ThreadPoolExecutor(_GPUS_AT_ONCE) as pool:
            runs = pool.map(
                lambda id_: self.probe.run("cuda", names, **dict.fromkeys(variables, id_.strip())),
                ids[1:count],
            )
            for index, outcomes in enumerate(runs, 1):
                self.add_gpu(index, outcomes)

    def add_gpu(self, index: int, outcomes: list[Outcome]) -> int:
        """Record one GPU's outcomes, and return how many GPUs its process saw."""
        device, count = f"cuda:{index}", 0
        gpu = device
        for outcome in outcomes:
            cause = self.cause(outcome, device, gpu)
            if outcome.facts:
                count, name, sm = (outcome.facts[key] for key in ("count", "name", "sm"))
                # ROCm's torch makes a capability up from the gfx target.
                self.gpus.append(
                    {"device": device, "name": name, "sm": None if self.stack.hip else sm}
                )
                if "gfx" in outcome.facts:
                    self.gpus[-1]["gfx"] = outcome.facts["gfx"]
                kind = (
                    outcome.facts.get("gfx", "ROCm")
                    if self.stack.hip
                    else f"compute capability {sm}"
                )
                gpu = f"{device} ({name}, {kind})"
            # An old driver does not count against the stack on a machine that has no GPU.
            if cause and cause["code"] == "driver-too-old" and self.count_with_driver() == 0:
                cause = no_gpu("The driver finds no GPU")
            if cause or not outcome.name.startswith("import-"):
                self.add(outcome.name, device, cause, outcome.summary)
        return count

    def verdict(self) -> Verdict:
        stack = self.stack
        status: Status = "passed"
        if self.has("failed"):
            status = "failed"
        elif self.has("unverified"):
            status = "unverified"
            if all(cause["code"] != "gpu-unavailable" for cause in self.findings):
                self.findings.append(no_gpu("The GPU checks could not be completed"))
        modules = ("torch", "fbgemm_gpu", "torchrec", *COMPANIONS)
        names = [stack.names[module] for module in modules if module in stack.names]
        return {
            "status": status,
            "variant": "cpu" if self.is_cpu else stack.variant,
            "packages": {name: stack.versions.get(name, "unknown") for name in names},
            "gpus": self.gpus,
            "checks": self.checks,
            "findings": sorted(self.findings, key=lambda c: c["code"] in NOT_THE_STACKS_FAULT),
        }


def check_environment(
    python: str,
    *,
    signatures: list[dict[str, str]],
    locked: dict[str, str] | None = None,
    cpu_wanted: bool = False,
    gpu_present: bool = False,
    skip_gpu: bool = False,
    timeout_s: float = 300,
    progress: Callable[[str], None] | None = None,
) -> Verdict:
    """Check the stack that `python` imports. `timeout_s` applies to each process started.

    `locked` maps canonical names to the versions that must be installed. `gpu_present` says that
    the caller knows of a GPU, and `skip_gpu` that none may be touched.
    """
    with scratch_dir(_scratch_parent()) as scratch, contextlib.ExitStack() as running:
        probe = Probe(python, str(scratch), timeout_s)
        stack = probe.survey()
        exam = Examination(probe, stack, signatures, cpu_wanted, progress or (lambda text: None))
        of_first = None if exam.is_cpu or skip_gpu else running.enter_context(exam.first_gpu())
        exam.check_without_gpu(locked, lambda: gpu_present or (not skip_gpu and exam.sees_gpu()))
        if not exam.is_cpu and not exam.has("failed"):
            if of_first is None:
                exam.add("cuda-init", "cuda:0", no_gpu("The GPU checks were skipped"))
            else:
                exam.check_gpus(of_first)
        return exam.verdict()


def read_events(path: str) -> list[dict[str, Any]]:
    """The whole lines that a probe has written so far."""
    with open(path, encoding="ascii") as file:
        return [json.loads(line) for line in file if line.endswith("\n")]


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="gpustack-", dir=_scratch_parent())


def _scratch_parent() -> str | None:
    """If possible on a file system from which a stand-in may be loaded."""
    for parent in (tempfile.gettempdir(), "/var/tmp", "/dev/shm", os.path.expanduser("~")):
        if os.access(parent, os.W_OK) and not os.statvfs(parent).f_flag & os.ST_NOEXEC:
            return parent
    return None


def no_gpu(message: str) -> Finding:
    return finding("gpu-unavailable", "system", message, _CHECK_LATER)


def _is_cuda_lock(locked: dict[str, str]) -> bool:
    if "fbgemm-gpu" in locked or "fbgemm-gpu-cpu" in locked:
        return "+cpu" not in locked.get("fbgemm-gpu", "+cpu")
    labelled = re.search(r"\+(cu|rocm)", locked.get("torch", ""))
    return bool(labelled) or any(n.startswith("nvidia-cuda-") for n in locked)


def _satisfies(found: str | None, pin: str) -> bool:
    """As `==pin` does: however each is spelled, and with any local label if the pin has none."""
    if found is None:
        return False
    (public, local), (pinned_public, pinned_local) = _normalize(found), _normalize(pin)
    return public == pinned_public and pinned_local in ("", local)


def _normalize(version: str) -> tuple[str, str]:
    public, _, local = re.sub(r"(?<!\d)0+(?=\d)", "", version.lower()).lstrip("v").partition("+")
    spellings = {"alpha": "a", "beta": "b", "c": "rc", "pre": "rc", "preview": "rc"}
    spellings.update(r="post", rev="post")
    public = re.sub(r"(?<=\d)-(?=\d)", "post", public)
    public = re.sub(
        r"[-_.]?([a-z]+)[-_.]?(\d*)", lambda m: spellings.get(m[1], m[1]) + (m[2] or "0"), public
    )
    return re.sub(r"(\.0)+(?![.\d])", "", public), re.sub(r"[-_]", ".", local)
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/delta.py" <<'END_OF_GPUSTACK_FILE'
"""Which packages and files an install in place has to change, and which it must not."""

from __future__ import annotations

import filecmp
import json
import os
from collections import Counter
from pathlib import Path
from typing import Iterable, NamedTuple, Sequence

from resolver.errors import ProblemError, UsageError
from resolver.standalone.environment import Distribution, read_site, staged_sites
from resolver.standalone.installer import Plan
from resolver.standalone.journal import bytecode_of
from resolver.standalone.layout import Layout
from resolver.standalone.pins import Pin
from resolver.standalone.probe import GENAI_MARK


class Delta(NamedTuple):
    changes: list[tuple[str, str | None, str | None]]  # a name, its old version and its new
    remove: set[str]
    add: dict[str, str]  # each new file's place, and where it is staged
    warnings: list[tuple[str, str]]


class Contents:
    """An environment's distributions and their files, as they are before the change."""

    def __init__(self, layout: Layout, plan: Plan) -> None:
        self._layout, self._plan = layout, plan
        self._all = layout.distributions()
        self.visible = {each.name: each for each in reversed(self._all) if each.version}
        # Only these may be removed. The others belong to the system, the user or another prefix.
        self._own = [each for each in self._all if each.site in layout.sites]
        self._conda = _conda_files(layout)
        self._files = {each.info: self._files_of(each) for each in self._own}

    def check_kept(self) -> None:
        for name, version in self._plan.kept.items():
            found = self.visible.get(name)
            if not found or found.version != version:
                raise ProblemError(
                    f"The lock keeps {name} {version} as installed, and `{self._layout.prefix}` "
                    f"has {found or 'no ' + name}",
                    "Name the environment that it was made for with `--venv`, or lock for this "
                    "one with `gpustack resolve`.",
                    "kept-package-missing",
                )

    def to_fetch(self, pins: Sequence[Pin]) -> list[Pin]:
        """All that may have to change. A version does not tell two builds of the stack apart."""
        locked = {pin.name for pin in pins} | set(self._plan.kept)
        copies = Counter(each.name for each in self._own if each.version)
        of_others = {f for d in self._own if d.name not in locked for f in self._files[d.info]}
        return [
            pin
            for pin in pins
            if pin.name in self._plan.stack
            or pin.name not in self.visible
            or self.visible[pin.name].version != pin.version
            or copies[pin.name] > 1
            or _lacks_library(self._files.get(self.visible[pin.name].info, ()))
            or _substantial(of_others & self._files.get(self.visible[pin.name].info, set()))
        ]

    def delta(self, stage: Path, locked: Iterable[str]) -> Delta:
        """What it takes to put in the packages at `stage`, but for those that are there already."""
        staged = [each for site in staged_sites(stage) for each in read_site(site)]
        places = {each.name: self._places(each) for each in staged}
        every_place = {place for files in places.values() for place in files}
        staying = {*locked, *self._plan.kept}
        rivals = [d for d in self._own if d.name not in staying and self._clashes(d, every_place)]
        new = [each for each in staged if not self._is_there(each)]
        names = {each.name for each in new}
        self._check_not_shadowed(names | set(self._plan.clashes))
        old = [each for each in self._own if each.name in names] + rivals
        others = [each for each in self._own if each not in old]

        remove = {path for each in old for path in self._removable(each)}
        remove -= {path for each in others for path in self._files[each.info]}
        remove -= every_place  # of a package that is there already, whatever its own list says
        add = {place: source for name in sorted(names) for place, source in places[name].items()}
        # Where a link to a folder goes, what lies behind it is not in the way.
        links = tuple(f"{path}/" for path in remove if os.path.isdir(path))
        there = {p for p in add if _is_file(p) and not p.startswith(links)}
        warnings = self._conda_warnings(old)
        for other in others:
            shared = there & self._files[other.info]
            # fbgemm-gpu's own copies serve an fbgemm-gpu-genai that is made to share its folder.
            serves = other.name == "fbgemm-gpu" and any(p.endswith(GENAI_MARK) for p in add)
            alike = {path for path in shared if serves or _same_bytes(path, add[path])}
            warnings += self._overwritten(other, shared - alike)
            add = {place: source for place, source in add.items() if place not in alike}
            there -= alike
        remove |= there
        sources = [path for path in (*remove, *add) if not path.startswith(links)]
        remove |= {cached for path in sources for cached in bytecode_of(path)}

        changes = [(d.name, self._version(d.name), d.version) for d in new]
        removed = [(each.name, each.version, None) for each in rivals]
        return Delta(sorted([*changes, *removed], key=lambda c: c[0]), remove, add, warnings)

    def _version(self, name: str) -> str | None:
        return self.visible[name].version if name in self.visible else None

    def _files_of(self, installed: Distribution) -> set[str]:
        return {*installed.files(), *self._conda.get(installed.info.name, ())}

    def _places(self, staged: Distribution) -> dict[str, str]:
        """Its scripts and data keep their places relative to site-packages, as RECORD has them."""
        layout = self._layout
        site = layout.platlib if staged.site.parents[1].name == "lib64" else layout.purelib
        return {
            os.path.normpath(site / os.path.relpath(path, staged.site)): path
            for path in staged.files()
            if os.path.lexists(path)
        }

    def _clashes(self, installed: Distribution, places: set[str]) -> bool:
        """NVIDIA's libraries for two CUDA majors have different names and the same files."""
        return installed.name in self._plan.clashes or (
            installed.name.startswith("nvidia-")
            and _substantial(places & self._files[installed.info])
        )

    def _is_there(self, staged: Distribution) -> bool:
        found = self.visible.get(staged.name)
        if not found or found.version != staged.version:
            return False
        if sum(each.name == staged.name for each in self._own if each.version) > 1:
            return False
        paths = (os.path.relpath(path, staged.site) for path in staged.files())
        return all(
            _same_bytes(found.site / path, staged.site / path)
            for path in paths
            if not path.startswith(("../", f"{staged.info.name}/"))
        )

    def _check_not_shadowed(self, names: set[str]) -> None:
        path = self._layout.path
        ahead = path[: path.index(self._layout.purelib)] if self._layout.purelib in path else []
        for each in self._all:
            if each.name in names and each.site in ahead and each not in self._own:
                raise UsageError(
                    f"{each} in `{each.site}` would hide what is installed into the environment",
                    f"Remove it first: `{self._layout.python} -m pip uninstall {each.name}`.",
                )

    def _removable(self, installed: Distribution) -> set[str]:
        if not self._files[installed.info] and installed.version:
            raise UsageError(
                f"{installed} has to be replaced, and `{installed.info}` does not list its files",
                f"Remove it with the tool that installed it, or pass `--keep {installed.name}` to "
                "`gpustack resolve`.",
            )
        paths = self._files[installed.info] | set(map(str, installed.info.rglob("*")))
        paths.add(str(installed.info))
        inside = (f"{self._layout.root}/", *(f"{site}/" for site in self._layout.sites))
        # Behind a linked folder lie the files of another package, such as conda's libtorch.
        direct = {f for f in set(map(os.path.dirname, paths)) if os.path.realpath(f) == f}
        return {
            path
            for path in paths
            if path.startswith(inside) and os.path.dirname(path) in direct and _is_file(path)
        }

    def _overwritten(self, owner: Distribution, paths: set[str]) -> list[tuple[str, str]]:
        if not paths:
            return []
        message = f"`{min(paths)}` of {owner} is also a file of a locked package"
        if owner.name in self._plan.kept:
            hint = f"Leave that package out, or do not keep {owner.name}."
            raise ProblemError(f"{message}, and it is kept", hint, "conflicting-distributions")
        return [("conflicting-distributions", f"{message}, which overwrites it")]

    def _conda_warnings(self, old: Sequence[Distribution]) -> list[tuple[str, str]]:
        theirs = ", ".join(str(each) for each in old if each.info.name in self._conda)
        message = (
            f"{theirs}: installed by conda, which will still list that, and may put it back at its "
            "next install or update. `gpustack resolve --keep NAME` leaves a package alone"
        )
        return [("replaces-conda-package", message)] if theirs else []


def _conda_files(layout: Layout) -> dict[str, list[str]]:
    """For each .dist-info or .egg-info that conda put there, its package's Python files."""
    site = os.path.relpath(layout.purelib, layout.prefix) + "/"
    found = {}
    for record in (layout.prefix / "conda-meta").glob("*.json"):
        try:
            files = [
                name for name in json.loads(record.read_bytes())["files"] if name.startswith(site)
            ]
        except (ValueError, KeyError, TypeError, AttributeError):
            continue
        infos = {name[len(site) :].partition("/")[0] for name in files}
        infos = {name for name in infos if name.endswith((".dist-info", ".egg-info"))}
        for info in infos:
            installer = layout.purelib / info / "INSTALLER"
            # conda's record outlives a package that pip has since replaced.
            if not installer.is_file() or installer.read_bytes().strip() == b"conda":
                # Of a package with several distributions, which file is whose is not known.
                found[info] = [str(layout.prefix / name) for name in files if len(infos) == 1]
    return found


def _is_file(path: str) -> bool:
    return os.path.islink(path) or os.path.isfile(path)


def _lacks_library(files: Iterable[str]) -> bool:
    """As after removing one of two distributions that shared it."""
    return any(".so" in os.path.basename(path) and not os.path.lexists(path) for path in files)


def _substantial(shared: Iterable[str]) -> bool:
    """Packages of one namespace share an empty `__init__.py`, and its bytecode."""
    return any(not f.endswith(".pyc") and os.path.isfile(f) and os.path.getsize(f) for f in shared)


def _same_bytes(one: str | Path, other: str | Path) -> bool:
    try:
        return os.path.samefile(one, other) or filecmp.cmp(one, other, shallow=False)
    except OSError:
        return False
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/disk.py" <<'END_OF_GPUSTACK_FILE'
"""Steps on the file system that a kill or a second run cannot catch halfway."""

from __future__ import annotations

import contextlib
import fcntl
import os
from pathlib import Path
from typing import Callable, Iterator

_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def exchange(one: Path, other: Path) -> bool:
    """Swap two paths in one step. False where the C library or the file system (NFS) cannot."""
    import ctypes  # a dry run does without

    call = getattr(ctypes.CDLL(None), "renameat2", None)
    return bool(
        call and call(_AT_FDCWD, bytes(one), _AT_FDCWD, bytes(other), _RENAME_EXCHANGE) == 0
    )


@contextlib.contextmanager
def held(
    folder: Path, progress: Callable[[str], None] | None = None, *, shared: bool = False
) -> Iterator[None]:
    """Keep other runs out of a folder, where its file system has locks. Readers may share it."""
    kind = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
    while True:
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            try:
                fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
            except BlockingIOError:
                if progress:
                    progress(f"Waiting for another gpustack that writes to {folder}")
                fcntl.flock(descriptor, kind)
            except OSError:
                if progress:
                    progress(f"This file system has no locks: let one run at a time write {folder}")
            # The run before us may have put another folder in its place.
            if os.path.samestat(os.fstat(descriptor), os.stat(folder)):
                yield
                return
        finally:
            os.close(descriptor)


def write_synced(path: Path, data: bytes) -> None:
    """A new file, which can be run if it is a script."""
    mode = 0o777 if data.startswith(b"#!") else 0o666
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def link_or_copy(source: str | Path, place: str | Path) -> None:
    import shutil

    os.makedirs(os.path.dirname(place), exist_ok=True)
    try:
        os.link(source, place, follow_symlinks=False)
    except OSError:
        shutil.copy2(source, place, follow_symlinks=False)


def move_into(source: Path, folder: Path) -> None:
    """Merge one folder into another."""
    for entry in source.iterdir():
        if entry.is_dir() and not entry.is_symlink() and (folder / entry.name).is_dir():
            move_into(entry, folder / entry.name)
        else:
            entry.replace(folder / entry.name)
    source.rmdir()


def remove_tree(folder: Path) -> None:
    """As far as it can be removed, with any read-only folders in it. No link is followed."""
    import shutil

    shutil.rmtree(folder, ignore_errors=True)
    if folder.is_dir() and not folder.is_symlink():
        with contextlib.suppress(OSError):
            folder.chmod(0o700)
            for entry in folder.iterdir():
                remove_tree(entry)
        shutil.rmtree(folder, ignore_errors=True)
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/environment.py" <<'END_OF_GPUSTACK_FILE'
"""What an existing environment holds, read without running it."""

from __future__ import annotations

import csv
import os
import re
from pathlib import Path
from typing import Any, Iterable, NamedTuple, Sequence

from resolver.errors import UnavailableError
from resolver.standalone.bounded import read_record, read_small
from resolver.standalone.journal import JOURNAL, UNDO, WORK
from resolver.standalone.pins import canonical
from resolver.standalone.previous import PREVIOUS

RECEIPT = "gpustack.json"
PRELOAD = "gpustack-preload.pth"
_STACK = re.compile(r"torch$|torchrec|fbgemm-gpu")
_HEADER = re.compile(r"^(name|version|requires-dist):(.*(?:\n[ \t].*)*)", re.I | re.M)
_SEEDS = {"pip", "setuptools", "wheel", "pkg-resources"}
_SITE_SCAFFOLD = {"__pycache__", "_virtualenv.py", "_virtualenv.pth", "easy-install.pth"}
_SITE_SCAFFOLD |= {PRELOAD, RECEIPT, WORK, PREVIOUS}
_SCAFFOLD = re.compile(
    rf"pyvenv\.cfg|\.lock|\.gitignore|CACHEDIR\.TAG|lib64|{RECEIPT}|{PREVIOUS}|(.*/)?__pycache__"
    r"|lib(64)?/python[^/]+/site-packages|bin/(python[\d.]*[tmw]?|\U0001d70bthon|pydoc\.bat)"
    r"|bin/(de)?[Aa]ctivate(_this\.py|\.(bat|csh|fish|nu|ps1|xsh))?"
)


class Distribution(NamedTuple):
    name: str  # canonical
    version: str
    requirements: list[str]  # as its metadata has them
    info: Path  # its .dist-info or .egg-info

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    @property
    def site(self) -> Path:
        return self.info.parent

    @property
    def metadata(self) -> Path:
        return _metadata(self.info)

    @property
    def from_conda(self) -> bool:
        """An .egg-info has no INSTALLER, and then only conda's own records tell."""
        installer = _text(self.info / "INSTALLER").strip()
        if installer:
            return installer == "conda"
        records = (self.site / "../../../conda-meta").glob("*.json")
        return any(f"/site-packages/{self.info.name}" in _text(record) for record in records)

    @property
    def requires(self) -> list[str]:
        return [canonical(re.split(r"[^\w.-]", r)[0]) for r in self.requirements if _needed(r)]

    def files(self) -> list[str]:
        """Absolute. Empty where its installer kept no list."""
        rows = csv.reader(_text(self.info / "RECORD").splitlines())
        paths = [os.path.join(self.site, row[0]) for row in rows if row]
        listed = _text(self.info / "installed-files.txt").splitlines()
        paths += [os.path.join(self.info, line) for line in listed if line]
        return [os.path.normpath(path) for path in paths]


def is_interpreter(path: Path) -> bool:
    return path.name.startswith("python") and path.is_file()


def folder_of(place: str | os.PathLike[str]) -> Path:
    """The environment that a folder or an interpreter stands for."""
    path = Path(os.path.abspath(os.path.expanduser(place)))
    if is_interpreter(path):
        # Outside a virtual environment, a link stands for the Python that it leads to.
        path = path if (path.parent.parent / "pyvenv.cfg").is_file() else path.resolve()
        path = path.parent.parent if path.parent.name == "bin" else path
    return Path(os.path.realpath(path))


def site_packages(folder: Path) -> list[Path]:
    patterns = ["lib*/python3*/site-packages"]
    if not (folder / "pyvenv.cfg").is_file():
        patterns.append("local/lib*/python3*/*-packages")  # of a system's own Python
    return sorted({path.resolve() for pattern in patterns for path in folder.glob(pattern)})


def staged_sites(stage: Path) -> list[Path]:
    """Debian's pip puts a `local` of its own under any prefix."""
    patterns = ("lib*/python3*/*-packages", "local/lib*/python3*/*-packages")
    return sorted({site.resolve() for pattern in patterns for site in stage.glob(pattern)})


def python_of(folder: Path) -> str | None:
    """Its Python's version, as `3.11` or `3.13t`."""
    return next((site.parent.name[len("python") :] for site in site_packages(folder)), None)


def read_receipt(folder: Path) -> dict[str, Any]:
    """What gpustack noted when it last installed there, if it did. Raises if that is unfinished."""
    check_finished(site_packages(folder))
    return _receipt([*site_packages(folder), folder])


def check_finished(sites: Iterable[Path]) -> None:
    for work in (site / WORK for site in sites):
        if (work / JOURNAL).exists():
            raise UnavailableError(
                f"`{work.parent}` is half changed, by an install that was killed or still runs",
                f"Run that install again, or restore the old files with `python3 {work / UNDO}`.",
                "unfinished-install",
            )


def _receipt(places: Iterable[Path]) -> dict[str, Any]:
    """An install in place leaves it in site-packages, and a new environment has it at its top."""
    written = (place / RECEIPT for place in places)
    return next((read_record(path, 1) for path in written if read_small(path)), {})


def distributions(folder: Path) -> dict[str, Distribution]:
    return {each.name: each for site in site_packages(folder) for each in read_site(site)}


def read_site(site: Path) -> list[Distribution]:
    return [read_distribution(info) for info in infos_in(site)]


def infos_in(site: Path) -> list[Path]:
    return sorted([*site.glob("*.dist-info"), *site.glob("*.egg-info")])


def read_distribution(info: Path) -> Distribution:
    """Its version is empty where the metadata gives none."""
    about: dict[str, list[str]] = {}
    for key, value in _HEADER.findall(_text(_metadata(info)).partition("\n\n")[0]):
        about.setdefault(key.lower(), []).append(" ".join(value.split()))
    name, version = (about.get(key, [""])[0] for key in ("name", "version"))
    name = canonical(name or info.name.partition("-")[0])
    return Distribution(name, version, about.get("requires-dist", []), info)


def _metadata(info: Path) -> Path:
    return next((path for path in (info / "METADATA", info / "PKG-INFO") if path.is_file()), info)


def _needed(requirement: str) -> bool:
    # torch reaches NVIDIA's libraries through the extras of cuda-toolkit.
    return requirement.startswith("nvidia") or not re.search(r";.*\bextra *==", requirement)


def holds_cuda(sites: Sequence[Path]) -> bool:
    """Whether it is a CUDA stack. With fbgemm-gpu-cpu it is not, whatever its torch."""
    installed = {each.name: each for site in reversed(sites) for each in read_site(site)}
    fbgemm = {name: each for name, each in installed.items() if name.startswith("fbgemm-gpu")}
    if fbgemm:
        return any(not n.endswith("-cpu") and "+cpu" not in d.version for n, d in fbgemm.items())
    stated = "".join(_text(site / "torch" / "version.py") for site in sites)
    built_for_cuda = re.search(r"^(cuda|hip)\b.*= *['\"]\d", stated, re.MULTILINE)
    places = [*sites, *(top for site in sites for top in list(site.parents)[2:3])]
    return bool(built_for_cuda) and _receipt(places).get("variant") != "cpu"


def added_by_user(folder: Path, keeping: Iterable[str]) -> list[str]:
    """What replacing the environment would lose, if the new one has the packages `keeping`."""
    installed = distributions(folder)
    accounted = _SEEDS | set(keeping) | set(read_receipt(folder).get("packages", ()))
    pending = [name for name in installed if _STACK.match(name)]
    of_stack = set(pending)
    while pending:
        needs = installed.keys() & installed[pending.pop()].requires
        pending += needs - of_stack
        of_stack |= needs
    lost = [f"{n} {installed[n].version}" for n in sorted(installed.keys() - accounted - of_stack)]
    for site in site_packages(folder):
        prefix = f"{site}{os.sep}"
        owned = _SITE_SCAFFOLD | {
            path[len(prefix) :].partition(os.sep)[0]
            for each in installed.values()
            for path in (str(each.info), *each.files())
            if path.startswith(prefix)
        }
        strays = sorted(set(os.listdir(site)) - owned)
        lost += [f"site-packages/{name}" for name in strays if _holds_work(site / name)]
    return lost


def _holds_work(path: Path) -> bool:
    """Uninstalling leaves behind folders that are empty or hold only bytecode."""
    return not path.is_dir() or any(f.is_file() and f.suffix != ".pyc" for f in path.rglob("*"))


def loose_files(folder: Path) -> list[str]:
    """Relative paths of the files outside site-packages that no package and no tool put there."""
    owned = {path for each in distributions(folder).values() for path in each.files()}
    loose, pending = [], [folder]
    while pending:
        for path in pending.pop().iterdir():
            relative = str(path.relative_to(folder))
            if _SCAFFOLD.fullmatch(relative) or str(path) in owned:
                continue
            if path.is_dir() and not path.is_symlink():
                pending.append(path)
            else:
                loose.append(relative)
    return loose


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/failures.py" <<'END_OF_GPUSTACK_FILE'
"""Say why uv, pip or a request to an index failed, and what to do about it."""

from __future__ import annotations

import re

from resolver.errors import GpustackError, ProblemError, UnavailableError, UsageError, redact

LOGIN_HINT = (
    "Log in to it: put the user and password in `~/.netrc`, or percent-encoded in its address in "
    "`UV_DEFAULT_INDEX` or `TORCH_INDEX_URL`. If they are there, they are wrong or have expired."
)
CACHE_HINT = "If uv's cache is damaged, `uv cache clean` mends it. `UV_CACHE_DIR` names another."
FORBIDDEN_HINT = (
    "Check the index's login. If an extra index answers 403 for the packages that it lacks, "
    "`UV_INDEX_STRATEGY=unsafe-first-match` goes on to the next."
)
PAGE_HINT = "Check that the address is that of a package index, and what its mirror serves there."
# JSON that ends early is left out, as uv does not say whether the whole answer came.
_BAD_PAGE = re.compile(
    r"Received some unexpected (JSON|HTML) from (?!.*\s+.*EOF while)|Unsupported `Content-Type`"
)
_UNAUTHORIZED = re.compile(r"401 (Unauthorized|Client Error)")
_NETWORK_HINTS = {
    _UNAUTHORIZED.pattern: LOGIN_HINT,
    r"\b407 |proxy authentication required|proxy authorization required": (
        "Log in to the proxy, as in `HTTPS_PROXY=http://USER:PASSWORD@HOST:PORT`."
    ),
    r"403 (Forbidden|Client Error)": FORBIDDEN_HINT,
    r"invalid peer certificate|certificate verify failed": (
        "If the mirror has a private certificate authority, name its file in `SSL_CERT_FILE`."
    ),
    r"429 (Too Many|Client Error)|status server error|too many \d+ error|answered (429|5\d\d)": (
        "The index is busy or down. Try again later, or raise `UV_HTTP_RETRIES`."
    ),
}
_CACHE_SIGNS = re.compile(
    r"((?<!only be )read from|write to|deserialize|initialize)( the)?( \w+)? cache|cache entry"
    r"|Failed to install: |Failed to read (metadata|`(?!--find-links))"
)


class DamagedCacheError(UnavailableError):
    """uv failed in a way that another cache may mend."""


def network_hint(said: str) -> str | None:
    found = (hint for sign, hint in _NETWORK_HINTS.items() if re.search(sign, said, re.IGNORECASE))
    return next(found, None)


def login_error(failure: str, output: str) -> GpustackError | None:
    """uv and pip report a 401 as a package that does not exist, and add the truth in passing."""
    line = next(filter(_UNAUTHORIZED.search, output.splitlines()), None)
    if line is None:
        return None
    address = re.search(r"https?://\S*[^\s):`]", line)
    return UnavailableError(f"{failure}: {wants_login(address and address[0])}", LOGIN_HINT)


def wants_login(address: str | None) -> str:
    return f"{address or 'the index'} needs a valid login (401 Unauthorized)"


def tool_error(failure: str, output: str) -> GpustackError:
    """The error for a failed run of uv or pip."""
    start = re.search(r"^ *(error|ERROR|\u00d7)", output, re.MULTILINE)
    said = redact(output[start.start() if start else 0 :].strip())  # before a cut can split a URL
    message = f"{failure}:\n{said if len(said) < 4000 else said[:2000] + ' ... ' + said[-2000:]}"
    if re.search(r"hash mismatch|do not match the hashes", said, re.IGNORECASE):
        hint = "A file is not the one that was locked. Check the mirror and `--find-links`."
        return ProblemError(message, hint, "hash-mismatch")
    if re.search(r"No space left|quota exceeded", said):
        return UnavailableError(message, "Free some space, or move `--venv` and `UV_CACHE_DIR`.")
    if re.search(r"Failed to build|Failed building|subprocess-exited", said):
        return UnavailableError(message, "Pin a release of that package that has a wheel.")
    if _BAD_PAGE.search(said):
        return UsageError(message, PAGE_HINT)
    if _CACHE_SIGNS.search(said):
        return DamagedCacheError(message, CACHE_HINT)
    return login_error(failure, said) or UnavailableError(
        message,
        network_hint(said)
        or "Check the network and the mirror (`--index-url`, `--torch-index-url`). In-house wheels "
        "need `--find-links`, and private packages `--extra-index-url`.",
    )
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/fileset.py" <<'END_OF_GPUSTACK_FILE'
"""Replace several files of a folder as one, such as those of a lock.

The new files wait in a hidden folder. They count from the moment that their plan is there, or with
a witness, from the moment that this path exists: so one rename elsewhere can decide for both an
environment and its lock, or one new file for several folders. Whoever next holds the folder
finishes what a killed run began.
"""

from __future__ import annotations

import contextlib
import json
import os
from pathlib import Path
from typing import Callable, Collection, Iterator, Mapping, Sequence

from resolver import interrupts
from resolver.standalone.disk import exchange, held, remove_tree, write_synced

PENDING, _PLAN, _COVER = ".gpustack-pending", ".plan.json", ".gpustack-cover"
# What each name is to hold. None: no file.
Files = Mapping[str, "bytes | None"]
_postponed: list[dict[Path, Files]] = []


@contextlib.contextmanager
def writing(folder: Path, progress: Callable[[str], None] | None = None) -> Iterator[None]:
    """Hold the folder, with nothing left of an earlier change."""
    folder.mkdir(parents=True, exist_ok=True)
    with held(folder, progress):
        _finish(folder)
        yield


def recover(folder: Path) -> None:
    if (folder / PENDING).exists() or _cover_of(folder).exists():
        with writing(folder):
            pass


def replace(folder: Path, files: Files) -> None:
    """For the holder of the folder."""
    if _postponed:
        _postponed[-1][folder] = files
        return
    with replacing(folder, files, None):
        pass


@contextlib.contextmanager
def postponing() -> Iterator[Mapping[Path, Files]]:
    """Within the block, `replace` only notes its change, for `replace_together`."""
    _postponed.append({})
    try:
        yield _postponed[-1]
    finally:
        _postponed.pop()


def replace_together(changes: Mapping[Path, Files]) -> None:
    """All the folders or none. The witness lies in the first, which is therefore finished last."""
    real = {folder.resolve(): files for folder, files in changes.items()}
    folders, witness = sorted(real), None
    with contextlib.ExitStack() as stack:
        for number, folder in enumerate(folders, 1):
            stack.enter_context(writing(folder))
            if read(folder, real[folder]) == real[folder]:
                continue
            # Relative, so that the folders may be moved or copied before they are recovered.
            others = [] if witness else [os.path.relpath(f, folder) for f in folders[number:]]
            witness = witness or folder / PENDING / f".decided-{os.urandom(4).hex()}"
            from_here = Path(os.path.relpath(witness, folder))
            stack.enter_context(replacing(folder, real[folder], from_here, others))
        if witness:
            with interrupts.deferred():
                write_synced(witness, b"")
                stack.close()


@contextlib.contextmanager
def replacing(
    folder: Path, files: Files, witness: Path | None, others: Sequence[str] = ()
) -> Iterator[None]:
    """For the holder of the folder. All is written on entry, so that a full disk shows early.

    `others` are the folders that need a witness which lies in this one.
    """
    if read(folder, files) == files:
        yield
        return
    pending = folder / PENDING
    plan = {"schema": 1, "names": list(files), "witness": witness and str(witness)}
    plan["remove"] = [name for name, data in files.items() if data is None]
    plan["others"] = list(others)
    try:
        pending.mkdir()
        for name, data in files.items():
            if data is not None:
                write_synced(pending / name, data)
        write_synced(pending / _PLAN, json.dumps(plan).encode())
        yield
    finally:
        with interrupts.deferred():
            _finish(folder)


def read(folder: Path, names: Collection[str]) -> dict[str, bytes | None]:
    places = {name: place_of(folder, name) for name in names}
    return {name: path.read_bytes() if path.is_file() else None for name, path in places.items()}


def place_of(folder: Path, name: str) -> Path:
    """Where a reader finds the file, even while a change is unfinished."""
    plan, pending = _decided(folder), folder / PENDING / name
    return pending if plan and (name in plan["remove"] or pending.exists()) else folder / name


def _decided(folder: Path) -> dict[str, list[str]] | None:
    try:
        plan = json.loads((folder / PENDING / _PLAN).read_bytes())
        witness = plan["witness"]
        if plan["schema"] == 1 and (witness is None or os.path.exists(folder / witness)):
            found = {key: list(map(os.path.basename, plan[key])) for key in ("names", "remove")}
            return {
                **found,
                "others": [os.path.realpath(folder / f) for f in plan.get("others", ())],
            }
    except (OSError, ValueError, KeyError, TypeError):
        pass  # it was cut short, and nothing has been done on its word
    return None


def _finish(folder: Path) -> None:
    remove_tree(_cover_of(folder))
    plan = _decided(folder)
    if plan:
        for other in map(Path, plan["others"]):
            if other > folder.resolve():  # every run takes them in this order, so none deadlocks
                recover(other)
        final = {name: place_of(folder, name) for name in plan["names"]}
        alone = set(os.listdir(folder)) <= {PENDING, *final}
        final = {name: path for name, path in final.items() if name not in plan["remove"]}
        with covered(folder, final if alone else None) as real:
            for name in plan["names"]:
                with contextlib.suppress(FileNotFoundError):
                    if name in final:
                        (real / PENDING / name).replace(real / name)
                    else:
                        (real / name).unlink()
    remove_tree(folder / PENDING)


@contextlib.contextmanager
def covered(folder: Path, files: Mapping[str, Path] | None) -> Iterator[Path]:
    """Show `files` at the folder's path, while its holder changes it at the path that is yielded.

    So other programs never see a mixture, even after a kill. They may with no `files`, which is for
    a folder that holds other things too, and where folders cannot be exchanged. Afterwards the
    folder is the same one as before, as a shell or a container that is in it needs.
    """
    import shutil  # it is slow to import, and a dry run does without

    folder, cover, shown = folder.resolve(), _cover_of(folder), False
    with contextlib.ExitStack() as stack:
        stack.callback(remove_tree, cover)
        with contextlib.suppress(OSError):
            if files is not None and folder not in (Path.cwd(), *Path.cwd().parents):
                cover.mkdir()
                for name, source in files.items():
                    (cover / name).parent.mkdir(exist_ok=True)
                    os.link(source, cover / name)
                shutil.copymode(folder, cover)
                stack.enter_context(held(cover))
                shown = exchange(cover, folder)
        yield cover if shown else folder
        if shown:
            exchange(cover, folder)


def _cover_of(folder: Path) -> Path:
    folder = folder.resolve()
    return folder.parent / f".{folder.name}{_COVER}"
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/inplace.py" <<'END_OF_GPUSTACK_FILE'
"""Install a lock into an environment that exists: fetch, change, check, and undo on failure."""

from __future__ import annotations

import os
import re
import shlex
from pathlib import Path
from typing import Callable, Sequence

from resolver import process
from resolver.errors import UnavailableError
from resolver.standalone import environment, fileset, installer, previous, recovery
from resolver.standalone.delta import Contents, Delta
from resolver.standalone.disk import remove_tree
from resolver.standalone.installer import Installed, Job
from resolver.standalone.layout import Layout, survey
from resolver.standalone.pins import canonical
from resolver.standalone.target import Target, check_keeps_cuda, check_python, check_space

# A line of `uv pip check`, or of `pip check`, with the name that is required.
_UNMET = re.compile(
    r"^(?:The package `.*` requires `|\S+ \S+ (?:has requirement|requires) )([\w.-]+)"
)


def install_in_place(
    job: Job, layout: Layout, inspect: Callable[[Sequence[Path]], None] | None = None
) -> Installed:
    """uv or pip installs beside the environment, so that only our own renames ever change it.

    `inspect` sees the folders that hold the stack before anything changes, and may raise.
    """
    plan = job.plan
    check_python(layout, plan.python)
    if job.require_gpu:
        installer.check_gpu_possible(plan.variant)
    job = job._replace(env={**job.env, "PYTHONDONTWRITEBYTECODE": "1"})
    with recovery.held(layout, job.progress) as work:
        layout = survey(layout.python)  # an earlier run may just have ended, or been undone
        contents = Contents(layout, plan)
        contents.check_kept()
        if plan.variant == "cpu" and plan.stack and not (job.cpu or plan.cpu_asked):
            check_keeps_cuda(Target(layout.prefix, layout))
        if not job.force:
            check_space(plan.disk_mib, [work, *installer.cache_of(job)])
        stage = work / "new"
        of_cache = _fetch(job, layout, contents, stage)
        if inspect:
            inspect([*environment.staged_sites(stage), *layout.path])
        delta = contents.delta(stage, installer.names_of(job))
        _add_own_files(job, layout, stage, delta)
        _show(job, layout, delta)

        unmet = _unmet(job, layout) if delta.changes else set()
        with recovery.changed(layout, delta.remove, delta.add, job.progress) as make_final:
            warnings = _newly_unmet(job, layout, unmet) if delta.changes else []
            verdict, exit_status = installer.judge(job, without_bytecode(layout, work))
            if exit_status:
                job.progress("Putting the old files back")
            # An install that changes nothing leaves the way back from the one before it.
            elif delta.remove or delta.add or _changes_lock(job):
                make_final(job.lock, True)
            elif job.lock:
                previous.rewrite_lock([layout.purelib, layout.prefix], job.lock, job.progress)
        if exit_status == 0:
            remove_tree(work)  # its links to the installed files are to be gone by now
            job.on_done()
        warnings = [*of_cache, *delta.warnings, *warnings] if exit_status == 0 else of_cache
        return Installed(verdict, exit_status == 0, exit_status, delta.changes, warnings)


def _changes_lock(job: Job) -> bool:
    return job.lock is not None and fileset.read(*job.lock) != job.lock.files


def _fetch(job: Job, layout: Layout, contents: Contents, stage: Path) -> list[tuple[str, str]]:
    pins = contents.to_fetch(job.pins)
    if job.uv is None and "pip" not in contents.visible:
        raise UnavailableError(
            f"`{layout.python}` has no pip, and uv is not in use",
            f"Put a recent uv on PATH, or add pip with `{layout.python} -m ensurepip`.",
        )
    count = len(pins) + len(job.plan.unhashed)
    job.progress(f"Fetching {count} package{'s' * (count != 1)}")
    return installer.fill_soundly(
        job, stage, lambda each: installer.fill(each, layout.python, pins, prefix=stage)
    )


def _add_own_files(job: Job, layout: Layout, stage: Path, delta: Delta) -> None:
    places = (site / name for name in job.plan.preloads for site in layout.path)
    libraries = [path for path in places if str(path) in delta.add or path.is_file()]
    texts = {
        environment.RECEIPT: installer.receipt_of(job),
        environment.PRELOAD: installer.preload_line(libraries, layout.prefix) if libraries else "",
    }
    for name, text in texts.items():
        place = layout.purelib / name
        if place.is_file() and place.read_bytes() == text.encode():
            continue
        if place.is_file():
            delta.remove.add(str(place))
        if text:
            (stage / name).write_text(text)
            delta.add[str(place)] = str(stage / name)


def _show(job: Job, layout: Layout, delta: Delta) -> None:
    count = len(delta.changes)
    job.progress(f"Changing {count} package{'s' * (count != 1)} in {layout.prefix}")
    for name, old, new in delta.changes:
        if old and new:
            job.progress(f"  ~ {name} {old} -> {new}" + " (other files)" * (old == new))
        else:
            job.progress(f"  + {name} {new}" if new else f"  - {name} {old}")


def _unmet(job: Job, layout: Layout) -> set[str] | None:
    """The installed packages' requirements that are not met. None if the tool cannot tell."""
    args = installer.pip_command(job, layout.python, "check")
    result = process.run(args, timeout_s=300, env={**job.env, "NO_COLOR": "1"})
    if result.returncode not in (0, 1):
        return None
    return {line for line in (result.stdout + result.stderr).splitlines() if _UNMET.match(line)}


def _newly_unmet(job: Job, layout: Layout, before: set[str] | None) -> list[tuple[str, str]]:
    after = _unmet(job, layout)
    if before is None or after is None:
        message = "Whether the other packages' requirements are still met could not be checked"
        return [("breaks-requirement", message)]
    # uv does not look where a .pth file leads, and a clashing name's files are there all the same.
    present = {*job.plan.clashes, *layout.visible()}
    warnings = []
    for line in sorted(after - before):
        match = _UNMET.match(line)
        if not (match and canonical(match[1]) in present and "not installed" in line):
            warnings.append(("breaks-requirement", line.rstrip(".")))
    return warnings


def without_bytecode(layout: Layout, work: Path) -> str:
    """A launcher for the check, whose imports would leave .pyc files all over the environment."""
    path = work / "python"
    line = f'PYTHONDONTWRITEBYTECODE=1 exec {shlex.quote(layout.python)} -B "$@"'
    path.write_bytes(b"#!/bin/sh\n" + os.fsencode(line) + b"\n")
    path.chmod(0o755)
    return str(path)
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/installer.py" <<'END_OF_GPUSTACK_FILE'
"""Install a lock: build beside the target, check, and only then swap."""

from __future__ import annotations

import json
import os
import re
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Any, Callable, Mapping, NamedTuple, Sequence

from resolver import process
from resolver.errors import UnavailableError, redact
from resolver.standalone import environment, previous, records, recovery, swap
from resolver.standalone.ahead import compiling, meanwhile
from resolver.standalone.check import check_environment
from resolver.standalone.disk import move_into, remove_tree
from resolver.standalone.failures import DamagedCacheError
from resolver.standalone.failures import tool_error as tool_error
from resolver.standalone.mirrors import as_url, uv_links
from resolver.standalone.pins import Pin
from resolver.standalone.pipconfig import pip_settings
from resolver.standalone.pythons import find_python
from resolver.standalone.scratch import scratch_dir
from resolver.standalone.target import Target, check_keeps_cuda, check_nothing_lost, check_space

if TYPE_CHECKING:
    from resolver.standalone.check import Verdict

_LIBRARY = re.compile(r"nvidia-|(pytorch-)?triton")
_LARGE_MIB = 200
_STAGE, _CACHE = ".gpustack-large", ".gpustack-cache"


class Plan(NamedTuple):
    """What installing needs from stack.json, as plain data that install.sh can carry."""

    python: str
    variant: str
    cpu_asked: bool
    pages: list[str]  # of the PyTorch index, such as cu128/torch/ or nightly/cu128/torch/
    preloads: list[str]
    disk_mib: int
    unhashed: list[dict[str, Any]]
    signatures: list[dict[str, str]]
    stack: list[str]  # the names of its builds, but for those that are kept
    clashes: list[str]  # distributions that own the same files as one of those
    kept: dict[str, str]
    from_pypi: Sequence[str] = ()  # the names of the builds that are PyPI's
    pyg_pages: Mapping[str, str] = {}  # by package, such as torch-2.8.0%2Bcu128.html


class Job(NamedTuple):
    plan: Plan
    pins: Sequence[Pin]
    lock_dir: Path
    target: Path
    uv: str | None  # None: use pip
    env: Mapping[str, str]  # for uv or pip; it holds the indexes, so that no command line does
    torch_index_url: str
    progress: Callable[[str], None]
    find_links: Sequence[str] = ()
    no_index: bool = False
    # Text of a locked address, and the same with the credentials that the lock leaves out.
    logins: Sequence[tuple[str, str]] = ()
    force: bool = False
    cpu: bool = False
    require_gpu: bool = False
    gpu_present: bool = False
    skip_gpu: bool = False
    timeout_s: float = 300
    uv_config: bool = False  # let uv read its own files, where nobody has read them for it
    pyg_index_url: str = ""
    lock: previous.LockChange | None = None  # to be written if and only if the install succeeds
    on_done: Callable[[], None] = lambda: None  # after a success, while the target is still held
    # The packages that uv fetches into `spare_cache`, as its own cache is damaged.
    uncached: Sequence[str] = ()
    spare_cache: Path | None = None
    stop: threading.Event | None = None


class Installed(NamedTuple):
    verdict: Verdict
    in_place: bool  # False: the target is as it was
    exit_status: int
    # For an environment that is changed in place: each name with its old and new version.
    changes: Sequence[tuple[str, str | None, str | None]] | None = None
    warnings: Sequence[tuple[str, str]] = ()  # each a code and a message


def install(job: Job, inspect: Callable[[Sequence[Path]], None] | None = None) -> Installed:
    """A stack that fails is thrown away, and one short of `require_gpu` replaces no environment.

    `inspect` sees the new site-packages before any of it is run, and may raise to stop there.
    """
    plan, target, names = job.plan, job.target, names_of(job)
    if job.require_gpu:
        check_gpu_possible(plan.variant)
    with swap.staging(target, job.progress) as new:
        for site in environment.site_packages(target):
            recovery.recover(site, job.progress)
            previous.tidy(site)
        if plan.variant == "cpu" and not (job.cpu or plan.cpu_asked):
            check_keeps_cuda(Target(target))
        if not job.force:
            check_nothing_lost(target, names)
            check_space(plan.disk_mib, [target.parent, *cache_of(job)])
        base = find_python(plan.python, uv=job.uv, env=job.env, progress=job.progress, like=target)
        job.progress(f"Installing {len(names)} packages for Python {plan.python}")
        warnings = fill_soundly(job, new, lambda each: _build(each, base, new))
        python, site = str(new / "bin" / "python"), environment.site_packages(new)[0]
        libraries = [site / name for name in plan.preloads if (site / name).is_file()]
        if libraries:
            (site / environment.PRELOAD).write_text(preload_line(libraries, new))
        with compiling(base, site, _spare_cores() * _is_large(job)):
            if inspect:
                inspect([site])
            verdict, exit_status = judge(job, python)
        in_place = exit_status == 0 or (exit_status == 3 and not (target / "pyvenv.cfg").exists())
        if in_place:
            (new / environment.RECEIPT).write_text(receipt_of(job))
            swap.relocate(new)
            swap.carry_over(new, target, job.progress)
            swap.commit(new, target, job.lock, job.progress, keep=True)
            job.on_done()
        return Installed(verdict, in_place, exit_status, warnings=warnings)


def _is_large(job: Job) -> bool:
    """Whether its imports take long enough for compiling ahead to pay."""
    return job.plan.disk_mib >= _LARGE_MIB or any(map(_LIBRARY.match, names_of(job)))


def _spare_cores() -> int:
    return len(os.sched_getaffinity(0)) - 1


def _build(job: Job, base: str, new: Path) -> None:
    """The small packages come by themselves, and are compiled while the large ones download."""
    _create(job, base, new)
    python, site = str(new / "bin" / "python"), environment.site_packages(new)[0]
    if not (job.uv and any(_LIBRARY.match(pin.name) for pin in job.pins)):
        fill(job, python, job.pins)
        return
    builds = set(job.plan.stack) - {"torchrec"}
    large = [pin for pin in job.pins if pin.name in builds or _LIBRARY.match(pin.name)]
    # uv lets one install at a time into a folder.
    stage, job = new / _STAGE, job._replace(stop=threading.Event())
    alone = job._replace(plan=job.plan._replace(unhashed=[]))
    with meanwhile(lambda: fill(alone, python, large, prefix=stage), job.stop) as wait:
        fill(job, python, [pin for pin in job.pins if pin not in large])
        with compiling(base, site, 1):
            wait()
    move_into(stage, new)


def fill_soundly(job: Job, root: Path, attempt: Callable[[Job], None]) -> list[tuple[str, str]]:
    """Have `attempt` install under `root`, and again if uv's cache was damaged. Returns warnings.

    uv checks a wheel's hash once, and from then on links to the files that it unpacked.
    """
    root.mkdir(parents=True)
    started_ns = root.stat().st_mtime_ns
    try:
        attempt(job)
        names = records.damaged(environment.staged_sites(root), started_ns) if job.uv else []
        what, cure = f"uv's cache holds damaged files of {', '.join(names)}", ["", *names]
    except DamagedCacheError:
        names, what, cure = names_of(job), "uv could not read its cache", []
    if not names:
        return []
    job.progress(f"{what}: fetching afresh")
    message = f"{what}. `uv cache clean{' '.join(cure)}` mends that"
    remove_tree(root)
    root.mkdir()
    try:
        attempt(job._replace(uncached=names, spare_cache=root / _CACHE))
    except UnavailableError as error:
        raise UnavailableError(error.message, f"{message}. {error.hint or ''}") from error
    remove_tree(root / _CACHE)
    return [("damaged-cache", message)]


def names_of(job: Job) -> list[str]:
    return [pin.name for pin in job.pins] + [entry["name"] for entry in job.plan.unhashed]


def _cpu_wanted(job: Job) -> bool:
    return job.plan.variant == "cpu" and (job.cpu or job.plan.cpu_asked or job.skip_gpu)


def receipt_of(job: Job) -> str:
    receipt = {"schema": 1, "variant": job.plan.variant, "cpu_asked": _cpu_wanted(job)}
    return json.dumps({**receipt, "packages": sorted(names_of(job))}, indent=2) + "\n"


def judge(job: Job, python: str) -> tuple[Verdict, int]:
    """Run the checks, and give the exit status that their verdict calls for."""
    plan = job.plan
    verdict = check_environment(
        python,
        signatures=plan.signatures,
        locked={**plan.kept, **{pin.name: pin.version for pin in job.pins if pin.version}},
        cpu_wanted=_cpu_wanted(job) or (plan.variant == "cpu" and not job.gpu_present),
        gpu_present=job.gpu_present,
        skip_gpu=job.skip_gpu,
        timeout_s=job.timeout_s,
        progress=job.progress,
    )
    return verdict, {"passed": 0, "failed": 1, "unverified": 3 * job.require_gpu}[verdict["status"]]


def check_gpu_possible(variant: str) -> None:
    """For `--require-gpu`."""
    if variant == "cpu":
        raise UnavailableError(
            "`--require-gpu` is given, and this is a CPU stack",
            "Resolve on a machine with an NVIDIA GPU, or drop `--require-gpu`.",
            "gpu-unavailable",
        )


def cache_of(job: Job) -> list[Path]:
    if job.uv is None:
        return []
    found = process.run([job.uv, "--no-config", "cache", "dir"], timeout_s=60, env=job.env)
    return [Path(found.stdout.strip()).absolute()] if found.ok else []


def _create(job: Job, python: str, new: Path) -> None:
    if job.uv:
        args = [job.uv, "--no-config", "venv", "--quiet", "--no-project", "--python", python]
        args += ["--allow-existing"] * bool(job.uncached)  # it holds the spare cache
    else:
        args = [python, "-I", "-m", "venv"]
    _run(
        _with_spare_cache(job) if job.uncached else job,
        [*args, str(new)],
        "Could not create the environment",
    )


def pip_command(job: Job, python: str, verb: str) -> list[str]:
    if job.uv:
        options = ["--color=never", *["--no-config"] * (not job.uv_config)]
        return [job.uv, *options, "pip", verb, "--python", python]
    return [python, "-I", "-B", "-m", "pip", verb, "--disable-pip-version-check", "--no-input"]


def fill(job: Job, python: str, pins: Sequence[Pin], prefix: Path | None = None) -> None:
    """Install `pins` and what has no hash. With `prefix`, there and not in `python`'s own."""
    args = pip_command(job, python, "install") + ["--no-compile"] * (not job.uv)
    if prefix:
        args += ["--prefix", str(prefix), *["--ignore-installed"] * (not job.uv)]
    # `==1.0` would also take a `1.0+cpu` that lies in some folder of links.
    steps = [
        (each, [pin.line("===") for pin in group], ["--require-hashes"])
        for part, some in _by_cache(job, pins)
        for each, group in _by_index(part, some)
    ]
    last = (
        _with_spare_cache(job) if {e["name"] for e in job.plan.unhashed} & {*job.uncached} else job
    )
    steps.append((last, [unhashed_line(entry, job.lock_dir) for entry in job.plan.unhashed], []))
    for each, lines, flags in steps:
        if lines:
            text = "\n".join(lines)
            for bare, with_login in job.logins:
                text = text.replace(bare, with_login)
            with scratch_dir() as scratch:
                listing = scratch / "requirements.txt"
                listing.write_text("--no-index\n" * each.no_index + f"{text}\n", encoding="utf-8")
                command = [*args, "--no-deps", *flags, "-r", str(listing)]
                _run(_with_links(each), command, "Could not install the lock")


def _by_cache(job: Job, pins: Sequence[Pin]) -> list[tuple[Job, list[Pin]]]:
    afresh = [pin for pin in pins if pin.name in job.uncached]
    others = (job, [pin for pin in pins if pin not in afresh])
    return [(_with_spare_cache(job), afresh), others] if afresh else [others]


def _with_spare_cache(job: Job) -> Job:
    own = {"UV_CACHE_DIR": str(job.spare_cache), "UV_LINK_MODE": "hardlink"}
    return job._replace(env={**job.env, **own})


def _by_index(job: Job, pins: Sequence[Pin]) -> list[tuple[Job, list[Pin]]]:
    """Each GPU package goes with a job that sees no index but its own, where a rival may lie."""
    plan, env, groups = job.plan, job.env, []
    # With a wheelhouse and no network, the wheelhouse stands in for the PyTorch index.
    if not (job.find_links and (job.no_index or env.get("UV_OFFLINE") or env.get("PIP_NO_INDEX"))):
        links = [*job.find_links, *(f"{job.torch_index_url}/{page}" for page in plan.pages)]
        links += sorted({f"{job.pyg_index_url}/{page}" for page in plan.pyg_pages.values()})
        names = [*(page.split("/")[-2] for page in plan.pages), *plan.pyg_pages]
        groups.append((job._replace(find_links=links, no_index=True), names))
    # Where no mirror is named, an extra index may be the only way to PyPI's files.
    if job.uv:
        extras = {"UV_INDEX", "UV_EXTRA_INDEX_URL"} & env.keys()
        named = env.get("UV_DEFAULT_INDEX") or env.get("UV_INDEX_STRATEGY") == "unsafe-best-match"
        alone = {k: v for k, v in env.items() if k not in extras} if extras and named else None
    else:
        both = {"index-url", "extra-index-url"} <= pip_settings(env).keys()
        alone = {**env, "PIP_EXTRA_INDEX_URL": " "} if both else None  # pip ignores an empty one
    if alone:
        groups.append((job._replace(env=alone), list(plan.from_pypi)))
    apart = {name for _, names in groups for name in names}
    groups.append((job, [pin.name for pin in pins if pin.name not in apart]))
    return [(each, [pin for pin in pins if pin.name in names]) for each, names in groups]


def _with_links(job: Job) -> Job:
    if job.uv:
        return job._replace(env={**job.env, **uv_links(job.find_links)})
    links = [*pip_settings(job.env).get("find-links", "").split(), *map(as_url, job.find_links)]
    return job._replace(env={**job.env, "PIP_FIND_LINKS": " ".join(links)})


def unhashed_line(entry: Mapping[str, Any], lock_dir: Path) -> str:
    if entry.get("url"):
        return f"{entry['name']} @ {entry['url']}"
    url = as_url(os.path.join(os.path.realpath(lock_dir), entry["path"]))
    return f"-e {url}" if entry.get("editable") else f"{entry['name']} @ {url}"


def _run(job: Job, args: list[str], failure: str) -> None:
    def show(line: str) -> None:
        if re.match(r" *(Download|Build|Built|Prepared)", line):
            job.progress(redact(line.strip()))

    result = process.run(args, timeout_s=None, env=job.env, on_line=show, stop=job.stop)
    said = result.stderr or result.stdout
    if not result.ok and not job.uv and "No matching distribution" in said:
        # pip says why it skipped an index only at this level, where it hides a build's errors.
        result = process.run([*args, "-vv"], timeout_s=None, env=job.env)
        reasons = re.findall(r"Could not fetch URL (?!\S+ 404 ).*", result.stdout)
        said = "\n".join([said.strip(), *reasons])
    if not result.ok:
        raise tool_error(failure, said)


def preload_line(libraries: Sequence[Path], prefix: Path) -> str:
    names = [os.path.relpath(library, prefix) for library in libraries]
    paths = f"[os.path.join(sys.prefix, name) for name in {names!r}]"
    # A .pth line runs where comprehensions cannot see its imports.
    code = f"import ctypes, os, sys; list(map(ctypes.CDLL, filter(os.path.exists, {paths})))"
    return f"import sys; exec({code!r}, {{}})\n"
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/journal.py" <<'END_OF_GPUSTACK_FILE'
"""Replace files in an environment so that the change can be undone, even by another process.

Old files are moved aside whole, never written to. The journal lists every step before the first
is taken, and lasts until the change is final. A copy of this file lies beside it as `undo.py`, for
an environment in which gpustack itself no longer starts, so undoing imports nothing of gpustack.
"""

from __future__ import annotations

import contextlib
import errno
import fcntl
import glob
import json
import os
import pkgutil
import shutil
import signal
import sys
from pathlib import Path
from typing import Any, Callable, Collection, Iterable, Iterator, Mapping

WORK, JOURNAL, UNDO = ".gpustack-work", "journal.json", "undo.py"
# While this exists, every old file is aside, so what is at a new file's place is not an old one.
_ADDING = "adding"
OF_THE_CHANGE = (JOURNAL, _ADDING, "old")


@contextlib.contextmanager
def changed(
    work: Path, remove: Collection[str], add: Mapping[str, str], roots: Iterable[Path]
) -> Iterator[None]:
    """Make the change, and undo it afterwards unless `work` has been moved away.

    `add` maps each new file's place to where it lies now; `remove` must hold all that is in the
    way. Folders that end up empty go too, up to `roots`.
    """
    from resolver import interrupts

    old, gone = sorted(remove), set(remove)
    folders = sorted(_parents(old) - _parents(f"{root}/." for root in roots), reverse=True)
    made = sorted(
        folder
        for folder in _parents(add)
        if not os.path.isdir(folder) or not gone.isdisjoint(_parents([f"{folder}/."]))
    )

    # Relative, so that a copy of the environment never undoes anything in the original.
    def entries(paths: Iterable[str], about: Callable[[str], object]) -> list[object]:
        return [[os.path.relpath(path, work), about(path)] for path in paths]

    steps = {
        "old": entries(old, _stamp),
        "new": entries(add, lambda path: _stamp(add[path])),
        "folders": entries(folders, _rights),
        "made": entries(made, lambda path: None),
    }
    (work / "old").mkdir()
    (work / UNDO).write_bytes(pkgutil.get_data("resolver.standalone", "journal.py") or b"")
    with (work / "journal.partial").open("w") as file, interrupts.by_hangup_too():
        json.dump(steps, file)
        file.flush()
        os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # it only holds off undo.py
            fcntl.flock(file, fcntl.LOCK_EX)
        try:
            os.rename(file.name, work / JOURNAL)
            for number, path in enumerate(old):
                _move(path, f"{work}/old/{number}")
            for folder in folders:
                with contextlib.suppress(OSError):
                    os.rmdir(folder)
            (work / _ADDING).touch()
            for path, source in add.items():
                os.makedirs(os.path.dirname(path), exist_ok=True)
                _move(source, path)
            yield
        finally:
            with interrupts.deferred():
                undo(work)


def undo(work: Path) -> None:
    """Put back what an unfinished change moved. It can itself be stopped and run again."""
    if not (work / JOURNAL).exists():
        return
    steps = read_steps(work, work)
    if (work / _ADDING).exists():
        for path, _ in steps["new"]:
            for each in (path, *bytecode_of(path)):
                if os.path.islink(each) or os.path.isfile(each):
                    os.unlink(each)
        caches = {f"{os.path.dirname(path)}/__pycache__" for path, _ in steps["new"]}
        for folder in sorted(caches | {path for path, _ in steps["made"]}, reverse=True):
            with contextlib.suppress(OSError):
                os.rmdir(folder)
        (work / _ADDING).unlink()
    restore_folders(steps)
    for number, (path, _) in enumerate(steps["old"]):
        if os.path.lexists(f"{work}/old/{number}"):
            _move(f"{work}/old/{number}", path)
    (work / JOURNAL).unlink()


def restore_folders(steps: Mapping[str, list[tuple[str, Any]]]) -> None:
    for folder, (mode, user, group) in reversed(steps["folders"]):
        os.makedirs(folder, exist_ok=True)
        with contextlib.suppress(PermissionError):
            if _rights(folder) != [mode, user, group]:
                os.chmod(folder, mode)
                os.chown(folder, user, group)


def touched_since(work: Path, made_at: Path | None = None) -> list[str]:
    """The files of a change that are now neither the old one nor the new."""
    steps = read_steps(work, made_at or work)
    known: dict[str, list[object]] = {}
    for path, stamp in steps["old"] + steps["new"] * (work / _ADDING).exists():
        known.setdefault(path, []).append(stamp)
    return [
        path
        for path, stamps in known.items()
        if os.path.isfile(path) and not path.endswith(".pyc") and _stamp(path) not in stamps
    ]


def bytecode_of(path: str) -> list[str]:
    folder, name = os.path.split(path)
    if not name.endswith(".py"):
        return []
    return glob.glob(glob.escape(f"{folder}/__pycache__/{name[:-3]}") + ".*.pyc")


def read_steps(work: Path, made_at: Path) -> dict[str, list[tuple[str, Any]]]:
    """`made_at` is where the folder `work` was during the change."""
    return {
        kind: [(os.path.normpath(made_at / path), about) for path, about in entries]
        for kind, entries in json.loads((work / JOURNAL).read_text()).items()
    }


def _parents(paths: Iterable[str]) -> set[str]:
    found: set[str] = set()
    for path in paths:
        folder = os.path.dirname(path)
        while folder not in found:
            found.add(folder)
            folder = os.path.dirname(folder)
    return found


def _stamp(path: str) -> list[int]:
    """In whole seconds, which is what an image layer keeps."""
    about = os.lstat(path)
    return [about.st_size, int(about.st_mtime)]


def _rights(folder: str) -> list[int]:
    about = os.stat(folder)
    return [about.st_mode & 0o7777, about.st_uid, about.st_gid]


def _move(source: str, place: str) -> None:
    try:
        os.replace(source, place)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        partial = f"{place}.gpustack-partial"
        try:
            shutil.copy2(source, partial, follow_symlinks=False)
            os.replace(partial, place)
        finally:
            with contextlib.suppress(FileNotFoundError):
                os.unlink(partial)
    # Renaming one hard link over another of the same file leaves both.
    with contextlib.suppress(FileNotFoundError):
        os.unlink(source)


def _main(work: Path) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    if (work / JOURNAL).exists():
        with (work / JOURNAL).open("r+") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                sys.exit("error: The install is still running")
            except OSError:
                pass  # a file system with no locks
            undo(work)
    shutil.rmtree(work)
    print("The environment is as it was before the install")


if __name__ == "__main__":
    _main(Path(__file__).resolve().parent)
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/layout.py" <<'END_OF_GPUSTACK_FILE'
"""Where an interpreter installs packages and where it finds them, by its own account."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from resolver import process
from resolver.errors import UsageError
from resolver.standalone.environment import Distribution, is_interpreter, read_site

# With the probe's `-E`, so that both see the same packages. Before Python 3.10, Debian's sysconfig
# names a folder that its Python does not read.
_ASK = """
import sys
sys.path[:] = filter(None, sys.path)
import importlib.util, json, os, site, sysconfig
paths = sysconfig.get_paths()
sites = [paths["purelib"], paths["platlib"]]
if sites[0] not in sys.path and "dist-packages" in site.getsitepackages()[0]:
    sites = site.getsitepackages()[:1] * 2
specs = map(importlib.util.find_spec, ("torch", "fbgemm_gpu", "torchrec"))
marker = os.path.join(paths["stdlib"], "EXTERNALLY-MANAGED")
print("\\ngpustack:" + json.dumps({
    "python": sys.executable,
    "version": "%d.%d" % sys.version_info[:2] + "t" * ("t" in sys.abiflags),
    "prefix": sys.prefix,
    "sites": sites,
    "path": sys.path,
    "modules": {s.name: os.path.dirname(s.origin) for s in specs if s and s.has_location},
    "managed": sys.prefix == sys.base_prefix and os.path.isfile(marker),
}))
"""


class Layout(NamedTuple):
    python: str
    version: str  # as `3.11` or `3.13t`
    prefix: Path
    purelib: Path
    platlib: Path
    path: list[Path]  # in the order of import, with the folders that .pth files add
    modules: dict[str, Path]  # the folders that `import` finds for the stack's packages
    managed: bool  # by the system's package manager, as PEP 668 marks it

    @property
    def sites(self) -> list[Path]:
        return list(dict.fromkeys([self.purelib, self.platlib]))

    @property
    def root(self) -> Path:
        """What scripts and data are installed under: `/usr/local` for Debian's `/usr`."""
        return self.purelib.parents[2]

    def distributions(self) -> list[Distribution]:
        return [each for site in self.path for each in read_site(site)]

    def visible(self) -> dict[str, Distribution]:
        """Of each name, the distribution that Python finds first."""
        return {each.name: each for each in reversed(self.distributions()) if each.version}


def interpreter_of(place: str | os.PathLike[str]) -> str | None:
    """Not resolved: a virtual environment's Python is a link to one that lacks its packages."""
    path = Path(os.path.abspath(os.path.expanduser(place)))
    candidates = (path, path / "bin" / "python", path / "bin" / "python3")
    return next((str(c) for c in candidates if is_interpreter(c) and os.access(c, os.X_OK)), None)


def ask(python: str, code: str, *flags: str) -> Any:
    """The JSON that `code` prints after `gpustack:`, on a line of its own."""
    try:
        result = process.run([python, "-E", "-B", *flags, "-c", code], timeout_s=120)
    except process.ProgramMissingError as error:
        result = process.Result(1, "", error.message)
    _, found, answer = result.stdout.rpartition("\ngpustack:")
    if not found:
        said = result.stderr.strip().rpartition("\n")[2] or "it gave no answer"
        raise UsageError(
            f"`{python}` does not run as Python 3.7 or later: {said}",
            "Name a working environment or interpreter with `--venv`.",
        )
    return json.loads(answer.partition("\n")[0])


def survey(python: str) -> Layout:
    """Imports none of its packages, and writes no bytecode."""
    facts = ask(python, _ASK)
    purelib, platlib = (Path(site).resolve() for site in facts["sites"])
    return Layout(
        python=facts["python"],
        version=facts["version"],
        prefix=Path(facts["prefix"]).resolve(),
        purelib=purelib,
        platlib=platlib,
        path=list(dict.fromkeys(Path(entry).resolve() for entry in facts["path"])),
        modules={name: Path(folder) for name, folder in facts["modules"].items()},
        managed=facts["managed"],
    )
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/manifest.py" <<'END_OF_GPUSTACK_FILE'
"""A bundle's list of hashes, in the form that `sha256sum --check` reads too."""

from __future__ import annotations

import hashlib
import re
from pathlib import Path
from typing import Iterable, Mapping

from resolver.errors import ProblemError
from resolver.standalone.bounded import read_record, read_small
from resolver.standalone.pins import Pin

MANIFEST, WHEELS, UV = "SHA256SUMS", "wheels", "bin/uv"
RECORD, SCHEMA = "bundle.json", 1
_ALWAYS = ("install.sh", "requirements.txt", "stack.json", UV)
_LINE = re.compile(r"([0-9a-f]{64}) [ *]((?:wheels/|bin/)?\w[\w.+!-]*)", re.IGNORECASE)
_AGAIN = "Copy the bundle again, or make it again with `gpustack bundle`."
_SHOWN = 5


def sha256_of(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        for block in iter(lambda: file.read(1 << 20), b""):
            digest.update(block)
    return digest.hexdigest()


def render_manifest(hashes: Mapping[str, str]) -> str:
    return "".join(f"{hashes[name]}  {name}\n" for name in sorted(hashes))


def is_bundle(folder: Path) -> bool:
    """Even one that has lost a file."""
    return (folder / RECORD).exists() or (folder / UV).exists()


def check_files(folder: Path) -> dict[str, str]:
    """Raise unless every file is there and unchanged. Returns their hashes, by name."""
    read_record(folder / RECORD, SCHEMA)
    listing = folder / MANIFEST
    text = read_small(listing).decode("utf-8-sig", errors="replace")
    lines = map(_LINE.fullmatch, map(str.strip, text.splitlines()))
    hashes = {line[2]: line[1].lower() for line in lines if line}
    if not hashes.keys() >= set(_ALWAYS):
        raise ProblemError(
            f"The bundle's `{listing}` is missing or cut short", _AGAIN, "file-missing"
        )
    missing = [name for name in hashes if not (folder / name).is_file()]
    _refuse(missing, "lacks", "file-missing")
    altered = [name for name, digest in hashes.items() if sha256_of(folder / name) != digest]
    _refuse(altered, "holds an altered", "hash-mismatch")
    return hashes


def check_pins(pins: Iterable[Pin], files: Mapping[str, str]) -> None:
    hashes = set(files.values())
    lacking = [f"{pin.name}=={pin.version}" for pin in pins if hashes.isdisjoint(pin.hashes)]
    _refuse(lacking, "lists no file for", "file-missing")


def _refuse(names: list[str], what: str, code: str) -> None:
    if names:
        more = f" and {len(names) - _SHOWN} more" if names[_SHOWN:] else ""
        shown = ", ".join(f"`{name}`" for name in names[:_SHOWN])
        raise ProblemError(f"The bundle {what} {shown}{more}; nothing was changed", _AGAIN, code)
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/mirrors.py" <<'END_OF_GPUSTACK_FILE'
"""What gpustack and install.sh both know of mirrors' addresses."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Iterable, Mapping, Sequence
from urllib.parse import urlsplit

from resolver.errors import UsageError

TORCH_VARIABLE, PYG_VARIABLE = "TORCH_INDEX_URL", "PYG_INDEX_URL"
UV_INDEXES = ("UV_INDEX", "UV_EXTRA_INDEX_URL", "UV_DEFAULT_INDEX", "UV_INDEX_URL")
ADDRESS_HINT = "Start a URL with `https://`, and percent-encode any `/`, `#` or `?` in a password."
_VARIANT = re.compile(r"/(cpu|cpu[-.]cxx11[-.]abi|cu\d+|rocm[\d.]+|xpu)$", re.IGNORECASE)
_OTHER_CHANNEL = re.compile(r"/(nightly|test)$")


def uv_links(links: Sequence[str]) -> dict[str, str]:
    """As a variable, so that their logins are on no command line and in no file."""
    joined = ",".join(as_url(link).replace(",", "%2C") for link in links)
    return {"UV_FIND_LINKS": joined} if links else {}


def as_url(link: str) -> str:
    return link if "://" in link else Path(os.path.abspath(link)).as_uri()


def check_address(url: str) -> None:
    """Refuse one whose password a raw `/`, `#`, `?` or space splits, as `redact` would miss it."""
    # An `@` may also belong to the path, as in Azure's `feed@Local`. No host name follows that.
    split = re.search(r"://[^/?#]*:[^/?#]*[/?#\s].*@(localhost|\[|[\w-]+[.:])", url, re.DOTALL)
    if split or (re.match(r"https?://.*@", url, re.DOTALL) and origin(url) is None):
        raise UsageError("An index's or a proxy's address is not a well-formed URL", ADDRESS_HINT)


def check_proxies(environ: Mapping[str, str], *others: str | None) -> None:
    names = ("http_proxy", "https_proxy", "all_proxy")
    for proxy in (*others, *(value for name, value in environ.items() if name.lower() in names)):
        check_address(proxy if proxy and "://" in proxy else f"http://{proxy or ''}")


def origin(url: str) -> tuple[str, str | None, int | None] | None:
    """A login is sent only where this is the same. None for what is not an http or https URL."""
    try:
        parts = urlsplit(url)
        default = {"http": 80, "https": 443}.get(parts.scheme)
        return (parts.scheme, parts.hostname, parts.port or default) if default else None
    except ValueError:
        return None


def with_login(url: str, others: Iterable[str]) -> str:
    """If it has no login, with that of the nearest of `others` on the same server."""
    server = origin(url)
    if server is None or "@" in urlsplit(url).netloc:
        return url
    path, near = urlsplit(url).path, [urlsplit(each) for each in others if origin(each) == server]
    lenders = [each for each in near if "@" in each.netloc]
    if not lenders:
        return url
    lender = max(lenders, key=lambda each: len(os.path.commonpath([f"/{path}", f"/{each.path}"])))
    return url.replace("://", f"://{lender.netloc.rpartition('@')[0]}@", 1)


def torch_root(url: str) -> str:
    """The folder that holds cpu/, cu128/ and so on, from that folder or one of those."""
    return _VARIANT.sub("", url.rstrip("/"))


def pyg_root(url: str) -> str:
    """The folder that holds torch-2.8.0+cu128.html and so on, from that folder or such a page."""
    return re.sub(r"/[^/]*\.html$", "", url).rstrip("/")


def pyg_page_among(links: Iterable[str]) -> str | None:
    """The first that is a page of a mirror of PyG's, and so names that mirror."""
    pages = (link for link in links if re.search(r"/torch-[\d.]+(\+|%2[Bb])\w+\.html$", link))
    return next((page for page in pages if "://data.pyg.org/" not in page), None)


def is_torch_variant(url: str, name: str = "") -> bool:
    """Other projects have a `cu128/` too, so the address or the index's name must say `torch`."""
    place = re.sub(r"://[^/]*@", "://", url).rstrip("/")
    return bool(_VARIANT.search(place)) and "torch" in f"{name} {place}".lower()


def is_stable_mirror(url: str) -> bool:
    """Not PyTorch's own server, nor a channel whose wheels differ from the releases."""
    server = origin(url)
    own = server and (server[1] or "").endswith(".pytorch.org")
    return not own and not _OTHER_CHANNEL.search(torch_root(url))


def torch_mirror_among(indexes: Iterable[tuple[str, str]]) -> str | None:
    """The first of these addresses, each with its name, that mirrors the PyTorch index."""
    found = (url for url, name in indexes if is_torch_variant(url, name) and is_stable_mirror(url))
    return next(found, None)


def uv_variable_addresses(environ: Mapping[str, str]) -> list[str]:
    """Each is `URL` or `NAME=URL`."""
    return [word for name in UV_INDEXES for word in environ.get(name, "").split()]


def pip_addresses(pip: Mapping[str, str]) -> list[str]:
    keys = ("extra-index-url", "index-url", "find-links")
    return [word for key in keys for word in pip.get(key, "").split()]
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/pins.py" <<'END_OF_GPUSTACK_FILE'
"""The lines of a lock's requirements.txt."""

from __future__ import annotations

import re
from typing import NamedTuple

from resolver.errors import UsageError

_MAX_LINES = 1_000_000
_PIN = re.compile(
    r"(?P<name>[A-Za-z0-9][\w.-]*)(?:==(?P<version>[\w.!+-]+)| @ (?P<url>https?://\S+))"
    r"(?P<hashes>(?: --hash=sha256:[0-9a-fA-F]{64})+)"
)


class Pin(NamedTuple):
    name: str
    version: str | None  # None for one given by `url`
    hashes: tuple[str, ...]
    url: str | None = None

    def line(self, operator: str = "==") -> str:
        head = f"{self.name} @ {self.url}" if self.url else f"{self.name}{operator}{self.version}"
        return " \\\n    ".join([head, *(f"--hash=sha256:{digest}" for digest in self.hashes)])


def canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def parse_pins(text: str, label: str) -> list[Pin]:
    """Every pin. The `--find-links` lines are for other installers: we know the indexes."""
    if text.count("\n") > _MAX_LINES:
        raise UsageError(f"`{label}` has more than the limit of {_MAX_LINES:,} lines")
    pins = []
    for joined in re.sub(r"\\[ \t]*\r?\n", " ", text).splitlines():
        line = " ".join(re.split(r"(?:^|\s)#", joined)[0].split())
        if not line or line.startswith(("--find-links ", "```")):
            continue
        match = _PIN.fullmatch(line)
        if not match:
            raise UsageError(
                f"`{label}` holds a line that is not a pin with its hashes: `{line[:80]}`",
                "Make the lock again with `gpustack resolve --upgrade`, naming any package to add.",
            )
        hashes = tuple(match["hashes"].lower().split(" --hash=sha256:")[1:])
        pins.append(Pin(canonical(match["name"]), match["version"], hashes, match["url"]))
    return pins
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/pipconfig.py" <<'END_OF_GPUSTACK_FILE'
"""The settings that `pip install` would run with. uv reads none of them."""

from __future__ import annotations

import configparser
import os
from pathlib import Path
from typing import Mapping

from resolver.errors import UsageError
from resolver.standalone.bounded import read_small

_MAX_LINES = 10_000  # configparser takes quadratic time in those that it refuses


def pip_settings(environ: Mapping[str, str]) -> dict[str, str]:
    """Values as written, under pip's long option names, such as `index-url`."""
    # `[install]` in any file outranks `[global]` in every file.
    layers: dict[str, dict[str, str]] = {"global": {}, "install": {}}
    for path in _pip_files(environ):
        parser = configparser.RawConfigParser()
        try:
            lines = read_small(Path(path), 1).splitlines()
            if len(lines) > _MAX_LINES:
                raise UsageError(f"`{path}` has more than the limit of {_MAX_LINES:,} lines")
            parser.read_file((line.decode("utf-8-sig") for line in lines), path)
        except OSError:
            continue  # as pip does
        except (configparser.Error, UnicodeError):
            # The parser's own message quotes the line, which may hold a password.
            raise UsageError(
                f"pip's configuration file `{path}` is not a valid INI file in UTF-8",
                "`pip config list` shows the fault. `PIP_CONFIG_FILE=/dev/null` skips pip's files.",
            ) from None
        for section, layer in layers.items():
            if parser.has_section(section):
                layer.update((_pip_key(key), value) for key, value in parser.items(section))
    layers["variables"] = {_pip_key(k[4:]): v for k, v in environ.items() if k.startswith("PIP_")}
    return {key: value for layer in layers.values() for key, value in layer.items() if value}


def _pip_key(name: str) -> str:
    name = name.lower().replace("_", "-").lstrip("-")
    return {"default-timeout": "timeout", "pypi-url": "index-url"}.get(name, name)


def _pip_files(environ: Mapping[str, str]) -> list[str]:
    """Those that exist, the weakest first."""
    chosen = environ.get("PIP_CONFIG_FILE", "")
    if chosen == os.devnull:
        return []
    system = (environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":")
    folders = [f"{folder}/pip" for folder in system if folder] + ["/etc"]
    if not os.path.exists(chosen):
        home = environ.get("HOME") or os.path.expanduser("~")
        folders += [f"{home}/.pip", (environ.get("XDG_CONFIG_HOME") or f"{home}/.config") + "/pip"]
    folders.append(environ.get("VIRTUAL_ENV") or environ.get("CONDA_PREFIX", ""))
    files = [f"{folder}/pip.conf" for folder in folders if folder] + [chosen]
    return [path for path in files if os.path.isfile(path)]
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/precompile.py" <<'END_OF_GPUSTACK_FILE'
"""Compile what some modules import, and run none of it: `python precompile.py SITE MODULE...`.

Compiling all of a stack takes twice as long as the part that is ever imported. This follows the
imports at the left margin, in Python's own order. What it misses is compiled on import, as usual.
"""

from __future__ import annotations

import contextlib
import gc
import os
import re
import sys
from importlib.machinery import SourceFileLoader
from typing import Iterator

_IMPORT = re.compile(r"\n(?:import ([\w.]+)|from (\.*)([\w.]*) import (\([^)]*|.*))")


def visit(site: str, module: str, seen: set[str]) -> None:
    if not module or module in seen:
        return
    seen.add(module)
    parent = module.rpartition(".")[0]
    visit(site, parent, seen)
    stem = os.path.join(site, *module.split("."))
    for path, package in ((f"{stem}/__init__.py", module), (f"{stem}.py", parent)):
        if os.path.isfile(path):
            # A file that cannot be compiled is for the real import to report.
            with contextlib.suppress(OSError, SyntaxError, ValueError, RecursionError):
                loader = SourceFileLoader(module, path)
                loader.get_code(module)
                for each in imported(loader.get_data(path).decode(errors="replace"), package):
                    visit(site, each, seen)
            return


def imported(source: str, package: str) -> Iterator[str]:
    for plain, dots, origin, names in _IMPORT.findall(f"\n{source}"):
        above = package.rsplit(".", len(dots) - 1)[0] if dots else ""
        module = plain or ".".join(filter(None, (above, origin)))
        yield module
        yield from (f"{module}.{name}" for name in re.findall(r"\w+", names))


def main(site: str, *modules: str) -> None:
    os.nice(10)
    gc.disable()
    seen: set[str] = set()
    for module in modules:
        visit(site, module, seen)


if __name__ == "__main__":
    main(*sys.argv[1:])
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/previous.py" <<'END_OF_GPUSTACK_FILE'
"""What an install keeps of the environment and the lock from before it.

An install's last step brings a new entry of `.gpustack-previous` into being: at the top of an
environment that is swapped in, or in the site-packages of one that is changed in place. The entry
is thus the witness for the new lock. Only the newest entry counts.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
from pathlib import Path
from typing import Any, Callable, Iterable, Iterator, NamedTuple

from resolver import interrupts
from resolver.errors import UsageError
from resolver.standalone import fileset, journal
from resolver.standalone.disk import remove_tree, write_synced

PREVIOUS, RECORD, VENV, LOCK = ".gpustack-previous", "record.json", "venv", "lock"
SCHEMA = 1


class LockChange(NamedTuple):
    folder: Path
    files: fileset.Files


class Entry(NamedTuple):
    path: Path
    kept: bool  # False: there is nothing to return to
    inode: int | None  # of the environment that was swapped out
    lock_dir: Path | None  # None: the install wrote no lock
    written: dict[str, str | None]  # the hashes of the lock's files, as the install left them
    replaced: dict[str, str | None]  # those that `rewrite_lock` found, which a kill may leave


def next_entry(home: Path) -> Path:
    number = max((_number(path) for path in _entries(home)), default=0) + 1
    return home / PREVIOUS / f"{number}-{os.urandom(4).hex()}"


def last_entry(home: Path) -> Entry | None:
    for path in _entries(home)[-1:]:
        try:
            record = json.loads((path / RECORD).read_bytes())
            if record["schema"] > SCHEMA:
                raise UsageError(
                    f"`{path / RECORD}` has format {record['schema']}, and this gpustack reads "
                    f"format {SCHEMA}",
                    f"Upgrade gpustack, or delete `{path.parent}`.",
                )
            lock_dir = Path(os.path.normpath(home / record["lock"])) if record["lock"] else None
            hashes = dict(record["written"]), dict(record.get("replaced", {}))
            return Entry(path, record["kept"], record["inode"], lock_dir, *hashes)
        except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError):
            pass  # it was being removed
    return None


def _entries(home: Path) -> list[Path]:
    return sorted((home / PREVIOUS).glob("*-*"), key=_number)


def _number(entry: Path) -> int:
    head = entry.name.partition("-")[0]
    return int(head) if head.isdecimal() else 0


def hashes_of(files: fileset.Files) -> dict[str, str | None]:
    return {
        name: None if data is None else hashlib.sha256(data).hexdigest()
        for name, data in files.items()
    }


def loses_edits(entry: Entry, lock: LockChange) -> bool:
    """Whether the change would replace a file that is not as the install left it."""
    new = hashes_of(lock.files)
    return any(
        now not in (None, new[name], entry.written.get(name), entry.replaced.get(name))
        for name, now in hashes_of(fileset.read(*lock)).items()
    )


def rewrite_lock(homes: Iterable[Path], lock: LockChange, progress: Callable[[str], None]) -> bool:
    """For the holder of an environment that has just this lock's packages: the way back stays.

    The lock then counts as the last install's. False, with nothing done, if that would lose edits.
    """
    entry = next(filter(None, map(last_entry, homes)), None)
    with fileset.writing(lock.folder, progress):
        if entry and entry.lock_dir and entry.lock_dir.resolve() == lock.folder.resolve():
            if loses_edits(entry, lock):
                return False
            if hashes_of(lock.files) != entry.written:
                replaced = hashes_of(fileset.read(*lock))
                _amend(entry.path / RECORD, written=hashes_of(lock.files), replaced=replaced)
        fileset.replace(*lock)
    return True


def _amend(path: Path, **changes: object) -> None:
    """The record keeps its time, which tells a rollback what has changed since the install."""
    draft, about = path.with_suffix(".partial"), path.stat()
    with contextlib.suppress(PermissionError):  # then its owner's rollback asks before it goes on
        _write_record(draft, {**json.loads(path.read_bytes()), **changes})
        os.utime(draft, ns=(about.st_atime_ns, about.st_mtime_ns))
        draft.replace(path)


def _write_record(path: Path, record: dict[str, Any]) -> None:
    write_synced(path, json.dumps(record, indent=2).encode() + b"\n")


@contextlib.contextmanager
def committing(
    draft: Path,
    entry: Path,
    lock: LockChange | None,
    progress: Callable[[str], None],
    *,
    kept: bool,
    inode: int | None = None,
) -> Iterator[None]:
    """Fill `draft`, which the body makes `entry`. The lock changes if and only if it does so."""
    record: dict[str, Any] = {"schema": SCHEMA, "kept": kept, "inode": inode}
    record.update(lock=None, written={})
    with contextlib.ExitStack() as stack:
        # On a full disk, undoing the change may need the room.
        stack.callback(remove_tree, draft / LOCK)
        (draft / LOCK).mkdir(parents=True)
        if lock:
            stack.enter_context(fileset.writing(lock.folder, progress))
            for name, data in fileset.read(lock.folder, lock.files).items():
                if kept and data is not None:
                    write_synced(draft / LOCK / name, data)
            # Relative, so that a copy of a project never changes the original's lock.
            record["lock"] = os.path.relpath(lock.folder.resolve(), entry.parents[1])
            record["written"] = hashes_of(lock.files)
            stack.enter_context(fileset.replacing(lock.folder, lock.files, entry))
        _write_record(draft / RECORD, record)
        with interrupts.deferred():
            yield


def tidy(home: Path) -> None:
    """For the holder of the environment: finish the last install's lock, and drop what is spent."""
    entry = last_entry(home)
    if entry and entry.lock_dir:
        fileset.recover(entry.lock_dir)
    if not (entry and entry.kept):
        drop(home)
        return
    for older in _entries(home)[:-1]:
        remove_tree(older)
    for name in set(os.listdir(entry.path)) - {RECORD, LOCK, VENV, *journal.OF_THE_CHANGE}:
        remove_tree(entry.path / name)
        with contextlib.suppress(FileNotFoundError):
            (entry.path / name).unlink()


def drop(home: Path) -> None:
    """The records go first, and the newest last, so that no rest passes for a whole."""
    for entry in _entries(home):
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            (entry / RECORD).unlink()
    remove_tree(home / PREVIOUS)
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/probe.py" <<'END_OF_GPUSTACK_FILE'
"""Run the named checks in this interpreter: `python probe.py EVENTS_FILE cpu|cuda CHECK...`.

A line of JSON goes to EVENTS_FILE as each check starts and ends. Libraries print freely to stdout
and stderr, so neither can carry results. This file imports nothing of gpustack.
"""

from __future__ import annotations

import contextlib
import ctypes
import glob
import importlib
import importlib.util
import itertools
import json
import os
import re
import resource
import runpy
import signal
import socket
import sys
from typing import Any, Callable, TextIO

OPERATORS = (
    "asynchronous_complete_cumsum",
    "block_bucketize_sparse_features",
    "permute_2D_sparse_data",
)
GENAI = "fbgemm-gpu-genai"
# With this file, from 1.4 on, it is made to share the folder `fbgemm_gpu` with fbgemm-gpu.
GENAI_MARK = "fbgemm_gpu/docs/target.genai.json.py"
_PR_SET_PDEATHSIG = 1

# Every number is a small integer or a half, so results are exact in any order of summation and in
# TF32. Row 3 is looked up three times, one bag is empty, and rows 2, 4, 6 and 8 are never read.
ROWS, DIM, LEARNING_RATE = 12, 8, 0.5
BAGS = [[3, 10, 0], [], [7], [3, 11, 5, 3], [9, 1], [10]]
LENGTHS = [len(bag) for bag in BAGS]
OFFSETS = [0, *itertools.accumulate(LENGTHS)]
INDICES = [index for bag in BAGS for index in bag]
WEIGHTS = [[float(row * DIM + column - 40) for column in range(DIM)] for row in range(ROWS)]
GRADIENTS = [[float(1 + bag + 2 * column) for column in range(DIM)] for bag in range(len(BAGS))]


class WrongValueError(Exception):
    """A kernel ran, and its result is not the one computed here."""


def expect(what: str, found: Any, wanted: Any) -> None:
    if found == wanted:
        return
    if isinstance(found, list) and len(found) == len(wanted):
        for position, pair in enumerate(zip(found, wanted)):
            expect(f"{what}[{position}]", *pair)
    raise WrongValueError(f"{what} is {found}, not {wanted}")


def tensor(values: Any, device: str, dtype: str = "int64") -> Any:
    import torch

    return torch.tensor(values, dtype=getattr(torch, dtype), device=torch.device(device))


def survey(device: str) -> dict[str, Any]:
    """What is installed, found without importing any of it."""
    versions: dict[str, str] = {}
    owners: list[str] = []
    for folder in sys.path:
        owners_here = []
        for info in sorted(glob.glob(os.path.join(glob.escape(folder), "*.*-info"))):
            text = read(f"{info}/METADATA") or read(f"{info}/PKG-INFO") or read(info)
            fields = dict(reversed(re.findall(r"^(Name|Version): *(\S+)", text, re.M)))
            if len(fields) == 2:
                name = re.sub(r"[-_.]+", "-", fields["Name"]).lower()
                versions.setdefault(name, fields["Version"])
                if name == GENAI and glob.glob(f"{glob.escape(folder)}/{GENAI_MARK}"):
                    continue
                if re.fullmatch(r"fbgemm-gpu(-nightly)?(-cpu)?", name) or (
                    "fbgemm" in name
                    and "\nfbgemm_gpu/__init__.py," in "\n" + read(f"{info}/RECORD")
                ):
                    owners_here.append(name)
        owners = owners or owners_here
    folders = {}
    for module in ("torch", "numpy", "fbgemm_gpu", "torchrec"):
        spec = importlib.util.find_spec(module)
        # A folder left behind by an uninstall is found too, as a namespace with no location.
        if spec and spec.has_location and spec.origin:
            folders[module] = os.path.dirname(spec.origin)
    cuda, hip = "unknown", None
    with contextlib.suppress(Exception):
        stated = runpy.run_path(os.path.join(folders["torch"], "version.py"))
        cuda, hip = stated["cuda"], stated.get("hip")
    absent = [name for name in ("libcuda.so.1", "libnvidia-ml.so.1") if not loads(name)]
    return {
        "versions": versions,
        "owners": owners,
        "folders": folders,
        "cuda": cuda,
        "hip": hip,
        "absent": absent,
    }


def read(path: str) -> str:
    try:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read()
    except OSError:
        return ""


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def ask_driver(device: str) -> dict[str, Any]:
    """Count the GPUs without torch, whose build may be unable to see them."""
    driver, count = ctypes.CDLL("libcuda.so.1"), ctypes.c_int(0)
    failed = driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count))
    return {"count": 0 if failed else count.value}


def import_torch(device: str) -> None:
    importlib.import_module("torch")


def import_fbgemm(device: str) -> None:
    import torch

    # Older releases print a load error and carry on, to fail later for want of an operator.
    load, errors = torch.ops.load_library, []

    def load_and_record(path: str) -> None:
        try:
            load(path)
        except Exception as error:
            # They also try Meta's internal build targets, and optional libraries.
            if str(path).endswith(".so") and "/experimental/gen_ai/" not in str(path):
                errors.append(error)
            raise

    torch.ops.load_library = load_and_record
    try:
        importlib.import_module("fbgemm_gpu")
    finally:
        torch.ops.load_library = load
        if errors:
            raise errors[0] from errors[0].__cause__
    for name in OPERATORS:
        getattr(torch.ops.fbgemm, name)


def import_torchrec(device: str) -> None:
    importlib.import_module("torchrec")


def numpy_interop(device: str) -> None:
    import numpy
    import torch

    expect("a tensor from NumPy", torch.from_numpy(numpy.array(INDICES)).tolist(), INDICES)
    expect("an array from torch", tensor(INDICES, device).numpy().tolist(), INDICES)


def cuda_operators(device: str) -> None:
    import torch

    for name in OPERATORS:
        if not torch._C._dispatch_has_kernel_for_dispatch_key(f"fbgemm::{name}", "CUDA"):
            raise NotImplementedError(f"fbgemm::{name} has no kernel for the 'CUDA' backend")


def cuda_init(device: str) -> dict[str, Any]:
    import torch

    # Unlike is_available(), this raises the reason.
    torch.cuda.init()
    major, minor = torch.cuda.get_device_capability(0)
    name = torch.cuda.get_device_name(0)
    # torch.cuda.device_count() may answer from NVML, which lists cards that CUDA cannot open.
    facts = {"count": torch._C._cuda_getDeviceCount(), "name": name, "sm": f"{major}.{minor}"}
    # Older releases tell neither.
    with contextlib.suppress(AttributeError):
        if torch.version.hip:
            facts["gfx"] = torch.cuda.get_device_properties(0).gcnArchName.partition(":")[0]
    with contextlib.suppress(AttributeError):
        facts["uuid"] = str(torch.cuda.get_device_properties(0).uuid)
    return facts


def matmul(device: str) -> None:
    columns = [list(column) for column in zip(*GRADIENTS)]
    product = tensor(WEIGHTS, device, "float32") @ tensor(columns, device, "float32")
    wanted = [[sum(a * b for a, b in zip(row, other)) for other in GRADIENTS] for row in WEIGHTS]
    # The product comes from cuBLAS, whose GPU targets are not torch's; the sum is torch's own.
    expect("twice the product", (product + product).tolist(), [[2 * x for x in r] for r in wanted])


def cumsum(device: str) -> None:
    import torch

    offsets = torch.ops.fbgemm.asynchronous_complete_cumsum(tensor(LENGTHS, device))
    expect("offsets", offsets.tolist(), OFFSETS)


def bucketize(device: str) -> None:
    import torch

    buckets, block = 3, ROWS // 3
    lengths, indices = torch.ops.fbgemm.block_bucketize_sparse_features(
        tensor(LENGTHS, device),
        tensor(INDICES, device),
        bucketize_pos=False,
        sequence=False,
        block_sizes=tensor([block], device),
        my_size=buckets,
        weights=None,
    )[:2]
    wanted = [
        sorted(index % block for index in bag if index // block == bucket)
        for bucket in range(buckets)
        for bag in BAGS
    ]
    expect("lengths", lengths.tolist(), [len(bag) for bag in wanted])
    # The CUDA kernel fills a bag with atomic adds, in no fixed order.
    rest = iter(indices.tolist())
    expect("bags", [sorted(itertools.islice(rest, len(bag))) for bag in wanted], wanted)


def permute(device: str) -> None:
    import torch

    order, features = [2, 0, 1], [BAGS[0:2], BAGS[2:4], BAGS[4:6]]
    lengths = [[len(bag) for bag in feature] for feature in features]
    found = torch.ops.fbgemm.permute_2D_sparse_data(
        tensor(order, device, "int32"), tensor(lengths, device), tensor(INDICES, device), None
    )
    expect("lengths", found[0].tolist(), [lengths[at] for at in order])
    expect("indices", found[1].tolist(), [i for at in order for bag in features[at] for i in bag])


def _pooled_sums() -> list[list[float]]:
    return [[sum(WEIGHTS[row][column] for row in bag) for column in range(DIM)] for bag in BAGS]


def train_one_step(device: str, weights: Callable[[], Any], forward: Callable[[], Any]) -> None:
    """Check the pooled sums, then every row after the SGD step fused into the backward pass."""
    weights().detach().copy_(tensor(WEIGHTS, device, "float32"))
    pooled = forward()
    expect("sums", pooled.tolist(), _pooled_sums())
    pooled.backward(tensor(GRADIENTS, device, "float32"))
    updated = list(WEIGHTS)
    for bag, gradient in zip(BAGS, GRADIENTS):
        for row in bag:
            updated[row] = [w - LEARNING_RATE * g for w, g in zip(updated[row], gradient)]
    expect("updated weights", weights().detach().tolist(), updated)


def embedding(device: str) -> None:
    import torch

    # The training half has a module of its own from fbgemm-gpu 0.5 on.
    name = "fbgemm_gpu.split_table_batched_embeddings_ops"
    ops = importlib.import_module(
        f"{name}_training" if importlib.util.find_spec(f"{name}_training") else name
    )
    if device == "cpu":
        place = (ops.EmbeddingLocation.HOST, ops.ComputeDevice.CPU)
    else:
        place = (ops.EmbeddingLocation.DEVICE, ops.ComputeDevice.CUDA)
    table = ops.SplitTableBatchedEmbeddingBagsCodegen(
        [(ROWS, DIM, *place)], learning_rate=LEARNING_RATE, device=torch.device(device)
    )
    train_one_step(
        device,
        lambda: table.split_embedding_weights()[0],
        lambda: table(tensor(INDICES, device), tensor(OFFSETS, device)),
    )


def has_loopback() -> bool:
    """A sandbox with no network may have even that interface down."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("127.0.0.1", 9))  # looks up a route, and sends nothing
        except OSError:
            return False
    return True


def silent_backend() -> str:
    import torch.distributed as dist

    try:
        import torch.testing._internal.distributed.fake_pg  # noqa: F401  (it registers itself)
    except ImportError:  # before torch 2.1
        dist.Backend.register_backend("alone", lambda _, *place: dist.ProcessGroup(*place[:2]))
    else:
        # Under its own name, torchrec would leave the tables out of the model's state.
        dist.Backend.register_backend("alone", *dist.Backend._plugins["FAKE"], devices=["cpu"])
    return "alone"


def sharded_step(device: str) -> None:
    import torch
    import torch.distributed as dist
    import torchrec
    from torchrec.distributed import DistributedModelParallel, planner
    from torchrec.distributed.embeddingbag import EmbeddingBagCollectionSharder

    kind = torch.device(device).type
    backend, sharding = ("gloo", "table_wise") if kind == "cpu" else ("nccl", "row_wise")
    if kind == "cpu" and not has_loopback():
        backend = silent_backend()  # gloo cannot start, and one rank has nothing to send
    dist.init_process_group(backend, store=dist.HashStore(), rank=0, world_size=1)
    if backend != "alone":
        # With one rank torchrec skips most collectives, and NCCL starts only at the first.
        reduced = tensor(GRADIENTS, device, "float32")
        dist.all_reduce(reduced)
        expect("all_reduce", reduced.tolist(), GRADIENTS)

    config = torchrec.EmbeddingBagConfig(
        name="table", num_embeddings=ROWS, embedding_dim=DIM, feature_names=["feature"]
    )
    tables = torchrec.EmbeddingBagCollection(tables=[config], device=torch.device("meta"))
    sharders = [EmbeddingBagCollectionSharder(fused_params={"learning_rate": LEARNING_RATE})]
    only = planner.ParameterConstraints(sharding_types=[sharding], compute_kernels=["fused"])
    plan = planner.EmbeddingShardingPlanner(
        topology=planner.Topology(world_size=1, compute_device=kind), constraints={"table": only}
    ).plan(tables, sharders)
    model = DistributedModelParallel(
        tables, device=torch.device(device), plan=plan, sharders=sharders
    )
    chosen = model.plan.plan[""]["table"]
    expect("plan", [chosen.sharding_type, chosen.compute_kernel], [sharding, "fused"])
    batch = torchrec.KeyedJaggedTensor(
        keys=["feature"], values=tensor(INDICES, device), lengths=tensor(LENGTHS, device, "int32")
    )
    train_one_step(
        device,
        lambda: model.state_dict()["embedding_bags.table.weight"].local_shards()[0].tensor,
        lambda: model(batch).wait().values(),
    )


def torchvision_nms(device: str) -> None:
    boxes = [[0, 0, 10, 10], [1, 1, 10, 10], [20, 20, 30, 30], [21, 20, 30, 30], [0, 20, 5, 25]]
    kept = importlib.import_module("torchvision.ops").nms(
        tensor(boxes, device, "float32"), tensor([3, 4, 5, 1, 2], device, "float32"), 0.5
    )
    expect("the boxes kept", kept.tolist(), [2, 1, 4])


def torchaudio_filter(device: str) -> None:
    """From 2.1 on, a recursive filter is a kernel of torchaudio's own on a GPU too."""
    found = importlib.import_module("torchaudio.functional").lfilter(
        tensor([[float(length) for length in LENGTHS]], device, "float32"),
        tensor([1.0, -1.0], device, "float32"),
        tensor([1.0, 0.0], device, "float32"),
        clamp=False,
    )
    expect("the running sum", found.tolist(), [OFFSETS[1:]])


def genai_scale(device: str) -> None:
    """It has no CPU kernels."""
    import torch

    importlib.import_module("fbgemm_gpu.experimental.gen_ai")
    if device != "cpu":
        values = tensor([[1.0, -896.0, 2.0, 448.0] * 8] * 4, device, "bfloat16")
        scale = torch.ops.fbgemm.get_fp8_per_tensor_scale(values)
        # AMD's 8-bit floats end at 240 on some cards, and at 448 as NVIDIA's do on others.
        wanted = 240 if round(896 / scale.item()) == 240 and torch.version.hip else 448
        expect("the range that is scaled to", round(896 / scale.item()), wanted)


_OWNERS = [at for at, bag in enumerate(BAGS) for _ in bag]


def scatter_largest(device: str) -> None:
    """Its sums are torch's own operator, and the largest is not."""
    found, _ = importlib.import_module("torch_scatter").scatter_max(
        tensor(INDICES, device), tensor(_OWNERS, device)
    )
    expect("the largest of each bag", found.tolist(), [max(bag, default=0) for bag in BAGS])


def sparse_product(device: str) -> None:
    matrix = importlib.import_module("torch_sparse").SparseTensor(
        row=tensor(_OWNERS, device), col=tensor(INDICES, device), sparse_sizes=(len(BAGS), ROWS)
    )
    found = matrix.matmul(tensor(WEIGHTS, device, "float32"))
    expect("sums", found.tolist(), _pooled_sums())


def cluster_nearest(device: str) -> None:
    points = tensor([[float(index), 0.0] for index in INDICES], device, "float32")
    centres = tensor([[0.0, 0.0], [5.0, 0.0], [10.0, 0.0]], device, "float32")
    found = importlib.import_module("torch_cluster").knn(centres, points, 1)
    expect("the nearest centres", found[1].tolist(), [round(index / 5) for index in INDICES])


def spline_basis(device: str) -> None:
    basis, index = importlib.import_module("torch_spline_conv").spline_basis(
        tensor([[0.125], [0.5625]], device, "float32"),
        tensor([5], device),
        tensor([1], device, "uint8"),
        1,
    )
    expect("the basis", basis.tolist(), [[0.5, 0.5], [0.75, 0.25]])
    expect("its weights", index.tolist(), [[0, 1], [2, 3]])


def pyg_segments(device: str) -> None:
    """Each third of the rows is multiplied by its own multiple of the identity."""
    scales = [[[float(k * (r == c)) for c in range(DIM)] for r in range(DIM)] for k in (1, 2, 3)]
    found = importlib.import_module("pyg_lib").ops.segment_matmul(
        tensor(WEIGHTS, device, "float32"),
        tensor([0, 4, 8, ROWS], device),
        tensor(scales, device, "float32"),
    )
    wanted = [[(1 + at // 4) * x for x in row] for at, row in enumerate(WEIGHTS)]
    expect("the products", found.tolist(), wanted)


# Each is named for its distribution, and runs wherever that is installed.
COMPANIONS: dict[str, Callable[[str], None]] = {
    "torchvision": torchvision_nms,
    "torchaudio": torchaudio_filter,
    GENAI: genai_scale,
    "torch-scatter": scatter_largest,
    "torch-sparse": sparse_product,
    "torch-cluster": cluster_nearest,
    "torch-spline-conv": spline_basis,
    "pyg-lib": pyg_segments,
}
CHECKS: dict[str, Callable[[str], dict[str, Any] | None]] = {
    **COMPANIONS,
    "survey": survey,
    "driver": ask_driver,
    "import-torch": import_torch,
    "numpy": numpy_interop,
    "import-fbgemm": import_fbgemm,
    "import-torchrec": import_torchrec,
    "cuda-operators": cuda_operators,
    "cuda-init": cuda_init,
    "matmul": matmul,
    "cumsum": cumsum,
    "bucketize": bucketize,
    "permute": permute,
    "embedding": embedding,
    "sharded-step": sharded_step,
}


def run_check(name: str, device: str) -> dict[str, Any]:
    try:
        try:
            return {"facts": CHECKS[name](device) or {}}
        except WrongValueError as error:
            if device != "cpu":
                # A kernel that never launched leaves garbage, and its error to the next launch.
                (tensor([1], device) + tensor([1], device)).tolist()
            return {"error": str(error), "wrong": True}
    except BaseException as error:
        return {"error": describe(error)}


def describe(error: BaseException | None) -> str:
    """The error and those that it wraps, innermost first."""
    texts: list[str] = []
    while error is not None and len(texts) < 5:
        texts.insert(0, f"{type(error).__name__}: {error}"[:4000])
        error = error.__cause__
    return "\n".join(texts)


def prepare_process() -> None:
    """Leave no core file, and never hold a GPU after gpustack has been killed."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with contextlib.suppress(OSError, AttributeError):
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))


def run_logged(events: TextIO, name: str, device: str) -> dict[str, Any]:
    started = {"name": name, "stderr_at": os.fstat(2).st_size}
    print(json.dumps(started), file=events, flush=True)
    outcome = run_check(name, device)
    print(json.dumps({"name": name, **outcome}), file=events, flush=True)
    return outcome


def main(events_path: str, kind: str, *names: str) -> None:
    prepare_process()
    device = "cuda:0" if kind == "cuda" else "cpu"
    with open(events_path, "a", encoding="ascii") as events:
        for name in names:
            outcome = run_logged(events, name, device)
            # What follows a failed import, or a CUDA error, only repeats it.
            if "error" in outcome and (kind == "cuda" or name.startswith("import-")):
                break
    # Tearing down a process group, or a GPU in error, can hang.
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/pythons.py" <<'END_OF_GPUSTACK_FILE'
"""Find an interpreter of a given version."""

from __future__ import annotations

import contextlib
import os
import shutil
import sys
from pathlib import Path
from typing import Callable, Iterator, Mapping

from resolver import process
from resolver.errors import ProblemError

_ASK = (
    "import sys; print('%d.%d' % sys.version_info[:2] + 't' * ('t' in sys.abiflags),"
    " sys.implementation.name, sys.executable)"
)


def find_python(
    version: str,
    *,
    uv: str | None,
    env: Mapping[str, str],
    progress: Callable[[str], None],
    like: Path | None = None,
) -> str:
    """A CPython of `version` (`3.11`, `3.13t`), by choice the one that environment `like` has."""
    for candidate in _candidates(version, like, uv, env, progress):
        # A pyenv shim is on PATH whether or not it runs.
        with contextlib.suppress(process.ProgramMissingError):
            words = process.run([candidate, "-I", "-S", "-c", _ASK], timeout_s=30).stdout.split(
                " ", 2
            )
            if words[:2] == [version, "cpython"]:
                return os.path.realpath(words[2].rstrip("\n"))
    raise ProblemError(
        f"The lock is for Python {version}, and none was found here"
        + (" or downloaded" if uv else ""),
        f"Install it, so that `python{version}` is on PATH, or lock for another with `--python`.",
        "no-wheel-for-platform",
    )


def _candidates(
    version: str,
    like: Path | None,
    uv: str | None,
    env: Mapping[str, str],
    progress: Callable[[str], None],
) -> Iterator[str]:
    # An interpreter that was copied into the old environment goes away with it.
    if like and (like / "bin" / "python").is_symlink():
        base = (like / "bin" / "python").resolve()
        if like not in base.parents:
            yield str(base)
    found = [sys.executable]
    for name in (f"python{version}", "python3"):
        found += filter(None, (shutil.which(name, path=folder) for folder in os.get_exec_path()))
    pyenv = Path(os.environ.get("PYENV_ROOT") or os.path.expanduser("~/.pyenv"))
    found += map(str, sorted(pyenv.glob(f"versions/*/bin/python{version}"), reverse=True))
    yield from (path for path in found if like not in Path(path).resolve().parents)
    if uv:
        find = [uv, "--no-config", "python", "find", "--no-project", "--system", version]
        managed = {k: v for k, v in env.items() if k != "UV_NO_MANAGED_PYTHON"}
        managed["UV_PYTHON_PREFERENCE"] = "only-managed"
        yield process.run(find, timeout_s=60, env=managed).stdout.strip()
        progress(f"Asking uv to download Python {version}")
        install = [uv, "--no-config", "python", "install", "--no-bin", version]
        process.run(install, timeout_s=600, env=env)
        yield process.run(find, timeout_s=60, env=managed).stdout.strip()
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/records.py" <<'END_OF_GPUSTACK_FILE'
"""Compare installed files with the hashes in their packages' RECORD."""

from __future__ import annotations

import base64
import csv
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Iterable, Mapping

from resolver.standalone.manifest import sha256_of
from resolver.standalone.pins import canonical

# By a file's path: each hash that a RECORD gives it, with that package. Some files have two owners.
Hashes = Mapping[str, Mapping[str, str]]


def read_hashes(sites: Iterable[Path]) -> tuple[Hashes, set[str]]:
    """With the packages whose RECORD is itself not whole. A file with no SHA-256 has ``."""
    hashes: dict[str, dict[str, str]] = {}
    broken = set()
    for info in (info for site in sites for info in site.glob("*.dist-info")):
        name, site = canonical(info.name.partition("-")[0]), str(info.parent)
        try:
            with (info / "RECORD").open(encoding="utf-8", newline="") as file:
                rows = {path: digest for path, digest, _ in filter(None, csv.reader(file))}
        except (OSError, ValueError, csv.Error):
            rows = {}
        if not {f"{info.name}/RECORD", f"{info.name}/METADATA"} <= rows.keys():
            broken.add(name)
        for path, digest in rows.items():
            text = digest[len("sha256=") :].rstrip("=") if digest.startswith("sha256=") else ""
            hashes.setdefault(os.path.normpath(f"{site}/{path}"), {})[text] = name
    return hashes, broken


def differing(paths: Iterable[str], hashes: Hashes) -> list[str]:
    """Those that are missing, or have none of their hashes."""

    def differs(path: str) -> bool:
        try:
            digest = sha256_of(Path(path))
        except (OSError, ValueError):
            return True
        encoded = base64.urlsafe_b64encode(bytes.fromhex(digest)).rstrip(b"=").decode()
        return {encoded, digest}.isdisjoint(hashes.get(path, ()))  # some tools write hex

    paths = list(paths)
    pool = ThreadPoolExecutor(min(8, len(os.sched_getaffinity(0))))
    with pool:
        return [path for path, wrong in zip(paths, pool.map(differs, paths)) if wrong]


def damaged(sites: Iterable[Path], started_ns: int) -> list[str]:
    """The packages that uv's cache gave other files than their wheels had.

    A link to a file that uv has written since `started_ns` is of a wheel whose hash it has just
    checked. A copy has a new time whatever its source.
    """

    def just_unpacked(path: str) -> bool:
        try:
            about = os.stat(path)
        except (OSError, ValueError):
            return False
        return about.st_nlink > 1 and about.st_mtime_ns > started_ns

    hashes, names = read_hashes(sites)
    older = (path for path in hashes if "" not in hashes[path] and not just_unpacked(path))
    for path in differing((path for path in older if not path.endswith(".pyc")), hashes):
        names.update(hashes[path].values())
    return sorted(names)
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/recovery.py" <<'END_OF_GPUSTACK_FILE'
"""Hold an environment against other installs, once what a killed one left has been undone."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path
from typing import Callable, Collection, Iterator, Mapping

from resolver import interrupts
from resolver.errors import UsageError
from resolver.standalone import journal, previous, swap
from resolver.standalone.disk import remove_tree
from resolver.standalone.layout import Layout


@contextlib.contextmanager
def held(layout: Layout, progress: Callable[[str], None]) -> Iterator[Path]:
    """Yield a path to work at, on the packages' file system. It is gone afterwards."""
    site = layout.purelib
    with contextlib.ExitStack() as stack:
        # A virtual environment may be swapped by another run, so hold it as a swap does.
        if (layout.prefix / "pyvenv.cfg").is_file() and os.access(layout.prefix.parent, os.W_OK):
            stack.enter_context(swap.staging(layout.prefix, progress))
        else:
            site.mkdir(parents=True, exist_ok=True)
            stack.enter_context(swap.exclusive(site / ".gpustack-lock", progress))
        recover(site, progress)
        _tidy(layout)
        try:
            yield site / journal.WORK
        finally:
            # With a journal still there, the folder holds the only copy of the old files.
            if not (site / journal.WORK / journal.JOURNAL).exists():
                remove_tree(site / journal.WORK)
            _tidy(layout)


@contextlib.contextmanager
def changed(
    layout: Layout, remove: Collection[str], add: Mapping[str, str], progress: Callable[[str], None]
) -> Iterator[Callable[[previous.LockChange | None, bool], None]]:
    """For the holder. The change is undone, unless the function that is yielded is called.

    That takes the lock that goes with the change, and whether to keep what both replace.
    """
    work = layout.purelib / journal.WORK

    def make_final(lock: previous.LockChange | None, keep: bool) -> None:
        entry = previous.next_entry(layout.purelib)
        with previous.committing(work, entry, lock, progress, kept=keep):
            entry.parent.mkdir(exist_ok=True)
            work.rename(entry)
        _tidy(layout)

    with journal.changed(work, remove, add, [layout.root / "bin", *layout.sites]):
        yield make_final


def _tidy(layout: Layout) -> None:
    if previous.last_entry(layout.purelib):
        previous.drop(layout.prefix)  # what a swap kept is now two steps back
    previous.tidy(layout.purelib)


def recover(site: Path, progress: Callable[[str], None]) -> None:
    work = site / journal.WORK
    if (work / journal.JOURNAL).exists():
        hint = f"Delete `{work}` to go on from the environment as it is now"
        try:
            touched = journal.touched_since(work)
        except ValueError as error:
            message = f"The journal of an unfinished install cannot be read: {error}"
            raise UsageError(message, f"{hint}.", "unfinished-install") from error
        if touched:
            raise UsageError(
                f"An install was killed halfway, and something else has changed `{touched[0]}` "
                "since, which undoing the install would lose",
                f"{hint}, or restore the old files with `python3 {work / journal.UNDO}`.",
                "unfinished-install",
            )
        progress(f"Undoing an install into {site} that did not finish")
        with interrupts.deferred():
            journal.undo(work)
    remove_tree(work)
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/rollback.py" <<'END_OF_GPUSTACK_FILE'
"""Return to what the last install kept. It is an install in reverse, and as safe against kills."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path
from typing import Callable, Iterator, NamedTuple

from resolver.errors import ProblemError, UnavailableError, UsageError
from resolver.standalone import environment, fileset, journal, previous, recovery, swap
from resolver.standalone.disk import link_or_copy
from resolver.standalone.layout import Layout
from resolver.standalone.pins import canonical
from resolver.standalone.previous import Entry, LockChange
from resolver.standalone.target import Target

_FORCE = "Save what you need, and pass `--force`."


class RolledBack(NamedTuple):
    before: dict[str, str]  # each package's version
    after: dict[str, str]
    lock_dir: Path | None  # None: no lock had to change


def roll_back(target: Target, progress: Callable[[str], None], *, force: bool) -> RolledBack:
    folder, layout = target
    with _held(target, progress) as homes:
        entry = next(filter(None, map(previous.last_entry, homes)), None)
        if entry is None or not any((entry.path / n).exists() for n in (previous.VENV, "old")):
            raise ProblemError(
                f"`{folder}` keeps nothing from before its last install",
                "An install keeps one step back, until a rollback or `--drop` uses it up.",
                "nothing-kept",
            )
        lock, before = _old_lock(entry, force), _versions(target)
        if layout and entry.inode is None:
            _change_back(layout, entry, lock, progress, force)
        else:
            _swap_back(folder, entry, lock, progress, force)
        return RolledBack(before, _versions(target), lock.folder if lock else None)


def drop_kept(target: Target, progress: Callable[[str], None]) -> list[Path]:
    """Returns the folders that it removed."""
    with _held(target, progress) as homes:
        found = [home / previous.PREVIOUS for home in homes if previous.last_entry(home)]
        for home in homes:
            previous.drop(home)
    for left in filter(Path.exists, found):
        raise UnavailableError(f"Some of `{left}` could not be removed", "Check who owns it.")
    return found


@contextlib.contextmanager
def _held(target: Target, progress: Callable[[str], None]) -> Iterator[list[Path]]:
    folder, layout = target
    if layout:
        with recovery.held(layout, progress):
            yield [layout.purelib, folder]
    else:
        with swap.staging(folder, progress):
            yield [folder]


def _versions(target: Target) -> dict[str, str]:
    folder, layout = target
    found = layout.visible() if layout else environment.distributions(folder)
    return {name: each.version for name, each in found.items()}


def _old_lock(entry: Entry, force: bool) -> LockChange | None:
    if entry.lock_dir is None:
        return None
    names = list(map(os.path.basename, entry.written))
    old, now = (fileset.read(each, names) for each in (entry.path / previous.LOCK, entry.lock_dir))
    if now == old:
        return None
    lock = LockChange(entry.lock_dir, old)
    if previous.loses_edits(entry, lock) and not force:
        message = f"The lock in `{entry.lock_dir}` has changed since the install, and would be lost"
        raise UsageError(message, _FORCE)
    return lock


def _swap_back(
    folder: Path,
    entry: Entry,
    lock: LockChange | None,
    progress: Callable[[str], None],
    force: bool,
) -> None:
    old = entry.path / previous.VENV
    lost = [] if force else environment.added_by_user(folder, environment.distributions(old))
    if lost:
        message = f"`{folder}` has gained what a rollback would lose: {', '.join(lost)}"
        raise UsageError(message, _FORCE)
    since = (entry.path / previous.RECORD).stat().st_mtime
    for path in [] if force else _written_since(folder, since):
        raise UsageError(f"`{path}` has changed since the install, and would be lost", _FORCE)
    new = swap.take_out(entry, folder)
    swap.carry_over(new, folder, progress, since=since)
    swap.commit(new, folder, lock, progress, keep=False)


def _written_since(folder: Path, since: float) -> Iterator[str]:
    """Among its packages, which go as a whole. Bytecode is made again."""
    for site in environment.site_packages(folder):
        for place, folders, names in os.walk(site):
            folders[:] = [n for n in folders if not n.startswith(("__pycache__", ".gpustack-"))]
            paths = (os.path.join(place, n) for n in names if not n.startswith(".gpustack-"))
            yield from (path for path in paths if os.lstat(path).st_mtime > since)


def _change_back(
    layout: Layout,
    entry: Entry,
    lock: LockChange | None,
    progress: Callable[[str], None],
    force: bool,
) -> None:
    work = layout.purelib / journal.WORK
    steps = journal.read_steps(entry.path, work)
    for path in [] if force else journal.touched_since(entry.path, work):
        raise UsageError(f"`{path}` has changed since the install, and would be lost", _FORCE)
    # As links, so that what is kept stays whole until the change is final.
    add = {path: f"{work}/new/{number}" for number, (path, _) in enumerate(steps["old"])}
    (work / "new").mkdir(parents=True)
    for staged in add.values():
        link_or_copy(entry.path / "old" / os.path.basename(staged), staged)
    places = [*add, *(path for path, _ in steps["new"])]
    # With `force`, a package may have been replaced since by a release that has other files.
    folders = {part for path in places for part in Path(path).parts if part.endswith(".dist-info")}
    names = {canonical(folder.partition("-")[0]) for folder in folders}
    for each in layout.distributions():
        if each.name in names and each.site in layout.sites and each.info.name not in folders:
            places += [path for path in each.files() if path.startswith(f"{layout.root}/")]
    places += [cached for path in places for cached in journal.bytecode_of(path)]
    remove = {path for path in places if os.path.islink(path) or os.path.isfile(path)}
    with recovery.changed(layout, remove, add, progress) as make_final:
        journal.restore_folders(steps)
        make_final(lock, False)
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/scratch.py" <<'END_OF_GPUSTACK_FILE'
"""Temporary folders. What a killed run leaves, the next one removes."""

from __future__ import annotations

import contextlib
import fcntl
import glob
import os
import tempfile
import zlib
from pathlib import Path
from typing import Iterator

from resolver.standalone.disk import held, remove_tree

SCRIPT_PREFIX = "gpustack-script-"


@contextlib.contextmanager
def scratch_dir(parent: str | None = None) -> Iterator[Path]:
    """A private folder, which is locked for as long as it is in use."""
    home = os.path.abspath(parent or tempfile.gettempdir())
    sweep(home)
    while True:
        with contextlib.ExitStack() as stack:
            folder = Path(tempfile.mkdtemp(prefix=_prefix(), dir=home))
            try:
                stack.enter_context(held(folder))
            except FileNotFoundError:  # another run took it for abandoned
                continue
            stack.callback(remove_tree, folder)
            yield folder
            return


@contextlib.contextmanager
def gathered() -> Iterator[None]:
    """Put every temporary file of this process in one scratch folder, whoever makes it."""
    before = tempfile.tempdir
    with scratch_dir() as folder:
        try:
            tempfile.tempdir = str(folder)
            yield
        finally:
            tempfile.tempdir = before


@contextlib.contextmanager
def adopted(folder: Path) -> Iterator[None]:
    """Lock the folder that install.sh has unpacked itself into, and only then mark it as ours."""
    with held(folder):
        (folder / _prefix()).touch()
        yield


def sweep(parent: str | None = None) -> None:
    home = Path(parent or tempfile.gettempdir())
    marks = glob.glob(f"{glob.escape(str(home))}/{SCRIPT_PREFIX}*/{_prefix()}")
    for other in (*home.glob(f"{_prefix()}*"), *(Path(mark).parent for mark in marks)):
        _remove_if_abandoned(other)


def _prefix() -> str:
    """On a shared file system, a folder's lock may not be seen from another machine."""
    return f"gpustack-{zlib.crc32(os.fsencode(os.uname().nodename)):08x}-"


def _remove_if_abandoned(folder: Path) -> None:
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if os.fstat(descriptor).st_uid == os.geteuid():
                remove_tree(folder)
        finally:
            os.close(descriptor)
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/script.py" <<'END_OF_GPUSTACK_FILE'
"""install.sh's main: the same install as gpustack's, judged by a table made at lock time."""

from __future__ import annotations

import argparse
import ctypes
import json
import os
import platform
import re
import shutil
import sys
from pathlib import Path
from typing import Any, Collection

from resolver import interrupts, process
from resolver.errors import GpustackError, ProblemError, UsageError
from resolver.standalone import fileset, manifest
from resolver.standalone.bounded import read_small
from resolver.standalone.inplace import install_in_place
from resolver.standalone.installer import Job, Plan, install
from resolver.standalone.pins import parse_pins
from resolver.standalone.scratch import adopted, scratch_dir
from resolver.standalone.target import check_target, find_target
from resolver.standalone.toolenv import Tools
from resolver.standalone.verbose import show_commands

_READ = ("install.sh", "requirements.txt")
_NETWORK = re.compile(r"UV_|PIP_|SSL_C|(HTTPS?|ALL|NO)_PROXY$", re.IGNORECASE)
_UV_LOCAL = re.compile(r"UV_(CACHE_DIR|NO_CACHE|LINK_MODE|PYTHON_INSTALL_DIR)$")


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="install.sh",
        description="Install this lock, and run its kernels before keeping it.",
        epilog="example: sh install.sh --venv /opt/train --require-gpu",
    )
    add = parser.add_argument
    add(
        "--venv", default=".venv", metavar="DIR", help="an environment or a Python (default: .venv)"
    )
    add("--force", action="store_true", help="in spite of an unfit GPU, lost packages or PEP 668")
    add("--require-gpu", action="store_true", help="exit 3 unless the kernels ran on a GPU")
    add("--cpu", action="store_true", help="a CPU lock is meant, even where CUDA is present")
    add("--index-url", metavar="URL", help="a mirror of PyPI (or $UV_DEFAULT_INDEX)")
    add("--extra-index-url", action="append", default=[], metavar="URL", help="a further index")
    add("--torch-index-url", metavar="URL", help="one of PyTorch's (or $TORCH_INDEX_URL)")
    add("--pyg-index-url", metavar="URL", help="one of PyG's (or $PYG_INDEX_URL)")
    add("--find-links", action="append", default=[], metavar="DIR", help="a folder of wheels")
    add("--offline", action="store_true", help="use only --find-links and uv's cache")
    add("-v", "--verbose", action="store_true", help="show the commands that are run")
    return parser.parse_args(arguments)


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _check_platform(fits: dict[str, Any]) -> None:
    try:
        glibc = (os.confstr("CS_GNU_LIBC_VERSION") or "").partition(" ")[2]
    except (OSError, ValueError):
        glibc = ""
    if platform.machine() != fits["machine"] or not glibc:
        here = f"{platform.system()} on {platform.machine()}" + ("" if glibc else " without glibc")
        message = f"The lock is for Linux on {fits['machine']}, and this is {here}"
        raise ProblemError(message, code="no-wheel-for-platform")
    if _numbers(glibc) < _numbers(fits["glibc"]):
        message = f"The lock needs glibc {fits['glibc']} or newer, and this host has {glibc}"
        raise ProblemError(message, code="glibc-too-old")


def _visible_capabilities() -> list[str] | None:
    """As CUDA itself sees the cards. None where it cannot be asked."""
    try:
        cuda, count = ctypes.CDLL("libcuda.so.1"), ctypes.c_int()
        if cuda.cuInit(0) or cuda.cuDeviceGetCount(ctypes.byref(count)):
            return None
        found, major, minor = [], ctypes.c_int(), ctypes.c_int()
        for device in range(count.value):
            cuda.cuDeviceComputeCapability(ctypes.byref(major), ctypes.byref(minor), device)
            found.append(f"{major.value}.{minor.value}")
    except (OSError, AttributeError):
        return None
    return found


def _ask_smi(field: str) -> list[str]:
    if not shutil.which("nvidia-smi") or os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1"):
        return []
    # One field at a time: a driver that lacks one fails the whole query.
    args = ["nvidia-smi", f"--query-gpu={field}", "--format=csv,noheader"]
    return re.findall(
        r"^ *(\d+(?:\.\d+)+) *$", process.run(args, timeout_s=60).stdout, re.MULTILINE
    )


def _misfit(fits: dict[str, Any], drivers: list[str], cards: list[str]) -> ProblemError | None:
    """A card or driver that the table does not know is left to the kernels."""
    hint = "Lock for this host with `gpustack resolve`, or pass `--force` to install unchecked."
    if fits["driver"] is None:
        message = "The lock is a CPU stack, and this host has an NVIDIA GPU"
        return ProblemError(message, "Pass `--cpu` if you mean that.", "cpu-build-on-gpu-host")
    for card in cards:
        if card in fits["unfit_cards"]:
            message = f"The lock holds no code for this host's compute capability {card}"
            return ProblemError(message, hint, "arch-not-compiled")
    for driver in drivers[:1]:
        if _numbers(driver) < _numbers(fits["driver"]):
            message = f"The lock needs driver {fits['driver']} or newer, and this host has {driver}"
            return ProblemError(message, hint, "driver-too-old")
    return None


def _bundle_environment() -> dict[str, str]:
    """No setting of this host's network is read, so none that is broken can stop the install."""
    env = {
        name: value
        for name, value in os.environ.items()
        if _UV_LOCAL.match(name) or not _NETWORK.match(name)
    }
    return {**env, "UV_OFFLINE": "1", "UV_PYTHON_DOWNLOADS": "never"}


def _from_bundle(job: Job, listed: Collection[str], scratch: Path) -> Job:
    """With its own uv and wheels, whatever indexes this host has set up."""
    uv, wheels = job.lock_dir / manifest.UV, job.lock_dir / manifest.WHEELS
    if not os.access(uv, os.X_OK):  # a copy may lose the mode, and a drive may be mounted noexec
        uv = Path(shutil.copy(uv, scratch))
        uv.chmod(0o700)
    present = list(wheels.glob("*"))
    own = [path for path in present if f"{manifest.WHEELS}/{path.name}" in listed]
    # uv might prefer a stray file. Links are the exception, as uv's cache goes by a wheel's path.
    if own != present:
        wheels = scratch / manifest.WHEELS
        wheels.mkdir()
        for path in own:
            (wheels / path.name).symlink_to(path)
    return job._replace(uv=str(uv), find_links=[str(wheels)], no_index=True, uv_config=False)


def _lock_dir(script: Path) -> Path:
    """A link to the script alone is followed. A folder of links, as git-annex makes, is not."""
    beside = (script.parent / "stack.json").exists()
    return (script.parent if beside else script.resolve().parent).resolve()


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _install(lock_dir: Path, facts: dict[str, Any], options: argparse.Namespace) -> int:
    plan, fits = Plan(**facts["plan"]), facts["fits"]
    if any(fileset.place_of(lock_dir, name) != lock_dir / name for name in _READ):
        raise UsageError(
            f"The lock in `{lock_dir}` is half written, by a run that was killed or still runs",
            "Run that command again.",
            "unfinished-install",
        )
    listing, bundled = lock_dir / "requirements.txt", facts.get("bundled")
    if bundled:
        _say("Checking the bundle's files")
        files = manifest.check_files(lock_dir)
    if not listing.is_file():
        raise UsageError(f"There is no `{listing}`", "Keep install.sh with the rest of its lock.")
    pins = parse_pins(read_small(listing, 16).decode("utf-8-sig", errors="replace"), str(listing))
    if bundled:
        manifest.check_pins(pins, files)
    pinned = {pin.name: pin.version for pin in pins}
    for name, version in facts["stack"].items():
        if pinned.get(name) != version:
            message = f"`{listing}` does not pin {name} {version}, which this script is made for"
            raise UsageError(message, "Restore the lock's files from version control.")
    target, layout = found = find_target(options.venv, keeps=plan.kept)
    check_target(found, lock_dir=lock_dir, force=options.force)
    _check_platform(fits)
    drivers = _ask_smi("driver_version")
    cards = _visible_capabilities() or _ask_smi("compute_cap")
    gpu_present, cpu_meant = bool(drivers or cards), plan.cpu_asked or options.cpu
    misfit = None
    if plan.variant.startswith("rocm"):
        gpu_present = False  # those are NVIDIA's; the kernels alone judge an AMD card
    if gpu_present and not (plan.variant == "cpu" and cpu_meant):
        misfit = _misfit(fits, drivers, cards)
    if misfit and not options.force:
        raise misfit

    if bundled:
        uv, env, index, pyg = None, _bundle_environment(), "", ""
    else:
        tools = Tools(options)
        uv = tools.uv(_say)
        env, index = tools.environment(uv), tools.torch_index(facts["torch_index_url"])
        pyg = tools.pyg_index(facts["pyg_index_url"])
    job = Job(
        plan, pins, lock_dir, target, uv, env, index, _say,
        find_links=options.find_links, force=options.force, cpu=options.cpu,
        require_gpu=options.require_gpu, gpu_present=gpu_present, skip_gpu=bool(misfit),
        uv_config=True, pyg_index_url=pyg,
    )  # fmt: skip
    with scratch_dir() as scratch:
        job = _from_bundle(job, files, scratch) if bundled else job
        installed = install_in_place(job, layout) if layout else install(job)
    verdict, in_place, exit_status = installed[:3]
    for code, message in installed.warnings:
        _say(f"warning: {message} [{code}]")
    for finding in verdict["findings"]:
        _say(f"{finding['code']}: {finding['message']}\n  {finding['fix']}")
    print(f"{verdict['status']}: `{target}` " + ("is installed" if in_place else "is as it was"))
    return exit_status


def main(script: str, facts_file: str, *arguments: str) -> int:
    facts = json.loads(Path(facts_file).read_text(encoding="utf-8"))
    options = _parse(list(arguments))
    interrupts.take_over()
    if options.verbose:
        show_commands(_say)
    try:
        with adopted(Path(facts_file).parent):
            return _install(_lock_dir(Path(script)), facts, options)
    except GpustackError as error:
        _say(f"error: {error.message}" + (f" [{error.code}]" if error.code else ""))
        if error.hint:
            _say(f"hint: {error.hint}")
        return error.exit_status
    except OSError as error:
        _say(f"error: {error}")
        return 3
    except KeyboardInterrupt:
        return 130
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/standin.py" <<'END_OF_GPUSTACK_FILE'
"""Stand-ins for the NVIDIA driver's libraries, so that a CUDA fbgemm-gpu loads with no driver.

Every function of a stand-in returns an error, so it cannot make a GPU look present.
"""

from __future__ import annotations

import glob
import mmap
import os
import re
import struct
from typing import Iterable

# Each library's symbols, and their result: CUDA_ERROR_STUB_LIBRARY, NVML_ERROR_DRIVER_NOT_LOADED.
_DRIVER = {"libcuda.so.1": (r"cu[A-Z]", 34), "libnvidia-ml.so.1": (r"nvml[A-Z]", 9)}
_X86_64, _AARCH64 = 62, 183
_MAGIC = b"\x7fELF\x02\x01\x01"
_HEADER = struct.Struct("<16sHHIQQQIHHHHHH")
_SEGMENT = struct.Struct("<IIQQQQQQ")
_SECTION = struct.Struct("<IIQQQQIIQQ")
_SYMBOL = struct.Struct("<IBBHQQ")
_TAG = struct.Struct("<qQ")
_SHT_DYNAMIC, _SHT_DYNSYM = 6, 11
_DT_NEEDED, _DT_HASH, _DT_STRTAB, _DT_SYMTAB, _DT_STRSZ, _DT_SYMENT, _DT_SONAME = (
    1, 4, 5, 6, 10, 11, 14,
)  # fmt: skip
_PT_LOAD, _PT_DYNAMIC, _PT_GNU_STACK = 1, 2, 0x6474E551
_READ_EXECUTE, _READ_WRITE = 5, 6
_LARGEST_PAGE = 0x10000


def write_standins(package: str, absent: Iterable[str], folder: str) -> list[str]:
    """Write to `folder` each `absent` library that those under `package` need, and name them."""
    machine, needed, imported = 0, set(), set()
    for path in glob.glob(os.path.join(glob.escape(package), "**", "*.so"), recursive=True):
        try:
            machine, libraries, symbols = _read_imports(path)
        except (OSError, ValueError, IndexError, struct.error):
            continue  # Importing the package reports a damaged library better.
        needed.update(libraries)
        imported.update(symbols)
    names = sorted(needed.intersection(absent)) if machine in (_X86_64, _AARCH64) else []
    for name in names:
        prefix, status = _DRIVER[name]
        functions = sorted(symbol for symbol in imported if re.match(prefix, symbol))
        with open(os.path.join(folder, name), "wb") as file:
            file.write(shared_object(name, functions, status, machine))
    return names


def _read_imports(path: str) -> tuple[int, list[str], list[str]]:
    """A library's machine, the libraries that it needs, and its undefined symbols."""
    with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as data:
        magic, _, machine, _, _, _, table, *_, count, _ = _HEADER.unpack_from(data)
        if not magic.startswith(_MAGIC):
            raise ValueError(path)
        sections = [_SECTION.unpack_from(data, table + n * _SECTION.size) for n in range(count)]

        def text(section: int, offset: int) -> str:
            start = sections[section][4] + offset
            return data[start : data.find(b"\0", start)].decode()

        libraries, symbols = [], []
        for _, kind, _, _, start, size, strings, *_ in sections:
            if kind == _SHT_DYNAMIC:
                tags = _TAG.iter_unpack(data[start : start + size])
                libraries = [text(strings, value) for tag, value in tags if tag == _DT_NEEDED]
            elif kind == _SHT_DYNSYM:
                rows = _SYMBOL.iter_unpack(data[start : start + size])
                symbols = [text(strings, name) for name, _, _, home, _, _ in rows if not home]
        return machine, libraries, symbols


def shared_object(soname: str, functions: list[str], status: int, machine: int) -> bytes:
    """The smallest library that glibc loads, whose `functions` all return `status`."""
    if machine == _X86_64:
        code = struct.pack("<BIB2x", 0xB8, status, 0xC3)  # mov eax, status; ret
    else:
        code = struct.pack("<II", 0x52800000 | status << 5, 0xD65F03C0)  # mov w0, status; ret
    code_at = _HEADER.size + 4 * _SEGMENT.size
    strings, symbols = b"\0" + soname.encode() + b"\0", bytes(_SYMBOL.size)
    for name in functions:
        symbols += _SYMBOL.pack(len(strings), 0x12, 0, 1, code_at, len(code))  # a global function
        strings += name.encode() + b"\0"
    # One hash bucket, which chains every symbol from the last to the first.
    count = len(functions)
    hashes = struct.pack(f"<{count + 4}I", 1, count + 1, count, 0, *range(count))

    tags_at, tags_size = code_at + len(code), 7 * _TAG.size
    symbols_at = tags_at + tags_size
    hashes_at = symbols_at + len(symbols)
    strings_at = hashes_at + len(hashes)
    size = strings_at + len(strings)
    tags = [
        (_DT_SONAME, 1),
        (_DT_SYMTAB, symbols_at),
        (_DT_SYMENT, _SYMBOL.size),
        (_DT_HASH, hashes_at),
        (_DT_STRTAB, strings_at),
        (_DT_STRSZ, len(strings)),
        (0, 0),
    ]
    # The loader writes to the tags, and hardened systems refuse writable code: map the file twice.
    copy = (size // _LARGEST_PAGE + 1) * _LARGEST_PAGE
    segments = [
        (_PT_LOAD, _READ_EXECUTE, 0, 0, 0, size, size, _LARGEST_PAGE),
        (_PT_LOAD, _READ_WRITE, 0, copy, copy, size, size, _LARGEST_PAGE),
        (_PT_DYNAMIC, _READ_WRITE, tags_at, copy + tags_at, 0, tags_size, tags_size, 8),
        (_PT_GNU_STACK, _READ_WRITE, 0, 0, 0, 0, 0, 16),
    ]
    header = _HEADER.pack(
        _MAGIC, 3, machine, 1, 0, _HEADER.size, 0, 0, _HEADER.size, _SEGMENT.size, 4, 0, 0, 0
    )
    header += b"".join(_SEGMENT.pack(*segment) for segment in segments)
    return header + code + b"".join(_TAG.pack(*tag) for tag in tags) + symbols + hashes + strings
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/swap.py" <<'END_OF_GPUSTACK_FILE'
"""Build an environment beside its target, and put it in place in one step."""

from __future__ import annotations

import base64
import contextlib
import fcntl
import hashlib
import os
import shutil
from pathlib import Path
from typing import Callable, Iterator

from resolver.errors import UnavailableError
from resolver.standalone import previous
from resolver.standalone.disk import exchange, link_or_copy, remove_tree
from resolver.standalone.environment import loose_files, site_packages

_NEW, _OLD, _LOCK = ".gpustack-new", ".gpustack-old", ".gpustack-lock"
_SAVED = "bin/activate.saved-"
_SCRIPT_BYTES = 1 << 20


def _beside(target: Path, suffix: str) -> Path:
    return target.with_name(target.name + suffix)


def staged(target: Path) -> Path:
    return _beside(target, _NEW)


def take_out(entry: previous.Entry, target: Path) -> Path:
    """Stage the environment that is kept. It goes back unless it is committed."""
    _mark(entry.path / previous.VENV, entry).mkdir(parents=True)
    return (entry.path / previous.VENV).rename(staged(target))


def _mark(kept: Path, entry: previous.Entry) -> Path:
    return kept / previous.PREVIOUS / entry.path.name


def is_swappable(target: Path) -> bool:
    """Whether it is a virtual environment, or will be one again once it is recovered."""
    return any((each / "pyvenv.cfg").is_file() for each in (target, _beside(target, _OLD)))


@contextlib.contextmanager
def staging(target: Path, progress: Callable[[str], None]) -> Iterator[Path]:
    """Hold the target against other runs, and yield the path to build at. It is gone afterwards."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with exclusive(_beside(target, _LOCK), progress):
        recover(target)
        if os.path.lexists(staged(target)):
            message = f"`{staged(target)}` is left of an earlier run, and cannot be removed"
            raise UnavailableError(message, "Remove it as its owner.")
        try:
            yield staged(target)
        finally:
            recover(target)


def recover(target: Path) -> None:
    """The old environment's name is the journal: alone, it shows a swap that stopped halfway."""
    old = _beside(target, _OLD)
    if old.is_dir() and not target.exists():
        old.rename(target)
    entry = previous.last_entry(target)
    for leftover in filter(Path.is_dir, (old, staged(target))):
        # What was swapped out is known by its inode, and what a rollback took by its mark.
        if (
            entry
            and entry.kept
            and (leftover.stat().st_ino == entry.inode or _mark(leftover, entry).exists())
        ):
            leftover.rename(entry.path / previous.VENV)
        else:
            remove_tree(leftover)
    previous.tidy(target)  # first, as the lock is finished on the word of an entry that may go
    if entry and entry.inode is not None:
        kept = entry.path / previous.VENV
        for home in (kept, *site_packages(kept)) if kept.is_dir() else (target,):
            previous.drop(home)


@contextlib.contextmanager
def exclusive(path: Path, progress: Callable[[str], None]) -> Iterator[None]:
    while True:
        with path.open("w") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                progress("Waiting for another install into the same environment")
                fcntl.flock(file, fcntl.LOCK_EX)
            except OSError:
                progress("This file system has no locks: run one install at a time")
            # The run before us removes the file, and a lock on a removed file holds nobody off.
            if os.fstat(file.fileno()).st_nlink:
                try:
                    yield
                finally:
                    path.unlink()
                return


def commit(
    new: Path,
    target: Path,
    lock: previous.LockChange | None,
    progress: Callable[[str], None],
    *,
    keep: bool,
) -> None:
    """Put `new` and the lock in place, both or neither. `keep` is for what they replace."""
    entry, kept = previous.next_entry(target), keep and (target / "pyvenv.cfg").is_file()
    inode = target.stat().st_ino if kept else None
    draft = new / entry.relative_to(target)
    with previous.committing(draft, entry, lock, progress, kept=kept, inode=inode):
        if not target.exists():
            new.rename(target)
        elif not exchange(new, target):
            target.rename(_beside(target, _OLD))
            new.rename(target)
    recover(target)


def carry_over(
    new: Path, target: Path, progress: Callable[[str], None], *, since: float | None = None
) -> None:
    """Give `new` the user's own files. `since` is when it last had them, if it is a kept one."""
    if not target.exists():
        return

    def is_news(relative: str) -> bool:
        return since is None or (target / relative).lstat().st_mtime > since

    for relative in loose_files(target):
        if relative.startswith(_SAVED) and not is_news(relative):
            continue
        if since is not None:
            _make_way(new, relative)
        if not os.path.lexists(new / relative):
            link_or_copy(target / relative, new / relative)
    if (target / "bin" / "activate").is_file() and is_news("bin/activate"):
        _save_activate(new, target, progress)
    shutil.copymode(target, new)


def _make_way(kept: Path, relative: str) -> None:
    """Take out what stood there before, and never reach through a link to do so."""
    place = kept
    for part in Path(relative).parts:
        place /= part
        if place.is_symlink() or not place.is_dir():
            with contextlib.suppress(FileNotFoundError):
                place.unlink()
            return
    remove_tree(place)


def _save_activate(new: Path, target: Path, progress: Callable[[str], None]) -> None:
    """People add their own lines to it, which cannot be told from those of its maker."""
    old, other = (target / "bin" / "activate").read_bytes(), new / "bin" / "activate"
    name = _SAVED + hashlib.sha256(old).hexdigest()[:8]
    if not other.is_file() or old != other.read_bytes():
        if not (new / name).exists():
            link_or_copy(target / "bin" / "activate", new / name)
        progress(f"The old `bin/activate` differs from the new one, and is kept as `{name}`")


def relocate(new: Path) -> None:
    """Point the scripts at their final place, which is this one without the suffix.

    uv's relocatable environments would spare us this, but their `activate` fails under dash.
    """
    rewritten = {}
    for path in [new / "pyvenv.cfg", *(new / "bin").iterdir()]:
        if path.is_symlink() or not path.is_file() or path.stat().st_size > _SCRIPT_BYTES:
            continue
        before = path.read_bytes()
        data = before.replace(_NEW.encode(), b"")
        if data != before and b"\0" not in data:
            _rewrite(path, data)
            digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=")
            rewritten[b"../../../bin/" + os.fsencode(path.name)] = b"sha256=%s,%d" % (
                digest,
                len(data),
            )
    for site in site_packages(new):
        for record in site.glob("*.dist-info/RECORD"):
            rows = [row.partition(b",") for row in record.read_bytes().splitlines()]
            if any(name in rewritten for name, _, _ in rows):
                lines = (name + comma + rewritten.get(name, rest) for name, comma, rest in rows)
                _rewrite(record, b"\n".join(lines) + b"\n")


def _rewrite(path: Path, data: bytes) -> None:
    """As a new file, since the old one may be a hard link into uv's cache."""
    mode = path.stat().st_mode
    path.unlink()
    path.write_bytes(data)
    path.chmod(mode)
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/target.py" <<'END_OF_GPUSTACK_FILE'
"""Whether a target is swapped for a new environment or changed in place, and whether it may be."""

from __future__ import annotations

import os
import shutil
from pathlib import Path
from typing import Collection, Iterable, NamedTuple

from resolver.errors import ProblemError, UnavailableError, UsageError
from resolver.standalone import environment
from resolver.standalone.environment import added_by_user, folder_of, holds_cuda
from resolver.standalone.layout import Layout, interpreter_of, survey

_ELSEWHERE = "Name a new folder or a virtual environment with `--venv DIR`."
_MIB = 1024 * 1024


class Target(NamedTuple):
    folder: Path
    layout: Layout | None = None  # for one that is changed in place


def find_target(
    place: str | os.PathLike[str],
    *,
    keeps: Collection[str] = (),
    running_from: str | None = None,
    in_place: bool = False,
) -> Target:
    """Only a virtual environment can be swapped, and only if nothing in it has to stay."""
    folder, python = folder_of(place), interpreter_of(place)
    in_use = running_from is not None and folder == Path(running_from).resolve()
    if python and (in_place or keeps or in_use or not _is_virtual(folder)):
        layout = survey(python)
        return Target(layout.prefix, layout)
    if keeps:
        raise UsageError(
            f"`{folder}` is not an environment, so it has no {', '.join(keeps)} to keep",
            "Name the environment or the interpreter that has it with `--venv`.",
        )
    return Target(folder)


def python_at(place: str | os.PathLike[str]) -> str | None:
    """The version of the target's Python, if it has one. One prefix may hold several."""
    folder, python = folder_of(place), interpreter_of(place)
    if python and not _is_virtual(folder):
        return survey(python).version
    return environment.python_of(folder)


def _is_virtual(folder: Path) -> bool:
    return (folder / "pyvenv.cfg").is_file() and not (folder / "conda-meta").is_dir()


def check_target(target: Target, *, lock_dir: Path, force: bool) -> None:
    folder, layout = target
    if layout is None:
        reason = _obstacle(folder, lock_dir)
        if reason:
            raise UsageError(f"`{folder}` {reason}", _ELSEWHERE)
        if not _writable(folder.parent):
            raise UnavailableError(f"The folder that holds `{folder}` is not writable", _ELSEWHERE)
        if not _writable(folder):
            raise UnavailableError(f"`{folder}` is not writable", _ELSEWHERE)
        return
    if layout.managed and not force:
        raise UsageError(
            f"`{layout.python}` is externally managed: the system's own tools may rest on it",
            f"{_ELSEWHERE} In a container, `--force` installs into it all the same.",
        )
    for site in layout.sites:
        if not _writable(site):
            raise UnavailableError(f"`{site}` is not writable", _ELSEWHERE)


def _writable(folder: Path) -> bool:
    return os.access(nearest_folder(folder), os.W_OK | os.X_OK)


def _obstacle(target: Path, lock_dir: Path) -> str | None:
    swap = "so it cannot be swapped for a new environment"
    if any(parent.is_file() for parent in (target, *target.parents)):
        return "is not a folder"
    if (target / "conda-meta").is_dir():
        return "is a conda environment with no Python in it"
    if target.exists() and any(target.iterdir()) and not (target / "pyvenv.cfg").is_file():
        if any(target.glob("bin/python*")) or any(target.glob("lib/python3*/os.py")):
            return "is a system Python with no `bin/python3` that runs: name its interpreter"
        return "is a folder with other things in it, not a virtual environment"
    if os.path.ismount(target):
        return f"is a mount point, {swap}"
    for what, path in (("the current folder", Path.cwd()), ("the lock", lock_dir.resolve())):
        if target in (path, *path.parents):
            return f"holds {what}, {swap}"
    return None


def check_python(layout: Layout, wanted: str) -> None:
    if layout.version != wanted:
        raise ProblemError(
            f"The lock is for Python {wanted}, and `{layout.python}` is Python {layout.version}",
            f"Lock with `--python {layout.version}`, or name another environment with `--venv`.",
            "no-wheel-for-platform",
        )


def check_keeps_cuda(target: Target) -> None:
    folder, layout = target
    if holds_cuda(layout.path if layout else environment.site_packages(folder)):
        raise UsageError(
            f"`{folder}` holds a CUDA stack, and this would put a CPU stack in its place",
            "Pass `--cpu` if you mean that. For a GPU elsewhere, lock with `--driver` and `--gpu`.",
        )


def check_nothing_lost(target: Path, keeping: Iterable[str]) -> None:
    lost = added_by_user(target, keeping)
    if lost:
        raise UsageError(
            f"`{target}` holds what the lock lacks, which would be lost: {', '.join(lost)}",
            "Name the packages to keep in `gpustack resolve`, or pass `--force` to drop them.",
        )


def check_space(needed_mib: int, folders: Iterable[Path]) -> None:
    for folder in folders:
        free_mib = shutil.disk_usage(nearest_folder(folder)).free // _MIB
        if free_mib < needed_mib:
            raise UnavailableError(
                f"The stack needs about {needed_mib} MiB, and the disk of `{folder}` has "
                f"{free_mib} MiB free",
                "Free some, or move `--venv` and `UV_CACHE_DIR` to a larger disk. If the wheels "
                "are in uv's cache already, `--force` goes ahead.",
            )


def nearest_folder(path: Path) -> Path:
    return next(folder for folder in (path, *path.parents) if folder.is_dir())
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/toolenv.py" <<'END_OF_GPUSTACK_FILE'
"""Which of uv and pip install.sh runs, with which indexes and network settings."""

from __future__ import annotations

import argparse
import os
import re
import shutil
from typing import Callable

from resolver import process
from resolver.standalone import mirrors
from resolver.standalone.mirrors import as_url
from resolver.standalone.pipconfig import pip_settings

_UV_NETWORK = re.compile(
    r"UV_.*(INDEX|CACHE|HTTP|CERT|TLS|OFFLINE|KEYRING|CREDENTIALS|LINK_MODE|INSECURE_HOST|PYTHON_)"
)
_PIP_ELSEWHERE = {"PIP_USER", "PIP_TARGET", "PIP_PREFIX", "PIP_ROOT"}
_SYSTEM_CERTS = "/etc/ssl/certs"
# An older one refuses `===` beside hashes, and a much older one ignores the mirror and `--offline`.
_OLDEST_UV = (0, 12, 11)


class Tools:
    """From install.sh's options, the variables and pip's files."""

    def __init__(self, options: argparse.Namespace) -> None:
        self._options, self._pip = options, pip_settings(os.environ)
        words = [*options.extra_index_url, *mirrors.uv_variable_addresses(os.environ)]
        self._known = [_named(word) for word in (*words, *mirrors.pip_addresses(self._pip))]

    def uv(self, progress: Callable[[str], None]) -> str | None:
        """uv is much the faster, but reads none of pip's settings: with a mirror there, use pip."""
        uv = shutil.which("uv")
        why_not = uv and self._against(uv)
        if why_not:
            progress(f"Using pip, which is slower than uv: {why_not}")
            return None
        return uv

    def _against(self, uv: str) -> str | None:
        if not self._mirror() and {"index-url", "no-index"} & self._pip.keys():
            return "only pip's settings say which index to use, and uv does not read them"
        version = _version_of(uv)
        if version >= _OLDEST_UV:
            return None
        if not version:
            return f"`{uv} --version` gives no version"
        found, oldest = (".".join(map(str, each)) for each in (version, _OLDEST_UV))
        return f"`{uv}` is {found}, and this lock's exact pins with hashes need {oldest} or newer"

    def torch_index(self, default: str) -> str:
        """As gpustack chooses it, but for TOML files, which Python 3.7 cannot read."""
        variable = os.environ.get(mirrors.TORCH_VARIABLE, "").strip()
        url = (
            self._options.torch_index_url
            or (mirrors.is_stable_mirror(variable) and variable)
            or mirrors.torch_mirror_among(self._known)
            or default
        )
        return mirrors.torch_root(as_url(self._usable(url)))

    def pyg_index(self, default: str) -> str:
        url = self._options.pyg_index_url or mirrors.pyg_page_among(self._options.find_links)
        url = url or os.environ.get(mirrors.PYG_VARIABLE, "").strip()
        return mirrors.pyg_root(as_url(self._usable(url))) if url else default

    def environment(self, uv: str | None) -> dict[str, str]:
        env = {
            name: value
            for name, value in os.environ.items()
            if name not in _PIP_ELSEWHERE
            and (not name.startswith("UV_") or _UV_NETWORK.match(name))
        }
        options, pip = self._options, self._pip
        for url in (*options.find_links, *(url for url, _ in self._known)):
            mirrors.check_address(url)
        mirrors.check_proxies(env, pip.get("proxy"))
        # The PyTorch index has old copies of ordinary packages, at which uv would stop searching.
        for name in env.keys() & mirrors.UV_INDEXES:
            kept = [word for word in env.pop(name).split() if not _is_torch(word)]
            env.update({name: " ".join(kept)} if kept else {})
        mirror = self._mirror()
        extra = " ".join(self._usable(u) for u in options.extra_index_url if not _is_torch(u))
        if uv:
            chosen = {"UV_DEFAULT_INDEX": mirror, "UV_OFFLINE": "1" * options.offline}
            if extra:
                chosen.update(UV_INDEX=extra, UV_INDEX_STRATEGY="unsafe-best-match")
            chosen.update({k: v for k, v in _pips_network(pip).items() if not _is_set(k)})
        else:
            chosen = {"PIP_INDEX_URL": _named(mirror)[0], "PIP_EXTRA_INDEX_URL": extra}
            chosen.update(PIP_NO_INDEX="1" * options.offline, PIP_USER="0")
            if not (pip.get("cert") or _is_set("REQUESTS_CA_BUNDLE") or _is_set("CURL_CA_BUNDLE")):
                chosen["PIP_CERT"] = _existing(env.get("SSL_CERT_FILE"))
        return {**env, **{name: value for name, value in chosen.items() if value}}

    def _mirror(self) -> str:
        if self._options.index_url:
            return self._usable(self._options.index_url)
        values = (os.environ.get(name, "") for name in ("UV_DEFAULT_INDEX", "UV_INDEX_URL"))
        return next((value for value in values if value and not _is_torch(value)), "")

    def _usable(self, url: str) -> str:
        mirrors.check_address(url)
        lenders = [self._options.index_url or "", *(each for each, _ in self._known)]
        return mirrors.with_login(url, [*lenders, os.environ.get(mirrors.TORCH_VARIABLE, "")])


def _version_of(uv: str) -> tuple[int, ...]:
    """Empty for one that does not run, as a pyenv shim may not."""
    try:
        said = process.run([uv, "--version"], timeout_s=60).stdout
    except process.ProgramMissingError:
        return ()
    found = re.match(r"uv (\d+)\.(\d+)\.(\d+)", said)
    return tuple(map(int, found.groups())) if found else ()


def _pips_network(pip: dict[str, str]) -> dict[str, str]:
    """pip's certificates and proxy, as the variables that give them to uv."""
    bundles = (pip.get("cert"), *map(os.environ.get, ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")))
    found = {"SSL_CLIENT_CERT": _existing(pip.get("client-cert"))}
    if not _is_set("SSL_CERT_FILE") and _existing(*bundles):
        # pip trusts the system's store as well as its bundle.
        found.update(SSL_CERT_FILE=_existing(*bundles))
        found.update(SSL_CERT_DIR=_SYSTEM_CERTS if os.path.isdir(_SYSTEM_CERTS) else "")
    if "proxy" in pip and not _is_set("ALL_PROXY"):
        proxy = pip["proxy"] if "://" in pip["proxy"] else f"http://{pip['proxy']}"
        found.update(HTTP_PROXY=proxy, HTTPS_PROXY=proxy)
    return found


def _named(word: str) -> tuple[str, str]:
    """The address and the name of `NAME=URL`, or of a URL."""
    match = re.fullmatch(r"([\w.-]+)=(.+)", word)
    return (match[2], match[1]) if match else (word, "")


def _is_torch(word: str) -> bool:
    return mirrors.is_torch_variant(*_named(word))


def _is_set(name: str) -> bool:
    return bool(os.environ.get(name) or os.environ.get(name.lower()))


def _existing(*paths: str | None) -> str:
    return next(filter(os.path.isfile, (os.path.expanduser(p) for p in paths if p)), "")
END_OF_GPUSTACK_FILE

cat >"$work/resolver/standalone/verbose.py" <<'END_OF_GPUSTACK_FILE'
"""`--verbose`: each command that is run, as a shell would take it."""

from __future__ import annotations

import functools
import os
import shlex
from typing import Callable, Mapping, Sequence

from resolver import process
from resolver.errors import redact

# These say where packages come from, and on which GPU a check runs. Others may hold a secret.
_VARIABLES = (
    "UV_DEFAULT_INDEX",
    "UV_INDEX",
    "UV_FIND_LINKS",
    "UV_OFFLINE",
    "CUDA_VISIBLE_DEVICES",
    "HIP_VISIBLE_DEVICES",
)


def show_commands(say: Callable[[str], None]) -> None:
    process.watchers[:] = [functools.partial(_show, say)]


def _show(say: Callable[[str], None], args: Sequence[str], env: Mapping[str, str] | None) -> None:
    env = env or {}
    own = [name for name in _VARIABLES if name in env and env[name] != os.environ.get(name)]
    words = [f"{name}={_word(env[name])}" for name in own] + list(map(_word, args))
    say(f"+ {' '.join(words)}")


def _word(text: str) -> str:
    """Redacted before it is quoted, as quoting splits a password that holds an apostrophe."""
    lines = len(text.strip().splitlines())
    return shlex.quote(f"<a script of {lines} lines>" if lines > 1 else redact(text).strip("\n"))
END_OF_GPUSTACK_FILE

main='import atexit, shutil, sys; sys.path.insert(0, sys.argv.pop(1))
atexit.register(shutil.rmtree, sys.path[0], ignore_errors=True)
from resolver.standalone.script import main
sys.exit(main(*sys.argv[1:]))'
# Python takes our place, so that a signal for this script stops the install.
exec "$python" -I -B -c "$main" "$work" "$0" "$work/facts.json" "$@"
}
