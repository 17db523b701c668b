"""Put hosts into words, for `detect` and as a line above a stack."""

from collections import Counter
from collections.abc import Sequence

from resolver.detect.entry import host_record
from resolver.model.finding import Notice
from resolver.model.host import Fleet, Host
from resolver.page import Page, table, warning_lines, warnings
from resolver.rules.rocm import UNTESTED


def host_line(host: Host) -> str:
    """Return the host's cards, driver and platform on one line."""
    facts = _cards(host) or ["no GPU"]
    if host.gpus and not host.amd:
        facts.append(f"driver {host.driver or 'unknown'}")
    facts.append(f"Python {host.python_label}")
    facts.append(f"glibc {host.glibc or 'unknown'}")
    facts.append(host.machine)
    return ", ".join(facts)


def fleet_lines(fleet: Fleet) -> list[str]:
    """Return a line for each kind of host, with how many there are of it."""
    counts: Counter[str] = Counter()
    for host, names in fleet.items():
        counts[host_line(host)] += len(names)
    lines = []
    for line, count in counts.items():
        if count > 1:
            lines.append(f"{count} hosts: {line}")
        else:
            lines.append(f"Host: {line}")
    return lines


def assumed_lines(options: Sequence[str]) -> list[str]:
    """Return the note that these options were taken from this machine, if there are any."""
    if not options:
        return []
    named = ", ".join(f"`--{option}`" for option in options)
    return [f"note: Not given, and so taken from here: {named}. Set any that differ on the host"]


def detect_page(host: Host, notices: Sequence[Notice]) -> Page:
    """Return the output of `gpustack detect`."""
    if host.amd:
        notices = [*notices, UNTESTED]
    python = str(host.python)
    if host.free_threaded:
        python += " (free-threaded)"
    cards = _cards(host) or ["no NVIDIA GPU was found"]
    rows = [
        ("name", host.name or "unknown"),
        ("driver", _driver(host)),
        *[("GPU", card) for card in cards],
        ("Python", python),
        ("glibc", str(host.glibc or "none")),
        ("machine", f"{host.machine} ({host.os})"),
    ]
    data = {"status": "ok", **host_record(host), "warnings": warnings(notices)}
    return Page(0, data, table(rows, indent=""), warning_lines(notices))


def _cards(host: Host) -> list[str]:
    """Return each kind of card, with how many there are of it."""
    cards = []
    for gpu, count in Counter(host.gpus).items():
        if count > 1:
            cards.append(f"{count} x {gpu}")
        else:
            cards.append(str(gpu))
    return cards


def _driver(host: Host) -> str:
    if host.amd:
        return "amdgpu"
    if host.driver and host.cuda:
        return f"{host.driver} (CUDA {host.cuda})"
    if host.driver:
        return str(host.driver)
    if host.gpus:
        return "unknown"
    return "none"
