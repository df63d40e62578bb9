"""Ends a command tidily on Ctrl-C, Ctrl-Break, a polite kill, a closed terminal or a log-off.

The first request unwinds the command, as a KeyboardInterrupt or by ending the game's loop. Later ones do
nothing, so that they cannot cut a save short. A command that will not unwind is ended by force.
"""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType

from scroller.base.theme_faults import theme_is_running
from scroller.base.time_limit import signal_main_thread

if sys.platform == "win32":
    from scroller.base.windows_endings import on_console_close, on_log_off

INTERRUPTED = 130
"""The exit status."""
_SIGNAL_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_RETRY_SECONDS = 0.05
_STUCK_SECONDS = 2.0
"""A frame or an import that outlasts the request by this long is interrupted. Windows allows 5 s in all."""
_FORCE_SECONDS = 20.0


class _Ending:
    """Takes the request to end, and acts on it at the first safe moment."""

    def __init__(self) -> None:
        self.signal_number: int | None = None
        """That of the first request."""
        self.end_loop: Callable[[], None] | None = None
        """Set while the game's loop runs."""
        self.unwinding = False
        self._waited = 0.0

    def on_signal(self, number: int, frame: FrameType | None) -> None:
        if self.signal_number is None:
            self.signal_number = number
            threading.Thread(target=self._repeat_until_ended, args=(number,), daemon=True).start()
        if self.unwinding:
            return
        stuck = self._waited > _STUCK_SECONDS
        if self.end_loop:
            self.end_loop()
            if stuck and theme_is_running(frame):
                raise TimeoutError("still running after the game was asked to end. Is there an endless loop?")
        elif stuck or not _is_importing(frame):
            self.unwinding = True
            raise KeyboardInterrupt

    def on_unraisable(self, report: sys.UnraisableHookArgs) -> None:
        if report.exc_type is KeyboardInterrupt:  # lost in a finalizer, so it must be raised again
            self.unwinding = False
        else:
            sys.__unraisablehook__(report)

    def _repeat_until_ended(self, number: int) -> None:
        """Send the signal again until the command unwinds, and end the process if that takes too long."""
        while self._waited < _FORCE_SECONDS:
            time.sleep(_RETRY_SECONDS)
            self._waited += _RETRY_SECONDS
            if not self.unwinding:
                signal_main_thread(number)
        with suppress(OSError):  # the terminal may be gone
            os.write(2, f"scroller: ended by force, {_FORCE_SECONDS:g} s after being asked to.\n".encode())
        os._exit(INTERRUPTED)


_ending = _Ending()


@contextmanager
def ending_tidily() -> Iterator[None]:
    """Take over the process's signals for good. Wrap the whole of a command in this."""
    for name in _SIGNAL_NAMES:
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # ignored by `nohup`, for one
            signal.signal(number, _ending.on_signal)
    sys.unraisablehook = _ending.on_unraisable
    if sys.platform == "win32":
        on_console_close(_end_before_windows_does)
    try:
        yield
    finally:
        _ending.unwinding = True


@contextmanager
def deferring_the_end(end_loop: Callable[[], None]) -> Iterator[None]:
    """Within the block, a request to end calls `end_loop`. After it, while the game saves, none interrupts.

    An exception raised just anywhere could leave the run half stepped, or a lock held that saving needs.
    Ctrl-C is raised when the block ends, for the sake of the exit status.
    """
    if sys.platform == "win32":
        on_log_off(_end_before_windows_does)
    _ending.end_loop = end_loop
    try:
        yield
    finally:
        _ending.unwinding = True
        _ending.end_loop = None
    if _ending.signal_number == signal.SIGINT:
        raise KeyboardInterrupt


def _end_before_windows_does() -> None:
    """Ask the main thread to end, and wait: Windows kills the process as soon as this returns."""
    signal_main_thread(signal.SIGTERM)
    time.sleep(_FORCE_SECONDS)


def _is_importing(frame: FrameType | None) -> bool:
    """Whether a module is loading. If interrupted then, it may print, or raise an error of its own."""
    files = (each.f_code.co_filename for each, _ in traceback.walk_stack(frame))
    return any(file.startswith("<frozen importlib") for file in files)
