"""The text of a lock's requirements.txt and requirements-unhashed.txt."""

import shlex
from collections.abc import Sequence

from resolver.lock import store
from resolver.lock.pages import page_urls
from resolver.model.indexes import PYG_INDEX, PYTORCH_INDEX
from resolver.model.lock import Lock
from resolver.runtime.pins import Pin


def render_requirements(lock: Lock, pins: Sequence[Pin], *, bundled: bool = False) -> str:
    host = lock.hosts[0]
    lines = [
        f"# {store.SIGNATURE} Do not edit: run `gpustack resolve` again.",
        f"# {lock.chosen} ({lock.stack.variant})",
        f"# For Python {host.python_label} on {host.machine}, with glibc {lock.glibc} or newer.",
        "# Install with `sh install.sh`, or with no kernel check:",
        f"#   pip install --no-deps {'--no-index -f wheels ' * bundled}-r {store.REQUIREMENTS}",
    ]
    lines += kept_lines(lock)
    if lock.unhashed:
        names = ", ".join(each.name for each in lock.unhashed)
        lines.append(f"# These have no hash, and are in {store.UNHASHED}: {names}")
    pages = dict.fromkeys(page_urls(lock.builds, PYTORCH_INDEX, PYG_INDEX).values())
    lines += [f"--find-links {page}" for page in pages if not bundled]
    return "\n".join([*lines, *(pin.line() for pin in pins)]) + "\n"


def kept_lines(lock: Lock) -> list[str]:
    heading = "# Not installed by this lock: the environment must hold these already."
    lines = [f"#   {name}=={version}" for name, version in lock.kept.items()]
    return [heading, *lines] if lines else []


def render_unhashed(lock: Lock) -> str:
    lines = [
        f"# {store.SIGNATURE} pip takes no unhashed line beside hashed ones, so these stand apart.",
        f"# From this folder: pip install --no-deps -r {store.UNHASHED}",
    ]
    for each in lock.unhashed:
        path = " ".join((each.path or "").splitlines())
        path = path if path.startswith("../") else f"./{path}"
        place = f"-e {shlex.quote(path)}" if each.editable else path
        lines.append(f"{each.name} @ {each.url}" if each.url else place)
    return "\n".join(lines) + "\n"
