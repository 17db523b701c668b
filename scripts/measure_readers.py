"""Print the table of docs/limits.md: each reader's cost at a usual size, and at ten times that.

Nothing is downloaded. Exits 1 if ten times the input takes over ten times the time or the memory.
Arguments confine it to the rows whose names hold one of them.
"""

import hashlib
import itertools
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import _core as some_library

from scripts.benchmark.reading import FLEET_CARDS, write_fleet, write_log
from scripts.benchmark.timing import GPUSTACK, H100

ROUNDS = 3
HOST = (*H100, "--python", "3.12", "--glibc", "2.35", "--machine", "x86_64")
LOCK = Path(__file__).parents[1] / "lockfiles/reference/sm90-r580-py312"
DECIDE = ("resolve", "--dry-run", *HOST)
JUDGE = ("doctor", *HOST, "--lock", "input")
FETCH = ("inspect", "p==1", "--cpu", "--index-url", "index")
WHEEL = "p-1-py3-none-any.whl"
STACK = {"torch": "2.8.0", "fbgemm-gpu": "1.3.0", "torchrec": "1.3.0"}
FILES_EACH = 10


class Reader(NamedTuple):
    name: str
    usual: int
    unit: str
    write: Callable[[Path, int], object]  # `input`, in the folder where the command runs
    args: Sequence[str]
    status: int = 0
    cached: bool = True  # False: the matrices are parsed on every run


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def packages(size: int) -> dict[str, str]:
    return STACK | {f"p{number}": "1.0" for number in range(size)}


def wheels(name: str, version: str) -> list[tuple[str, str]]:
    """Each file's name and hash."""
    stem = f"{name.replace('-', '_')}-{version}"
    names = [f"{stem}-cp3{n}-cp3{n}-manylinux_2_28_x86_64.whl" for n in range(5, 5 + FILES_EACH)]
    return [(each, digest(each)) for each in names]


def pins(versions: dict[str, str]) -> str:
    return "".join(
        f"{name}=={version}"
        + "".join(f" \\\n    --hash=sha256:{sha256}" for _, sha256 in wheels(name, version))
        + "\n"
        for name, version in versions.items()
    )


def others(size: int) -> str:
    return pins({name: version for name, version in packages(size).items() if name not in STACK})


def write_kinds(path: Path, size: int) -> None:
    with path.open("w") as file:
        for number, card in zip(range(size), itertools.cycle(FLEET_CARDS)):
            host = {"driver": f"570.{number}.10", "gpus": [card], "python": "3.12", "glibc": "2.35"}
            print(json.dumps(host | {"machine": "x86_64"}), file=file)


def write_project(path: Path, size: int) -> None:
    lines = json.dumps([f"p{number}>=1.0" for number in range(size)], indent=4)
    path.with_name("pyproject.toml").write_text(f"[tool.gpustack]\nrequirements = {lines}\n")


def write_own_lock(path: Path, size: int) -> None:
    shutil.copytree(LOCK, path)
    with (path / "requirements.txt").open("a") as file:
        file.write(others(size))


def write_uv_lock(path: Path, size: int) -> None:
    names = list(packages(size))
    with path.open("w") as file:
        file.write('version = 1\nrequires-python = ">=3.10"\n')
        file.write('[[package]]\nname = "app"\nversion = "1"\nsource = { virtual = "." }\n')
        file.write('dependencies = [{ name = "torch" }]\n[package.optional-dependencies]\n')
        file.writelines(f'e{n} = [{{ name = "p{n}" }}]\n' for n in range(size // 30))
        for at, (name, version) in enumerate(packages(size).items(), start=1):
            marker = f"python_full_version >= '3.{at % 11}'"
            edges = (f'{{ name = "{each}", marker = "{marker}" }}' for each in names[at : at + 3])
            listed = (
                f'{{ url = "https://files.example/{wheel}", hash = "sha256:{sha256}" }},\n'
                for wheel, sha256 in wheels(name, version)
            )
            file.write(f'[[package]]\nname = "{name}"\nversion = "{version}"\n')
            file.write('source = { registry = "https://mirror.example/simple" }\n')
            file.write(f"dependencies = [{', '.join(edges)}]\nwheels = [\n{''.join(listed)}]\n")


def write_poetry_lock(path: Path, size: int) -> None:
    with path.open("w") as file:
        for name, version in packages(size).items():
            listed = (f'{{file = "{w}", hash = "sha256:{h}"}},\n' for w, h in wheels(name, version))
            file.write(f'[[package]]\nname = "{name}"\nversion = "{version}"\n')
            file.write(f'groups = ["main"]\nfiles = [\n{"".join(listed)}]\n')
        file.write('[metadata]\nlock-version = "2.1"\n')


def write_pylock(path: Path, size: int) -> None:
    with path.open("w") as file:
        file.write('lock-version = "1.0"\ncreated-by = "uv"\n')
        for name, version in packages(size).items():
            listed = (
                f'{{ url = "https://files.example/{wheel}", hashes = {{ sha256 = "{h}" }} }},\n'
                for wheel, h in wheels(name, version)
            )
            file.write(f'[[packages]]\nname = "{name}"\nversion = "{version}"\n')
            file.write(f"wheels = [\n{''.join(listed)}]\n")


def write_overlay(path: Path, size: int) -> None:
    path.mkdir()
    for number in range(size):
        version = f"1.3.0+build{number}"
        wheel = f"fbgemm_gpu-{version}-cp312-cp312-manylinux_2_28_x86_64.whl"
        build: dict[str, object] = {"name": "fbgemm-gpu", "version": version, "source": "overlay"}
        build |= {"evidence": "measured", "cuda": "12", "fatbins": {"sm_80 sm_90a": 400}}
        build |= {"read": wheel, "files": {wheel: digest(wheel)}}
        (path / f"{number}.yaml").write_text(json.dumps({"schema": 1, "builds": [build]}))


def write_companion(path: Path, size: int) -> None:
    releases = [{"version": f"1.{n}", "torch": [f"2.{n % 12}.0"]} for n in range(size)]
    facts: dict[str, object] = {"name": "fast-ops", "index": "pytorch", "oldest": "1.0"}
    facts |= {"references": ["Its README"], "releases": releases, "targets": [{}]}
    path.write_text(json.dumps({"schema": 1, "companions": [facts]}))


def write_wheel(path: Path, size: int) -> None:
    """One file in a hundred is a real library."""
    with zipfile.ZipFile(path.with_name(WHEEL), "w", zipfile.ZIP_DEFLATED) as wheel:
        wheel.writestr("p-1.dist-info/METADATA", "Name: p\nVersion: 1\n")
        for number in range(size):
            wheel.writestr(f"p/m{number}.py", digest(number) * 50)
            if number % 100 == 99:
                wheel.write(some_library.__file__, f"p/lib{number}.so")


def write_index(path: Path, size: int) -> None:
    page = path.with_name("index") / "p/index.html"
    page.parent.mkdir(parents=True)
    write_wheel(page, 0)
    older = (each for number in range(size // FILES_EACH) for each in wheels("p", f"0.{number}"))
    links = (f'<a href="{wheel}#sha256={sha256}">{wheel}</a><br/>\n' for wheel, sha256 in older)
    page.write_text(f'{"".join(links)}<a href="{WHEEL}">{WHEEL}</a>')


def write_settings(path: Path, size: int) -> None:
    write_index(path, 0)
    urls = [f"https://mirror.example/team{number}/simple" for number in range(size)]
    tables = (
        f'[[index]]\nname = "i{n}"\nurl = "{u}"\nexplicit = true\n' for n, u in enumerate(urls)
    )
    path.with_name("uv.toml").write_text("".join(tables))
    path.with_name("pip.conf").write_text(f"[global]\nextra-index-url = {' '.join(urls)}\n")


def write_bundle(path: Path, size: int) -> None:
    """Its last file is altered, so that `install` reads all of it and then stops."""
    shutil.copytree(LOCK, path)
    for name in ("bin/uv", "install.sh", *(f"wheels/p{n}-1-py3-none-any.whl" for n in range(size))):
        (path / name).parent.mkdir(exist_ok=True)
        (path / name).write_bytes(bytes(100_000))
    files = sorted(each for each in path.rglob("*") if each.is_file())
    lines = (
        f"{hashlib.sha256(f.read_bytes()).hexdigest()}  {f.relative_to(path)}\n" for f in files
    )
    (path / "SHA256SUMS").write_text("".join(lines))
    files[-1].write_bytes(b"")


def write_pins(path: Path, size: int) -> None:
    path.write_text(others(size))


FLEET, OVERLAID = ("resolve", "--dry-run", "--host", "input"), (*DECIDE, "--matrix", "input")
READERS = (
    Reader("Host file", 500, "hosts of 20 kinds", write_fleet, FLEET),
    Reader("Host file", 20, "kinds of host", write_kinds, FLEET),
    Reader("Requirements", 300, "pins", write_pins, (*DECIDE, "-r", "input")),
    Reader("Constraints", 300, "pins", write_pins, (*DECIDE, "-c", "input")),
    Reader("pyproject.toml", 100, "requirements", write_project, DECIDE),
    Reader("gpustack's lock", 300, "packages", write_own_lock, JUDGE),
    # Inconclusive, as their hashes are made up.
    Reader("uv.lock", 300, "packages, 10 extras", write_uv_lock, JUDGE, 3),
    Reader("poetry.lock", 300, "packages", write_poetry_lock, JUDGE, 3),
    Reader("pylock.toml", 300, "packages", write_pylock, JUDGE, 3),
    Reader("Overlay", 30, "wheels", write_overlay, OVERLAID, cached=False),
    Reader("Companion", 30, "releases", write_companion, (*OVERLAID, "fast-ops"), cached=False),
    Reader("Report", 2, "MB", write_log, ("doctor", "--report", "input"), 1),
    Reader("Wheel", 2000, "files, 20 libraries", write_wheel, ("inspect", WHEEL, "--cpu")),
    Reader("Index page", 2000, "files", write_index, FETCH),
    Reader("uv.toml, pip.conf", 10, "indexes each", write_settings, FETCH),
    Reader("Bundle", 100, "wheels of 100 kB", write_bundle, ("install", "input", "--offline"), 1),
)


def run(reader: Reader, folder: Path) -> tuple[float, float]:
    """Seconds of CPU, which a busy machine hardly changes, and the peak memory in MB."""
    if not reader.cached:
        shutil.rmtree(folder / ".cache", ignore_errors=True)
    env = {"PATH": os.defpath, "HOME": str(folder), "PIP_CONFIG_FILE": str(folder / "pip.conf")}
    env |= {"UV_OFFLINE": "1", "UV_NO_SYSTEM_CONFIG": "1"}
    with (folder / "output").open("w") as out:
        args = [GPUSTACK, *reader.args]
        with subprocess.Popen(args, cwd=folder, env=env, stdout=out, stderr=out) as child:
            _, status, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(status) != reader.status:
        sys.exit(f"{reader.name} failed:\n{(folder / 'output').read_text()[-2000:]}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def measure(reader: Reader, size: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        reader.write(folder / "input", size)
        run(reader, folder)
        seconds, mb = zip(*(run(reader, folder) for _ in range(ROUNDS)), strict=True)
    return statistics.median(seconds), max(mb)


def main() -> int:
    print("| Input | Usual size | CPU | Memory | Ten times: CPU | Memory |\n" + "| --- " * 6 + "|")
    steep = False
    for reader in READERS:
        if any(word in reader.name for word in sys.argv[1:] or [""]):
            usual, large = measure(reader, reader.usual), measure(reader, 10 * reader.usual)
            cells = " | ".join(f"{seconds:.2f} s | {mb:.0f} MB" for seconds, mb in (usual, large))
            print(f"| {reader.name} | {reader.usual:,} {reader.unit} | {cells} |", flush=True)
            steep |= any(big > 10 * small for small, big in zip(usual, large, strict=True))
    return int(steep)


if __name__ == "__main__":
    sys.exit(main())
