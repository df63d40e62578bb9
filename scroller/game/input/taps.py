"""Keeps a player who is still working the controls from choosing something in a menu that has just opened."""

from __future__ import annotations

from collections.abc import Callable

from scroller.game.input.inputs import Input, Pointer, Press
from scroller.sim.state import Controls

QUIET_SECONDS = 1.5


class TapGuard:
    """Says whether the player is still driving: it is up for `QUIET_SECONDS` after each tap on a control."""

    def __init__(self) -> None:
        self.pedal_at: Callable[[float, float], int | None] = lambda x, y: None
        """Finds the pedal on the screen that is under a pointer."""
        self._seconds_left = 0.0

    @property
    def is_up(self) -> bool:
        return self._seconds_left > 0

    def put_up(self) -> None:
        self._seconds_left = QUIET_SECONDS

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def note(self, happening: Input) -> bool:
        """Put the guard up if this works a driving control, and say whether it does."""
        if isinstance(happening, Pointer):
            drives = happening.phase == "down" and self.pedal_at(happening.x, happening.y) is not None
        else:
            drives = isinstance(happening, Press) and happening.action in Controls._fields
        if drives:
            self.put_up()
        return drives
