"""What an existing environment holds, read without running it."""

from __future__ import annotations

import csv
import os
import re
from pathlib import Path
from typing import Any, Iterable, NamedTuple, Sequence

from resolver.runtime.errors import UnavailableError
from resolver.runtime.pins import canonical
from resolver.runtime.read_limits import read_small, read_versioned_json
from resolver.runtime.transaction.journal import JOURNAL, UNDO, WORK

RECEIPT = "gpustack.json"
PRELOAD = "gpustack-preload.pth"
_OF_OTHER_SYSTEMS = re.compile(r""";(?!.*\bor\b).*== *['"](win32|windows|nt|darwin)['"]""", re.I)
_HEADER = re.compile(r"^(name|version|requires-dist):(.*(?:\n[ \t].*)*)", re.I | re.M)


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
    def installer(self) -> str:
        return _text(self.info / "INSTALLER").strip()

    @property
    def from_conda(self) -> bool:
        """An .egg-info has no INSTALLER, and then only conda's own records tell."""
        if self.installer:
            return self.installer == "conda"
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


def read_receipt(folder: Path, sites: Sequence[Path] = ()) -> dict[str, Any]:
    """What gpustack noted when it last installed there, if it did. Raises if that is unfinished.

    `sites` chooses among the Pythons of a prefix that has several.
    """
    sites = sites or site_packages(folder)
    check_finished(sites)
    return _receipt([*sites, folder])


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
    return next((read_versioned_json(path, 1) for path in written if read_small(path)), {})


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
    if _OF_OTHER_SYSTEMS.search(requirement):
        return False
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


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
