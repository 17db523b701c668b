"""`gpustack doctor` on an environment: examine it, say what would mend it, and perhaps run it."""

import os
import shlex
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from resolver.detect.describe import HostOptions, describe_hosts
from resolver.detect.values import parse_python
from resolver.detect.visibility import HiddenGpusError
from resolver.doctor.installed.examine import Examined
from resolver.doctor.installed.plan import FixPlan, make_plan
from resolver.doctor.installed.survey import Environment
from resolver.model.catalog import Catalog
from resolver.model.diagnosis import Diagnosis, Doubt, Problem
from resolver.model.finding import Notice
from resolver.model.host import Host
from resolver.runtime.environment.distributions import folder_of, holds_cuda, read_receipt
from resolver.runtime.environment.layout import interpreter_of
from resolver.runtime.errors import UnavailableError, UsageError

# With these, the driver has not shown that its libraries are there.
_DRIVER_UNPROVED = ("driver-not-asked", "cuda-version-unknown")
_NO_GPU = Notice(
    "no-gpu",
    "No NVIDIA GPU was found, so the GPU code is not judged. For a GPU elsewhere, describe it, as "
    "in `--driver 535 --gpu a100`",
)


class EnvironmentCase(Struct, frozen=True, kw_only=True):
    venv: Path
    host: HostOptions = HostOptions()
    matrices: tuple[Path, ...] = ()
    source: Literal["pypi", "pytorch"] | None = None
    command: tuple[str, ...] = ("doctor",)  # the arguments that name this case again


class Examination(NamedTuple):
    diagnosis: Diagnosis
    host: HostOptions  # with the environment's Python
    plan: FixPlan | None = None  # where `--fix` can mend something


def examine(case: EnvironmentCase, catalog: Catalog) -> Examination:
    python = interpreter_of(case.venv)
    if python is None and (link := case.venv / "bin/python").is_symlink():
        raise UsageError(
            f"The Python that `{case.venv}` was made with, `{os.path.realpath(link)}`, is gone",
            "Put that Python back, or make a new environment with `gpustack resolve --install`.",
        )
    if python is None:
        raise UsageError(
            f"`{case.venv}` is not an environment or a Python interpreter",
            "Name one with `--venv`, or give a report with `--report` or a lock with `--lock`.",
        )
    problems, receipt = [], {}
    try:
        receipt = read_receipt(folder_of(case.venv))
    except UnavailableError as error:
        problems.append(_problem_of(error, "system"))
    environment = Environment(python, os.environ)
    options = _for_environment(case.host, environment, cpu_asked=bool(receipt.get("cpu_asked")))
    hosts: tuple[Host, ...] = ()
    notices: list[Notice] = []
    try:
        try:
            described = describe_hosts(options, catalog.nvidia)
        except HiddenGpusError as error:
            problems.append(_problem_of(error, "system"))
            described = describe_hosts(options, catalog.nvidia, judge_hidden=True)
        version = environment.version
        hosts = tuple(replace(host, python=version) for host in described.fleet)
        notices += described.notices
    except UnavailableError as error:
        problems.append(_problem_of(error, "driver" if "driver" in f"{error.code}" else "system"))

    gpu = any(host.gpus for host in hosts)
    proved = gpu and not any(notice.code in _DRIVER_UNPROVED for notice in notices)
    examined = Examined(environment, hosts, catalog, driver_elsewhere=proved or not hosts)
    cuda = not gpu  # which stands where it cannot be read, as it only holds `--fix` back
    with suppress(OSError):
        cuda = cuda and holds_cuda(environment.path)
    notices += [_NO_GPU] * bool(cuda and hosts and not options.cpu)
    plan, found = None, [*problems, *examined.problems]
    if any(not problem.fix for problem in found):
        made = None
        if hosts:
            made = make_plan(
                examined, environment, hosts, catalog, matrices=case.matrices, source=case.source
            )
        to_cpu = cuda and not options.cpu
        plan, found = _with_fixes(found, made, case, to_cpu=to_cpu)

    packages = [*(member.package for member in examined.members.values()), *examined.extensions]
    ask = f"gpustack {shlex.join([*case.command, '--run'])}"
    doubts = [replace(doubt, ask=ask) for doubt in examined.doubts]
    if not packages and not doubts:
        message = f"`{case.venv}` holds neither torch nor a package with CUDA code"
        doubts.append(
            Doubt(code="missing-package", message=message, ask="gpustack doctor --venv DIR")
        )
    packages += filter(None, [environment.visible.get("numpy")])
    diagnosis = Diagnosis(
        kind="environment",
        problems=tuple(found),
        doubts=tuple(doubts),
        notices=(*notices, *examined.notices),
        hosts=hosts,
        packages={each.name: each.distribution.version or "unknown" for each in packages},
    )
    return Examination(diagnosis, options, plan)


def _problem_of(error: UnavailableError, culprit: str) -> Problem:
    code, fix = error.code or "gpu-unavailable", error.hint or "See `gpustack detect`"
    return Problem(code=code, culprit=culprit, message=error.message, fix=fix)


def _for_environment(
    typed: HostOptions, environment: Environment, *, cpu_asked: bool
) -> HostOptions:
    """An environment runs on its own Python, whatever a host has."""
    python = f"{environment.version.major}.{environment.version.minor}"
    try:
        parse_python(python)
    except UsageError as error:
        hint = "Make a new environment, with `gpustack resolve --install --python 3.11`."
        raise UsageError(error.message, hint) from error
    if (
        typed.python
        and parse_python(typed.python)[0].release[:2] != environment.version.release[:2]
    ):
        raise UsageError(
            f"`--python` is {typed.python}, and the environment has Python {python}",
            "Drop `--python`.",
        )
    described = typed.gpus or typed.driver or typed.host_files
    return replace(
        typed,
        python=python + "t" * environment.free_threaded,
        cpu=typed.cpu or (cpu_asked and not described),
    )


def _with_fixes(
    problems: Iterable[Problem], made: FixPlan | str | None, case: EnvironmentCase, *, to_cpu: bool
) -> tuple[FixPlan | None, list[Problem]]:
    plan, args = None, None
    if made is None:
        fix = "Mend the GPU's problem first, or describe the host with `--driver` and `--gpu`"
    elif isinstance(made, str):
        fix = made
    elif not made.steps:
        fix = "Install the stack afresh, with `gpustack resolve --install`"
    elif to_cpu and any(build.source != "installed" for build in made.stack.builds):
        args = (*case.command, "--cpu", "--fix")
        fix = (
            "If this is for a GPU elsewhere, describe it with `--driver` and `--gpu`. For the CPU, "
            f"run `gpustack {shlex.join(args)}`, to {', and '.join(made.steps)}"
        )
    else:
        plan, args = made, (*case.command, "--fix")
        fix = f"Run `gpustack {shlex.join(args)}`, to {', and '.join(made.steps)}"

    def fixed(problem: Problem) -> Problem:
        other = ". Or upgrade the driver" * (problem.code in ("driver-too-old", "ptx-too-new"))
        return problem if problem.fix else replace(problem, fix=fix + other, args=args)

    return plan, list(map(fixed, problems))
