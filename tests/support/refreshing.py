"""A train that is newer than the matrices, and `matrix refresh` to find it."""

from tests.support.world import (
    fbgemm_wheel,
    torch_wheel,
    torchrec_wheel,
)

NEW = {"torch": "2.90.0", "fbgemm-gpu": "1.80.0", "torchrec": "1.80.0"}


def publish(world, **fbgemm):
    return [
        torch_wheel(world.pypi, "2.90.0"),
        fbgemm_wheel(world.pypi, "1.80.0", **{"for_torch": "2.90"} | fbgemm),
        torchrec_wheel(world.pypi, "1.80.0"),
    ]


def refresh(world, *args):
    world.index.requests.clear()
    return world.gpustack("matrix", "refresh", "--json", *world.options[:2], *args)
