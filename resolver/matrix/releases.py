"""Set what an index lists against the rows that we have, to find what must be read."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec.structs import replace
from packaging.utils import parse_wheel_filename
from packaging.version import Version

from resolver.index.client import ListedWheel
from resolver.model.build import Build, Name, tag_of

# fbgemm's nightlies are numbered by date, and are not marked as pre-releases.
_FIRST_YEAR = 2000
_USUAL_PYTHON_MINOR = 12

Reason = Literal["new", "declared", "replaced", "again"]


class ListedRelease(NamedTuple):
    name: Name
    version: Version
    wheels: tuple[ListedWheel, ...]  # without the yanked ones, unless all of them are

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    @property
    def key(self) -> str:
        return f"{self.name}=={self.version}"

    @property
    def source(self) -> Literal["pypi", "pytorch"]:
        return "pytorch" if self.version.local else "pypi"

    @property
    def sample(self) -> ListedWheel:
        """The one wheel that is read: the one that most users get."""
        return max(self.wheels, key=_typicality)


def _typicality(wheel: ListedWheel) -> tuple[object, ...]:
    _, _, build, tags = parse_wheel_filename(wheel.filename)
    tag = min(tags, key=str)
    minor = int(tag.interpreter[3:]) if tag.interpreter[3:].isdecimal() else _USUAL_PYTHON_MINOR
    usual_machine = tag.platform.endswith(("x86_64", "any"))
    return usual_machine, not tag.abi.endswith("t"), -abs(minor - _USUAL_PYTHON_MINOR), build


def releases_of(
    name: Name, wheels: Iterable[ListedWheel], variant: str | None, oldest: Version
) -> list[ListedRelease]:
    """The stable Linux releases on one page. `variant` is None for PyPI's."""
    found = defaultdict(list)
    for wheel in wheels:
        version, tag = wheel.version, tag_of(wheel.filename)
        stable = not version.is_prerelease and version.major < _FIRST_YEAR and version >= oldest
        linux = tag.endswith("-any") or ("linux" in tag and "musllinux" not in tag)
        if stable and linux and version.local == variant:
            found[version].append(wheel)
    return [
        ListedRelease(name, version, tuple([w for w in listed if not w.yanked] or listed))
        for version, listed in sorted(found.items())
    ]


def why_read(release: ListedRelease, row: Build | None) -> Reason | None:
    if row is None:
        return "new"
    if row.evidence == "declared":
        return "declared"
    altered = any(
        wheel.sha256 not in (None, row.files.get(wheel.filename, wheel.sha256))
        for wheel in release.wheels
    )
    # PyPI lets no file change, so a rebuilt wheel comes under a new build number.
    sample = release.sample.filename
    rebuilt = sample not in row.files and tag_of(sample) == tag_of(row.read or "")
    return "replaced" if altered or rebuilt else None


def with_listing(row: Build, release: ListedRelease, yanked: Iterable[str] = ()) -> Build:
    """A file that the listing merely lacks stays, as a mirror need not hold everything."""
    all_yanked = release.wheels[0].yanked
    gone = set() if all_yanked else set(yanked) - {row.read}
    files = {name: digest for name, digest in row.files.items() if name not in gone}
    files |= {wheel.filename: wheel.sha256 for wheel in release.wheels if wheel.sha256}
    tags = {*row.declared_tags, *(tag_of(wheel.filename) for wheel in release.wheels)}
    return replace(
        row,
        yanked=all_yanked,
        files=dict(sorted(files.items())),
        declared_tags=tuple(sorted(tags - set(map(tag_of, files)))),
    )
