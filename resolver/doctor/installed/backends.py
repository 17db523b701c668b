"""Many packages hold a library for each backend or CUDA, and load only one that can be loaded."""

import os
import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from resolver.doctor.installed.imports import Load
from resolver.doctor.installed.linking import NO_GPU
from resolver.doctor.installed.shadows import CUDA_LIBRARY, LoadFault

_ABSENT = "missing-system-library"
# What a package with several libraries may well do without.
_OPTIONAL = (_ABSENT, "glibc-too-old", NO_GPU)
_OTHER_VENDOR = re.compile(r"lib(amdhip|hip|roc[a-z]|sycl)")
_NUMBER = re.compile(r"\d+")


def weigh(load: Load, faults: Sequence[LoadFault], *, on_torch: bool) -> list[LoadFault]:
    """Those that stop the package, and as a warning the gravest of the others."""
    closures = {root.path: {e.path for e in load.process.closure(root)} for root in load.roots}
    broken = {fault.at.path for fault in faults if fault.fatal}
    loading = {root for root, closure in closures.items() if broken.isdisjoint(closure)}
    tried = {path for root in _tried(list(closures), loading) for path in closures[root]}
    foreign = {f.at.path for f in faults if loading and _OTHER_VENDOR.match(f.missing)}
    faults = [f for f in faults if not f.missing or f.at.path in tried - foreign]

    spared = [f for f in faults if loading and (not on_torch or f.problem.code in _OPTIONAL)]
    found = _absent_as_one([fault for fault in faults if fault not in spared])
    for fault in sorted(spared, key=lambda f: not CUDA_LIBRARY.match(f.missing))[:1]:
        message = f"{fault.problem.message}. Its other libraries load, so this may not matter"
        found.append(fault._replace(problem=replace(fault.problem, message=message), fatal=False))
    return found


def _tried(roots: Sequence[str], loading: set[str]) -> Iterator[str]:
    """Names that differ only in a number are alternatives: those that load, or else the newest."""
    groups: dict[str, list[str]] = {}
    for root in roots:
        folder, name = os.path.split(root)
        groups.setdefault(os.path.join(folder, _NUMBER.sub("0", name)), []).append(root)
    for group in groups.values():
        newest = max(group, key=lambda root: list(map(int, _NUMBER.findall(root))))
        yield from loading.intersection(group) or [newest]


def _absent_as_one(faults: list[LoadFault]) -> list[LoadFault]:
    absent = [fault for fault in faults if fault.problem.code == _ABSENT]
    names = list(dict.fromkeys(f"`{fault.missing}`" for fault in absent))
    if len(names) < 2:
        return faults
    first = absent[0].problem
    message = f"{first.message}. Nor does it find {', '.join(names[1:])}"
    others = (fault for fault in faults if fault not in absent)
    return [absent[0]._replace(problem=replace(first, message=message)), *others]
