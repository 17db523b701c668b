"""What an existing environment holds, read without running it."""

from __future__ import annotations

import csv
import os
import re
from pathlib import Path
from typing import Any, Iterable, NamedTuple, Sequence

from resolver.errors import UnavailableError
from resolver.standalone.bounded import read_record, read_small
from resolver.standalone.journal import JOURNAL, UNDO, WORK
from resolver.standalone.pins import canonical
from resolver.standalone.previous import PREVIOUS

RECEIPT = "gpustack.json"
PRELOAD = "gpustack-preload.pth"
_STACK = re.compile(r"torch$|torchrec|fbgemm-gpu")
_HEADER = re.compile(r"^(name|version|requires-dist):(.*(?:\n[ \t].*)*)", re.I | re.M)
_SEEDS = {"pip", "setuptools", "wheel", "pkg-resources"}
_SITE_SCAFFOLD = {"__pycache__", "_virtualenv.py", "_virtualenv.pth", "easy-install.pth"}
_SITE_SCAFFOLD |= {PRELOAD, RECEIPT, WORK, PREVIOUS}
_SCAFFOLD = re.compile(
    rf"pyvenv\.cfg|\.lock|\.gitignore|CACHEDIR\.TAG|lib64|{RECEIPT}|{PREVIOUS}|(.*/)?__pycache__"
    r"|lib(64)?/python[^/]+/site-packages|bin/(python[\d.]*[tmw]?|\U0001d70bthon|pydoc\.bat)"
    r"|bin/(de)?[Aa]ctivate(_this\.py|\.(bat|csh|fish|nu|ps1|xsh))?"
)


class Distribution(NamedTuple):
    name: str  # canonical
    version: str
    requirements: list[str]  # as its metadata has them
    info: Path  # its .dist-info or .egg-info

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    @property
    def site(self) -> Path:
        return self.info.parent

    @property
    def metadata(self) -> Path:
        return _metadata(self.info)

    @property
    def from_conda(self) -> bool:
        """An .egg-info has no INSTALLER, and then only conda's own records tell."""
        installer = _text(self.info / "INSTALLER").strip()
        if installer:
            return installer == "conda"
        records = (self.site / "../../../conda-meta").glob("*.json")
        return any(f"/site-packages/{self.info.name}" in _text(record) for record in records)

    @property
    def requires(self) -> list[str]:
        return [canonical(re.split(r"[^\w.-]", r)[0]) for r in self.requirements if _needed(r)]

    def files(self) -> list[str]:
        """Absolute. Empty where its installer kept no list."""
        rows = csv.reader(_text(self.info / "RECORD").splitlines())
        paths = [os.path.join(self.site, row[0]) for row in rows if row]
        listed = _text(self.info / "installed-files.txt").splitlines()
        paths += [os.path.join(self.info, line) for line in listed if line]
        return [os.path.normpath(path) for path in paths]


def is_interpreter(path: Path) -> bool:
    return path.name.startswith("python") and path.is_file()


def folder_of(place: str | os.PathLike[str]) -> Path:
    """The environment that a folder or an interpreter stands for."""
    path = Path(os.path.abspath(os.path.expanduser(place)))
    if is_interpreter(path):
        # Outside a virtual environment, a link stands for the Python that it leads to.
        path = path if (path.parent.parent / "pyvenv.cfg").is_file() else path.resolve()
        path = path.parent.parent if path.parent.name == "bin" else path
    return Path(os.path.realpath(path))


def site_packages(folder: Path) -> list[Path]:
    patterns = ["lib*/python3*/site-packages"]
    if not (folder / "pyvenv.cfg").is_file():
        patterns.append("local/lib*/python3*/*-packages")  # of a system's own Python
    return sorted({path.resolve() for pattern in patterns for path in folder.glob(pattern)})


def staged_sites(stage: Path) -> list[Path]:
    """Debian's pip puts a `local` of its own under any prefix."""
    patterns = ("lib*/python3*/*-packages", "local/lib*/python3*/*-packages")
    return sorted({site.resolve() for pattern in patterns for site in stage.glob(pattern)})


def python_of(folder: Path) -> str | None:
    """Its Python's version, as `3.11` or `3.13t`."""
    return next((site.parent.name[len("python") :] for site in site_packages(folder)), None)


def read_receipt(folder: Path) -> dict[str, Any]:
    """What gpustack noted when it last installed there, if it did. Raises if that is unfinished."""
    check_finished(site_packages(folder))
    return _receipt([*site_packages(folder), folder])


def check_finished(sites: Iterable[Path]) -> None:
    for work in (site / WORK for site in sites):
        if (work / JOURNAL).exists():
            raise UnavailableError(
                f"`{work.parent}` is half changed, by an install that was killed or still runs",
                f"Run that install again, or restore the old files with `python3 {work / UNDO}`.",
                "unfinished-install",
            )


def _receipt(places: Iterable[Path]) -> dict[str, Any]:
    """An install in place leaves it in site-packages, and a new environment has it at its top."""
    written = (place / RECEIPT for place in places)
    return next((read_record(path, 1) for path in written if read_small(path)), {})


def distributions(folder: Path) -> dict[str, Distribution]:
    return {each.name: each for site in site_packages(folder) for each in read_site(site)}


def read_site(site: Path) -> list[Distribution]:
    return [read_distribution(info) for info in infos_in(site)]


def infos_in(site: Path) -> list[Path]:
    return sorted([*site.glob("*.dist-info"), *site.glob("*.egg-info")])


def read_distribution(info: Path) -> Distribution:
    """Its version is empty where the metadata gives none."""
    about: dict[str, list[str]] = {}
    for key, value in _HEADER.findall(_text(_metadata(info)).partition("\n\n")[0]):
        about.setdefault(key.lower(), []).append(" ".join(value.split()))
    name, version = (about.get(key, [""])[0] for key in ("name", "version"))
    name = canonical(name or info.name.partition("-")[0])
    return Distribution(name, version, about.get("requires-dist", []), info)


def _metadata(info: Path) -> Path:
    return next((path for path in (info / "METADATA", info / "PKG-INFO") if path.is_file()), info)


def _needed(requirement: str) -> bool:
    # torch reaches NVIDIA's libraries through the extras of cuda-toolkit.
    return requirement.startswith("nvidia") or not re.search(r";.*\bextra *==", requirement)


def holds_cuda(sites: Sequence[Path]) -> bool:
    """Whether it is a CUDA stack. With fbgemm-gpu-cpu it is not, whatever its torch."""
    installed = {each.name: each for site in reversed(sites) for each in read_site(site)}
    fbgemm = {name: each for name, each in installed.items() if name.startswith("fbgemm-gpu")}
    if fbgemm:
        return any(not n.endswith("-cpu") and "+cpu" not in d.version for n, d in fbgemm.items())
    stated = "".join(_text(site / "torch" / "version.py") for site in sites)
    built_for_cuda = re.search(r"^(cuda|hip)\b.*= *['\"]\d", stated, re.MULTILINE)
    places = [*sites, *(top for site in sites for top in list(site.parents)[2:3])]
    return bool(built_for_cuda) and _receipt(places).get("variant") != "cpu"


def added_by_user(folder: Path, keeping: Iterable[str]) -> list[str]:
    """What replacing the environment would lose, if the new one has the packages `keeping`."""
    installed = distributions(folder)
    accounted = _SEEDS | set(keeping) | set(read_receipt(folder).get("packages", ()))
    pending = [name for name in installed if _STACK.match(name)]
    of_stack = set(pending)
    while pending:
        needs = installed.keys() & installed[pending.pop()].requires
        pending += needs - of_stack
        of_stack |= needs
    lost = [f"{n} {installed[n].version}" for n in sorted(installed.keys() - accounted - of_stack)]
    for site in site_packages(folder):
        prefix = f"{site}{os.sep}"
        owned = _SITE_SCAFFOLD | {
            path[len(prefix) :].partition(os.sep)[0]
            for each in installed.values()
            for path in (str(each.info), *each.files())
            if path.startswith(prefix)
        }
        strays = sorted(set(os.listdir(site)) - owned)
        lost += [f"site-packages/{name}" for name in strays if _holds_work(site / name)]
    return lost


def _holds_work(path: Path) -> bool:
    """Uninstalling leaves behind folders that are empty or hold only bytecode."""
    return not path.is_dir() or any(f.is_file() and f.suffix != ".pyc" for f in path.rglob("*"))


def loose_files(folder: Path) -> list[str]:
    """Relative paths of the files outside site-packages that no package and no tool put there."""
    owned = {path for each in distributions(folder).values() for path in each.files()}
    loose, pending = [], [folder]
    while pending:
        for path in pending.pop().iterdir():
            relative = str(path.relative_to(folder))
            if _SCAFFOLD.fullmatch(relative) or str(path) in owned:
                continue
            if path.is_dir() and not path.is_symlink():
                pending.append(path)
            else:
                loose.append(relative)
    return loose


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
