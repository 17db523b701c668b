"""pylock.toml (PEP 751)."""

from pathlib import Path
from typing import Any

from packaging.pylock import Package, Pylock, PylockValidationError
from packaging.utils import parse_wheel_filename

from resolver.doctor.locks.listing import Choice, LockEntry, LockListing
from resolver.doctor.locks.markers import holds, platform_limit, python_limit
from resolver.doctor.locks.toml_text import Places, wheels_among
from resolver.model.diagnosis import EvidenceLine
from resolver.model.host import Host


def read_pylock(path: Path, data: dict[str, Any], places: Places) -> LockListing:
    try:
        lock = Pylock.from_dict(data)
    except PylockValidationError as error:
        raise ValueError(str(error).partition("\n")[0]) from error
    entries = [_entry(each, places.package(at)) for at, each in enumerate(lock.packages)]
    default = frozenset(lock.default_groups or ())
    extras = {f"extra `{name}`": name for name in lock.extras or ()}
    groups = {f"group `{n}`": n for n in lock.dependency_groups or () if n not in default}

    def select(host: Host, chosen: frozenset[Choice]) -> list[LockEntry]:
        with_extras = frozenset(extras[each] for each in chosen & extras.keys())
        with_groups = default | {groups[each] for each in chosen & groups.keys()}
        return [
            entry
            for entry, package in zip(entries, lock.packages, strict=True)
            if holds(package.marker, host, with_extras, with_groups)
        ]

    python = lock.requires_python
    return LockListing(
        path=path,
        select=select,
        choices=(*extras, *groups),
        python=python_limit([python], places.key("requires-python")) if python else None,
        platform=platform_limit(lock.environments or (), places.key("environments")),
    )


def _entry(package: Package, lines: tuple[EvidenceLine, ...]) -> LockEntry:
    archive, listed = package.archive, package.wheels or ()
    files = [archive] if archive else listed
    addresses = [file.url or file.path or "" for file in files]
    wheels = wheels_among(addresses) if archive else tuple(wheel.filename for wheel in listed)
    return LockEntry(
        name=package.name,
        version=parse_wheel_filename(wheels[0])[1] if wheels else package.version,
        places=(package.index or next(iter(addresses), None),),
        from_source=not wheels,
        wheels=wheels,
        has_sdist=package.sdist is not None,
        hashes=frozenset(file.hashes["sha256"] for file in files if "sha256" in file.hashes),
        lines=lines,
    )
