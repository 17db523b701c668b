"""Stand-ins for an NVIDIA machine: its nvidia-smi, its NVML library and its kernel's files."""

import json
import shlex
import shutil
import subprocess
import sys
import uuid
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

from resolver.model.codec import convert
from resolver.model.nvidia import Nvidia
from resolver.paths import matrices_dir

NOT_LOADED = "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.\n"
MISMATCH = "Failed to initialize NVML: Driver/library version mismatch\n"


class FakeCard(NamedTuple):
    name: str
    sm: str
    mig_slices: int = 0
    nvml_error: int = 0  # what NVML answers when asked for this card


T4 = FakeCard("Tesla T4", "7.5")
V100 = FakeCard("Tesla V100-SXM2-16GB", "7.0")
A100 = FakeCard("NVIDIA A100-SXM4-80GB", "8.0")
H100 = FakeCard("NVIDIA H100 80GB HBM3", "9.0")


@cache
def nvidia_facts() -> Nvidia:
    return convert(yaml.safe_load((matrices_dir() / "nvidia.yaml").read_bytes())["nvidia"], Nvidia)


def gpu_uuid(index: int) -> str:
    return f"GPU-{uuid.uuid5(uuid.NAMESPACE_OID, str(index))}"


def mig_uuid(index: int, part: int) -> str:
    return f"MIG-{uuid.uuid5(uuid.NAMESPACE_OID, f'{index}.{part}')}"


_SMI = """\
args = sys.argv[1:]
query = [arg.partition("=")[2].split(",") for arg in args if arg.startswith("--query-gpu=")]
if query:
    for field in query[0]:
        if field not in rows[0]:
            print(f'Field "{field}" is not a valid field to query.')
            sys.exit(2)
    for row in rows:
        print(", ".join(row[field] for field in query[0]))
else:
    print(listing if args == ["-L"] else table)
sys.exit(exit_status)
"""


def write_nvidia_smi(
    folder: Path,
    driver: str,
    cards: Sequence[FakeCard | tuple[str, str]],
    *,
    cuda: str | None = None,
    exit_status: int = 0,
) -> Path:
    """An nvidia-smi that answers queries, `-L` and no arguments as that driver's does.

    `cuda` defaults to the branch's own. Put `folder` on PATH.
    """
    fakes = [FakeCard(*card) for card in cards]
    branch = int(driver.partition(".")[0])
    branches = nvidia_facts().branches
    cuda = cuda or str(branches[max(known for known in branches if known <= branch)])
    rows, listing = [], []
    for index, card in enumerate(fakes):
        row = {"index": str(index), "name": card.name, "uuid": gpu_uuid(index)}
        row["driver_version"] = driver
        rows.append(row | {"compute_cap": card.sm} if branch >= 510 else row)
        listing.append(f"GPU {index}: {card.name} (UUID: {gpu_uuid(index)})")
        listing += [
            f"  MIG 1g.10gb     Device  {part}: (UUID: {mig_uuid(index, part)})"
            for part in range(card.mig_slices)
        ]
    answers = (rows, "\n".join(listing), smi_table(driver, fakes, cuda), exit_status)
    script = f"import sys\nrows, listing, table, exit_status = {answers!r}\n{_SMI}"
    command = shlex.join([sys.executable, "-IS", "-c", script])
    return write_smi_script(folder, f'exec {command} "$@"')


def smi_table(driver: str, cards: Sequence[FakeCard], cuda: str) -> str:
    branch = int(driver.partition(".")[0])
    labels = ("KMD", "CUDA UMD") if branch >= 610 else ("Driver", "CUDA")
    width = 18 if branch < 530 else 30
    lines = [
        f"| NVIDIA-SMI 999.1    {labels[0]} Version: {driver}    {labels[1]} Version: {cuda} |",
        "| GPU  Name        Persistence-M| Bus-Id        Disp.A | Volatile Uncorr. ECC |",
    ]
    for index, card in enumerate(cards):
        name = card.name if len(card.name) <= width else f"{card.name[: width - 3]}..."
        lines += [
            f"| {index:3}  {name:{width}}  Off  | 00000000:{index + 1:02X}:00.0 Off |    0 |",
            "| 30%   31C    P8     9W /  70W |      0MiB / 15360MiB |      0%      Default |",
        ]
    return "\n".join(lines)


def write_fixed_smi(folder: Path, text: str, *, exit_status: int = 0) -> Path:
    """An nvidia-smi that prints `text` whatever its arguments."""
    return write_smi_script(folder, f"printf %s {shlex.quote(text)}\nexit {exit_status}")


def write_smi_script(folder: Path, shell: str) -> Path:
    return _write(folder / "nvidia-smi", f"#!/bin/sh\n{shell}\n", mode=0o755)


_NVML = """
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
struct card { const char *name, *uuid; int major, minor, error, slices; const char *mig[8]; };
static const struct card cards[] = { CARDS {0} };
/* A handle is 16 times one more than the card's index, plus one more than the slice's. */
#define CARD(handle) cards[(handle) / 16 - 1]
static int copy(char *to, unsigned size, const char *text) {
    snprintf(to, size, "%s", text);
    return 0;
}
int nvmlInitWithFlags(unsigned flags) { return INIT; }
int nvmlShutdown(void) { return 0; }
int nvmlSystemGetDriverVersion(char *to, unsigned size) { return copy(to, size, DRIVER); }
int nvmlSystemGetCudaDriverVersion_v2(int *to) { *to = CUDA; return CUDA ? 0 : 12; }
int nvmlDeviceGetCount_v2(unsigned *to) { *to = sizeof cards / sizeof *cards - 1; return 0; }
int nvmlDeviceGetHandleByIndex_v2(unsigned index, uintptr_t *to) {
    *to = 16 * (index + 1);
    return cards[index].error;
}
int nvmlDeviceGetName(uintptr_t handle, char *to, unsigned size) {
    return copy(to, size, CARD(handle).name);
}
int nvmlDeviceGetUUID(uintptr_t handle, char *to, unsigned size) {
    return copy(to, size, handle % 16 ? CARD(handle).mig[handle % 16 - 1] : CARD(handle).uuid);
}
int nvmlDeviceGetCudaComputeCapability(uintptr_t handle, int *major, int *minor) {
    *major = CARD(handle).major;
    *minor = CARD(handle).minor;
    return *major ? 0 : 3;
}
int nvmlDeviceGetMaxMigDeviceCount(uintptr_t handle, unsigned *to) {
    *to = CARD(handle).slices ? 7 : 0;
    return 0;
}
int nvmlDeviceGetMigDeviceHandleByIndex(uintptr_t handle, unsigned index, uintptr_t *to) {
    *to = handle + index + 1;
    return index < CARD(handle).slices ? 0 : 6;
}
"""


def build_nvml(
    folder: Path,
    driver: str,
    cards: Sequence[FakeCard | tuple[str, str]],
    *,
    cuda: str | None = "12.2",
    init: int | str = 0,
) -> Path:
    """Compile a libnvidia-ml.so.1, for a new process with `folder` on LD_LIBRARY_PATH.

    `init` is what nvmlInit returns: an error code, or a C expression such as `pause()`.
    """
    if shutil.which("gcc") is None:
        pytest.skip("gcc is needed to build a stand-in for NVML")
    rows = []
    for index, card in enumerate(FakeCard(*card) for card in cards):
        slices = ", ".join(f'"{mig_uuid(index, part)}"' for part in range(card.mig_slices))
        rows.append(
            f'{{"{card.name}", "{gpu_uuid(index)}", {card.sm.replace(".", ", ")}, '
            f"{card.nvml_error}, {card.mig_slices}, {{{slices or 0}}}}},"
        )
    major, minor = map(int, (cuda or "0.0").split("."))
    macros = {
        "CARDS": " ".join(rows),
        "DRIVER": json.dumps(driver),
        "CUDA": major * 1000 + minor * 10,
        "INIT": init,
    }
    folder.mkdir(parents=True, exist_ok=True)
    library = folder / "libnvidia-ml.so.1"
    defines = [f"-D{name}={value}" for name, value in macros.items()]
    command = ["gcc", "-shared", "-fPIC", *defines, "-o", str(library), "-x", "c", "-"]
    subprocess.run(command, input=_NVML, text=True, check=True)
    return library


def bare_environ(folder: Path) -> dict[str, str]:
    """Variables under which only the stand-ins in `folder` are found, even beside a real driver."""
    # The loader gives up at a file that is no library, and so never reaches the system's.
    if not (folder / "libnvidia-ml.so.1").exists():
        _write(folder / "libnvidia-ml.so.1", "")
    return {"PATH": str(folder), "LD_LIBRARY_PATH": str(folder)}


def write_pci_device(
    root: Path,
    address: str = "0000:3b:00.0",
    *,
    vendor: str = "0x10de",
    device_class: str = "0x030200",
    module: str | None = None,
) -> None:
    device = root / "sys/bus/pci/devices" / address
    _write(device / "vendor", f"{vendor}\n")
    _write(device / "class", f"{device_class}\n")
    if module:
        (device / "driver").symlink_to(f"../../drivers/{module}")


def write_kernel_module(
    root: Path, driver: str, cards: Sequence[FakeCard], *, open_module: bool = False
) -> None:
    kind = "Open Kernel Module for x86_64" if open_module else "x86_64 Kernel Module"
    _write(
        root / "proc/driver/nvidia/version",
        f"NVRM version: NVIDIA UNIX {kind}  {driver}  Mon Jan  6 10:00:00 UTC 2025\n"
        "GCC version:  gcc version 12.2.0\n",
    )
    for index, card in enumerate(cards):
        _write(
            root / f"proc/driver/nvidia/gpus/0000:{index + 1:02x}:00.0/information",
            f"Model: \t\t {card.name}\nGPU UUID: \t {gpu_uuid(index)}\nGPU Excluded:\t No\n",
        )


def write_files(root: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        _write(root / name, text)


def _write(path: Path, text: str, mode: int = 0o644) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(mode)
    return path
