"""Whether a build's CUDA code runs on a host's driver and cards."""

from collections.abc import Callable

from packaging.version import Version

from resolver.model.build import Build, Target, count_targets, parse_targets
from resolver.model.finding import Finding
from resolver.model.host import Driver, Gpu, Host
from resolver.model.nvidia import Nvidia

# A few kernels are always for some cards only: torch 2.8 holds sm_60 code in a fifth of its fat
# binaries and does not run on that card. Between these shares we do not know.
_COVERED, _NOT_COVERED = 0.75, 0.5


def runs_natively(target: Target, sm: Version) -> bool:
    if target.ptx or target.major != sm.major:
        return False
    return target.minor == sm.minor if target.suffix == "a" else target.minor <= sm.minor


def compiles_for(target: Target, sm: Version) -> bool:
    """Plain PTX serves every later card; with a suffix it reaches only as far as a cubin."""
    if target.suffix:
        return target.ptx and runs_natively(target._replace(ptx=False), sm)
    return target.ptx and (target.major, target.minor) <= (sm.major, sm.minor)


def _share(fatbins: dict[str, int], fits: Callable[[Target], bool]) -> float:
    held = sum(count for group, count in fatbins.items() if any(map(fits, parse_targets(group))))
    return held / sum(fatbins.values())


def main_targets(fatbins: dict[str, int]) -> list[Target]:
    least = _NOT_COVERED * sum(fatbins.values())
    return [target for target, count in count_targets(fatbins).items() if count >= least]


def check_has_cuda(host: Host, build: Build) -> Finding | None:
    if not host.gpus or build.pure or build.cuda or build.fatbins:
        return None
    message = f"{build} holds no CUDA code, and the host has {host.gpus[0]}"
    return Finding("fail", "cpu-build-on-gpu-host", message)


def check_arch(host: Host, gpu: Gpu, build: Build, nvidia: Nvidia) -> Finding | None:
    code, sm = "arch-not-compiled", gpu.sm
    fatbins = (build.on(host.machine) if build.source == "pytorch" else build).fatbins
    if host.os == "jetson" and build.source not in ("overlay", "installed"):
        message = f"{build} is not built for Jetson's {gpu}, which needs JetPack's own wheels"
        return Finding("fail", code, message)
    if build.read and not build.read.endswith((f"{host.machine}.whl", "-any.whl")):
        return _check_unread_machine(host, gpu, build)
    if sm is None:
        return Finding("unknown", code, f"{build} may not run on {gpu}, of unknown capability")
    if not fatbins:
        return Finding("unknown", code, f"Which GPUs {build} holds code for is not known")

    native = _share(fatbins, lambda target: runs_natively(target, sm))
    stated = (target for trap in build.traps for target in parse_targets(trap.built_for or ""))
    if native >= _COVERED or (native > _NOT_COVERED and any(runs_natively(t, sm) for t in stated)):
        return None
    usable = _share(fatbins, lambda t: runs_natively(t, sm) or compiles_for(t, sm))
    if usable >= _COVERED:
        return _check_ptx(host, gpu, build, nvidia)
    if usable > _NOT_COVERED:
        message = f"Only {usable:.0%} of the GPU code in {build} can run on {gpu}"
        return Finding("unknown", code, message)
    held = ", ".join(map(str, main_targets(fatbins))) or "no one GPU throughout"
    return Finding("fail", code, f"{build} holds code for {held}, and the host has {gpu}")


def _check_unread_machine(host: Host, gpu: Gpu, build: Build) -> Finding:
    """What was read from one processor's wheel says nothing of the GPU code in another's."""
    if any(trap.cpu_only_on == host.machine for trap in build.traps):
        message = f"The {host.machine} wheel of {build} is a CPU build"
        return Finding("fail", "cpu-build-on-gpu-host", message)
    declared = parse_targets(" ".join(trap.aarch64 or "" for trap in build.traps))
    known = gpu.sm if host.machine == "aarch64" and declared else None
    if known and not any(runs_natively(target, known) for target in declared):
        held = ", ".join(map(str, declared))
        message = f"The aarch64 wheel of {build} is built for {held}, and the host has {gpu}"
        return Finding("fail", "arch-not-compiled", message)
    message = f"The {host.machine} wheel of {build} has not been read, so its GPU code is not known"
    return Finding("unknown", "arch-not-compiled", message)


def _check_ptx(host: Host, gpu: Gpu, build: Build, nvidia: Nvidia) -> Finding:
    only = f"{build} has only PTX for {gpu}"
    offered = host.cuda or (host.driver and nvidia.native_cuda(host.driver))
    needed = nvidia.toolkit_of_ptx(build.ptx_isa) if build.ptx_isa else build.cuda
    if not offered or not needed or len(needed.release) < 2:
        return Finding("unknown", "ptx-too-new", f"{only}, which the driver may not compile")
    if offered < needed:
        message = f"{only}, which needs a CUDA {needed} driver; {host.driver} has CUDA {offered}"
        return Finding("fail", "ptx-too-new", message)
    return Finding("caveat", "depends-on-ptx", f"{only}, which the driver compiles at first use")


def driver_floor(host: Host, build: Build, nvidia: Nvidia) -> Driver | None:
    floors = nvidia.floors.get(build.cuda.major) if build.cuda else None
    if floors:
        floor = floors.windows if host.os == "wsl2" else floors.linux
    else:
        # Before CUDA 11, and for a major that we have not met, only the toolkit's own will do.
        fitting = [b for b, cuda in nvidia.branches.items() if build.cuda and cuda >= build.cuda]
        if not fitting:
            return None
        floor = Driver(str(min(fitting)))
    return nvidia.zstd_floor if build.zstd and not floor.at_least(nvidia.zstd_floor) else floor


def check_driver(host: Host, build: Build, nvidia: Nvidia) -> Finding | None:
    code, floor = "driver-too-old", driver_floor(host, build, nvidia)
    if build.cuda is None:
        return Finding("unknown", code, f"Which CUDA {build} was built for is not known")
    built = f"{build} is built for CUDA {build.cuda}"
    if host.driver is None:
        return Finding("unknown", code, f"{built}, and the host's driver is not known")
    native = nvidia.native_cuda(host.driver)
    if floor is None:
        if native and host.driver.branch <= max(nvidia.branches):
            return Finding("fail", code, f"{built}, and driver {host.driver} has CUDA {native}")
        return Finding("unknown", code, f"{built}, whose oldest driver is not known")

    if host.driver.at_least(floor):
        if native and (host.cuda or native) < build.cuda:
            message = (
                f"Driver {host.driver} has CUDA {host.cuda or native}, and runs CUDA {build.cuda} "
                "builds by minor-version compatibility: PTX and some newer calls are out of reach"
            )
            return Finding("warning", "driver-older-than-toolkit", message)
        return None
    packed = " and compressed with zstd" if floor is nvidia.zstd_floor else ""
    needs = f"{built}{packed}, which needs driver {floor} or newer; the host has {host.driver}"
    if host.cuda and native and host.cuda > native and host.cuda >= build.cuda:
        message = f"{needs}. It reports CUDA {host.cuda}, so this depends on cuda-compat"
        return Finding("caveat", "depends-on-forward-compatibility", message)
    return Finding("fail", code, needs)


def check_driver_knows_card(host: Host, gpu: Gpu, nvidia: Nvidia) -> Finding | None:
    """No wheel helps a card that its driver cannot run. Only a described host gets this wrong."""
    family = next((known for known in nvidia.architectures if known.sm == gpu.sm), None)
    if family is None or host.driver is None or host.os == "jetson":
        return None
    # Windows numbers run on past their branch: 581 belongs to 580.
    branch = nvidia.branch_of(host.driver) or host.driver.branch
    if family.first_branch and host.driver.branch < family.first_branch:
        message = f"{gpu} needs driver {family.first_branch} or newer; the host has {host.driver}"
        return Finding("fail", "driver-too-old", message)
    if family.last_branch and branch > family.last_branch:
        message = f"The last driver for {gpu} is {family.last_branch}; the host has {host.driver}"
        return Finding("fail", "driver-too-new", message)
    return None
