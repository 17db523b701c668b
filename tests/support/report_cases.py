"""The pasted reports of tests/reports, and the verdict on one."""

from pathlib import Path

import yaml

HERE = Path(__file__).parents[1]
CASES = [
    case
    for path in sorted(HERE.glob("reports/*.yaml"))
    for case in yaml.safe_load(path.read_bytes())
]
NO_KERNEL = "RuntimeError: CUDA error: no kernel image is available for execution on the device\n"
T4_REPORT = f"""{NO_KERNEL}
| NVIDIA-SMI 570.86.10 Driver Version: 570.86.10 CUDA Version: 12.8 |
| 0 Tesla T4 Off | 00000000:00:04.0 Off | 0 |
Python 3.11.9, Ubuntu 22.04
fbgemm_gpu 1.5.0
torch 2.10.0
torchrec 1.5.0
"""


def verdict(diagnosis):
    if not diagnosis.problems:
        return diagnosis.status
    first = diagnosis.problems[0]
    return f"{first.code} {first.culprit}"
