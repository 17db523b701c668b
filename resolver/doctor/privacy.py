"""Take out of a text what says whose machine it is, and what would let somebody in."""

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
_PERSONAL = re.compile(rf"(/scratch\d*/)({_NAME})")
# A shell's prompt or a mail address. A symbol's version follows an `@` too.
_PROMPT = re.compile(
    r"(?<![\w.+@/-])([a-z_][\w.+-]{0,63})@(?!lib[\w+-]*\.so|glibc|cxxabi)(\w[\w-]*(?:\.[\w-]+)*)",
    re.IGNORECASE,
)
# As torchrun, NCCL and a dump of the environment write them.
_LABELLED_HOST = re.compile(
    r"(?:\bhost\s+:|\b(?:hostname|nodename|master_addr)\s*[:=])\s*([a-z][\w.-]{0,252})"
    r"|(?<![\w.-])([a-z][\w.-]{0,252}):\d+:\d+ \[\d+\] NCCL",
    re.IGNORECASE,
)
_LABELLED_USER = re.compile(r"\b(?:USER|USERNAME|LOGNAME)=([\w.-]{1,64})")
_URL = re.compile(r"(?<=://)([^\s/`'\"]+)([^\s`'\"]*)")
_PUBLIC = re.compile(r"(?:[\w-]+\.)*(?:pytorch\.org|pyg\.org|github\.com|nvidia\.com)", re.I)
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
_ASSIGNED = re.compile(
    rf"""({SECRET_NAME}["']?(?:=|: ?| = )|--{SECRET_NAME} |\bbearer |authorization: basic )"""
    r"""("[^"]*"|'[^']*'|[^\s`]+)""",
    re.IGNORECASE,
)
# Accounts and hosts are called these too. They give nobody away, and a report needs the words.
_COMMON = frozenset({
    "root", "user", "admin", "nvidia", "cuda", "gpu", "cpu", "torch", "pytorch", "python", "ubuntu",
    "conda", "driver", "system", "host", "localhost", "git", "pip", "lib", "app", "test", "build",
    "gpustack", "numpy", "torchrec", "fbgemm", "linux", "docker", "runner", "dev", "venv", "env",
})  # fmt: skip


def scrubber(texts: Sequence[str], host_names: Iterable[str], facts: str) -> Callable[[str], str]:
    """A name that one of `texts` gives away is taken out of all of them.

    The words of `facts` stay, as a host is often called after its card.
    """
    spared = _COMMON.union(re.findall(r"[a-z0-9]+", facts.lower()))
    home = os.path.expanduser("~").rstrip("/")
    users = {os.path.basename(home)}
    with suppress(OSError, KeyError):
        users.add(getpass.getuser())
    hosts = {platform.node(), *host_names}
    for text in map(redact, texts):
        users.update(match[1] or match[2] or "" for match in _HOME.finditer(text))
        users.update(_LABELLED_USER.findall(text))
        hosts.update(match[1] or match[2] for match in _LABELLED_HOST.finditer(text))
        for match in _PROMPT.finditer(text):
            if match[1] != "git":
                users.add(match[1])
                hosts.add(match[2])
    hosts |= {name.partition(".")[0] for name in hosts}
    own_home = re.compile(rf"(?<![\w.-]){re.escape(home)}(?![\w.-])" if len(home) > 1 else "(?!)")
    names = [(_words(hosts, spared), "<host>"), (_words(users, spared), "<user>")]

    def scrub(text: str) -> str:
        text = _URL.sub(_without_private_host, redact(text))
        text = _ASSIGNED.sub(r"\1****", _TOKEN.sub("****", text))
        text = _PERSONAL.sub(r"\1<user>", _HOME.sub("~", own_home.sub("~", text)))
        text = _ADDRESS.sub("<host>", _PROMPT.sub("<user>@<host>", text))
        for pattern, stand_in in names:
            text = pattern.sub(stand_in, text)
        return text

    return scrub


def _words(names: Iterable[str], spared: frozenset[str]) -> re.Pattern[str]:
    telling = {name.lower() for name in names if len(name) > 2 and not name.isdigit()} - spared
    either = "|".join(map(re.escape, sorted(telling, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<![a-z0-9])(?:{either})(?![a-z0-9])", re.IGNORECASE)


def _without_private_host(url: re.Match[str]) -> str:
    """Of a private address only the file's name stays, as a folder may be a token."""
    host = url[1].rpartition("@")[2]
    if _PUBLIC.fullmatch(host):
        return host + url[2]
    name = url[2].partition("?")[0].rpartition("/")[2]
    return "<host>/..." + (f"/{name}" if name.endswith((".whl", ".tar.gz")) else "")
