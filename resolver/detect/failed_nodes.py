"""Tell a failed node from harmless noise, among the lines of a host file that are not hosts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import Literal, NamedTuple

import msgspec

from resolver import paths
from resolver.detect.host_lines import OtherText

# No program's phrase is this long, and a search takes time for every character.
_SEARCHED_CHARACTERS = 1000
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_NOT_ZERO = re.compile(r"[1-9][0-9]*")
# pssh's `[3]` counts the nodes that have finished, and is not a rank.
_PSSH_SUCCESS = re.compile(r"\[\d+\] [\d:]+ \[SUCCESS\]")
_NUMBER = re.compile(r"[0-9]+")


class _FailureMessages(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The regular expressions of matrices/hosts/failures.json, by the program that prints them."""

    schema: Literal[1]
    about: tuple[str, ...]
    harmless: dict[str, tuple[str, ...]]
    failed: dict[str, tuple[str, ...]]
    programs: tuple[str, ...]


class _Phrases(NamedTuple):
    """Each list of the failure messages, as one pattern."""

    harmless: re.Pattern[str]
    failed: re.Pattern[str]
    programs: re.Pattern[str]


def first_failure(others: Sequence[OtherText], answers: Mapping[str, int]) -> OtherText | None:
    """Return the first line that records a failed node, if there is one.

    `answers` has the label of each node that gave a host, and the line of its last host.
    """
    # In a file with hosts from `gpu1:` and `gpu2:`, the label `gpu3:` is a node's too.
    node_labels = {_without_numbers(label) for label in answers}
    has_names = any(label[0].isalpha() for label in answers if label)
    for other in others:
        if other.label and answers.get(other.label, 0) > other.line:
            continue  # the node went on to answer
        if _records_failure(_normalized(other.text)):
            return other
        if other.label is None or other.label in answers:
            continue
        if _PSSH_SUCCESS.match(other.text):
            continue
        if _without_numbers(other.label) in node_labels:
            return other  # the node said something, and gave no host
        if has_names and _is_node_name(other.label):
            return other
    return None


def _is_node_name(label: str) -> bool:
    """Return whether the label is neither a title, which has a capital, nor a program's name."""
    is_title = label[0].isupper() and "-" not in label
    return not is_title and not _phrases().programs.fullmatch(label)


def _normalized(text: str) -> str:
    """Return the line without colours, and with 1 for each number other than 0.

    Many nodes print one message with numbers of their own, and it is then searched only once.
    """
    plain = _COLOUR.sub("", text).strip()[:_SEARCHED_CHARACTERS]
    return _NOT_ZERO.sub("1", plain)


@lru_cache(maxsize=1024)
def _records_failure(text: str) -> bool:
    phrases = _phrases()
    if phrases.harmless.search(text):
        return False
    return phrases.failed.search(text) is not None


def _without_numbers(label: str) -> str:
    return _NUMBER.sub("0", label)


@cache
def _phrases() -> _Phrases:
    data = (paths.matrices_dir() / "hosts/failures.json").read_bytes()
    facts = msgspec.json.decode(data, type=_FailureMessages)
    return _Phrases(
        harmless=_any_of(chain.from_iterable(facts.harmless.values())),
        failed=_any_of(chain.from_iterable(facts.failed.values())),
        programs=_any_of(facts.programs),
    )


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)
