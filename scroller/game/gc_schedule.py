"""Runs the garbage collector on a schedule that keeps its pauses shorter than a frame.

A pause grows with the number of objects looked at, and all of the game's take several frames' time. So
those that last are frozen, which hides them from the collector until the picture next stands still.
"""

from __future__ import annotations

import gc
import sys

_YOUNG_FRAMES = 6
"""Between collections of the newest objects."""
_COUNT_FRAMES = 120
"""Between counts of the objects that are not frozen."""
_USUAL_OBJECTS = 5500
"""About how many a drive has in use that are not frozen. With no more than this, there is little to find."""
_GROWTH_WORTH_COLLECTING = 1000
_MOST_SURVIVORS = 6000
"""If more than this outlive a collection, they are frozen. Many are then new sprites, which last."""
_MOST_FREEZES = 12
"""A cycle that is frozen stays in memory until the next thaw, so this bounds what can pile up."""
_FRAMES_WORTH_THAWING = 600
# Windows waits in whole milliseconds, and would spin on anything less.
_SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0003


class GcSchedule:
    """Takes the place of automatic collection, which would strike at any time and look at everything."""

    def __init__(self) -> None:
        self._frames = 0
        self._survivors = 0
        self._freezes_left = _MOST_FREEZES
        self._usual_switch_seconds = sys.getswitchinterval()
        gc.disable()
        sys.setswitchinterval(_SWITCH_SECONDS)  # other threads would keep the GIL for 5 ms

    def sweep(self) -> None:
        """Run whichever collection is due. Call it once a frame."""
        if self._frames == 0:
            self._freeze()  # all that starting up made
        self._frames += 1
        if self._frames % _COUNT_FRAMES == 0:
            self._collect_if_grown()
        elif self._frames % _YOUNG_FRAMES == 0:
            gc.collect(0)

    def collect_everything(self) -> None:
        """Collect every cycle, frozen ones too. It is slow, so call it only while nothing moves."""
        if self._frames > _FRAMES_WORTH_THAWING:
            gc.unfreeze()
            gc.collect()
            self._frames = 0  # the next frame freezes what is left
            self._freezes_left = _MOST_FREEZES

    def close(self) -> None:
        sys.setswitchinterval(self._usual_switch_seconds)
        gc.unfreeze()
        gc.enable()

    def _collect_if_grown(self) -> None:
        if len(gc.get_objects()) > max(self._survivors, _USUAL_OBJECTS) + _GROWTH_WORTH_COLLECTING:
            gc.collect()  # the middle generation means different things in different Pythons
            self._survivors = len(gc.get_objects())
            if self._survivors > _MOST_SURVIVORS and self._freezes_left:
                self._freeze()

    def _freeze(self) -> None:
        gc.freeze()
        self._survivors = 0
        self._freezes_left -= 1
