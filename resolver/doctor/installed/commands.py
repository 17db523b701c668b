"""Commands for a fix, which act on this environment and get each package where it came from."""

import shlex
from collections.abc import Collection

from resolver.doctor.installed.package import InstalledPackage
from resolver.doctor.installed.survey import Environment

_AGAIN = ("install", "--force-reinstall", "--no-deps", "--no-cache-dir")


def pip(environment: Environment, verb: str, *words: str) -> str:
    """A bare `pip` may be another environment's, and one that uv made has none."""
    python = environment.python
    if "pip" in environment.visible:
        return shlex.join([python, "-m", "pip", verb, *words])
    return shlex.join(["uv", "pip", verb, "--python", python, *words])


def install_again(package: InstalledPackage, environment: Environment) -> str:
    if package.distribution.from_conda:
        return "Install it again, with `conda install --force-reinstall`"
    version = package.version
    if not package.origin and (not version or version.local or version.is_devrelease):
        return f"Install {package} again, from where it came"
    words = package.origin or [f"{package.name}=={version}"]
    return f"Install it again, as with `{pip(environment, *_AGAIN, *words)}`"


def build_again(
    package: InstalledPackage, environment: Environment, cards: Collection[object]
) -> str:
    """An index may have a stranger's package under the name of one that came from elsewhere."""
    variable = f"TORCH_CUDA_ARCH_LIST={shlex.quote(';'.join(map(str, cards)))} " * bool(cards)
    origin = package.origin
    if origin and not origin[-1].endswith(".whl"):
        command = pip(environment, *_AGAIN, "--no-build-isolation", *origin)
        return f"build it again, as with `{variable}{command}`"
    # Nor has an index the source of most CUDA packages.
    command = pip(environment, *_AGAIN, "--no-build-isolation", ".")
    return f"build it in a copy of its source, as with `{variable}{command}`"
