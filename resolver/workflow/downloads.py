"""Read what an install has downloaded, before any of it is run."""

import re
from collections.abc import Sequence
from pathlib import Path

from resolver.errors import ProblemError
from resolver.lock.locker import RefutedError
from resolver.lock.store import Stored
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice

_OF_TORCH = re.compile(r"nvidia-|cuda-|(pytorch-)?triton|rocm")


class Downloads:
    """Called with the new site-packages. Raises RefutedError for a declared build that is unfit."""

    def __init__(self, stored: Stored, catalog: Catalog) -> None:
        self._stored, self._catalog = stored, catalog
        self.notices: list[Notice] = []

    def __call__(self, sites: Sequence[Path]) -> None:
        from resolver.measure.confirm import refute
        from resolver.measure.strangers import misfits

        lock = self._stored.lock
        if found := refute(lock.chosen, sites, lock.hosts, self._catalog):
            build, finding = found
            message = f"{build} is not what upstream declares: {finding.message}"
            hint = "Run `gpustack resolve --install` without `--source`, to solve without it."
            raise RefutedError([build], ProblemError(message, hint, finding.code))
        # NVIDIA's own libraries hold other kernels for each card, and torch has chosen them.
        known = {build.name for build in lock.builds}
        names = [*(pin.name for pin in self._stored.pins), *(each.name for each in lock.unhashed)]
        others = [name for name in names if name not in known and not _OF_TORCH.match(name)]
        unfit = misfits(others, sites, lock.builds[0], lock.hosts, self._catalog)
        self.notices = [
            Notice(
                each.code, f"{each.message}. It is not in the matrices, so it was not solved for"
            )
            for each in dict.fromkeys(unfit)
        ]
