"""The one scrubber, which takes credentials out of all that is shown or written.

An address's login and query are always hidden. Nothing in a path shows whether it is a token, so
the code that reads an address tells this module where it came from, with one of the `hide_`
functions. That is remembered until the process ends.
"""

from __future__ import annotations

import re
from typing import Iterable, Mapping
from urllib.parse import unquote, urlsplit

HIDDEN = "****"

# A login that is only variables holds no secret, and neither does the one in our own hints.
_LOGIN = re.compile(
    r"(?<=://)(?!git@|USER:PASSWORD@HOST)(?!(?:\$\{\w+\}:?){1,2}@[^@/\s]*/)[^/\s]+@"
)
# pip hides a password, and shows the user before it with any `/` decoded.
_PIPS_LOGIN = re.compile(r"(?<=://)[^\s:]{1,2000}:\*{4}@")
# pip reports a request that failed by its path alone, after one of these.
_BEFORE_BARE_PATH = ("url: ", "': ")
_QUERY = re.compile(
    r"((?:://|url: /|': /)[^\s?]{1,2000}\?)"
    r"(?:[^\s#`'\")]|['\)]+(?=[\w%&=/-]))+"  # a quote or bracket at its end is the sentence's
)
# A `#` in a variable's value makes a fragment of the rest of the secret, and of the path.
_HASH_SIGN_IN_PATH = re.compile(r"#(?!(?:egg|subdirectory|md5|sha\d+)=)(?=.*/)")
_ADDRESS = re.compile(r"\b(?:https?|ssh|git)://[^\s`]+")
# These are the scheme, the host, a variable and the name of a file.
_PUBLIC_PART = re.compile(
    r"^[\w+]+://(?![^/]*@)[^/]*|^[\w+]+://|@[^/@]*(?=/)|\$\{\w+\}"
    r"|(?<=/)[^/?#]*\.(?:whl|tar\.gz|zip)\b"
)
_LONG_VALUE = 9
_UNBROKEN_TEXT = re.compile(r"\S+")
_WORD = re.compile(r"[^\W_]+")
_ARCHIVES = (".whl", ".tar.gz", ".zip")
_SECRET_VARIABLE = re.compile(r"TOKEN|SECRET|PASSWORD|CREDENTIAL|_KEY$")
_ADDRESS_VARIABLE = re.compile(r"UV_|PIP_|.*_INDEX_URL$|.*_PROXY$", re.IGNORECASE)
# The words that index servers build their paths from. They let nobody in, and a message needs them.
_ORDINARY_WORD = re.compile(
    r"""simple | pypi | pip | whl | wheels? | wheelhouse | links | files | packages | packaging
      | index | html | api | artifactory | nexus | repo | repos | repository | projects | groups?
      | root | web | basic | mirrors? | proxy | remote | local | virtual | hosted | cache | all
      | public | private | internal | extra | main | dev | prod | stable | releases? | download
      | nightly | test | torch | pytorch | pyg | cpu | xpu | git
      | (cu|cuda|rocm|py|python|v)? \d{0,3}""",
    re.VERBOSE | re.IGNORECASE,
)

# These are replaced and never changed, as other threads may be reading them.
_secret_segments: dict[str, frozenset[str]] = {}  # by host
_tokens: frozenset[str] = frozenset()  # hidden in the path of any address
_bare_logins: frozenset[str] = frozenset()  # of proxies that are given with no scheme
_values: frozenset[str] = frozenset()  # of variables, hidden in the addresses of messages


def redact(text: str) -> str:
    """Return `text` with the login, the query and the secret path of each address hidden."""
    for login in _bare_logins:
        text = text.replace(f"{login}@", f"{HIDDEN}@")
    if "/" not in text:
        return text
    text = _PIPS_LOGIN.sub(f"{HIDDEN}@", text)
    text = _LOGIN.sub(f"{HIDDEN}@", text)
    text = _QUERY.sub(rf"\1{HIDDEN}", text)
    if _secret_segments or _tokens:
        text = _UNBROKEN_TEXT.sub(_without_secret_segments, text)
    if _values:
        hidden = dict.fromkeys(_values, HIDDEN)
        text = _ADDRESS.sub(lambda match: replace_values(match[0], hidden), text)
    return text


def replace_values(url: str, replacements: Mapping[str, str]) -> str:
    """Replace each value that stands in `url` outside its host, its file's name and plain words.

    A short value counts only where it is not a part of a longer word.
    """
    for value in sorted(replacements, key=len, reverse=True):
        if value not in url:
            continue
        pattern = re.escape(value)
        if len(value) < _LONG_VALUE:
            pattern = rf"(?<![^\W_]){pattern}(?![^\W_])"
        private = _PUBLIC_PART.sub(lambda match: " " * len(match[0]), url)
        for found in reversed(list(re.finditer(pattern, url))):
            if not is_ordinary(private[found.start() : found.end()]):
                url = url[: found.start()] + replacements[value] + url[found.end() :]
    return url


def hide_values(values: Iterable[str]) -> None:
    """Hide these values of variables in the address of any message, whatever they look like."""
    global _values  # noqa: PLW0603
    _values = _values.union(values)


def bare(url: str) -> str:
    """Return `url` without its login and query. Over ssh the user is part of the address."""
    parts = urlsplit(url)
    if not parts.netloc:
        return url
    user, _, host = parts.netloc.rpartition("@")
    if user and "ssh" in parts.scheme:
        host = f"{user.partition(':')[0]}@{host}"
    return parts._replace(netloc=host, query="").geturl()


def public(url: str) -> str:
    """Return `url` for a file: without its login and query, and with its secret path hidden."""
    return _UNBROKEN_TEXT.sub(_without_secret_segments, bare(url))


def hide_settings(values: Iterable[str]) -> None:
    """Hide the path of each address in these values of variables, or of pip's or uv's settings."""
    global _bare_logins  # noqa: PLW0603
    for value in values:
        for word in re.split(r"\s+|,(?=\w+://)", value):
            address = re.sub(r"^[\w.-]+=", "", word)  # uv takes `NAME=URL`
            if "://" not in address and re.match(r"[^/@]+:[^/]+@", address):
                _bare_logins |= {address.rpartition("@")[0]}
            if "://" in address:
                hide_path(address)
            elif re.match(r"[\w-]+[.:][\w.:-]+/", address):  # its scheme was forgotten
                hide_path(f"//{address}")


def hide_environment(environ: Mapping[str, str]) -> None:
    """Hide what the variables for indexes hold, and the values of those named as secrets."""
    for value in secret_variables(environ).values():
        hide_token(value)
    hide_settings(value for name, value in environ.items() if _ADDRESS_VARIABLE.match(name))


def secret_variables(environ: Mapping[str, str]) -> dict[str, str]:
    """Return the variables that are named as secrets, and whose values look like tokens."""
    return {
        name: value
        for name, value in environ.items()
        if _SECRET_VARIABLE.search(name) and looks_like_token(value)
    }


def hide_path(url: str, typed: str = "") -> None:
    """Hide all of the path but ordinary words, a file's name and the segments of `typed`."""
    host, segments = _take_apart(url)
    if _HASH_SIGN_IN_PATH.search(url):
        _, uncut = _take_apart(_HASH_SIGN_IN_PATH.sub("%23", url))
        segments += uncut
    spared = _segments(re.sub(r"[\s?#;'\"]", "/", typed))
    _remember(host, [each for each in segments if each not in spared and not is_ordinary(each)])


def hide_typed(url: str) -> None:
    """Hide the segments of a typed address that look like tokens, as a shell may have filled in."""
    host, segments = _take_apart(url)
    _remember(host, [each for each in segments if looks_like_token(each)])


def hide_token(value: str) -> None:
    """Hide `value` in the path of any address, if it looks like a token."""
    global _tokens  # noqa: PLW0603
    decoded = unquote(value)
    if looks_like_token(decoded):
        _tokens |= {decoded}


def _take_apart(url: str) -> tuple[str, list[str]]:
    """Return the host and the path's segments. A server may repeat a login in its links."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return "", []
    for value in (parts.username, parts.password, *re.findall(r"=([^&]+)", parts.query)):
        hide_token(value or "")
    segments = [each for each in _segments(parts.path) if not each.endswith(_ARCHIVES)]
    return parts.hostname or "", segments


def _segments(path: str) -> set[str]:
    """Return them decoded, and also as cut at an encoded `/` or at a revision's `@`."""
    whole = {unquote(each) for each in path.split("/")}
    return whole.union(re.split(r"[/@]", unquote(path)))


def _remember(host: str, segments: list[str]) -> None:
    global _secret_segments  # noqa: PLW0603
    if not host or not segments:
        return
    known = _secret_segments.get(host, frozenset())
    _secret_segments = {**_secret_segments, host: known.union(segments)}
    for segment in segments:
        hide_token(segment)


def is_ordinary(segment: str) -> bool:
    """Whether it has only the words that index servers build their paths from."""
    return all(_ORDINARY_WORD.fullmatch(word) for word in _WORD.findall(segment))


def looks_like_token(text: str) -> bool:
    """Whether a word of it is very long, or is neither a plain word nor a number."""
    for word in _WORD.findall(text):
        is_word = word.isalpha() and (word.islower() or word.istitle())
        is_plain = is_word or word.isdigit() or _ORDINARY_WORD.fullmatch(word)
        if len(word) >= 20 or (len(word) >= 6 and not is_plain):
            return True
    return False


def _without_secret_segments(match: re.Match[str]) -> str:
    """Hide them in one run of text with no space, which may hold addresses or be a file's path."""
    segments = match[0].split("/")
    if len(segments) == 1:
        return match[0]
    is_bare_path = segments[0] == "" and match.string.endswith(_BEFORE_BARE_PATH, 0, match.start())
    is_address = is_bare_path
    secrets = frozenset().union(*_secret_segments.values()) if is_bare_path else frozenset()
    shown = []
    for segment in segments:
        host = re.split(r"[@`'\"(=]", segment.lower())[-1]
        host = re.sub(r":\d*$", "", host).strip("[]")
        if host in _secret_segments:
            is_address, secrets = True, _secret_segments[host]
            shown.append(segment)
            continue
        shown.append(_without_secrets(segment, secrets) if is_address else segment)
        if segment.endswith(":") and not segment.endswith("file:"):
            is_address = True
    return "/".join(shown)


def _without_secrets(segment: str, secrets: frozenset[str]) -> str:
    once = unquote(segment)
    spellings = (segment, once, unquote(once))
    # The longest is tried in every spelling first, as a shorter secret may be only its start.
    for secret in sorted(secrets, key=len, reverse=True):
        for decoded in spellings:
            # A revision, a query or the sentence's punctuation may follow.
            rest = decoded[len(secret) :]
            if decoded.startswith(secret) and not re.match(r"[\w-]|\.\w", rest):
                return HIDDEN + rest
    for token in sorted(_tokens, key=len, reverse=True):
        for decoded in spellings:
            if token in decoded:
                return _without_secrets(decoded.replace(token, HIDDEN), frozenset())
    return segment
