"""Parse the options on a line of a requirements file."""

import getopt
import re
import shlex
from typing import NamedTuple

from resolver.requirements.mistakes import FREEZE_HINT
from resolver.runtime.errors import UsageError

OPTIONS_START = re.compile(r"(?:^|\s)(?=-)")

_SHORT_OPTIONS = {
    "-r": "--requirement",
    "-c": "--constraint",
    "-e": "--editable",
    "-i": "--index-url",
    "-f": "--find-links",
    "-C": "--config-settings",
}
# These are in getopt's form, where `:` and `=` mark an option that takes a value.
_GETOPT_SHORT = "r:c:e:i:f:C:"
_GETOPT_LONG = [
    "requirement=",
    "constraint=",
    "editable=",
    "index-url=",
    "find-links=",
    "config-settings=",
    "pypi-url=",
    "extra-index-url=",
    "no-index",
    "trusted-host=",
    "hash=",
    "pre",
    "only-binary=",
    "no-binary=",
    "prefer-binary",
    "all-releases=",
    "only-final=",
    "require-hashes",
    "no-require-hashes",
    "use-feature=",
    "global-option=",
    "install-option=",
]
_HASH = re.compile(r"sha256:[0-9a-f]{64}|sha384:[0-9a-f]{96}|sha512:[0-9a-f]{128}")


class PipOption(NamedTuple):
    """An option under its full name, with its value, which is empty for a flag."""

    name: str
    value: str


def parse_options(text: str) -> list[PipOption]:
    """Return the options that the text consists of, in their order."""
    words = [_with_lower_case_option(word) for word in _split_words(text)]
    try:
        options, other_words = getopt.gnu_getopt(words, _GETOPT_SHORT, _GETOPT_LONG)
    except getopt.GetoptError as error:
        raise _bad_option_error(error) from error
    if other_words and other_words[0] == "-":
        raise UsageError("this is an item of a list", "Remove the `- ` before the requirement.")
    if other_words:
        raise UsageError(
            "there is a word that belongs to no option",
            "Put each requirement on a line of its own, and quotes around a path with spaces.",
        )
    for name, value in options:
        if value.startswith("-") and name.endswith(("-binary", "-host")):
            raise UsageError(f"`{name}` lacks its value")
    return [PipOption(_SHORT_OPTIONS.get(name, name), value) for name, value in options]


def parse_hash(value: str) -> str:
    """Return the value of `--hash` in lower case, or raise if it is not a whole, strong digest."""
    if not _HASH.fullmatch(value.lower()):
        raise UsageError("`--hash` takes `sha256:`, `sha384:` or `sha512:` and a whole digest")
    return value.lower()


def _split_words(text: str) -> list[str]:
    # shlex is slow on the hundreds of hashes that one line may hold.
    if not re.search(r"['\"\\]", text):
        return text.split()
    try:
        return shlex.split(text)
    except ValueError as error:
        raise UsageError("a quote is not closed") from error


def _with_lower_case_option(word: str) -> str:
    """Put an option's name in lower case. `-C` stays, as it is not the same option as `-c`."""
    return re.sub(r"^(--[\w-]+|-[REIF])", lambda match: match[0].lower(), word)


def _bad_option_error(error: getopt.GetoptError) -> UsageError:
    if not error.opt.strip("-") or error.opt.isspace():
        return UsageError("this is not an option", FREEZE_HINT)
    message = error.msg
    # getopt quotes the word, which may be an address with a secret.
    if len(message) >= 80 or "/" in message:
        message = "unknown option"
    hint = "A file takes `-r`, `-c`, `-e`, `-f` and the index options, not all of pip's."
    return UsageError(message, hint)
