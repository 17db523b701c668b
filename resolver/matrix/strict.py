"""Faults of form that loading lets through, and that would strike later or silently."""

import re
from collections.abc import Iterator
from string import Formatter
from typing import get_args, get_type_hints

import yaml
from packaging.version import InvalidVersion, Version

from resolver.catalog.files import MatrixFile
from resolver.model.catalog import Platform
from resolver.runtime.fences import without_fences

# The key, and what is wrong with it.
Faults = Iterator[tuple[str, str]]

_TEXTS = ("culprit", "message", "fix")
_PLACEHOLDERS = {
    "name", "package", "torch", "fbgemm", "torchrec", "numpy", "cuda", "gpu", "check", "error",
}  # fmt: skip


def find_malformed(data: bytes, matrix: MatrixFile) -> Faults:
    """`matrix` is what `data` parsed to."""
    yield from _repeated_keys(
        yaml.compose(without_fences(data.decode()), getattr(yaml, "CSafeLoader", yaml.SafeLoader)),
        "$",
    )
    for at, signature in enumerate(matrix.signatures):
        yield from _check_signature(signature, f"$.signatures[{at}]")
    if matrix.nvidia:
        yield from _version_keys(matrix.nvidia.ptx, "$.nvidia.ptx")
    if matrix.platform:
        yield from _version_keys(matrix.platform.libstdcxx, "$.platform.libstdcxx")
        sizes = get_args(get_args(get_type_hints(Platform)["disk_mib"])[0])
        for size in sizes:
            if size not in matrix.platform.disk_mib:
                yield "$.platform.disk_mib", f"`{size}` is missing"


def _repeated_keys(node: yaml.Node | None, key: str) -> Faults:
    if isinstance(node, yaml.SequenceNode):
        for at, item in enumerate(node.value):
            yield from _repeated_keys(item, f"{key}[{at}]")
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for name, value in node.value:
            if name.value in seen:
                line = name.start_mark.line + 1
                yield f"{key}.{name.value}", f"Line {line} repeats this key, and hides its value"
            seen.add(name.value)
            yield from _repeated_keys(value, f"{key}.{name.value}")


def _version_keys(table: dict[str, Version], key: str) -> Faults:
    for text in table:
        try:
            Version(text)
        except InvalidVersion:
            yield key, f"`{text}` is not a version"


def _check_signature(signature: dict[str, str], key: str) -> Faults:
    required = ("code", "pattern", *_TEXTS)
    yield from ((key, f"`{field}` is missing") for field in required if field not in signature)
    for field in sorted(signature.keys() - {*required, "id", "checks", "source"}):
        yield key, f"`{field}` is not a field of a signature"
    known = set(_PLACEHOLDERS)
    for field in ("checks", "pattern", *_TEXTS):
        text = signature.get(field, "")
        try:
            if field in _TEXTS:
                names = {name for _, name, _, _ in Formatter().parse(text) if name is not None}
                for name in sorted(names - known):
                    yield (
                        f"{key}.{field}",
                        f"`{{{name}}}` is no placeholder or group of the pattern",
                    )
            else:
                groups = re.compile(text).groupindex
                known.update(groups if field == "pattern" else ())
        except (re.error, ValueError, OverflowError, RecursionError) as error:
            yield f"{key}.{field}", f"It cannot be parsed: {error}"
