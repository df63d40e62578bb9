"""Estimates how long a stage takes, without driving it."""

from __future__ import annotations

import math

from scroller.terrain.stage_road import StageRoad
from scroller.theme.theme import Theme

_STEP = 5.0
_CRUISING = 0.92  # the share of its top speed that a well-driven car keeps over rolling land
_PULL, _BRAKING = 0.45, 0.6  # as shares of what gravity and the terrain's grip allow


def par_seconds(theme: Theme, road: StageRoad) -> float:
    """The time of a car that goes as fast as its engine, its tyres and the signs allow."""
    places = [road.start + step * _STEP for step in range(math.ceil((road.finish - road.start) / _STEP) + 1)]
    paces = [pace for feature in road.features for pace in feature.paces]
    cruising = theme.vehicle.top_speed * _CRUISING
    speeds = [
        min([cruising, *(pace.fastest for pace in paces if pace.left - _STEP < x <= pace.right)])
        for x in places
    ]
    speeds[0] = 0.0
    traction = theme.terrain.gravity * min(theme.terrain.grip, 1)
    for step in range(1, len(speeds)):
        speeds[step] = min(speeds[step], math.sqrt(speeds[step - 1] ** 2 + 2 * _PULL * traction * _STEP))
    for step in reversed(range(len(speeds) - 1)):
        speeds[step] = min(speeds[step], math.sqrt(speeds[step + 1] ** 2 + 2 * _BRAKING * traction * _STEP))
    return sum(2 * _STEP / (speeds[step - 1] + speeds[step]) for step in range(1, len(speeds)))
