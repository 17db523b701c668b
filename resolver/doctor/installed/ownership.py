"""Who owns which files: overlapping distributions, files that are gone, a second torch."""

import os
import shlex
from collections.abc import Collection, Iterator
from itertools import combinations

from resolver.doctor.installed.commands import install_again, pip
from resolver.doctor.installed.package import InstalledPackage
from resolver.doctor.installed.survey import Environment
from resolver.doctor.named import role_named
from resolver.model.build import ROLES, Role
from resolver.model.diagnosis import Problem
from resolver.model.finding import Notice
from resolver.runtime.checks.probe import GENAI, GENAI_MARK

_CONFLICT = "conflicting-distributions"
_FORBIDDEN = "may not be read by this user"


def role_of(package: InstalledPackage) -> Role | None:
    return role_named(package.name)


def find_overlaps(
    relevant: Collection[InstalledPackage], environment: Environment
) -> Iterator[Problem]:
    """Namespaces share files harmlessly, so outside the stack only libraries count."""
    # The CPU build of an extension has nothing of CUDA to be known by, as with onnxruntime.
    tops = {top for package in relevant if not role_of(package) for top in package.tops}
    tops -= {"..", "nvidia", "__pycache__"}
    rivals = [p for p in environment.visible.values() if p not in relevant and p.tops & tops]
    relevant = [*relevant, *rivals]
    libraries = {p: {path for path in p.record if ".so" in path} for p in relevant}
    for first, second in combinations(relevant, 2):
        if first.site != second.site:
            continue
        shared = libraries[first] & libraries[second]
        unlike = [path for path in shared if first.record[path] != second.record[path]]
        both = f"{first} and {second} are both installed"
        if first.name == second.name and bool(first.record) != bool(second.record):
            stale = (second if first.record else first).distribution.info
            message, fix = f"{both}, and one of them lists no files", f"Delete `{stale}`"
            yield Problem(code=_CONFLICT, culprit=first.name, message=message, fix=fix)
            continue
        if first.name == second.name or (role_of(first) and role_of(first) == role_of(second)):
            message = f"{both}, over the same files"
        elif unlike and not _made_to_share(first, second):
            message = f"{both}, and each has its own `{min(unlike)}`"
        else:
            continue
        # The plain name is the one that other packages ask for.
        culprit = max(first, second, key=lambda package: len(package.name))
        culprit = second if second in rivals and first not in rivals else culprit
        command = pip(environment, "uninstall", *dict.fromkeys([first.name, second.name]))
        fix = f"Uninstall both, with `{command}`, and then install only one"
        fix = "" if role_of(culprit) or culprit.name.startswith("nvidia-") else fix
        yield Problem(code=_CONFLICT, culprit=culprit.name, message=message, fix=fix)


def _made_to_share(first: InstalledPackage, second: InstalledPackage) -> bool:
    """fbgemm-gpu and fbgemm-gpu-genai of one release, from 1.4 on: either's copy serves both."""
    names, releases = (
        {first.name, second.name},
        {p.version and p.version.release[:2] for p in (first, second)},
    )
    marked = GENAI_MARK in first.record or GENAI_MARK in second.record
    return names == {"fbgemm-gpu", GENAI} and marked and len(releases) == 1


def find_damage(
    relevant: Collection[InstalledPackage], environment: Environment
) -> Iterator[Problem]:
    """Removing one of two distributions takes the files that they shared from the other."""
    for package in relevant:
        needed = (os.path.join(package.site, path) for path in _needed_files(package))
        gone = [path for path in needed if not os.path.exists(path)]
        flawed = next(_flaws(package, environment), None)
        if gone:
            more = f" and {len(gone) - 1} more of its files are" if gone[1:] else " is"
            message = f"{package} is incomplete: {environment.short(min(gone))}{more} missing"
        elif flawed:
            message = f"{package} is damaged: {environment.short(flawed[0])} {flawed[1]}"
        else:
            continue
        fix = "" if role_of(package) else install_again(package, environment)
        if flawed and flawed[1] == _FORBIDDEN:
            fix = f"Have its owner run `{shlex.join(['chmod', '-R', 'a+rX', str(package.site)])}`"
        yield Problem(code="damaged-install", culprit=package.name, message=message, fix=fix)


def _needed_files(package: InstalledPackage) -> Iterator[str]:
    """Slim images drop tests and unused NVIDIA libraries. Those that count show when loading."""
    for path in package.record:
        if package.name.startswith("nvidia-"):
            if ".so" in path and os.path.islink(package.site / path):
                yield path
        elif path.endswith(".so"):
            if "test" not in path and "experimental" not in path:
                yield path
        elif path.endswith("/__init__.py") and path.count("/") == 1 and role_of(package):
            yield path


def _flaws(package: InstalledPackage, environment: Environment) -> Iterator[tuple[str, str]]:
    """A library that is only smaller may have been stripped."""
    for path in package.libraries:
        try:
            with open(path, "rb", buffering=0) as file:
                head, size = file.read(4), file.seek(0, os.SEEK_END)
        except OSError as error:
            yield path, _FORBIDDEN if isinstance(error, PermissionError) else "cannot be read"
            continue
        recorded = "".join(package.record.get(path.removeprefix(f"{package.site}/"), [])[1:2])
        if head == bytes(4):
            yield path, "starts with zeros"
        elif recorded.isdecimal() and size < int(recorded) and not environment.links(path):
            yield path, "is cut short"


def find_second_copies(environment: Environment) -> Iterator[Problem | Notice]:
    for role in ROLES:
        folders = environment.folders_of(role.replace("-", "_"))
        if len(folders) < 2:
            continue
        first, *others = folders
        own = next((each for each in others if each.parent in environment.sites), None)
        hidden = own or others[0]
        owners = [
            next((p for p in environment.packages if (p.site, role_of(p)) == (at, role)), None)
            for at in (first.parent, hidden.parent)
        ]
        names = [owner or role for owner in owners]
        message = (
            f"Python imports {names[0]} from `{first.parent}`, "
            f"which hides {names[1]} in `{hidden.parent}`"
        )
        if own is None or first.parent in environment.sites:
            yield Notice("hidden-copy", message)
            continue
        words = [
            environment.python,
            "-m",
            "pip",
            "uninstall",
            owners[0].name if owners[0] else role,
        ]
        fix = f"Run `{shlex.join(words)}`, or set `PYTHONNOUSERSITE=1`"
        if first.parent in environment.added:
            fix = f"Take `{first.parent}` off `PYTHONPATH`"
        yield Problem(code=_CONFLICT, culprit=role, message=message, fix=fix)
