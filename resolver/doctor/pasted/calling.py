"""Whether an error of Python's comes from releases that do not go together, or from the program."""

import re

from resolver.doctor.pasted import fixes
from resolver.doctor.pasted.case import ABI, DOCTOR, Reading, ReportCase
from resolver.doctor.pasted.loading import RIVALS, not_for_this_system
from resolver.doctor.pasted.packages import Weight
from resolver.doctor.pasted.symptoms import Symptom
from resolver.model.build import ROLES
from resolver.model.diagnosis import Doubt

WITH_TORCH, WITH_FBGEMM = "torchrec-torch-mismatch", "torchrec-fbgemm-mismatch"


def torch_api(case: ReportCase, symptom: Symptom) -> Reading:
    """Something asks torch for a name that it does not have."""
    caller = symptom.caller
    if symptom.said.startswith("no module named 'torch'") or "attribute '_cuda_" in symptom.said:
        return None
    if caller == "torchrec" or (caller is None and "torchrec" in case.named and not symptom.frames):
        message = f"{case.package('torchrec')} uses a name that {case.torch} does not have"
        mended = case.blame(WITH_TORCH, "torchrec", message, fixes.SAME_TRAIN, *case.torch.lines)
        return case.mismatch([WITH_TORCH]) or mended
    if caller in case.names.extensions:
        message = f"{case.package(caller)} uses a name that {case.torch} does not have"
        mended = case.blame(ABI, caller, message, fixes.for_torch(case, caller), *case.torch.lines)
        return case.second_torch or case.mismatch([ABI], caller) or mended
    return case.second_torch


def fbgemm_api(case: ReportCase, symptom: Symptom) -> Reading:
    if "'fbgemm' object" in symptom.said or symptom.said.startswith("operator"):
        return None  # `operator` has weighed it
    if found := case.mismatch([RIVALS, WITH_FBGEMM]):
        return found
    listed = all(case.package(name).weight >= Weight.LISTED for name in ROLES[1:])
    fits = listed and case.fit(*ROLES)
    if fits and "expected a value of type" in symptom.said:
        return "the program passes an operator an argument of the wrong type"
    if fits or "torchrec" not in case.named or symptom.origin not in ("torchrec", "torch", None):
        message = "The caller and fbgemm-gpu do not agree on a name or an operator's arguments"
        return case.mismatch([ABI], "fbgemm-gpu") or Doubt(
            code=WITH_FBGEMM, message=message, ask=DOCTOR
        )
    fbgemm = case.package("fbgemm-gpu")
    message = (
        f"{case.package('torchrec')} is of another release than {fbgemm}, which lacks what it calls"
    )
    return case.blame(WITH_FBGEMM, "torchrec", message, fixes.SAME_TRAIN, *fbgemm.lines)


def missing_module(case: ReportCase, symptom: Symptom) -> Reading:
    module = symptom.group("module")
    name = case.names.distribution(module)
    if name == "fbgemm-gpu" and case.host.os in ("macos", "windows"):
        return not_for_this_system(case, name)
    if re.match(r"no module named '\w+\.", symptom.said) or name not in case.names.aliases.values():
        return None
    message = f"The Python that ran has no `{module}`"
    # Several extensions are not on PyPI, where the same name may be a stranger's.
    how = f"Run `python -m pip install {name}`" if name in (*ROLES, "numpy") else f"Install {name}"
    return case.blame("missing-package", name, message, f"{how} with that Python")


def program(case: ReportCase, symptom: Symptom) -> Reading:
    return symptom.signature.message
