"""Stops a theme's endless loop, on the line where it is."""

from __future__ import annotations

import _thread
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

SECONDS = 10.0
# Never really sent: it only lends its handler, which Python runs between two of the main thread's lines.
_SIGNAL: signal.Signals = getattr(signal, "SIGUSR2", signal.SIGABRT)


@contextmanager
def patience() -> Iterator[None]:
    """Raise a TimeoutError within the block once it has run too long. For the main thread."""
    waiting = True

    def give_up(*_: object) -> None:
        if waiting:
            raise TimeoutError(f"still running after {SECONDS:g} s. Is there an endless loop?")

    before = signal.signal(_SIGNAL, give_up)
    timer = threading.Timer(SECONDS, _thread.interrupt_main, [_SIGNAL])
    timer.start()
    try:
        yield
    finally:
        waiting = False
        timer.cancel()
        timer.join()
        signal.signal(_SIGNAL, before)
