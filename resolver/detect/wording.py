"""Hosts, for `detect` and as a line above a stack."""

from collections import Counter
from collections.abc import Sequence

from resolver.detect.entry import host_record
from resolver.model.finding import Notice
from resolver.model.host import Fleet, Host
from resolver.page import Page, table, warning_lines, warnings
from resolver.rules.rocm import UNTESTED


def _cards(host: Host) -> list[str]:
    return [f"{n} x {gpu}" if n > 1 else str(gpu) for gpu, n in Counter(host.gpus).items()]


def host_line(host: Host) -> str:
    driver = [] if host.amd else [f"driver {host.driver or 'unknown'}"]
    gpu = [*_cards(host), *driver] if host.gpus else ["no GPU"]
    platform = [f"Python {host.python_label}", f"glibc {host.glibc or 'unknown'}", host.machine]
    return ", ".join([*gpu, *platform])


def fleet_lines(fleet: Fleet) -> list[str]:
    counts: Counter[str] = Counter()
    for host, names in fleet.items():
        counts[host_line(host)] += len(names)
    return [f"{n} hosts: {line}" if n > 1 else f"Host: {line}" for line, n in counts.items()]


def assumed_lines(options: Sequence[str]) -> list[str]:
    named = ", ".join(f"`--{option}`" for option in options)
    note = f"note: Not given, and so taken from here: {named}. Set any that differ on the host"
    return [note] * bool(options)


def detect_page(host: Host, notices: Sequence[Notice]) -> Page:
    cuda = f" (CUDA {host.cuda})" if host.cuda else ""
    driver = f"{host.driver}{cuda}" if host.driver else "unknown" if host.gpus else "none"
    if host.amd:
        driver, notices = "amdgpu", [*notices, UNTESTED]
    rows = [
        ("name", host.name or "unknown"),
        ("driver", driver),
        *(("GPU", card) for card in _cards(host) or ["no NVIDIA GPU was found"]),
        ("Python", f"{host.python}{' (free-threaded)' * host.free_threaded}"),
        ("glibc", str(host.glibc or "none")),
        ("machine", f"{host.machine} ({host.os})"),
    ]
    data = {"status": "ok", **host_record(host), "warnings": warnings(notices)}
    return Page(0, data, table(rows, indent=""), warning_lines(notices))
