"""Find out before a build starts, and not hours into it, that it cannot succeed."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from uv import find_uv_bin

from resolver import paths
from resolver.build.plan import BuildPlan
from resolver.build.script import ScriptSetting
from resolver.index.uv_env import uv_environment
from resolver.model.catalog import Catalog
from resolver.runtime.environment.layout import ask
from resolver.runtime.environment.pythons import find_python
from resolver.runtime.environment.target import nearest_folder
from resolver.runtime.errors import ProblemError, UnavailableError, UsageError

_PRINT_INCLUDE_FOLDER = (
    "import json, sysconfig; print('\\ngpustack:' + json.dumps(sysconfig.get_path('include')))"
)


def check_output_folder(folder: Path, plan: BuildPlan, *, force: bool) -> None:
    """Raise if the folder cannot be made, or holds a wheel that the new one would displace."""
    for path in (folder, *folder.parents):
        if path.exists() and not path.is_dir():
            raise UsageError(f"`{folder}` is not a folder", "Name another with `--out`.")
    if force:
        return
    for wheel in sorted(folder.glob("*.whl")):
        if _is_same_release(wheel, plan):
            raise UsageError(
                f"`{wheel}` is there already, and a lock may hold its hash",
                "Name another folder with `--out`, or pass `--force` to replace it.",
            )


def _is_same_release(wheel: Path, plan: BuildPlan) -> bool:
    """Return whether the wheel is of the planned release, and installs on the planned Python."""
    try:
        name, version, _, tags = parse_wheel_filename(wheel.name)
    except InvalidWheelFilename:
        return False
    if name != plan.recipe.name or plan.release.version not in (None, version):
        return False
    interpreter = "cp" + plan.hosts[0].python_minor.replace(".", "")
    return any(tag.interpreter == interpreter or tag.abi in ("abi3", "none") for tag in tags)


def check_machine(
    plan: BuildPlan,
    setting: ScriptSetting,
    builds_dir: Path,
    catalog: Catalog,
    progress: Callable[[str], None],
) -> str:
    """Return the interpreter to build with, or raise an error that names all that is missing."""
    host = plan.hosts[0]
    missing = list(plan.missing)
    if host.machine != os.uname().machine:
        missing.append(f"an {host.machine} processor, as nothing is cross-compiled")
    if not shutil.which("bash"):
        missing.append("bash")

    python = setting.kept_python
    try:
        # Without uv, no Python is downloaded for a build that cannot start anyway.
        uv = None if missing else find_uv_bin()
        env = uv_environment(setting.indexes)
        python = python or find_python(host.python_label, uv=uv, env=env, progress=progress)
        include_folder = Path(ask(python, _PRINT_INCLUDE_FOLDER))
        if not (include_folder / "Python.h").is_file():
            missing.append(f"the headers of `{python}`, which Debian calls python3-dev")
    except ProblemError:
        missing.append(f"Python {host.python_label}")

    needed_mib = _needed_disk_mib(setting, catalog)
    free_mib = shutil.disk_usage(nearest_folder(builds_dir)).free // paths.MIB
    if free_mib < needed_mib:
        missing.append(
            f"about {needed_mib} MiB for `{builds_dir}`, which has {free_mib}: "
            "move `XDG_CACHE_HOME`"
        )

    if missing or python is None:
        listed = "".join(f"\n  - {lack}" for lack in missing)
        raise UnavailableError(
            f"To build {plan.release} for {plan.torch}, this machine lacks:{listed}",
            "Nothing was started. `--dry-run` prints the recipe as a script, to run elsewhere.",
            "missing-tool",
        )
    return python


def _needed_disk_mib(setting: ScriptSetting, catalog: Catalog) -> int:
    """Return the size of the scratch environment, which holds torch unless one is kept."""
    sizes = catalog.platform.disk_mib
    if setting.kept_python:
        return sizes["cuda_libraries"]
    return sizes["cuda_libraries"] + sizes["cuda_build"]
