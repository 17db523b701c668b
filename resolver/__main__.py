"""The `gpustack` command."""

import atexit
import gc
import os
import sys


def main() -> None:
    # Collecting during the imports, and freeing it all at exit, would take a fifth of a dry run.
    gc.set_threshold(200_000)
    statuses: list[int] = []
    atexit.register(_leave, statuses)  # the first registered runs last
    try:
        from resolver import cli

        cli.main()
    except KeyboardInterrupt:  # before the command began, or after its end
        sys.exit(130)
    except SystemExit as end:
        statuses += [end.code] if isinstance(end.code, int) else []
        raise


def _leave(statuses: list[int]) -> None:
    for status in statuses:
        try:
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
        except OSError:
            return  # Python reports it
        os._exit(status)


if __name__ == "__main__":
    main()
