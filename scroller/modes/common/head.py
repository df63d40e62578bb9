"""Whether the driver's head has met the ground or a roof."""

from __future__ import annotations

import math
from itertools import combinations

from scroller.sim.car import Car
from scroller.sim.contacts import Material

_RADIUS = 0.24
_ROOF_GIVES = 0.08
_SAFE_TILT = 1.0
_NOTICED = 1.0


class Head:
    """It sits on the livery's neck. Under a roof, it is hit when the roof above it is."""

    def __init__(self, car: Car) -> None:
        self._car = car
        self.room = math.inf
        """Metres from it to anything fixed, if that is near and the car is off its wheels."""
        hull, driver = car.vehicle.hull, car.vehicle.livery.driver
        if driver:
            x, y = driver.seat[0] + driver.neck[0], driver.seat[1] + driver.neck[1] + _RADIUS
        else:
            x, y = max(hull, key=lambda corner: corner[1])
            y -= _RADIUS
        over = (
            ay + (by - ay) * (x - ax) / (bx - ax)
            for (ax, ay), (bx, by) in combinations(sorted(hull), 2)
            if ax <= x <= bx and ax < bx
        )
        self._place = x, max(y, max(over, default=y) + _ROOF_GIVES - _RADIUS)

    def struck(self) -> str | None:
        """The cause of the crash, if it is touching anything fixed. Call once a tick."""
        car, self.room = self._car, math.inf
        if car.on_wheels and abs(car.tilt) < _SAFE_TILT:
            return None
        (along, up), cos, sin = self._place, math.cos(car.angle), math.sin(car.angle)
        x, y = car.x + along * cos - up * sin, car.y + along * sin + up * cos
        hit = car.nearest_solid(x, y, _RADIUS + _NOTICED)
        if hit is None or hit.shape.mass:  # a crate that bounces off the roof does no harm
            return None
        self.room = hit.distance - _RADIUS
        if self.room > 0:
            return None
        return "roof" if hit.shape.collision_type == Material.ROOF else "head"
