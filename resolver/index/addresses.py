"""Write a requirement's address as a lock records it: with its variables, and with no secret."""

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
_PLACEHOLDER_PASSWORDS = ("", "x", "-", "_", "x-oauth-basic", "x-oauth-token", "api_token")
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
    recorded = _without_unsafe_login(place)
    if VARIABLE.search(query):
        parameters = [parameter for parameter in query.split("&") if _is_safe_parameter(parameter)]
        recorded += "?" + "&".join(parameters)
    keys = [key for key in fragment.split("&") if _FRAGMENT_KEY.match(key)]
    if keys:
        recorded += "#" + "&".join(keys)
    if text.endswith(";"):
        recorded += ";"
    return recorded


def _without_unsafe_login(place: str) -> str:
    """Take out a login that may be secret. Over ssh the user stays, as a part of the address."""
    login = _LOGIN.search(place)
    if login is None:
        return place
    user, _, password = login[1].partition(":")
    if _is_safe_login(user, password):
        return place
    scheme = place[: login.start()]
    rest = place[login.end() :]
    if "ssh" in scheme:
        return f"{scheme}{user}@{rest}"
    return scheme + rest


def _is_safe_login(user: str, password: str) -> bool:
    """Return whether the login's secret is a variable, and what is typed beside it is no key."""
    if password.lower() in _PLACEHOLDER_PASSWORDS:
        return bool(VARIABLE.search(user))
    if not VARIABLE.search(password):
        return False
    typed = unquote(VARIABLE.sub("-", user))
    return not redaction.looks_like_token(_NUMBERED_NAME.sub("-", typed))


def _is_safe_parameter(parameter: str) -> bool:
    """Return whether a query's parameter is a variable, or is not named or shaped as a secret."""
    if VARIABLE.search(parameter):
        return True
    name, equals, value = unquote(parameter).partition("=")
    if not equals or _SECRET_PARAMETER.search(name):
        return False
    if _TIME.fullmatch(value):
        return True
    return not redaction.looks_like_token(value)


def as_written(location: str, line: str, environ: Mapping[str, str]) -> str | None:
    """Return the part of `line` that expands to `location`, or None if a variable holds more."""
    expanded = ""
    offsets = {0: 0}  # from one in the expanded line to the same place in the written one
    for piece in re.finditer(rf"{VARIABLE.pattern}|.", line):
        variable = piece[1]
        if variable and environ.get(variable):
            expanded += environ[variable]
        else:
            expanded += piece[0]
        offsets[len(expanded)] = piece.end()

    # The parser has put the scheme in lower case, and `git+` before `git://`.
    wanted = location.replace("git+git://", "git://", 1)
    found = re.search(rf"(git\+)?{re.escape(wanted)}", expanded, re.IGNORECASE)
    if found is None:
        return None
    start, end = found.span()
    if start not in offsets or end not in offsets:
        return None
    written = line[offsets[start] : offsets[end]]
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
        for url in _addresses_in_project(direct.location):
            substitute(url, os.environ)  # so that the scrubber hides what uv says of it
            for name in VARIABLE.findall(url):
                found[name] = os.environ.get(name, "")
    return {name: value for name, value in found.items() if value}


def _addresses_in_project(folder: str) -> list[str]:
    """Return the addresses in the files where a local project may list its dependencies."""
    urls = []
    for name in _PROJECT_FILES:
        path = Path(folder, name)
        if os.path.isfile(path):
            urls += _URL_IN_TEXT.findall(path.read_text(encoding="utf-8", errors="replace"))
    return urls


def _variables_by_value() -> dict[str, str]:
    """Return `${NAME}` for each value in the environment that uv may have put into an address."""
    found: dict[str, str] = {}
    for name, value in sorted(os.environ.items()):
        written = f"${{{name}}}"
        if not VARIABLE.fullmatch(written) or name.startswith("UV_"):
            continue  # uv does not expand it, or is not given it
        if len(value) >= _SHORTEST_SECRET and not _PUBLIC_VARIABLE.fullmatch(name):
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
    if is_git:
        found = f"git+{found}"
    else:
        found, _, _ = found.partition("#")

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
    """Return the requirement that gave this package: the one with its name, or else its place."""
    remote = [direct for direct in directs if is_remote(direct.location)]
    for direct in remote:
        if direct.name == name:
            return direct
    for direct in remote:
        if direct.name is None and same_place(direct.location, url):
            return direct
    return None


def is_remote(location: str) -> bool:
    """Return whether a requirement's location is a URL or a repository, and not a local path."""
    return location.startswith(("http:", "https:", "git+"))


def same_place(location: str, url: str) -> bool:
    """Return whether `url` is uv's spelling of a requirement's location."""
    ours = urlsplit(_place(as_url(location)))
    theirs = urlsplit(url)
    return ours.hostname == theirs.hostname and _real_path(ours.path) == _real_path(theirs.path)


def _real_path(url_path: str) -> str:
    return os.path.realpath(unquote(url_path) or "/")


def _place(location: str) -> str:
    """Return the location without its revision and its fragment."""
    place, _ = split_address(location, is_git=location.startswith("git+"))
    return place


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
    longest_first = sorted(variables, key=lambda name: len(variables[name]), reverse=True)
    for name in longest_first:
        if variables[name] not in shown:
            url = url.replace(variables[name], f"${{{name}}}")
    # Nothing says which other variables uv expanded, so any whose value is there is put back.
    return redaction.replace_values(url, _variables_by_value())


def for_pylock(package: dict[str, Any]) -> dict[str, Any]:
    """Return a copy of the package's table in which no address holds a secret."""
    package = copy.deepcopy(package)
    recorded = package.pop(RECORDED, None)
    tables = list(package.get("wheels", ()))
    tables += [package[key] for key in ("sdist", "archive", "vcs") if key in package]
    for table in tables:
        if "url" not in table:
            continue
        if recorded:
            place, _ = split_address(recorded, is_git="vcs" in package)
            table["url"] = without_credentials(place.removeprefix("git+"), table["url"])
        else:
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
