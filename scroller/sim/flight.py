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


def predict_flight(ground: Ground, car: Car) -> Flight:
    """How long until the hanging wheels meet the road, if the car lands square on them."""
    hang = max(each.axle.radius - each.axle.y + min(each.sag, each.axle.droop) for each in car.suspensions)
    x, y, vx, vy = car.x, car.y - hang, car.vx, car.vy
    half_gravity = ground.terrain.gravity / 2
    seconds, above = 0.0, max(y - ground.height(x), 1e-9)
    while True:
        before = above
        seconds += _STEP
        above = y + (vy - half_gravity * seconds) * seconds - ground.height(x + vx * seconds)
        if above <= 0:
            seconds -= _STEP * above / (above - before)
            return Flight(seconds, math.atan(ground.slope(x + vx * seconds)), ground.difficulty(x))


def impact(slope: float, vx: float, vy: float) -> float:
    """The part of a velocity that is into a surface with this slope."""
    return max(0.0, (vx * slope - vy) / math.hypot(1, slope))
