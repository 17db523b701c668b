"""An exception that no signature knows is the program's only on some grounds."""

import re

from resolver.doctor.pasted.calling import WITH_FBGEMM, WITH_TORCH
from resolver.doctor.pasted.case import ABI, DOCTOR, Reading, ReportCase
from resolver.doctor.pasted.loading import RIVALS
from resolver.doctor.pasted.running import CPU_BUILD
from resolver.doctor.pasted.symptoms import Symptom
from resolver.doctor.pasted.text import folded
from resolver.model.build import ROLES
from resolver.model.diagnosis import Doubt, Problem


def exception(case: ReportCase, symptom: Symptom) -> Reading:
    name = symptom.group("exception", "debugged")
    if name.lower() in ("error", "exception") and not symptom.frames:
        return None
    if found := _explained(case, symptom):
        return found
    words, raiser = case.lore.exceptions, symptom.raiser
    compiled = raiser in (*ROLES, *case.names.extensions)
    if (
        name.lower() == "error"
        or _says(symptom, words.of_the_system)
        or (compiled and symptom.importing)
    ):
        return _doubt(symptom)
    if _says(symptom, words.of_the_input) and not _says(symptom, words.of_an_interface):
        return f"its {name} is about what the program passes"
    if raiser in ROLES:
        # torchrec calls fbgemm-gpu, and both call torch.
        called = max(ROLES.index(each) for each in (raiser, *symptom.frames) if each in ROLES)
        if case.fit(*ROLES[: called + 1]) or (called == 0 and case.torch.version):
            return f"nothing stands against the releases in which its {name} arose"
        return _doubt(symptom)
    if compiled and _says(symptom, words.of_an_interface):
        return _doubt(symptom)
    return f"nothing ties its {name} to the driver or to a build"


def _explained(case: ReportCase, symptom: Symptom) -> Problem | None:
    """The mismatch among the report's versions that would give such an error."""
    words = case.lore.exceptions
    if "numpy" in symptom.said and (found := case.mismatch(["numpy-abi"])):
        return found
    if re.search("device|cuda|gpu", symptom.said) and (found := case.mismatch([CPU_BUILD])):
        return found
    caller = symptom.caller
    skewed = _says(symptom, words.of_an_interface)
    inside = symptom.raiser in ROLES and not _says(symptom, words.of_the_input)
    if caller in ROLES and (skewed or inside):
        return case.mismatch([RIVALS, WITH_FBGEMM, WITH_TORCH]) or case.mismatch([ABI], caller)
    return case.mismatch([ABI], caller) if skewed or symptom.importing else None


def _says(symptom: Symptom, pattern: str) -> bool:
    return re.search(folded(pattern), symptom.said) is not None


def _doubt(symptom: Symptom) -> Doubt:
    message = f"The error on line {symptom.line.number} is not one whose cause is known"
    return Doubt(code="unknown-error", message=message, ask=DOCTOR)
