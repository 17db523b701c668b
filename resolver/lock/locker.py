"""From a stack to every package of the environment, each with the hashes of its files."""

import re
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from packaging.version import Version

from resolver.index import addresses
from resolver.lock.hashes import HashCheck
from resolver.lock.index_files import Listings, RefutedError, is_unread
from resolver.lock.installed_pins import resolve_around
from resolver.lock.problem import homes_of, local_wheel, stack_problem
from resolver.lock.store import StoredLock
from resolver.lock.undeclared import resolve_with_undeclared
from resolver.lock.uv import PylockPackage, UnresolvableError, Uv, file_name, files_of, location
from resolver.model.build import Build, Stack
from resolver.model.catalog import Catalog
from resolver.model.existing import Existing
from resolver.model.wanted import Requirements
from resolver.rules.pairing import check_label
from resolver.runtime.errors import ProblemError, UnavailableError, UsageError
from resolver.runtime.index.failures import FORBIDDEN_HINT
from resolver.runtime.redaction import public

_CUDA_LIBRARY = re.compile(r"nvidia-(nccl|cudnn|cusparselt|nvshmem)-cu[0-9]+")


class CompanionsNeededError(Exception):
    """Other packages require these, which the solver has yet to choose."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        super().__init__(", ".join(names))


class Locker:
    def __init__(
        self,
        uv: Uv,
        wanted: Requirements,
        catalog: Catalog,
        existing: Existing,
        progress: Callable[[str], None],
        *,
        earlier: StoredLock | None = None,
        read: Callable[[Stack, Mapping[str, Path]], Stack] = lambda stack, wheels: stack,
    ) -> None:
        """`read` sees the wheels that were downloaded to be hashed, and may raise RefutedError."""
        self._read = read
        self._uv, self._wanted, self._catalog = uv, wanted, catalog
        self._indexes, self._existing = uv.indexes, existing
        self._listings = Listings(uv.indexes, uv.host, catalog, progress, earlier)
        self.hash_check = HashCheck(wanted.hashed, self._listings.digest)

    def pin(self, stack: Stack) -> tuple[Stack, list[PylockPackage], dict[str, str]]:
        """The stack with its locked files, the packages as pylock.toml tables, and those kept.

        Raises RefutedError, CompanionsNeededError, or UnresolvableError where the other
        requirements do not go with it.
        """
        listings, directs = self._listings, self._wanted.direct
        addresses.check_variables(directs)
        variables = addresses.dependency_variables(directs)
        stack = replace(stack, builds=tuple(map(listings.with_files, stack.builds)))
        try:
            packages = self._resolve(stack)
        except UnresolvableError as error:
            self._check_served(stack, forbidden=error.forbidden)
            if error.forbidden and self._forbids(stack):
                raise UnavailableError(f"Could not lock: {error}", FORBIDDEN_HINT) from error
            raise
        if needed := [p["name"] for p in packages if p["name"] in self._uv.awaited]:
            raise CompanionsNeededError(needed)
        self._uv.check_none_forbade(packages)
        self._check_one_cuda(stack, packages)
        self._check_labels(stack, packages)
        kept = {each["name"]: each["version"] for each in packages if each.get("kept")}
        packages = [each for each in packages if each["name"] not in kept]
        # Only now, as a file whose index lists no hash has to be downloaded for it.
        builds = {build.name: build for build in self._with_hashes(stack).builds}
        builds["torch"] = listings.with_beside(builds["torch"], packages)
        for package in packages:
            name = package["name"]
            if name in builds:
                self._keep_own_files(package, builds[name])
                builds[name] = self._with_allowed_files(builds[name], package)
            else:
                self.hash_check.narrow(package)
            if package.get("wheels"):
                package.pop("sdist", None)  # so that no installer falls back to building it
            for file in files_of(package):
                file["hashes"] = {"sha256": listings.digest(file)}
            addresses.record(package, directs, variables)
        return replace(stack, builds=tuple(builds.values())), packages, kept

    def _with_allowed_files(self, build: Build, package: PylockPackage) -> Build:
        """Keep the files that the user's hashes allow. If there is none, another build may do."""
        if not self.hash_check.covers(package):
            return build
        try:
            self.hash_check.narrow(package)
        except ProblemError as error:
            others = self.hash_check.ruled_out(self._catalog.builds)
            raise RefutedError([build, *others], error) from error
        files = {wheel["name"]: wheel["hashes"]["sha256"] for wheel in package["wheels"]}
        return replace(build, files=files)

    def _with_hashes(self, stack: Stack) -> Stack:
        with tempfile.TemporaryDirectory(prefix="gpustack-") as scratch:
            folder = Path(scratch)
            builds = tuple(self._listings.with_hashes(build, folder) for build in stack.builds)
            paths = ((build.name, folder / name) for build in builds for name in build.files)
            wheels = {name: path for name, path in paths if path.is_file()}
            stack = replace(stack, builds=builds)
            read = self._read(stack, wheels) if wheels else stack
        # Whether the others are read is up to the mirror, which must not show in the lock.
        pairs = zip(builds, read.builds, strict=True)
        return replace(stack, builds=tuple(seen if is_unread(row) else row for row, seen in pairs))

    def _check_labels(self, stack: Stack, packages: Sequence[PylockPackage]) -> None:
        """A companion that is left to uv may say by its label which torch it is made for."""
        for package in packages:
            name = package["name"]
            if name in self._catalog.companions.keys() - stack.by_name and "version" in package:
                check = partial(check_label, name=name, version=Version(package["version"]))
                if finding := check(stack.builds[0]):
                    unfit = (b for b in self._catalog.builds if b.role == "torch" and check(b))
                    hint = "Drop that wheel, page or `--keep`, or loosen the pin of torch."
                    raise RefutedError(unfit, ProblemError(finding.message, hint, finding.code))

    def _resolve(self, stack: Stack) -> list[PylockPackage]:
        """Prefer a dependency's newest wheel to a newer release that would have to be built."""

        def resolve(wheels_only: Sequence[str] = ()) -> list[PylockPackage]:
            clashes = self._catalog.clashes
            problem = stack_problem(stack, self._wanted, self._indexes, clashes, wheels_only)
            links = (*problem.links, *self._listings.pages_beside(stack.builds[0]))
            around_kept = partial(resolve_around, self._existing, uv=self._uv)
            return resolve_with_undeclared(stack, replace(problem, links=links), around_kept)

        packages = resolve()
        wheels_only: list[str] = []
        tried = {each.name for each in self._wanted.requirements} | set(self._wanted.no_binary)
        while name := next((n for n in source_only(packages) if n not in tried), None):
            tried.add(name)
            try:
                packages = resolve([*wheels_only, name])
            except UnresolvableError:
                continue
            wheels_only.append(name)
        return packages

    def _forbids(self, stack: Stack) -> bool:
        """A 403 for the stack's own dependencies too is more than a missing package."""
        problem = stack_problem(stack, Requirements(), self._indexes, self._catalog.clashes)
        try:
            resolve_around(self._existing, problem, self._uv)
        except UnresolvableError as error:
            return error.forbidden
        return False

    def _check_one_cuda(self, stack: Stack, packages: Sequence[PylockPackage]) -> None:
        """NVIDIA's wheels of one library for two CUDA majors install over the same files."""
        torch = stack.builds[0]
        seen: dict[str, str] = {}
        for name in (package["name"] for package in packages):
            library = _CUDA_LIBRARY.fullmatch(name)
            if not library or not torch.cuda:
                continue
            if (other := seen.setdefault(library[1], name)) != name:
                major = torch.cuda.major
                message = (
                    f"With {torch}, built for CUDA {major}, your other packages bring both {other} "
                    f"and {name}, which overwrite each other's files"
                )
                hint = f"Pin the package that needs another CUDA to a release for CUDA {major}."
                torches = (b for b in self._catalog.builds if b.role == "torch")
                alike = (b for b in torches if b.cuda and b.cuda.major == major)
                raise RefutedError(alike, ProblemError(message, hint, "conflicting-distributions"))

    def _check_served(self, stack: Stack, *, forbidden: bool) -> None:
        """A mirror or a cache need not hold all of PyPI."""
        for build in stack.builds:
            finds = partial(self._uv.finds, homes=homes_of([build], self._indexes))
            if build.source == "overlay" and not local_wheel(build, self._indexes):
                if not finds(f"{build.name}==={build.version}"):
                    raise _wheel_missing(build)
            elif build.source == "pypi" and not finds(f"{build.name}==={build.version}"):
                absent, what = [build], str(build)
                if not finds(build.name):
                    absent = [
                        b
                        for b in self._catalog.builds
                        if (b.name, b.source) == (build.name, "pypi")
                    ]
                    what = build.name
                cut_off = self._indexes.offline or self._indexes.no_index
                where = "`--find-links` or uv's cache" if cut_off else "the index in use"
                hint = "Check `--index-url` and its credentials, `--find-links` and `--offline`."
                if (mirror := self._indexes.index_url) and not cut_off:
                    hint = (
                        f"That is {public(mirror)}, from `--index-url`, a requirements "
                        "file, or the settings of uv or pip. Check its login, and its address, "
                        "which mostly ends in `/simple`."
                    )
                if forbidden:
                    where, hint = f"{where}, or that refuses the login (403)", FORBIDDEN_HINT
                raise RefutedError(
                    absent, UnavailableError(f"PyPI's {what} is not in {where}", hint)
                )

    def _keep_own_files(self, package: PylockPackage, build: Build) -> None:
        """Lock only files that the matrices know, whatever else goes by that version."""
        wheels, foreign = [], None
        for file in files_of(package):
            name, listed = file_name(file), file.get("hashes", {}).get("sha256")
            if name in build.files and listed in (None, build.files[name]):
                wheels.append({**file, "name": name, "hashes": {"sha256": build.files[name]}})
            elif foreign is None or name in build.files:
                foreign = file
        if not wheels:
            assert foreign is not None
            if build.source == "overlay" and not location(foreign).startswith("file:"):
                raise _wheel_missing(build)
            raise ProblemError(
                f"{public(location(foreign))} is not the {build} that was measured: "
                f"its hash is {foreign.get('hashes', {}).get('sha256', 'not listed')}",
                "Check the mirror. If the wheel is your own build, `gpustack matrix add` it.",
                "hash-mismatch",
            )
        for key in ("archive", "sdist"):
            package.pop(key, None)
        package["wheels"] = wheels


def _wheel_missing(build: Build) -> UsageError:
    return UsageError(
        f"The in-house wheel `{build.read}` was not found",
        "Name the folder that holds it with `--find-links DIR`.",
    )


def source_only(packages: Iterable[PylockPackage]) -> list[str]:
    return [each["name"] for each in packages if "sdist" in each and not each.get("wheels")]
