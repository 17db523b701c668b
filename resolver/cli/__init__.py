"""Options in, exit status out. Each command's module is imported when it is called."""

import json
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

import click

from resolver.cli.lazy import LazyGroup
from resolver.errors import GpustackError, UnavailableError, UsageError, redact
from resolver.report.page import Page, error_page

_COMMANDS = (
    "resolve",
    "install",
    "rollback",
    "verify",
    "doctor",
    "detect",
    "inspect",
    "export",
    "bundle",
    "build",
    "matrix",
)
_INTERRUPTED = 130


@click.group(
    "gpustack",
    cls=LazyGroup,
    modules="resolver.cli.",
    names=_COMMANDS,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="gpustack-resolver", prog_name="gpustack")
@click.option("--json", is_flag=True, expose_value=False, hidden=True)
@click.option("--traceback", is_flag=True, expose_value=False, help="Show where a bug struck.")
def _gpustack() -> None:
    """Install a torch, fbgemm-gpu and torchrec stack that runs on your GPU, and prove it.

    Exit status: 0 yes, 1 no, 2 bad usage or input, 3 could not be done or checked.
    """


def _run(arguments: Sequence[str]) -> Page | None:
    """None after `--help` and `--version`, which print for themselves."""
    try:
        result = _gpustack.main(arguments, prog_name="gpustack", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        page = error_page(UsageError("No command is given", "See `gpustack --help`."))
        return page._replace(remarks=[error.format_message()])
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "gpustack"
        return error_page(UsageError(error.format_message(), f"See `{command} --help`."))
    except GpustackError as error:
        return error_page(error)
    except (click.Abort, KeyboardInterrupt):
        return error_page(UnavailableError("Interrupted"))._replace(exit_status=_INTERRUPTED)
    except OSError as error:
        place = f": `{error.filename}`" if error.filename else ""
        return error_page(UnavailableError(f"{error.strerror or error}{place}"))
    except Exception as error:
        if "--traceback" in arguments:
            raise
        message = f"gpustack failed on a bug of its own: {type(error).__name__}: {error}"
        return error_page(UnavailableError(message, "Report it with `gpustack --traceback ...`."))
    return result if isinstance(result, Page) else None


def main() -> NoReturn:
    arguments = sys.argv[1:]
    # So that a scheduler's SIGTERM cleans up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    page = _run(arguments)
    if page is None:
        sys.exit(0)
    for line in page.remarks:
        print(redact(line), file=sys.stderr)
    # Looked for here, as a usage error strikes before the options are parsed.
    text = [json.dumps({"schema": 1, **page.data})] if "--json" in arguments else page.text
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        with open(1, "wb", closefd=False) as out:
            out.write("".join(f"{line}\n" for line in text).encode(errors="replace"))
    except OSError as error:
        print(f"error: Cannot write the result: {error.strerror}", file=sys.stderr)
        sys.exit(UnavailableError.exit_status)
    sys.exit(page.exit_status)
