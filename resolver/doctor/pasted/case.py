"""All the facts of one report, and what the rules ask of them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from packaging.version import Version

from resolver.detect.entry import HostEntry
from resolver.doctor.judge import ranked
from resolver.doctor.pasted.builds import ReportedPackage, cuda_of, read_builds
from resolver.doctor.pasted.machine import read_machine, with_options
from resolver.doctor.pasted.names import Names
from resolver.doctor.pasted.packages import read_packages
from resolver.doctor.pasted.stack import judge_report, parts_of, rivals, second_torch
from resolver.doctor.pasted.symptoms import Symptom
from resolver.doctor.pasted.text import Text
from resolver.model.build import ROLES
from resolver.model.catalog import Catalog
from resolver.model.diagnosis import Doubt, EvidenceLine, Problem
from resolver.model.pasted import ErrorSignatures

ABI = "torch-abi-mismatch"
COLLECT_ENV = "python -m torch.utils.collect_env"
# It imports nothing, so it also works where the import is what fails.
DOCTOR = "gpustack doctor --markdown"
_OF_A_PAIR = ("conflicting-distributions", "torchrec-fbgemm-mismatch", "torchrec-torch-mismatch")

# A cause; a doubt; why the error is the program's own; or nothing, where a symptom says nothing.
Reading = Problem | Doubt | str | None


class ReportCase:
    def __init__(
        self, text: Text, given: HostEntry, names: Names, catalog: Catalog, lore: ErrorSignatures
    ) -> None:
        self.text, self.names, self.catalog, self.lore = text, names, catalog, lore
        self.machine = with_options(read_machine(text, catalog.nvidia, lore), given, catalog.nvidia)
        self.host = self.machine.facts
        mentions = read_packages(text, names)
        self.packages = read_builds(text, mentions, names)
        self.parts = parts_of(self.packages, self.host, catalog)
        self.judged = judge_report(self.packages, self.parts, self.machine, catalog, lore)
        # A torch that sees the GPU has a driver that serves, if only by forward compatibility.
        self.sees_gpu = text.first(r"cuda available: true") is not None
        judged = [
            each
            for each in self.judged.problems
            if not (self.sees_gpu and each.code == "driver-too-old")
        ]
        self.mismatches = ranked([*rivals(text, mentions), *judged])
        self.second_torch = second_torch(text, mentions)
        self.torch = self.package("torch")
        named = Counter(names.distribution(match[1]) for match in text.find(names.pattern))
        self.named = [name for name, _ in named.most_common()]

    def package(self, name: str) -> ReportedPackage:
        return self.packages.get(name, ReportedPackage(name))

    @property
    def no_nvidia(self) -> bool:
        return self.host.gpus == () or self.torch.variant in ("rocm", "xpu")

    @property
    def cpu_torch(self) -> bool:
        return self.torch.variant == "cpu"

    def cuda(self, name: str) -> Version | None:
        """The toolkit that a package was built for."""
        part = self.parts.get(name)
        known = part.build.cuda if part and "variant" not in part.unknown else None
        return cuda_of(self.package(name).variant) or known

    def extension(self, symptom: Symptom) -> str | None:
        """The compiled extension that an error is about, if the error or its traceback says."""
        named = symptom.group("name", "namespace", "package", "operator", "module")
        if named[:1].isalpha() and named.lower() not in ("aten", "quantized", "c10d"):
            return self.names.distribution(named)
        if symptom.binary:
            return None if symptom.binary == "torch" else symptom.binary
        # What fails to load a library as it is imported is an extension, whether known or not.
        loader = (
            symptom.raiser if symptom.importing and symptom.signature.rule == "library" else None
        )
        if loader not in (None, "torch", "torchrec"):
            return loader
        frames = ("fbgemm-gpu" if name == "torchrec" else name for name in symptom.frames)
        known = next((name for name in frames if name in self.names.extensions), None)
        if known or not symptom.operator:
            return known
        # So is whatever has an operator of its own.
        caller = symptom.origin not in (None, "torch")
        return symptom.origin if caller else self.names.distribution(symptom.operator.strip("_"))

    def likely_extension(self, symptom: Symptom) -> str | None:
        """Or else the one that the report speaks of most."""
        named = ("fbgemm-gpu" if name == "torchrec" else name for name in self.named)
        spoken = next((name for name in named if name in self.names.extensions), None)
        in_torch = symptom.binary == "torch" or (
            symptom.frames == ("torch",) and "import" in symptom.said
        )
        return self.extension(symptom) or (None if in_torch else spoken)

    def mismatch(self, codes: Iterable[str], *culprits: str | None) -> Problem | None:
        """The first that was found with one of `codes`; with `culprits`, only against those."""
        names = {self.package(name).name for name in culprits if name}
        found = (each for code in codes for each in self.mismatches if each.code == code)
        return next((each for each in found if not culprits or each.culprit in names), None)

    def is_idle(self, problem: Problem, symptoms: Sequence[Symptom]) -> bool:
        """Whether it is of a package beside the stack that has no part in what went wrong."""
        name = problem.culprit
        if name not in self.names.extensions or name in ROLES or not (symptoms or self.sees_gpu):
            return False
        traced = any(name in (each.binary, *each.frames) for each in symptoms)
        return not traced and not self.text.first(rf"import {name.replace('-', '_')}\b")

    def fit(self, *roles: str) -> bool:
        """Whether these packages of the stack are known, and known to go together."""
        parts = [self.parts.get(role) for role in roles]
        known = all(part and "train" not in part.unknown for part in parts)
        return known and not self.mismatch(_OF_A_PAIR) and not self.mismatch([ABI], *roles)

    def blame(
        self, code: str, culprit: str, message: str, fix: str, *lines: EvidenceLine
    ) -> Problem:
        package = self.package(culprit)
        return Problem(
            code=code,
            culprit=package.name,
            message=message,
            fix=fix,
            lines=(*lines, *package.lines),
        )
