"""Expected failures. Each is shown once, without a traceback, and picks the exit status."""

from __future__ import annotations

from resolver.runtime import redaction


class GpustackError(Exception):
    """The base of every expected failure.

    `message` says what failed and why, `hint` what to do, and `code` is the cause code, if any.
    Secrets are taken out of the texts here, so that no place that shows them can forget to.
    """

    exit_status: int

    def __init__(self, message: str, hint: str | None = None, code: str | None = None) -> None:
        self.message = redaction.redact(message)
        self.hint = hint
        if hint:
            self.hint = redaction.redact(hint)
        self.code = code
        super().__init__(self.message)


class ProblemError(GpustackError):
    """The answer is no: a lock that does not fit, a file that is not the one locked."""

    exit_status = 1


class UsageError(GpustackError):
    """The usage or the input is bad, or the target is refused."""

    exit_status = 2


class UnavailableError(GpustackError):
    """The work could not be done or checked, because of the network, the disk or the driver."""

    exit_status = 3
