"""The ten hosts, and the programs through which a tool sees one."""

import shlex
from pathlib import Path
from typing import NamedTuple

from tests.support.fake_nvidia import write_nvidia_smi


class ScriptedHost(NamedTuple):
    """A card and a driver, which scripted programs report as this machine's."""

    label: str
    driver: str
    name: str  # as nvidia-smi gives it
    sm: str
    pci_id: str

    def __str__(self) -> str:
        branch, _, _ = self.driver.partition(".")
        return f"{self.label}, {branch}"


HOSTS = (
    ScriptedHost("P100", "470.256.02", "Tesla P100-PCIE-16GB", "6.0", "15f8"),
    ScriptedHost("V100", "535.104.05", "Tesla V100-SXM2-16GB", "7.0", "1db1"),
    ScriptedHost("T4", "550.54.15", "Tesla T4", "7.5", "1eb8"),
    ScriptedHost("A100", "470.256.02", "NVIDIA A100-SXM4-80GB", "8.0", "20b2"),
    ScriptedHost("RTX 3090", "525.147.05", "NVIDIA GeForce RTX 3090", "8.6", "2204"),
    ScriptedHost("L4", "565.57.01", "NVIDIA L4", "8.9", "27b8"),
    ScriptedHost("RTX 4090", "590.48.01", "NVIDIA GeForce RTX 4090", "8.9", "2684"),
    ScriptedHost("H100", "580.178.04", "NVIDIA H100 80GB HBM3", "9.0", "2330"),
    ScriptedHost("B200", "570.172.08", "NVIDIA B200", "10.0", "2901"),
    ScriptedHost("RTX 5090", "580.95.05", "NVIDIA GeForce RTX 5090", "12.0", "2b85"),
)


def write_programs(host: ScriptedHost, folder: Path) -> Path:
    """Put an nvidia-smi and an lspci in the folder, and return it.

    Each of them notes its calls there, in a file named `calls`.
    """
    smi = write_nvidia_smi(folder / "answers", host.driver, [(host.name, host.sm)])
    card = f"01:00.0 3D controller [0302]: NVIDIA Corporation Device [10de:{host.pci_id}] (rev a1)"
    answers = {
        "nvidia-smi": f'exec {shlex.quote(str(smi))} "$@"',
        "lspci": f"echo {shlex.quote(card)}",
    }
    calls = shlex.quote(str(folder / "calls"))
    for name, answer in answers.items():
        program = folder / name
        program.write_text(f"#!/bin/sh\necho {name} >>{calls}\n{answer}\n")
        program.chmod(0o755)
    return folder
