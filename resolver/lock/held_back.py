"""Say when uv has gone back to an old release of a package that the user named."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace
from packaging.version import Version

from resolver.lock.problem import others_problem
from resolver.lock.uv import PylockPackage, UnresolvableError, Uv
from resolver.model.build import Stack
from resolver.model.finding import Notice
from resolver.model.wanted import Requirements
from resolver.runtime.errors import GpustackError


def held_back(
    packages: Sequence[PylockPackage], wanted: Requirements, stack: Stack, uv: Uv
) -> Iterator[Notice]:
    """Yield a warning if a package that the user named is locked below its newest release.

    An old release may fit the stack only because it never said which torch it needs.
    """
    alone = others_problem(replace(wanted, direct=()), stack.by_name)
    if not alone.requirements:
        return
    try:
        newest = uv.resolve(alone.with_flags("--no-deps", "--only-binary=:all:"))
    except (UnresolvableError, GpustackError):
        return  # the lock stands without this remark
    locked = {package["name"]: package.get("version") for package in packages}
    held = []
    for release in newest:
        name = release["name"]
        version = locked.get(name)
        if version and Version(version) < Version(release["version"]):
            held.append(f"{name} {version} ({release['version']} is out)")
    if held:
        message = (
            f"Held back to fit the rest: {', '.join(held)}. A much older release may not work "
            "with this torch; give it a lower bound, and the stack follows that"
        )
        yield Notice("held-back", message)
