"""Read requirements files as pip does, but drop no line in silence."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from packaging.requirements import Requirement

from resolver.index.addresses import as_written, is_remote
from resolver.model.finding import Notice
from resolver.model.indexes import PYTORCH_INDEX_HINT, is_pytorch_index
from resolver.model.wanted import Direct, Hashed, Requirements
from resolver.requirements.entry import parse_entry
from resolver.requirements.file_settings import INDEX_OPTIONS, FileSettings
from resolver.requirements.lines import LineLoader, RequirementLine, RequirementsFile, included_by
from resolver.requirements.mistakes import refuse_command, shown_line
from resolver.requirements.pip_options import OPTIONS_START, PipOption, parse_hash, parse_options
from resolver.runtime.errors import UsageError

_UNQUOTED_EDITABLE = re.compile(r"(?:-e|--editable)\s+(?=[^\s'\"-][^\\]*$)")
_NAME_AT_VARIABLE = re.compile(r"[\w.-]+ @ (?:git\+)?(?P<variable>\$\{\w+\})")
_PYTORCH_INDEX_IGNORED = (
    "the PyTorch index is left out: gpustack picks the GPU packages' index itself. "
    f"{PYTORCH_INDEX_HINT}"
)


class Written(NamedTuple):
    """A requirement or a constraint, with the place where it is written."""

    entry: Requirement | Direct
    hashes: tuple[str, ...]
    constraint: bool
    path: Path
    number: int
    text: str  # with its variables unexpanded, and no hashes


class _ParsedLine(NamedTuple):
    """What one line holds."""

    entries: list[Requirement | Direct]
    hashes: tuple[str, ...]
    options: list[PipOption]  # all but `-e` and `--hash`


def read_files(
    files: Sequence[Path], constraint_files: Sequence[Path], environ: Mapping[str, str]
) -> Requirements:
    """Return all that these files, and those that they include, ask for."""
    reader = _RequirementsReader(environ)
    piped: list[Requirement | Direct] = []
    for path in files:
        already_read = len(reader.written)
        reader.read_file(RequirementsFile(path, constraint=False))
        if is_pipe(path):
            of_pipe = reader.written[already_read:]
            piped += [written.entry for written in of_pipe if not written.constraint]
    for path in constraint_files:
        reader.read_file(RequirementsFile(path, constraint=True))
    return replace(reader.finish(), piped=tuple(piped))


def is_pipe(path: Path) -> bool:
    """Return whether the path stands for a stream, which a later run cannot read again."""
    if str(path).startswith(("/dev/stdin", "/dev/fd/", "/proc/")):
        return True
    return os.path.exists(path) and not os.path.isfile(path)


def read_lines(files: Sequence[Path], constraint_files: Sequence[Path]) -> list[Written]:
    """Return every requirement and constraint of these files, each with its place."""
    reader = _RequirementsReader(os.environ)
    for path in files:
        reader.read_file(RequirementsFile(path, constraint=False))
    for path in constraint_files:
        reader.read_file(RequirementsFile(path, constraint=True))
    return reader.written


def read_as_written(
    path: Path, text: str, *, environ: Mapping[str, str] = os.environ
) -> tuple[Requirements, list[Written]]:
    """Read the `text` of somebody else's file, to judge it and not to install it.

    The PyTorch index stays among its indexes, and the paths that it names need not exist.
    """
    reader = _RequirementsReader(environ, is_foreign=True)
    reader.loader.count(text)
    reader.read_text(RequirementsFile(path, constraint=False), text)
    return reader.finish(), reader.written


class _RequirementsReader:
    """Gathers the requirements, options and notices of any number of files."""

    def __init__(self, environ: Mapping[str, str], *, is_foreign: bool = False) -> None:
        self._environ = environ
        self._is_foreign = is_foreign
        self._notices: list[Notice] = []
        self._settings = FileSettings(self._notices)
        self._requirements: list[Requirement] = []
        self._constraints: list[Requirement] = []
        self._direct: list[Direct] = []
        self._hashed: list[Hashed] = []
        self.loader = LineLoader(environ, self._notices)
        self.written: list[Written] = []

    def read_file(self, source: RequirementsFile) -> None:
        """Take in a file, and those that it includes."""
        self.read_text(source, self.loader.load(source))

    def read_text(self, source: RequirementsFile, text: str) -> None:
        """Take in the text of a file, and the files that it includes."""
        if not text.strip():
            self._note(RequirementLine(source, 1), "the file is empty", "file-empty")
        for line, written in self.loader.logical_lines(source, text):
            try:
                included_files = self._read_line(line, written)
            except UsageError as error:
                # The line is quoted as written, so that a variable's value stays out of sight.
                raise UsageError(
                    f"{line}: Cannot use `{shown_line(written)}`: {error.message}",
                    self.loader.better_hint(source.path, written) or error.hint,
                ) from error
            for included in included_files:
                self.read_file(included)

    def finish(self) -> Requirements:
        """Return all that has been read, each thing once."""
        settings = self._settings.finish()
        return replace(
            settings,
            requirements=tuple(dict.fromkeys(self._requirements)),
            constraints=tuple(dict.fromkeys(self._constraints)),
            direct=tuple(dict.fromkeys(self._direct)),
            hashed=tuple(self._hashed),
            notices=tuple(dict.fromkeys(self._notices)),
        )

    def _read_line(self, line: RequirementLine, written: str) -> list[RequirementsFile]:
        """Take in one line, and return the files that it includes."""
        entries, hashes, options = self._parse_line(line, self.loader.expand(line, written))
        for entry in entries:
            self._add(line, entry, hashes, written)
        if hashes and not entries:
            self._note(line, "`--hash` has no requirement; the line above may lack its `\\`")

        included = []
        for name, value in options:
            if entries:
                self._note(line, f"`{name}` has no effect on the same line as a requirement")
            elif name == "--requirement":
                included.append(included_by(line, value, constraint=False))
            elif name == "--constraint":
                included.append(included_by(line, value, constraint=True))
            else:
                self._settings.apply(line, name, value)
        return included

    def _parse_line(self, line: RequirementLine, text: str) -> _ParsedLine:
        refuse_command(text)
        if self._is_foreign and (named := _NAME_AT_VARIABLE.match(text)):
            # The variable is set where the file is installed, which need not be here.
            text = text.replace(named["variable"], "https://variable.invalid", 1)
        # Splitting into words would break an unquoted `-e NAME @ URL ; MARKER`.
        editable = _UNQUOTED_EDITABLE.match(text)
        if editable:
            text = text[editable.end() :]
        head, *tail = OPTIONS_START.split(text, maxsplit=1)

        entries = []
        if head:
            entries.append(self._parse_entry(line, head.strip(), editable=bool(editable)))
        if not tail:
            return _ParsedLine(entries, hashes=(), options=[])

        hashes = []
        options = []
        for option in parse_options(tail[0]):
            if option.name == "--editable":
                entries.append(self._parse_entry(line, option.value, editable=True))
            elif option.name == "--hash":
                hashes.append(parse_hash(option.value))
            elif _names_pytorch_index(option) and not self._is_foreign:
                self._note(line, _PYTORCH_INDEX_IGNORED, "pytorch-index-ignored")
            else:
                options.append(option)
        return _ParsedLine(entries, tuple(hashes), options)

    def _parse_entry(
        self, line: RequirementLine, text: str, *, editable: bool
    ) -> Requirement | Direct:
        folders = [Path.cwd(), line.folder]
        return parse_entry(text, folders, editable=editable, present=not self._is_foreign)

    def _add(
        self,
        line: RequirementLine,
        entry: Requirement | Direct,
        hashes: tuple[str, ...],
        written: str,
    ) -> None:
        """Add a requirement or a constraint, and remember where it is written."""
        if isinstance(entry, Direct):
            completed = self._add_direct(line, entry, hashes, written)
            if not self._is_foreign:
                entry = completed
        else:
            self._add_named(line, entry, hashes)
        before_hashes, _, _ = written.partition("--hash")
        self.written.append(
            Written(
                entry=entry,
                hashes=hashes,
                constraint=line.source.constraint,
                path=line.source.path,
                number=line.number,
                text=before_hashes.strip(),
            )
        )

    def _add_named(
        self, line: RequirementLine, entry: Requirement, hashes: tuple[str, ...]
    ) -> None:
        if hashes:
            hashed = Hashed(
                name=entry.name,
                specifier=str(entry.specifier),
                marker=str(entry.marker) if entry.marker else None,
                hashes=hashes,
                place=str(line),
            )
            self._hashed.append(hashed)
        if not line.source.constraint:
            self._requirements.append(entry)
            return
        if entry.extras:
            self._note(line, "extras have no effect in a constraint")
            entry.extras = set()
        self._constraints.append(entry)

    def _add_direct(
        self, line: RequirementLine, entry: Direct, hashes: tuple[str, ...], written: str
    ) -> Direct:
        """Add a URL or a path, and return it with its hashes and its unexpanded address."""
        if line.source.constraint:
            raise UsageError(
                "a constraint cannot be a URL or a path", "Move the line to a requirements file."
            )
        is_git = entry.location.startswith("git+")
        if hashes and (is_git or os.path.isdir(entry.location)):
            if not self._is_foreign:
                raise UsageError(
                    "a folder or a repository has no file for `--hash` to check",
                    "Leave out `--hash`. A repository is pinned by its commit.",
                )
        elif hashes:
            entry = replace(entry, hashes=hashes)
            hashed = Hashed(
                name=entry.name,
                location=entry.location,
                marker=entry.marker,
                hashes=hashes,
                place=str(line),
            )
            self._hashed.append(hashed)
        if is_remote(entry.location):
            entry = replace(entry, written=as_written(entry.location, written, self._environ))
        if entry.editable and is_git:
            message = "`-e` has no effect on a repository; to edit it, clone it and give the folder"
            self._note(line, message)
            entry = replace(entry, editable=False)
        self._direct.append(entry)
        return entry

    def _note(self, line: RequirementLine, message: str, code: str = "line-ignored") -> None:
        self._notices.append(line.notice(message, code))


def _names_pytorch_index(option: PipOption) -> bool:
    return option.name in INDEX_OPTIONS and is_pytorch_index(option.value)
