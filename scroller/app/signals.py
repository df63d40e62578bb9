"""Ending tidily when the system asks."""

from __future__ import annotations

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def unwind_when_terminated() -> None:
    """From now on a polite kill, or a closed terminal, tidies up as Ctrl-C does."""
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)


@contextmanager
def deferring_ctrl_c(wind_down: Callable[[], None]) -> Iterator[None]:
    """The first Ctrl-C calls `wind_down`, and is raised when the block ends. A second is raised at once.

    Raised just anywhere, it could be swallowed by a finalizer or leave held a lock that closing needs.
    """
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return

    def note(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        wind_down()

    signal.signal(signal.SIGINT, note)
    try:
        yield
    finally:
        pressed = signal.signal(signal.SIGINT, signal.default_int_handler) is not note
    if pressed:
        raise KeyboardInterrupt
