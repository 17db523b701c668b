"""The hosts to solve for: this machine or those of host files, as the options change them."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict, replace
from packaging.version import Version

from resolver.detect import values
from resolver.detect.arm import comes_with_arm, machine_implied_by, on_jetson
from resolver.detect.entry import HostEntry
from resolver.detect.gpu_names import parse_gpu
from resolver.detect.hostfile import read_host_file
from resolver.detect.local import detect_driver, detect_host, detect_host_to_judge
from resolver.detect.presets import find_preset
from resolver.detect.system import local_platform
from resolver.model.finding import Notice
from resolver.model.host import Fleet, Host
from resolver.model.nvidia import Nvidia
from resolver.runtime.errors import UnavailableError, UsageError

_GLIBC_SYSTEMS = ("linux", "wsl2", "jetson")


class HostOptions(Struct, frozen=True, kw_only=True):
    """The HOST options, as typed."""

    driver: str | None = None
    gpus: tuple[str, ...] = ()
    python: str | None = None
    glibc: str | None = None
    machine: str | None = None
    host_files: tuple[Path, ...] = ()
    cpu: bool = False


class Described(Struct, frozen=True):
    hosts: tuple[Host, ...]
    notices: tuple[Notice, ...] = ()
    fleet: Fleet = {}


def describe_hosts(
    options: HostOptions,
    nvidia: Nvidia,
    *,
    known: Sequence[HostEntry] = (),
    default_python: Version | None = None,
    environ: Mapping[str, str] = os.environ,
    root: Path = Path("/"),
    judge_hidden: bool = False,
) -> Described:
    """The driver is asked only for what the options and files leave open.

    Where every card of this machine is hidden, they all count with `judge_hidden`, and without it
    that is an error.
    """
    given = parse_options(options, nvidia)
    here = local_platform(root=root)
    entries = list(known)
    notices: list[Notice] = []
    for path in options.host_files:
        if preset := find_preset(path, nvidia):
            machine = machine_implied_by(given.gpus or (), nvidia) or preset.machine
            entries.append(replace(preset, glibc=here.glibc, machine=machine))
            continue
        found, skipped = read_host_file(path, nvidia)
        entries += found
        notices += skipped
        silent = next((entry for entry in found if entry.python is None), None)
        if silent and given.python is None:
            python = default_python or here.python
            message = (
                f"{silent.place}: the host has no `python`, so it is taken as "
                f"{python.major}.{python.minor}. Add that field, or pass `--python`"
            )
            notices.append(Notice("python-assumed", message))
    if not entries:
        local, notices = _this_machine(here, given, nvidia, environ, root, judge_hidden)
        name = local.name if options == HostOptions() else None
        entry = replace(HostEntry(**asdict(local)), name=name, python=None)
        if machine_implied_by(given.gpus or (), nvidia):
            entry = replace(entry, machine=None)  # this machine's processor says nothing of theirs
        entries = [entry]

    def complete(entry: HostEntry) -> Host:
        # In a fleet, `--driver` is not meant for the login node.
        spared = mixed and entry.gpus == () and not given.gpus
        if given.gpus == () and entry.machine is None:  # `--cpu` drops the cards, not the processor
            entry = replace(entry, machine=machine_implied_by(entry.gpus or (), nvidia))
        entry = _with_options(entry, replace(given, driver=None) if spared else given)
        entry = _with_system_of_cards(entry, given, nvidia)
        _check_complete(entry)
        if entry.python is None:
            free_threaded = here.free_threaded and default_python is None
            entry = replace(
                entry, python=default_python or here.python, free_threaded=free_threaded
            )
        host = replace(_host(entry), name=None)
        if given.machine is None:
            notices.extend(_doubts_on_machine(host, nvidia, assumed=entry.machine is None))
        return host

    mixed = any(entry.gpus for entry in entries)
    hosts = []
    fleet: Fleet = {}
    seen: dict[HostEntry, tuple[Host, list[str]]] = {}
    for entry in entries:
        alike = replace(entry, place=None, name=None)
        if (kind := seen.get(alike)) is None:
            host = complete(entry)
            kind = seen[alike] = host, fleet.setdefault(host, [])
        hosts.append(replace(kind[0], name=entry.name))
        kind[1].append(entry.name or (entry.place or "the host").replace("`", ""))
    _check_one_vendor(fleet)
    return Described(tuple(hosts), tuple(dict.fromkeys(notices)), fleet)


def parse_options(options: HostOptions, nvidia: Nvidia) -> HostEntry:
    if options.cpu and (options.gpus or options.driver is not None):
        raise UsageError(
            f"`--cpu` cannot go with `{'--gpu' if options.gpus else '--driver'}`",
            "Drop `--cpu` for a GPU stack, or `--gpu` and `--driver` for a CPU stack.",
        )
    gpus = tuple(parse_gpu(text, nvidia) for text in options.gpus)
    python, free_threaded = (
        (None, False) if options.python is None else values.parse_python(options.python)
    )
    driver = None if options.driver is None else values.parse_driver(options.driver)
    if driver and driver.branch > 2 * max(nvidia.branches):
        raise UsageError(
            f"There is no driver {driver}: the newest that we know is {max(nvidia.branches)}",
            "`nvidia-smi` shows it as `Driver Version`, such as 535.104.05.",
        )
    return HostEntry(
        driver=driver,
        gpus=gpus if gpus or options.cpu else None,
        python=python,
        glibc=None if options.glibc is None else values.parse_glibc(options.glibc),
        machine=None if options.machine is None else values.parse_machine(options.machine),
        free_threaded=free_threaded,
    )


def _this_machine(
    here: Host,
    given: HostEntry,
    nvidia: Nvidia,
    environ: Mapping[str, str],
    root: Path,
    judge_hidden: bool,
) -> tuple[Host, list[Notice]]:
    if given.gpus == () or _says_all(given):
        return here, []

    if given.gpus is None and judge_hidden:
        found = detect_host_to_judge(nvidia, environ=environ, root=root)
    elif given.gpus is None:
        found = detect_host(nvidia, environ=environ, root=root)
    else:
        try:
            found = detect_driver(environ=environ, root=root)
        except UnavailableError as error:
            raise UsageError(
                f"`--gpu` needs a driver, and none was given or detected. {error.message}",
                "Add the host's driver version, as in `--driver 535.104.05`.",
                error.code,
            ) from error
    stale = "cuda-version-unknown" if given.driver else None
    return found.host, [notice for notice in found.notices if notice.code != stale]


def _says_all(given: HostEntry) -> bool:
    """Whether the options give the cards and, where those need one, the driver."""
    return bool(given.gpus and given.driver) or given.amd


def _with_options(entry: HostEntry, given: HostEntry) -> HostEntry:
    if entry.os not in _GLIBC_SYSTEMS and (given.glibc or _says_all(given)):
        # A Mac's processor says nothing of the Linux host that is described from it.
        machine = entry.machine if entry.os == "musl" else None
        entry = replace(entry, os="linux", glibc=None, machine=machine)
    if _says_all(given) and not _could_be_same_system(entry, given):
        entry = replace(entry, os="linux")
    if given.gpus is not None:
        entry = replace(entry, gpus=given.gpus)
    if given.driver or given.gpus == () or given.amd:
        entry = replace(entry, driver=given.driver, cuda=None)
    if given.python:
        entry = replace(entry, python=given.python, free_threaded=given.free_threaded)
    return replace(entry, glibc=given.glibc or entry.glibc, machine=given.machine or entry.machine)


def _could_be_same_system(entry: HostEntry, given: HostEntry) -> bool:
    """Whether a driver and GPUs, both given, could still be those of a WSL2 host."""
    return entry.os == "wsl2" and given.driver is not None and len(given.driver.parts) == 2


def _with_system_of_cards(entry: HostEntry, given: HostEntry, nvidia: Nvidia) -> HostEntry:
    """Take the machine type from cards that only come with Arm, unless the user has stated one."""
    cards = entry.gpus or ()
    left_to_cards = bool(given.gpus) or entry.machine is None
    if left_to_cards and cards and all(on_jetson(gpu, nvidia) for gpu in cards):
        return replace(entry, os="jetson", machine=given.machine or "aarch64")
    return replace(entry, machine=entry.machine or machine_implied_by(cards, nvidia))


def _check_complete(entry: HostEntry) -> None:
    subject = f"{entry.place}: the host" if entry.place else "The host"
    if entry.gpus is None:
        raise UsageError(
            f"{subject} does not say which GPUs it has",
            'Add `"gpus": [{"name": "Tesla T4"}]`, or `"gpus": []` for none, or pass `--gpu`.',
        )
    if entry.amd:
        _check_amd(entry, subject)
        return
    # Before JetPack 6, a Jetson has no driver version to give.
    if entry.gpus and entry.driver is None and entry.os != "jetson":
        raise UsageError(
            f"{subject} has a GPU, but no driver was given or detected",
            "Add the host's driver version, as in `--driver 535.104.05`.",
        )
    if entry.driver and not entry.gpus:
        raise UsageError(
            f"{subject} has driver {entry.driver}, but no GPU was given or detected",
            "Add the host's card, as in `--gpu a100` or `--gpu 8.0`.",
        )


def _check_amd(entry: HostEntry, subject: str) -> None:
    card = next(gpu for gpu in entry.gpus or () if gpu.gfx)
    if other := next((gpu for gpu in entry.gpus or () if not gpu.gfx), None):
        raise UsageError(
            f"{subject} has both {card}, which is AMD's, and {other}",
            "A stack is for one vendor: name the cards of one with `--gpu`.",
        )
    if entry.driver:
        raise UsageError(
            f"{subject} has NVIDIA driver {entry.driver}, but its GPU is AMD's: {card}",
            "An AMD card needs no driver version: drop `--driver`, or the host file's `driver`.",
        )


def _check_one_vendor(fleet: Fleet) -> None:
    vendors = {host.amd: names[0] for host, names in reversed(fleet.items()) if host.gpus}
    if len(vendors) > 1:
        raise UsageError(
            f"The hosts have GPUs of two vendors: AMD's in {values.quoted(vendors[True], 200)}, "
            f"and NVIDIA's in {values.quoted(vendors[False], 200)}",
            "A stack is for one vendor: give each vendor's hosts to a command of their own.",
        )


def _host(entry: HostEntry) -> Host:
    fields = asdict(entry)
    return Host(**{key: fields[key] for key in Host.__struct_fields__ if fields[key] is not None})


def _doubts_on_machine(host: Host, nvidia: Nvidia, *, assumed: bool) -> list[Notice]:
    on_arm = [gpu for gpu in host.gpus if comes_with_arm(gpu, nvidia)]
    if on_arm and host.machine != "aarch64":
        message = (
            f"{on_arm[0]} comes with an Arm processor, but the host is taken as {host.machine}"
        )
    elif assumed:
        message = f"The host's processor is not known, and is taken as {host.machine}"
    else:
        return []
    return [Notice("machine-assumed", f"{message}. For Arm, pass `--machine aarch64`.")]
