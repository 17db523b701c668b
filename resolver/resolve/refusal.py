"""The solver's reasons, with their remedies as arguments: for a refusal, and for `--explain`."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace
from packaging.requirements import Requirement

from resolver.detect.arm import machine_implied_by
from resolver.detect.gpu_names import parse_gpu
from resolver.model.build import Stack
from resolver.model.catalog import Catalog
from resolver.model.outcome import Explained, Refused, RemedyCommand
from resolver.model.request import Remedy
from resolver.requirements.project import package_of
from resolver.resolve.keep_refusal import around_kept, unlocked_by_replacing
from resolver.resolve.options import ResolveOptions
from resolver.resolve.remedy_args import way_out, way_to_refresh
from resolver.resolve.task import Task
from resolver.runtime.errors import GpustackError
from resolver.solve.decide import refuse
from resolver.solve.explain import explain


def refusal(task: Task, options: ResolveOptions, catalog: Catalog) -> Refused:
    found = refuse(task.request, catalog)
    if options.keep and task.request.one_platform:
        found = around_kept(found, options, task.request, catalog)
    options = replace(options, locked=False)  # every remedy makes another lock
    remedies = _ways_out(found.remedies, options, catalog)
    if any(conflict.code == "unknown-release" for conflict in found.conflicts):
        remedies.insert(0, way_to_refresh(options))
    return Refused(
        headline="No one stack fits all the hosts" if len(task.fleet) > 1 else "No stack fits",
        conflicts=found.conflicts,
        remedies=tuple(remedies),
        notices=task.notices,
        fleet=task.fleet,
    )


def _ways_out(
    remedies: Iterable[Remedy], options: ResolveOptions, catalog: Catalog
) -> list[RemedyCommand]:
    ways = []
    for remedy in remedies:
        if remedy.cpu:
            ways.append(way_out(remedy, _with_machine_stated(options, catalog)))
        elif not remedy.build:
            ways.append(way_out(remedy, options))
        elif _build_has_answer(remedy, options):
            ways.append(_way_to_build(remedy, options))
    return ways


def _with_machine_stated(options: ResolveOptions, catalog: Catalog) -> ResolveOptions:
    """State the machine type that `--gpu` implies, for a remedy that drops that option."""
    cards = [parse_gpu(name, catalog.nvidia) for name in options.host.gpus]
    machine = options.host.machine or machine_implied_by(cards, catalog.nvidia)
    return replace(options, host=replace(options.host, machine=machine))


def _way_to_build(remedy: Remedy, options: ResolveOptions) -> RemedyCommand:
    """Return the `build` command, in words that promise no wheel where it would make none."""
    from resolver.build.facts import Upstream, load_package

    name = Requirement(remedy.build[0]).name
    if not isinstance(load_package(name), Upstream):
        return way_out(remedy, options)
    message = f"Build {name} from source yourself; this says what fits, and links to instructions"
    return way_out(replace(remedy, message=message), replace(options, dry_run=True))


def _build_has_answer(remedy: Remedy, options: ResolveOptions) -> bool:
    """Whether `build --dry-run` has an answer. Hosts that no option names cannot be put to it."""
    from resolver.build.options import BuildOptions
    from resolver.build.run import build

    asked = BuildOptions(
        target=remedy.build[0],
        requirements=remedy.build[1:],
        host=options.host,
        index=options.index,
        source=options.source,
        matrices=options.matrices,
        venv=options.target.venv,
        venv_named="torch" in map(package_of, options.keep),
        toolkit=None,
        overlay=Path("overlay"),
        force=False,
        dry_run=True,
    )
    try:
        return bool(options.known_hosts) or not isinstance(build(asked, lambda text: None), Refused)
    except GpustackError:
        return False


def explanation(
    stack: Stack, task: Task, options: ResolveOptions, catalog: Catalog
) -> tuple[Explained, ...]:
    options = replace(options, explain=False, locked=False)
    trains = explain(stack, task.request, catalog)
    if options.keep:
        trains = tuple(unlocked_by_replacing(trains, options))
    return tuple(
        Explained(
            f"{each.role} {each.minor}",
            each.reasons,
            tuple(_ways_out(each.remedies, options, catalog)),
        )
        for each in trains
    )
