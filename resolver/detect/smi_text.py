"""Parse what nvidia-smi prints. Each parser ignores text that is not its own."""

import re

from msgspec.structs import replace

from resolver.detect.reading import Card, Cause, DriverReading
from resolver.detect.values import driver_or_none, version_or_none

# The number after `NVIDIA-SMI` is the program's version, which can differ from the driver's.
_DRIVER = re.compile(r"(?:Driver|KMD) Version *: *([0-9.]+)")
_CUDA = re.compile(r"CUDA (?:UMD )?Version *: *([0-9.]+)")
# The persistence mode and the bus id set a GPU's row apart from those of processes and MIG.
_TABLE_ROW = re.compile(
    r"\| *(?P<index>[0-9]{1,3}) +(?P<name>[^|\s][^|\n]{0,80}?) +(?:On|Off|N/A|ERR!|WDDM|TCC|MCDM)"
    r" *\| *(?:[0-9A-Fa-f]+:|N/A|ERR!)"
)
_QUERY_ROW = re.compile(r"([0-9]{1,3}), *([^,]+), *([^,]+)(?:, *([^,]+))?")
_LIST_GPU = re.compile(r"GPU ([0-9]{1,3}): (.+?)(?: \(UUID: ([^)]*)\))?")
_LIST_MIG = re.compile(r"MIG .*\(UUID: (MIG-[^)]+)\)")
_UNREADABLE = re.compile(r"Unable to determine the device handle.*")
_FAILURES: dict[str, Cause] = {
    "version mismatch": "mismatch",
    "couldn't communicate with the nvidia driver": "not-loaded",
    "driver not loaded": "not-loaded",
    "no devices were found": "no-devices",
    "no devices found": "no-devices",
    "insufficient permissions": "no-permission",
    "couldn't find libnvidia-ml": "no-answer",
    "failed to initialize nvml": "refused",
    "unable to determine the device handle": "refused",
}


def parse_outputs(*, query: str = "", listing: str = "", table: str = "") -> DriverReading:
    """Join a CSV query (index, name, driver and maybe capability), `-L` and the plain table."""
    rows = [row for line in query.splitlines() if (row := _QUERY_ROW.fullmatch(line.strip()))]
    queried = {int(row[1]): Card(name=_name(row[2]), sm=version_or_none(row[4])) for row in rows}
    listed = _parse_listing(listing)
    tabled = {int(row["index"]): _name(row["name"]) for row in _TABLE_ROW.finditer(table)}

    cards = []
    for index in sorted({*queried, *listed, *tabled}):
        asked, card = queried.get(index, Card()), listed.get(index, Card())
        # The table comes last, as it cuts long names short.
        cards.append(replace(card, name=asked.name or card.name or tabled.get(index), sm=asked.sm))
    drivers = map(driver_or_none, [*(row[3] for row in rows), *_DRIVER.findall(table)])
    cuda = _CUDA.search(table)
    return DriverReading(
        driver=next(filter(None, drivers), None),
        cuda=version_or_none(cuda[1]) if cuda else None,
        cards=tuple(cards),
        unreadable=tuple(_UNREADABLE.findall(listing) or _UNREADABLE.findall(table)),
    )


def parse_failure(text: str) -> Cause | None:
    lowered = text.lower()
    return next((cause for words, cause in _FAILURES.items() if words in lowered), None)


def _parse_listing(text: str) -> dict[int, Card]:
    cards: dict[int, Card] = {}
    index = None
    for line in map(str.strip, text.splitlines()):
        if gpu := _LIST_GPU.fullmatch(line):
            index = int(gpu[1])
            cards[index] = Card(name=_name(gpu[2]), uuid=_name(gpu[3] or ""), mig_uuids=())
        elif index is not None and (mig := _LIST_MIG.fullmatch(line)):
            card = cards[index]
            cards[index] = replace(card, mig_uuids=(*(card.mig_uuids or ()), mig[1]))
    return cards


def _name(text: str) -> str | None:
    """A field that could not be read is `ERR!`, `N/A` or a reason in square brackets."""
    return None if text in ("", "ERR!", "N/A") or text.startswith("[") else text
