"""Keeps the second half of a double tap from buying or choosing anything."""

from __future__ import annotations

import math

from scroller.game.input.inputs import Input, Pointer, Press
from scroller.game.screens.common.focus import DIRECTIONS

QUIET_SECONDS = 0.5
_SAME_PLACE = 1.0
"""Metres between two taps."""


class DoublePressGuard:
    """A press is a repeat if it comes soon after the last, and the player has not moved on in between."""

    def __init__(self) -> None:
        self.is_repeat = False
        """Of the latest press."""
        self._seconds_left = 0.0
        self._last_tap: tuple[float, float] | None = None

    @property
    def is_up(self) -> bool:
        return self._seconds_left > 0

    def put_up(self) -> None:
        """As after a press at no known place, such as the one that opened the screen."""
        self._seconds_left, self._last_tap = QUIET_SECONDS, None

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def note(self, happening: Input, unit: float) -> None:
        if isinstance(happening, Pointer) and happening.phase == "down":
            tap = happening.x, happening.y
            self.is_repeat = self.is_up and math.dist(tap, self._last_tap or tap) < _SAME_PLACE * unit
            self._seconds_left, self._last_tap = QUIET_SECONDS, tap
        elif isinstance(happening, Pointer) and happening.phase == "up":
            self._seconds_left = QUIET_SECONDS
        elif isinstance(happening, Press) and happening.menu == "confirm":
            self.is_repeat = self.is_up
            self.put_up()
        elif isinstance(happening, Press) and happening.menu in DIRECTIONS:
            self._seconds_left = 0.0
