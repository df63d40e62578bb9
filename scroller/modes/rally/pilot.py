"""The autopilot, with an eye for what is on the road."""

from __future__ import annotations

from scroller.modes.rally.rules import Rally
from scroller.sim.autopilot import Autopilot
from scroller.sim.state import Controls
from scroller.sim.world import World

_OVER_A_BOULDER = 14.0  # m/s
_BRAKING = 0.5  # of the most that the vehicle has


class RallyPilot(Autopilot):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        assert isinstance(world.rules, Rally)
        self._track = world.rules.track

    def __call__(self) -> Controls:
        controls, car = super().__call__(), self._car
        if self._world.air_time:
            return controls
        for obstacle in self._track.obstacles:
            if obstacle.kind == "boulder" and car.x < obstacle.end:
                room = max(0.0, obstacle.start - car.reach - car.x)
                if car.speed**2 > _OVER_A_BOULDER**2 + 2 * _BRAKING * self._vehicle.braking * room:
                    return Controls(brake=0.7 if room else 0.0)
        return controls
