"""The search against brute force, on random hosts, requests and parts of the matrices."""

import datetime
import itertools
import random

import pytest
from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.version import Version

from resolver.model.build import ROLE_OF, ROLES, minor_of
from resolver.model.catalog import Proof
from resolver.model.host import Driver, Gpu, Host
from resolver.model.request import Request
from resolver.rules.evidence import check_proofs
from resolver.rules.fit import check_fit
from resolver.rules.pairing import check_pair
from resolver.rules.request import check_pin, check_traps, check_yanked
from resolver.solve.decide import refuse, solve

CARDS = ["6.0", "7.0", "7.5", "8.0", "8.0", "8.6", "8.9", "9.0", "9.0", "10.0", "10.3", "12.0"]
DRIVERS = ["450.51", "470.129.06", "525", "535", "550", "560", "570", "575", "580", "580", "595"]


def random_case(seed, catalog):
    rng = random.Random(seed)
    start = rng.randrange(len(catalog.trains))
    minors = {train.torch.release for train in catalog.trains[max(0, start - 3) : start + 1]}
    builds = [
        build
        for build in catalog.builds
        if (build.for_torch or build.version).release[:2] in minors and rng.random() < 0.8
    ]
    in_house = [b for b in builds if b.source == "pypi" and rng.random() < 0.1]
    builds += [replace(build, source="overlay") for build in in_house]
    rng.shuffle(builds)

    python, cpu = Version(f"3.{rng.choice([8, 9, 10, 10, 11, 11, 12, 13])}"), rng.random() < 0.15
    hosts = tuple(
        Host(
            driver=None if cpu else Driver(rng.choice(DRIVERS)),
            gpus=tuple(
                Gpu(sm=Version(sm)) for sm in rng.sample(CARDS, 0 if cpu else rng.choice([1, 1, 2]))
            ),
            python=python,
            glibc=rng.choice([None, *map(Version, ["2.17", "2.28", "2.35", "2.35", "2.39"])]),
        )
        for _ in range(rng.choice([1, 1, 1, 2]))
    )
    pins = [
        Requirement(f"{build.role}{rng.choice(['==', '>=', '<=', '!='])}{build.version.public}")
        for build in rng.sample(builds, rng.choice([0, 0, 1, 2]))
    ]
    request = Request(
        hosts=hosts,
        roles=ROLES[: rng.choice([1, 2, 3, 3, 3, 3])],
        pins=(*pins, *[Requirement("numpy>=2")] * (rng.random() < 0.1)),
        source=rng.choice([None, None, "pypi", "pytorch"]),
        kept={build.role: build.version for build in rng.sample(builds, rng.choice([0, 0, 3]))},
    )
    proofs = [random_proof(rng, builds, hosts[0]) for _ in range(rng.choice([0, 0, 2, 6]))]
    return request, replace(catalog, builds=tuple(builds), proofs=tuple(filter(None, proofs)))


def random_proof(rng, builds, host):
    published = [build for build in builds if build.source == "pypi"]
    fbgemm = rng.choice([b for b in published if b.role == "fbgemm-gpu"] or [None])
    torches = [b for b in published if fbgemm and minor_of(b.version) == fbgemm.for_torch]
    if not torches:
        return None
    return Proof(
        wheels={b.read: b.files[b.read] for b in (rng.choice(torches), fbgemm)},
        result=rng.choice(["failed", "failed", "loaded"]),
        on=replace(host, gpus=rng.choice([(), host.gpus])),
        date=datetime.date(2026, 1, 1),
        checks=(),
    )


def all_sets(request, catalog):
    """Each set that no rule fails, and whether it has a caveat."""

    def statuses(build):
        found = [check_pin(pin, build) for pin in request.pins]
        found += [check_yanked(request.pins, build), check_traps(request.pins, build)]
        found += [f for host in request.hosts for _, f in check_fit(host, build, catalog)]
        return {f.status for f in found if f} | ({"unknown"} if not build.confirmed else set())

    columns = [
        [
            (build, said)
            for build in catalog.builds
            if ROLE_OF[build.name] == role
            and build.source in (request.source or build.source, "overlay")
            and not (request.cpu and role == "fbgemm-gpu" and build.cuda)
            and "fail" not in (said := statuses(build))
        ]
        for role in request.roles
    ]
    for row in itertools.product(*columns):
        builds, said = [build for build, _ in row], set().union(*(said for _, said in row))
        for pair in itertools.combinations(builds, 2):
            said |= {finding.status for finding in check_pair(*pair, catalog.lacks).values()}
        if "fail" not in said and not any(check_proofs(builds, h, catalog) for h in request.hosts):
            yield builds, bool(said & {"unknown", "caveat"})


def merit(request, catalog, builds, caveat):
    """The preference of docs/reference/solver.md, written apart from the search's. Higher wins."""
    natives = [catalog.nvidia.native_cuda(host.driver) for host in request.hosts if host.driver]

    def variant(build):
        if build.cuda is None:
            return (2,)
        native = not natives or build.cuda <= min(natives)
        return (native, *(part if native else -part for part in build.cuda.release))

    small = not builds[0].cuda or builds[0].source == "overlay"
    return (
        not caveat,
        sum(request.kept.get(build.role, build.version) == build.version for build in builds),
        small if request.cpu else all(build.evidence != "declared" for build in builds),
        [Version(builds[at].version.public) for at in (1, 0, 2) if at < len(builds)],
        sum({"overlay": 2, "pypi": 1, "pytorch": 0}[build.source] for build in builds),
        [variant(build) for build in builds[:2]],
    )


@pytest.mark.parametrize("first_seed", range(0, 600, 100))
def test_search_agrees_with_brute_force(catalog, first_seed):
    solved = 0
    for seed in range(first_seed, first_seed + 100):
        request, part = random_case(seed, catalog)
        sets, solution = list(all_sets(request, part)), solve(request, part)
        assert bool(solution) == bool(sets), seed
        if solution:
            solved += 1
            best = max(merit(request, part, *each) for each in sets)
            winners = [
                [build.identity for build in builds]
                for builds, caveat in sets
                if merit(request, part, builds, caveat) == best
            ]
            assert [build.identity for build in solution.stack.builds] in winners, seed
    assert 20 < solved < 80


def test_every_refusal_has_a_cause(catalog):
    cases = (random_case(seed, catalog) for seed in range(1000, 1100))
    refusals = [refuse(*case) for case in cases if solve(*case) is None]
    assert len(refusals) > 20
    for refusal in refusals:
        assert 1 <= len(refusal.conflicts) <= 6
        assert all(each.status == "fail" and each.code for each in refusal.conflicts)
