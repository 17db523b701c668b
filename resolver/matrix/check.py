"""`gpustack matrix check`: read what every command would load, and find all that is wrong."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from resolver.catalog.files import MatrixFile, parse_matrix
from resolver.catalog.load import read_files
from resolver.matrix.consistency import MatrixProblem, find_problems
from resolver.matrix.strict import find_malformed
from resolver.runtime.errors import UsageError

_KEY = re.compile(r" - at (?:`key` in )?`(\$[^`]*)`$")


class Validated(NamedTuple):
    files: list[Path]
    problems: list[MatrixProblem]


def validate(overlays: Sequence[Path]) -> Validated:
    """While a file is malformed nothing else is judged, as references into it would all dangle."""
    contents = read_files(overlays, own=True)
    matrices: dict[Path, MatrixFile] = {}
    problems = []
    for path, data in contents:
        try:
            matrices[path] = parse_matrix(data, path)
        except UsageError as error:
            problems.append(_unparsed(path, error))
        else:
            faults = find_malformed(data, matrices[path])
            problems += [MatrixProblem(path, key, "malformed", message) for key, message in faults]
    return Validated([path for path, _ in contents], problems or find_problems(matrices))


def _unparsed(path: Path, error: UsageError) -> MatrixProblem:
    if error.__cause__ is None:
        return MatrixProblem(path, "$.schema", "malformed", error.message)
    cause = " ".join(str(error.__cause__).split())
    key = _KEY.search(cause)
    return MatrixProblem(path, key[1] if key else "$", "malformed", _KEY.sub("", cause))
