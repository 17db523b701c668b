"""The commands that follow a build, or that mend a refused one, as whole arguments for gpustack."""

from pathlib import Path

from msgspec.structs import replace
from packaging.version import Version

from resolver.build.choose import Choice
from resolver.build.options import BuildOptions
from resolver.model.build import minor_of
from resolver.model.outcome import RemedyCommand
from resolver.model.request import Remedy
from resolver.resolve.options import as_words, host_values, index_words


def commands_for_wheel(choice: Choice, options: BuildOptions, *, has_rows: bool) -> list[list[str]]:
    """Return the commands that lock a wheel which was built elsewhere, and put in WHEELS."""
    plan, folder = choice.plan, Path("WHEELS")
    add = ["matrix", "add", "WHEEL", "--matrix", str(folder)]
    add += ["--torch", str(minor_of(plan.torch.version))]
    options = replace(options, overlay=folder)
    then = resolve_with(choice, plan.release.version, "WHEEL", options, has_rows=has_rows)
    return [add, then] if has_rows else [then]


def resolve_with(
    choice: Choice, version: Version | None, wheel: str, options: BuildOptions, *, has_rows: bool
) -> list[str]:
    """The wheel is of use with one torch alone, so that is pinned."""
    plan, folder = choice.plan, options.overlay
    kept = plan.torch.source == "installed"
    # With no row to tell them apart, an index's wheel of the same version would be taken.
    args = [
        "resolve",
        plan.release._replace(version=version).requirement if has_rows else wheel,
    ]
    args += ["--keep", "torch"] if kept else [f"torch=={plan.torch.version}"]
    args += as_words({"--without": [choice.left_out]})
    links = tuple(dict.fromkeys([*options.index.find_links, str(folder)]))
    options = replace(
        options,
        index=replace(options.index, find_links=links),
        matrices=tuple(dict.fromkeys([*options.matrices, *[folder] * has_rows])),
    )
    return [*args, *_shared(options)]


def remedy_of(remedy: Remedy, options: BuildOptions) -> RemedyCommand:
    host = replace(
        options.host,
        python=remedy.python or options.host.python,
        driver=remedy.driver or options.host.driver,
        glibc=remedy.glibc or options.host.glibc,
    )
    options = replace(options, host=host, source=None if remedy.any_source else options.source)
    own = as_words({"--toolkit": [options.toolkit], "--out": [options.overlay]})
    args = ["build", options.target, *options.requirements, *_shared(options), *own]
    return RemedyCommand(remedy.message, (*args, *["--dry-run"] * options.dry_run))


def _shared(options: BuildOptions) -> list[str]:
    values = {
        **host_values(options.host),
        "--venv": [options.venv] * options.venv_named,
        "--source": [options.source],
    }
    return [*as_words(values), *index_words(options.index, options.matrices)]
