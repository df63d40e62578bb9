"""A rival's driving: the autopilot's, at its team's pace and with its team's faults."""

from __future__ import annotations

import math

from scroller.art.noise import dice
from scroller.base.maths import clamp
from scroller.modes.race.pilot import RacePilot
from scroller.modes.race.teams import Team
from scroller.sim.autopilot import Autopilot
from scroller.sim.flight import Flight
from scroller.sim.pacing import paces_of
from scroller.sim.tolerances import fastest_for
from scroller.sim.world import World
from scroller.terrain.stages import ThemeStage
from scroller.theme.features import Feature, Pace

_THINK_EVERY = 12.0  # metres
_SLOWEST_CRUISE = 0.5  # of its top speed
_HASTE = 1.01  # hills and landings cost a little that it does not work out
_CHANGING_SPEED = 3.2  # m/s²: one rate that stands for braking and then pulling away
_RUN_UP, _OVER_THE_LEAST = 90.0, 1.15
_FLIGHT = 30.0  # metres after a jump in which it cannot slow
_TOO_FAST = 1.7
_BRAKING_ROOM = 60.0
_FLIP_SPARE = 0.1


class RivalPilot(RacePilot):
    def __init__(self, world: World, stage: ThemeStage, team: Team) -> None:
        super().__init__(world)
        self._team, self._road = team, stage.road
        self._aim = team.aims_for(stage.medals)
        self._cruise = self._vehicle.top_speed
        self._least = 0.0
        self._thought_at = -math.inf
        self.flip_spare = _FLIP_SPARE
        rng = dice(stage.seed, team.name)
        misjudged = [each for each in stage.road.features if rng.random() < team.brakes_late]
        self._misjudged = [each for each in misjudged if self._slowest_for(each) < math.inf][:1]

    def speed_limit(self) -> float:
        x, limit = self._car.x, super().speed_limit()
        if abs(x - self._thought_at) > _THINK_EVERY:
            self._thought_at = x
            self._cruise = self._pace_for_its_time()
            self._least = self._least_for_pieces()
        if not self._team.takes_high_roads:
            limit = self._low_road.limit(x)
        if not self.is_wary and any(each.left - _BRAKING_ROOM < x < each.right for each in self._misjudged):
            return min(limit * _TOO_FAST, max(self._cruise, self._least))
        return min(limit, max(min(self._cruise, limit * self._team.caution), self._least))

    def wants_flip(self, flight: Flight) -> bool:
        return self._team.flips and not self.is_wary and Autopilot.wants_flip(self, flight)

    def _pace_for_its_time(self) -> float:
        """The speed on open road that would bring it home in the time that it aims for."""
        x, cruise, top_speed = self._car.x, self._cruise, self._vehicle.top_speed
        seconds = self._aim - self._world.state.status.clock
        seconds -= max(cruise - self._car.speed, 0) ** 2 / (4 * _CHANGING_SPEED * cruise)
        for pace in self._paces():
            slow = fastest_for(pace, self._vehicle) * self._team.caution
            if x < pace.right and slow < cruise:
                metres = pace.right - max(pace.left, x)
                seconds -= metres / slow - metres / cruise
                seconds -= (cruise - slow) ** 2 / (2 * _CHANGING_SPEED * cruise)
            if x < pace.right and (least := min(_OVER_THE_LEAST * pace.slowest, top_speed)) > cruise:
                metres = pace.right + _FLIGHT - max(pace.left - _RUN_UP, x)
                seconds += metres / cruise - metres / least
        wanted = _HASTE * (self._road.finish - x) / max(seconds, 0.1)
        return clamp((wanted + cruise) / 2, _SLOWEST_CRUISE * top_speed, 1.2 * top_speed)

    def _slowest_for(self, feature: Feature) -> float:
        """The lowest speed that its signs call for."""
        paces = paces_of(feature, daring=False)
        return min((fastest_for(pace, self._vehicle) for pace in paces), default=math.inf)

    def _paces(self) -> list[Pace]:
        daring = self._team.takes_high_roads and not self.is_wary
        return [pace for feature in self._road.features for pace in paces_of(feature, daring)]

    def _least_for_pieces(self) -> float:
        """Whatever its pace, a jump or a loop needs this much."""
        x = self._car.x
        near = [pace.slowest for pace in self._paces() if pace.left - _RUN_UP < x < pace.right]
        return _OVER_THE_LEAST * max(near, default=0.0)
