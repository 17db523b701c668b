"""Resolve around installed packages, which need not be on any index."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace
from packaging.version import Version

from resolver.lock.stubs import write_stub
from resolver.lock.uv import PylockPackage, UnresolvableError, Uv, UvProblem
from resolver.model.existing import Existing


def resolve_around(existing: Existing, problem: UvProblem, uv: Uv) -> list[PylockPackage]:
    """A package that has to come from the environment is marked `kept`, and has no files.

    Beside those that must stay, that is any whose installed version fits and is on no index, such
    as an image's patched numpy. The others are locked with their hashes, as ever.
    """
    if not existing.kept:
        return uv.resolve(problem)
    present = {name: each for name, each in existing.present.items() if name not in existing.kept}
    with tempfile.TemporaryDirectory(prefix="gpustack-") as scratch:
        folder = Path(scratch).resolve()
        # By their paths, so that uv takes no other version, and reports what requires another.
        pins = [
            f"{name} @ {write_stub(folder, name, str(Version(version)), ()).as_uri()}"
            for name, version in existing.kept.items()
        ]
        problem = replace(problem, requirements=(*pins, *problem.requirements))

        def resolve_with(names: Iterable[str]) -> list[PylockPackage]:
            for name in names:
                version = str(Version(present[name].version))
                write_stub(folder, name, version, present[name].requires)
            return uv.resolve(replace(problem, links=(*problem.links, str(folder))))

        try:
            packages = uv.resolve(problem)
        except UnresolvableError:
            packages = resolve_with(present)
        else:
            moved = [
                name
                for package in packages
                if (name := package["name"]) in present
                and "version" in package
                and Version(package["version"]) != Version(present[name].version)
            ]
            if moved:
                packages = resolve_with(moved)
    return [_without_stubs(package, folder, existing) for package in packages]


def _without_stubs(package: PylockPackage, folder: Path, existing: Existing) -> PylockPackage:
    def is_stub(file: PylockPackage) -> bool:
        return f"/{folder.name}/" in (file.get("url") or file["path"])

    name, wheels = package["name"], package.get("wheels", [])
    if name in existing.kept or (wheels and all(map(is_stub, wheels))):
        version = existing.kept.get(name) or existing.present[name].version
        return {"name": name, "version": version, "kept": True}
    return package | {"wheels": [w for w in wheels if not is_stub(w)]} if wheels else package
