"""The options on a line of a requirements file, and their values."""

import getopt
import re
import shlex

from packaging.utils import canonicalize_name

from resolver.requirements.entry import FREEZE_HINT
from resolver.runtime.errors import UsageError

_SHORT_OPTIONS = {
    "-r": "--requirement",
    "-c": "--constraint",
    "-e": "--editable",
    "-i": "--index-url",
    "-f": "--find-links",
    "-C": "--config-settings",
}
# In getopt's form: `=` marks an option that takes a value.
_LONG_OPTIONS = (
    *(f"{option[2:]}=" for option in _SHORT_OPTIONS.values()),
    *("pypi-url=", "extra-index-url=", "no-index", "trusted-host=", "hash=", "pre"),
    *("only-binary=", "no-binary=", "prefer-binary", "all-releases=", "only-final="),
    *("require-hashes", "no-require-hashes", "use-feature=", "global-option=", "install-option="),
)
_HASH = re.compile(r"sha256:[0-9a-f]{64}|sha384:[0-9a-f]{96}|sha512:[0-9a-f]{128}")


def parse_options(text: str) -> list[tuple[str, str]]:
    """Each option under its full name, with its value."""
    try:
        # shlex is slow on the hundreds of hashes that one line may hold.
        words = shlex.split(text) if re.search(r"['\"\\]", text) else text.split()
        options, rest = getopt.gnu_getopt(
            [_lower_option(word) for word in words], "r:c:e:i:f:C:", list(_LONG_OPTIONS)
        )
    except ValueError as error:
        raise UsageError("a quote is not closed") from error
    except getopt.GetoptError as error:
        if not error.opt.strip("-") or error.opt.isspace():
            raise UsageError("this is not an option", FREEZE_HINT) from error
        raise UsageError(
            error.msg if len(error.msg) < 80 and "/" not in error.msg else "unknown option",
            "A file takes `-r`, `-c`, `-e`, `-f` and the index options, not all of pip's.",
        ) from error
    if rest[:1] == ["-"]:
        raise UsageError("this is an item of a list", "Remove the `- ` before the requirement.")
    if rest:
        raise UsageError(
            "there is a word that belongs to no option",
            "Put each requirement on a line of its own, and quotes around a path with spaces.",
        )
    for option, value in options:
        if value.startswith("-") and option.endswith(("-binary", "-host")):
            raise UsageError(f"`{option}` lacks its value")
    return [(_SHORT_OPTIONS.get(option, option), value) for option, value in options]


def _lower_option(word: str) -> str:
    return re.sub(r"^(--[\w-]+|-[REIF])", lambda match: match[0].lower(), word)


def parse_hash(value: str) -> str:
    if not _HASH.fullmatch(value.lower()):
        raise UsageError("`--hash` takes `sha256:`, `sha384:` or `sha512:` and a whole digest")
    return value.lower()


def choose_format(value: str, chosen: set[str], opposite: set[str]) -> None:
    """pip's rule for `--only-binary` and `--no-binary`: the later word on a package wins."""
    for word in filter(None, value.lower().split(",")):
        if word == ":all:":
            opposite.clear()
            chosen.clear()
            chosen.add(word)
        elif word == ":none:":
            chosen.clear()
        else:
            try:
                name = canonicalize_name(word.strip(), validate=True)
            except ValueError as error:
                raise UsageError("the option takes names, `:all:` or `:none:`") from error
            opposite.discard(name)
            chosen.add(name)
