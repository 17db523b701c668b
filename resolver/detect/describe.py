"""Settle the hosts to solve for: this machine or those of host files, with the options applied."""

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
from resolver.detect.local import Detection, detect_driver, detect_host, detect_host_to_judge
from resolver.detect.presets import find_preset
from resolver.detect.system import local_platform
from resolver.model.finding import Notice
from resolver.model.host import Driver, Fleet, Host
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
    """The hosts to solve for, the notices on them, and the names of the hosts of each kind."""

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
    """Return the hosts of `known` and of the host files, or else this machine.

    The options outrank both, and the driver is asked only for what they leave open. Where every
    card of this machine is hidden, they all count with `judge_hidden`, and without it that is an
    error.
    """
    given = parse_options(options, nvidia)
    here = local_platform(root=root)
    defaults = here
    if default_python:
        defaults = replace(here, python=default_python, free_threaded=False)

    entries, notices = _read_host_files(options.host_files, given, defaults, nvidia)
    entries = [*known, *entries]
    if not entries:
        local = _detect_what_is_open(here, given, nvidia, environ, root, judge_hidden)
        entries = [_local_entry(local.host, options, given, nvidia)]
        notices = list(local.notices)

    has_gpu_hosts = any(entry.gpus for entry in entries)
    hosts = []
    fleet: Fleet = {}
    # A large fleet has few kinds of host, and each kind is completed once.
    kinds: dict[HostEntry, tuple[Host, list[str]]] = {}
    for entry in entries:
        nameless = replace(entry, place=None, name=None)
        kind = kinds.get(nameless)
        if kind is None:
            host, doubts = _complete(entry, given, defaults, nvidia, has_gpu_hosts=has_gpu_hosts)
            notices += doubts
            kind = (host, fleet.setdefault(host, []))
            kinds[nameless] = kind
        host, names = kind
        hosts.append(replace(host, name=entry.name))
        names.append(entry.name or _name_by_place(entry))
    _check_one_vendor(fleet)
    return Described(tuple(hosts), tuple(dict.fromkeys(notices)), fleet)


def parse_options(options: HostOptions, nvidia: Nvidia) -> HostEntry:
    """Return what the options say of the host, leaving the rest None."""
    if options.cpu and (options.gpus or options.driver is not None):
        option = "--gpu" if options.gpus else "--driver"
        raise UsageError(
            f"`--cpu` cannot go with `{option}`",
            "Drop `--cpu` for a GPU stack, or `--gpu` and `--driver` for a CPU stack.",
        )
    given = HostEntry()
    if options.gpus or options.cpu:
        given = replace(given, gpus=tuple(parse_gpu(text, nvidia) for text in options.gpus))
    if options.python is not None:
        python, free_threaded = values.parse_python(options.python)
        given = replace(given, python=python, free_threaded=free_threaded)
    if options.driver is not None:
        given = replace(given, driver=_plausible_driver(options.driver, nvidia))
    if options.glibc is not None:
        given = replace(given, glibc=values.parse_glibc(options.glibc))
    if options.machine is not None:
        given = replace(given, machine=values.parse_machine(options.machine))
    return given


def _plausible_driver(text: str, nvidia: Nvidia) -> Driver:
    driver = values.parse_driver(text)
    newest = max(nvidia.branches)
    if driver.branch > 2 * newest:
        raise UsageError(
            f"There is no driver {driver}: the newest that we know is {newest}",
            "`nvidia-smi` shows it as `Driver Version`, such as 535.104.05.",
        )
    return driver


def _read_host_files(
    paths: Sequence[Path], given: HostEntry, defaults: Host, nvidia: Nvidia
) -> tuple[list[HostEntry], list[Notice]]:
    """Return the hosts of the files and presets that `--host` names."""
    entries: list[HostEntry] = []
    notices: list[Notice] = []
    for path in paths:
        if preset := find_preset(path, nvidia):
            machine = machine_implied_by(given.gpus or (), nvidia) or preset.machine
            entries.append(replace(preset, glibc=defaults.glibc, machine=machine))
            continue
        in_file, skipped = read_host_file(path, nvidia)
        entries += in_file
        notices += skipped
        without_python = next((entry for entry in in_file if entry.python is None), None)
        if without_python and given.python is None:
            python = defaults.python
            message = (
                f"{without_python.place}: the host has no `python`, so it is taken as "
                f"{python.major}.{python.minor}. Add that field, or pass `--python`"
            )
            notices.append(Notice("python-assumed", message))
    return entries, notices


def _detect_what_is_open(
    here: Host,
    given: HostEntry,
    nvidia: Nvidia,
    environ: Mapping[str, str],
    root: Path,
    judge_hidden: bool,
) -> Detection:
    """Detect this machine's cards and driver, as far as the options do not give them."""
    if given.gpus == () or _gives_cards_and_driver(given):
        return Detection(here)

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
    if not given.driver:
        return found
    # That notice is about the driver that was detected, which the given one replaces.
    notices = [notice for notice in found.notices if notice.code != "cuda-version-unknown"]
    return Detection(found.host, tuple(notices))


def _local_entry(local: Host, options: HostOptions, given: HostEntry, nvidia: Nvidia) -> HostEntry:
    """Return this machine as an entry. It keeps its name only if no option changes it."""
    entry = replace(HostEntry(**asdict(local)), python=None)
    if options != HostOptions():
        entry = replace(entry, name=None)
    if machine_implied_by(given.gpus or (), nvidia):
        entry = replace(entry, machine=None)  # this machine's processor says nothing of theirs
    return entry


def _complete(
    entry: HostEntry, given: HostEntry, defaults: Host, nvidia: Nvidia, *, has_gpu_hosts: bool
) -> tuple[Host, list[Notice]]:
    """Return the nameless host that the options and the defaults make of an entry."""
    if has_gpu_hosts and entry.gpus == () and not given.gpus:
        # In a fleet, `--driver` is not meant for the login node.
        given = replace(given, driver=None)
    if given.gpus == () and entry.machine is None:
        # `--cpu` drops the cards, not the processor.
        entry = replace(entry, machine=machine_implied_by(entry.gpus or (), nvidia))
    entry = _with_options(entry, given)
    entry = _with_system_of_cards(entry, given, nvidia)
    _check_complete(entry)
    if entry.python is None:
        entry = replace(entry, python=defaults.python, free_threaded=defaults.free_threaded)

    host = _nameless_host(entry)
    if given.machine is not None:
        return host, []
    return host, _doubts_on_machine(host, nvidia, assumed=entry.machine is None)


def _gives_cards_and_driver(given: HostEntry) -> bool:
    """Return whether the options give the cards and, where those need one, the driver."""
    return bool(given.gpus and given.driver) or given.amd


def _with_options(entry: HostEntry, given: HostEntry) -> HostEntry:
    describes_gpu_host = _gives_cards_and_driver(given)
    if entry.os not in _GLIBC_SYSTEMS and (given.glibc or describes_gpu_host):
        # A Mac's processor says nothing of the Linux host that is described from it.
        machine = entry.machine if entry.os == "musl" else None
        entry = replace(entry, os="linux", glibc=None, machine=machine)
    if describes_gpu_host and not _could_still_be_wsl(entry, given):
        entry = replace(entry, os="linux")
    if given.gpus is not None:
        entry = replace(entry, gpus=given.gpus)
    if given.driver or given.gpus == () or given.amd:
        entry = replace(entry, driver=given.driver, cuda=None)
    if given.python:
        entry = replace(entry, python=given.python, free_threaded=given.free_threaded)
    return replace(entry, glibc=given.glibc or entry.glibc, machine=given.machine or entry.machine)


def _could_still_be_wsl(entry: HostEntry, given: HostEntry) -> bool:
    """Return whether the host is under WSL2, and the given driver is numbered as Windows' are."""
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
    gpus = entry.gpus or ()
    card = next(gpu for gpu in gpus if gpu.gfx)
    other = next((gpu for gpu in gpus if not gpu.gfx), None)
    if other:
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
    with_amd = [names[0] for host, names in fleet.items() if host.gpus and host.amd]
    with_nvidia = [names[0] for host, names in fleet.items() if host.gpus and not host.amd]
    if with_amd and with_nvidia:
        raise UsageError(
            f"The hosts have GPUs of two vendors: AMD's in {values.quoted(with_amd[0], 200)}, "
            f"and NVIDIA's in {values.quoted(with_nvidia[0], 200)}",
            "A stack is for one vendor: give each vendor's hosts to a command of their own.",
        )


def _nameless_host(entry: HostEntry) -> Host:
    """Return the entry as a host, with the host's defaults for what is still None."""
    fields = asdict(replace(entry, name=None))
    known = {key: fields[key] for key in Host.__struct_fields__ if fields[key] is not None}
    return Host(**known)


def _name_by_place(entry: HostEntry) -> str:
    if not entry.place:
        return "the host"
    return entry.place.replace("`", "")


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
