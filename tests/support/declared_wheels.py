"""Wheels for the rows that the matrices declare, on a loopback copy of the PyTorch index."""

import pytest

from tests.support.binaries import PYTHON
from tests.support.world import fbgemm_wheel, torch_wheel, torchrec_wheel

needs_declared_python = pytest.mark.skipif(
    PYTHON >= "3.14", reason="these trains end at Python 3.13"
)
DECLARED = ("--source", "pytorch", "fbgemm-gpu==1.3.0")


def publish(world, label="cu128", cuda="12.8", **fbgemm):
    folder = world.whl / label
    torch_wheel(folder, f"2.8.0+{label}", cuda)
    fbgemm_wheel(folder, f"1.3.0+{label}", cuda and 12, name="fbgemm-gpu", **fbgemm)
    torchrec_wheel(folder, f"1.3.0+{label}")
