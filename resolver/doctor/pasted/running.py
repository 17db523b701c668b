"""Why code that loaded did not run on the GPU."""

import re

from resolver.doctor.pasted import fixes
from resolver.doctor.pasted.case import ABI, COLLECT_ENV, DOCTOR, Reading, ReportCase
from resolver.doctor.pasted.loading import RIVALS, VARIANT, without_gpu
from resolver.doctor.pasted.symptoms import Symptom
from resolver.model.diagnosis import Doubt, Problem

ARCH, CPU_BUILD, OLD_DRIVER = "arch-not-compiled", "cpu-build-on-gpu-host", "driver-too-old"
TOOLKIT = "toolkit-mismatch"
_COMPILED_HERE = (
    r"force_cuda|torch_cuda_arch_list|setup\.py (?:install|develop|build)|building wheel for"
    r"|from source|--no-binary"
)


def plain(case: ReportCase, symptom: Symptom) -> Reading:
    """The signature says it all."""
    row = symptom.signature
    origin = symptom.binary or case.likely_extension(symptom) or symptom.origin or "torch"
    values = {**symptom.groups, "origin": origin}
    culprit, message, fix = (
        text.format_map(values) for text in (row.culprit, row.message, row.fix)
    )
    if known := case.mismatch([row.code], culprit):
        return case.blame(row.code, culprit, known.message, fix, *known.lines)
    return case.blame(row.code, culprit, message, fix, *case.machine.cite(culprit))


def driver_parts(case: ReportCase, symptom: Symptom) -> Reading:
    """Forward compatibility is only attempted where the driver is older than the toolkit."""
    too_old = "forward" in symptom.said and case.mismatch([OLD_DRIVER])
    return too_old or plain(case, symptom)


def no_driver(case: ReportCase, symptom: Symptom) -> Reading:
    if case.no_nvidia:
        extension = case.extension(symptom)
        if extension and "libcuda" in symptom.said:
            return without_gpu(case, extension, "the NVIDIA driver")
        return "the program asks for CUDA on a machine with no NVIDIA GPU"
    message = "The NVIDIA driver is not installed, not loaded, or not passed into the container"
    return case.blame("driver-not-loaded", "driver", message, fixes.NO_DRIVER)


def no_device(case: ReportCase, symptom: Symptom) -> Reading:
    if case.no_nvidia:
        return None if "false" in symptom.said else no_driver(case, symptom)
    if case.cpu_torch and case.machine.wants_gpu:
        return cpu_torch(case, symptom)
    if found := case.mismatch([CPU_BUILD], "torch") or case.mismatch(
        [OLD_DRIVER, "driver-too-new"]
    ):
        return found
    return Doubt(
        code="gpu-unavailable", message="torch sees no GPU, for a reason not shown", ask=COLLECT_ENV
    )


def cpu_torch(case: ReportCase, symptom: Symptom) -> Reading:
    if case.no_nvidia:
        return "the program asks for CUDA on a machine with no NVIDIA GPU"
    message = f"{case.torch} is a CPU build, and the program asks for CUDA"
    return case.blame(CPU_BUILD, "torch", message, fixes.CUDA_TORCH, *case.machine.cite("gpus"))


def no_backend(case: ReportCase, symptom: Symptom) -> Reading:
    backend, namespace = symptom.group("backend").lower(), symptom.group("namespace").lower()
    offered = re.search(r"these backends: \[([^]]*)", symptom.said)
    backends = set(re.findall(r"\w+", offered[1])) if offered else None
    if namespace in ("aten", "quantized", "c10d") or backend not in ("", "cuda", "cpu"):
        no_cuda = case.cpu_torch or (
            backends and "empty" in symptom.said[:40] and "cuda" not in backends
        )
        return (
            cpu_torch(case, symptom)
            if backend == "cuda" and no_cuda
            else f"the operator has no kernel for the {backend} tensors that the program passes"
        )
    if backend == "cpu":
        return "the program passes CPU tensors to an operator that is for the GPU"
    if case.no_nvidia or case.cpu_torch:
        return cpu_torch(case, symptom)
    name = case.likely_extension(symptom) or symptom.origin or "torch"
    package = case.package(name)
    if found := case.mismatch([RIVALS]):
        return found
    # fbgemm-gpu's CPU build has a name or label of its own; other projects' may have neither.
    cuda_build = case.cuda(name) or (name == "fbgemm-gpu" and name in case.packages)
    if package.variant != "cpu" and (cuda_build or (backends and "cpu" not in backends)):
        if found := case.mismatch([VARIANT, ABI], name):
            return found
        if not (backends and "cpu" in backends and package.version is None):
            message = (
                f"{package} is a CUDA build whose kernels did not register; it is likely "
                f"built for another CUDA than {case.torch}"
            )
            return case.blame(
                VARIANT, name, message, fixes.for_torch(case, name), *case.torch.lines
            )
    culprit = "fbgemm-gpu-cpu" if name == "fbgemm-gpu" and package.variant != "cpu" else name
    message = f"{case.package(culprit)} has no CUDA kernels, and the program runs it on a GPU"
    return case.blame(
        CPU_BUILD, culprit, message, fixes.cuda_build(case, name), *case.machine.cite("gpus")
    )


def torch_arch(case: ReportCase, symptom: Symptom) -> Reading:
    """torch warns too of a card that its machine code covers and its toolkit does not know."""
    torch = case.parts.get("torch")
    codes = [ARCH, TOOLKIT] if torch and torch.build.fatbins else [ARCH]
    return case.mismatch(codes, "torch") or _no_code(case, "torch")


def nvrtc(case: ReportCase, symptom: Symptom) -> Reading:
    """NVRTC has refused the card. A torch that holds no code for it either is the deeper cause."""
    if found := case.mismatch([ARCH, TOOLKIT], "torch"):
        return found
    card = case.host.gpus[0] if case.host.gpus else "this GPU"
    message = f"{case.torch} compiles some operators at run time, and its NVRTC rejects {card}"
    return case.blame(TOOLKIT, "torch", message, fixes.NEWER_TOOLKIT, *case.machine.cite("gpus"))


def no_kernel(case: ReportCase, symptom: Symptom) -> Reading:
    extension = symptom.signature.culprit or case.extension(symptom)
    # Where torch itself has no code for the card, nothing gets as far as an extension's kernel.
    if found := case.mismatch([ARCH], "torch") or case.mismatch([ARCH], extension):
        return found
    if extension is None and (found := case.mismatch([ARCH])):
        return found
    torch = case.parts.get("torch")
    torch_fits = torch and torch.build.fatbins and case.host.gpus
    if extension is None and (torch_fits or "torch" not in symptom.frames):
        extension = _suspect(case, symptom, sure=bool(torch_fits))
    if symptom.said.startswith("invalid device") and (found := case.mismatch([VARIANT], extension)):
        return found
    return _no_code(case, extension or "torch")


def _suspect(case: ReportCase, symptom: Symptom, *, sure: bool) -> str | None:
    """torchvision and torchaudio are named in most reports, and are built for torch's own cards."""
    named = ("fbgemm-gpu" if name == "torchrec" else name for name in case.named)
    own = (name for name in named if name in case.names.extensions - {"torchvision", "torchaudio"})
    return next(own, symptom.origin if sure else None)


def _no_code(case: ReportCase, name: str) -> Problem:
    card = case.host.gpus[0] if case.host.gpus else "this GPU"
    message = f"{case.package(name)} holds no code for {card}"
    return case.blame(ARCH, name, message, fixes.for_card(case, name), *case.machine.cite("gpus"))


def ptx(case: ReportCase, symptom: Symptom) -> Reading:
    """What was compiled here can be compiled again; a published wheel needs a newer driver."""
    name = case.extension(symptom) or _suspect(case, symptom, sure=False)
    driver = f"driver {case.host.driver}" if case.host.driver else "the driver"
    lines = case.machine.cite("driver", "gpus")
    if name and (compiled := case.text.first(_COMPILED_HERE)):
        message = (
            f"{case.package(name)} was compiled with a newer CUDA toolkit than {driver} can "
            "take PTX from"
        )
        fix = fixes.rebuild(case, name)
        return case.blame(
            "ptx-too-new", name, message, fix, *lines, case.text.echo(compiled.start())
        )
    message = (
        f"Only PTX fits this GPU, and it comes from a newer CUDA toolkit than {driver} supports"
    )
    return case.blame("ptx-too-new", "driver", message, fixes.DRIVER, *lines)


def vague(case: ReportCase, symptom: Symptom) -> Reading:
    """A crash, or a CUDA library's failure: a cause only where the other facts hold one."""
    if case.cpu_torch and "cuda_home" in symptom.said and not case.no_nvidia:
        return cpu_torch(case, symptom)
    codes = (RIVALS, OLD_DRIVER, ARCH, "ptx-too-new", ABI, VARIANT)
    fitting = (each for code in codes for each in case.mismatches if each.code == code)
    found = next((each for each in fitting if not case.is_idle(each, [symptom])), None)
    message = (
        f"The error on line {symptom.line.number} has many causes, in programs and in environments"
    )
    return found or Doubt(code="check-crashed", message=message, ask=DOCTOR)
