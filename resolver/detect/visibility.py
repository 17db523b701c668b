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
    """Every card that CUDA could show, in PCI order. Raises if it shows none."""
    if VARIABLE not in environ or not cards:
        return tuple(cards), ()
    setting = quoted(f"{VARIABLE}={environ[VARIABLE]}", limit=120)
    chosen = select_cards([CardIds(card.uuid, card.mig_uuids) for card in cards], environ)
    if chosen.repeats:
        raise _hidden(f"{setting} repeats an entry, which hides every GPU", cards)
    if not chosen.places:
        raise _hidden(f"{setting} hides every GPU", cards)

    kept = tuple(cards[place] for place in chosen.places)
    if len(kept) <= chosen.valid_entries or _alike(kept):
        return kept[: chosen.valid_entries], ()
    return kept, (
        Notice(
            "gpu-order-unknown",
            f"This machine's GPUs differ, and which of them {setting} means cannot be told, so "
            f"all {len(kept)} that it could mean count. To narrow them, list UUIDs from "
            "`nvidia-smi -L` or set `CUDA_DEVICE_ORDER=PCI_BUS_ID`.",
        ),
    )


def _alike(cards: Sequence[Card]) -> bool:
    return len({(card.name, card.sm) for card in cards}) == 1


def _hidden(problem: str, cards: Sequence[Card]) -> HiddenGpusError:
    names = ", ".join(dict.fromkeys(card.name or "an unknown GPU" for card in cards))
    return HiddenGpusError(
        f"{problem}; the driver lists {len(cards)} ({names})",
        "Unset `CUDA_VISIBLE_DEVICES`, name the card with `--gpu`, or ask for a CPU stack with "
        "`--cpu`.",
        code="gpu-unavailable",
    )
