"""The solver's remedies, as whole arguments for gpustack."""

import sys
from collections.abc import Iterable

from msgspec.structs import asdict, replace
from packaging.requirements import Requirement

from resolver.install.options import DEFAULT_TIMEOUT_S, DEFAULT_VENV
from resolver.model.build import ROLE_OF
from resolver.model.indexes import IndexOptions
from resolver.model.outcome import RemedyCommand
from resolver.model.request import Remedy
from resolver.requirements.project import package_of
from resolver.requirements.read import read_wanted
from resolver.resolve.options import NEWEST, ResolveOptions, as_words, host_values, index_words
from resolver.rules.request import loosened
from resolver.runtime.environment.target import find_target
from resolver.runtime.redaction import redact

_EXTENSIONS = ROLE_OF.keys() - {"torch"}


def way_out(remedy: Remedy, options: ResolveOptions) -> RemedyCommand:
    host = options.host
    if remedy.build:
        return RemedyCommand(remedy.message, _to_build(remedy.build, options))
    if options.remove:  # `remove` takes no requirements, and `resolve` would keep the package
        return RemedyCommand(remedy.message, None)
    if remedy.loosen:
        options = _loosen(remedy.loosen, options)
    if remedy.torch_alone:
        if options.files:  # which may ask for what has to be left out
            return RemedyCommand(remedy.message, None)
        options = replace(
            options,
            requirements=tuple(r for r in options.requirements if package_of(r) not in _EXTENSIONS),
            keep=tuple(name for name in options.keep if package_of(name) not in _EXTENSIONS),
            without=("fbgemm-gpu",),
        )
    if remedy.require:
        options = _require(remedy.require, options)
    if remedy.any_source:
        options = replace(options, source=None)
    if remedy.keep_nothing:
        if options.provenance.inherits:  # the lock's `--keep` holds until its package is named
            named = set(map(package_of, options.requirements))
            unnamed = [name for name in options.keep if package_of(name) not in named]
            options = replace(options, requirements=(*options.requirements, *unnamed))
        options = replace(options, keep=())
    if remedy.split:
        options = replace(options, split=True)
    if remedy.cpu:
        host = replace(host, driver=None, gpus=(), cpu=True)
        options = replace(options, target=replace(options.target, require_gpu=False))
    if remedy.driver or remedy.glibc or remedy.split or (remedy.python and _in_place(options)):
        options = replace(options, install=False)  # this machine is not that one yet
    host = replace(
        host,
        python=remedy.python or host.python,
        driver=remedy.driver or host.driver,
        glibc=remedy.glibc or host.glibc,
    )
    return RemedyCommand(remedy.message, _arguments(replace(options, host=host)))


def _to_build(requirements: tuple[str, ...], options: ResolveOptions) -> tuple[str, ...]:
    """For a kept torch, with the environment that has it."""
    values: dict[str, Iterable[object]] = {
        **host_values(options.host),
        "--source": [options.source],
        "--venv": [options.target.venv] * ("torch" in map(package_of, options.keep)),
    }
    words = ["build", *requirements, *as_words(values), *_index_words(options)]
    words += ["--dry-run"] * options.dry_run
    words += ["--no-project"] * (options.no_project or options.fresh)
    return tuple(map(redact, words))


def _in_place(options: ResolveOptions) -> bool:
    """Such an environment keeps its Python."""
    if not options.install:
        return False
    target = options.target
    found = find_target(target.venv, running_from=sys.prefix, in_place=target.in_place)
    return found.layout is not None


def _loosen(names: tuple[str, ...], options: ResolveOptions) -> ResolveOptions:
    """An argument can be changed. A file can only be overruled."""
    if options.files or options.constraint_files or options.project_requirements:
        options = replace(options, loosen=(*options.loosen, *names))
    arguments = []
    for text in options.requirements:
        if (pin := _pin(text)) and ROLE_OF.get(pin.name, pin.name) in names:
            (bare,) = loosened([pin], names)
            # Even a bare name replaces what a project or an earlier lock says of that package.
            overrules = options.project or options.provenance.inherits
            needed = bare.extras or bare.name not in ROLE_OF or overrules
            arguments += [str(bare)] if needed else []
        else:
            arguments.append(text)
    return replace(options, requirements=tuple(arguments))


def _pin(argument: str) -> Requirement | None:
    return next(iter(read_wanted([argument], []).requirements), None)


def _require(pin: str, options: ResolveOptions) -> ResolveOptions:
    """As an argument replaces the project's requirement on its package, that one is repeated."""
    lines = [line for line in options.project_requirements if package_of(line) == package_of(pin)]
    loose = {package_of(name) or name for name in options.loosen}
    pins = loosened(read_wanted(lines, []).requirements, loose)
    theirs = [str(each) for each in pins if each.specifier or each.extras]
    return replace(
        options, requirements=tuple(dict.fromkeys([*options.requirements, *theirs, pin]))
    )


def way_to_refresh(options: ResolveOptions) -> RemedyCommand:
    index = options.index  # `matrix refresh` has these two alone, and reads no project
    mirrors = IndexOptions(index_url=index.index_url, torch_index_url=index.torch_index_url)
    words = [*as_words({"--source": [options.source]}), *index_words(mirrors)]
    message = "Measure the newer releases, and then ask again"
    return RemedyCommand(message, ("matrix", "refresh", *words))


def _index_words(options: ResolveOptions) -> list[str]:
    """The project's indexes are left to it, as their logins could not be shown."""
    typed = asdict(options.index).items()
    index = IndexOptions(**{name: v for name, v in typed if name not in options.from_project})
    return index_words(index, options.matrices)


def _arguments(options: ResolveOptions) -> tuple[str, ...]:
    host, target = options.host, options.target
    values: dict[str, Iterable[object]] = {
        "-r": options.files,
        "-c": options.constraint_files,
        "--without": options.without,
        "--loosen": options.loosen,
        "--keep": options.keep,
        **host_values(host),
        "--source": [options.source or ("any" if options.project else None)],
        "--nightly": [options.nightly] * (options.nightly != NEWEST),
        "--out": [options.out],
        "--venv": [target.venv] if target.venv != DEFAULT_VENV else [],
        "--timeout": [target.timeout_s] if target.timeout_s != DEFAULT_TIMEOUT_S else [],
    }
    flags = {
        "--cpu": host.cpu,
        "--nightly": options.nightly == NEWEST,
        "--no-project": options.no_project or options.fresh,
        "--split": options.split,
        "--explain": options.explain,
        "--upgrade": options.upgrade,
        "--dry-run": options.dry_run,
        "--install": options.install,
        "--in-place": target.in_place,
        "--force": target.force,
        "--require-gpu": target.require_gpu and options.install,
    }
    words = ["resolve", *options.requirements, *as_words(values), *_index_words(options)]
    return tuple(map(redact, [*words, *(flag for flag, given in flags.items() if given)]))
