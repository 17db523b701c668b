"""`resolve --locked`: whether the lock that is there still fits the request and the hosts."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace
from packaging.version import Version

from resolver.catalog.current import current_lock
from resolver.index import addresses
from resolver.index.settings import choose_indexes
from resolver.install.run import install_lock
from resolver.lock.hashes import HashCheck
from resolver.lock.index_files import RefutedError
from resolver.lock.locker import CompanionsNeededError, Locker
from resolver.lock.platform import common_platform
from resolver.lock.render import render_lock
from resolver.lock.store import StoredLock
from resolver.lock.uv import UnresolvableError, Uv, UvProblem
from resolver.model.build import ROLE_OF, Stack, role_of
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding, Notice
from resolver.model.outcome import Done, Refused, changes
from resolver.model.request import Conflict, Remedy
from resolver.resolve.companions import with_needs
from resolver.resolve.options import ResolveOptions
from resolver.resolve.remedy_args import way_out
from resolver.resolve.task import Task
from resolver.rules.evidence import check_proofs, proof_of
from resolver.rules.fit import check_fit
from resolver.rules.platform import check_lock_glibc
from resolver.rules.request import check_limits_held, check_pin, check_traps
from resolver.runtime import scratch
from resolver.runtime.pins import Pin
from resolver.runtime.redaction import redact

_OUTDATED = "lock-outdated"
_SHOWN_CHANGES = 8


def check_locked(
    options: ResolveOptions, task: Task, catalog: Catalog, progress: Callable[[str], None]
) -> Done | Refused:
    """For a request that has a solution. A newer release never outdates a lock."""
    stored, notices = task.earlier, task.notices
    if stored is None:
        return _refused([_outdated(f"There is no lock in `{task.out}`")], task, options)
    stored = stored._replace(lock=current_lock(stored.lock, catalog))
    conflicts = list(_against_request(stored, task, options))
    conflicts = conflicts or list(_against_hosts(stored, task, catalog))
    if not conflicts and not options.dry_run:
        with scratch.gathered():
            conflicts = list(_against_resolution(stored, task, options, catalog, progress))
    if conflicts:
        return _refused(conflicts, task, options)
    if options.dry_run:
        message = "A dry run does not see a dropped requirement, a new extra or a changed folder"
        notices += (Notice("others-not-resolved", message),)

    stack = stored.lock.chosen
    done = Done(stack=stack, hosts=task.request.hosts, notices=notices)
    if options.install and not options.dry_run:
        indexes = choose_indexes(options.index, task.wanted)
        try:
            outcome = install_lock(
                stored,
                task.out,
                options.target,
                indexes,
                catalog,
                progress,
                cpu=options.host.cpu,
                logins=addresses.logins(task.wanted.direct),
                reuse="if-intact",
            )
        except RefutedError as refuted:
            raise refuted.error from refuted
        if isinstance(outcome, Refused):
            return outcome
        done = replace(outcome, hosts=done.hosts, notices=(*notices, *outcome.notices))
    return replace(done, lock=task.out, proof=proof_of(stack.builds, catalog), still_fits=True)


def _outdated(message: str) -> Finding:
    return Finding("fail", _OUTDATED, message)


def _refused(conflicts: list[Finding], task: Task, options: ResolveOptions) -> Refused:
    return Refused(
        headline=f"`--locked` is given, and `{task.out}` would have to change",
        conflicts=tuple(dict.fromkeys(conflicts)),
        remedies=(way_out(Remedy(message="Lock again"), replace(options, locked=False)),),
        notices=task.notices,
    )


def _against_request(stored: StoredLock, task: Task, options: ResolveOptions) -> Iterator[Finding]:
    lock, request = stored.lock, task.request
    if lock.chosen.cpu != request.cpu:
        kinds = ("a CPU", "a CUDA") if lock.chosen.cpu else ("a CUDA", "a CPU")
        yield _outdated(f"The lock is {kinds[0]} stack, and the hosts call for {kinds[1]} one")
    if (had := lock.hosts[0].platform) != (has := request.hosts[0].platform):
        message = (
            f"The lock is for Python {' on '.join(had)}, and the hosts have {' on '.join(has)}"
        )
        yield Finding("fail", "no-wheel-for-platform", message)
    roles = {build.role for build in lock.builds}
    locked_versions = {pin.name: Version(pin.version) for pin in stored.pins if pin.version}
    for role in (role for role in (*request.roles, *request.companions) if role not in roles):
        yield _outdated(f"{role} is asked for, and the lock lacks it")
    for build in lock.builds:
        if bool(build.nightly) != request.nightly:
            kinds = ("a nightly", "is not") if build.nightly else ("a release", "is")
            yield _outdated(f"The lock's {build} is {kinds[0]}, and `--nightly` {kinds[1]} given")
        elif build.nightly and options.nightly and build.nightly > options.nightly:
            yield _outdated(f"The lock's {build} is of a day after {options.nightly}")
        elif not request.offers(build):
            yield _outdated(f"The lock takes {build} from `{build.source}`, not `{request.source}`")
        for pin in (pin for pin in request.pins if check_pin(pin, build)):
            yield _outdated(f"`{pin}` is asked for, and the lock has {build}")
        yield from filter(None, [check_traps(request.pins, build)])
        for _, finding in check_limits_held(build, locked_versions):
            yield finding

    keeping = task.existing.kept
    for build in lock.builds:
        was = lock.kept.get(build.name)
        if was != keeping.get(build.name):
            then = f"keeps {build.name} {was}" if was else f"installs {build}"
            now = f"{keeping[build.name]} is kept" if build.name in keeping else "it is not kept"
            yield _outdated(f"The lock {then}, and now {now}")

    versions = lock.kept | {pin.name: pin.version for pin in stored.pins}
    named = {*versions, *(each.name for each in lock.unhashed)}
    for pin in (pin for pin in request.pins if pin.name not in ROLE_OF):
        version = versions.get(pin.name)
        if version and not pin.specifier.contains(Version(version), prereleases=True):
            yield _outdated(f"`{pin}` is asked for, and the lock has {pin.name} {version}")
        elif pin.name not in named and pin in task.wanted.requirements:
            yield _outdated(f"`{pin}` is asked for, and the lock lacks it")


def _against_hosts(stored: StoredLock, task: Task, catalog: Catalog) -> Iterator[Finding]:
    lock = stored.lock
    for host in task.request.hosts:
        found = [finding for build in lock.builds for _, finding in check_fit(host, build, catalog)]
        found += filter(None, [check_proofs(lock.builds, host, catalog)])
        found += filter(None, [check_lock_glibc(host, lock.glibc)])
        if failed := next((finding for finding in found if finding.status == "fail"), None):
            yield Conflict("fail", failed.code, failed.message, host)


def _against_resolution(
    stored: StoredLock,
    task: Task,
    options: ResolveOptions,
    catalog: Catalog,
    progress: Callable[[str], None],
) -> Iterator[Finding]:
    """uv keeps every pin that is still called for, so any difference is the request's."""
    preferred = [{"name": pin.name, "version": pin.version} for pin in stored.pins if pin.version]
    uv = Uv(task.platform, choose_indexes(options.index, task.wanted), preferred)
    locker, stack = Locker(uv, task.wanted, catalog, task.existing, progress), stored.lock.chosen
    roles = {*task.request.roles, *task.request.companions}
    try:
        while True:
            asked = replace(stack, builds=tuple(b for b in stack.builds if b.role in roles))
            unasked = (b for b in stack.builds if b.companion and b.role not in roles)
            uv.awaited = {build.name: [str(build.version)] for build in unasked}
            try:
                pinned, packages, kept = locker.pin(asked)
                break
            except CompanionsNeededError as brought:
                roles |= with_needs(brought.names, catalog)
        if len(asked.builds) < len(stack.builds):
            needed, uv.awaited = {role_of(package["name"]) for package in packages}, {}
            for build in (build for build in stack.builds if build.role not in needed):
                why = "nothing asks for" if build.companion else "`--without` leaves out"
                yield _outdated(f"The lock has {build}, which {why}")
            pinned, packages, kept = locker.pin(stack)
    except UnresolvableError as error:
        yield Finding("fail", "requirement-conflict", redact(str(error)))
        return
    except RefutedError as refuted:
        raise refuted.error from refuted
    stack = _as_hashes_allow(stack, pinned, locker.hash_check)
    made = render_lock(
        stack, packages, task.request.hosts, catalog, folder=task.out, cpu_asked=False, kept=kept
    )
    commits = set(
        re.findall(r"@([0-9a-f]{7,40})\b", " ".join(d.location for d in task.wanted.direct))
    )
    differences = changes(
        _contents(stored, commits), _contents(StoredLock(made.lock, made.pins), commits)
    )
    for change in differences[:_SHOWN_CHANGES]:
        yield _outdated(
            f"{change.name} would go from {change.old or '(none)'} to {change.new or '(none)'}"
        )
    if not differences:
        as_locked = Uv(common_platform(stored.lock.hosts), uv.indexes, ())
        of_hashes = _against_hashes(stored, made.pins, as_locked, locker.hash_check)
        yield from islice(of_hashes, _SHOWN_CHANGES)


def _as_hashes_allow(stack: Stack, pinned: Stack, check: HashCheck) -> Stack:
    """Take from `pinned` the builds whose files the user's hashes have narrowed."""
    builds = []
    for build in stack.builds:
        is_narrowed = check.covers({"name": build.name, "version": str(build.version)})
        builds.append(pinned.by_name[build.name] if is_narrowed else build)
    return replace(stack, builds=tuple(builds))


def _against_hashes(
    stored: StoredLock, made: Sequence[Pin], uv: Uv, check: HashCheck
) -> Iterator[Finding]:
    """Find the lock's hashes that no allowed file has. A file that an index has gained is no fault.

    A new lock leaves out a source archive beside a wheel, and the wheels for a newer glibc than
    the hosts' own, so `uv` asks for the lock's platform before a hash is called unknown.
    """
    current = {pin.name: pin.hashes for pin in made}
    for pin in stored.pins:
        unknown = set(pin.hashes).difference(current[pin.name])
        if unknown and pin.version and pin.name not in stored.lock.stack.packages:
            problem = UvProblem(requirements=(f"{pin.name}==={pin.version}",), flags=("--no-deps",))
            with suppress(UnresolvableError):
                unknown -= check.allowed_hashes(uv.resolve(problem)[0])
        if unknown:
            lacks = "its index lacks" if pin.version else "the file at its address has not"
            if check.covers({"name": pin.name, "version": pin.version}):
                lacks += ", or your `--hash` does not allow"
            yield _outdated(f"The lock gives {pin.name} the hash {min(unknown)}, which {lacks}")


def _contents(stored: StoredLock, commits: set[str]) -> dict[str, str]:
    """A branch that has moved is a newer release. Only a commit that is asked for counts."""
    found = stored.lock.kept | {pin.name: pin.version or pin.url or "" for pin in stored.pins}
    for each in stored.lock.unhashed:
        asked = any(f"@{commit}" in (each.url or "") for commit in commits)
        place = each.url if asked else re.sub(r"@[0-9a-f]{40}\b", "", each.url or "")
        found[each.name] = place or f"{'-e ' * each.editable}{each.path}"
    return found
