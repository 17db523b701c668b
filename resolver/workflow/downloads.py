"""Read what an install has downloaded, before any of it is run."""

from collections.abc import Sequence
from pathlib import Path

from resolver.errors import ProblemError
from resolver.lock.locker import RefutedError
from resolver.lock.store import Stored
from resolver.model.catalog import Catalog
from resolver.model.finding import Notice


class Downloads:
    """Called with the new site-packages. Raises RefutedError for a declared build that is unfit."""

    def __init__(self, stored: Stored, catalog: Catalog) -> None:
        self._stored, self._catalog = stored, catalog
        self.notices: list[Notice] = []

    def __call__(self, sites: Sequence[Path]) -> None:
        from resolver.measure.confirm import refute

        lock = self._stored.lock
        if found := refute(lock.chosen, sites, lock.hosts, self._catalog):
            build, finding = found
            message = f"{build} is not what upstream declares: {finding.message}"
            hint = "Run `gpustack resolve --install` without `--source`, to solve without it."
            raise RefutedError([build], ProblemError(message, hint, finding.code))
