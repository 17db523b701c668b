"""The steps that build an image, which the Dockerfile and the Apptainer definition share."""

import json
import shlex
from collections.abc import Mapping, Sequence
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from resolver.export.bases import Images, choose_base, load_images, system_packages
from resolver.export.sources import locked_url
from resolver.export.subject import ExportedLock, public_pin
from resolver.lock.pages import page_urls
from resolver.model.finding import Notice
from resolver.rules.gpu import driver_floor
from resolver.runtime.environment.distributions import PRELOAD
from resolver.runtime.errors import UsageError
from resolver.runtime.installer.fresh import preload_line
from resolver.runtime.pins import Pin

VENV, HOME, SECRETS, PIP_CACHE = "/opt/venv", "/opt/gpustack", "/run/secrets", "/var/cache/pip"
SECRET_NAMES = ("netrc", "pip.conf", "ca.pem")
CHECK = "gpustack-verify"
END = "END_OF_GPUSTACK_FILE"
_PACKAGE = Path(__file__).parents[1]
_CARRIED = (
    "__init__.py", "runtime/__init__.py", "runtime/errors.py", "runtime/interrupts.py",
    "runtime/process.py", "runtime/redaction.py", "runtime/checks/__init__.py",
    "runtime/checks/causes.py", "runtime/checks/runner.py", "runtime/checks/probe.py",
    "runtime/checks/driver_stubs.py", "runtime/background.py", "runtime/disk.py",
    "runtime/scratch.py",
)  # fmt: skip
_CARRIED_TO_FETCH = (
    "runtime/environment/__init__.py", "runtime/environment/direct_urls.py", "runtime/pins.py",
    "runtime/variables.py",
)  # fmt: skip
_PIP_INSTALL = f"""\
#!/bin/sh
set -eu
case "${{PIP_INDEX_URL:-}} ${{TORCH_INDEX_URL:-}} ${{PYG_INDEX_URL:-}}" in *@* | *\\?*)
    echo "error: An image records its build arguments: use the secret netrc or pip.conf" >&2
    exit 2
esac
HOME=$(mktemp -d)
export HOME
trap 'rm -rf "$HOME"' EXIT
if [ -f {SECRETS}/netrc ]; then ln -s {SECRETS}/netrc "$HOME/.netrc"; fi
if [ -f {SECRETS}/pip.conf ]; then export PIP_CONFIG_FILE={SECRETS}/pip.conf; fi
ca={SECRETS}/ca.pem
if [ -f "$ca" ]; then export PIP_CERT="$ca" GIT_SSL_CAINFO="$ca"; fi
"""


class Write(NamedTuple):
    path: str
    text: str
    executable: bool = False


class Run(NamedTuple):
    commands: Sequence[str]
    fetches: bool = False  # it needs the secrets, pip's cache and the folders of wheels
    folders: Sequence[str] = ()  # the names of further folders that it reads
    variables: Sequence[str] = ()  # the names of further secrets that it reads


Step = Write | Run | str  # text is a comment


class ImageRecipe(NamedTuple):
    base: str
    platform: str
    arguments: dict[str, str]  # of the build, with their defaults
    folders: dict[str, str]  # a name, and the folder of the building machine that it stands for
    wheel_folders: list[str]  # some of those names
    steps: list[Step]
    notices: list[Notice]


def mount_point(name: str) -> str:
    return f"/run/gpustack/{name}"


def make_recipe(subject: ExportedLock, base_image: str | None) -> ImageRecipe:
    lock, given, images = subject.lock, subject.sources, load_images()
    if subject.host.machine not in images.platforms:
        raise UsageError(f"No container platform is known for {subject.host.machine}")
    _check_reachable(subject)
    wheels = {f"wheels-{at}": folder for at, folder in enumerate(given.folders, 1)}
    projects = {f"src-{each.name}": subject.path_of(each) for each in lock.unhashed if each.path}
    arguments = {"PIP_INDEX_URL": given.index_url or ""}
    if subject.builds_from("pytorch"):
        arguments["TORCH_INDEX_URL"] = given.torch_index_url
    if subject.builds_from("pyg"):
        arguments["PYG_INDEX_URL"] = given.pyg_index_url
    compiled = [build.name for build in lock.builds if not build.pure]
    patterns = [*compiled, *images.large]
    pins = [pin for pin in subject.pins if pin.name not in subject.variable_lines]
    large = [pin for pin in pins if any(fnmatch(pin.name, each) for each in patterns)]
    steps = [
        *_system(subject, images),
        Write(f"{HOME}/pip-install", _pip_script(subject, list(wheels)), executable=True),
        *_layer("large", "The large wheels, which a change to the others leaves cached.", large),
        *_layer("others", "The other wheels.", [pin for pin in pins if pin not in large]),
        *_unhashed(subject),
        *_preload(subject),
        *_check(subject),
    ]
    return ImageRecipe(
        base=choose_base(lock, images, base_image),
        platform=images.platforms[subject.host.machine],
        arguments=arguments,
        folders=wheels | projects,
        wheel_folders=list(wheels),
        steps=steps,
        notices=_notices(subject),
    )


def _check_reachable(subject: ExportedLock) -> None:
    given = subject.sources
    for url in (*given.remote, given.torch_index_url, given.pyg_index_url):
        if url.startswith("file:"):
            raise UsageError(
                f"An image's build cannot see the index `{url}`",
                "Serve it over HTTP, or name a folder of wheels with `--find-links`.",
            )
    for package in subject.lock.unhashed:
        # A variable may hold the scheme, which then shows only in the build.
        url = package.url or ""
        scheme = url.rpartition("://")[0]
        if scheme and scheme not in ("git+https", "git+http"):
            raise UsageError(
                f"An image's build cannot reach {package.name} at `{locked_url(url)}`",
                "Lock it by its `git+https` address, or as a folder.",
            )


def _system(subject: ExportedLock, images: Images) -> list[Step]:
    host = subject.host
    packages = system_packages(subject.lock, images)
    packages += ["git"] * any(package.url for package in subject.lock.unhashed)
    refusal = f'echo "error: The lock is for {host.machine}" >&2; exit 1;'
    commands = [f'if [ "$(uname -m)" != {host.machine} ]; then {refusal} fi']
    if packages:
        commands += [
            "apt-get update",
            f"apt-get install -y --no-install-recommends {' '.join(packages)}",
            "rm -rf /var/lib/apt/lists/*",
        ]
    return [Run([*commands, f"python{host.python_label} -m venv {VENV}"])]


def _pip_script(subject: ExportedLock, wheel_folders: Sequence[str]) -> str:
    given = subject.sources
    links = [*map(mount_point, wheel_folders), *given.pages]
    pages = page_urls(subject.lock.builds, "$TORCH_INDEX_URL", "$PYG_INDEX_URL")
    words = [
        f"{VENV}/bin/python -m pip install --no-deps --no-input --disable-pip-version-check",
        *(f"--extra-index-url {shlex.quote(url)}" for url in given.extra_index_urls),
        *(f"--find-links {shlex.quote(link)}" for link in links),
        *(f'--find-links "{page}"' for page in dict.fromkeys(pages.values())),
        '"$@"',
    ]
    return _PIP_INSTALL + " \\\n    ".join(words) + "\n"


def _layer(name: str, comment: str, pins: Sequence[Pin]) -> list[Step]:
    if not pins:
        return []
    path = f"{HOME}/{name}.txt"
    # `==1.0` would also take a `1.0+cpu` that lies in some folder of links.
    text = "".join(public_pin(pin).line("===") + "\n" for pin in pins)
    install = Run([f"{HOME}/pip-install --require-hashes -r {path}"], fetches=True)
    return [comment, Write(path, text), install]


def _unhashed(subject: ExportedLock) -> list[Step]:
    steps: list[Step] = []
    for package in subject.lock.unhashed:
        if package.name in subject.variable_lines:
            continue
        steps.append(f"{package.name}, which no hash can pin.")
        if package.url:
            line = shlex.quote(f"{package.name} @ {locked_url(package.url)}")
            steps.append(Run([f"{HOME}/pip-install {line}"], fetches=True))
            continue
        # A build writes into its source, which is mounted read-only.
        name, copy = f"src-{package.name}", f"{HOME}/source"
        commands = [f"cp -R {mount_point(name)} {copy}", f"{HOME}/pip-install {copy}"]
        steps.append(Run([*commands, f"rm -rf {copy}"], fetches=True, folders=[name]))
    return steps


def _with_variables(subject: ExportedLock) -> list[Step]:
    """Install the packages with variables. This needs the scrubber among the check's files."""
    if not subject.variables:
        return []
    hashes = {pin.name: pin.hashes for pin in subject.pins}
    text = ""
    for name, line in subject.variable_lines.items():
        options = [f"--hash=sha256:{digest}" for digest in hashes.get(name, ())]
        text += " ".join([line, *options]) + "\n"
    sources = {f"resolver/{name}": name for name in _CARRIED_TO_FETCH}
    sources["fetch.py"] = "export/image_fetch.py"
    listing = f"{HOME}/variables.txt"
    command = f"{VENV}/bin/python -E -s -B {HOME}/fetch.py {HOME}/pip-install {SECRETS} {listing}"
    return [
        "The packages whose addresses hold variables, which the build's secrets give values.",
        *_carried(sources),
        Write(listing, text),
        Run([command], fetches=True, variables=subject.variables),
    ]


def _carried(sources: Mapping[str, str]) -> list[Step]:
    """Copy files of ours into the image. `sources` gives each one's path in our package."""
    return [
        Write(f"{HOME}/{name}", (_PACKAGE / source).read_text(encoding="utf-8"))
        for name, source in sources.items()
    ]


def _preload(subject: ExportedLock) -> list[Step]:
    site = Path(f"{VENV}/lib/python{subject.host.python_label}/site-packages")
    libraries = [site / name for trap in subject.traps for name in trap.preloads]
    if not libraries:
        return []
    hook = Write(str(site / PRELOAD), preload_line(libraries, Path(VENV)))
    return ["Libraries that the stack installs, and does not find by itself.", hook]


def _check(subject: ExportedLock) -> list[Step]:
    facts = {
        "cpu": subject.lock.chosen.cpu,
        "cpu_asked": subject.lock.cpu_asked,
        "locked": {pin.name: pin.version for pin in subject.pins if pin.version},
        "signatures": subject.catalog.signatures,
    }
    # `{{` can only stand inside a string, where Apptainer would take it for a build argument.
    facts_text = json.dumps(facts, indent=1).replace("{{", r"{\u007b") + "\n"
    sources = {f"resolver/{name}": name for name in _CARRIED}
    sources["__main__.py"] = "export/image_check.py"
    launcher = f'#!/bin/sh\nexec {VENV}/bin/python -I -B {HOME} "$@"\n'
    return [
        f"The files from here on are `{CHECK}`: gpustack's kernel check.",
        *_carried(sources),
        *_with_variables(subject),
        Write(f"{VENV}/bin/{CHECK}", launcher, executable=True),
        Write(f"{HOME}/facts.json", facts_text),
    ]


def _notices(subject: ExportedLock) -> list[Notice]:
    lock, nvidia = subject.lock, subject.catalog.nvidia
    notices = [
        Notice("not-editable", f"{package.name} is copied into the image, and is not editable")
        for package in lock.unhashed
        if package.editable
    ]
    if subject.host.amd:
        message = (
            "The image is not set up for ROCm: `--gpus` and `--nv` pass on NVIDIA's cards alone, "
            "and it has never run on AMD's"
        )
        notices.append(Notice("rocm-untested", message))
    for host in lock.hosts:
        floors = [driver_floor(host, build, nvidia) for build in lock.builds if host.gpus]
        if host.driver and any(floor and not host.driver.at_least(floor) for floor in floors):
            message = (
                f"Driver {host.driver} runs this lock only with cuda-compat: add it to the image"
            )
            notices.append(Notice("needs-cuda-compat", message))
    return list(dict.fromkeys(notices))
