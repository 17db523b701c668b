"""Whether a build's GPU code runs on a host, where either of them is AMD's."""

from collections.abc import Iterator

from resolver.model.build import Build
from resolver.model.finding import Finding, Notice
from resolver.model.host import Host

UNTESTED = Notice("rocm-untested", "gpustack's ROCm support has not run on real hardware.")


def check_rocm(host: Host, build: Build) -> Iterator[tuple[str, Finding]]:
    """Yield what stands against the build on each card, with the name of the rule.

    AMD's code has no counterpart of PTX, and serves only the targets that it names.
    """
    code = "arch-not-compiled"
    if not (build.rocm or build.cuda or build.fatbins):
        message = f"{build} holds no GPU code, and the host has {host.gpus[0]}"
        yield "cuda", Finding("fail", "cpu-build-on-gpu-host", message)
        return
    for gpu in dict.fromkeys(host.gpus):
        if bool(build.rocm) != bool(gpu.gfx):
            vendor = "AMD's" if build.rocm else "NVIDIA's"
            message = f"{build} is built for {vendor} GPUs, and the host has {gpu}"
            yield "arch", Finding("fail", code, message)
        elif build.gfx is None:
            message = f"Which GPUs {build} holds code for is not known"
            yield "arch", Finding("unknown", code, message)
        elif gpu.gfx not in build.gfx.split():
            held = build.gfx.replace(" ", ", ")
            message = f"{build} holds code for {held}, and the host has {gpu}"
            yield "arch", Finding("fail", code, message)
