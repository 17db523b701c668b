"""The packages that requirements and options are about, by the names that a request uses."""

from collections.abc import Iterable

from resolver.requirements.project import package_of

EXTENSIONS = ("fbgemm-gpu", "torchrec")  # the packages of the stack that can be left out


def packages_of(requirements: Iterable[str]) -> set[str]:
    """Return the package of each requirement. fbgemm-gpu-cpu counts as fbgemm-gpu."""
    return {package_of(requirement) or requirement for requirement in requirements}


def with_dependents(left_out: Iterable[str]) -> set[str]:
    """Return the packages that are left out, and torchrec too if it would lack its fbgemm-gpu."""
    packages = packages_of(left_out)
    if "fbgemm-gpu" in packages:
        packages.add("torchrec")
    return packages
