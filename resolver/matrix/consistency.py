"""What is wrong with matrices that parse: references to nothing, facts with no source, and
facts that cannot both hold."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import combinations, pairwise
from pathlib import Path
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace
from packaging.version import Version

from resolver.catalog.files import CompanionFacts, Declared, MatrixFile
from resolver.catalog.join import join_matrices, pair
from resolver.model.build import ROLE_OF, ROLES, Build, Trap, minor_of, place_of
from resolver.model.catalog import Documented, Platform, Proof, SymbolGroup, Train
from resolver.model.nvidia import Nvidia
from resolver.rules.evidence import holds
from resolver.rules.fit import check_fit

Code = Literal["malformed", "dangling-reference", "no-source", "duplicate", "contradiction"]
# The key within one entry, the code and the message.
Faults = Iterator[tuple[str, Code, str]]

_CUDART = re.compile(r"libcudart\.so\.([0-9]{1,3})\b")
_VARIANT = re.compile(r"cu([0-9]{1,3})[0-9]\b")


class MatrixProblem(NamedTuple):
    file: Path
    key: str  # as `$.builds[3].cuda`
    code: Code
    message: str


def find_problems(matrices: Mapping[Path, MatrixFile]) -> list[MatrixProblem]:
    """`matrices` are in the order in which they are loaded."""
    facts = _CrossChecks(list(matrices.values()))
    checks: dict[str, Callable[[Any], Faults]] = {
        "nvidia": _check_nvidia,
        "platform": _check_platform,
        "trains": facts.check_train,
        "traps": facts.check_trap,
        "companions": facts.check_companion,
        "signatures": _check_signature,
        "documented": facts.check_documented,
        "proofs": facts.check_proof,
        "declared": facts.check_declared,
        "builds": facts.check_build,
        "symbols": facts.check_symbols,
    }
    problems = []
    # A later folder may replace a row. Within one folder, the winner would be a matter of chance.
    first: dict[Hashable, str] = {}
    for path, matrix in matrices.items():
        for section, check in checks.items():
            for key, entry in _entries(matrix, section):
                for rest, code, message in check(entry):
                    problems.append(MatrixProblem(path, key + rest, code, message))
                for name in _names(entry):
                    place = f"`{key}` of `{path.name}`"
                    if (other := first.setdefault((path.parent, section, name), place)) != place:
                        problems.append(
                            MatrixProblem(path, key, "duplicate", f"{name} is also {other}")
                        )
    return problems


def _entries(matrix: MatrixFile, section: str) -> list[tuple[str, object]]:
    value = getattr(matrix, section)
    if isinstance(value, tuple):
        return [(f"$.{section}[{at}]", entry) for at, entry in enumerate(value)]
    return [(f"$.{section}", value)] if value else []


def _names(entry: object) -> list[str]:
    """What only one entry of a section may be."""
    match entry:
        case Build(source="overlay"):
            return [f"The row of {entry.read or entry}"]
        case Build():
            return [f"The {entry.source} row of {entry}"]
        case Declared():
            return [f"{entry.name} {entry.version}+{variant}" for variant in entry.variants]
        case Documented():
            return [f"The claim on {entry.name} {entry.version}"]
        case Train():
            return [
                f"The train of fbgemm-gpu {entry.fbgemm_gpu}",
                f"The train of torchrec {entry.torchrec}",
            ]
        case Nvidia() | Platform():
            return ["This table"]
    return []


def _cited(references: Iterable[str], what: str, key: str = ".references") -> Faults:
    if not any(reference.strip() for reference in references):
        yield key, "no-source", f"{what} cites no source"


def _check_nvidia(nvidia: Nvidia) -> Faults:
    for table in Nvidia.__struct_fields__:
        if table != "sources" and getattr(nvidia, table) is not None:
            yield from _cited(nvidia.sources.get(table, ()), f"`{table}`", f".sources.{table}")
    for table in sorted(nvidia.sources.keys() - Nvidia.__struct_fields__):
        yield f".sources.{table}", "dangling-reference", f"There is no table `{table}`"
    for (_, older), (branch, cuda) in pairwise(sorted(nvidia.branches.items())):
        if cuda < older:
            message = f"Driver {branch} has CUDA {cuda}, and the branch before it {older}"
            yield f".branches.{branch}", "contradiction", message
    for at, family in enumerate(nvidia.architectures):
        key = f".architectures[{at}]"
        if any(other.sm == family.sm for other in nvidia.architectures[:at]):
            yield key, "duplicate", f"Compute capability {family.sm} is listed already"
        if family.last_branch and family.last_branch < (family.first_branch or 0):
            yield key, "contradiction", f"The last driver for {family.name} is before its first"


def _check_platform(platform: Platform) -> Faults:
    return _cited(platform.references, "`platform`")


def _check_signature(signature: dict[str, str]) -> Faults:
    return _cited([signature.get("source", "")], "The signature", ".source")


def _check_code(build: Build) -> Faults:
    """A build's name, its label and its code have to tell one story."""
    label, has_cuda = build.version.local or "", bool(build.cuda or build.fatbins)
    key = ".fatbins" if build.fatbins else ".cuda"
    if has_cuda and (build.name.endswith("-cpu") or label.partition(".")[0] == "cpu"):
        yield key, "contradiction", f"{build} is named as a CPU build, and holds CUDA code"
    if has_cuda and build.pure:
        yield key, "contradiction", f"{build} is marked `pure`, and holds CUDA code"
    if (variant := _VARIANT.match(label)) and not build.pure:
        if not has_cuda:
            yield key, "contradiction", f"{build} is named as a CUDA build, and holds no CUDA code"
        elif build.cuda and build.cuda.major != int(variant[1]):
            message = f"{build} is named for CUDA {variant[1]}, and built for {build.cuda}"
            yield ".cuda", "contradiction", message
    linked = {int(match[1]) for match in map(_CUDART.match, build.needed) if match}
    if linked and (build.cuda and build.cuda.major) not in linked:
        message = f"{build} is built for {build.variant}, and needs libcudart.so.{min(linked)}"
        yield ".needed", "contradiction", message


class _CrossChecks:
    """The checks that set one entry against the others."""

    def __init__(self, matrices: list[MatrixFile]) -> None:
        self._catalog = catalog = join_matrices(matrices, "")
        # A row that a later file replaces still bears out what its own files say of it.
        replaced = (pair(build, catalog.trains) for file in matrices for build in file.builds)
        self._builds = [*catalog.builds, *replaced]
        self._read = {build.key: build for build in self._builds if build.evidence != "declared"}

    def _minors(self, role: str) -> set[Version]:
        return {minor_of(build.version) for build in self._builds if build.role == role}

    def check_train(self, train: Train) -> Faults:
        yield from _cited(train.references, f"The train of fbgemm-gpu {train.fbgemm_gpu}")
        for role in ROLES:
            field = role.replace("-", "_")
            minor, known = getattr(train, field), self._minors(role)
            # torchrec is released some days after the other two.
            awaited = role == "torchrec" and all(minor > each for each in known)
            if minor not in known and not awaited:
                yield f".{field}", "dangling-reference", f"No row is of a {role} {minor}.x"

    def check_trap(self, trap: Trap) -> Faults:
        yield from _cited(trap.references, f"The trap of {trap.package}")
        if not any(
            build.name == trap.package
            and trap.source in (None, build.source)
            and trap.covers(build.version)
            for build in self._builds
        ):
            place = f" from `{trap.source}`" if trap.source else ""
            message = f"No row{place} matches `{trap.package}{trap.versions}`"
            yield ".versions", "dangling-reference", message

    def check_companion(self, companion: CompanionFacts) -> Faults:
        yield from _cited(companion.references, companion.name)
        torches = {Version(b.version.public) for b in self._builds if b.name == "torch"}
        for at, release in enumerate(companion.releases):
            for torch in set(release.torch) - torches:
                yield f".releases[{at}].torch", "dangling-reference", f"No row is of torch {torch}"

    def check_documented(self, claim: Documented) -> Faults:
        yield from _cited(claim.references, f"The claim on {claim.name} {claim.version}")
        release = claim.version.release
        if not any(
            build.name == claim.name and build.version.release[: len(release)] == release
            for build in self._builds
        ):
            yield ".version", "dangling-reference", f"No row is of {claim.name} {claim.version}"

    def check_declared(self, release: Declared) -> Faults:
        name = f"{release.name} {release.version}"
        yield from _cited(release.references, name)
        yield from self._check_has_train(release.name, release.version)
        if release.python[0] > release.python[1]:
            yield ".python", "contradiction", f"The oldest Python of {name} is after its newest"
        if "cpu" in release.variants and release.variants["cpu"].targets:
            message = f"{name}+cpu is named as a CPU build, and holds CUDA code"
            yield ".variants.cpu.targets", "contradiction", message

    def _check_has_train(self, name: str, version: Version, published: bool = True) -> Faults:
        if ROLE_OF.get(name) in ROLES[1:]:
            field = ROLE_OF[name].replace("-", "_")
            minors, minor = [getattr(t, field) for t in self._catalog.trains], minor_of(version)
            # A release may be published before the rest of its train is.
            if minor not in minors and not (published and all(minor > each for each in minors)):
                message = f"{name} {version} is of no train, so its torch is not known"
                yield ".version", "dangling-reference", message

    def check_build(self, build: Build) -> Faults:
        if build.evidence == "declared":
            yield from _cited(build.references, f"{build} is declared, and")
        elif not build.read:
            yield ".read", "no-source", f"{build} does not name the wheel that was read"
        elif build.read not in build.files:
            yield ".read", "dangling-reference", f"`{build.read}` is not among its `files`"
        if build.evidence in ("loaded", "ran"):
            message = (
                f"{build} claims `{build.evidence}`, which only a proof of a whole set can show: "
                "write `measured`, and run `gpustack matrix prove`"
            )
            yield ".evidence", "contradiction", message
        for at, trap in enumerate(build.traps):
            yield from _cited(trap.references, f"The trap of {build}", f".traps[{at}].references")
        yield from _check_code(build)
        if build.for_torch is None:
            yield from self._check_has_train(build.name, build.version, build.source != "overlay")
        elif build.for_torch not in self._minors("torch"):
            yield ".for_torch", "dangling-reference", f"No row is of a torch {build.for_torch}.x"
        yield from self._check_own_torch(pair(build, self._catalog.trains))
        yield from self._check_toolkit(build)

    def _check_own_torch(self, build: Build) -> Faults:
        """One patch release may lack a symbol. If all do, the pairing is wrong."""
        lacks = self._catalog.lacks.get(build.key, {})
        torches = [
            torch
            for torch in self._read.values()
            if torch.role == "torch"
            and minor_of(torch.version) == build.for_torch
            and (torch.cuda or not build.cuda)
        ]
        if torches and not build.companion and all(torch.key in lacks for torch in torches):
            message = (
                f"{build} is paired with torch {build.for_torch}, and every measured one lacks "
                f"symbols that it needs, such as `{lacks[torches[0].key].example}`"
            )
            yield "", "contradiction", message

    def _check_toolkit(self, build: Build) -> Faults:
        nvidia = self._catalog.nvidia
        newest = max(nvidia.branches.values(), default=Version("0"))
        if build.cuda and build.cuda.major not in nvidia.floors and build.cuda > newest:
            message = f"No driver in `nvidia.floors` or `nvidia.branches` runs CUDA {build.cuda}"
            yield ".cuda", "dangling-reference", message

    def check_symbols(self, group: SymbolGroup) -> Faults:
        for field, kind in (("imported_by", "extension"), ("missing_from", "torch")):
            for at, key in enumerate(getattr(group, field)):
                build = self._read.get(key)
                if not build or (build.role == "torch") != (kind == "torch"):
                    yield f".{field}[{at}]", "dangling-reference", f"`{key}` is no measured {kind}"

    def check_proof(self, proof: Proof) -> Faults:
        builds = []
        for name, sha256 in proof.wheels.items():
            alone = replace(proof, wheels={name: sha256})
            if build := next((each for each in self._builds if holds(alone, each)), None):
                builds.append(build)
            else:
                listed = any(name in each.files for each in self._builds)
                how = "with another hash" if listed else "in no row"
                yield ".wheels", "dangling-reference", f"The matrices list `{name}` {how}"
        if len({build.role for build in builds}) < len(builds):
            yield ".wheels", "contradiction", "The proof names two wheels of one package"
        if proof.result == "failed":
            if not proof.reason:
                yield ".reason", "no-source", "The proof says `failed`, and gives no reason"
        else:
            yield from self._check_success(proof, sorted(builds, key=lambda b: place_of(b.role)))

    def _check_success(self, proof: Proof, builds: list[Build]) -> Faults:
        says = f"The proof says `{proof.result}`"
        if not proof.checks:
            yield ".checks", "no-source", f"{says}, and lists no check"
        if proof.code or proof.reason:
            yield ".result", "contradiction", f"{says}, and gives the cause of a failure"
        for torch, extension in combinations(builds, 2):
            if lack := self._catalog.lacks.get(extension.key, {}).get(torch.key):
                message = f"{says}, but {torch} lacks `{lack.example}`, which {extension} needs"
                yield ".result", "contradiction", message
        if proof.result == "ran":
            if not proof.on.gpus:
                yield ".on.gpus", "contradiction", f"{says}, and names no GPU"
            for build in builds:
                for _, finding in check_fit(proof.on, build, self._catalog):
                    if finding.status == "fail":
                        yield ".result", "contradiction", f"{says}, but {finding.message}"
