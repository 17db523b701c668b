"""Remove user names, host names and secrets from a text that is to be posted in public."""

import getpass
import os
import platform
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from resolver.doctor.secrets import SECRET_NAME, TOKEN_START
from resolver.runtime.redaction import redact

_NAME = r"[^\s/\\:;,'\"`()<>\[\]]{1,64}"
_HOME = re.compile(
    # A Windows profile's name may hold spaces.
    rf"(?:\b[a-z]:|/mnt/[a-z])[\\/]+users[\\/]+({_NAME}(?: {_NAME}){{1,2}}(?=[\\/])|{_NAME})"
    rf"|(?:/[\w.-]{{1,64}}){{0,4}}?/(?:homes?\d*|users?)/({_NAME})"
    r"|(?<![\w.~/-])/root(?![\w.-])",
    re.IGNORECASE,
)
_SCRATCH_FOLDER = re.compile(rf"(/scratch\d*/)({_NAME})")
# This is a shell's prompt or a mail address, but not a symbol's version, which has an `@` too.
_USER_AT_HOST = re.compile(
    r"(?<![\w.+@/-])([a-z_][\w.+-]{0,63})@(?!lib[\w+-]*\.so|glibc|cxxabi)(\w[\w-]*(?:\.[\w-]+)*)",
    re.IGNORECASE,
)
# torchrun, NCCL and a dump of the environment write host names in these ways.
_LABELLED_HOST = re.compile(
    r"(?:\bhost\s+:|\b(?:hostname|nodename|master_addr)\s*[:=])\s*([a-z][\w.-]{0,252})"
    r"|(?<![\w.-])([a-z][\w.-]{0,252}):\d+:\d+ \[\d+\] NCCL",
    re.IGNORECASE,
)
_LABELLED_USER = re.compile(r"\b(?:USER|USERNAME|LOGNAME)=([\w.-]{1,64})")
_URL = re.compile(r"(?<=://)(?P<authority>[^\s/`'\"]+)(?P<path>[^\s`'\"]*)")
_PUBLIC_HOST = re.compile(r"(?:[\w-]+\.)*(?:pytorch\.org|pyg\.org|github\.com|nvidia\.com)", re.I)
_IPV4 = r"\d{1,3}(?:\.\d{1,3}){3}"
# NVIDIA's versions have four parts too, so an address needs a port or a word to show what it is.
_ADDRESS = re.compile(
    rf"(?<![\w.]){_IPV4}(?=[:<]\d|, \d{{2,5}}\))|(?<![\w.])192\.168\.\d+\.\d+"
    rf"|(?:(?<=addr[= ])|(?<=host[= ])|(?<=\bip[= ])|(?<=address )){_IPV4}"
    r"|(?<![\w.-])(?:[a-z][\w-]{0,62}\.){1,8}(?:internal|corp|lan|intranet|edu)(?![\w.(-])",
    re.IGNORECASE,
)
_TOKEN = re.compile(
    rf"\b{TOKEN_START}[\w-]{{20,}}|\bhf_[A-Za-z0-9]{{20,}}"
    r"|\b(?:AKIA|ASIA)[A-Z0-9]{16}\b|\beyJ[\w-]{8,}\.[\w-]+\.[\w-]*"
)
_ASSIGNED_SECRET = re.compile(
    rf"""({SECRET_NAME}["']?(?:=|: ?| = )|--{SECRET_NAME} |\bbearer |authorization: basic )"""
    r"""("[^"]*"|'[^']*'|[^\s`]+)""",
    re.IGNORECASE,
)
# Accounts and hosts are called these too. They give nobody away, and a report needs the words.
_COMMON_NAMES = frozenset(
    {
        "root",
        "user",
        "admin",
        "nvidia",
        "cuda",
        "gpu",
        "cpu",
        "torch",
        "pytorch",
        "python",
        "ubuntu",
        "conda",
        "driver",
        "system",
        "host",
        "localhost",
        "git",
        "pip",
        "lib",
        "app",
        "test",
        "build",
        "gpustack",
        "numpy",
        "torchrec",
        "fbgemm",
        "linux",
        "docker",
        "runner",
        "dev",
        "venv",
        "env",
    }
)
_NEVER_MATCHES = re.compile("(?!)")


def scrubber(texts: Sequence[str], host_names: Iterable[str], facts: str) -> Callable[[str], str]:
    """Return a function that removes what is private from any one of `texts`.

    A name that one of the texts gives away is taken out of all of them. The words of `facts`
    stay, as a host is often called after its card.
    """
    home = os.path.expanduser("~").rstrip("/")
    users = {os.path.basename(home)}
    with suppress(OSError, KeyError):
        users.add(getpass.getuser())
    hosts = {platform.node(), *host_names}
    for text in map(redact, texts):
        users |= _users_in(text)
        hosts |= _hosts_in(text)
    hosts |= {name.partition(".")[0] for name in hosts}

    fact_words = re.findall(r"[a-z0-9]+", facts.lower())
    spared = _COMMON_NAMES.union(fact_words)
    known_host = _pattern_of_names(hosts, spared)
    known_user = _pattern_of_names(users, spared)
    own_home = _NEVER_MATCHES
    if len(home) > 1:
        own_home = re.compile(rf"(?<![\w.-]){re.escape(home)}(?![\w.-])")

    def scrub(text: str) -> str:
        """Return the text with a placeholder for each secret, home, host and user."""
        text = redact(text)
        text = _URL.sub(_without_private_host, text)
        text = _TOKEN.sub("****", text)
        text = _ASSIGNED_SECRET.sub(r"\1****", text)
        text = own_home.sub("~", text)
        text = _HOME.sub("~", text)
        text = _SCRATCH_FOLDER.sub(r"\1<user>", text)
        text = _USER_AT_HOST.sub("<user>@<host>", text)
        text = _ADDRESS.sub("<host>", text)
        text = known_host.sub("<host>", text)
        return known_user.sub("<user>", text)

    return scrub


def _users_in(text: str) -> set[str]:
    """Return the user names that the text gives away."""
    users = set(_LABELLED_USER.findall(text))
    for windows_user, unix_user in _HOME.findall(text):
        users.add(windows_user or unix_user)
    for user, _ in _USER_AT_HOST.findall(text):
        if user != "git":
            users.add(user)
    return users


def _hosts_in(text: str) -> set[str]:
    """Return the host names that the text gives away."""
    hosts = set()
    for after_label, in_nccl_log in _LABELLED_HOST.findall(text):
        hosts.add(after_label or in_nccl_log)
    for user, host in _USER_AT_HOST.findall(text):
        if user != "git":
            hosts.add(host)
    return hosts


def _pattern_of_names(names: Iterable[str], spared: frozenset[str]) -> re.Pattern[str]:
    """Return a pattern that matches, as whole words, those names that could identify somebody."""
    telling = {name.lower() for name in names if len(name) > 2 and not name.isdigit()}
    longest_first = sorted(telling - spared, key=len, reverse=True)
    if not longest_first:
        return _NEVER_MATCHES
    alternatives = "|".join(map(re.escape, longest_first))
    return re.compile(rf"(?<![a-z0-9])(?:{alternatives})(?![a-z0-9])", re.IGNORECASE)


def _without_private_host(url: re.Match[str]) -> str:
    """Return what may be shown of an address.

    Of a private address only the file's name stays, as a folder may be a token.
    """
    host = url["authority"].rpartition("@")[2]
    if _PUBLIC_HOST.fullmatch(host):
        return host + url["path"]
    path = url["path"].partition("?")[0]
    file_name = path.rpartition("/")[2]
    if file_name.endswith((".whl", ".tar.gz")):
        return f"<host>/.../{file_name}"
    return "<host>/..."
