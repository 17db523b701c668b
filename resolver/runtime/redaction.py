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
_SHORTEST_TOKEN = 6
_ALWAYS_TOKEN_LENGTH = 20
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
        private_parts = _PUBLIC_PART.sub(_blanked, url)
        spans = [match.span() for match in re.finditer(pattern, url)]
        # Going backward keeps the earlier spans right.
        for start, end in reversed(spans):
            if not is_ordinary(private_parts[start:end]):
                url = url[:start] + replacements[value] + url[end:]
    return url


def _blanked(match: re.Match[str]) -> str:
    return " " * len(match[0])


def hide_values(values: Iterable[str]) -> None:
    """Hide these values of variables in the address of any message, whatever they look like."""
    global _values  # noqa: PLW0603
    _values = _values.union(values)


def bare(url: str) -> str:
    """Return `url` without its login and query. Over ssh the user is part of the address."""
    parts = urlsplit(url)
    if not parts.netloc:
        return url
    login, _, host = parts.netloc.rpartition("@")
    if login and "ssh" in parts.scheme:
        user, _, _ = login.partition(":")
        host = f"{user}@{host}"
    return parts._replace(netloc=host, query="").geturl()


def public(url: str) -> str:
    """Return `url` for a file: without its login and query, and with its secret path hidden."""
    return _UNBROKEN_TEXT.sub(_without_secret_segments, bare(url))


def hide_settings(values: Iterable[str]) -> None:
    """Hide the path of each address in these values of variables, or of pip's or uv's settings."""
    for value in values:
        for word in re.split(r"\s+|,(?=\w+://)", value):
            _hide_address(re.sub(r"^[\w.-]+=", "", word))  # uv takes `NAME=URL`


def _hide_address(address: str) -> None:
    """Hide the path of an address from a setting, and its login too if it has no scheme."""
    global _bare_logins  # noqa: PLW0603
    if "://" in address:
        hide_path(address)
        return
    if re.match(r"[^/@]+:[^/]+@", address):
        login, _, _ = address.rpartition("@")
        _bare_logins |= {login}
    if re.match(r"[\w-]+[.:][\w.:-]+/", address):  # its scheme was forgotten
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
    unusual = [segment for segment in segments if not is_ordinary(segment)]
    _remember(host, [segment for segment in unusual if segment not in spared])


def hide_typed(url: str) -> None:
    """Hide the segments of a typed address that look like tokens, as a shell may have filled in."""
    host, segments = _take_apart(url)
    _remember(host, [segment for segment in segments if looks_like_token(segment)])


def hide_token(value: str) -> None:
    """Hide `value` in the path of any address, if it looks like a token."""
    global _tokens  # noqa: PLW0603
    decoded = unquote(value)
    if looks_like_token(decoded):
        _tokens |= {decoded}


def _take_apart(url: str) -> tuple[str, list[str]]:
    """Return the host and the path's segments, and hide any token in the login or the query.

    A server may repeat such a token in the paths of its links.
    """
    try:
        parts = urlsplit(url)
    except ValueError:
        return "", []
    query_values = re.findall(r"=([^&]+)", parts.query)
    for value in (parts.username, parts.password, *query_values):
        hide_token(value or "")
    segments = [segment for segment in _segments(parts.path) if not segment.endswith(_ARCHIVES)]
    return parts.hostname or "", segments


def _segments(path: str) -> set[str]:
    """Return the path's segments decoded, and also as cut at an encoded `/` or at an `@`."""
    whole = {unquote(segment) for segment in path.split("/")}
    return whole.union(re.split(r"[/@]", unquote(path)))


def _remember(host: str, segments: list[str]) -> None:
    """Hide these segments in the paths of this host, and in any path if they look like tokens."""
    global _secret_segments  # noqa: PLW0603
    if not host or not segments:
        return
    known = _secret_segments.get(host, frozenset())
    _secret_segments = {**_secret_segments, host: known.union(segments)}
    for segment in segments:
        hide_token(segment)


def is_ordinary(segment: str) -> bool:
    """Return whether the segment has only the words that index servers build their paths from."""
    return all(_ORDINARY_WORD.fullmatch(word) for word in _WORD.findall(segment))


def looks_like_token(text: str) -> bool:
    """Return whether a word of the text is very long, or is neither a plain word nor a number."""
    for word in _WORD.findall(text):
        is_word = word.isalpha() and (word.islower() or word.istitle())
        is_plain = is_word or word.isdigit() or _ORDINARY_WORD.fullmatch(word)
        if len(word) >= _ALWAYS_TOKEN_LENGTH or (len(word) >= _SHORTEST_TOKEN and not is_plain):
            return True
    return False


def _without_secret_segments(match: re.Match[str]) -> str:
    """Hide the secret segments in a run of text with no space: addresses, or a file's path."""
    segments = match[0].split("/")
    if len(segments) == 1:
        return match[0]

    # A file's path is left alone, so nothing is hidden until a scheme or a known host is seen.
    in_address = False
    secrets: frozenset[str] = frozenset()
    if segments[0] == "" and match.string.endswith(_BEFORE_BARE_PATH, 0, match.start()):
        # This path comes without its host, which may then be any that we know.
        in_address = True
        secrets = secrets.union(*_secret_segments.values())

    shown = []
    for segment in segments:
        host = _as_host(segment)
        if host in _secret_segments:
            in_address = True
            secrets = _secret_segments[host]
            shown.append(segment)
            continue
        if in_address:
            shown.append(_without_secrets(segment, secrets))
        else:
            shown.append(segment)
        if segment.endswith(":") and not segment.endswith("file:"):
            in_address = True
    return "/".join(shown)


def _as_host(segment: str) -> str:
    """Return the segment without the login, quote or port that would stand around a host."""
    *_, host = re.split(r"[@`'\"(=]", segment.lower())
    return re.sub(r":\d*$", "", host).strip("[]")


def _without_secrets(segment: str, secrets: frozenset[str]) -> str:
    """Hide one of `secrets` at the segment's start, or else the tokens anywhere in it."""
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
