"""Read requirements files as pip does, but drop no line in silence."""

import os
import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from packaging.requirements import Requirement

from resolver.index.addresses import as_written, is_remote
from resolver.model.finding import Notice
from resolver.model.indexes import PYTORCH_INDEX_HINT, is_index_url, is_pytorch_index
from resolver.model.wanted import Direct, Hashed, Requirements
from resolver.requirements.entry import OPTIONS_START, parse_entry, refuse_command, shown_line
from resolver.requirements.lines import Lines, RequirementLine, RequirementsFile, included_by
from resolver.requirements.pip_options import choose_format, parse_hash, parse_options
from resolver.runtime.errors import UsageError
from resolver.runtime.redaction import hide_typed, redact

_INDEX_OPTIONS = ("--index-url", "--pypi-url", "--extra-index-url", "--find-links")

_BARE_EDITABLE = re.compile(r"(?:-e|--editable)\s+(?=[^\s'\"-][^\\]*$)")
_NAMED_VARIABLE = re.compile(r"[\w.-]+ @ (?:git\+)?(\$\{\w+\})")
_HOST = re.compile(r"(https?://)?([\w.*-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/\S*)?")


def read_files(
    files: Sequence[Path], constraint_files: Sequence[Path], environ: Mapping[str, str]
) -> Requirements:
    reader = _RequirementsReader(environ)
    piped: list[Requirement | Direct] = []
    for path in files:
        start = len(reader.written)
        reader.read_file(RequirementsFile(path, constraint=False))
        if is_pipe(path):
            piped += [each.entry for each in reader.written[start:] if not each.constraint]
    for path in constraint_files:
        reader.read_file(RequirementsFile(path, constraint=True))
    return replace(reader.wanted(), piped=tuple(piped))


def is_pipe(path: Path) -> bool:
    """Return whether the path stands for a stream, which a later run cannot read again."""
    if str(path).startswith(("/dev/stdin", "/dev/fd/", "/proc/")):
        return True
    return os.path.exists(path) and not os.path.isfile(path)


class Written(NamedTuple):
    """A requirement with its place."""

    entry: Requirement | Direct
    hashes: tuple[str, ...]
    constraint: bool
    path: Path
    number: int
    text: str  # with its variables unexpanded, and no hashes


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
    """Somebody else's file, which holds `text`. The PyTorch index stays, and paths may be gone."""
    reader = _RequirementsReader(environ, foreign=True)
    reader.lines.count(text)
    reader.read_text(RequirementsFile(path, constraint=False), text)
    return reader.wanted(), reader.written


class _RequirementsReader:
    def __init__(self, environ: Mapping[str, str], *, foreign: bool = False) -> None:
        self.lines = Lines(environ, self.note)
        self.foreign = foreign
        self.written: list[Written] = []
        self.requirements: list[Requirement] = []
        self.constraints: list[Requirement] = []
        self.direct: list[Direct] = []
        self.index: tuple[str, RequirementLine] | None = None
        self.extra_indexes: dict[str, RequirementLine] = {}
        self.find_links: list[str] = []
        self.insecure_hosts: list[str] = []
        self.no_index = False
        self.prereleases = False
        self.only_binary: set[str] = set()
        self.no_binary: set[str] = set()
        self.notices: list[Notice] = []
        self.hashed: list[Hashed] = []

    def wanted(self) -> Requirements:
        if self.no_index:
            for line in [*self.extra_indexes.values(), *(self.index[1:] if self.index else ())]:
                self.note(line, "this index has no effect beside `--no-index`")
            self.index, self.extra_indexes = None, {}
        return Requirements(
            requirements=tuple(dict.fromkeys(self.requirements)),
            constraints=tuple(dict.fromkeys(self.constraints)),
            direct=tuple(dict.fromkeys(self.direct)),
            hashed=tuple(self.hashed),
            index_url=self.index[0] if self.index else None,
            extra_index_urls=tuple(self.extra_indexes),
            find_links=tuple(dict.fromkeys(self.find_links)),
            insecure_hosts=tuple(dict.fromkeys(self.insecure_hosts)),
            no_index=self.no_index,
            prereleases=self.prereleases,
            only_binary=tuple(sorted(self.only_binary)),
            no_binary=tuple(sorted(self.no_binary)),
            notices=tuple(dict.fromkeys(self.notices)),
        )

    def note(self, line: RequirementLine, message: str, code: str = "line-ignored") -> None:
        self.notices.append(Notice(code, redact(f"{line}: {message}")))

    def read_file(self, source: RequirementsFile) -> None:
        self.read_text(source, self.lines.load(source))

    def read_text(self, source: RequirementsFile, text: str) -> None:
        if not text.strip():
            self.note(RequirementLine(source, 1), "the file is empty", "file-empty")
        for line, written in self.lines.logical_lines(source, text):
            try:
                included = self.read_line(line, self.lines.expand(line, written), written)
            except UsageError as error:
                # The line is quoted as written, so that a variable's value stays out of sight.
                raise UsageError(
                    f"{line}: Cannot use `{shown_line(written)}`: {error.message}",
                    self.lines.better_hint(source.path, written) or error.hint,
                ) from error
            for each in included:
                self.read_file(each)

    def read_line(self, line: RequirementLine, text: str, written: str) -> list[RequirementsFile]:
        """Take in one line, and return the files that it includes."""
        refuse_command(text)
        if self.foreign and (named := _NAMED_VARIABLE.match(text)):
            # The variable is set where the file is installed, which need not be here.
            text = text.replace(named[1], "https://variable.invalid", 1)
        # Splitting into words would break an unquoted `-e NAME @ URL ; MARKER`.
        editable = _BARE_EDITABLE.match(text)
        head, *tail = OPTIONS_START.split(text[editable.end() if editable else 0 :], maxsplit=1)
        parse = partial(parse_entry, folders=[Path.cwd(), line.folder], present=not self.foreign)
        entries = [parse(head.strip(), editable=bool(editable))] if head else []
        hashes, others = [], []
        for option, value in parse_options(tail[0]) if tail else ():
            if option == "--editable":
                entries.append(parse(value, editable=True))
            elif option == "--hash":
                hashes.append(parse_hash(value))
            elif option in _INDEX_OPTIONS and is_pytorch_index(value) and not self.foreign:
                message = "the PyTorch index is left out: gpustack picks the GPU packages' index"
                self.note(line, f"{message} itself. {PYTORCH_INDEX_HINT}", "pytorch-index-ignored")
            else:
                others.append((option, value))
        for entry in entries:
            added = self.add(line, entry, tuple(hashes), written)
            source, shown = line.source, written.partition("--hash")[0].strip()
            listed = entry if self.foreign else added
            self.written.append(
                Written(listed, (*hashes,), source.constraint, source.path, line.number, shown)
            )
        if hashes and not entries:
            self.note(line, "`--hash` has no requirement; the line above may lack its `\\`")
        included = []
        for option, value in others:
            if entries:
                self.note(line, f"`{option}` has no effect on the same line as a requirement")
            elif option in ("--requirement", "--constraint"):
                included.append(included_by(line, value, constraint=option == "--constraint"))
            else:
                self.apply(line, option, value)
        return included

    def add(
        self,
        line: RequirementLine,
        entry: Requirement | Direct,
        hashes: tuple[str, ...],
        written: str,
    ) -> Requirement | Direct:
        if isinstance(entry, Direct):
            self.add_direct(line, entry, hashes, written)
            return self.direct[-1]
        if hashes:
            hashed = Hashed(
                name=entry.name,
                specifier=str(entry.specifier),
                marker=str(entry.marker) if entry.marker else None,
                hashes=hashes,
                place=str(line),
            )
            self.hashed.append(hashed)
        if line.source.constraint and entry.extras:
            self.note(line, "extras have no effect in a constraint")
            entry.extras = set()
        (self.constraints if line.source.constraint else self.requirements).append(entry)
        return entry

    def add_direct(
        self, line: RequirementLine, entry: Direct, hashes: tuple[str, ...], written: str
    ) -> None:
        if line.source.constraint:
            raise UsageError(
                "a constraint cannot be a URL or a path", "Move the line to a requirements file."
            )
        is_git = entry.location.startswith("git+")
        if hashes and (is_git or os.path.isdir(entry.location)):
            if not self.foreign:
                raise UsageError(
                    "a folder or a repository has no file for `--hash` to check",
                    "Leave out `--hash`. A repository is pinned by its commit.",
                )
            hashes = ()
        if hashes:
            hashed = Hashed(
                name=entry.name,
                location=entry.location,
                marker=entry.marker,
                hashes=hashes,
                place=str(line),
            )
            self.hashed.append(hashed)
        if is_remote(entry.location):
            entry = replace(entry, written=as_written(entry.location, written, self.lines.environ))
        if entry.editable and is_git:
            message = "`-e` has no effect on a repository; to edit it, clone it and give the folder"
            self.note(line, message)
        self.direct.append(replace(entry, hashes=hashes, editable=entry.editable and not is_git))

    def apply(self, line: RequirementLine, option: str, value: str) -> None:
        if option in _INDEX_OPTIONS:
            hide_typed(value)
        match option:
            case "--index-url" | "--pypi-url":
                url = _index_url(line, value)
                if self.index and self.index[0] != url:
                    self.note(self.index[1], f"this index is replaced by the one at {line}")
                self.index = url, line
            case "--extra-index-url":
                self.extra_indexes.setdefault(_index_url(line, value), line)
            case "--find-links":
                self.add_links(line, value)
            case "--no-index":
                self.no_index = True
            case "--pre":
                self.prereleases = True
            case "--all-releases" if value == ":all:":
                self.prereleases = True
            case "--trusted-host":
                if not _HOST.fullmatch(value.lower()):
                    raise UsageError("`--trusted-host` takes `HOST` or `HOST:PORT`")
                self.insecure_hosts.append(value.lower())
            case "--only-binary":
                choose_format(value, self.only_binary, self.no_binary)
            case "--no-binary":
                choose_format(value, self.no_binary, self.only_binary)
            case "--require-hashes":
                self.note(line, "`--require-hashes` has no effect: a lock has hashes of its own")
            case _:
                self.note(line, f"`{option}` has no effect in gpustack")

    def add_links(self, line: RequirementLine, value: str) -> None:
        if is_index_url(value):
            self.find_links.append(value)
        elif "://" in value:
            raise UsageError("`--find-links` takes a folder, or an http, https or file URL")
        elif found := _existing(value.removeprefix("file:"), line.folder, Path.cwd()):
            self.find_links.append(str(found))
        else:
            self.note(line, "`--find-links` has no effect: there is no such folder")


def _index_url(line: RequirementLine, value: str) -> str:
    if is_index_url(value):
        return value
    folder = _existing(value, Path.cwd(), line.folder) if value else None
    if folder is None or not folder.is_dir():
        raise UsageError("an index is an http, https or file URL, or a folder that exists")
    return folder.as_uri()


def _existing(path: str, *folders: Path) -> Path | None:
    candidates = (os.path.abspath(folder / os.path.expanduser(path)) for folder in folders)
    return next((Path(each) for each in candidates if os.path.exists(each)), None)
