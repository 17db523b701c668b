"""`gpustack doctor --lock`: judge locks against hosts, with no install and no network."""

import datetime
import os
import shlex
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Literal, TypeVar

from msgspec.structs import asdict, replace
from packaging.version import Version

from resolver.catalog.notices import catalog_notices
from resolver.detect.describe import Described, HostOptions, describe_hosts
from resolver.detect.entry import HostEntry
from resolver.doctor.judge import ranked
from resolver.doctor.locks.choose import Ways, best_verdict, ways_to_install
from resolver.doctor.locks.fixes import with_fixes
from resolver.doctor.locks.listing import LockListing
from resolver.doctor.locks.read import read_listing
from resolver.doctor.locks.verdict import JudgedHost
from resolver.model.catalog import Catalog
from resolver.model.diagnosis import Diagnosis, Doubt
from resolver.model.finding import Notice
from resolver.model.host import Host
from resolver.resolve.options import as_words, host_values
from resolver.runtime.errors import UsageError

T = TypeVar("T")
_PYTHONS = [Version(f"3.{minor}") for minor in range(7, 30)]


def diagnose_locks(
    paths: Sequence[Path],
    host: HostOptions,
    catalog: Catalog,
    *,
    source: Literal["pypi", "pytorch"] | None = None,
) -> Diagnosis:
    """Each lock is judged by itself. With several, each finding names its lock."""
    if not paths:
        raise UsageError("No lock is given", "Name one with `--lock FILE`.")
    # A hook names each changed file of one of our own locks.
    listings = {os.path.realpath(each.path): each for each in map(read_listing, paths)}
    describe = cache(partial(describe_hosts, nvidia=catalog.nvidia, judge_hidden=True))
    found = {
        each.path: _diagnose(each, host, describe, catalog, source) for each in listings.values()
    }
    whole = next(iter(found.values())) if len(found) == 1 else _together(found)
    dated = catalog_notices(catalog, datetime.date.today())
    return replace(whole, notices=(*whole.notices, *dated))


def _diagnose(
    listing: LockListing,
    options: HostOptions,
    describe: Callable[..., Described],
    catalog: Catalog,
    source: Literal["pypi", "pytorch"] | None,
) -> Diagnosis:
    hosts, notices, described = _hosts_for(listing, options, describe)
    cpu = described and not any(host.gpus for host in hosts)
    given = {"python": options.python, "glibc": options.glibc, "machine": options.machine}
    assumed = frozenset(rule for rule, value in given.items() if not value)
    # A fleet's login node takes the stack of its GPU hosts.
    judged = [host for host in hosts if host.gpus] or hosts

    ways: dict[tuple[Version, str], Ways] = {}
    verdicts = []
    for host in judged:
        if (platform := (host.python, host.machine)) not in ways:
            try:
                ways[platform] = ways_to_install(listing, host, catalog)
            except UsageError as error:
                raise UsageError(f"`{listing.path}`: {error.message}", error.hint) from error
        target = JudgedHost(host, cpu, assumed)
        verdicts.append(best_verdict(ways[platform], listing, target, catalog))

    worst = max(verdicts, key=lambda verdict: len(verdict.problems))
    problems = ranked(_distinct(verdict.problems for verdict in verdicts))
    doubts = _distinct(verdict.doubts for verdict in verdicts)
    if worst.host_unknown:
        message = (
            "No NVIDIA GPU was found or described, so what the lock has to run on is not known"
        )
        ask = f"gpustack doctor --lock {shlex.quote(str(listing.path))} --driver VERSION --gpu NAME"
        doubts = (Doubt(code="gpu-unknown", message=message, ask=ask), *doubts)
    words = _host_words(options, hosts, from_lock=described and not _describes(options))
    return Diagnosis(
        kind="lock",
        problems=tuple(with_fixes(problems, worst, hosts, catalog, words, source)),
        doubts=doubts,
        notices=_distinct([notices, *(verdict.notices for verdict in verdicts)]),
        hosts=() if worst.host_unknown else hosts,
        packages=worst.packages,
        summary=None
        if worst.packages
        else "it names no torch, fbgemm-gpu or torchrec for the host",
    )


def _describes(options: HostOptions) -> bool:
    return bool(options.gpus or options.host_files or options.cpu)


def _hosts_for(
    listing: LockListing, options: HostOptions, describe: Callable[..., Described]
) -> tuple[tuple[Host, ...], list[Notice], bool]:
    """Also whether they are described, as against being this machine for want of another."""
    notices: list[Notice] = []
    known: tuple[HostEntry, ...] = ()
    if listing.hosts and not _describes(options) and not describe(HostOptions()).hosts[0].gpus:
        known = tuple(HostEntry(**asdict(host)) for host in listing.hosts)
        message = "No GPU was found here, so the lock is judged for the hosts that it was made for"
        notices.append(Notice("hosts-of-the-lock", message))
    found = describe(options, known=known)
    if python := _python_for(listing, found.hosts[0]):
        before, found = found, describe(options, known=known, default_python=python)
        if before.hosts[0].python_minor != found.hosts[0].python_minor:
            message = f"Python {python} is taken, as the lock is for it; `--python` sets another"
            notices.append(Notice("python-assumed", message))
    return tuple(found.fleet), [*notices, *found.notices], bool(known) or _describes(options)


def _python_for(listing: LockListing, host: Host) -> Version | None:
    """gpustack's own Python says nothing of the one that a project is installed into."""
    if listing.made_with or listing.python is None or listing.python.admits(host):
        return listing.made_with
    allowed = [each for each in _PYTHONS if listing.python.admits(replace(host, python=each))]
    return min(allowed, key=lambda each: abs(each.minor - host.python.minor), default=None)


def _host_words(options: HostOptions, hosts: Sequence[Host], *, from_lock: bool) -> list[str]:
    """The options that make `gpustack resolve` solve for `hosts`."""
    first = hosts[0]
    one_python = len({host.python_label for host in hosts}) == 1
    if from_lock:
        cards = {str(gpu.gfx or gpu.sm or gpu.name): None for host in hosts for gpu in host.gpus}
        drivers = [host.driver for host in hosts if host.driver]
        glibcs = [host.glibc for host in hosts if host.glibc]
        options = HostOptions(
            driver=min(drivers, key=lambda driver: driver.parts, default=None),
            gpus=tuple(cards),
            glibc=str(min(glibcs)) if glibcs else None,
            machine=first.machine,
            cpu=not cards,
        )
    options = replace(options, python=first.python_label if one_python else None)
    return as_words(host_values(options)) + ["--cpu"] * options.cpu


def _together(found: dict[Path, Diagnosis]) -> Diagnosis:
    each = found.items()
    problems = [
        replace(p, message=f"{path}: {p.message}") for path, one in each for p in one.problems
    ]
    doubts = [replace(d, message=f"{path}: {d.message}") for path, one in each for d in one.doubts]
    notices = [Notice(n.code, f"{path}: {n.message}") for path, one in each for n in one.notices]
    return Diagnosis(
        kind="lock",
        problems=tuple(ranked(problems)),
        doubts=tuple(doubts),
        notices=tuple(notices),
        hosts=_distinct(one.hosts for one in found.values()),
        summary=f"nothing that we know stands against any of the {len(found)} locks",
    )


def _distinct(groups: Iterable[Iterable[T]]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(each for group in groups for each in group))
