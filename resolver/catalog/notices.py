"""What a user should know about the matrices that an answer rests on."""

import datetime

from resolver.model.catalog import Catalog
from resolver.model.finding import Notice

# torch has a new minor release about this often.
_OLD_AFTER_DAYS = 90


def catalog_notices(catalog: Catalog, today: datetime.date) -> list[Notice]:
    """Return a notice if the user's own matrices are in use, and one if the matrices are old."""
    notices = []
    if catalog.refreshed:
        message = f"Your own matrices in `{catalog.refreshed}` are in use too"
        notices.append(Notice("own-matrices", message))
    if not catalog.listed:
        return notices
    listed = datetime.date.fromisoformat(catalog.listed)
    if (today - listed).days > _OLD_AFTER_DAYS:
        message = f"The matrices date from {listed}: `gpustack matrix refresh` adds newer releases"
        notices.append(Notice("old-matrices", message))
    return notices
