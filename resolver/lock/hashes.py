"""Hold a lock to the `--hash` values of the user's requirements and constraints."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from packaging.specifiers import SpecifierSet

from resolver.index.addresses import same_place
from resolver.lock.uv import PylockPackage, file_name, location
from resolver.model.build import ROLE_OF, Build
from resolver.model.wanted import Hashed
from resolver.runtime.errors import ProblemError

File = dict[str, Any]
# Gives the digest of a file by one of hashlib's algorithms, and downloads the file if it must.
Digest = Callable[[File, str], str]


class HashCheck:
    """A file is allowed if it has one of the hashes of every line that is about its package."""

    def __init__(self, lines: Sequence[Hashed], digest: Digest) -> None:
        self._lines, self._digest = lines, digest

    def covers(self, package: PylockPackage) -> bool:
        """Whether the user gave hashes for this package."""
        return bool(self._lines_on_package(package))

    def narrow(self, package: PylockPackage) -> None:
        """Take the files that are not allowed out of the table. Raise if none is left."""
        lines = self._lines_on_package(package)
        files = all_files(package)
        if not lines or not files:
            return
        wheels = [file for file in package.get("wheels", ()) if self._allows(lines, file)]
        if wheels:
            package["wheels"] = wheels
            return
        others = [package[key] for key in ("sdist", "archive") if key in package]
        if not any(self._allows(lines, file) for file in others):
            raise self._mismatch(package, lines, files[0])
        package.pop("wheels", None)

    def allowed_hashes(self, package: PylockPackage) -> set[str]:
        """Return the SHA-256 of each of the package's files that is allowed."""
        lines = self._lines_on_package(package)
        allowed = [file for file in all_files(package) if self._allows(lines, file)]
        return {self._digest(file, "sha256") for file in allowed}

    def ruled_out(self, builds: Iterable[Build]) -> list[Build]:
        """Return the builds whose rows already show that none of their files is allowed."""
        found = []
        for build in builds:
            known = {f"sha256:{digest}" for digest in build.files.values()}
            if not known or "sha256:" in known:
                continue
            for line in self._lines_on(build.name, str(build.version)):
                is_comparable = all(each.startswith("sha256:") for each in line.hashes)
                if is_comparable and known.isdisjoint(line.hashes):
                    found.append(build)
        return found

    def _lines_on_package(self, package: PylockPackage) -> list[Hashed]:
        lines = self._lines_on(package["name"], package.get("version"))
        if archive := package.get("archive"):
            unnamed = [line for line in self._lines if line.name is None]
            lines += [line for line in unnamed if same_place(line.location, location(archive))]
        return lines

    def _lines_on(self, name: str, version: str | None) -> list[Hashed]:
        """A line on fbgemm-gpu also binds the fbgemm-gpu-cpu that would take its place.

        A version that a line excludes is locked only after `--loosen`, which lifts the line.
        """
        lines = [line for line in self._lines if line.name == name]
        if not lines and name in ROLE_OF:
            lines = [line for line in self._lines if ROLE_OF.get(line.name or "") == ROLE_OF[name]]
        if version is None:
            return lines
        return [line for line in lines if SpecifierSet(line.specifier).contains(version, True)]

    def _allows(self, lines: Sequence[Hashed], file: File) -> bool:
        return all(self._has_one_of(line.hashes, file) for line in lines)

    def _has_one_of(self, hashes: Sequence[str], file: File) -> bool:
        algorithms = sorted({each.partition(":")[0] for each in hashes})
        return any(f"{name}:{self._digest(file, name)}" in hashes for name in algorithms)

    def _mismatch(
        self, package: PylockPackage, lines: Sequence[Hashed], file: File
    ) -> ProblemError:
        line = next(line for line in lines if not self._has_one_of(line.hashes, file))
        algorithm = line.hashes[0].partition(":")[0]
        hint = "Check the index. If that is the file you mean, put its hash on that line."
        if line.name and not line.location and "==" not in line.specifier:
            hint = f"Pin {line.name} with `==` to the version that the hashes are for."
        return ProblemError(
            f"{line.place}: No file of {package['name']} for this platform has a hash that "
            f"`--hash` allows: `{file_name(file)}` has {algorithm}:{self._digest(file, algorithm)}",
            hint,
            "hash-mismatch",
        )


def all_files(package: PylockPackage) -> list[File]:
    """Return the wheels of a package and its source."""
    return [*package.get("wheels", ()), *(package[k] for k in ("sdist", "archive") if k in package)]
