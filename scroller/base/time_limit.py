"""Stops a theme's endless loop, on the line where it is."""

from __future__ import annotations

import _thread
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

SECONDS = 10.0
_TICKS = 20
"""The time is counted in short waits, so that a computer's sleep, or Ctrl-Z, uses up only one of them."""
# Python runs a signal's handler on the main thread, so it can raise there. Nothing else uses this signal.
_SIGNAL: signal.Signals = getattr(signal, "SIGURG", signal.SIGABRT)


def signal_main_thread(number: int) -> None:
    """Have the main thread run this signal's handler."""
    if sys.platform == "win32":
        _thread.interrupt_main(signal.Signals(number))
    else:  # a real signal also wakes it from a sleep
        signal.pthread_kill(threading.main_thread().ident or 0, number)


@contextmanager
def time_limit(seconds: float | None = None) -> Iterator[None]:
    """Raise a TimeoutError within the block once it has run too long. Only the main thread can be stopped."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    limit = SECONDS if seconds is None else seconds
    finished = threading.Event()
    overdue = threading.Event()

    def count() -> None:
        ticks = 0
        while not finished.wait(limit / _TICKS):
            ticks += 1
            if ticks >= _TICKS:  # again and again, in case the theme catches the error
                overdue.set()
                signal_main_thread(_SIGNAL)

    def give_up(number: int, frame: FrameType | None) -> None:
        if finished.is_set():
            return
        if overdue.is_set():
            raise TimeoutError(f"still running after {limit:g} s. Is there an endless loop?")
        if callable(outer_handler):
            outer_handler(number, frame)

    outer_handler = signal.getsignal(_SIGNAL)
    signal.signal(_SIGNAL, give_up)
    counter = threading.Thread(target=count, daemon=True)
    counter.start()
    try:
        yield
    finally:
        finished.set()
        counter.join()
        signal.signal(_SIGNAL, outer_handler)
