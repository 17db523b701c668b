"""A stand-in for the files of AMD's kernel driver, laid out as kfd_topology.c writes them."""

from pathlib import Path
from typing import NamedTuple

from tests.support.fake_nvidia import write_files

NODES = "sys/devices/virtual/kfd/kfd/topology/nodes"


class FakeGpu(NamedTuple):
    target_version: int | None  # None on a kernel that does not report it
    device_id: int
    product_name: str | None = None


MI300X = FakeGpu(90402, 0x74A1, "AMD Instinct MI300X OAM")
MI210 = FakeGpu(90010, 0x740F)
MI100 = FakeGpu(90008, 0x738C)
RX7900 = FakeGpu(110000, 0x744C)
INTEGRATED = FakeGpu(90012, 0x1638)


def uuid(index: int) -> str:
    return f"GPU-0abc{index:x}00000000000"


def write_kfd(root: Path, gpus: list[FakeGpu], *, processors: int = 2) -> None:
    files = {"dev/kfd": ""}
    for node in range(processors):
        files[f"{NODES}/{node}/properties"] = (
            "cpu_cores_count 48\nsimd_count 0\ngfx_target_version 0\ndrm_render_minor 0\n"
        )
    for index, gpu in enumerate(gpus):
        facts = {
            "cpu_cores_count": 0,
            "simd_count": 416,
            "gfx_target_version": gpu.target_version,
            "vendor_id": 0x1002,
            "device_id": gpu.device_id,
            "drm_render_minor": 128 + index,
            "unique_id": int(uuid(index)[4:], 16),
        }
        files[f"{NODES}/{processors + index}/properties"] = "".join(
            f"{key} {value}\n" for key, value in facts.items() if value is not None
        )
        render = f"renderD{128 + index}"
        files[f"dev/dri/{render}"] = ""
        files[f"sys/class/drm/{render}/device/revision"] = "0xc8\n"
        if gpu.product_name:
            files[f"sys/class/drm/{render}/device/product_name"] = f"{gpu.product_name}\n"
    write_files(root, files)
