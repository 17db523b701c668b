"""What the kernel's files, and the file system, show of NVIDIA hardware and its driver."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from resolver.detect.reading import Card
from resolver.detect.values import driver_or_none
from resolver.model.host import Driver

WSL_FOLDER = "usr/lib/wsl/lib"
KFD = "dev/kfd"  # the device file of AMD's compute driver

_LIBCUDA = "libcuda.so.1"
_LIBRARY_FOLDERS = ("usr/lib64", "usr/lib", "usr/lib/x86_64-linux-gnu", "usr/lib/aarch64-linux-gnu")
_NVIDIA_VENDOR = "0x10de"
_DISPLAY_CLASS = "0x03"  # VGA and 3D; NVIDIA's audio, USB and NVSwitch devices are of others


class PciGpu(Struct, frozen=True):
    address: str
    module: str | None  # the kernel module that holds it


class Kernel(Struct, frozen=True, kw_only=True):
    driver: Driver | None  # the loaded module's version
    cards: tuple[Card, ...]
    pci: tuple[PciGpu, ...]
    other_sign: str | None  # a file that only a machine with an NVIDIA GPU has

    @property
    def shows_nvidia(self) -> bool:
        return bool(self.driver or self.cards or self.pci or self.other_sign)


def read_kernel(root: Path) -> Kernel:
    informations = sorted(root.glob("proc/driver/nvidia/gpus/*/information"))
    signs = [*sorted(root.glob("dev/nvidia[0-9]*")), *root.glob(f"{WSL_FOLDER}/{_LIBCUDA}")]
    return Kernel(
        driver=_module_version(root),
        cards=tuple(card for path in informations if (card := _card(read_file(path)))),
        pci=_pci_gpus(root),
        other_sign=f"/{signs[0].relative_to(root)}" if signs else None,
    )


def is_wsl(root: Path) -> bool:
    release = read_file(root / "proc/sys/kernel/osrelease")
    return "microsoft" in release.lower() or os.path.isdir(root / WSL_FOLDER)


def is_jetson(root: Path) -> bool:
    return os.path.exists(root / "etc/nv_tegra_release")


def jetson_model(root: Path) -> str | None:
    return read_file(root / "proc/device-tree/model").strip("\0") or None


def has_libcuda(root: Path, environ: Mapping[str, str]) -> bool:
    cached = re.findall(
        rf"\0/([^\0]*)/{re.escape(_LIBCUDA)}(?=\0)", read_file(root / "etc/ld.so.cache")
    )
    folders = [
        *(Path(folder) for folder in environ.get("LD_LIBRARY_PATH", "").split(":") if folder),
        *(root / folder for folder in (*cached, *_LIBRARY_FOLDERS)),
    ]
    # An image saved from a GPU container keeps empty files where the libraries were mounted.
    return any(
        os.path.isfile(folder / _LIBCUDA) and os.path.getsize(folder / _LIBCUDA)
        for folder in folders
        if folder.name != "stubs"
    )


def _module_version(root: Path) -> Driver | None:
    # The second line holds gcc's version.
    first_line = read_file(root / "proc/driver/nvidia/version").partition("\n")[0]
    match = re.search(r"\s([0-9]+(?:\.[0-9]+){1,2})(?!\S)", first_line)
    return driver_or_none(match[1] if match else read_file(root / "sys/module/nvidia/version"))


def _card(information: str) -> Card | None:
    fields = dict(re.findall(r"^([^:\n]+):[ \t]*(.*?)[ \t]*$", information, re.MULTILINE))
    if fields.get("GPU Excluded") == "Yes":
        return None
    # Until a card is first opened, its model may be `Unknown` and its UUID question marks.
    name, uuid = fields.get("Model", "Unknown"), fields.get("GPU UUID", "?")
    return Card(name=None if name == "Unknown" else name, uuid=None if "?" in uuid else uuid)


def _pci_gpus(root: Path) -> tuple[PciGpu, ...]:
    return tuple(
        PciGpu(device.name, _bound_module(device))
        for device in sorted(root.glob("sys/bus/pci/devices/*"))
        if read_file(device / "vendor") == _NVIDIA_VENDOR
        and read_file(device / "class").startswith(_DISPLAY_CLASS)
    )


def _bound_module(device: Path) -> str | None:
    try:
        return (device / "driver").readlink().name
    except OSError:
        return None


def read_file(path: Path) -> str:
    """A file that is absent, or closed to this user, says nothing."""
    try:
        return path.read_text(encoding="utf-8", errors="replace").strip()
    except OSError:
        return ""
