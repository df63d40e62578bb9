"""Estimates how long a stage takes, without driving it."""

from __future__ import annotations

import math

from scroller.terrain.braking import needs_braking
from scroller.terrain.stage_road import StageRoad
from scroller.theme.features import Pace
from scroller.theme.theme import Theme

_STEP = 2.0
_CRUISING = 0.97  # the share of its top speed that a well-driven car keeps over rolling land
_EFFORT = 0.75  # and of its hardest pulling and braking
_AMONG_STONES = 0.55  # and of a sign's speed, where that is lowered to suit the car's wheels


def par_seconds(theme: Theme, road: StageRoad) -> float:
    """The time of the theme's vehicle if it goes as fast as its engine, its tyres and the signs allow."""
    vehicle, terrain = theme.vehicle, theme.terrain
    speeds = [vehicle.top_speed * _CRUISING] * (math.ceil(road.length / _STEP) + 1)
    for feature in road.features:
        if not needs_braking(feature):
            continue
        for pace in feature.paces:
            first, last = (round((x - road.start) / _STEP) for x in (pace.left, pace.right))
            for step in range(max(first, 0), min(last + 1, len(speeds))):
                speeds[step] = min(speeds[step], _fastest(pace))

    traction = terrain.gravity * terrain.grip * min(axle.grip for axle in vehicle.axles)
    braking = _EFFORT * min(vehicle.braking, traction)
    speeds[0] = 0.0
    for step in range(1, len(speeds)):
        pull = _EFFORT * min(vehicle.pull, traction, vehicle.power / max(speeds[step - 1], 1))
        speeds[step] = min(speeds[step], math.sqrt(speeds[step - 1] ** 2 + 2 * pull * _STEP))
    for step in reversed(range(len(speeds) - 1)):
        speeds[step] = min(speeds[step], math.sqrt(speeds[step + 1] ** 2 + 2 * braking * _STEP))
    return sum(2 * _STEP / (speeds[step - 1] + speeds[step]) for step in range(1, len(speeds)))


def _fastest(pace: Pace) -> float:
    return pace.fastest * (_AMONG_STONES if pace.stone_height else 1)
