"""Why nothing goes with a kept package, and the ways out that `--keep` opens or closes."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from resolver.catalog.load import load_catalog
from resolver.model.build import ROLE_OF, Build, minor_of
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding
from resolver.model.request import PassedOver, Refusal, Remedy, Request
from resolver.resolve.companions import with_builds_for
from resolver.resolve.keep import fit_to_environment
from resolver.resolve.options import ResolveOptions
from resolver.resolve.task import read_given, read_hosts, task_for
from resolver.rules.pairing import NONSTANDARD, check_pair, origin_of
from resolver.solve.changes import changed
from resolver.solve.conflicts import find_conflicts
from resolver.solve.search import Search


def around_kept(
    found: Refusal, options: ResolveOptions, request: Request, catalog: Catalog
) -> Refusal:
    """`request` and `catalog` are as `fit_to_environment` left them."""
    free, whole = _with_nothing_kept(options)
    # Another Python is another environment, and a kept package's requirement cannot be dropped.
    theirs = {ROLE_OF.get(pin.name, pin.name) for pin in request.pins if pin not in free.pins}
    remedies = [r for r in found.remedies if not r.python and theirs.isdisjoint(r.loosen)]
    remedies += _replacing(options, free, whole)
    return Refusal(_conflicts(request, catalog) or found.conflicts, tuple(remedies))


def unlocked_by_replacing(
    trains: Iterable[PassedOver], options: ResolveOptions
) -> Iterator[PassedOver]:
    """For `--explain`: the remedies that `--keep` leaves open, and then doing without it."""
    free, whole = _with_nothing_kept(options)
    for train in trains:
        # What is kept belongs to one Python, and brings pins that are not the user's.
        remedies = [each for each in train.remedies if not (each.python or each.loosen)]
        pin = Remedy(message="", require=f"{train.role}=={train.minor}.*")
        replacing = _replacing(options, changed(free, pin), whole)
        remedies += [replace(each, require=pin.require) for each in replacing]
        yield replace(train, remedies=tuple(remedies))


def _with_nothing_kept(options: ResolveOptions) -> tuple[Request, Catalog]:
    whole = load_catalog(options.matrices)
    task = task_for(options, read_given(options, read_hosts(options, whole)), whole)
    if options.install:
        task, _ = fit_to_environment(replace(options, keep=()), task, whole, lambda text: None)
    return task.request, with_builds_for(task.request, whole)


def _replacing(options: ResolveOptions, free: Request, whole: Catalog) -> Iterator[Remedy]:
    if answer := Search(free, whole).best():
        message = f"Let gpustack replace {' and '.join(options.keep)}, for {answer.stack}"
        yield Remedy(message=message, keep_nothing=True)


def _conflicts(request: Request, catalog: Catalog) -> tuple[Finding, ...]:
    """Of the releases made for the kept torch, as the newest of all would be a false lead."""
    torch = next((b for b in catalog.builds if (b.name, b.source) == ("torch", "installed")), None)
    unpinned = replace(request, pins=tuple(p for p in request.pins if p.name not in ROLE_OF))
    if torch is None or Search(unpinned, catalog).best():
        return ()
    alone = replace(unpinned, roles=("torch",), companions=())
    if Search(alone, catalog).best() is None:
        return find_conflicts(alone, catalog)
    if Search(replace(unpinned, companions=()), catalog).best():
        return ()
    train = [
        build
        for build in catalog.builds
        if build.source == "installed" or build.for_torch in (None, minor_of(torch.version))
    ]
    catalog_of_train = replace(catalog, builds=tuple(train))
    domains = Search(unpinned, catalog_of_train).domains
    if absent := next((role for role, domain in domains.items() if not domain), None):
        return (_none_made(torch, absent, catalog),)
    failures = [
        [f for f in check_pair(torch, each.build, catalog.lacks).values() if f.status == "fail"]
        for each in domains["fbgemm-gpu"]
    ]
    if all(failures):
        return (failures[0][0],)
    return find_conflicts(unpinned, catalog_of_train)


def _none_made(torch: Build, role: str, catalog: Catalog) -> Finding:
    message = f"No {role} that we know of, for this host and index, is made for {torch}"
    if torch.built_by:
        return Finding("fail", NONSTANDARD, f"{message}, which is {origin_of(torch)}")
    if all(train.torch < minor_of(torch.version) for train in catalog.trains):
        return Finding("fail", "unknown-release", f"{message}, which is newer than our matrices")
    return Finding("fail", "version-not-published", message)
