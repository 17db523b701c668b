"""An Apptainer definition that holds the whole lock."""

import posixpath
import shlex
from collections.abc import Sequence

from resolver.export.recipe import (
    CHECK,
    END,
    SECRETS,
    VENV,
    Run,
    Step,
    Write,
    make_recipe,
    mount_point,
)
from resolver.export.subject import Exported, ExportedLock, comments
from resolver.runtime.errors import UsageError

# Apptainer refuses a section of 64 KiB, and joins the sections that have one name.
_BATCH_CHARACTERS = 48_000


def render_apptainer(subject: ExportedLock, base_image: str | None) -> Exported:
    recipe, cuda = make_recipe(subject, base_image), not subject.lock.chosen.cpu
    binds = [_bind(folder, mount_point(name)) for name, folder in recipe.folders.items()]
    usage = [
        f"  {' '.join(['apptainer build', *binds, 'gpu-stack.sif gpu-stack.def'])}",
        f"  apptainer exec {'--nv ' * cuda}gpu-stack.sif {CHECK}",
        f"For a mirror's login, add `--bind /DIR:{SECRETS}:ro` to the build; DIR holds `netrc`.",
    ]
    if names := ", ".join(subject.variables):
        usage.append(f"The build needs that folder, with the value of each in a file: {names}.")
    written = {posixpath.dirname(s.path) for s in recipe.steps if isinstance(s, Write)}
    mount_points = [SECRETS, *map(mount_point, recipe.folders)]
    start = [
        "set -eu",
        "umask 022",
        "export PIP_NO_CACHE_DIR=1",
        *(f"export {name}={shlex.quote(url)}" for name, url in recipe.arguments.items() if url),
        f"mkdir -p {' '.join(sorted(x for x in written if not x.startswith(VENV)))}",
    ]
    commands = [*start, *(command for step in recipe.steps for command in _commands(step))]
    sections = [
        # A build binds only onto folders that exist.
        ("setup", [f'mkdir -p "$APPTAINER_ROOTFS{path}"' for path in mount_points]),
        ("environment", [f"export VIRTUAL_ENV={VENV}", f'export PATH="{VENV}/bin:$PATH"']),
        ("runscript", ['if [ "$#" -eq 0 ]; then set -- python; fi', 'exec "$@"']),
        ("test", [f"{VENV}/bin/{CHECK} --no-gpu"]),
        *(("post", batch) for batch in _batches(commands)),
    ]
    head = f"{comments([*subject.heading(), *usage])}Bootstrap: docker\nFrom: {recipe.base}\n"
    body = "".join("\n".join([f"\n%{name}", *lines, ""]) for name, lines in sections)
    return Exported(head + body, recipe.notices)


def _bind(folder: str, target: str) -> str:
    if set(folder) & set(':,"\\'):
        raise UsageError(
            f"Apptainer's `--bind` cannot name the folder `{folder}`",
            "Give it a path with no colon, comma, double quote or backslash.",
        )
    # A build takes a relative path from `/`.
    start = "" if posixpath.isabs(folder) else '"$PWD"/'
    return f"--bind {start}{shlex.quote(f'{folder}:{target}:ro')}"


def _commands(step: Step) -> list[str]:
    if isinstance(step, Write):
        parts = ["".join(lines) for lines in _batches(step.text.splitlines(keepends=True))]
        writes = [
            f"cat {'>>' if at else '>'}{step.path} <<'{END}'\n{part}{END}"
            for at, part in enumerate(parts)
        ]
        return writes + [f"chmod 755 {step.path}"] * step.executable
    return list(step.commands) if isinstance(step, Run) else [f"\n# {step}"]


def _batches(texts: Sequence[str]) -> list[list[str]]:
    batches: list[list[str]] = []
    size = _BATCH_CHARACTERS
    for text in texts:
        if size + len(text) > _BATCH_CHARACTERS:
            batches.append([])
            size = 0
        batches[-1].append(text)
        size += len(text)
    return batches
