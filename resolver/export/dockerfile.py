"""A Dockerfile that holds the whole lock, so that it needs no build context."""

import os
import shlex

from resolver.export.recipe import (
    CHECK,
    END,
    PIP_CACHE,
    SECRET_NAMES,
    VENV,
    ImageRecipe,
    Run,
    Step,
    Write,
    make_recipe,
    mount_point,
)
from resolver.export.subject import Exported, ExportedLock, comments

_TAIL = f"""
RUN useradd --create-home --no-log-init --uid 10001 app
USER 10001
WORKDIR /home/app
RUN ["{CHECK}", "--no-gpu"]
CMD ["python"]
"""


def render_dockerfile(subject: ExportedLock, base_image: str | None) -> Exported:
    recipe, cuda = make_recipe(subject, base_image), not subject.lock.chosen.cpu
    # Without `./`, Docker takes some folders' names for addresses.
    paths = {name: os.path.join(os.curdir, folder) for name, folder in recipe.folders.items()}
    contexts = [f"--build-context {shlex.quote(f'{name}={path}')}" for name, path in paths.items()]
    secrets = [f"--secret id={name},env={name}" for name in subject.variables]
    build = ["docker build --platform", recipe.platform, *contexts, *secrets]
    build.append("-t gpu-stack - < Dockerfile")
    usage = [
        f"  {' '.join(build)}",
        f"  docker run --rm {'--gpus all ' * cuda}gpu-stack {CHECK}",
        "For a mirror's login, add `--secret id=netrc,src=$HOME/.netrc` to the build.",
    ]
    lines = [comments([*subject.heading(), *usage])]
    # Without its stage, a context that is not given would be pulled as an image of that name.
    lines += [f"FROM scratch AS {name}" for name in recipe.folders]
    lines += [
        f"FROM {recipe.base}",
        *(f'ARG {name}="{default}"' for name, default in recipe.arguments.items()),
        f"ARG PIP_CACHE_DIR={PIP_CACHE}",
        f'ENV VIRTUAL_ENV={VENV} PATH="{VENV}/bin:$PATH"',
        *["ENV NVIDIA_DRIVER_CAPABILITIES=compute,utility"] * cuda,
        *(_instruction(step, recipe) for step in recipe.steps),
    ]
    return Exported("\n".join(lines) + _TAIL, recipe.notices)


def _instruction(step: Step, recipe: ImageRecipe) -> str:
    if isinstance(step, Write):
        mode = "--chmod=755 " * step.executable
        # hadolint cannot parse a here-document without a blank line after it.
        return f"COPY {mode}<<'{END}' {step.path}\n{step.text}{END}\n"
    if isinstance(step, Run):
        words = [*_mounts(step, recipe), " \\\n    && ".join(step.commands)]
        # Debian drops a package's old versions, so a pin would soon break the build.
        unpinned = "# hadolint ignore=DL3008\n" * ("apt-get update" in step.commands)
        return f"{unpinned}RUN " + " \\\n    ".join(words)
    return f"\n# {step}"


def _mounts(step: Run, recipe: ImageRecipe) -> list[str]:
    if not step.fetches:
        return []
    folders = [*recipe.wheel_folders, *step.folders]
    return [
        f"--mount=type=cache,target={PIP_CACHE}",
        *(f"--mount=type=secret,id={name}" for name in (*SECRET_NAMES, *step.variables)),
        *(f"--mount=type=bind,from={name},target={mount_point(name)}" for name in folders),
    ]
