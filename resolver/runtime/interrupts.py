"""Ctrl-C, SIGTERM and SIGHUP: each may be put off, and none is lost."""

from __future__ import annotations

import contextlib
import signal
import sys
import threading
from typing import Any, Callable, Iterable, Iterator

_STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_AGAIN_S = 0.05


def take_over() -> None:
    """For a program's main, so that a scheduler's SIGTERM cleans up as Ctrl-C does."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    earlier = getattr(sys, "unraisablehook", print)  # Python 3.7 has none, and calls none

    def unraisable(lost: Any) -> None:
        """Python drops what a finalizer or a fork hook raises, even an interrupt."""
        if not issubclass(lost.exc_type, KeyboardInterrupt):
            earlier(lost)
            return
        main = threading.main_thread().ident
        again = threading.Timer(_AGAIN_S, signal.pthread_kill, (main, signal.SIGTERM))
        again.daemon = True
        again.start()

    sys.unraisablehook = unraisable


@contextlib.contextmanager
def deferred() -> Iterator[None]:
    """A signal that comes during the block takes effect at its end."""
    caught: list[int] = []
    heeded = [each for each in _STOPS if signal.getsignal(each) not in (signal.SIG_IGN, None)]
    try:
        with _handling(heeded, lambda number, frame: caught.append(number)):
            yield
    finally:
        for number in caught[:1]:
            signal.pthread_kill(threading.get_ident(), number)


def by_hangup_too() -> contextlib.AbstractContextManager[None]:
    """A dropped connection acts as Ctrl-C does, unless `nohup` says to go on."""
    fatal = signal.getsignal(signal.SIGHUP) == signal.SIG_DFL
    return _handling([signal.SIGHUP] * fatal, signal.default_int_handler)


@contextlib.contextmanager
def _handling(numbers: Iterable[int], handler: Callable[[int, Any], Any]) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in numbers:
                stack.callback(signal.signal, number, signal.getsignal(number))
                signal.signal(number, handler)
        yield
