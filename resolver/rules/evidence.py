"""What the runs of `gpustack matrix prove` say of a set of builds."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace
from packaging.version import Version

from resolver.model.build import ROLE_OF, ROLES, Build, Evidence, Stack
from resolver.model.catalog import Catalog, Proof
from resolver.model.finding import Finding
from resolver.model.host import Host


def holds(proof: Proof, build: Build) -> bool:
    """Return whether the build is one of those that the proof tried.

    Files are compared by hash, so a file that has since been replaced takes its proofs with it.
    """
    if build.source == "pytorch" and not build.files:
        return (build.name, build.version) in map(_name_and_version, proof.wheels)
    return any(build.files.get(wheel) == digest for wheel, digest in proof.wheels.items())


def proof_of(builds: Sequence[Build], catalog: Catalog) -> Proof | None:
    """Return the best run that passed with all of `builds`: on a GPU if any, then the latest."""
    return max(
        _passing_proofs(builds, catalog),
        key=lambda proof: (proof.result == "ran", proof.date),
        default=None,
    )


def evidence_of(stack: Stack, catalog: Catalog) -> Evidence:
    """Return the level of evidence for the stack as a whole."""
    proof = proof_of(stack.builds, catalog)
    if proof and proof.result == "ran":
        return "ran"
    if proof:
        return "loaded"
    if any(build.evidence == "declared" for build in stack.builds):
        return "declared"
    return "measured"


def with_evidence(stack: Stack, catalog: Catalog) -> Stack:
    """Return the stack with its builds marked `loaded` or `ran`, if a proof shows that.

    A declared build stays so: it must still be looked up, and measured once downloaded.
    """
    evidence = evidence_of(stack, catalog)
    if evidence not in ("loaded", "ran"):
        return stack
    builds = []
    for build in stack.builds:
        if build.evidence == "declared" or build.companion:
            builds.append(build)
        else:
            builds.append(replace(build, evidence=evidence))
    return replace(stack, builds=tuple(builds))


def check_proofs(builds: Sequence[Build], host: Host, catalog: Catalog) -> Finding | None:
    """Fail a set of builds if a run of its train has failed.

    A failure rules out its whole train, but for the sets that have passed by themselves.
    """
    for position, proof in enumerate(catalog.proofs):
        if proof.result != "failed" or not _is_same_train(proof, builds, catalog):
            continue
        failed_on = _capabilities(proof.on)
        if failed_on and failed_on.isdisjoint(_capabilities(host)):
            continue
        passes = [
            passed
            for passed in _passing_proofs(builds, catalog)
            if failed_on <= _capabilities(passed.on)
        ]
        if _tried_all(proof, builds) and proof.on.python_label == host.python_label:
            # This very set failed, so only a later pass clears it.
            passes = [passed for passed in passes if passed in catalog.proofs[position:]]
        if not passes:
            return _failure(proof)
    return None


def _failure(proof: Proof) -> Finding:
    releases = map(_name_and_version, proof.wheels)
    tried = ", ".join(f"{name} {version}" for name, version in releases)
    where = f" on {proof.on.gpus[0]}" if proof.on.gpus else ""
    message = (
        f"{tried} failed{where} when it was tried with Python {proof.on.python_label} "
        f"on {proof.date}: {proof.reason}"
    )
    return Finding("fail", proof.code or "check-crashed", message)


def _name_and_version(wheel: str) -> tuple[str, Version]:
    name, version = wheel.split("-")[:2]
    return name.lower().replace("_", "-"), Version(version)


def _capabilities(host: Host) -> set[Version | None]:
    return {gpu.sm for gpu in host.gpus}


def _tried_all(proof: Proof, builds: Sequence[Build]) -> bool:
    """Return whether the proof tried all of the builds. Proofs leave companions out."""
    return all(holds(proof, build) for build in builds if not build.companion)


def _passing_proofs(builds: Sequence[Build], catalog: Catalog) -> Iterator[Proof]:
    for proof in catalog.proofs:
        if proof.result != "failed" and _tried_all(proof, builds):
            yield proof


def _is_same_train(proof: Proof, builds: Sequence[Build], catalog: Catalog) -> bool:
    """Return whether the builds are of the proof's train, up to the package that failed."""
    by_name = {build.name: build for build in builds}
    culprit = proof.culprit or ROLES[-1]
    at_fault = ROLES[: ROLES.index(culprit) + 1]
    for wheel, digest in proof.wheels.items():
        name, version = _name_and_version(wheel)
        if ROLE_OF.get(name) not in at_fault:
            continue
        build = by_name.get(name)
        if build is None or build.version.release[:2] != version.release[:2]:
            return False
        if holds(proof, build):
            continue
        # An in-house build is like no other, whether it was the one tried or is the one at hand.
        if build.source == "overlay" or build.version.local != version.local:
            return False
        if not version.local and not _is_on_pypi(wheel, digest, catalog):
            return False
    return True


def _is_on_pypi(wheel: str, digest: str, catalog: Catalog) -> bool:
    return any(
        build.source == "pypi" and build.files.get(wheel) == digest for build in catalog.builds
    )
