"""What `gpustack remove` adds to a resolve, once the new lock is known."""

from collections.abc import Sequence

from msgspec.structs import replace

from resolver.install.options import InstallOptions
from resolver.lock.store import StoredLock
from resolver.model.finding import Notice
from resolver.resolve.options import ResolveOptions
from resolver.runtime.pins import canonical


def with_removals(
    options: ResolveOptions, earlier: StoredLock | None, new: StoredLock
) -> InstallOptions:
    """Tell an install in place what to take out, as it otherwise only adds and replaces."""
    if not options.remove or earlier is None:
        return options.target
    return replace(
        options.target,
        unwanted=tuple(sorted(earlier.names - new.names)),
        named_for_removal=tuple(map(canonical, options.remove)),
    )


def staying_notices(removed: Sequence[str], new: StoredLock) -> list[Notice]:
    """Return a warning for each removed package that the new lock still holds."""
    return [
        Notice(
            "not-left-out", f"{name} is no longer asked for, and stays as another package needs it"
        )
        for name in map(canonical, removed)
        if name in new.names
    ]
