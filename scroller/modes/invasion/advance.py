"""Whether the car is gaining ground. One that is not has stalled, and earns nothing."""

from __future__ import annotations

from scroller.sim.physics import TICK

LEAST_PACE = 3.5
"""The m/s of new ground, on average, that keeps a car from stalling."""
MOST_SLACK = 7.0
"""Seconds for which a car that has been driving on may stand still."""
_SLACK_TO_RECOVER = 2.0


class Advance:
    def __init__(self, x: float) -> None:
        self.slack = MOST_SLACK
        """Seconds left. Time spends them, and only road that the car has never reached earns more."""
        self.stalled = False
        self._furthest = x

    @property
    def still_to_recover(self) -> float:
        """The share of the way out of a stall that is left."""
        return 1 - self.slack / _SLACK_TO_RECOVER

    def step(self, x: float) -> None:
        gained = max(x - self._furthest, 0.0)
        self._furthest += gained
        self.slack = min(max(self.slack + gained / LEAST_PACE - TICK, 0.0), MOST_SLACK)
        self.stalled = self.slack < _SLACK_TO_RECOVER if self.stalled else not self.slack
