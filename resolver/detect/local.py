"""Detect this machine. One with NVIDIA hardware never comes out as a CPU host."""

import os
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from resolver.detect.amd import detect_amd, outranked
from resolver.detect.faults import broken_driver
from resolver.detect.gpu_names import capability_of
from resolver.detect.kernel import KFD, has_libcuda, jetson_model, read_kernel
from resolver.detect.nvml import read_nvml
from resolver.detect.reading import Card, DriverReading, ReadingFault
from resolver.detect.smi import read_smi
from resolver.detect.system import local_platform
from resolver.detect.values import quoted
from resolver.detect.visibility import HiddenGpusError, visible_cards
from resolver.model.finding import Notice
from resolver.model.host import Gpu, Host
from resolver.model.nvidia import Nvidia
from resolver.runtime.errors import UnavailableError

# Without persistence mode, the driver takes seconds to wake each card of a large node.
_TIMEOUT_S = 30
_HIDING_VARIABLES = ("CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES")


class Detection(Struct, frozen=True):
    host: Host
    notices: tuple[Notice, ...] = ()


def detect_host(
    nvidia: Nvidia,
    *,
    environ: Mapping[str, str] = os.environ,
    root: Path = Path("/"),
    timeout_s: float = _TIMEOUT_S,
    rocm: bool = False,
) -> Detection:
    """Raises UnavailableError for a broken driver, and where every card is hidden.

    NVIDIA's cards come first, then AMD's accelerators. With `rocm`, for a stack that is already
    chosen, any AMD card comes first.
    """
    if not os.path.exists(root / KFD):
        return _detect_nvidia(nvidia, environ, root, timeout_s)

    def with_amd() -> Detection:
        gpus, notices = detect_amd(environ, root, any_card=rocm)
        return Detection(replace(local_platform(root=root), gpus=gpus), notices)

    if rocm and (found := with_amd()).host.gpus:
        return found
    try:
        found = _detect_nvidia(nvidia, environ, root, timeout_s)
    except UnavailableError:
        # A cluster's one image may put NVIDIA's tools on its AMD nodes.
        if read_kernel(root).shows_nvidia or not (found := with_amd()).host.gpus:
            raise
        return found
    if found.host.gpus:
        return Detection(found.host, (*found.notices, *outranked(root)))
    return with_amd()


def detect_host_to_judge(
    nvidia: Nvidia,
    *,
    environ: Mapping[str, str] = os.environ,
    root: Path = Path("/"),
    rocm: bool = False,
) -> Detection:
    """Detect this machine, in order to judge a lock or a build against it.

    Hiding some cards chooses among them. Hiding all of them chooses none, so they all count: what
    is installed now will meet them once the variable is gone. A notice then says so.
    """
    try:
        return detect_host(nvidia, environ=environ, root=root, rocm=rocm)
    except HiddenGpusError as error:
        notice = Notice("gpu-unavailable", f"{error.message}. Hidden cards are still judged")
    unhidden = {name: value for name, value in environ.items() if name not in _HIDING_VARIABLES}
    found = detect_host(nvidia, environ=unhidden, root=root, rocm=rocm)
    return Detection(found.host, (notice, *found.notices))


def _detect_nvidia(
    nvidia: Nvidia, environ: Mapping[str, str], root: Path, timeout_s: float
) -> Detection:
    host, reading, notices = _survey(environ, root, timeout_s)
    cards = [_with_capability(card, nvidia) for card in reading.cards]
    visible, doubts = visible_cards(cards, environ)
    gpus = tuple(Gpu(name=card.name, sm=card.sm) for card in visible)
    unreadable = [
        Notice("gpu-unreadable", f"A GPU did not answer, and is left out: {quoted(said, 160)}")
        for said in reading.unreadable
    ]
    unknown = [
        Notice(
            "capability-unknown",
            f"The compute capability of {gpu} could not be found. Give it, as in `--gpu 8.6`.",
        )
        for gpu in dict.fromkeys(gpus)
        if gpu.sm is None
    ]
    return Detection(replace(host, gpus=gpus), (*notices, *unreadable, *doubts, *unknown))


def detect_driver(*, environ: Mapping[str, str] = os.environ, root: Path = Path("/")) -> Detection:
    """This machine with its driver and without its cards, so hidden ones are no obstacle."""
    host, _, notices = _survey(environ, root, _TIMEOUT_S)
    return Detection(host, notices)


def _survey(
    environ: Mapping[str, str], root: Path, timeout_s: float
) -> tuple[Host, DriverReading, tuple[Notice, ...]]:
    host = local_platform(root=root)
    if host.os == "windows":
        raise UnavailableError(
            "gpustack cannot detect GPUs on Windows",
            "Run it under WSL2, or describe a Linux host with `--driver` and `--gpu`.",
        )
    answer = _ask_driver(environ, root, timeout_s)
    if isinstance(answer, DriverReading):
        reading, notices = _from_answer(answer, environ, root)
    elif host.os == "jetson" and (answer is None or answer.cause == "no-answer"):
        reading, notices = _from_jetson_files(root)
    else:
        reading, notices = _from_kernel_files(answer, environ, root)
    if any("(nvgpu)" in (card.name or "") for card in reading.cards):
        host = replace(host, os="jetson")
    return replace(host, driver=reading.driver, cuda=reading.cuda), reading, notices


def _ask_driver(
    environ: Mapping[str, str], root: Path, timeout_s: float
) -> DriverReading | ReadingFault | None:
    """The first whole reading, else a partial one, else the most telling fault."""
    nvml = read_nvml(environ, timeout_s)
    if isinstance(nvml, DriverReading) and nvml.driver and all(card.name for card in nvml.cards):
        return nvml
    smi = read_smi(environ, root, timeout_s)
    readings = [answer for answer in (smi, nvml) if isinstance(answer, DriverReading)]
    faults = [answer for answer in (smi, nvml) if isinstance(answer, ReadingFault)]
    if readings:
        return readings[0]
    return min(faults, key=lambda fault: fault.cause == "no-answer", default=None)


def _from_answer(
    reading: DriverReading, environ: Mapping[str, str], root: Path
) -> tuple[DriverReading, tuple[Notice, ...]]:
    if reading.driver is None:
        kernel = read_kernel(root)
        if kernel.driver is None:
            fault = ReadingFault("no-answer", "the driver lists a GPU, and no version of its own")
            raise broken_driver(fault, kernel, libcuda=has_libcuda(root, environ))
        reading = replace(reading, driver=kernel.driver)
    if reading.cuda:
        return reading, ()
    message = (
        f"Driver {reading.driver} reports no CUDA version, so its `libcuda.so.1` may be missing "
        "or broken. A container needs `compute` in `NVIDIA_DRIVER_CAPABILITIES`."
    )
    return reading, (Notice("cuda-version-unknown", message),)


def _from_jetson_files(root: Path) -> tuple[DriverReading, tuple[Notice, ...]]:
    reading = DriverReading(driver=read_kernel(root).driver, cards=(Card(name=jetson_model(root)),))
    message = "This Jetson has no working `nvidia-smi`, so its GPU is taken from the board's name."
    return reading, (Notice("driver-not-asked", message),)


def _from_kernel_files(
    fault: ReadingFault | None, environ: Mapping[str, str], root: Path
) -> tuple[DriverReading, tuple[Notice, ...]]:
    kernel = read_kernel(root)
    if fault is None and not kernel.shows_nvidia:
        return DriverReading(), ()
    libcuda = has_libcuda(root, environ)
    condemned = fault is not None and fault.cause != "no-answer"
    if condemned or not (kernel.driver and kernel.cards and libcuda):
        raise broken_driver(fault, kernel, libcuda=libcuda)
    why = fault.detail if fault else "neither NVML nor `nvidia-smi` is installed"
    message = (
        f"The driver and GPUs are taken from the kernel's files, which do not show whether CUDA "
        f"works: {why}."
    )
    return DriverReading(driver=kernel.driver, cards=kernel.cards), (
        Notice("driver-not-asked", message),
    )


def _with_capability(card: Card, nvidia: Nvidia) -> Card:
    return card if card.sm or not card.name else replace(card, sm=capability_of(card.name, nvidia))
