"""All that the files of an environment say against it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from resolver.doctor.installed import backends, extensions, imports, ownership
from resolver.doctor.installed.linking import NO_GPU, LoadSetting, find_faults
from resolver.doctor.installed.loader import Process
from resolver.doctor.installed.package import InstalledPackage
from resolver.doctor.installed.shadows import LoadFault
from resolver.doctor.installed.stack import read_stack, with_own_lacks
from resolver.doctor.installed.survey import Environment
from resolver.doctor.judge import Ruling, judge, ranked, sort_rulings
from resolver.model.build import ROLES, Role
from resolver.model.catalog import Catalog
from resolver.model.diagnosis import Doubt, Problem
from resolver.model.finding import Notice
from resolver.model.host import Host
from resolver.runtime.errors import UsageError


class Examined:
    """A problem with no fix is one that a change of packages may mend."""

    def __init__(
        self,
        environment: Environment,
        hosts: Sequence[Host],
        catalog: Catalog,
        *,
        driver_elsewhere: bool,
    ) -> None:
        """With no host, whether there is a GPU is not known."""
        self._environment, self._hosts, self._catalog = environment, hosts, catalog
        self.members = read_stack(environment, catalog)
        others = (p for p in environment.visible.values() if extensions.is_one(p, environment))
        self.extensions = sorted(others, key=lambda package: package.name)
        self._extension_names = {package.name for package in self.extensions}
        self.spoilt: set[Role] = set()  # broken as installed, for a cause that no rule sees
        self.wanted: list[str] = []  # requirements on other packages that would mend something

        of_files, of_files_notices = self._check_files()
        self._damaged = {p.culprit for p in of_files if p.code == "damaged-install"}
        self._torch_whole = self._is_torch_whole()
        if not self._torch_whole and "torch" in self.members:
            self.members["torch"] = self.members["torch"]._replace(found=None)

        versions = {name: p.version for name, p in environment.visible.items() if p.version}
        parts = [member.part for member in self.members.values()]
        judged = judge(parts, versions, hosts, with_own_lacks(self.members, catalog))
        self.problems, self.doubts, self.notices = judged
        self._by_rule = {problem.code for problem in self.problems}
        limited = {problem.culprit for problem in self.problems} & versions.keys()
        self.wanted += sorted(n for n in limited if not ownership.role_of(environment.visible[n]))

        self.problems += of_files
        self.notices += of_files_notices

        torch = self.members.get("torch")
        self._setting = LoadSetting(
            environment,
            torch=str(torch.package) if torch else None,
            torch_cuda=torch.part.build.cuda if torch else None,
            nonstandard_torch=bool(torch and torch.part.build.built_by),
            gpu=not hosts or any(host.gpus for host in hosts),
            driver_elsewhere=driver_elsewhere,
        )
        self._check_members()
        python = imports.start_python(environment)
        with_torch = self._load_stack(python)
        of_stack = {p for p in self.problems if p.culprit not in self._extension_names}
        self._check_extensions()
        for package in self.extensions:
            on_torch = extensions.links_torch(package, environment)
            self._load_extension(package, with_torch if on_torch else python, on_torch=on_torch)
        # What is wrong with the stack strikes first, and may be what ails an extension.
        self.problems = sorted(
            _distinct(self.problems), key=lambda p: (p.code == NO_GPU, p not in of_stack)
        )
        self.notices = list(dict.fromkeys(self.notices))

    def _check_files(self) -> tuple[list[Problem], list[Notice]]:
        environment, names = self._environment, self._extension_names
        relevant = [
            package
            for package in environment.packages
            if ownership.role_of(package)
            or package.name.startswith("nvidia-")
            or package.name in names
            or extensions.may_have_been_one(package)
            if environment.visible[package.name].site == package.site
        ]
        found = [
            *ownership.find_overlaps(relevant, environment),
            *ownership.find_damage(relevant, environment),
        ]
        for problem in found:
            package = environment.visible[problem.culprit]
            role = "torch" if package.name.startswith("nvidia-") else ownership.role_of(package)
            if role and role in self.members:
                self.spoilt.add(role)
        copies = list(ownership.find_second_copies(environment))
        found += [each for each in copies if isinstance(each, Problem)]
        return found, [each for each in copies if isinstance(each, Notice)]

    def _is_torch_whole(self) -> bool:
        """If not, all that rests on it fails too, and is not to blame."""
        torch = self.members.get("torch")
        if not (torch and torch.folder):
            return False
        if torch.folder.parent != torch.package.site and not torch.package.editable:
            return False
        return not any(n == torch.package.name or n.startswith("nvidia-") for n in self._damaged)

    def _faults(
        self, load: imports.Load, package: InstalledPackage, *, on_torch: bool
    ) -> list[LoadFault]:
        """Less those that follow from a cause that is named already."""
        if package.name in self._damaged:
            return []
        faults = find_faults(load, package, self._setting)
        if self._torch_whole or not on_torch:
            return faults
        absent = "torch" not in self.members and not self._environment.folders_of("torch")
        return [fault for fault in faults if absent and fault.problem.code == "missing-package"]

    def _check_members(self) -> None:
        members = self.members
        for at, role in enumerate(ROLES):
            folders = self._environment.folders_of(role.replace("-", "_"))
            needing = next((members[later] for later in ROLES[at + 1 :] if later in members), None)
            if role not in members and folders:
                message = f"`{folders[0]}` has no metadata, so which {role} it is is not known"
                self.doubts.append(Doubt(code="unknown-release", message=message))
            elif role not in members and needing:
                message = f"{needing.package} needs {role}, which is not installed"
                self.problems.append(Problem(code="missing-package", culprit=role, message=message))
            elif role in members and not members[role].found:
                message = f"{members[role].package} is judged by its name: its code was not read"
                self.notices.append(Notice("not-read", message))

    def _load_stack(self, process: Process) -> Process:
        """Returns the process as it is once torch is imported."""
        environment = self._environment
        torch, fbgemm = self.members.get("torch"), self.members.get("fbgemm-gpu")
        if torch and torch.folder:
            load = imports.import_torch(process, torch.folder, environment)
            self._note(self._faults(load, torch.package, on_torch=True), "torch")
            process = load.process
        if fbgemm and fbgemm.folder:
            paths, package = sorted(map(str, fbgemm.folder.glob("*.so"))), fbgemm.package
            load = imports.import_extension(process, package, paths, environment, helped=False)
            self._note(self._faults(load, package, on_torch=True), "fbgemm-gpu")
        return process

    def _note(self, faults: Iterable[LoadFault], role: Role | None = None) -> None:
        for problem, _, fatal, _ in faults:
            if not fatal:
                self.notices.append(Notice(problem.code, problem.message))
                continue
            self.problems.append(problem)
            if role and not problem.fix and problem.code not in self._by_rule:
                self.spoilt.add(role if problem.culprit != "torch" else "torch")

    def _check_extensions(self) -> None:
        environment, torch, measured = self._environment, self.members.get("torch"), {}
        for package in self.extensions:
            try:
                measured[package] = extensions.measure(package, environment)
            except (UsageError, OSError) as error:
                self.notices.append(Notice("not-read", f"{package} is not judged: {error}"))
        exports = [member.found.exports for member in self.members.values() if member.found]
        exports += [each.code.exports for each in measured.values()]
        for package, measurement in measured.items():
            found = [*extensions.against_hosts(package, measurement, self._hosts, self._catalog)]
            if torch and extensions.links_torch(package, environment):
                found += extensions.against_torch(package, measurement, torch, exports)
            found += extensions.against_numpy(package, measurement, environment)
            judged = sort_rulings(Ruling(finding, package.name, ()) for finding in found)
            self.problems += [self._with_fix(problem, package) for problem in judged.problems]
            # No check of ours runs its kernels, so a doubt would stand for ever.
            self.notices += [*judged.notices, *(Notice(d.code, d.message) for d in judged.doubts)]

    def _with_fix(self, problem: Problem, package: InstalledPackage) -> Problem:
        if problem.fix:
            return problem
        wanted = extensions.requirement_for(problem, package, moves=package.name in self.wanted)
        if wanted and "torch" in self.members:
            self.wanted.append(wanted)
            return problem
        return replace(
            problem, fix=extensions.instruction(problem, package, self._environment, self._hosts)
        )

    def _load_extension(
        self, package: InstalledPackage, before: Process, *, on_torch: bool
    ) -> None:
        paths = [p for p in package.libraries if not Path(p).parent.name.endswith(".libs")]
        load = imports.import_extension(before, package, paths, self._environment, helped=True)
        faults = self._faults(load, package, on_torch=on_torch)
        for fault in backends.weigh(load, faults, on_torch=on_torch):
            problem = self._with_fix(fault.problem, package) if fault.fatal else fault.problem
            self._note([fault._replace(problem=problem)])


def _distinct(problems: Iterable[Problem]) -> list[Problem]:
    """One for each cause and culprit, as a build for another CUDA misses many libraries."""
    first: dict[tuple[str, str, str], Problem] = {}
    for problem in ranked(problems):
        apart = problem.fix if problem.culprit in ("system", "driver") else ""
        first.setdefault((problem.code, problem.culprit, apart), problem)
    # With no GPU and a CPU torch, which CUDA it was built for is beside the point.
    idle = {p.culprit for p in first.values() if p.code == NO_GPU}
    return [
        problem
        for problem in first.values()
        if not (
            problem.code == "cuda-variant-mismatch"
            and problem.culprit in idle
            and problem.message.endswith("the CPU")
        )
    ]
