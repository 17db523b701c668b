"""Whether the lock itself, and the files that it names, are for a host."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from resolver.doctor.locks.listing import LockEntry, LockListing
from resolver.model.build import Build, tag_of
from resolver.model.diagnosis import Problem
from resolver.model.host import Host
from resolver.rules.platform import check_lock_glibc, tag_fits

_CODE = "no-wheel-for-platform"
_NAMED = 5


def check_limits(listing: LockListing, host: Host) -> list[Problem]:
    found = f"Python {host.python_label} on Linux {host.machine}"
    problems = [
        Problem(
            code=_CODE,
            culprit="system",
            message=f"The lock is for {limit.words}, and the host has {found}",
            fix=f"Use it where it is meant for, or lock again for {found}",
            lines=limit.lines,
        )
        for limit in (listing.python, listing.platform)
        if limit and not limit.admits(host)
    ]
    if too_old := check_lock_glibc(host, listing.glibc):
        problems.append(Problem(code=too_old.code, culprit="system", message=too_old.message))
    return problems


def with_wheels_of(entry: LockEntry, build: Build) -> LockEntry:
    """Hashes name files too, and may name only those of the machine that made the lock."""
    hashed = tuple(name for name, digest in build.files.items() if digest in entry.hashes)
    return replace(entry, wheels=entry.wheels or hashed)


def check_wheels(entries: Sequence[LockEntry], host: Host) -> Iterator[Problem]:
    """One problem for each cause, however many packages share it."""
    unfit = [
        each for each in entries if each.wheels and not each.has_sdist and not _fit(each, host)
    ]
    too_old = [each for each in unfit if _fit(each, replace(host, glibc=None))]
    others = [each for each in unfit if not _fit(each, replace(host, glibc=None))]
    for code, group, target in (
        (_CODE, others, f"Python {host.python_label} on Linux {host.machine}"),
        ("glibc-too-old", too_old, f"glibc {host.glibc}"),
    ):
        if group:
            names = ", ".join(f"`{each}`" for each in group[:_NAMED])
            names += f" and {len(group) - _NAMED} more" * (len(group) > _NAMED)
            yield Problem(
                code=code,
                culprit=group[0].name if code == _CODE else "system",
                message=f"The lock has no file of {names} for {target}",
                fix=f"Lock again for {target}",
                lines=tuple(line for each in group[:_NAMED] for line in each.lines),
            )


def _fit(entry: LockEntry, host: Host) -> bool:
    return any(tag_fits(tag_of(wheel), host) for wheel in entry.wheels)
