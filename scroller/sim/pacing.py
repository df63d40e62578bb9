"""The speed that the signs ahead call for. Every driver that looks where it is going uses it."""

from __future__ import annotations

import math

from scroller.sim.car import Car
from scroller.sim.tolerances import fastest_for
from scroller.terrain.ground import Ground
from scroller.theme.features import Feature, Pace

_MARGIN = 0.9  # of a pace's upper limit
_BRAKING_SHARE = 0.55  # of the vehicle's hardest
_LOOK_EVERY = 10.0  # metres


def paces_of(feature: Feature, daring: bool) -> list[Pace]:
    """The paces to keep: those of its high road if it has one and the driver dares, or else the others."""
    dared = [pace for pace in feature.paces if pace.daring]
    return dared if daring and dared else [pace for pace in feature.paces if not pace.daring]


class SpeedPlanner:
    """`sight` is how many metres ahead it learns of a pace. A `daring` driver takes high roads."""

    def __init__(self, ground: Ground, car: Car, sight: float, daring: bool) -> None:
        self._ground, self._car, self._sight, self._daring = ground, car, sight, daring
        grip = min(axle.grip for axle in car.vehicle.axles) * ground.terrain.grip * ground.terrain.gravity
        self._braking = _BRAKING_SHARE * min(car.vehicle.braking, grip)
        self._looked_at = math.inf
        self._targets: list[tuple[Pace, float]] = []

    def limit(self, x: float) -> float:
        """The most speed at `x` from which the car can still slow for all that is in sight."""
        if abs(x - self._looked_at) > _LOOK_EVERY:
            self._look(x)
        limit = math.inf
        for pace, target in self._targets:
            if x < pace.right and pace.left - x < self._sight:
                room = max(pace.left - x, 0)
                fall = self._ground.height(x) - self._ground.height(pace.left) if room else 0.0
                spare = max(self._braking * room - self._ground.terrain.gravity * max(fall, 0) / 2, 0)
                limit = min(limit, math.sqrt(target * target + 2 * spare))
        return limit

    def _look(self, x: float) -> None:
        self._looked_at, vehicle = x, self._car.vehicle
        self._targets = []
        for feature in self._ground.features(x - _LOOK_EVERY, x + self._sight + _LOOK_EVERY):
            can_dare = all(pace.slowest < 0.88 * vehicle.top_speed for pace in feature.paces if pace.daring)
            for pace in paces_of(feature, self._daring and can_dare):
                if (fastest := fastest_for(pace, vehicle)) < math.inf:
                    self._targets.append((pace, max(fastest * _MARGIN, (pace.slowest + fastest) / 2)))
