"""The entry point of the `gpustack` command.

Collecting garbage during the imports, and freeing every object at exit, would take a fifth of a
dry run. So collections are made rare here, and the process ends without Python's clean-up.
"""

import atexit
import gc
import os
import sys

_INTERRUPTED = 130


def main() -> None:
    """Run the command line, and exit with its status."""
    gc.set_threshold(200_000)
    exit_status: int | None = None

    # It is registered first, so every other exit handler runs before it.
    @atexit.register
    def _skip_clean_up() -> None:
        if exit_status is not None:
            _exit_at_once(exit_status)

    try:
        from resolver import cli

        cli.main()
    except KeyboardInterrupt:  # before the command began, or after its end
        sys.exit(_INTERRUPTED)
    except SystemExit as end:
        if isinstance(end.code, int):
            exit_status = end.code
        raise


def _exit_at_once(status: int) -> None:
    """Flush the output and end the process. If flushing fails, return, and Python reports it."""
    try:
        for stream in (sys.stdout, sys.stderr):
            if stream:
                stream.flush()
    except OSError:
        return
    os._exit(status)


if __name__ == "__main__":
    main()
