"""`resolve --nightly`: list the nightly index, so that the solver chooses among its builds."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from msgspec.structs import replace

from resolver.catalog.nightlies import nightly_builds, variants_to_ask
from resolver.index.client import IndexClient
from resolver.index.settings import choose_indexes
from resolver.model.build import Build, toolkit_of
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding
from resolver.model.outcome import Refused
from resolver.model.request import Remedy, Request
from resolver.resolve.options import NEWEST, ResolveOptions
from resolver.resolve.remedy_args import way_out
from resolver.resolve.task import Task
from resolver.rules.fit import check_fit
from resolver.runtime.errors import UnavailableError
from resolver.solve.decide import solve

_PAGES_AT_ONCE = 8


def with_nightlies(
    options: ResolveOptions, task: Task, catalog: Catalog, progress: Callable[[str], None]
) -> Catalog | Refused:
    """In the catalog that comes back, the only builds are those of whole days."""
    request, last = task.request, options.nightly or NEWEST
    progress("Listing the nightly index")
    listed = _list(options, task, catalog)
    builds = _of_whole_days([b for b in listed if b.nightly and b.nightly <= last], request)
    if not builds:
        return _refused([_no_day(listed, request, last)], options, task, catalog)
    doubts = {b.variant: doubt for b in builds if (doubt := _drops_card(b, request, catalog))}
    if not (builds := [b for b in builds if b.row_version.local not in doubts]):
        return _refused(list(doubts.values()), options, task, catalog)
    return replace(catalog, builds=tuple(builds), proofs=())


def _list(options: ResolveOptions, task: Task, catalog: Catalog) -> list[Build]:
    names = (*task.request.roles, *task.request.companions)
    indexes = choose_indexes(options.index, task.wanted)
    client, root = IndexClient(indexes), f"{indexes.torch_index_url}/nightly"

    def builds_of(variant: str) -> list[Build]:
        pages = {}
        for name in names:
            wheels = client.list_wheels(f"{root}/{variant}", name)
            if not wheels and name == "torch":
                break
            pages[name] = [(w.version, w.filename) for w in wheels if not w.yanked]
        return list(nightly_builds(variant, pages))

    kind = "cpu" if task.request.cpu else "rocm" if task.request.amd else "cu"
    variants = [variant for variant in variants_to_ask(catalog) if variant.startswith(kind)]
    with ThreadPoolExecutor(_PAGES_AT_ONCE) as pool:
        builds = [build for found in pool.map(builds_of, variants) for build in found]
    if not builds:
        raise UnavailableError(
            f"{root} lists no nightly of torch for this kind of host",
            "Check `--torch-index-url` and its credentials: it names the folder above `nightly/`.",
        )
    return builds


def _of_whole_days(builds: Sequence[Build], request: Request) -> list[Build]:
    present = {(build.name, build.nightly, build.row_version.local) for build in builds}
    names = (*request.roles, *request.companions)
    return [b for b in builds if all((n, b.nightly, b.row_version.local) in present for n in names)]


def _no_day(listed: Sequence[Build], request: Request, last: datetime.date) -> Finding:
    def spans() -> Iterator[str]:
        for name in (*request.roles, *request.companions):
            days = sorted(b.nightly for b in listed if b.name == name and b.nightly)
            yield f"{name} from {days[0]} to {days[-1]}" if days else f"no {name}"

    until = "" if last == NEWEST else f" up to {last}"
    message = f"No day{until} has all the packages for one variant. The index lists "
    return Finding("fail", "version-not-published", message + ", ".join(spans()))


def _drops_card(nightly: Build, request: Request, catalog: Catalog) -> Finding | None:
    """What a nightly holds is not known. The last release for its toolkit is the best guide."""
    toolkit = nightly.cuda or nightly.rocm
    releases = [
        (own, build.version, build)
        for build in catalog.builds
        if (build.name, build.source) == (nightly.name, "pytorch")
        and (build.fatbins or build.gfx)
        and (own := toolkit_of(build.variant)[bool(nightly.rocm)])
        and toolkit
        and own.major == toolkit.major
        and own <= toolkit
    ]
    if not releases:
        return None
    release = max(releases, key=lambda each: each[:2])[2]
    for host in request.hosts:
        for rule, finding in check_fit(host, release, catalog):
            if rule == "arch" and finding.status == "fail":
                message = f"The {nightly.variant} nightlies follow a release that does not fit"
                return Finding("fail", finding.code, f"{message}: {finding.message}")
    return None


def _refused(
    conflicts: Sequence[Finding], options: ResolveOptions, task: Task, catalog: Catalog
) -> Refused:
    remedies = []
    if stable := solve(replace(task.request, nightly=False), catalog):
        remedy = Remedy(message=f"Take stable releases, for {stable.stack}")
        remedies.append(way_out(remedy, replace(options, nightly=None, locked=False)))
    return Refused(
        headline="No nightly stack fits",
        conflicts=tuple(conflicts),
        remedies=tuple(remedies),
        notices=task.notices,
        fleet=task.fleet,
    )
