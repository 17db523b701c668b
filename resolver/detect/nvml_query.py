"""A program that prints what NVML says, as one line of JSON. `nvml.py` runs it."""

import json
from collections.abc import Callable
from typing import Any

import pynvml


def query() -> dict[str, object]:
    """Return the driver's version and its cards, or NVML's error."""
    try:
        pynvml.nvmlInit()
        driver = pynvml.nvmlSystemGetDriverVersion()
        count = pynvml.nvmlDeviceGetCount()
    except pynvml.NVMLError as error:
        return {"error_code": error.value, "error": str(error)}
    cards = []
    unreadable = []
    for index in range(count):
        try:
            handle = pynvml.nvmlDeviceGetHandleByIndex(index)
            cards.append(_card(handle))
        except pynvml.NVMLError as error:
            unreadable.append(f"GPU {index}: {error}")
    cuda = _cuda_version()
    _optional(pynvml.nvmlShutdown)
    return {"driver": driver, "cuda": cuda, "cards": cards, "unreadable": unreadable}


def _cuda_version() -> str | None:
    # Only the _v2 call asks libcuda. The first one makes up a version where there is none.
    number = _optional(pynvml.nvmlSystemGetCudaDriverVersion_v2)
    if not number:
        return None
    return f"{number // 1000}.{number % 1000 // 10}"


def _card(handle: object) -> dict[str, object]:
    return {
        "sm": _capability(handle),
        "name": _optional(pynvml.nvmlDeviceGetName, handle),
        "uuid": _optional(pynvml.nvmlDeviceGetUUID, handle),
        "mig_uuids": _mig_uuids(handle),
    }


def _capability(handle: object) -> str | None:
    major, minor = _optional(pynvml.nvmlDeviceGetCudaComputeCapability, handle) or (0, 0)
    if not major:
        return None
    return f"{major}.{minor}"


def _mig_uuids(handle: object) -> list[str]:
    slots = _optional(pynvml.nvmlDeviceGetMaxMigDeviceCount, handle) or 0
    uuids = []
    for slot in range(slots):
        mig_handle = _optional(pynvml.nvmlDeviceGetMigDeviceHandleByIndex, handle, slot)
        if not mig_handle:
            continue
        if uuid := _optional(pynvml.nvmlDeviceGetUUID, mig_handle):
            uuids.append(uuid)
    return uuids


def _optional(function: Callable[..., Any], *args: object) -> Any:
    """Return what the call of NVML gives, or None if it fails."""
    try:
        return function(*args)
    # pynvml decodes strings strictly, and some WSL2 drivers give a name that is not UTF-8.
    except (pynvml.NVMLError, UnicodeDecodeError):
        return None


if __name__ == "__main__":
    print(json.dumps(query()))
