"""Name the cause when there are signs of an NVIDIA GPU and no working driver."""

from resolver.detect.kernel import Kernel
from resolver.detect.reading import ReadingFault
from resolver.runtime.errors import UnavailableError

_OTHERWISE = (
    "To go on without this machine's driver, describe a host with `--driver` and `--gpu`, "
    "or ask for a CPU stack with `--cpu`."
)
_CONTAINER = "In a container, start it with GPUs (`docker run --gpus all`, `apptainer run --nv`)."
_LOG = "`sudo dmesg | grep NVRM` shows the driver's own reason."


def broken_driver(fault: ReadingFault | None, kernel: Kernel, *, libcuda: bool) -> UnavailableError:
    problem, remedy = _explain(fault, kernel, libcuda)
    message = f"{problem}; {fault.detail}" if fault else problem
    return UnavailableError(message, f"{remedy} {_OTHERWISE}", code="driver-not-loaded")


def _explain(fault: ReadingFault | None, kernel: Kernel, libcuda: bool) -> tuple[str, str]:
    module = f"kernel module {kernel.driver}" if kernel.driver else "kernel module"
    match fault.cause if fault else None:
        case "mismatch":
            return (
                f"The NVIDIA driver's libraries do not match its loaded {module}",
                "Reboot: this is usual after a driver upgrade.",
            )
        case "no-permission":
            return (
                "This user may not open the NVIDIA driver",
                "Check the owner and mode of `/dev/nvidia*`.",
            )
        case "timeout":
            return "The NVIDIA driver hangs", f"Try again, or reboot. {_LOG}"
        case "refused":
            return (
                "The NVIDIA driver gives no access to a GPU",
                f"Restart the container, if this is one. {_LOG}",
            )
        case "no-devices":
            return _no_devices()
        case "not-loaded" if kernel.driver:
            return (
                f"The NVIDIA {module} is loaded, but cannot be reached",
                f"Check that `/dev/nvidiactl` exists. {_CONTAINER}",
            )
        case "not-loaded":
            return _not_loaded(kernel)
    if kernel.driver and not libcuda:
        return (
            f"The NVIDIA {module} is loaded, but the driver's `libcuda.so.1` is missing",
            f"{_CONTAINER} Elsewhere, install the libraries of driver {kernel.driver}.",
        )
    if kernel.driver:
        return _no_devices()
    if kernel.pci:
        return _not_loaded(kernel)
    sign = f", though `{kernel.other_sign}` exists" if kernel.other_sign else ""
    return (
        f"The NVIDIA driver's version and GPUs could not be read{sign}",
        f"Reinstall the driver (under WSL2, the Windows one). {_CONTAINER}",
    )


def _no_devices() -> tuple[str, str]:
    return (
        "The NVIDIA driver finds no GPU",
        "In a job or a container, ask for a GPU. Elsewhere, check the kind of kernel module: "
        f"Blackwell needs the open one, and cards before Turing the proprietary one. {_LOG}",
    )


def _not_loaded(kernel: Kernel) -> tuple[str, str]:
    install = "Install the driver, or load it with `sudo modprobe nvidia`; Secure Boot can bar it."
    if not kernel.pci:
        return "The NVIDIA driver is not loaded, and no NVIDIA GPU shows on the PCI bus", install
    gpu = kernel.pci[0]
    if gpu.module == "nvidia":
        return f"The driver of the NVIDIA GPU at {gpu.address} cannot be reached", _CONTAINER
    problem = f"There is an NVIDIA GPU at {gpu.address}, but the NVIDIA driver is not loaded"
    if gpu.module:
        return f"{problem}: `{gpu.module}` holds the card", f"Unload `{gpu.module}`. {install}"
    return problem, install
