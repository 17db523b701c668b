"""What a verdict proves about the set that was installed."""

import datetime
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace
from packaging.utils import parse_wheel_filename
from packaging.version import Version

from resolver.model.build import ROLE_OF, Build, Stack, tag_of
from resolver.model.catalog import Proof
from resolver.model.host import Gpu, Host
from resolver.rules.platform import tag_floor

# These would fail any set on this machine, so they say nothing of the one that was tried.
_THE_MACHINES_FAULT = (
    "check-timed-out", "driver-not-loaded", "driver-too-old", "glibc-too-old", "gpu-unavailable",
    "library-shadowing", "ptx-too-new",
)  # fmt: skip


def proof_from(
    stack: Stack, verdict: Mapping[str, Any], here: Host, day: datetime.date
) -> Proof | None:
    """None where the run shows neither that the set loads nor that it is at fault."""
    passed = defaultdict(list)
    for check in verdict["checks"]:
        if check["status"] == "passed":
            passed[check["device"]].append(check["name"])
    unpassed = {(c["device"], c["status"]) for c in verdict["checks"] if c["status"] != "passed"}
    loaded = all(device != "cpu" for device, _ in unpassed)
    proof = Proof(
        wheels=dict(_installed_wheel(build, here) for build in stack.builds),
        result="loaded",
        on=Host(python=here.python, glibc=here.glibc, machine=here.machine),
        date=day,
        checks=tuple(f"{device}: {' '.join(names)}" for device, names in passed.items()),
    )
    proof = replace(proof, on=replace(proof.on, free_threaded=here.free_threaded))

    def on_cards(devices: set[str]) -> Host:
        cards = (gpu for gpu in verdict["gpus"] if gpu["device"] in devices)
        gpus = dict.fromkeys(Gpu(name=gpu["name"], sm=Version(gpu["sm"])) for gpu in cards)
        return replace(proof.on, driver=here.driver, gpus=tuple(gpus))

    if verdict["status"] == "failed":
        finding = next(
            (f for f in verdict["findings"] if f["code"] not in _THE_MACHINES_FAULT), None
        )
        on = on_cards({device for device, status in unpassed if status == "failed"})
        if finding is None or (loaded and not on.gpus):
            return None
        return replace(
            proof,
            result="failed",
            on=on if loaded else proof.on,
            code=finding["code"],
            culprit=ROLE_OF.get(finding["culprit"]),
            reason=finding["message"],
        )
    if verdict["status"] == "passed" and not stack.cpu:
        return replace(proof, result="ran", on=on_cards(set(passed)))
    return proof if loaded else None


def _installed_wheel(build: Build, here: Host) -> tuple[str, str]:
    """Of the locked files installers take the most specific tag, and then the latest rebuild."""

    def priority(name: str) -> tuple[object, ...]:
        tag = tag_of(name)
        floor = tag_floor(tag, here) or Version("0")
        return not tag.startswith("py3-"), floor, parse_wheel_filename(name)[2]

    name = max(build.files, key=priority)
    return name, build.files[name]
