"""Why an installer found nothing to install."""

import re

from packaging.version import Version

from resolver.doctor.named import stack_name
from resolver.doctor.pasted import fixes
from resolver.doctor.pasted.case import Reading, ReportCase
from resolver.doctor.pasted.packages import VERSION, version_of
from resolver.doctor.pasted.stack import as_host
from resolver.doctor.pasted.symptoms import Symptom
from resolver.model.build import Build
from resolver.model.diagnosis import Doubt, Problem
from resolver.rules.platform import check_glibc, check_python

NO_WHEEL = "no-wheel-for-platform"
_OFFLINE = (
    r"newconnectionerror|connecttimeouterror|proxyerror|sslerror|could not fetch url"
    r"|failure in name resolution"
)


def not_found(case: ReportCase, symptom: Symptom) -> Reading:
    name = case.names.distribution(symptom.group("name", "package"))
    if not (
        stack_name(name) or name in case.names.extensions or name.startswith(("nvidia-", "triton"))
    ):
        return None
    if case.text.first(_OFFLINE):
        message = f"The installer could not reach its index, so whether it has {name} is not known"
        return Doubt(code="index-unreachable", message=message, ask=f"pip index versions {name}")
    version = version_of(symptom.group("version").lower().rstrip("."))
    offers = case.text.first(r"\(from versions: (none)?")
    releases = [each for each in case.catalog.builds if each.name == name]
    same = [
        each
        for each in releases
        if version and Version(each.version.public) == Version(version.public)
    ]
    if version is None or (name.startswith("fbgemm") and case.host.os in ("macos", "windows")):
        return _no_wheel(case, name, releases, name)
    wanted = f"{name} {version}"
    if same and version.local:
        published = any(each.version == version for each in same)
        from_pytorch = re.search(
            r"\+(?:cu\d|cpu)[^()]*\)", symptom.said.partition("from versions")[2]
        )
        if not published or (
            offers and not offers[1] and not from_pytorch and not _misfit(case, same)
        ):
            where = "only on the PyTorch index" if published else "not published in that variant"
            return case.blame(
                "version-not-published",
                name,
                f"{wanted} is {where}",
                fixes.published(version, published),
            )
    offered = filter(
        None, map(version_of, re.findall(VERSION, symptom.said.partition("from versions")[2]))
    )
    # Releases that are all newer mean a Python that is too new for this one.
    has_older = any(each < version for each in offered)
    if same and (not has_older or _misfit(case, same)):
        return _no_wheel(case, name, same, wanted)
    known = [each.version for each in releases]
    if known and version > max(known) and not version.is_prerelease:
        message = f"{wanted} is newer than any release that gpustack knows"
        return case.blame(
            "unknown-release", name, message, "Check the version, and run `gpustack matrix refresh`"
        )
    if offers and not has_older and not version.local:
        return _no_wheel(case, name, [], wanted)
    message = f"The index offers this machine no {wanted}"
    return case.blame("version-not-published", name, message, fixes.published(version, False))


def no_wheel(case: ReportCase, symptom: Symptom) -> Reading:
    name = case.names.distribution(symptom.group("name", "package", "wheel"))
    return _no_wheel(case, name, [], name)


def _misfit(case: ReportCase, builds: list[Build]) -> tuple[str, str] | None:
    """The code and the words of a rule that every one of `builds` fails."""
    host = as_host(case.host)
    if not builds or case.host.python is None:
        return None
    fitting = [each for each in builds if not check_python(host, each)]
    if not fitting and (finding := check_python(host, builds[-1])):
        return finding.code, finding.message
    findings = [check_glibc(host, each, case.catalog.platform) for each in fitting]
    failed = [each for each in findings if each and each.status == "fail"]
    return (failed[0].code, failed[0].message) if len(failed) == len(fitting) else None


def _no_wheel(case: ReportCase, name: str, builds: list[Build], wanted: str) -> Problem:
    usual = case.host.os in ("linux", "wsl2") and case.host.machine in (None, "x86_64")
    python = f"Python {case.host.python}" if case.host.python else "this Python"
    system = "this system" if usual else f"{case.host.os} {case.host.machine or ''}".strip()
    code, message = (usual and _misfit(case, builds)) or (
        NO_WHEEL,
        f"The index has no wheel of {wanted} for {python} on {system}",
    )
    lines = case.machine.cite("os", "machine", "glibc" if code != NO_WHEEL else "python")
    culprit = name if code == NO_WHEEL else "system"
    return Problem(
        code=code, culprit=culprit, message=message, fix=fixes.platform(name), lines=lines
    )
