"""Handle Ctrl-C, SIGTERM and SIGHUP, so that each may be put off and none is lost."""

from __future__ import annotations

import contextlib
import signal
import sys
import threading
from typing import Any, Callable, Iterable, Iterator

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_RESEND_AFTER_S = 0.05


def take_over() -> None:
    """Make a scheduler's SIGTERM clean up as Ctrl-C does. A program's main calls this once."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    earlier_hook = getattr(sys, "unraisablehook", print)  # Python 3.7 has none, and calls none

    def on_unraisable(unraisable: Any) -> None:
        # Python drops what a finalizer or a fork hook raises, even an interrupt.
        if issubclass(unraisable.exc_type, KeyboardInterrupt):
            _interrupt_again()
        else:
            earlier_hook(unraisable)

    sys.unraisablehook = on_unraisable


def _interrupt_again() -> None:
    """Send the main thread a SIGTERM in a moment, when it has left the code that dropped one."""
    main_thread = threading.main_thread().ident
    timer = threading.Timer(_RESEND_AFTER_S, signal.pthread_kill, (main_thread, signal.SIGTERM))
    timer.daemon = True
    timer.start()


@contextlib.contextmanager
def deferred() -> Iterator[None]:
    """Put off a stop signal that comes during the block, so that it takes effect at the end."""
    caught: list[int] = []

    def remember(number: int, frame: Any) -> None:
        caught.append(number)

    heeded = [number for number in _STOP_SIGNALS if _is_heeded(number)]
    try:
        with _handling(heeded, remember):
            yield
    finally:
        if caught:
            signal.pthread_kill(threading.get_ident(), caught[0])


def _is_heeded(number: int) -> bool:
    """Return whether the signal is neither ignored nor handled by code outside Python."""
    return signal.getsignal(number) not in (signal.SIG_IGN, None)


def by_hangup_too() -> contextlib.AbstractContextManager[None]:
    """Return a context in which a hangup acts as Ctrl-C does, unless `nohup` says to go on."""
    if signal.getsignal(signal.SIGHUP) != signal.SIG_DFL:
        return contextlib.nullcontext()
    return _handling([signal.SIGHUP], signal.default_int_handler)


@contextlib.contextmanager
def _handling(numbers: Iterable[int], handler: Callable[[int, Any], Any]) -> Iterator[None]:
    """Use the handler for these signals during the block. Only the main thread can set one."""
    with contextlib.ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in numbers:
                stack.callback(signal.signal, number, signal.getsignal(number))
                signal.signal(number, handler)
        yield
