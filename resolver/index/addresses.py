"""The address of a requirement as a lock records it: with its variables, and with no secret."""

import copy
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from resolver.model.wanted import Direct
from resolver.runtime import redaction
from resolver.runtime.errors import UsageError
from resolver.runtime.index.mirrors import as_url
from resolver.runtime.variables import (
    VARIABLE,
    expand,
    split_address,
    substitute,
    without_credentials,
)

# The key of a package's table under which `record` leaves the address. pylock.toml has no such key.
RECORDED = "recorded-address"
_URL_IN_TEXT = re.compile(r"(?:[a-z][a-z+]*://|\$\{)\S*", re.IGNORECASE)
_LOGIN = re.compile(r"(?<=://)([^/?#]*)@")
# Servers that take a token as the user take one of these as its password.
_STAND_IN_PASSWORDS = ("", "x", "-", "_", "x-oauth-basic", "x-oauth-token", "api_token")
_NUMBERED_NAME = re.compile(r"\b(?:[a-z]{1,12}\d{1,2}|oauth2accesstoken)\b")  # such as `oauth2`
_SECRET_PARAMETER = re.compile(
    r"token|secret|pass|pw|credential|key|sig(?!ned)|auth|code|session|jwt|mac", re.IGNORECASE
)
_TIME = re.compile(r"\d{8}T\d{6}Z")
_FRAGMENT_KEY = re.compile(rf"(?:subdirectory|egg|md5|sha\d+)=|{VARIABLE.pattern}$")
_SHORTEST_SECRET = 6
# A system or a CI service sets these to public names, which an address may hold by chance.
_PUBLIC_VARIABLE = re.compile(
    r"USER|USERNAME|LOGNAME|SUDO_USER|HOME|PWD|OLDPWD|HOSTNAME|CONDA_DEFAULT_ENV"
    r"|GITHUB_(?:REPOSITORY\w*|\w*ACTOR|\w*REF\w*|SHA|JOB|WORKFLOW|EVENT_NAME)"
    r"|CI_(?:PROJECT|COMMIT)_\w+"
)
_PROJECT_FILES = ("pyproject.toml", "setup.cfg", "setup.py", "requirements.txt")


def recordable(text: str) -> str:
    """Return a requirement or an address, as it was typed, in the form that is safe to write down.

    Its path and its variables stay. A login or a query stays only if its secret is a variable,
    and a fragment keeps only the keys that an installer reads.
    """
    return _URL_IN_TEXT.sub(lambda match: _recordable_url(match[0]), text)


def _recordable_url(text: str) -> str:
    url = text.removesuffix(";")  # which a marker follows
    address, _, fragment = url.partition("#")
    place, _, query = address.partition("?")
    if login := _LOGIN.search(place):
        user, _, password = login[1].partition(":")
        if not _is_safe_login(user, password):
            kept = f"{user}@" if "ssh" in place[: login.start()] else ""
            place = place[: login.start()] + kept + place[login.end() :]
    if VARIABLE.search(query):
        place += "?" + "&".join(filter(_is_safe_parameter, query.split("&")))
    if keys := [each for each in fragment.split("&") if _FRAGMENT_KEY.match(each)]:
        place += "#" + "&".join(keys)
    return place + text[len(url) :]


def _is_safe_login(user: str, password: str) -> bool:
    """Whether the login's secret is a variable, and what is typed beside it is no key."""
    if password.lower() in _STAND_IN_PASSWORDS:
        return bool(VARIABLE.search(user))
    if not VARIABLE.search(password):
        return False
    typed = unquote(VARIABLE.sub("-", user))
    return not redaction.looks_like_token(_NUMBERED_NAME.sub("-", typed))


def _is_safe_parameter(parameter: str) -> bool:
    """Whether it is a variable, or is neither named nor shaped as a secret."""
    if VARIABLE.search(parameter):
        return True
    name, equals, value = unquote(parameter).partition("=")
    if not equals or _SECRET_PARAMETER.search(name):
        return False
    return bool(_TIME.fullmatch(value)) or not redaction.looks_like_token(value)


def as_written(location: str, line: str, environ: Mapping[str, str]) -> str | None:
    """Return the part of `line` that expands to `location`. None if a variable holds more."""
    expanded = ""
    offsets = {0: 0}  # from one in the expanded line to the same place in the written one
    for piece in re.finditer(rf"{VARIABLE.pattern}|.", line):
        expanded += environ.get(piece[1] or "") or piece[0]
        offsets[len(expanded)] = piece.end()
    # The parser has put the scheme in lower case, and `git+` before `git://`.
    wanted = location.replace("git+git://", "git://", 1)
    found = re.search(f"(git\\+)?{re.escape(wanted)}", expanded, re.IGNORECASE)
    if found is None or found.start() not in offsets or found.end() not in offsets:
        return None
    written = line[offsets[found.start()] : offsets[found.end()]]
    written = re.sub(r"^[A-Za-z+]+://", lambda scheme: scheme[0].lower(), written)
    return re.sub(r"^git://", "git+git://", written)


def check_variables(directs: Iterable[Direct]) -> None:
    """Raise for an address whose variable has no usable value, before uv fails to fetch it."""
    for direct in directs:
        if direct.written:
            expand(direct.name or "a requirement", direct.written, os.environ)


def dependency_variables(directs: Iterable[Direct]) -> dict[str, str]:
    """Return the variables that are known to be secrets in another package's dependency.

    Those are the ones that a local project uses, and the ones that are named as secrets. uv
    expands any other too, so the scrubber is told to hide all values in what uv says.
    """
    redaction.hide_values(_variables_by_value())
    found = redaction.secret_variables(os.environ)
    for direct in directs:
        for name in _PROJECT_FILES:
            path = Path(direct.location, name)
            if not os.path.isfile(path):
                continue
            for url in _URL_IN_TEXT.findall(path.read_text(encoding="utf-8", errors="replace")):
                substitute(url, os.environ)  # so that the scrubber hides what uv says of it
                found |= {each: os.environ.get(each, "") for each in VARIABLE.findall(url)}
    return {name: value for name, value in found.items() if value}


def _variables_by_value() -> dict[str, str]:
    """Return `${NAME}` for each value in the environment that uv may have put into an address."""
    found: dict[str, str] = {}
    for name, value in sorted(os.environ.items()):
        written = f"${{{name}}}"
        is_expanded = VARIABLE.fullmatch(written) and not name.startswith("UV_")
        if is_expanded and len(value) >= _SHORTEST_SECRET and not _PUBLIC_VARIABLE.fullmatch(name):
            found.setdefault(value, written)
    return found


def record(
    package: dict[str, Any], directs: Sequence[Direct], variables: Mapping[str, str]
) -> None:
    """Note the address to lock in the table of a package that comes from a URL or a repository.

    `variables` are those that may stand in an address which the user did not give directly.
    """
    table = package.get("vcs") or package.get("archive", {})
    is_git = "vcs" in package
    if not is_git and not table.get("url", "").startswith("http"):
        return
    found = table.get("url") or Path(table["path"]).as_uri()
    found = f"git+{found}" if is_git else found.partition("#")[0]
    direct = _requirement_of(package["name"], found, directs)
    if direct is None:
        place = _with_variables(found, variables)
    elif direct.written == direct.location:
        place = found
    else:
        place = _place_as_written(package["name"], direct, found)
    address = recordable(place)
    if is_git:
        address += f"@{table['commit-id']}"
    if "subdirectory" in table and "#" not in substitute(address, os.environ):
        address += f"#subdirectory={table['subdirectory']}"
    package[RECORDED] = address


def _requirement_of(name: str, url: str, directs: Sequence[Direct]) -> Direct | None:
    remote = [each for each in directs if is_remote(each.location)]
    named = [each for each in remote if each.name == name]
    unnamed = [each for each in remote if each.name is None and same_place(each.location, url)]
    return next(iter(named + unnamed), None)


def is_remote(location: str) -> bool:
    """Whether a requirement's location is a URL or a repository, and not a file or a folder."""
    return location.startswith(("http:", "https:", "git+"))


def same_place(location: str, url: str) -> bool:
    """Whether `url` is uv's spelling of a requirement's location."""
    one, other = urlsplit(_place(as_url(location))), urlsplit(url)
    paths = {os.path.realpath(unquote(each.path) or "/") for each in (one, other)}
    return one.hostname == other.hostname and len(paths) == 1


def _place(location: str) -> str:
    return split_address(location, is_git=location.startswith("git+"))[0]


def _place_as_written(name: str, direct: Direct, found: str) -> str:
    """Return the address with its variables, and without a revision or a fragment."""
    is_git = direct.location.startswith("git+")
    if direct.written:
        place, _ = split_address(direct.written, is_git=is_git)
        # The commit can be put after a variable only if that holds no revision of its own.
        if not is_git or substitute(place, os.environ) == _place(direct.location):
            return place
    if redaction.public(found) == redaction.bare(found):
        return redaction.bare(found)
    raise UsageError(
        f"The address of {name} cannot be locked: its variable holds more than the address, and "
        "a lock keeps the variable in place of its value",
        "Write the name and any revision outside the variable, as in `NAME @ ${URL}@REVISION`.",
    )


def _with_variables(url: str, variables: Mapping[str, str]) -> str:
    """Put each variable back where its value stands in a part of `url` that is secret."""
    shown = redaction.redact(url)
    for name in sorted(variables, key=lambda name: len(variables[name]), reverse=True):
        if variables[name] not in shown:
            url = url.replace(variables[name], f"${{{name}}}")
    # Nothing says which other variables uv expanded, so any whose value is there is put back.
    return redaction.replace_values(url, _variables_by_value())


def for_pylock(package: dict[str, Any]) -> dict[str, Any]:
    """Return a copy of the package's table in which no address holds a secret."""
    package = copy.deepcopy(package)
    recorded = package.pop(RECORDED, None)
    others = [package[key] for key in ("sdist", "archive", "vcs") if key in package]
    for table in (*package.get("wheels", ()), *others):
        if "url" in table and recorded:
            place, _ = split_address(recorded, is_git="vcs" in package)
            table["url"] = without_credentials(place.removeprefix("git+"), table["url"])
        elif "url" in table:
            table["url"] = redaction.public(table["url"])
    if "index" in package:
        package["index"] = redaction.public(package["index"])
    return package


def logins(directs: Iterable[Direct]) -> list[tuple[str, str]]:
    """Pair each place as a lock gives it back with the same place as the user gave it."""
    pairs = []
    for direct in directs:
        if is_remote(direct.location):
            locked = substitute(recordable(direct.written or direct.location), os.environ)
            pairs.append((_place(locked), _place(direct.location)))
    return pairs
