"""Run each tool's own command as a dry run, and have gpustack's doctor judge what it picks."""

import json
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from resolver.runtime import process
from resolver.runtime.errors import UnavailableError
from tests.support.fake_nvidia import bare_environ

from .hosts import Host
from .index import Index

ROOT = Path(__file__).parents[2]
PINS = ROOT / "requirements" / "peers.txt"
TORCH, STACK = ("torch",), ("torch", "fbgemm-gpu", "torchrec")
# Each one's command, and the program from which it learns of the host.
PEERS = {
    "uv": ("uv pip install --dry-run --torch-backend=auto", "nvidia-smi"),
    "light-the-torch": ("ltt install", "nvidia-smi"),
    "torchruntime": ("torchruntime install", "lspci"),
}
_GPUSTACK = (sys.executable, "-m", "resolver")
_TIMEOUT_S = 300
_VERDICTS = {"healthy": "yes", "problem": "no", "inconclusive": "unknown"}


class Trial(NamedTuple):
    versions: tuple[str, ...]  # of the packages asked for; none after a refusal
    verdict: str  # yes, no, unknown or refuses
    codes: tuple[str, ...] = ()
    folder: str | None = None  # the newest of the PyTorch index in which it looked for torch


def install_peers() -> Path:
    """The one step that uses the network. Returns the folder of the peers' programs."""
    venv = ROOT / ".tools" / "peers"
    python = str(venv / "bin" / "python")
    create = [sys.executable, "-m", "venv", "--clear", str(venv)]
    fill = [python, "-m", "pip", "install", "--no-deps", "--require-hashes", "-r", str(PINS)]
    for step in (create, fill):
        if not (result := process.run(step, timeout_s=_TIMEOUT_S)).ok:
            raise UnavailableError(f"The peers could not be installed:\n{result.stderr}")
    return venv / "bin"


def read_pick(output: str, names: Sequence[str]) -> tuple[str, ...]:
    """From uv's ` + name==version` lines, or pip's `Would install name-version ...`."""
    found = re.findall(r"^ \+ (\S+)==(\S+)", output, re.MULTILINE)
    for line in re.findall(r"^Would install (.+)", output, re.MULTILINE):
        found += re.findall(r"(\S+)-(\S+)", line)
    versions = {name.replace("_", "-"): version for name, version in found}
    # torchruntime exits 0 whatever becomes of its pip, so only the output tells.
    if set(versions) != set(names):
        raise UnavailableError(f"No pick of {', '.join(names)} is in this output:\n{output}")
    return tuple(versions[name] for name in names)


def newest_folder(paths: Sequence[str]) -> str | None:
    found = filter(None, (re.fullmatch(r"/whl/cu(\d+)/torch", path) for path in paths))
    newest = max((int(match[1]) for match in found), default=None)
    return f"cu{newest}" if newest else None


class Bench(NamedTuple):
    host: Host
    programs: Path  # the host's, and the home and working folder of each run
    peers: Path
    server: Index

    def try_tool(self, tool: str, names: Sequence[str]) -> Trial:
        self.server.asked.clear()
        if tool == "gpustack":
            without = [f"--without={name}" for name in STACK if name not in names]
            command = [*_GPUSTACK, "resolve", "--dry-run", "--json", *without]
            answer = self._answer(command, "ok", "unsatisfiable")
            if "stack" not in answer:
                return Trial((), "refuses", _codes(answer["conflicts"]))
            versions = tuple(answer["stack"]["packages"][name]["version"] for name in names)
        else:
            line, reads = PEERS[tool]
            program, *args = line.split()
            # uv settles on the CUDA version of the first name, so it does best with torch last.
            result = self._run([str(self.peers / program), *args, *reversed(names)], reads)
            versions = read_pick(result.stdout + result.stderr, names)
        return self._judge(names, versions)._replace(folder=newest_folder(self.server.asked))

    def _judge(self, names: Sequence[str], versions: tuple[str, ...]) -> Trial:
        pins = self.programs / "pins.txt"
        lines = [f"{name}=={version}" for name, version in zip(names, versions, strict=True)]
        # Other packages are not compared, so every pick is granted a NumPy that suits it.
        pins.write_text("\n".join([*lines, "numpy<2"]))
        answer = self._answer([*_GPUSTACK, "doctor", "--json", "--lock", str(pins)], *_VERDICTS)
        codes = _codes(answer["findings"] or answer["unknowns"])
        return Trial(versions, _VERDICTS[answer["status"]], codes)

    def _answer(self, command: Sequence[str], *statuses: str) -> dict[str, Any]:
        result = self._run(command, "nvidia-smi")
        answer: dict[str, Any] = json.loads(result.stdout or "{}")
        if answer.get("status") not in statuses:
            raise UnavailableError(f"gpustack gave no answer for {self.host}:\n{result.stderr}")
        return answer

    def _run(self, command: Sequence[str], reads: str) -> process.Result:
        calls = self.programs / "calls"
        calls.write_text("")
        result = process.run(command, timeout_s=_TIMEOUT_S, env=self._environ(), cwd=self.programs)
        said = f"`{' '.join(command)}`"
        if self.server.refused:
            raise UnavailableError(f"{said} asked for {self.server.refused[0]}")
        if reads not in calls.read_text().split():
            # uv prefers /sys/module/nvidia/version, where there is one.
            raise UnavailableError(
                f"{said} did not ask the scripted `{reads}`, as happens beside a real NVIDIA "
                f"driver. It said:\n{result.stderr}"
            )
        return result

    def _environ(self) -> dict[str, str]:
        """Nothing of the user's: no mirror, no cache, no setting."""
        simple, authority = f"{self.server.url}/simple", str(self.server.authority)
        return bare_environ(self.programs) | {
            "HOME": str(self.programs),
            "HTTPS_PROXY": self.server.url,
            "SSL_CERT_FILE": authority,
            "PIP_CERT": authority,
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
            "PIP_DRY_RUN": "1",
            "PIP_INDEX_URL": simple,
            "PIP_NO_CACHE_DIR": "1",
            "UV_DEFAULT_INDEX": simple,
            "UV_NO_CACHE": "1",
            "UV_NO_CONFIG": "1",
            "UV_PYTHON": str(self.peers / "python"),
        }


def _codes(findings: Sequence[dict[str, Any]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(finding["code"] for finding in findings))
