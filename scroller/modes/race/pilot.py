"""The autopilot of a race, which wastes no time on flips."""

from __future__ import annotations

from scroller.sim.autopilot import Autopilot
from scroller.sim.flight import Flight
from scroller.sim.pacing import SpeedPlanner
from scroller.sim.state import Controls
from scroller.sim.world import World

_SIGHT = 130.0
_SECOND_TRY_METRES = 150.0
_FULL_GAS = Controls(gas=1.0)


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

    def __call__(self) -> Controls:
        controls = super().__call__()
        # Going round a loop turns the car as a wheelie does, which the autopilot would brake to stop.
        return _FULL_GAS if not self._world.air_time and self._is_in_a_loop() else controls

    def _is_in_a_loop(self) -> bool:
        x = self._car.x
        feature = self._world.ground.feature_at(x)
        return feature is not None and any(
            min(track.points)[0] < x < max(track.points)[0] for track in feature.loops
        )

    def speed_limit(self) -> float:
        if self._world.rescues != self._rescues:
            self._rescues = self._world.rescues
            self._wary_until = self._car.x + _SECOND_TRY_METRES
        return self._low_road.limit(self._car.x) if self.is_wary else super().speed_limit()

    def wants_flip(self, flight: Flight) -> bool:
        return False
