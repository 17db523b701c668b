"""`gpustack doctor --report`: nothing in it comes from the machine that runs it."""

import os
import re
import sys
from pathlib import Path
from typing import BinaryIO

from msgspec.structs import asdict, replace

from resolver.catalog.pasted import load_lore
from resolver.detect.describe import HostOptions, parse_options
from resolver.detect.entry import HostEntry
from resolver.detect.hostfile import read_host_file
from resolver.detect.presets import find_preset
from resolver.doctor.own_report import read_own
from resolver.doctor.pasted import machine, packages
from resolver.doctor.pasted.case import ReportCase
from resolver.doctor.pasted.explain import explain
from resolver.doctor.pasted.names import Names
from resolver.doctor.pasted.posts import by_author
from resolver.doctor.pasted.sift import sift
from resolver.doctor.pasted.symptoms import read_symptoms
from resolver.doctor.pasted.text import Text, cleaned
from resolver.model.catalog import Catalog
from resolver.model.diagnosis import Diagnosis
from resolver.model.nvidia import Nvidia
from resolver.paths import MIB, UNDECODABLE, decode_to_utf8, open_input
from resolver.runtime.errors import UsageError

LIMIT_MIB = 256
# The control characters that no terminal's output holds. A tenth of a compressed file is these.
_CONTROL = bytes(set(range(1, 32)) - set(b"\a\b\t\n\v\f\r\x1b"))
_BINARY_SHARE, _STRAY_BYTES = 0.05, 16


def diagnose_report(source: str, host: HostOptions, catalog: Catalog) -> Diagnosis:
    """`source` is a path, or `-` for standard input."""
    given = _given_host(host, catalog.nvidia)
    return diagnose_bytes(_read(source), given, catalog)


def diagnose_bytes(data: bytes, given: HostEntry, catalog: Catalog) -> Diagnosis:
    lore = load_lore(catalog)
    names = Names(lore)
    phrases = [pattern for row in lore.errors for pattern in row.patterns]
    phrases += [*machine.phrases(catalog.nvidia), *packages.phrases(names)]
    lines = cleaned(sift(data, phrases))

    # The case is that of the first author who shows an error, and failing that of the first.
    texts = [Text(each) for each in by_author(lines)]
    shown = ((text, read_symptoms(text, lore, names)) for text in texts)
    text, symptoms = next((each for each in shown if each[1]), (texts[0], []))
    read = explain(ReportCase(text, given, names, catalog, lore), symptoms)
    own = read_own(data)
    return _with_own(read, own, shows_error=bool(symptoms)) if own else read


def _with_own(read: Diagnosis, own: Diagnosis, *, shows_error: bool) -> Diagnosis:
    """gpustack's own report has seen the files, but says nothing of an error that is beside it."""
    if own.problems or not shows_error:
        codes = [problem.code for problem in read.problems[:1]]
        return replace(own, problems=tuple(sorted(own.problems, key=lambda p: p.code not in codes)))
    doubts = tuple(replace(doubt, ask="gpustack doctor --run --markdown") for doubt in read.doubts)
    return replace(read, doubts=doubts, hosts=read.hosts or own.hosts)


def _read(source: str) -> bytes:
    label = "Standard input" if source == "-" else f"`{source}`"
    try:
        if source != "-":
            with open_input(Path(source)) as file:
                return _limited(file, label)
        if sys.stdin is None:
            raise UsageError("Standard input is closed")
        return _limited(sys.stdin.buffer, label)
    except OSError as error:
        raise UsageError(f"Cannot read `{source}`: {error.strerror}") from error


def _limited(file: BinaryIO, label: str) -> bytes:
    limit = LIMIT_MIB * MIB
    if (
        os.fstat(file.fileno()).st_size > limit
        or len(data := decode_to_utf8(file, limit + 1)) > limit
    ):
        raise UsageError(
            f"{label} is larger than the limit of {LIMIT_MIB} MiB",
            "Pass the part around the first error, such as `tail -c 100M LOG`.",
        )
    if not re.search(rb"[^\s\0]", data):
        raise UsageError(f"{label} is empty", "Give the error with its traceback, and `pip list`.")
    if _is_binary(data):
        raise UsageError(
            f"{label} is not text",
            "Unpack it first if it is compressed, as in `zcat LOG | gpustack doctor --report -`.",
        )
    return data


def _is_binary(data: bytes) -> bool:
    """A log may hold stray bytes, and the runs of NUL that rotating it leaves."""
    sample = data[:: len(data) // MIB | 1].translate(None, b"\0" + UNDECODABLE.encode())
    odd = len(sample) - len(sample.translate(None, _CONTROL))
    return odd > max(_STRAY_BYTES, _BINARY_SHARE * len(sample))


def _given_host(options: HostOptions, nvidia: Nvidia) -> HostEntry:
    given = parse_options(options, nvidia)
    entries: list[HostEntry] = []
    for path in options.host_files:
        preset = find_preset(path, nvidia)
        entries += [preset] if preset else read_host_file(path, nvidia)[0]
    kinds = list(dict.fromkeys(replace(each, place=None, name=None) for each in entries))
    if len(kinds) > 1:
        raise UsageError(
            f"A report is of one machine, and `--host` gives {len(kinds)} kinds",
            "Give only the one where the error struck.",
        )
    typed = {
        key: value for key, value in asdict(given).items() if value != getattr(HostEntry(), key)
    }
    if given.driver:
        typed["cuda"] = None
    return replace(kinds[0] if kinds else HostEntry(), **typed)
