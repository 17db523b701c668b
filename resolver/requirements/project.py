"""`[tool.gpustack]` in pyproject.toml: a team's options, for a bare `gpustack resolve`."""

import difflib
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from resolver import paths
from resolver.detect.presets import looks_like_preset
from resolver.model.build import ROLE_OF
from resolver.model.toml import parse_toml
from resolver.runtime.errors import UsageError
from resolver.runtime.fences import without_fences
from resolver.runtime.formats import format_error

SCHEMA = 1
_LIMIT_MIB = 1
# Each key: the option's name in the code, what it holds, and whether it repeats.
_KEYS = {
    "requirements": ("requirements", "requirement", True),
    "requirement-files": ("files", "path", True),
    "constraint-files": ("constraint_files", "path", True),
    "without": ("without", "text", True),
    "hosts": ("host_files", "host", True),
    "driver": ("driver", "text", False),
    "gpus": ("gpus", "text", True),
    "python": ("python", "text", False),
    "glibc": ("glibc", "text", False),
    "machine": ("machine", "text", False),
    "cpu": ("cpu", "flag", False),
    "split": ("split", "flag", False),
    "source": ("source", "source", False),
    "index-url": ("index_url", "link", False),
    "extra-index-urls": ("extra_index_urls", "link", True),
    "torch-index-url": ("torch_index_url", "link", False),
    "pyg-index-url": ("pyg_index_url", "link", False),
    "find-links": ("find_links", "link", True),
    "offline": ("offline", "flag", False),
    "matrices": ("matrices", "path", True),
    "out": ("out", "path", False),
    "venv": ("venv", "path", False),
}
_AS_OPTIONS = {
    "host": "hosts",
    "gpu": "gpus",
    "extra-index-url": "extra-index-urls",
    "matrix": "matrices",
}
_NAME = re.compile(r"\s*([A-Za-z0-9][\w.-]*)")


def read_project(path: Path) -> dict[str, Any] | None:
    """Its options, with paths as seen from the current folder. None if it has no such table."""
    try:
        text = without_fences(paths.read_text(path, limit_mib=_LIMIT_MIB))
        # Numbers stay as they are written, or Python 3.10 would be read as 3.1.
        tools = parse_toml(text, parse_float=str).get("tool", {})
    except ValueError as error:
        raise UsageError(f"`{path}` is not valid TOML: {str(error)[:200]}") from error
    tables = tools.items() if isinstance(tools, dict) else ()
    table = next((table for name, table in tables if name.lower() == "gpustack"), None)
    if table is None:
        return None
    if not isinstance(table, dict):
        raise UsageError(f"`{path}`: `tool.gpustack` must be a table, as in `[tool.gpustack]`")
    schema = _value(table.pop("schema", SCHEMA), "text", path.parent, f"`{path}`: its `schema`")
    if schema != str(SCHEMA):
        raise format_error(f"`{path}`", schema, SCHEMA)
    options = {}
    for typed, value in table.items():
        key, place = typed.lower().replace("_", "-"), f"`{path}`: `tool.gpustack.{typed[:80]}`"
        if (key := _AS_OPTIONS.get(key, key)) not in _KEYS:
            near = difflib.get_close_matches(key[:80], _KEYS)
            hint = f"Did you mean `{near[0]}`?" if near else f"The keys are {', '.join(_KEYS)}."
            raise UsageError(f"{place} is not a key that gpustack knows", hint)
        name, kind, repeats = _KEYS[key]
        if name in options:
            raise UsageError(f"{place} is given twice, in two spellings")
        items = value if repeats and isinstance(value, list) else [value]
        parsed = tuple(_value(item, kind, path.parent, place) for item in items if item != "")
        if parsed:
            options[name] = parsed if repeats else parsed[0]
    return options


def _value(value: object, kind: str, root: Path, place: str) -> object:
    if kind == "flag":
        if not isinstance(value, bool):
            raise UsageError(f"{place} must be `true` or `false`, without quotes")
        return value
    if isinstance(value, int) and value.bit_length() > 64:
        raise UsageError(f"{place} goes over TOML's limit of 64 bits for a number")
    if isinstance(value, bool) or not isinstance(value, str | int) or "\0" in str(value):
        raise UsageError(f"{place} must hold text, not {_described(value)}")
    text = str(value).strip()
    path = root / os.path.expanduser(text)
    if kind == "source":
        if text.lower() not in ("pypi", "pytorch"):
            raise UsageError(f"{place} must be `pypi` or `pytorch`, not `{text[:80]}`")
        return text.lower()
    if kind == "path":
        paths.check_usable(path)
        return path
    if kind == "host":
        return Path(text) if looks_like_preset(text) and not path.is_file() else path
    if kind == "link" and "://" not in text:
        return str(path)
    if kind == "requirement" and text.startswith("."):
        return os.path.join(root, text)
    return text


def _described(value: object) -> str:
    names = {bool: "`true` or `false`", list: "a list", dict: "a table", str: "a NUL character"}
    return names.get(type(value), "a date")


def under_options(project: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """The options that the project adds to, or changes in, those `given` on the command line."""
    dropped = set(given)
    if given.keys() & {"host_files", "gpus"}:
        dropped |= {"host_files", "gpus", "cpu"}
    # A preset needs the project's driver, and a file brings its own.
    if not all(looks_like_preset(str(p)) and not p.is_file() for p in given.get("host_files", ())):
        dropped |= {"driver", "glibc", "machine"}
    if "driver" in given:
        dropped.add("cpu")
    if "cpu" in given:
        dropped |= {"driver", "gpus"}
    if given.keys() & {"host_files", "gpus"} and given.keys() & {"install", "keep"}:
        # The project's `out` is then a folder of locks, and no place for one.
        dropped |= {"split", "out"} if project.get("split") else set()
    found = {name: value for name, value in project.items() if name not in dropped}
    asked = {*map(package_of, (*given.get("requirements", ()), *given.get("keep", ())))} - {None}
    if "without" in found:
        needed = asked | ({"fbgemm-gpu"} if "torchrec" in asked else set())
        found["without"] = tuple(n for n in found["without"] if package_of(n) not in needed)
    left_out = {package_of(name) for name in given.get("without", ())}
    left_out |= {"torchrec"} if "fbgemm-gpu" in left_out else set()
    replaced = {*map(package_of, given.get("requirements", ())), *left_out} - {None}
    found.pop("requirements", None)
    found["project_requirements"] = tuple(
        line for line in project.get("requirements", ()) if package_of(line) not in replaced
    )
    return found


def package_of(requirement: str) -> str | None:
    """fbgemm-gpu-cpu counts as fbgemm-gpu."""
    match = _NAME.match(requirement)
    if match is None or re.match(r"\s*[\w+]+://", requirement):
        return None
    name = canonicalize_name(match[1])
    return ROLE_OF.get(name, name)
