"""A requirements file: written by hand, frozen or compiled."""

import os
import re
from pathlib import Path

from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.utils import parse_wheel_filename
from packaging.version import Version

from resolver.doctor.locks.listing import Choice, LockEntry, LockListing
from resolver.doctor.locks.markers import holds
from resolver.doctor.locks.toml_text import digests, wheels_among
from resolver.model.diagnosis import EvidenceLine
from resolver.model.host import Host
from resolver.requirements.files import Written, read_as_written

_COMPILED_WITH = re.compile(
    r"^#.*(?:pip-compile with python |uv pip compile .*--python-version[ =])(3\.\d\d?)\b",
    re.IGNORECASE | re.MULTILINE,
)
_NO_DEPS = re.compile(r"#.*--no-deps\b", re.IGNORECASE)
_HEAD = 2000
# A token may be in any part of an address but the file's name.
_ADDRESS = re.compile(r"(\w://)\S*/|[?#]\S*")
_FRAGMENT = re.compile(r"[#&]sha256=([0-9a-f]{64})")


def read_requirements(path: Path, text: str) -> LockListing:
    wanted, written = read_as_written(path, text)
    main = () if wanted.no_index else (wanted.index_url,)
    places = (*main, *wanted.extra_index_urls, *wanted.find_links)
    rows = [(each, entry) for each in written if (entry := _entry(each, path, places))]

    def select(host: Host, chosen: frozenset[Choice]) -> list[LockEntry]:
        entries: dict[str, LockEntry] = {}
        for each, entry in sorted(rows, key=lambda row: row[0].constraint):
            if not holds(each.entry.marker, host):
                continue
            if entry.name in entries:
                entries[entry.name] = _both(entries[entry.name], entry)
            else:
                entries[entry.name] = replace(entry, only_limit=each.constraint)
        return list(entries.values())

    compiled = _COMPILED_WITH.search(text[:_HEAD])
    # Where one line has a hash, pip installs nothing that lacks one.
    closed = any(each.hashes for each in written) or _NO_DEPS.search(text[:_HEAD])
    return LockListing(
        path=path,
        select=select,
        made_with=Version(compiled[1]) if compiled else None,
        open_ended=not closed,
    )


def _entry(written: Written, top: Path, places: tuple[str | None, ...]) -> LockEntry | None:
    text = _ADDRESS.sub(lambda match: f"{match[1]}.../" if match[1] else "", written.text[:4096])
    if written.path != top:
        text = f"{os.path.relpath(written.path, top.parent)}: {text}"
    given, lines, hashes = (
        written.entry,
        (EvidenceLine(written.number, text),),
        digests(written.hashes),
    )
    if isinstance(given, Requirement):
        return LockEntry(
            name=given.name, specifier=given.specifier, places=places, hashes=hashes, lines=lines
        )
    if given.name is None:
        return None
    location = given.location.lower()
    wheels = wheels_among([location])
    return LockEntry(
        name=given.name,
        version=parse_wheel_filename(wheels[0])[1] if wheels else None,
        places=(location,),
        from_source=not wheels,
        wheels=wheels,
        hashes=hashes.union(_FRAGMENT.findall(location)),
        lines=lines,
    )


def _both(first: LockEntry, second: LockEntry) -> LockEntry:
    """A file or a repository settles what a range leaves open."""
    return replace(
        second if second.wheels or second.from_source else first,
        specifier=first.specifier & second.specifier,
        hashes=first.hashes | second.hashes,
        lines=(*first.lines, *second.lines)[:8],
    )
