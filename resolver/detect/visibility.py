"""Apply CUDA_VISIBLE_DEVICES, which NVML and nvidia-smi ignore."""

from collections.abc import Mapping, Sequence

from resolver.detect.reading import Card
from resolver.detect.values import quoted
from resolver.model.finding import Notice
from resolver.runtime.errors import UnavailableError
from resolver.runtime.visibility import VARIABLE, CardIds, select_cards


class HiddenGpusError(UnavailableError):
    """The machine has GPUs, and a variable such as CUDA_VISIBLE_DEVICES hides every one."""


def visible_cards(
    cards: Sequence[Card], environ: Mapping[str, str]
) -> tuple[tuple[Card, ...], tuple[Notice, ...]]:
    """Return every card that CUDA could show, in PCI order, and a notice if that is unsure.

    Raises HiddenGpusError if it shows none.
    """
    if VARIABLE not in environ or not cards:
        return tuple(cards), ()
    setting = quoted(f"{VARIABLE}={environ[VARIABLE]}", limit=120)
    ids = [CardIds(card.uuid, card.mig_uuids) for card in cards]
    chosen = select_cards(ids, environ)
    if chosen.repeats:
        raise _hidden_error(f"{setting} repeats an entry, which hides every GPU", cards)
    if not chosen.places:
        raise _hidden_error(f"{setting} hides every GPU", cards)

    possible = tuple(cards[place] for place in chosen.places)
    if len(possible) <= chosen.valid_entries or _are_alike(possible):
        return possible[: chosen.valid_entries], ()
    message = (
        f"This machine's GPUs differ, and which of them {setting} means cannot be told, so "
        f"all {len(possible)} that it could mean count. To narrow them, list UUIDs from "
        "`nvidia-smi -L` or set `CUDA_DEVICE_ORDER=PCI_BUS_ID`."
    )
    return possible, (Notice("gpu-order-unknown", message),)


def _are_alike(cards: Sequence[Card]) -> bool:
    return len({(card.name, card.sm) for card in cards}) == 1


def _hidden_error(problem: str, cards: Sequence[Card]) -> HiddenGpusError:
    names = ", ".join(dict.fromkeys(card.name or "an unknown GPU" for card in cards))
    return HiddenGpusError(
        f"{problem}; the driver lists {len(cards)} ({names})",
        "Unset `CUDA_VISIBLE_DEVICES`, name the card with `--gpu`, or ask for a CPU stack with "
        "`--cpu`.",
        code="gpu-unavailable",
    )
