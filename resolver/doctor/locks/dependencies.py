"""What has to be installed beside the stack's packages, and what must not be."""

from collections.abc import Iterator, Mapping, Sequence

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from resolver.doctor.judge import Part
from resolver.doctor.locks.listing import LockEntry
from resolver.doctor.named import role_named
from resolver.model.build import ROLES, Role
from resolver.model.diagnosis import Doubt, Problem

_CLASH = "conflicting-distributions"


def role_of(entry: LockEntry) -> Role | None:
    return role_named(entry.name)


def check_clashes(stack: Sequence[LockEntry], *, open_ended: bool) -> Iterator[Problem]:
    for role in ROLES:
        rivals = {entry.name: entry for entry in stack if role_of(entry) == role}
        names = " and ".join(rivals)
        lines = tuple(line for entry in rivals.values() for line in entry.lines)
        if len(rivals) > 1:
            message = f"{names} install the same files, and whichever comes last overwrites them"
        elif open_ended and role == "fbgemm-gpu" and rivals and role not in rivals:
            torchrec = next((entry for entry in stack if entry.name == "torchrec"), None)
            if torchrec is None:
                continue
            lines += torchrec.lines
            message = (
                f"torchrec requires fbgemm-gpu, so unless the file is installed with `--no-deps`, "
                f"that comes too and overwrites the files of {names}"
            )
        else:
            continue
        culprit = next(name for name in rivals if name != role)
        yield Problem(code=_CLASH, culprit=culprit, message=message, lines=lines)


def check_missing(stack: Sequence[LockEntry], others: Sequence[LockEntry]) -> Iterator[Doubt]:
    """`others` are those that may bring the stack in, as torchvision does."""
    roles = {role_of(entry): entry for entry in stack}
    for at, role in enumerate(ROLES):
        needing = [roles[later] for later in ROLES[at + 1 :] if later in roles]
        if role == "torch":
            needing += [entry for entry in others if entry.name.startswith("torch")]
        if needing and role not in roles:
            message = f"{needing[0].name} needs {role}, and the lock does not say which: pin it"
            yield Doubt(code="missing-package", message=message)


def check_traps(
    part: Part, entries: Mapping[str, LockEntry], *, open_ended: bool
) -> Iterator[Problem | Doubt]:
    """A limit that a release's metadata hides, against a pin or a range."""
    for trap in part.build.traps:
        for limit in map(Requirement, trap.limits):
            entry = entries.get(limit.name)
            # Every fbgemm-gpu requires NumPy, so the installer adds the newest.
            added = open_ended and limit.name == "numpy" and any(map(_is_fbgemm, entries.values()))
            if not added and (entry is None or entry.only_limit):
                continue
            entry = entry or LockEntry(name=limit.name)
            asked = SpecifierSet(f"=={entry.pinned.public}") if entry.pinned else entry.specifier
            needs = f"{part.build} needs `{limit}`, as {trap.why}"
            code = trap.code or "requirement-conflict"
            if asked.is_disjoint(limit.specifier):
                yield Problem(
                    code=code,
                    culprit=limit.name,
                    message=f"{needs}; the lock has `{entry}`",
                    fix=f"Require `{limit}`, and lock again",
                    lines=(*part.lines, *entry.lines),
                )
            elif not asked.is_subset(limit.specifier):
                yield Doubt(code=code, message=f"{needs}; the lock allows others too")


def _is_fbgemm(entry: LockEntry) -> bool:
    return role_of(entry) == "fbgemm-gpu" and not entry.only_limit
