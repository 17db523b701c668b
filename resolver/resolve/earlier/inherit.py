"""Join a command line with the request of the lock that it changes.

Files and the project are read again. What came from an earlier command line stays until something
newer speaks of the same package.
"""

import os
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from packaging.requirements import Requirement

from resolver.lock.request import argument_text, package_name, recorded_path
from resolver.measure.installed import TOOLKIT
from resolver.model.build import ROLE_OF
from resolver.model.finding import Notice
from resolver.model.lock import Argument, LockRequest
from resolver.model.wanted import Direct, Hashed
from resolver.requirements.files import is_pipe
from resolver.requirements.project import package_of
from resolver.requirements.read import read_argument, read_wanted
from resolver.resolve.earlier.find import Earlier
from resolver.resolve.earlier.infer import infer_arguments
from resolver.resolve.earlier.sources import RequestSources, read_sources
from resolver.resolve.options import Provenance, ResolveOptions
from resolver.rules.request import loosened
from resolver.runtime.environment.target import find_target
from resolver.runtime.errors import UsageError
from resolver.runtime.pins import Pin
from resolver.runtime.redaction import redact

_EXTENSIONS = ("fbgemm-gpu", "torchrec")


class Inherited(NamedTuple):
    """A requirement of an earlier command line."""

    package: str
    text: str  # as it could be typed now
    editable: bool
    piped: bool
    hashed: Hashed | None = None


def inherit(
    options: ResolveOptions, earlier: Sequence[Earlier], progress: Callable[[str], None]
) -> tuple[ResolveOptions, list[Notice]]:
    """Return the options as if the earlier request had been typed too, and remarks on that."""
    sources = read_sources(options, earlier)
    typed = {package_name(read_argument(text)) for text in options.requirements}
    earlier = [_with_request(each, options, sources) for each in earlier]
    requests = [each.request for each in earlier if each.request]
    removed = _removed_packages(options, sources, earlier)

    renewed = typed | sources.renewed_since(requests)
    left_out = _with_torchrec({*_packages(options.without), *removed.intersection(_EXTENSIONS)})
    inherited = _inherited(earlier, options, dropped=renewed | removed | left_out)
    keep = _inherited_keep(requests, options, dropped=typed | removed | left_out)
    asked = {*(each.package for each in inherited), *_packages((*options.keep, *keep))}

    without = [name for request in requests for name in request.without]
    without = _still_left_out(without, renewed | asked)
    without += _still_left_out(sources.project_without, asked)
    without += [*sources.typed_without, *sorted(removed.intersection(_EXTENSIONS))]
    overruled = {each.package for each in inherited} | _with_torchrec(_packages(without))

    entries = [read_argument(each.text, editable=each.editable) for each in inherited]
    entries += sources.inherited_entries
    pins = _pins_beside_stack(earlier, typed)
    joined = replace(
        options,
        requirements=(*(e.text for e in inherited if not e.editable), *options.requirements),
        editables=tuple(each.text for each in inherited if each.editable),
        project_requirements=tuple(
            line for line in sources.project_requirements if package_of(line) not in overruled
        ),
        files=sources.files,
        constraint_files=sources.constraint_files,
        without=tuple(dict.fromkeys(without)),
        loosen=tuple(dict.fromkeys([*options.loosen, *sources.still_loosened(requests)])),
        keep=(*options.keep, *keep),
        provenance=Provenance(
            inherits=bool(earlier),
            piped=frozenset(each.package for each in inherited if each.piped),
            lines=sources.lines,
            project=sources.project,
            project_files=sources.project_files,
            project_without=sources.project_without,
            hashed=tuple(each.hashed for each in inherited if each.hashed),
            asked_pins=tuple(pin for pin in pins if _is_asked_for(pin, entries)),
            pins=pins if entries else (),
        ),
    )
    if words := _words_added(options, joined):
        progress(f"Keeping what was asked for before: {words}")
    return joined, sources.notices


def _packages(requirements: Iterable[str]) -> set[str]:
    return {package_of(each) or each for each in requirements}


def _with_torchrec(left_out: set[str]) -> set[str]:
    """Add torchrec to packages that are left out, if it would lack its fbgemm-gpu."""
    return left_out | {"torchrec"} if "fbgemm-gpu" in left_out else left_out


def _still_left_out(without: Iterable[str], asked: Collection[str]) -> list[str]:
    if "torchrec" in asked:
        return []
    if "fbgemm-gpu" in asked:
        return ["torchrec" for _ in without]
    return list(without)


def _with_request(earlier: Earlier, options: ResolveOptions, sources: RequestSources) -> Earlier:
    """Work out what a record cannot tell: all of an old lock's request, or a lost file's part."""
    if earlier.request and not sources.lost_files:
        return earlier
    names_packages = options.requirements or options.files or sources.project_requirements
    if options.locked and names_packages and not earlier.request:
        return earlier  # the lock is held to what is named, so that a deleted line is noticed
    request = earlier.request or _options_of_old_lock(earlier, options)
    wanted = read_wanted(
        [*sources.project_requirements, *options.requirements],
        [path for path in sources.files if not is_pipe(path)],
    )
    recorded = _packages(each.requirement for each in request.arguments)
    inferred = infer_arguments(earlier, wanted, options)
    added = [each for each in inferred if each.requirement not in recorded]
    return earlier._replace(request=replace(request, arguments=(*request.arguments, *added)))


def _options_of_old_lock(earlier: Earlier, options: ResolveOptions) -> LockRequest:
    """Return the `--without` and `--keep` that a lock's stack shows."""
    builds = earlier.stored.lock.builds if earlier.stored else ()
    keep = tuple(build.role for build in builds if build.source == "installed")
    if options.project:  # which may be what left them out, and is read again
        return LockRequest(keep=keep)
    present = _packages([*(build.name for build in builds), *earlier.installed])
    absent = [role for role in _EXTENSIONS if role not in present]
    return LockRequest(without=tuple(absent[:1]), keep=keep)


def _removed_packages(
    options: ResolveOptions, sources: RequestSources, earlier: Sequence[Earlier]
) -> set[str]:
    """Return the packages that `remove` names. Raise for one that it cannot drop."""
    requests = [each.request for each in earlier if each.request]
    if options.remove and not requests:
        raise UsageError(
            "There is no lock to remove anything from",
            "Give the `--out` or the host options that the lock was made with.",
        )
    asked = _packages(each.requirement for request in requests for each in request.arguments)
    asked.update(_EXTENSIONS, *(request.keep for request in requests))
    locked = {name for each in earlier if each.stored for name in each.stored.names}
    removed = set()
    for name in sources.names_to_remove:
        package = package_of(name) or name
        if package == "torch":
            hint = "`gpustack resolve --loosen torch` lifts the limits on its version."
            raise UsageError("torch cannot be removed, as every stack rests on it", hint)
        for dropped in _with_torchrec({package}) & sources.places.keys():
            message = f"{dropped} is asked for by {sources.places[dropped]}"
            raise UsageError(message, "Delete it there, and run `gpustack resolve --install`.")
        if package not in asked:
            why = "another package needs it" if package in locked else "the lock lacks it"
            others = ", ".join(sorted(asked - {"torch"}))
            raise UsageError(f"`{name}` was not asked for: {why}", f"You can remove {others}.")
        removed.add(package)
    return removed


def _inherited(
    earlier: Sequence[Earlier], options: ResolveOptions, dropped: Collection[str]
) -> list[Inherited]:
    """Return the earlier arguments that still stand. Of several locks, the first has its way."""
    has_new_pipe = any(map(is_pipe, options.files))
    retyped = [read_argument(text) for text in options.requirements]
    places = {each.location for each in retyped if not isinstance(each, Requirement)}
    inherited: list[Inherited] = []
    for each in earlier:
        taken = {*dropped, *(entry.package for entry in inherited)}
        for argument in each.request.arguments if each.request else ():
            package = package_of(argument.requirement) or ""
            if package in taken or (argument.piped and has_new_pipe):
                continue
            if package in _packages(options.keep):
                inherited.append(Inherited(package, package, editable=False, piped=argument.piped))
                continue
            entry = _read_recorded(argument, each.folder)
            text = argument_text(argument, each.folder)
            if isinstance(entry, Requirement):
                text = str(loosened([entry], _packages(options.loosen))[0])
            elif entry.location in places:
                continue
            hashed = None if package in _packages(options.loosen) else _hashes_of(argument, entry)
            inherited.append(Inherited(package, text, argument.editable, argument.piped, hashed))
    return inherited


def _read_recorded(argument: Argument, folder: Path) -> Requirement | Direct:
    try:
        return read_argument(argument_text(argument, folder), editable=argument.editable)
    except UsageError as error:
        name = package_of(argument.requirement)
        place = recorded_path(argument.path, folder) if argument.path else argument.url
        origin = f" from `{place}`" if place else ""
        raise UsageError(
            f"The lock in `{folder}` asks for {name}{origin}. {error.message}",
            f"Name another source for it, or drop it with `gpustack remove {name}`.",
        ) from error


def _inherited_keep(
    requests: Sequence[LockRequest], options: ResolveOptions, dropped: Collection[str]
) -> list[str]:
    """Return the earlier `--keep` of each package that this environment has."""
    names = {name for request in requests for name in request.keep}
    names -= {*dropped, *_packages(options.keep)}
    if not names or options.nightly or options.split:
        return []
    layout = find_target(options.target.venv, in_place=True).layout
    return sorted(names & _packages(layout.visible() if layout else ()))


def _pins_beside_stack(earlier: Sequence[Earlier], typed: set[str]) -> tuple[Pin, ...]:
    """Return the earlier releases that uv chooses, and that this command line does not name."""
    pins = {}
    for each in reversed(earlier):
        stack = each.stored.lock.stack.packages if each.stored else {}
        for pin in each.pins:
            is_of_stack = pin.name in ROLE_OF or pin.name in stack or TOOLKIT.match(pin.name)
            if pin.version and not is_of_stack and pin.name not in typed:
                pins[pin.name] = pin
    return tuple(pins.values())


def _is_asked_for(pin: Pin, entries: Sequence[Requirement | Direct]) -> bool:
    named = (each for each in entries if isinstance(each, Requirement) and each.name == pin.name)
    return any(each.specifier.contains(pin.version or "", prereleases=True) for each in named)


def _hashes_of(argument: Argument, entry: Requirement | Direct) -> Hashed | None:
    if not argument.hashes:
        return None
    marker = str(entry.marker) if entry.marker else None
    hashed = Hashed(name=entry.name, marker=marker, hashes=argument.hashes, place="an earlier pipe")
    if isinstance(entry, Requirement):
        return replace(hashed, specifier=str(entry.specifier))
    return replace(hashed, location=entry.location)


def _words_added(typed: ResolveOptions, joined: ResolveOptions) -> str:
    """Return what was inherited, as options."""
    words = [text for text in joined.requirements if text not in typed.requirements]
    words += [f"-e {text}" for text in joined.editables]
    fields = {"-r": "files", "-c": "constraint_files", "--loosen": "loosen", "--keep": "keep"}
    if not typed.remove:
        fields["--without"] = "without"
    for option, field in fields.items():
        added = [value for value in getattr(joined, field) if value not in getattr(typed, field)]
        words += [f"{option} {os.fspath(value)}" for value in added]
    if len(words) > 12:
        words[12:] = [f"and {len(words) - 12} more"]
    return redact(", ".join(words))
