"""Ending tidily when the system asks."""

from __future__ import annotations

import signal


def unwind_when_terminated() -> None:
    """From now on a polite kill, or a closed terminal, tidies up as Ctrl-C does."""
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
