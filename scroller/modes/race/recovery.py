"""Where a car that has crashed or is stuck goes on from."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from scroller.sim.car import Car
from scroller.sim.pacing import SpeedPlanner, paces_of
from scroller.sim.rescue import CARRY
from scroller.terrain.ground import Ground

TRIES = 3
"""A car that fails one set piece this often is towed past it."""
_RUN_UP, _SIGHT = 45.0, 130.0  # metres
_ROLLING_SPEED, _OVER_THE_LEAST = 4.0, 1.08


class Restart(NamedTuple):
    x: float
    speed: float
    is_towed: bool = False


class Recovery:
    def __init__(self, ground: Ground, car: Car) -> None:
        self._ground, self._car = ground, car
        self._speeds = SpeedPlanner(ground, car, _SIGHT, daring=False)
        self._failures = Counter[float]()

    def after_failing(self, is_stuck: bool) -> Restart:
        """Before the set piece that the car is at, with a run-up. On plain road, where it is."""
        x = self._car.x
        feature = self._ground.feature_at(x)
        if feature is None or x >= feature.hazard[1]:
            return self._rolling_at(self._ground.parking_place(x + CARRY if is_stuck else x))
        self._failures[feature.left] += 1
        if self._failures[feature.left] >= TRIES:
            return self._rolling_at(feature.hazard[1])._replace(is_towed=True)
        start = min(feature.left, feature.hazard[0] - _RUN_UP)
        in_the_way = [each.hazard[1] for each in self._ground.features(start, x) if each.left < feature.left]
        return self._rolling_at(max([start, *in_the_way]))

    def _rolling_at(self, x: float) -> Restart:
        """Slowly, unless what lies just ahead needs more speed than there is room to gain."""
        paces = [
            pace
            for feature in self._ground.features(x, x + _SIGHT)
            for pace in paces_of(feature, daring=False)
        ]
        gain = self._car.vehicle.power / self._car.vehicle.top_speed / 2  # m/s², at a cautious guess
        needed = [
            max((_OVER_THE_LEAST * pace.slowest) ** 2 - 2 * gain * max(pace.left - x, 0), 0) ** 0.5
            for pace in paces
            if x < pace.right
        ]
        speed = min(max([_ROLLING_SPEED, *needed]), self._speeds.limit(x), self._car.vehicle.top_speed)
        return Restart(x, speed)
