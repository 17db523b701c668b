"""Wheels that hold only metadata, which stand in for packages while uv resolves."""

import re
import zipfile
from collections.abc import Iterable
from pathlib import Path


def write_stub(folder: Path, name: str, version: str, requires: Iterable[str]) -> Path:
    stem, lines = f"{name.replace('-', '_')}-{version}", list(requires)
    extras = {extra for line in lines for extra in re.findall(r'extra == "([\w.-]+)"', line)}
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    metadata += "".join(f"Provides-Extra: {extra}\n" for extra in sorted(extras))
    metadata += "".join(f"Requires-Dist: {line}\n" for line in lines)
    path = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr(f"{stem}.dist-info/METADATA", metadata)
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{stem}.dist-info/RECORD", "")
    return path
