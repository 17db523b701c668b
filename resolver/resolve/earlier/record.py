"""Write a request down, as its lock records it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace
from packaging.requirements import Requirement

from resolver.lock.request import package_name, relative_path, to_argument
from resolver.lock.uv import PylockPackage
from resolver.model.lock import Argument, LockRequest
from resolver.model.wanted import Direct, Requirements
from resolver.requirements.files import is_pipe
from resolver.requirements.project import package_of
from resolver.requirements.read import read_argument
from resolver.resolve.options import ResolveOptions


def record_request(
    options: ResolveOptions, wanted: Requirements, packages: Sequence[PylockPackage], lock_dir: Path
) -> LockRequest:
    """Return the request for a lock in `lock_dir`, which holds `packages`."""
    provenance = options.provenance
    arguments = _arguments(options, wanted, packages, lock_dir)
    without = _packages(name for name in options.without if name not in provenance.project_without)
    loosen = tuple(name for name in _packages(options.loosen) if name in provenance.lines)
    spoken_of = {*without, *loosen, *_packages(each.requirement for each in arguments)}
    if "fbgemm-gpu" in without:
        spoken_of.add("torchrec")

    def recorded(files: Iterable[Path]) -> tuple[str, ...]:
        return tuple(relative_path(path, lock_dir) for path in files if not is_pipe(path))

    return LockRequest(
        arguments=arguments,
        files=recorded(options.files),
        constraint_files=recorded(options.constraint_files),
        project=relative_path(provenance.project, lock_dir) if provenance.project else None,
        project_files=recorded(provenance.project_files),
        without=without,
        loosen=loosen,
        keep=_packages(options.keep),
        lines={
            name: provenance.lines[name] for name in sorted(spoken_of & provenance.lines.keys())
        },
    )


def _arguments(
    options: ResolveOptions, wanted: Requirements, packages: Sequence[PylockPackage], lock_dir: Path
) -> tuple[Argument, ...]:
    entries = [read_argument(text) for text in options.requirements]
    entries += [read_argument(text, editable=True) for text in options.editables]
    typed = [each for each in entries if package_name(each) not in options.provenance.piped]
    piped = [each for each in entries if each not in typed] + list(wanted.piped)
    arguments = [to_argument(entry, packages, lock_dir) for entry in typed]
    for entry in piped:
        if argument := to_argument(entry, packages, lock_dir):
            arguments.append(replace(argument, piped=True, hashes=_hashes_for(entry, wanted)))
    return tuple(dict.fromkeys(each for each in arguments if each))


def _hashes_for(entry: Requirement | Direct, wanted: Requirements) -> tuple[str, ...]:
    if isinstance(entry, Direct):
        lines = [each for each in wanted.hashed if each.location == entry.location]
    else:
        limit = (entry.name, str(entry.specifier))
        lines = [each for each in wanted.hashed if (each.name, each.specifier) == limit]
    return lines[0].hashes if lines else ()


def _packages(requirements: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({package_of(each) or each for each in requirements}))
