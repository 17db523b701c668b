"""`gpustack matrix prove`: install sets in a scratch environment, check them, and record it."""

import contextlib
import datetime
import hashlib
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.version import Version

from resolver import paths
from resolver.catalog.load import load_catalog
from resolver.detect.describe import describe_hosts
from resolver.detect.local import detect_host
from resolver.detect.system import local_platform
from resolver.index.settings import choose_indexes
from resolver.matrix.generated import Generated
from resolver.matrix.proof import proof_from
from resolver.model.build import ROLE_OF
from resolver.model.catalog import Proof
from resolver.model.host import Gpu, Host
from resolver.model.outcome import Done, Refused, Trial
from resolver.model.request import Request, Solution
from resolver.model.wanted import Requirements
from resolver.resolve.options import ResolveOptions, stack_pins
from resolver.resolve.run import lock_and_install
from resolver.resolve.task import Task, roles_without
from resolver.rules.evidence import holds
from resolver.runtime.environment.pythons import find_python
from resolver.runtime.errors import GpustackError, ProblemError, UnavailableError, UsageError
from resolver.runtime.installer.fresh import check_gpu_possible
from resolver.solve.changes import changed, other_pythons
from resolver.solve.conflicts import find_conflicts
from resolver.solve.decide import solve


class ProveOptions(Struct, frozen=True, kw_only=True):
    choice: ResolveOptions
    every_train: bool
    out: Path | None
    note: str | None


class Prover:
    def __init__(self, options: ProveOptions, progress: Callable[[str], None]) -> None:
        self._options, self._choice, self._progress = options, options.choice, progress
        self._pins = stack_pins(self._choice.requirements)
        self._roles, _ = roles_without(self._choice.without, Requirements(requirements=self._pins))
        self.store = Generated(options.out)
        overlays = [*self.store.overlays, *self._choice.matrices]
        self._known = load_catalog(overlays, own=self.store.is_own)
        # A set that failed once must be open to another try.
        self._catalog = replace(self._known, proofs=())
        try:
            self._here = detect_host(self._catalog.nvidia).host
        except UnavailableError as error:
            if self._choice.target.require_gpu:
                raise
            progress(f"No kernel will run on a GPU: {error.message}")
            self._here = local_platform()
        folder = hashlib.sha256(bytes(self.store.folder.resolve())).hexdigest()[:16]
        self._scratch = paths.cache_dir() / "prove" / folder

    def run(self) -> list[Trial] | Refused:
        cpu = self._choice.host.cpu or any(pin.name.endswith("-cpu") for pin in self._pins)
        if self._choice.target.require_gpu and (cpu or not self._here.gpus):
            check_gpu_possible("cpu")
        if not self._options.every_train:
            request, solution = self._choose(self._pins, cpu=cpu)
            if solution is None:
                conflicts = find_conflicts(request, self._catalog)
                return Refused(headline="There is no such set to prove", conflicts=conflicts)
            with self.store.exclusively(self._progress), self._clean_scratch():
                return [self._try(request, solution)]
        with self.store.exclusively(self._progress):
            return list(self._every_train(only_cpu=cpu))

    def _every_train(self, *, only_cpu: bool) -> Iterator[Trial]:
        for train in sorted(self._catalog.trains, key=lambda t: t.fbgemm_gpu, reverse=True):
            minors = {
                "torch": train.torch,
                "fbgemm-gpu": train.fbgemm_gpu,
                "torchrec": train.torchrec,
            }
            pins = tuple(Requirement(f"{role}=={minors[role]}.*") for role in self._roles)
            if any(
                pin.specifier.is_disjoint(own.specifier)
                for pin in self._pins
                for own in pins
                if ROLE_OF[pin.name] == own.name and "+" not in str(pin.specifier)
            ):
                continue
            # One scratch cache for a train, whose two sets share their torch.
            with self._clean_scratch():
                for cpu in (True,) if only_cpu else (False, True):
                    request, solution = self._choose((*pins, *self._pins), cpu=cpu)
                    if solution is None:
                        why = find_conflicts(request, self._catalog)[0].message
                        kind = "CPU" if cpu else "CUDA"
                        yield Trial(label=f"train {train.fbgemm_gpu}, {kind}", obstacle=why)
                    else:
                        yield self._proved_before(request, solution) or self._try(request, solution)

    @contextlib.contextmanager
    def _clean_scratch(self) -> Iterator[None]:
        shutil.rmtree(self._scratch, ignore_errors=True)
        self._scratch.mkdir(parents=True)
        try:
            yield
        finally:
            shutil.rmtree(self._scratch, ignore_errors=True)

    def _choose(
        self, pins: tuple[Requirement, ...], *, cpu: bool
    ) -> tuple[Request, Solution | None]:
        """The set for the GPU that is here or described, or failing that for any GPU at all."""
        options = self._choice.host
        described = bool(options.gpus or options.host_files)
        if cpu or not described:
            options = replace(options, gpus=(), driver=None, host_files=(), cpu=True)
        hosts = describe_hosts(options, self._catalog.nvidia).hosts
        if any(host.amd for host in hosts):
            hint = "`gpustack resolve --install` checks a ROCm stack, and records nothing."
            raise UsageError("`matrix prove` has only NVIDIA's cards", hint)
        kinds = [hosts]
        if not cpu and not described:
            here = replace(hosts[0], gpus=self._here.gpus, driver=self._here.driver)
            kinds = [(here,)] * bool(here.gpus)
            if not self._choice.target.require_gpu:
                kinds.append((replace(hosts[0], gpus=(Gpu(),)),))
        for hosts in kinds:
            request = Request(hosts=hosts, roles=self._roles, pins=pins, source=self._choice.source)
            others = [] if options.python else other_pythons(request, self._catalog)
            for attempt in (request, *(changed(request, other) for other in others)):
                solution = solve(attempt, self._catalog)
                if solution and (attempt is request or _is_installed(attempt.hosts[0])):
                    return attempt, solution
        return request, None

    def _proved_before(self, request: Request, solution: Solution) -> Trial | None:
        cards = {gpu.sm for gpu in self._here.gpus if gpu in request.hosts[0].gpus}
        for proof in reversed(self._known.proofs):
            if all(holds(proof, build) for build in solution.stack.builds):
                if proof.result == "failed":
                    return None
                if cards <= {gpu.sm for gpu in proof.on.gpus}:
                    return Trial(label=str(solution.stack), stack=solution.stack, proof=proof)
        return None

    def _try(self, request: Request, solution: Solution) -> Trial:
        try:
            outcome = self._install(request, force=False)
            if isinstance(outcome, Refused):  # the GPU here cannot run it, but it may load
                outcome = self._install(request, force=True)
        except GpustackError as error:
            return Trial(label=str(solution.stack), obstacle=error.message)
        finally:
            shutil.rmtree(self._scratch / "set", ignore_errors=True)
        if isinstance(outcome, Refused):
            return Trial(label=str(solution.stack), obstacle=outcome.conflicts[0].message)
        assert outcome.installation
        stack, verdict, python = outcome.stack, outcome.installation.verdict, request.hosts[0]
        here = replace(
            self._here, python=Version(python.python_minor), free_threaded=python.free_threaded
        )
        proof = proof_from(stack, verdict, here, datetime.date.today())
        short = (
            self._choice.target.require_gpu and not stack.cpu and verdict["status"] == "unverified"
        )
        if proof is None or short:
            why = "; ".join(finding["message"] for finding in verdict["findings"])
            return Trial(label=str(stack), stack=stack, obstacle=why)
        proof = replace(
            proof, note=self._options.note, reason=proof.reason and self._general(proof.reason)
        )
        self._record(proof)
        return Trial(label=str(stack), stack=stack, proof=proof)

    def _install(self, request: Request, *, force: bool) -> Done | Refused:
        choice, folder = self._choice, self._scratch / "set"
        options = replace(
            choice,
            install=True,
            host=replace(choice.host, cpu=request.cpu),
            target=replace(choice.target, venv=folder / "venv", force=force, require_gpu=False),
        )
        task = Task(
            request=request,
            wanted=Requirements(requirements=self._pins),
            platform=request.hosts[0],
            out=folder / "lock",
            earlier=None,
            notices=(),
        )
        indexes = choose_indexes(choice.index)
        if not indexes.offline:  # gigabytes for each set, which the user's cache would keep
            indexes = replace(indexes, cache_dir=str(self._scratch / "uv"))
        folder.mkdir(exist_ok=True)
        return lock_and_install(options, task, self._catalog, indexes, self._progress)

    def _general(self, text: str) -> str:
        """Proofs are shared, so they name no folder of this machine."""
        return text.replace(str(self._scratch), "...").replace(f"{Path.home()}/", "~/")

    def _record(self, proof: Proof) -> None:
        def trial(each: Proof) -> tuple[object, ...]:
            return each.wheels, each.on.python_label, each.on.gpus

        others = [each for each in self.store.proofs() if trial(each) != trial(proof)]
        self.store.write_proofs([*others, proof])


def _is_installed(host: Host) -> bool:
    try:
        find_python(host.python_label, uv=None, env={}, progress=print)
    except ProblemError:
        return False
    return True
