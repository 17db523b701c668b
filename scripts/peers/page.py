"""Word the trials as tables, and put each between its marks in docs/peers.md."""

import platform
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from resolver.runtime.errors import UnavailableError

from .tools import PEERS, PINS, ROOT, Trial

PAGE = ROOT / "docs" / "peers.md"
_CAUSES = {
    "arch-not-compiled": "card",
    "driver-too-old": "driver",
    "cuda-variant-mismatch": "CUDA",
    "torch-abi-mismatch": "pair",
    "torchrec-fbgemm-mismatch": "pair",
    "torchrec-torch-mismatch": "pair",
}


class Row(NamedTuple):
    host: str
    torch: dict[str, Trial]  # by tool
    stack: dict[str, Trial]


def setting(listed: str | None) -> str:
    pins = dict(re.findall(r"^(\S+)==(\S+)", PINS.read_text(), re.MULTILINE))
    tools = ", ".join(f"{name} {pins[name]}" for name in (*PEERS, "pip"))
    python = ".".join(platform.python_version_tuple()[:2])
    system = f"Python {python}, {' '.join(platform.libc_ver())}, {platform.machine()}"
    return f"{tools}.\n{system}, and the matrices of {listed}."


def parts(rows: Sequence[Row], setting: str) -> dict[str, str]:
    hosts, tools = [row.host for row in rows], list(rows[0].torch)
    torch, stack = [row.torch for row in rows], [row.stack for row in rows]

    def by_host(columns: Sequence[str], cells: Iterable[Iterable[str]]) -> str:
        return _table(["Card, driver", *columns], zip(hosts, cells, strict=True))

    def picks(trials: Sequence[Mapping[str, Trial]]) -> str:
        return by_host(tools, (map(_pick, by_tool.values()) for by_tool in trials))

    totals = [
        (label, [_total(by_tool[tool] for by_tool in trials) for tool in tools])
        for label, trials in (("torch alone", torch), ("The stack", stack))
    ]
    folders = ([by_tool[tool].folder or "none" for tool in PEERS] for by_tool in torch)
    return {
        "setting": setting,
        "totals": _table(["Can it run? (derived)", *tools], totals),
        "folders": by_host(list(PEERS), folders),
        "torch": picks(torch),
        "stack": picks(stack),
    }


def _pick(trial: Trial) -> str:
    words = {_CAUSES.get(code, f"`{code}`") for code in trial.codes}
    causes = ", ".join(sorted(words, key=str.lower))
    verdict = f"**{trial.verdict}**" + (f" ({causes})" if causes else "")
    return f"{', '.join(trial.versions)}: {verdict}" if trial.versions else verdict


def _total(trials: Iterable[Trial]) -> str:
    counts = Counter(trial.verdict for trial in trials)
    words = {"yes": "yes", "no": "no", "unknown": "unknown", "refuses": "refused"}
    return ", ".join(f"{counts[key]} {word}" for key, word in words.items() if counts[key])


def _table(head: Sequence[str], rows: Iterable[tuple[str, Iterable[str]]]) -> str:
    lines = [head, ["---"] * len(head), *([label, *cells] for label, cells in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def rewrite(text: str, parts: Mapping[str, str]) -> str:
    """Replace what stands between `<!-- NAME -->` and `<!-- /NAME -->`, and nothing else."""
    for name, part in parts.items():
        start, end = f"<!-- {name} -->", f"<!-- /{name} -->"
        before, _, rest = text.partition(start)
        _, found, after = rest.partition(end)
        if not found:
            raise UnavailableError(f"{PAGE.name} lacks `{start}` or `{end}`")
        text = f"{before}{start}\n\n{part}\n\n{end}{after}"
    return text
