"""Turns the wheels' speed into the engine's, through gears that are only heard."""

from __future__ import annotations

import math

from scroller.audio.blocks import BLOCK_SECONDS, approach, share
from scroller.audio.messages import Moment
from scroller.theme.sound import Engine

SHIFT_SECONDS = 0.18
SECONDS_BETWEEN_SHIFTS = 0.8
# Under 1, each gear ends higher than the last, so the note still tells the speed.
GEAR_SPACING = 0.55


class Gearbox:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._gear = 0
        self._since_shift = SECONDS_BETWEEN_SHIFTS
        self.pace = 0.0
        """From 0 at idle to 1 flat out."""
        self.load = 0.0

    @property
    def rpm(self) -> float:
        return self._engine.idle_rpm + (self._engine.top_rpm - self._engine.idle_rpm) * self.pace

    def advance(self, moment: Moment) -> None:
        gears = self._engine.gears
        revs = 1.15 * share(moment.revs, 0, 1.15)
        self._since_shift += BLOCK_SECONDS
        best = min(math.floor(revs * gears) + 1, gears)
        wants_shift = best > self._gear or revs * gears < self._gear - 1.3  # the margin stops it wavering
        if not self._gear:  # a new theme's car may be at speed already
            self._gear = best
        elif wants_shift and moment.contact and self._since_shift > SECONDS_BETWEEN_SHIFTS:
            self._gear = best
            self._since_shift = 0.0
        load = 0.0 if self._since_shift < SHIFT_SECONDS else share(moment.load, 0, 1)
        geared = min(revs / (self._gear / gears) ** GEAR_SPACING, 1.1)
        slipping_clutch = 0.18 * load * (1 - share(geared, 0, 0.5))
        self.pace = approach(self.pace, geared + slipping_clutch, 0.09)
        self.load = approach(self.load, load * (0.55 + 0.45 * moment.contact), 0.07)
