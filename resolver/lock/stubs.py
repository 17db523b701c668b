"""Wheels that hold only metadata, which stand in for packages while uv resolves."""

import re
import zipfile
from collections.abc import Iterable
from pathlib import Path


def write_stub(folder: Path, name: str, version: str, requires: Iterable[str]) -> Path:
    """Write a wheel with this metadata and no code into the folder, and return its path."""
    requirements = list(requires)
    extras = set(re.findall(r'extra == "([\w.-]+)"', "\n".join(requirements)))
    lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    lines += [f"Provides-Extra: {extra}" for extra in sorted(extras)]
    lines += [f"Requires-Dist: {requirement}" for requirement in requirements]
    metadata = "\n".join(lines) + "\n"

    stem = f"{name.replace('-', '_')}-{version}"
    path = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr(f"{stem}.dist-info/METADATA", metadata)
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{stem}.dist-info/RECORD", "")
    return path
