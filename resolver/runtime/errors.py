"""Expected failures. Each is shown once, without a traceback, and picks the exit status."""

from __future__ import annotations

from resolver.runtime.redaction import redact


class GpustackError(Exception):
    """`message` says what failed and why, `hint` what to do, `code` the cause code if any."""

    exit_status: int

    def __init__(self, message: str, hint: str | None = None, code: str | None = None) -> None:
        self.message = redact(message)
        self.hint = hint and redact(hint)
        self.code = code
        super().__init__(self.message)


class ProblemError(GpustackError):
    """The answer is no: a lock that does not fit, a file that is not the one locked."""

    exit_status = 1


class UsageError(GpustackError):
    """Bad usage or input, a refused target included."""

    exit_status = 2


class UnavailableError(GpustackError):
    """It could not be done or checked: the network, the disk, the driver."""

    exit_status = 3
