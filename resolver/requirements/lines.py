"""Requirements files as lines: loaded within the limits, joined, and their variables expanded."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from resolver.paths import MIB, read_text
from resolver.requirements.entry import CONDA_HINT, TOML_HINT, check_printable
from resolver.runtime.errors import UsageError
from resolver.runtime.fences import is_fence
from resolver.runtime.variables import VARIABLE, substitute

# A file counts each time that it is included, so includes that multiply stop early.
_MAX_DEPTH = 32
_MAX_FILES = 1000
_MAX_LINES = 20_000
_MAX_TOTAL_MIB = 4
_MAX_LINE_LENGTH = 128 * 1024

_COMMENT = re.compile(r"(?:^|\s)#")

# A URL, also one that has lost a slash to `Path`, or has a login but no scheme.
_REMOTE = re.compile(r"[^/:]+:(/|[^@]*@)")


class RequirementsFile(NamedTuple):
    path: Path
    constraint: bool
    parents: tuple[str, ...] = ()  # the real paths of the files that include it
    included_at: str | None = None


class RequirementLine(NamedTuple):
    source: RequirementsFile
    number: int

    def __str__(self) -> str:
        return f"{self.source.path}:{self.number}"

    @property
    def folder(self) -> Path:
        return Path(os.path.abspath(self.source.path)).parent


class Lines:
    """The limits are on all the files that one of these reads."""

    def __init__(
        self, environ: Mapping[str, str], note: Callable[[RequirementLine, str, str], None]
    ) -> None:
        self.environ, self.note = environ, note
        self.file_count = self.line_count = self.size = 0

    def load(self, source: RequirementsFile) -> str:
        try:
            if _REMOTE.match(str(source.path)):
                raise _remote_file_error()
            if os.path.realpath(source.path) in source.parents:
                raise UsageError(f"`{source.path}` includes itself", "Remove this line.")
            if len(source.parents) >= _MAX_DEPTH:
                raise UsageError(f"Files include each other more than {_MAX_DEPTH} deep")
            self.file_count += 1
            text = read_text(source.path, limit_mib=_MAX_TOTAL_MIB)
            self.count(text)
        except UsageError as error:
            prefix = f"{source.included_at}: " if source.included_at else ""
            hint = _kind_hint(source.path) or error.hint
            raise UsageError(prefix + error.message, hint) from error
        return text

    def count(self, text: str) -> None:
        self.size += len(text)
        self._check_limits()

    def _check_limits(self) -> None:
        for used, limit, words in (
            (self.file_count, _MAX_FILES, f"{_MAX_FILES} files"),
            (self.line_count, _MAX_LINES, f"{_MAX_LINES} lines"),
            (self.size, _MAX_TOTAL_MIB * MIB, f"{_MAX_TOTAL_MIB} MiB"),
        ):
            if used > limit:
                raise UsageError(
                    f"The requirements come to more than the limit of {words}",
                    "A file counts each time that it is included.",
                )

    def logical_lines(
        self, source: RequirementsFile, text: str
    ) -> Iterator[tuple[RequirementLine, str]]:
        """Continued lines joined, under the first one's number, without comments."""
        pieces: list[str] = []
        for number, physical in enumerate([*text.splitlines(), ""], start=1):
            if not pieces and physical.lstrip()[:1] in ("", "#"):
                continue
            if physical.lstrip().startswith("#"):
                physical = ""  # noqa: PLW2901
            # Space after the backslash is forgiven, unless the backslash is part of a comment.
            trimmed = physical if _COMMENT.search(physical) else physical.rstrip()
            pieces.append(trimmed.removesuffix("\\"))
            if trimmed.endswith("\\"):
                continue
            line = RequirementLine(source, number - len(pieces) + 1)
            content, *comment = _COMMENT.split("".join(pieces), maxsplit=1)
            if comment and trimmed.strip() and len(comment[0]) >= len(trimmed):
                message = "a comment ends in `\\`, which makes the next line part of it"
                self.note(line, message, "line-ignored")
            pieces = []
            if content.strip() and not is_fence(content):
                yield line, content.strip()

    def expand(self, line: RequirementLine, written: str) -> str:
        """Replace each `${NAME}` that has a value, and count the line against the limits."""
        names = VARIABLE.findall(written)
        added = sum(len(self.environ.get(name, "")) for name in names)
        if len(written) + added > _MAX_LINE_LENGTH:
            raise UsageError(f"a line is limited to {_MAX_LINE_LENGTH} characters")
        self.line_count += 1
        self.size += added
        self._check_limits()
        if unset := self.unset_variable(written):
            self.note(line, f"`{unset}` is not set, so it stays as written", "variable-unset")
        text = substitute(written, self.environ).strip()
        check_printable(text)
        return text

    def unset_variable(self, written: str) -> str | None:
        return next((n for n in VARIABLE.findall(written) if not self.environ.get(n)), None)

    def better_hint(self, path: Path, written: str) -> str | None:
        unset = self.unset_variable(written)
        return f"Set the variable `{unset}`." if unset else _kind_hint(path)


def included_by(line: RequirementLine, value: str, *, constraint: bool) -> RequirementsFile:
    if value.lower().startswith("file:"):
        value = unquote(re.sub(r"(?i)^file:(//(localhost)?)?", "", value))
        check_printable(value)
    elif _REMOTE.match(value):
        raise _remote_file_error()
    source = line.source
    path = Path(os.path.normpath(source.path.parent / value))
    return RequirementsFile(
        path, constraint, (*source.parents, os.path.realpath(source.path)), str(line)
    )


def _remote_file_error() -> UsageError:
    return UsageError(
        "`-r` and `-c` take a local file, not a URL",
        "Download the file and give its path: gpustack reads requirements with no network.",
    )


def _kind_hint(path: Path) -> str | None:
    """For a file whose name shows that it is something else than a list of requirements."""
    name = path.name.lower()
    if name.endswith((".yml", ".yaml")):
        hint = CONDA_HINT
    elif name in ("pyproject.toml", "setup.py", "setup.cfg"):
        hint = TOML_HINT
    elif name.endswith((".whl", ".zip", ".tar.gz")):
        hint = "Give a wheel or an archive as an argument, without `-r`."
    elif name.endswith((".toml", ".json")) or name in ("uv.lock", "poetry.lock", "pipfile"):
        hint = "Export it as requirements.txt with the tool that wrote it."
    else:
        return None
    return f"`-r` reads pip's requirements format. {hint}"
