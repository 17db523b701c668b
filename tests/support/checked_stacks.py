"""Imitation stacks for the kernel check to run on."""

import os

import pytest

from tests.support.fake_stack import (
    fbgemm_files,
    numpy_files,
    torch_files,
    torchrec_files,
)

T4, H100 = "Tesla T4=7.5", "NVIDIA H100=9.0"


def cuda_stack(torch=None, fbgemm=None, torchrec=None):
    return {
        "torch==2.8.0": torch_files(faults=torch),
        "fbgemm-gpu==1.3.0": fbgemm_files(faults=fbgemm),
        "torchrec==1.3.0": torchrec_files(faults=torchrec),
        "numpy==2.1.0": numpy_files(),
    }


@pytest.fixture(autouse=True)
def driver_folder(tmp_path, monkeypatch):
    """Empty files in place of the driver's libraries, so that a real GPU changes no result."""
    folder = tmp_path / "driver"
    folder.mkdir()
    (folder / "libcuda.so.1").touch()
    (folder / "libnvidia-ml.so.1").touch()
    paths = filter(None, [str(folder), os.environ.get("LD_LIBRARY_PATH")])
    monkeypatch.setenv("LD_LIBRARY_PATH", os.pathsep.join(paths))
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    return folder
