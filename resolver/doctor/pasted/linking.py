"""The rules for the dynamic loader's errors: an undefined symbol, and a missing library."""

import re

from msgspec.structs import replace
from packaging.version import Version

from resolver.catalog.pasted import builds_lacking
from resolver.doctor.pasted import causes, codes, fixes
from resolver.doctor.pasted.case import Explanation, ReportCase, doubt
from resolver.doctor.pasted.names import demangled
from resolver.doctor.pasted.symptoms import Symptom
from resolver.model.build import minor_of
from resolver.model.diagnosis import Problem

# The others, such as cuDNN and cuFFT, are numbered apart from the toolkit.
_NUMBERED_AS_TOOLKIT = re.compile(
    r"lib(?:cudart|nvrtc|cublas|cublaslt|cusparse|nvjitlink)\.so\.(\d{1,2})"
)
_RUNTIME_WITH_MINOR = re.compile(r"libcudart\.so\.(\d{1,2}\.\d)")


def undefined_symbol(case: ReportCase, symptom: Symptom) -> Explanation:
    """Explain an undefined symbol by what should have defined it."""
    mangled = symptom.group("symbol", "versioned", "library")
    name = demangled(mangled)
    owner = case.names.symbol_owner(mangled)
    extension = case.likely_extension(symptom)
    if symptom.binary is None and owner in ("cuda", "mkl"):
        extension = case.extension(symptom)
    if owner == "driver":
        message = f"The NVIDIA driver is too old to have `{name}`"
        lines = case.machine.cite("driver")
        return case.blame(codes.DRIVER_TOO_OLD, "driver", message, fixes.DRIVER, *lines)
    if owner == "libstdc++":
        message = f"The libstdc++ that was loaded is too old to have `{name}`"
        return case.blame(codes.GLIBC_TOO_OLD, "system", message, fixes.LIBSTDCXX)
    if owner == "python":
        culprit = symptom.origin or extension or fixes.UNNAMED
        message = f"{case.package(culprit)} is built for another Python, which has `{name}`"
        fix = f"Install or compile {culprit} again with the Python that runs it"
        return case.blame(codes.NO_WHEEL, culprit, message, fix)
    if owner == "mkl":
        message = f"The MKL that was loaded lacks `{name}`, which this torch was linked against"
        return case.blame("library-shadowing", "mkl", message, fixes.MKL)
    if owner == "cuda" and extension:
        message = (
            f"{case.package(extension)} needs `{name}` of a newer CUDA than {case.torch} loads"
        )
        return causes.blame_extension(case, codes.VARIANT_MISMATCH, extension, message)
    if extension is None and (owner or symptom.binary == "torch"):
        return _symbol_without_extension(case, symptom, name, owner)
    if extension and owner:
        if case.cpu_torch and "cuda" in name.lower():
            return causes.needs_cuda_torch(case, extension, f"`{name}`")
        problem = causes.torch_lacks(case, extension, f"`{name}`")
        return _with_torches_lacking(case, problem, mangled)

    mismatch = case.mismatch_of(
        extension, codes.CONFLICT, codes.ABI_MISMATCH, codes.VARIANT_MISMATCH
    )
    return mismatch or doubt(codes.ABI_MISMATCH, f"Whose symbol `{name}` is, is not known")


def _symbol_without_extension(
    case: ReportCase, symptom: Symptom, name: str, owner: str | None
) -> Problem:
    if owner == "torch" and case.second_torch:
        return case.second_torch
    if owner == "torch" and symptom.binary is None:
        return causes.torch_lacks(case, fixes.UNNAMED, f"`{name}`")
    message = (
        f"A library that lacks `{name}` is loaded in place of the one that {case.torch} brings"
    )
    return case.blame("library-shadowing", "system", message, fixes.SHADOWING, *case.torch.lines)


def _with_torches_lacking(case: ReportCase, problem: Problem, mangled: str) -> Problem:
    """Add the versions of torch that lack the symbol, where the report gives no version."""
    if case.torch.version or problem.code != codes.ABI_MISMATCH:
        return problem
    keys = builds_lacking(mangled)
    minors = {minor_of(build.version) for build in case.catalog.builds if build.key in keys}
    if not minors:
        return problem
    listed = ", ".join(str(minor) for minor in sorted(minors))
    return replace(problem, message=f"{problem.message}, as do torch {listed}")


def missing_library(case: ReportCase, symptom: Symptom) -> Explanation:
    """Explain a shared library that was not found by what should have provided it."""
    library = symptom.group("library", "wanted").rstrip(".")
    shown = f"`{library}`"
    owner = case.names.library_owner(library)
    extension = _extension_needing_library(case, symptom, owner)
    if owner and extension == "fbgemm-gpu" and (conflict := case.mismatch(codes.CONFLICT)):
        return conflict
    if owner == "driver":
        if case.no_nvidia or (case.extension(symptom) and not case.machine.wants_gpu):
            return causes.without_gpu(case, extension or "torch", shown)
        message = f"The driver's {shown} is not there"
        return case.blame("driver-not-loaded", "driver", message, fixes.NO_DRIVER)

    of_cuda = owner in ("cuda", "torch-cuda", "torch-split")
    if of_cuda and case.no_nvidia:
        return causes.without_gpu(case, extension or "torch", shown)
    if owner == "torch-cuda" or (of_cuda and extension and case.cpu_torch):
        return causes.needs_cuda_torch(case, extension or fixes.UNNAMED, shown)
    if owner == "torch-split":
        return _split_library(case, extension or fixes.UNNAMED, shown)
    if owner == "torch":
        message = f"{shown} comes with torch, which is missing or was not imported first"
        return doubt("missing-package", message)
    if owner == "cuda" and extension:
        return _cuda_library(case, extension, library)

    fix = fixes.CUDA_LIBRARY if owner == "cuda" else fixes.system_library(shown)
    needer = case.package(symptom.origin or "The program")
    message = f"{needer} needs {shown}, which is not on the library path"
    return case.blame("missing-system-library", "system", message, fix)


def _extension_needing_library(case: ReportCase, symptom: Symptom, owner: str | None) -> str | None:
    if symptom.origin == "torch" and owner not in ("torch-cuda", "torch-split"):
        return None
    if owner == "cuda" and symptom.frames:
        return case.extension(symptom)
    return case.likely_extension(symptom)


def _cuda_library(case: ReportCase, extension: str, library: str) -> Problem:
    """Tell a library of another CUDA than torch's from one that is merely not installed."""
    needs = f"{case.package(extension)} needs `{library}`"
    torch_cuda = case.cuda("torch")
    numbered = _NUMBERED_AS_TOOLKIT.match(library.lower())
    if numbered and not _is_of_toolkit(library.lower(), int(numbered[1]), torch_cuda):
        but = f"is built for CUDA {torch_cuda}" if torch_cuda else "does not bring it"
        message = f"{needs} of CUDA {numbered[1]}, and {case.torch} {but}"
        return causes.blame_extension(case, codes.VARIANT_MISMATCH, extension, message)
    message = f"{needs}, which {case.torch} does not load and the library path lacks"
    return case.blame("missing-system-library", "system", message, fixes.CUDA_LIBRARY)


def _is_of_toolkit(library: str, major: int, toolkit: Version | None) -> bool:
    if toolkit is None:
        return False
    exact = _RUNTIME_WITH_MINOR.fullmatch(library)
    if exact and toolkit.major < 11:
        return Version(exact[1]) == toolkit
    return major == toolkit.major


def _split_library(case: ReportCase, extension: str, shown: str) -> Problem:
    """Explain a missing part of torch's CUDA library, which only torch 1 for CUDA 11 splits."""
    torch_cuda = case.cuda("torch")
    if torch_cuda and torch_cuda.major < 11 and not case.torch.origin:
        message = (
            f"{case.package(extension)} needs {shown} of a CUDA 11 torch, and this one is "
            f"built for CUDA {torch_cuda}"
        )
        return causes.blame_extension(case, codes.VARIANT_MISMATCH, extension, message)
    return causes.torch_lacks(case, extension, shown)
