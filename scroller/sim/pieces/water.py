"""Water: a fast car planes on it, and a slow one wades, or sinks."""

from __future__ import annotations

import math

from scroller.base.maths import clamp
from scroller.sim.car import Car
from scroller.sim.physics import TICK
from scroller.sim.pose import bounds
from scroller.sim.state import Happening
from scroller.theme.features import Water

_PLANING = 0.1
"""Lift, in m/s² for each (m/s)², with the tyres in to their hubs. It bears the car from v² = 10 g."""
_MOST_LIFT = 3.0  # times gravity
_PLANING_DRAG = 0.26  # of the lift
_WADING_DRAG = 0.028  # m/s² for each (m/s)², with the tyres under
_SETTLING = 5.0  # the rate at which water stops a wheel's rise and fall
_SPLASH_SPEED = 3.0


class Wading:
    """One car in one stretch of water."""

    def __init__(self, water: Water, car: Car, gravity: float) -> None:
        self._water, self._car, self._gravity = water, car, gravity
        self._head_height = bounds(car.vehicle)[3] - 0.4
        self._wet = False
        self._seconds_under = 0.0

    @property
    def drowned(self) -> bool:
        return self._seconds_under > self._car.vehicle.breath

    def update(self) -> Happening | None:
        """Push the car for one tick. It splashes as it goes in."""
        water, car = self._water, self._car
        was_wet, self._wet = self._wet, False
        if not water.left - car.reach < car.x < water.right + car.reach:
            self._seconds_under = 0.0
            return None
        speed = math.hypot(car.vx, car.vy)
        share = car.mass / len(car.suspensions) * TICK
        for each in car.suspensions:
            depth = (water.level - each.y) / each.axle.radius + 1  # in radii: 1 is up to the hub
            if depth > 0 and water.left < each.x < water.right:
                self._wet = True
                push_x, push_y = self._push(depth, car.vy + car.spin * (each.x - car.x))
                # On the chassis, since a wheel is too light to take a whole tick's push at once.
                car.chassis.apply_impulse_at_world_point((push_x * share, push_y * share), (each.x, car.y))
                if not each.touching:
                    each.contact.assume(touching=True)
        is_under = (
            water.left < car.x < water.right and car.y + self._head_height * math.cos(car.angle) < water.level
        )
        self._seconds_under = self._seconds_under + TICK if is_under else 0.0
        if self._wet and not was_wet and speed > _SPLASH_SPEED:
            return Happening("splash", car.x, water.level, speed)
        return None

    def _push(self, depth: float, rising: float) -> tuple[float, float]:
        """The acceleration that water gives to one wheel's share of the car."""
        vx, thickness = self._car.vx, self._water.thickness
        # A tyre planes until it is nearly under. Then water flows over it, and only drags.
        planing = clamp(depth) * clamp((2.2 - depth) / 0.7)
        lift = min(_PLANING * vx * vx * planing, _MOST_LIFT * self._gravity)
        drag = _PLANING_DRAG * lift + _WADING_DRAG * vx * vx * clamp(depth - 0.8, 0, 2.5)
        drag = min(drag * thickness + (thickness - 0.7) * abs(vx) * 0.2 * clamp(depth), abs(vx) / TICK / 2)
        return -math.copysign(drag, vx), lift - _SETTLING * rising * clamp(depth)
