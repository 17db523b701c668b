"""`gpustack doctor --fix`: install the doctor's plan in place, and examine the result."""

import contextlib
import os
from collections.abc import Callable
from functools import cache

from msgspec.structs import replace
from packaging.requirements import Requirement

from resolver.doctor.cure import left_out
from resolver.doctor.installed.plan import FixPlan
from resolver.doctor.installed.run import EnvironmentCase, Examination, examine
from resolver.doctor.with_check import with_verdict
from resolver.install import notes
from resolver.install.options import InstallOptions
from resolver.model.build import ROLE_OF
from resolver.model.catalog import Catalog
from resolver.model.diagnosis import Diagnosis
from resolver.model.finding import Notice
from resolver.model.indexes import IndexOptions
from resolver.model.outcome import Done, Refused
from resolver.resolve.options import ResolveOptions
from resolver.resolve.run import resolve
from resolver.runtime import scratch
from resolver.runtime.environment.target import find_target
from resolver.runtime.errors import GpustackError, UsageError
from resolver.runtime.transaction import recovery

Progress = Callable[[str], None]
_OF_THE_LOCK = ("keeps-installed", "needs-find-links", "held-back", "left-out")


def mend(
    case: EnvironmentCase,
    index: IndexOptions,
    target: InstallOptions,
    catalog: Catalog,
    progress: Progress,
) -> Diagnosis:
    before = _examine(case, catalog, progress)
    if before.plan is None:
        message = "Nothing was changed, as no change of packages is known to mend this"
        return _noted(before.diagnosis, message) if before.diagnosis.problems else before.diagnosis
    for problem in before.diagnosis.problems:
        progress(f"{problem.code} ({problem.culprit}): {problem.message}")
    # A declared build may not exist, or its index may be out of reach.
    unsure = not case.source and any(b.evidence == "declared" for b in before.plan.stack.builds)
    on_pypi = replace(case, source="pypi")
    second_try = cache(lambda: _examine(on_pypi, catalog, progress))
    try:
        outcome = _install(before, case, index, target, progress)
    except GpustackError as error:
        if error.exit_status == 2 or not (unsure and second_try().plan):
            raise
        outcome = Refused(headline=error.message, conflicts=())
    if isinstance(outcome, Refused) and unsure and second_try().plan:
        progress(f"{outcome.headline}; trying PyPI alone")
        outcome = _install(second_try(), on_pypi, index, target, progress)

    if isinstance(outcome, Refused):
        why = ". ".join([outcome.headline, *(each.message for each in outcome.conflicts)])
        return _noted(before.diagnosis, f"Nothing was changed. {why}")
    installation = outcome.installation
    assert installation, "it was asked to install"
    if not installation.committed:
        why = "; ".join(each["message"] for each in installation.verdict["findings"])
        failed = replace(before.diagnosis, verify={"schema": 1, **installation.verdict})
        return _noted(failed, f"The change did not pass its check, and was undone: {why}")

    after = _examine(case, catalog, progress).diagnosis
    left = {(problem.code, problem.culprit) for problem in after.problems}
    lasting = [n for n in outcome.notices if n.code not in _OF_THE_LOCK]
    checked = with_verdict(after, installation.verdict)
    if installation.verdict["status"] == "unverified":
        # As after any install on a host with no usable GPU.
        summary = "nothing stands against it now, but its kernels have not run on a GPU"
        checked = replace(checked, doubts=after.doubts, summary=summary)
    return replace(
        checked,
        mended=tuple(p for p in before.diagnosis.problems if (p.code, p.culprit) not in left),
        changes=installation.changes,
        notices=tuple(dict.fromkeys([*after.notices, *lasting])),
    )


def _examine(case: EnvironmentCase, catalog: Catalog, progress: Progress) -> Examination:
    """Once a killed change has been undone, and while no other is made."""
    # What a killed fix has left goes even if there is nothing more to install.
    scratch.sweep()
    notes.sweep()
    with contextlib.ExitStack() as stack:
        layout = None
        with contextlib.suppress(UsageError):  # the examination says what is wrong with it
            layout = find_target(case.venv, in_place=True).layout
        if layout and os.access(layout.purelib, os.W_OK):
            stack.enter_context(recovery.held(layout, progress))
        return examine(case, catalog)


def _named_by(plan: FixPlan) -> tuple[str, ...]:
    """Return the packages that the plan says it will replace. `--fix` is consent for those."""
    roles = {build.role for build in plan.stack.builds if build.source != "installed"}
    aliases = [name for name, role in ROLE_OF.items() if role in roles]
    others = [Requirement(line).name for line in plan.others]
    return (*roles, *aliases, *others)


def _noted(diagnosis: Diagnosis, message: str) -> Diagnosis:
    return replace(diagnosis, notices=(*diagnosis.notices, Notice("not-mended", message)))


def _install(
    examination: Examination,
    case: EnvironmentCase,
    index: IndexOptions,
    target: InstallOptions,
    progress: Progress,
) -> Done | Refused:
    """Its lock is not kept: it describes a part of this one environment."""
    plan = examination.plan
    assert plan, "there is something to install"
    progress(f"To mend it: {', and '.join(plan.steps)}")
    builds = plan.stack.builds
    pins = [f"{b.role}=={b.version.public}" for b in builds if b.source != "installed"]
    with scratch.scratch_dir() as folder:
        options = ResolveOptions(
            requirements=(*pins, *plan.others),
            without=left_out(plan.stack),
            keep=tuple(build.role for build in builds if build.source == "installed"),
            host=examination.host,
            index=index,
            source=case.source,
            matrices=case.matrices,
            out=folder / "lock",
            install=True,
            target=replace(target, in_place=True, consented=_named_by(plan)),
        )
        outcome = resolve(options, progress)
    assert isinstance(outcome, Done | Refused), "it was not asked to split"
    return outcome
