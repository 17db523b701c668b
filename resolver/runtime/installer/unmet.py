"""Find the requirements of other packages that an install in place has broken."""

from __future__ import annotations

import re

from resolver.runtime import process
from resolver.runtime.environment.layout import Layout
from resolver.runtime.installer.fetch import pip_command
from resolver.runtime.installer.job import InstallJob, InstallWarning
from resolver.runtime.pins import canonical

# A line of `uv pip check` or of `pip check`, with the name that is required.
_UNMET = re.compile(
    r"^(?:The package `.*` requires `|\S+ \S+ (?:has requirement|requires) )(?P<name>[\w.-]+)"
)


def unmet_requirements(job: InstallJob, layout: Layout) -> set[str] | None:
    """Return the tool's line for each requirement that is not met, or None if it cannot tell."""
    args = pip_command(job.tool, layout.python, "check")
    result = process.run(args, timeout_s=300, env={**job.tool.env, "NO_COLOR": "1"})
    if result.returncode not in (0, 1):
        return None
    output = result.stdout + result.stderr
    return {line for line in output.splitlines() if _UNMET.match(line)}


def newly_unmet(job: InstallJob, layout: Layout, before: set[str] | None) -> list[InstallWarning]:
    """Return a warning for each requirement that is not met now, and was met `before`."""
    after = unmet_requirements(job, layout)
    if before is None or after is None:
        message = "Whether the other packages' requirements are still met could not be checked"
        return [InstallWarning("breaks-requirement", message)]

    # uv does not look where a .pth file leads, and a clashing name's files are there all the same.
    present = {*job.plan.clashes, *layout.visible()}
    warnings = []
    for line in sorted(after - before):
        match = _UNMET.match(line)
        if match and "not installed" in line and canonical(match["name"]) in present:
            continue
        warnings.append(InstallWarning("breaks-requirement", line.rstrip(".")))
    return warnings
