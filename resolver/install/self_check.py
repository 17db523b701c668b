"""Whether gpustack would still run after a lock is installed into its own environment."""

from collections.abc import Iterable
from contextlib import suppress
from importlib import metadata

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from resolver.runtime.errors import UsageError
from resolver.runtime.pins import Pin


def check_own_needs(pins: Iterable[Pin]) -> None:
    versions = {pin.name: pin.version for pin in pins}
    pending, seen = ["gpustack-resolver"], set()
    while pending:
        for need in _needs(pending.pop()):
            name = canonicalize_name(need.name)
            version = versions.get(name)
            if version and not need.specifier.contains(version, prereleases=True):
                raise UsageError(
                    f"gpustack runs from that environment and needs `{name}{need.specifier}`, "
                    f"and the lock has {name} {version}",
                    "Name another environment with `--venv`, or pass `--force` to break gpustack.",
                )
            if name not in seen:
                seen.add(name)
                pending.append(name)


def _needs(name: str) -> list[Requirement]:
    found = []
    with suppress(metadata.PackageNotFoundError, InvalidRequirement):
        found = [Requirement(line) for line in metadata.requires(name) or ()]
    return [need for need in found if need.marker is None or need.marker.evaluate()]
