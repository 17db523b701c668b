"""From a report's errors and facts to its diagnosis."""

from collections.abc import Callable, Sequence
from math import inf

from msgspec.structs import replace
from packaging.version import Version

from resolver.doctor.cure import OF_THE_STACK, find_cure, with_cure
from resolver.doctor.named import part_named, stack_name
from resolver.doctor.pasted import calling, fixes, installing, loading, running, unknown
from resolver.doctor.pasted.case import DOCTOR, Reading, ReportCase
from resolver.doctor.pasted.stack import as_host
from resolver.doctor.pasted.symptoms import Symptom
from resolver.model.build import ROLES
from resolver.model.diagnosis import Diagnosis, Doubt, EvidenceLine, Problem
from resolver.model.finding import Notice
from resolver.model.host import Host
from resolver.model.pasted import Rule

RULES: dict[Rule, Callable[[ReportCase, Symptom], Reading]] = {
    "not-found": installing.not_found,
    "no-wheel": installing.no_wheel,
    "foreign-binary": loading.foreign_binary,
    "symbol": loading.symbol,
    "library": loading.library,
    "other-cuda": loading.other_cuda,
    "twice": loading.twice,
    "extension": loading.extension,
    "operator": loading.operator,
    "plain": running.plain,
    "compiling": running.plain,
    "driver-parts": running.driver_parts,
    "no-driver": running.no_driver,
    "no-device": running.no_device,
    "ptx": running.ptx,
    "torch-arch": running.torch_arch,
    "nvrtc": running.nvrtc,
    "no-kernel": running.no_kernel,
    "cpu-torch": running.cpu_torch,
    "no-backend": running.no_backend,
    "vague": running.vague,
    "torch-api": calling.torch_api,
    "fbgemm-api": calling.fbgemm_api,
    "missing-module": calling.missing_module,
    "program": calling.program,
    "exception": unknown.exception,
}
_INSTALLING = ("not-found", "no-wheel", "compiling")
_MOST_PROBLEMS = 5
_MOST_LINES = 6


def explain(case: ReportCase, symptoms: Sequence[Symptom]) -> Diagnosis:
    readings = [(each, RULES[each.signature.rule](case, each)) for each in symptoms]
    leading, minor = _causes(readings)
    doubts = [(each, found) for each, found in readings if isinstance(found, Doubt)]
    own = [(each, found) for each, found in readings if isinstance(found, str) and not each.minor]
    host = _whole_host(case)
    diagnosis = Diagnosis(
        kind="report",
        hosts=(host,) if host else (),
        packages={each.name: str(each.version) for each in case.packages.values() if each.version},
    )

    # An exception that is merely unknown does not settle what a telling error leaves open.
    plainly_own = [each for each in own if each[0].signature.rule != "exception"]
    telling = any(each.signature.rule != "exception" and not each.minor for each, _ in doubts)
    # Nor does it clear the wrong NumPy, which may have brought it about.
    telling = telling or any(each.code == "numpy-abi" for each in minor)
    if not leading and (plainly_own or (own and not telling)):
        symptom, why = (plainly_own or own)[0]
        beside = _distinct([*minor, *case.mismatches])
        return replace(
            diagnosis,
            notices=tuple(Notice(each.code, each.message) for each in beside),
            summary=f"the error on line {symptom.line.number} is not the environment's: {why}",
        )
    idle = [each for each in case.mismatches if case.is_idle(each, symptoms)]
    mismatches = [each for each in case.mismatches if leading or each not in idle]
    if problems := _distinct([*leading, *minor, *mismatches])[:_MOST_PROBLEMS]:
        return replace(diagnosis, problems=tuple(_with_fixes(case, problems, host)))
    diagnosis = replace(diagnosis, notices=tuple(Notice(each.code, each.message) for each in idle))
    if doubts:
        return replace(diagnosis, doubts=tuple(dict.fromkeys(doubt for _, doubt in doubts))[:3])
    return _without_error(case, diagnosis)


def _causes(readings: Sequence[tuple[Symptom, Reading]]) -> tuple[list[Problem], list[Problem]]:
    """Those of errors, the likeliest first, and those of warnings."""
    rules = {each.signature.rule for each, _ in readings}
    crash = min((each.line.number for each, _ in readings if _is_vague(each)), default=inf)
    causes = [
        (each, _cited(found, each.line))
        for each, found in readings
        if isinstance(found, Problem)
        # A bad index or a lack of memory brings CUDA's vague errors after it.
        and not (_is_vague(each) and "program" in rules)
        # A crash leaves the GPU in a state that a later call reports as busy.
        and not (found.code == "gpu-unavailable" and each.line.number > crash + 1)
    ]
    errors = [cause for cause in causes if not cause[0].minor]
    # An installer's refusal below another error is of an attempt to mend that error.
    first = min((each.line.number for each, _ in errors), default=0)
    errors.sort(key=lambda c: c[0].signature.rule in _INSTALLING and c[0].line.number > first)
    warnings = sorted((c for c in causes if c[0].minor), key=lambda c: c[0].line.number)
    return [problem for _, problem in errors], [problem for _, problem in warnings]


def _is_vague(symptom: Symptom) -> bool:
    return symptom.signature.rule == "vague"


def _cited(problem: Problem, line: EvidenceLine) -> Problem:
    return replace(problem, lines=(line, *problem.lines))


def _distinct(problems: Sequence[Problem]) -> list[Problem]:
    found: dict[tuple[str, str], Problem] = {}
    for problem in problems:
        first = found.get((problem.code, problem.culprit), problem)
        lines = tuple(dict.fromkeys([*first.lines, *problem.lines]))[:_MOST_LINES]
        found[problem.code, problem.culprit] = replace(first, lines=lines)
    return list(found.values())


def _without_error(case: ReportCase, diagnosis: Diagnosis) -> Diagnosis:
    known = case.parts.get("torch")
    all_read = all(name in case.parts for name in ROLES if name in case.named)
    doubts = [each for each in case.judged.doubts if each.code != "glibc-too-old"]
    sound = not doubts and not diagnosis.notices
    if known and diagnosis.hosts and all_read and not known.unknown and sound:
        return replace(
            diagnosis, summary="the report shows no error, and its packages fit its host"
        )
    message = "The report shows no error that is known, and too little of its environment"
    return replace(
        diagnosis, doubts=(Doubt(code="too-few-facts", message=message, ask=DOCTOR), *doubts)
    )


def _whole_host(case: ReportCase) -> Host | None:
    facts = case.host
    if facts.python is None or facts.gpus is None or facts.python < Version("3.7"):
        return None
    if facts.os not in ("linux", "wsl2"):
        return None
    return as_host(facts) if facts.driver or not facts.gpus else None


def _with_fixes(case: ReportCase, problems: list[Problem], host: Host | None) -> list[Problem]:
    worded = [
        replace(each, fix=each.fix or fixes.by_code(case, each.code, each.culprit))
        for each in problems
    ]
    curable = [each for each in worded if _of_the_stack(case, each)]
    if host is None or not curable:
        return worded
    # A package whose version is not known has no build to keep, and must still be in the stack.
    parts = [
        case.parts.get(name) or part_named(name, Version("0"), case.catalog)
        for name in ROLES
        if name == "torch" or name in case.named
    ]
    cure = find_cure(list(filter(None, parts)), [host], case.catalog)
    there = {part.build.key for part in case.parts.values()}
    if cure.stack and there.issuperset(build.key for build in cure.stack.builds):
        return worded  # the fault lies beside the stack
    mended = []
    for problem in worded:
        [solved] = with_cure([replace(problem, fix="")], cure, _options(host))
        if problem not in curable:
            mended.append(problem)
        elif cure.stack is None or problem.culprit == "driver":
            other = "Or upgrade the NVIDIA driver" if cure.stack else problem.fix
            mended.append(replace(solved, fix=f"{solved.fix}. {other}"))
        else:
            mended.append(solved)
    return mended


def _of_the_stack(case: ReportCase, problem: Problem) -> bool:
    """Whether another choice of torch, fbgemm-gpu and torchrec mends it."""
    if problem.code not in (*OF_THE_STACK, "cuda-build-without-nvidia-gpu"):
        return False
    if problem.code in ("ptx-too-new", "glibc-too-old"):
        return case.mismatch([problem.code]) is not None
    return problem.culprit == "driver" or stack_name(problem.culprit) is not None


def _options(host: Host) -> list[str]:
    words = ["--driver", str(host.driver)] * (not host.amd) if host.gpus else ["--cpu"]
    words += [word for gpu in host.gpus for word in ("--gpu", str(gpu.gfx or gpu.sm or gpu.name))]
    words += ["--python", host.python_label, "--machine", host.machine]
    return words + (["--glibc", str(host.glibc)] if host.glibc else [])
