"""Run a build's script, with progress and a log, and leave no compiler behind."""

import contextlib
import os
import re
import signal
import sys
from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path

from uv import find_uv_bin

from resolver.build.script import STEP
from resolver.index.uv_env import uv_environment
from resolver.model.indexes import Indexes
from resolver.runtime import process
from resolver.runtime.errors import UnavailableError
from resolver.runtime.index.failures import network_hint
from resolver.runtime.index.mirrors import as_url, uv_links
from resolver.runtime.redaction import redact

# A session of its own, so that one signal reaches all that the script has started.
_LAUNCH = (
    "import os, sys; os.setsid(); open(sys.argv[1], 'w').write(str(os.getpid()));"
    " os.dup2(2, 1); os.execvp('bash', ['bash', *sys.argv[2:]])"
)
_HEADWAY = re.compile(r"\s*(\[\d+/\d+\]|building '[\w.]+' extension)")
_FAULT = re.compile(r"\berror\b|Error\b|cause:|fatal|Killed|\u00d7")
_SHOWN_LINES, _SHOWN_CHARACTERS = 6, 300


def script_environment(indexes: Indexes, python: str, conda: str | None) -> dict[str, str]:
    """uv and pip get the same indexes, with the logins that the script's text lacks."""
    env = {k: v for k, v in uv_environment(indexes).items() if not k.startswith("PIP_")}
    chosen = {
        "UV": find_uv_bin(),
        "PYTHON": python,
        "CONDA": conda,
        "CONDA_OFFLINE": "true" * indexes.offline,
        "MAMBA_OFFLINE": "true" * indexes.offline,
        "TORCH_INDEX_URL": indexes.torch_index_url,
        "UV_NO_CONFIG": "1",
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        "PIP_INDEX_URL": indexes.index_url,
        "PIP_EXTRA_INDEX_URL": " ".join(indexes.extra_index_urls),
        "PIP_FIND_LINKS": " ".join(map(as_url, indexes.find_links)),
        "PIP_CERT": indexes.cert or env.get("SSL_CERT_FILE"),
        "PIP_CLIENT_CERT": indexes.client_cert,
        "PIP_TRUSTED_HOST": " ".join(indexes.insecure_hosts),
    }
    return env | uv_links(indexes.find_links) | {k: v for k, v in chosen.items() if v}


def run_script(
    script: str, scratch: Path, log: Path, env: Mapping[str, str], progress: Callable[[str], None]
) -> Path:
    """Returns the wheel, which lies in `scratch`."""
    file, leader, work = scratch / "build.sh", scratch / "pid", scratch / "work"
    file.write_text(script, encoding="utf-8", errors="surrogateescape")
    step, faults, tail = "Starting", list[str](), deque[str](maxlen=_SHOWN_LINES)

    with log.open("w", encoding="utf-8", errors="replace", buffering=1) as out:

        def on_line(line: str) -> None:
            nonlocal step
            line = redact(line)
            print(line, file=out)
            if line.startswith(STEP):
                step = line.removeprefix(STEP)
                faults.clear()
                progress(step)
            elif headway := _HEADWAY.match(line):
                progress(f"  {headway[1]}")
            elif line.strip():
                tail.append(line)
                faults.extend([line] if _FAULT.search(line) else [])

        try:
            args = [sys.executable, "-I", "-S", "-c", _LAUNCH, *map(str, (leader, file, work))]
            result = process.run(args, timeout_s=None, env=env, cwd=scratch, on_line=on_line)
        finally:
            with contextlib.suppress(OSError, ValueError):
                os.killpg(int(leader.read_text()), signal.SIGKILL)

    wheels = list(work.glob("dist/*.whl"))
    if result.ok and len(wheels) == 1:
        return wheels[0]
    said = "\n".join(
        f"  {each.strip()[:_SHOWN_CHARACTERS]}" for each in (faults[:_SHOWN_LINES] or tail)
    )
    hint = "Lower `MAX_JOBS` if memory ran out." if "Killed" in said else network_hint(said)
    raise UnavailableError(
        f"The build failed at `{step}`:\n{said}",
        f"The whole log is `{log}`. {hint or '`--dry-run` prints the script, to change and run.'}",
        "build-failed",
    )
