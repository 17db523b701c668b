"""What the runs of `gpustack matrix prove` say of a set of builds."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace
from packaging.version import Version

from resolver.model.build import ROLE_OF, ROLES, Build, Evidence, Stack
from resolver.model.catalog import Catalog, Proof
from resolver.model.finding import Finding
from resolver.model.host import Host


def _release(wheel: str) -> tuple[str, Version]:
    name, version = wheel.split("-")[:2]
    return name.lower().replace("_", "-"), Version(version)


def holds(proof: Proof, build: Build) -> bool:
    """A file that has since been replaced takes its proofs with it."""
    if build.source == "pytorch" and not build.files:
        return (build.name, build.version) in map(_release, proof.wheels)
    return any(build.files.get(wheel) == digest for wheel, digest in proof.wheels.items())


def _passing(builds: Sequence[Build], catalog: Catalog) -> Iterable[Proof]:
    return (
        proof
        for proof in catalog.proofs
        if proof.result != "failed" and all(holds(proof, b) for b in builds if not b.companion)
    )


def proof_of(builds: Sequence[Build], catalog: Catalog) -> Proof | None:
    """The best run that passed with all of `builds` in it. Proofs leave companions out."""
    return max(_passing(builds, catalog), key=lambda p: (p.result == "ran", p.date), default=None)


def evidence_of(stack: Stack, catalog: Catalog) -> Evidence:
    if proof := proof_of(stack.builds, catalog):
        return "ran" if proof.result == "ran" else "loaded"
    return "declared" if any(b.evidence == "declared" for b in stack.builds) else "measured"


def with_evidence(stack: Stack, catalog: Catalog) -> Stack:
    """A declared build stays so: it must still be looked up, and measured once downloaded."""
    evidence = evidence_of(stack, catalog)
    if evidence not in ("loaded", "ran"):
        return stack
    builds = (
        b if b.evidence == "declared" or b.companion else replace(b, evidence=evidence)
        for b in stack.builds
    )
    return replace(stack, builds=tuple(builds))


def check_proofs(builds: Sequence[Build], host: Host, catalog: Catalog) -> Finding | None:
    """A failure rules out its whole train, but for the sets that have passed by themselves."""
    for at, proof in enumerate(catalog.proofs):
        if proof.result != "failed" or not _same_train(proof, builds, catalog):
            continue
        cards = {gpu.sm for gpu in proof.on.gpus}
        if cards and cards.isdisjoint(gpu.sm for gpu in host.gpus):
            continue
        itself = all(holds(proof, build) for build in builds if not build.companion)
        passes = [
            other
            for other in _passing(builds, catalog)
            if cards <= {gpu.sm for gpu in other.on.gpus}
        ]
        if itself and proof.on.python_label == host.python_label:
            passes = [other for other in passes if other in catalog.proofs[at:]]
        if not passes:
            tried = ", ".join(" ".join(map(str, _release(wheel))) for wheel in proof.wheels)
            where = f" on {proof.on.gpus[0]}" if cards else ""
            message = (
                f"{tried} failed{where} when it was tried with Python {proof.on.python_label} "
                f"on {proof.date}: {proof.reason}"
            )
            return Finding("fail", proof.code or "check-crashed", message)
    return None


def _same_train(proof: Proof, builds: Sequence[Build], catalog: Catalog) -> bool:
    """Up to the package that failed. An in-house build is like no other."""
    by_name = {build.name: build for build in builds}
    at_fault = ROLES[: ROLES.index(proof.culprit or ROLES[-1]) + 1]
    for wheel, digest in proof.wheels.items():
        name, version = _release(wheel)
        if ROLE_OF.get(name) not in at_fault:
            continue
        build = next((each for known, each in by_name.items() if known == name), None)
        if build is None or build.version.release[:2] != version.release[:2]:
            return False
        if not holds(proof, build):
            tried = (b for b in catalog.builds if b.files.get(wheel) == digest)
            published = version.local or any(b.source == "pypi" for b in tried)
            if not published or build.source == "overlay" or build.version.local != version.local:
                return False
    return True
