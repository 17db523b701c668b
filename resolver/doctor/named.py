"""From a package's name and version, as a list or a lock gives them, to what the matrices know."""

import re
from typing import Literal

from packaging.version import Version

from resolver.catalog.join import pair
from resolver.doctor.judge import Part
from resolver.model.build import ROLE_OF, Build, Name, Role
from resolver.model.catalog import Catalog
from resolver.model.diagnosis import EvidenceLine

_STACK = re.compile(r"(torch|fbgemm-gpu|torchrec)(-nightly)?(-cpu)?")
_VARIANT = re.compile(r"cpu|cu([0-9]{1,2})([0-9])")
_OF_THE_FILES = frozenset({"machine", "python", "glibc"})
_OF_THE_VARIANT = frozenset({"cuda", "driver", "arch", "nvrtc", "variant"})


def stack_name(name: str) -> Name | None:
    """The stable distribution that a canonical name stands for, if it is of the stack."""
    match = _STACK.fullmatch(name)
    if match is None:
        return None
    names: dict[str, Name] = {"torch": "torch", "torchrec": "torchrec"}
    return names.get(match[1], "fbgemm-gpu-cpu" if match[3] else "fbgemm-gpu")


def role_named(name: str) -> Role | None:
    stable = stack_name(name)
    return stable and ROLE_OF[stable]


def part_named(
    name: str,
    version: Version,
    catalog: Catalog,
    *,
    index: Literal["pypi", "other"] = "pypi",
    lines: tuple[EvidenceLine, ...] = (),
) -> Part | None:
    """None for a package that is not of the stack.

    A variant goes in the version, as in `2.8.0+cu126`. With none, it is PyPI's build, unless
    `index` is `other`. Of a build that the matrices lack, only what its version says is used.
    """
    stable = stack_name(name)
    if stable is None:
        return None
    if "-nightly" not in name and (row := _row(stable, version, index, catalog)):
        return Part(build=row, name=name, lines=lines)

    variant = _VARIANT.fullmatch((version.local or "").partition(".")[0])
    traps = {
        trap: None
        for row in catalog.builds
        if row.name == stable
        for trap in row.traps
        if not trap.source and trap.covers(version)
    }
    with_cuda = variant and variant[1] and stable != "torchrec"
    build = Build(
        name=stable,
        version=version,
        source="installed",
        evidence="declared",
        pure=stable == "torchrec",
        cuda=Version(f"{variant[1]}.{variant[2]}") if variant and with_cuda else None,
        traps=tuple(traps),
    )
    known = variant or stable in ("torchrec", "fbgemm-gpu-cpu")
    unknown = _OF_THE_FILES if known else _OF_THE_FILES | _OF_THE_VARIANT
    return Part(build=pair(build, catalog.trains), name=name, lines=lines, unknown=unknown)


def _row(name: Name, version: Version, index: str, catalog: Catalog) -> Build | None:
    """`torch.__version__` gives PyPI's build a variant too, and PyPI's is the measured one."""
    rows = [
        row
        for row in catalog.builds
        if row.name == name
        and Version(row.version.public) == Version(version.public)
        and (
            (row.version == version and (row.source != "pypi" or index == "pypi"))
            or (name == "torch" and row.source == "pypi" and row.variant == version.local)
        )
    ]
    return min(rows, key=lambda r: (r.source != "overlay", r.evidence == "declared"), default=None)
