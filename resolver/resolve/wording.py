"""What `resolve` and `install` came to."""

import shlex
from collections.abc import Sequence
from typing import Any, NamedTuple

from resolver.detect.wording import fleet_lines
from resolver.model import codec
from resolver.model.build import Build, Stack
from resolver.model.catalog import Proof
from resolver.model.lock import Summary
from resolver.model.outcome import Done, Installation, Refused, Split
from resolver.page import (
    Page,
    change_lines,
    shown_path,
    table,
    warning_lines,
    warnings,
    with_login_note,
)
from resolver.resolve.refusal_wording import explanation_data, explanation_lines, refusal_page
from resolver.rules.gpu import main_targets
from resolver.verify.wording import verdict_lines

SOURCES = {
    "pypi": "PyPI",
    "pytorch": "PyTorch index",
    "pyg": "PyG",
    "overlay": "in-house",
    "installed": "kept",
}


class Later(NamedTuple):
    """The options that a later install needs, by gpustack and by install.sh."""

    command: Sequence[str] = ()
    script: Sequence[str] = ()


_NOTHING = Later()


def outcome_page(outcome: Done | Refused | Split, to_install: Later = _NOTHING) -> Page:
    if isinstance(outcome, Refused):
        return refusal_page(outcome)
    page = _split(outcome, to_install) if isinstance(outcome, Split) else _done(outcome, to_install)
    return with_login_note(page)


def _split(split: Split, to_install: Later) -> Page:
    count, locks = len(split.parts), []
    text = [f"{count} locks cover the hosts" if count > 1 else "One lock covers the hosts"]
    for folder, done in split.parts:
        page, names = (
            _done(done, to_install),
            [name for names in done.fleet.values() for name in names],
        )
        locks.append({"name": folder.name, "hosts": names, **page.data})
        text += ["", f"{folder.name} is for {', '.join(names)}", *page.text]
    notices = list(dict.fromkeys(notice for _, done in split.parts for notice in done.notices))
    notices += split.notices
    only = {key: locks[0][key] if count == 1 else None for key in ("stack", "lock", "verify")}
    data = {"status": "ok", "warnings": warnings(notices), **only, "locks": locks}
    return Page(0, data, text, warning_lines(notices))


def _done(done: Done, to_install: Later) -> Page:
    installation = done.installation
    data: dict[str, Any] = {
        "status": "ok",
        "warnings": warnings(done.notices),
        "lock": done.lock and str(done.lock),
        "verify": installation and {"schema": 1, **installation.verdict},
        "stack": codec.plain(Summary.of(done.stack)),
        "proof": codec.plain(done.proof),
        "changes": codec.plain(done.changes),
        "venv": str(installation.target) if installation and installation.committed else None,
        "venv_changes": codec.plain(installation and installation.changes),
    }
    text = fleet_lines(done.fleet or {host: [] for host in done.hosts})
    rows = [build_row(build.on(done.hosts[0].machine)) for build in done.stack.builds]
    text += [f"Stack ({done.stack.variant}):", *table(rows)]
    torch = done.stack.builds[0]
    if done.stack.cpu and torch.cuda and torch.source == "pypi":
        text.append("  PyPI's torch is a CUDA build: it runs on the CPU, but is gigabytes larger")
    if done.proof:
        text.append(f"  {_proof_line(done.proof, done.stack, done.hosts[0].machine)}")
    if done.changes:
        text += change_lines("lock", done.changes)
    if done.explanation is not None:
        data["explanation"] = explanation_data(done.explanation, done.fleet)
        text += explanation_lines(done.explanation, done.fleet)
    remarks = warning_lines(done.notices)
    if done.lock:
        text.append(f"Lock: {done.lock}" + " still fits, and is unchanged" * done.still_fits)
    if installation is None:
        if done.lock and not done.still_fits:
            script = f"sh {shown_path(done.lock / 'install.sh')} {shlex.join(to_install.script)}"
            command = f"gpustack install {shown_path(done.lock)} {shlex.join(to_install.command)}"
            text += [
                "Nothing has run here yet. On the host, this installs and checks that folder:",
                f"  {command.rstrip()}",
                f"Where there is no gpustack, use `{script.rstrip()}`",
            ]
        return Page(0, data, text, remarks)

    if installation.changes and installation.committed:
        text += change_lines("environment", installation.changes)
    text += [*verdict_lines(installation.verdict), _whereabouts(installation)]
    if installation.exit_status == 1:
        data["status"] = "failed"
    elif installation.exit_status:
        message = "`--require-gpu` is given, and the kernels could not run on every GPU"
        hint = "Run this where the GPU is free and visible, or drop `--require-gpu`."
        data |= {"status": "error", "message": message, "hint": hint, "code": "gpu-unavailable"}
        remarks += [f"error: {message}", f"hint: {hint}"]
    return Page(installation.exit_status, data, text, remarks)


def _proof_line(proof: Proof, stack: Stack, machine: str) -> str:
    where = " and ".join(map(str, proof.on.gpus))
    what = f"ran on {where}" if where else "passed" if stack.cpu else "loaded, with no GPU,"
    subject = "This set" if stack.core == stack.builds else "Without its companions, this set"
    line = f"{subject} {what} under Python {proof.on.python_label} on {proof.date}"
    line += f", on {proof.on.machine} and not on {machine}" * (proof.on.machine != machine)
    return line + (f": {proof.note}" if proof.note else "")


def build_row(build: Build) -> tuple[str, ...]:
    targets = " ".join(map(str, main_targets(build.fatbins))) if build.fatbins else build.gfx or ""
    return build.name, str(build.version), SOURCES[build.source], build.evidence, targets


def _whereabouts(installation: Installation) -> str:
    if installation.committed and not installation.changes:
        return f"No package had to change in {shown_path(installation.target)}"
    if installation.committed and installation.in_place:
        return f"Installed in place into {shown_path(installation.target)}"
    if installation.committed:
        return f"Installed. To use it: `. {shown_path(installation.target / 'bin' / 'activate')}`"
    return f"Nothing was changed: {shown_path(installation.target)} and the lock are as they were"
