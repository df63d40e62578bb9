"""A rival's driving: the autopilot's, at its team's pace and with its team's faults."""

from __future__ import annotations

import math

from scroller.base.maths import clamp, lerp
from scroller.modes.race.line import LinePlanner
from scroller.modes.race.pilot import RacePilot
from scroller.modes.race.teams import Team
from scroller.sim.autopilot import Autopilot
from scroller.sim.flight import Flight
from scroller.sim.pacing import paces_of
from scroller.sim.tolerances import fastest_for
from scroller.sim.world import World
from scroller.terrain.braking import needs_braking
from scroller.terrain.stages import STAGES_A_CUP, ThemeStage
from scroller.theme.features import Feature, Pace

_THINK_EVERY = 12.0  # metres
_SLOWEST_CRUISE = 0.35  # of its top speed
_HASTE, _BOLD_HASTE = 1.01, 1.2  # hills and landings cost time that it does not work out
_CHANGING_SPEED = 3.2  # m/s²: one rate that stands for braking and then pulling away
_RUN_UP, _OVER_THE_LEAST = 70.0, 1.15
_FLIGHT = 30.0  # metres after a jump in which it cannot slow
_FLAT_OUT_BEFORE = 20.0  # metres
_FLIP_SPARE = 0.3  # seconds
_OVERDOES_IT_UNTIL = 0.85  # of the way along the stage
_SETBACK = 0.45  # of the time between silver and bronze


class RivalPilot(RacePilot):
    """It overdoes it until that ends in a crash, and does not try to win back the time that this costs."""

    def __init__(self, world: World, stage: ThemeStage, team: Team) -> None:
        super().__init__(world)
        self._team, self._road, self._medals = team, stage.road, stage.medals
        self._errs_here = (stage.number - 1) % STAGES_A_CUP + 1 in team.errs_on
        self._cruise = self._vehicle.top_speed
        self._least = 0.0
        self._thought_at = -math.inf
        features = stage.road.features
        self._speeds = LinePlanner(world, [1.0] * len(features)) if team.is_bold else self._low_road
        self._skipped = [each for each in features if team.is_bold and _is_only_rough(each)]
        self._misjudged = [each for each in features if team.brakes_late and needs_braking(each)]

    @property
    def _is_overdoing_it(self) -> bool:
        has_room = self._car.x < self._road.start + _OVERDOES_IT_UNTIL * self._road.length
        return self._errs_here and has_room and not self._world.rescues

    def speed_limit(self) -> float:
        x, limit = self._car.x, super().speed_limit()
        if abs(x - self._thought_at) > _THINK_EVERY:
            self._thought_at = x
            self._cruise = self._pace_for_its_time()
            self._least = self._least_for_pieces()
        flat_out = self._skipped + self._misjudged if self._is_overdoing_it else self._skipped
        if not self.is_wary and any(each.left - _FLAT_OUT_BEFORE < x < each.hazard[1] for each in flat_out):
            return self._vehicle.top_speed
        return min(limit, max(min(self._cruise, limit * self._team.caution), self._least))

    def wants_flip(self, flight: Flight) -> bool:
        # Overdoing it, it counts on twice the time that it has.
        self.flip_spare = -flight.seconds if self._is_overdoing_it else _FLIP_SPARE
        return self._team.flips and not self.is_wary and Autopilot.wants_flip(self, flight)

    def _aim(self) -> float:
        has_erred = self._errs_here and self._world.rescues
        setback = _SETBACK * (self._medals.bronze - self._medals.silver) if has_erred else 0.0
        return self._team.aims_for(self._medals) + setback

    def _pace_for_its_time(self) -> float:
        """The speed on open road that would bring it home in the time that it aims for."""
        x, cruise, top_speed = self._car.x, self._cruise, self._vehicle.top_speed
        seconds = self._aim() - self._world.state.status.clock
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
        left = self._road.finish - x
        haste = lerp(_HASTE, _BOLD_HASTE, left / self._road.length) if self._team.is_bold else _HASTE
        wanted = haste * left / max(seconds, 0.1)
        return clamp((wanted + cruise) / 2, _SLOWEST_CRUISE * top_speed, 1.2 * top_speed)

    def _paces(self) -> list[Pace]:
        daring = self._team.is_bold and not self.is_wary
        return [pace for feature in self._road.features for pace in paces_of(feature, daring)]

    def _least_for_pieces(self) -> float:
        """Whatever its pace, a jump or a loop needs this much."""
        x = self._car.x
        near = [pace.slowest for pace in self._paces() if pace.left - _RUN_UP < x < pace.right]
        return _OVER_THE_LEAST * max(near, default=0.0)


def _is_only_rough(feature: Feature) -> bool:
    """Whether its sign warns of nothing but humps, which a bold driver skips across at full speed."""
    has_more = feature.slabs or feature.stones or feature.moving_parts or feature.pits or feature.waters
    return needs_braking(feature) and not has_more and not any(pace.slowest for pace in feature.paces)
