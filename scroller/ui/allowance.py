"""Spreads the making of a menu's sprites over several frames."""

from __future__ import annotations

import time

SECONDS = 0.002
"""What a menu may take of a frame that comes on time."""
_USUAL_FRAME = 1 / 60


class OutOfTime(Exception):
    """This frame has no more time for the menu."""


class Allowance:
    """A menu is composed from the start at each try. Sprites are kept, so each gets further than the last."""

    def __init__(self) -> None:
        self._reached = 0
        self._deadline = 0.0
        self._seconds = SECONDS
        self._given_up_at: float | None = None

    def begin(self) -> None:
        """Where frames are slow anyway it gets far more of each, or it would stand half made for seconds."""
        now = time.perf_counter()
        if self._given_up_at is not None:
            lateness = max((now - self._given_up_at) / _USUAL_FRAME, 1)
            self._seconds = SECONDS * lateness**2
        self._deadline = now + self._seconds

    def check(self, sprites: int) -> None:
        """Raises `OutOfTime` once the sprites beyond those of the last try have taken too long."""
        now = time.perf_counter()
        if sprites <= self._reached:
            self._deadline = now + self._seconds
        elif now > self._deadline:
            self._reached, self._given_up_at = sprites, now
            raise OutOfTime
