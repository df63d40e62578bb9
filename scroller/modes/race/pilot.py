"""The autopilot of a race, which wastes no time on flips."""

from __future__ import annotations

from scroller.sim.autopilot import Autopilot
from scroller.sim.flight import Flight
from scroller.sim.pacing import SpeedPlanner
from scroller.sim.world import World

_SIGHT = 130.0
_SECOND_TRY_METRES = 150.0


class RacePilot(Autopilot):
    """After a crash it keeps to the low road for a while, and so does not make one mistake again."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._low_road = SpeedPlanner(world.ground, world.car, _SIGHT, daring=False)
        self._rescues = world.rescues
        self._wary_until = world.car.x

    @property
    def is_wary(self) -> bool:
        return self._car.x < self._wary_until

    def speed_limit(self) -> float:
        if self._world.rescues != self._rescues:
            self._rescues = self._world.rescues
            self._wary_until = self._car.x + _SECOND_TRY_METRES
        return self._low_road.limit(self._car.x) if self.is_wary else super().speed_limit()

    def wants_flip(self, flight: Flight) -> bool:
        return False
