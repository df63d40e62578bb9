"""Even frames: when the next one starts, and how much game time it covers."""

from __future__ import annotations

import time
from collections.abc import Callable

_STALL = 0.25
"""A longer gap, such as a dragged window or a sleeping laptop, counts as one frame."""
_JITTER = 0.25
"""A frame within this share of a whole number of periods counts as exactly that."""
_VSYNC_GUARD = 0.9


class Pacer:
    """With `vsync` the screen keeps time, and this only holds the rate down should it fail to."""

    def __init__(
        self,
        fps: float,
        vsync: bool = False,
        clock: Callable[[], float] = time.perf_counter,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._clock, self._sleep = clock, sleep
        self.set_rate(fps, vsync)

    def set_rate(self, fps: float, vsync: bool) -> None:
        """An `fps` of 0 is uncapped."""
        self.period = 1 / fps if fps else 0.0
        self._vsync = vsync
        self.restart()

    def restart(self) -> None:
        self._last = self._due = self._clock()
        self._carried = 0.0

    def wait(self) -> float:
        period = self.period
        self._due = self._last + period * _VSYNC_GUARD if self._vsync else self._due + period
        if (early := self._due - self._clock()) > 0:
            self._sleep(early)
        now = self._clock()
        if now - self._due > period * _JITTER:
            self._due = now  # hurrying to catch up would be a second uneven frame
        elapsed, self._last = now - self._last, now
        if elapsed > max(_STALL, 2 * period):
            return period or 1 / 60
        step = round(elapsed / period) * period if period else elapsed
        if abs(step - elapsed) > period * _JITTER:
            step = elapsed
        # What the rounding hides is paid back a little each frame, so that game time keeps to the clock.
        self._carried += elapsed - step
        payment = self._carried * 0.02
        self._carried -= payment
        return max(step + payment, 0.0)
