"""One requirement, as typed in an argument or on a line: a name, a URL or a path.

No message here quotes the text, which may hold a secret: the caller shows it, with `shown_line`.
"""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote, urlsplit

from packaging.markers import Marker
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from resolver.model.wanted import Direct
from resolver.runtime.errors import UsageError
from resolver.runtime.redaction import redact

OPTIONS_START = re.compile(r"(?:^|\s)(?=-)")
_MAX_LENGTH = 4096
_ARCHIVES = (
    *(".whl", ".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tbz"),
    *(".tar.xz", ".txz", ".tlz", ".tar.lz", ".tar.lzma"),
)
_LISTS = (".txt", ".in", ".toml", ".yml", ".yaml")
_SCHEMES = ("http", "https", "git+https", "git+http", "git+ssh", "git+git", "git+file")

_NAME = r"[A-Za-z0-9][A-Za-z0-9._-]*"
_NAMED = re.compile(rf"({_NAME}\s*(?:\[[^\]]*\]\s*)?)@\s*(.*)")
_URL = re.compile(r"file:|[a-z][a-z+]*://", re.IGNORECASE)
_SCP = re.compile(r"(git\+)?git@[\w.-]+:")
_EGG = re.compile(r"[#&]egg=([^&]*)")
_QUOTED = re.compile(r"""("[^"]*"|'[^']*')""")

FREEZE_HINT = "`pip list --format=freeze` writes an environment's packages as requirements."
CONDA_HINT = f"Copy what is under `pip:` in a conda file into a file of its own. {FREEZE_HINT}"
TOML_HINT = "To install a project with its dependencies, give its folder: `.` or `.[dev]`."

# The first pattern that matches the start of a rejected text picks the hint.
_SLIPS = (
    (rf"({_NAME}) ?= ?(\d[\w.*+]*)$", r"Write `\1==\2`."),
    (rf"({_NAME})=(\d[\w.]*)=\S+$", rf"This is conda's form; write `\1==\2`. {FREEZE_HINT}"),
    (rf"({_NAME})\s+v?(\d[\w.+!]*)(\s|$)", rf"Write `\1==\2`. {FREEZE_HINT}"),
    (r"package\s+version\b", FREEZE_HINT),
    (r"@explicit|(name|channels|dependencies|prefix):", CONDA_HINT),
    (r"\[[\w.\[\]-]+\]$", TOML_HINT),
    (r"[^;]*(=>|=<|\^|~\d)", "The operators are `==`, `!=`, `>=`, `<=`, `>`, `<` and `~=`."),
    (r"[^;]*(>=?|<=?|~=)[^,+]*\+", "A label such as `+cu128` goes only with `==` or `!=`."),
    (r"[^#]*\S#", "Put a space before the `#` of a comment."),
)
_FORM_HINT = (
    "Give one requirement at a time, such as `numpy>=1.26,<2`. "
    "In a file, start a title or a remark with `#`."
)


def parse_entry(
    text: str, folders: Sequence[Path], *, editable: bool = False, present: bool = True
) -> Requirement | Direct:
    """Names come back canonical. A relative path is looked for in each of `folders`.

    Without `present`, it may be another machine's, and need not exist.
    """
    if len(text) > _MAX_LENGTH:
        raise UsageError(f"a requirement is limited to {_MAX_LENGTH} characters")
    if _SCP.match(text):
        raise UsageError("this is git's short form", "Write `git+ssh://git@HOST/OWNER/REPO.git`.")
    # A semicolon may be part of a URL, so there a marker needs a space beside it.
    head, *rest = re.split(r"\s;|;\s" if _URL.match(text) else ";", text, maxsplit=1)
    head = head.strip()
    marker = _parse_marker(rest[0]) if rest and rest[0].strip() else None
    if named := _NAMED.fullmatch(head):
        if not _is_location(named[2]):
            raise UsageError("no URL or path follows `@`", "For a version, write `NAME==VERSION`.")
        return _parse_direct(named[2], _parse_named(named[1]), marker, folders, editable, present)
    if editable or _is_location(head):
        return _parse_direct(head, None, marker, folders, editable, present)
    requirement = _parse_named(head)
    if head.lower().endswith(_LISTS) and not requirement.specifier:
        raise UsageError("this is a file's name, not a package's", _file_hint(head))
    requirement.marker = marker
    return requirement


def refuse_command(text: str) -> None:
    """A pasted command is caught whole, before its options and paths are read as ours."""
    if re.search(r"\b(pip[\d.]*|conda|mamba) install\b", text[:200], re.IGNORECASE):
        raise UsageError(
            "this is a command", "Leave out the command, and give each requirement on its own."
        )


def _is_location(text: str) -> bool:
    if _URL.match(text) or text.startswith((".", "~/")):
        return True
    path = _split_extras(text)[0]
    return ("/" in path or path.lower().endswith(_ARCHIVES)) and "://" not in path


def _slip_hint(text: str) -> str | None:
    for pattern, hint in _SLIPS:
        if match := re.match(pattern, text[:200], re.IGNORECASE):
            return match.expand(hint)
    return None


def _file_hint(name: str) -> str:
    if name.lower().endswith((".yml", ".yaml")):
        return CONDA_HINT
    if name.lower().endswith((".toml", ".py", ".cfg")):
        return TOML_HINT
    return "Put `-r` before a requirements file."


def _parse_named(text: str) -> Requirement:
    try:
        requirement = Requirement(text.lower())
    except InvalidRequirement as error:
        raise UsageError("this is not a requirement", _slip_hint(text) or _FORM_HINT) from error
    if requirement.url or requirement.marker:
        raise UsageError("this is not a requirement", _FORM_HINT)
    requirement.name = canonicalize_name(requirement.name)
    requirement.extras = {canonicalize_name(extra) for extra in requirement.extras}
    return requirement


def _parse_marker(text: str) -> Marker:
    parts = _QUOTED.split(text.strip())
    parts[::2] = [part.lower() for part in parts[::2]]
    try:
        marker = Marker("".join(parts))
        # Some markers parse, yet cannot be evaluated on any machine.
        marker.evaluate({"platform_release": "1", "platform_version": "1"})
    except (ValueError, KeyError, RecursionError) as error:
        raise UsageError(
            "what follows `;` is not a valid marker",
            'Write it like `; python_version < "3.12"`, with straight quotes around the value.',
        ) from error
    return marker


def _split_extras(text: str) -> tuple[str, str]:
    start = text.rfind("[")
    return (text[:start].rstrip(), text[start:]) if start > 0 and text[-1] == "]" else (text, "")


def _parse_direct(
    text: str,
    named: Requirement | None,
    marker: Marker | None,
    folders: Sequence[Path],
    editable: bool,
    present: bool,
) -> Direct:
    location, brackets = _split_extras(text)
    extras = _parse_named(f"x{brackets}").extras
    if _URL.match(location) and not named and (egg := _EGG.search(location)):
        named = _parse_egg(unquote(egg[1]))
    if _URL.match(location) and not location.lower().startswith("file:"):
        location = _check_url(location)
        file_name = unquote(urlsplit(location).path).rpartition("/")[2]
    else:
        path, fragment = _local_path(location)
        # A line that is meant for another platform may name a file that only exists there.
        found = _find(path, folders, required=present and marker is None)
        location = f"{found.as_uri()}#{fragment}" if fragment else str(found)
        file_name = "" if os.path.isdir(found) else found.name
    is_archive = file_name.lower().endswith(_ARCHIVES)
    if editable and (is_archive or location.startswith("http")):
        raise UsageError("only a folder or a git repository can be editable", "Leave out `-e`.")
    name = named.name if named else None
    if file_name.lower().endswith(".whl"):
        name = _wheel_name(file_name, name)
    return Direct(
        location=location,
        name=name,
        extras=tuple(sorted(extras | named.extras if named else extras)),
        marker=str(marker) if marker else None,
        editable=editable,
    )


def _parse_egg(text: str) -> Requirement:
    if not re.fullmatch(rf"{_NAME}(\[[^\]]*\])?", text):
        raise UsageError("`#egg=` takes only a name", "Write `NAME @ URL`.")
    return _parse_named(text)


def _wheel_name(file_name: str, declared: str | None) -> str:
    try:
        name = parse_wheel_filename(file_name.lower())[0]
    except ValueError as error:
        raise UsageError(
            "this is not a wheel's file name",
            "Keep the name that it was built with, such as `name-1.0-py3-none-any.whl`.",
        ) from error
    if declared not in (None, name):
        raise UsageError(f"the wheel holds `{name}`, not `{declared}`")
    return name


def _check_url(text: str) -> str:
    scheme, _, rest = text.partition("://")
    scheme = "git+git" if scheme.lower() == "git" else scheme.lower()
    if scheme not in _SCHEMES:
        raise UsageError(
            f"uv cannot install from `{scheme}` URLs",
            "Use `https://`, `git+https://` or `git+ssh://`, or a local copy's folder.",
        )
    if re.search(r"\s", rest):
        raise UsageError("a URL cannot hold a space", "Put `;` before a marker, or write `%20`.")
    try:
        url = urlsplit(text)
        valid = scheme == "git+file" or (bool(url.hostname) and url.port != 0)
    except ValueError:
        valid = False
    if not valid:
        raise UsageError(
            "this URL has no valid host and port",
            "Follow the host with `/`, and percent-encode any `/`, `#` or `?` in a password.",
        )
    if scheme.startswith("http") and re.search(r"\.git(@|/?$)", url.path):
        raise UsageError("this is a repository, not an archive", "Put `git+` before the URL.")
    return f"{scheme}://{rest}"


def _local_path(text: str) -> tuple[str, str]:
    """The path, and what a `file:` URL's fragment holds besides the name."""
    if not text.lower().startswith("file:"):
        return os.path.expanduser(text), ""
    path, _, fragment = text[len("file:") :].partition("#")
    if not unquote(path).isprintable():
        raise UsageError("the path holds an invisible character")
    kept = "&".join(part for part in fragment.split("&") if not part.startswith("egg="))
    return unquote(re.sub(r"^//(localhost(?=/))?", "", path)), kept


def _find(path: str, folders: Sequence[Path], *, required: bool) -> Path:
    candidates = [Path(os.path.abspath(folder / path)) for folder in folders]
    for candidate in candidates:
        if candidate.name.lower().endswith(_ARCHIVES) and os.path.isfile(candidate):
            return candidate
        if any(os.path.isfile(candidate / name) for name in ("pyproject.toml", "setup.py")):
            return candidate
    if not required:
        return candidates[0]
    if any(map(os.path.isdir, candidates)):
        raise UsageError(
            "this folder has neither `pyproject.toml` nor `setup.py`",
            "Give a project's folder. A folder of wheels goes after `--find-links`.",
        )
    if any(map(os.path.exists, candidates)):
        raise UsageError("this file is not a wheel or a source archive", _file_hint(path))
    if os.path.isabs(path):
        # In a conda environment, `pip freeze` names the folders that the packages were built in.
        raise UsageError("there is no such file or folder", f"Check the path. {FREEZE_HINT}")
    looked = " and ".join(f"`{folder}`" for folder in dict.fromkeys(folders))
    raise UsageError("there is no such file or folder", _slip_hint(path) or f"Looked in {looked}.")


def check_printable(text: str) -> None:
    for character in text.replace("\t", "") if not text.isprintable() else "":
        if not character.isprintable():
            raise UsageError(f"it holds the invisible character U+{ord(character):04X}")


def shown_line(text: str) -> str:
    """`text` for a message: short, printable, and without a password, even a malformed one."""
    before, at, after = text.rpartition("@")
    if secret := re.search(r"://(?!git$)|(?<!git):(?!//)", before):
        before = before[: secret.end()] + "****"
    text = redact((before + at + after)[:1000])
    return "".join(c if c.isprintable() else " " for c in text[:120]) + "..." * (len(text) > 120)
