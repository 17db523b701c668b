"""Ask NVML, the driver's management library."""

import ctypes
import sys
from collections.abc import Mapping
from pathlib import Path

import msgspec

from resolver.detect.reading import CAUSES, Card, DriverReading, ReadingFault
from resolver.detect.values import driver_or_none, quoted, version_or_none
from resolver.model.codec import from_text
from resolver.runtime import process

_LIBRARY_NOT_FOUND = 12


class _NvmlAnswer(msgspec.Struct, frozen=True):
    """The line of JSON that nvml_query.py prints."""

    error_code: int | None = None
    error: str = ""
    driver: str | None = None
    cuda: str | None = None
    cards: tuple[Card, ...] = ()
    unreadable: tuple[str, ...] = ()


def read_nvml(environ: Mapping[str, str], timeout_s: float) -> DriverReading | ReadingFault | None:
    """Return what NVML says or why it said nothing, or None where it is not installed."""
    try:
        ctypes.CDLL("libnvidia-ml.so.1")
    except OSError:
        return None

    # A sick driver can hang or crash its caller, so the caller is a process of its own.
    program = Path(__file__).with_name("nvml_query.py")
    result = process.run([sys.executable, program], timeout_s=timeout_s, env=environ)
    if result.timed_out:
        return ReadingFault("timeout", f"NVML did not answer in {timeout_s:g} s")
    # The toolkit's stub library prints a warning ahead of the answer.
    last_line = result.stdout.strip().rpartition("\n")[2]
    try:
        answer = msgspec.json.decode(last_line, type=_NvmlAnswer, dec_hook=from_text)
    except msgspec.DecodeError:
        return ReadingFault("no-answer", f"the query of NVML ended with status {result.returncode}")
    return _interpret(answer)


def _interpret(answer: _NvmlAnswer) -> DriverReading | ReadingFault | None:
    if answer.error_code == _LIBRARY_NOT_FOUND:
        return None
    if answer.error_code is not None:
        cause = CAUSES.get(answer.error_code, "refused")
        return ReadingFault(cause, f"NVML says {quoted(answer.error)}")
    if not answer.cards and answer.unreadable:
        return ReadingFault("refused", f"NVML says {quoted(answer.unreadable[0])}")
    if not answer.cards:
        return ReadingFault("no-devices", "NVML lists none")
    return DriverReading(
        driver=driver_or_none(answer.driver),
        cuda=version_or_none(answer.cuda),
        cards=answer.cards,
        unreadable=answer.unreadable,
    )
