"""Our own lock, whose stack.json holds the builds' facts and the hosts that it was made for."""

from pathlib import Path

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet

from resolver import paths
from resolver.doctor.locks.listing import Choice, Limit, LockEntry, LockListing
from resolver.doctor.locks.markers import python_limit
from resolver.doctor.locks.requirements import read_requirements
from resolver.lock import store
from resolver.model.host import Host
from resolver.model.lock import Lock

FILES = (store.STACK, store.REQUIREMENTS, store.UNHASHED, store.PYLOCK, store.SCRIPT)


def read_folder(folder: Path) -> LockListing:
    lock, path = store.read_lock(folder).lock, folder / store.REQUIREMENTS
    pins = read_requirements(path, paths.read_text(path, limit_mib=4))
    return _listing(folder, lock, list(pins.select(lock.hosts[0], frozenset()) or ()))


def read_stack_alone(path: Path) -> LockListing:
    return _listing(path, store.read_stack(path), [])


def _listing(path: Path, lock: Lock, pins: list[LockEntry]) -> LockListing:
    entries = {entry.name: entry for entry in pins}
    for name, version in lock.kept.items():
        entries[name] = LockEntry(name=name, specifier=SpecifierSet(f"==={version}"))
    for build in lock.builds:
        pin = entries.get(build.name, LockEntry(name=build.name))
        entries[build.name] = replace(pin, version=build.version, build=build)

    def select(host: Host, chosen: frozenset[Choice]) -> list[LockEntry]:
        return list(entries.values())

    made = lock.hosts[0]
    return LockListing(
        path=path,
        select=select,
        python=python_limit([SpecifierSet(f"=={made.python_minor}.*")]),
        platform=Limit(made.machine, lambda host: host.machine == made.machine),
        made_with=made.python,
        hosts=lock.hosts,
        glibc=lock.glibc,
    )
