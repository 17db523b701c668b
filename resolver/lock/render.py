"""A lock's files, as text. The same packages give the same bytes."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import tomli_w
from packaging.version import Version

from resolver.index import addresses
from resolver.lock import store
from resolver.lock.edits import with_checksum
from resolver.lock.locker import source_only
from resolver.lock.platform import anonymous, common_platform
from resolver.lock.requirements_txt import kept_lines, render_requirements, render_unhashed
from resolver.lock.script import render_script
from resolver.lock.uv import PylockPackage, file_name, files_of
from resolver.model.build import ROLE_OF, Stack, tag_of
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice
from resolver.model.host import Host
from resolver.model.indexes import Indexes
from resolver.model.lock import SCHEMA, Lock, LockRequest, Summary, Unhashed
from resolver.rules.platform import glibc_floor, tag_floor
from resolver.runtime.index.mirrors import as_url
from resolver.runtime.pins import Pin
from resolver.runtime.redaction import HIDDEN


class Rendered(NamedTuple):
    lock: Lock
    pins: list[Pin]
    files: dict[str, str]  # stack.json comes last


def render_lock(
    stack: Stack,
    packages: Sequence[PylockPackage],
    hosts: Sequence[Host],
    catalog: Catalog,
    *,
    folder: Path,
    cpu_asked: bool,
    kept: Mapping[str, str],
    request: LockRequest | None = None,
) -> Rendered:
    platform = common_platform(hosts)
    own = {build.name: build for build in stack.builds}
    hashed = [package for package in packages if files_of(package)]
    pins = [
        # The matrices' hashes, not the mirror's, which may hold only some of the files.
        Pin(each["name"], each["version"], tuple(sorted(set(own[each["name"]].files.values()))))
        if each["name"] in own
        else _pin(each)
        for each in hashed
    ]
    floors = [glibc_floor(platform, build) for build in stack.builds]
    lock = Lock(
        schema=SCHEMA,
        stack=Summary.of(stack),
        hosts=anonymous(hosts),
        glibc=max(floors + [_glibc(package, platform) for package in hashed]),
        cpu_asked=cpu_asked,
        matrices=catalog.digest,
        builds=stack.builds,
        unhashed=tuple(_unhashed(each, folder) for each in packages if not files_of(each)),
        kept=dict(sorted(kept.items())),
        request=request,
    )
    files = {
        store.REQUIREMENTS: render_requirements(lock, pins),
        store.PYLOCK: _pylock(lock, packages, platform),
        store.SCRIPT: render_script(lock, catalog),
    }
    if lock.unhashed:
        files[store.UNHASHED] = render_unhashed(lock)
    files[store.STACK] = store.render_stack(lock)
    return Rendered(lock, pins, {name: with_checksum(name, text) for name, text in files.items()})


def _pin(package: PylockPackage) -> Pin:
    hashes = tuple(sorted({file["hashes"]["sha256"] for file in files_of(package)}))
    if addresses.RECORDED in package:
        return Pin(package["name"], None, hashes, package[addresses.RECORDED])
    return Pin(package["name"], package["version"], hashes)


def _glibc(package: PylockPackage, host: Host) -> Version:
    names = [name for name in map(file_name, files_of(package)) if name.endswith(".whl")]
    return min(
        filter(None, (tag_floor(tag_of(name), host) for name in names)), default=Version("0")
    )


def _unhashed(package: PylockPackage, folder: Path) -> Unhashed:
    if "vcs" in package:
        return Unhashed(name=package["name"], url=package[addresses.RECORDED])
    directory = package["directory"]
    path = os.path.relpath(directory["path"], folder.resolve())
    return Unhashed(name=package["name"], path=path, editable=directory.get("editable", False))


def _pylock(lock: Lock, packages: Sequence[PylockPackage], host: Host) -> str:
    content = {
        "lock-version": "1.0",
        "environments": [f"sys_platform == 'linux' and platform_machine == '{host.machine}'"],
        "requires-python": f"=={host.python_minor}.*",
        "created-by": "gpustack",
        "packages": [addresses.for_pylock(package) for package in packages],
    }
    heading = f"# {store.SIGNATURE} It names the files where this machine found them.\n"
    heading += "".join(f"{line}\n" for line in kept_lines(lock))
    text = tomli_w.dumps(content)
    if HIDDEN in text or "${" in text:
        heading += "# Some addresses lack a part that may be secret: install with install.sh.\n"
    return heading + text


def lock_notices(lock: Lock, packages: Sequence[PylockPackage], indexes: Indexes) -> list[Notice]:
    """What the lock cannot promise by itself."""
    notices = [
        Notice(
            "not-hashed",
            f"{each.name} cannot be hashed, and is in {store.UNHASHED}, "
            + (f"pinned to a commit: {each.url}" if each.url else f"as the folder `{each.path}`"),
        )
        for each in lock.unhashed
    ]
    if lock.kept:
        names = sorted(lock.kept, key=lambda name: name not in ROLE_OF)
        message = (
            f"{_some([f'{name} {lock.kept[name]}' for name in names])}: kept as installed, so the "
            "lock has no files for that, and installs only where the same is installed already"
        )
        notices.append(Notice("keeps-installed", message))
    if built := source_only(packages):
        message = (
            f"{', '.join(built)}: no wheel fits, so installing runs build code that is not pinned"
        )
        notices.append(Notice("source-only", message))
    folders = tuple(as_url(link).rstrip("/") + "/" for link in indexes.find_links)
    local = [
        package["name"]
        for package in packages
        if (files := files_of(package))
        and all("path" in file or file["url"].startswith(folders) for file in files)
    ]
    if local:
        message = (
            f"{_some(local)}: the lock holds no paths, so a later install needs `--find-links` too"
        )
        notices.append(Notice("needs-find-links", message))
    return notices


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:6]) + (f" and {len(names) - 6} more" if len(names) > 6 else "")
