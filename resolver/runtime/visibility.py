"""Work out which cards CUDA_VISIBLE_DEVICES means. NVML and nvidia-smi ignore that variable."""

from __future__ import annotations

import re
from typing import Mapping, NamedTuple, Sequence

VARIABLE = "CUDA_VISIBLE_DEVICES"


class CardIds(NamedTuple):
    """What a card can be called in the variable. None stands for what is not known."""

    uuid: str | None
    mig_uuids: tuple[str, ...] | None


class Selection(NamedTuple):
    """The cards that the variable lets CUDA see."""

    places: list[int]  # of every card that it could mean, in PCI order; empty if it hides all
    valid_entries: int
    repeats: bool = False  # an entry is repeated, which hides every card


def select_cards(cards: Sequence[CardIds], environ: Mapping[str, str]) -> Selection:
    """Apply the variable, if it is set, to cards that are listed in PCI order."""
    if VARIABLE not in environ:
        return Selection(list(range(len(cards))), len(cards))
    by_bus = environ.get("CUDA_DEVICE_ORDER") == "PCI_BUS_ID"
    entries: set[int | str] = set()
    meant: set[int] = set()
    for entry in map(_parse_entry, environ[VARIABLE].split(",")):
        if entry in entries:
            return Selection([], 0, repeats=True)
        places = _by_index(entry, cards, by_bus) if isinstance(entry, int) else _by_id(entry, cards)
        if not places:
            break  # CUDA ignores an invalid entry and all that follow it
        entries.add(entry)
        meant |= places
    return Selection(sorted(meant), len(entries))


def _parse_entry(text: str) -> int | str:
    # CUDA reads an index as strtoul does, so what follows the digits is ignored.
    index = re.match(r"\s*\+?([0-9]{1,9})", text)
    return int(index[1]) if index else text.strip()


def _by_index(index: int, cards: Sequence[CardIds], by_bus: bool) -> set[int]:
    if index >= sum(len(card.mig_uuids or ()) or 1 for card in cards):
        return set()
    # Unless told otherwise CUDA puts the fastest card first, and it numbers MIG slices too.
    if by_bus and not any(card.mig_uuids for card in cards):
        return {index}
    return set(range(len(cards)))


def _by_id(entry: str, cards: Sequence[CardIds]) -> set[int]:
    ids: list[tuple[str, ...] | None]
    if entry.startswith(("GPU-", "MIG-GPU-")):
        prefix = entry[entry.index("GPU-") :].partition("/")[0]
        ids = [None if card.uuid is None else (card.uuid,) for card in cards]
    elif entry.startswith("MIG-"):
        prefix = entry
        ids = [card.mig_uuids for card in cards]
    else:
        return set()
    matches = [
        place
        for place, known in enumerate(ids)
        for uuid in known or ()
        if uuid.lower().startswith(prefix.lower())
    ]
    if matches:
        return set(matches) if len(matches) == 1 else set()
    return {place for place, known in enumerate(ids) if known is None}
