"""Where a car in the air will come down. There is no drag, so it follows a parabola."""

from __future__ import annotations

import math
from typing import NamedTuple

from scroller.sim.car import Car
from scroller.terrain.ground import Ground

_STEP = 0.08


class Flight(NamedTuple):
    seconds: float
    incline: float
    """The angle of the road where it ends."""
    difficulty: float
    """Of the ground where it begins."""
    end: float
    """The x at which it comes down."""


def predict_flight(ground: Ground, car: Car) -> Flight:
    """How long until the hanging wheels meet the road, if the car lands square on them."""
    hang = max(each.axle.radius - each.axle.y + min(each.sag, each.axle.droop) for each in car.suspensions)
    x, y, vx, vy = car.x, car.y - hang, car.vx, car.vy
    half_gravity = ground.terrain.gravity / 2
    seconds, above = 0.0, max(y - ground.landing(x, y + hang), 1e-9)
    while True:
        before, from_y = above, y + (vy - half_gravity * seconds) * seconds + hang
        seconds += _STEP
        above = y + (vy - half_gravity * seconds) * seconds - ground.landing(x + vx * seconds, from_y)
        if above <= 0:
            seconds -= _STEP * above / (above - before)
            end = x + vx * seconds
            return Flight(seconds, _incline(ground, end, from_y), ground.difficulty(x), end)


def _incline(ground: Ground, x: float, y: float) -> float:
    if ground.feature_at(x) is None:
        return math.atan(ground.slope(x))
    # Of the road behind and the road ahead, the more level: the other may be a wall or a deck's edge.
    behind, here, ahead = (ground.landing(x + run, y + 1) for run in (-1.5, 0, 1.5))
    return math.atan(min(here - behind, ahead - here, key=abs) / 1.5)


def impact(incline: float, vx: float, vy: float) -> float:
    """The part of a velocity that is into a surface at this angle."""
    return max(0.0, vx * math.sin(incline) - vy * math.cos(incline))
