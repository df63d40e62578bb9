"""What patches and boosts do to the car."""

from __future__ import annotations

import math
from typing import NamedTuple

from scroller.base.maths import clamp
from scroller.sim.car import Car
from scroller.sim.physics import TICK
from scroller.sim.state import Thing


class Going(NamedTuple):
    grip: float
    """Multiplies the tyres'."""
    drag: float
    """The share of its speed that the car loses in a second."""


PATCHES = {"ice": Going(0.2, 0.0), "mud": Going(0.7, 0.5), "sand": Going(0.85, 0.38)}
_FIRM = Going(1.0, 0.0)
_BOOST_PUSH, _BOOST_TOP, _BOOST_FADE = 8.0, 1.3, 0.15  # m/s², then shares of top speed


def feel_patches(car: Car, patches: list[Thing]) -> None:
    """Each tyre feels the patch that it is on, so a wheelie through mud halves the drag."""
    drag = 0.0
    for each in car.suspensions:
        going = next((PATCHES[it.kind] for it in patches if abs(each.x - it.x) < it.size), _FIRM)
        each.tyre.friction = each.axle.grip * going.grip
        drag += going.drag * each.touching
    if drag:
        loss = drag / len(car.suspensions) * TICK
        car.shove(-car.vx * loss, -car.vy * loss)


def boost(car: Car, gas: float) -> None:
    if car.on_wheels:
        room = clamp((_BOOST_TOP - car.speed / car.vehicle.top_speed) / _BOOST_FADE)
        gain, road = _BOOST_PUSH * gas * room * TICK, car.angle - car.tilt
        car.shove(gain * math.cos(road), gain * math.sin(road))
