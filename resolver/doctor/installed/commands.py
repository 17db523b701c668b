"""Commands for a fix, which act on this environment and get each package where it came from."""

import shlex
from collections.abc import Collection

from resolver.doctor.installed.environment import Environment
from resolver.doctor.installed.package import InstalledPackage

_REINSTALL = ("install", "--force-reinstall", "--no-deps", "--no-cache-dir")


def pip_command(environment: Environment, verb: str, *arguments: str) -> str:
    """Return a pip command that acts on this environment.

    A bare `pip` may be another environment's, and an environment that uv made has none.
    """
    python = environment.python
    if "pip" in environment.visible:
        return shlex.join([python, "-m", "pip", verb, *arguments])
    return shlex.join(["uv", "pip", verb, "--python", python, *arguments])


def install_again(package: InstalledPackage, environment: Environment) -> str:
    """Return a sentence that says how to install the same package again."""
    if package.distribution.from_conda:
        return "Install it again, with `conda install --force-reinstall`"
    version = package.version
    if package.origin:
        arguments = package.origin.arguments
    elif version and not version.local and not version.is_devrelease:
        arguments = [f"{package.name}=={version}"]
    else:
        return f"Install {package} again, from where it came"
    command = pip_command(environment, *_REINSTALL, *arguments)
    return f"Install it again, as with `{command}`"


def build_again(
    package: InstalledPackage, environment: Environment, capabilities: Collection[object]
) -> str:
    """Return a clause that says how to compile the package for these compute capabilities.

    It never names the package to an index. An index may have an unrelated package under the name
    of one that came from elsewhere, and it lacks the source of most CUDA packages.
    """
    variable = ""
    if capabilities:
        arch_list = ";".join(map(str, capabilities))
        variable = f"TORCH_CUDA_ARCH_LIST={shlex.quote(arch_list)} "
    origin = package.origin
    if origin and not origin.location.endswith(".whl"):
        command = pip_command(environment, *_REINSTALL, "--no-build-isolation", *origin.arguments)
        return f"build it again, as with `{variable}{command}`"
    command = pip_command(environment, *_REINSTALL, "--no-build-isolation", ".")
    return f"build it in a copy of its source, as with `{variable}{command}`"
