"""Judges, from what the HUD sees, whether the fuel will last to the next can."""

from __future__ import annotations

import math

from scroller.sim.state import State

_PACE_SECONDS = 5.0
"""The pace is an average over about this long, so that one hill raises no alarm."""
_LEAST_SECONDS = 2.0
_SET_OFF_SECONDS = 8.0
_ALL_CLEAR = 1.1
"""Once raised, the alarm stays until the fuel would go this many times the way. So it does not flicker."""


class FuelOutlook:
    def __init__(self) -> None:
        self.falls_short = False
        self._clock = math.inf
        self._pace = 0.0
        self._burn = 0.0
        """Tanks a second."""
        self._filled_at = self._filled_to = self._fuel = 0.0

    def follow(self, state: State) -> None:
        status = state.status
        seconds = status.clock - self._clock
        if seconds < 0:
            self._pace = state.vx
        else:
            self._pace += (state.vx - self._pace) * (1 - math.exp(-seconds / _PACE_SECONDS))
        if seconds < 0 or status.fuel > self._fuel:
            self._filled_at, self._filled_to = status.clock, status.fuel
        elif status.fuel and (burning := status.clock - self._filled_at) > _LEAST_SECONDS:
            self._burn = (self._filled_to - status.fuel) / burning
        self._clock, self._fuel = status.clock, status.fuel
        needed = self._burn * status.next_fuel * (_ALL_CLEAR if self.falls_short else 1)
        self.falls_short = status.clock > _SET_OFF_SECONDS and status.fuel * max(self._pace, 0) < needed
