"""Ask the nvidia-smi program."""

from __future__ import annotations

import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from resolver.detect.kernel import WSL_FOLDER
from resolver.detect.reading import CAUSES, DriverReading, ReadingFault
from resolver.detect.smi_text import parse_failure, parse_outputs
from resolver.detect.values import quoted
from resolver.runtime import process
from resolver.runtime.process import Result

_QUERY = "--query-gpu=index,name,driver_version"
_CSV = "--format=csv,noheader"
_COMMAND_NOT_FOUND = 127


def read_smi(
    environ: Mapping[str, str], root: Path, timeout_s: float
) -> DriverReading | ReadingFault | None:
    """None where the program is not installed."""
    folders = os.pathsep.join([environ.get("PATH", os.defpath), str(root / WSL_FOLDER)])
    program = shutil.which("nvidia-smi", path=folders)
    if program is None:
        return None

    results: list[Result] = []

    def ask(*args: str) -> str:
        if results and results[-1].timed_out:
            return ""
        results.append(process.run([program, *args], timeout_s=timeout_s, env=environ))
        return results[-1].stdout

    try:
        query = ask(f"{_QUERY},compute_cap", _CSV)
        if not parse_outputs(query=query).cards:
            # Before 510 there is no compute_cap, and one unknown field fails the whole query.
            query = ask(_QUERY, _CSV)
        # The exit status is no guide: with a corrupt infoROM it is 14, after a good answer.
        reading = parse_outputs(query=query, listing=ask("-L"), table=ask())
    except process.ProgramMissingError:
        # An image saved from a GPU container keeps an empty file where the program was mounted.
        return None
    if reading.cards:
        return reading
    if results[-1].timed_out:
        return ReadingFault("timeout", f"`nvidia-smi` did not answer in {timeout_s:g} s")
    return None if results[-1].returncode == _COMMAND_NOT_FOUND else _fault(results[-1])


def _fault(result: Result) -> ReadingFault:
    said = f"{result.stdout}\n{result.stderr}".strip()
    cause = parse_failure(said) or CAUSES.get(result.returncode, "no-answer")
    if said:
        return ReadingFault(cause, f"`nvidia-smi` says {quoted(said, limit=160)}")
    if result.returncode < 0:
        return ReadingFault(cause, f"`nvidia-smi` was ended by signal {-result.returncode}")
    return ReadingFault(cause, f"`nvidia-smi` printed nothing, and exited with {result.returncode}")
