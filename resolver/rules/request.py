"""Whether a build is one that the user's requirements allow."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from packaging.requirements import Requirement
from packaging.version import Version

from resolver.model.build import Build, role_of
from resolver.model.finding import Finding


def check_pin(pin: Requirement, build: Build) -> Finding | None:
    """`fbgemm-gpu` narrows the CPU build too, as a CPU stack has that in its place."""
    if role_of(pin.name) != build.role:
        return None
    right_kind = pin.name != "fbgemm-gpu-cpu" or build.cuda is None
    if right_kind and pin.specifier.contains(build.version, prereleases=True):
        return None
    if build.rocm and _names_whole_label(pin, build):
        return None
    return Finding("fail", "version-not-published", f"`{pin}` rules out {build}")


def _names_whole_label(pin: Requirement, build: Build) -> bool:
    """As `==1.6.0+rocm7.1.25424` does of the row `1.6.0+rocm7.1`."""
    start = f"{build.row_version}."
    return [part.version[: len(start)] for part in pin.specifier if part.operator[0] == "="] == [
        start
    ]


def loosened(pins: Iterable[Requirement], names: Collection[str]) -> tuple[Requirement, ...]:
    """With any version allowed of the packages `names`, and for fbgemm-gpu either kind of build."""
    return tuple(_bare(pin) if role_of(pin.name) in names else pin for pin in pins)


def _bare(pin: Requirement) -> Requirement:
    bare = Requirement(role_of(pin.name))
    bare.extras, bare.marker = pin.extras, pin.marker
    return bare


def check_yanked(pins: Sequence[Requirement], build: Build) -> Finding | None:
    """As in PEP 592, only an exact pin takes a yanked release."""
    if not build.yanked:
        return None
    exact = any(
        part.operator in ("==", "===") and not part.version.endswith("*")
        for pin in pins
        if role_of(pin.name) == build.role
        for part in pin.specifier
    )
    message = f"{build} was yanked by its publisher"
    if exact:
        return Finding("warning", "yanked", message)
    return Finding("fail", "version-not-published", f"{message}, and only an exact pin takes it")


def limited_packages(builds: Iterable[Build]) -> set[str]:
    """Those beside the stack, such as NumPy, of which some build needs certain versions."""
    limits = {line for build in builds for trap in build.traps for line in trap.limits}
    return {Requirement(line).name for line in limits}


def check_traps(pins: Sequence[Requirement], build: Build) -> Finding | None:
    for trap in build.traps:
        code = trap.code or "requirement-conflict"
        if trap.unusable:
            return Finding("fail", code, f"{build} cannot be used: {trap.why}")
        for limit in map(Requirement, trap.limits) if pins else ():
            allowed = limit.specifier
            for pin in (pin for pin in pins if pin.name == limit.name):
                allowed &= pin.specifier
                if allowed.is_unsatisfiable():
                    message = f"{build} needs `{limit}`, as {trap.why}; you ask for `{pin}`"
                    return Finding("fail", code, message)
    return None


def check_limits_held(
    build: Build, versions: Mapping[str, Version]
) -> Iterator[tuple[str, Finding]]:
    """Yield each of these packages that is outside a hidden limit of the build, and the failure."""
    for trap in build.traps:
        for limit in map(Requirement, trap.limits):
            version = versions.get(limit.name)
            if version and not limit.specifier.contains(version, prereleases=True):
                message = f"{build} needs `{limit}`, as {trap.why}; this is {version}"
                yield limit.name, Finding("fail", trap.code or "requirement-conflict", message)
