"""Spreads the making of a menu's sprites over several frames."""

from __future__ import annotations

import time

SECONDS = 0.002


class OutOfTime(Exception):
    """This frame has no more time for the menu."""


class Allowance:
    """A menu is composed from the start at each try. Sprites are kept, so each gets further than the last."""

    def __init__(self) -> None:
        self._reached = 0
        self._deadline = 0.0

    def begin(self) -> None:
        self._deadline = time.perf_counter() + SECONDS

    def check(self, sprites: int) -> None:
        """Raises `OutOfTime` once the sprites beyond those of the last try have taken too long."""
        if sprites <= self._reached:
            self.begin()
        elif time.perf_counter() > self._deadline:
            self._reached = sprites
            raise OutOfTime
