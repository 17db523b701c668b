import sys
from pathlib import Path
from typing import Any

import click

from resolver.catalog.load import load_catalog
from resolver.cli import common
from resolver.cli.command import Command
from resolver.cli.project import apply_project, no_project_option
from resolver.detect.describe import HostOptions
from resolver.doctor.wording import diagnosis_page
from resolver.install.options import InstallOptions
from resolver.model.catalog import Catalog
from resolver.model.diagnosis import Diagnosis
from resolver.page import Page
from resolver.runtime.errors import UsageError
from resolver.runtime.redaction import redact

_OF_THIS_RUN = ("--json", "--markdown", "--run", "--fix", "--traceback", "--verbose", "-v")

_EXAMPLES = {
    "What is wrong with .venv?": "doctor",
    "Mend the active conda environment": 'doctor --venv "$CONDA_PREFIX" --fix',
    "The cause of the error in a log": "doctor --report issue.txt",
    "Does this lock fit that machine?": "doctor --lock uv.lock --driver 535 --gpu t4",
}


@click.command("doctor", cls=Command, examples=_EXAMPLES)
@click.argument("files", nargs=-1, type=common.PATH, metavar="[FILE]...")
@common.venv_option
@click.option(
    "--report", shell_complete=common.files, metavar="FILE|-", help="A pasted bug report or log."
)
@click.option(
    "--lock",
    "locks",
    multiple=True,
    type=common.PATH,
    metavar="FILE",
    help="A requirements file, pylock.toml, uv.lock, poetry.lock or lock of ours.",
)
@click.option("--locks", "files_are_locks", is_flag=True, help="Each FILE is a lock.")
@click.option("--run", is_flag=True, help="Run the environment's kernels too.")
@click.option("--fix", is_flag=True, help="Make the smallest change that mends it, and check that.")
@click.option("--markdown", is_flag=True, help="Print a report for a bug tracker.")
@common.host_options
@common.index_options
@common.force_option
@common.timeout_option
@no_project_option
@common.json_option
def command(
    report: str | None,
    locks: tuple[Path, ...],
    files: tuple[Path, ...],
    files_are_locks: bool,
    markdown: bool,
    **values: Any,
) -> Page:
    """Name what is wrong with an environment, a pasted report or a lock, and what mends it.

    By default nothing is imported from the environment, and nothing is changed.

    Exit status: 0 healthy, 1 a problem, 3 inconclusive.
    """
    if files and not (locks or files_are_locks):
        hint = "Put `--report` before a log, `--lock` before a lock, `--venv` before a folder."
        raise UsageError(f"`{files[0]}` needs an option that says what it is", hint)
    locks += files
    if files_are_locks and not locks:
        raise UsageError("`--locks` needs a file")
    _check_together(report, locks, values)
    if report is None:
        _apply_project(values, hosts=bool(locks))
    host = HostOptions(**common.take(values, HostOptions.__struct_fields__))
    catalog = load_catalog(values["matrices"])
    if report is not None:
        from resolver.doctor.pasted.run import diagnose_report

        diagnosis = diagnose_report(report, host, catalog)
    elif locks:
        from resolver.doctor.locks.run import diagnose_locks

        diagnosis = diagnose_locks(locks, host, catalog, source=values["source"])
    else:
        diagnosis = _environment(host, catalog, values)
    page = diagnosis_page(diagnosis)
    if markdown:
        from resolver.doctor.markdown import markdown_lines

        lines = markdown_lines(diagnosis)
        data = page.data | {"markdown": "\n".join(lines)}
        page = page._replace(text=lines, data=data, verbatim=True)
    return page


def _check_together(report: str | None, locks: tuple[Path, ...], values: dict[str, Any]) -> None:
    given = {"--venv": common.given("venv"), "--report": report is not None, "--lock": bool(locks)}
    subjects = [name for name, there in given.items() if there]
    if len(subjects) > 1:
        raise UsageError(f"`{subjects[0]}` cannot go with `{subjects[1]}`", "Give one of them.")
    for flag in ("fix", "run"):
        if values[flag] and (report is not None or locks):
            raise UsageError(f"`--{flag}` is for an environment, not for `{subjects[0]}`")


def _apply_project(values: dict[str, Any], *, hosts: bool) -> None:
    """A lock is for the project's hosts, and an environment for the machine that it is on."""
    own = {} if hosts else common.take(values, HostOptions.__struct_fields__)
    project = apply_project(values)
    values |= own
    venv = values["venv"]
    active = None if hosts else common.active_besides(venv)
    if active and venv.exists():
        common.progress(f"This is about {venv}, and not the active environment, {active}")
    elif active and not project:
        common.progress(f"There is no .venv, so this is about the active environment, {active}")
        values["venv"] = active


def _environment(host: HostOptions, catalog: Catalog, values: dict[str, Any]) -> Diagnosis:
    from resolver.doctor.installed.run import EnvironmentCase, examine

    again = tuple(redact(word) for word in sys.argv[1:] if word not in _OF_THIS_RUN)
    case = EnvironmentCase(
        host=host, command=again, **{k: values[k] for k in ("venv", "matrices", "source")}
    )
    diagnosis = None
    if values["fix"]:
        from resolver.doctor.fix import mend

        target = InstallOptions(**{name: values[name] for name in ("venv", "force", "timeout_s")})
        diagnosis = mend(case, common.take_index(values), target, catalog, common.progress)
    diagnosis = diagnosis or examine(case, catalog).diagnosis
    if values["run"] and not diagnosis.verify:
        from resolver.doctor.with_check import with_verdict
        from resolver.verify.run import verify_environment

        verdict = verify_environment(
            case.venv,
            catalog,
            cpu=host.cpu,
            timeout_s=values["timeout_s"],
            progress=common.progress,
        )
        diagnosis = with_verdict(diagnosis, verdict)
    return diagnosis
