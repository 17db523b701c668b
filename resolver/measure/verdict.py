"""Whether a measured wheel or library of any package runs on a host, by the solver's rules."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from resolver.detect.values import quoted
from resolver.measure.elf import Library
from resolver.measure.toolkit import find_cuda
from resolver.measure.wheel import Measurement
from resolver.model.build import ROLE_OF, Build, Target, count_targets, parse_targets
from resolver.model.catalog import Catalog
from resolver.model.finding import Finding, Notice
from resolver.model.host import Gpu, Host
from resolver.rules.fit import check_fit
from resolver.rules.gpu import check_arch, check_driver, compiles_for, runs_natively

Runs = Literal["yes", "no", "unknown"]

# Code is built for its GPUs throughout if one target is in this share of its fat binaries.
_THROUGHOUT = 0.75
_NAMED_LIBRARIES = 3


class InspectedFile(Struct, frozen=True, kw_only=True):
    kind: Literal["wheel", "library"]
    file: str
    label: str
    tag: str  # a wheel's; for a library, one that any Python accepts
    measured: Measurement
    other_tags: tuple[str, ...] = ()  # of the release's other wheels


class HostVerdict(Struct, frozen=True):
    host: Host
    findings: tuple[Finding, ...]

    @property
    def runs(self) -> Runs:
        statuses = {finding.status for finding in self.findings}
        return "no" if "fail" in statuses else "unknown" if "unknown" in statuses else "yes"


class Inspection(Struct, frozen=True, kw_only=True):
    subject: InspectedFile
    verdicts: tuple[HostVerdict, ...]  # one for each host that has a GPU
    notices: tuple[Notice, ...]


class _Code(Build, frozen=True, kw_only=True):
    """What the rules take, under a name that need not be a release of the stack's."""

    label: str

    def __str__(self) -> str:
        return self.label


def judge(
    subject: InspectedFile, host: Host, catalog: Catalog, *, python_stated: bool
) -> HostVerdict:
    """Unless `python_stated`, the host's Python is only the one that gpustack runs on."""
    measured = subject.measured
    whole = _as_build(subject, host, measured.code, subject.label)
    whole = replace(whole, cuda=measured.cuda)
    findings = []
    for rule, finding in check_fit(host, whole, catalog):
        if rule == "python" and not python_stated:
            message = f"{finding.message}. Pass `--python` to judge the Python that you use"
            findings.append(Finding("warning", "other-python", message))
        elif rule == "cuda" and _may_load_gpu_code(measured):
            message = f"{whole} holds no fat binary, and what GPU code it loads is not known"
            findings.append(Finding("unknown", "arch-not-compiled", message))
        elif rule not in ("driver", "arch"):
            findings.append(finding)
    if host.gpus and (whole.cuda or whole.fatbins):
        findings += _judge_gpu_code(subject, whole, host, catalog)
    return HostVerdict(host, tuple(dict.fromkeys(findings)))


def _may_load_gpu_code(measured: Measurement) -> bool:
    code = measured.code
    return bool(measured.unread or code.unlinked or "libcuda.so.1" in code.needed)


def _as_build(subject: InspectedFile, host: Host, code: Library, label: str) -> _Code:
    measured, fatbins = subject.measured, code.fatbins - code.stubs
    # On a Jetson the rules pass only in-house builds, as no target but the card's own is sure.
    made_for_host = any(
        (target.major, target.minor) == gpu.sm.release or compiles_for(target, gpu.sm)
        for target in count_targets(fatbins)
        for gpu in host.gpus
        if gpu.sm
    )
    return _Code(
        label=label,
        name=measured.name,
        version=measured.version,
        source="overlay" if made_for_host else "pypi",
        evidence="measured",
        pure=measured.pure and not measured.unread,
        cuda=find_cuda(code),
        fatbins=fatbins or None,
        zstd="zstd" in code.compression,
        ptx_isa=max(code.ptx_isas, default=None),
        glibc=code.floor("GLIBC"),
        glibcxx=code.floor("GLIBCXX"),
        requires_python=measured.requires_python,
        declared_tags=(subject.tag, *subject.other_tags),
    )


def _judge_gpu_code(
    subject: InspectedFile, whole: _Code, host: Host, catalog: Catalog
) -> list[Finding]:
    """The whole is judged as the solver judges it, and then each library that has kernels."""
    ours = subject.kind == "wheel" and whole.name in ROLE_OF

    def check(build: _Code) -> list[Finding]:
        findings = [check_driver(host, build, catalog.nvidia)]
        # NVIDIA's own libraries use zstd for the newest cards alone, and run on older drivers.
        if not ours and build.zstd and "lz4" in subject.measured.code.compression:
            with_zstd = findings.pop()
            findings.append(check_driver(host, replace(build, zstd=False), catalog.nvidia))
            if (
                with_zstd
                and with_zstd.status == "fail"
                and not _first_failure(filter(None, findings))
            ):
                message = f"{with_zstd.message}. Only some of its code is, which may not be needed"
                findings.append(Finding("unknown", with_zstd.code, message))
        for gpu in dict.fromkeys(host.gpus):
            finding = check_arch(host, gpu, build, catalog.nvidia)
            findings.append(finding if ours else _allow_for_kernels_by_gpu(finding, build, gpu))
        return [finding for finding in findings if finding]

    parts = [
        _as_build(subject, host, code, quoted(path, 200))
        for path, code in subject.measured.parts.items()
        if code.fatbins - code.stubs
    ]
    findings = check(whole)
    parts = [replace(part, cuda=part.cuda or whole.cuda) for part in parts]
    failures = [failure for part in parts if (failure := _first_failure(check(part)))]
    if not failures and all(finding.code != "arch-not-compiled" for finding in findings):
        return [*findings, *_gaps(whole, host)]
    if not _first_failure(findings):
        # The stack's packages are known to work without their side libraries.
        return [*findings, *_some_fail(failures, len(parts), "warning" if ours else "unknown")]
    # A wheel with a library for each CUDA major picks one of them when it is imported.
    majors = {part.cuda.major for part in parts if part.cuda}
    if not ours and len(majors) > 1 and len(failures) < len(parts):
        message = f"{whole} has libraries for several CUDA majors, and some of them fit"
        doubt = Finding("unknown", "several-cuda-builds", message)
        return [doubt, *_some_fail(failures, len(parts), "unknown")]
    return findings


def _gaps(build: Build, host: Host) -> Iterator[Finding]:
    """The rules pass code that covers a GPU in most of its fat binaries."""
    fatbins = build.fatbins or {}
    for gpu in host.gpus:
        lacking = sum(
            count
            for group, count in fatbins.items()
            if not any(_serves(target, gpu) for target in parse_targets(group))
        )
        if lacking:
            message = f"{lacking} of its {sum(fatbins.values())} fat binaries lack code for {gpu}"
            yield Finding("warning", "partly-compiled", message)


def _serves(target: Target, gpu: Gpu) -> bool:
    return gpu.sm is not None and (runs_natively(target, gpu.sm) or compiles_for(target, gpu.sm))


def _first_failure(findings: Iterable[Finding]) -> Finding | None:
    return next((finding for finding in findings if finding.status == "fail"), None)


def _some_fail(
    failures: list[Finding], total: int, status: Literal["warning", "unknown"]
) -> Iterator[Finding]:
    if failures:
        message = (
            f"{len(failures)} of its {total} libraries with GPU code cannot run there, "
            "which matters only if they are used"
        )
        yield Finding(status, failures[0].code, message)
    for failure in failures[:_NAMED_LIBRARIES]:
        yield replace(failure, status=status)


def _allow_for_kernels_by_gpu(finding: Finding | None, build: Build, gpu: Gpu) -> Finding | None:
    """cuBLAS and its like hold other kernels for each GPU, so no share says which they support."""
    fatbins = build.fatbins
    if not (finding and finding.code == "arch-not-compiled" and fatbins):
        return finding
    counts = count_targets(fatbins)
    if max(counts.values()) >= _THROUGHOUT * sum(fatbins.values()):
        return finding
    if not any(_serves(target, gpu) for target in counts):
        return finding
    message = (
        f"{build} holds different kernels for different GPUs, some of them for {gpu}; "
        "whether those are all that it needs is not known"
    )
    return Finding("unknown", finding.code, message)
