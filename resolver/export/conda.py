"""An environment.yml that takes Python from conda, and every package from the lock's wheels."""

import shlex
from typing import Any

import yaml

from resolver.export.subject import (
    Exported,
    ExportedLock,
    check_needs_no_preload,
    comments,
    public_pin,
    variables_notice,
)
from resolver.model.finding import Notice
from resolver.runtime.errors import UsageError

_INSTEAD = "create an environment with only Python, and run `gpustack install --venv PREFIX`"


def render_conda(subject: ExportedLock) -> Exported:
    check_needs_no_preload(subject, _INSTEAD)
    if unhashed := [package.name for package in subject.lock.unhashed]:
        raise UsageError(
            f"The lock has no hash for {', '.join(unhashed)}, and conda runs pip once, which then "
            "checks the hashes of all packages or of none",
            f"Lock without git and folder requirements, or {_INSTEAD}.",
        )
    host, heading, notices = subject.host, subject.heading(), []
    python = [f"python={host.python_minor}", *["python-freethreading"] * host.free_threaded]
    content: dict[str, Any] = {
        "name": "gpu-stack",
        "channels": ["conda-forge"],
        "dependencies": [*python, "pip", {"pip": _pip_lines(subject)}],
    }
    # torchrec requires fbgemm-gpu, and a pip section has no `--no-deps`. micromamba sets
    # `variables` before it runs pip, and conda only afterwards.
    if "fbgemm-gpu" in subject.excluded:
        content["variables"] = {"PIP_NO_DEPS": "1"}
        advice = [
            "PIP_NO_DEPS keeps fbgemm-gpu out, and stays set in the environment.",
            "With conda itself, run `PIP_NO_DEPS=1 conda env create -f environment.yml`",
        ]
        heading += advice
        notices.append(Notice("needs-no-deps", " ".join(advice)))
    if subject.variables:
        notices.append(variables_notice(subject, "pip", "the environment"))
        heading.append(f"{notices[-1].message}.")
    text = yaml.safe_dump(content, sort_keys=False, width=1 << 30, allow_unicode=True)
    return Exported(comments(heading) + text, notices)


def _pip_lines(subject: ExportedLock) -> list[str]:
    given = subject.sources
    pages = dict.fromkeys(subject.pages.values())
    options = [
        *(("--index-url", url) for url in filter(None, [given.index_url])),
        *(("--extra-index-url", url) for url in given.extra_index_urls),
        *(("--find-links", link) for link in (*given.folders, *given.pages, *pages)),
    ]
    pins = (public_pin(pin).line("===").replace("\\\n    ", "") for pin in subject.pins)
    return ["--require-hashes", *(f"{name}={shlex.quote(x)}" for name, x in options), *pins]
