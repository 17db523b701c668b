"""Check that gpustack would still run after a lock is installed into its own environment."""

from collections.abc import Iterable
from importlib import metadata

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from resolver.runtime.errors import UsageError
from resolver.runtime.pins import Pin


def check_own_needs(pins: Iterable[Pin]) -> None:
    """Raise if a pin breaks a requirement of gpustack, or of any package that gpustack needs."""
    versions = {pin.name: pin.version for pin in pins}
    pending = ["gpustack-resolver"]
    seen = set()
    while pending:
        for requirement in _requirements_of(pending.pop()):
            name = canonicalize_name(requirement.name)
            specifier = requirement.specifier
            version = versions.get(name)
            if version and not specifier.contains(version, prereleases=True):
                raise UsageError(
                    f"gpustack runs from that environment and needs `{name}{specifier}`, "
                    f"and the lock has {name} {version}",
                    "Name another environment with `--venv`, or pass `--force` to break gpustack.",
                )
            if name not in seen:
                seen.add(name)
                pending.append(name)


def _requirements_of(name: str) -> list[Requirement]:
    """Return the requirements of an installed package that apply to this interpreter."""
    try:
        requirements = [Requirement(line) for line in metadata.requires(name) or ()]
    except (metadata.PackageNotFoundError, InvalidRequirement):
        return []
    return [
        requirement
        for requirement in requirements
        if requirement.marker is None or requirement.marker.evaluate()
    ]
