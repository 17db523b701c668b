"""Why a library or a module did not load."""

import re

from msgspec.structs import replace
from packaging.version import Version

from resolver.catalog.pasted import builds_lacking
from resolver.doctor.pasted import fixes
from resolver.doctor.pasted.case import ABI, DOCTOR, Reading, ReportCase
from resolver.doctor.pasted.names import demangled
from resolver.doctor.pasted.stack import made_for
from resolver.doctor.pasted.symptoms import Symptom
from resolver.model.build import minor_of
from resolver.model.diagnosis import Doubt, Problem

VARIANT, RIVALS = "cuda-variant-mismatch", "conflicting-distributions"


def symbol(case: ReportCase, symptom: Symptom) -> Reading:
    raw = symptom.group("symbol", "versioned", "library")
    name, owner = demangled(raw), case.names.symbol_owner(raw)
    extension = case.likely_extension(symptom)
    if symptom.binary is None and owner in ("cuda", "mkl"):
        extension = case.extension(symptom)
    if owner == "driver":
        message = f"The NVIDIA driver is too old to have `{name}`"
        return case.blame(
            "driver-too-old", "driver", message, fixes.DRIVER, *case.machine.cite("driver")
        )
    if owner == "libstdc++":
        message = f"The libstdc++ that was loaded is too old to have `{name}`"
        return case.blame("glibc-too-old", "system", message, fixes.LIBSTDCXX)
    if owner == "python":
        culprit = symptom.origin or extension or fixes.UNNAMED
        message = f"{case.package(culprit)} is built for another Python, which has `{name}`"
        fix = f"Install or compile {culprit} again with the Python that runs it"
        return case.blame("no-wheel-for-platform", culprit, message, fix)
    if owner == "mkl":
        message = f"The MKL that was loaded lacks `{name}`, which this torch was linked against"
        return case.blame("library-shadowing", "mkl", message, fixes.MKL)
    if owner == "cuda" and extension:
        message = (
            f"{case.package(extension)} needs `{name}` of a newer CUDA than {case.torch} loads"
        )
        return case.blame(
            VARIANT, extension, message, fixes.for_torch(case, extension), *case.torch.lines
        )
    if extension is None and (owner or symptom.binary == "torch"):
        if owner == "torch" and case.second_torch:
            return case.second_torch
        if owner == "torch" and symptom.binary is None:
            return against_torch(case, fixes.UNNAMED, f"`{name}`")
        message = (
            f"A library that lacks `{name}` is loaded in place of the one that {case.torch} brings"
        )
        return case.blame(
            "library-shadowing", "system", message, fixes.SHADOWING, *case.torch.lines
        )
    if extension and owner:
        if case.cpu_torch and "cuda" in name.lower():
            return _needs_cuda_torch(case, extension, f"`{name}`")
        return _with_lackers(case, against_torch(case, extension, f"`{name}`"), raw)
    found = case.mismatch([RIVALS, ABI, VARIANT], extension)
    return found or Doubt(code=ABI, message=f"Whose symbol `{name}` is, is not known", ask=DOCTOR)


def _with_lackers(case: ReportCase, problem: Problem, raw: str) -> Problem:
    """Where the report gives no version of torch, the symbol may narrow it down."""
    if case.torch.version or problem.code != ABI:
        return problem
    keys = builds_lacking(raw)
    minors = sorted({minor_of(each.version) for each in case.catalog.builds if each.key in keys})
    if not minors:
        return problem
    return replace(problem, message=f"{problem.message}, as do torch {', '.join(map(str, minors))}")


def against_torch(case: ReportCase, extension: str, lacked: str) -> Problem:
    """An extension needs something of torch's that this torch does not have."""
    torch, package = case.torch, case.package(extension)
    if found := case.second_torch or case.mismatch([RIVALS]):
        return found
    other_train = case.mismatch([ABI], extension)
    if torch.origin and not (other_train and torch.origin == "conda's"):
        message = (
            f"{torch} is {torch.origin} build and lacks {lacked}, which {package} expects of "
            "upstream's"
        )
        fix = fixes.nonstandard(case, extension)
        return case.blame("nonstandard-torch-build", "torch", message, fix)
    if found := other_train or case.mismatch([VARIANT], extension):
        return found
    ours, theirs = case.cuda("torch"), case.cuda(extension)
    if ours and theirs and ours != theirs and made_for(package, case.lore):
        message = f"{package} is built for CUDA {theirs}, and {torch} for CUDA {ours}"
        return case.blame(
            VARIANT, extension, message, fixes.for_torch(case, extension), *torch.lines
        )
    message = f"{package} was built for another torch; the installed {torch} lacks {lacked}"
    return case.blame(ABI, extension, message, fixes.for_torch(case, extension), *torch.lines)


def library(case: ReportCase, symptom: Symptom) -> Reading:
    name = symptom.group("library", "wanted").lower().rstrip(".")
    shown = f"`{symptom.group('library', 'wanted').rstrip('.')}`"
    owner = case.names.library_owner(name)
    in_torch = symptom.origin == "torch" and owner not in ("torch-cuda", "torch-split")
    extension = None if in_torch else case.likely_extension(symptom)
    if extension and owner == "cuda" and not case.extension(symptom) and symptom.frames:
        extension = None
    if owner and extension == "fbgemm-gpu" and (found := case.mismatch([RIVALS])):
        return found
    if owner == "driver":
        if case.no_nvidia or (case.extension(symptom) and not case.machine.wants_gpu):
            return without_gpu(case, extension or "torch", shown)
        message = f"The driver's {shown} is not there"
        return case.blame("driver-not-loaded", "driver", message, fixes.NO_DRIVER)
    if owner in ("cuda", "torch-cuda", "torch-split") and case.no_nvidia:
        return without_gpu(case, extension or "torch", shown)
    if owner == "torch-cuda" or (owner in ("cuda", "torch-split") and extension and case.cpu_torch):
        return _needs_cuda_torch(case, extension or fixes.UNNAMED, shown)
    if owner == "torch-split":
        return _split_library(case, extension or fixes.UNNAMED, shown)
    if owner == "torch":
        message = f"{shown} comes with torch, which is missing or was not imported first"
        return Doubt(code="missing-package", message=message, ask=DOCTOR)
    if owner == "cuda" and extension:
        return _cuda_library(case, extension, name, shown)
    fix = fixes.CUDA_LIBRARY if owner == "cuda" else fixes.system_library(shown)
    message = (
        f"{case.package(symptom.origin or 'The program')} needs {shown}, which is not on the "
        "library path"
    )
    return case.blame("missing-system-library", "system", message, fix)


def _cuda_library(case: ReportCase, extension: str, name: str, shown: str) -> Problem:
    package, ours = case.package(extension), case.cuda("torch")
    # The others, such as cuDNN and cuFFT, are numbered apart from the toolkit.
    major = re.match(r"lib(?:cudart|nvrtc|cublas|cublaslt|cusparse|nvjitlink)\.so\.(\d{1,2})", name)
    exact = re.fullmatch(r"libcudart\.so\.(\d{1,2}\.\d)", name)
    differs = major and (ours is None or int(major[1]) != ours.major)
    if exact and ours and ours.major < 11:
        differs = Version(exact[1]) != ours
    if major and differs:
        found = f"is built for CUDA {ours}" if ours else "does not bring it"
        message = f"{package} needs {shown} of CUDA {major[1]}, and {case.torch} {found}"
        return case.blame(
            VARIANT, extension, message, fixes.for_torch(case, extension), *case.torch.lines
        )
    message = (
        f"{package} needs {shown}, which {case.torch} does not load and the library path lacks"
    )
    return case.blame("missing-system-library", "system", message, fixes.CUDA_LIBRARY)


def _split_library(case: ReportCase, extension: str, shown: str) -> Problem:
    """Only upstream's CUDA 11 builds of torch 1 split their CUDA library."""
    ours = case.cuda("torch")
    if ours and ours.major < 11 and not case.torch.origin:
        message = (
            f"{case.package(extension)} needs {shown} of a CUDA 11 torch, and this one is "
            f"built for CUDA {ours}"
        )
        return case.blame(
            VARIANT, extension, message, fixes.for_torch(case, extension), *case.torch.lines
        )
    return against_torch(case, extension, shown)


def _needs_cuda_torch(case: ReportCase, extension: str, lacked: str) -> Problem:
    if case.no_nvidia or (case.cpu_torch and not case.machine.wants_gpu):
        return without_gpu(case, extension, lacked)
    message = (
        f"{case.torch} is a CPU build, without the {lacked} that {case.package(extension)} needs"
    )
    return case.blame(
        "cpu-build-on-gpu-host", "torch", message, fixes.CUDA_TORCH, *case.machine.cite("gpus")
    )


def without_gpu(case: ReportCase, name: str, lacked: str) -> Problem:
    message = (
        f"{case.package(name)} is a CUDA build that needs {lacked}, and nothing shows an "
        "NVIDIA GPU here"
    )
    lines = case.machine.cite("gpus")
    return case.blame("cuda-build-without-nvidia-gpu", name, message, fixes.cpu_build(name), *lines)


def other_cuda(case: ReportCase, symptom: Symptom) -> Reading:
    name = case.extension(symptom) or fixes.UNNAMED
    message = f"{case.package(name)} and {case.torch} are built for different CUDA versions"
    return case.blame(VARIANT, name, message, fixes.for_torch(case, name), *case.torch.lines)


def extension(case: ReportCase, symptom: Symptom) -> Reading:
    """An extension's library did not load, and the loader's own words are lost."""
    said = symptom.said
    name = "torchvision" if re.match(r"couldn.t load custom|failed to load image", said) else None
    name = name or case.extension(symptom)
    if name is None:
        name = symptom.origin if symptom.origin not in (None, "torch", "numpy") else None
    if name is None or (said.startswith("dll load") and name not in case.names.extensions):
        found = case.mismatch([ABI, VARIANT])
        return found or Doubt(
            code=ABI, message="A library did not load, for a reason not shown", ask=DOCTOR
        )
    if case.cpu_torch and case.cuda(name):
        return _needs_cuda_torch(case, name, "CUDA libraries")
    if (
        case.package(name).variant == "cpu"
        and case.cuda("torch")
        and not case.mismatch([ABI], name)
    ):
        message = f"{case.package(name)} is built for the CPU, and {case.torch} for CUDA"
        return case.blame(VARIANT, name, message, fixes.for_torch(case, name), *case.torch.lines)
    built = re.search(r"pytorch (\S+)\+(cu\d+).{0,40}you have (\S+)\+(\w+)", case.text.lower)
    if built and built[1] == built[3] and built[2] != built[4]:
        return (
            _needs_cuda_torch(case, name, "CUDA libraries")
            if built[4] == "cpu"
            else other_cuda(case, symptom)
        )
    return against_torch(case, name, "what its operators need")


def operator(case: ReportCase, symptom: Symptom) -> Reading:
    """An operator is not registered: its library did not load, or is of another release."""
    name = case.likely_extension(symptom)
    if name is None:
        return Doubt(code=ABI, message="An operator is missing, and whose is not shown", ask=DOCTOR)
    if ".so: cannot open" in symptom.said and symptom.binary is None:
        message = (
            "A library is not where it is looked for; if it is compiled on first use, that failed"
        )
        return Doubt(code="unknown-error", message=message, ask=DOCTOR)
    if name != "fbgemm-gpu":
        return against_torch(case, name, "what its operators need")
    if case.host.os in ("macos", "windows"):
        return not_for_this_system(case, name)
    caller = symptom.caller
    newer_caller = case.mismatch(["torchrec-fbgemm-mismatch"]) if caller != name else None
    if found := case.mismatch([RIVALS]) or newer_caller:
        return found
    package = case.package(name)
    if package.variant != "cpu" and (case.no_nvidia or case.cpu_torch):
        return _needs_cuda_torch(case, name, "CUDA libraries")
    if case.torch.origin or case.second_torch or case.mismatch([ABI, VARIANT], name):
        return against_torch(case, name, "what its operators need")
    if found := case.mismatch(["glibc-too-old", "torchrec-torch-mismatch"]):
        return found
    nightly = any("nightly" in case.package(each).name for each in (name, "torchrec"))
    if nightly and case.torch.version and not case.torch.version.is_prerelease:
        message = f"A nightly fbgemm-gpu is built for a nightly torch, not for {case.torch}"
        return case.blame(ABI, "fbgemm-gpu-nightly", message, fixes.SAME_TRAIN, *case.torch.lines)
    newest = max(train.torch for train in case.catalog.trains)
    torch = case.torch.version
    if torch and minor_of(torch) < newest and package.version is None and caller != "torchrec":
        message = (
            "pip takes the newest fbgemm-gpu whatever torch is there, so it is likely built "
            f"for another than {case.torch}"
        )
        return case.blame(ABI, name, message, fixes.for_torch(case, name), *case.torch.lines)
    if caller == "torchrec" and ".so" not in symptom.said[:80]:
        message = f"{case.package('torchrec')} calls an operator that {package} does not have"
        return case.blame(
            "torchrec-fbgemm-mismatch", "torchrec", message, fixes.SAME_TRAIN, *package.lines
        )
    message = f"{package} was never imported, or its library failed with an error not shown"
    return Doubt(code=ABI, message=message, ask=DOCTOR)


def not_for_this_system(case: ReportCase, name: str) -> Problem:
    message = f"The installed {case.package(name)} is built for another system or processor"
    lines = case.machine.cite("os", "machine")
    return case.blame("no-wheel-for-platform", name, message, fixes.platform(name), *lines)


def foreign_binary(case: ReportCase, symptom: Symptom) -> Reading:
    return not_for_this_system(case, symptom.origin or case.likely_extension(symptom) or "torch")


def twice(case: ReportCase, symptom: Symptom) -> Reading:
    doubt = Doubt(code=RIVALS, message="Operators are registered twice", ask=DOCTOR)
    return case.mismatch([RIVALS]) or case.second_torch or case.mismatch([ABI]) or doubt
