"""install.sh: the standalone installer's source and a lock's facts, in one shell script."""

import json
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from resolver.lock.pages import pyg_pages, torch_pages
from resolver.lock.problem import clashing
from resolver.lock.store import SIGNATURE
from resolver.model import codec
from resolver.model.catalog import Catalog
from resolver.model.host import Driver, Gpu
from resolver.model.indexes import PYG_INDEX, PYTORCH_INDEX
from resolver.model.lock import Lock
from resolver.rules.fit import check_card
from resolver.rules.gpu import driver_floor
from resolver.runtime.installer.job import InstallPlan
from resolver.runtime.scratch import SCRIPT_PREFIX

_PACKAGE = Path(__file__).parents[1]
_END = "END_OF_GPUSTACK_FILE"
_HEAD = f"""\
#!/bin/sh
# {SIGNATURE} Installs the lock beside it, runs real kernels, and leaves the environment
# as it was if they fail. It needs Python 3.7 or later, and uses uv if that is on PATH, else pip.
# `sh install.sh --help` lists the options. Below are the lock's facts, and then the
# installer that gpustack itself uses.
# The next line runs a copy that was saved with CRLF line ends. Its closing remark takes the CR.
if grep -q "$(printf '\\r')" "$0"; then eval "$(sed '1,/^if/d' "$0" | tr -d '\\r')"; exit; fi #
# Within braces, a copy that is cut short is a syntax error, and none of it runs.
{{
set -eu
python=
for name in python3 python@PYTHON@ python; do
    if "$name" -B -c 'import sys; sys.exit(sys.version_info < (3, 7))' 2>/dev/null; then
        python=$name
        break
    fi
done
if [ -z "$python" ]; then
    echo "error: The lock is for Python @PYTHON@, and no Python 3.7 or later is on PATH" >&2
    exit 1
fi
work=$(mktemp -d "${{TMPDIR:-/tmp}}/{SCRIPT_PREFIX}XXXXXXXX") || exit 3
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
for part in checks environment index installer transaction; do
    mkdir -p "$work/resolver/runtime/$part"
done
"""
_TAIL = """
main='import atexit, shutil, sys; sys.path.insert(0, sys.argv.pop(1))
atexit.register(shutil.rmtree, sys.path[0], ignore_errors=True)
from resolver.runtime.installer.launch import launch
sys.exit(launch(*sys.argv[1:]))'
# Python takes our place, so that a signal for this script stops the install.
exec "$python" -I -B -c "$main" "$work" "$0" "$work/facts.json" "$@"
}
"""


def plan_of(lock: Lock, catalog: Catalog) -> InstallPlan:
    sizes = catalog.platform.disk_mib
    builds = [build for build in lock.builds if build.source != "installed"]
    needs_runtime = "torch" not in lock.kept and (
        any(line.startswith(("nvidia-", "cuda-")) for build in builds for line in build.requires)
        or any(b.variant != "cpu" and b.evidence == "declared" and not b.companion for b in builds)
    )
    unpacked = [
        b.unpacked_mib
        or sizes["cuda_build" if b.variant != "cpu" else "cpu_build"] * (not b.companion)
        for b in builds
    ]
    rivals = tuple(b.role for b in builds if b.role != "torch" and not b.companion)
    return InstallPlan(
        python=lock.hosts[0].python_label,
        variant=lock.stack.variant,
        cpu_asked=lock.cpu_asked,
        pages=list(torch_pages(lock.builds).values()),
        pyg_pages=pyg_pages(lock.builds),
        preloads=[name for build in lock.builds for trap in build.traps for name in trap.preloads],
        disk_mib=sum(unpacked) + sizes["cuda_libraries"] * needs_runtime,
        unhashed=[{k: getattr(each, k) for k in each.__struct_fields__} for each in lock.unhashed],
        signatures=[{k: v for k, v in row.items() if k != "id"} for row in catalog.signatures],
        stack=[build.name for build in builds],
        clashes=[n for n in clashing(lock.chosen, catalog.clashes) if n.startswith(rivals)],
        kept=lock.kept,
        request=codec.plain(lock.request),
        from_pypi=[build.name for build in builds if build.source == "pypi"],
    )


def fits_of(lock: Lock, catalog: Catalog) -> dict[str, Any]:
    """The rules' verdicts, worked out ahead for every card that we know."""
    host, nvidia = lock.hosts[0], catalog.nvidia
    fits: dict[str, Any] = {"machine": host.machine, "glibc": str(lock.glibc), "driver": None}
    if host.amd:
        known = [set(build.gfx.split()) for build in lock.builds if build.gfx]
        return fits | {"gfx": sorted(set.intersection(*known)) if known else None}
    if lock.chosen.cpu:
        return fits
    builds = [build for build in lock.builds if not build.pure]
    floors = [floor for build in builds if (floor := driver_floor(host, build, nvidia))]
    floor = max(floors, key=lambda driver: driver.parts, default=Driver("100"))
    # A host that the lock was made for fits it, if only through cuda-compat.
    drivers = [floor, *(each.driver for each in lock.hosts if each.gpus and each.driver)]
    newest = replace(host, driver=Driver(str(max(nvidia.branches))), cuda=None)
    cards = sorted({family.sm for family in nvidia.architectures} | set(nvidia.gpus.values()))
    unfit: dict[str, str] = {}  # compute capability: the cause code
    for sm in cards:
        for build in builds:
            for _, finding in check_card(newest, Gpu(sm=sm), build, nvidia):
                if finding.status == "fail":
                    unfit.setdefault(str(sm), finding.code)
    return fits | {"driver": min(drivers, key=lambda d: d.parts)[:], "unfit_cards": unfit}


def render_script(lock: Lock, catalog: Catalog, *, bundled: bool = False) -> str:
    plan = plan_of(lock, catalog)
    facts: dict[str, Any] = {
        "fits": fits_of(lock, catalog),
        "torch_index_url": PYTORCH_INDEX,
        "pyg_index_url": PYG_INDEX,
        "plan": plan._asdict(),
    }
    facts["stack"] = {b.name: str(b.version) for b in lock.builds if b.source != "installed"}
    facts |= {"bundled": True} if bundled else {}
    sources = [_PACKAGE / "__init__.py", *sorted(_PACKAGE.glob("runtime/**/*.py"))]
    # JSON escapes line breaks, so no text of the user's can end its here-document.
    files = {"facts.json": json.dumps(facts, indent=1) + "\n"}
    files |= {str(p.relative_to(_PACKAGE.parent)): p.read_text(encoding="utf-8") for p in sources}
    documents = [
        f"\ncat >\"$work/{name}\" <<'{_END}'\n{text}{_END}\n" for name, text in files.items()
    ]
    return _HEAD.replace("@PYTHON@", plan.python) + "".join(documents) + _TAIL
