"""Keeping the collector's pauses far shorter than a frame."""

from __future__ import annotations

import gc
import sys

_SWEEP_FRAMES = 6


class Janitor:
    """Left alone, the collector strikes when enough has piled up to take milliseconds."""

    def __init__(self) -> None:
        self._frames, self._started = 0, False
        gc.disable()
        sys.setswitchinterval(0.0003)  # likewise for the GIL, which helper threads would keep for 5 ms

    def sweep(self) -> None:
        """Once a frame. It looks only at young objects, since play makes no lasting reference cycles."""
        if not self._started:
            self._started = True
            gc.freeze()  # all that starting up made
        self._frames += 1
        if self._frames % _SWEEP_FRAMES == 0:
            gc.collect(0)

    def spring_clean(self) -> None:
        """For when nothing moves."""
        if self._frames > 100 * _SWEEP_FRAMES:
            self._frames = 0
            gc.collect()

    def close(self) -> None:
        gc.unfreeze()
        gc.enable()
