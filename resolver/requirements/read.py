"""Read what the user wants from arguments and requirements files."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace
from packaging.requirements import Requirement

from resolver.index.addresses import as_written, is_remote
from resolver.model.wanted import Direct, Requirements
from resolver.requirements.entry import parse_entry
from resolver.requirements.files import read_files
from resolver.requirements.mistakes import check_printable, refuse_command, shown_line
from resolver.requirements.pip_options import OPTIONS_START
from resolver.runtime.errors import UsageError
from resolver.runtime.variables import substitute


def read_wanted(
    arguments: Sequence[str],
    files: Sequence[Path],
    *,
    constraint_files: Sequence[Path] = (),
    editables: Sequence[str] = (),
    environ: Mapping[str, str] = os.environ,
) -> Requirements:
    """Return all that the arguments and the files ask for, with the arguments first.

    What has no effect becomes a notice, and what is not understood a `UsageError`.
    """
    entries = [read_argument(argument, environ) for argument in arguments]
    entries += [read_argument(argument, environ, editable=True) for argument in editables]
    wanted = Requirements()
    if files or constraint_files:
        wanted = read_files(files, constraint_files, environ)
    named = [entry for entry in entries if isinstance(entry, Requirement)]
    direct = [entry for entry in entries if isinstance(entry, Direct)]
    return replace(
        wanted,
        requirements=tuple(dict.fromkeys([*named, *wanted.requirements])),
        direct=tuple(dict.fromkeys([*direct, *wanted.direct])),
    )


def read_argument(
    argument: str, environ: Mapping[str, str] = os.environ, *, editable: bool = False
) -> Requirement | Direct:
    """Read one requirement of the command line."""
    text = argument.strip()
    try:
        check_printable(text)
        refuse_command(text)
        if OPTIONS_START.search(text) and not os.path.exists(text):
            raise UsageError(
                "an argument cannot hold an option",
                "Put pip's options, such as `-e`, in a file, and give that with `-r`.",
            )
        expanded = substitute(text, environ)
        check_printable(expanded)
        entry = parse_entry(expanded, [Path.cwd()], editable=editable)
    except UsageError as error:
        raise UsageError(
            f"Cannot use the argument `{shown_line(text)}`: {error.message}", error.hint
        ) from error
    if isinstance(entry, Direct) and is_remote(entry.location):
        return replace(entry, written=as_written(entry.location, text, environ))
    return entry
