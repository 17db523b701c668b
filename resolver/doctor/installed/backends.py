"""Decide which of an extension's load faults stop it.

Many packages hold a library for each backend or CUDA, and load only one that can be loaded.
"""

import os
import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from resolver.doctor.installed.imports import SimulatedImport
from resolver.doctor.installed.libraries import CUDA_LIBRARY
from resolver.doctor.installed.linking import NO_GPU, NO_SYSTEM_LIBRARY
from resolver.doctor.installed.shadows import LoadFault

# A package with several libraries may well do without one that fails for these causes.
_OPTIONAL_CODES = (NO_SYSTEM_LIBRARY, "glibc-too-old", NO_GPU)
_OTHER_VENDORS_LIBRARY = re.compile(r"lib(amdhip|hip|roc[a-z]|sycl)")
_NUMBER = re.compile(r"\d+")


def weigh_faults(
    imported: SimulatedImport, faults: Sequence[LoadFault], *, links_torch: bool
) -> list[LoadFault]:
    """Return the faults that stop the package, and as a warning the gravest of the others."""
    paths_by_root = {}
    for root in imported.roots:
        paths_by_root[root.path] = {library.path for library in imported.process.closure(root)}
    broken = {fault.library.path for fault in faults if fault.fatal}
    working_roots = {root for root, paths in paths_by_root.items() if broken.isdisjoint(paths)}

    # A missing library counts only for those that the package would really try to load.
    tried: set[str] = set()
    for root_path in _roots_tried(paths_by_root, working_roots):
        tried |= paths_by_root[root_path]
    for fault in faults:
        if working_roots and _OTHER_VENDORS_LIBRARY.match(fault.missing):
            tried.discard(fault.library.path)

    stopping = []
    tolerable = []
    for fault in faults:
        if fault.missing and fault.library.path not in tried:
            continue
        if working_roots and (not links_torch or fault.problem.code in _OPTIONAL_CODES):
            tolerable.append(fault)
        else:
            stopping.append(fault)

    weighed = _merge_missing_libraries(stopping)
    if tolerable:
        gravest = max(tolerable, key=lambda fault: bool(CUDA_LIBRARY.match(fault.missing)))
        warning = _with_remark(gravest, "Its other libraries load, so this may not matter")
        weighed.append(warning._replace(fatal=False))
    return weighed


def _roots_tried(roots: Iterable[str], working_roots: set[str]) -> Iterator[str]:
    """Yield the package's own libraries that it would try to load.

    Names that differ only in a number are alternatives: it takes those that work, or the newest.
    """
    groups: dict[tuple[str, str], list[str]] = {}
    for root in roots:
        folder, name = os.path.split(root)
        without_numbers = _NUMBER.sub("0", name)
        groups.setdefault((folder, without_numbers), []).append(root)
    for alternatives in groups.values():
        working = working_roots.intersection(alternatives)
        if working:
            yield from working
        else:
            yield max(alternatives, key=_numbers_in)


def _numbers_in(path: str) -> list[int]:
    """Return the numbers in a path, by which alternatives are ordered."""
    return [int(number) for number in _NUMBER.findall(path)]


def _merge_missing_libraries(faults: list[LoadFault]) -> list[LoadFault]:
    """Return the faults, with one in place of all those about missing system libraries."""
    missing = [fault for fault in faults if fault.problem.code == NO_SYSTEM_LIBRARY]
    names = list(dict.fromkeys(f"`{fault.missing}`" for fault in missing))
    if len(names) < 2:
        return faults
    merged = _with_remark(missing[0], f"Nor does it find {', '.join(names[1:])}")
    others = [fault for fault in faults if fault.problem.code != NO_SYSTEM_LIBRARY]
    return [merged, *others]


def _with_remark(fault: LoadFault, remark: str) -> LoadFault:
    """Return the fault with one more sentence in its message."""
    message = f"{fault.problem.message}. {remark}"
    return fault._replace(problem=replace(fault.problem, message=message))
